//! Judges a finished list of words under classic rules.

use super::{Chain, Dictionary, Fault, Word};
use crate::game::PlayersError;
use crate::game::roster::check_count;

pub const MIN_PLAYERS: usize = 2;

/// Who is out of a word chain, on which turn, and why. Its `Display` gives `[player, turn]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elimination {
    player: usize,
    turn: usize,
    word: Word,
    fault: Fault,
}

impl Elimination {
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
    let mut referee = Referee::new(players, Chain::default(), None)?;
    Ok(words.into_iter().find_map(|word| referee.hear(word).err()))
}

/// Judges one word at a time, so that a long file need not be held in memory.
pub struct Referee<'a> {
    players: usize,
    chain: Chain,
    dictionary: Option<&'a Dictionary>,
}

impl<'a> Referee<'a> {
    pub fn new(
        players: usize,
        chain: Chain,
        dictionary: Option<&'a Dictionary>,
    ) -> Result<Self, PlayersError> {
        check_count(players, MIN_PLAYERS)?;
        Ok(Self { players, chain, dictionary })
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// Adds the word to the chain if it stands, or else returns who is out.
    pub fn hear(&mut self, word: &Word) -> Result<(), Elimination> {
        if let Err(fault) = self.check(word) {
            let [player, turn] = player_and_turn(self.chain.len(), self.players);
            return Err(Elimination { player, turn, word: word.clone(), fault });
        }
        self.chain.push(word);
        Ok(())
    }

    fn check(&self, word: &Word) -> Result<(), Fault> {
        self.chain.check(word)?;
        if self.dictionary.is_some_and(|dictionary| !dictionary.contains(word.key())) {
            return Err(Fault::UnknownWord);
        }
        Ok(())
    }
}

/// Returns who says the word at this place of a chain, and on which of their turns. The place is counted from 0,
/// and the player and the turn from 1.
pub fn player_and_turn(place: usize, players: usize) -> [usize; 2] {
    [place % players + 1, place / players + 1]
}
