//! Draws what a points game adds: the score sheet, the round's prize letters, and what the line would score.

use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::WordsScreen;
use crate::game::{Game, Prize, Scoring, Seat};
use crate::rules::hangul;
use crate::rules::prize::{is_reached_by_star, score};
use crate::text::{kakao, points as text, signed};
use crate::tui::look::{BOLD, Look, PLAIN, badge, prize_sign, prize_style};
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen, cells, shorten, widest, window};
use crate::words::points::{Points, Scored};
use crate::words::{Lang, WordGame};

const WIDEST_NAME: u16 = 12;
/// A name has the speaker's sign before it, and a space after it.
const AROUND_NAME: u16 = 3;
/// A cell is wide enough for `−32★`, and a space.
const NARROWEST_CELL: u16 = 5;
const WIDEST_CELL: u16 = 11;

/// Returns how many rows the sheet takes, if it may have this many.
pub fn sheet_rows(game: &WordGame, most: u16) -> u16 {
    (game.roster().count() as u16 + 1).min(most)
}

/// Draws the score sheet: a column for each round under its prize letters, and a row for each player.
pub fn draw_sheet(screen: &WordsScreen, pen: &mut Pen, area: Rect, now: Duration) {
    let (game, look) = (screen.game(), pen.look);
    let Some(points) = &game.settings().points else { return };
    let (players, count) = (game.roster().count(), points.rounds as usize);
    let legend = if points.has_aha() { look.say(text::STAR_AND_AHA) } else { look.say(kakao::STAR) };
    let names = game.roster().participants().iter().map(|player| look.say(player));
    let name_width = widest(names).clamp(cells(&legend).saturating_sub(2), WIDEST_NAME).min(area.width / 4);
    let room = area.width.saturating_sub(name_width + AROUND_NAME);
    // At the end every round must show, so there the headings give way.
    let heading_widths = (0..count).map(|round| heading(points, round, look).width() as u16 + 1);
    let least = heading_widths.max().filter(|_| !game.is_over()).unwrap_or(0);
    let cell = (room / count as u16).max(least).clamp(NARROWEST_CELL, WIDEST_CELL);
    // The next round stays in view, since a word's last letter is a plan for it.
    let rounds = window(count, (room / cell).into(), (game.round() + 1).min(count - 1));
    let widths = [vec![name_width + AROUND_NAME], vec![cell; rounds.len()]].concat();
    let area = area.middle(widths.iter().sum(), area.height);

    let headings = rounds.clone().map(|round| match heading(points, round, look).centered() {
        line if line.width() >= cell.into() => Line::styled((round + 1).to_string(), look.faint()).centered(),
        line if round == game.round() && !game.is_over() => {
            Line::from_iter(line.into_iter().map(Stylize::underlined)).centered()
        }
        line => line,
    });
    let styles = [look.gold(), look.faint(), look.aha()];
    let legend = legend.split('/').flat_map(|part| ["/", part]).skip(1).zip(styles);
    let legend = Line::from_iter(legend.map(|(part, style)| Span::styled(part, style)));
    let header = Row::new([legend].into_iter().chain(headings));
    // Where not all fit, those who have just spoken stand above the one who speaks now.
    let shown = usize::from(area.height.saturating_sub(1));
    let first = if shown >= players || game.is_over() { 0 } else { game.to_speak().0 + players + 1 - shown };
    let seats = (first..first + shown.min(players)).map(|place| Seat(place % players));
    let flight = screen.turn.motion.and_then(|motion| motion.share(now));
    let flier = game.links().last().map(|link| link.seat).filter(|_| flight.is_some());
    let rows =
        seats.clone().map(|seat| sheet_row(screen, seat, name_width, &rounds, Some(seat) == flier, look));
    pen.render(Table::new(rows, widths).header(header).column_spacing(0), area);

    // A star flies from its own round back to the one before.
    if let Some((share, flier)) = flight.zip(flier)
        && let Some(row) = seats.clone().position(|seat| seat == flier)
        && let Some(column) = rounds.clone().position(|round| round + 1 == game.sheet().turns(flier).len())
    {
        let from = area.x + name_width + AROUND_NAME + column as u16 * cell + cell / 2;
        let place =
            Rect::new(from.saturating_sub((share * f64::from(cell)) as u16), area.y + 1 + row as u16, 3, 1);
        pen.line(place, Span::styled(" ★ ", badge(look.gold())));
    }
}

