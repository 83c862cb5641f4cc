//! A word list of one's own: a word a line, or a spreadsheet's export with meanings in the second column.

use super::{Dictionary, Lang, MIN_LETTERS, Word};
use crate::game::typed::{is_space, printable, quoted, unquoted};

const DELIMITERS: [char; 3] = ['\t', ';', ','];
const COLUMNS_READ: usize = 8;
const NUMBER_HEADERS: [&str; 6] = ["", "#", "no", "no.", "id", "번호"];
const HEADERS: [&str; 12] = [
    "word",
    "words",
    "term",
    "terms",
    "vocabulary",
    "vocab",
    "wordlist",
    "단어",
    "낱말",
    "어휘",
    "용어",
    "표제어",
];
const MEANING_HEADERS: [&str; 10] = [
    "meaning",
    "meanings",
    "definition",
    "definitions",
    "translation",
    "description",
    "뜻",
    "의미",
    "뜻풀이",
    "설명",
];
const MAX_MEANING_CHARS: usize = 300;
const MAX_PHRASE_WORDS: usize = 3;
const FIRST_WEEDING: usize = 1 << 16;
const SKIPS_NAMED: usize = 5;

#[derive(Clone, Debug)]
pub struct ListEntry {
    pub word: Word,
    pub meaning: Option<String>,
}

/// At least one word, in the order of their keys, and none twice.
#[derive(Clone, Debug)]
pub struct WordList(Vec<ListEntry>);

/// Why a line was left out. Its text is quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    Title(String),
    Header(String),
    NoWord(String),
}

/// The lines that were left out.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub count: usize,
    /// The first few, each with its number.
    pub named: Vec<(usize, Skip)>,
}

impl Skipped {
    fn add(&mut self, line: usize, skip: impl FnOnce() -> Skip) {
        self.count += 1;
        if self.named.len() < SKIPS_NAMED {
            self.named.push((line, skip()));
        }
    }
}

/// Takes one cell off the front of a row. A quoted cell may hold delimiters, line ends and doubled quotes.
fn cell(text: &str, is_delimiter: impl Fn(char) -> bool) -> (&str, &str) {
    let start = text.trim_start_matches(|c| c != '\n' && !is_delimiter(c) && is_space(c));
    let ends_cell = |c: char| c == '\n' || is_delimiter(c);
    let quoted_len = start.strip_prefix('"').and_then(|inner| {
        let mut at = inner.find('"')?;
        while inner[at + 1..].starts_with('"') {
            at += 2 + inner[at + 2..].find('"')?;
        }
        // A quote that the next quote does not close is plain text, and must not swallow the rows below.
        let after = inner[at + 1..].trim_start_matches(' ');
        (after.is_empty() || after.starts_with(ends_cell)).then_some(at + 2)
    });
    let from = quoted_len.unwrap_or(0);
    start.split_at(start[from..].find(ends_cell).map_or(start.len(), |end| from + end))
}

/// The first few cells of the row, and the text after it. The first of `delimiters` met is the row's own.
fn row<'a>(text: &'a str, delimiters: &[char]) -> (Vec<&'a str>, &'a str) {
    // A lone # heads a column of numbers.
    if text
        .trim_start_matches([' ', '\t', '\u{a0}'])
        .strip_prefix('#')
        .is_some_and(|rest| !rest.starts_with(DELIMITERS))
    {
        return (Vec::new(), text.split_once('\n').map_or("", |(_, rest)| rest));
    }
    let (first, mut rest) = cell(text, |c| delimiters.contains(&c));
    let mut cells = vec![first];
    if let Some(delimiter) = rest.chars().next().filter(|&c| c != '\n') {
        while let Some(more) = rest.strip_prefix(delimiter) {
            let (next, after) = cell(more, |c| c == delimiter);
            cells.extend((cells.len() < COLUMNS_READ).then_some(next));
            rest = after;
        }
    }
    (cells, rest.strip_prefix('\n').unwrap_or(rest))
}

