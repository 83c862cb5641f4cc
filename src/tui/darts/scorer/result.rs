//! After the match: the winner, everyone's figures, the legs, and the final scoreboard.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart};

use super::scoreboard;
use crate::darts::Visit;
use crate::darts::games::Column;
use crate::darts::matches::Match;
use crate::game::{Game, Outcome, Seat, Verdict};
use crate::text::{games, scorer as text, words};
use crate::tui::look::{Look, badge};
use crate::tui::widgets::{Cut, Pen, big, shorten, table, window, wrapped_height};

const MOST_BANNER_ROWS: u16 = 14;

pub fn draw(game: &Match, outcome: &Outcome, tally: Option<String>, pen: &mut Pen, mut area: Rect) {
    let (look, roster) = (pen.look, game.roster());
    let has_grid = game.board().grid().is_some();
    let has_chart = game.profile().has_legs && !(has_grid && game.won_legs().len() < 2);
    let table_rows = roster.count() as u16 + 1;
    let chart_rows = if has_chart { game.won_legs().len() as u16 + 2 } else { 0 };
    let grid_rows = if has_grid { roster.side_count() as u16 + 1 } else { 0 };

    let (banners, colour) = banners(game, outcome, look);
    let spare_rows = area.height.saturating_sub(table_rows + chart_rows.min(7) + grid_rows + 4);
    let room = Rect { height: spare_rows.min(MOST_BANNER_ROWS), ..area }.padded();
    let banner = banners.iter().find(|banner| big::width(banner, room, look).is_some());
    if let Some(banner) = banner {
        big::draw(pen, area.cut_top(room.height + 2).padded(), banner, colour);
    }
    // A match that was entered as a bare score has nothing else to show.
    if let (Verdict::Legs(won), Some(_)) = (&outcome.verdict, banner)
        && outcome.figures.iter().all(|figures| figures.darts == 0)
    {
        return big::draw(
            pen,
            area.padded(),
            &Vec::from_iter(won.iter().map(u32::to_string)).join("-"),
            colour,
        );
    }
    let feat = game.visits().last().and_then(|last| games::news(game, last, look.ui));
    let headline = feat.filter(|_| outcome.verdict == Verdict::Outright);
    let headline =
        Line::from(headline.unwrap_or_else(|| text::headline(game, outcome, banner.is_none(), look.ui)))
            .centered();
    let band = area.cut_top(wrapped_height(headline.clone(), area.width));
    pen.buffer.set_style(band, badge(colour));
    pen.text(band, headline);
    if let Some(tally) = tally.filter(|_| area.height > table_rows) {
        pen.text_at_top(&mut area, Line::from(tally).centered());
    }

    let margin = u16::from(area.height > table_rows + chart_rows + grid_rows + 1);
    area.cut_top(margin);
    draw_figures(game, outcome, pen, area.cut_top(table_rows + margin).inset());
    let chart_rows = chart_rows.min(area.height.saturating_sub(grid_rows));
    if chart_rows > 2 {
        let inside = pen.panel(area.cut_top(chart_rows), text::LEGS_CHART, look.faint(), false);
        draw_legs(game, pen, inside.inset());
    }
    if let Some(last) = game.visits().last().filter(|_| has_grid || area.height >= 12) {
        // Without its ending, the last visit is not drawn as chosen.
        scoreboard::draw(game, &Visit { ending: None, ..last.clone() }, pen, area);
    }
}

/// Returns what to write large, a shorter form of it, and its colour.
fn banners(game: &Match, outcome: &Outcome, look: Look) -> ([String; 2], Style) {
    let roster = game.roster();
    match outcome.first_placed().first() {
        None if roster.count() == 1 => ([text::OUT; 2].map(|banner| look.say(banner)), look.bad()),
        None => ([text::NO_WINNER, text::OUT].map(|banner| look.say(banner)), look.bad()),
        Some(&seat) if roster.count() == 1 => {
            let mark = outcome.figures[seat].achievement.map(|mark| look.say(mark)).unwrap_or_default();
            let number = mark.trim_end_matches(|c: char| !c.is_ascii_digit()).to_owned();
            ([mark, number], look.player(seat))
        }
        Some(_) if outcome.is_tie(roster) => ([text::TIE; 2].map(|banner| look.say(banner)), look.gold()),
        Some(&first) => {
            let winner = look.say(roster.members(roster.side_of(first)));
            ([format!("{winner} {}", look.say(words::WIN)), winner], look.player(first))
        }
    }
}

/// Draws a table of everyone's figures, from the first placed to the last.
fn draw_figures(game: &Match, outcome: &Outcome, pen: &mut Pen, area: Rect) {
    let (look, roster) = (pen.look, game.roster());
    let seats: Vec<Seat> =
        if outcome.placings.is_empty() { roster.seats().collect() } else { outcome.placings.concat() };
    let row = |first: String, cell: &dyn Fn(Column) -> String| {
        Vec::from_iter([first].into_iter().chain(game.reviewed_columns().map(cell)))
    };
    let headings = row(String::new(), &|column| look.say(text::column(column, game.profile().measure)));
    let rows = seats
        .iter()
        .map(|&seat| row(look.say(&roster[seat]), &|column| game.figure(seat, column).spelled(2)));
    let styles = Vec::from_iter(seats.iter().map(|&seat| look.player(roster.side_of(seat).first_seat())));
    table::draw_figures(&headings, &Vec::from_iter(rows), &styles, 0, pen, area);
}

/// Draws a bar for each of the latest legs, as long as the number of darts that won it.
fn draw_legs(game: &Match, pen: &mut Pen, area: Rect) {
    let (look, legs) = (pen.look, game.won_legs());
    let has_finish = game.profile().reviewed.contains(&Column::TopFinish) && area.width >= 60;
    let bars = window(legs.len(), area.height.into(), legs.len()).map(|number| {
        let leg = &legs[number];
        let colour = look.player(leg.winner.first_seat());
        let winner = shorten(&look.say(game.roster().members(leg.winner)), area.width / 4);
        let summary = text::leg_summary(leg, has_finish, game.settings().sets > 1, look.ui);
        let label = shorten(&format!("{:>2} {winner}: {summary}", number + 1), area.width.saturating_sub(2));
        Bar::with_label(Line::styled(label, colour), leg.darts.into()).text_value("").style(colour)
    });
    let most = legs.iter().map(|leg| leg.darts).max().unwrap_or(0).max(24);
    // Half blocks keep the bars apart.
    let set = bar::Set { full: "▄", ..bar::NINE_LEVELS };
    pen.render(BarChart::horizontal(bars.collect::<Vec<_>>()).bar_gap(0).bar_set(set).max(most.into()), area);
}
