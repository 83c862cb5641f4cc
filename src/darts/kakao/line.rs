//! What a line typed during a game would do. The preview and the Enter key both use this, so what is shown is
//! what is played.

use super::game::Kakao;
use super::{Throw, ThrowError, Typed};
use crate::darts::DARTS_PER_VISIT;
use crate::game::{Game, Prize};

/// Why a line typed during a game cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    Notation(ThrowError),
    NoThrow,
    /// The line is only a prize, and no person has thrown yet.
    PrizeWithoutThrow,
    /// A correction has several throws, but does not replace a whole visit.
    SeveralCorrections,
    PastRoundEnd {
        throws_left: usize,
    },
}

/// The throws of a typed line, and where in the game they go.
pub struct Line {
    pub typed: Typed,
    /// The number of the first throw that the line replaces, or `None` if it adds new throws.
    pub replaces: Option<usize>,
}

impl Line {
    /// Reads a line. `selected` is the number of the throw that is being corrected, if any. A prize alone
    /// goes to that throw, or else to the last throw that a person made.
    pub fn read(text: &str, game: &Kakao, selected: Option<usize>) -> Result<Self, LineError> {
        let throws = game.throws();
        if let Some(prize) = Prize::alone(text) {
            let by_person =
                || (0..throws.len()).rfind(|&number| !game.roster().is_computer(game.mover_of(number)));
            let at = selected.or_else(by_person).ok_or(LineError::PrizeWithoutThrow)?;
            return Ok(Self { typed: Typed::of(throws[at].with_prize(Some(prize))), replaces: Some(at) });
        }
        let earlier = selected.unwrap_or(throws.len()) % DARTS_PER_VISIT;
        let typed = Typed::read_loosely(text, earlier).map_err(LineError::Notation)?;
        let count = typed.throws.len() + usize::from(typed.points.is_some());
        let throws_left = DARTS_PER_VISIT - earlier;
        let replaces = match selected {
            Some(at) if count == DARTS_PER_VISIT && game.visit(at / DARTS_PER_VISIT).len() == count => {
                Some(at - earlier)
            }
            Some(_) if count > 1 => return Err(LineError::SeveralCorrections),
            None if count > throws_left => return Err(LineError::PastRoundEnd { throws_left }),
            selected => selected,
        };
        Ok(Self { typed, replaces })
    }

    /// Returns the throws to play when Enter is pressed. By then, half a throw or an empty line is an error.
    pub fn throws(&self) -> Result<Vec<Throw>, LineError> {
        let throws = self.typed.clone().whole().map_err(LineError::Notation)?;
        if throws.is_empty() { Err(LineError::NoThrow) } else { Ok(throws) }
    }
}
