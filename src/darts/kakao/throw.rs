//! A throw, and how it is written.

use std::fmt;

use crate::darts::notation::{Part, parts};
use crate::darts::{DARTS_PER_VISIT, Dart, Point, Ring};
use crate::game::{Prize, Scoring};

const MAX_POINTS: u32 = 10;

impl Prize {
    fn from_sign(sign: char) -> Option<Self> {
        [Self::Star, Self::Aha].into_iter().find(|prize| prize.sign() == sign)
    }

    /// Returns the prize if the line holds its sign and nothing else.
    pub fn alone(line: &str) -> Option<Self> {
        Self::from_sign(parts(line).map(|part| part.keys).collect::<String>().parse().ok()?)
    }
}

/// One Kakao throw: 0 to 10 points, a ring, and perhaps a prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    points: u32,
    pub ring: Ring,
    pub prize: Option<Prize>,
    /// Where the dart landed, if it was thrown on the screen.
    pub point: Option<Point>,
}

impl Throw {
    /// Returns `None` for more than 10 points.
    pub fn new(points: u32, ring: Ring, prize: Option<Prize>) -> Option<Self> {
        (points <= MAX_POINTS).then_some(Self::plain(points, ring).with_prize(prize))
    }

    /// Makes a throw with no prize and no landing point. The caller keeps `points` within the limit.
    fn plain(points: u32, ring: Ring) -> Self {
        Self { points, ring, prize: None, point: None }
    }

    /// Makes the throw, with no prize, that lands in this bed of the Kakao board.
    pub fn in_bed(bed: Dart) -> Self {
        Self::plain(bed.number().min(MAX_POINTS), bed.ring())
    }

    pub fn bed(self) -> Dart {
        Dart::new(self.points, self.ring).unwrap_or(Dart::MISS)
    }

    pub fn landed_at(self, point: Option<Point>) -> Self {
        Self { point, ..self }
    }

    pub fn points(self) -> u32 {
        self.points
    }

    pub fn with_prize(self, prize: Option<Prize>) -> Self {
        Self { prize, ..self }
    }
}

impl Scoring for Throw {
    fn base(&self) -> i32 {
        self.points.pow(self.ring.degree()) as i32
    }

    fn prize(&self) -> Option<Prize> {
        self.prize
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, self.ring.letter())?;
        if let Some(prize) = self.prize {
            write!(f, "{}", prize.sign())?;
        }
        Ok(())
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

impl ThrowError {}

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
    pub fn of(throw: Throw) -> Self {
        Self { throws: vec![throw], ..Self::default() }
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
        self.throws.push(Throw::in_bed(Dart::MISS));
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
            (None, None) if self.throws.len() == DARTS_PER_VISIT => return Err(Cause::TooMany),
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
