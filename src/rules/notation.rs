//! Reads throws as people write them. The other dart games split their lines in the same way.

use std::str::FromStr;

use super::round::{MAX_POINTS, Ring, Round, THROWS_PER_ROUND, Throw};
use super::typed::{is_space, narrow, quoted, unquoted};
use super::{Prize, hangul};

impl FromStr for Round {
    type Err = ThrowError;

    fn from_str(text: &str) -> Result<Self, ThrowError> {
        let throws = Typed::read(text)?.whole()?;
        throws[..].try_into().map(Self::of).map_err(|_| ThrowError(Cause::TooFew(throws.len())))
    }
}

/// Why a text is no round of Kakao throws. Its `Display` gives the place, the cause and an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThrowError(pub(crate) Cause);

/// What is wrong with a line of throws. Except in `TooFew`, a `usize` says which throw of the round it is,
/// counted from 1. A `String` is what was typed, already quoted for a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The points are not from 0 to 10.
    Points(usize, String),
    /// These points are followed by a prize or more points, instead of a ring.
    NoRing(usize, u32),
    /// The line ends after these points.
    EndsWithoutRing(usize, u32),
    BadRing(usize, String),
    /// The throw has this text, but no points.
    NoPoints(usize, String),
    TwoPrizes(usize),
    /// A prize has no throw before it.
    LonePrize(usize),
    /// The round has only this many throws.
    TooFew(usize),
    TooMany,
}

/// A line as far as it has been typed: up to three whole throws, and perhaps half of the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub throws: Vec<Throw>,
    /// The points of a throw whose ring has not been typed yet.
    pub points: Option<u32>,
    /// The ring of a throw that is being written ring first, and its quote for a message.
    ring: Option<(Ring, String)>,
    /// How many throws of the round came before this line, so that an error names the right one.
    earlier: usize,
}

