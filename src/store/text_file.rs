//! Reads a user's file or a pipe as lines of text. The libraries decide what its encoding is.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::disk::MAX_BYTES;
use super::problem::DiskError;
use super::workbook::{self, Sheets, WorkbookError};
use crate::game::typed::{Assumed, printable, quoted};

const BUFFER_BYTES: usize = 1 << 16;

/// Where text is read from.
#[derive(Clone, Debug)]
pub enum Origin {
    File(String),
    StandardInput,
}

#[derive(Debug)]
pub struct TextError {
    pub origin: Origin,
    pub problem: TextProblem,
}

#[derive(Debug)]
pub enum TextProblem {
    Disk(DiskError),
    TooLarge,
    /// The line holds bytes that this encoding does not have.
    NotEncodedAs {
        encoding: &'static Encoding,
        line: usize,
    },
    /// No text holds a zero byte, but UTF-32 and unmarked UTF-16 are full of them.
    ZeroByte {
        line: usize,
    },
    Workbook(WorkbookError),
}

impl From<io::Error> for TextProblem {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.into())
    }
}

/// What is known of a text before it is read.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Decoding {
    /// `None` leaves it to a byte-order mark, or else to a guess.
    pub encoding: Option<&'static Encoding>,
    /// Tips a close guess towards Korean.
    pub expects_korean: bool,
    /// Hands over any line of UTF-8 as soon as it comes. Otherwise only ASCII is handed over before the whole text
    /// is seen, since a few Korean syllables in CP949 are valid UTF-8 too.
    pub is_line_by_line: bool,
}

/// The encoding with this label. Messages and Korean users say CP949, which encoding_rs knows by other labels only.
pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    let label = if label.trim().eq_ignore_ascii_case("cp949") { "euc-kr" } else { label };
    Encoding::for_label_no_replacement(label.as_bytes())
}

fn guess_encoding(bytes: &[u8], expects_korean: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(expects_korean.then_some(b"kr"), Utf8Detection::Allow)
}

/// Yields each line with its number, counted from 1.
pub struct Lines {
    origin: Origin,
    reader: BufReader<Box<dyn Read>>,
    decoding: Decoding,
    /// What the reader turns into UTF-8. `None` until that is known.
    encoding: Option<&'static Encoding>,
    assumed: Option<Assumed>,
    /// `None` unless the text comes from a workbook.
    sheets: Option<Sheets>,
    bytes_left: u64,
    number: usize,
    /// A line feed that comes next is the second half of a CRLF.
    is_after_return: bool,
}

fn decoded(bytes: impl Read + 'static, encoding: Option<&'static Encoding>) -> BufReader<Box<dyn Read>> {
    let decoder = DecodeReaderBytesBuilder::new().encoding(encoding).bom_override(true).build(bytes);
    BufReader::with_capacity(BUFFER_BYTES, Box::new(decoder))
}

fn read_to_limit(reader: impl Read, bytes: &mut Vec<u8>) -> Result<(), TextProblem> {
    reader.take(MAX_BYTES + 1).read_to_end(bytes)?;
    if bytes.len() as u64 > MAX_BYTES { Err(TextProblem::TooLarge) } else { Ok(()) }
}

impl Lines {
    /// Waits for the first bytes, which tell a text from a workbook or another document.
    pub fn new(origin: Origin, bytes: impl Read + 'static, decoding: Decoding) -> Result<Self, TextError> {
        Self::start(origin, bytes, decoding, None)
    }

    fn start(
        origin: Origin,
        bytes: impl Read + 'static,
        decoding: Decoding,
        sheet: Option<&str>,
    ) -> Result<Self, TextError> {
        let open = || {
            let mut bytes = BufReader::with_capacity(BUFFER_BYTES, bytes);
            let start = bytes.fill_buf()?;
            if let Some(document) = workbook::other_document(start) {
                return Err(TextProblem::Workbook(WorkbookError::Other(document)));
            } else if start.starts_with(workbook::ARCHIVE_MARK) {
                let mut archive = Vec::new();
                read_to_limit(bytes, &mut archive)?;
                let (text, sheets) = workbook::text_of(&archive, sheet).map_err(TextProblem::Workbook)?;
                return Ok((decoded(Cursor::new(text), None), Some(UTF_8), Some(sheets)));
            }
            let encoding = Encoding::for_bom(start).map(|(marked, _)| marked).or(decoding.encoding);
            Ok((decoded(bytes, encoding), encoding, None))
        };
        match open() {
            Ok((reader, encoding, sheets)) => Ok(Self {
                origin,
                reader,
                decoding,
                encoding,
                assumed: sheets
                    .as_ref()
                    .filter(|sheets| sheets.filled.len() > 1)
                    .map(|sheets| Assumed::Sheet(quoted(&sheets.read))),
                sheets,
                bytes_left: MAX_BYTES,
                number: 0,
                is_after_return: false,
            }),
            Err(problem) => Err(TextError { origin, problem }),
        }
    }

