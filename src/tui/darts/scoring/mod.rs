//! What both dart screens do alike: choosing a throw to correct, darts that are clicked, and darts that are thrown.

mod view;

use std::fmt::Display;
use std::time::Duration;

use super::aiming::{Aiming, Next};
use super::dartboard::Dartboard;
use super::opponent::Opponent;
use crate::catalog::Setup;
use crate::darts::computer::Thrower;
use crate::darts::{Board, Dart, Point, Ring, Speed};
use crate::game::{Entry, Outcome};
use crate::text::throwing as text;
use crate::tui::click::Click;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::{OpenGame, Playable, Playing};

const PAGE: isize = 6;

pub trait DartGame: Playable<Move: Display> {
    const BOARD: Board;

    /// `None` where darts are entered.
    fn throwing(&self) -> Option<Speed>;

    /// The next move, for a dart that lands here.
    fn landing(&self, point: Point) -> Self::Move;

    fn thrown_by(&self, thrower: &Thrower) -> Self::Move;

    /// A move that people enter, whoever's seat it names.
    fn is_ruling(_: &Self::Move) -> bool {
        false
    }

    fn settings_of(setup: Setup) -> Option<Self::Settings>;
}

struct Selected {
    number: usize,
    /// The line as it was before, which comes back afterwards.
    half_typed: String,
    /// The line is to go before this move's visit, in place of replacing it.
    is_inserting: bool,
}

pub struct Scoring<G: DartGame> {
    pub playing: Playing<G>,
    selected: Option<Selected>,
    /// Where the darts are thrown on the screen.
    pub aiming: Option<Aiming>,
    opponent: Option<Opponent>,
    dartboard: Dartboard,
}

impl<G: DartGame> Scoring<G> {
    pub fn new(playing: Playing<G>) -> Self {
        let aiming = playing.game().throwing().map(Aiming::new);
        let opponent = playing.game().roster().computer().map(|(_, skill)| Opponent::new(skill));
        Self { playing, selected: None, aiming, opponent, dartboard: Dartboard::default() }
    }

    /// A new game in this one's place.
    pub fn start(&mut self, setup: Setup, cx: &Context) {
        if let Some(settings) = G::settings_of(setup) {
            *self = Self::new(Playing::new(self.playing.next_session(settings, cx)));
        }
    }

    fn let_another_start(&mut self, cx: &Context) {
        let setup = self.playing.setup().with_start_passed_on();
        let starter = setup.roster()[setup.first()].clone();
        self.start(setup, cx);
        self.playing.prompt.tell(text::starts(starter));
    }

    pub fn can_choose_starter(&self) -> bool {
        self.playing.moves().is_empty()
            && self.playing.game().roster().count() > 1
            && self.playing.prompt.text().is_empty()
    }

    /// The number of the move that is being corrected.
    pub fn selected(&self) -> Option<usize> {
        self.selected.as_ref().map(|selected| selected.number)
    }

    pub fn is_inserting(&self) -> bool {
        self.selected.as_ref().is_some_and(|selected| selected.is_inserting)
    }

    pub fn begin_inserting(&mut self) {
        self.selected.iter_mut().for_each(|selected| selected.is_inserting = true);
        self.playing.prompt.clear();
    }

    pub fn is_thrown(&self) -> bool {
        self.aiming.is_some()
    }

    /// Once the last dart has been seen to land, and unless a throw is being corrected.
    pub fn result(&self, now: Duration) -> Option<&Outcome> {
        let is_landing = self.aiming.as_ref().is_some_and(|aiming| aiming.since_landing(now).is_some());
        self.playing.outcome().filter(|_| self.selected.is_none() && !is_landing)
    }

    /// For the result: a dart that was thrown on the screen and taken back was a second try.
    pub fn had_second_tries(&self) -> bool {
        self.is_thrown() && self.playing.log().has_undone()
    }

