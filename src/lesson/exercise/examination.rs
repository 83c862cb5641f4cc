//! Tries a solution until it fails, shrinks the failure, and looks for the slip behind it.

use std::collections::HashMap;

use tiny_sort::stable::sort_by_key;

use super::{Case, Reply};
use crate::lesson::Slip;
use crate::lesson::slips::alone_or_in_pairs;

/// A slip is named only if it changes the answer to this many cases, just as the solution does.
const CONFIRMATIONS: usize = 5;
/// Shrinking gives up after this many runs, so that a slow program still gets its report.
const MOST_SHRINKING_RUNS: usize = 1500;

pub struct Report {
    /// How many different cases were run, in all.
    pub cases: usize,
    /// `None` if every case passed.
    pub finding: Option<Finding>,
}

/// The smallest failing case that was found.
pub struct Finding {
    pub case: Case,
    pub reply: Reply,
    /// One slip, or two together, that give every answer that the solution gave. The first shows in this case.
    pub slips: Vec<Slip>,
}

struct Examination<Ask> {
    ask: Ask,
    /// Each case that was run, by its line, so that none is run twice.
    replies: HashMap<String, (Case, Reply)>,
    was_stopped: bool,
}

/// Examines the solution behind `ask`, which is also told whether a failure has been found. An error ends it at once.
pub fn examine<E>(cases: &[Case], ask: impl FnMut(&Case, bool) -> Result<Reply, E>) -> Result<Report, E> {
    let mut examination = Examination { ask, replies: HashMap::new(), was_stopped: false };
    let mut finding = None;
    for case in cases {
        let reply = examination.run(case, false)?;
        if reply != Reply::Answer(case.answer()) {
            let (case, reply) = examination.shrink(case.clone(), reply)?;
            let slips =
                if let Reply::Answer(_) = reply { examination.slips(&case, cases)? } else { Vec::new() };
            finding = Some(Finding { case, reply, slips });
            break;
        }
    }
    Ok(Report { cases: examination.replies.len(), finding })
}

/// Whether a solution with these slips could have given this reply. A crash says nothing either way.
fn fits(slips: &[Slip], case: &Case, reply: &Reply) -> bool {
    match reply {
        Reply::Answer(answer) => case.answer_with(slips) == *answer,
        Reply::Other { .. } => false,
        Reply::RunError(_) => true,
    }
}

/// Whether the answer to this case would differ without that one of the slips.
fn shows(slip: Slip, slips: &[Slip], case: &Case) -> bool {
    let others: Vec<Slip> = slips.iter().copied().filter(|&other| other != slip).collect();
    case.answer_with(&others) != case.answer_with(slips)
}

impl<E, Ask: FnMut(&Case, bool) -> Result<Reply, E>> Examination<Ask> {
    fn run(&mut self, case: &Case, has_failed: bool) -> Result<Reply, E> {
        if let Some((_, reply)) = self.replies.get(&case.to_string()) {
            return Ok(reply.clone());
        }
        let reply = (self.ask)(case, has_failed)?;
        self.was_stopped |= reply.was_stopped();
        self.replies.insert(case.to_string(), (case.clone(), reply.clone()));
        Ok(reply)
    }

    fn shrink(&mut self, mut case: Case, mut reply: Reply) -> Result<(Case, Reply), E> {
        let limit = self.replies.len() + MOST_SHRINKING_RUNS;
        let mut candidates = case.smaller().into_iter();
        while let Some(candidate) =
            candidates.next().filter(|_| !self.was_stopped && self.replies.len() < limit)
        {
            let its_reply = self.run(&candidate, true)?;
            if its_reply != Reply::Answer(candidate.answer()) && !its_reply.was_stopped() {
                candidates = candidate.smaller().into_iter();
                (case, reply) = (candidate, its_reply);
            }
        }
        Ok((case, reply))
    }

