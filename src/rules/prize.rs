//! The star and the aha, and what they do to a run of scores. Kakao darts and the points game both use this.

use serde::{Deserialize, Serialize};

/// A bonus or a penalty that comes with a throw or a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    /// A star doubles its own score and the one before.
    Star,
    /// An aha turns its own score into a loss.
    Aha,
}

impl Prize {
    pub fn factor(self) -> i32 {
        match self {
            Self::Star => 2,
            Self::Aha => -1,
        }
    }

    /// The sign by which the prize is typed.
    pub fn sign(self) -> char {
        match self {
            Self::Star => '*',
            Self::Aha => '#',
        }
    }

    pub fn from_sign(sign: char) -> Option<Self> {
        [Self::Star, Self::Aha].into_iter().find(|prize| prize.sign() == sign)
    }
}

/// A throw or a word, as far as the prizes are concerned.
pub trait Scoring {
    /// Returns its value before any prize.
    fn base(&self) -> i32;
    fn prize(&self) -> Option<Prize>;
}

/// Whether a star on the next score doubles this one. A star reaches back one place, and never out of its run.
pub fn is_reached_by_star(run: &[impl Scoring], index: usize) -> bool {
    run.get(index + 1).is_some_and(|next| next.prize() == Some(Prize::Star))
}

/// Yields the prizes that act on a score: first its own, and then a star on the next.
pub fn prizes_on(run: &[impl Scoring], index: usize) -> impl Iterator<Item = Prize> {
    run[index].prize().into_iter().chain(is_reached_by_star(run, index).then_some(Prize::Star))
}

/// Returns what a score is worth with all its prizes.
pub fn score(run: &[impl Scoring], index: usize) -> i32 {
    run[index].base() * prizes_on(run, index).map(Prize::factor).product::<i32>()
}

pub fn total(run: &[impl Scoring]) -> i32 {
    (0..run.len()).map(|index| score(run, index)).sum()
}
