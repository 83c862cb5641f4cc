//! The history's list of players, and each player's page: their record, their averages, and where to aim.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Bar, BarChart, Row};

use crate::darts::{Board, Dart};
use crate::game::{Participant, Rate};
use crate::stats::{AgainstPar, Career, Record, Summary, lifetime_records, places, tonight};
use crate::text::{Phrase, history, names, records as text};
use crate::tui::darts::{draw_heat_map, heat_key};
use crate::tui::keys::{Click, Input};
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::table::{Table, moved};
use crate::tui::widgets::{Cut, Pen, big, cells, is_roomy, scale, widest};

/// A day's bar needs room for `12-25`.
const BAR_WIDTH: u16 = 5;

pub struct Players {
    pub records: Vec<Record>,
    tonight: Vec<Record>,
    place: usize,
    /// The chosen player's page while it is open, with the place of its tab.
    pub page: Option<(Box<Career>, usize)>,
    today: Date,
}

/// Returns the tabs of a player's page that have something to show.
fn tabs(career: &Career) -> Vec<Phrase> {
    let tabs = [
        (text::OVERVIEW, true),
        (text::DAILY, !career.daily.is_empty()),
        (text::AVERAGES, career.record.figures.scoring.darts > 0),
        (text::CRICKET, !career.cricket_days.is_empty()),
        (text::BOARD, !career.detail.landed.is_empty()),
    ];
    tabs.into_iter().filter(|(_, applies)| *applies).map(|(tab, _)| tab).collect()
}

impl Players {
    pub fn new(games: &[Summary], today: Date) -> Self {
        Self {
            records: lifetime_records(games),
            tonight: tonight(games, Timestamp::now()),
            place: 0,
            page: None,
            today,
        }
    }

    pub fn chosen(&self) -> Option<&Participant> {
        self.records.get(self.place).map(|record| &record.player)
    }

    pub fn open_page(&mut self, games: &[Summary], zone: &TimeZone) {
        let career = Career::of(&self.records[self.place].player, games, zone);
        // Whoever plays the daily game, or only practises X01, comes for that part.
        let only_throws = career.different_words == 0 && career.record.figures.scoring.darts > 0;
        let is_regular = only_throws || !career.daily.is_empty();
        self.page = Some((career.into(), is_regular.into()));
    }

    pub fn edit(&mut self, input: &Input) {
        let Some((career, tab)) = &mut self.page else {
            return self.place = moved(self.place, self.records.len(), input);
        };
        let count = tabs(career).len();
        *tab = match input {
            Input::Left => (*tab + count - 1) % count,
            Input::Right => (*tab + 1) % count,
            _ => moved(*tab, count, input),
        };
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        if let Some((career, tab)) = &self.page {
            return draw_page(career, *tab, self.today, pen, area);
        }
        let look = pen.look;
        let mut inside = pen.popup(area, area.width, area.height, history::PLAYERS_TITLE.get(look.ui));
        let standings = text::standings(&self.tonight, look.ui);
        if !standings.is_empty() {
            let room = inside.cut_bottom((standings.len() as u16 + 2).min(inside.height / 2));
            let room = pen.panel(room, text::TONIGHT, look.gold(), false).inset();
            for ((place, line), row) in places(&self.tonight).zip(standings).zip(room.rows()) {
                pen.line(row, format!("{place:>2}  {line}"));
            }
        }
        let Some(chosen) = self.records.get(self.place) else {
            let why = if self.tonight.is_empty() { history::NONE_FINISHED } else { text::NO_NAMES };
            return pen.text(inside, why.get(look.ui));
        };
        pen.text_at_bottom(&mut inside, details(chosen, look));
        let names: Vec<String> =
            self.records.iter().map(|record| look.say(names::in_records(&record.player))).collect();
        let widths = &[Constraint::Length(widest(&names).min(inside.width / 3)), Constraint::Fill(1)];
        let list = Table { count: names.len(), chosen: Some(self.place), widths, opens_on_click: true };
        list.draw(pen, inside, |place| {
            Row::new([
                Span::styled(&names[place], BOLD),
                history::counts(&self.records[place], look.ui).into(),
            ])
        });
    }
}

