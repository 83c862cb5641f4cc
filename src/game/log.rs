//! A game is its settings and a log of entries. Undo, redo and corrections edit a list of moves, and
//! replaying that list gives the game's state.

use super::{Game, Seat};

/// Why the log refused an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LogError<E> {
    NothingToUndo,
    NothingToRedo,
    /// A correction reaches past the last move.
    NoSuchMove,
    /// The game's own rules refuse a move.
    Refused(E),
}

/// One thing that happened at the keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry<M> {
    /// These moves were entered together, so one undo takes them all back.
    Play(Vec<M>),
    /// Replaces `remove` moves, starting at index `at`, with `moves`.
    Correct {
        at: usize,
        remove: usize,
        moves: Vec<M>,
    },
    Undo,
    Redo,
    /// A player took a hint. Undo leaves this alone.
    Hint(Seat),
}

impl<M: Clone + PartialEq> Entry<M> {
    /// Returns the smallest correction that turns `old` into `new`.
    pub fn correction(old: &[M], new: &[M]) -> Self {
        let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let kept = old[at..].iter().rev().zip(new[at..].iter().rev()).take_while(|(a, b)| a == b).count();
        Self::Correct { at, remove: old.len() - at - kept, moves: new[at..new.len() - kept].to_vec() }
    }
}

/// A change to the list of moves. Applying it returns the change that takes it back.
#[derive(Clone)]
struct Splice<M> {
    at: usize,
    remove: usize,
    insert: Vec<M>,
}

impl<M> Splice<M> {
    fn apply(self, moves: &mut Vec<M>) -> Self {
        let remove = self.insert.len();
        let insert = moves.splice(self.at..self.at + self.remove, self.insert).collect();
        Self { at: self.at, remove, insert }
    }
}

/// A game in progress, with its moves and what is needed to undo and redo them.
#[derive(Clone)]
pub struct Log<G: Game> {
    game: G,
    moves: Vec<G::Move>,
    undos: Vec<Splice<G::Move>>,
    redos: Vec<Splice<G::Move>>,
    hints: Vec<Seat>,
    has_undone: bool,
}

impl<G: Game> Log<G> {
    pub fn new(settings: G::Settings) -> Self {
        Self {
            game: G::new(settings),
            moves: Vec::new(),
            undos: Vec::new(),
            redos: Vec::new(),
            hints: Vec::new(),
            has_undone: false,
        }
    }

    /// Makes a log in which each move is an entry of its own. Moves that the rules refuse are left out.
    pub fn of_moves(settings: G::Settings, moves: impl IntoIterator<Item = G::Move>) -> Self {
        let mut log = Self::new(settings);
        for next in moves {
            let _ = log.record(&Entry::Play(vec![next]));
        }
        log
    }

