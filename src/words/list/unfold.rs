//! Gives each entry a row of its own, where a file has many on a line.

use std::borrow::Cow;

use super::entry::{is_known_phrase, is_name, words};
use super::headings::{is_label, role};
use super::layout::{is_aside, sample};
use super::markup::plain;
use super::rows::SOFT_END;
use super::signs::{DELIMITERS, first_sign, script, unmarked};
use super::{SAMPLE, share};

const BETWEEN_ENTRIES: [char; 7] = [';', ',', '\t', '|', '、', '，', '·'];
/// A list on one line may have a title or two.
const FEW_LINES: usize = 3;

fn pieces(line: &str, between: char) -> Vec<&str> {
    line.split(between).map(str::trim).filter(|piece| !piece.is_empty()).take(SAMPLE).collect()
}

/// Quizlet's `kite,a toy;eat,to have food`.
fn are_cards(pieces: &[&str]) -> bool {
    pieces.len() > 1 && share(pieces, |piece| first_sign(unmarked(piece), &DELIMITERS).is_some()) >= 0.75
}

/// Words alike, as the cells of a table's row are not.
fn are_words(pieces: &[&str]) -> bool {
    let pieces: Vec<_> = pieces.iter().map(|piece| plain(piece.trim_matches(['[', ']']))).collect();
    let most_parts = if pieces.len() > 2 { 2 } else { 1 };
    let is_word = |piece: &str| {
        (piece.split(' ').count() <= most_parts || is_name(piece) || is_known_phrase(piece))
            && script(piece) == script(&pieces[0])
            && words(piece, false).is_ok()
            && !is_label(piece)
    };
    share(&pieces, |piece| is_word(piece)) > 0.7 && share(&pieces, |piece| role(piece).is_some()) <= 0.5
}

fn with_soft_ends(text: &str, unfold: impl Fn(&str) -> String) -> Cow<'static, str> {
    let lines = text.split('\n').map(|line| if is_aside(line) { line.to_owned() } else { unfold(line) });
    lines.collect::<Vec<_>>().join("\n").into()
}

/// `has_columns`: whoever asks for a column says that several lines make a table.
pub fn unfolded(text: &str, has_columns: bool) -> Cow<'_, str> {
    let lines = sample(text);
    let end = SOFT_END.to_string();
    let full: Vec<&str> = lines.iter().copied().filter(|line| line.contains(BETWEEN_ENTRIES)).collect();
    match (&full[..], &lines[..]) {
        ([], [only]) if first_sign(unmarked(only), &[]).is_none() && !is_known_phrase(only) => {
            with_soft_ends(text, |line| unmarked(line).replace(' ', &end))
        }
        ([only], _) if lines.len() <= FEW_LINES => {
            if let Some(between) =
                BETWEEN_ENTRIES.into_iter().find(|&between| are_cards(&pieces(only, between)))
            {
                return with_soft_ends(text, |line| line.replace(between, &end));
            }
            // Animals: cat, dog, emu
            let entries = only.split_once(": ").map_or(*only, |(_, entries)| entries);
            let is_plain_pair = |between| lines.len() > 1 || between == '\t' || entries != *only;
            let between = BETWEEN_ENTRIES.into_iter().find(|&between| {
                let pieces = pieces(entries, between);
                pieces.len() > if is_plain_pair(between) { 2 } else { 1 } && are_words(&pieces)
            });
            between.map_or(text.into(), |between| {
                with_soft_ends(text, |line| {
                    let line = line.trim().trim_matches(['[', ']']);
                    line.replacen(": ", &format!(":{end}"), 1).replace(between, &end)
                })
            })
        }
        // A paragraph of words, as typed: no export puts a space after its commas.
        ([first, ..], _)
            if !has_columns
                && pieces(first, ',').len() > 2
                && share(&full, |line| !line.contains(':') && line.contains(", ")) == 1.0
                && are_words(&pieces(first, ','))
                && share(&full, |line| are_words(&pieces(line, ','))) > 0.9 =>
        {
            with_soft_ends(text, |line| line.replace(',', &end))
        }
        _ => text.into(),
    }
}
