//! What every game's screen does alike: the line, undo, the computer's seat, the rematch and the tally.

use std::time::Duration;

use ratatui::layout::Rect;

use super::command::{Command, Offer, Presence};
use super::context::Context;
use super::prompt::{Prompt, Refusal};
use super::task::Task;
use super::widgets::Pen;
use crate::catalog::{OfOneGame, OptionError, Setup};
use crate::game::{Entry, Game, Log, Outcome, Skill};
use crate::stats::{GameKind, Tally};
use crate::store::{SaveFile, Session, Stored};
use crate::text::app::Ignored;
use crate::text::{Phrase, Say, app, points, tournament};

/// A game that can have a screen.
pub trait Playable: Stored + Game<Settings: OfOneGame, Move: Say, Error: Say> + 'static {}

impl<G: Stored + Game<Settings: OfOneGame, Move: Say, Error: Say> + 'static> Playable for G {}

/// Which way to go through the log.
#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

/// What the app sees of a game that is being played, whichever it is.
pub trait OpenGame {
    fn setup(&self) -> &Setup;
    /// Whether the game has a move and is not over.
    fn is_under_way(&self) -> bool;
    /// Whether the game is yet to begin and nothing is typed, so that it shows the ways to play.
    fn is_at_front_door(&self) -> bool;
    /// Returns the number of moves, and what they have led to.
    fn standing(&self) -> (usize, Outcome);
    fn file(&self) -> Option<&SaveFile>;
    fn file_mut(&mut self) -> Option<&mut SaveFile>;
    /// Returns the game's file if the game has no moves, or all have been undone. A daily game's is never given up,
    /// since it records those undos.
    fn empty_file(&self) -> Option<&SaveFile>;

    /// Returns `None` until the game is over.
    fn outcome(&self) -> Option<&Outcome>;
    /// Makes the game a match of a tournament, whose result leads to the table and not to a rematch.
    fn make_match(&mut self);
}

/// A game that is being played, with the state that every screen keeps beside it.
pub struct Playing<G: Playable> {
    setup: Setup,
    session: Session<G>,
    pub prompt: Prompt,
    /// Whether people must play the computer's seat.
    pub is_computer_away: bool,
    /// When the computer's pause ends, once it has begun.
    pause_ends: Option<Duration>,
    /// The outcome, once the game is over.
    outcome: Option<Outcome>,
    /// When the latest entry was recorded, which is when a result came up.
    recorded_at: Option<Duration>,
    /// The tally of these players' other games, which is read in the background when this game ends.
    earlier_games: Task<Tally>,
    tally: Option<Tally>,
    is_match: bool,
}

impl<G: Playable> OpenGame for Playing<G> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn is_under_way(&self) -> bool {
        !self.moves().is_empty() && self.outcome.is_none()
    }

    fn is_at_front_door(&self) -> bool {
        self.moves().is_empty() && self.prompt.is_blank() && self.is_kept() && !self.is_match
    }

    fn standing(&self) -> (usize, Outcome) {
        (self.moves().len(), self.game().outcome())
    }

    fn file(&self) -> Option<&SaveFile> {
        self.session.file.as_ref()
    }

    fn file_mut(&mut self) -> Option<&mut SaveFile> {
        self.session.file.as_mut()
    }

    fn empty_file(&self) -> Option<&SaveFile> {
        if self.moves().is_empty() && self.setup.day().is_none() { self.session.file.as_ref() } else { None }
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    fn make_match(&mut self) {
        self.is_match = true;
    }
}

fn final_outcome(game: &impl Game) -> Option<Outcome> {
    game.is_over().then(|| game.outcome())
}

impl<G: Playable> Playing<G> {
    pub fn new(setup: Setup, log: Log<G>, file: Option<SaveFile>) -> Self {
        Self {
            setup,
            outcome: final_outcome(log.game()),
            session: Session::new(log, file),
            prompt: Prompt::default(),
            is_computer_away: false,
            pause_ends: None,
            recorded_at: None,
            earlier_games: Task::Unasked,
            tally: None,
            is_match: false,
        }
    }

    pub fn log(&self) -> &Log<G> {
        self.session.log()
    }

    pub fn game(&self) -> &G {
        self.session.log().game()
    }

    pub fn moves(&self) -> &[G::Move] {
        self.log().moves()
    }

    /// Whether the game is a match of a tournament.
    pub fn is_match(&self) -> bool {
        self.is_match
    }

    /// Whether the game is saved. A demo or a replay is not.
    pub fn is_kept(&self) -> bool {
        self.session.file.is_some()
    }

    /// Records an entry, unless the rules refuse it.
    pub fn record(&mut self, entry: Entry<G::Move>, cx: &mut Context) -> Result<(), Refusal> {
        let is_persons_move = matches!(entry, Entry::Play(_)) && self.computer_to_move().is_none();
        self.session.record(entry)?;
        self.outcome = final_outcome(self.game());
        self.recorded_at = Some(cx.now);
        if is_persons_move && !self.game().is_in_mid_turn() {
            cx.keys.block_repeats();
        }
        self.tally = None;
        self.restart_computers_pause();
        self.prompt.forget_notice();
        Ok(())
    }

