//! Decides how a text falls into rows. The first rule that applies is followed, and no other competes with it.

use std::collections::BTreeSet;

use super::entry::{Fit, fit, is_known, is_name, is_tag, without_brackets};
use super::headings::{Role, role};
use super::rows::{
    Layout, Line, Pairing, Sign, cards, hunspell_field, is_markdown_rule, lines, numbered_parts, run_of_words,
};
use super::signs::{DELIMITERS, dash_in, is_aside, is_marked, script, unmarked};
use super::{SAMPLE_ROWS, share};

/// Titles and slips aside, a separator that stands in this share of the lines stands in all of them.
const NEARLY_ALL: f32 = 0.8;
const BETWEEN_WORDS: [char; 7] = [';', ',', '\t', '|', '、', '，', '·'];

/// What stands between a word and its meaning, where someone has said so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    Text(String),
    LineEnd,
    /// There are no meanings, so everything is a word.
    None,
}

impl Separator {
    /// Reads the text of `--separator`. Empty text is no separator's name.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "" => None,
            "tab" | "\\t" => Some(Self::Text("\t".into())),
            "space" => Some(Self::Text(" ".into())),
            "line" | "\\n" | "\n" => Some(Self::LineEnd),
            "none" => Some(Self::None),
            text => Some(Self::Text(text.into())),
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Text(text) if text == "\t" => "tab",
            Self::Text(text) if text == " " => "space",
            Self::Text(text) => text,
            Self::LineEnd => "line",
            Self::None => "none",
        }
    }
}

/// What Anki or Excel declares at the top of a file.
#[derive(Default)]
pub struct Directives<'a> {
    separator: Option<char>,
    pub header: Option<&'a str>,
    /// The columns that Anki keeps for itself, counted from 0.
    pub reserved: Vec<usize>,
    /// Anki's own exports have neither titles nor a header row, and have its marks for sounds and clozes.
    pub is_anki: bool,
    /// Anki takes tags for HTML unless the file says that they are not.
    pub denies_html: bool,
}

impl<'a> Directives<'a> {
    pub fn of(text: &'a str) -> Self {
        const NAMES: [(&str, char); 6] = [
            ("tab", '\t'),
            ("comma", ','),
            ("semicolon", ';'),
            ("pipe", '|'),
            ("colon", ':'),
            ("space", ' '),
        ];
        let mut directives = Self::default();
        for line in text.trim_start().lines().take_while(|line| is_aside(line)) {
            let Some((key, value)) = line.trim_start_matches('"').split_once([':', '=']) else { continue };
            match key {
                "#separator" | "sep" => {
                    let named = NAMES.into_iter().find(|(name, _)| value.to_lowercase().starts_with(name));
                    directives.separator = named.map(|(_, sign)| sign).or(value.chars().next());
                }
                "#columns" => directives.header = Some(value),
                "#html" => directives.denies_html = value.starts_with("false"),
                _ if key.ends_with(" column") => {
                    let number = value.trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>();
                    directives.reserved.extend(number.ok().and_then(|number| number.checked_sub(1)));
                }
                _ => {}
            }
            directives.is_anki |= matches!(key, "#html" | "#columns") || key.ends_with(" column");
        }
        directives
    }
}

/// Follows what the user, the workbook or the file declares, and otherwise looks at the first lines.
pub fn layout_of(text: &str, is_sheet: bool, directives: &Directives, given: Option<&Separator>) -> Layout {
    let lines: Vec<Line> = lines(text).take(SAMPLE_ROWS).collect();
    let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
    let is_used = |sign: &char| texts.iter().any(|line| line.contains(*sign));
    match given {
        Some(Separator::Text(tab)) if tab == "\t" && is_sheet => Layout::Sheet,
        Some(Separator::Text(sign)) => cut_by(Sign::Text(sign.clone()), &texts),
        Some(Separator::LineEnd) => pairs(&lines).unwrap_or(Layout::Pairs(Pairing::Declared, 0)),
        Some(Separator::None) => {
            let spaces = run(&texts).filter(|run| *run == Layout::Run(' '));
            BETWEEN_WORDS.into_iter().find(is_used).map(Layout::Run).or(spaces).unwrap_or(Layout::Lines(None))
        }
        // A sheet with one column declares no cells, and may hold any list that was pasted into it.
        None if is_sheet && is_used(&'\t') => {
            run(&texts).filter(|_| texts.len() == 1).unwrap_or(Layout::Sheet)
        }
        None => match directives.separator.filter(is_used) {
            Some(sign) => delimited_by(&sign.to_string()),
            None if texts.iter().any(|line| is_markdown_rule(line)) => Layout::Markdown,
            None if is_hunspell(&texts) => Layout::Hunspell,
            None => pairs(&lines).or_else(|| run(&texts)).unwrap_or_else(|| separated(&texts)),
        },
    }
}

