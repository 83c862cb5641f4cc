//! Lays the Kakao scoreboard out, and draws the totals.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cards;
use super::preview::Preview;
use crate::darts::DARTS_IN_HAND;
use crate::darts::kakao::Kakao;
use crate::game::{Game, Outcome, Seat};
use crate::text::{kakao as text, scorer, signed};
use crate::tui::darts::correcting::Correcting;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{
    Cut, Pen, big, first_fitting, is_roomy, padded, right_aligned, shorten, widest, window, wrap,
};

const FIGURE_WIDTH: u16 = 6;
const EARLIER_GAMES_SHOWN: usize = 8;

pub struct View<'a> {
    scoring: &'a Correcting<Kakao>,
    earlier: &'a [Vec<i32>],
    preview: Preview<'a>,
    /// While the result is up, and nothing is being typed over it.
    result: Option<&'a Outcome>,
}

impl<'a> View<'a> {
    pub fn new(scoring: &'a Correcting<Kakao>, earlier: &'a [Vec<i32>]) -> Self {
        let playing = &scoring.playing;
        let preview = Preview::of(playing.game(), playing.prompt.text(), scoring.selected());
        let result = playing.outcome().filter(|_| playing.prompt.is_blank() && scoring.selected().is_none());
        Self { scoring, earlier, preview, result }
    }

    pub fn draw(&self, pen: &mut Pen, whole: Rect) {
        let theme = pen.theme;
        let preview = &self.preview;
        let mut area = whole;
        let width = area.inset().width;
        let mut notice = self.scoring.playing.prompt.notice_lines(theme, width);
        if notice.is_empty() || self.result.is_some() {
            let footnotes = self.result_line(theme).into_iter().chain(self.earlier_line(theme));
            notice.extend(footnotes.flat_map(|line| wrap(line, width)));
        }
        let notice_rows = (notice.len() as u16).clamp(if area.height > 20 { 2 } else { 1 }, 3);
        pen.lines(area.cut_bottom(notice_rows).inset(), notice);
        self.draw_prompt(pen, area.cut_bottom(1).inset());

        if is_roomy(whole) {
            let mut below = area.cut_bottom((area.height * 2 / 5).max(7));
            let story = area.cut_bottom(if area.height > 14 { 3 } else { 1 });
            pen.centred(story.middle(story.width, 1), cards::story(preview, theme));
            cards::draw(preview, pen, area);
            let total = below.cut_left(below.width * 2 / 5);
            match self.result.map(Outcome::winners) {
                Some(winners @ [_, ..]) => self.draw_winner(pen, total, winners),
                _ => self.draw_total(pen, total),
            }
            let inside = pen.panel(below, text::ROUNDS, theme.faint(), false);
            self.draw_scores(pen, inside);
        } else {
            pen.lines(area.cut_top(3), cards::rows(preview, theme));
            let story = wrap(cards::story(preview, theme), width);
            let rows = area.height.saturating_sub(1).min(story.len().clamp(2, 3) as u16);
            pen.lines(area.cut_top(rows).inset(), story);
            self.draw_scores(pen, area);
        }
    }

