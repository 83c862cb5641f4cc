//! A look back on a points game: a better word for each person, and the par for a player who is alone.

use super::par::{Par, ParPlayer, everyday_words};
use crate::game::{Game, Seat};
use crate::rules::prize;
use crate::words::{Lexicon, Move, Settings, Word, WordGame};

/// A longer word than this would be advice that nobody could have followed.
const LONGEST_ADVICE: usize = 9;

/// An everyday word that would have scored more than one that was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Better {
    pub seat: Seat,
    /// This is counted from 1.
    pub round: usize,
    pub word: Word,
    /// By how much it would have raised the player's final total, with all that stars double.
    pub gain: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// It has one for each person who could have done better, in the order of the seats.
    pub better: Vec<Better>,
    /// Only a game for one has a par.
    pub par: Option<Par>,
}

pub fn review(settings: &Settings, moves: &[Move], lexicon: &Lexicon) -> Review {
    let par =
        if settings.roster.count() == 1 { ParPlayer::new(settings, lexicon).par(settings) } else { None };
    Review { better: better_words(settings, moves, lexicon), par }
}

/// For each person, finds the turn on which an everyday word would have gained them most.
fn better_words(settings: &Settings, moves: &[Move], lexicon: &Lexicon) -> Vec<Better> {
    let Ok(finished) = WordGame::replay(settings.clone(), moves) else { return Vec::new() };
    let mut game = WordGame::new(settings.clone());
    let mut found = Vec::new();
    for played in moves {
        let before = game.clone();
        let (seat, round) = (before.to_speak(), before.round());
        if game.apply(played).is_err() || settings.roster.is_computer(seat) {
            continue;
        }
        let mut turns = finished.sheet().turns(seat).to_vec();
        let words = lexicon.dictionary(game.lang()).map(|words| everyday_words(words, before.chain()));
        let words = words.into_iter().flatten().filter(|word| word.letter_count() <= LONGEST_ADVICE);
        let better = words.filter_map(|word| {
            turns[round] = before.scored(&word)?;
            let gain = prize::total(&turns) - finished.sheet().total(seat);
            (gain > 0).then_some(Better { seat, round: round + 1, word, gain })
        });
        // With any letter allowed there is always a better word, which teaches little.
        let had_letter = before.chain().start().is_some();
        found.extend(
            better.max_by_key(|better| better.gain).map(|better| ((had_letter, better.gain), better)),
        );
    }
    let best_of = |seat| found.iter().filter(|(_, better)| better.seat == seat).max_by_key(|(rank, _)| *rank);
    settings.roster.seats().filter_map(best_of).map(|(_, better)| better.clone()).collect()
}