impl Typed {
    pub fn of(throws: Vec<Throw>) -> Self {
        Self { throws, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.throws.is_empty() && self.points.is_none()
    }

    /// Reads the strict notation, in which each throw is its points, its ring and perhaps a prize.
    pub fn read(line: &str) -> Result<Self, ThrowError> {
        let mut typed = Self::default();
        for part in parts(line) {
            let mut rest = part.keys.as_str();
            while !rest.is_empty() {
                rest = typed.read_token(&part, rest).map_err(ThrowError)?;
            }
        }
        Ok(typed)
    }

    /// Reads a line typed during a game, where `0` and `miss` are a miss and `D7` is `7D`. `earlier` throws
    /// of the round came before it.
    pub fn read_loosely(line: &str, earlier: usize) -> Result<Self, ThrowError> {
        let mut typed = Self { earlier, ..Self::default() };
        for part in parts(line) {
            let mut rest = part.keys.as_str();
            if typed.points == Some(0) && !is_lone_ring(rest) {
                typed.finish_miss();
            }
            while !rest.is_empty() {
                rest = typed.read_token_loosely(&part, rest).map_err(ThrowError)?;
            }
        }
        if typed.points == Some(0) {
            typed.finish_miss();
        }
        Ok(typed)
    }

    /// Returns the throws, or an error if the line ends in half a throw.
    pub fn whole(self) -> Result<Vec<Throw>, ThrowError> {
        let number = self.throw_number();
        match (self.points, self.ring) {
            (Some(points), _) => Err(ThrowError(Cause::EndsWithoutRing(number, points))),
            (_, Some((_, ring))) => Err(ThrowError(Cause::NoPoints(number, ring))),
            _ => Ok(self.throws),
        }
    }

    /// Returns which throw of the round is being read, counted from 1.
    fn throw_number(&self) -> usize {
        self.earlier + self.throws.len() + 1
    }

    fn finish_miss(&mut self) {
        self.points = None;
        self.throws.push(Throw::plain(0, Ring::Single));
    }

    /// Does as [`Self::read_token`] does, but also takes `MISS` and a ring before its points.
    fn read_token_loosely<'a>(&mut self, part: &Part, text: &'a str) -> Result<&'a str, Cause> {
        let key = text.chars().next().unwrap_or_default();
        if self.points == Some(0) && Prize::from_sign(key).is_some() {
            self.finish_miss();
        }
        if let Some((ring, quote)) = self.ring.take() {
            if !key.is_ascii_digit() {
                return Err(Cause::NoPoints(self.throw_number(), quote));
            }
            let rest = self.read_token(part, text)?;
            if let Some(points) = self.points.take() {
                self.throws.push(Throw::plain(points, ring));
            }
            return Ok(rest);
        }
        match (self.points, text.strip_prefix("MISS"), Ring::from_letter(key)) {
            (None, Some(rest), _) => {
                // Reading the miss as a 0 refuses it if the line is already full.
                self.read_token(part, "0")?;
                self.finish_miss();
                Ok(rest)
            }
            (None, _, Some(ring)) => {
                self.ring = Some((ring, part.quote(text, 1)));
                Ok(&text[1..])
            }
            _ => self.read_token(part, text),
        }
    }

    /// Reads points, a ring or a prize off the front, and returns the rest.
    fn read_token<'a>(&mut self, part: &Part, text: &'a str) -> Result<&'a str, Cause> {
        let number = self.throw_number();
        let (digits, after_digits) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let mut chars = text.chars();
        let Some(key) = chars.next() else { return Ok(text) };
        match (self.points.take(), Prize::from_sign(key)) {
            (Some(points), prize) if prize.is_some() || !digits.is_empty() => {
                return Err(Cause::NoRing(number, points));
            }
            (Some(points), _) => {
                let ring =
                    Ring::from_letter(key).ok_or_else(|| Cause::BadRing(number, part.quote(text, 1)))?;
                self.throws.push(Throw::plain(points, ring));
            }
            (None, Some(prize)) => {
                let last = self.throws.last_mut().ok_or(Cause::LonePrize(number))?;
                if last.prize.is_some() {
                    return Err(Cause::TwoPrizes(number - 1));
                }
                last.prize = Some(prize);
            }
            (None, None) if digits.is_empty() => {
                return Err(Cause::NoPoints(number, part.quote(text, 1)));
            }
            (None, None) if self.throws.len() == THROWS_PER_ROUND => return Err(Cause::TooMany),
            (None, None) => {
                let points = digits.parse().ok().filter(|&points| points <= MAX_POINTS && digits.len() <= 2);
                self.points =
                    Some(points.ok_or_else(|| Cause::Points(number, part.quote(text, digits.len())))?);
                return Ok(after_digits);
            }
        }
        Ok(chars.as_str())
    }
}

/// Whether the part is the ring of the points before it, and not the start of a throw such as `D7`.
fn is_lone_ring(part: &str) -> bool {
    let mut keys = part.chars();
    keys.next().and_then(Ring::from_letter).is_some() && !keys.next().is_some_and(|key| key.is_ascii_digit())
}

/// A part of a line. It is read by its keys, and a message quotes it as it was typed.
pub struct Part<'a> {
    pub typed: &'a str,
    /// The upper-case keys that were meant. They may have been typed in full width, in lower case, or with a Korean
    /// input method on.
    pub keys: String,
}

impl<'a> Part<'a> {
    pub fn new(typed: &'a str) -> Self {
        const LETTERS_OF_DARTS: &str = "sdtTbulmi";
        const KOREAN_WORDS: [(&str, &str); 7] = [
            ("미스", "MISS"),
            ("버스트", "BUST"),
            ("싱글불", "SB"),
            ("더블불", "DB"),
            ("싱글", "S"),
            ("더블", "D"),
            ("트리플", "T"),
        ];
        let word = KOREAN_WORDS.iter().find_map(|(word, keys)| Some((*keys, typed.strip_prefix(word)?)));
        let (start, rest) = word.unwrap_or(("", typed));
        let mut plain = start.to_owned();
        for c in rest.chars().map(plain_sign) {
            match hangul::keys_of(c) {
                Some(keys) if keys.chars().all(|key| LETTERS_OF_DARTS.contains(key)) => plain.push_str(&keys),
                _ => plain.push(c),
            }
        }
        plain.make_ascii_uppercase();
        Self { typed, keys: plain }
    }

