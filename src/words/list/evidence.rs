//! How much a cell looks like a word, and what a column of cells looks like.

use std::collections::HashSet;

use super::cut::Row;
use super::entry::{is_known, is_name, split_meaning, without_article, words};
use super::headings::{is_label, is_part_of_speech};
use super::signs::{Script, is_number, script};
use super::{Skip, share};

/// The likeness of a single word that no dictionary has. It may be foreign or made up.
const UNKNOWN_WORD: f32 = 0.7;
/// A cell that scores less than this reads as an explanation, and not as a word.
pub const PROSE: f32 = 0.5;

/// Whether this is a code such as `NZ`, `QwErTy` or `w001`, an address, or a file's name.
fn is_code(cell: &str) -> bool {
    let humps = cell
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    let is_abbreviation = cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
    cell.is_ascii()
        && !cell.contains(' ')
        && (humps.count() > 1
            || (is_abbreviation && (cell.len() < 3 || !is_known(cell)))
            || (cell.contains(|c: char| c.is_ascii_digit()) && words(cell, true).is_err())
            || [".mp3", ".jpg", ".png", "://"].iter().any(|part| cell.contains(part)))
}

fn is_pronunciation(cell: &str) -> bool {
    let is_between = |open, close| cell.starts_with(open) && cell.ends_with(close);
    is_between('[', ']')
        || is_between('/', '/')
        || cell.contains(|c| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ˌ' | 'ː'))
}

/// Whether the cell describes an entry, as a number, an id, a level or a pronunciation does.
pub fn is_metadata(cell: &str) -> bool {
    let is_hunspell_field = matches!(cell.as_bytes(), [b'a'..=b'z', b'a'..=b'z', b':', b'a'..=b'z', ..]);
    is_hunspell_field
        || is_number(cell)
        || is_label(cell)
        || is_code(cell)
        || is_pronunciation(cell)
        || script(cell).is_none()
}

/// Scores a cell from 0, which is no word at all, to 1, which is a word of our dictionaries and nothing else.
pub fn likeness(cell: &str) -> f32 {
    let (entry, meaning) = split_meaning(cell);
    let entry = entry.trim();
    let spellings = match words(entry, false) {
        Ok(spellings) if !is_code(entry) => spellings,
        // One Korean syllable is a word, though it is too short to play.
        Err(Skip::TooShort) if script(entry) == Some(Script::Other) => return UNKNOWN_WORD,
        Err(Skip::Sentence) => return 0.1,
        _ => return 0.0,
    };
    let word = spellings[0].text();
    let has_article = without_article(entry).is_some();
    let likeness = match word.split(' ').count() {
        _ if is_part_of_speech(entry) => PROSE,
        _ if is_label(entry) => 0.65,
        _ if is_known(word) => {
            if has_article {
                0.75
            } else {
                1.0
            }
        }
        1 => UNKNOWN_WORD,
        _ if is_name(word) => UNKNOWN_WORD,
        _ if has_article => 0.2,
        2 => 0.65,
        _ => 0.45,
    };
    // A cell that holds more than one thing suggests that it should have been cut.
    if meaning.is_some() || spellings.len() > 1 { likeness * 0.7 } else { likeness }
}

/// The cells of one column that have something in them, each with its likeness.
pub struct Column<'a>(Vec<(&'a str, f32)>);

impl<'a> Column<'a> {
    pub fn of(rows: impl IntoIterator<Item = &'a Row<'a>>, column: usize) -> Self {
        let cells = rows.into_iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        Self(cells.map(|cell| (cell, likeness(cell))).collect())
    }

    pub fn filled(&self) -> usize {
        self.0.len()
    }

    pub fn distinct(&self) -> usize {
        self.0.iter().map(|(cell, _)| cell).collect::<HashSet<_>>().len()
    }

    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(&self.0, |(cell, _)| test(cell))
    }

    pub fn is_metadata(&self) -> bool {
        self.share(is_metadata) > 0.6
    }

    /// Whether the cells are words such as `easy` and `hard`, and none comes twice as a level would.
    pub fn is_levels_once_each(&self) -> bool {
        self.filled() > 2
            && self.distinct() == self.filled()
            && self.likeness() > PROSE
            && self.share(is_label) > 0.6
    }

    pub fn latin_share(&self) -> f32 {
        self.share(|cell| script(cell) == Some(Script::Latin))
    }

    /// The mean likeness of the cells. It is less where they mix scripts, because a list's words share one.
    pub fn likeness(&self) -> f32 {
        let wordy = self.0.iter().filter(|(_, likeness)| *likeness > 0.0);
        let latin = share(wordy, |(cell, _)| script(cell) == Some(Script::Latin));
        let total: f32 = self.0.iter().map(|(_, likeness)| likeness).sum();
        total / self.filled().max(1) as f32 * latin.max(1.0 - latin)
    }

    /// How plainly the two columns hold different things, from 0 to 1.
    pub fn contrast(&self, other: &Self) -> f32 {
        let traits = |column: &Self| {
            let scoring = |test: fn(f32) -> bool| share(&column.0, |&(_, likeness)| test(likeness));
            [column.latin_share(), scoring(|likeness| likeness == 1.0), scoring(|likeness| likeness < PROSE)]
        };
        traits(self)
            .into_iter()
            .zip(traits(other))
            .map(|(own, other)| (own - other).abs())
            .fold(0.0, f32::max)
    }
}
