//! The scoreboard of every game at the board: a panel for each side or, where those do not fit, a table.
//!
//! From the top, a panel has the legs, the name and the score, with the marks, the lives or the latest visits.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Row, Table};

use crate::darts::board::BULL;
use crate::darts::games::{Column, GridRow, Measure};
use crate::darts::matches::Match;
use crate::darts::{Ending, Score, Visit};
use crate::game::{Game, Seat, Side};
use crate::text::{Phrase, games, scorer as text};
use crate::tui::darts::view::{draw_on_lower_edge, split_table};
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen, cells, first_fitting, shorten, widest};

/// Marks whoever started the leg.
const STARTER: &str = "●";
/// One long name must not make everyone's small, and the frame's title has it whole.
const LONGEST_NAME: u16 = 8;
/// The name and the score need no more rows than this, with their margins.
const MOST_SCORE_ROWS: u16 = 23;
/// A row of the grid that is this high has a large number.
const TALL_GRID_ROW: u16 = 4;
const MARKS: [&str; 4] = [" · ", " / ", " X ", "(X)"];

struct Scoreboard<'a> {
    game: &'a Match,
    /// The current visit, or the one that is being corrected.
    shown: &'a Visit,
    /// This is empty unless the game is scored on a grid of marks, as cricket is.
    grid: Vec<GridRow>,
    grid_row_height: u16,
    look: Look,
}

pub fn draw(game: &Match, shown: &Visit, pen: &mut Pen, area: Rect) {
    let grid = game.board().grid().unwrap_or_default();
    let grid_row_height = (area.height.saturating_sub(10) / grid.len().max(1) as u16).clamp(1, TALL_GRID_ROW);
    let scoreboard = Scoreboard { game, shown, grid, grid_row_height, look: pen.look };
    let Some((panels, labels)) = scoreboard.layout(area) else { return scoreboard.draw_table(pen, area) };
    for (side, panel) in game.roster().sides().zip(panels) {
        scoreboard.draw_panel(side, pen, panel);
    }
    scoreboard.draw_grid_labels(pen, labels);
}

