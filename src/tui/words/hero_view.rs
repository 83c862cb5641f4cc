//! Draws the largest part of the screen: the last word with its linking letter lit, or the life that was just lost.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Game;
use crate::text::words as text;
use crate::tui::look::badge;
use crate::tui::widgets::{Cut, Pen, big, cells, shorten};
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
    if big::draw_spans(pen, area, &in_order(look.gold())) {
        return;
    }
    // The whole word is too long to be large, so only the linking letter is.
    let Some(width) = big::width(&letter, area, look) else {
        return pen.centred(area.middle(area.width, 1), in_order(badge(look.gold())).to_vec());
    };
    let rest = shorten(rest, area.width.saturating_sub(width + 2));
    area = area.middle(cells(&rest) + width + 2, area.height);
    let large = if start.is_end() { area.cut_left(width) } else { area.cut_right(width) };
    big::draw(pen, large, &letter, look.gold());
    pen.centred(area.middle(area.width, 1), Line::styled(rest, look.strong_player(last.seat)));
}

/// Draws who lost a life or is out, beside the letter that the next player needs.
fn draw_loss(game: &WordGame, loss: &Loss, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let letter = game.chain().start().map_or("?".to_owned(), |start| start.to_string().to_uppercase());
    let letter_room = Rect { width: area.width * 2 / 5, ..area };
    let width = big::width(&letter, letter_room, look);
    let room = area.cut_right(width.unwrap_or(cells(&letter)) + 6);
    // A frame sets the letter apart from the name, if it can stay large inside one.
    let fits_frame = big::width(&letter, room.inner(Margin::new(1, 1)), look).is_some();
    let room = if fits_frame {
        pen.frame(room, "", look.gold(), false)
    } else {
        pen.lines(room, (0..room.height).map(|_| Line::styled("┃", look.gold())));
        room
    };
    big::draw(pen, room, &letter, look.gold());

    let name = look.say(&game.roster()[loss.seat]);
    let cost = if game.standing(loss.seat).lives == 0 { look.say(text::OUT) } else { "-♥".to_owned() };
    let spans = [Span::styled(format!("{name} "), look.player(loss.seat)), Span::styled(&cost, look.bad())];
    if !big::draw_spans(pen, area, &spans) {
        let cost_room =
            area.cut_right(big::width(&cost, letter_room, look).unwrap_or(0).max(cells(&cost)) + 2);
        big::draw(pen, area, &name, look.player(loss.seat));
        big::draw(pen, cost_room, &cost, look.bad());
    }
}
