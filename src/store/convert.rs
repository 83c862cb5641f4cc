//! Between the games' own types, which may change, and the stored ones, which may not.

use super::format::{self, Lang, Level, Move, Out, Prize, Reason, Record, Ring};
use super::problem::Damage;
use crate::catalog::Setup;
use crate::darts::games::gate::Gate;
use crate::darts::games::{Rules, count_up, cricket, killer, x01};
use crate::darts::kakao::{self, Kakao, Throw};
use crate::darts::matches::{self, Match};
use crate::darts::{Dart, Score};
use crate::game::typed::printable;
use crate::game::{Entry, Game, Roster, Seat};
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
            words::Move::Word { word, dead_end } => {
                Move::Word { text: word.to_string(), dead_end: *dead_end }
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
            Move::Word { text, dead_end } => {
                words::Move::Word { word: Word::phrase(text).ok()?, dead_end: *dead_end }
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

impl Stored for Kakao {
    fn store(played: &Throw) -> Move {
        Move::Throw {
            points: played.points(),
            ring: Ring::from_domain(played.ring),
            prize: played.prize.map(Prize::from_domain),
        }
    }

    fn restore(stored: &Move) -> Option<Throw> {
        let Move::Throw { points, ring, prize } = *stored else { return None };
        Throw::new(points, ring.into_domain(), prize.map(Prize::into_domain))
    }
}

impl Stored for Match {
    fn store(played: &Score) -> Move {
        match *played {
            Score::Dart(dart) => Move::Dart { number: dart.number(), ring: Ring::from_domain(dart.ring()) },
            Score::Total { points, darts } => Move::Total { points, darts },
            Score::Bust => Move::Bust {},
        }
    }

    fn restore(stored: &Move) -> Option<Score> {
        match *stored {
            Move::Dart { number, ring } => Dart::new(number, ring.into_domain()).map(Score::Dart),
            Move::Total { points, darts } => Some(Score::Total { points, darts }),
            Move::Bust {} => Some(Score::Bust),
            _ => None,
        }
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
    let players = setup.roster().names();
    match setup {
        Setup::Words(settings) => format::Settings::Words {
            players,
            lang: settings.lang.map(Lang::from_domain),
            words: match settings.source.clone() {
                Source::Any => format::Source::Any,
                Source::Dictionary => format::Source::Dictionary,
                Source::Topic(topic) => format::Source::Theme(format::Theme::from_domain(topic)),
                Source::List(ListName { id, name }) => format::Source::List { id, name },
            },
            lives: settings.lives,
            timer: settings.timer.unwrap_or(0),
            assist: settings.assist,
            memory: settings.memory,
            computer: settings.roster.computer().map(|(seat, level)| format::Computer {
                level: Level::from_domain(level),
                seat: seat.number(),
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
        Setup::Kakao(settings) => format::Settings::Kakao { players, rounds: settings.rounds },
        &Setup::Board(matches::Settings { ref rules, legs, sets, .. }) => match rules.clone() {
            Rules::X01(x01::Rules { start, way_in, way_out }) => format::Settings::X01 {
                players,
                start,
                double_in: way_in == Gate::Double,
                out: Out::from_domain(way_out),
                legs,
                sets,
            },
            Rules::Cricket(rules) => {
                format::Settings::Cricket { players, cut_throat: rules.is_cut_throat, legs, sets }
            }
            Rules::CountUp(rules) => format::Settings::CountUp { players, rounds: rules.rounds },
            Rules::Killer(rules) => {
                format::Settings::Killer { players, numbers: rules.numbers, drawn: rules.is_drawn }
            }
        },
    }
}

fn restore_roster(names: &[String], computer: Option<format::Computer>) -> Result<Roster, Damage> {
    let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let roster = Roster::named(&names).map_err(Damage::Players)?;
    let Some(computer) = computer else { return Ok(roster) };
    let seat = Seat::from_number(computer.seat);
    seat.and_then(|seat| roster.with_computer_in(seat, computer.level.into_domain()))
        .ok_or(Damage::NoComputerSeat)
}

pub fn restore_setup(settings: format::Settings) -> Result<Setup, Damage> {
    let board = |players: &[String], rules, legs, sets| {
        restore_roster(players, None)
            .map(|roster| Setup::Board(matches::Settings { roster, rules, legs, sets }))
    };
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
            roster: restore_roster(&players, computer)?,
            lang: lang.map(Lang::into_domain),
            source: match words {
                format::Source::Any => Source::Any,
                format::Source::Dictionary => Source::Dictionary,
                format::Source::Theme(theme) => Source::Topic(theme.into_domain()),
                format::Source::List { id, name } => Source::List(ListName { id, name: printable(&name) }),
            },
            mode: Mode { reverse, length: length.map(|letters| letters as usize), base_words },
            dead_ends: dead_ends.map_or(unsaid_dead_ends(lives), format::DeadEnds::into_domain),
            family,
            bank: word_bank,
            goal: if lives > 1 || play_on { Goal::LastLeft } else { Goal::FirstOut },
            lives,
            timer: (timer > 0).then_some(timer),
            assist,
            memory,
            seed,
        }),
        format::Settings::Kakao { players, rounds } => {
            Setup::Kakao(kakao::Settings { roster: restore_roster(&players, None)?, rounds })
        }
        format::Settings::X01 { players, start, double_in, out, legs, sets } => {
            let way_in = if double_in { Gate::Double } else { Gate::Straight };
            board(&players, Rules::X01(x01::Rules { start, way_in, way_out: out.into_domain() }), legs, sets)?
        }
        format::Settings::Cricket { players, cut_throat, legs, sets } => {
            board(&players, Rules::Cricket(cricket::Rules { is_cut_throat: cut_throat }), legs, sets)?
        }
        format::Settings::CountUp { players, rounds } => {
            board(&players, Rules::CountUp(count_up::Rules { rounds }), 1, 1)?
        }
        format::Settings::Killer { players, numbers, drawn } => {
            board(&players, Rules::Killer(killer::Rules { numbers, is_drawn: drawn }), 1, 1)?
        }
    };
    setup.checked().map_err(Damage::Settings)
}