fn bare(cell: &str) -> &str {
    unquoted(cell.trim_matches(is_space)).trim_matches(is_space)
}

/// Where the words and their meanings are.
#[derive(Clone, Copy)]
struct Columns {
    word: usize,
    meaning: usize,
}

impl Columns {
    /// If this row is a header. Also says whether it is plainly one, since "word" and "term" are words too.
    fn named_by(cells: &[&str]) -> Option<(Self, bool)> {
        let find = |names: &[&str]| {
            cells.iter().position(|cell| names.contains(&bare(cell).to_lowercase().as_str()))
        };
        match (find(&HEADERS), find(&MEANING_HEADERS)) {
            (Some(word), Some(meaning)) => Some((Self { word, meaning }, true)),
            (None, Some(meaning @ 1..)) => Some((Self { word: meaning - 1, meaning }, true)),
            (Some(word), None) if word == 0 || find(&NUMBER_HEADERS) == Some(0) => Some((
                Self { word, meaning: word + 1 },
                cells.iter().filter(|cell| !bare(cell).is_empty()).count() > 1,
            )),
            _ => None,
        }
    }

    /// With no header, a word indented by a tab, or a sheet whose first column is empty, moves both along.
    fn guessed(cells: &[&str]) -> Self {
        let word = usize::from(cells.first().is_some_and(|cell| bare(cell).is_empty()));
        Self { word, meaning: word + 1 }
    }
}

fn one_line(cell: &str) -> Option<String> {
    let cell = cell.trim_matches(is_space);
    let inner = cell.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    let text = inner.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\""));
    let spaced = text.split(is_space).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    Some(printable(&spaced.chars().take(MAX_MEANING_CHARS).collect::<String>()))
        .filter(|line| !line.is_empty())
}

/// A word, or a short phrase. At the top, a phrase is taken for a title unless a dictionary has it.
fn entry_word(cell: &str, is_at_top: bool) -> Option<Word> {
    let parts = cell.split(is_space).filter(|part| !part.is_empty()).take(MAX_PHRASE_WORDS + 1).count();
    let word = Word::phrase(cell).ok().filter(|_| parts <= MAX_PHRASE_WORDS)?;
    let is_known = |lang| Dictionary::builtin(lang).contains(word.key());
    (parts == 1 || !is_at_top || is_known(Lang::English) || is_known(Lang::Korean)).then_some(word)
}

/// Sorts, and keeps of each word its first entry with a meaning.
fn weed(entries: &mut Vec<ListEntry>) {
    entries
        .sort_by(|a, b| a.word.key().cmp(b.word.key()).then(b.meaning.is_some().cmp(&a.meaning.is_some())));
    entries.dedup_by(|later, first| later.word == first.word);
}

impl WordList {
    /// Reads text whose line ends are `\n`. There is no list if no line holds a word.
    pub fn parse(mut text: &str) -> (Option<Self>, Skipped) {
        let mut entries = Vec::<ListEntry>::new();
        let mut skipped = Skipped::default();
        let mut header = None;
        let mut next_line = 1;
        let mut last_entry_line = 0;
        let mut delimiters = DELIMITERS.to_vec();
        let mut weed_at = FIRST_WEEDING;
        while !text.is_empty() {
            let (cells, rest) = row(text, &delimiters);
            let line = next_line;
            let row_text = &text[..text.len() - rest.len()];
            next_line += row_text.matches('\n').count();
            text = rest;
            // A header counts only at the top, or under a title of one word.
            let is_under_title = matches!(&entries[..], [title] if title.meaning.is_none());
            if header.is_none()
                && (entries.is_empty() || is_under_title)
                && let Some((columns, is_plain)) = Columns::named_by(&cells)
                && (entries.is_empty() || is_plain || line > last_entry_line + 1)
            {
                if let Some(title) = entries.pop() {
                    skipped.add(last_entry_line, || Skip::Title(quoted(title.word.text())));
                }
                skipped.add(line, || Skip::Header(quoted(bare(cells[columns.word]))));
                header = Some(columns);
                if cells.len() > 1 {
                    delimiters.retain(|&delimiter| row_text.contains(delimiter));
                }
                continue;
            }
            let columns = header.unwrap_or_else(|| Columns::guessed(&cells));
            let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
            match entry_word(bare(cell(columns.word)), entries.is_empty() && header.is_none()) {
                Some(word) if word.letter_count() >= MIN_LETTERS => {
                    entries.push(ListEntry { word, meaning: one_line(cell(columns.meaning)) });
                    last_entry_line = line;
                    // Weeding as we go keeps a file that repeats itself from filling the memory.
                    if entries.len() >= weed_at {
                        weed(&mut entries);
                        weed_at = weed_at.max(2 * entries.len());
                    }
                }
                _ if cells.iter().all(|cell| bare(cell).is_empty()) => {}
                _ => skipped.add(line, || Skip::NoWord(quoted(bare(cell(columns.word))))),
            }
        }
        (Self::new(entries), skipped)
    }

