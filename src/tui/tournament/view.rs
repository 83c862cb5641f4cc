//! Draws what stands between two matches: who plays now and next, or the champion, over the table or the bracket.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::dialog::Dialog;
use super::{TournamentScreen, bracket_view, standings_view};
use crate::game::Seat;
use crate::game::tournament::{Format, Pair, Played};
use crate::text::tournament as text;
use crate::tui::look::{BOLD, Look};
use crate::tui::widgets::{Cut, Pen, big};

/// Returns who plays after this pair, if that does not depend on its result.
fn after(screen: &TournamentScreen, now: Pair, look: Look) -> Option<String> {
    let tournament = screen.tournament();
    if tournament.format != Format::WinnerStays {
        return screen.due.get(1).map(|&pair| text::pairing(tournament, pair, look.ui));
    }
    // Whoever wins, the same challenger is next.
    let mut later = tournament.clone();
    let number = later.begin(now);
    later.matches[number].played = Some(Played { winner: Some(Seat(1)), legs: [0; 2] });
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
        return (
            vec![Span::styled(format!("★ {}", winners.join(", ")), look.gold())],
            Line::styled(look.say(caption), look.gold()),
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

pub fn draw(screen: &TournamentScreen, pen: &mut Pen, whole: Rect) {
    let (tournament, look) = (screen.tournament(), pen.look);
    let mut area = whole.inset();
    let notice = screen.prompt.notice_lines(look, area.width);
    pen.lines(area.cut_bottom((notice.len() as u16).min(area.height / 3)), notice);
    // In the lowest windows the table needs the row, until something is typed.
    if screen.has_line() && (area.height > 10 || screen.dialog.is_some() || !screen.prompt.is_blank()) {
        let placeholder = match screen.dialog.as_ref().map(|question| &question.about) {
            Some(Dialog::List { .. }) => text::TYPE_A_NUMBER.get(look.ui),
            Some(Dialog::Name) => text::TYPE_A_NAME.get(look.ui),
            None if !screen.due.is_empty() => text::ENTER_OPENS_MATCH.get(look.ui),
            Some(Dialog::Confirm { .. }) | None => "",
        };
        screen.prompt.draw(pen, area.cut_bottom(1), "> ".into(), placeholder);
    }
    if let Some(question) = &screen.dialog {
        screen.draw_dialog(&question.about, pen, &mut area);
    }
    let is_bracket = tournament.format == Format::Knockout;
    let count = tournament.entrants.count();
    let table_rows = match count {
        _ if is_bracket => count.next_power_of_two(),
        // A long table goes into two blocks before it takes the headline's rows.
        13.. => count.div_ceil(2) + 1,
        _ => count + 1,
    } as u16;
    // A crowded table needs the rows more than the headline does.
    let tallest = if count > 8 || area.height < 36 { 8 } else { 13 };
    let headline_rows = area.height.saturating_sub(table_rows + 1).min(tallest);
    let (large, caption) = headline(screen, look);
    if big::width(&big::text_of(&large), Rect { height: headline_rows, ..area }, look).is_some() {
        big::draw_spans(pen, area.cut_top(headline_rows), &large);
    } else if screen.due.is_empty() {
        pen.centred(area.cut_top(1), large);
    }
    pen.centred(area.cut_top(1), caption);
    area.cut_top((area.height > table_rows).into());
    let now = screen.due.first().copied();
    if is_bracket && area.height >= table_rows {
        bracket_view::draw(tournament, now, pen, area);
    } else {
        standings_view::draw(tournament, now, pen, area);
    }
}
