//! Shows on standard error how far a long check has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

use crate::text::{Say, Ui};

/// A check that is over by then shows no progress.
const QUIET_TIME: Duration = Duration::from_secs(1);
/// A terminal has its one line written over, but a log gets a new line each time.
const ON_A_TERMINAL: Duration = Duration::from_millis(100);
const IN_A_LOG: Duration = Duration::from_secs(5);

pub struct Progress {
    ui: Ui,
    next_showing: Instant,
    /// The width of the line that stands on the terminal.
    width: usize,
}

impl Progress {
    pub fn new(ui: Ui) -> Self {
        Self { ui, next_showing: Instant::now() + QUIET_TIME, width: 0 }
    }

    pub fn show(&mut self, message: impl Say) {
        if Instant::now() < self.next_showing {
            return;
        }
        let line = message.say(self.ui);
        if io::stderr().is_terminal() {
            self.replace_line(&line);
            self.next_showing = Instant::now() + ON_A_TERMINAL;
        } else {
            let _ = writeln!(io::stderr(), "{line}");
            self.next_showing = Instant::now() + IN_A_LOG;
        }
    }

    /// Makes room for other output.
    pub fn clear(&mut self) {
        if self.width > 0 {
            self.replace_line("");
            self.next_showing = Instant::now();
        }
    }

    fn replace_line(&mut self, line: &str) {
        let _ = write!(io::stderr(), "\r{}\r{line}", " ".repeat(self.width));
        self.width = line.width();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
