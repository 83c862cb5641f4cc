//! A leg of cricket or cut-throat.

use super::visit::FULL_HAND;
use super::{BULL, Dart, Ending, Score, Visit};
use crate::game::{Illegal, Seat};

pub const NUMBERS: [u32; 7] = [20, 19, 18, 17, 16, 15, BULL];
pub const CLOSED: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cricket {
    cut_throat: bool,
    /// For each player, up to three marks on each of [`NUMBERS`].
    pub marks: Vec<[u32; NUMBERS.len()]>,
    pub points: Vec<u32>,
}

impl Cricket {
    pub fn new(cut_throat: bool, players: usize) -> Self {
        Self { cut_throat, marks: vec![[0; NUMBERS.len()]; players], points: vec![0; players] }
    }

    pub(super) fn score(&mut self, visit: &mut Visit, score: Score) -> Result<(), Illegal> {
        let Score::Dart(dart) = score else {
            return Err(Illegal::new("cricket has no totals or busts; enter each dart, as T20 19 MISS"));
        };
        visit.darts += 1;
        self.mark(visit, dart);
        visit.standing = self.points[visit.seat];
        let seats = self.points.len();
        let winner = (0..seats).map(|step| (visit.seat + step) % seats).find(|&seat| self.has_won(seat));
        visit.ending = winner.map(Ending::Won).or((visit.darts == FULL_HAND).then_some(Ending::Thrown));
        Ok(())
    }

    fn mark(&mut self, visit: &mut Visit, dart: Dart) {
        let Some(row) = NUMBERS.iter().position(|&number| number == dart.number()) else { return };
        let closing = dart.ring().degree().min(CLOSED - self.marks[visit.seat][row]);
        self.marks[visit.seat][row] += closing;
        let still_open: Vec<Seat> =
            (0..self.marks.len()).filter(|&seat| self.marks[seat][row] < CLOSED).collect();
        let scoring = if still_open.is_empty() { 0 } else { dart.ring().degree() - closing };
        let points = scoring * dart.number();
        visit.marks += closing + scoring;
        visit.points += points;
        for &seat in if self.cut_throat { &still_open[..] } else { std::slice::from_ref(&visit.seat) } {
            self.points[seat] += points;
        }
    }

    fn has_won(&self, seat: Seat) -> bool {
        let best = if self.cut_throat { self.points.iter().min() } else { self.points.iter().max() };
        self.marks[seat].iter().all(|&marks| marks == CLOSED) && Some(&self.points[seat]) == best
    }
}
