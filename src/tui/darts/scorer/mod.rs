//! The games at a real board on the darts screen. This knows them only through their profiles.

mod entry;
mod result;
mod scoreboard;
mod view;

use ratatui::layout::Rect;

use self::entry::Query;
use super::controls::DartsCommand::{self, *};
use super::controls::Offers;
use super::{DartGame, DartsScreen};
use crate::catalog::Setup;
use crate::darts::computer::Thrower;
use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::matches::correction::Change;
use crate::darts::{Board, Dart, Point, Score, Visit};
use crate::game::{Entry, Game, Seat};
use crate::text::app::Ignored;
use crate::text::{Phrase, Ui, games, header, scorer as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::line;
use crate::tui::line::Question;
use crate::tui::playing::OpenGame;
use crate::tui::prompt::{Refusal, number_in};
use crate::tui::widgets::Pen;

/// The number pad has no other key to delete, cancel or undo with.
const MINUS: Input = Input::Type('-');

type Scorer = DartsScreen<Match>;

#[derive(Default)]
pub struct ScorerState {
    question: Option<Question<Query>>,
    /// The ruling that was chosen in the menu, while the line waits for its seat.
    ruling: Option<Ruling>,
}

/// A decision about one seat, which people make and the darts do not.
#[derive(Clone, Copy, PartialEq)]
enum Ruling {
    Leg,
    Retirement,
}

impl Ruling {
    fn about(self, seat: Seat) -> Score {
        if self == Self::Leg { Score::Leg(seat) } else { Score::Retire(seat) }
    }
}

impl Scorer {
    /// Whether there is a line to type in. Even where darts are thrown, a ruling is typed.
    fn has_line(&self) -> bool {
        !self.is_thrown() || self.ruling_asked().is_some() || !self.playing.prompt.text().is_empty()
    }

    /// Whether a line such as `3-1` is the score of a tournament's match: this one before it has begun, or the next.
    fn takes_bare_score(&self) -> bool {
        self.playing.is_match() && !self.playing.is_under_way() && self.selected().is_none()
    }

    /// Whether the line ends in a number of legs, after which a `-` is a dash and does not delete.
    fn is_typing_bare_score(&self, cx: &Context) -> bool {
        let legs = self.playing.prompt.text().rsplit(' ').next().and_then(number_in);
        self.takes_bare_score()
            && !cx.keys.is_still_deleting(self.deleted_at)
            && legs.is_some_and(|legs| legs <= self.game().settings().legs)
    }

    /// Returns the visit that is being corrected, or else the current one.
    fn shown_visit(&self) -> &Visit {
        self.selected().map_or(self.game().current(), |number| self.game().visit_of(number))
    }

    /// Returns the ruling whose seat the line asks for.
    fn ruling_asked(&self) -> Option<Ruling> {
        let due = self.game().awaits_decision().then_some(Ruling::Leg);
        if self.selected().is_some() { None } else { self.state.ruling.or(due) }
    }

    /// Passes the start of a later leg to the next seat that plays. A second press replaces the first one's ruling.
    fn let_another_start_the_leg(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        let game = self.game();
        let mut rulings = game.roster().seats_after(game.starter()).map(Score::First);
        let Some(ruling) = rulings.find(|&ruling| game.preview(&[ruling]).is_ok()) else { return Ok(()) };
        let entry = match self.playing.moves() {
            [earlier @ .., Score::First(_)] => {
                Entry::Correct { at: earlier.len(), remove: 1, moves: vec![ruling] }
            }
            _ => Entry::Play(vec![ruling]),
        };
        self.record(entry, cx)
    }

    fn begin_ruling(&mut self, ruling: Ruling) {
        self.playing.prompt.clear();
        self.state.ruling = Some(ruling);
    }

    fn drop_question(&mut self, cx: &Context) {
        self.state.ruling = None;
        let line = self.state.question.take().map(|question| question.line);
        self.playing.prompt.set_selected(&line.unwrap_or_default());
        self.deleted_at = Some(cx.now);
    }
}

/// Which commands apply in play, in a correction and while a question is open.
impl Scorer {
    fn all_offers(&self, cx: &Context) -> Offers {
        if let Some(question) = &self.state.question {
            return self.offers_at(&question.about);
        }
        if self.state.ruling.is_some() {
            return vec![Answer.hinted(), DropQuestion.prominent(), DropQuestion.also_on(MINUS)];
        }
        let is_selected = self.selected().is_some();
        let mut offers = self.usual_offers(EnterScore, cx);
        if is_selected {
            self.add_offers_in_correction(&mut offers, cx);
        } else if !self.game().is_over() && !self.is_computers_turn() {
            self.add_offers_in_play(&mut offers, cx);
        }
        if self.playing.prompt.text().is_empty() {
            if is_selected {
                offers.push(Cancel.also_on(MINUS));
            } else if !cx.keys.is_still_deleting(self.deleted_at) {
                offers.push(Undo.also_on(MINUS));
            }
        }
        offers
    }

    fn offers_at(&self, query: &Query) -> Offers {
        let mut offers = vec![Answer.hinted(), DropQuestion.also_on(Input::Ctrl('z'))];
        // While something is typed, these keys edit it.
        if self.playing.prompt.is_blank() {
            if let Query::Confirm(proposal) = query {
                offers[0] = ConfirmCorrection.prominent();
                offers.extend(proposal.keeping_result.as_ref().map(|_| KeepResult.prominent()));
            }
            offers.push(DropQuestion.prominent());
            offers.extend([Input::Backspace, MINUS].map(|key| DropQuestion.also_on(key)));
        }
        offers
    }

    /// Returns the command that switches between totals and single darts, in a game that has both.
    fn other_way_of_entering(&self, cx: &Context) -> Option<DartsCommand> {
        self.game().profile().takes_totals.then_some(if cx.enters_totals { SingleDarts } else { Totals })
    }

    fn add_offers_in_play(&self, offers: &mut Offers, cx: &Context) {
        let game = self.game();
        if self.has_line() {
            offers.retain(|offer| !matches!(offer.command, Some(Aim | StopLine | EnterScore)));
            let ends_visit = self.playing.prompt.is_blank() && game.is_in_mid_turn();
            offers.insert(0, if ends_visit { RestMissed.prominent() } else { EnterScore.hinted() });
        }
        if !self.is_thrown() && !game.awaits_decision() {
            offers.extend(self.other_way_of_entering(cx).map(|switch| switch.prominent()));
            if self.may_be_what_is_left(cx) {
                offers.insert(1, IsLeft.prominent());
            } else if game.profile().has_busts {
                offers.push(Bust.prominent());
            }
        }
        if self.playing.prompt.text().is_empty() {
            // Neither of these is on Enter, which is too easily pressed once more.
            if !game.has_leg_begun() && !self.playing.moves().is_empty() && game.roster().count() > 1 {
                offers.insert(1, OtherLegStarter.prominent());
            }
            if !self.is_thrown() && !game.profile().takes_totals && !game.is_in_mid_turn() {
                offers.insert(1, NoHit.prominent());
            }
        }
        if !game.is_in_mid_turn() && game.roster().count() > 1 && !self.playing.prompt.has_draft() {
            offers.extend([GiveLeg.listed(), Retire.listed()]);
        }
    }

    fn add_offers_in_correction(&self, offers: &mut Offers, cx: &Context) {
        // Inserting or deleting a visit would hand a person's darts to the computer.
        if self.game().roster().computer().is_none() && !self.is_inserting() {
            offers.splice(2..2, [InsertVisit.prominent(), DeleteVisit.prominent()]);
        }
        offers.extend(self.other_way_of_entering(cx).map(|switch| switch.listed()));
        if self.may_be_what_is_left(cx) {
            offers.push(IsLeft.listed());
        }
    }
}

impl DartGame for Match {
    type State = ScorerState;

    fn dartboard(&self) -> Board {
        Board::Standard
    }

    fn written(score: &Score) -> String {
        score.to_string()
    }

    fn landing(&self, point: Point) -> Score {
        Score::Landed(Board::Standard.bed_at(point), point)
    }

    fn thrown_by(&self, thrower: &Thrower) -> Score {
        thrower.at_the_board(self)
    }

    fn is_ruling(score: &Score) -> bool {
        score.is_ruling()
    }

    fn offers(screen: &Scorer, cx: &Context) -> Offers {
        screen.all_offers(cx)
    }

    fn run(screen: &mut Scorer, command: DartsCommand, cx: &mut Context) {
        match command {
            SingleDarts | Totals => cx.enters_totals = command == Totals,
            GiveLeg => screen.begin_ruling(Ruling::Leg),
            Retire => screen.begin_ruling(Ruling::Retirement),
            InsertVisit => screen.begin_inserting(),
            DropQuestion => screen.drop_question(cx),
            Bust => line::play_with(screen, cx, |screen, _, cx| screen.submit(vec![Score::BUST], "", cx)),
            IsLeft => {
                line::play_with(screen, cx, |screen, line, cx| screen.play_what_is_left(&line.text, cx))
            }
            OtherLegStarter => {
                line::play_with(screen, cx, |screen, _, cx| screen.let_another_start_the_leg(cx))
            }
            RestMissed | NoHit => line::play_with(screen, cx, |screen, _, cx| screen.miss_the_rest(cx)),
            DeleteVisit => {
                line::play_with(screen, cx, |screen, line, cx| {
                    screen.correct(Change::Delete, &line.text, cx)
                });
            }
            ConfirmCorrection | KeepResult => {
                line::play_with(screen, cx, |screen, _, cx| {
                    screen.confirm_correction(command == KeepResult, cx)
                });
            }
            _ => {}
        }
    }

    fn play_line(screen: &mut Scorer, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        if screen.state.question.is_some() { screen.answer(text, cx) } else { screen.play_scores(text, cx) }
    }

    fn play_bed(screen: &mut Scorer, bed: Dart, cx: &mut Context) -> Result<(), Refusal> {
        screen.submit(vec![Score::Dart(bed)], "", cx)
    }

    fn edit(screen: &mut Scorer, input: &Input, cx: &mut Context) {
        if input.is(&MINUS) && screen.playing.prompt.text().is_empty() {
            return cx.keys.ignore(Ignored::JustDeleted);
        }
        let input =
            if input.is(&MINUS) && !screen.is_typing_bare_score(cx) { &Input::Backspace } else { input };
        if input.deletes() {
            screen.deleted_at = Some(cx.now);
        }
        if screen.state.question.is_some() || screen.is_thrown() && screen.has_line() {
            screen.playing.prompt.edit(input);
        } else {
            screen.edit_line(input, cx);
        }
    }

    fn draw(screen: &Scorer, pen: &mut Pen, area: Rect, cx: &Context) {
        view::draw(screen, pen, area, cx);
    }

    fn status(&self, setup: &Setup, ui: Ui) -> String {
        header::board_game(setup, self, ui)
    }

    fn help(screen: &Scorer) -> Vec<Phrase> {
        let profile = screen.game().profile();
        let mut help = games::rules(&screen.game().settings().rules);
        if screen.is_thrown() {
            help.push(throwing::HELP);
        } else {
            if profile.takes_totals {
                help.push(text::HOW_TO_ENTER_TOTALS);
            } else {
                help.push(text::HOW_TO_ENTER_NO_HIT);
            }
            if profile.measure == Measure::Remaining {
                help.push(text::HOW_TO_ENTER_WHAT_IS_LEFT);
            }
            help.extend([text::HOW_TO_ENTER_DARTS, text::HOW_TO_SAVE_KEYS]);
        }
        help
    }
}
