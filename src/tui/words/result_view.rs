//! Draws the end of a word chain: who is out, on which turn and why, and what there is to learn from it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::WordsScreen;
use crate::game::{Game, Outcome, Seat};
use crate::text::{Phrase, sentence, words as text};
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::{Cut, Pen, big, cells, wrap};
use crate::words::coach::Review;
use crate::words::{Goal, Loss, Word, WordGame};

/// Writes the classic result, such as `[2, 3]` for player 2 on their third turn.
fn player_and_turn(loss: &Loss) -> String {
    format!("[{}, {}]", loss.seat.number(), loss.turn)
}

/// Returns the winner and the word for winning or, if the rules name no winner, the loser and the word for being
/// out.
fn headline(outcome: &Outcome, loss: &Loss) -> (Seat, Phrase) {
    outcome.winners().first().map_or((loss.seat, text::OUT), |&winner| (winner, text::WIN))
}

/// Returns a line that says who won and who is out, and a line that says why.
fn verdict(game: &WordGame, outcome: &Outcome, loss: &Loss, look: Look) -> [Line<'static>; 2] {
    let roster = game.roster();
    let name = |seat| Span::styled(format!(" {} ", look.say(&roster[seat])), badge(look.player(seat)));
    let winner = outcome
        .winners()
        .iter()
        .flat_map(|&winner| [name(winner), Span::styled(format!(" {}  ", look.say(text::WINS)), BOLD)]);
    let loser = [
        name(loss.seat),
        Span::styled(format!(" {} ", look.say(text::out_on_turn(loss.turn))), BOLD),
        Span::styled(player_and_turn(loss), look.bad()),
    ];
    [winner.chain(loser).collect(), Line::styled(look.say(sentence(&loss.reason)), BOLD)]
}

fn review_lines(review: &Review, game: &WordGame, look: Look) -> impl Iterator<Item = String> {
    let missed: Vec<String> = review.missed.iter().map(Word::to_string).collect();
    let missed = if missed.is_empty() {
        look.say(if review.had_word { text::ONLY_RARE_WORDS } else { text::NO_WORD_WAS_LEFT })
    } else {
        look.say(text::could_have_played(&game.roster()[review.seat], &missed))
    };
    std::iter::once(missed).chain(review.slip.as_ref().map(|slip| look.say(slip)))
}

/// Returns the lines under the verdict: the placings, the longest word, the review, the hints and the tally.
fn details(screen: &WordsScreen, outcome: &Outcome, look: Look) -> Vec<String> {
    let game = screen.game();
    let roster = game.roster();
    let mut details = Vec::new();
    if outcome.placings.len() > 2 {
        let places = (1..).zip(outcome.placings.concat());
        let places: Vec<String> =
            places.map(|(place, seat)| format!("{place}.\u{a0}{}", look.say(&roster[seat]))).collect();
        details.push(places.join("  "));
    }
    if let Some(link) = game.longest() {
        let longest = text::longest_word(&link.word, &roster[link.seat]);
        details.push(format!("{} {}", look.say(text::chain_of(game.links().len())), look.say(longest)));
    }
    if let Some(Some(review)) = screen.turn.review.answer() {
        details.extend(review_lines(review, game, look));
    }
    let hints = roster.seats().filter_map(|seat| {
        let taken = screen.playing.log().hints_taken(seat);
        (taken > 0).then(|| format!("{} ×{taken}", look.say(&roster[seat])))
    });
    let hints = hints.collect::<Vec<_>>().join(" · ");
    if !hints.is_empty() {
        details.push(look.say(text::hints_taken(&hints)));
    }
    if !game.is_complete()
        && let Some(tally) = screen.playing.tally()
    {
        details.push(look.say(tally));
    }
    details
}

/// Returns the result in words, wrapped to fit this width with a margin.
pub fn rows(screen: &WordsScreen, look: Look, width: u16) -> Vec<Line<'static>> {
    let Some(outcome) = screen.playing.outcome() else { return Vec::new() };
    let verdict = match screen.game().loss() {
        Some(loss) => verdict(screen.game(), outcome, loss, look).into(),
        None => vec![Line::styled(look.say(text::ALL_PLAYED), look.good())],
    };
    let lines = verdict.into_iter().chain(details(screen, outcome, look).into_iter().map(Line::from));
    lines.flat_map(|line| wrap(line, width.saturating_sub(2))).collect()
}

/// Draws the result in words on the `stage`, and who won or is out in large letters on the `hero` area.
pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut hero: Rect, mut stage: Rect, is_roomy: bool) {
    let Some(outcome) = screen.playing.outcome() else { return };

    let invitation = if screen.game().can_play_on() { text::TYPE_TO_PLAY_ON } else { text::TYPE_FOR_REMATCH };
    let prompt = stage.cut_bottom(1);
    let width = cells(invitation.get(pen.look.ui)) + 6;
    let prompt = if is_roomy { prompt.middle(width, 1) } else { prompt };
    screen.playing.draw_final_prompt_with(invitation, pen, prompt);
    let rows = rows(screen, pen.look, stage.width + 2);
    pen.lines(stage, rows.into_iter().map(|row| if is_roomy { row.centered() } else { row }));
    let Some(loss) = screen.game().loss() else { return draw_success(pen, hero) };
    // A demo or a replay shows the classic `[player, turn]` in large letters, in order to teach it.
    if !screen.playing.is_kept() && screen.game().goal() == Goal::FirstOut && is_roomy {
        pen.centred(hero.cut_bottom(2), Line::styled(pen.look.say(text::RESULT_LEGEND), pen.look.faint()));
        big::draw(pen, hero, &player_and_turn(loss), pen.look.bad());
    } else {
        let (seat, word) = headline(outcome, loss);
        draw_headline(screen.game(), seat, word, pen, hero);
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

/// Draws the name and the word in large letters, on two lines or else on one. Failing that, it draws only the name,
/// or only the word.
fn draw_headline(game: &WordGame, seat: Seat, word: Phrase, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let name = Span::styled(look.say(&game.roster()[seat]), look.player(seat));
    let word = Span::styled(look.say(word), if word == text::WIN { look.gold() } else { look.bad() });
    let mut lower = area;
    let upper = lower.cut_top(area.height.div_ceil(2));
    if big::width(&name.content, upper, look).is_some() && big::width(&word.content, lower, look).is_some() {
        big::draw_spans(pen, upper, &[name]);
        big::draw_spans(pen, lower, &[word]);
    } else if !big::draw_spans(pen, area, &[name.clone(), " ".into(), word.clone()])
        && !big::draw_spans(pen, area, &[name])
    {
        big::draw_spans(pen, area, &[word]);
    }
}
