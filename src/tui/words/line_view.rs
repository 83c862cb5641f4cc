//! Draws the foot of the screen: whose turn it is, the line, the timer, and under them the marks and the notice.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, LineGauge};

use super::{WordsCommand, WordsScreen, points_view};
use crate::game::Game;
use crate::text::{Phrase, app, points, words as text};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::line;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::playing::OpenGame;
use crate::tui::widgets::{Cut, Pen, cells, first_fitting, is_roomy, shorten, wrapped_height};
use crate::words::labels::is_korean_verb;
use crate::words::{DeadEnd, Marks, Source, Start};

const WIDEST_LINE: u16 = 100;
/// The marks and the notice always have these rows, so that the line never moves.
const ROWS_UNDER_LINE: u16 = 2;
const COMPACT_TIMER_WIDTH: u16 = 8;

/// The line has a frame or, in a compact window, only the title of a turn above it.
pub fn height(screen: &WordsScreen, whole: Rect) -> u16 {
    ROWS_UNDER_LINE + if is_roomy(whole) { 3 } else { 1 + u16::from(!screen.game().is_over()) }
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, whole: Rect, cx: &Context) {
    let mut above = whole;
    let mut foot = above.cut_bottom(height(screen, whole)).inset().middle(WIDEST_LINE, u16::MAX);
    let mut under = foot.cut_bottom(ROWS_UNDER_LINE);
    if is_roomy(whole) {
        under = under.inset();
    }
    let notice = notice(screen, pen.look);
    let notice_rows = wrapped_height(notice.clone(), under.width);
    // A notice that is too long for its rows covers what is above the line instead.
    let room = if notice_rows <= under.height {
        under.cut_bottom(notice_rows)
    } else {
        above.cut_bottom(notice_rows)
    };
    pen.render(Clear, room);
    pen.text(Rect { x: under.x, width: under.width, ..room }, notice);
    if !screen.game().is_over() {
        draw_turn(screen, pen, foot, is_roomy(whole), cx.now);
        if !screen.playing.is_at_front_door() {
            draw_marks(screen, pen, under);
        }
    } else if !pen.hides_prompts {
        let row = if is_roomy(whole) { pen.frame(foot, "", pen.look.faint(), false).inset() } else { foot };
        screen.playing.draw_final_prompt_with(invitation(screen, cx), pen, row);
    }
    if screen.turn.challenge.is_some() {
        draw_challenge(screen, pen, above);
    }
}

fn draw_turn(screen: &WordsScreen, pen: &mut Pen, mut area: Rect, has_frame: bool, now: Duration) {
    let look = pen.look;
    let colour = look.player(screen.game().to_speak());
    let is_urgent = screen.last_seconds(now).is_some();
    let (mut row, timer) = if has_frame {
        let title = title(screen, look, area.width.saturating_sub(4));
        let inside = pen.frame(area, title, if is_urgent { look.bad() } else { colour }, is_urgent);
        (inside.inset(), area.cut_bottom(1).inset().inset())
    } else {
        pen.line(area.cut_top(1), title(screen, look, area.width));
        let timer = area.cut_right(screen.clock.timer().map_or(0, |_| COMPACT_TIMER_WIDTH));
        (area, timer)
    };
    draw_timer(screen, pen, timer, now);
    let placeholder = if screen.turn.had_empty_enter { text::EMPTY_LINE.get(look.ui) } else { "" };
    screen.playing.prompt.draw(pen, row, Line::styled("> ", colour), placeholder);
    row.cut_left(cells("> "));
    points_view::light_line(screen.game(), screen.playing.prompt.text(), pen, row);
}

