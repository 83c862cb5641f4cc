//! Where a command's input comes from: its arguments, else a file, else standard input.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::failure::{Result, tell};
use crate::game::typed::is_space;
use crate::store::text_file::{Lines, Origin};
use crate::text::{Phrase, Say, Ui, cli};
use crate::words::{Splitter, Word};

const READING: Phrase = if cfg!(windows) { cli::READING_WINDOWS } else { cli::READING_UNIX };

pub enum Input {
    /// Joined into one line, until that is taken.
    Arguments(Option<String>),
    /// With the language in which to say what was assumed of it.
    Text(Lines, Ui),
}

impl Input {
    pub fn open(arguments: &[String], file: Option<&Path>, ui: Ui) -> Result<Self> {
        Ok(match file.filter(|path| *path != Path::new("-")) {
            _ if !arguments.is_empty() => Self::Arguments(Some(arguments.join(" "))),
            Some(path) => Self::Text(Lines::open(path)?, ui),
            None => {
                if io::stdin().is_terminal() {
                    tell(READING, ui);
                }
                Self::Text(Lines::new(Origin::StandardInput, io::stdin()), ui)
            }
        })
    }

    /// The next line that is neither blank nor a comment, with its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>> {
        match self {
            Self::Arguments(line) => Ok(line.take().map(|line| (1, line))),
            Self::Text(lines, ui) => {
                // A spreadsheet saves an empty row as its delimiters, and may quote a comment.
                let is_content = |line: &str| {
                    line.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ';' | '"'))
                        .starts_with(|c| c != '#')
                };
                let next = lines.find(|line| line.as_ref().map_or(true, |(_, line)| is_content(line)));
                if let Some(assumed) = lines.take_assumed() {
                    tell(cli::at(lines.origin(), assumed), *ui);
                }
                Ok(next.transpose()?)
            }
        }
    }

    /// Names a line for a message.
    pub fn place(&self, line: usize) -> Box<dyn Say> {
        match self {
            Self::Arguments(_) => Box::new(cli::ARGUMENTS),
            Self::Text(lines, _) => Box::new(cli::line_of(lines.origin().clone(), line)),
        }
    }

    pub fn may_wait(&self) -> bool {
        matches!(self, Self::Text(lines, _) if lines.may_wait())
    }

    /// Hands each word to `hear`, and stops at its first error, which is the result. Nothing after that is read.
    pub fn hear_words<E>(
        &mut self,
        mut hear: impl FnMut(&Word) -> std::result::Result<(), E>,
    ) -> Result<Option<E>> {
        let mut splitter = Splitter::default();
        let mut count = 0;
        while let Some((number, line)) = self.next_line()? {
            for word in splitter.words(&line) {
                count += 1;
                if let Err(stop) =
                    hear(&word.map_err(|error| cli::at(cli::word_of(self.place(number), count), error))?)
                {
                    return Ok(Some(stop));
                }
            }
        }
        Ok(None)
    }
}
