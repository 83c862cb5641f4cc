//! What the darts screen draws round the score in every game: the line, the notice, and the board or the pad.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Clear;

use super::controls::DartsCommand;
use super::dartboard::{self, BoardLayout, Overlays};
use super::pad::{self, Button};
use super::{DartGame, DartsScreen};
use crate::darts::kakao::Prizes;
use crate::game::Seat;
use crate::text::files::verbatim;
use crate::text::{Phrase, throwing as text};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::front_door;
use crate::tui::look::{BOLD, badge};
use crate::tui::targets::Target;
use crate::tui::widgets::{Cut, Pen, first_fitting, shorten, window, wrapped_height};

const MOST_NOTICE_ROWS: u16 = 4;
/// In fewer rows than this, a pad would crowd the score out.
const LEAST_ROWS_FOR_PAD: u16 = 14;
/// This many rows are left under a board, for buttons.
const BUTTON_ROWS: u16 = 2;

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

/// Draws the line, the front door and a thrown game's board, and cuts their room off the area.
pub fn draw_surroundings<G: DartGame>(
    screen: &DartsScreen<G>,
    (label, notice): (Option<LineLabel>, Text),
    overlays: Overlays,
    pen: &mut Pen,
    area: &mut Rect,
    now: Duration,
) {
    let whole = *area;
    if screen.is_at_front_door() {
        draw_line(screen, label, notice, pen, area, now);
        front_door::draw(&screen.playing, pen, area, whole);
        draw_thrown_board(screen, overlays, pen, area, now);
    } else {
        draw_thrown_board(screen, overlays, pen, area, now);
        draw_line(screen, label, notice, pen, area, now);
    }
}

/// Draws the line with the notice under it. Without a label, nothing can be typed.
fn draw_line<G: DartGame>(
    screen: &DartsScreen<G>,
    label: Option<LineLabel>,
    notice: Text,
    pen: &mut Pen,
    area: &mut Rect,
    now: Duration,
) {
    // An empty row keeps the line still while the notice comes and goes.
    let rows = wrapped_height(notice.clone(), area.inset().width).clamp(1, MOST_NOTICE_ROWS);
    pen.text(area.cut_bottom(rows).inset(), notice);
    let row = area.cut_bottom(1).inset();
    match label {
        Some(LineLabel { name, seat, mode, examples }) if !screen.is_computers_turn() => {
            let look = pen.look;
            let mode = mode.map(|mode| format!(" {}", mode.get(look.ui))).unwrap_or_default();
            let label = Line::from(vec![
                Span::styled(format!(" {} ", shorten(&name, row.width / 4)), badge(look.player(seat))),
                Span::styled(format!("{mode} > "), BOLD),
            ]);
            let room = row.width.saturating_sub(label.width() as u16 + 1);
            let placeholder = first_fitting(examples.iter().map(|example| example.get(look.ui)), room);
            screen.playing.prompt.draw(pen, row, label, placeholder);
        }
        _ if screen.result(now).is_some() => screen.playing.draw_final_prompt(pen, row),
        _ => draw_call(screen, pen, row, now),
    }
}

/// Says who throws and what the button does now, where there is no line to type in.
fn draw_call<G: DartGame>(screen: &DartsScreen<G>, pen: &mut Pen, row: Rect, now: Duration) {
    let (look, roster) = (pen.look, screen.game().roster());
    let Some(seat) = screen.game().to_move().filter(|_| !pen.hides_prompts) else { return };
    let colour = look.strong_player(roster.side_of(seat).first_seat());
    let call = match screen.aiming.as_ref().filter(|_| !screen.is_computers_turn()) {
        None => Span::styled(look.say(text::is_throwing(&roster[seat])), colour),
        Some(aiming) if aiming.since_landing(now).is_some() => return,
        Some(aiming) if !aiming.is_sweeping() => {
            let name = shorten(&look.say(&roster[seat]), row.width.saturating_sub(18).max(4));
            Span::styled(format!(" {} ", look.say(text::ready(verbatim(name)))), badge(colour))
        }
        Some(aiming) if aiming.lines(now).1.is_none() => Span::styled(look.say(text::STOP_ACROSS), colour),
        Some(_) => Span::styled(look.say(text::STOP_DOWN), colour),
    };
    pen.centred(row, call);
}

