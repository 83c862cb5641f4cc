//! The turn that is on: who speaks, the letter needed, the line and the timer.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{WordsScreen, marks_view};
use crate::game::Game;
use crate::text::words as text;
use crate::tui::command::Command;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, cells, first_fitting, shorten};
use crate::words::{Fault, Loss, Marks};

/// What the line and its marks need.
const BESIDE_FRAME: u16 = 38;

fn call(screen: &WordsScreen, theme: Theme, width: u16) -> Line<'static> {
    let game = screen.game();
    let seat = game.to_speak();
    let name = format!(" {} ", shorten(&theme.say(&game.roster()[seat]), width / 3));
    let start = game.chain().start().filter(|_| !screen.is_computers_turn()).map(ToString::to_string);
    let forms: &[_] = match start {
        _ if screen.is_computers_turn() => &[text::THINKING],
        Some(_) => &[text::STARTS_WITH, text::STARTS_WITH_SHORT],
        None if game.links().is_empty() => &[text::ANY_WORD],
        None => &[text::ANY_LETTER],
    };
    let start = start.unwrap_or_default();
    let room = width.saturating_sub(cells(&name) + cells(&start) + 2);
    let words = first_fitting(forms.iter().map(|form| form.get(theme.ui)), room);
    Line::from(vec![
        Span::styled(name, badge(theme.player(seat))),
        Span::styled(format!(" {words} "), BOLD),
        Span::styled(start, theme.gold()),
    ])
}

fn live_marks(screen: &WordsScreen, theme: Theme, width: u16) -> Line<'static> {
    let game = screen.game();
    let prompt = &screen.playing.prompt;
    let mut marks = Marks::of_draft(prompt.text(), game.chain());
    // Only Enter settles "new": a warning beforehand would take the memory out of the game.
    marks.is_new = marks.is_new.filter(|&is_new| !is_new && game.settings().assist);
    let verdict = match game.loss().map(Loss::breach) {
        _ if !prompt.is_blank() || game.links().is_empty() => None,
        Some(breach) => breach.is_some_and(|breach| breach.fault == Fault::Repeat).then_some(false),
        None => Some(true),
    };
    marks.is_new = verdict.or(marks.is_new);
    marks_view::line(marks, game.chain(), verdict == Some(true), theme, width)
}

fn draw_prompt(screen: &WordsScreen, pen: &mut Pen, row: Rect) {
    let placeholder = if screen.turn.had_empty_enter { text::EMPTY_LINE.get(pen.theme.ui) } else { "" };
    let label = Line::styled("> ", pen.theme.player(screen.game().to_speak()));
    screen.playing.prompt.draw(pen, row, label, placeholder);
}

fn timer_line(screen: &WordsScreen, theme: Theme, width: u16, now: Duration) -> Option<Line<'static>> {
    let timer = screen.clock.timer()?;
    let seconds = timer.seconds_left(now);
    if screen.clock.is_paused() {
        let paused = first_fitting(
            [theme.say(text::paused_at(seconds)), theme.say(text::PAUSED)],
            width.saturating_sub(2),
        );
        let how = format!(" {}", theme.say(text::how_to_go_on(Command::Resume.key_name())));
        let how = (cells(&paused) + cells(&how) + 2 <= width).then(|| how.into());
        return Some(Line::from_iter(
            [Span::styled(format!(" {paused} "), badge(PLAIN))].into_iter().chain(how),
        ));
    }
    let style = if seconds <= 5 { theme.bad() } else { theme.strong_player(screen.game().to_speak()) };
    let room = usize::from(width.saturating_sub(8));
    let filled = (room * seconds as usize).div_ceil(timer.full.as_secs().max(1) as usize).min(room);
    let bar = Span::styled(format!("{} {}", theme.say(text::seconds(seconds)), "█".repeat(filled)), style);
    Some(Line::from(vec![bar, Span::styled("─".repeat(room - filled), theme.faint())]))
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, now: Duration) {
    let game = screen.game();
    let theme = pen.theme;
    let colour = theme.player(game.to_speak());
    let start = game.chain().start().map_or("?".to_owned(), ToString::to_string);
    let large = start.to_uppercase();
    // Both forms of 력(역) need a wider frame than one letter does.
    let room = Rect {
        width: stage.width.saturating_sub(BESIDE_FRAME + 4),
        height: stage.height.saturating_sub(2),
        ..stage
    };
    let width = big::width(&large, room, theme);
    let frame = stage.cut_left((stage.height * 2).max(width.unwrap_or(0)) + 4);
    let frame = pen.frame(frame, "", colour, true);
    match width {
        Some(_) => {
            big::draw(pen, frame, &large, if game.chain().start().is_some() { theme.gold() } else { colour })
        }
        None => big::draw(pen, frame, &format!("  {start}  "), badge(theme.gold())),
    }
    let mut stage = stage.inset();
    let name = theme.say(&game.roster()[game.to_speak()]);
    let mut banner = stage.cut_top(stage.height.saturating_sub(6));
    banner.cut_bottom((banner.height > 6).into());
    if let Some(width) = big::width(&name, banner, theme) {
        big::draw(pen, banner.cut_left(width), &name, colour);
    }
    pen.line(stage.cut_top(1), call(screen, theme, stage.width));
    let input = pen.frame(stage.cut_top(3), "", colour, false);
    draw_prompt(screen, pen, input.inset());
    pen.line(stage.cut_top(1).inset(), live_marks(screen, theme, stage.inset().width));
    pen.lines(stage, timer_line(screen, theme, stage.width, now));
}

pub fn draw_small(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, now: Duration) {
    const TIMER_WIDTH: u16 = 8;
    let theme = pen.theme;
    pen.line(stage.cut_top(1), call(screen, theme, stage.width));
    let mut input = stage.cut_top(1);
    if let Some(timer) = timer_line(screen, theme, TIMER_WIDTH, now) {
        pen.line(input.cut_right(TIMER_WIDTH), timer);
    }
    draw_prompt(screen, pen, input);
    pen.line(stage, live_marks(screen, theme, stage.width));
}
