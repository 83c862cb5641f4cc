//! A round of Kakao darts, and what its throws are worth.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::prize::{Prize, Scoring, score, total};

pub const THROWS_PER_ROUND: usize = 3;
pub const MAX_POINTS: u32 = 10;

/// Three throws under Kakao rules, read from a text such as `1S2D*3T`.
///
/// `S`, `D` and `T` raise a throw's 0 to 10 points to the power 1, 2 and 3. A star (`*`) doubles its own throw
/// and the one before, and an aha (`#`) negates its own.
///
/// ```
/// let round: hotseat::Round = "1s 2d* 3t".parse()?;
/// assert_eq!(round.scores(), [2, 8, 27]);
/// assert_eq!(round.total(), 37);
/// assert_eq!(round.to_string(), "1S2D*3T");
/// # Ok::<(), hotseat::ThrowError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round([Throw; THROWS_PER_ROUND]);

impl Round {
    /// What each throw is worth once all prizes have landed.
    pub fn scores(&self) -> [i32; 3] {
        std::array::from_fn(|index| score(&self.0, index))
    }

    /// The sum of the three scores, from −3,000 to 10,000.
    pub fn total(&self) -> i32 {
        total(&self.0)
    }

    pub(crate) fn of(throws: [Throw; THROWS_PER_ROUND]) -> Self {
        Self(throws)
    }

    pub(crate) fn throws(&self) -> &[Throw] {
        &self.0
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|throw| write!(f, "{throw}"))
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
    /// The number that the dart hit, if it was thrown at a real board.
    pub number: Option<u32>,
}

impl Throw {
    /// Returns `None` for more than 10 points.
    pub fn new(points: u32, ring: Ring, prize: Option<Prize>) -> Option<Self> {
        (points <= MAX_POINTS).then_some(Self::plain(points, ring).with_prize(prize))
    }

    /// Makes a throw with no prize and no landing point. The caller keeps `points` within the limit.
    pub fn plain(points: u32, ring: Ring) -> Self {
        Self { points, ring, prize: None, point: None, number: None }
    }

    pub fn landed_at(self, point: Option<Point>) -> Self {
        Self { point, ..self }
    }

    pub fn on_number(self, number: Option<u32>) -> Self {
        Self { number, ..self }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ring {
    Single,
    Double,
    Treble,
}

impl Ring {
    pub const ALL: [Self; 3] = [Self::Single, Self::Double, Self::Treble];

    /// Returns 1, 2 or 3. A real board multiplies the number by it, and the Kakao game raises the number to
    /// it.
    pub fn degree(self) -> u32 {
        self as u32 + 1
    }

    pub fn letter(self) -> char {
        ['S', 'D', 'T'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|ring| ring.letter() == letter)
    }
}

/// A point on the board, in tenths of a millimetre to the right of the centre and above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Keeps a stack of values and changes them as each sign is read, where the real scorer looks ahead.
    fn second_scorer(text: &str) -> i32 {
        let mut values = Vec::<i32>::new();
        let mut points = 0;
        for sign in text.chars() {
            match sign {
                '0'..='9' => points = points * 10 + sign as i32 - '0' as i32,
                'S' => values.push(points),
                'D' => values.push(points * points),
                'T' => values.push(points * points * points),
                '*' => values.iter_mut().rev().take(2).for_each(|value| *value += *value),
                _ => values.iter_mut().rev().take(1).for_each(|value| *value = -*value),
            }
            points *= i32::from(sign.is_ascii_digit());
        }
        values.iter().sum()
    }

    #[test]
    fn every_round_agrees_with_a_second_scorer_and_prints_as_it_was_read() {
        let endings = ["S", "S*", "S#", "D", "D*", "D#", "T", "T*", "T#"];
        let throws: Vec<String> =
            (0..=10).flat_map(|points| endings.map(|ending| format!("{points}{ending}"))).collect();
        let mut rounds = 0;
        for first in throws.iter().step_by(crate::unstable::quick_or_full(20, 1)) {
            for second in &throws {
                for third in &throws {
                    let text = format!("{first}{second}{third}");
                    let round: Round = text.parse().unwrap();
                    assert_eq!((round.total(), round.to_string()), (second_scorer(&text), text));
                    rounds += 1;
                }
            }
        }
        assert_eq!(rounds, crate::unstable::quick_or_full(49_005, 970_299));
    }

    #[test]
    fn forms_that_people_type() {
        for text in ["1ㄴ2ㅇ*3ㅅ", "\"1S\",\"2D*\",\"3T\"", "'1S 2D * 3T'", "1S\t2D*\u{a0}3T;;", "“1S2D*3T”"]
        {
            assert_eq!(text.parse::<Round>().map(|round| round.total()), Ok(37), "{text}");
        }
    }

    #[test]
    fn refusals_give_the_place_and_the_cause() {
        let refusals = [
            ("1S11D3T", "throw 2: points run from 0 to 10"),
            ("1S2D3", "throw 3: 3 needs a ring"),
            ("1 0S2D3T", "throw 1: 1 needs a ring"),
            ("1S2X3T", "throw 2: \"X\" is no ring"),
            ("1SD3T", "throw 2: it starts with \"D\""),
            ("1S*#2D3T", "throw 1: a throw takes one prize"),
        ];
        for (text, start) in refusals {
            let message = text.parse::<Round>().unwrap_err().to_string();
            assert!(message.starts_with(start), "{text}: {message}");
        }
    }
}