    /// Quotes what was typed for the first `length` bytes of `rest`, which is an end of the keys.
    pub fn quote(&self, rest: &str, length: usize) -> String {
        let start = self.keys.len() - rest.len();
        let mut end = 0;
        let is_wanted = |c: &&str| {
            let from = end;
            end += Part::new(c).keys.len();
            from < start + length && start < end
        };
        quoted(&self.typed.split_inclusive(|_| true).filter(is_wanted).collect::<String>())
    }
}

pub fn plain_sign(c: char) -> char {
    if c == '★' { '*' } else { narrow(c) }
}

/// Splits a line at spaces, commas and semicolons. Each part comes without quotes.
pub fn parts(line: &str) -> impl Iterator<Item = Part<'_>> {
    let is_separator = |c: char| is_space(c) || matches!(narrow(c), ',' | ';');
    let line = line.trim_matches(is_separator);
    // Quotes may stand around the whole line or around each part. Quotes inside show that it is each part.
    let inner = unquoted(line);
    let line = if inner.contains(['"', '\'', '”', '’']) { line } else { inner };
    line.split(is_separator).map(unquoted).filter(|part| !part.is_empty()).map(Part::new)
}

/// Parses a number that is made of digits only. Unlike `str::parse`, this refuses a leading `+`.
pub fn number(digits: &str) -> Option<u32> {
    if digits.bytes().all(|byte| byte.is_ascii_digit()) { digits.parse().ok() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loosely(line: &str) -> Result<String, ThrowError> {
        Ok(Typed::read_loosely(line, 1)?.whole()?.iter().map(Throw::to_string).collect())
    }

    #[test]
    fn forms_that_only_the_screen_takes() {
        let forms = [
            ("0", "0S"),
            ("miss", "0S"),
            ("0 0 0", "0S0S0S"),
            ("0*", "0S*"),
            ("D7", "7D"),
            ("t10* MISS#", "10T*0S#"),
            ("S1D2*T3", "1S2D*3T"),
            ("0 D7", "0S7D"),
        ];
        for (line, throws) in forms {
            assert_eq!(loosely(line).as_deref(), Ok(throws));
            assert!(Typed::read(line).and_then(Typed::whole).is_err(), "{line}");
        }
        assert_eq!(loosely("0T 0 D").as_deref(), Ok("0T0D"));
    }

    #[test]
    fn an_error_quotes_what_was_typed() {
        assert_eq!(loosely("1s2x"), Err(ThrowError(Cause::BadRing(3, "\"x\"".into()))));
        assert_eq!(loosely("1ㄴ１１ㅇ"), Err(ThrowError(Cause::Points(3, "\"１１\"".into()))));
        assert_eq!(loosely("1ㄴ 스"), Err(ThrowError(Cause::NoPoints(3, "\"스\"".into()))));
        assert_eq!(loosely("ㅇ"), Err(ThrowError(Cause::NoPoints(2, "\"ㅇ\"".into()))));
    }

    #[test]
    fn an_error_counts_the_throws_before_the_line() {
        assert_eq!(loosely("11S"), Err(ThrowError(Cause::Points(2, "\"11\"".into()))));
        assert_eq!(loosely("1S D"), Err(ThrowError(Cause::NoPoints(3, "\"D\"".into()))));
        assert_eq!(loosely("7"), Err(ThrowError(Cause::EndsWithoutRing(2, 7))));
    }
}
