//! After the match: the winner, everyone's figures, and the legs or the final scoreboard.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{grid, scoreboard};
use crate::darts::Visit;
use crate::darts::games::Column;
use crate::darts::matches::Match;
use crate::game::{Game, Outcome, Seat, Verdict};
use crate::text::{games, scorer as text};
use crate::tui::look::{PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, big, padded, right_aligned, widest, window, wrap};

pub fn draw(game: &Match, outcome: &Outcome, tally: Option<String>, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let roster = game.roster();
    let (banners, colour) = match outcome.first_placed().first() {
        None if roster.count() == 1 => ([text::OUT; 2].map(|banner| look.say(banner)), look.bad()),
        None => ([text::NO_WINNER, text::OUT].map(|banner| look.say(banner)), look.bad()),
        Some(&seat) if roster.count() == 1 => {
            let mark = outcome.figures[seat].achievement.map(|mark| look.say(mark)).unwrap_or_default();
            let number = mark.trim_end_matches(|c: char| !c.is_ascii_digit()).to_owned();
            ([mark, number], look.player(seat))
        }
        Some(_) if outcome.is_tie(roster) => ([text::TIE; 2].map(|banner| look.say(banner)), look.gold()),
        Some(&first) => {
            ([look.say(roster.members(roster.side_of(first))), look.say(text::GAME_SHOT)], look.player(first))
        }
    };
    let grid = game.board().grid();
    let table_rows = roster.count() as u16 + 1;
    let legs_rows = game.won_legs().len().min(5) as u16 + 2;
    let chart_rows = match grid {
        Some(_) if area.height >= 36 => 20,
        Some(_) => roster.side_count() as u16 + 2,
        None => legs_rows,
    };
    let banner = Rect { height: area.height.saturating_sub(table_rows + chart_rows + 4).min(14), ..area };
    if let Some(text) = banners.iter().find(|text| big::width(text, banner.padded(), look).is_some()) {
        big::draw(pen, area.cut_top(banner.height).padded(), text, colour);
    }
    let feat = game.visits().last().and_then(|last| games::news(game, last, look.ui));
    let headline = match feat {
        Some(feat) if outcome.verdict == Verdict::Outright => feat,
        _ => text::headline(outcome, roster, look.ui),
    };
    for row in wrap(headline, area.width).iter().take(3) {
        pen.band(area.cut_top(1), row.to_string().trim_end(), badge(colour));
    }
    let tally = tally.map(|tally| wrap(tally, area.inset().width)).unwrap_or_default();
    let rows = (tally.len() as u16).min(area.height / 6);
    if roster.count() == 1 {
        pen.lines(area.cut_top(rows), tally.into_iter().map(|line| line.style(look.gold()).centered()));
    } else {
        pen.lines(area.cut_bottom(rows).inset(), tally);
    }

    let names = roster.participants().iter().map(|player| look.say(player));
    let name_width = widest(names).min(if area.width < 80 { 9 } else { 12 });
    let margin = u16::from(area.height > table_rows + chart_rows);
    area.cut_top(margin);
    draw_figures(game, outcome, pen, area.cut_top(table_rows + margin).inset(), name_width);
    if let Some(rows) = &grid {
        let legs = if game.won_legs().len() > 1 { legs_rows } else { 0 };
        grid::draw(
            game,
            rows,
            pen,
            area.cut_top(area.height.saturating_sub(legs).max(roster.side_count() as u16 + 1)),
        );
    }
    if game.profile().has_legs && area.height >= 3 {
        let chart = area.cut_top(game.won_legs().len() as u16 + 2);
        let inside = pen.panel(chart, text::LEGS_CHART, look.faint(), false);
        draw_legs(game, pen, inside.inset(), name_width);
    } else if area.height >= 12
        && grid.is_none()
        && let Some(last) = game.visits().last()
    {
        // Without its ending, the last visit is not drawn as chosen.
        scoreboard::draw(game, &Visit { ending: None, ..last.clone() }, pen, area);
    }
}

/// Draws a table of everyone's figures, from the first placed to the last.
fn draw_figures(game: &Match, outcome: &Outcome, pen: &mut Pen, area: Rect, name_width: u16) {
    const NARROWEST: u16 = 3;
    let look = pen.look;
    let profile = game.profile();
    let gap = if area.width < 78 { 1 } else { 2 };
    let seats: Vec<Seat> =
        if outcome.placings.is_empty() { game.roster().seats().collect() } else { outcome.placings.concat() };
    let mut rows: Vec<String> = vec![String::new(); seats.len() + 1];
    let mut used = name_width;
    for &column in
        profile.reviewed.iter().filter(|&&column| column != Column::Sets || game.settings().sets > 1)
    {
        let title = look.say(text::column(column, profile.measure));
        let figures = seats.iter().map(|&seat| game.figure(seat, column).spelled(2));
        let cells: Vec<String> = [title].into_iter().chain(figures).collect();
        let width = widest(&cells).max(NARROWEST) + gap;
        used += width;
        if used <= area.width {
            rows.iter_mut().zip(&cells).for_each(|(row, cell)| row.push_str(&right_aligned(cell, width)));
        }
    }
    let names = seats.iter().map(|&seat| {
        Span::styled(
            padded(&look.say(&game.roster()[seat]), name_width),
            look.strong_player(game.roster().side_of(seat).first_seat()),
        )
    });
    let starts =
        [(padded("", name_width).into(), look.faint())].into_iter().chain(names.map(|name| (name, PLAIN)));
    let lines = starts
        .zip(rows)
        .map(|((name, style), row)| Line::from(vec![name, Span::styled(row, style)]).centered());
    pen.lines(area, lines);
}

/// Draws a bar for each of the latest legs, as long as the number of darts that won it.
fn draw_legs(game: &Match, pen: &mut Pen, area: Rect, name_width: u16) {
    let look = pen.look;
    let legs = game.won_legs();
    let most = legs.iter().map(|leg| leg.darts).max().unwrap_or(1).max(24);
    let has_finish = game.profile().reviewed.contains(&Column::TopFinish) && area.width >= 60;
    let shown = window(legs.len(), area.height.into(), legs.len());
    let has_sets = game.settings().sets > 1;
    let labels: Vec<String> =
        legs[shown.clone()].iter().map(|leg| text::leg_told(leg, has_finish, has_sets, look.ui)).collect();
    let name_width =
        (name_width + 3) * (game.roster().count() / game.roster().side_count()).min(2) as u16 - 3;
    let room = u32::from(area.width.saturating_sub(name_width + widest(&labels) + 5));
    let lines = shown.zip(labels).map(|(number, label)| {
        let leg = legs[number];
        let name = padded(&look.say(game.roster().members(leg.winner)), name_width);
        let bar = "▄".repeat((room * leg.darts).div_ceil(most) as usize);
        Line::from(vec![
            Span::styled(format!("{:>2} ", number + 1), look.faint()),
            Span::styled(format!("{name} {bar} "), look.player(leg.winner.first_seat())),
            label.into(),
        ])
    });
    pen.lines(area, lines);
}
