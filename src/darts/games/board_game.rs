//! What a game for the board must do, and how it describes itself to the scoreboard and to `score`.

use super::gate::Gate;
use super::{Advice, Target};
use crate::darts::{Bull, Dart, ScoreError, Visit};
use crate::game::{Figures, Side};

/// One leg of a game. The match keeps the rotation, the rounds, and legs and sets.
pub trait BoardGame {
    fn profile(&self) -> &'static Profile;

    /// Scores a dart, which the visit already counts. A bust sets the visit's ending.
    fn dart(&mut self, visit: &mut Visit, dart: Dart);

    /// Scores a whole visit that three darts can make. Asked only if the profile takes totals.
    fn total(&mut self, _visit: &mut Visit, _points: u32, _darts: Option<u32>) -> Result<(), ScoreError> {
        Err(ScoreError::NoTotals)
    }

    /// Takes the visit back. Asked only if the profile has busts.
    fn bust(&mut self, _visit: &mut Visit) {}

    /// The side's score, in the profile's measure.
    fn standing(&self, side: Side) -> i32;

    /// Orders the sides when the leg ends; the higher, the better.
    fn rank(&self, side: Side) -> i32 {
        self.standing(side)
    }

    /// A side that is out stops at once, and is skipped.
    fn is_in(&self, _side: Side) -> bool {
        true
    }

    /// The side that has just won outright, if any.
    fn winner(&self, _thrower: Side) -> Option<Side> {
        None
    }

    /// After this many rounds, the highest rank wins.
    fn round_limit(&self) -> Option<u32> {
        None
    }

    /// Whether, at the round limit, the players decide instead.
    fn is_decided_on_the_bull(&self) -> bool {
        false
    }

    /// From here on, the side must not stand in anyone's way.
    fn retire(&mut self, _side: Side) {}

    fn advice(&self, _visit: &Visit, _bull: Bull) -> Advice {
        Advice::None
    }

    /// The target that belongs to a side, shown large on its panel.
    fn own_target(&self, _side: Side) -> Option<Target> {
        None
    }

    /// For a game that counts down: what the side's next dart must be to score, and to finish.
    fn gates(&self, _side: Side) -> Option<(Gate, Gate)> {
        None
    }

    /// The fewest darts in which this total would finish the leg, if it would.
    fn darts_to_finish(&self, _side: Side, _points: u32) -> Option<u32> {
        None
    }

    /// For a game that is scored on a grid of marks.
    fn grid(&self) -> Option<Vec<GridRow>> {
        None
    }

    /// Of all that a match counts, what this game adds to a player's record.
    fn kept_figures(&self, _counted: Figures) -> Figures {
        Figures::default()
    }
}

pub struct Profile {
    pub measure: Measure,
    /// Whether it is played in legs and sets, and not as a single game.
    pub has_legs: bool,
    pub takes_totals: bool,
    pub has_busts: bool,
    /// Shown under a score during play.
    pub pace: Option<Column>,
    /// On the result screen. The most telling come first, since a narrow window drops the last.
    pub reviewed: &'static [Column],
    /// In the answer of `score`. These are promised.
    pub exported: &'static [Column],
}

impl Profile {
    /// For a single game that needs each dart, and counts nothing but its score.
    pub const fn dart_by_dart(measure: Measure) -> Self {
        const COLUMNS: &[Column] = &[Column::Standing, Column::Darts];
        Self {
            measure,
            has_legs: false,
            takes_totals: false,
            has_busts: false,
            pace: None,
            reviewed: COLUMNS,
            exported: COLUMNS,
        }
    }
}

/// What a side's score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Remaining,
    Points,
    Lives,
    /// Those that have been hit, in their order.
    Targets,
}

/// A figure that the match can give for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The side's score.
    Standing,
    /// The player's own points over the match.
    Scored,
    Marks,
    Darts,
    Average,
    FirstNine,
    MarksPerRound,
    Legs,
    Sets,
    BestLeg,
    TopFinish,
    /// Visits of 100 to 139.
    Tons,
    /// Visits of 140 to 179.
    TonForties,
    Maximums,
}

pub struct GridRow {
    pub number: u32,
    /// By side, from 0 to 3, which closes it.
    pub marks: Vec<u32>,
    /// Nobody can score on it any more.
    pub is_dead: bool,
}

impl GridRow {
    pub const CLOSED: u32 = 3;

    pub fn is_closed_by(&self, side: Side) -> bool {
        self.marks[side] == Self::CLOSED
    }
}