    /// `enter` is what Enter does with a line while nothing is being corrected.
    pub fn offers(&self, enter: Command, cx: &Context) -> Vec<Offer> {
        use Command::*;
        let playing = &self.playing;
        let mut offers = match (&self.aiming, &self.selected) {
            (_, Some(_)) => {
                let enter = if self.is_inserting() { Insert } else { Replace };
                vec![enter.prominent(), Cancel.prominent(), Earlier.prominent(), Later.prominent()]
            }
            _ if self.result(cx.now).is_some() && playing.prompt.is_blank() => vec![Rematch.prominent()],
            // Any key does this, before it is looked up here.
            _ if self.is_computers_turn() => vec![Hurry.prominent()],
            (Some(aiming), _) if aiming.is_sweeping() => {
                vec![StopLine.hinted(), StopLine.also_on(Input::Enter)]
            }
            (Some(_), _) => vec![Aim.prominent(), Aim.also_on(Input::Enter)],
            (None, None) => vec![enter.hinted()],
        };
        let can_correct = !self.is_thrown()
            && self.selected.is_none()
            && (0..playing.moves().len()).any(|number| self.is_persons(number));
        offers.extend(can_correct.then(|| Correct.prominent()));
        offers.extend(playing.undo_offers());
        offers.extend(self.can_choose_starter().then(|| OtherStarter.prominent()));
        offers
    }

