//! Draws what stands between two matches: who plays now and next, or the champion, over the table or the bracket.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::TournamentScreen;
use super::dialog::Dialog;
use crate::game::Seat;
use crate::game::tournament::knockout::{Slot, bracket};
use crate::game::tournament::{Entrant, Format, Pair, Played, Tournament};
use crate::text::{standings, tournament as text};
use crate::tui::look::{BOLD, Look, PLAIN};
use crate::tui::widgets::{Cut, Pen, big, is_roomy, scale, shorten, table};

const WIDEST_TEXT: u16 = 100;

/// Returns who plays after this pair, if that does not depend on its result.
fn after(screen: &TournamentScreen, now: Pair, look: Look) -> Option<String> {
    let tournament = screen.tournament();
    if tournament.format != Format::WinnerStays {
        return screen.due.get(1).map(|&pair| text::pairing(tournament, pair, look.ui));
    }
    // Whoever wins, the same challenger is next.
    let mut later = tournament.clone();
    let number = later.begin(now);
    later.matches[number].played = Some(Played { winner: Some(Seat(1)), ..Played::default() });
    later.due().first().map(|&[challenger, _]| look.say(tournament.entrant(challenger)))
}

/// Returns the headline, which is drawn large, and the line under it.
fn headline(screen: &TournamentScreen, look: Look) -> (Vec<Span<'static>>, Line<'static>) {
    let tournament = screen.tournament();
    let name = |entrant| look.say(tournament.entrant(entrant));
    let Some(&now) = screen.due.first() else {
        let winners: Vec<String> = tournament.winners().into_iter().map(name).collect();
        let caption = match winners.len() {
            0 => return (Vec::new(), look.say(text::NOBODY_TO_PLAY).into()),
            1 => text::CHAMPION,
            _ => text::SHARED_FIRST,
        };
        let reason =
            tournament.standings()[winners.len() - 1].tie_break.map(|why| format!(", {}", look.say(why)));
        return (
            vec![Span::styled(format!("★ {}", winners.join(", ")), look.gold())],
            Line::styled(look.say(caption) + &reason.unwrap_or_default(), look.gold()),
        );
    };
    // Each has the colour of the seat that they are about to take.
    let [starter, other] = [0, 1].map(|seat| Span::styled(name(now[seat]), look.player(Seat(seat))));
    let versus = Span::styled(format!(" {} ", look.say(text::VERSUS)), look.faint());
    let mut caption = Line::from(vec![
        Span::styled(format!("{}: ", look.say(text::NOW)), look.faint()),
        text::pairing(tournament, now, look.ui).into(),
    ]);
    if let Some(next) = after(screen, now, look) {
        caption.extend([
            Span::styled(format!("    {}: ", look.say(text::NEXT)), look.faint()),
            Span::styled(next, BOLD),
        ]);
    }
    (vec![starter, versus, other], caption)
}

/// Returns the rows that a league's headline, table and results take together.
fn league_rows(tournament: &Tournament, whole: Rect) -> u16 {
    2 * tournament.entrants.count() as u16 + 10 + 6 * scale(whole)
}

/// A league's results follow its table if both fit under the headline. Otherwise a key turns from one to the other.
pub fn shows_both(tournament: &Tournament, whole: Rect) -> bool {
    tournament.format == Format::League && whole.height > league_rows(tournament, whole)
}

pub fn draw(screen: &TournamentScreen, pen: &mut Pen, whole: Rect) {
    let (tournament, look) = (screen.tournament(), pen.look);
    let mut area = whole.inset();
    pen.text_at_bottom(&mut area, screen.prompt.notice(look));
    // In the lowest windows the table needs the row, until something is typed.
    if screen.has_line() && (area.height > 10 || screen.dialog.is_some() || !screen.prompt.is_blank()) {
        let placeholder = match screen.dialog.as_ref().map(|question| &question.about) {
            Some(Dialog::List { .. }) => text::TYPE_A_NUMBER.get(look.ui),
            Some(Dialog::Name) => text::TYPE_A_NAME.get(look.ui),
            Some(Dialog::Score(_)) => {
                &look.say(text::type_a_score(screen.match_settings().map_or(1, |settings| settings.legs)))
            }
            None if !screen.due.is_empty() => text::ENTER_OPENS_MATCH.get(look.ui),
            Some(Dialog::Confirm { .. }) | None => "",
        };
        screen.prompt.draw(pen, area.cut_bottom(1), "> ".into(), placeholder);
    }
    if let Some(question) = &screen.dialog {
        screen.draw_dialog(&question.about, pen, &mut area);
    }
    let (count, now) = (tournament.entrants.count(), screen.due.first().copied());
    let table_rows =
        if tournament.format == Format::Knockout { count.next_power_of_two() } else { count + 1 } as u16;
    let (large, caption) = headline(screen, look);
    let has_both = shows_both(tournament, whole);
    if has_both {
        // A small league stands in the middle of a tall window.
        area.cut_top(area.height.saturating_sub(league_rows(tournament, whole)) / 2);
    }
    // The table needs its rows more than the headline does.
    let headline_rows = area.height.saturating_sub(table_rows + 2).min(2 + 6 * scale(whole));
    if is_roomy(whole) && big::draw_spans(pen, Rect { height: headline_rows, ..area }, &large) {
        area.cut_top(headline_rows);
    } else if now.is_none() {
        pen.centred(area.cut_top(1), large);
    }
    pen.centred(area.cut_top(1), caption);
    area.cut_top((area.height > table_rows).into());
    if tournament.format == Format::Knockout && area.height >= table_rows {
        return draw_bracket(tournament, now, pen, area);
    }
    if has_both || !screen.shows_results {
        let room = if has_both { area.cut_top(table_rows + 1) } else { area };
        draw_standings(screen, &standings::table(&screen.plan, is_roomy(whole), look.ui), pen, room);
    }
    if has_both || screen.shows_results {
        draw_standings(screen, &standings::grid(&screen.plan, look.ui), pen, area.cut_top(table_rows));
        area.cut_top((area.height > 2).into());
        if let Some(later) = screen.due.get(2..).filter(|later| !later.is_empty()) {
            let left = Line::styled(text::matches_left(tournament, later, look.ui), look.faint());
            pen.text(area.middle(WIDEST_TEXT, area.height), left.centered());
        }
    }
}

