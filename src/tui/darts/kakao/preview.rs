//! The game as the line would leave it.

use std::borrow::Cow;

use crate::darts::DARTS_PER_VISIT;
use crate::darts::kakao::{Kakao, Line, Throw, Typed};
use crate::game::{Game, Seat};
use crate::rules::prize;

/// The round on the cards, with the line's effect on it.
pub struct Preview<'a> {
    /// The game that is being played, or a new one once a digit is typed after the end.
    pub game: Cow<'a, Kakao>,
    pub visit: usize,
    pub round: Vec<Throw>,
    /// The cards that the line is changing.
    pub pending: std::ops::Range<usize>,
    /// The card and the points of a throw that has no ring yet.
    pub half_typed: Option<(usize, u32)>,
}

impl<'a> Preview<'a> {
    /// Shows the effect of the line `text`. `selected` is the throw that is being corrected.
    pub fn of(game: &'a Kakao, text: &str, selected: Option<usize>) -> Self {
        let line = Line::read(text, game, selected).ok();
        let mut game = Cow::Borrowed(game);
        let (at, typed) = match line {
            Some(Line { typed, replaces: Some(at) }) => (at, typed),
            Some(Line { typed, replaces: None }) if !typed.is_empty() => {
                if game.is_over() {
                    game = Cow::Owned(Kakao::new(game.settings().clone()));
                }
                (game.throws().len(), typed)
            }
            // A slip of the finger should not blank the cards, so a bad line shows what stands.
            _ => (selected.unwrap_or(game.throws().len().saturating_sub(1)), Typed::default()),
        };
        let visit = at / DARTS_PER_VISIT;
        let first = at % DARTS_PER_VISIT;
        let end = first + typed.throws.len();
        let mut round = game.visit(visit).to_vec();
        round.splice(first..end.min(round.len()), typed.throws);
        let pending = first..end.max(first + usize::from(selected.is_some()));
        Self { game, visit, round, pending, half_typed: typed.points.map(|points| (end, points)) }
    }

    /// Shows a round as it stands, without the line.
    pub fn of_visit(game: &'a Kakao, visit: usize) -> Self {
        Self {
            game: Cow::Borrowed(game),
            visit,
            round: game.visit(visit).to_vec(),
            pending: 0..0,
            half_typed: None,
        }
    }

    pub fn throws_of(&self, visit: usize) -> &[Throw] {
        if visit == self.visit { &self.round } else { self.game.visit(visit) }
    }

    pub fn seat(&self) -> Seat {
        self.game.seat_of(self.visit)
    }

    pub fn is_rematch(&self) -> bool {
        matches!(self.game, Cow::Owned(_))
    }

    pub fn total(&self, seat: Seat) -> i32 {
        let change = prize::total(&self.round) - prize::total(self.game.visit(self.visit));
        self.game.totals()[seat] + if seat == self.seat() { change } else { 0 }
    }
}