    /// Runs those of its offers that are the same in every game.
    pub fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Correct | Command::Earlier => self.step(-1),
            Command::Later => self.step(1),
            Command::Cancel => self.cancel(),
            Command::OtherStarter => self.let_another_start(cx),
            Command::Hurry => self.hurry_computer(cx),
            Command::Aim | Command::StopLine => self.press_button(cx),
            Command::Undo | Command::Redo => {
                self.cancel();
                self.playing.undo_or_redo(command, cx);
                self.aiming.iter_mut().for_each(Aiming::start_over);
            }
            _ => {}
        }
    }

    fn press_button(&mut self, cx: &mut Context) {
        self.playing.prompt.forget_notice();
        let Some((right, up)) = self.aiming.as_mut().and_then(|aiming| aiming.press(cx)) else { return };
        let point =
            self.dartboard.face().map_or(G::BOARD.point_drawn_at(right, up), |face| face.crossing(right, up));
        self.land(self.playing.game().landing(point), cx);
    }

    fn land(&mut self, dart: G::Move, cx: &mut Context) -> bool {
        let is_recorded = self.playing.record(Entry::Play(vec![dart]), cx);
        let next = match self.playing.game() {
            game if game.is_over() => Next::Result,
            game if game.is_in_mid_turn() && !self.is_computers_turn() => Next::Dart,
            _ => Next::Player,
        };
        self.aiming.iter_mut().for_each(|aiming| aiming.land(next, cx.now));
        is_recorded
    }

    pub fn is_computers_turn(&self) -> bool {
        self.playing.computer_to_move().is_some() && self.selected.is_none()
    }

    /// Returns whether it has thrown.
    fn let_computer_throw(&mut self, cx: &mut Context) -> bool {
        let is_its_turn = self.is_computers_turn();
        let Some(opponent) = self.opponent.as_mut().filter(|_| is_its_turn) else { return false };
        opponent.stand_down();
        let dart = self.playing.game().thrown_by(&opponent.thrower);
        self.land(dart, cx)
    }

    /// Call before each key, which then finds the computer's visit thrown.
    pub fn before_key(&mut self, cx: &mut Context) {
        self.hurry_computer(cx);
        if let Some(aiming) = &mut self.aiming {
            aiming.before_key(cx);
        }
    }

    pub fn hurry_computer(&mut self, cx: &mut Context) {
        while self.let_computer_throw(cx) {}
    }

    fn is_persons(&self, number: usize) -> bool {
        self.playing.moves().get(number).is_some_and(G::is_ruling)
            || !self.playing.game().roster().is_computer(self.playing.game().mover_of(number))
    }

    /// The ring that was chosen on the pad, or typed, and waits for its number.
    pub fn chosen_ring(&self) -> Option<Ring> {
        Ring::ALL
            .into_iter()
            .find(|ring| self.playing.prompt.text().eq_ignore_ascii_case(&ring.letter().to_string()))
    }

    /// Returns a dart that has been clicked, for the screen to enter.
    pub fn edit(&mut self, input: &Input) -> Option<Dart> {
        match *input {
            Input::Type(' ') | Input::Click(_) if self.is_thrown() => {}
            Input::Type(_) | Input::Paste(_) | Input::Up if self.is_thrown() => {
                self.playing.prompt.tell(text::NOT_TYPED)
            }
            _ if self.is_thrown() => {}
            Input::Click(Click::Bed(bed)) => return Some(bed),
            Input::Click(Click::Number(number)) => {
                return Dart::new(number, self.chosen_ring().unwrap_or(Ring::Single));
            }
            Input::Click(Click::Ring(ring)) if self.chosen_ring() == Some(ring) => {
                self.playing.prompt.clear()
            }
            Input::Click(Click::Ring(ring)) => self.playing.prompt.set(&ring.letter().to_string()),
            Input::Click(Click::Move(number)) if self.selected() == Some(number) => self.cancel(),
            Input::Click(Click::Move(number)) if self.is_persons(number) => self.select(number),
            Input::PageUp => self.step(-PAGE),
            Input::PageDown => self.step(PAGE),
            _ => self.playing.prompt.edit(input),
        }
        None
    }

    fn step(&mut self, steps: isize) {
        let count = self.playing.moves().len();
        let wanted = self.selected().unwrap_or(count).saturating_add_signed(steps).min(count);
        // The computer's darts are passed over, since they cannot have been mistyped.
        let onward = (wanted..count).find(|&number| self.is_persons(number));
        let back = (0..count.min(wanted + 1)).rfind(|&number| self.is_persons(number)).filter(|_| steps < 0);
        self.select(back.or(onward).unwrap_or(count));
    }

    /// Going past the latest move ends the selection.
    fn select(&mut self, number: usize) {
        let Some(text) = self.playing.moves().get(number).map(ToString::to_string) else {
            return self.cancel();
        };
        let earlier = self.selected.take().map(|selected| selected.half_typed);
        let half_typed = earlier.unwrap_or_else(|| self.playing.prompt.text().to_owned());
        self.selected = Some(Selected { number, half_typed, is_inserting: false });
        self.playing.prompt.set_selected(&text);
    }

    pub fn cancel(&mut self) {
        if let Some(selected) = self.selected.take() {
            self.playing.prompt.set(&selected.half_typed);
        }
    }

    /// Records what the line said, and is done with the line. Returns whether the rules took it.
    pub fn record_line(&mut self, entry: Entry<G::Move>, cx: &mut Context) -> bool {
        let is_recorded = self.playing.record(entry, cx);
        if is_recorded {
            self.playing.prompt.clear();
            self.cancel();
            self.aiming.iter_mut().for_each(Aiming::start_over);
        }
        is_recorded
    }

    /// Returns whether the picture has changed.
    pub fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        let is_its_turn = is_watched && self.is_computers_turn();
        let is_in_mid_visit = self.playing.game().is_in_mid_turn();
        let is_due = self.opponent.as_mut().is_some_and(|opponent| {
            if !is_its_turn {
                opponent.stand_down();
            }
            is_its_turn && opponent.is_due(is_in_mid_visit, cx.now)
        });
        let has_thrown = is_due && self.let_computer_throw(cx);
        let has_moved = self.aiming.as_mut().is_some_and(|aiming| aiming.update(cx.now, is_watched));
        has_thrown | has_moved | self.playing.update_tally(cx)
    }

    pub fn interrupt(&mut self) {
        self.aiming.as_mut().map(Aiming::pause);
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let computer = self.opponent.as_ref().filter(|_| self.is_computers_turn());
        self.aiming
            .iter()
            .filter_map(Aiming::deadline)
            .chain(computer.map(|opponent| opponent.deadline(now)))
            .min()
    }
}
