//! Lays out the word chain's screen, and draws the players and the rules.
//!
//! From the top, the screen has the players, the chain, the last word with its news, the word that is being typed,
//! and the line. A compact window leaves out the two large words.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span, Text};

use super::{WordsScreen, chain_view, headline_view, line_view, points_view, result_view};
use crate::game::{Game, Prize, Role, Seat};
use crate::text::{points, words as text};
use crate::tui::app_command::AppCommand;
use crate::tui::command::Command;
use crate::tui::look::{BOLD, Look, PLAIN, badge, prize_sign};
use crate::tui::widgets::{Cut, Pen, big, cells, is_roomy, scale, shorten, widest, window, wrapped_height};
use crate::words::{Lang, WordGame};

const NEWS_ROWS: u16 = 2;
/// A word in large letters takes this many rows at scale 1.
const WORD_ROWS: u16 = 6;

/// The parts of the screen, from top to bottom. A part that is not shown has an empty area.
#[derive(Default)]
pub struct Areas {
    /// The players or, in a points game, the score sheet.
    players: Rect,
    pub chain: Rect,
    /// The last word in large letters or, at the end, the result.
    headline: Rect,
    news: Rect,
    /// What is being typed, in large letters, or else the word bank.
    draft: Rect,
    prizes: Rect,
}

impl Areas {
    pub fn new(screen: &WordsScreen, whole: Rect, look: Look) -> Self {
        let mut area = whole.inset();
        area.cut_bottom(line_view::height(screen, whole));
        if screen.game().is_over() {
            Self::at_result(screen, area, whole, look)
        } else if is_roomy(whole) {
            Self::roomy(screen, area, scale(whole), look)
        } else {
            Self::compact(screen, area)
        }
    }

    fn compact(screen: &WordsScreen, mut area: Rect) -> Self {
        let game = screen.game();
        let players = area.cut_top(if screen.is_for_points() {
            points_view::sheet_rows(game, area.height / 2)
        } else {
            1
        });
        let prizes = area.cut_bottom(screen.is_for_points().into());
        let draft = area.cut_bottom(screen.turn.bank.as_ref().map_or(0, |_| area.height.saturating_sub(2)));
        // Only the reason for a miss matters more than the chain's last row.
        let news = area.cut_bottom(NEWS_ROWS.min(area.height.saturating_sub(game.loss().is_none().into())));
        Self { players, chain: area, headline: Rect { height: 0, ..news }, news, draft, prizes }
    }

    fn roomy(screen: &WordsScreen, mut area: Rect, scale: u16, look: Look) -> Self {
        let players = area.cut_top(player_rows(screen, area, area.height / 4, look));
        area.cut_top(scale - 1);
        // Without prizes, this row keeps the large letters off the frame of the line.
        let prizes = area.cut_bottom(if screen.is_for_points() && scale > 1 { 1 + WORD_ROWS } else { 1 });
        let spare_rows = area.height.saturating_sub(2 * WORD_ROWS * scale + NEWS_ROWS);
        let chain = area.cut_top((spare_rows / 2).max(1));
        // Only a meaning or a miss needs a second row.
        let news_rows =
            if screen.dictionary().is_some() || screen.game().loss().is_some() { NEWS_ROWS } else { 1 };
        let word_rows = area.height.saturating_sub(news_rows);
        area.cut_top(word_rows % 2);
        let half = Rect { height: word_rows / 2, ..area };
        let headline = match screen.turn.bank {
            Some(_) => area.cut_top(word_rows * 2 / 5),
            None if headline_view::fits_large(screen.game(), half, look) => area.cut_top(half.height),
            // Where only one word can be large, it is the last one.
            None => area.cut_top(2 * half.height).padded(),
        };
        let news = area.cut_top(news_rows);
        Self { players, chain, headline, news, draft: area, prizes }
    }

