//! Help for the players: marks on the word being typed, the word bank, hints, and a look back after the game.

use tiny_sort::stable::sort_by_key;
use unicode_segmentation::UnicodeSegmentation;

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON, RAREST};
use super::dictionary::DictionaryEntry;
use super::labels::{is_inflected, is_offered, is_simple, simple_words};
use super::solver::{BUDGET, Verdict, solve, solve_with_word};
use super::{Chain, Dictionary, Lang, Lexicon, LinkRule, MIN_LETTERS, Word, WordGame};
use crate::game::{Game, Seat, stable_hash};
use crate::rules::hangul;
use crate::rules::link::head;

/// Whether a word keeps each rule. `None` means that more typing could still settle it either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The word has the letter that is needed.
    pub start: Option<bool>,
    /// The word is long enough, or has the exact length where one is set.
    pub length: Option<bool>,
    /// The word has not been played before.
    pub is_new: Option<bool>,
}

impl Marks {
    /// Marks a word as if it were finished.
    fn of_word(word: &Word, chain: &Chain) -> Self {
        let letters = word.letter_count();
        Self {
            start: Some(chain.links_to(word.key())),
            length: Some(chain.word_length().map_or(letters >= MIN_LETTERS, |length| letters == length)),
            is_new: Some(!chain.is_used(word.key())),
        }
    }

    /// Marks the text typed so far. A wrong start or length is not marked while more typing could mend it.
    pub fn of_draft(typed: &str, chain: &Chain) -> Self {
        let typed = typed.trim();
        let marks =
            |text: &str| Word::phrase(text).map_or(Self::default(), |word| Self::of_word(&word, chain));
        // A half-typed syllable, a hyphen or an apostrophe at the end is still waiting for its letter.
        let whole = marks(typed.trim_end_matches(|c| hangul::is_jamo(c) || matches!(c, '-' | '\'' | '’')));
        let is_reverse = chain.rule() == LinkRule::Reverse;
        let mut start = if is_reverse { whole.start } else { marks(head(typed)).start };
        if start == Some(false) && (is_reverse || may_become_start(typed, chain)) {
            start = None;
        }
        let is_too_long = Word::phrase(typed)
            .is_ok_and(|word| chain.word_length().is_some_and(|length| word.letter_count() > length));
        let length = if whole.length == Some(false) && !is_too_long { None } else { whole.length };
        Self { start, length, is_new: whole.is_new }
    }
}

/// Whether the text is a single Hangul syllable that more keys could turn into the one that is needed.
fn may_become_start(typed: &str, chain: &Chain) -> bool {
    let (Ok(syllable), Some(start)) = (typed.parse(), chain.start()) else { return false };
    start
        .letters()
        .filter_map(|letter| letter.parse().ok())
        .any(|wanted| hangul::may_become(syllable, wanted))
}

/// The number of unplayed words, and as many of them as a screen could show.
pub struct Bank {
    pub count: usize,
    /// The words that could be played now come first.
    words: Vec<Word>,
}

impl Bank {
    const MOST_SHOWN: usize = 600;

    pub fn of(game: &WordGame, list: &Dictionary) -> Self {
        let mut count = 0;
        let mut fitting = Vec::new();
        let mut others = Vec::new();
        game.visit_unplayed(list, |key| {
            let group = if game.chain().links_to(key) { &mut fitting } else { &mut others };
            if group.len() < Self::MOST_SHOWN {
                group.extend(list.word(key));
            }
            count += 1;
            true
        });
        Self { count, words: [fitting, others].concat() }
    }

    /// Returns at most `most` words, in alphabetical order. If some must be left out, the ones that could be
    /// played now are kept.
    pub fn shown(&self, most: usize) -> Vec<&Word> {
        let mut shown: Vec<&Word> = self.words.iter().take(most).collect();
        sort_by_key(&mut shown, |word| word.key());
        shown
    }
}

/// A review shows this many words that the loser could have played.
const MISSED_WORDS: usize = 4;
/// This many of the loser's last turns are searched for a lost win.
const TURNS_REVIEWED: usize = 60;
/// The solver's steps for each position that is reviewed.
const REVIEW_BUDGET: u64 = BUDGET / 10;
/// A hint looks among this many words for one with a usable meaning.
const HINT_CANDIDATES: usize = 6;

/// In a points game, a hint compares the scores of this many of the plainest words.
const POINTS_HINT_CANDIDATES: usize = 200;

/// Whether a hint or a review may show this word. In Korean, it must be one that the learners' dictionary
/// defines.
fn may_teach(dictionary: &Dictionary, key: &str) -> bool {
    dictionary.commonness(key).is_some_and(|commonness| {
        is_offered(key, commonness) && (dictionary.lang() != Some(Lang::Korean) || commonness <= DEFINED)
    })
}

