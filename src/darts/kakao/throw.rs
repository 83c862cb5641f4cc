//! A throw, and how it is written.

use std::fmt;

use crate::darts::{DARTS_IN_HAND, Ring, parts};
use crate::game::text::quoted;

const MAX_POINTS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Star,
    Aha,
}

impl Prize {
    pub fn sign(self) -> char {
        match self {
            Self::Star => '*',
            Self::Aha => '#',
        }
    }

    fn from_sign(sign: char) -> Option<Self> {
        [Self::Star, Self::Aha].into_iter().find(|prize| prize.sign() == sign)
    }

    /// The prize, where it is all that the line holds.
    pub fn alone(line: &str) -> Option<Self> {
        Self::from_sign(parts(line).collect::<String>().parse().ok()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    points: u32,
    pub ring: Ring,
    pub prize: Option<Prize>,
}

impl Throw {
    pub fn new(points: u32, ring: Ring, prize: Option<Prize>) -> Option<Self> {
        (points <= MAX_POINTS).then_some(Self { points, ring, prize })
    }

    pub fn points(self) -> u32 {
        self.points
    }

    /// Its value before any prize.
    pub fn base(self) -> i32 {
        self.points.pow(self.ring.degree()) as i32
    }

    pub fn with_prize(self, prize: Option<Prize>) -> Self {
        Self { prize, ..self }
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.points, self.ring.letter())?;
        self.prize.map_or(Ok(()), |prize| write!(f, "{}", prize.sign()))
    }
}

/// Why a text is no round of Kakao throws. Its `Display` gives the place, the cause and an example.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ThrowError(pub(super) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("throw {0}: points run from 0 to 10, not {1}; write a throw as 10S or 2D*")]
    Points(usize, String),
    #[error("throw {0}: {1} needs a ring, S, D or T; write a throw as {1}S or {1}D*")]
    NoRing(usize, u32),
    #[error("throw {0}: {1} is no ring; the rings are S, D and T, as in 2D")]
    BadRing(usize, String),
    #[error("throw {0}: it starts with {1}, not with its points; write a throw as 2D*")]
    NoPoints(usize, String),
    #[error("throw {0}: a throw takes one prize at most, as in 2D* or 2D#")]
    TwoPrizes(usize),
    #[error("throw 1: a prize needs a throw before it, as in 2D*")]
    LonePrize,
    #[error("a round is three throws, not {0}; write it as 1S2D*3T")]
    TooFew(usize),
    #[error("a round is three throws, and this has more; write it as 1S2D*3T")]
    TooMany,
}

/// A line as far as it has been typed: up to three whole throws, and perhaps the points of the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typed {
    pub throws: Vec<Throw>,
    pub points: Option<u32>,
}

impl Typed {
    pub fn read(line: &str) -> Result<Self, ThrowError> {
        let mut typed = Self::default();
        for part in parts(line) {
            let mut rest = part.as_str();
            while !rest.is_empty() {
                rest = typed.take(rest).map_err(ThrowError)?;
            }
        }
        Ok(typed)
    }

    /// The throws of a line that is complete.
    pub fn whole(self) -> Result<Vec<Throw>, ThrowError> {
        match self.points {
            Some(points) => Err(ThrowError(Cause::NoRing(self.throws.len() + 1, points))),
            None => Ok(self.throws),
        }
    }

    /// Reads points, a ring or a prize off the front, and returns the rest.
    fn take<'a>(&mut self, text: &'a str) -> Result<&'a str, Cause> {
        let number = self.throws.len() + 1;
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
                    Ring::from_letter(key).ok_or_else(|| Cause::BadRing(number, quoted(&key.to_string())))?;
                self.throws.push(Throw { points, ring, prize: None });
            }
            (None, Some(prize)) => {
                if self.throws.last_mut().ok_or(Cause::LonePrize)?.prize.replace(prize).is_some() {
                    return Err(Cause::TwoPrizes(number - 1));
                }
            }
            (None, None) if digits.is_empty() => {
                return Err(Cause::NoPoints(number, quoted(&key.to_string())));
            }
            (None, None) if number > DARTS_IN_HAND => return Err(Cause::TooMany),
            (None, None) => {
                let points = digits.parse().ok().filter(|&points| points <= MAX_POINTS && digits.len() <= 2);
                self.points = Some(points.ok_or_else(|| Cause::Points(number, quoted(digits)))?);
                return Ok(after_digits);
            }
        }
        Ok(chars.as_str())
    }
}
