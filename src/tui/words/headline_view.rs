//! Draws the middle of the screen: the last word or a lost life, the news of it, and the word that is being typed.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::WordsScreen;
use super::points_view::{self, link_style};
use crate::game::Game;
use crate::rules::link;
use crate::text::{points, sentence, signed, words as text};
use crate::tui::look::Look;
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, big, cells, shorten};
use crate::words::points::MISS_POINTS;
use crate::words::{Lang, Loss, Start, Word, WordGame};

/// A name that waits for its word is kept from outgrowing the words.
const MOST_NAME_ROWS: u16 = 12;

/// Whether the area is high enough for this game's letters to be large.
pub fn fits_large(game: &WordGame, area: Rect, look: Look) -> bool {
    Size::fitting(&[if game.lang() == Lang::Korean { "한" } else { "A" }], area, look).is_some()
}

pub fn draw(game: &WordGame, pen: &mut Pen, area: Rect) {
    match (game.loss(), game.links().last()) {
        (Some(loss), _) => draw_loss(game, loss, pen, area),
        (None, Some(last)) => {
            let styles = [pen.look.player(last.seat), link_style(game, pen.look)];
            draw_last_word(&last.word, game.chain().start(), styles, pen, area);
        }
        (None, None) => {}
    }
}

/// Draws a word in capitals, with the letter that it hands on lit.
pub fn draw_last_word(
    word: &Word,
    start: Option<&Start>,
    [style, lit]: [Style; 2],
    pen: &mut Pen,
    area: Rect,
) {
    let text = word.text().to_uppercase();
    let Some(start) = start else { return big::draw(pen, area, &text, style) };
    // Korean may allow a second form of the syllable, which is shown in brackets, as in 력(역).
    let softened = start.letters().nth(1).map(|softened| format!("({softened})")).unwrap_or_default();
    let (letter, rest) = if start.is_end() {
        text.split_at(link::head(&text).len())
    } else {
        (link::tail(&text), &text[..text.len() - link::tail(&text).len()])
    };
    let spans = |rest| {
        let (letter, rest) = (Span::styled(format!("{letter}{softened}"), lit), Span::styled(rest, style));
        if start.is_end() { [letter, rest] } else { [rest, letter] }
    };
    // Of a word that is too long to be large, only the linking letter is. The chain has all of it.
    if !big::draw_spans(pen, area, &spans(rest)) && !big::draw_spans(pen, area, &spans("...")) {
        big::draw_line(pen, area, &spans(rest));
    }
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

/// Says what the last move brought: a lost life, a free choice of letter, a score, or the meaning of the word.
pub fn draw_news(screen: &WordsScreen, pen: &mut Pen, area: Rect) {
    let (game, look) = (screen.game(), pen.look);
    let mut line = Line::default().centered();
    if let Some(loss) = game.loss() {
        let who = &game.roster()[loss.seat];
        let cost = match game.standing(loss.seat).lives {
            _ if screen.is_for_points() => look.say(points::loses_points(who)),
            0 => look.say(text::is_out(who)),
            _ => look.say(text::loses_a_life(who)),
        };
        line.extend([Span::styled(cost + " ", look.bad()), look.say(sentence(&loss.reason)).into()]);
        if loss.frees_letter {
            line.push_span(format!(" {}", look.say(text::NOBODY_COULD_GO_ON)));
        }
    } else if let Some(last) = game.links().last() {
        if game.chain().start().is_none() {
            line.push_span(Span::styled(look.say(text::dead_end(&last.word)) + " ", look.gold()));
        }
        let score = points_view::latest_score(game, last.seat, look);
        if screen.turn.meaning.is_some() || !score.is_empty() {
            line.push_span(Span::styled(last.word.to_string(), look.strong_player(last.seat)));
            line.extend(score);
        }
        if let Some(meaning) = &screen.turn.meaning {
            // A row that is wrapped at a space may end this far short of the edge.
            const SLACK: u16 = 12;
            let joint = if screen.is_for_points() { " · " } else { ": " };
            let taken = line.width() as u16 + cells(joint) + SLACK * area.height.saturating_sub(1);
            let room = (area.width * area.height).saturating_sub(taken);
            line.push_span(format!("{joint}{}", shorten(meaning, room)));
        }
    }
    pen.text(area, line);
}

/// Draws the typed line in large letters, beside the timer's last seconds. Until a key is pressed, the player's
/// name stands in its place.
pub fn draw_draft(screen: &WordsScreen, pen: &mut Pen, mut area: Rect, now: Duration) {
    let (game, look) = (screen.game(), pen.look);
    let colour = look.player(game.to_speak());
    if let Some(seconds) = screen.last_seconds(now)
        && let Some(size) = Size::fitting(&["8"], area, look)
    {
        size.draw(pen, area.cut_right(size.width + 6), &[Span::styled(seconds.to_string(), look.bad())]);
    }
    let spans = match screen.draft() {
        "" => {
            area = area.middle(area.width, MOST_NAME_ROWS);
            vec![Span::styled(look.say(&game.roster()[game.to_speak()]), colour)]
        }
        typed if screen.playing.prompt.is_refusing() => {
            match screen.refused_word().and(screen.turn.suggestion.as_ref()) {
                Some(near) => vec![Span::styled(format!("{near}?").to_uppercase(), look.key())],
                None => vec![Span::styled(typed.to_uppercase(), look.faint())],
            }
        }
        typed => points_view::lit(game, typed, colour, look),
    };
    // The line and its title say the same, so nothing is lost where this cannot be large.
    big::draw_spans(pen, area, &spans);
}
