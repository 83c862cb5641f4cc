//! Turns a user's file or a pipe into text. chardetng guesses its encoding, and encoding_rs decodes it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::disk::MAX_BYTES;
use super::problem::DiskError;
use super::workbook::{self, Sheets, WorkbookError};
use crate::rules::typed::{printable, quoted};
use crate::words::Assumed;

/// The guess is made from this much, counted from the first byte outside ASCII.
const GUESSED_BYTES: usize = 1 << 16;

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
}

/// The encoding with this label. Messages and Korean users say CP949, which encoding_rs knows by other labels only.
pub fn encoding_named(label: &str) -> Option<&'static Encoding> {
    let label = if label.trim().eq_ignore_ascii_case("cp949") { "euc-kr" } else { label };
    Encoding::for_label_no_replacement(label.as_bytes())
}

fn guess_encoding(bytes: &[u8], expects_korean: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESSED_BYTES);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(expects_korean.then_some(b"kr"), Utf8Detection::Allow)
}

/// All the text of a file or a pipe.
pub struct Text {
    /// Its line ends are `\n`.
    pub text: String,
    pub origin: Origin,
    pub assumed: Option<Assumed>,
    /// `None` unless the text comes from a workbook.
    pub sheets: Option<Sheets>,
}

impl Text {
    /// Reads a file, and the sheet with this name or number if it is a workbook.
    pub fn open(path: &Path, decoding: Decoding, sheet: Option<&str>) -> Result<Self, TextError> {
        let origin = Origin::File(printable(&path.display().to_string()));
        match File::open(path) {
            Ok(file) => Self::read(origin, file, decoding, sheet),
            Err(error) => Err(TextError { origin, problem: error.into() }),
        }
    }

    pub fn read(
        origin: Origin,
        source: impl Read,
        decoding: Decoding,
        sheet: Option<&str>,
    ) -> Result<Self, TextError> {
        let read = || {
            let mut bytes = Vec::new();
            if source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
                return Err(TextProblem::TooLarge);
            } else if !workbook::is_document(&bytes) {
                return decode(&bytes, decoding).map(|(text, assumed)| (text, assumed, None));
            }
            let (text, sheets) = workbook::text_of(&bytes, sheet).map_err(TextProblem::Workbook)?;
            Ok((text, (sheets.filled.len() > 1).then(|| Assumed::Sheet(quoted(&sheets.read))), Some(sheets)))
        };
        match read() {
            Ok((text, assumed, sheets)) => Ok(Self { text, origin, assumed, sheets }),
            Err(problem) => Err(TextError { origin, problem }),
        }
    }
}

fn decode(bytes: &[u8], decoding: Decoding) -> Result<(String, Option<Assumed>), TextProblem> {
    let guessed = decoding.encoding.unwrap_or_else(|| guess_encoding(bytes, decoding.expects_korean));
    let (text, encoding, has_errors) = guessed.decode(bytes);
    // Files that were joined together have a byte-order mark before each part.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let line_of = |sign: char| 1 + text.split(sign).next().unwrap_or_default().matches('\n').count();
    if has_errors {
        return Err(TextProblem::NotEncodedAs { encoding, line: line_of(char::REPLACEMENT_CHARACTER) });
    } else if text.contains('\0') {
        return Err(TextProblem::ZeroByte { line: line_of('\0') });
    }
    let is_assumed = decoding.encoding.is_none() && encoding == guessed && encoding != UTF_8;
    Ok((text, is_assumed.then_some(Assumed::Encoding(encoding))))
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Reads a pipe without waiting for its end, and so without a guess at its encoding.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    bytes_left: u64,
    line_ends: usize,
    last_byte: u8,
}

impl<R: Read> Lines<R> {
    pub fn of_pipe(source: R, encoding: Option<&'static Encoding>) -> Self {
        let decoded = DecodeReaderBytesBuilder::new().encoding(encoding).bom_override(true).build(source);
        Self {
            reader: BufReader::with_capacity(1 << 16, decoded),
            bytes_left: MAX_BYTES,
            line_ends: 0,
            last_byte: 0,
        }
    }

    /// Whether asking for the next line could wait on whoever is writing.
    pub fn may_wait(&self) -> bool {
        !self.reader.buffer().trim_ascii_start().iter().any(is_line_end)
    }

    /// Returns the next line that is not empty with its number, counted from 1, as soon as it has come.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>, TextProblem> {
        let mut line = Vec::new();
        let mut number = 0;
        while let buffer @ [_, ..] = self.reader.fill_buf()? {
            let length = buffer.iter().position(is_line_end).unwrap_or(buffer.len());
            let (start, end) = (&buffer[..length], buffer.get(length).copied());
            let taken = length + usize::from(end.is_some());
            let completes_crlf = self.last_byte == b'\r' && buffer[0] == b'\n';
            line.extend_from_slice(start);
            number = self.line_ends + 1;
            self.line_ends += usize::from(end.is_some() && !completes_crlf);
            self.last_byte = buffer[taken - 1];
            self.bytes_left = self.bytes_left.checked_sub(taken as u64).ok_or(TextProblem::TooLarge)?;
            self.reader.consume(taken);
            if end.is_some() && !line.is_empty() {
                break;
            }
        }
        let text =
            String::from_utf8(line).unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into());
        Ok((!text.is_empty()).then_some((number, text)))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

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
        let read = Text::read(Origin::StandardInput, bytes, decoding, None).map_err(|error| error.problem)?;
        Ok((read.text.lines().map(String::from).collect(), read.assumed))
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
                let mut lines = Lines::of_pipe(SlowPipe(Cursor::new(bytes)), None);
                let piped = std::iter::from_fn(|| lines.next_line().unwrap())
                    .map(|(number, line)| format!("{number} {}", line.trim_start_matches('\u{feff}')));
                assert_eq!(Vec::from_iter(piped), ["1 사과", "3 𠀀b"]);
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
        let wrongly_named = Decoding { encoding: Some(UTF_8), ..Decoding::default() };
        assert!(matches!(
            read_from(&b"cat\nkite,\xbf\xac\n"[..], wrongly_named),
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
