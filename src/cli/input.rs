//! Where a command's input comes from: its arguments, else a file, else standard input.

use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;

use super::failure::{Result, print_message};
use crate::rules::typed::is_space;
use crate::store::is_document;
use crate::store::text_file::{Decoding, Lines, Origin, Text, TextError};
use crate::text::{Phrase, Say, Ui, cli};
use crate::words::{Dictionary, Splitter, Word, split_players};

const READING: Phrase = if cfg!(windows) { cli::READING_WINDOWS } else { cli::READING_UNIX };

/// All of a command's input.
pub struct Input {
    text: String,
    /// `None` where the input is the arguments.
    origin: Option<Origin>,
    /// The number of players stands before the words, and has been taken.
    has_players: bool,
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

/// Whether the line is neither blank nor a comment. A spreadsheet saves an empty row as its delimiters, and may quote
/// a comment.
fn is_content(line: &str) -> bool {
    line.trim_start_matches(|c| is_space(c) || matches!(c, ',' | ';' | '"')).starts_with(|c| c != '#')
}

/// Hands each line to `answer`. On a pipe, what that writes is flushed before the next line is waited for.
pub fn answer_each_line(
    (arguments, file): (&[String], Option<&Path>),
    decoding: Decoding,
    ui: Ui,
    out: &mut dyn Write,
    mut answer: impl FnMut(&str, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let pipe = (arguments.is_empty() && named(file).is_none()).then(|| standard_input(ui));
    let Some(pipe) = pipe.and_then(|mut pipe| (!pipe.fill_buf().is_ok_and(is_document)).then_some(pipe))
    else {
        let input = Input::open(arguments, file, decoding, ui)?;
        return input
            .lines()
            .try_for_each(|(number, line)| answer(line, out).map_err(|why| why.at(input.place(number))));
    };
    let mut lines = Lines::of_pipe(pipe, decoding.encoding);
    let unreadable = |problem| TextError { origin: Origin::StandardInput, problem };
    while let Some((number, line)) = lines.next_line().map_err(unreadable)? {
        if is_content(&line) {
            answer(&line, out).map_err(|why| why.at(cli::line_of(Origin::StandardInput, number)))?;
        }
        if lines.may_wait() {
            out.flush()?;
        }
    }
    Ok(())
}

impl Input {
    /// The arguments count as one line, with a tab between them, so that each is an item of a list.
    pub fn open(arguments: &[String], file: Option<&Path>, decoding: Decoding, ui: Ui) -> Result<Self> {
        if !arguments.is_empty() {
            return Ok(Self { text: arguments.join("\t"), origin: None, has_players: false });
        }
        let Text { text, origin, assumed, .. } = match named(file) {
            Some(path) => Text::open(path, decoding, None)?,
            None => Text::read(Origin::StandardInput, standard_input(ui), decoding, None)?,
        };
        if let Some(assumed) = assumed {
            print_message(cli::at(&origin, assumed), ui);
        }
        Ok(Self { text, origin: Some(origin), has_players: false })
    }

    /// Yields the lines that have content, with their numbers.
    fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.text.splitn(if self.origin.is_some() { usize::MAX } else { 1 }, '\n');
        (1..).zip(lines).filter(|(_, line)| self.origin.is_none() || is_content(line))
    }

    /// The number of players, where the words begin with one.
    pub fn take_players(&mut self) -> Option<usize> {
        let (players, _) = split_players(self.lines().next()?.1)?;
        self.has_players = true;
        Some(players)
    }

    /// Names a line for a message.
    fn place(&self, line: usize) -> Box<dyn Say> {
        match &self.origin {
            None => Box::new(cli::ARGUMENTS),
            Some(origin) => Box::new(cli::line_of(origin.clone(), line)),
        }
    }

    /// Hands each word to `visit`, and stops at its first error, which is the result. Nothing after that is read.
    pub fn for_each_word<E>(
        &self,
        dictionaries: &[&Dictionary],
        mut visit: impl FnMut(&Word) -> std::result::Result<(), E>,
    ) -> Result<Option<E>> {
        let mut splitter = Splitter::with_phrases_of(dictionaries);
        let mut count = 0;
        for (place, (number, line)) in self.lines().enumerate() {
            let after_players = if place == 0 && self.has_players { split_players(line) } else { None };
            for word in splitter.words(after_players.map_or(line, |(_, words)| words)) {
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
