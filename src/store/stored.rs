//! The trait that a game implements in order to be saved, and the conversions that all games share.

use super::format::{Computer, Move, Record};
use super::problem::Damage;
use crate::game::typed::printable;
use crate::game::{Entry, Game, Roster, Seat, Skill};

/// A game whose moves can be saved.
pub trait Stored: Game {
    fn store(played: &Self::Move) -> Move;

    /// Returns `None` if the stored move is not one of this game's.
    fn restore(stored: &Move) -> Option<Self::Move>;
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

/// `skill_of` reads the computer's level, which each game stores in its own way.
pub fn restore_roster<L>(
    names: &[String],
    computer: Option<Computer<L>>,
    skill_of: fn(L) -> Skill,
) -> Result<Roster, Damage> {
    let names: Vec<String> = names.iter().map(|name| printable(name)).collect();
    let roster = Roster::named(&names).map_err(Damage::Players)?;
    let Some(Computer { level, seat }) = computer else { return Ok(roster) };
    Seat::from_number(seat)
        .and_then(|seat| roster.with_computer_in(seat, skill_of(level)))
        .ok_or(Damage::NoComputerSeat)
}
