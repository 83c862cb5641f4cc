//! Between the games' own types, which may change, and the stored ones, which may not.

use super::convert_darts;
use super::format::{self, Lang, Level, Move, Reason, Record};
use super::problem::Damage;
use crate::catalog::Setup;
use crate::game::typed::printable;
use crate::game::{Entry, Game, Roster, Seat, Skill};
use crate::words::{self, DeadEnds, Goal, ListName, Miss, Mode, Source, Word, WordGame};

/// A game whose moves can be saved.
pub trait Stored: Game {
    fn store(played: &Self::Move) -> Move;
    /// `None` if it is no move of this game.
    fn restore(stored: &Move) -> Option<Self::Move>;
}

impl Stored for WordGame {
    fn store(played: &words::Move) -> Move {
        match played {
            words::Move::Word { word, dead_end, allowed } => {
                Move::Word { text: word.to_string(), dead_end: *dead_end, allowed: *allowed }
            }
            words::Move::LastWord(word) => Move::LastWord { text: word.to_string() },
            words::Move::Miss(Miss::Fault(word, fault)) => {
                Move::Fault { text: word.to_string(), reason: Reason::from_domain(*fault) }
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
            Move::Fault { text, reason } => {
                words::Move::Miss(Miss::Fault(Word::phrase(text).ok()?, reason.into_domain()))
            }
            Move::GiveUp {} => words::Move::Miss(Miss::GaveUp),
            Move::TimeOut {} => words::Move::Miss(Miss::TimedOut),
            Move::PlayOn {} => words::Move::PlayOn,
            _ => return None,
        })
    }
}

pub fn store_entry<G: Stored>(entry: &Entry<G::Move>) -> Record {
    let store = |moves: &[G::Move]| moves.iter().map(G::store).collect();
    match entry {
        Entry::Play(moves) => Record::Play { moves: store(moves) },
        Entry::Correct { at, remove, moves } => {
            Record::Correct { at: *at, remove: *remove, moves: store(moves) }
        }
        Entry::Undo => Record::Undo {},
        Entry::Redo => Record::Redo {},
        Entry::Hint(seat) => Record::Hint { seat: seat.number() },
    }
}

pub fn restore_entry<G: Stored>(record: &Record) -> Option<Entry<G::Move>> {
    let restore = |moves: &[Move]| moves.iter().map(G::restore).collect::<Option<_>>();
    Some(match record {
        Record::Play { moves } => Entry::Play(restore(moves)?),
        Record::Correct { at, remove, moves } => {
            Entry::Correct { at: *at, remove: *remove, moves: restore(moves)? }
        }
        Record::Undo {} => Entry::Undo,
        Record::Redo {} => Entry::Redo,
        Record::Hint { seat } => Entry::Hint(Seat::from_number(*seat)?),
    })
}

/// What a file means that says nothing of dead ends, whatever a new game's default is.
fn unsaid_dead_ends(lives: u32) -> DeadEnds {
    if lives > 1 { DeadEnds::Free } else { DeadEnds::Win }
}

pub fn store_setup(setup: &Setup) -> format::Settings {
    match setup {
        Setup::Words(settings) => format::Settings::Words {
            players: settings.roster.names(),
            lang: settings.lang.map(Lang::from_domain),
            words: match settings.source.clone() {
                Source::Any => format::Source::Any,
                Source::Dictionary => format::Source::Dictionary,
                Source::Theme(theme) => format::Source::Theme(format::Theme::from_domain(theme)),
                Source::List(ListName { id, name }) => format::Source::List { id, name },
            },
            lives: settings.lives,
            timer: settings.timer.unwrap_or(0),
            assist: settings.assist,
            memory: settings.memory,
            computer: settings.roster.computer().and_then(|(seat, skill)| {
                Some(format::Computer { level: Level::from_domain(skill.level()?), seat: seat.number() })
            }),
            seed: settings.seed,
            play_on: settings.plays_on(),
            reverse: settings.mode.reverse,
            length: settings.mode.length.map(|letters| letters as u32),
            base_words: settings.mode.base_words,
            dead_ends: (settings.dead_ends != unsaid_dead_ends(settings.lives))
                .then(|| format::DeadEnds::from_domain(settings.dead_ends)),
            family: settings.family,
            word_bank: settings.bank,
        },
        Setup::Kakao(settings) => convert_darts::store_kakao(settings),
        Setup::Board(settings) => convert_darts::store_match(settings),
    }
}

/// The computer comes with its seat, counted from 1.
pub(super) fn restore_roster(names: &[String], computer: Option<(usize, Skill)>) -> Result<Roster, Damage> {
    let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let roster = Roster::named(&names).map_err(Damage::Players)?;
    let Some((seat, skill)) = computer else { return Ok(roster) };
    Seat::from_number(seat)
        .and_then(|seat| roster.with_computer_in(seat, skill))
        .ok_or(Damage::NoComputerSeat)
}

pub fn restore_setup(settings: format::Settings) -> Result<Setup, Damage> {
    let setup = match settings {
        format::Settings::Words {
            players,
            lang,
            words,
            lives,
            timer,
            assist,
            memory,
            computer,
            seed,
            play_on,
            reverse,
            length,
            base_words,
            dead_ends,
            family,
            word_bank,
        } => Setup::Words(words::Settings {
            roster: restore_roster(
                &players,
                computer.map(|it| (it.seat, Skill::Named(it.level.into_domain()))),
            )?,
            lang: lang.map(Lang::into_domain),
            source: match words {
                format::Source::Any => Source::Any,
                format::Source::Dictionary => Source::Dictionary,
                format::Source::Theme(theme) => Source::Theme(theme.into_domain()),
                format::Source::List { id, name } => Source::List(ListName { id, name: printable(&name) }),
            },
            mode: Mode {
                reverse,
                length: length.map(|letters| letters as usize),
                // Version 0.2.0 wrote this into Korean rematches, where it changes nothing.
                base_words: base_words && lang != Some(Lang::Ko),
            },
            dead_ends: dead_ends.map_or(unsaid_dead_ends(lives), format::DeadEnds::into_domain),
            family,
            bank: word_bank,
            // As the format defines it, whatever a new game's default comes to be.
            goal: if lives > 1 || play_on { Goal::LastLeft } else { Goal::FirstOut },
            lives,
            timer: (timer > 0).then_some(timer),
            assist,
            memory,
            seed,
        }),
        darts => convert_darts::restore(darts)?,
    };
    setup.checked().map_err(Damage::Settings)
}
