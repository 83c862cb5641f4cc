//! The games for a real board. Each is one file, behind [`BoardGame`].

mod board_game;
pub mod bobs_27;
pub mod checkout;
pub mod clock;
pub mod count_up;
pub mod cricket;
pub mod doubles;
pub mod gate;
pub mod halve_it;
pub mod killer;
pub mod shanghai;
mod target;
pub mod x01;

pub use board_game::{BoardGame, Column, GridRow, Measure, Profile};
pub use target::{Advice, Target};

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