    /// Rebuilds a log from saved entries. An error is the index of an entry that was refused.
    pub fn load(settings: G::Settings, entries: &[Entry<G::Move>]) -> Result<Self, usize> {
        // The moves are replayed once, at the end, or a game with many undos would load in quadratic time.
        let load_first = |count: usize| {
            let mut log = Self::new(settings.clone());
            entries[..count].iter().try_for_each(|entry| log.edit(entry)).ok()?;
            log.replay().ok()?;
            Some(log)
        };
        load_first(entries.len()).ok_or_else(|| {
            let counts: Vec<usize> = (1..entries.len()).collect();
            counts.partition_point(|&count| load_first(count).is_some())
        })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns the moves that count, after all undos and corrections.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    /// Whether anything was ever undone, even if it was then redone.
    pub fn has_undone(&self) -> bool {
        self.has_undone
    }

    pub fn hints_taken(&self, seat: Seat) -> usize {
        self.hints.iter().filter(|&&taker| taker == seat).count()
    }

    /// Applies the entry to the game. An entry that is refused changes nothing.
    pub fn record(&mut self, entry: &Entry<G::Move>) -> Result<(), LogError<G::Error>> {
        match entry {
            Entry::Hint(_) => self.edit(entry),
            Entry::Play(moves) => match moves.iter().try_for_each(|next| self.game.apply(next)) {
                Ok(()) => self.edit(entry),
                Err(error) => {
                    // Replaying takes back the entry's earlier moves, which were applied already.
                    self.replay()?;
                    Err(LogError::Refused(error))
                }
            },
            _ => {
                let mut edited = self.clone();
                edited.edit(entry)?;
                edited.replay()?;
                *self = edited;
                Ok(())
            }
        }
    }

    /// Changes the list of moves. The caller must then bring the game's state up to date.
    fn edit(&mut self, entry: &Entry<G::Move>) -> Result<(), LogError<G::Error>> {
        let splice = match entry {
            Entry::Play(moves) => Splice { at: self.moves.len(), remove: 0, insert: moves.clone() },
            Entry::Correct { at, remove, moves } if at.saturating_add(*remove) <= self.moves.len() => {
                Splice { at: *at, remove: *remove, insert: moves.clone() }
            }
            Entry::Correct { .. } => return Err(LogError::NoSuchMove),
            Entry::Undo => self.undos.pop().ok_or(LogError::NothingToUndo)?,
            Entry::Redo => self.redos.pop().ok_or(LogError::NothingToRedo)?,
            Entry::Hint(seat) => {
                self.hints.push(*seat);
                return Ok(());
            }
        };
        self.has_undone |= *entry == Entry::Undo;
        let opposite = splice.apply(&mut self.moves);
        match entry {
            Entry::Undo => self.redos.push(opposite),
            Entry::Redo => self.undos.push(opposite),
            _ => {
                self.undos.push(opposite);
                self.redos.clear();
            }
        }
        Ok(())
    }

    fn replay(&mut self) -> Result<(), LogError<G::Error>> {
        self.game = G::replay(self.game.settings().clone(), &self.moves).map_err(LogError::Refused)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::game::{GameOver, Outcome, Progress, Roster, Verdict};

    /// Adds numbers up, and refuses to pass its limit.
    #[derive(Clone)]
    struct Sum {
        limit: u32,
        total: u32,
        roster: Roster,
    }

    impl Game for Sum {
        type Settings = u32;
        type Move = u32;
        type Error = GameOver;

        fn new(limit: u32) -> Self {
            Self { limit, total: 0, roster: Roster::guests(1) }
        }
        fn settings(&self) -> &u32 {
            &self.limit
        }
        fn apply(&mut self, next: &u32) -> Result<(), GameOver> {
            if self.total + next > self.limit {
                return Err(GameOver);
            }
            self.total += next;
            Ok(())
        }
        fn roster(&self) -> &Roster {
            &self.roster
        }
        fn to_move(&self) -> Option<Seat> {
            (self.total < self.limit).then_some(Seat(0))
        }
        fn mover_of(&self, _: usize) -> Seat {
            Seat(0)
        }
        fn outcome(&self) -> Outcome {
            Outcome {
                placings: Vec::new(),
                verdict: Verdict::Unfinished(Progress::Round(1)),
                figures: Vec::new(),
            }
        }
    }

    #[test]
    fn a_refused_entry_changes_nothing() {
        let mut log = Log::<Sum>::load(10, &[Entry::Play(vec![4])]).unwrap();
        assert!(log.record(&Entry::Play(vec![5, 5])).is_err());
        assert!(log.record(&Entry::Correct { at: 0, remove: 1, moves: vec![11] }).is_err());
        assert!(log.record(&Entry::Correct { at: usize::MAX, remove: 2, moves: vec![] }).is_err());
        assert_eq!((log.game().total, log.moves()), (4, &[4][..]));
    }

    #[test]
    fn undo_leaves_hints_alone() {
        let log = Log::<Sum>::load(10, &[Entry::Play(vec![4]), Entry::Hint(Seat(1)), Entry::Undo]).unwrap();
        assert_eq!((log.game().total, log.hints_taken(Seat(1))), (0, 1));
    }

    fn entry() -> impl Strategy<Value = Entry<u32>> {
        let moves = || prop::collection::vec(0..9u32, 0..4);
        prop_oneof![
            moves().prop_map(Entry::Play),
            (0..6usize, 0..3usize, moves()).prop_map(|(at, remove, moves)| Entry::Correct {
                at,
                remove,
                moves
            }),
            Just(Entry::Undo),
            Just(Entry::Redo),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn undo_then_redo_changes_nothing_and_loading_agrees(mut entries in prop::collection::vec(entry(), 0..40)) {
            let mut log = Log::<Sum>::new(60);
            entries.retain(|entry| log.record(entry).is_ok());
            let before = (log.game().total, log.moves().to_vec());
            let loaded = Log::<Sum>::load(60, &entries).unwrap();
            prop_assert_eq!(&(loaded.game().total, loaded.moves().to_vec()), &before);
            if log.record(&Entry::Undo).is_ok() {
                log.record(&Entry::Redo).unwrap();
            }
            prop_assert_eq!((log.game().total, log.moves().to_vec()), before);
        }

        #[test]
        fn a_correction_turns_one_list_into_the_other(
            old in prop::collection::vec(0..3u32, 0..8),
            new in prop::collection::vec(0..3u32, 0..8),
        ) {
            let log = Log::<Sum>::load(60, &[Entry::Play(old.clone()), Entry::correction(&old, &new)]).unwrap();
            prop_assert_eq!(log.moves(), new);
        }
    }
}
