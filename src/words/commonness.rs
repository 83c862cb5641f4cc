//! How common a word is.

/// As in SCOWL's sizes: the lower, the more common.
pub type Commonness = u8;

pub const MOST_COMMON: Commonness = 10;
pub const EVERYDAY: Commonness = 20;
pub const FAMILIAR: Commonness = 35;
