//! Teaching: hints during a game, and a look back after it.

use unicode_segmentation::UnicodeSegmentation;

use super::commonness::DEFINED;
use super::dictionary::Listed;
use super::labels::{is_inflected, is_offered, is_simple};
use super::solver::{BUDGET, Verdict, solve, solve_with_word};
use super::{Chain, Dictionary, Lang, Lexicon, LinkRule, Word, WordGame, hangul};
use crate::game::typed::stable_hash;
use crate::game::{Game, Seat};

const MISSED_WORDS: usize = 4;
/// How many of the loser's last turns are searched for the slip.
const TURNS_REVIEWED: usize = 60;

/// In Korean, nothing beyond the defined words is taught.
fn may_teach(dictionary: &Dictionary, key: &str) -> bool {
    dictionary.commonness(key).is_some_and(|commonness| {
        is_offered(key, commonness) && (dictionary.lang() != Some(Lang::Korean) || commonness <= DEFINED)
    })
}

/// Words that could follow, the plainest first.
fn plain_words(dictionary: &Dictionary, chain: &Chain) -> impl Iterator<Item = Word> {
    let mut offers = dictionary.offers(chain);
    offers.retain(|listed| may_teach(dictionary, &listed.key));
    offers.sort_by_cached_key(|Listed { key, commonness }| {
        // English tiers are wide and come from print. Words of a size with "tank" are the easiest to recall.
        let is_bookish = key.is_ascii() && !is_simple(key);
        let is_awkward = key.is_ascii() && (!(4..=6).contains(&key.len()) || is_inflected(key));
        (is_bookish, *commonness, is_awkward, stable_hash(key.bytes().chain(chain.len().to_le_bytes())))
    });
    offers.into_iter().filter_map(|listed| dictionary.word(&listed.key))
}

/// A common word that could be played now, with a meaning that does not give it away.
pub fn hint(game: &WordGame, lexicon: &Lexicon) -> Option<(Word, Option<String>)> {
    let dictionary = lexicon.dictionary(game.lang())?;
    let is_taken = |word: &Word| game.check(word.clone(), lexicon).is_ok();
    let words: Vec<Word> = plain_words(dictionary, game.chain()).filter(is_taken).take(6).collect();
    let clue = |word: &Word| {
        let meaning = dictionary.meaning(word)?;
        if word.is_hangul() {
            return Some(meaning.replace(word.text(), &"_".repeat(word.letter_count())));
        }
        // In brackets stands the base form.
        (!meaning.starts_with('(') && !meaning.to_lowercase().contains(&word.text().to_lowercase()))
            .then_some(meaning)
    };
    let explained = words.iter().find_map(|word| Some((word.clone(), Some(clue(word)?))));
    explained.or_else(|| Some((words.first()?.clone(), None)))
}

/// `ki__`: up to two letters, and a blank for each that is held back. `예ㅅ`: the syllable that is known already,
/// and the initial consonants of the others. In reverse, the end is what is shown.
pub fn outline(word: &Word, rule: LinkRule) -> String {
    let letters: Vec<&str> = word.key().graphemes(true).collect();
    let shown = if word.is_hangul() { 1 } else { (letters.len() - 1).min(2) };
    let outline = letters.iter().enumerate().map(|(at, letter)| {
        let from_link = if rule == LinkRule::Reverse { letters.len() - 1 - at } else { at };
        match letter.parse().ok().and_then(hangul::initial_of) {
            _ if from_link < shown => (*letter).to_owned(),
            initial => initial.unwrap_or('_').to_string(),
        }
    });
    outline.collect()
}

/// The move with which the loser gave away a proven win.
#[derive(Clone, Debug, PartialEq)]
pub struct LostWin {
    pub turn: usize,
    /// `None` if it was the last turn, on which no word joined the chain.
    pub played: Option<Word>,
    pub better: Word,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub seat: Seat,
    /// Whether any word was left, if only one that is never taught.
    pub had_word: bool,
    pub missed: Vec<Word>,
    pub slip: Option<LostWin>,
}

/// Looks back on a finished game, for the player who went out last, unless that is the computer.
pub fn review(game: &WordGame, dictionary: &Dictionary) -> Option<Review> {
    let loss = game.loss().filter(|loss| game.is_over() && !game.roster().is_computer(loss.seat))?;
    let missed = plain_words(dictionary, game.chain()).take(MISSED_WORDS).collect();
    let slip = game.settings().is_duel().then(|| slip(game, dictionary)).flatten();
    let chain = game.chain();
    let had_word = chain.start().is_none_or(|start| dictionary.has_unused(start, |key| chain.is_used(key)));
    Some(Review { seat: loss.seat, had_word, missed, slip })
}

/// The loser's last turn that began as a proven win and ended as a proven loss.
fn slip(game: &WordGame, dictionary: &Dictionary) -> Option<LostWin> {
    let links = game.links();
    let chain_before = |place: usize| {
        let mut chain = game.settings().mode.chain(game.lang());
        links[..place].iter().for_each(|link| chain.push(&link.word));
        chain
    };
    let verdict = |chain: &Chain| solve(dictionary, chain, BUDGET / 10);
    (1..=links.len()).rev().step_by(2).take(TURNS_REVIEWED).find_map(|place| {
        let chain = chain_before(place);
        let better = solve_with_word(dictionary, &chain, BUDGET / 10).1?;
        let played = links.get(place).map(|link| link.word.clone());
        let is_thrown_away = played.is_none() || matches!(verdict(&chain_before(place + 1)), Verdict::Win(_));
        (is_thrown_away && may_teach(dictionary, better.key())).then(|| LostWin {
            turn: place / 2 + 1,
            played,
            better,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Roster;
    use crate::words::{Miss, Mode, Move, Settings, Source, WordList};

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
        let slip = LostWin { turn: 1, played: "fan".parse().ok(), better: "fox".parse().unwrap() };
        assert_eq!(review, Review { seat: Seat(1), had_word: false, missed: vec![], slip: Some(slip) });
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
        let (word, meaning) = hint(&game, &Lexicon::new(Source::Dictionary, Mode::default(), None)).unwrap();
        assert_eq!(game.chain().check(&word), Ok(()));
        assert!(!meaning.unwrap().contains(word.text()));
    }
}