/// Returns the bests and the latest averages of the chosen player.
fn details(record: &Record, look: Look) -> Text<'static> {
    let details = [
        (history::BEST, history::bests(record, look.ui)),
        (history::AVERAGES, history::trend(&record.averages, record.figures.scoring, 1, look.ui)),
        (history::MARKS, history::trend(&record.marks_per_round, record.figures.marking, 2, look.ui)),
    ];
    let line = |(label, text): (Phrase, String)| {
        Line::from(vec![Span::styled(format!("{} ", label.get(look.ui)), look.faint()), text.into()])
    };
    details.into_iter().filter(|(_, text)| !text.is_empty()).map(line).collect()
}

fn draw_page(career: &Career, tab: usize, today: Date, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let name = look.say(names::in_records(&career.record.player));
    let mut inside = pen.popup(area, area.width, area.height, &name);
    let (titles, mut tabs) = (tabs(career), inside.cut_top(1));
    for (place, title) in titles.iter().enumerate() {
        let style = if place == tab { badge(look.key()) } else { look.faint() };
        pen.button(&mut tabs, Span::styled(format!(" {} ", title.get(look.ui)), style), Click::Row(place));
    }
    let counts = history::counts(&career.record, look.ui);
    if cells(&counts) < tabs.width {
        pen.line(tabs, Line::styled(counts, BOLD).right_aligned());
    }
    let scale = is_roomy(area).then(|| scale(area));
    match titles[tab] {
        text::DAILY => draw_daily(career, today, pen, inside),
        text::OVERVIEW => draw_overview(career, &name, scale, pen, inside),
        text::CRICKET => {
            let Record { marks_per_round, figures, .. } = &career.record;
            pen.text_at_top(&mut inside, history::trend(marks_per_round, figures.marking, 2, look.ui));
            let inside = pen.panel(inside, text::MARKS_TREND, look.faint(), false);
            draw_trend(&career.cricket_days, 2, pen, inside.inset());
        }
        text::AVERAGES => draw_averages(career, scale, pen, inside),
        _ => draw_boards(career, scale.is_some(), pen, inside),
    }
}

/// `scale` is `None` in a compact window.
fn draw_overview(career: &Career, name: &str, scale: Option<u16>, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let mut sections = vec![
        (text::WORDS, text::words(career, look.ui)),
        (text::BESTS, text::bests(&career.record, look.ui)),
        (text::RIVALS, career.rivalries.iter().map(|rivalry| look.say(rivalry)).collect()),
    ];
    sections.retain(|(_, lines)| !lines.is_empty());
    let Some(scale) = scale else {
        return pen.text(area, Text::from_iter(sections.into_iter().flat_map(|(_, lines)| lines)));
    };
    big::draw(pen, area.cut_top(1 + 6 * scale).padded(), name, look.key());
    if sections.is_empty() {
        pen.centred(area, Span::styled(look.say(text::NOTHING_YET), look.faint()));
    }
    for (room, (title, lines)) in area.grid(sections.len(), 1).zip(sections) {
        let inside = pen.panel(room, title, look.key(), false).inset();
        pen.text(inside, Text::from_iter(lines));
    }
}

/// A bar's height is the day's share of its par, and its label how far above or below that it was.
fn draw_daily(career: &Career, today: Date, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    for ((days, record), mut area) in career.daily.iter().zip(area.grid(1, career.daily.len())) {
        pen.text_at_top(&mut area, Span::styled(text::daily(record, today, look.ui), BOLD));
        let bars = days.iter().map(|&AgainstPar { day, score, par }| {
            let style = if score >= par { look.key() } else { look.faint() };
            Bar::with_label(day.to_string().split_off(5), (100 * score / par.max(1)).clamp(20, 150) as u64)
                .text_value(format!("{:+}", score - par))
                .style(style)
                .value_style(badge(style))
        });
        let inside = pen.panel(area, text::AGAINST_PAR, look.faint(), false);
        draw_bars(bars.collect(), 150, pen, inside.inset());
    }
}

