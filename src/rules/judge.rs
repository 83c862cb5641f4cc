//! Judges a finished list of words under classic rules: who is out, and on which turn.

use std::ops::RangeInclusive;

use super::{Chain, Fault, Word};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 10;

/// Judges a word chain under classic rules: each word has two letters or more, is new, and starts with the
/// last letter of the one before. Players speak in seat order. No word after the first fault is looked at.
///
/// ```
/// use hotseat::{Fault, Word};
///
/// let chain = "tank kick know wheel land dream mother robot tank";
/// let words: Vec<Word> = chain.split(' ').map(str::parse).collect::<Result<_, _>>()?;
///
/// let out = hotseat::judge(3, &words)?.expect("tank is played twice");
/// assert_eq!((out.player(), out.turn(), out.fault()), (3, 3, Fault::Repeat));
/// assert_eq!(hotseat::judge(3, &words[..8])?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there are fewer than two players or more than ten.
pub fn judge<'a>(
    players: usize,
    words: impl IntoIterator<Item = &'a Word>,
) -> Result<Option<Elimination>, PlayersError> {
    check_count(players, MIN_PLAYERS)?;
    let mut chain = Chain::default();
    for word in words {
        if let Err(fault) = chain.check(word) {
            return Ok(Some(Elimination::new(chain.len(), players, word, fault)));
        }
        chain.push(word);
    }
    Ok(None)
}

/// Returns who says the word at this place of a chain, and on which of their turns. The place is counted from 0,
/// and the player and the turn from 1.
pub fn player_and_turn(place: usize, players: usize) -> [usize; 2] {
    [place % players + 1, place / players + 1]
}

/// Who is out of a word chain, on which turn, and why. Its `Display` gives `[player, turn]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elimination {
    player: usize,
    turn: usize,
    word: Word,
    fault: Fault,
}

impl Elimination {
    /// Blames whoever says the word at this place of the chain, counted from 0.
    pub(crate) fn new(place: usize, players: usize, word: &Word, fault: Fault) -> Self {
        let [player, turn] = player_and_turn(place, players);
        Self { player, turn, word: word.clone(), fault }
    }

    /// The player's seat, counted from 1.
    pub fn player(&self) -> usize {
        self.player
    }

    /// Which of that player's own words it was, counted from 1.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The word that broke a rule.
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The first rule that the word broke.
    pub fn fault(&self) -> Fault {
        self.fault
    }
}

impl std::fmt::Display for Elimination {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "[{}, {}]", self.player, self.turn)
    }
}

/// Why a game cannot be played by these players. Its `Display` gives the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayersError(pub(crate) Cause);

/// What is wrong with the players. A name in a variant is already quoted for a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Count {
        allowed: RangeInclusive<usize>,
        count: usize,
    },
    Empty,
    TooLong(String),
    Unprintable(String),
    Twice(String),
    NoSeatForComputer,
    /// A knockout has begun without this player.
    TooLate,
}

/// Checks that there are from `least` to [`MAX_PLAYERS`] players.
pub fn check_count(count: usize, least: usize) -> Result<(), PlayersError> {
    check_count_within(count, least..=MAX_PLAYERS)
}

pub fn check_count_within(count: usize, allowed: RangeInclusive<usize>) -> Result<(), PlayersError> {
    if allowed.contains(&count) { Ok(()) } else { Err(PlayersError(Cause::Count { allowed, count })) }
}
