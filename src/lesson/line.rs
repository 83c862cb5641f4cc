//! An example that is typed into the demo: a round, a chain, or scores for the game that is shown.

use super::{BoardLesson, ChainLesson, Lesson, RoundLesson};
use crate::catalog::OptionError;
use crate::darts::kakao::{Round, ThrowError};
use crate::darts::matches::Match;
use crate::darts::{Score, ScoreError};
use crate::game::Game;
use crate::rules::typed::{is_space, narrow};
use crate::words::{self, MIN_PLAYERS, Splitter, Word, WordError};

#[derive(Debug)]
pub enum LineError {
    Empty,
    Throws(ThrowError),
    Scores(ScoreError),
    Word(WordError),
    Players(OptionError),
}

/// An example may be copied from a command, with the flag before its number.
fn split_players(line: &str) -> Option<(usize, &str)> {
    words::split_players(line.trim_start_matches("--players"))
}

fn chain(line: &str) -> Result<Lesson, LineError> {
    let (players, words) = split_players(line).unwrap_or((MIN_PLAYERS, line));
    let words: Vec<Word> =
        Splitter::default().words(words).collect::<Result<_, _>>().map_err(LineError::Word)?;
    if words.is_empty() {
        return Err(LineError::Empty);
    }
    ChainLesson::classic(players, words)
        .map(|lesson| Lesson::Chain(lesson.into()))
        .map_err(LineError::Players)
}

fn board(line: &str, shown: &BoardLesson) -> Result<Lesson, LineError> {
    let mut game = Match::new(shown.settings.clone());
    Score::read_all(line).try_for_each(|score| game.apply(&score?)).map_err(LineError::Scores)?;
    Ok(Lesson::Board(BoardLesson::of(shown.setup.clone(), &game).into()))
}

impl Lesson {
    /// Reads any kind of example. Scores are read for the `shown` lesson, if that is a game at the board. A bad line
    /// gets the error of the kind that it looks most like.
    pub fn read(line: &str, shown: Option<&Self>) -> Result<Self, LineError> {
        let line = line.trim_matches(is_space);
        if !line.contains(char::is_alphanumeric) {
            return Err(LineError::Empty);
        }
        let round = line.parse::<Round>().map(|round| Self::Round(RoundLesson::new(round)));
        let has_digits = |text: &str| text.chars().any(|c| narrow(c).is_ascii_digit());
        let after_players =
            split_players(line).filter(|(_, words)| !words.is_empty()).map_or(line, |(_, words)| words);
        let looks_like_words =
            !has_digits(after_players.split(is_space).find(|part| !part.is_empty()).unwrap_or(line));
        match shown {
            Some(Self::Board(shown)) => board(line, shown).or_else(|error| match round {
                Ok(round) => Ok(round),
                Err(_) => chain(line).map_err(|_| error),
            }),
            _ => round
                .or_else(|error| if looks_like_words { chain(line) } else { Err(LineError::Throws(error)) }),
        }
    }
}
