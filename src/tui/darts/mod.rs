//! The one screen for every dart game: the game, the throw that is being corrected, and the computer's seat.
//!
//! `kakao` and `scorer` each implement [`DartGame`], which says how their kind of game reads a line and is drawn.

mod aiming;
mod controls;
mod dartboard;
pub mod kakao;
mod pad;
mod scorer;
mod view;

use std::cell::Cell;
use std::time::Duration;

use ratatui::layout::Rect;

use self::aiming::{Aiming, Next};
use self::controls::{DartsCommand, Offers};
use crate::catalog::{Key, OptionError, Setup, Value};
use crate::darts::computer::{Thrower, average_of};
use crate::darts::{Board, Dart, Point};
use crate::game::{Entry, Outcome, Seat, Skill};
use crate::stats::recent_average;
use crate::text::{Phrase, Ui, throwing as text};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::line::{Entered, PlaysLines};
use crate::tui::motion::Motion;
use crate::tui::playing::{OpenGame, PAUSE, Playable, Playing};
use crate::tui::prompt::{Prompt, Refusal};
use crate::tui::screen::Screen;
use crate::tui::task::Task;
use crate::tui::widgets::Pen;

pub use dartboard::{BoardLayout, draw_heat_map, heat_key};

const BETWEEN_DARTS: Duration = Duration::from_millis(480);

/// What differs from one kind of dart game to another.
pub trait DartGame: Playable {
    /// What only this kind of game keeps on the screen. It lasts through a rematch.
    type State: Default;

    fn dartboard(&self) -> Board;

    /// Writes a move as it is typed, for a correction to start from.
    fn written(played: &Self::Move) -> String;

    /// Returns the move for a dart that lands at this point.
    fn landing(&self, point: Point) -> Self::Move;

    /// Returns the computer's next dart.
    fn thrown_by(&self, thrower: &Thrower) -> Self::Move;

    /// Whether this move is a decision and not a throw. People enter those, even for the computer's seat.
    fn is_ruling(_: &Self::Move) -> bool {
        false
    }

    /// Returns the screen's usual offers, with this game's own among them.
    fn offers(screen: &DartsScreen<Self>, cx: &Context) -> Offers;

    /// Runs one of this game's own commands.
    fn run(screen: &mut DartsScreen<Self>, command: DartsCommand, cx: &mut Context);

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

    fn draw(screen: &DartsScreen<Self>, pen: &mut Pen, area: Rect, cx: &Context);

    fn status(&self, setup: &Setup, ui: Ui) -> String;

    fn help(screen: &DartsScreen<Self>) -> Vec<Phrase>;
}

/// An earlier move that is chosen to be corrected.
struct Selected {
    number: usize,
    /// The line as it was before, which comes back afterwards.
    half_typed: String,
    /// Whether the line is to be inserted before this move's visit, and not to replace the move.
    is_inserting: bool,
}

pub struct DartsScreen<G: DartGame> {
    playing: Playing<G>,
    state: G::State,
    selected: Option<Selected>,
    /// This is `None` where darts are entered, and not thrown on the screen.
    aiming: Option<Aiming>,
    /// What throws the computer's darts, if it has a seat.
    thrower: Option<Thrower>,
    /// The first player's recent average, which is looked up for `--computer me`.
    recent_average: Task<Option<f64>>,
    /// Where the board was last drawn, so that a dart lands in the pixel that the lines were seen to cross.
    drawn_board: Cell<Option<BoardLayout>>,
    motion: Option<Motion>,
    /// When text was last deleted, or a question or a correction cancelled.
    deleted_at: Option<Duration>,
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
            drawn_board: Cell::default(),
            motion: None,
            deleted_at: None,
        }
    }

    fn game(&self) -> &G {
        self.playing.game()
    }

    /// Opens a new game in this one's place.
    fn start(&mut self, setup: Result<Setup, OptionError>, cx: &Context) {
        if let Some(next) = self.playing.next_game(setup, cx) {
            *self = Self { state: std::mem::take(&mut self.state), ..Self::new(next) };
        }
    }

    fn rematch_setup(&self, cx: &Context) -> Result<Setup, OptionError> {
        self.playing.setup().redrawn(cx.fresh_seed())
    }

    /// Whether darts are thrown on the screen, and not entered.
    fn is_thrown(&self) -> bool {
        self.aiming.is_some()
    }

    fn is_at_front_door(&self) -> bool {
        self.playing.is_at_front_door() && !self.aiming.as_ref().is_some_and(Aiming::is_sweeping)
    }

    /// Returns how long ago a thrown dart landed, while its landing is being shown.
    fn since_landing(&self, now: Duration) -> Option<Duration> {
        self.aiming.as_ref()?.since_landing(now)
    }

    /// Returns the outcome to show. There is none while the last dart is landing or a throw is being corrected.
    fn result(&self, now: Duration) -> Option<&Outcome> {
        if self.selected.is_some() || self.since_landing(now).is_some() {
            None
        } else {
            self.playing.outcome()
        }
    }

    /// Whether a dart that was thrown on the screen has been taken back, which the result should say.
    fn had_second_tries(&self) -> bool {
        self.is_thrown() && self.playing.log().has_undone()
    }

    /// Records a dart that was thrown, by a person or by the computer. Returns whether the rules took it.
    fn land(&mut self, dart: G::Move, cx: &mut Context) -> bool {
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
    fn record(&mut self, entry: Entry<G::Move>, cx: &mut Context) -> Result<(), Refusal> {
        self.playing.record(entry, cx)?;
        self.end_selection();
        self.aim_afresh();
        Ok(())
    }

    fn aim_afresh(&mut self) {
        if let Some(aiming) = &mut self.aiming {
            aiming.start_over();
        }
    }
}

