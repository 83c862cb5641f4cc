//! Teaching: hints during a game, and a look back after it.

use unicode_segmentation::UnicodeSegmentation;

use super::dictionary::{Listed, is_avoided, is_simple};
use super::solver::{BUDGET, Verdict, solve, solve_with_word};
use super::{Chain, Dictionary, Word, WordGame};
use crate::game::typed::stable_hash;
use crate::game::{Game, Seat};

const MISSED_WORDS: usize = 4;
/// How many of the loser's last turns are searched for the slip.
const TURNS_REVIEWED: usize = 60;

/// Words that could follow, the plainest first. Those of a size with "tank" are the easiest to recall.
fn plain_words(dictionary: &Dictionary, chain: &Chain) -> impl Iterator<Item = Word> {
    let mut offers = dictionary.offers(chain);
    offers.sort_by_cached_key(|Listed { key, commonness }| {
        let is_awkward =
            key.is_ascii() && (!(4..=6).contains(&key.len()) || key.ends_with('s') || key.ends_with("ed"));
        (!is_simple(key), *commonness, is_awkward, stable_hash(key.bytes().chain(chain.len().to_le_bytes())))
    });
    offers.into_iter().filter_map(|listed| dictionary.word(&listed.key))
}

/// A common word that could be played now, with a meaning where one of the plainest has one.
pub fn hint(dictionary: &Dictionary, chain: &Chain) -> Option<(Word, Option<String>)> {
    let words: Vec<Word> = plain_words(dictionary, chain).take(6).collect();
    // A meaning that names the word, or its base form in brackets, would give it away.
    let clue = |word: &Word| {
        dictionary.meaning(word).filter(|text| !text.starts_with('(') && !text.contains(word.text()))
    };
    let explained = words.iter().find_map(|word| Some((word.clone(), Some(clue(word)?))));
    explained.or_else(|| Some((words.first()?.clone(), None)))
}

/// `ki__`: up to two letters of the word, and a blank for each that is held back.
pub fn start_of(word: &Word) -> String {
    let shown = (word.letter_count() - 1).min(2);
    word.key().graphemes(true).enumerate().map(|(at, letter)| if at < shown { letter } else { "_" }).collect()
}

/// The move with which the loser gave away a proven win.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub turn: usize,
    /// `None` if it was the last turn, on which no word joined the chain.
    pub played: Option<Word>,
    pub better: Word,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub seat: Seat,
    pub missed: Vec<Word>,
    pub slip: Option<Slip>,
}

/// Looks back on a finished game, for the player who went out last, unless that is the computer.
pub fn review(game: &WordGame, dictionary: &Dictionary) -> Option<Review> {
    let loss = game.loss().filter(|loss| game.is_over() && !game.roster().is_computer(loss.seat))?;
    let missed = plain_words(dictionary, game.chain()).take(MISSED_WORDS).collect();
    let slip = game.settings().is_duel().then(|| slip(game, dictionary)).flatten();
    Some(Review { seat: loss.seat, missed, slip })
}

/// The loser's last turn that began as a proven win and ended as a proven loss.
fn slip(game: &WordGame, dictionary: &Dictionary) -> Option<Slip> {
    let links = game.links();
    let chain_before = |place: usize| {
        let mut chain = Chain::new(game.chain().rule());
        links[..place].iter().for_each(|link| chain.push(&link.word));
        chain
    };
    let verdict = |chain: &Chain| solve(dictionary, chain, BUDGET / 10);
    (1..=links.len()).rev().step_by(2).take(TURNS_REVIEWED).find_map(|place| {
        let chain = chain_before(place);
        let better = solve_with_word(dictionary, &chain, BUDGET / 10).1?;
        let played = links.get(place).map(|link| link.word.clone());
        let is_thrown_away = played.is_none() || matches!(verdict(&chain_before(place + 1)), Verdict::Win(_));
        (is_thrown_away && !is_avoided(better.key())).then(|| Slip { turn: place / 2 + 1, played, better })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Roster;
    use crate::words::{Lang, Lexicon, Miss, Move, Settings, WordList};

    fn lost_after(words: &str) -> WordGame {
        let mut game = WordGame::new(Settings::classic(Roster::guests(2)));
        for word in words.split(' ') {
            game.apply(&game.check(word.parse().unwrap(), &Lexicon::default()).unwrap()).unwrap();
        }
        game.apply(&Move::Miss(Miss::GaveUp)).unwrap();
        game
    }

    #[test]
    fn the_slip_is_the_word_that_gave_the_win_away() {
        let dictionary = Dictionary::from_list(WordList::of(&["elf", "fox", "fan", "nut"]));
        let review = review(&lost_after("elf fan nut"), &dictionary).unwrap();
        let slip = Slip { turn: 1, played: "fan".parse().ok(), better: "fox".parse().unwrap() };
        assert_eq!(review, Review { seat: Seat(1), missed: vec![], slip: Some(slip) });
    }

    #[test]
    fn giving_up_in_a_won_position_is_the_slip() {
        let dictionary = Dictionary::from_list(WordList::of(&["elf", "fox", "fuck"]));
        let review = review(&lost_after("elf"), &dictionary).unwrap();
        assert_eq!(review.missed, ["fox".parse().unwrap()]);
        assert_eq!(review.slip.map(|slip| (slip.turn, slip.played)), Some((1, None)));
    }

    #[test]
    fn a_hint_fits_and_its_meaning_keeps_the_secret() {
        let game = lost_after("tank");
        let (word, meaning) = hint(Dictionary::builtin(Lang::English), game.chain()).unwrap();
        assert_eq!(game.chain().check(&word), Ok(()));
        assert!(!meaning.unwrap().contains(word.text()));
    }
}
