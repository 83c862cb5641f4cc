//! Prints what a check found, for a person or as JSON.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::language::Language;
use crate::cli::output::json_line;
use crate::lesson::exercise::{Finding, Reply, Report};
use crate::lesson::{Answer, Slip};
use crate::rules::typed::printable;
use crate::text::{Say, Ui, check, slips};

#[derive(Serialize)]
struct Summary {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    passed: bool,
    cases: usize,
    #[serde(flatten)]
    failure: Option<Failure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct Failure {
    input: String,
    expected: Answer,
    got: Value,
    slip: Option<&'static str>,
}

/// The report on a solution, or why it could not be checked.
type Checked<'a> = Result<&'a Report, String>;

pub fn print_json(out: &mut dyn Write, file: Option<&Path>, checked: Checked) -> io::Result<()> {
    let report = checked.as_ref().ok();
    let failure =
        report.and_then(|report| report.finding.as_ref()).map(|Finding { case, reply, slips }| Failure {
            input: case.to_string(),
            expected: case.answer(),
            got: match reply {
                Reply::Answer(answer) => json!(answer),
                Reply::Other { value, .. } => value.clone(),
                Reply::RunError(_) => Value::Null,
            },
            slip: slips.first().map(Into::into),
        });
    let (passed, cases) = (report.is_some() && failure.is_none(), report.map_or(0, |report| report.cases));
    let file = file.map(|path| path.display().to_string());
    json_line(out, &Summary { file, passed, cases, failure, error: checked.err() })
}

/// Prints one line for a file of a class, with its name in a column this wide.
pub fn print_line(
    out: &mut dyn Write,
    file: &Path,
    width: usize,
    checked: Checked,
    ui: Ui,
) -> io::Result<()> {
    let name = file.to_string_lossy();
    let (sign, verdict) = match checked {
        Ok(Report { finding: None, .. }) => ('✓', String::new()),
        Ok(Report { finding: Some(Finding { case, reply, slips }), .. }) => match slips.first() {
            Some(&slip) => ('✗', format!("{case}: {}", slips::slip(slip).get(ui))),
            None => ('✗', check::failure(case, reply).say(ui)),
        },
        Err(message) => {
            ('!', message.replace(&*name, &file.file_name().unwrap_or_default().to_string_lossy()))
        }
    };
    let (gap, verdict) =
        (" ".repeat(width - name.width()), Vec::from_iter(verdict.lines().take(2)).join(" "));
    writeln!(out, "{}", printable(&format!("{sign} {name}{gap}  {verdict}")).trim_end())
}

/// `language` is `None` for a whole program, which has no function that the learner could call.
pub fn print(out: &mut dyn Write, report: &Report, language: Option<Language>, ui: Ui) -> io::Result<()> {
    let Some(Finding { case, reply, slips }) = &report.finding else {
        return writeln!(out, "✓ {}", check::passed(report.cases).say(ui));
    };
    let mut parts = vec![check::failure(case, reply).say(ui)];
    parts.extend(slips.iter().map(|&slip| check::likely_slip(slip).say(ui)));
    let refuses_a_link = slips.is_empty()
        && *reply == Reply::Answer(Answer::Out([2, 1]))
        && case.answer() == Answer::Out([0, 0]);
    let may_compare_objects =
        language == Some(Language::Java) && (refuses_a_link || slips.contains(&Slip::RepeatsUnchecked));
    parts.extend(may_compare_objects.then(|| check::JAVA_EQUALS.say(ui)));
    parts.extend(language.map(|language| check::try_it(language.call(case)).say(ui)));
    parts.push(check::see_it(case).say(ui));
    for (index, line) in parts.iter().flat_map(|part| part.lines()).enumerate() {
        writeln!(out, "{} {}", if index == 0 { '✗' } else { ' ' }, printable(line))?;
    }
    Ok(())
}
