//! Words the end of a points game: who won, the best word, and a better word for each person.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::{Game, Outcome, Seat};
use crate::text::{kakao, points as text, signed, words};
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::{Cut, Pen, big};
use crate::tui::words::{WordsScreen, hero_view};

/// With more people than this, their better words share a paragraph.
const MOST_SENTENCES: usize = 3;

fn advice(screen: &WordsScreen, look: Look) -> Vec<Line<'static>> {
    let roster = screen.game().roster();
    let better = screen.turn.look_back.review.answer().map_or(&[][..], |review| &review.better);
    if better.len() <= MOST_SENTENCES {
        return better
            .iter()
            .map(|better| look.say(text::better_word(&roster[better.seat], better)).into())
            .collect();
    }
    let each: Vec<String> =
        better.iter().map(|better| look.say(text::better_word_short(&roster[better.seat], better))).collect();
    vec![look.say(text::better_words(&each.join(", "))).into()]
}

/// Returns the paragraphs of the result.
pub fn parts(screen: &WordsScreen, outcome: &Outcome, look: Look) -> Vec<Vec<Line<'static>>> {
    let game = screen.game();
    let par = screen.turn.look_back.review.answer().and_then(|review| review.par);
    let mut verdict = vec![Line::styled(text::verdict(game, outcome, par, look.ui), BOLD)];
    if game.is_complete() {
        verdict.push(look.say(text::LIST_PLAYED_OUT).into());
    }
    let record = match screen.turn.look_back.daily_record.answer() {
        Some(record) => Some(look.say(record)),
        None => screen.playing.tally().map(|tally| look.say(tally)),
    };
    verdict.extend(record.filter(|record| !record.is_empty()).map(Line::from));
    let best = game
        .sheet()
        .best_word()
        .map(|(seat, word, score)| look.say(text::best_word(word, score, &game.roster()[seat])).into());
    let to_paste =
        screen.daily_line().map(|line| Line::styled(format!(" {} ", look.say(line)), badge(look.key())));
    vec![verdict, best.into_iter().chain(advice(screen, look)).collect(), Vec::from_iter(to_paste)]
}

/// Draws the winner, a tie, or the total of a player who is alone, in large letters.
pub fn draw_headline(screen: &WordsScreen, outcome: &Outcome, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let large = match outcome.winners() {
        &[winner] => return hero_view::draw_headline(screen.game(), winner, words::WIN, pen, area),
        [] => Span::styled(signed(screen.game().sheet().total(Seat(0))), look.player(Seat(0))),
        _ => Span::styled(look.say(kakao::TIE), BOLD),
    };
    big::draw_spans(pen, area.padded(), &[large]);
}
