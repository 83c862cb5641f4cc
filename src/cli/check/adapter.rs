//! A Python or JavaScript file as a solution. One interpreter runs a small adapter, which loads the file for each case.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::interrupt::Interrupt;
use super::process::{Process, Waited};
use crate::cli::failure::{Result, print_message};
use crate::game::typed::printable;
use crate::lesson::Answer;
use crate::lesson::exercise::{Case, Reply, RunError};
use crate::store::DiskError;
use crate::store::text_file::{Decoding, Text};
use crate::text::{Ui, check, cli};

/// Starts each reply, and so tells it from what the solution prints.
const MARK: &str = "\u{2}hotseat\u{3}";

struct Language {
    extensions: &'static [&'static str],
    /// The first of these that is installed runs the adapter.
    interpreters: &'static [&'static str],
    options: &'static [&'static str],
    adapter_name: &'static str,
    adapter: &'static str,
}

const LANGUAGES: [Language; 2] = [
    Language {
        extensions: &["py"],
        interpreters: &["python3", "python"],
        // Otherwise printing Hangul fails where the system's encoding has none.
        options: &["-X", "utf8"],
        adapter_name: "adapter.py",
        adapter: include_str!("../../../assets/adapters/adapter.py"),
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        interpreters: &["node"],
        options: &[],
        adapter_name: "adapter.cjs",
        adapter: include_str!("../../../assets/adapters/adapter.cjs"),
    },
];

/// A reply of an adapter.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Said {
    /// The file has no function called `solution`.
    Undefined,
    Returned {
        value: Value,
        shown: String,
    },
    Raised {
        message: String,
        line: Option<usize>,
    },
    Exited {
        code: i32,
        line: Option<usize>,
    },
    ReadInput {
        line: Option<usize>,
    },
}

pub struct Script {
    /// `None` until it is needed, and again after it has ended.
    process: Option<Process>,
    language: &'static Language,
    name: String,
    source: String,
    /// Holds the adapter. Nothing of the learner's lies beside it, so none of their files can stand in for a module.
    folder: TempDir,
    interrupt: Interrupt,
}

/// The arguments that `solution` is called with.
pub fn arguments(case: &Case) -> Vec<Value> {
    match case {
        Case::Round(round) => vec![round.to_string().into()],
        Case::Chain(chain) => vec![chain.players.into(), chain.texts().into()],
    }
}

/// Reads a returned value. 37.0 counts as 37, since a power function gives such numbers.
fn answer_in(value: &Value, case: &Case) -> Option<Answer> {
    let whole =
        |value: &Value| value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    let count = |value| whole(value)?.try_into().ok();
    match (case, value.as_array().map(Vec::as_slice)) {
        (Case::Round(_), _) => Some(Answer::Total(whole(value)?.try_into().ok()?)),
        (Case::Chain(_), Some([player, turn])) => Some(Answer::Out([count(player)?, count(turn)?])),
        (Case::Chain(_), _) => None,
    }
}

/// The solution's own output may stand before the reply, if it did not end its line.
fn reply_in(line: &[u8]) -> Option<Said> {
    serde_json::from_str(String::from_utf8_lossy(line).rsplit_once(MARK)?.1).ok()
}

impl Script {
    pub fn open(path: &Path, decoding: Decoding, interrupt: &Interrupt, ui: Ui) -> Result<Self> {
        let name = printable(&path.display().to_string());
        let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default().to_ascii_lowercase();
        let language = LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()));
        let language = language.ok_or_else(|| check::other_language(name.clone()))?;
        let Text { text: source, origin, assumed, .. } = Text::open(path, decoding, None)?;
        if let Some(assumed) = assumed {
            print_message(cli::at(origin, assumed), ui);
        }
        let script = Self {
            process: None,
            language,
            name,
            source,
            folder: TempDir::new()?,
            interrupt: interrupt.clone(),
        };
        std::fs::write(script.adapter_path(), language.adapter)?;
        Ok(script)
    }

    fn adapter_path(&self) -> PathBuf {
        self.folder.path().join(self.language.adapter_name)
    }

    fn start_interpreter(&self) -> Result<Process> {
        for &interpreter in self.language.interpreters {
            let mut command = Command::new(interpreter);
            match Process::start(
                command.args(self.language.options).arg(self.adapter_path()),
                &self.interrupt,
            ) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                started => {
                    return Ok(started
                        .map_err(|error| check::cannot_start(interpreter.into(), DiskError::from(error)))?);
                }
            }
        }
        Err(check::no_interpreter(self.language.interpreters[0]).into())
    }

    /// Starts the adapter, and has it load the file once without calling it.
    fn load(&self) -> Result<Process> {
        let mut process = self.start_interpreter()?;
        process.send(json!({ "name": self.name, "source": self.source, "mark": MARK }));
        match self.hear(&mut process)? {
            Reply::RunError(mishap) => Err(check::cannot_load(self.name.clone(), mishap).into()),
            _ => Ok(process),
        }
    }

    /// Waits for the adapter's next reply. A returned value is not yet read as an answer.
    fn hear(&self, process: &mut Process) -> Result<Reply> {
        let mishap = match process.wait(reply_in)? {
            Waited::Found(Said::Undefined) => return Err(check::no_solution(self.name.clone()).into()),
            Waited::Found(Said::Returned { value, shown }) => return Ok(Reply::Other { value, shown }),
            Waited::Found(Said::Raised { message, line }) => RunError::Raised { message, line },
            Waited::Found(Said::ReadInput { line }) => RunError::ReadInput { line },
            Waited::Found(Said::Exited { code, line }) => {
                RunError::Exited { code: Some(code), line, last_words: vec![] }
            }
            Waited::Ended(status) => process.exited(status),
            Waited::Stopped(mishap) => mishap,
        };
        Ok(Reply::RunError(mishap))
    }

    pub fn ask(&mut self, case: &Case) -> Result<Reply> {
        let mut process = self.process.take().map_or_else(|| self.load(), Ok)?;
        process.send(Value::from(arguments(case)));
        let reply = self.hear(&mut process)?;
        // An exit that the adapter could not catch has no line, and took the adapter with it.
        let is_gone =
            reply.was_stopped() || matches!(reply, Reply::RunError(RunError::Exited { line: None, .. }));
        self.process = (!is_gone).then_some(process);
        let answer = if let Reply::Other { value, .. } = &reply { answer_in(value, case) } else { None };
        Ok(answer.map_or(reply, Reply::Answer))
    }
}
