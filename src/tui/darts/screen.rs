//! The one screen for every dart game, and what it asks of a game.

use std::fmt::Display;
use std::time::Duration;

use ratatui::layout::Rect;

use super::aiming::{Aiming, Next};
use super::command::Offers;
use super::dartboard::Dartboard;
use super::score_view::ScoreView;
use crate::catalog::{Key, OptionError, Setup, Value};
use crate::darts::computer::Thrower;
use crate::darts::{Board, Dart, Point};
use crate::game::{Entry, Outcome};
use crate::text::{Phrase, Ui};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::line::{Entered, PlaysLines};
use crate::tui::motion::Motion;
use crate::tui::playing::{OpenGame, Playable, Playing};
use crate::tui::prompt::{Prompt, Refusal};
use crate::tui::screen::Screen;
use crate::tui::task::Task;
use crate::tui::widgets::Pen;

/// What differs from one kind of dart game to another.
pub trait DartGame: Playable<Move: Display> {
    const BOARD: Board;
    /// The commands that only this kind of game has.
    type Command;
    /// What only this kind of game keeps on the screen. It lasts through a rematch.
    type State: Default;

    /// Returns the move for a dart that lands at this point.
    fn landing(&self, point: Point) -> Self::Move;

    /// Returns the computer's next dart.
    fn thrown_by(&self, thrower: &Thrower) -> Self::Move;

    /// Whether this move is a decision and not a throw. People enter those, even for the computer's seat.
    fn is_ruling(_: &Self::Move) -> bool {
        false
    }

    /// Returns the screen's usual offers, with this game's own among them.
    fn offers(screen: &DartsScreen<Self>, cx: &Context) -> Offers<Self::Command>;

    fn run(screen: &mut DartsScreen<Self>, command: Self::Command, cx: &mut Context);

    /// Records all that a line says, or nothing.
    fn play_line(screen: &mut DartsScreen<Self>, text: &str, cx: &mut Context) -> Result<(), Refusal>;

    /// Whether this line has a meaning at the result.
    fn plays_at_result(_screen: &DartsScreen<Self>, _text: &str) -> bool {
        false
    }

    /// Records a dart that was clicked.
    fn play_bed(screen: &mut DartsScreen<Self>, bed: Dart, cx: &mut Context) -> Result<(), Refusal>;

    /// Takes a key that no command has.
    fn edit(screen: &mut DartsScreen<Self>, input: &Input, cx: &mut Context) {
        screen.edit_line(input, cx);
    }

    /// Opens the next game for the same players.
    fn rematch(screen: &mut DartsScreen<Self>, cx: &Context) {
        screen.start(screen.rematch_setup(cx).and_then(|setup| setup.with_start_passed_on()), cx);
    }

    fn view<'a>(screen: &'a DartsScreen<Self>, cx: &'a Context) -> impl ScoreView;

    fn status(&self, setup: &Setup, ui: Ui) -> String;

    fn help(screen: &DartsScreen<Self>) -> Vec<Phrase>;
}

/// An earlier move that is chosen to be corrected.
pub(super) struct Selected {
    pub number: usize,
    /// The line as it was before, which comes back afterwards.
    pub half_typed: String,
    /// Whether the line is to be inserted before this move's visit, and not to replace the move.
    pub is_inserting: bool,
}

pub struct DartsScreen<G: DartGame> {
    pub(super) playing: Playing<G>,
    pub(super) state: G::State,
    pub(super) selected: Option<Selected>,
    /// This is `None` where darts are entered, and not thrown on the screen.
    pub(super) aiming: Option<Aiming>,
    /// What throws the computer's darts, if it has a seat.
    pub(super) thrower: Option<Thrower>,
    /// The first player's recent average, which is looked up for `--computer me`.
    pub(super) recent_average: Task<Option<f64>>,
    pub(super) dartboard: Dartboard,
    pub(super) motion: Option<Motion>,
    /// When text was last deleted, or a question or a correction cancelled.
    pub(super) deleted_at: Option<Duration>,
}

impl<G: DartGame> DartsScreen<G> {
    pub fn new(playing: Playing<G>) -> Self {
        let setup = playing.setup();
        Self {
            aiming: if let Some(Value::Speed(speed)) = setup.value(Key::Throw) {
                Some(Aiming::new(speed))
            } else {
                None
            },
            thrower: setup.roster().computer().map(|(_, skill)| Thrower::of(skill)),
            playing,
            state: G::State::default(),
            selected: None,
            recent_average: Task::Unasked,
            dartboard: Dartboard::default(),
            motion: None,
            deleted_at: None,
        }
    }

