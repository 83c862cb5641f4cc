//! Draws the round's prize letters, and what the word that is being typed would score.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::{Game, Prize, Scoring, Seat};
use crate::text::{points as text, signed};
use crate::tui::look::{BOLD, Look, badge, prize_sign, prize_style};
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen, cells};
use crate::tui::words::WordsScreen;
use crate::words::WordGame;
use crate::words::points::{PrizeLetters, Scored};

/// Writes a round's letters for one prize in capitals, as the large type shows words.
pub fn letters_text(letters: &PrizeLetters, prize: Prize, gap: &str) -> String {
    letters.of(prize).join(gap).to_uppercase()
}

/// Cuts a text into spans, with its prize letters lit.
pub fn lit(game: &WordGame, text: &str, style: Style, look: Look) -> Vec<Span<'static>> {
    let Some(letters) = game.prize_letters() else { return vec![Span::styled(text.to_uppercase(), style)] };
    let span = |(part, prize): (&str, Option<Prize>)| {
        Span::styled(part.to_uppercase(), prize.map_or(style, |prize| prize_style(prize, look)))
    };
    letters.marked(text, game.chain().rule()).map(span).collect()
}

/// Lights the prize letters of the line, which has just been drawn at the start of this row.
pub fn light_line(game: &WordGame, line: &str, pen: &mut Pen, mut row: Rect) {
    // A line that has scrolled no longer starts there.
    let Some(letters) = game.prize_letters().filter(|_| cells(line) + 2 <= row.width) else { return };
    row.cut_left(cells(line) - cells(line.trim_start()));
    for (part, prize) in letters.marked(line.trim(), game.chain().rule()) {
        let place = row.cut_left(cells(part));
        if let Some(prize) = prize {
            pen.buffer.set_style(place, badge(prize_style(prize, pen.look)));
        }
    }
}

/// Returns the style of the letter that is needed next. In a points game gold means a star, so it is only bright.
pub fn link_style(game: &WordGame, look: Look) -> Style {
    if game.settings().points.is_some() { BOLD } else { look.gold() }
}

/// Works out a turn's own score, as in `5 × 2 = 10`.
fn arithmetic(turn: &Scored, look: Look) -> Span<'static> {
    match turn.prize {
        None => Span::styled(signed(turn.base()), BOLD),
        Some(prize) => Span::styled(
            format!("{} × {} = {}", turn.base(), signed(prize.factor()), signed(turn.own_score())),
            prize_style(prize, look),
        ),
    }
}

/// Tells what a player's latest word scored, and what its star did to their round before.
pub fn latest_score(game: &WordGame, seat: Seat, look: Look) -> Vec<Span<'static>> {
    let Some((latest, earlier)) = game.sheet().turns(seat).split_last() else { return Vec::new() };
    let style = latest.prize.map_or(BOLD, |prize| prize_style(prize, look));
    let mut spans = vec![Span::styled(format!(" {}", signed(latest.own_score())), style)];
    spans.extend(latest.prize.map(|prize| prize_sign(prize, look)));
    if let (Some(Prize::Star), Some(before)) = (latest.prize, earlier.last()) {
        spans.push(Span::styled(format!(", {}", look.say(text::doubled(before.own_score()))), look.gold()));
    }
    spans
}

/// Returns each prize that has a letter this round, with its letters.
fn prizes(letters: &PrizeLetters) -> impl Iterator<Item = (Prize, String)> {
    let with_letters =
        [Prize::Star, Prize::Aha].into_iter().map(|prize| (prize, letters_text(letters, prize, " ")));
    with_letters.filter(|(_, letters)| !letters.is_empty())
}

fn meaning(prize: Prize, look: Look) -> String {
    look.say(if prize == Prize::Star { text::DOUBLES } else { text::LOSES })
}

/// Draws the prizes in one row of ordinary text, with the preview at its right end.
fn draw_row(letters: &PrizeLetters, preview: Option<Span>, pen: &mut Pen, mut row: Rect) {
    let look = pen.look;
    let is_wide = row.width >= 60;
    let mut line = Line::default();
    for (prize, letters) in prizes(letters) {
        let style = prize_style(prize, look);
        line.push_span(Span::styled(
            format!(" {} {letters} ", prize_sign(prize, look).content),
            badge(style),
        ));
        line.push_span(Span::styled(
            if is_wide { format!(" {}    ", meaning(prize, look)) } else { " ".into() },
            style,
        ));
    }
    let prizes = if is_wide { row.middle(line.width() as u16, 1) } else { row };
    pen.line(prizes, line);
    if let Some(preview) = preview {
        pen.line(row.cut_right(preview.width() as u16), preview);
    }
}

/// Draws the star on the left, the aha on the right and the preview between them, in large type if there is room.
pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let Some(letters) = screen.game().prize_letters() else { return };
    let preview = screen.previewed().map(|turn| arithmetic(&turn, look));
    let captions = if area.height > 1 { area.cut_bottom(1) } else { area };
    let large = |(prize, letters): (Prize, String)| format!("{}{letters}", prize_sign(prize, look).content);
    let texts: Vec<String> = prizes(letters).map(large).chain(["★".into()]).collect();
    let column = area.width / 4;
    let Some(size) = Size::fitting(&texts, Rect { width: column, ..area }, look) else {
        return draw_row(letters, preview, pen, captions);
    };
    let (mut large_row, mut caption_row) = (area, captions);
    let places = [
        (large_row.cut_left(column), caption_row.cut_left(column)),
        (large_row.cut_right(column), caption_row.cut_right(column)),
    ];
    for ((prize, _), text) in prizes(letters).zip(texts) {
        let (place, caption) = places[usize::from(prize == Prize::Aha)];
        size.draw(pen, place, &[Span::styled(text, prize_style(prize, look))]);
        pen.centred(caption, Span::styled(meaning(prize, look), prize_style(prize, look)));
    }
    if let Some(preview) = preview {
        let spans = [Span::styled(preview.content.replace(' ', ""), preview.style)];
        big::draw_in(Size::fitting(&[&*spans[0].content, "★"], large_row, look), pen, large_row, &spans);
    }
}
