use std::cell::RefCell;
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::driver::Driver;

pub const PUBLISHED: &str = "tank kick know wheel land dream mother robot";
pub const TEN_NAMES: &str = "가영,나연,다현,라희,민수,바다,사랑,아름,자윤,차은우";

/// The whole app, with a data folder of its own.
pub struct App {
    driver: Driver,
    pub home: TempDir,
}

impl App {
    pub fn start(arguments: &str) -> Self {
        Self::in_home(TempDir::new().unwrap(), arguments)
    }

    pub fn in_home(home: TempDir, arguments: &str) -> Self {
        Self { driver: Driver::start(home.path(), arguments, true).unwrap(), home }
    }

    /// Ends with no chance to tidy up, and starts again.
    pub fn restart(self, arguments: &str) -> Self {
        drop(self.driver);
        Self::in_home(self.home, arguments)
    }

    /// Quits as Ctrl+C does, with everything saved, and starts again.
    pub fn quit_and_start(self, arguments: &str) -> Self {
        assert_eq!(self.driver.quit(), 0);
        Self::in_home(self.home, arguments)
    }

    pub fn newest_file(&self) -> PathBuf {
        self.home.path().join(format!("games/{}.jsonl", self.history()[0]["id"].as_str().unwrap()))
    }

    /// Each move that was played in the newest game, as it is stored.
    pub fn stored_moves(&self) -> Vec<Value> {
        let file = fs::read_to_string(self.newest_file()).unwrap();
        let records = file.lines().map(|line| line.parse::<Value>().unwrap());
        records.filter_map(|record| record["moves"].as_array().cloned()).flatten().collect()
    }

    /// The number of moves in each saved game, newest first.
    pub fn saved_moves(&self) -> Vec<u64> {
        self.history().iter().map(|game| game["moves"].as_u64().unwrap()).collect()
    }

    pub fn history(&self) -> Vec<Value> {
        history(self.home.path())
    }
}

impl Deref for App {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for App {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

/// Runs of spaces count as one, and the sides of a question's frame as none, so that a test need not know the columns.
pub fn squeezed(text: &str) -> String {
    text.replace('┃', " ").split_whitespace().collect::<Vec<_>>().join(" ")
}

thread_local! {
    /// All that this test has seen on a screen so far.
    static SEEN: RefCell<Vec<String>> = RefCell::default();
}

pub trait Expect {
    fn shows(&mut self, text: &str) -> &mut Self;
    /// Looks in a window that is too small for large type, which a test cannot read.
    fn spells_out(&mut self, text: &str) -> &mut Self;
    /// Only for text that the test has seen before, so that rewording a message cannot make this pass.
    fn no_longer_shows(&mut self, text: &str) -> &mut Self;
    fn after(&mut self, seconds: f64) -> &mut Self;
    /// Runs the menu's entry that starts with these words.
    fn choose(&mut self, entry: &str) -> &mut Self;
    /// On the middle of this text, in the lowest row that has it.
    fn click(&mut self, text: &str) -> &mut Self;
}

impl Expect for Driver {
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(squeezed(&screen).contains(text), "no {text:?} in\n{screen}");
        SEEN.with_borrow_mut(|seen| seen.push(text.to_owned()));
        self
    }

    #[track_caller]
    fn spells_out(&mut self, text: &str) -> &mut Self {
        let area = self.draw().area;
        self.resize(66, 13).shows(text).resize(area.width, area.height)
    }

    #[track_caller]
    fn no_longer_shows(&mut self, text: &str) -> &mut Self {
        assert!(
            SEEN.with_borrow(|seen| seen.iter().any(|seen| seen.contains(text))),
            "{text:?} was never seen"
        );
        let screen = self.text();
        assert!(!squeezed(&screen).contains(text), "{text:?} in\n{screen}");
        self
    }

    fn choose(&mut self, entry: &str) -> &mut Self {
        self.press("?");
        let settings = ["Settings", "설정과"].into_iter().find(|name| self.text().contains(name));
        if let Some(settings) = settings
            && !self.text().contains(&format!("  {entry}"))
            && !self.text().contains(&format!("▶{entry}"))
        {
            self.press("?");
            self.choose(settings);
        }
        for _ in 0..30 {
            if self.text().contains(&format!("▶{entry}")) || self.text().contains(&format!(">{entry}")) {
                return self.press("<Enter>");
            }
            self.press("<Down>");
        }
        panic!("no {entry:?} in the menu:\n{}", self.text());
    }

    fn after(&mut self, seconds: f64) -> &mut Self {
        self.wait(seconds);
        self
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let rows = screen.lines().enumerate();
        let found =
            rows.filter_map(|(y, row)| Some((format!("{row} ").split_once(text)?.0.width(), y))).last();
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.click_at(((x + text.width() / 2) as u16, y as u16))
    }
}

/// The program that was just built, or the installed one that `HOTSEAT_UNDER_TEST` names.
pub fn program() -> OsString {
    std::env::var_os("HOTSEAT_UNDER_TEST").unwrap_or_else(|| env!("CARGO_BIN_EXE_hotseat").into())
}

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Keeps the language of whoever runs the tests out of them.
pub const ENGLISH: [(&str, &str); 3] = [("HOTSEAT_UI", ""), ("LANGUAGE", ""), ("LC_ALL", "C.UTF-8")];

pub fn run_in(home: &Path, arguments: &[&str], input: &[u8]) -> Ran {
    run_with(home, &[], arguments, input)
}

pub fn run_with(home: &Path, variables: &[(&str, &str)], arguments: &[&str], input: &[u8]) -> Ran {
    let mut child = Command::new(program())
        .current_dir(home)
        .env("HOTSEAT_HOME", home)
        .envs(ENGLISH.iter().chain(variables).copied())
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may answer before it has read all of its input, or never read it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// The arguments are split at spaces.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run_in(TempDir::new().unwrap().path(), &arguments.split_whitespace().collect::<Vec<_>>(), input.as_ref())
}

pub fn history(home: &Path) -> Vec<Value> {
    serde_json::from_str(&run_in(home, &["history", "--json"], b"").out).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

/// A data folder that holds what this folder of `tests/saved-games` does.
pub fn copy_of_samples(name: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved-games").join(name), home.path());
    home
}
