//! JSON lines and plain tables.

use std::io::{self, Write};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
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