/// Returns the words that could follow and may be taught, the plainest first. The rarer ones are looked for only
/// when the others have been used up.
fn plain_words(dictionary: &Dictionary, chain: &Chain) -> impl Iterator<Item = Word> {
    // English commonness is coarse and comes from print, so a child's words come before all others.
    let listed =
        |key: &str| Some(DictionaryEntry { key: key.to_owned(), commonness: dictionary.commonness(key)? });
    let fitting = simple_words(Lang::English).filter(|key| chain.links_to(key) && !chain.is_used(key));
    let childs_words: Vec<DictionaryEntry> = fitting.filter_map(listed).collect();
    let tiers = [0, MOST_COMMON, EVERYDAY, FAMILIAR, RAREST];
    let others = (1..tiers.len()).map(move |tier| {
        let mut offers = dictionary.offers_up_to(tiers[tier], chain);
        offers.retain(|DictionaryEntry { key, commonness }| {
            *commonness > tiers[tier - 1] && !(key.is_ascii() && is_simple(key))
        });
        offers
    });
    let in_order = |mut words: Vec<DictionaryEntry>| {
        words.sort_by_cached_key(|DictionaryEntry { key, commonness }| {
            // English words of four to six letters are easiest to recall.
            let is_awkward = key.is_ascii() && (!(4..=6).contains(&key.len()) || is_inflected(key));
            (*commonness, is_awkward, stable_hash(key.bytes().chain(chain.len().to_le_bytes())))
        });
        words
    };
    let words = [childs_words].into_iter().chain(others).flat_map(in_order);
    words
        .filter(|listed| may_teach(dictionary, &listed.key))
        .filter_map(|listed| dictionary.word(&listed.key))
}

/// A common word that could be played now.
pub struct Hint {
    pub word: Word,
    /// Its meaning, if that does not give it away.
    pub clue: Option<String>,
    /// No word would score more, so only a part of it may be shown.
    pub is_best: bool,
}

pub fn hint(game: &WordGame, lexicon: &Lexicon) -> Option<Hint> {
    let dictionary = lexicon.dictionary(game.lang())?;
    let plain = plain_words(dictionary, game.chain());
    let (words, most_gain): (Box<dyn Iterator<Item = Word>>, _) = if game.prize_letters().is_some() {
        let (words, most_gain) = modest_words(game, plain.take(POINTS_HINT_CANDIDATES).collect());
        (Box::new(words.into_iter()), most_gain)
    } else {
        (Box::new(plain), None)
    };
    let is_accepted = |word: &Word| game.check(word.clone(), lexicon).is_ok();
    let hint_of = |word: Word| Hint {
        clue: clue(dictionary, &word),
        is_best: most_gain == Some(game.gain(&word)),
        word,
    };
    words.filter(is_accepted).take(HINT_CANDIDATES).map(hint_of).min_by_key(|hint| hint.clue.is_none())
}

/// Keeps the words that gain something, but less than the best does, if there are such. Also returns the most
/// that any of them gains.
fn modest_words(game: &WordGame, mut words: Vec<Word>) -> (Vec<Word>, Option<i32>) {
    let most_gain = words.iter().map(|word| game.gain(word)).max();
    let rank = |word: &Word| (game.gain(word) <= 0, Some(game.gain(word)) == most_gain);
    let best_rank = words.iter().map(rank).min();
    words.retain(|word| Some(rank(word)) == best_rank);
    (words, most_gain)
}

/// Returns the word's meaning, unless that would give the word away. A Korean word is blanked out of it instead.
fn clue(dictionary: &Dictionary, word: &Word) -> Option<String> {
    let meaning = dictionary.meaning(word)?;
    if word.is_hangul() {
        return Some(meaning.replace(word.text(), &"_".repeat(word.letter_count())));
    }
    // The meaning of an inflected word starts with its base form in brackets.
    let gives_it_away =
        meaning.starts_with('(') || meaning.to_lowercase().contains(&word.text().to_lowercase());
    if gives_it_away { None } else { Some(meaning) }
}

/// Shows part of a word as a hint. `ki__` gives up to two letters, and a blank for each of the others. `예ㅅ` gives
/// the first syllable, and the first consonant of each of the others. In reverse, the end of the word is shown.
pub fn outline(word: &Word, rule: LinkRule) -> String {
    let letters: Vec<&str> = word.key().graphemes(true).collect();
    let shown = if word.is_hangul() { 1 } else { (letters.len() - 1).min(2) };
    let outline = letters.iter().enumerate().map(|(at, letter)| {
        let from_link = if rule == LinkRule::Reverse { letters.len() - 1 - at } else { at };
        if from_link < shown {
            (*letter).to_owned()
        } else {
            letter.parse().ok().and_then(hangul::initial_of).unwrap_or('_').to_string()
        }
    });
    outline.collect()
}

