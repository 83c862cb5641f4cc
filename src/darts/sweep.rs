//! The line that sweeps over the board when darts are thrown on the screen.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How long each frame of the sweep stays on the screen.
pub const FRAME: Duration = Duration::from_micros(33_333);
/// How far from the centre the line turns back, as a share of the radius. It is over 1, so a dart can miss.
pub const REACH: f64 = 1.1;

/// How fast the line sweeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    /// The line is slow enough for a child.
    Child,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Child, Self::Normal, Self::Fast];

    /// Returns the seconds that the line takes from one side to the other.
    pub fn crossing(self) -> f64 {
        match self {
            Self::Child => 2.0,
            Self::Normal => 0.85,
            Self::Fast => 0.55,
        }
    }

    /// Returns where the line is after this many seconds. It goes from `-REACH` to `REACH` and back.
    pub fn position(self, seconds: f64) -> f64 {
        let passes = (seconds / self.crossing()).rem_euclid(2.0);
        (1.0 - 2.0 * (passes - 1.0).abs()) * REACH
    }
}