    /// The result's sentences have the first claim on the room, and its large letters the last.
    fn at_result(screen: &WordsScreen, mut area: Rect, whole: Rect, look: Look) -> Self {
        let sentences = area.cut_bottom(result_view::height(screen, area.width, look));
        let has_players = is_roomy(whole) || screen.is_for_points();
        let players =
            area.cut_top(if has_players { player_rows(screen, area, area.height, look) } else { 0 });
        area.cut_top(scale(whole) - 1);
        let chain = area.cut_top(if is_roomy(whole) { (area.height / 5).max(1) } else { area.height });
        Self { players, chain, headline: area.union(sentences), ..Self::default() }
    }
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, whole: Rect, now: Duration) {
    let game = screen.game();
    let areas = Areas::new(screen, whole, pen.look);
    if screen.is_for_points() {
        points_view::draw_sheet(screen, pen, areas.players, now);
    } else {
        draw_players(game, pen, areas.players);
    }
    chain_view::draw(screen, pen, areas.chain);
    if game.is_over() {
        result_view::draw(screen, pen, areas.headline);
    } else {
        if game.links().is_empty() && game.loss().is_none() {
            draw_rules(screen, pen, areas.chain.union(areas.news));
        } else {
            headline_view::draw(game, pen, areas.headline);
            headline_view::draw_news(screen, pen, areas.news);
        }
        match &screen.turn.bank {
            Some(bank) => chain_view::draw_bank(bank, pen, areas.draft),
            None => headline_view::draw_draft(screen, pen, areas.draft, now),
        }
        points_view::draw_prizes(screen, pen, areas.prizes);
    }
    line_view::draw(screen, pen, whole, now);
}

/// Returns the height of the players' cards or of the sheet, which has at most `most` rows.
fn player_rows(screen: &WordsScreen, area: Rect, most: u16, look: Look) -> u16 {
    let game = screen.game();
    if screen.is_for_points() {
        return points_view::sheet_rows(game, most);
    }
    if card_width(game, look) * game.roster().count() as u16 <= area.width { 1 } else { 2 }
}

/// Draws a card for each player, in one row or two. A single row that cannot hold them all follows the turn.
fn draw_players(game: &WordGame, pen: &mut Pen, area: Rect) {
    let (count, rows) = (game.roster().count(), usize::from(area.height));
    let fitting = usize::from(area.width / card_width(game, pen.look)).clamp(1, count);
    let columns = if rows > 1 { count.div_ceil(rows) } else { fitting };
    for (seat, cell) in window(count, columns * rows, focus(game).0).zip(area.grid(columns, rows)) {
        let card = card(game, Seat(seat), cell.width, pen.look);
        pen.line(cell, if rows > 1 { card } else { card.centered() });
    }
}

/// Returns the player whose turn it is or, at the end, the player whom the result names.
fn focus(game: &WordGame) -> Seat {
    game.to_move().or(game.winner()).or(game.first_out()).unwrap_or_default()
}

/// Returns a player's name, lives and word count, as in `▶ 1 Ann ♥♥· 3 words`. The count is left out if there is no
/// room.
fn card(game: &WordGame, seat: Seat, width: u16, look: Look) -> Line<'static> {
    let (standing, colour) = (game.standing(seat), look.player(seat));
    let (sign, style) = match (standing.lives, seat == focus(game)) {
        _ if game.is_complete() => (Span::styled("★ ", look.gold()), badge(colour)),
        (0, _) => (Span::styled("✗ ", look.bad()), colour.add_modifier(Modifier::CROSSED_OUT)),
        (_, true) if game.is_over() => (Span::styled("★ ", look.gold()), badge(colour)),
        (_, true) => (Span::styled("▶ ", colour), badge(colour)),
        _ => ("  ".into(), colour),
    };
    let is_numbered = game.roster()[seat].role == Role::Guest(seat.number());
    let number = if is_numbered { String::new() } else { format!("{} ", seat.number()) };
    let hearts = hearts(game, seat);
    let name_width = width.saturating_sub(cells(&number) + cells(&hearts) + 2);
    let gap = if hearts.is_empty() { " · " } else { " " };
    let words = format!("{gap}{}", look.say(text::word_count(standing.words)));
    let has_room = card_width(game, look) + cells(&words) <= width;
    Line::from(vec![
        sign,
        Span::styled(number, look.faint()),
        Span::styled(shorten(&look.say(&game.roster()[seat]), name_width), style),
        Span::styled(hearts, look.bad()),
        Span::styled(if has_room { words } else { String::new() }, look.faint()),
    ])
}

