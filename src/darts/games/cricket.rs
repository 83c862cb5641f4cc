//! Cricket and cut-throat: close 15 to 20 and the bull, and score on what others have open.

use super::{BoardGame, Column, GridRow, Measure, Profile};
use crate::darts::board::BULL;
use crate::darts::{Dart, Visit};
use crate::game::{Figures, Side};

const NUMBERS: [u32; 7] = [20, 19, 18, 17, 16, 15, BULL];
const CLOSED: u32 = GridRow::CLOSED;

const PROFILE: Profile = {
    use Column::*;
    Profile {
        measure: Measure::Points,
        has_legs: true,
        takes_totals: false,
        has_busts: false,
        pace: Some(MarksPerRound),
        reviewed: &[Standing, Sets, Legs, MarksPerRound, Marks, Darts, BestLeg],
        exported: &[Standing, Marks, Darts, MarksPerRound, Legs, Sets],
    }
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// In cut-throat, points go to the sides that have the number open, and the lowest score wins.
    pub is_cut_throat: bool,
    /// After this many rounds, the best score wins the leg. `None` plays the leg out.
    pub rounds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cricket {
    rules: Rules,
    /// Each side has up to three marks on each of [`NUMBERS`].
    marks: Vec<[u32; NUMBERS.len()]>,
    points: Vec<u32>,
    retired: Vec<Side>,
}

impl Cricket {
    pub fn new(rules: &Rules, sides: usize) -> Self {
        Self {
            rules: *rules,
            marks: vec![[0; NUMBERS.len()]; sides],
            points: vec![0; sides],
            retired: Vec::new(),
        }
    }

    /// Yields the sides that have not retired.
    fn playing_sides(&self) -> impl Iterator<Item = Side> + Clone {
        (0..self.points.len()).map(Side).filter(|side| !self.retired.contains(side))
    }

    fn has_won(&self, side: Side) -> bool {
        self.marks[side].iter().all(|&marks| marks == CLOSED)
            && self.playing_sides().all(|other| self.rank(other) <= self.rank(side))
    }
}

impl BoardGame for Cricket {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        let Some(row) = NUMBERS.iter().position(|&number| number == dart.number()) else { return };
        let closing = dart.ring().degree().min(CLOSED - self.marks[visit.side][row]);
        self.marks[visit.side][row] += closing;
        let still_open: Vec<Side> =
            self.playing_sides().filter(|&side| self.marks[side][row] < CLOSED).collect();
        let scoring = if still_open.is_empty() { 0 } else { dart.ring().degree() - closing };
        let points = scoring * dart.number();
        visit.marks += closing + scoring;
        visit.points += points;
        for side in if self.rules.is_cut_throat { still_open } else { vec![visit.side] } {
            self.points[side] += points;
        }
    }

    fn standing(&self, side: Side) -> i32 {
        self.points[side] as i32
    }

    fn rank(&self, side: Side) -> i32 {
        if self.rules.is_cut_throat { -self.standing(side) } else { self.standing(side) }
    }

    /// In cut-throat, the points given away can make another side the winner. If several sides have won at
    /// once, the first in turn from the thrower takes the leg.
    fn winner(&self, thrower: Side) -> Option<Side> {
        self.playing_sides().filter(|&side| self.has_won(side)).min_by_key(|&side| (side < thrower, side))
    }

    fn round_limit(&self) -> Option<u32> {
        self.rules.rounds
    }

    fn retire(&mut self, side: Side) {
        self.retired.push(side);
    }

    fn grid(&self) -> Option<Vec<GridRow>> {
        let rows = NUMBERS.iter().enumerate().map(|(row, &number)| {
            let marks: Vec<u32> = self.marks.iter().map(|marks| marks[row]).collect();
            GridRow { number, is_dead: self.playing_sides().all(|side| marks[side] == CLOSED), marks }
        });
        Some(rows.collect())
    }

    fn kept_figures(&self, counted: Figures) -> Figures {
        Figures { marking: counted.marking, ..Figures::default() }
    }
}
