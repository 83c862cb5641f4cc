//! Prints what a check found, for a person or as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::adapter;
use crate::cli::output::json_line;
use crate::game::typed::printable;
use crate::lesson::Answer;
use crate::lesson::exercise::{Case, Finding, Reply, Report};
use crate::text::{Say, Ui, check};

#[derive(Serialize)]
struct Summary {
    passed: bool,
    cases: usize,
    #[serde(flatten)]
    failure: Option<Failure>,
}

#[derive(Serialize)]
struct Failure {
    input: String,
    expected: Answer,
    got: Value,
    slip: Option<&'static str>,
}

pub fn print_json(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let failure = report.finding.as_ref().map(|Finding { case, reply, slips }| Failure {
        input: case.to_string(),
        expected: case.answer(),
        got: match reply {
            Reply::Answer(answer) => json!(answer),
            Reply::Other { value, .. } => value.clone(),
            Reply::RunError(_) => Value::Null,
        },
        slip: slips.first().map(Into::into),
    });
    json_line(out, &Summary { passed: failure.is_none(), cases: report.cases, failure })
}

/// The call that fails, written so that it runs in Python and in JavaScript.
fn call(case: &Case) -> String {
    let arguments: Vec<String> = adapter::arguments(case).iter().map(Value::to_string).collect();
    format!("solution({})", arguments.join(",").replace(',', ", "))
}

/// `is_function` says whether the solution is a function that the learner can call.
pub fn print(out: &mut dyn Write, report: &Report, is_function: bool, ui: Ui) -> io::Result<()> {
    let Some(Finding { case, reply, slips }) = &report.finding else {
        return writeln!(out, "✓ {}", check::passed(report.cases).say(ui));
    };
    let mut parts = vec![check::failure(case, reply).say(ui)];
    parts.extend(slips.iter().map(|&slip| check::likely_slip(slip).say(ui)));
    parts.extend(is_function.then(|| check::try_it(call(case)).say(ui)));
    parts.push(check::see_it(case).say(ui));
    for (index, line) in parts.iter().flat_map(|part| part.lines()).enumerate() {
        writeln!(out, "{} {}", if index == 0 { '✗' } else { ' ' }, printable(line))?;
    }
    Ok(())
}
