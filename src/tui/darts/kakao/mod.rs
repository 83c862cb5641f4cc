//! The Kakao scoreboard: what its commands do.

mod cards;
mod hero;
mod preview;
mod rounds;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::scoring::{DartGame, Scoring};
use crate::catalog::{Choice, Request, Setup};
use crate::darts::computer::Thrower;
use crate::darts::kakao::{Kakao, Line, Prize, Throw};
use crate::darts::{Board, Point, Speed};
use crate::game::{Entry, Game};
use crate::store::Session;
use crate::text::{Phrase, Ui, kakao as text, throwing};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::{OpenGame, Playing};
use crate::tui::screen::Screen;
use crate::tui::widgets::Pen;

impl DartGame for Kakao {
    const BOARD: Board = Board::Kakao;

    fn throwing(&self) -> Option<Speed> {
        self.settings().throwing
    }

    fn landing(&self, point: Point) -> Throw {
        self.prizes(self.throws().len()).throw_at(point)
    }

    fn thrown_by(&self, thrower: &Thrower) -> Throw {
        thrower.at_kakao(self)
    }

    fn settings_of(setup: Setup) -> Option<Self::Settings> {
        if let Setup::Kakao(settings) = setup { Some(settings) } else { None }
    }
}

pub struct KakaoScreen {
    scoring: Scoring<Kakao>,
    /// The totals of the games before this one, oldest first.
    earlier: Vec<Vec<i32>>,
}

impl KakaoScreen {
    pub fn new(session: Session<Kakao>) -> Self {
        Self { scoring: Scoring::new(Playing::new(session)), earlier: Vec::new() }
    }

    fn game(&self) -> &Kakao {
        self.scoring.playing.game()
    }

    fn rematch(&mut self, cx: &Context) {
        self.earlier.push(self.game().totals().clone());
        let setup = self.scoring.playing.setup().redrawn(cx.fresh_seed());
        // Typed rounds run on from one game into the next, so their order stays.
        self.scoring.start(if self.scoring.is_thrown() { setup.with_start_passed_on() } else { setup }, cx);
    }

    /// For the same players, with whatever they had asked for.
    fn start_throwing(&mut self, cx: &Context) {
        let mut request = Request::of(&self.scoring.playing.setup());
        request.tell(Choice::Throw(Some(Speed::Normal)));
        self.earlier.clear();
        request.resolve(cx.fresh_seed()).into_iter().for_each(|setup| self.scoring.start(setup, cx));
    }

    fn submit(&mut self, text: &str, cx: &mut Context) {
        let line = Line::read(text, self.game(), self.scoring.selected());
        match line.and_then(|line| Ok((line.replaces, line.throws()?))) {
            Ok((Some(at), throws)) => self.replace(at, throws, cx),
            Ok((None, throws)) => {
                if self.game().is_over() {
                    self.rematch(cx);
                }
                self.scoring.hurry_computer(cx);
                self.scoring.record_line(Entry::Play(throws), cx);
            }
            Err(error) if error.only_lacks_ring() => self.scoring.playing.prompt.refuse(error),
            Err(error) => self.scoring.playing.prompt.hand_back(error),
        }
    }

    fn replace(&mut self, at: usize, throws: Vec<Throw>, cx: &mut Context) {
        let seat = self.game().mover_of(at);
        let before = self.game().totals()[seat];
        let old = self.game().throws()[at..][..throws.len()].to_vec();
        let was_selected = self.scoring.selected().is_some();
        let entry = Entry::Correct { at, remove: throws.len(), moves: throws.clone() };
        if !self.scoring.record_line(entry, cx) {
            return;
        }
        if !was_selected && let Some(news) = text::prize_replaced(old[0], throws[0]) {
            self.scoring.playing.prompt.tell(news);
        } else if was_selected {
            let news = text::corrected(
                old,
                throws,
                self.game().roster()[seat].clone(),
                before,
                self.game().totals()[seat],
            );
            self.scoring.playing.prompt.tell(news);
        }
    }
}

impl Screen for KakaoScreen {
    fn open_game(&self) -> &dyn OpenGame {
        &self.scoring.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.scoring.playing
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let mut offers = self.scoring.offers(Command::Throw, cx);
        match self.game().throws() {
            _ if self.scoring.is_thrown() => {}
            [] => offers.insert(1, Command::ThrowDarts.prominent()),
            _ => offers.extend([Command::Star.listed(), Command::Aha.listed()]),
        }
        offers
    }

    fn admits(&mut self, _: &Input, cx: &mut Context) -> bool {
        self.scoring.before_key(cx);
        true
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let line = self.scoring.playing.prompt.text().to_owned();
        match command {
            Command::Throw if line.trim().is_empty() => {}
            Command::Throw | Command::Replace => self.submit(&line, cx),
            Command::Star => self.submit(&Prize::Star.sign().to_string(), cx),
            Command::Aha => self.submit(&Prize::Aha.sign().to_string(), cx),
            Command::ThrowDarts => self.start_throwing(cx),
            Command::Rematch if self.scoring.playing.may_leave_result(cx) => self.rematch(cx),
            _ => self.scoring.run(command, cx),
        }
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        if let Some(bed) = self.scoring.edit(input) {
            self.submit(&Throw::in_bed(bed).to_string(), cx);
        }
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        self.scoring.update(cx, is_watched)
    }

    fn interrupt(&mut self, _: &Context) {
        self.scoring.interrupt();
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.scoring.deadline(now)
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        view::View::new(&self.scoring, &self.earlier, cx).draw(pen, area);
    }

    fn status(&self, ui: Ui) -> String {
        text::status(self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        if self.scoring.is_thrown() {
            return vec![throwing::HELP, text::HELP_THROWS, text::HELP_PRIZES, throwing::HELP_PRIZES];
        }
        vec![text::HELP_THROWS, text::HELP_PRIZES, text::HELP_ENTERING, text::HELP_OTHER_GAMES]
    }
}
