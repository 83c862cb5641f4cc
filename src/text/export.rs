//! The English in JSON and CSV. Scripts depend on it, so it is neither translated nor reworded, whatever the
//! screens come to say.

use super::grammar::{counted, listed};
use crate::darts::games::{Column, Measure};
use crate::game::{Outcome, Prize, Progress, Roster, Verdict};
use crate::words::lookup::Familiarity;
use crate::words::{Breach, Fault, Skip};

/// The `result` of a game in the history.
pub fn result(outcome: &Outcome, roster: &Roster) -> String {
    let names: Vec<String> = outcome.first_placed().iter().map(|&seat| roster[seat].name.clone()).collect();
    let names = listed(&names, "and");
    match &outcome.verdict {
        Verdict::Unfinished(Progress::Words(count)) => format!("unfinished, {}", counted(count, "word")),
        Verdict::Unfinished(Progress::Throws(count)) => format!("unfinished, {}", counted(count, "throw")),
        Verdict::Unfinished(Progress::Leg(number)) => format!("unfinished, leg {number}"),
        Verdict::Unfinished(Progress::Round(number)) => format!("unfinished, round {number}"),
        Verdict::Out { seat, turn } => format!("{} out [{}, {turn}]", roster[*seat].name, seat.number()),
        Verdict::LastSpeaker { words } => format!("{names} won, {}", counted(words, "word")),
        Verdict::AllPlayed { words } => format!("every word played, {}", counted(words, "word")),
        Verdict::LastAlive | Verdict::Outright => format!("{names} won"),
        Verdict::Walkover => format!("{names} won by retirement"),
        Verdict::NobodyLeft => "nobody won".to_owned(),
        Verdict::Points(points) if roster.count() == 1 => format!("total {points}"),
        Verdict::Points(points) if outcome.is_tie(roster) => format!("{names} tied on {points}"),
        Verdict::Points(points) => format!("{names} won with {points}"),
        Verdict::Legs(won) => {
            format!("{names} won {}", won.iter().map(u32::to_string).collect::<Vec<_>>().join("-"))
        }
        Verdict::Darts(darts) => format!("finished in {}", counted(darts, "dart")),
    }
}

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

/// The `explanation` of `judge`, where somebody is out.
pub fn explanation(name: &str, turn: usize, breach: &Breach) -> String {
    let word = &breach.word;
    let reason = match (breach.fault, breach.earlier, &breach.needed) {
        (Fault::TooShort, ..) => format!("\"{word}\" has only one letter, and a word needs two"),
        (Fault::Repeat, Some(place), _) => format!("\"{word}\" was already played, as word {}", place + 1),
        (Fault::WrongStart, _, Some(start)) => {
            format!("\"{word}\" starts with {}, but {start} was needed", breach.first_letter())
        }
        (Fault::UnknownWord, ..) => format!("\"{word}\" is not in the dictionary"),
        (Fault::WrongEnd, _, Some(end)) => {
            format!("\"{word}\" ends with {}, but {end} was needed", breach.last_letter())
        }
        (Fault::WrongLength, ..) => {
            format!(
                "\"{word}\" has {} letters, and a word needs {}",
                word.letter_count(),
                breach.length.unwrap_or_default()
            )
        }
        (Fault::Repeat | Fault::WrongStart | Fault::WrongEnd, ..) => {
            format!("\"{word}\" does not fit the chain")
        }
    };
    format!("{name} is out on turn {turn}: {reason}.")
}

/// The `explanation` of `judge`, where nobody is out.
pub fn nobody_out(words: usize) -> String {
    format!("Nobody is out after {}.", counted(words, "word"))
}

/// The `commonness` of `define`.
pub fn commonness(familiarity: Familiarity) -> &'static str {
    match familiarity {
        Familiarity::Child => "child",
        Familiarity::Everyday => "everyday",
        Familiarity::Familiar => "familiar",
        Familiarity::Rare => "rare",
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
        // No game exports these.
        Column::BestLeg => "best_leg",
        Column::TopFinish => "top_finish",
        Column::Tons => "tons",
        Column::TonForties => "ton_forties",
        Column::Maximums => "maximums",
    }
}

/// The `prize` of `score`.
pub fn prize(prize: Prize) -> &'static str {
    match prize {
        Prize::Star => "star",
        Prize::Aha => "aha",
    }
}