/// The move with which the loser gave away a proven win.
#[derive(Clone, Debug, PartialEq)]
pub struct LostWin {
    /// Which of the loser's own turns it was, counted from 1.
    pub turn: usize,
    /// The word that the loser played, or `None` if this was the turn on which they went out.
    pub played: Option<Word>,
    /// A word that would have kept the win.
    pub better: Word,
}

/// What the loser of a game could have done.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub seat: Seat,
    /// Whether any word could have been played, even one that is never taught.
    pub had_word: bool,
    /// A few plain words that could have been played on the last turn.
    pub missed: Vec<Word>,
    /// The move that gave away a win. It is looked for only in a game that the solver can judge.
    pub slip: Option<LostWin>,
}

/// Looks back on a finished game, for the player who went out last, unless that is the computer.
pub fn review(game: &WordGame, dictionary: &Dictionary) -> Option<Review> {
    let loss = game.loss()?;
    if !game.is_over() || game.roster().is_computer(loss.seat) {
        return None;
    }
    let missed = plain_words(dictionary, game.chain()).take(MISSED_WORDS).collect();
    let slip = if game.settings().is_duel() { lost_win(game, dictionary) } else { None };
    let chain = game.chain();
    let had_word = chain.start().is_none_or(|start| dictionary.has_unused(start, |key| chain.is_used(key)));
    Some(Review { seat: loss.seat, had_word, missed, slip })
}

/// Finds the loser's last turn that began as a proven win and ended as a proven loss.
fn lost_win(game: &WordGame, dictionary: &Dictionary) -> Option<LostWin> {
    let links = game.links();
    let chain_before = |place: usize| {
        let mut chain = game.settings().mode.chain(game.lang());
        for link in &links[..place] {
            chain.push(&link.word);
        }
        chain
    };
    let is_won_at = |place| matches!(solve(dictionary, &chain_before(place), REVIEW_BUDGET), Verdict::Win(_));
    for place in (1..=links.len()).rev().step_by(2).take(TURNS_REVIEWED) {
        let (_, Some(better)) = solve_with_word(dictionary, &chain_before(place), REVIEW_BUDGET) else {
            continue;
        };
        let played = links.get(place).map(|link| link.word.clone());
        let is_thrown_away = played.is_none() || is_won_at(place + 1);
        if is_thrown_away && may_teach(dictionary, better.key()) {
            return Some(LostWin { turn: place / 2 + 1, played, better });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Roster;
    use crate::words::{Miss, Mode, Move, Settings, Source};

    fn start(after: &str, typed: &str) -> Option<bool> {
        let mut chain = Chain::new(LinkRule::Softening);
        chain.push(&after.parse().unwrap());
        Marks::of_draft(typed, &chain).start
    }

    #[test]
    fn a_syllable_being_composed_is_no_wrong_start() {
        assert_eq!(
            ["ㅇ", "여", "역", "엯", "역ㅅ"].map(|typed| start("노력", typed)),
            [None, None, Some(true), None, Some(true)]
        );
        assert_eq!(["가", "여자"].map(|typed| start("노력", typed)), [Some(false); 2]);
        assert_eq!(["", "K", "a"].map(|typed| start("tank", typed)), [None, Some(true), Some(false)]);
    }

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
        let dictionary = Dictionary::of(&["elf", "fox", "fan", "nut"]);
        let review = review(&lost_after("elf fan nut"), &dictionary).unwrap();
        let slip = LostWin { turn: 1, played: "fan".parse().ok(), better: "fox".parse().unwrap() };
        assert_eq!(review, Review { seat: Seat(1), had_word: false, missed: vec![], slip: Some(slip) });
    }

    #[test]
    fn giving_up_in_a_won_position_is_the_slip() {
        let dictionary = Dictionary::of(&["elf", "fox", "fuck"]);
        let review = review(&lost_after("elf"), &dictionary).unwrap();
        assert_eq!(review.missed, ["fox".parse().unwrap()]);
        assert_eq!(review.slip.map(|slip| (slip.turn, slip.played)), Some((1, None)));
    }

    #[test]
    fn a_hint_fits_and_its_meaning_keeps_the_secret() {
        let game = lost_after("tank");
        let Hint { word, clue: meaning, .. } =
            hint(&game, &Lexicon::new(Source::Dictionary, Mode::default(), None)).unwrap();
        assert_eq!(game.chain().check(&word), Ok(()));
        assert!(!meaning.unwrap().contains(word.text()));
    }
}
