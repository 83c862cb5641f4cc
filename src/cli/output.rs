//! JSON lines, CSV and plain tables.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::rules::typed::narrow;

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A cell that a spreadsheet must not take for a formula or a number. An apostrophe goes before one that it would.
#[derive(Default)]
pub struct TextCell<'a>(pub &'a str);

impl Serialize for TextCell<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_formula = self.0.starts_with(|c| matches!(narrow(c), '=' | '+' | '-' | '@'));
        let mark = if is_formula || self.0.parse::<f64>().is_ok() { "'" } else { "" };
        serializer.collect_str(&format_args!("{mark}{}", self.0))
    }
}

/// Prints the rows under a header of their fields' names. For Excel, it adds a byte-order mark and CRLF.
pub fn csv_rows<R: Serialize + Default>(
    out: &mut dyn Write,
    rows: impl IntoIterator<Item = R>,
    is_for_excel: bool,
) -> io::Result<()> {
    let (mark, line_end) =
        if is_for_excel { ("\u{feff}", csv::Terminator::CRLF) } else { ("", csv::Terminator::Any(b'\n')) };
    // Quotes keep a semicolon in a name from starting a new cell where semicolons are the custom.
    let mut csv = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(line_end)
        .from_writer(Vec::from(mark));
    // The header is written only with a row, so a blank one goes first, and is left out again.
    csv.serialize(R::default())?;
    rows.into_iter().try_for_each(|row| csv.serialize(row))?;
    let bytes = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').enumerate();
    lines.try_for_each(|(number, line)| if number == 1 { Ok(()) } else { out.write_all(line) })
}

/// Prints a table. Widths are measured in terminal cells, so that columns with Hangul line up.
pub fn table(
    out: &mut dyn Write,
    heading: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> io::Result<()> {
    let rows: Vec<Vec<String>> =
        std::iter::once(heading.iter().map(ToString::to_string).collect()).chain(rows).collect();
    let widths: Vec<usize> = (0..heading.len())
        .map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0))
        .collect();
    for row in rows {
        let line: String = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell}{}", " ".repeat(width - cell.width() + 2)))
            .collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
