//! Reads a word list from a user's file.

use std::path::Path;

use super::text_file::{Decoding, Text, TextError};
use super::workbook::Sheets;
use crate::rules::typed::{printable, quoted};
use crate::words::{Choices, Doubt, ListReport, Reading};

/// Everything that can be said about how a list's file is to be read.
#[derive(Clone, Default, PartialEq)]
pub struct ListOptions {
    pub choices: Choices,
    /// A workbook's sheet, by its name or its number from 1.
    pub sheet: Option<String>,
    pub decoding: Decoding,
}

#[derive(Debug)]
pub enum ListError {
    Text(TextError),
    Empty {
        path: String,
        report: Box<ListReport>,
        sheets: Option<Sheets>,
    },
    /// `asked` counts from 1.
    NoColumn {
        path: String,
        asked: usize,
        columns: usize,
    },
    /// One column was asked for as both the words and the meanings.
    SameColumn,
    /// A sheet was asked for, but the file is text.
    NoWorkbook {
        path: String,
    },
}

pub struct ListFile {
    /// It has at least one word.
    pub reading: Reading,
    /// `None` unless the file is a workbook.
    pub sheets: Option<Sheets>,
    pub(super) text: String,
}

pub fn read_word_list(path: &Path, options: &ListOptions) -> Result<ListFile, ListError> {
    let ListOptions { choices, sheet, decoding } = options;
    if choices.column.is_some() && choices.column == choices.meaning_column {
        return Err(ListError::SameColumn);
    }
    let Text { text, assumed, sheets, .. } =
        Text::open(path, *decoding, sheet.as_deref()).map_err(ListError::Text)?;
    let path = printable(&path.display().to_string());
    if sheet.is_some() && sheets.is_none() {
        return Err(ListError::NoWorkbook { path });
    }
    let mut reading = Reading::of(&text, sheets.is_some(), choices).map_err(|columns| {
        let asked = choices.column.max(choices.meaning_column).unwrap_or(0) + 1;
        ListError::NoColumn { path: path.clone(), asked, columns }
    })?;
    match &sheets {
        None => reading.report.assumed = assumed,
        Some(Sheets { read, filled }) if sheet.is_none() && filled.len() > 1 => {
            let others = filled.iter().filter(|name| *name != read).map(|name| quoted(name)).collect();
            reading.report.doubt(Doubt::OtherSheets { read: quoted(read), others });
        }
        Some(_) => {}
    }
    if reading.entries.is_empty() {
        return Err(ListError::Empty { path, report: Box::new(reading.report), sheets });
    }
    Ok(ListFile { reading, sheets, text })
}