/// Draws the board at which darts are thrown, and cuts its room off the area. A click on it presses the button.
fn draw_thrown_board<G: DartGame>(
    screen: &DartsScreen<G>,
    overlays: Overlays,
    pen: &mut Pen,
    area: &mut Rect,
    now: Duration,
) {
    let Some(aiming) = screen.aiming.as_ref().filter(|_| screen.result(now).is_none()) else { return };
    let room = area.cut_right((area.height * 2).min(area.width * 11 / 20));
    let layout = BoardLayout::new(screen.game().dartboard(), room, pen.look);
    let (across, up) = aiming.lines(now);
    dartboard::draw(pen, layout, &Overlays { across, up, ..overlays });
    screen.drawn_board.set(Some(layout));
    if let Some(button) = DartsCommand::Aim.key() {
        pen.on_click(room, Target::Press(button));
    }
}

/// What a game offers the mouse, where darts are entered one by one.
pub struct MouseEntry {
    pub overlays: Overlays,
    /// The numbers on the pad, which stands in for a board that is too small to click on.
    pub numbers: Vec<u32>,
    /// The buttons for what no bed enters, such as a miss.
    pub buttons: Vec<Button>,
}

/// Draws the board or the pad, and cuts its room off the area. Both wait for the first click, unless the board has a
/// target or wedges of prizes to show.
pub fn draw_board_or_pad<G: DartGame>(
    screen: &DartsScreen<G>,
    MouseEntry { overlays, numbers, buttons }: MouseEntry,
    pen: &mut Pen,
    area: &mut Rect,
    cx: &Context,
) {
    let has_buttons =
        cx.has_mouse && cx.has_clicked && !pen.hides_prompts && area.height >= LEAST_ROWS_FOR_PAD;
    let mut room = area.clone().cut_right(area.width * 3 / 8);
    let mut under = room.cut_bottom(BUTTON_ROWS);
    let is_clickable = BoardLayout::new(screen.game().dartboard(), room, pen.look).can_be_clicked();
    if has_buttons && is_clickable {
        pad::draw(pen, &mut under, buttons);
    } else if has_buttons {
        let beds = pad::beds(&numbers, screen.chosen_ring(), pen.look);
        pad::draw(pen, area, beds.into_iter().chain(buttons).collect());
    }
    let has_wedges = matches!(overlays.prizes, Some(Prizes::Wedges(_)));
    if (has_buttons || has_wedges) && is_clickable || !overlays.targets.is_empty() {
        // The board keeps its size while rows come and go round it.
        let rows = (room.width / 2 + 1).next_multiple_of(2);
        let room = area.cut_right(room.width).intersection(room).middle(room.width, rows);
        let layout = BoardLayout::new(screen.game().dartboard(), room, pen.look);
        dartboard::draw(pen, layout, &overlays);
        if is_clickable {
            pen.on_click(room, Target::Board(layout));
        }
    }
}

/// Writes a note in the middle of a frame's lower edge.
pub fn draw_on_lower_edge(note: Line, pen: &mut Pen, frame: Rect) {
    let room = frame.inset().cut_bottom(1).middle(note.width() as u16, 1);
    pen.render(Clear, room);
    pen.line(room, note);
}

/// Deals the rows of a table to as many columns as they need and the width allows. `area` has the height of the rows
/// alone. If they do not all fit, those round `focus` are kept.
pub fn split_table(count: usize, focus: usize, area: Rect, least_width: u16) -> Vec<(Rect, Range<usize>)> {
    let rows = usize::from(area.height.max(1));
    let columns = count.div_ceil(rows).min((area.width / least_width).into()).max(1);
    let shown = window(count, rows * columns, focus);
    let each = shown.len().div_ceil(columns).max(1);
    let ranges = shown.clone().step_by(each).map(|start| start..shown.end.min(start + each));
    area.grid(columns, 1).zip(ranges).collect()
}
