//! A player's page, in three parts: their record, their averages, and where to aim.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::trend_view;
use crate::darts::{Board, Dart};
use crate::stats::Career;
use crate::text::{Phrase, history, names, records as text};
use crate::tui::darts::{draw_shaded, heat_key};
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, badge};
use crate::tui::widgets::{Cut, Pen, big, cells, padded, widest, wrap};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Overview,
    Averages,
    Boards,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Overview, Self::Averages, Self::Boards];

    /// Someone who only practises X01 comes for their averages.
    pub fn first_for(career: &Career) -> Self {
        let only_throws = career.different_words == 0 && career.record.figures.scoring.darts > 0;
        if only_throws { Self::Averages } else { Self::Overview }
    }

    /// Returns the part this many steps to the right, wrapping round at the end.
    pub fn after(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % Self::ALL.len()]
    }

    fn title(self) -> Phrase {
        match self {
            Self::Overview => text::OVERVIEW,
            Self::Averages => text::AVERAGES,
            Self::Boards => text::BOARD,
        }
    }
}

pub fn draw(career: &Career, part: Part, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let name = look.say(names::in_records(&career.record.player));
    let mut inside = pen.popup(area, area.width, area.height, &name);
    let mut tabs = inside.cut_top(1);
    for (place, tab) in Part::ALL.into_iter().enumerate() {
        let style = if tab == part { badge(look.key()) } else { look.faint() };
        pen.button(
            &mut tabs,
            Span::styled(format!(" {} ", tab.title().get(look.ui)), style),
            Click::Value(place),
        );
    }
    let counts = history::counts(&career.record, look.ui);
    if cells(&counts) < tabs.width {
        pen.line(tabs, Line::styled(counts, BOLD).right_aligned());
    }
    match part {
        Part::Overview => draw_overview(career, &name, pen, inside),
        Part::Averages => draw_averages(career, pen, inside),
        Part::Boards => draw_boards(career, pen, inside),
    }
}

fn draw_list(title: Phrase, lines: &[String], pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let mut inside = pen.panel(area, title, look.key(), false).inset();
    let rows: Vec<Line> = lines.iter().flat_map(|line| wrap(line.as_str(), inside.width)).collect();
    let pitch = if rows.len() * 2 <= usize::from(inside.height) { 2 } else { 1 };
    inside.cut_top(pitch - 1);
    if rows.is_empty() {
        pen.line(inside, Span::styled(look.say(text::NOTHING_YET), look.faint()));
    }
    rows.into_iter().for_each(|row| pen.line(inside.cut_top(pitch), row));
}

fn draw_overview(career: &Career, name: &str, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let words = text::words(career, look.ui);
    let bests = text::bests(&career.record, look.ui);
    let rivals: Vec<String> = career.rivalries.iter().map(|rivalry| look.say(rivalry)).collect();
    if area.height < 12 || area.width < 60 {
        return pen.lines(area, [words, bests, rivals].concat().into_iter().map(Line::from));
    }
    big::draw_line(
        pen,
        area.cut_top(if area.height >= 30 { 13 } else { 7 }).padded(),
        &[Span::styled(name, look.key())],
    );
    // Someone who plays only one of the games gets no empty box for the other.
    if words.is_empty() || bests.is_empty() {
        let (title, lines) = if words.is_empty() { (text::BESTS, bests) } else { (text::WORDS, words) };
        let rivals_room = area.cut_right(if rivals.is_empty() { 0 } else { area.width / 2 });
        draw_list(text::RIVALS, &rivals, pen, rivals_room);
        return draw_list(title, &lines, pen, area);
    }
    draw_list(text::BESTS, &bests, pen, area.cut_right(area.width / 2));
    let wrapped = words.iter().map(|line| wrap(line.as_str(), area.width.saturating_sub(4)).len() as u16);
    let words_rows = wrapped.sum::<u16>() + 2;
    draw_list(text::WORDS, &words, pen, area.cut_top((area.height / 2).max(words_rows)));
    draw_list(text::RIVALS, &rivals, pen, area);
}

fn draw_averages(career: &Career, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let Some(averages) = text::averages(career, look.ui) else {
        return pen.lines(area, wrap(text::NO_X01.get(look.ui), area.width));
    };
    let averages = wrap(averages, area.width);
    if area.height >= 16 {
        let figures = &career.record.figures;
        let large = [
            (text::AVERAGE, figures.scoring.average().map(|average| format!("{average:.1}"))),
            (text::FIRST_NINE, figures.first_nine.average().map(|average| format!("{average:.1}"))),
            (text::CHECKOUTS, career.checkout_rate().map(|rate| format!("{:.0}%", rate * 100.0))),
        ];
        for (room, (title, figure)) in
            area.cut_top(if area.height >= 30 { 11 } else { 8 }).grid(3, 1).zip(large)
        {
            let inside = pen.panel(room, title, look.faint(), false);
            big::draw_like(pen, inside.padded(), figure.as_deref().unwrap_or("-"), "88.8", look.key());
        }
    }
    pen.lines(area.cut_top(averages.len() as u16), averages);
    let doubles = text::doubles(career);
    if !doubles.is_empty() && area.height >= 6 {
        let width = widest(&doubles) + 2;
        let rows = usize::from(area.height - 2);
        let columns = (doubles.len().div_ceil(rows) as u16).min(area.width / 2 / width);
        let room = area.cut_right((columns * width + 3).max(cells(text::DOUBLES.get(look.ui)) + 4));
        let inside = pen.panel(room, text::DOUBLES, look.faint(), false).inset();
        let row = |first: usize| {
            doubles.iter().skip(first).step_by(rows).map(|double| padded(double, width)).collect::<String>()
        };
        pen.lines(inside, (0..rows).map(|first| row(first).into()));
    }
    let inside =
        if area.height >= 6 { pen.panel(area, text::TREND, look.faint(), false).inset() } else { area };
    trend_view::draw(&career.days, pen, inside);
}

fn draw_boards(career: &Career, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let advice = wrap(Span::styled(text::where_to_aim(career, look.ui), BOLD), area.width);
    let landed = &career.detail.landed;
    let most = landed.each().iter().filter(|(bed, _)| *bed != Dart::MISS).map(|(_, count)| *count).max();
    let most = match most {
        Some(most) if area.height >= 14 => most,
        _ => return pen.lines(area, advice),
    };
    pen.lines(area.cut_bottom(advice.len() as u16), advice.into_iter().map(Line::centered));
    if let Some(fit) = &career.fit {
        let mut room = area.cut_right(area.width / 2);
        pen.centred(room.cut_top(1), Span::styled(look.say(text::AIM_MAP), look.faint()));
        pen.centred(room.cut_bottom(1), heat_key([history::FEWER_POINTS, history::MORE_POINTS], look));
        let (best, points) = fit.points_by_aim.highest();
        // Most of the board is nearly as good as the best, so the fourth power exaggerates the differences.
        draw_shaded(pen, room, |point| (fit.points_by_aim.at(point) / points).powi(4), Some(best));
    }
    pen.centred(area.cut_top(1), Span::styled(look.say(text::HEAT_MAP), look.faint()));
    pen.centred(area.cut_bottom(1), heat_key([history::FEW_DARTS, history::MANY_DARTS], look));
    draw_shaded(
        pen,
        area,
        |point| (f64::from(landed.of(&Board::Standard.bed_at(point))) / f64::from(most)).sqrt(),
        None,
    );
}
