//! A model of a thrower whose darts fall round their aim in a Gaussian. The "spread" is its standard
//! deviation on each axis.

mod field;
mod fit;
mod landings;

pub use field::Field;
pub use fit::{Fit, LEAST_DARTS};
pub use landings::{Landings, points_by_aim};
