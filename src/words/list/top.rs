//! Finds the titles and the header, as the first rows that stand out from those below them.

use std::collections::BTreeSet;

use super::cut::Row;
use super::entry::{is_known, split_meaning, words};
use super::evidence::{is_metadata, likeness};
use super::headings::{Role, role};
use super::share;
use super::signs::{is_number, script};

const MAX_ROWS_ABOVE: usize = 10;
/// One oddity may be chance, so a row needs two to be no entry.
const STANDS_OUT: i32 = 2;

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && !["A ", "An ", "To "].iter().any(|start| cell.starts_with(start))
}

fn roles(row: &Row) -> BTreeSet<Role> {
    row.filled().filter_map(role).collect()
}

/// Counts how much the row's cells read as the names of columns. One role twice, as in `name,이름`, counts once.
fn heading_points(row: &Row) -> i32 {
    let first = row.first();
    let names_meanings = |cell: &str| role(cell) == Some(Role::Meaning) && script(cell) == script(first);
    let points = |role: Role| match role {
        Role::Word => 2,
        Role::Meaning if row.filled().skip(1).any(names_meanings) => 2,
        _ if role <= Role::Name => 1 + i32::from(row.filled().all(is_capitalised)),
        _ => i32::from(!row.is_single()),
    };
    let explanations =
        row.filled().skip(1).filter(|cell| role(cell).is_none() && cell.split(' ').count() > 2);
    roles(row).into_iter().map(points).sum::<i32>() - explanations.count() as i32
}

/// Counts the ways in which a cell differs from the cells below it.
fn cell_points(row: &Row, column: usize, body: &[Row]) -> i32 {
    let cell = row.cell(column);
    let below: Vec<&str> = body.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    if below.len() < 2 || is_metadata(cell) {
        return 0;
    }
    let are_nearly_all = |test: &dyn Fn(&str) -> bool| share(&below, |cell| test(cell)) >= 0.8;
    let is_other_kind = below.iter().all(|other| is_metadata(other) && likeness(other) < 0.5)
        || are_nearly_all(&|other| script(other).is_some() && script(other) != script(cell));
    let is_other_case = is_capitalised(cell)
        && are_nearly_all(&|other| split_meaning(other).0.starts_with(char::is_lowercase));
    i32::from(is_other_kind) * if row.is_single() { 1 } else { 2 } + i32::from(is_other_case)
}

/// Counts the ways in which the row as a whole is set apart, as a title is.
fn shape_points(row: &Row, body: &[Row]) -> i32 {
    let are_most = |test: &dyn Fn(&Row) -> bool| share(body, test) > 0.6;
    let entry = split_meaning(row.first()).0.trim();
    let read = words(entry, false);
    let is_phrase = read.iter().flatten().any(|word| word.text().contains(' ') && !is_known(word.text()));
    let oddities = [
        (2, row.is_single() && read.is_err()),
        (1, is_phrase),
        (1, is_phrase && row.is_single() && share(body, |other| other.first().contains(' ')) < 0.2),
        (1, row.is_single() && are_most(&|other| !other.is_single())),
        (1, are_most(&|other| other.is_marked)),
        (1, body[0].follows_blank && share(&body[1..], |other| other.follows_blank) < 0.5),
    ];
    oddities.into_iter().filter(|&(_, is_so)| is_so).map(|(points, _)| points).sum()
}

fn points(row: &Row, body: &[Row]) -> i32 {
    let shares_line = body[0].line == row.line;
    if row.is_marked || shares_line || (!row.is_single() && row.filled().any(is_number)) {
        return 0;
    }
    let by_cell: i32 = (0..row.cells.len()).map(|column| cell_points(row, column, body)).sum();
    heading_points(row) + by_cell + shape_points(row, body)
}

/// Finds a row with headings of several kinds. Whatever stands over it is a title, such as a worksheet's `Name, Date`.
fn plain_header(rows: &[Row]) -> Option<usize> {
    let is_header = |&(place, row): &(usize, &Row)| {
        let width = row.filled().count();
        roles(row).len() > 1
            && row.filled().filter_map(role).count() * 2 >= width
            && rows[..place]
                .iter()
                .all(|above| above.filled().count() < width || above.first().ends_with(':'))
    };
    let is_about_words = |row: &Row| roles(row).iter().any(|role| !matches!(role, Role::Name | Role::Other));
    let headers = rows.iter().enumerate().take(MAX_ROWS_ABOVE).filter(is_header);
    headers.min_by_key(|(_, row)| !is_about_words(row)).map(|(place, _)| place)
}

/// Returns how many rows stand above the entries, and whether the last of them is a header.
pub fn rows_above(rows: &[Row]) -> (usize, bool) {
    if let Some(place) = plain_header(rows) {
        return (place + 1, true);
    }
    let (mut count, mut has_header) = (0, false);
    while count < MAX_ROWS_ABOVE
        && let [row, body @ ..] = &rows[count..]
        && !body.is_empty()
    {
        // Under a header, even `term` is most likely an entry.
        if points(row, body) < STANDS_OUT + i32::from(has_header) {
            break;
        }
        let is_like_entries = !row.is_single() && share(body, |other| other.is_marked) < 0.6;
        has_header = is_like_entries || heading_points(row) > 0;
        count += 1;
    }
    (count, has_header)
}
