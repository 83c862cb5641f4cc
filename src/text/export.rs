//! The codes in JSON, which scripts depend on.

use crate::darts::games::{Column, Measure};
use crate::words::{Fault, Skip};

/// The `reason` of `judge`.
pub fn reason(fault: Fault) -> &'static str {
    match fault {
        Fault::TooShort => "too-short",
        Fault::Repeat => "repeat",
        Fault::WrongStart => "wrong-start",
        Fault::UnknownWord => "unknown-word",
        Fault::WrongLength => "wrong-length",
        Fault::WrongEnd => "wrong-end",
    }
}

/// The `reason` of `list`.
pub fn skip(skip: Skip) -> &'static str {
    match skip {
        Skip::Title => "title",
        Skip::Header => "header",
        Skip::Empty => "empty",
        Skip::Number => "number",
        Skip::TooShort => "too-short",
        Skip::TooLong => "too-long",
        Skip::Sentence => "sentence",
        Skip::NotLetters => "not-letters",
        Skip::Repeat => "repeat",
    }
}

/// A field of `score`.
pub fn field(column: Column, measure: Measure) -> &'static str {
    match column {
        Column::Standing if measure == Measure::Remaining => "remaining",
        Column::Standing | Column::Scored => "points",
        Column::Marks => "marks",
        Column::Darts => "darts",
        Column::Average => "average",
        Column::FirstNine => "first9",
        Column::MarksPerRound => "mpr",
        Column::Legs => "legs",
        Column::Sets => "sets",
        _ => unreachable!("no game exports {column:?}"),
    }
}
