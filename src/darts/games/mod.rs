//! The games for a real board. Each is one file behind [`BoardGame`], which says what a game must do and how it
//! describes itself to the scoreboard and to `score`.

pub mod bobs_27;
pub mod checkout;
pub mod clock;
pub mod count_up;
pub mod cricket;
pub mod gate;
pub mod halve_it;
pub mod killer;
pub mod shanghai;
pub mod x01;

use std::ops::RangeInclusive;

use self::gate::Gate;
use super::board::BULL;
use super::{Bull, Dart, Ring, Score, ScoreError, Visit};
use crate::game::{Figures, Side};

/// Declares [`Rules`] and [`Leg`], with a variant for each game.
macro_rules! board_games {
    ($($game:ident in $module:ident),+) => {
        /// Which game it is, with its own options.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Rules { $($game($module::Rules)),+ }

        /// The scores of a leg.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Leg { $($game($module::$game)),+ }

        impl Leg {
            pub fn new(rules: &Rules, sides: usize) -> Self {
                match rules { $(Rules::$game(rules) => Self::$game($module::$game::new(rules, sides))),+ }
            }

            pub fn game(&self) -> &dyn BoardGame {
                match self { $(Self::$game(game) => game),+ }
            }

            pub fn game_mut(&mut self) -> &mut dyn BoardGame {
                match self { $(Self::$game(game) => game),+ }
            }
        }
    };
}

board_games!(
    X01 in x01, Cricket in cricket, CountUp in count_up, Killer in killer,
    Clock in clock, Shanghai in shanghai, HalveIt in halve_it, Bobs27 in bobs_27
);

/// One leg of a game. The match keeps the rotation, the rounds, and legs and sets.
pub trait BoardGame {
    /// Describes what the game takes as input, and which figures it shows.
    fn profile(&self) -> &'static Profile;

    /// Scores a dart, which `visit.darts` already includes. A bust sets the visit's ending.
    fn dart(&mut self, visit: &mut Visit, dart: Dart);

    /// Scores a whole visit. It is called only if the profile takes totals, and three darts can make this
    /// one.
    fn total(&mut self, _visit: &mut Visit, _points: u32, _darts: Option<u32>) -> Result<(), ScoreError> {
        Err(ScoreError::NoTotals)
    }

    /// Takes the visit's points back. It is called only if the profile has busts.
    fn bust(&mut self, _visit: &mut Visit) {}

    /// Returns the side's score, in the profile's measure.
    fn standing(&self, side: Side) -> i32;

    /// Returns a number that orders the sides. The higher it is, the better the side stands.
    fn rank(&self, side: Side) -> i32 {
        self.standing(side)
    }

    /// Whether the side still plays. A side that goes out stops at once, and is skipped from then on.
    fn is_in(&self, _side: Side) -> bool {
        true
    }

    /// Returns the side that has just won outright, if any.
    fn winner(&self, _thrower: Side) -> Option<Side> {
        None
    }

    /// Returns the number of rounds after which the highest rank wins, if there is a limit.
    fn round_limit(&self) -> Option<u32> {
        None
    }

    /// Takes a side out of the leg, so that it no longer affects how the others score or win.
    fn retire(&mut self, _side: Side) {}

    /// Says what to aim at with the visit's remaining darts.
    fn advice(&self, _visit: &Visit, _bull: Bull) -> Advice {
        Advice::None
    }

    /// Returns the target that belongs to a side, which the scoreboard shows with its score.
    fn own_target(&self, _side: Side) -> Option<Target> {
        None
    }

    /// In a game that counts down, returns what the side's next dart must be to score, and to finish.
    fn gates(&self, _side: Side) -> Option<(Gate, Gate)> {
        None
    }

    /// Returns the fewest darts in which this total would finish the leg, or `None` if it would not.
    fn darts_to_finish(&self, _side: Side, _points: u32) -> Option<u32> {
        None
    }

