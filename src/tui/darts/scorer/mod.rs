//! The scorer for a real board: what its commands do. It knows the games only through their profiles.

mod correcting;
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
use crate::darts::computer::Thrower;
use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::{Board, Point, Score, Speed};
use crate::game::{Game, Seat};
use crate::store::Session;
use crate::text::app::Ignored;
use crate::text::{Phrase, Ui, games, scorer as text, throwing};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::{OpenGame, Playing};
use crate::tui::screen::Screen;
use crate::tui::widgets::Pen;

/// The number pad has no other key to delete, cancel or undo with.
const MINUS: Input = Input::Type('-');

impl DartGame for Match {
    const BOARD: Board = Board::Standard;

    fn throwing(&self) -> Option<Speed> {
        self.settings().throwing
    }

    fn landing(&self, point: Point) -> Score {
        Score::Landed(Self::BOARD.bed_at(point), point)
    }

    fn thrown_by(&self, thrower: &Thrower) -> Score {
        thrower.at_the_board(self)
    }

    fn is_ruling(score: &Score) -> bool {
        score.is_ruling()
    }

    fn settings_of(setup: Setup) -> Option<Self::Settings> {
        if let Setup::Board(settings) = setup { Some(settings) } else { None }
    }
}

pub struct Scorer {
    scoring: Scoring<Match>,
    question: Option<Question>,
    /// When text was last deleted, or a question or a correction cancelled.
    deleted_at: Option<Duration>,
}

impl Scorer {
    pub fn new(session: Session<Match>) -> Self {
        Self { scoring: Scoring::new(Playing::new(session)), question: None, deleted_at: None }
    }

    fn game(&self) -> &Match {
        self.scoring.playing.game()
    }

    /// Even where darts are thrown, a ruling is typed.
    fn has_line(&self) -> bool {
        !self.scoring.is_thrown()
            || self.game().awaits_decision()
            || !self.scoring.playing.prompt.text().is_empty()
    }

    /// Where a visit is not being corrected, and the match is not over.
    fn offers_in_play(&self, cx: &Context) -> Vec<Offer> {
        use Command::*;
        let game = self.game();
        let prompt = &self.scoring.playing.prompt;
        let mut offers = self.scoring.offers(Score, cx);
        if self.scoring.is_computers_turn() {
            return offers;
        }
        match (self.has_line(), prompt.text()) {
            (false, _) => {}
            (_, "") if self.scoring.can_choose_starter() => {
                offers.insert(0, OtherStarter.prominent().on(Input::Enter));
                offers.retain(|offer| offer.command != Score && *offer != OtherStarter.prominent());
                offers.push(OtherStarter.also_on(Input::Right));
            }
            (_, "") if game.is_in_mid_turn() => offers[0] = RestMissed.prominent(),
            _ => {
                offers.retain(|offer| !matches!(offer.command, Aim | StopLine | Score));
                offers.insert(0, Score.hinted());
            }
        }
        if !self.scoring.is_thrown() && !game.awaits_decision() {
            offers.extend(
                game.profile()
                    .takes_totals
                    .then(|| if cx.enters_totals { SingleDarts } else { Totals }.prominent()),
            );
            match self.typed_number(cx) {
                Some(_) => offers.insert(1, IsLeft.prominent()),
                None => offers.extend(game.profile().has_busts.then(|| Bust.prominent())),
            }
        }
        if !game.is_in_mid_turn() && game.roster().count() > 1 {
            offers.extend([GiveLeg.listed(), Retire.listed()]);
        }
        offers
    }

    fn offers_in_correction(&self, cx: &Context) -> Vec<Offer> {
        use Command::*;
        let mut offers = self.scoring.offers(Score, cx);
        // Either would hand a person's darts to the computer.
        if self.game().roster().computer().is_none() && !self.scoring.is_inserting() {
            offers.splice(2..2, [InsertVisit.prominent(), DeleteVisit.prominent()]);
        }
        offers.extend(
            self.game()
                .profile()
                .takes_totals
                .then(|| if cx.enters_totals { SingleDarts } else { Totals }.listed()),
        );
        offers.extend(self.typed_number(cx).map(|_| IsLeft.listed()));
        offers
    }

    /// Leaves the seat to be typed.
    fn offer_ruling(&mut self, ruling: fn(Seat) -> Score) {
        let written = ruling(Seat(0)).to_string();
        self.scoring.playing.prompt.set(written.trim_end_matches(|c: char| c.is_ascii_digit()));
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
        let is_selected = self.scoring.selected().is_some();
        let mut offers = match self.game().is_over() {
            _ if is_selected => self.offers_in_correction(cx),
            true => self.scoring.offers(Command::Score, cx),
            false => self.offers_in_play(cx),
        };
        if self.scoring.playing.prompt.text().is_empty()
            && (is_selected || !cx.keys.is_still_deleting(self.deleted_at))
        {
            offers.push(if is_selected { Command::Cancel } else { Command::Undo }.also_on(MINUS));
        }
        offers
    }

    fn admits(&mut self, _: &Input, cx: &mut Context) -> bool {
        self.scoring.before_key(cx);
        true
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if command == Command::Cancel {
            self.deleted_at = Some(cx.now);
        }
        if let Some(question) = self.question.take() {
            return self.answer(question, command, cx);
        }
        match command {
            Command::Score | Command::Replace | Command::Insert => self.enter(cx),
            Command::Bust => self.submit(vec![Score::Bust], cx),
            Command::RestMissed => self.miss_the_rest(cx),
            Command::IsLeft => self.enter_what_is_left(cx),
            Command::GiveLeg => self.offer_ruling(Score::Leg),
            Command::Retire => self.offer_ruling(Score::Retire),
            Command::InsertVisit => self.scoring.begin_inserting(),
            Command::DeleteVisit => self.delete_visit(cx),
            Command::SingleDarts | Command::Totals => cx.enters_totals = command == Command::Totals,
            Command::Rematch if self.scoring.playing.may_leave_result(cx) => {
                self.scoring
                    .start(self.scoring.playing.setup().redrawn(cx.fresh_seed()).with_start_passed_on(), cx);
            }
            _ => self.scoring.run(command, cx),
        }
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        if self.question.is_some() {
            return;
        }
        if input.is(&MINUS) && self.scoring.playing.prompt.text().is_empty() {
            return cx.keys.ignore(Ignored::JustDeleted);
        }
        let input = if input.is(&MINUS) { &Input::Backspace } else { input };
        if input.deletes() {
            self.deleted_at = Some(cx.now);
        }
        if self.scoring.is_thrown() && self.has_line() {
            self.scoring.playing.prompt.edit(input);
        } else if let Some(dart) = self.scoring.edit(input) {
            self.submit(vec![Score::Dart(dart)], cx);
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
        view::draw(self, pen, area, cx);
    }

    fn status(&self, ui: Ui) -> String {
        text::status(self.scoring.playing.setup().name(), self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        let profile = self.game().profile();
        let entering = [
            profile.takes_totals.then_some(text::HOW_TO_ENTER_TOTALS),
            (profile.measure == Measure::Remaining).then_some(text::HOW_TO_ENTER_WHAT_IS_LEFT),
            Some(text::HOW_TO_ENTER_DARTS),
            Some(text::HOW_TO_SAVE_KEYS),
        ];
        let playing = if self.scoring.is_thrown() {
            vec![throwing::HELP]
        } else {
            entering.into_iter().flatten().collect()
        };
        [games::rules(&self.game().settings().rules), playing].concat()
    }
}
