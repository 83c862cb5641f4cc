//! Draws the current turn: who speaks, the typed line and the timer.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::points::prizes_view;
use super::{WordsCommand, WordsScreen, marks_view};
use crate::game::Game;
use crate::text::{points, words as text};
use crate::tui::command::Command;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, big, cells, first_fitting, shorten};
use crate::words::Marks;

/// With this many seconds left or fewer, the timer and the frame of the line turn red.
const LAST_SECONDS: u32 = 5;

/// Names the player, and says what their word must start or end with.
fn turn_title(screen: &WordsScreen, look: Look, width: u16) -> Line<'static> {
    let game = screen.game();
    let seat = game.to_speak();
    let name = format!(" {} ", shorten(&look.say(&game.roster()[seat]), width / 3));
    let takes_word = !screen.is_computers_turn() && !screen.turn.awaits_enter;
    let start = game.chain().start().filter(|_| takes_word).map(ToString::to_string);
    let forms: &[_] = match start {
        _ if screen.turn.awaits_enter => &[text::IS_NEXT, text::IS_NEXT_SHORT],
        _ if screen.is_computers_turn() => &[text::THINKING],
        Some(_) if game.settings().mode.reverse => &[text::ENDS_WITH, text::ENDS_WITH_SHORT],
        Some(_) => &[text::STARTS_WITH, text::STARTS_WITH_SHORT],
        None if game.links().is_empty() => &[text::ANY_WORD],
        None => &[text::ANY_LETTER],
    };
    let start = start.unwrap_or_default();
    let room = width.saturating_sub(cells(&name) + cells(&start) + 2);
    let words = first_fitting(forms.iter().map(|form| form.get(look.ui)), room);
    Line::from(vec![
        Span::styled(name, badge(look.player(seat))),
        Span::styled(format!(" {words} "), BOLD),
        Span::styled(start, prizes_view::link_style(game, look)),
    ])
}

/// Ticks off the rules while the word is being typed.
fn live_marks(screen: &WordsScreen, look: Look, width: u16) -> Line<'static> {
    let game = screen.game();
    let prompt = &screen.playing.prompt;
    let mut marks = Marks::of_draft(if screen.turn.awaits_enter { "" } else { prompt.text() }, game.chain());
    // Remembering the used words is part of the game, so only the assist option warns of a repeat before Enter.
    marks.is_new = if game.settings().assist && marks.is_new == Some(false) { Some(false) } else { None };
    marks_view::line(marks, game.chain(), look, width)
}

fn draw_prompt(screen: &WordsScreen, pen: &mut Pen, row: Rect) {
    let placeholder = if screen.turn.had_empty_enter { text::EMPTY_LINE.get(pen.look.ui) } else { "" };
    let label = Line::styled("> ", pen.look.player(screen.game().to_speak()));
    let mut after_label = row;
    after_label.cut_left(label.width() as u16);
    screen.playing.prompt.draw(pen, row, label, placeholder);
    prizes_view::light_line(screen.game(), screen.playing.prompt.text(), pen, after_label);
}

fn timer_line(screen: &WordsScreen, look: Look, width: u16, now: Duration) -> Option<Line<'static>> {
    let timer = screen.clock.timer().filter(|_| !screen.turn.awaits_enter)?;
    let seconds = timer.seconds_left(now);
    if screen.clock.is_paused() {
        let paused = first_fitting(
            [look.say(text::paused_at(seconds)), look.say(text::PAUSED)],
            width.saturating_sub(2),
        );
        let how = format!(" {}", look.say(text::how_to_go_on(WordsCommand::Resume.key_name())));
        let mut line = Line::from(Span::styled(format!(" {paused} "), badge(PLAIN)));
        if cells(&paused) + cells(&how) + 2 <= width {
            line.push_span(how);
        }
        return Some(line);
    }
    let style =
        if seconds <= LAST_SECONDS { look.bad() } else { look.strong_player(screen.game().to_speak()) };
    // A timer that has tightened says so, and its track is shorter by as much.
    let (full, first) = (timer.full.as_secs() as u32, screen.settings().timer.unwrap_or(1));
    let is_tightened = screen.settings().timer_tightens && full < first && width > 40;
    let tightened =
        if is_tightened { format!(" {} ", look.say(points::seconds_a_turn(full))) } else { String::new() };
    let room = usize::from(width.saturating_sub(8 + cells(&tightened)));
    let room = if is_tightened { room * full as usize / first as usize } else { room };
    let filled = (room * seconds as usize).div_ceil(full.max(1) as usize).min(room);
    let bar = Span::styled(format!("{} {}", look.say(text::seconds(seconds)), "█".repeat(filled)), style);
    Some(Line::from(vec![
        bar,
        Span::styled("─".repeat(room - filled), look.faint()),
        Span::styled(tightened, BOLD),
    ]))
}