    /// Returns how many of the visit's darts can have been thrown at a finishing double, if this total or bust were
    /// to end it. Returns `None` in a game that need not end on a double.
    fn possible_doubles(&self, _visit: &Visit, _score: Score) -> Option<RangeInclusive<u32>> {
        None
    }

    /// Whether the screen asks after a total how many darts were thrown at a double.
    fn asks_for_doubles(&self) -> bool {
        false
    }

    /// Returns the grid of marks, if the game is scored on one as cricket is.
    fn grid(&self) -> Option<Vec<GridRow>> {
        None
    }

    /// Picks, from all the figures that a match counts, those that this game adds to a player's record.
    fn kept_figures(&self, _counted: Figures) -> Figures {
        Figures::default()
    }
}

/// The fixed facts about a game: what it takes as input, and which figures it shows.
pub struct Profile {
    pub measure: Measure,
    /// Whether it is played in legs and sets, and not as a single game.
    pub has_legs: bool,
    /// Whether a visit can be entered as one total, instead of dart by dart.
    pub takes_totals: bool,
    pub has_busts: bool,
    /// The figure that is shown under a score during play.
    pub pace: Option<Column>,
    /// The figures on the result screen. The most telling come first, since a narrow window drops the last.
    pub reviewed: &'static [Column],
    /// The figures that the `score` command prints. Scripts rely on them, so they must not change.
    pub exported: &'static [Column],
}

impl Profile {
    /// Makes the profile of a game that has no legs, needs each dart, and shows only the score and the darts.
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
    /// The score is how many targets have been hit, in their fixed order.
    Targets,
}

/// A figure that the match can give for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    /// The score of the player's side.
    Standing,
    /// The player's own points over the match.
    Scored,
    Marks,
    Darts,
    /// The average points for three darts.
    Average,
    /// The three-dart average over the first nine darts of each leg.
    FirstNine,
    PointsPerDart,
    /// The share of the darts at a double that finished.
    Checkouts,
    MarksPerRound,
    Legs,
    Sets,
    /// The fewest darts in which the side won a leg.
    BestLeg,
    /// The most points in a visit that won a leg.
    TopFinish,
    /// The number of visits of 100 to 139.
    Tons,
    /// The number of visits of 140 to 179.
    TonForties,
    /// The number of visits of 180.
    Maximums,
}

/// One number's row in a grid of marks.
pub struct GridRow {
    pub number: u32,
    /// Each side's marks on the number, from 0 to [`Self::CLOSED`].
    pub marks: Vec<u32>,
    /// Whether every side has closed the number, so that nobody can score on it.
    pub is_dead: bool,
}

impl GridRow {
    /// A side closes a number with this many marks.
    pub const CLOSED: u32 = 3;

    pub fn is_closed_by(&self, side: Side) -> bool {
        self.marks[side] == Self::CLOSED
    }
}

/// A part of the board that a player must hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Any ring of this number will do.
    Number(u32),
    Double(u32),
    /// This ring of any number will do. The inner bull is a double.
    Ring(Ring),
}

impl Target {
    pub const EITHER_BULL: Self = Self::Number(BULL);

    /// Returns the number at this place, counted from 1, in a game that goes from 1 to 20 and then to the
    /// bull.
    pub fn number_in_turn(place: u32) -> u32 {
        if place > 20 { BULL } else { place }
    }

    pub fn is_hit_by(self, dart: Dart) -> bool {
        match self {
            Self::Number(number) => dart.number() == number,
            Self::Double(number) => dart.number() == number && dart.ring() == Ring::Double,
            Self::Ring(ring) => dart.ring() == ring,
        }
    }

    pub fn beds(self) -> Vec<Dart> {
        Dart::targets().filter(|&dart| self.is_hit_by(dart)).collect()
    }
}

/// What to do with the darts in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    None,
    /// These darts finish the leg.
    Finish(Vec<Dart>),
    /// There is no finish, and these darts prepare the next visit best.
    SetUp(Vec<Dart>),
    /// Every dart should go for this target.
    Hit(Target),
}
