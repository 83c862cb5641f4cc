//! Between the games' own types, which may change, and the stored ones, which may not.

use super::Setup;
use super::format::{self, Lang, Level, Move, Out, Prize, Reason, Record, Ring};
use crate::darts::board::{self, Dart, Match, Rules, Score, x01};
use crate::darts::kakao::{self, Kakao, Throw};
use crate::game::text::printable;
use crate::game::{Entry, Game, Illegal, Players};
use crate::words::{self, Computer, Miss, Source, WordGame};

/// A game whose moves can be saved.
pub trait Stored: Game {
    fn store(own: &Self::Move) -> Move;
    /// `None` if it is no move of this game.
    fn restore(stored: &Move) -> Option<Self::Move>;
}

impl Stored for WordGame {
    fn store(own: &words::Move) -> Move {
        match own {
            words::Move::Word { word, dead_end } => {
                Move::Word { text: word.to_string(), dead_end: *dead_end }
            }
            words::Move::Miss(Miss::Fault(word, fault)) => {
                Move::Fault { text: word.to_string(), reason: Reason::of(*fault) }
            }
            words::Move::Miss(Miss::GaveUp) => Move::GiveUp {},
            words::Move::Miss(Miss::TimedOut) => Move::TimeOut {},
        }
    }

    fn restore(stored: &Move) -> Option<words::Move> {
        Some(match stored {
            Move::Word { text, dead_end } => {
                words::Move::Word { word: text.parse().ok()?, dead_end: *dead_end }
            }
            Move::Fault { text, reason } => words::Move::Miss(Miss::Fault(text.parse().ok()?, reason.own())),
            Move::GiveUp {} => words::Move::Miss(Miss::GaveUp),
            Move::TimeOut {} => words::Move::Miss(Miss::TimedOut),
            _ => return None,
        })
    }
}

impl Stored for Kakao {
    fn store(own: &Throw) -> Move {
        Move::Throw { points: own.points(), ring: Ring::of(own.ring), prize: own.prize.map(Prize::of) }
    }

    fn restore(stored: &Move) -> Option<Throw> {
        let Move::Throw { points, ring, prize } = *stored else { return None };
        Throw::new(points, ring.own(), prize.map(Prize::own))
    }
}

impl Stored for Match {
    fn store(own: &Score) -> Move {
        match *own {
            Score::Dart(dart) => Move::Dart { number: dart.number(), ring: Ring::of(dart.ring()) },
            Score::Total { points, darts } => Move::Total { points, darts },
            Score::Bust => Move::Bust {},
        }
    }

    fn restore(stored: &Move) -> Option<Score> {
        match *stored {
            Move::Dart { number, ring } => Dart::new(number, ring.own()).map(Score::Dart),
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
        Entry::Hint(seat) => Record::Hint { seat: seat + 1 },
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
        Record::Hint { seat } => Entry::Hint(seat.checked_sub(1)?),
    })
}

pub fn store_setup(setup: &Setup) -> format::Settings {
    let players = setup.players().names().to_vec();
    match *setup {
        Setup::Words(words::Settings {
            lang,
            ref source,
            lives,
            timer,
            assist,
            memory,
            computer,
            seed,
            ..
        }) => {
            let words = match source.clone() {
                Source::Any => format::Source::Any,
                Source::Dictionary => format::Source::Dictionary,
                Source::List { id, name } => format::Source::List { id, name },
            };
            let computer =
                computer.map(|it| format::Computer { level: Level::of(it.level), seat: it.seat + 1 });
            format::Settings::Words {
                players,
                lang: lang.map(Lang::of),
                words,
                lives,
                timer,
                assist,
                memory,
                computer,
                seed,
            }
        }
        Setup::Kakao(kakao::Settings { rounds, .. }) => format::Settings::Kakao { players, rounds },
        Setup::Board(board::Settings {
            rules: Rules::X01(x01::Rules { start, double_in, out }),
            legs,
            sets,
            ..
        }) => format::Settings::X01 { players, start, double_in, out: Out::of(out), legs, sets },
        Setup::Board(board::Settings { rules: Rules::Cricket { cut_throat }, legs, sets, .. }) => {
            format::Settings::Cricket { players, cut_throat, legs, sets }
        }
    }
}

pub fn restore_setup(settings: format::Settings) -> Result<Setup, Illegal> {
    let seat = |names: Vec<String>| {
        let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
        Players::named(&names).map_err(|error| Illegal(error.to_string()))
    };
    let setup = match settings {
        format::Settings::Words { players, lang, words, lives, timer, assist, memory, computer, seed } => {
            let source = match words {
                format::Source::Any => Source::Any,
                format::Source::Dictionary => Source::Dictionary,
                format::Source::List { id, name } => Source::List { id, name: printable(&name) },
            };
            let computer =
                computer.map(|it| Computer { level: it.level.own(), seat: it.seat.wrapping_sub(1) });
            let (players, lang) = (seat(players)?, lang.map(Lang::own));
            Setup::Words(words::Settings {
                players,
                lang,
                source,
                lives,
                timer,
                assist,
                memory,
                computer,
                seed,
            })
        }
        format::Settings::Kakao { players, rounds } => {
            Setup::Kakao(kakao::Settings { players: seat(players)?, rounds })
        }
        format::Settings::X01 { players, start, double_in, out, legs, sets } => {
            let rules = Rules::X01(x01::Rules { start, double_in, out: out.own() });
            Setup::Board(board::Settings { players: seat(players)?, rules, legs, sets })
        }
        format::Settings::Cricket { players, cut_throat, legs, sets } => Setup::Board(board::Settings {
            players: seat(players)?,
            rules: Rules::Cricket { cut_throat },
            legs,
            sets,
        }),
    };
    setup.checked()
}
