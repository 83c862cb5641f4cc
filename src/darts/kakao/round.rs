//! What a round's throws are worth.

use std::fmt;
use std::str::FromStr;

use super::throw::{Cause, Throw, ThrowError, Typed};
use crate::darts::DARTS_PER_VISIT;
use crate::game::Scoring;
use crate::game::prize::{prizes_on, score, total};

/// Returns the throw's value at first, and after each prize that applies to it.
pub fn values(round: &[Throw], index: usize) -> Vec<i32> {
    let mut values = vec![round[index].base()];
    for prize in prizes_on(round, index) {
        values.push(values[values.len() - 1] * prize.factor());
    }
    values
}

/// Writes out how the throw's score is worked out, such as `2² × −1 × 2`.
pub fn arithmetic(round: &[Throw], index: usize) -> String {
    let power = format!("{}{}", round[index].points(), ['¹', '²', '³'][round[index].ring as usize]);
    prizes_on(round, index)
        .fold(power, |text, prize| format!("{text} × {}", prize.factor().to_string().replace('-', "−")))
}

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
pub struct Round([Throw; DARTS_PER_VISIT]);

impl Round {
    /// What each throw is worth once all prizes have landed.
    pub fn scores(&self) -> [i32; 3] {
        std::array::from_fn(|index| score(&self.0, index))
    }

    /// The sum of the three scores, from −3,000 to 10,000.
    pub fn total(&self) -> i32 {
        total(&self.0)
    }

    pub(crate) fn of(throws: [Throw; DARTS_PER_VISIT]) -> Self {
        Self(throws)
    }

    pub(crate) fn throws(&self) -> &[Throw] {
        &self.0
    }
}

impl FromStr for Round {
    type Err = ThrowError;

    fn from_str(text: &str) -> Result<Self, ThrowError> {
        let throws = Typed::read(text)?.whole()?;
        throws[..].try_into().map(Self).map_err(|_| ThrowError(Cause::TooFew(throws.len())))
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|throw| write!(f, "{throw}"))
    }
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
        for first in &throws {
            for second in &throws {
                for third in &throws {
                    let text = format!("{first}{second}{third}");
                    let round: Round = text.parse().unwrap();
                    assert_eq!((round.total(), round.to_string()), (second_scorer(&text), text));
                    rounds += 1;
                }
            }
        }
        assert_eq!(rounds, 970_299);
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
