//! What a kind of dart game shows on the darts screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::dartboard::Overlays;
use crate::game::Seat;
use crate::text::Phrase;
use crate::tui::widgets::Pen;

/// What stands before the line that is typed, and in it while it is empty.
pub struct LineLabel {
    pub name: String,
    /// The seat whose colour the name has.
    pub seat: Seat,
    /// What the line takes, where that needs saying.
    pub mode: Option<Phrase>,
    /// The first of these that fits is shown in the empty line.
    pub examples: &'static [Phrase],
}

/// One frame's view of a game.
pub trait ScoreView {
    /// Returns what lies on the drawn board.
    fn overlays(&self) -> Overlays;

    /// Returns `None` while nothing can be typed.
    fn line_label(&self) -> Option<LineLabel>;

    /// Returns the rows under the line: a message, or what the line would do.
    fn notice(&self, width: u16) -> Vec<Line<'static>>;

    /// Returns the headline and the sentences of a question that waits for its answer.
    fn question(&self) -> Option<(String, String)> {
        None
    }

    /// Draws the score, or at the end the result, in the room that the line and the board have left.
    fn draw(&self, pen: &mut Pen, area: Rect, whole: Rect);
}