/// Draws as many of the last bars as fit. A bar of the value `full` has the whole height.
fn draw_bars(mut bars: Vec<Bar>, full: u64, pen: &mut Pen, area: Rect) {
    bars.drain(..bars.len().saturating_sub(((area.width + 1) / (BAR_WIDTH + 1)).into()));
    let look = pen.look;
    let chart = BarChart::new(bars).bar_width(BAR_WIDTH).max(full);
    pen.render(chart.bar_style(look.key()).value_style(badge(look.key())).label_style(look.faint()), area);
}

fn draw_averages(career: &Career, scale: Option<u16>, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let averages = text::averages(career, look.ui).unwrap_or_default();
    let Some(scale) = scale else {
        pen.text_at_top(&mut area, averages);
        return draw_trend(&career.days, 1, pen, area);
    };
    let figures = &career.record.figures;
    let large = [
        (text::AVERAGE, figures.scoring.average().map(|average| format!("{average:.1}"))),
        (text::FIRST_NINE, figures.first_nine.average().map(|average| format!("{average:.1}"))),
        (text::CHECKOUTS, figures.checkout_rate().map(|percent| format!("{percent:.0}%"))),
    ];
    for (room, (title, figure)) in area.cut_top(4 + 4 * scale).grid(3, 1).zip(large) {
        let inside = pen.panel(room, title, look.faint(), false);
        big::draw_like(pen, inside.padded(), figure.as_deref().unwrap_or("-"), "88.8", look.key());
    }
    pen.text_at_top(&mut area, averages);
    let doubles: Vec<String> =
        text::doubles(career).iter().map(|double| double.replace(' ', "\u{a0}")).collect();
    if !doubles.is_empty() {
        let inside = pen.panel(area.cut_right(area.width / 3 + 2), text::DOUBLES, look.faint(), false);
        pen.text(inside.inset(), doubles.join("  "));
    }
    let inside = pen.panel(area, text::TREND, look.faint(), false);
    draw_trend(&career.days, 1, pen, inside.inset());
}

/// The bars stand on 0, so that their heights can be compared.
fn draw_trend(days: &[(Date, Rate)], decimals: usize, pen: &mut Pen, area: Rect) {
    let bar = |(day, scoring): &(Date, Rate)| {
        let average = scoring.average().unwrap_or_default();
        Bar::with_label(day.strftime("%m-%d").to_string(), (average * 100.0) as u64)
            .text_value(format!("{average:.decimals$}"))
    };
    let highest = days.iter().filter_map(|(_, scoring)| scoring.average()).fold(1.0, f64::max);
    draw_bars(days.iter().map(bar).collect(), (highest * 100.0) as u64, pen, area);
}

fn draw_boards(career: &Career, is_roomy: bool, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let advice = Line::styled(text::where_to_aim(career, look.ui), BOLD);
    let landed = &career.detail.landed;
    let most = landed.iter().filter(|(bed, _)| **bed != Dart::MISS).map(|(_, count)| *count).max();
    let Some(most) = most.filter(|_| is_roomy) else { return pen.text(area, advice) };
    pen.text_at_bottom(&mut area, advice.centered());
    if let Some(fit) = &career.fit {
        let mut room = area.cut_right(area.width / 2);
        pen.centred(room.cut_top(1), Span::styled(look.say(text::AIM_MAP), look.faint()));
        pen.centred(room.cut_bottom(1), heat_key([history::FEWER_POINTS, history::MORE_POINTS], look));
        let (best, points) = fit.points_by_aim.highest();
        // Most of the board is nearly as good as the best, so the fourth power exaggerates the differences.
        draw_heat_map(pen, room, |point| (fit.points_by_aim.at(point) / points).powi(4), Some(best));
    }
    pen.centred(area.cut_top(1), Span::styled(look.say(text::HEAT_MAP), look.faint()));
    pen.centred(area.cut_bottom(1), heat_key([history::FEW_DARTS, history::MANY_DARTS], look));
    let darts_at = |point| landed.get(&Board::Standard.bed_at(point)).copied().unwrap_or(0);
    draw_heat_map(pen, area, |point| (f64::from(darts_at(point)) / f64::from(most)).sqrt(), None);
}
