//! Lays the word chain out, and draws the turn that is on.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::{WordsScreen, chain_view, players_view, result_view};
use crate::game::Game;
use crate::game::text::counted;
use crate::tui::prompt::sentence;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, is_roomy, shorten, wrap};
use crate::words::{Chain, Fault, Marks, Miss};

const MAX_NOTICE_ROWS: u16 = 4;

struct Areas {
    chain: Rect,
    /// Inside `chain`: the words, and in a tall window the last of them in large letters.
    words: Rect,
    last_word: Rect,
    players: Rect,
    stage: Rect,
    notice: Rect,
}

/// The height of the frame that holds the letter needed, or the result.
pub fn frame_height(area: Rect) -> u16 {
    match (area.width, area.height) {
        (110.., 36..) => 14,
        (100.., 30..) => 11,
        _ => 6,
    }
}

fn areas(screen: &WordsScreen, whole: Rect) -> Areas {
    let (mut area, is_over) = (whole, screen.game().is_over());
    let notice_rows = screen.table.prompt.notice_lines(Theme::default(), area.inset().width).len() as u16;
    let notice = area.cut_bottom(notice_rows.clamp(if is_over { 0 } else { 2 }, MAX_NOTICE_ROWS)).inset();
    let stage_rows = match (is_over, is_roomy(whole)) {
        (true, _) => result_view::height(screen, whole),
        (false, true) => frame_height(whole),
        (false, false) => 3,
    };
    let stage = area.cut_bottom(stage_rows.min(area.height.saturating_sub(2)));
    let players = if is_roomy(whole) {
        area.cut_right(players_view::width(screen).min(area.width / 2))
    } else {
        area.cut_bottom((!is_over).into())
    };
    let mut words = if is_roomy(whole) { area.inner(Margin::new(2, 1)) } else { area.inset() };
    let last_word = words.cut_bottom(if is_roomy(whole) && words.height >= 15 { 6 } else { 0 });
    Areas { chain: area, words, last_word, players, stage, notice }
}

/// Where the words themselves go.
pub fn chain_area(screen: &WordsScreen, whole: Rect) -> Rect {
    areas(screen, whole).words
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, whole: Rect, now: Duration) {
    let (areas, game, theme) = (areas(screen, whole), screen.game(), pen.theme);
    if is_roomy(whole) {
        pen.frame(
            areas.chain,
            format!(" Chain · {} ", counted(game.links().len(), "word")),
            theme.faint(),
            false,
        );
        players_view::draw_panel(screen, pen, areas.players);
        if let Some(last) = game.links().last().filter(|_| !game.is_over()) {
            big::draw(pen, areas.last_word, last.word.text(), theme.player(last.seat));
        }
    } else {
        players_view::draw_strip(screen, pen, areas.players.inset());
    }
    chain_view::draw(screen, pen, areas.words);
    match (game.is_over(), is_roomy(whole)) {
        (true, _) => result_view::draw(screen, pen, areas.stage, whole),
        (false, true) => draw_turn(screen, pen, areas.stage, now),
        (false, false) => draw_small_turn(screen, pen, areas.stage.inset(), now),
    }
    let notice = screen.table.prompt.notice_lines(theme, areas.notice.width);
    let news = || news(screen, theme).map(|line| wrap(line, areas.notice.width)).unwrap_or_default();
    pen.lines(areas.notice, if notice.is_empty() && !game.is_over() { news() } else { notice });
}

/// What the last move brought: a life lost, a free letter, or the word's meaning.
fn news(screen: &WordsScreen, theme: Theme) -> Option<Line<'static>> {
    let game = screen.game();
    let is_free = game.chain().start().is_none() && !game.links().is_empty();
    if let Some(loss) = game.loss() {
        let cost = if game.standings()[loss.seat].lives == 0 { "is out" } else { "loses a life" };
        let who = Span::styled(format!("{} {cost}. ", &game.settings().players[loss.seat]), theme.bad());
        let free = if is_free { " Nobody could go on, so any letter will do." } else { "" };
        return Some(Line::from(vec![who, sentence(&loss.reason).into(), free.into()]));
    }
    let last = game.links().last()?;
    let word = Span::styled(last.word.to_string(), theme.strong_player(last.seat));
    let about = match (is_free, &screen.moment.meaning) {
        (true, Some(meaning)) => format!(" is a dead end, so any letter will do. It means: {meaning}"),
        (true, None) => " is a dead end, so any letter will do.".to_owned(),
        (false, meaning) => format!(": {}", meaning.as_ref()?),
    };
    Some(Line::from(vec![word, about.into()]))
}

fn call(screen: &WordsScreen, theme: Theme, width: u16) -> Line<'static> {
    let game = screen.game();
    let (seat, is_short) = (game.to_speak(), width < 48);
    let name = Span::styled(
        format!(" {} ", shorten(&game.settings().players[seat], width / 3)),
        badge(theme.player(seat)),
    );
    let (words, letter) = match game.chain().start() {
        _ if screen.is_computers_turn() => (" is thinking…", String::new()),
        Some(start) => {
            (if is_short { " start with " } else { " a word that starts with " }, start.to_string())
        }
        None if game.links().is_empty() => (" begin with any word", String::new()),
        None => (" start with any letter", String::new()),
    };
    Line::from(vec![name, Span::styled(words, BOLD), Span::styled(letter, theme.gold())])
}

