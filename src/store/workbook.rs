//! Reads a sheet of an Excel workbook, and names the documents that cannot be read.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::disk::MAX_BYTES;
use crate::rules::typed::{printable, quoted};

/// A kind of file that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// An .xls, .xlsb, .doc or .hwp file, or a workbook with a password.
    OldOffice,
    /// A .docx, .rtf or .pdf file.
    Page,
    Archive,
}

const ARCHIVE_MARK: &[u8] = b"PK\x03\x04";

#[derive(Debug)]
pub enum WorkbookError {
    TooLarge,
    Other(Document),
    /// The cause is in the parser's own words.
    Damaged(String),
    /// The sheet that was asked for is none of these. All the names are quoted.
    NoSheet {
        asked: String,
        names: Vec<String>,
    },
}

/// Which sheet of a workbook was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheets {
    pub read: String,
    /// The names of the visible sheets that have something in them.
    pub filled: Vec<String>,
}

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(printable(&error.to_string()))
}

/// Recognises a document that is neither text nor an archive, by its first bytes.
fn other_document(start: &[u8]) -> Option<Document> {
    let marks: [(&[u8], _); 3] =
        [(b"\xd0\xcf\x11\xe0", Document::OldOffice), (b"%PDF-", Document::Page), (b"{\\rtf", Document::Page)];
    marks.into_iter().find(|(mark, _)| start.starts_with(mark)).map(|(_, document)| document)
}

pub fn is_document(start: &[u8]) -> bool {
    start.starts_with(ARCHIVE_MARK) || other_document(start).is_some()
}

/// Unpacks everything once and counts, since an archive may lie about its sizes.
fn check_archive(bytes: &[u8]) -> Result<(), WorkbookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("word/document.xml").is_some() {
        return Err(WorkbookError::Other(Document::Page));
    } else if archive.index_for_name("xl/workbook.bin").is_some() {
        return Err(WorkbookError::Other(Document::OldOffice));
    }
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
    }
    Ok(())
}

/// A date is written in digits, so that it is no word. A cell's own tabs and line ends become spaces.
fn cell_text(value: Data) -> String {
    match value {
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            // A time of day is stored as a part of the day before the first date.
            if date.as_f64() < 1.0 {
                format!("{hour}:{minute:02}")
            } else {
                format!("{year}-{month:02}-{day:02}")
            }
        }
        Data::DateTimeIso(date) => date.replace(char::is_alphabetic, " "),
        other => other.to_string().replace(['\t', '\n', '\r'], " "),
    }
}

fn is_filled(workbook: &mut Workbook, name: &str) -> Result<bool, WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        if !cell_text(cell.get_value().clone().into()).trim().is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Reads cell by cell, since a sheet with one cell in its far corner would not fit the memory as a grid.
fn sheet_text(workbook: &mut Workbook, name: &str) -> Result<String, WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut text = String::new();
    let (mut last_row, mut last_column) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let value = cell_text(cell.get_value().clone().into());
        if value.trim().is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        let line_ends = row.saturating_sub(last_row) as usize;
        let tabs = if line_ends > 0 { column } else { column.saturating_sub(last_column) } as usize;
        // One shared string may fill any number of cells.
        if [text.len(), line_ends, tabs, value.len()].map(|size| size as u64).iter().sum::<u64>() > MAX_BYTES
        {
            return Err(WorkbookError::TooLarge);
        }
        text.extend(["\n".repeat(line_ends), "\t".repeat(tabs), value]);
        (last_row, last_column) = (row, column);
    }
    Ok(text)
}

/// Returns a sheet with a line for each row and tabs between its cells. `asked` is a sheet's name or its number from 1.
/// Without it, the sheet is the first visible one that has something in it.
pub fn text_of(bytes: &[u8], asked: Option<&str>) -> Result<(String, Sheets), WorkbookError> {
    if let Some(document) = other_document(bytes) {
        return Err(WorkbookError::Other(document));
    }
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| match error {
        XlsxError::FileNotFound(_) => WorkbookError::Other(Document::Archive),
        other => damaged(other),
    })?;
    let all = workbook.sheet_names();
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let shown: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    // A damaged sheet counts as filled, so that it is refused only if it is the one to be read.
    let filled: Vec<String> =
        shown.iter().filter(|name| is_filled(&mut workbook, name).unwrap_or(true)).cloned().collect();
    let read = match asked {
        None => filled.first().or(shown.first()).ok_or(WorkbookError::Other(Document::Archive))?,
        Some(asked) => {
            let by_name = all.iter().find(|name| name.trim().to_lowercase() == asked.trim().to_lowercase());
            let by_number = || shown.get(asked.trim().parse::<usize>().ok()?.checked_sub(1)?);
            let names = shown.iter().map(|name| quoted(name)).collect();
            by_name.or_else(by_number).ok_or(WorkbookError::NoSheet { asked: quoted(asked), names })?
        }
    };
    Ok((sheet_text(&mut workbook, read)?, Sheets { read: read.clone(), filled }))
}
