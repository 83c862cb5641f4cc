//! Turns an Excel workbook into text with a line for each row, and names the documents that cannot be read.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::disk::MAX_BYTES;
use crate::game::typed::{Assumed, printable, quoted};

/// A kind of file that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Document {
    /// An .xls, .doc or .hwp file, or a workbook with a password.
    OldOffice,
    /// A .docx, .rtf or .pdf file.
    Page,
    Archive,
}

pub const ARCHIVE_MARK: &[u8] = b"PK\x03\x04";

#[derive(Debug)]
pub enum WorkbookError {
    TooLarge,
    Other(Document),
    /// In the parser's own words.
    Damaged(String),
}

fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(printable(&error.to_string()))
}

/// A document that is neither text nor an archive, by its first bytes.
pub fn other_document(start: &[u8]) -> Option<Document> {
    let marks: [(&[u8], _); 3] =
        [(b"\xd0\xcf\x11\xe0", Document::OldOffice), (b"%PDF-", Document::Page), (b"{\\rtf", Document::Page)];
    marks.into_iter().find(|(mark, _)| start.starts_with(mark)).map(|(_, document)| document)
}

/// Unpacks everything once and counts, since an archive may lie about its sizes.
fn check_archive(bytes: &[u8]) -> Result<(), WorkbookError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.index_for_name("word/document.xml").is_some() {
        return Err(WorkbookError::Other(Document::Page));
    }
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(WorkbookError::Other(Document::Archive));
    }
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
    }
    Ok(())
}

/// Cell by cell, since a sheet with one cell in its far corner would not fit the memory as a grid.
fn sheet_text(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<String, WorkbookError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
    let mut text = String::new();
    let (mut last_row, mut last_column) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        let value = Data::from(cell.get_value().clone()).to_string().replace(['\t', '\n', '\r'], " ");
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

/// The first visible sheet that has something in it, with tabs between its cells.
pub fn text_of(bytes: &[u8]) -> Result<(String, Option<Assumed>), WorkbookError> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let shown =
        sheets.filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    let names: Vec<String> = shown.map(|sheet| sheet.name.clone()).collect();
    for name in &names {
        let text = sheet_text(&mut workbook, name)?;
        if !text.is_empty() {
            return Ok((text, (names.len() > 1).then(|| Assumed::Sheet(quoted(name)))));
        }
    }
    Ok((String::new(), None))
}
