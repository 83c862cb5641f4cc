//! Lays out the word chain's screen, and draws the players and the rules.
//!
//! From the top, the screen has the players, the chain, the last word with its news, the word that is being typed,
//! and the line. A compact window leaves out the two large words.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span, Text};

use super::{WordsScreen, chain_view, headline_view, line_view, points_view, result_view};
use crate::game::{Game, Prize, Role, Seat};
use crate::text::{points, words as text};
use crate::tui::context::Context;
use crate::tui::front_door;
use crate::tui::look::{BOLD, Look, badge, prize_sign};
use crate::tui::widgets::{Cut, Pen, cells, is_roomy, scale, shorten, widest, window};
use crate::words::{Lang, WordGame};

const NEWS_ROWS: u16 = 2;
/// A word in large letters takes this many rows at scale 1.
const WORD_ROWS: u16 = 6;

/// The parts of the screen, from top to bottom. A part that is not shown has an empty area.
#[derive(Default)]
pub struct Areas {
    /// The players or, in a points game, the score sheet.
    players: Rect,
    totals: Rect,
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
        } else if is_roomy(whole) && screen.is_for_points() {
            Self::for_points(screen, area, scale(whole))
        } else if is_roomy(whole) {
            Self::roomy(screen, area, scale(whole), look)
        } else {
            Self::compact(screen, area)
        }
    }

    fn compact(screen: &WordsScreen, mut area: Rect) -> Self {
        let game = screen.game();
        let totals = area.cut_top(screen.is_for_points().into());
        let players = area.cut_top(if screen.is_for_points() {
            points_view::sheet_rows(game, area.height / 3)
        } else {
            1
        });
        let prizes = area.cut_bottom(screen.is_for_points().into());
        let draft = area.cut_bottom(screen.turn.bank.as_ref().map_or(0, |_| area.height.saturating_sub(2)));
        // Only the reason for a miss matters more than the chain's last row.
        let news = area.cut_bottom(NEWS_ROWS.min(area.height.saturating_sub(game.loss().is_none().into())));
        Self { players, totals, chain: area, headline: Rect { height: 0, ..news }, news, draft, prizes }
    }

    fn roomy(screen: &WordsScreen, mut area: Rect, scale: u16, look: Look) -> Self {
        let players = area.cut_top(player_rows(screen, area, area.height / 4, look));
        area.cut_top(scale - 1);
        // This row keeps the large letters off the frame of the line.
        area.cut_bottom(1);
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
        Self { players, chain, headline, news, draft: area, ..Self::default() }
    }

    /// The totals take the room of one large word, so what is typed stands in the last word's place.
    fn for_points(screen: &WordsScreen, mut area: Rect, scale: u16) -> Self {
        const LARGE_TOTAL_WIDTH: usize = 24;
        let has_large_totals = screen.game().roster().count() * LARGE_TOTAL_WIDTH <= area.width.into();
        let mut top = area.cut_top(area.height / 4 + 5 * scale);
        let players = top.cut_top(points_view::sheet_rows(
            screen.game(),
            top.height - if has_large_totals { 5 * scale } else { 1 },
        ));
        let totals = top.cut_top(if has_large_totals { 5 * scale } else { 1 });
        let mut area = area.union(top);
        let prizes = area.cut_bottom(if scale > 1 { 1 + WORD_ROWS } else { 1 });
        let chain = area.cut_top(scale);
        let news = area.cut_bottom(if area.height > WORD_ROWS + 1 { NEWS_ROWS } else { 1 });
        let shows_last_word = screen.draft().is_empty() && screen.turn.bank.is_none();
        let (headline, draft) = if shows_last_word { (area, Rect::ZERO) } else { (Rect::ZERO, area) };
        Self { players, totals, chain, headline, news, draft, prizes }
    }

    /// The result's sentences have the first claim on the room, and its large letters the last.
    fn at_result(screen: &WordsScreen, mut area: Rect, whole: Rect, look: Look) -> Self {
        let sentences = area.cut_bottom(result_view::height(screen, area.width, look));
        let has_players = is_roomy(whole) || screen.is_for_points();
        let totals = area.cut_top((screen.is_for_points() && screen.game().roster().count() > 1).into());
        let players =
            area.cut_top(if has_players { player_rows(screen, area, area.height, look) } else { 0 });
        area.cut_top(scale(whole) - 1);
        let chain = area.cut_top(if is_roomy(whole) { (area.height / 5).max(1) } else { area.height });
        Self { players, totals, chain, headline: area.union(sentences), ..Self::default() }
    }
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, whole: Rect, cx: &Context) {
    let (game, now) = (screen.game(), cx.now);
    if screen.playing.moves().is_empty() && screen.draft().is_empty() && screen.turn.bank.is_none() {
        return draw_opening(screen, pen, whole, cx);
    }
    let areas = Areas::new(screen, whole, pen.look);
    if screen.is_for_points() {
        points_view::draw_sheet(screen, pen, areas.players, now);
        points_view::draw_totals(game, pen, areas.totals);
    } else {
        draw_players(game, pen, areas.players);
    }
    chain_view::draw(screen, pen, areas.chain);
    if game.is_over() {
        result_view::draw(screen, pen, areas.headline);
    } else {
        headline_view::draw(game, pen, areas.headline);
        headline_view::draw_news(screen, pen, areas.news);
        match &screen.turn.bank {
            Some(bank) => chain_view::draw_bank(bank, pen, areas.draft),
            None => headline_view::draw_draft(screen, pen, areas.draft, now),
        }
        points_view::draw_prizes(screen, pen, areas.prizes);
    }
    line_view::draw(screen, pen, whole, cx);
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
    let counts = game.roster().seats().map(|seat| look.say(text::word_count(game.standing(seat).words)));
    let has_room = card_width(game, look) + cells(gap) + widest(counts) <= width;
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

/// Returns the rules, each after its number or, in a points game, after the prize that it is about.
fn rules(game: &WordGame, look: Look) -> Text<'static> {
    let rule = |sign, rule: String| Line::from(vec![sign, format!("  {rule}").into()]);
    let mode = game.settings().mode;
    let link = look.say(if mode.reverse { text::REVERSE_RULE } else { text::LINK_RULE });
    let Some(letters) = game.prize_letters() else {
        let third =
            mode.length.map_or(look.say(text::third_rule(game)), |count| look.say(text::length_rule(count)));
        let rules = (1..).zip([link, look.say(text::NO_REPEATS), third]);
        return rules
            .map(|(number, text)| rule(Span::styled(number.to_string(), look.gold()), text))
            .collect();
    };
    let [worth, star, aha] = match game.lang() {
        Lang::English => [points::WORTH, points::STAR_RULE, points::AHA_RULE],
        Lang::Korean => [points::WORTH_IN_KOREAN, points::STAR_RULE_IN_KOREAN, points::AHA_RULE_IN_KOREAN],
    };
    let prizes = [(Prize::Star, star), (Prize::Aha, aha)]
        .into_iter()
        .filter(|&(prize, _)| !letters.of(prize).is_empty());
    let prizes = prizes.map(|(prize, text)| rule(prize_sign(prize, look), look.say(text)));
    let plain = |text| rule(Span::styled("·", look.faint()), text);
    [plain(format!("{link} {}", look.say(points::LINK_IS_FREE))), plain(look.say(worth))]
        .into_iter()
        .chain(prizes)
        .collect()
}