    pub(super) fn game(&self) -> &G {
        self.playing.game()
    }

    /// Opens a new game in this one's place.
    pub(super) fn start(&mut self, setup: Result<Setup, OptionError>, cx: &Context) {
        if let Some(next) = self.playing.next_game(setup, cx) {
            *self = Self { state: std::mem::take(&mut self.state), ..Self::new(next) };
        }
    }

    pub(super) fn rematch_setup(&self, cx: &Context) -> Result<Setup, OptionError> {
        self.playing.setup().redrawn(cx.fresh_seed())
    }

    /// Whether darts are thrown on the screen, and not entered.
    pub(super) fn is_thrown(&self) -> bool {
        self.aiming.is_some()
    }

    /// Returns how long ago a thrown dart landed, while its landing is being shown.
    pub(super) fn since_landing(&self, now: Duration) -> Option<Duration> {
        self.aiming.as_ref()?.since_landing(now)
    }

    /// Returns the outcome to show. There is none while the last dart is landing or a throw is being corrected.
    pub(super) fn result(&self, now: Duration) -> Option<&Outcome> {
        if self.selected.is_some() || self.since_landing(now).is_some() {
            None
        } else {
            self.playing.outcome()
        }
    }

    /// Whether a dart that was thrown on the screen has been taken back, which the result should say.
    pub(super) fn had_second_tries(&self) -> bool {
        self.is_thrown() && self.playing.log().has_undone()
    }

    /// Records a dart that was thrown, by a person or by the computer. Returns whether the rules took it.
    pub(super) fn land(&mut self, dart: G::Move, cx: &mut Context) -> bool {
        let is_recorded = self.playing.record(Entry::Play(vec![dart]), cx).is_ok();
        let next = if self.game().is_over() {
            Next::Result
        } else if self.game().is_in_mid_turn() && !self.is_computers_turn() {
            Next::Dart
        } else {
            Next::Player
        };
        if let Some(aiming) = &mut self.aiming {
            aiming.land(next, cx.now);
        }
        is_recorded
    }

    /// Records what was entered, and ends any selection.
    pub(super) fn record(&mut self, entry: Entry<G::Move>, cx: &mut Context) -> Result<(), Refusal> {
        self.playing.record(entry, cx)?;
        self.end_selection();
        self.aim_afresh();
        Ok(())
    }

    pub(super) fn aim_afresh(&mut self) {
        if let Some(aiming) = &mut self.aiming {
            aiming.start_over();
        }
    }
}

impl<G: DartGame> PlaysLines for DartsScreen<G> {
    fn prompt_mut(&mut self) -> &mut Prompt {
        &mut self.playing.prompt
    }

    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal> {
        self.wait_for_players_level(cx);
        G::play_line(self, &line.text, cx)
    }

    fn takes_no_line(&self) -> bool {
        self.game().is_over()
            && self.selected.is_none()
            && !G::plays_at_result(self, self.playing.prompt.text())
    }
}

impl<G: DartGame> Screen for DartsScreen<G> {
    fn open_game(&self) -> &dyn OpenGame {
        &self.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.playing
    }

    fn prepare_new_game(&mut self, cx: &Context) {
        self.look_for_players_level(cx);
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        let has_level_come = self.take_players_level(Duration::ZERO, cx);
        let has_thrown = self.update_computer(cx, is_watched);
        let has_moved = self.aiming.as_mut().is_some_and(|aiming| aiming.update(cx.now, is_watched));
        let has_flown = Motion::advance(&mut self.motion, cx.now);
        has_level_come | has_thrown | has_moved | has_flown | self.playing.update_tally(cx)
    }

    fn interrupt(&mut self, _: &Context) {
        if let Some(aiming) = &mut self.aiming {
            aiming.pause();
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let aiming = self.aiming.as_ref().and_then(Aiming::deadline);
        [aiming, self.motion.map(|motion| motion.next_frame), self.computer_deadline(now)]
            .into_iter()
            .flatten()
            .min()
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        self.draw_frame(&G::view(self, cx), pen, area, cx.now);
    }

    fn status(&self, ui: Ui) -> String {
        self.game().status(self.playing.setup(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        G::help(self)
    }
}
