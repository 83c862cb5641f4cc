//! Where a command's input comes from: its arguments, else a file, else standard input.

use std::io::{self, BufRead, IsTerminal};
use std::path::Path;

use super::failure::{Result, print_message};
use crate::rules::typed::is_space;
use crate::store::is_document;
use crate::store::text_file::{Decoding, Lines, Origin, Text};
use crate::text::{Phrase, Say, Ui, cli};
use crate::words::{Dictionary, Splitter, Word, split_players};

const READING: Phrase = if cfg!(windows) { cli::READING_WINDOWS } else { cli::READING_UNIX };

pub struct Input {
    /// `None` where the input is the arguments.
    lines: Option<Lines>,
    /// A line that comes before any others: the arguments, or what is left of a line that was looked at.
    pending: Option<(usize, String)>,
}

/// Returns the file, unless it stands for standard input.
fn named(file: Option<&Path>) -> Option<&Path> {
    file.filter(|path| *path != Path::new("-"))
}

fn standard_input(ui: Ui) -> io::StdinLock<'static> {
    if io::stdin().is_terminal() {
        print_message(READING, ui);
    }
    io::stdin().lock()
}

impl Input {
    /// The arguments count as one line, with a tab between them, so that each is an item of a list.
    pub fn open(arguments: &[String], file: Option<&Path>, decoding: Decoding, ui: Ui) -> Result<Self> {
        if !arguments.is_empty() {
            return Ok(Self { lines: None, pending: Some((1, arguments.join("\t"))) });
        }
        let mut text = match named(file) {
            Some(path) => Text::open(path, decoding, None)?,
            None => Text::read(Origin::StandardInput, standard_input(ui), decoding, None)?,
        };
        if let Some(assumed) = text.assumed.take() {
            print_message(cli::at(&text.origin, assumed), ui);
        }
        Ok(Self { lines: Some(text.into()), pending: None })
    }

    /// Does the same, but hands each line of a pipe over as soon as it has come.
    pub fn open_line_by_line(
        arguments: &[String],
        file: Option<&Path>,
        decoding: Decoding,
        ui: Ui,
    ) -> Result<Self> {
        if !arguments.is_empty() || named(file).is_some() {
            return Self::open(arguments, file, decoding, ui);
        }
        let mut pipe = standard_input(ui);
        let lines = if pipe.fill_buf().is_ok_and(is_document) {
            Text::read(Origin::StandardInput, pipe, decoding, None)?.into()
        } else {
            Lines::of_pipe(Origin::StandardInput, pipe, decoding.encoding)
        };
        Ok(Self { lines: Some(lines), pending: None })
    }

    /// The number of players, where the words begin with one.
    pub fn take_players(&mut self) -> Result<Option<usize>> {
        let Some((number, mut line)) = self.next_line()? else { return Ok(None) };
        let players = split_players(&line).map(|(players, words)| (players, line.len() - words.len()));
        line.drain(..players.map_or(0, |(_, length)| length));
        self.pending = Some((number, line));
        Ok(players.map(|(players, _)| players))
    }

    /// The next line that is neither blank nor a comment, with its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, String)>> {
        match (self.pending.take(), &mut self.lines) {
            (pending @ Some(_), _) | (pending, None) => Ok(pending),
            (None, Some(lines)) => {
                // A spreadsheet saves an empty row as its delimiters, and may quote a comment.
                let is_content = |line: &str| {
                    line.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ';' | '"'))
                        .starts_with(|c| c != '#')
                };
                let next = lines.find(|line| line.as_ref().map_or(true, |(_, line)| is_content(line)));
                Ok(next.transpose()?)
            }
        }
    }

    /// Names a line for a message.
    pub fn place(&self, line: usize) -> Box<dyn Say> {
        match &self.lines {
            None => Box::new(cli::ARGUMENTS),
            Some(lines) => Box::new(cli::line_of(lines.origin.clone(), line)),
        }
    }

    pub fn may_wait(&self) -> bool {
        self.lines.as_ref().is_some_and(Lines::may_wait)
    }

    /// Hands each word to `visit`, and stops at its first error, which is the result. Nothing after that is read.
    pub fn for_each_word<E>(
        &mut self,
        dictionaries: &[&Dictionary],
        mut visit: impl FnMut(&Word) -> std::result::Result<(), E>,
    ) -> Result<Option<E>> {
        let mut splitter = Splitter::with_phrases_of(dictionaries);
        let mut count = 0;
        while let Some((number, line)) = self.next_line()? {
            for word in splitter.words(&line) {
                count += 1;
                if let Err(stop) =
                    visit(&word.map_err(|error| cli::at(cli::word_of(self.place(number), count), error))?)
                {
                    return Ok(Some(stop));
                }
            }
        }
        Ok(None)
    }
}