fn is_hunspell(lines: &[&str]) -> bool {
    let has_count = lines.first().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    let has_flags =
        |line: &&str| line.split_once('/').is_some_and(|(_, flags)| !flags.contains(' ') && !is_known(flags));
    has_count && lines.iter().any(has_flags)
        || share(lines, |line| hunspell_field(line).is_some()) > 1.0 - NEARLY_ALL
}

/// Pairs the lines, only where every pair shows it in the same way.
fn pairs(lines: &[Line]) -> Option<Layout> {
    let is_shown = |&(pairing, titles): &(Pairing, usize)| {
        let mut entries: Vec<_> = pairing.entries(lines.iter().copied().skip(titles)).collect();
        // The sample may end within an entry.
        entries.pop_if(|_| lines.len() == SAMPLE_ROWS);
        let words: Vec<&str> = entries.iter().map(|entry| entry[0].text).collect();
        let are_apart =
            pairing != Pairing::BlankLines || entries.iter().skip(1).all(|entry| entry[0].follows_blank);
        entries.len() > 1
            && are_apart
            && entries.iter().all(|entry| entry.len() > 1)
            && shared_sign(&words).is_none()
    };
    let pairings = [Pairing::Indent, Pairing::BlankLines, Pairing::Script, Pairing::Phrase];
    let mut all = (0..2).flat_map(|titles| pairings.map(|pairing| (pairing, titles)));
    all.find(is_shown).map(|(pairing, titles)| Layout::Pairs(pairing, titles))
}

/// Finds words that run on: on one line, or as a paragraph. No export puts a space after its commas.
fn run(lines: &[&str]) -> Option<Layout> {
    let is_run = |&between: &char| {
        let full: Vec<&str> = lines.iter().copied().filter(|line| line.trim().contains(between)).collect();
        let words_of = |line| run_of_words(line, between).filter(|piece| !piece.ends_with(':'));
        let words: Vec<&str> = full.iter().flat_map(|line| words_of(line).take(SAMPLE_ROWS)).collect();
        let longest = full.iter().map(|line| words_of(line).take(3).count()).max().unwrap_or(0);
        let is_paragraph =
            between == ',' && full.iter().all(|line| line.contains(", ") || line.ends_with(','));
        let is_header = words.iter().all(|word| role(word).is_some_and(|role| role != Role::Name));
        let is_alike = |word: &&str| fit(word) >= Fit::Word && script(word) == script(words[0]);
        let has_shape = match lines.len() {
            1 => longest > 2 || longest == 2 && between != '\t',
            count => {
                longest > 2 && (is_paragraph && full.len() * 2 >= count || full.len() == 1 && count <= 3)
            }
        };
        let has_meanings = full.iter().all(|line| words_of(line).next().and_then(dash_in).is_some());
        has_shape && !is_header && !has_meanings && share(&words, is_alike) >= NEARLY_ALL
    };
    let is_spaced = |line: &str| !is_known(line.trim()) && !is_marked(line) && shared_sign(lines).is_none();
    let spaces = matches!(lines, [only] if is_spaced(only)).then_some(' ');
    BETWEEN_WORDS.into_iter().chain(spaces).find(is_run).map(Layout::Run)
}

/// Returns the first run of signs in the line. Brackets and quotes are no such signs.
fn first_run(line: &str) -> Option<&str> {
    let line = unmarked(line);
    let is_sign = |c: char| !c.is_alphanumeric() && !"()[]<>{}\"'’&（）".contains(c);
    let start = line.find(|c| is_sign(c) && c != ' ')?;
    let end = start + line[start..].find(|c| !is_sign(c))?;
    let run = &line[line[..start].trim_end_matches(' ').len()..end];
    // These belong to a word or to its spellings, unless they stand free.
    let is_within_word = run.trim_end().len() == 1 && run.starts_with(['/', '-', '.', '!', '?']);
    (start > 0 && !is_within_word && !run.contains(DELIMITERS)).then_some(run)
}

