//! Converts between the word chain's own types and the stored ones.

use compact_str::CompactString;

use super::format::{self, Move, WordChain};
use super::problem::Damage;
use super::stored::{Stored, restore_roster};
use crate::game::Skill;
use crate::game::typed::printable;
use crate::words::points::{Deal, Points, PrizeLetters, PrizeList};
use crate::words::{self, DeadEnds, Lang, ListName, Miss, Mode, Source, Word, WordGame};

impl Stored for WordGame {
    fn store(played: &words::Move) -> Move {
        match played {
            words::Move::Word { word, dead_end, allowed } => {
                Move::Word { text: word.to_string(), dead_end: *dead_end, allowed: *allowed }
            }
            words::Move::LastWord(word) => Move::LastWord { text: word.to_string() },
            words::Move::Miss(Miss::Fault(word, fault)) => {
                Move::Fault { text: word.to_string(), reason: *fault }
            }
            words::Move::Miss(Miss::GaveUp) => Move::GiveUp {},
            words::Move::Miss(Miss::TimedOut) => Move::TimeOut {},
            words::Move::PlayOn => Move::PlayOn {},
        }
    }

    fn restore(stored: &Move) -> Option<words::Move> {
        Some(match stored {
            Move::Word { text, dead_end, allowed } => {
                words::Move::Word { word: Word::phrase(text).ok()?, dead_end: *dead_end, allowed: *allowed }
            }
            Move::LastWord { text } => words::Move::LastWord(Word::phrase(text).ok()?),
            Move::Fault { text, reason } => words::Move::Miss(Miss::Fault(Word::phrase(text).ok()?, *reason)),
            Move::GiveUp {} => words::Move::Miss(Miss::GaveUp),
            Move::TimeOut {} => words::Move::Miss(Miss::TimedOut),
            Move::PlayOn {} => words::Move::PlayOn,
            _ => return None,
        })
    }
}

/// The rule for dead ends in a file that names none. It must stay the same even if a new game's default changes.
fn implied_dead_ends(lives: u32) -> DeadEnds {
    if lives > 1 { DeadEnds::Free } else { DeadEnds::Win }
}

fn store_points(points: &Points) -> format::Points {
    let texts = |letters: &[CompactString]| letters.iter().map(CompactString::to_string).collect();
    let rounds = points.explicit_prizes.as_ref().unwrap_or(&points.deal.prizes).0.iter();
    format::Points {
        rounds: points.rounds,
        lang: points.deal.lang,
        prizes: rounds
            .map(|round| format::PrizeLetters { stars: texts(&round.stars), ahas: texts(&round.ahas) })
            .collect(),
        drawn: points.explicit_prizes.is_none(),
        day: points.deal.day.map(|day| day.to_string()),
        first_letter: points.deal.first_letter.clone(),
    }
}

fn restore_points(stored: format::Points) -> Result<Points, Damage> {
    let letters = |texts: &[String]| texts.iter().map(|text| printable(text).into()).collect();
    let rounds = stored
        .prizes
        .iter()
        .map(|round| PrizeLetters { stars: letters(&round.stars), ahas: letters(&round.ahas) });
    let prizes = PrizeList(rounds.collect());
    let (explicit_prizes, prizes) =
        if stored.drawn { (None, prizes) } else { (Some(prizes), PrizeList::default()) };
    let day = stored.day.map(|day| day.parse()).transpose().map_err(|_| Damage::NoDate)?;
    let first_letter = stored.first_letter.as_deref().map(printable);
    let deal = Deal { lang: stored.lang, prizes, day, first_letter };
    Ok(Points { rounds: stored.rounds, explicit_prizes, is_daily: day.is_some(), deal })
}

pub fn store(settings: &words::Settings) -> WordChain {
    WordChain {
        players: settings.roster.names(),
        lang: settings.lang,
        words: match settings.source.clone() {
            Source::Any => format::Source::Any,
            Source::Dictionary => format::Source::Dictionary,
            Source::Theme(theme) => format::Source::Theme(theme),
            Source::List(ListName { id, name }) => format::Source::List { id, name },
        },
        lives: settings.lives,
        timer: settings.timer.unwrap_or(0),
        assist: settings.assist,
        memory: settings.memory,
        computer: settings
            .roster
            .computer()
            .and_then(|(seat, skill)| Some(format::Computer { level: skill.level()?, seat: seat.number() })),
        seed: settings.seed,
        play_on: settings.play_on,
        reverse: settings.mode.reverse,
        length: settings.mode.length.map(|letters| letters as u32),
        base_words: settings.mode.base_words,
        dead_ends: (settings.dead_ends != implied_dead_ends(settings.lives)).then_some(settings.dead_ends),
        family: settings.family,
        word_bank: settings.bank,
        tightens: settings.timer_tightens,
        points: settings.points.as_deref().map(store_points),
    }
}

pub fn restore(stored: WordChain) -> Result<words::Settings, Damage> {
    Ok(words::Settings {
        roster: restore_roster(&stored.players, stored.computer, Skill::Named)?,
        lang: stored.lang,
        source: match stored.words {
            format::Source::Any => Source::Any,
            format::Source::Dictionary => Source::Dictionary,
            format::Source::Theme(theme) => Source::Theme(theme),
            format::Source::List { id, name } => Source::List(ListName { id, name: printable(&name) }),
        },
        lives: stored.lives,
        play_on: stored.play_on && stored.lives == 1,
        timer: (stored.timer > 0).then_some(stored.timer),
        timer_tightens: stored.tightens,
        points: stored.points.map(restore_points).transpose()?.map(Box::new),
        assist: stored.assist,
        memory: stored.memory,
        mode: Mode {
            reverse: stored.reverse,
            length: stored.length.map(|letters| letters as usize),
            // Version 0.2.0 wrote this into Korean rematches, where it changes nothing.
            base_words: stored.base_words && stored.lang != Some(Lang::Korean),
        },
        dead_ends: stored.dead_ends.unwrap_or(implied_dead_ends(stored.lives)),
        family: stored.family,
        bank: stored.word_bank,
        seed: stored.seed,
    })
}
