//! Reads text as people save it, a line at a time: UTF-8 or marked UTF-16, with any line ends.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use crate::game::typed::printable;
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
}

impl Say for TextError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Io(origin, cause) => files::cannot_read(origin, cause).say(ui),
            Self::TooLarge(origin) => files::too_large(origin).say(ui),
            Self::Encoding(origin, line) => files::bad_encoding(origin, *line).say(ui),
            Self::Zero(origin, line) => files::zero_byte(origin, *line).say(ui),
        }
    }
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Yields each line with its number, counted from 1.
pub struct Lines {
    origin: Origin,
    reader: BufReader<Box<dyn Read>>,
    encoding: Option<Encoding>,
    bytes_read: u64,
    number: usize,
    after_return: bool,
}

impl Lines {
    pub fn new(origin: Origin, reader: impl Read + 'static) -> Self {
        let reader = BufReader::with_capacity(1 << 16, Box::new(reader) as Box<dyn Read>);
        Self { origin, reader, encoding: None, bytes_read: 0, number: 0, after_return: false }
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

    fn byte(&mut self) -> Result<Option<u8>, TextError> {
        let Some(byte) = self.peek()? else { return Ok(None) };
        self.reader.consume(1);
        self.bytes_read += 1;
        if self.bytes_read > MAX_BYTES {
            Err(TextError::TooLarge(self.origin.clone()))
        } else {
            Ok(Some(byte))
        }
    }

    fn bad_encoding(&self) -> TextError {
        TextError::Encoding(self.origin.clone(), self.number + 1)
    }

    fn detect(&mut self) -> Result<Encoding, TextError> {
        if !matches!(self.peek()?, Some(0xfe | 0xff)) {
            return Ok(Encoding::Utf8);
        }
        match (self.byte()?, self.byte()?) {
            (Some(0xff), Some(0xfe)) => Ok(Encoding::Utf16(u16::from_le_bytes)),
            (Some(0xfe), Some(0xff)) => Ok(Encoding::Utf16(u16::from_be_bytes)),
            _ => Err(self.bad_encoding()),
        }
    }

    fn read_line(&mut self) -> Result<Option<String>, TextError> {
        let encoding = self.encoding.map_or_else(|| self.detect(), Ok)?;
        self.encoding = Some(encoding);
        let mut narrow = Vec::new();
        let mut wide = Vec::new();
        let mut is_ended = false;
        while !is_ended && let Some(byte) = self.byte()? {
            let unit = match encoding {
                Encoding::Utf8 => byte.into(),
                Encoding::Utf16(join) => join([byte, self.byte()?.ok_or_else(|| self.bad_encoding())?]),
            };
            let after_return = std::mem::replace(&mut self.after_return, unit == 0x0d);
            match (unit, encoding) {
                // No text holds a zero, but UTF-32 and unmarked UTF-16 are full of them.
                (0, _) => return Err(TextError::Zero(self.origin.clone(), self.number + 1)),
                (0x0a, _) if after_return => {}
                (0x0a | 0x0d, _) => is_ended = true,
                (_, Encoding::Utf8) => narrow.push(byte),
                (_, Encoding::Utf16(_)) => wide.push(unit),
            }
        }
        let line =
            if wide.is_empty() { String::from_utf8(narrow).ok() } else { String::from_utf16(&wide).ok() };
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
    fn other_encodings_are_named_as_the_cause() {
        for bytes in [&b"ok\ncaf\xe9"[..], b"t\0a\0", b"\xff\xfe\0\0t\0\0\0", b"\xff\xfet"] {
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
