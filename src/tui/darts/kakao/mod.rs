//! The Kakao game on the darts screen: how it reads a line, and its own commands.

mod announcement;
pub mod cards;
mod preview;
mod rounds;
mod view;

use ratatui::layout::Rect;

use super::controls::{DartsCommand, Offers};
use super::{DartGame, DartsScreen};
use crate::catalog::{Key, Setup};
use crate::darts::computer::Thrower;
use crate::darts::kakao::real_board::is_from_real_board;
use crate::darts::kakao::{Kakao, Line, LineError, Throw};
use crate::darts::{Board, DARTS_PER_VISIT, Dart, Point};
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
    type State = KakaoState;

    fn dartboard(&self) -> Board {
        if self.is_at_real_board() { Board::Standard } else { Board::Kakao }
    }

    fn written(throw: &Throw) -> String {
        throw.as_entered()
    }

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
            _ if screen.game().is_at_real_board() => {
                let waits_for_dart =
                    offers[0].command == Some(DartsCommand::EnterThrow) && !screen.playing.prompt.has_draft();
                if waits_for_dart && !screen.game().is_in_mid_turn() {
                    offers.insert(1, DartsCommand::NoHit.prominent());
                } else if waits_for_dart && screen.playing.prompt.is_blank() {
                    offers[0] = DartsCommand::RestMissed.prominent();
                }
            }
            // Every match of a tournament has the same options.
            [] if screen.playing.is_match() => {}
            [] if is_from_real_board(screen.playing.prompt.text()) => {
                offers.insert(1, DartsCommand::AtRealBoard.prominent());
            }
            [] => {}
            _ => offers.extend([DartsCommand::Star, DartsCommand::Aha].map(Command::listed)),
        }
        offers
    }

    fn run(screen: &mut KakaoScreen, command: DartsCommand, cx: &mut Context) {
        let line = match command {
            DartsCommand::AtRealBoard => {
                screen.state.earlier_totals.clear();
                return screen
                    .start(screen.playing.setup().asking_for(Key::RealBoard, true, cx.fresh_seed()), cx);
            }
            DartsCommand::RestMissed | DartsCommand::NoHit => {
                "0 ".repeat(DARTS_PER_VISIT - screen.game().throws().len() % DARTS_PER_VISIT)
            }
            DartsCommand::Star => Prize::Star.sign().to_string(),
            _ => Prize::Aha.sign().to_string(),
        };
        line::play_with(screen, cx, |screen, _, cx| Self::play_line(screen, &line, cx));
    }

    fn play_line(screen: &mut KakaoScreen, text: &str, cx: &mut Context) -> Result<(), Refusal> {
        let line = Line::read(text, screen.game(), screen.selected())
            .map_err(|error| screen.refusal(error, text))?;
        let throws = line.throws()?;
        let has_star =
            throws.iter().any(|throw| throw.prize == Some(Prize::Star)) && screen.selected().is_none();
        if let Some(at) = line.replaces {
            screen.replace(at, throws, cx)?;
        } else {
            if screen.game().is_over() && Self::plays_at_result(screen, text) {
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
    /// At a real board, the prizes must be announced before a dart.
    fn plays_at_result(screen: &KakaoScreen, text: &str) -> bool {
        !screen.game().is_at_real_board() && (Prize::alone(text).is_some() || !screen.playing.is_match())
    }

    fn play_bed(screen: &mut KakaoScreen, bed: Dart, cx: &mut Context) -> Result<(), Refusal> {
        let line =
            if screen.game().is_at_real_board() { bed.to_string() } else { Throw::in_bed(bed).to_string() };
        Self::play_line(screen, &line, cx)
    }

    fn rematch(screen: &mut KakaoScreen, cx: &Context) {
        screen.state.earlier_totals.push(screen.game().totals().clone());
        let setup = screen.rematch_setup(cx);
        // Typed rounds run on from one game into the next, so their order stays.
        let is_typed = screen.game().settings().is_typed();
        screen.start(if is_typed { setup } else { setup.and_then(|setup| setup.with_start_passed_on()) }, cx);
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
        } else if screen.game().is_at_real_board() {
            return vec![text::HELP_REAL_BOARD, text::HELP_WEDGES, text::HELP_PRIZES];
        }
        vec![text::HELP_THROWS, text::HELP_PRIZES, text::HELP_ENTERING]
    }
}

impl KakaoScreen {
    /// Offers a real board to whoever types its darts in the typed game.
    fn refusal(&self, error: LineError, line: &str) -> Refusal {
        let refusal = Refusal::from(error);
        match self.game().throws() {
            _ if self.game().is_at_real_board() || self.playing.is_match() || !is_from_real_board(line) => {
                refusal
            }
            [] => refusal.and(Some(text::offer_real_board(DartsCommand::AtRealBoard.key_name()))),
            _ => refusal.and(Some(text::REAL_BOARD_NEXT_TIME)),
        }
    }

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
