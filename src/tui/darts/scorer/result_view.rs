//! After the match: the winner, everyone's figures, and the legs or the final scoreboard.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::scoreboard;
use crate::darts::Visit;
use crate::darts::games::Column;
use crate::darts::matches::Match;
use crate::game::{Game, Outcome, Seat};
use crate::stats::Tally;
use crate::text::scorer as text;
use crate::tui::theme::{PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, big, padded, right_aligned, widest, window, wrap};

pub fn draw(game: &Match, outcome: &Outcome, tally: Option<&Tally>, pen: &mut Pen, mut area: Rect) {
    let theme = pen.theme;
    let roster = game.roster();
    let Some(&first) = outcome.first_placed().first() else { return };
    let (banners, colour) = if outcome.is_tie(roster) {
        ([theme.say(text::TIE), theme.say(text::TIE)], theme.gold())
    } else {
        ([theme.say(roster.members(roster.side_of(first))), theme.say(text::GAME_SHOT)], theme.player(first))
    };
    let table_rows = roster.count() as u16 + 1;
    let chart_rows = game.won_legs().len().min(5) as u16 + 2;
    let banner = Rect { height: area.height.saturating_sub(table_rows + chart_rows + 4).min(10), ..area };
    if let Some(text) = banners.iter().find(|text| big::width(text, banner, theme).is_some()) {
        big::draw(pen, area.cut_top(banner.height), text, colour);
    }
    for row in wrap(text::headline(outcome, roster, theme.ui), area.width).iter().take(3) {
        pen.band(area.cut_top(1), row.to_string().trim_end(), badge(colour));
    }
    let tally = tally.map(|tally| wrap(theme.say(tally), area.inset().width)).unwrap_or_default();
    pen.lines(area.cut_bottom((tally.len() as u16).min(area.height / 6)).inset(), tally);

    let names = roster.participants().iter().map(|player| theme.say(player));
    let name_width = widest(names).min(if area.width < 80 { 9 } else { 12 });
    let margin = u16::from(area.height > table_rows + chart_rows);
    area.cut_top(margin);
    draw_figures(game, outcome, pen, area.cut_top(table_rows + margin).inset(), name_width);
    if game.profile().has_legs && area.height >= 3 {
        let chart = area.cut_top(game.won_legs().len() as u16 + 2);
        let inside = pen.panel(chart, text::LEGS_CHART, theme.faint(), false);
        draw_legs(game, pen, inside.inset(), name_width);
    } else if let Some(last) = game.visits().last().filter(|_| area.height >= 12) {
        // Without its ending, the last visit is not drawn as chosen.
        scoreboard::draw(game, &Visit { ending: None, ..last.clone() }, pen, area);
    }
}

/// From the first placed to the last.
fn draw_figures(game: &Match, outcome: &Outcome, pen: &mut Pen, area: Rect, name_width: u16) {
    const NARROWEST: u16 = 3;
    let theme = pen.theme;
    let profile = game.profile();
    let gap = if area.width < 78 { 1 } else { 2 };
    let seats: Vec<Seat> = outcome.placings.concat();
    let mut rows: Vec<String> = vec![String::new(); seats.len() + 1];
    let mut used = name_width;
    for &column in
        profile.reviewed.iter().filter(|&&column| column != Column::Sets || game.settings().sets > 1)
    {
        let title = theme.say(text::column(column, profile.measure));
        let figures = seats.iter().map(|&seat| game.figure(seat, column).spelled(2));
        let cells: Vec<String> = [title].into_iter().chain(figures).collect();
        let width = widest(&cells).max(NARROWEST) + gap;
        used += width;
        if used <= area.width {
            rows.iter_mut().zip(&cells).for_each(|(row, cell)| row.push_str(&right_aligned(cell, width)));
        }
    }
    let names = seats.iter().map(|&seat| {
        Span::styled(padded(&theme.say(&game.roster()[seat]), name_width), theme.strong_player(seat))
    });
    let starts =
        [(padded("", name_width).into(), theme.faint())].into_iter().chain(names.map(|name| (name, PLAIN)));
    let lines = starts
        .zip(rows)
        .map(|((name, style), row)| Line::from(vec![name, Span::styled(row, style)]).centered());
    pen.lines(area, lines);
}

fn draw_legs(game: &Match, pen: &mut Pen, area: Rect, name_width: u16) {
    let theme = pen.theme;
    let legs = game.won_legs();
    let most = legs.iter().map(|leg| leg.darts).max().unwrap_or(1).max(24);
    let has_finish = game.profile().reviewed.contains(&Column::TopFinish) && area.width >= 60;
    let shown = window(legs.len(), area.height.into(), legs.len());
    let labels = legs[shown.clone()].iter().map(|leg| match has_finish {
        true if leg.won_set && game.settings().sets > 1 => {
            theme.say(text::set_with_finish(leg.darts, leg.finish))
        }
        true => theme.say(text::leg_with_finish(leg.darts, leg.finish)),
        false => theme.say(text::leg_length(leg.darts)),
    });
    let labels: Vec<String> = labels.collect();
    let room = u32::from(area.width.saturating_sub(name_width + widest(&labels) + 5));
    let lines = shown.zip(labels).map(|(number, label)| {
        let leg = legs[number];
        let name = padded(&theme.say(game.roster().members(leg.winner)), name_width);
        let bar = "▄".repeat((room * leg.darts).div_ceil(most) as usize);
        Line::from(vec![
            Span::styled(format!("{:>2} ", number + 1), theme.faint()),
            Span::styled(format!("{name} {bar} "), theme.player(leg.winner.first_seat())),
            label.into(),
        ])
    });
    pen.lines(area, lines);
}
