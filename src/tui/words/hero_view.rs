//! Draws the largest part of the screen: the last word with its linking letter lit, a lost life, or the winner.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::points::prizes_view::link_style;
use crate::game::{Game, Seat};
use crate::text::{Phrase, signed, words as text};
use crate::tui::look::badge;
use crate::tui::widgets::{Cut, Pen, big, cells, shorten};
use crate::words::points::MISS_POINTS;
use crate::words::{Link, Loss, WordGame, link};

pub fn draw(game: &WordGame, pen: &mut Pen, area: Rect) {
    match (game.loss(), game.links().last()) {
        (Some(loss), _) => draw_loss(game, loss, pen, area),
        (None, Some(last)) => draw_word(game, last, pen, area),
        (None, None) => {}
    }
}

fn draw_word(game: &WordGame, last: &Link, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let colour = look.player(last.seat);
    let lit = link_style(game, look);
    let text = last.word.text().to_uppercase();
    let Some(start) = game.chain().start() else { return big::draw(pen, area, &text, colour) };
    let (rest, letter) = if start.is_end() {
        let (letter, rest) = text.split_at(link::head(&text).len());
        (rest, letter)
    } else {
        text.split_at(text.len() - link::tail(&text).len())
    };
    // Korean may allow a second form of the syllable, which is shown in brackets, as in 력(역).
    let softened = start.letters().nth(1).map(|softened| format!("({softened})")).unwrap_or_default();
    let letter = format!("{letter}{softened}");
    let in_order = |letter_style: Style| {
        let mut spans = [Span::styled(rest, colour), Span::styled(letter.clone(), letter_style)];
        if start.is_end() {
            spans.reverse();
        }
        spans
    };
    if big::draw_spans(pen, area, &in_order(lit)) {
        return;
    }
    // The whole word is too long to be large, so only the linking letter is.
    let Some(width) = big::width(&letter, area, look) else {
        return pen.centred(area.middle(area.width, 1), in_order(badge(lit)).to_vec());
    };
    let rest = shorten(rest, area.width.saturating_sub(width + 2));
    area = area.middle(cells(&rest) + width + 2, area.height);
    let large = if start.is_end() { area.cut_left(width) } else { area.cut_right(width) };
    big::draw(pen, large, &letter, lit);
    pen.centred(area.middle(area.width, 1), Line::styled(rest, look.strong_player(last.seat)));
}

/// Draws who lost a life or is out, beside the letter that the next player needs.
fn draw_loss(game: &WordGame, loss: &Loss, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let letter = game.chain().start().map_or("?".to_owned(), |start| start.to_string().to_uppercase());
    let name = Span::styled(format!("{} ", look.say(&game.roster()[loss.seat])), look.player(loss.seat));
    let cost = match game.standing(loss.seat).lives {
        _ if game.settings().points.is_some() => signed(MISS_POINTS),
        0 => look.say(text::OUT),
        _ => "-♥".to_owned(),
    };
    let spans =
        [name, Span::styled(cost, look.bad()), Span::styled(format!("   →{letter}"), link_style(game, look))];
    // The name gives way first, since the news below repeats it.
    if !big::draw_spans(pen, area, &spans) {
        big::draw_line(pen, area, &spans[1..]);
    }
}

/// Draws the name and the word in large letters. Failing that, it draws only the name, or only the word.
pub fn draw_headline(game: &WordGame, seat: Seat, word: Phrase, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let name = Span::styled(look.say(&game.roster()[seat]), look.player(seat));
    let word = Span::styled(look.say(word), if word == text::WIN { name.style } else { look.bad() });
    let area = area.padded();
    if !big::draw_spans(pen, area, &[name.clone(), " ".into(), word.clone()])
        && !big::draw_spans(pen, area, &[name])
    {
        big::draw_spans(pen, area, &[word]);
    }
}