    /// Offers a screen's own commands for undo and redo, or says why they do not apply.
    pub fn undo_offers<C: Command>(&self, undo: C, redo: C) -> [Offer<C>; 2] {
        let presence = |is_possible, otherwise| {
            if is_possible { Presence::Prominent } else { Presence::Refused(otherwise) }
        };
        let stands = self.outcome.is_some() && self.setup.day().is_some() && !self.is_match;
        let why_not = if stands { points::RESULT_STANDS } else { app::NOTHING_TO_UNDO };
        [
            undo.offer(presence(self.log().can_undo() && !stands, why_not)),
            redo.offer(presence(self.log().can_redo(), app::NOTHING_TO_REDO)),
        ]
    }

    /// Undoes or redoes moves until it is a person's turn, and says what that changed.
    pub fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context) {
        let before = self.log().clone();
        let is_undo = direction == Direction::Undo;
        while self.record(if is_undo { Entry::Undo } else { Entry::Redo }, cx).is_ok() {
            let goes_on = if is_undo { self.log().can_undo() } else { self.log().can_redo() };
            if !goes_on || self.computer_to_move().is_none() {
                break;
            }
        }
        let Entry::Correct { at, remove, moves: added } = Entry::correction(before.moves(), self.moves())
        else {
            return;
        };
        let removed = before.moves()[at..at + remove].to_vec();
        let mover = if added.is_empty() { before.game().mover_of(at) } else { self.game().mover_of(at) };
        if !removed.is_empty() || !added.is_empty() {
            self.prompt.show_message(app::changed(self.game().roster()[mover].clone(), removed, added));
        }
    }

    pub fn computer_to_move(&self) -> Option<Skill> {
        if self.is_computer_away || self.game().waits_for_players() {
            return None;
        }
        self.game().roster().skill_of(self.game().to_move()?)
    }

    /// Call this on each update of the computer's turn. Returns whether it has paused for long enough.
    pub fn has_computer_paused(&mut self, pause: Duration, now: Duration) -> bool {
        now >= *self.pause_ends.get_or_insert(now + pause)
    }

    pub fn restart_computers_pause(&mut self) {
        self.pause_ends = None;
    }

    /// After its pause, the computer's own work wakes the loop.
    pub fn computer_deadline(&self, now: Duration) -> Option<Duration> {
        self.computer_to_move()?;
        self.pause_ends.map_or(Some(now), |end| (end > now).then_some(end))
    }

    /// Whether the latest key may leave the result, which stands for a moment first.
    pub fn may_leave_result(&self, cx: &mut Context) -> bool {
        cx.keys.has_stood(self.recorded_at, Ignored::GameJustEnded)
    }

    /// Opens the game to follow this one, which is saved if this one is, and takes the line along. If `setup` is an
    /// error, the prompt shows it.
    pub fn next_game(&mut self, setup: Result<Setup, OptionError>, cx: &Context) -> Option<Self> {
        let setup = setup.map_err(|error| self.prompt.refuse(error)).ok()?;
        let log = Log::new(setup.settings_of::<G::Settings>()?.clone());
        let file = self.is_kept().then(|| cx.store.new_file(setup.clone()).replacing(self.empty_file()));
        Some(Self { is_match: self.is_match, prompt: self.prompt.take_line(), ..Self::new(setup, log, file) })
    }

    /// Draws the line of a finished game, with an invitation to a rematch.
    pub fn draw_final_prompt(&self, pen: &mut Pen, row: Rect) {
        self.draw_final_prompt_with(app::ENTER_FOR_REMATCH, pen, row);
    }

    /// Draws the line of a finished game. A show leaves the invitation out, because Enter means something else
    /// there.
    pub fn draw_final_prompt_with(&self, invitation: Phrase, pen: &mut Pen, row: Rect) {
        let invitation = if self.is_match() { tournament::ENTER_FOR_TABLE } else { invitation };
        let placeholder = if self.is_kept() { invitation.get(pen.look.ui) } else { "" };
        self.prompt.draw(pen, row, "> ".into(), placeholder);
    }

    /// Returns the tally of these players' games, this one included. It is ready a moment after the end.
    pub fn tally(&self) -> Option<&Tally> {
        self.tally.as_ref().filter(|tally| tally.is_worth_showing())
    }

    /// Works out the tally once the game is over. Returns whether it has just become ready.
    pub fn update_tally(&mut self, cx: &Context) -> bool {
        let Some((outcome, file)) = self.outcome.as_ref().zip(self.session.file.as_ref()) else {
            return false;
        };
        let roster = self.session.log().game().roster();
        if self.tally.is_some() || roster.count() == 1 && roster.are_guests() {
            return false;
        }
        if self.earlier_games.is_unasked() {
            let store = cx.store.clone();
            let setup = self.setup.clone();
            let this_id = file.id().map(String::from);
            self.earlier_games = Task::start(&cx.workers, move || {
                let games = store.history().games;
                let others = games.iter().filter(|game| Some(&game.id) != this_id.as_ref());
                Tally::of(others, GameKind::of(&setup), setup.roster())
            });
        }
        self.earlier_games.poll();
        self.tally = self.earlier_games.answer().map(|earlier| earlier.clone().with(outcome));
        self.tally.is_some()
    }
}

/// The usual pause before the computer's turn.
pub const PAUSE: Duration = Duration::from_millis(800);
