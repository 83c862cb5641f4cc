//! The list of players, with tonight's standings under it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{HistoryCommand, Players};
use crate::stats::{Record, places};
use crate::text::{history, names, records};
use crate::tui::command::Command;
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::overlay::page::note_rows;
use crate::tui::widgets::{Cut, Pen, shorten, window, wrap};

const AVERAGES_SHOWN: usize = 6;
const ROWS_EACH: u16 = 3;

fn lines(record: &Record, is_chosen: bool, look: Look, width: u16) -> Vec<Line<'static>> {
    let name =
        format!("{}{} ", if is_chosen { "▶" } else { " " }, look.say(names::in_records(&record.player)));
    let name = Span::styled(name, if is_chosen { badge(look.key()) } else { BOLD });
    let scoring = record.figures.scoring;
    let averages = scoring.average().map(|average| {
        let overall = look.say(history::overall_average(average, scoring.darts));
        let trend = history::trend(record.latest_averages(AVERAGES_SHOWN.min(usize::from(width / 12))));
        if trend.is_empty() { overall } else { format!("{trend} · {overall}") }
    });
    let details =
        [(history::BEST, history::bests(record, look.ui)), (history::AVERAGES, averages.unwrap_or_default())];
    let details = details.into_iter().filter(|(_, text)| !text.is_empty()).map(|(label, text)| {
        let label = Span::styled(format!("  {} ", label.get(look.ui)), look.faint());
        let text = shorten(&text, width.saturating_sub(label.width() as u16));
        Line::from(vec![label, text.into()])
    });
    [Line::from(vec![name, format!(" {}", history::counts(record, look.ui)).into()])]
        .into_iter()
        .chain(details)
        .collect()
}

pub fn draw(players: &Players, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let mut inside = pen.popup(area, area.width, area.height, history::PLAYERS_TITLE.get(look.ui));
    let standings = records::standings(&players.tonight, look.ui);
    if !standings.is_empty() {
        let room = inside.cut_bottom((standings.len() as u16 + 2).min(inside.height / 2));
        let room = pen.panel(room, records::TONIGHT, look.gold(), false).inset();
        pen.lines(
            room,
            places(&players.tonight).zip(standings).map(|(place, line)| format!("{place:>2}  {line}").into()),
        );
    }
    if players.records.is_empty() {
        let why = if players.tonight.is_empty() { history::NONE_FINISHED } else { records::NO_NAMES };
        return pen.lines(inside, wrap(why.get(look.ui), inside.width));
    }
    for place in window(players.records.len(), (inside.height / ROWS_EACH).max(1).into(), players.place) {
        let room = inside.cut_top(ROWS_EACH);
        pen.lines(room, lines(&players.records[place], place == players.place, look, room.width));
        room.rows().for_each(|row| {
            note_rows(pen, row, place..place + 1, players.place, HistoryCommand::OpenPage.key())
        });
    }
}
