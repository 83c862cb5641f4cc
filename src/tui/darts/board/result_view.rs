//! After the match: the winner, everyone's figures, and a chart of the legs.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::BoardScreen;
use crate::darts::board::{Board, Match, Stats};
use crate::game::Game;
use crate::game::text::counted;
use crate::tui::theme::{PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, big, cells, padded, widest, window, wrap};

type Column = (&'static str, fn(&Stats) -> String);

fn or_dash(figure: Option<u32>) -> String {
    figure.map_or("–".to_owned(), |figure| figure.to_string())
}

/// The most telling first, since a narrow window drops the last.
fn columns(game: &Match) -> Vec<Column> {
    let mut columns: Vec<Column> =
        vec![("sets", |it| it.sets.to_string()), ("legs", |it| it.legs.to_string())];
    columns.drain(..usize::from(game.settings().sets == 1));
    let x01: [Column; 7] = [
        ("average", |it| format!("{:.2}", it.average())),
        ("first 9", |it| format!("{:.2}", it.first9())),
        ("best leg", |it| or_dash(it.best_leg)),
        ("top finish", |it| or_dash(it.highest_finish)),
        ("100+", |it| it.big_visits[0].to_string()),
        ("140+", |it| it.big_visits[1].to_string()),
        ("180", |it| it.big_visits[2].to_string()),
    ];
    let cricket: [Column; 4] = [
        ("  mpr", |it| format!("{:.2}", it.marks_per_round())),
        ("marks", |it| it.marks.to_string()),
        ("darts", |it| it.darts.to_string()),
        ("best leg", |it| or_dash(it.best_leg)),
    ];
    columns.extend_from_slice(if matches!(game.board(), Board::X01(_)) { &x01 } else { &cricket });
    columns
}

pub fn draw(screen: &BoardScreen, pen: &mut Pen, mut area: Rect) {
    let (game, theme) = (screen.game(), pen.theme);
    let (Some(winner), players) = (game.winner(), &game.settings().players) else { return };
    let (table_rows, chart_rows) = (players.count() as u16 + 1, game.legs().len().min(5) as u16 + 2);
    let spare = area.height.saturating_sub(table_rows + chart_rows + 4);
    let banner = Rect { height: spare.min(10), ..area };
    if let Some(text) =
        [&players[winner], "GAME SHOT"].into_iter().find(|text| big::width(text, banner, theme).is_some())
    {
        big::draw(pen, area.cut_top(banner.height), text, theme.player(winner));
    }
    pen.band(
        area.cut_top(1),
        &format!("GAME SHOT! {} wins the match", &players[winner]),
        badge(theme.player(winner)),
    );
    let tally = screen.table.tally().map(|tally| wrap(tally, area.inset().width)).unwrap_or_default();
    pen.lines(area.cut_bottom((tally.len() as u16).min(area.height / 6)).inset(), tally);

    let name_width = widest(players.names()).min(if area.width < 80 { 9 } else { 12 });
    let margin = u16::from(area.height > table_rows + chart_rows);
    area.cut_top(margin);
    draw_figures(game, pen, area.cut_top(table_rows + margin).inset(), name_width);
    if area.height >= 3 {
        let chart = area.cut_top(game.legs().len() as u16 + 2);
        let inside = pen.frame(chart, " Legs · a shorter bar is a better leg ", theme.faint(), false);
        draw_legs(game, pen, inside.inset(), name_width);
    }
}

fn draw_figures(game: &Match, pen: &mut Pen, area: Rect, name_width: u16) {
    let (players, mut used) = (&game.settings().players, name_width);
    let gap = if area.width < 78 { 1 } else { 2 };
    let mut columns = columns(game);
    columns.retain(|(title, _)| {
        used += cells(title) + gap;
        used <= area.width
    });
    let row = |name: Span<'static>, style, text: &dyn Fn(&Column) -> String| {
        let figures =
            columns.iter().map(|column| format!("{:>1$}", text(column), column.0.len() + usize::from(gap)));
        Line::from(vec![name, Span::styled(figures.collect::<String>(), style)]).centered()
    };
    let mut lines =
        vec![row(padded("", name_width).into(), pen.theme.faint(), &|column| column.0.to_owned())];
    for seat in
        window(players.count(), usize::from(area.height.saturating_sub(1)), game.winner().unwrap_or(0))
    {
        let name = Span::styled(padded(&players[seat], name_width), pen.theme.strong_player(seat));
        lines.push(row(name, PLAIN, &|column| column.1(&game.stats(seat))));
    }
    pen.lines(area, lines);
}

fn draw_legs(game: &Match, pen: &mut Pen, area: Rect, name_width: u16) {
    let (legs, theme) = (game.legs(), pen.theme);
    let most = legs.iter().map(|leg| leg.darts).max().unwrap_or(1).max(24);
    let has_finish = matches!(game.board(), Board::X01(_)) && area.width >= 60;
    let room = u32::from(area.width.saturating_sub(name_width + if has_finish { 33 } else { 15 }));
    let lines = window(legs.len(), area.height.into(), legs.len()).map(|number| {
        let leg = legs[number];
        let bar = "▄".repeat((room * leg.darts).div_ceil(most) as usize);
        let finish = if has_finish { format!(", out on {}", leg.finish) } else { String::new() };
        let set = if leg.won_set && game.settings().sets > 1 && has_finish { ", set" } else { "" };
        Line::from(vec![
            Span::styled(format!("{:>2} ", number + 1), theme.faint()),
            Span::styled(
                format!("{} {bar} ", padded(&game.settings().players[leg.winner], name_width)),
                theme.player(leg.winner),
            ),
            format!("{}{finish}{set}", counted(leg.darts as usize, "dart")).into(),
        ])
    });
    pen.lines(area, lines);
}