/// Names the player, and says what their word must start or end with.
fn title(screen: &WordsScreen, look: Look, width: u16) -> Line<'static> {
    let game = screen.game();
    let seat = game.to_speak();
    let name = format!(" {} ", shorten(&look.say(&game.roster()[seat]), width / 3));
    let takes_word = !screen.is_computers_turn() && !screen.turn.awaits_enter;
    let start = game.chain().start().filter(|_| takes_word).map(|start| format!("{start} "));
    let forms: &[_] = match start {
        _ if screen.turn.awaits_enter => &[text::IS_NEXT, text::IS_NEXT_SHORT],
        _ if screen.is_computers_turn() => &[text::THINKING],
        Some(_) if game.settings().mode.reverse => &[text::ENDS_WITH, text::ENDS_WITH_SHORT],
        Some(_) => &[text::STARTS_WITH, text::STARTS_WITH_SHORT],
        None if game.links().is_empty()
            && matches!(game.settings().source, Source::Any | Source::Dictionary) =>
        {
            &[text::ANY_WORD]
        }
        None => &[text::ANY_LETTER],
    };
    let start = start.unwrap_or_default();
    let room = width.saturating_sub(cells(&name) + cells(&start) + 1);
    let words = first_fitting(forms.iter().map(|form| form.get(look.ui)), room);
    Line::from(vec![
        Span::styled(name, badge(look.player(seat))),
        Span::styled(format!(" {words} "), BOLD),
        Span::styled(start, points_view::link_style(game, look)),
    ])
}

/// Says what Enter does at the result.
fn invitation(screen: &WordsScreen, cx: &Context) -> Phrase {
    if screen.is_stale(cx) {
        points::ENTER_FOR_TODAY
    } else if screen.day().is_some() {
        points::TYPE_FOR_FREE_PLAY
    } else if screen.is_for_points() {
        app::ENTER_FOR_REMATCH
    } else if screen.game().can_play_on() {
        text::TYPE_TO_PLAY_ON
    } else {
        text::TYPE_FOR_REMATCH
    }
}

fn draw_timer(screen: &WordsScreen, pen: &mut Pen, mut row: Rect, now: Duration) {
    let Some(timer) = screen.clock.timer().filter(|_| !screen.turn.awaits_enter) else { return };
    let look = pen.look;
    let (seconds, full) = (timer.seconds_left(now), timer.full.as_secs() as u32);
    let is_compact = row.width <= COMPACT_TIMER_WIDTH;
    if screen.clock.is_paused() {
        let paused = if is_compact { look.say(text::PAUSED) } else { look.say(text::paused_at(seconds)) };
        let how = format!(" {} ", look.say(text::how_to_go_on(WordsCommand::Resume.key_name())));
        return pen.line(row, vec![Span::styled(format!(" {paused} "), badge(PLAIN)), how.into()]);
    }
    if !is_compact && Some(full) < screen.settings().timer {
        let tightened = format!(" {} ", look.say(points::seconds_a_turn(full)));
        pen.line(row.cut_right(cells(&tightened)), Span::styled(tightened, BOLD));
    }
    let style = screen.last_seconds(now).map_or(look.strong_player(screen.game().to_speak()), |_| look.bad());
    let gauge = LineGauge::default()
        .label(Span::styled(look.say(text::seconds(seconds)), style))
        .ratio(f64::from(seconds) / f64::from(full.max(seconds).max(1)))
        .filled_symbol("█")
        .filled_style(style)
        .unfilled_style(look.faint());
    pen.render(Clear, row);
    pen.render(gauge, row);
}

/// Ticks off the rules while the word is being typed, beside the number of words that are left to choose from.
fn draw_marks(screen: &WordsScreen, pen: &mut Pen, mut row: Rect) {
    let (chain, look) = (screen.game().chain(), pen.look);
    // The bank has a count of its own.
    if let Some(count) = screen.turn.words_left.filter(|_| screen.turn.bank.is_none()) {
        let left = look.say(text::words_left(count));
        pen.line(row.cut_right(cells(&left)), Span::styled(left, look.gold()));
    }
    let mut marks = Marks::of_draft(screen.draft(), chain);
    // Remembering the used words is part of the game, so only the assist option warns of a repeat before Enter.
    marks.is_new = marks.is_new.filter(|&is_new| !is_new && screen.settings().assist);
    pen.line(row, marks_line(marks, chain.start(), chain.word_length(), chain.len(), look, row.width));
}

