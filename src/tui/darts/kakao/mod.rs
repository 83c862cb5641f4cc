//! The Kakao game on the darts screen: how it reads a line, and its own commands.

mod cards;
mod command;
mod hero;
mod preview;
mod prize_lane;
mod rounds;
mod view;

use self::command::KakaoCommand;
use super::command::{DartsCommand, Offers, own};
use super::score_view::ScoreView;
use super::screen::{DartGame, DartsScreen};
use crate::catalog::Setup;
use crate::darts::computer::Thrower;
use crate::darts::kakao::{Kakao, Line, Throw};
use crate::darts::{Board, Dart, Point};
use crate::game::{Entry, Game, Prize};
use crate::text::{Phrase, Ui, header, kakao as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::motion::Motion;
use crate::tui::playing::OpenGame;

type KakaoScreen = DartsScreen<Kakao>;

#[derive(Default)]
pub struct KakaoState {
    /// The totals of the games before this one, oldest first.
    earlier_totals: Vec<Vec<i32>>,
}

impl DartGame for Kakao {
    const BOARD: Board = Board::Kakao;
    type Command = KakaoCommand;
    type State = KakaoState;

    fn landing(&self, point: Point) -> Throw {
        self.prizes(self.throws().len()).throw_at(point)
    }

    fn thrown_by(&self, thrower: &Thrower) -> Throw {
        thrower.at_kakao(self)
    }

    fn offers(screen: &KakaoScreen, cx: &Context) -> Offers<KakaoCommand> {
        let mut offers = screen.usual_offers(DartsCommand::Throw, cx);
        match screen.game().throws() {
            _ if screen.is_thrown() => {}
            [] => offers.insert(1, own(KakaoCommand::ThrowDarts.prominent())),
            _ => offers.extend([KakaoCommand::Star, KakaoCommand::Aha].map(|prize| own(prize.listed()))),
        }
        offers
    }

    fn run(screen: &mut KakaoScreen, command: KakaoCommand, cx: &mut Context) {
        match command {
            KakaoCommand::Star => screen.submit(&Prize::Star.sign().to_string(), cx),
            KakaoCommand::Aha => screen.submit(&Prize::Aha.sign().to_string(), cx),
            KakaoCommand::ThrowDarts => {
                screen.state.earlier_totals.clear();
                screen.start(screen.playing.setup().thrown(cx.fresh_seed()), cx);
            }
        }
    }

    fn enter_line(screen: &mut KakaoScreen, cx: &mut Context) {
        if screen.selected().is_some() || !screen.playing.prompt.is_blank() {
            let line = screen.playing.prompt.text().to_owned();
            screen.submit(&line, cx);
        }
    }

    fn enter_bed(screen: &mut KakaoScreen, bed: Dart, cx: &mut Context) {
        screen.submit(&Throw::in_bed(bed).to_string(), cx);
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

    fn view<'a>(screen: &'a KakaoScreen, cx: &'a Context) -> impl ScoreView {
        view::View::new(screen, cx)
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
    fn submit(&mut self, text: &str, cx: &mut Context) {
        let has_prize =
            text.contains([Prize::Star, Prize::Aha].map(Prize::sign)) && self.selected().is_none();
        let line = Line::read(text, self.game(), self.selected());
        match line.and_then(|line| Ok((line.replaces, line.throws()?))) {
            Ok((Some(at), throws)) => self.replace(at, throws, cx),
            Ok((None, throws)) => {
                if self.game().is_over() {
                    Kakao::rematch(self, cx);
                }
                self.hurry_computer(cx);
                self.record_line(Entry::Play(throws), cx);
            }
            Err(error) if error.only_lacks_ring() => self.playing.prompt.refuse(error),
            Err(error) => self.playing.prompt.hand_back(error),
        }
        if has_prize && !self.playing.prompt.is_refusing() {
            self.motion = Some(Motion::start(cx.now));
        }
    }

    /// Replaces as many throws as are given, starting with throw number `at`.
    fn replace(&mut self, at: usize, throws: Vec<Throw>, cx: &mut Context) {
        let seat = self.game().mover_of(at);
        let before = self.game().totals()[seat];
        let old = self.game().throws()[at..][..throws.len()].to_vec();
        let was_selected = self.selected().is_some();
        if !self.record_line(Entry::Correct { at, remove: throws.len(), moves: throws.clone() }, cx) {
            return;
        }
        if was_selected {
            let (who, after) = (self.game().roster()[seat].clone(), self.game().totals()[seat]);
            self.playing.prompt.tell(text::corrected(old, throws, who, before, after));
        } else if let Some(news) = text::prize_replaced(old[0], throws[0]) {
            self.playing.prompt.tell(news);
        }
    }
}
