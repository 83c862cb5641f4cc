//! Reads text as people save it, a line at a time: UTF-8, marked UTF-16, CP949, Windows-1252 or a workbook.

use std::fs::File;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use super::legacy_encoding;
use super::workbook::{self, WorkbookError};
use crate::game::typed::{Assumed, printable};
use crate::text::files::{self, DiskError};
use crate::text::{Say, Ui};

pub const MAX_BYTES: u64 = 64 << 20;

/// Where text is read from.
#[derive(Clone, Debug)]
pub enum Origin {
    File(String),
    StandardInput,
}

impl Say for Origin {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::File(path) => path.clone(),
            Self::StandardInput => files::STANDARD_INPUT.say(ui),
        }
    }
}

/// The numbers are lines.
#[derive(Debug)]
pub enum TextError {
    Io(Origin, DiskError),
    TooLarge(Origin),
    Encoding(Origin, usize),
    Zero(Origin, usize),
    Workbook(Origin, WorkbookError),
}

impl Say for TextError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Io(origin, cause) => files::cannot_read(origin, cause).say(ui),
            Self::TooLarge(origin) => files::too_large(origin).say(ui),
            Self::Encoding(origin, line) => files::bad_encoding(origin, *line).say(ui),
            Self::Zero(origin, line) => files::zero_byte(origin, *line).say(ui),
            Self::Workbook(origin, WorkbookError::TooLarge) => files::too_large_unpacked(origin).say(ui),
            Self::Workbook(origin, WorkbookError::Other(document)) => {
                files::other_document(origin, *document).say(ui)
            }
            Self::Workbook(origin, WorkbookError::Damaged(detail)) => {
                files::damaged_workbook(origin, detail).say(ui)
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    /// So far, which any of the next two could be.
    Ascii,
    Utf8,
    Legacy(&'static encoding_rs::Encoding),
    Utf16(fn([u8; 2]) -> u16),
}

/// Yields each line with its number, counted from 1.
pub struct Lines {
    origin: Origin,
    reader: BufReader<Box<dyn Read>>,
    encoding: Option<Encoding>,
    assumed: Option<Assumed>,
    bytes_read: u64,
    number: usize,
    after_return: bool,
}

impl Lines {
    pub fn new(origin: Origin, reader: impl Read + 'static) -> Self {
        let reader = BufReader::with_capacity(1 << 16, Box::new(reader) as Box<dyn Read>);
        Self { origin, reader, encoding: None, assumed: None, bytes_read: 0, number: 0, after_return: false }
    }

    pub fn open(path: &Path) -> Result<Self, TextError> {
        let origin = Origin::File(printable(&path.display().to_string()));
        match File::open(path).and_then(|file| Ok((file.metadata()?.len(), file))) {
            Ok((size, _)) if size > MAX_BYTES => Err(TextError::TooLarge(origin)),
            Ok((_, file)) => Ok(Self::new(origin, file)),
            Err(error) => Err(TextError::Io(origin, error.into())),
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// What has been assumed to read the lines so far. It is given once.
    pub fn take_assumed(&mut self) -> Option<Assumed> {
        self.assumed.take()
    }

    /// Whether asking for the next line could wait on whoever is writing.
    pub fn may_wait(&self) -> bool {
        self.reader.buffer().len() < 4
    }

    fn peek(&mut self) -> Result<Option<u8>, TextError> {
        match self.reader.fill_buf() {
            Ok(buffer) => Ok(buffer.first().copied()),
            Err(error) => Err(TextError::Io(self.origin.clone(), error.into())),
        }
    }

    fn consume(&mut self, count: usize) -> Result<(), TextError> {
        self.reader.consume(count);
        self.bytes_read += count as u64;
        if self.bytes_read > MAX_BYTES { Err(TextError::TooLarge(self.origin.clone())) } else { Ok(()) }
    }

    fn byte(&mut self) -> Result<Option<u8>, TextError> {
        let Some(byte) = self.peek()? else { return Ok(None) };
        self.consume(1).map(|()| Some(byte))
    }

    fn bad_encoding(&self) -> TextError {
        TextError::Encoding(self.origin.clone(), self.number + 1)
    }

    /// From here on, reads the workbook's text in its place.
    fn unpack(&mut self) -> Result<(), TextError> {
        let origin = || self.origin.clone();
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(MAX_BYTES + 1).read_to_end(&mut bytes);
        if read.map_err(|error| TextError::Io(origin(), error.into()))? as u64 > MAX_BYTES {
            return Err(TextError::TooLarge(origin()));
        }
        let (text, assumed) =
            workbook::text_of(&bytes).map_err(|error| TextError::Workbook(origin(), error))?;
        *self = Self { assumed, ..Self::new(origin(), Cursor::new(text)) };
        Ok(())
    }

    /// Judges by the first line that is not ASCII, and by the whole lines that have come in after it.
    fn guess_encoding(&mut self, line: &[u8]) -> Encoding {
        let ahead = self.reader.buffer();
        let end = ahead.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(0);
        let guess = legacy_encoding::guess(&[line, b"\n", &ahead[..end]].concat());
        let Some((encoding, assumed)) = guess else { return Encoding::Utf8 };
        self.assumed = Some(assumed);
        Encoding::Legacy(encoding)
    }

    fn detect(&mut self) -> Result<Encoding, TextError> {
        let first = self.peek()?;
        let start = self.reader.buffer();
        if let Some(document) = workbook::other_document(start) {
            return Err(TextError::Workbook(self.origin.clone(), WorkbookError::Other(document)));
        }
        if start.starts_with(workbook::ARCHIVE_MARK) {
            return self.unpack().map(|()| Encoding::Utf8);
        }
        if !matches!(first, Some(0xfe | 0xff)) {
            return Ok(if start.starts_with("\u{feff}".as_bytes()) {
                Encoding::Utf8
            } else {
                Encoding::Ascii
            });
        }
        match (self.byte()?, self.byte()?) {
            (Some(0xff), Some(0xfe)) => Ok(Encoding::Utf16(u16::from_le_bytes)),
            (Some(0xfe), Some(0xff)) => Ok(Encoding::Utf16(u16::from_be_bytes)),
            _ => Err(self.bad_encoding()),
        }
    }

    /// Takes the bytes of an 8-bit line that have come in, up to the first that ends it or is zero.
    fn take_run(&mut self, line: &mut Vec<u8>) -> Result<(), TextError> {
        let ahead = self.reader.buffer();
        let length = ahead.iter().position(|byte| matches!(byte, 0 | b'\n' | b'\r')).unwrap_or(ahead.len());
        line.extend_from_slice(&ahead[..length]);
        self.after_return &= length == 0;
        self.consume(length)
    }

    fn read_line(&mut self) -> Result<Option<String>, TextError> {
        let encoding = self.encoding.map_or_else(|| self.detect(), Ok)?;
        self.encoding = Some(encoding);
        let mut narrow = Vec::new();
        let mut wide = Vec::new();
        let mut is_ended = false;
        while !is_ended {
            if !matches!(encoding, Encoding::Utf16(_)) {
                self.take_run(&mut narrow)?;
            }
            let Some(byte) = self.byte()? else { break };
            let unit = match encoding {
                Encoding::Utf16(join) => join([byte, self.byte()?.ok_or_else(|| self.bad_encoding())?]),
                _ => byte.into(),
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == 0x0d);
            match (unit, encoding) {
                // No text holds a zero, but UTF-32 and unmarked UTF-16 are full of them.
                (0, _) => return Err(TextError::Zero(self.origin.clone(), self.number + 1)),
                (0x0a, _) if after_return => {}
                (0x0a | 0x0d, _) => is_ended = true,
                (_, Encoding::Utf16(_)) => wide.push(unit),
                _ => narrow.push(byte),
            }
        }
        if matches!(encoding, Encoding::Ascii) && !narrow.is_ascii() {
            self.encoding = Some(self.guess_encoding(&narrow));
        }
        let line = match self.encoding {
            Some(Encoding::Utf16(_)) => String::from_utf16(&wide).ok(),
            Some(Encoding::Legacy(encoding)) => {
                encoding.decode_without_bom_handling_and_without_replacement(&narrow).map(String::from)
            }
            _ => String::from_utf8(narrow).ok(),
        };
        let mut line = line.ok_or_else(|| self.bad_encoding())?;
        if line.starts_with('\u{feff}') {
            line.remove(0);
        }
        Ok((is_ended || !line.is_empty()).then_some(line))
    }
}

impl Iterator for Lines {
    type Item = Result<(usize, String), TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line().transpose()?;
        self.number += 1;
        Some(line.map(|line| (self.number, line)))
    }
}

#[cfg(test)]
mod tests {
    use std::io;

    use super::*;

    fn read(bytes: Vec<u8>) -> Result<Vec<String>, TextError> {
        Lines::new(Origin::StandardInput, io::Cursor::new(bytes)).map(|line| Ok(line?.1)).collect()
    }

    #[test]
    fn encodings_and_line_ends_read_alike() {
        for text in ["\u{feff}사과\n\n𠀀b\n", "\u{feff}사과\r\n\r\n𠀀b", "\u{feff}사과\r\r𠀀b\r"]
        {
            let utf16 = |split: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(split).collect();
            for bytes in [text.into(), text[3..].into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                assert_eq!(read(bytes).unwrap(), ["사과", "", "𠀀b"]);
            }
        }
    }

    #[test]
    fn what_excel_saves_is_read_and_the_encoding_is_told() {
        let korean = ["치킨\n사과,apple\n똠방각하\n", "kite,연", "tank → kick"]
            .map(|text| (text, encoding_rs::EUC_KR, Assumed::Cp949));
        let western = ["ok\ncafé", "Ärger\nÜbung\nGröße", "it’s", "élève"]
            .map(|text| (text, encoding_rs::WINDOWS_1252, Assumed::Windows1252));
        for (text, encoding, assumed) in korean.into_iter().chain(western) {
            let mut lines =
                Lines::new(Origin::StandardInput, Cursor::new(encoding.encode(text).0.into_owned()));
            assert_eq!(
                Vec::from_iter(lines.by_ref().map(|line| line.unwrap().1)),
                Vec::from_iter(text.lines())
            );
            assert_eq!(lines.take_assumed(), Some(assumed));
        }
    }

    #[test]
    fn other_encodings_are_named_as_the_cause() {
        let damaged = ["사과\n과자\n".as_bytes(), b"caf\xe9\n"].concat();
        let russian = encoding_rs::WINDOWS_1251.encode("кошка\nарбуз\n").0;
        for bytes in [&damaged[..], &russian, b"t\0a\0", b"\xff\xfe\0\0t\0\0\0", b"\xff\xfet"] {
            assert!(
                read(bytes.into()).unwrap_err().say(Ui::English).contains("encoding is not UTF-8"),
                "{bytes:?}"
            );
        }
        assert!(matches!(read(b"cat\ndog\0".into()), Err(TextError::Zero(_, 2))));
    }

    #[test]
    fn the_limit_holds_on_both_sides() {
        let read = |size| {
            Lines::new(Origin::StandardInput, io::repeat(b'a').take(size))
                .next()
                .unwrap()
                .map(|(_, line)| line.len())
        };
        assert_eq!(read(MAX_BYTES).unwrap() as u64, MAX_BYTES);
        assert!(matches!(read(MAX_BYTES + 1), Err(TextError::TooLarge(_))));
    }
}
