//! Any program as a solution. It is started for each case, reads one line and prints its answer last.

use std::ffi::OsString;
use std::process::Command;

use super::interrupt::Interrupt;
use super::process::{CASE_LIMIT, Process, Waited};
use crate::cli::failure::Result;
use crate::lesson::Answer;
use crate::lesson::exercise::{Case, Reply, RunError};
use crate::store::DiskError;
use crate::text::check;

pub fn ask(command: &[OsString], case: &Case, interrupt: &Interrupt) -> Result<Reply> {
    let name = || command[0].to_string_lossy().into_owned();
    let mut program = Command::new(&command[0]);
    program.args(&command[1..]);
    let mut process = Process::start(program, interrupt)
        .map_err(|error| check::cannot_start(name(), DiskError::from(error)))?;
    process.send(case);
    process.end_input();
    Ok(match process.wait(CASE_LIMIT, |_| None::<std::convert::Infallible>)? {
        Waited::Stopped(mishap) => Reply::RunError(mishap),
        Waited::Ended(status)
            if status.code().is_some_and(|code| code != 0) && process.unread()? == format!("{case}\n") =>
        {
            return Err(check::never_read(name(), process.exited(status)).into());
        }
        Waited::Ended(status) if !status.success() => Reply::RunError(process.exited(status)),
        Waited::Ended(_) => match process.last_line() {
            None => Reply::RunError(RunError::Silent),
            Some(line) => match answer_in(&line, case) {
                Some(answer) => Reply::Answer(answer),
                None => Reply::Other { shown: format!("\"{line}\""), value: line.into() },
            },
        },
    })
}

/// The whole numbers in a line. A dash is a minus sign unless it joins two numbers.
fn numbers_in(line: &str) -> Vec<&str> {
    let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let starts = (0..line.len()).filter(|&at| is_digit(at) && !is_digit(at.wrapping_sub(1)));
    let number = |start: usize| {
        let is_negative = line[..start].ends_with('-') && !is_digit(start.wrapping_sub(2));
        let end = (start..).find(|&at| !is_digit(at)).unwrap_or(start);
        &line[start - usize::from(is_negative)..end]
    };
    starts.map(number).collect()
}

fn answer_in(line: &str, case: &Case) -> Option<Answer> {
    match (case, numbers_in(line).as_slice()) {
        (Case::Round(_), [total]) => total.parse().ok().map(Answer::Total),
        // A total that was worked out with a power function prints as 37.0.
        (Case::Round(_), [total, fraction])
            if fraction.parse() == Ok(0) && line.contains(&format!("{total}.0")) =>
        {
            total.parse().ok().map(Answer::Total)
        }
        (Case::Chain(_), [player, turn]) => Some(Answer::Out([player.parse().ok()?, turn.parse().ok()?])),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Tab;
    use crate::lesson::exercise::cases;

    #[test]
    fn an_answer_is_read_whatever_stands_around_it() {
        let (round, chain) = (&cases(Tab::Darts, 0)[0], &cases(Tab::Words, 0)[0]);
        for line in ["-37", "합계: -37점", "-37.0", "-37.000000"] {
            assert_eq!(answer_in(line, round), Some(Answer::Total(-37)), "{line}");
        }
        for line in ["3 12", "[3, 12]", "3-12", "3 - 12", "3.12", "player 3, turn 12"] {
            assert_eq!(answer_in(line, chain), Some(Answer::Out([3, 12])), "{line}");
        }
        for (line, case) in
            [("37.5", round), ("37 0", round), ("None", round), ("-1 2", chain), ("1 2 3", chain)]
        {
            assert_eq!(answer_in(line, case), None, "{line}");
        }
    }
}
