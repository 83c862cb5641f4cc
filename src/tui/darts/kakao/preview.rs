//! What the line would do. Enter and the picture both ask here, so the preview is always what is played.

use std::borrow::Cow;

use crate::darts::DARTS_IN_HAND;
use crate::darts::kakao::{self, Kakao, Prize, Throw, Typed};
use crate::game::text::counted;
use crate::game::{Game, Seat};
use crate::tui::table::Table;

pub enum Intent {
    Throw(Typed),
    /// Puts throws in place of those from this number on.
    Replace(usize, Typed),
}

impl Intent {
    pub fn of(table: &Table<Kakao>) -> Result<Self, String> {
        let (line, throws) = (table.prompt.text(), table.moves());
        if let Some(prize) = Prize::alone(line) {
            let at = table
                .selected()
                .or(throws.len().checked_sub(1))
                .ok_or("a prize needs a throw before it, as in 2D*")?;
            return Ok(Self::Replace(at, Typed::of(throws[at].with_prize(Some(prize)))));
        }
        let earlier = table.selected().unwrap_or(throws.len()) % DARTS_IN_HAND;
        let typed = Typed::read_loosely(line, earlier).map_err(|error| error.to_string())?;
        let count = typed.throws.len() + usize::from(typed.points.is_some());
        match table.selected() {
            Some(at) if count == DARTS_IN_HAND && table.game().visit(at / DARTS_IN_HAND).len() == count => {
                Ok(Self::Replace(at - at % DARTS_IN_HAND, typed))
            }
            Some(_) if count > 1 => Err("correct one throw at a time, as 2D*".to_owned()),
            Some(at) => Ok(Self::Replace(at, typed)),
            None => match DARTS_IN_HAND - throws.len() % DARTS_IN_HAND {
                left if count > left => {
                    Err(format!("this round has only {} left; type one as 2D*", counted(left, "throw")))
                }
                _ => Ok(Self::Throw(typed)),
            },
        }
    }

    pub fn only_lacks_ring(&self) -> bool {
        let (Self::Throw(typed) | Self::Replace(_, typed)) = self;
        typed.clone().whole().is_err_and(|error| error.only_lacks_ring())
    }

    /// Half a throw is fine while it is typed, but not at Enter.
    pub fn complete(self) -> Result<Self, String> {
        let (Self::Throw(typed) | Self::Replace(_, typed)) = &self;
        match typed.clone().whole() {
            Ok(throws) if throws.is_empty() => Err("type a throw, as 2D*".to_owned()),
            Ok(_) => Ok(self),
            Err(error) => Err(error.to_string()),
        }
    }
}

/// The round on the cards, with the line's effect on it.
pub struct Preview<'a> {
    /// A new game, once a digit is typed after the end.
    pub game: Cow<'a, Kakao>,
    pub visit: usize,
    pub round: Vec<Throw>,
    /// The cards that the line is changing.
    pub pending: std::ops::Range<usize>,
    /// The points of a throw that has no ring yet, and its card.
    pub half_typed: Option<(usize, u32)>,
}

impl<'a> Preview<'a> {
    pub fn of(table: &'a Table<Kakao>) -> Self {
        let mut game = Cow::Borrowed(table.game());
        // A slip of the finger should not blank the cards, so a bad line shows what stands.
        let (at, typed) = match (Intent::of(table), table.selected()) {
            (Ok(Intent::Replace(at, typed)), _) => (at, typed),
            (Ok(Intent::Throw(typed)), _) if !typed.is_empty() => {
                if game.is_over() {
                    game = Cow::Owned(Kakao::new(game.settings().clone()));
                }
                (game.throws().len(), typed)
            }
            (_, selected) => (selected.unwrap_or(game.throws().len().saturating_sub(1)), Typed::default()),
        };
        let (visit, first) = (at / DARTS_IN_HAND, at % DARTS_IN_HAND);
        let (mut round, end) = (game.visit(visit).to_vec(), first + typed.throws.len());
        round.splice(first..end.min(round.len()), typed.throws);
        let pending = first..end.max(first + usize::from(table.selected().is_some()));
        Self { game, visit, round, pending, half_typed: typed.points.map(|points| (end, points)) }
    }

    pub fn seat(&self) -> Seat {
        self.game.seat_of(self.visit)
    }

    pub fn is_rematch(&self) -> bool {
        matches!(self.game, Cow::Owned(_))
    }

    pub fn round_total(&self, visit: usize) -> Option<i32> {
        let round = if visit == self.visit { &self.round } else { self.game.visit(visit) };
        (!round.is_empty()).then(|| kakao::total(round))
    }

    pub fn total(&self, seat: Seat) -> i32 {
        let change = kakao::total(&self.round) - kakao::total(self.game.visit(self.visit));
        self.game.totals()[seat] + if seat == self.seat() { change } else { 0 }
    }
}