/// Returns an example with its linking letters lit or, in a points game, the first letter and the first prizes.
fn example(game: &WordGame, look: Look) -> Vec<Span<'static>> {
    if game.settings().points.is_some() {
        let start = game.chain().start().map(|start| Span::styled(format!("{start}…").to_uppercase(), BOLD));
        let parts =
            start.into_iter().chain(points_view::prize_spans(game, look).into_iter().map(|(_, span)| span));
        return parts.flat_map(|part| ["  ".into(), part]).skip(1).collect();
    }
    let example = text::example(game.settings(), game.settings().lang.unwrap_or(look.ui.into()));
    let styles = [look.key(), look.gold().add_modifier(Modifier::UNDERLINED)].into_iter().cycle();
    let parts = example.into_iter().flat_map(|example| example.split('|'));
    parts.zip(styles).map(|(part, style)| Span::styled(part.to_uppercase(), style)).collect()
}

/// Draws the rules and the front door, which stand until something is typed.
fn draw_opening(screen: &WordsScreen, pen: &mut Pen, whole: Rect, cx: &Context) {
    let (game, look) = (screen.game(), pen.look);
    let mut area = whole.inset();
    area.cut_bottom(line_view::height(screen, whole));
    front_door::draw(&screen.playing, pen, &mut area, whole);
    front_door::draw_example(&example(game, look), rules(game, look), pen, area);
    line_view::draw(screen, pen, whole, cx);
}
