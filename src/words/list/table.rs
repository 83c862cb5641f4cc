//! Finds the titles, the header, and the columns of words and meanings, in the first rows of a list.

use std::collections::{BTreeSet, HashSet};

use tiny_sort::stable::sort;

use super::entry::{Fit, fit, split_meaning, without_brackets, words};
use super::headings::{Role, is_label, role};
use super::layout::Directives;
use super::rows::{MAX_COLUMNS, Row, is_markdown_rule, lines};
use super::signs::{Script, is_number, script};
use super::{Skip, share};

const MAX_ROWS_ABOVE: usize = 10;

/// The rows that stand above the entries.
#[derive(Clone, Copy, Default)]
pub struct Top {
    pub rows: usize,
    /// Whether the last of them names the columns.
    pub has_header: bool,
    /// The place of a row that may be a heading or an entry.
    pub doubtful: Option<usize>,
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && !["A ", "An ", "To "].iter().any(|start| cell.starts_with(start))
}

/// Returns the script of nearly all the cells that are filled in this column, if they have one.
fn script_of(rows: &[Row], column: usize) -> Option<Script> {
    let filled = || rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
    [Script::Latin, Script::Other]
        .into_iter()
        .find(|&own| share(filled(), |cell| script(cell) == Some(own)) > 0.6)
}

/// Whether the row has known headings of several kinds. One kind twice, as in `name,이름`, is a word and its meaning.
fn is_named_header(row: &Row) -> bool {
    let roles: Vec<Role> = row.filled().filter_map(role).collect();
    BTreeSet::from_iter(&roles).len() > 1 && roles.len() * 2 >= row.filled().count()
}

/// Whether a row of one cell is set apart from the rows below it, as a title is.
fn is_title(row: &Row, body: &[Row]) -> bool {
    let are_most = |test: &dyn Fn(&Row) -> bool| share(body, test) > 0.6;
    let has_meanings = are_most(&|other| !other.is_single());
    let is_set_off = body[0].follows_blank && share(&body[1..], |other| other.follows_blank) < 0.5;
    let has_capital = is_capitalised(row.first()) && are_most(&|other| !is_capitalised(other.first()));
    let names_words = row.first().split(' ').any(|part| role(part) == Some(Role::Word));
    let is_over_words = are_most(&|other| fit(other.first()) >= Fit::Word)
        && (is_set_off || !row.first().starts_with(char::is_lowercase) || names_words);
    let is_phrase = fit(row.first()) < Fit::Word && (has_meanings || is_over_words);
    !row.is_marked
        && (words(split_meaning(row.first()).0.trim(), false).is_err()
            || is_phrase
            || are_most(&|other| other.is_marked)
            || is_set_off && (has_capital || has_meanings || script(row.first()) != script_of(body, 0))
            || has_meanings && (has_capital || role(row.first()).is_some()))
}

/// Says whether the first row that is no title is a header, and whether that is sure.
fn header_verdict(row: &Row, body: &[Row]) -> (bool, bool) {
    let roles: Vec<Role> = row.filled().filter_map(role).collect();
    let has_capitals = is_capitalised(row.first())
        && row.filled().all(|cell| is_capitalised(cell) || script(cell) == Some(Script::Other));
    let differs = |column: usize, test: &dyn Fn(&[Row]) -> bool| {
        row.cell(column).starts_with(char::is_alphabetic) && body.len() > 1 && test(body)
    };
    let any_column = |test: &dyn Fn(usize) -> bool| (0..row.cells.len()).any(test);
    let heads_numbers =
        any_column(&|column| differs(column, &|body| body.iter().all(|other| is_number(other.cell(column)))));
    let has_other_script = any_column(&|column| {
        differs(column, &|body| {
            script_of(body, column).is_some_and(|own| Some(own) != script(row.cell(column)))
        })
    });
    let is_capital_heading = |column: usize| {
        role(row.cell(column)).is_some()
            && is_capitalised(row.cell(column))
            && differs(column, &|body| !body.iter().any(|other| is_capitalised(other.cell(column))))
    };
    let is_explained = row.filled().skip(1).any(|cell| role(cell).is_none() && fit(cell) <= Fit::Prose);
    let is_translated = roles.len() > 1 && script(row.cell(0)) != script(row.cell(1));
    match roles.first() {
        _ if row.is_marked || body.first().is_some_and(|next| next.line == row.line) => (false, true),
        _ if heads_numbers => (true, true),
        _ if has_other_script => (true, has_capitals || !roles.is_empty()),
        _ if is_explained || is_translated => (false, true),
        Some(Role::Word) => (true, true),
        _ if roles.contains(&Role::Meaning) && has_capitals => (true, true),
        _ if !row.is_single() && any_column(&is_capital_heading) => (true, true),
        Some(Role::Name) => (has_capitals, has_capitals),
        // `English` may head a list of words, or be the first of the school subjects.
        Some(_) if has_capitals => (true, false),
        _ if has_capitals && !row.is_single() && share(body, |other| is_capitalised(other.first())) < 0.2 => {
            (true, false)
        }
        _ => (false, true),
    }
}