/// Choosing an earlier throw, in order to correct it.
impl<G: DartGame> DartsScreen<G> {
    /// Returns the number of the move that is being corrected.
    fn selected(&self) -> Option<usize> {
        self.selected.as_ref().map(|selected| selected.number)
    }

    fn is_inserting(&self) -> bool {
        self.selected.as_ref().is_some_and(|selected| selected.is_inserting)
    }

    fn begin_inserting(&mut self) {
        if let Some(selected) = &mut self.selected {
            selected.is_inserting = true;
        }
        self.playing.prompt.clear();
    }

    /// The computer's darts cannot have been mistyped, so only a person's moves can be chosen.
    fn can_select(&self, number: usize) -> bool {
        self.playing.moves().get(number).is_some_and(G::is_ruling)
            || !self.game().roster().is_computer(self.game().mover_of(number))
    }

    /// Moves the selection by this many moves, back if it is negative.
    fn move_selection(&mut self, steps: isize) {
        let count = self.playing.moves().len();
        let wanted = self.selected().unwrap_or(count).saturating_add_signed(steps).min(count);
        let back = if steps < 0 {
            (0..count.min(wanted + 1)).rfind(|&number| self.can_select(number))
        } else {
            None
        };
        let onward = (wanted..count).find(|&number| self.can_select(number));
        self.select(back.or(onward).unwrap_or(count));
    }

    /// Selects a move and puts it on the line. A number past the latest move ends the selection.
    fn select(&mut self, number: usize) {
        let Some(text) = self.playing.moves().get(number).map(G::written) else {
            return self.end_selection();
        };
        let earlier = self.selected.take().map(|selected| selected.half_typed);
        let half_typed = earlier.unwrap_or_else(|| self.playing.prompt.text().to_owned());
        self.selected = Some(Selected { number, half_typed, is_inserting: false });
        self.playing.prompt.set_selected(&text);
    }

    fn end_selection(&mut self) {
        if let Some(selected) = self.selected.take() {
            self.playing.prompt.set(&selected.half_typed);
        }
    }
}

/// The computer's seat: finding its level, and throwing one dart after another.
impl<G: DartGame> DartsScreen<G> {
    /// For `--computer me`, starts reading the history in the background.
    fn look_for_players_level(&mut self, cx: &Context) {
        let roster = self.playing.setup().roster();
        let Some((_, Skill::Me(_))) = roster.computer() else { return };
        let (player, store) = (roster[Seat(0)].clone(), cx.store.clone());
        self.recent_average = Task::start(&cx.workers, move || {
            if player.is_guest() { None } else { recent_average(&store.history().games, &player.identity()) }
        });
        self.take_players_level(Duration::ZERO, cx);
    }

    /// Gives the computer the first player's level, if that is found within this time. Returns whether it was.
    fn take_players_level(&mut self, patience: Duration, cx: &Context) -> bool {
        if !self.recent_average.wait(patience) {
            return false;
        }
        let found = self.recent_average.answer().copied().flatten();
        let average = found.map(|average| average_of(Skill::Average(average.round() as u32)));
        let player = self.playing.setup().roster()[Seat(0)].clone();
        let mut prompt = std::mem::take(&mut self.playing.prompt);
        match average {
            Some(average) => prompt.add_message(text::mirrors(player, average)),
            None if player.is_guest() => prompt.add_message(text::GUEST_HAS_NO_FORM),
            None => prompt.add_message(text::cannot_mirror(player)),
        }
        self.start(self.playing.setup().with_skill(Skill::Me(average)), cx);
        self.playing.prompt = prompt;
        true
    }

    /// The level is saved with the first move, so a move that comes before the level is found must wait for it.
    fn wait_for_players_level(&mut self, cx: &Context) {
        self.take_players_level(Duration::MAX, cx);
    }

    fn is_computers_turn(&self) -> bool {
        self.playing.computer_to_move().is_some() && self.selected.is_none()
    }

    fn can_computer_throw(&self) -> bool {
        self.is_computers_turn() && !self.recent_average.is_waiting()
    }

    /// Throws one dart if the computer can throw now. Returns whether it did.
    fn let_computer_throw(&mut self, cx: &mut Context) -> bool {
        match &self.thrower {
            Some(thrower) if self.can_computer_throw() => self.land(self.game().thrown_by(thrower), cx),
            _ => false,
        }
    }

    /// Throws the rest of the computer's visit at once.
    fn hurry_computer(&mut self, cx: &mut Context) {
        if self.is_computers_turn() {
            self.wait_for_players_level(cx);
        }
        while self.let_computer_throw(cx) {}
    }

    /// Throws the computer's next dart once its pause is over. Returns whether it did.
    fn update_computer(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        if !is_watched || !self.can_computer_throw() {
            self.playing.restart_computers_pause();
            return false;
        }
        let pause = if self.game().is_in_mid_turn() { BETWEEN_DARTS } else { PAUSE };
        self.playing.has_computer_paused(pause, cx.now) && self.let_computer_throw(cx)
    }

    fn computer_deadline(&self, now: Duration) -> Option<Duration> {
        if self.can_computer_throw() { self.playing.computer_deadline(now) } else { None }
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
        G::draw(self, pen, area, cx);
    }

    fn status(&self, ui: Ui) -> String {
        self.game().status(self.playing.setup(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        G::help(self)
    }
}
