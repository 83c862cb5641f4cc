//! The Kakao game on the darts screen: how it reads a line, and its own commands.

pub mod cards;
mod preview;
mod rounds;
mod view;

use ratatui::layout::Rect;

use super::controls::{DartsCommand, Offers};
use super::{DartGame, DartsScreen};
use crate::catalog::Setup;
use crate::darts::computer::Thrower;
use crate::darts::kakao::{Kakao, Line, Throw};
use crate::darts::{Board, Dart, Point};
use crate::game::{Entry, Game, Prize};
use crate::text::{Phrase, Ui, header, kakao as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::line;
use crate::tui::motion::Motion;
use crate::tui::playing::OpenGame;
use crate::tui::prompt::Refusal;
use crate::tui::widgets::Pen;

type KakaoScreen = DartsScreen<Kakao>;

#[derive(Default)]
pub struct KakaoState {
    /// The totals of the games before this one, oldest first.
    earlier_totals: Vec<Vec<i32>>,
}

impl DartGame for Kakao {
    const BOARD: Board = Board::Kakao;
    type State = KakaoState;

    fn landing(&self, point: Point) -> Throw {
        self.prizes(self.throws().len()).throw_at(point)
    }

    fn thrown_by(&self, thrower: &Thrower) -> Throw {
        thrower.at_kakao(self)
    }

    fn offers(screen: &KakaoScreen, cx: &Context) -> Offers {
        let mut offers = screen.usual_offers(DartsCommand::EnterThrow, cx);
        match screen.game().throws() {
            _ if screen.is_thrown() => {}
            // Every match of a tournament has the same options.
            [] if screen.playing.is_match() => {}
            [] => offers.insert(1, DartsCommand::ThrowDarts.prominent()),
            _ => offers.extend([DartsCommand::Star, DartsCommand::Aha].map(Command::listed)),
        }
        offers
    }

    fn run(screen: &mut KakaoScreen, command: DartsCommand, cx: &mut Context) {
        if command == DartsCommand::ThrowDarts {
            screen.state.earlier_totals.clear();
            screen.playing.prompt.clear();
            return screen.start(screen.playing.setup().thrown(cx.fresh_seed()), cx);
        }
        let prize = if command == DartsCommand::Star { Prize::Star } else { Prize::Aha };
        line::play_with(screen, cx, |screen, _, cx| Self::play_line(screen, &prize.sign().to_string(), cx));
    }

    fn play_line(screen: &mut KakaoScreen, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        let has_star = text.contains(Prize::Star.sign()) && screen.selected().is_none();
        let line = Line::read(text, screen.game(), screen.selected())?;
        let throws = line.throws()?;
        if let Some(at) = line.replaces {
            screen.replace(at, throws, cx)?;
        } else {
            if screen.game().is_over() && !screen.playing.is_match() {
                Self::rematch(screen, cx);
            }
            screen.hurry_computer(cx);
            screen.record(Entry::Play(throws), cx)?;
        }
        if has_star {
            screen.motion = Some(Motion::start(cx.now));
        }
        Ok(())
    }

    /// A prize alone goes to the last throw. A throw begins the rematch, which a tournament's match does not have.
    fn plays_at_result(screen: &KakaoScreen, text: &str) -> bool {
        Prize::alone(text).is_some() || !screen.playing.is_match()
    }

    fn play_bed(screen: &mut KakaoScreen, bed: Dart, cx: &mut Context) -> Result<(), Refusal> {
        Self::play_line(screen, &Throw::in_bed(bed).to_string(), cx)
    }

    fn rematch(screen: &mut KakaoScreen, cx: &Context) {
        screen.state.earlier_totals.push(screen.game().totals().clone());
        let setup = screen.rematch_setup(cx);
        // Typed rounds run on from one game into the next, so their order stays.
        screen.start(
            if screen.is_thrown() { setup.and_then(|setup| setup.with_start_passed_on()) } else { setup },
            cx,
        );
    }

    fn draw(screen: &KakaoScreen, pen: &mut Pen, area: Rect, cx: &Context) {
        view::View::new(screen, cx).draw(pen, area);
    }

    fn status(&self, setup: &Setup, ui: Ui) -> String {
        header::kakao(setup, self, ui)
    }

    fn help(screen: &KakaoScreen) -> Vec<Phrase> {
        if screen.is_thrown() {
            return vec![throwing::HELP, text::HELP_THROWS, text::HELP_PRIZES, throwing::HELP_PRIZES];
        }
        vec![text::HELP_THROWS, text::HELP_PRIZES, text::HELP_ENTERING, text::HELP_OTHER_GAMES]
    }
}

impl KakaoScreen {
    /// Replaces as many throws as are given, starting with throw number `at`.
    fn replace(&mut self, at: usize, throws: Vec<Throw>, cx: &mut Context) -> Result<(), Refusal> {
        let seat = self.game().mover_of(at);
        let before = self.game().totals()[seat];
        let old = self.game().throws()[at..][..throws.len()].to_vec();
        let was_selected = self.selected().is_some();
        self.record(Entry::Correct { at, remove: throws.len(), moves: throws.clone() }, cx)?;
        if was_selected {
            let (who, after) = (self.game().roster()[seat].clone(), self.game().totals()[seat]);
            self.playing.prompt.show_message(text::corrected(old, throws, who, before, after));
        } else if let Some(news) = text::prize_replaced(old[0], throws[0]) {
            self.playing.prompt.show_message(news);
        }
        Ok(())
    }
}
