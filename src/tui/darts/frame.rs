//! What the darts screen draws round the score in every game: the line, the notice, the board and the call to throw.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::command::DartsCommand;
use super::score_view::{LineLabel, ScoreView};
use super::screen::{DartGame, DartsScreen};
use crate::text::files::verbatim;
use crate::text::throwing as text;
use crate::tui::command::Command;
use crate::tui::darts::Face;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::line;
use crate::tui::look::{BOLD, badge};
use crate::tui::targets::Target;
use crate::tui::widgets::{Cut, Pen, first_fitting, shorten};

const MOST_NOTICE_ROWS: u16 = 4;

impl<G: DartGame> DartsScreen<G> {
    pub(super) fn draw_frame(&self, view: &impl ScoreView, pen: &mut Pen, whole: Rect, now: Duration) {
        let mut area = whole;
        let has_result = self.result(now).is_some();
        if self.is_thrown() && !has_result {
            let room = area.cut_right((whole.height * 2).min(whole.width * 11 / 20));
            self.draw_board(pen, room, view.overlays(), now);
        }
        let notice = view.notice(area.inset().width);
        pen.lines(area.cut_bottom((notice.len() as u16).min(MOST_NOTICE_ROWS)).inset(), notice);
        let row = area.cut_bottom(1);
        match view.line_label() {
            Some(label) if !self.is_computers_turn() => self.draw_line(label, pen, row.inset()),
            _ if has_result => self.playing.draw_final_prompt(pen, row.inset()),
            _ => self.draw_call(pen, row, now),
        }
        if let Some((headline, sentences)) = view.question() {
            line::draw_question(pen, &mut area, &headline, Span::styled(sentences, BOLD).into());
        }
        view.draw(pen, area, whole);
    }

    fn draw_line(&self, LineLabel { name, seat, mode, examples }: LineLabel, pen: &mut Pen, row: Rect) {
        let look = pen.look;
        let mode = mode.map(|mode| format!(" {}", mode.get(look.ui))).unwrap_or_default();
        let label = Line::from(vec![
            Span::styled(format!(" {} ", shorten(&name, row.width / 4)), badge(look.player(seat))),
            Span::styled(format!("{mode} > "), BOLD),
        ]);
        let room = row.width.saturating_sub(label.width() as u16 + 1);
        let placeholder = first_fitting(examples.iter().map(|example| example.get(look.ui)), room);
        self.playing.prompt.draw(pen, row, label, placeholder);
    }

    /// Says who throws and what the button does now, where there is no line to type in.
    fn draw_call(&self, pen: &mut Pen, row: Rect, now: Duration) {
        let look = pen.look;
        let game = self.playing.game();
        if pen.hides_prompts {
            return;
        }
        let Some(seat) = game.to_move() else { return };
        let colour = game.roster().side_of(seat).first_seat();
        let aiming = match &self.aiming {
            Some(aiming) if !self.is_computers_turn() => aiming,
            _ => {
                let news = look.say(text::is_throwing(&game.roster()[seat]));
                return pen.centred(row, Span::styled(news, look.strong_player(colour)));
            }
        };
        let call = match aiming.lines(now) {
            _ if aiming.since_landing(now).is_some() => return,
            _ if !aiming.is_sweeping() => {
                let name = shorten(&look.say(&game.roster()[seat]), row.width.saturating_sub(20).max(4));
                let call = look.say(text::ready(verbatim(name)));
                return pen.centred(row, Span::styled(format!(" {call} "), badge(look.player(colour))));
            }
            (_, None) => text::STOP_ACROSS,
            (_, Some(_)) => text::STOP_DOWN,
        };
        pen.centred(row, Span::styled(look.say(call), look.strong_player(colour)));
    }

    /// Draws the board with the aiming lines. Where darts are thrown, a click on it presses the button. Elsewhere a
    /// click enters a dart, if the board is large enough for every bed to be hit.
    pub(super) fn draw_board(&self, pen: &mut Pen, area: Rect, overlays: Overlays, now: Duration) {
        let face = Face::new(G::BOARD, area, pen.look);
        let (across, up) = self.aiming.as_ref().map(|aiming| aiming.lines(now)).unwrap_or_default();
        self.dartboard.draw(pen, face, &Overlays { across, up, ..overlays });
        match DartsCommand::Aim.key() {
            Some(button) if self.is_thrown() => pen.targets.add(area, Target::Press(button)),
            _ if face.can_be_clicked() => pen.targets.add(area, Target::Board(face)),
            _ => {}
        }
    }
}