/// Shows with ticks and crosses whether a word has the `start` and the `length` that are needed, and is none of
/// the `used` words.
pub fn marks_line(
    marks: Marks,
    start: Option<&Start>,
    length: Option<usize>,
    used: usize,
    look: Look,
    width: u16,
) -> Line<'static> {
    let line = |labels: [String; 3]| {
        let marked = [marks.start, marks.length, marks.is_new].into_iter().zip(labels);
        Line::from_iter(marked.map(|(is_kept, label)| mark(is_kept, &label, look)))
    };
    let long = line([
        match start {
            Some(end) if end.is_end() => look.say(text::ends_with(end)),
            Some(start) => look.say(text::starts_with(start)),
            None => look.say(text::ANY_START),
        },
        length.map_or_else(|| look.say(text::TWO_LETTERS), |count| look.say(text::letters(count))),
        look.say(text::is_new(used)),
    ]);
    if long.width() <= width.into() {
        return long;
    }
    line([
        start.map_or_else(|| look.say(text::ANY_START_SHORT), ToString::to_string),
        length.map_or_else(|| look.say(text::TWO_LETTERS_SHORT), |count| format!("={count}")),
        look.say(text::is_new_short(used)),
    ])
}

/// Marks one rule as kept, as broken, or as still open.
pub fn mark(is_kept: Option<bool>, label: &str, look: Look) -> Span<'static> {
    match is_kept {
        Some(true) => Span::styled(format!("✓ {label}  "), look.good()),
        Some(false) => Span::styled(format!("✗ {label}  "), look.bad()),
        None => Span::styled(format!("· {label}  "), look.faint()),
    }
}

/// Returns the messages. Unless the line has just been refused, they begin with any warning of a dead end, so that
/// nobody racks their brains for a word that does not exist.
fn notice(screen: &WordsScreen, look: Look) -> Text<'static> {
    let (game, prompt) = (screen.game(), &screen.playing.prompt);
    let may_warn = !game.is_over() && !screen.is_computers_turn() && !prompt.is_refusing();
    let warning = game.chain().start().zip(screen.turn.dead_end).filter(|_| may_warn).map(|(start, kind)| {
        let give_up_key = WordsCommand::GiveUp.key_name();
        match kind {
            DeadEnd::NoWord if screen.day().is_none() => {
                look.say(text::no_word_left(start, WordsCommand::Allow.key_name(), give_up_key))
            }
            _ => look.say(text::no_common_word_left(start, give_up_key)),
        }
    });
    warning.map(|warning| Line::styled(warning, look.gold())).into_iter().chain(prompt.notice(look)).collect()
}

/// Asks the table to rule on the last word, in place of all that is above the line.
fn draw_challenge(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let Some(last) = screen.game().links().last() else { return };
    let finding = if is_korean_verb(last.word.key()) {
        look.say(points::is_no_noun(&last.word))
    } else {
        look.say(points::is_no_word(&last.word))
    };
    let news = Span::styled(format!("{finding} {}", look.say(points::TABLE_DECIDES)), BOLD);
    let choices = [
        (WordsCommand::Uphold, look.say(points::fault_of(&screen.game().roster()[last.seat]))),
        (WordsCommand::LetStand, look.say(points::LET_IT_STAND)),
    ];
    let choices = choices.into_iter().flat_map(|(command, effect)| {
        [Span::styled(format!(" {} ", command.key_name()), look.key()), format!("{effect} ").into()]
    });
    let sentences = Text::from(vec![news.into(), Line::from_iter(choices)]);
    pen.render(Clear, area);
    line::draw_question(pen, &mut area, &look.say(points::CHALLENGE), sentences);
}