    fn result_line(&self, theme: Theme) -> Option<Line<'static>> {
        let outcome = self.result?;
        let game = &self.preview.game;
        let first = outcome.first_placed();
        let result = text::result(outcome, game.roster(), game.totals()[*first.first()?], theme.ui);
        let style = if let [seat] = first { theme.player(*seat) } else { theme.gold() };
        let tally = self.scoring.playing.tally().map(|tally| theme.say(tally)).unwrap_or_default();
        Some(Line::from(vec![Span::styled(format!(" {result} "), badge(style)), format!("  {tally}").into()]))
    }

    fn earlier_line(&self, theme: Theme) -> Option<Line<'static>> {
        let roster = self.preview.game.roster();
        let just_ended = self.preview.is_rematch().then(|| self.scoring.playing.game().totals());
        let games = just_ended.into_iter().chain(self.earlier.iter().rev());
        let spelled =
            |totals: &Vec<i32>| totals.iter().map(|&total| signed(total)).collect::<Vec<_>>().join(" : ");
        let games: Vec<String> =
            games.take((EARLIER_GAMES_SHOWN / roster.count()).max(1)).map(spelled).collect();
        let totals = Some(games.join("  ·  ")).filter(|totals| !totals.is_empty())?;
        let line = if (2..=3).contains(&roster.count()) {
            let names: Vec<String> = roster.participants().iter().map(|player| theme.say(player)).collect();
            theme.say(text::earlier_games_of(&names.join(" : "), &totals))
        } else {
            theme.say(text::earlier_games(&totals))
        };
        Some(Line::styled(line, theme.faint()))
    }

    fn draw_prompt(&self, pen: &mut Pen, row: Rect) {
        let theme = pen.theme;
        let Preview { game, pending, visit, .. } = &self.preview;
        let is_selected = self.scoring.selected().is_some();
        let changes_a_throw = is_selected || !pending.is_empty() && pending.start < game.visit(*visit).len();
        let seat = if changes_a_throw { self.preview.seat() } else { game.seat_of(game.next_visit()) };
        let name = shorten(&theme.say(&game.roster()[seat]), row.width / 4);
        let sign =
            if is_selected { format!(" {} > ", scorer::CORRECT_PROMPT.get(theme.ui)) } else { " > ".into() };
        let label = Line::from(vec![
            Span::styled(format!(" {name} "), badge(theme.player(seat))),
            Span::styled(sign, BOLD),
        ]);
        let examples = match game.throws().len() % DARTS_IN_HAND {
            _ if game.is_over() => [text::REMATCH_EXAMPLE, text::REMATCH_EXAMPLE_SHORT],
            0 => [text::ROUND_EXAMPLE, text::EXAMPLE_SHORT],
            _ => [text::THROW_EXAMPLE, text::EXAMPLE_SHORT],
        };
        let room = row.width.saturating_sub(label.width() as u16 + 1);
        let placeholder = first_fitting(examples.map(|example| example.get(theme.ui)), room);
        self.scoring.playing.prompt.draw(pen, row, label, placeholder);
    }

    fn name(&self, seat: Seat, theme: Theme, width: u16) -> String {
        shorten(&theme.say(&self.preview.game.roster()[seat]), width)
    }

    fn draw_winner(&self, pen: &mut Pen, area: Rect, winners: &[Seat]) {
        let theme = pen.theme;
        let (title, style) = match *winners {
            [seat] => (
                theme.say(text::wins(&self.name(seat, theme, area.width.saturating_sub(12)))),
                theme.player(seat),
            ),
            _ => (theme.say(text::TIE), theme.gold()),
        };
        let inside = pen.frame(area, Span::styled(format!(" {title} "), badge(style)), style, true);
        big::draw_like(pen, inside, &signed(self.preview.game.totals()[winners[0]]), "888", style);
    }

    fn draw_total(&self, pen: &mut Pen, area: Rect) {
        let theme = pen.theme;
        let seat = self.preview.seat();
        let before = self.preview.game.totals()[seat];
        let total = self.preview.total(seat);
        let title = theme.say(text::total_of(&self.name(seat, theme, area.width.saturating_sub(12))));
        let title = Span::styled(format!(" {title} "), theme.strong_player(seat));
        let inside = pen.frame(area, title, theme.player(seat), total != before);
        big::draw_like(
            pen,
            inside,
            &signed(total),
            "888",
            if total < 0 { theme.bad() } else { theme.player(seat) },
        );
        if total != before {
            let change = Line::styled(format!(" {} ", theme.say(text::on_enter(before, total))), BOLD);
            pen.centred(area.inset().cut_bottom(1), change);
        }
    }

    /// Each player's latest rounds and total, in two columns if one cannot hold them all.
    fn draw_scores(&self, pen: &mut Pen, area: Rect) {
        let count = self.preview.game.roster().count();
        let rows = usize::from(area.height.max(1));
        let columns = if count > rows { 2 } else { 1 };
        let mut seats = window(count, rows * columns, self.preview.seat().0);
        let per_column = seats.len().div_ceil(columns);
        for mut column in area.grid(columns, 1) {
            if columns == 1 && count < rows && rows > 3 {
                self.draw_row(pen, column.cut_top(1), None);
            }
            let pitch = if count * 2 < rows { 2 } else { 1 };
            for seat in seats.by_ref().take(per_column) {
                self.draw_row(pen, column.cut_top(pitch), Some(Seat(seat)));
            }
        }
    }

    /// A player's row, or the heading.
    fn draw_row(&self, pen: &mut Pen, mut row: Rect, seat: Option<Seat>) {
        let theme = pen.theme;
        let preview = &self.preview;
        let game = &preview.game;
        let total = match seat {
            Some(seat) => Line::styled(signed(preview.total(seat)), theme.strong_player(seat)),
            None => Line::styled(text::TOTAL.get(theme.ui), theme.faint()),
        };
        pen.line(row.cut_right(FIGURE_WIDTH + 2).inset(), total.right_aligned());

        let names = game.roster().participants().iter().map(|player| theme.say(player));
        let name_width = widest(names).min(14).min(row.width.saturating_sub(2));
        let name_area = row.cut_left(name_width + 2);
        if let Some(seat) = seat {
            let has_won = self.result.is_some_and(|outcome| outcome.winners().contains(&seat));
            let sign = if has_won {
                "★"
            } else if game.to_move() == Some(seat) {
                "▶"
            } else {
                " "
            };
            let name = padded(&self.name(seat, theme, name_width), name_width);
            pen.line(name_area, Span::styled(format!("{sign} {name}"), theme.player(seat)));
        }

        let rounds = window(
            game.settings().rounds as usize,
            (row.width / FIGURE_WIDTH).into(),
            game.round_of(preview.visit),
        );
        let figures = rounds.map(|round| {
            let visit = seat.map(|seat| round * game.roster().count() + seat.0);
            let (figure, style) = match visit.map(|visit| preview.round_total(visit)) {
                None => (theme.say(text::round_heading(round + 1)), theme.faint()),
                Some(None) => ("·".to_owned(), theme.faint()),
                Some(Some(total)) => (signed(total), if visit == Some(preview.visit) { BOLD } else { PLAIN }),
            };
            Span::styled(right_aligned(&figure, FIGURE_WIDTH), style)
        });
        pen.line(row, Line::from_iter(figures));
    }
}