impl Top {
    /// A Markdown table's header is the row over its rule.
    pub fn over_markdown_rule(rows: &[Row], text: &str) -> Self {
        let rule = lines(text).find(|line| is_markdown_rule(line.text)).map_or(0, |line| line.number);
        let rows = rows.partition_point(|row| row.line < rule);
        Self { rows, has_header: rows > 0, doubtful: None }
    }

    pub fn of(rows: &[Row]) -> Self {
        let is_above = |row: &Row, header: &Row| {
            row.filled().count() < header.filled().count() || row.first().ends_with(':')
        };
        let named = rows.iter().enumerate().take(MAX_ROWS_ABOVE);
        // Whatever stands over a named header is a title, such as a worksheet's `Name:, Date:`.
        let mut named = named.filter(|&(place, row)| {
            is_named_header(row)
                && !row.first().ends_with(':')
                && rows[..place].iter().all(|above| is_above(above, row))
        });
        if let Some((place, _)) = named.next() {
            return Self { rows: place + 1, has_header: true, doubtful: None };
        }
        let is_numbered = share(rows, |row| row.is_marked) >= 0.5;
        let is_titled = |&place: &usize| {
            let row = &rows[place];
            place + 1 < rows.len() && (row.is_single() || is_numbered) && is_title(row, &rows[place + 1..])
        };
        let titles = (0..MAX_ROWS_ABOVE.min(rows.len())).take_while(is_titled).count();
        let Some((first, body)) = rows[titles..].split_first() else { return Self::default() };
        let (has_header, is_sure) = header_verdict(first, body);
        Self { rows: titles + usize::from(has_header), has_header, doubtful: (!is_sure).then_some(titles) }
    }
}

/// Whether the cell describes an entry, as a number, an id, a level or a pronunciation does.
fn is_metadata(cell: &str) -> bool {
    let is_between = |open, close| cell.starts_with(open) && cell.ends_with(close);
    let has_humps = cell
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase())
        .count()
        > 1;
    let is_abbreviation =
        cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase()) && fit(cell) < Fit::Known;
    let is_code =
        !cell.contains(' ') && cell.is_ascii() && (has_humps || is_abbreviation || fit(cell) == Fit::None);
    let is_pronunciation = is_between('[', ']')
        || is_between('/', '/')
        || without_brackets(cell).contains(|c| matches!(c, 'ɐ'..='ʯ' | 'ˈ' | 'ˌ' | 'ː'));
    script(cell).is_none() || is_label(cell) || is_code || is_pronunciation
}

/// What the first rows say of one column.
pub struct Column {
    /// This is empty where there is no header.
    pub heading: String,
    role: Option<Role>,
    pub script: Option<Script>,
    filled: usize,
    distinct: usize,
    /// How well its median cell would do as a word. It is `Fit::None` for numbers, levels and the like.
    fit: Fit,
}

impl Column {
    fn of(entries: &[&Row], body: &[Row], column: usize, heading: &str) -> Self {
        let cells: Vec<&str> =
            entries.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
        let mut fits: Vec<Fit> = cells
            .iter()
            .map(|cell| if is_metadata(cell) { Fit::None } else { fit(cell).max(Fit::Prose) })
            .collect();
        sort(&mut fits);
        Self {
            heading: heading.to_owned(),
            role: role(heading),
            script: script_of(body, column),
            filled: cells.len(),
            distinct: HashSet::<&&str>::from_iter(&cells).len(),
            fit: fits.get(fits.len() / 2).copied().unwrap_or(Fit::None),
        }
    }
}

pub struct Columns(pub Vec<Column>);

