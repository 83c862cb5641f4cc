//! The end of a word chain: who, on which turn and why, and what there is to learn from it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{WordsScreen, marks_view};
use crate::game::{Game, Outcome, Seat, Verdict};
use crate::text::{sentence, words as text};
use crate::tui::theme::{BOLD, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, wrap};
use crate::words::coach::Review;
use crate::words::{Loss, Marks, Word, WordGame};

fn result(loss: &Loss) -> String {
    format!("[{}, {}]", loss.seat.number(), loss.turn)
}

/// The winner whom the result leads with: of a game with lives, or over the computer. Otherwise it leads with
/// the classic verdict.
fn celebrated(game: &WordGame, outcome: &Outcome) -> Option<Seat> {
    let is_classic = outcome.knocked_out().is_some_and(|seat| !game.roster().is_computer(seat));
    outcome.winners().first().copied().filter(|_| !is_classic)
}

/// Who and why.
fn verdict(game: &WordGame, outcome: &Outcome, loss: &Loss, theme: Theme) -> [Line<'static>; 2] {
    let roster = game.roster();
    let name = |seat| Span::styled(format!(" {} ", theme.say(&roster[seat])), badge(theme.player(seat)));
    let reason = theme.say(sentence(&loss.reason));
    if let Some(winner) = celebrated(game, outcome) {
        let out = theme.say(text::loser_out_on_turn(&roster[loss.seat], loss.turn, &result(loss)));
        let headline = vec![name(winner), Span::styled(format!(" {}", theme.say(text::WINS)), BOLD)];
        return [headline.into(), format!("{out} {reason}").into()];
    }
    let headline = vec![
        name(loss.seat),
        Span::styled(format!(" {} ", theme.say(text::out_on_turn(loss.turn))), BOLD),
        Span::styled(result(loss), theme.bad()),
    ];
    let winners =
        outcome.winners().iter().map(|&seat| format!(" {}", theme.say(text::other_wins(&roster[seat]))));
    [headline.into(), [reason].into_iter().chain(winners).collect::<String>().into()]
}

fn lessons(review: &Review, game: &WordGame, theme: Theme) -> impl Iterator<Item = String> {
    let missed: Vec<String> = review.missed.iter().map(Word::to_string).collect();
    let missed = if missed.is_empty() {
        theme.say(if review.had_word { text::ONLY_RARE_WORDS } else { text::NO_WORD_WAS_LEFT })
    } else {
        theme.say(text::could_have_played(&game.roster()[review.seat], &missed))
    };
    std::iter::once(missed).chain(review.slip.as_ref().map(|slip| theme.say(slip)))
}

fn details(screen: &WordsScreen, outcome: &Outcome, theme: Theme) -> Vec<String> {
    let game = screen.game();
    let roster = game.roster();
    let mut details = Vec::new();
    if let Verdict::LastSpeaker { words } = outcome.verdict {
        let places = (1..).zip(outcome.placings.concat());
        let places: Vec<String> =
            places.map(|(place, seat)| format!("{place}.\u{a0}{}", theme.say(&roster[seat]))).collect();
        let longest =
            game.longest().map(|link| theme.say(text::longest_word(&link.word, &roster[link.seat])));
        let chain = format!("{} {}", theme.say(text::chain_of(words)), longest.unwrap_or_default());
        details.extend([places.join("  "), chain]);
    }
    let review = screen.turn.review.answer().and_then(Option::as_ref);
    details.extend(review.into_iter().flat_map(|review| lessons(review, game, theme)));
    let hints = roster.seats().filter_map(|seat| {
        let taken = screen.playing.log().hints_taken(seat);
        (taken > 0).then(|| format!("{} ×{taken}", theme.say(&roster[seat])))
    });
    let hints = hints.collect::<Vec<_>>().join(" · ");
    details.extend((!hints.is_empty()).then(|| theme.say(text::hints_taken(&hints))));
    details.extend(screen.playing.tally().map(|tally| theme.say(tally)));
    details
}

/// The rows below the frame or, where there is no frame, all of them.
pub fn rows(screen: &WordsScreen, theme: Theme, width: u16, has_frame: bool) -> Vec<Line<'static>> {
    let Some((outcome, loss)) = screen.playing.outcome().zip(screen.game().loss()) else { return Vec::new() };
    let verdict = verdict(screen.game(), outcome, loss, theme).into_iter().filter(|_| !has_frame);
    let lines = verdict.chain(details(screen, outcome, theme).into_iter().map(Line::from));
    lines.flat_map(|line| wrap(line, width.saturating_sub(2))).collect()
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, frame_height: u16) {
    screen.playing.draw_final_prompt(pen, stage.cut_bottom(1).inset());
    if let Some((outcome, loss)) =
        screen.playing.outcome().zip(screen.game().loss()).filter(|_| frame_height > 0)
    {
        draw_framed(screen.game(), outcome, loss, pen, stage.cut_top(frame_height));
    }
    pen.lines(stage.inset(), rows(screen, pen.theme, stage.width, frame_height > 0));
}

fn draw_framed(game: &WordGame, outcome: &Outcome, loss: &Loss, pen: &mut Pen, mut area: Rect) {
    let theme = pen.theme;
    let (large, legend, style) = match celebrated(game, outcome) {
        Some(seat) => (theme.say(text::WIN), String::new(), theme.player(seat)),
        None => (result(loss), format!(" {} ", theme.say(text::RESULT_LEGEND)), theme.bad()),
    };
    let room = Rect {
        width: if area.width < 100 { 31 } else { area.width / 2 },
        height: area.height.saturating_sub(2),
        ..area
    };
    let frame = area.cut_left(big::width(&large, room, theme).unwrap_or(0).max(14) + 4);
    let inside = pen.frame(frame, legend, style, true);
    big::draw(pen, inside, &large, style);

    let beside = area.inset();
    let mut lines: Vec<Line> =
        verdict(game, outcome, loss, theme).into_iter().flat_map(|line| wrap(line, beside.width)).collect();
    if let Some(breach) = loss.breach() {
        lines.push(marks_view::line(
            Marks::of_word(&breach.word, game.chain()),
            game.chain(),
            false,
            theme,
            beside.width,
        ));
    }
    pen.lines(beside.middle(beside.width, lines.len() as u16), lines);
}