    pub fn new(mut entries: Vec<ListEntry>) -> Option<Self> {
        weed(&mut entries);
        (!entries.is_empty()).then_some(Self(entries))
    }

    pub fn entries(&self) -> &[ListEntry] {
        &self.0
    }

    #[cfg(test)]
    pub fn of(words: &[impl AsRef<str>]) -> Self {
        let entry = |word: &str| ListEntry { word: word.parse().unwrap(), meaning: None };
        Self::new(words.iter().map(|word| entry(word.as_ref())).collect()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let entries = WordList::parse(text).0.unwrap().0.into_iter();
        entries.map(|entry| format!("{}={}", entry.word, entry.meaning.unwrap_or_default())).collect()
    }

    #[test]
    fn exports_read_like_a_clean_list() {
        let exports = [
            "cat\ta pet, \"small\"\n\ttiger\n",
            "Word,Meaning\ncat,\"a pet, \"\"small\"\"\",x\ntiger,,\n,,\n",
            "sep=;\nMy animals;;\n\nTerm;Notes\n\"cat\";\"a pet,\n\"\"small\"\"\"\n tiger\u{a0};\n",
            "Animals\nAnimal\tDefinition\n# a \"comment\ncat\ta pet, \"small\"\ntiger\nCAT",
            "Animals\n\n단어\ntiger\ncat;a pet, \"small\"",
            "#;Word;Meaning\n1;cat;a pet, \"small\"\n2;tiger",
            "Meaning;Word\na pet, \"small\";cat\n;tiger",
            "No.\tWord\tNotes\n1\tcat\ta pet, \"small\"\n2\ttiger",
        ];
        for export in exports {
            assert_eq!(read(export), ["cat=a pet, \"small\"", "tiger="], "{export}");
        }
    }

    #[test]
    fn word_is_a_word_below_the_top() {
        assert_eq!(read("cat\nword\nterm"), ["cat=", "term=", "word="]);
    }

    #[test]
    fn a_file_that_repeats_itself_is_not_held_whole() {
        let list = WordList::parse(&"cat\ndog\n".repeat(2 * FIRST_WEEDING)).0.unwrap();
        assert!(list.0.len() == 2 && list.0.capacity() <= FIRST_WEEDING);
    }

    #[test]
    fn a_stray_quote_costs_one_line() {
        assert_eq!(read("\"cat\ndog\nemu,a \"bird\""), ["dog=", "emu=a \"bird\""]);
    }

    #[test]
    fn skipped_lines_are_named() {
        let (_, skipped) = WordList::parse("Our animals\nWord\ncat,\"a\npet\"\nk9\x1b\n");
        let named = [
            (1, Skip::NoWord("\"Our animals\"".into())),
            (2, Skip::Header("\"Word\"".into())),
            (5, Skip::NoWord("\"k9\u{fffd}\"".into())),
        ];
        assert_eq!((skipped.count, skipped.named), (3, named.into()));
        assert!(WordList::parse("Word\n12\n").0.is_none());
    }
}