/// Returns the style of an entrant's name: that of their seat if they play now, and faint if they are out or gone.
fn name_style(entrant: Entrant, now: Option<Pair>, is_gone: bool, look: Look) -> Style {
    match now.and_then(|pair| pair.iter().position(|&player| player == entrant)) {
        Some(seat) => look.strong_player(Seat(seat)),
        None if is_gone => look.faint(),
        None => PLAIN,
    }
}

/// Draws a row of headings, and a row for each entrant. The lower half of a table that is too long stands beside the upper.
fn draw_standings(screen: &TournamentScreen, rows: &[Vec<String>], pen: &mut Pen, area: Rect) {
    let (tournament, look, now) = (screen.tournament(), pen.look, screen.due.first().copied());
    let styles = Vec::from_iter(
        tournament
            .standings()
            .into_iter()
            .map(|own| name_style(own.entrant, now, !tournament.is_present(own.entrant), look)),
    );
    let (headings, rows) = (&rows[0], &rows[1..]);
    let is_split = rows.len() >= area.height.into() && headings.len() <= 3;
    let each = rows.len().div_ceil(1 + usize::from(is_split));
    for (first, room) in [0, each].into_iter().zip(area.grid(1 + usize::from(is_split), 1)) {
        let half = &rows[first..rows.len().min(first + each)];
        // The headings of a split table would take its names' room.
        let headings = if is_split { &[][..] } else { headings };
        table::draw_figures(headings, half, &styles[first..], 1, pen, room.inset());
    }
}

/// The lines that join two places of a bracket take this many cells.
const JOINT_WIDTH: u16 = 3;
/// No round of a bracket is wider than this, so that a name stays near its lines.
const ROUND_WIDTH: u16 = 22;

/// Joins the middles of two places, and leads on to the next round.
fn draw_joint(pen: &mut Pen, x: u16, [top, bottom]: [u16; 2], next: u16) {
    let style = pen.look.faint();
    for y in top..=bottom {
        let sign = match y {
            _ if y == top && y == next => "─┬─",
            _ if y == top => "─╮",
            _ if y == bottom => "─╯",
            _ if y == next => " ├─",
            _ => " │",
        };
        pen.line(Rect::new(x, y, JOINT_WIDTH, 1), Span::styled(sign, style));
    }
}

/// Draws a knockout, from the first round on the left to the champion on the right.
fn draw_bracket(tournament: &Tournament, now: Option<Pair>, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let rounds = bracket(tournament);
    let places = rounds[0].len() as u16;
    let area = area.middle(ROUND_WIDTH * rounds.len() as u16, (area.height / places).min(4) * places);
    for (number, (round, mut column)) in rounds.iter().zip(area.grid(rounds.len(), 1)).enumerate() {
        let joint = column.cut_right(JOINT_WIDTH);
        let places: Vec<Rect> = column.grid(1, round.len()).collect();
        let middle = |place: Rect| place.middle(place.width, 1);
        for (at, (&slot, &place)) in round.iter().zip(&places).enumerate() {
            let Slot::Taken(entrant) = slot else {
                let label = if slot == Slot::Bye { look.say(text::BYE) } else { "?".into() };
                pen.centred(middle(place), Span::styled(label, look.faint()));
                continue;
            };
            let style = match rounds.get(number + 1).map(|next| next[at / 2]) {
                None => look.gold(),
                Some(Slot::Open) => name_style(entrant, now, !tournament.is_present(entrant), look),
                Some(winner) => name_style(entrant, None, winner != slot, look),
            };
            let name = shorten(&look.say(tournament.entrant(entrant)), place.width.saturating_sub(1));
            pen.centred(middle(place), Span::styled(name, style));
        }
        for pair in places.chunks_exact(2) {
            draw_joint(
                pen,
                joint.x,
                [middle(pair[0]).y, middle(pair[1]).y],
                middle(pair[0].union(pair[1])).y,
            );
        }
    }
}