pub fn marks_line(marks: Marks, chain: &Chain, new_label: &str, theme: Theme, width: u16) -> Line<'static> {
    let is_short = width < 58;
    let start = match chain.start() {
        Some(start) if is_short => start.to_string(),
        Some(start) => format!("starts with {start}"),
        None => if is_short { "start" } else { "any start" }.to_owned(),
    };
    let length = match width {
        ..44 => "2+",
        _ if is_short => "2+ letters",
        _ => "two letters",
    };
    let labels = [
        (marks.start, start),
        (marks.length, length.to_owned()),
        (marks.is_new, format!("{new_label} ({} used)", chain.len())),
    ];
    Line::from_iter(labels.map(|(mark, label)| match mark {
        Some(true) => Span::styled(format!("✓ {label}  "), theme.good()),
        Some(false) => Span::styled(format!("✗ {label}  "), theme.bad()),
        None => Span::styled(format!("· {label}  "), theme.faint()),
    }))
}

fn live_marks(screen: &WordsScreen, theme: Theme, width: u16) -> Line<'static> {
    let (game, prompt) = (screen.game(), &screen.table.prompt);
    let mut marks = Marks::of_draft(prompt.text(), game.chain());
    // Only Enter settles "new": a warning beforehand would take the memory out of the game.
    marks.is_new = marks.is_new.filter(|&is_new| !is_new && game.settings().assist);
    let verdict = match game.loss().map(|loss| &loss.miss) {
        _ if !prompt.is_blank() || game.links().is_empty() => None,
        Some(Miss::Fault(_, Fault::Repeat)) => Some(false),
        Some(_) => None,
        None => Some(true),
    };
    let label = if verdict == Some(true) { "was new" } else { "new" };
    marks_line(Marks { is_new: verdict.or(marks.is_new), ..marks }, game.chain(), label, theme, width)
}

fn placeholder(screen: &WordsScreen) -> &'static str {
    if screen.moment.had_empty_enter { "empty: type a word first" } else { "" }
}

fn timer_line(screen: &WordsScreen, theme: Theme, width: u16, now: Duration) -> Option<Line<'static>> {
    let timer = screen.clock.timer()?;
    let seconds = timer.seconds_left(now);
    if screen.clock.is_paused() {
        let how = if width > 40 { " Type, or press ^P, to go on." } else { "" };
        return Some(Line::from(vec![
            Span::styled(
                if width > 40 { format!(" Paused at {seconds} s ") } else { " Paused ".into() },
                badge(PLAIN),
            ),
            how.into(),
        ]));
    }
    let style = if seconds <= 5 { theme.bad() } else { theme.strong_player(screen.game().to_speak()) };
    let room = usize::from(width.saturating_sub(8));
    let filled = (room * seconds as usize).div_ceil(timer.full.as_secs().max(1) as usize).min(room);
    let bar = Span::styled(format!("{seconds:>3} s {}", "█".repeat(filled)), style);
    Some(Line::from(vec![bar, Span::styled("─".repeat(room - filled), theme.faint())]))
}

fn draw_turn(screen: &WordsScreen, pen: &mut Pen, stage: Rect, now: Duration) {
    let (game, theme, mut stage) = (screen.game(), pen.theme, stage);
    let colour = theme.player(game.to_speak());
    let frame = pen.frame(stage.cut_left(stage.height * 2 + 4), "", colour, true);
    match game.chain().start().map(ToString::to_string) {
        Some(start) if big::width(&start.to_uppercase(), frame, theme).is_some() => {
            big::draw(pen, frame, &start.to_uppercase(), theme.gold())
        }
        Some(start) => big::draw(pen, frame, &format!("  {start}  "), badge(theme.gold())),
        None => big::draw(pen, frame, "?", colour),
    }
    let mut stage = stage.inset();
    let (name, mut banner) =
        (&game.settings().players[game.to_speak()], stage.cut_top(stage.height.saturating_sub(6)));
    banner.cut_bottom(1);
    if let Some(width) = big::width(name, banner, theme) {
        big::draw(pen, banner.cut_left(width), name, colour);
    }
    pen.line(stage.cut_top(1), call(screen, theme, stage.width));
    let input = pen.frame(stage.cut_top(3), "", colour, false);
    screen.table.prompt.draw(pen, input.inset(), Line::styled("> ", colour), placeholder(screen));
    pen.line(stage.cut_top(1).inset(), live_marks(screen, theme, stage.inset().width));
    pen.lines(stage, timer_line(screen, theme, stage.width, now));
}

fn draw_small_turn(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, now: Duration) {
    let theme = pen.theme;
    pen.line(stage.cut_top(1), call(screen, theme, stage.width));
    let mut input = stage.cut_top(1);
    if let Some(timer) = timer_line(screen, theme, 8, now) {
        pen.line(input.cut_right(8), timer);
    }
    screen.table.prompt.draw(
        pen,
        input,
        Line::styled("> ", theme.player(screen.game().to_speak())),
        placeholder(screen),
    );
    pen.line(stage, live_marks(screen, theme, stage.width));
}