impl Scoreboard<'_> {
    /// Returns the room for each panel and for the grid's labels, or `None` if the panels would be too small.
    fn layout(&self, mut area: Rect) -> Option<(Vec<Rect>, Rect)> {
        let count = self.game.roster().side_count();
        let label_width = if self.grid_row_height == TALL_GRID_ROW { 15 } else { 6 };
        let (panels, labels): (Vec<Rect>, _) = if self.grid.is_empty() {
            let most_in_a_row = if self.has_lives() { 3 } else { (area.width / 18).clamp(4, 5).into() };
            let rows = if count > most_in_a_row { 2 } else { 1 };
            (area.grid(count.div_ceil(rows), rows).collect(), Rect::default())
        } else if count == 2 {
            // Two players have the numbers between them, as on a pub's slate.
            let left = area.cut_left(area.width.saturating_sub(label_width) / 2);
            let labels = area.cut_left(label_width);
            (vec![left, area], labels)
        } else {
            let labels = area.cut_left(label_width);
            (area.grid(count, 1).collect(), labels)
        };
        let (width, height) = if self.grid.is_empty() { (13, 6) } else { (7, self.grid.len() as u16 + 4) };
        (panels[0].width >= width && panels[0].height >= height).then_some((panels, labels))
    }

    fn has_lives(&self) -> bool {
        self.game.profile().measure == Measure::Lives
    }

    fn is_up(&self, side: Side) -> bool {
        !self.game.is_over() && self.game.current().side == side
    }

    fn colour(&self, side: Side) -> Style {
        if self.game.is_in(side) { self.look.strong_player(side.first_seat()) } else { self.look.faint() }
    }

    /// Returns a player's name in at most this width. It is highlighted while it is their turn.
    fn name(&self, seat: Seat, width: u16) -> Span<'static> {
        let (game, look) = (self.game, self.look);
        let colour = self.colour(game.roster().side_of(seat));
        let is_starter = game.starter() == seat && game.roster().count() > 1 && !game.is_over();
        let name = format!("{}{}", if is_starter { STARTER } else { "" }, look.say(&game.roster()[seat]));
        let name = if cells(&name) + 2 <= width { format!(" {name} ") } else { shorten(&name, width) };
        match game.to_move() {
            _ if game.retired().contains(&seat) => {
                Span::styled(name, look.faint().add_modifier(Modifier::CROSSED_OUT))
            }
            Some(up) if up == seat => Span::styled(name, badge(colour)),
            _ => Span::styled(name, colour),
        }
    }

    /// Returns the title that a side has earned in this leg, as long as it is still in.
    fn title(&self, side: Side) -> Option<Phrase> {
        games::title(self.game.leg(), side).filter(|_| self.game.is_in(side))
    }

    /// Returns the side's title, that it has retired, or else its figures as fully as they fit.
    fn note(&self, side: Side, with_legs: bool, width: u16) -> Span<'static> {
        let (game, look) = (self.game, self.look);
        let (forms, style) = match self.title(side) {
            Some(title) => (vec![look.say(title), "★".to_owned()], badge(look.gold())),
            None if game.has_retired(side) => (vec![look.say(text::RETIRED)], look.faint()),
            None if self.has_lives() => (Vec::new(), PLAIN),
            None => (text::side_figures(game, side, with_legs, look.ui).into(), PLAIN),
        };
        match first_fitting(forms, width.saturating_sub(2)) {
            note if note.is_empty() || cells(&note) > width => Span::default(),
            note if cells(&note) + 2 > width => Span::styled(note, style),
            note => Span::styled(format!(" {note} "), style),
        }
    }

    fn draw_panel(&self, side: Side, pen: &mut Pen, area: Rect) {
        let roster = self.game.roster();
        let each = area.inset().width / roster.seats_of(side).count() as u16;
        let title = Line::from_iter(roster.seats_of(side).map(|seat| self.name(seat, each)));
        let mut inside = pen.frame(area, title, self.colour(side), self.is_up(side));
        let has_legs_row = self.draw_legs(side, pen, &mut inside);
        let note = self.note(side, !has_legs_row, inside.width);
        if self.title(side).is_some() {
            let edge = area.inset().cut_bottom(1);
            pen.render(Clear, edge);
            pen.band(edge, &note.content, note.style);
        } else {
            draw_on_lower_edge(note.into(), pen, area);
        }
        let mut inside = inside.inset();
        if !self.grid.is_empty() {
            for row in self.grid.iter().rev() {
                self.draw_marks(row, side, pen, inside.cut_bottom(self.grid_row_height));
            }
            self.draw_score(side, pen, inside, true);
        } else if self.has_lives() {
            self.draw_lives(side, pen, inside.cut_right((inside.width / 5).max(3)));
            inside.cut_right(1);
            self.draw_score(side, pen, inside, true);
        } else {
            // A few rows at least are left for the visits.
            let most_rows = (inside.height - (inside.height / 4).min(3)).min(MOST_SCORE_ROWS);
            let rows = self.draw_score(side, pen, Rect { height: most_rows, ..inside }, false);
            inside.cut_top(rows);
            self.draw_visits(side, pen, inside);
        }
    }

    /// Draws a block for each set and leg that the side has won, and cuts their row off. Returns whether it did.
    fn draw_legs(&self, side: Side, pen: &mut Pen, area: &mut Rect) -> bool {
        let (won, settings) = (self.game.winnings(side), self.game.settings());
        let mut counts =
            vec![(Column::Sets, won.sets, settings.sets), (Column::Legs, won.legs_in_set, settings.legs)];
        counts.retain(|&(.., needed)| needed > 1);
        if counts.is_empty() || area.width < 16 * counts.len() as u16 || area.height < 7 {
            return false;
        }
        let rooms = area.cut_top((area.height / 12).clamp(1, 2)).grid(counts.len(), 1);
        for ((column, count, needed), room) in counts.into_iter().zip(rooms) {
            let mut room = room.inset();
            let label =
                format!("{} {count} ", self.look.say(text::column(column, self.game.profile().measure)));
            pen.line(room.cut_left(cells(&label)), label);
            draw_blocks(count, needed, " ", self.colour(side), pen, room);
        }
        true
    }

    /// Draws the side's score or its own target, under its name if there is room. Returns the rows that it took.
    fn draw_score(&self, side: Side, pen: &mut Pen, whole: Rect, fills_area: bool) -> u16 {
        let (game, look) = (self.game, self.look);
        // Large type keeps a blank row above it and, if there is one to spare, under it.
        let mut area = whole;
        area.cut_top((whole.height > 3).into());
        let margin = area.cut_bottom((whole.height > 6).into()).height;
        let names =
            game.roster().participants().iter().map(|player| shorten(&look.say(player), LONGEST_NAME));
        let names: Vec<String> = names.collect();
        let name_rows = if area.height >= 12 { (area.height * 2 / 5).min(6) } else { 0 };
        if let Some(size) = Size::fitting(&names, Rect { height: name_rows, ..area }, look) {
            let style = if self.is_up(side) { self.colour(side) } else { look.faint() };
            size.draw(pen, area.cut_top(size.height), &[Span::styled(&names[game.next_of(side).0], style)]);
            area.cut_top(1);
        }
        let score_of = |side| match game.board().own_target(side) {
            _ if !game.is_in(side) => look.say(text::OUT),
            Some(target) => look.say(target),
            None => game.board().standing(side).to_string(),
        };
        // The usual digits are always measured, so that the size stays as a score changes.
        let usual = if game.board().own_target(side).is_some() { "88" } else { "888" };
        let all: Vec<String> = game.roster().sides().map(score_of).chain([usual.to_owned()]).collect();
        let size = Size::fitting(&all, area, look);
        let room = if fills_area { area } else { area.cut_top(size.map_or(1, |size| size.height)) };
        big::draw_in(size, pen, room, &[Span::styled(score_of(side), self.colour(side))]);
        room.bottom() - whole.top() + margin
    }

    /// Draws the checkout of a side that is waiting, and then its latest visits in the leg that is shown.
    fn draw_visits(&self, side: Side, pen: &mut Pen, mut area: Rect) {
        let Self { game, shown, look, .. } = *self;
        if let Some(darts) = if side == game.current().side { None } else { game.finish_for(side) } {
            let darts: Vec<String> = darts.iter().map(ToString::to_string).collect();
            pen.centred(area.cut_top(1), Span::styled(darts.join(" "), look.gold()));
        }
        let visits = game.visits();
        // While correcting, the columns end soon after the chosen visit, so that it stays in view.
        let reach = usize::from(area.height / 2) * game.roster().side_count() + 1;
        let end = visits.partition_point(|visit| visit.first_move < shown.first_move) + reach;
        let backwards =
            visits[..end.min(visits.len())].iter().chain((end > visits.len()).then(|| game.current())).rev();
        let in_leg =
            backwards.skip_while(|visit| visit.leg > shown.leg).take_while(|visit| visit.leg == shown.leg);
        let of_side =
            in_leg.filter(|visit| visit.side == side && !visit.scores.is_empty()).take(area.height.into());
        for (visit, row) in of_side.collect::<Vec<_>>().into_iter().rev().zip(area.rows()) {
            let style = if visit == shown && visit.ending.is_some() { badge(PLAIN) } else { PLAIN };
            pen.centred(row, self.visit_line(visit, area.width).style(style));
            pen.on_click(row, Click::Move(visit.first_move));
        }
    }

    /// Writes a visit as it is chalked, as in `180 │ 321`, with its darts if there is room.
    fn visit_line(&self, visit: &Visit, width: u16) -> Line<'static> {
        let (game, look) = (self.game, self.look);
        if let Some(ruling) = visit.ruling() {
            let word = match ruling {
                Score::First(_) => text::STARTS,
                Score::Leg(_) => text::LEG_GIVEN,
                _ => text::RETIRED,
            };
            return Span::styled(look.say(word), look.gold()).into();
        } else if game.profile().measure == Measure::Targets {
            return Span::styled(shorten(&visit.spelled(), width), look.faint()).into();
        }
        let scored = match (visit.ending, games::penalty(game.leg(), visit)) {
            (Some(Ending::Bust), _) => Span::styled(Score::BUST.to_string(), look.bad()),
            (_, Some(sign)) => Span::styled(format!("{sign:>4}"), look.bad()),
            _ => Span::styled(
                format!("{:>4}", visit.points),
                if visit.points >= 100 { look.gold() } else { BOLD },
            ),
        };
        let mut line = Line::from(vec![
            scored,
            Span::styled(" │ ", look.faint()),
            format!("{:<4}", visit.standing).into(),
        ]);
        if width >= 27 {
            let has_darts = !matches!(visit.scores[..], [Score::Total { .. } | Score::Bust { .. }]);
            let darts = if has_darts { visit.spelled() } else { String::new() };
            line.push_span(Span::styled(format!(" {darts:<14}"), look.faint()));
        }
        line
    }

    /// Draws a bar for each life, stacked from the bottom, or the count if the bars would not fit.
    fn draw_lives(&self, side: Side, pen: &mut Pen, area: Rect) {
        let lives = |side| self.game.board().standing(side) as u16;
        let most = self.game.roster().sides().map(lives).max().unwrap_or(0).max(3);
        let style = badge(self.look.bad());
        let pitch = (area.height / most).min(4);
        if pitch == 0 {
            return pen.block(area, &format!("♥{}", lives(side)), style);
        }
        let mut area = area.middle(area.width, most * pitch);
        for _ in 0..lives(side) {
            pen.block(area.cut_bottom(pitch).cut_bottom((pitch - 1).max(1)), "♥", style);
        }
    }

    /// Draws a block for each mark. Three join into one bar, and a dead number is only a line.
    fn draw_marks(&self, row: &GridRow, side: Side, pen: &mut Pen, mut area: Rect) {
        let area = area.cut_top(area.height.saturating_sub(1).max(1));
        let area = area.middle(area.width.min(48) / 3 * 3, area.height);
        let colour = self.look.player(side.first_seat());
        match row.marks[side] {
            _ if area.width < 9 => pen.centred(area, self.mark(row, side)),
            _ if row.is_dead => {
                pen.line(
                    area.middle(area.width, 1),
                    Span::styled("─".repeat(area.width.into()), self.look.faint()),
                );
            }
            3 => pen.block(area, "X", badge(colour)),
            marks => draw_blocks(marks, 3, "/", colour, pen, area),
        }
    }

    fn mark(&self, row: &GridRow, side: Side) -> Span<'static> {
        let marks = row.marks[side] as usize;
        let style = match marks {
            _ if marks == 0 || row.is_dead => self.look.faint(),
            // A closed number that can still score is the one to see from afar.
            3 => badge(self.colour(side)),
            _ => self.colour(side),
        };
        Span::styled(MARKS[marks], style)
    }

    fn grid_label(&self, row: &GridRow, bull: Phrase) -> Span<'static> {
        let text = if row.number == BULL { self.look.say(bull) } else { row.number.to_string() };
        Span::styled(
            text,
            if row.is_dead { self.look.faint().add_modifier(Modifier::CROSSED_OUT) } else { BOLD },
        )
    }

    fn draw_grid_labels(&self, pen: &mut Pen, area: Rect) {
        let mut area = area.inner(Margin::new(0, 1));
        for row in self.grid.iter().rev() {
            let room = area.cut_bottom(self.grid_row_height);
            if room.height == TALL_GRID_ROW {
                big::draw(
                    pen,
                    room,
                    &row.number.to_string(),
                    if row.is_dead { self.look.faint() } else { BOLD },
                );
            } else {
                pen.centred(room, self.grid_label(row, text::BULL));
            }
        }
    }

    /// Draws a row for each side: its name, its score, its marks or its target, and its note.
    fn draw_table(&self, pen: &mut Pen, mut area: Rect) {
        let (game, look, roster) = (self.game, self.look, self.game.roster());
        let score =
            |side| format!("{}{}", if self.has_lives() { "♥" } else { "" }, game.board().standing(side));
        let details = |side| match game.board().own_target(side) {
            Some(target) => Line::from(look.say(target)),
            None => self.grid.iter().map(|row| self.mark(row, side)).collect(),
        };
        let score_width = widest(roster.sides().map(score));
        let details_width = roster.sides().map(|side| details(side).width() as u16).max().unwrap_or(0);
        let header = area.cut_top((!self.grid.is_empty()).into());
        let fixed_width = score_width + details_width + 3;
        for (area, sides) in split_table(roster.side_count(), game.current().side.0, area, fixed_width + 8) {
            let area = area.middle(64, area.height);
            let name_width = area.width.saturating_sub(fixed_width + 3).min(12);
            let note_width = area.width.saturating_sub(fixed_width + name_width);
            let rows = sides.map(Side).map(|side| {
                Row::new([
                    self.name(game.next_of(side), name_width).into(),
                    Line::styled(score(side), self.colour(side)).right_aligned(),
                    details(side),
                    self.note(side, true, note_width).into(),
                ])
            });
            let widths = [name_width, score_width, details_width, note_width].map(Constraint::Length);
            pen.render(Table::new(rows, widths), area);
            let labels =
                self.grid.iter().flat_map(|row| [self.grid_label(row, text::BULL_SHORT), " ".into()]);
            let x = area.x + name_width + score_width + 2;
            pen.line(Rect { x, width: details_width, ..header }, Line::from_iter(labels));
        }
    }
}

/// Draws `count` blocks with a sign on each, and a dot for each that is missing from `most`, if there is room.
fn draw_blocks(count: u32, most: u32, sign: &str, style: Style, pen: &mut Pen, area: Rect) {
    if u32::from(area.width) < 2 * most {
        return;
    }
    let width = (area.width / most as u16).min(16);
    let gap = if width > 5 { 2 } else { 1 };
    for (place, mut block) in (0..).zip(area.middle(width * most as u16, area.height).grid(most as usize, 1))
    {
        block.cut_right(gap);
        if place < count {
            pen.block(block, sign, badge(style));
        } else {
            pen.centred(block.middle(block.width, 1), Span::styled("·", pen.look.faint()));
        }
    }
}