fn hearts(game: &WordGame, seat: Seat) -> String {
    match (game.settings().lives as usize, game.standing(seat).lives as usize) {
        (1, _) => String::new(),
        (all @ ..=5, left) => format!(" {}{}", "♥".repeat(left), "·".repeat(all - left)),
        (_, left) => format!(" ♥{left}"),
    }
}

/// Returns the cells that a card needs for the longest name, with its sign, number and hearts.
fn card_width(game: &WordGame, look: Look) -> u16 {
    let names = game.roster().participants().iter().map(|player| look.say(player));
    widest(names) + cells(&hearts(game, Seat(0))) + 5
}

/// Returns the rules, each after its number or, in a points game, after the sign that stands for it.
fn rules(game: &WordGame, look: Look) -> Vec<Line<'static>> {
    let rule = |sign, rule: String| Line::from(vec![sign, Span::styled(format!("  {rule}"), BOLD)]);
    let mode = game.settings().mode;
    let link = |forwards| look.say(if mode.reverse { text::REVERSE_RULE } else { forwards });
    if game.settings().points.is_none() {
        let third =
            mode.length.map_or(look.say(text::third_rule(game)), |count| look.say(text::length_rule(count)));
        let rules = (1..).zip([link(text::LINK_RULE), look.say(text::NO_REPEATS), third]);
        return rules
            .map(|(number, text)| rule(Span::styled(number.to_string(), look.gold()), text))
            .collect();
    }
    let dot = || Span::styled("·", look.faint());
    let worth = if game.lang() == Lang::Korean { points::SYLLABLE_RULE } else { points::LETTER_RULE };
    vec![
        rule(dot(), link(points::LINK_RULE)),
        rule(dot(), look.say(worth)),
        rule(prize_sign(Prize::Star, look), look.say(points::STAR_RULE)),
        rule(prize_sign(Prize::Aha, look), look.say(points::AHA_RULE)),
        rule(dot(), look.say(points::LINK_IS_FREE)),
    ]
}

/// Draws the rules, which stand until the first word is played, with an example that is large if there is room.
fn draw_rules(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    let (game, look) = (screen.game(), pen.look);
    let mut lines = Text::from(rules(game, look));
    let lang = game.settings().lang.unwrap_or(look.ui.into());
    if let Some(example) = text::example(game.settings(), lang).filter(|_| !screen.is_for_points()) {
        // In the example, each linking letter stands between two `|` signs.
        let spans = |example: &str| {
            let styles = [PLAIN, look.gold().add_modifier(Modifier::UNDERLINED)].into_iter().cycle();
            Vec::from_iter(
                example.split('|').zip(styles).map(|(part, style)| Span::styled(part.to_owned(), style)),
            )
        };
        let mut below = area;
        let banner = below.cut_top(area.height.saturating_sub(lines.height() as u16 + 4));
        if big::draw_spans(pen, banner, &spans(&example.replace(" → ", " "))) {
            area = below;
        } else {
            lines.extend([Line::default(), spans(&format!("   {example}")).into()]);
        }
    }
    // In a demo or a replay, these keys do other things.
    if screen.playing.is_kept() && !screen.is_for_points() {
        let names = if game.roster().are_guests() { text::ENTER_NAMES } else { text::OTHER_NAMES };
        let keys =
            [(AppCommand::NewGame, names), (AppCommand::Demo, text::SEE_A_DEMO)].map(|(command, label)| {
                [Span::styled(command.key_name(), look.key()), format!(" {}   ", look.say(label)).into()]
            });
        lines.extend([Line::default(), keys.concat().into()]);
    }
    pen.text(area.middle(lines.width() as u16, wrapped_height(lines.clone(), area.width)), lines);
}