impl Columns {
    pub fn of(body: &[Row], header: Option<&Row>, directives: &Directives) -> Self {
        let width =
            |row: &Row| (0..row.cells.len().min(MAX_COLUMNS)).rfind(|&column| !row.cell(column).is_empty());
        let width = 1 + body.iter().chain(header).filter_map(width).max().unwrap_or(0);
        let has_meanings = share(body, |row| !row.is_single()) > 0.5;
        let is_entry =
            |row: &&Row| !row.is_single() || !has_meanings && words(row.first(), false) != Err(Skip::Title);
        let entries: Vec<&Row> = body.iter().filter(is_entry).collect();
        let mut columns: Vec<Column> = (0..width)
            .map(|column| Column::of(&entries, body, column, header.map_or("", |row| row.cell(column))))
            .collect();
        let most = columns.iter().filter(|column| column.fit > Fit::None).map(|column| column.distinct).max();
        for (place, column) in columns.iter_mut().enumerate() {
            if directives.reserved.contains(&place) {
                column.role = Some(Role::Other);
            }
            // Words do not repeat as categories do, and are not missing as remarks are.
            if Some((column.distinct * 2).max(3)) <= most {
                column.fit = column.fit.min(Fit::Prose);
            }
        }
        Self(columns)
    }

    /// Returns the column of words, and another that could be it if that is in doubt.
    pub fn of_words(&self, meaning: Option<usize>) -> (usize, Option<usize>) {
        let others = || {
            self.0.iter().enumerate().filter(|&(place, column)| Some(place) != meaning && column.filled > 0)
        };
        let headed = |role| others().find(|(_, column)| column.role == Some(role) && column.fit > Fit::None);
        if let Some((place, _)) = headed(Role::Word).or(headed(Role::Name)) {
            return (place, None);
        }
        let open: Vec<_> =
            others().filter(|(_, column)| column.role.is_none_or(|role| role <= Role::Language)).collect();
        let with_fit =
            |least| open.iter().filter(move |(_, column)| column.fit >= least).map(|&(place, _)| place);
        let first = [Fit::Phrase, Fit::Prose, Fit::None].into_iter().find_map(|least| with_fit(least).next());
        let Some(first) = first else { return (others().next().map_or(0, |(place, _)| place), None) };
        let known: Vec<usize> = with_fit(Fit::Known).collect();
        match self.0[first].fit {
            // A word and its translation follow something that no dictionary has, such as a romanisation.
            Fit::Phrase | Fit::Word if known.len() > 1 => (known[0], Some(first)),
            Fit::Phrase => (first, known.first().copied()),
            // In a grid of words, any column is as good as the first.
            _ if known.len() > 2
                && known.iter().all(|&other| self.0[other].script == self.0[first].script) =>
            {
                (first, Some(known[1]))
            }
            _ => (first, None),
        }
    }

    /// Returns the nearest column that is mostly filled with text, looking to the right first.
    pub fn of_meanings(&self, word: usize) -> Option<usize> {
        let words = &self.0[word];
        let nearest = |suits: &dyn Fn(&Column) -> bool| {
            (word + 1..self.0.len())
                .chain((0..word).rev())
                .find(|&other| self.0[other].filled > 0 && suits(&self.0[other]))
        };
        let is_text = |other: &Column| {
            let repeats_itself = other.distinct * 2 <= other.filled.min(words.distinct);
            other.role != Some(Role::Other) && other.fit > Fit::None && !repeats_itself
        };
        (nearest(&|other| other.role == Some(Role::Meaning)))
            .or_else(|| {
                nearest(&|other| other.role.is_some_and(|role| role <= Role::Language || role == Role::Word))
            })
            .or_else(|| nearest(&|other| is_text(other) && other.filled * 2 >= words.filled))
            // Under a heading that says nothing, a column with a cell here and there holds remarks.
            .or_else(|| {
                nearest(&|other| is_text(other) && (other.heading.is_empty() || other.role.is_some()))
            })
    }

    /// Returns how far each table is from the first. A sheet for printing has several side by side, each under the
    /// same headings or with its own column of numbers.
    pub fn offsets(&self, word: usize) -> Vec<usize> {
        let heading = &self.0[word].heading;
        if !heading.is_empty() {
            return (0..self.0.len() - word)
                .filter(|offset| self.0[word + offset].heading == *heading)
                .collect();
        }
        let scripts: Vec<_> = self.0.iter().map(|column| column.script).collect();
        let repeats = |&period: &usize| {
            scripts.len().is_multiple_of(period) && scripts[period..] == scripts[..scripts.len() - period]
        };
        let period = (3..scripts.len()).find(|period| word == 1 && scripts[0].is_none() && repeats(period));
        (0..self.0.len() - word).step_by(period.unwrap_or(usize::MAX)).collect()
    }
}