/// Returns the separator that the most lines share. Of those that nearly as many share, it is a tab, or else the
/// delimiter of a regular table, or else the first in the line.
fn shared_sign(lines: &[&str]) -> Option<Sign> {
    // The signs of `Korea, Republic of` and of `tall adj., adv.` belong to the entry.
    let is_one_entry = |line: &&str| {
        is_name(line) && line.contains([' ']) && !line.contains('\t')
            || line.contains(", ") && line.split(' ').skip(1).all(is_tag)
    };
    let bare: Vec<String> = lines.iter().map(|line| without_brackets(line).trim().to_owned()).collect();
    let runs: BTreeSet<&str> = lines.iter().take(4).filter_map(|line| first_run(line)).collect();
    let runs = runs.into_iter().filter(|run| share(lines, |line| line.contains(run)) >= NEARLY_ALL);
    let usual = DELIMITERS.map(|sign| Sign::Text(sign.into())).into_iter().chain([Sign::Gap, Sign::Dash]);
    let shared = usual.chain(runs.map(|run| Sign::Text(run.into()))).filter_map(|sign| {
        let cut: Vec<_> = bare
            .iter()
            .map(|line| (line.as_str(), sign.cut(line)))
            .filter(|(_, cells)| cells.len() > 1)
            .collect();
        let is_part_of_names = cut.len() * 2 <= lines.len() && cut.iter().all(|(line, _)| is_one_entry(line));
        let is_regular =
            cut.iter().all(|(_, cells)| cells.len() == cut[0].1.len().max(3) && !cells[1].starts_with(' '));
        let place: usize = cut.iter().map(|(_, cells)| unmarked(cells[0]).trim().len()).sum();
        let rank = (sign != Sign::Text("\t".into()), !is_regular, place / cut.len().max(1));
        (!is_part_of_names).then_some((cut.len(), rank, sign))
    });
    let shared: Vec<_> = shared.collect();
    let most = shared.iter().map(|(count, ..)| *count).max()? as f32;
    let nearly_as_many = shared.into_iter().filter(|(count, ..)| *count as f32 >= NEARLY_ALL * most);
    nearly_as_many.min_by_key(|(_, rank, _)| *rank).map(|(.., sign)| sign)
}

fn separated(lines: &[&str]) -> Layout {
    let parts: Vec<&str> =
        lines.iter().filter(|line| is_marked(line)).flat_map(|line| numbered_parts(line)).collect();
    match shared_sign(lines) {
        None | Some(Sign::Dash | Sign::Gap) if counts_across(lines, &parts) => {
            Layout::Numbered(shared_sign(&parts))
        }
        None => Layout::Lines(None),
        Some(sign) => cut_by(sign, lines),
    }
}

/// Whether the numbers of these parts count on from each other, in a few columns side by side.
fn counts_across(lines: &[&str], parts: &[&str]) -> bool {
    let number = |part: &&str| {
        part.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
    };
    let numbers: BTreeSet<u64> = parts.iter().filter_map(number).collect();
    let columns = parts.len().div_ceil(lines.iter().filter(|line| is_marked(line)).count().max(1));
    let firsts = numbers.iter().filter(|number| !numbers.contains(&number.wrapping_sub(1))).count();
    columns > 1 && numbers.len() == parts.len() && firsts <= columns && firsts < numbers.len() / 2 + 1
}

/// Cuts by this sign: a line at a time or, where one line holds the whole list, a card at a time.
fn cut_by(sign: Sign, lines: &[&str]) -> Layout {
    let has_cards = |&between: &char| {
        let mut full = lines.iter().filter(|line| line.contains(between));
        let is_whole_list =
            |line: &&str| cards(line, between, &sign).len() > 1 && sign != Sign::Text(between.into());
        lines.len() <= 2 && full.next().is_some_and(is_whole_list) && full.next().is_none()
    };
    match (BETWEEN_WORDS.into_iter().find(has_cards), sign) {
        (Some(between), sign) => Layout::Cards(between, sign),
        (None, Sign::Text(text)) if text != " " => delimited_by(&text),
        (None, sign) => Layout::Lines(Some(sign)),
    }
}

fn delimited_by(sign: &str) -> Layout {
    match sign.as_bytes() {
        &[delimiter] if delimiter != b'"' => Layout::Delimited(delimiter),
        _ => Layout::Lines(Some(Sign::Text(sign.to_owned()))),
    }
}
