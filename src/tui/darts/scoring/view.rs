//! The board, and the call to throw at it.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{DartGame, Scoring};
use crate::text::files::verbatim;
use crate::text::throwing as text;
use crate::tui::click::Target;
use crate::tui::command::Command;
use crate::tui::darts::Face;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::look::badge;
use crate::tui::widgets::{Pen, shorten};

impl<G: DartGame> Scoring<G> {
    /// In the place of the line, where darts are thrown: what the button does now.
    pub fn draw_call(&self, pen: &mut Pen, row: Rect, now: Duration) {
        let look = pen.look;
        let game = self.playing.game();
        let Some(seat) = game.to_move().filter(|_| !pen.hides_prompts) else { return };
        let colour = game.roster().side_of(seat).first_seat();
        let Some(aiming) = self.aiming.as_ref().filter(|_| !self.is_computers_turn()) else {
            let news = look.say(text::is_throwing(&game.roster()[seat]));
            return pen.centred(row, Span::styled(news, look.strong_player(colour)));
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

    /// Adds the lines that aim. A click on the board is the button, or else enters a dart if every bed can be hit.
    pub fn draw_board(&self, pen: &mut Pen, area: Rect, marks: Overlays, now: Duration) {
        let face = Face::new(G::BOARD, area, pen.look);
        let (across, up) = self.aiming.as_ref().map(|aiming| aiming.lines(now)).unwrap_or_default();
        self.dartboard.draw(pen, face, &Overlays { across, up, ..marks });
        match Command::Aim.key() {
            Some(button) if self.is_thrown() => pen.targets.add(area, Target::Press(button)),
            _ if face.can_be_clicked() => pen.targets.add(area, Target::Board(face)),
            _ => {}
        }
    }
}