/// Writes a round's prizes, as `B/E` in the colours of the star and the aha.
fn heading(points: &Points, round: usize, look: Look) -> Line<'static> {
    let letters = points.letters(round);
    let side = |prize| Span::styled(letters.of(prize).concat().to_uppercase(), prize_style(prize, look));
    let slash = Span::styled(if letters.ahas.is_empty() { "" } else { "/" }, look.faint());
    Line::from(vec![side(Prize::Star), slash, side(Prize::Aha)])
}

/// Returns a player's name and scores. The word that they are typing is previewed.
fn sheet_row(
    screen: &WordsScreen,
    seat: Seat,
    name_width: u16,
    rounds: &Range<usize>,
    is_star_flying: bool,
    look: Look,
) -> Row<'static> {
    let (game, colour) = (screen.game(), look.player(seat));
    let is_speaking = game.to_move() == Some(seat);
    let mut turns = game.sheet().turns(seat).to_vec();
    let played = turns.len();
    if is_speaking {
        turns.extend(previewed(screen));
    }
    let (sign, style) = if is_speaking { ("▶ ", badge(colour)) } else { ("  ", colour) };
    let name = Span::styled(shorten(&look.say(&game.roster()[seat]), name_width), style);
    let scores = rounds.clone().map(|round| match round {
        _ if round >= turns.len() => Line::from(Span::styled("· ", look.faint())),
        // The score before stays as it was until the star lands on it.
        _ if is_star_flying && round + 2 == played => score_line(&turns[..=round], round, PLAIN, look),
        _ => score_line(&turns, round, if round == played { badge(PLAIN) } else { PLAIN }, look),
    });
    let name = Line::from(vec![Span::styled(sign, colour), name]);
    Row::new([name].into_iter().chain(scores.map(Line::centered)))
}

/// Writes a round's score with the sign of its prize. A score that a later star has doubled is gold too.
fn score_line(turns: &[Scored], round: usize, emphasis: Style, look: Look) -> Line<'static> {
    let style = match turns[round].prize {
        _ if turns[round].word.is_none() => look.bad(),
        Some(prize) => prize_style(prize, look),
        None if is_reached_by_star(turns, round) => look.gold(),
        None => PLAIN,
    };
    let sign = turns[round].prize.map_or(Span::raw(" "), |prize| prize_sign(prize, look));
    Span::styled(signed(score(turns, round)) + &sign.content, style.patch(emphasis)).into()
}

/// Draws everyone's total of what has been played, each beside their name. They are large if all of them can be.
pub fn draw_totals(game: &WordGame, pen: &mut Pen, area: Rect) {
    let (look, roster) = (pen.look, game.roster());
    let totals = Vec::from_iter(roster.seats().map(|seat| signed(game.sheet().total(seat))));
    let each = area.width / roster.count() as u16;
    let names = Vec::from_iter(roster.participants().iter().map(|player| look.say(player)));
    let name_width = widest(&names).min(WIDEST_NAME).min(each / 3);
    // The size is that of a typical final total, so that it stays as the totals grow.
    let room = Rect::new(0, 0, each.saturating_sub(name_width + 3), area.height - area.height / 4);
    let size = Size::fitting(&[&totals[..], &["888".into()]].concat(), room, look);
    for ((seat, total), cell) in roster.seats().zip(totals).zip(area.grid(roster.count(), 1)) {
        let total_width = size.map_or(cells(&total), |size| size.width_of(&total));
        let (name, room) = (&names[seat], each.saturating_sub(total_width + 2));
        // Guests differ only in their numbers, which shortening would cut off.
        let name = if roster[seat].is_guest() && cells(name) > room {
            format!("{}:", seat.number())
        } else {
            shorten(name, room)
        };
        let mut cell = cell.middle(cells(&name) + 1 + total_width, cell.height);
        let label = cell.cut_left(cells(&name) + 1);
        pen.line(label.middle(label.width, 1), Span::styled(name, look.player(seat)));
        big::draw_in(size, pen, cell, &[Span::styled(total, look.strong_player(seat))]);
    }
}

/// Writes each of the round's prizes with its letters, as `★ B`.
pub fn prize_spans(game: &WordGame, look: Look) -> Vec<(Prize, Span<'static>)> {
    let span = |prize| {
        let letters =
            Some(game.prize_letters()?.of(prize).join(if game.lang() == Lang::Korean { "" } else { " " }))
                .filter(|letters| !letters.is_empty())?;
        let text = format!("{} {}", prize_sign(prize, look).content, letters.to_uppercase());
        Some((prize, Span::styled(text, prize_style(prize, look))))
    };
    [Prize::Star, Prize::Aha].into_iter().filter_map(span).collect()
}

