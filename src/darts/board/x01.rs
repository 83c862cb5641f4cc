//! A leg of 301, 501 or any other X01.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::visit::FULL_HAND;
use super::{Dart, Ending, Score, Visit};
use crate::darts::Ring;
use crate::game::text::counted;
use crate::game::{Illegal, Seat};

pub const STARTS: RangeInclusive<u32> = 101..=1001;
pub const MAX_VISIT: u32 = 180;

/// Which darts may open or finish a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Straight,
    Double,
    /// A double or a treble.
    Master,
}

impl Gate {
    pub fn name(self) -> &'static str {
        ["straight", "double", "master"][self as usize]
    }

    pub fn admits(self, dart: Dart) -> bool {
        dart != Dart::MISS
            && match self {
                Self::Straight => true,
                Self::Double => dart.ring() == Ring::Double,
                Self::Master => dart.ring() != Ring::Single,
            }
    }

    /// What is left after this dart, with this gate as the way out. `None` is a bust.
    pub fn left_after(self, left: u32, dart: Dart) -> Option<u32> {
        left.checked_sub(dart.points())
            .filter(|&left| if left == 0 { self.admits(dart) } else { self.can_leave(left) })
    }

    fn can_leave(self, left: u32) -> bool {
        left > 1 || self == Self::Straight
    }
}

/// The fewest darts that make this total when the first to score must pass `opening` and the last `closing`.
pub fn fewest_darts(total: u32, opening: Gate, closing: Gate) -> Option<u32> {
    type Table = [Option<u8>; MAX_VISIT as usize + 1];
    static TABLES: [[OnceLock<Table>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
    let table = TABLES[opening as usize][closing as usize].get_or_init(|| {
        let mut table: Table = [None; MAX_VISIT as usize + 1];
        let mut sums = vec![0];
        for darts in 1..=FULL_HAND as u8 {
            let mut reached = [false; MAX_VISIT as usize + 1];
            for dart in Dart::targets().filter(|&dart| darts > 1 || opening.admits(dart)) {
                for sum in sums.iter().map(|sum| sum + dart.points() as usize) {
                    reached[sum] = true;
                    if closing.admits(dart) {
                        table[sum].get_or_insert(darts);
                    }
                }
            }
            sums = (0..reached.len()).filter(|&sum| reached[sum]).collect();
        }
        table
    });
    table.get(total as usize).copied().flatten().map(u32::from)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub start: u32,
    pub double_in: bool,
    pub out: Gate,
}

impl Rules {
    pub fn new(start: u32) -> Self {
        Self { start, double_in: false, out: Gate::Double }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct X01 {
    pub rules: Rules,
    pub remaining: Vec<u32>,
}

impl X01 {
    pub fn new(rules: Rules, players: usize) -> Self {
        Self { rules, remaining: vec![rules.start; players] }
    }

    /// What this player's next dart must be to score. Opening always scores, so a bust undoes it for free.
    pub fn way_in(&self, seat: Seat) -> Gate {
        if self.rules.double_in && self.remaining[seat] == self.rules.start {
            Gate::Double
        } else {
            Gate::Straight
        }
    }

    /// The fewest darts in which this player could finish.
    pub fn darts_to_finish(&self, seat: Seat) -> Option<u32> {
        fewest_darts(self.remaining[seat], self.way_in(seat), self.rules.out)
    }

    pub(super) fn score(&mut self, visit: &mut Visit, score: Score) -> Result<(), Illegal> {
        let (seat, before) = (visit.seat, self.remaining[visit.seat]);
        let (darts, left) = match score {
            Score::Dart(dart) if self.way_in(seat).admits(dart) => {
                (visit.darts + 1, self.rules.out.left_after(before, dart))
            }
            Score::Dart(_) => (visit.darts + 1, Some(before)),
            Score::Total { points, darts } => {
                self.check_total(visit, points, darts)?;
                let left =
                    before.checked_sub(points).filter(|&left| left == 0 || self.rules.out.can_leave(left));
                (darts.unwrap_or(FULL_HAND), left)
            }
            Score::Bust => (FULL_HAND, None),
        };
        let at_start = before + visit.points;
        visit.standing = left.unwrap_or(at_start);
        visit.points = at_start - visit.standing;
        (visit.darts, visit.ending) = match left {
            None => (FULL_HAND, Some(Ending::Bust)),
            Some(0) => (darts, Some(Ending::Won(seat))),
            Some(_) => (darts, (darts == FULL_HAND).then_some(Ending::Thrown)),
        };
        self.remaining[seat] = visit.standing;
        Ok(())
    }

    fn check_total(&self, visit: &Visit, points: u32, darts: Option<u32>) -> Result<(), Illegal> {
        let (seat, out) = (visit.seat, self.rules.out.name());
        let can_make = |opening| points == 0 || fewest_darts(points, opening, Gate::Straight).is_some();
        let refusal = if visit.darts > 0 {
            "a total cannot follow a dart of the same visit; finish the visit in darts, as T20 5 1".to_owned()
        } else if !can_make(Gate::Straight) {
            format!("three darts cannot make {points}; a total is one such as 60 or 140")
        } else if !can_make(self.way_in(seat)) {
            format!(
                "three darts cannot make {points} from an opening double; count from the double on, as 40"
            )
        } else if points != self.remaining[seat] {
            let Some(darts) = darts else { return Ok(()) };
            format!(
                "{points} does not finish {}, so it takes no :{darts}; write ={points}",
                self.remaining[seat]
            )
        } else {
            match self.darts_to_finish(seat) {
                None => format!("three darts cannot finish {points} with {out} out; for a bust, write BUST"),
                Some(fewest) if darts.is_some_and(|darts| !(fewest..=FULL_HAND).contains(&darts)) => {
                    format!(
                        "finishing {points} takes at least {}; write ={points}:{fewest}",
                        counted(fewest as usize, "dart")
                    )
                }
                Some(_) => return Ok(()),
            }
        };
        Err(Illegal(refusal))
    }
}
