//! The scorer for a real board: what its commands do. It knows the games only through their profiles.

mod entry;
mod grid;
mod panel;
mod result_view;
mod scoreboard;
mod view;
mod visit_view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::entry::Question;
use super::scoring::{DartGame, Scoring};
use crate::catalog::Setup;
use crate::darts::matches::Match;
use crate::darts::{Board, Point, Score, Speed};
use crate::game::Game;
use crate::store::Session;
use crate::text::{Phrase, Ui, games, scorer as text, throwing};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::{OpenGame, Playing, REPEAT_GAP};
use crate::tui::screen::Screen;
use crate::tui::widgets::Pen;

/// The number pad has no other key to delete, cancel or undo with.
const MINUS: Input = Input::Type('-');
/// After deleting, a `-` on the empty line is one too many, not an undo.
const DELETING_LASTS: Duration = Duration::from_secs(1);

impl DartGame for Match {
    const BOARD: Board = Board::Standard;

    fn throwing(&self) -> Option<Speed> {
        self.settings().throwing
    }

    fn landing(&self, point: Point) -> Score {
        Score::Landed(Self::BOARD.bed_at(point), point)
    }

    fn is_in_mid_visit(&self) -> bool {
        !self.current().scores.is_empty()
    }
}

pub struct Scorer {
    scoring: Scoring<Match>,
    question: Option<Question>,
    deleting_until: Duration,
}

impl Scorer {
    pub fn new(session: Session<Match>) -> Self {
        Self { scoring: Scoring::new(Playing::new(session)), question: None, deleting_until: Duration::ZERO }
    }

    fn game(&self) -> &Match {
        self.scoring.playing.game()
    }

    fn rematch(&mut self, cx: &Context) {
        if let Setup::Board(settings) = self.scoring.playing.setup().redrawn(cx.fresh_seed()) {
            *self = Self::new(self.scoring.playing.next_session(settings, cx));
        }
    }
}

impl Screen for Scorer {
    fn open_game(&self) -> &dyn OpenGame {
        &self.scoring.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.scoring.playing
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        if let Some(question) = &self.question {
            let cancels = [Input::Backspace, Input::Ctrl('z'), MINUS].map(|key| Command::Cancel.also_on(key));
            return question
                .answers()
                .into_iter()
                .chain([Command::Cancel.prominent()])
                .chain(cancels)
                .collect();
        }
        let mut offers = self.scoring.offers(Command::Score, cx);
        if self.scoring.is_thrown() {
            return offers;
        }
        let is_selected = self.scoring.selected().is_some();
        let profile = self.game().profile();
        if profile.takes_totals && (is_selected || !self.game().is_over()) {
            let mode = if cx.totals { Command::SingleDarts } else { Command::Totals };
            offers.push(if is_selected { mode.listed() } else { mode.prominent() });
        }
        if profile.has_busts && !is_selected && !self.game().is_over() {
            offers.push(Command::Bust.prominent());
        }
        if self.scoring.playing.prompt.text().is_empty() && (is_selected || cx.now >= self.deleting_until) {
            offers.push(if is_selected { Command::Cancel } else { Command::Undo }.also_on(MINUS));
        }
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::Cancel {
            self.deleting_until = cx.now + DELETING_LASTS;
        }
        if let Some(question) = self.question.take() {
            return self.answer(question, command, cx);
        }
        match command {
            Command::Score | Command::Replace => self.enter(cx),
            Command::Bust => self.submit(vec![Score::Bust], cx),
            Command::SingleDarts | Command::Totals => cx.totals = command == Command::Totals,
            Command::Rematch if self.scoring.playing.means_rematch(cx) => self.rematch(cx),
            _ => self.scoring.run(command, cx),
        }
    }

    fn edit(&mut self, input: &Input, cx: &Context) {
        if self.question.is_some() {
            return;
        }
        if input.is(&MINUS) && self.scoring.playing.prompt.text().is_empty() {
            // However long the key is held, it never turns into an undo.
            self.deleting_until = self.deleting_until.max(cx.now + REPEAT_GAP);
            return;
        }
        let input = if input.is(&MINUS) { &Input::Backspace } else { input };
        if input.deletes() {
            self.deleting_until = cx.now + DELETING_LASTS;
        }
        if let Some(dart) =
            self.scoring.edit(input).filter(|_| !self.game().is_over() || self.scoring.selected().is_some())
        {
            self.submit(vec![Score::Dart(dart)], cx);
        }
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        self.scoring.update(cx, is_watched)
    }

    fn interrupt(&mut self, _: &Context) {
        self.scoring.interrupt();
    }

    fn deadline(&self, _: Duration) -> Option<Duration> {
        self.scoring.deadline()
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        view::draw(self, pen, area, cx);
    }

    fn status(&self, ui: Ui) -> String {
        text::status(self.scoring.playing.setup().name(), self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        let totals = self.game().profile().takes_totals.then_some(text::HOW_TO_ENTER_TOTALS);
        let rules = games::rules(&self.game().settings().rules);
        if self.scoring.is_thrown() {
            return [rules, vec![throwing::HELP]].concat();
        }
        rules.into_iter().chain(totals).chain([text::HOW_TO_ENTER_DARTS]).collect()
    }
}
