//! Why a command did not answer.

use std::io::{self, Write};

use crate::rules::typed::printable;
use crate::text::{Say, Ui, cli};

pub enum Failure {
    BadInput(Box<dyn Say>),
    /// Writing the answer failed.
    Output(io::Error),
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    /// Says where the bad input stands.
    pub fn at(self, place: impl Say + 'static) -> Self {
        if let Self::BadInput(cause) = self { cli::at(place, cause).into() } else { self }
    }

    pub fn message(&self, ui: Ui) -> String {
        match self {
            Self::BadInput(cause) => cause.say(ui),
            Self::Output(error) => error.to_string(),
        }
    }
}

impl<T: Say + 'static> From<T> for Failure {
    fn from(cause: T) -> Self {
        Self::BadInput(Box::new(cause))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Writes to standard error. Messages quote what they were given, so they are made safe for a terminal here.
pub fn print_message(message: impl Say, ui: Ui) {
    for line in message.say(ui).lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
}