    pub fn open(path: &Path, decoding: Decoding) -> Result<Self, TextError> {
        Self::open_sheet(path, decoding, None)
    }

    /// Opens a file, and reads the sheet with this name or number if it is a workbook.
    pub fn open_sheet(path: &Path, decoding: Decoding, sheet: Option<&str>) -> Result<Self, TextError> {
        let origin = Origin::File(printable(&path.display().to_string()));
        match File::open(path).and_then(|file| Ok((file.metadata()?.len(), file))) {
            Ok((size, _)) if size > MAX_BYTES => Err(TextError { origin, problem: TextProblem::TooLarge }),
            Ok((_, file)) => Self::start(origin, file, decoding, sheet),
            Err(error) => Err(TextError { origin, problem: error.into() }),
        }
    }

    pub fn sheets(&self) -> Option<&Sheets> {
        self.sheets.as_ref()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// What had to be assumed to read the lines so far. It is given only once, so that it is told only once.
    pub fn take_assumed(&mut self) -> Option<Assumed> {
        self.assumed.take()
    }

    /// Whether asking for the next line could wait on whoever is writing.
    pub fn may_wait(&self) -> bool {
        !self.reader.buffer().iter().skip(1).any(is_line_end)
    }

    /// The bytes of the next line with its line end, which is LF, CR or the CR of a CRLF. They are empty at the end.
    fn read_bytes(&mut self) -> Result<Vec<u8>, TextProblem> {
        if self.is_after_return && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        while !line.last().is_some_and(is_line_end) && !self.reader.fill_buf()?.is_empty() {
            let ahead = self.reader.buffer();
            let length = ahead.iter().position(is_line_end).map_or(ahead.len(), |end| end + 1);
            line.extend_from_slice(&ahead[..length]);
            self.reader.consume(length);
            self.bytes_left = self.bytes_left.checked_sub(length as u64).ok_or(TextProblem::TooLarge)?;
        }
        self.is_after_return = line.ends_with(b"\r");
        Ok(line)
    }

    /// Guesses from this line and all that follows it, so that a file and a slow pipe read alike.
    fn decode_from(&mut self, mut bytes: Vec<u8>) -> Result<(), TextProblem> {
        self.bytes_left += bytes.len() as u64;
        read_to_limit(&mut self.reader, &mut bytes)?;
        let encoding = guess_encoding(&bytes, self.decoding.expects_korean);
        self.assumed = (encoding != UTF_8).then_some(Assumed::Encoding(encoding));
        self.encoding = Some(encoding);
        self.reader = decoded(Cursor::new(bytes), self.encoding);
        self.is_after_return = false;
        Ok(())
    }

    fn read_line(&mut self) -> Result<Option<String>, TextProblem> {
        let bytes = self.read_bytes()?;
        let is_certain =
            if self.decoding.is_line_by_line { str::from_utf8(&bytes).is_ok() } else { bytes.is_ascii() };
        if bytes.is_empty() {
            return Ok(None);
        } else if self.encoding.is_none() && !is_certain {
            self.decode_from(bytes)?;
            return self.read_line();
        }
        self.number += 1;
        let encoding = self.encoding.unwrap_or(UTF_8);
        // A decoder puts U+FFFD for what it cannot read. In UTF-8 it may also be the text's own.
        let is_sound = |line: &String| encoding == UTF_8 || !line.contains('\u{fffd}');
        let Some(mut line) = String::from_utf8(bytes).ok().filter(is_sound) else {
            return Err(TextProblem::NotEncodedAs { encoding, line: self.number });
        };
        if line.contains('\0') {
            return Err(TextProblem::ZeroByte { line: self.number });
        }
        line.truncate(line.trim_end_matches(['\n', '\r']).len());
        // Files that were joined together have a byte-order mark before each part.
        if line.starts_with('\u{feff}') {
            line = line.trim_start_matches('\u{feff}').to_owned();
        }
        Ok(Some(line))
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

impl Iterator for Lines {
    type Item = Result<(usize, String), TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(match self.read_line().transpose()? {
            Ok(line) => Ok((self.number, line)),
            Err(problem) => Err(TextError { origin: self.origin.clone(), problem }),
        })
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    /// A pipe that hands over one byte at a time.
    struct SlowPipe(Cursor<Vec<u8>>);

    impl Read for SlowPipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(1);
            self.0.read(&mut buffer[..length])
        }
    }

    fn read_from(
        bytes: impl Read + 'static,
        decoding: Decoding,
    ) -> Result<(Vec<String>, Option<Assumed>), TextProblem> {
        let mut lines = Lines::new(Origin::StandardInput, bytes, decoding).map_err(|error| error.problem)?;
        let text: Result<_, _> = lines.by_ref().map(|line| line.map(|(_, line)| line)).collect();
        Ok((text.map_err(|error| error.problem)?, lines.take_assumed()))
    }

    fn read(bytes: impl Into<Vec<u8>>) -> Result<Vec<String>, TextProblem> {
        read_from(Cursor::new(bytes.into()), Decoding::default()).map(|(lines, _)| lines)
    }

    #[test]
    fn encodings_and_line_ends_read_alike() {
        for text in ["\u{feff}사과\n\n𠀀b\n", "\u{feff}사과\r\n\r\n𠀀b", "\u{feff}사과\r\r𠀀b\r"]
        {
            let utf16 = |split: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(split).collect::<Vec<u8>>();
            for bytes in [text.into(), text[3..].into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                assert_eq!(read(bytes.clone()).unwrap(), ["사과", "", "𠀀b"]);
                assert_eq!(
                    read_from(SlowPipe(Cursor::new(bytes)), Decoding::default()).unwrap().0,
                    ["사과", "", "𠀀b"]
                );
            }
        }
    }

    #[test]
    fn other_encodings_read_alike_from_a_file_and_a_slow_pipe_and_are_named() {
        let texts = [
            ("치킨\r\n사과,apple\r\n똠방각하\r\n", EUC_KR),
            ("ok\ncafé", WINDOWS_1252),
            ("Ärger\nÜbung\nGröße", WINDOWS_1252),
            ("it’s", WINDOWS_1252),
            ("élève", WINDOWS_1252),
            ("apple,苹果\nbanana,香蕉\nteacher,老师\nschool,学校\n", GBK),
            ("кошка\nарбуз\nзебра\n", WINDOWS_1251),
        ];
        for (text, encoding) in texts {
            let bytes = encoding.encode(text).0.into_owned();
            let expected = (text.lines().map(String::from).collect(), Some(Assumed::Encoding(encoding)));
            assert_eq!(read_from(Cursor::new(bytes.clone()), Decoding::default()).unwrap(), expected);
            assert_eq!(read_from(SlowPipe(Cursor::new(bytes)), Decoding::default()).unwrap(), expected);
        }
    }

    #[test]
    fn a_hint_or_a_name_settles_a_text_that_is_too_short_to_guess() {
        for text in ["lamp,등", "kite,연", "tank → kick"] {
            let read =
                |decoding| read_from(Cursor::new(EUC_KR.encode(text).0.into_owned()), decoding).unwrap();
            assert_eq!(
                read(Decoding { encoding: encoding_named("CP949"), ..Decoding::default() }),
                (vec![text.into()], None)
            );
            assert_eq!(read(Decoding { expects_korean: true, ..Decoding::default() }).0, [text]);
        }
    }

    #[test]
    fn what_is_no_text_is_refused_at_its_line() {
        assert!(matches!(read(*b"\xff\xfet"), Err(TextProblem::NotEncodedAs { line: 1, .. })));
        assert!(matches!(read(*b"t\0a\0"), Err(TextProblem::ZeroByte { line: 1 })));
        assert!(matches!(read(*b"\xff\xfe\0\0t\0\0\0"), Err(TextProblem::ZeroByte { line: 1 })));
        assert!(matches!(read(*b"cat\ndog\0"), Err(TextProblem::ZeroByte { line: 2 })));
        let told = Decoding { encoding: Some(EUC_KR), ..Decoding::default() };
        assert!(matches!(
            read_from(&b"cat\ncaf\xe9\n"[..], told),
            Err(TextProblem::NotEncodedAs { line: 2, .. })
        ));
    }

    #[test]
    fn the_limit_holds_on_both_sides() {
        let read = |size| {
            read_from(io::repeat(b'a').take(size), Decoding::default()).map(|(lines, _)| lines[0].len())
        };
        assert_eq!(read(MAX_BYTES).unwrap() as u64, MAX_BYTES);
        assert!(matches!(read(MAX_BYTES + 1), Err(TextProblem::TooLarge)));
    }
}
