//! A look back on a points game: a better word for each person, and the par for a player who is alone.

use std::collections::HashMap;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::game::{Game, Seat};
use crate::words::commonness::EVERYDAY;
use crate::words::labels::is_inflected;
use crate::words::{Chain, Dictionary, Lang, Lexicon, Miss, Move, Settings, Word, WordGame};

/// A longer word than this would be advice that nobody could have followed.
const LONGEST_ADVICE: usize = 9;

/// The par is the median of this many games.
const PAR_GAMES: u64 = 21;
/// The par's player avoids a last letter that starts fewer everyday words than this.
const SAFE_REPLIES: usize = 10;

/// An everyday word that would have scored more than one that was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Better {
    pub seat: Seat,
    /// This is counted from 1.
    pub round: usize,
    pub word: Word,
    pub score: i32,
    /// What the player scored in that round, before any later star.
    pub in_place_of: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// It has one for each person who could have done better, in the order of the seats.
    pub better: Vec<Better>,
    /// What a good player of everyday words would make. Only a game for one has it.
    pub par: Option<i32>,
}

/// Returns the everyday words that could follow, without plurals and the like.
fn everyday_words(dictionary: &Dictionary, chain: &Chain) -> Vec<Word> {
    let offers = dictionary.offers(chain).into_iter();
    let everyday = offers.filter(|word| {
        word.commonness <= EVERYDAY && !(dictionary.lang().is_some() && is_inflected(&word.key))
    });
    everyday.filter_map(|word| dictionary.word(&word.key)).collect()
}

pub fn review(settings: &Settings, moves: &[Move], lexicon: &Lexicon) -> Review {
    let par = if settings.roster.count() == 1 { par(settings, lexicon) } else { None };
    Review { better: better_words(settings, moves, lexicon), par }
}

/// For each person, finds the turn on which an everyday word would have gained them most.
fn better_words(settings: &Settings, moves: &[Move], lexicon: &Lexicon) -> Vec<Better> {
    let mut game = WordGame::new(settings.clone());
    let mut found = Vec::new();
    for played in moves {
        let before = game.clone();
        let seat = before.to_speak();
        if game.apply(played).is_err() || settings.roster.is_computer(seat) {
            continue;
        }
        let gained = game.sheet().total(seat) - before.sheet().total(seat);
        let in_place_of = game.sheet().turns(seat).last().map_or(0, |turn| turn.own_score());
        let words = lexicon.dictionary(game.lang()).map(|words| everyday_words(words, before.chain()));
        let better =
            words.into_iter().flatten().filter(|word| word.letter_count() <= LONGEST_ADVICE).filter_map(
                |word| {
                    let (score, more) = (before.scored(&word)?.own_score(), before.gain(&word) - gained);
                    let better = Better { seat, round: before.round() + 1, word, score, in_place_of };
                    (score > in_place_of && more > 0).then_some((more, better))
                },
            );
        // With any letter allowed there is always a better word, which teaches little.
        let had_letter = before.chain().start().is_some();
        found.extend(better.max_by_key(|(more, _)| *more).map(|(more, better)| ((had_letter, more), better)));
    }
    let best_of = |seat| found.iter().filter(|(_, better)| better.seat == seat).max_by_key(|(rank, _)| *rank);
    settings.roster.seats().filter_map(best_of).map(|(_, better)| better.clone()).collect()
}

/// The par's player thinks of this many words in a turn, and plays the best of them. People search for a star, and
/// an English letter starts far more words to search among.
fn par_ideas(lang: Lang) -> usize {
    match lang {
        Lang::English => 30,
        Lang::Korean => 12,
    }
}

/// Plays the game many times with everyday words. House words are left out, so the par is the same everywhere.
fn par(settings: &Settings, lexicon: &Lexicon) -> Option<i32> {
    let mut lexicon = lexicon.clone();
    lexicon.set_house_words(Default::default());
    let opening = WordGame::new(settings.clone());
    let rule = opening.chain().rule();
    let everyday = everyday_words(lexicon.dictionary(opening.lang())?, &Chain::new(rule));
    let mut by_letter = HashMap::<&str, Vec<&Word>>::new();
    for word in &everyday {
        by_letter.entry(rule.ends(word.key()).0).or_default().push(word);
    }
    let is_safe = |word: &Word| {
        let replies: usize = rule
            .start_after(word.key())
            .letters()
            .filter_map(|letter| by_letter.get(letter))
            .map(Vec::len)
            .sum();
        replies >= SAFE_REPLIES
    };
    let play = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = opening.clone();
        while !game.is_over() {
            let mut fitting: Vec<&Word> = match game.chain().start() {
                Some(start) => {
                    start.letters().filter_map(|letter| by_letter.get(letter)).flatten().copied().collect()
                }
                None => everyday.iter().collect(),
            };
            fitting.retain(|word| game.chain().check(word).is_ok());
            let best = fitting
                .choose_multiple(&mut rng, par_ideas(game.lang()))
                .max_by_key(|word| (is_safe(word), game.gain(word)));
            let next = best.and_then(|&word| game.check(word.clone(), &lexicon).ok());
            game.apply(&next.unwrap_or(Move::Miss(Miss::GaveUp))).ok()?;
        }
        Some(game.sheet().total(Seat(0)))
    };
    let mut totals: Vec<i32> = (0..PAR_GAMES).filter_map(play).collect();
    totals.sort_unstable();
    totals.get(totals.len() / 2).copied()
}
