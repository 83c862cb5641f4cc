//! What stands above a list's entries: its titles, and its header.

use std::collections::BTreeSet;

use super::cells::{ColumnCells, NEARLY_ALL, is_metadata};
use super::entry::{is_known_phrase, split_meaning, words};
use super::headings::{Role, role};
use super::layout::is_number;
use super::rows::Row;
use super::share;
use super::signs::script;

/// A header is looked for this far down.
const MAX_TITLES: usize = 10;

#[derive(Clone, Copy)]
pub struct Top {
    pub titles: usize,
    /// It is the row after the titles.
    pub has_header: bool,
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

/// Capitalised, and not begun as a definition is.
fn looks_like_heading(cell: &str) -> bool {
    is_capitalised(cell) && !["A ", "An ", "To "].iter().any(|start| cell.starts_with(start))
}

/// Headings of two kinds. One kind twice is an entry with its translation, as `word,단어` is.
fn is_plainly_header(row: &Row) -> bool {
    let roles: Vec<Role> = row.filled().filter_map(role).collect();
    BTreeSet::from_iter(&roles).len() > 1 && roles.len() * 2 >= row.filled().count()
}

/// A header of unknown names still differs from the rows under it.
fn differs_as_header(row: &Row, body: &[Row]) -> bool {
    let columns = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
    let columns: Vec<_> = columns.map(|(column, cell)| (&**cell, ColumnCells::of(body, column))).collect();
    let heads_metadata =
        |(_, below): &(&str, ColumnCells)| below.filled() > 1 && below.share(is_metadata) == 1.0;
    let has_other_script =
        |(cell, below): &(&str, ColumnCells)| below.script().is_some_and(|own| Some(own) != script(cell));
    body.len() > 1
        && !row.is_marked
        && row
            .filled()
            .all(|cell| (role(cell).is_some() || !is_metadata(cell)) && cell.split(' ').count() <= 3)
        && (columns.iter().any(heads_metadata)
            || (columns.iter().any(has_other_script)
                && row.filled().all(|cell| script(cell) == script(row.first())))
            || (row.filled().all(looks_like_heading) && columns[0].1.is_lower_case()))
}

/// `mean,의미`, where the meaning only happens to be a heading too.
fn is_translated_word(row: &Row, body: &[Row]) -> bool {
    let fits = |column: usize| ColumnCells::of(body, column).script() == script(row.cell(column));
    role(row.first()).is_none()
        && row.first().starts_with(char::is_lowercase)
        && row.filled().count() == 2
        && script(row.cell(0)) != script(row.cell(1))
        && fits(0)
        && fits(1)
}

/// `give up`, which no dictionary here knows and no title resembles.
fn is_phrasal_verb(entry: &str) -> bool {
    const PARTICLES: &str = "about,after,along,around,at,away,back,by,down,for,forward,in,into,of,off,on,out,over,through,to,up,with";
    let last = entry.rsplit(' ').next().unwrap_or_default();
    entry.starts_with(char::is_lowercase) && PARTICLES.split(',').any(|particle| particle == last)
}

/// For the first row that can be an entry.
fn is_header(row: &Row, body: &[Row]) -> bool {
    if row.shares_line || row.is_marked || row.filled().any(is_number) {
        return false;
    }
    let first = role(row.first());
    if row.is_single() {
        let below = ColumnCells::of(body, row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0));
        let stands_out = is_capitalised(row.first())
            || below.share(is_capitalised) >= NEARLY_ALL
            || below.script().is_some_and(|own| Some(own) != script(row.first()));
        return first == Some(Role::Word) || (stands_out && first.is_some_and(|own| own <= Role::Name));
    }
    let later = || row.filled().skip(1).filter_map(role);
    first == Some(Role::Word)
        || (later().any(|own| matches!(own, Role::Word | Role::Meaning)) && !is_translated_word(row, body))
        || (first.is_some_and(Role::is_language) && later().next().is_none())
        || (first == Some(Role::Name) && row.filled().all(looks_like_heading))
        || differs_as_header(row, body)
}

/// A title of one word is known by the header under it. In `cat, word, term`, neither is one.
fn is_over_header(row: &Row, body: &[Row]) -> bool {
    let Some((next, below)) = body.split_first().filter(|_| row.is_single()) else { return false };
    let is_set_off = || {
        next.follows_blank || (role(row.first()).is_some() && !next.first().starts_with(char::is_lowercase))
    };
    is_header(next, below) && (!next.is_single() || (role(next.first()) == Some(Role::Word) && is_set_off()))
}

fn is_title(row: &Row, body: &[Row]) -> bool {
    let Some(next) = body.first().filter(|_| !row.shares_line && !row.is_marked) else { return false };
    if share(body, |other| other.is_marked) > 0.6 && (row.is_single() || next.follows_blank) {
        return true;
    }
    let has_other_shape =
        share(body, |other| other.is_single() != row.is_single() || other.sign != row.sign) > 0.6;
    let has_blank_below = next.follows_blank && share(&body[1..], |other| other.follows_blank) < 0.5;
    if !row.is_single() && !has_other_shape {
        return false;
    }
    let entry = split_meaning(row.first()).0.trim();
    if words(entry, false).is_err() {
        // A number or a single letter is an entry that is skipped for its own reason.
        return entry.contains(' ') && row.is_single();
    }
    if entry.contains(' ') && words(entry, false).is_ok_and(|words| words[0].text().contains(' ')) {
        let are_phrases_usual = share(body, |other| other.first().contains(' ')) >= 0.2;
        return !is_known_phrase(entry)
            && !is_phrasal_verb(entry)
            && (has_other_shape || has_blank_below || !are_phrases_usual);
    }
    let below = ColumnCells::of(body, 0);
    let stands_out = (is_capitalised(entry) && below.is_lower_case())
        || below.script().is_some_and(|own| Some(own) != script(entry));
    stands_out && (has_blank_below || (has_other_shape && row.is_single()))
}

impl Top {
    /// Of a file's first rows.
    pub fn of(rows: &[Row]) -> Self {
        let first_rows = || rows.iter().enumerate().take(MAX_TITLES);
        let is_over_narrower = |place: usize, row: &Row| {
            rows[..place]
                .iter()
                .all(|above| above.filled().count() < row.filled().count() || above.first().ends_with(':'))
        };
        let headers =
            first_rows().filter(|&(place, row)| is_plainly_header(row) && is_over_narrower(place, row));
        // A worksheet's `Name, Date` may stand above its table.
        let is_about_words =
            |row: &Row| row.filled().filter_map(role).any(|own| !matches!(own, Role::Name | Role::Other));
        if let Some((titles, _)) = headers.min_by_key(|(_, row)| !is_about_words(row)) {
            return Self { titles, has_header: true };
        }
        for (titles, row) in first_rows() {
            let body = &rows[titles + 1..];
            let is_over_header = titles == 0 && is_over_header(row, body);
            let has_header =
                !is_over_header && (row.is_single() || !is_title(row, body)) && is_header(row, body);
            if has_header || !(is_over_header || is_title(row, body)) {
                return Self { titles, has_header };
            }
        }
        Self { titles: 0, has_header: false }
    }

    pub fn len(self) -> usize {
        self.titles + usize::from(self.has_header)
    }
}
