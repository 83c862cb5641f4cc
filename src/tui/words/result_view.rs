//! Draws the end of a word chain: who is out, on which turn and why, and what there is to learn from it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{WordsScreen, hero_view, points};
use crate::game::{Game, Outcome, Seat};
use crate::text::{Phrase, words as text};
use crate::tui::look::{BOLD, Look};
use crate::tui::widgets::{Cut, Pen, big, cells, wrap};
use crate::words::coach::Review;
use crate::words::{Goal, Loss, Word, WordGame};

const MOST_HIGHLIGHTS: usize = 2;

/// Writes the classic result, such as `[2, 3]` for player 2 on their third turn.
fn player_and_turn(loss: &Loss) -> String {
    format!("[{}, {}]", loss.seat.number(), loss.turn)
}

/// Returns the winner and the word for winning or, if the rules name no winner, the loser and the word for being
/// out.
fn headline(outcome: &Outcome, loss: &Loss) -> (Seat, Phrase) {
    outcome.winners().first().map_or((loss.seat, text::OUT), |&winner| (winner, text::WIN))
}

/// Says in one sentence who won and why. The classic result follows quietly.
fn verdict(game: &WordGame, outcome: &Outcome, loss: &Loss, look: Look) -> [Line<'static>; 2] {
    let loser = &game.roster()[loss.seat];
    let why = text::why_out(loser, &loss.reason, look.ui);
    let sentence = match outcome.winners().first() {
        Some(&winner) => vec![
            Span::styled(look.say(&game.roster()[winner]), look.strong_player(winner)),
            Span::styled(format!(" {} {why}", look.say(text::WINS_BECAUSE)), BOLD),
        ],
        None => vec![Span::styled(why, BOLD)],
    };
    let classic =
        format!("{} {} {}", look.say(loser), look.say(text::out_on_turn(loss.turn)), player_and_turn(loss));
    [sentence.into(), Line::styled(classic, look.faint())]
}

fn review_lines(review: &Review, game: &WordGame, look: Look) -> Vec<String> {
    let missed: Vec<String> = review.missed.iter().map(Word::to_string).collect();
    let missed = if missed.is_empty() {
        look.say(if review.had_word { text::ONLY_RARE_WORDS } else { text::NO_WORD_WAS_LEFT })
    } else {
        look.say(text::could_have_played(&game.roster()[review.seat], &missed))
    };
    match &review.slip {
        None => vec![missed],
        Some(slip) if slip.played.is_none() => vec![look.say(slip)],
        Some(slip) => vec![missed, look.say(slip)],
    }
}

/// Returns what is worth telling of the game, the most interesting first.
fn highlights(screen: &WordsScreen, outcome: &Outcome, look: Look) -> Vec<String> {
    let game = screen.game();
    let roster = game.roster();
    let mut highlights = Vec::new();
    if outcome.placings.len() > 2 {
        let places = (1..).zip(outcome.placings.concat());
        let places: Vec<String> =
            places.map(|(place, seat)| format!("{place}.\u{a0}{}", look.say(&roster[seat]))).collect();
        highlights.push(places.join("  "));
    }
    if let Some(Some(review)) = screen.turn.review.answer() {
        highlights.extend(review_lines(review, game, look));
    }
    let hints = roster.seats().filter_map(|seat| {
        let taken = screen.playing.log().hints_taken(seat);
        (taken > 0).then(|| crate::text::with_count(&look.say(&roster[seat]), taken))
    });
    let hints = hints.collect::<Vec<_>>().join(" · ");
    if !hints.is_empty() {
        highlights.push(look.say(text::hints_taken(&hints)));
    }
    if let Some(link) = game.longest() {
        highlights.push(look.say(text::longest_word(&link.word, &roster[link.seat])));
    }
    highlights
}

/// Returns the result in words, wrapped to fit this width with a margin. `has_gaps` puts a blank row between its parts.
pub fn rows(screen: &WordsScreen, look: Look, width: u16, has_gaps: bool) -> Vec<Line<'static>> {
    let Some(outcome) = screen.playing.outcome() else { return Vec::new() };
    let mut parts = if screen.is_for_points() {
        points::result_view::parts(screen, outcome, look)
    } else {
        parts(screen, outcome, look)
    };
    parts.retain(|part| !part.is_empty());
    let lines = if has_gaps { parts.join(&Line::default()) } else { parts.concat() };
    lines.into_iter().flat_map(|line| wrap(line, width.saturating_sub(2))).collect()
}

/// Returns the paragraphs of the result.
fn parts(screen: &WordsScreen, outcome: &Outcome, look: Look) -> Vec<Vec<Line<'static>>> {
    let game = screen.game();
    let verdict = match game.loss() {
        Some(loss) => verdict(game, outcome, loss, look).into(),
        None => vec![Line::styled(look.say(text::ALL_PLAYED), look.good())],
    };
    let highlights =
        highlights(screen, outcome, look).into_iter().take(MOST_HIGHLIGHTS).map(Line::from).collect();
    let tally = if game.is_complete() { None } else { screen.playing.tally() };
    vec![verdict, highlights, Vec::from_iter(tally.map(|tally| Line::styled(look.say(tally), BOLD)))]
}

/// Says what Enter does at the result.
fn invitation(screen: &WordsScreen) -> Phrase {
    if screen.day().is_some() {
        crate::text::points::TYPE_FOR_FREE_PLAY
    } else if screen.is_for_points() {
        crate::text::points::ENTER_FOR_REMATCH
    } else if screen.game().can_play_on() {
        text::TYPE_TO_PLAY_ON
    } else {
        text::TYPE_FOR_REMATCH
    }
}

/// Draws the result in words on the `stage`, and who won or is out in large letters on the `hero` area.
pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut hero: Rect, mut stage: Rect, is_roomy: bool) {
    let Some(outcome) = screen.playing.outcome() else { return };

    let invitation = invitation(screen);
    let prompt = stage.cut_bottom(1);
    let width = cells(invitation.get(pen.look.ui)) + 6;
    let prompt = if is_roomy { prompt.middle(width, 1) } else { prompt };
    screen.playing.draw_final_prompt_with(invitation, pen, prompt);
    let spaced = rows(screen, pen.look, stage.width + 2, is_roomy);
    let rows = if spaced.len() <= stage.height.into() {
        spaced
    } else {
        rows(screen, pen.look, stage.width + 2, false)
    };
    pen.lines(stage, rows.into_iter().map(|row| if is_roomy { row.centered() } else { row }));
    if screen.is_for_points() {
        return points::result_view::draw_headline(screen, outcome, pen, hero);
    }
    let Some(loss) = screen.game().loss() else { return draw_success(pen, hero) };
    // A demo or a replay shows the classic `[player, turn]` in large letters, in order to teach it.
    if !screen.playing.is_kept() && screen.game().goal() == Goal::FirstOut && is_roomy {
        pen.centred(hero.cut_bottom(2), Line::styled(pen.look.say(text::RESULT_LEGEND), pen.look.faint()));
        big::draw(pen, hero, &player_and_turn(loss), pen.look.bad());
    } else {
        let (seat, word) = headline(outcome, loss);
        hero_view::draw_headline(screen.game(), seat, word, pen, hero);
    }
}

/// Celebrates that every word of the list has been played.
fn draw_success(pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let forms = [text::ALL_DONE, text::ALL_DONE_SHORT].map(|form| form.get(look.ui));
    if let Some(form) = forms.into_iter().find(|form| big::width(form, area, look).is_some()) {
        big::draw(pen, area, form, look.good());
    }
}