/// Returns the seconds left, or `None` if the turn is paused or not timed.
fn running_seconds(screen: &WordsScreen, now: Duration) -> Option<u32> {
    let timer = screen.clock.timer().filter(|_| !screen.clock.is_paused() && !screen.turn.awaits_enter)?;
    Some(timer.seconds_left(now))
}

/// Draws the typed line in large letters. Until a key is pressed, the player's name stands in its place.
pub fn draw_draft(screen: &WordsScreen, pen: &mut Pen, mut area: Rect, now: Duration) {
    let look = pen.look;
    let seat = screen.game().to_speak();
    // This keeps the letters off the frame of the line.
    area.cut_bottom(1);
    if let Some(seconds @ ..=LAST_SECONDS) = running_seconds(screen, now)
        && let Some(size) = Size::fitting(&["8"], area, look)
    {
        size.draw(pen, area.cut_right(size.width + 6), &[Span::styled(seconds.to_string(), look.bad())]);
    }
    let prompt = &screen.playing.prompt;
    let typed = if screen.turn.awaits_enter { "" } else { prompt.text().trim() };
    let spans = match (typed, screen.game().chain().start()) {
        // A daily game opens on a letter, which no last word shows.
        ("", Some(start)) if screen.playing.moves().is_empty() => {
            vec![Span::styled(format!("{}…", start.to_string().to_uppercase()), look.player(seat))]
        }
        ("", _) => vec![Span::styled(look.say(&screen.game().roster()[seat]), look.player(seat))],
        (typed, _) if prompt.is_refusing() => vec![Span::styled(typed.to_uppercase(), look.faint())],
        (typed, _) => prizes_view::lit(screen.game(), typed, look.player(seat), look),
    };
    // The line and its title say the same, so nothing is lost where this cannot be large.
    big::draw_spans(pen, area, &spans);
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, now: Duration) {
    let look = pen.look;
    let is_urgent = running_seconds(screen, now).is_some_and(|seconds| seconds <= LAST_SECONDS);
    let colour = if is_urgent { look.bad() } else { look.player(screen.game().to_speak()) };
    let frame = stage.cut_top(3);
    let mut title = turn_title(screen, look, frame.width.saturating_sub(4));
    title.push_span(" ");
    let input = pen.frame(frame, title, colour, is_urgent);
    draw_prompt(screen, pen, input.inset());
    let lower_edge = Rect { y: frame.bottom().saturating_sub(1), height: 1, ..frame.inset().inset() };
    pen.lines(lower_edge, timer_line(screen, look, lower_edge.width, now));
    let mut row = stage.inset();
    // The bank has a count of its own.
    if screen.turn.bank.is_none()
        && let Some(count) = screen.turn.words_left
    {
        let left = look.say(text::words_left(count));
        pen.line(row.cut_right(cells(&left)), Span::styled(left, look.gold()));
    }
    pen.line(row, live_marks(screen, look, row.width));
}

pub fn draw_small(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, now: Duration) {
    const TIMER_WIDTH: u16 = 8;
    let look = pen.look;
    pen.line(stage.cut_top(1), turn_title(screen, look, stage.width));
    let mut input = stage.cut_top(1);
    if let Some(timer) = timer_line(screen, look, TIMER_WIDTH, now) {
        pen.line(input.cut_right(TIMER_WIDTH), timer);
    }
    draw_prompt(screen, pen, input);
    pen.line(stage, live_marks(screen, look, stage.width));
}