/// Draws the round's prize letters, and what the line would score. In more than one row they are large.
pub fn draw_prizes(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let preview = previewed(screen).map(|turn| arithmetic(&turn, look)).unwrap_or_default();
    let mut row = area.cut_bottom(1);
    let prizes = prize_spans(screen.game(), look).into_iter().map(|(prize, span)| {
        (
            span.content.into_owned(),
            look.say(if prize == Prize::Star { text::DOUBLES } else { text::LOSES }),
            span.style,
        )
    });
    let texts: Vec<String> = prizes.clone().map(|(letters, ..)| letters).collect();
    let width = area.width / 4;
    if let Some(size) = Size::fitting(&texts, Rect { width, ..area }, look) {
        let places =
            [(area.cut_left(width), row.cut_left(width)), (area.cut_right(width), row.cut_right(width))];
        for ((letters, effect, style), (place, caption)) in prizes.zip(places) {
            size.draw(pen, place, &[Span::styled(letters, style)]);
            pen.centred(caption, Span::styled(effect, style));
        }
        return big::draw_line(pen, area, &[preview]);
    }
    pen.line(row.cut_right(preview.width() as u16 + 1), preview);
    let spans = prizes.flat_map(|(letters, effect, style)| {
        [Span::styled(format!(" {letters} "), badge(style)), Span::styled(format!(" {effect}  "), style)]
    });
    pen.line(row, Line::from_iter(spans));
}

/// Returns what the line would score if it were played as it stands.
fn previewed(screen: &WordsScreen) -> Option<Scored> {
    // A half-typed syllable or a hyphen at the end is still waiting for its letter.
    let typed = screen.playing.prompt.text().trim().trim_end_matches(|c| hangul::is_jamo(c) || c == '-');
    let can_play = !screen.game().is_over() && !screen.is_computers_turn() && !screen.turn.awaits_enter;
    let word = screen.lexicon.read(typed, |word| screen.game().lang_for(word)).ok();
    let word = word.filter(|_| can_play && !screen.playing.prompt.is_refusing())?;
    let has_wrong_start = !screen.settings().mode.reverse && !screen.game().chain().links_to(word.key());
    if has_wrong_start { None } else { screen.game().scored(&word) }
}

/// Works out a turn's own score, as in `5 × 2 = 10`.
fn arithmetic(turn: &Scored, look: Look) -> Span<'static> {
    match turn.prize {
        None => Span::styled(signed(turn.base()), BOLD),
        Some(prize) => Span::styled(
            format!("{} × {} = {}", turn.base(), signed(prize.factor()), signed(turn.own_score())),
            prize_style(prize, look),
        ),
    }
}

/// Tells what a player's latest word scored, and what its star did to their round before.
pub fn latest_score(game: &WordGame, seat: Seat, look: Look) -> Vec<Span<'static>> {
    let Some((latest, earlier)) = game.sheet().turns(seat).split_last() else { return Vec::new() };
    let style = latest.prize.map_or(BOLD, |prize| prize_style(prize, look));
    let mut spans = vec![Span::styled(format!(" {}", signed(latest.own_score())), style)];
    spans.extend(latest.prize.map(|prize| prize_sign(prize, look)));
    if let (Some(Prize::Star), Some(before)) = (latest.prize, earlier.last()) {
        spans.push(Span::styled(format!(", {}", look.say(text::doubled(before.own_score()))), look.gold()));
    }
    spans
}

/// Cuts a text into spans, with its prize letters lit.
pub fn lit(game: &WordGame, text: &str, style: Style, look: Look) -> Vec<Span<'static>> {
    let Some(letters) = game.prize_letters() else { return vec![Span::styled(text.to_uppercase(), style)] };
    let span = |(part, prize): (&str, Option<Prize>)| {
        Span::styled(part.to_uppercase(), prize.map_or(style, |prize| prize_style(prize, look)))
    };
    letters.marked(text, game.chain().rule()).map(span).collect()
}

/// Lights the prize letters of the line, which has just been drawn at the start of this row.
pub fn light_line(game: &WordGame, line: &str, pen: &mut Pen, mut row: Rect) {
    // A line that has scrolled no longer starts there.
    let Some(letters) = game.prize_letters().filter(|_| cells(line) + 2 <= row.width) else { return };
    row.cut_left(cells(line) - cells(line.trim_start()));
    for (part, prize) in letters.marked(line.trim(), game.chain().rule()) {
        let place = row.cut_left(cells(part));
        if let Some(prize) = prize {
            pen.buffer.set_style(place, badge(prize_style(prize, pen.look)));
        }
    }
}

/// Returns the style of the letter that is needed next. In a points game gold means a star, so it is only bright.
pub fn link_style(game: &WordGame, look: Look) -> Style {
    if game.settings().points.is_some() { BOLD } else { look.gold() }
}