    /// Runs the rest of the cases for as long as some slip, or pair of slips, gives every answer so far.
    fn slips(&mut self, failed: &Case, cases: &[Case]) -> Result<Vec<Slip>, E> {
        let mut suspects: Vec<Vec<Slip>> = alone_or_in_pairs(failed.possible_slips()).collect();
        for case in [failed].into_iter().chain(cases) {
            if suspects.is_empty() || self.was_stopped {
                return Ok(Vec::new());
            }
            let reply = self.run(case, true)?;
            suspects.retain(|slips| fits(slips, case, &reply));
        }
        let answered = || self.replies.values().filter(|(_, reply)| matches!(reply, Reply::Answer(_)));
        let is_confirmed = |slips: &Vec<Slip>| {
            let confirmations = |slip| answered().filter(|(case, _)| shows(slip, slips, case)).count();
            answered().all(|(case, reply)| fits(slips, case, reply))
                && slips.iter().all(|&slip| confirmations(slip) >= CONFIRMATIONS)
        };
        let mut slips = suspects.into_iter().find(is_confirmed).unwrap_or_default();
        let together = slips.clone();
        sort_by_key(&mut slips, |&slip| !shows(slip, &together, failed));
        Ok(slips)
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::catalog::Tab;
    use crate::lesson::Answer;
    use crate::lesson::exercise::{RunError, cases};

    fn report(exercise: Tab, solution: impl Fn(&Case) -> Reply) -> Report {
        let Ok(report) = examine(&cases(exercise, 0), |case, _| Ok::<_, Infallible>(solution(case)));
        report
    }

    /// A solution that is right, except that it gives nonsense where `fails` says so.
    fn finding(exercise: Tab, fails: impl Fn(&Case) -> bool) -> Finding {
        let solution =
            |case: &Case| Reply::Answer(if fails(case) { Answer::Total(12_345) } else { case.answer() });
        report(exercise, solution).finding.unwrap()
    }

    #[test]
    fn each_slip_is_caught_and_told_from_every_other() {
        for exercise in [Tab::Darts, Tab::Words] {
            let slips = cases(exercise, 0)[0].possible_slips();
            for &slip in slips.iter().step_by(crate::unstable::quick_or_full(12, 1)) {
                let finding =
                    report(exercise, |case| Reply::Answer(case.answer_with(&[slip]))).finding.unwrap();
                assert_eq!(finding.slips, [slip]);
                assert!(
                    finding.case.to_string().len() <= "2 mc constructor".len(),
                    "{slip:?}: {}",
                    finding.case
                );
            }
        }
    }

    #[test]
    fn two_slips_are_named_with_the_one_that_shows_first() {
        let slips = [Slip::TenAsZero, Slip::AhaReachedBack];
        let finding = report(Tab::Darts, |case| Reply::Answer(case.answer_with(&slips))).finding.unwrap();
        assert_eq!(finding.slips, [Slip::AhaReachedBack, Slip::TenAsZero]);
        assert!(finding.case.to_string().contains('#'));
    }

    #[test]
    fn a_slip_that_gives_only_some_of_the_answers_is_not_named() {
        let solution = |case: &Case| {
            let slips: &[Slip] = if case.to_string().ends_with("10S") { &[Slip::TenAsZero] } else { &[] };
            Reply::Answer(case.answer_with(slips))
        };
        let finding = report(Tab::Darts, solution).finding.unwrap();
        assert_eq!((finding.case.to_string().as_str(), finding.slips), ("0S0S10S", vec![]));
    }

    #[test]
    fn a_failure_is_shrunk_to_what_causes_it() {
        let shrunk = |fails: fn(usize, &[&str], [usize; 2]) -> bool| {
            let is_failing = |case: &Case| match case {
                Case::Chain(chain) => fails(chain.players, &chain.texts(), chain.result()),
                Case::Round(_) => false,
            };
            let Case::Chain(chain) = finding(Tab::Words, is_failing).case else { panic!() };
            (chain.players, chain.words.len(), chain.texts().concat().len())
        };
        assert_eq!(shrunk(|players, _, _| players == 10), (10, 10, 20));
        assert_eq!(shrunk(|_, _, [_, turn]| turn >= 10), (2, 19, 38));
        assert_eq!(shrunk(|_, words, _| words.iter().any(|word| word.len() > 30)), (2, 2, 33));
        assert_eq!(finding(Tab::Darts, |case| case.to_string().contains("7T#")).case.to_string(), "0S0S7T#");
    }

    #[test]
    fn nothing_is_run_after_a_time_out() {
        let report = report(Tab::Darts, |_| Reply::RunError(RunError::TimedOut));
        assert_eq!((report.cases, report.finding.unwrap().case.to_string().as_str()), (1, "1S2S3S"));
    }
}
