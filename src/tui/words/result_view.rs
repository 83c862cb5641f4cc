//! The end of a word chain: who, on which turn and why, and what there is to learn from it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::WordsScreen;
use super::view::{frame_height, marks_line};
use crate::game::text::{counted, listed};
use crate::game::{Game, Seat};
use crate::tui::prompt::sentence;
use crate::tui::theme::{BOLD, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, is_roomy, wrap};
use crate::words::coach::Review;
use crate::words::{Loss, Marks, Miss, Word, WordGame};

fn result(loss: &Loss) -> String {
    format!("[{}, {}]", loss.seat + 1, loss.turn)
}

/// The winner of a game with lives, or the one person who has beaten the computer.
fn victor(game: &WordGame) -> Option<Seat> {
    let has_beaten_computer = game.loser().is_some_and(|seat| game.settings().is_computer(seat));
    game.winner().filter(|_| game.settings().lives > 1 || has_beaten_computer)
}

/// Who and why.
fn verdict(game: &WordGame, theme: Theme) -> Vec<Line<'static>> {
    let (Some(loss), players) = (game.loss(), &game.settings().players) else { return Vec::new() };
    let name = |seat| Span::styled(format!(" {} ", &players[seat]), badge(theme.player(seat)));
    let headline = match victor(game) {
        Some(winner) => vec![name(winner), Span::styled(" wins!", BOLD)],
        None => vec![
            name(loss.seat),
            Span::styled(format!(" is out on turn {}: ", loss.turn), BOLD),
            Span::styled(result(loss), theme.bad()),
        ],
    };
    let reason = match victor(game) {
        Some(_) => format!(
            "{} is out on turn {}, {}: {}.",
            &players[loss.seat],
            loss.turn,
            result(loss),
            loss.reason
        ),
        None => sentence(&loss.reason),
    };
    let other = game.winner().filter(|_| victor(game).is_none());
    let other = other.map(|seat| format!(" {} wins.", &players[seat])).unwrap_or_default();
    vec![headline.into(), (reason + &other).into()]
}

fn lessons(review: &Review, game: &WordGame) -> impl Iterator<Item = String> {
    let name = &game.settings().players[review.seat];
    let missed = match review.missed.iter().map(Word::text).collect::<Vec<_>>().as_slice() {
        [] => "No word was left to play.".to_owned(),
        words => format!("{name} could have played {}.", listed(words, "or")),
    };
    let slip = review.slip.as_ref().map(|slip| match &slip.played {
        Some(played) => format!(
            "On turn {}, \"{played}\" turned a proven win into a loss; \"{}\" would have kept it.",
            slip.turn, slip.better
        ),
        None => format!("That last turn was a proven win: \"{}\" would have kept it.", slip.better),
    });
    std::iter::once(missed).chain(slip)
}

fn details(screen: &WordsScreen) -> Vec<String> {
    let game = screen.game();
    let players = &game.settings().players;
    let mut details = Vec::new();
    if game.settings().lives > 1 {
        let places: Vec<String> = (1..)
            .zip(game.ranking())
            .map(|(place, seat)| format!("{place}.\u{a0}{}", &players[seat]))
            .collect();
        let longest =
            game.longest().map(|link| format!(" Longest word: {}, by {}.", link.word, &players[link.seat]));
        details.extend([
            places.join("  "),
            format!("A chain of {}.{}", counted(game.links().len(), "word"), longest.unwrap_or_default()),
        ]);
    }
    details
        .extend(screen.moment.review.answer().into_iter().flatten().flat_map(|review| lessons(review, game)));
    let taken = (0..players.count()).map(|seat| (seat, screen.table.session.log().hints_taken(seat)));
    let hints: Vec<String> = taken
        .filter(|(_, hints)| *hints > 0)
        .map(|(seat, hints)| format!("{} ×{hints}", &players[seat]))
        .collect();
    details.extend((!hints.is_empty()).then(|| format!("Hints: {}", hints.join(" · "))));
    details.extend(screen.table.tally().map(String::from));
    details
}

/// The rows below the frame or, in a small window, all of them.
fn rows(screen: &WordsScreen, theme: Theme, whole: Rect) -> Vec<Line<'static>> {
    let verdict = if is_roomy(whole) { Vec::new() } else { verdict(screen.game(), theme) };
    verdict
        .into_iter()
        .chain(details(screen).into_iter().map(Line::from))
        .flat_map(|line| wrap(line, whole.inset().width))
        .collect()
}

pub fn height(screen: &WordsScreen, whole: Rect) -> u16 {
    let frame = if is_roomy(whole) { frame_height(whole) } else { 0 };
    frame + rows(screen, Theme::default(), whole).len().max(1) as u16 + 1
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut stage: Rect, whole: Rect) {
    let (game, theme) = (screen.game(), pen.theme);
    screen.table.draw_final_prompt(pen, stage.cut_bottom(1).inset());
    if let Some(loss) = game.loss().filter(|_| is_roomy(whole)) {
        let mut top = stage.cut_top(frame_height(whole));
        let (text, style) =
            victor(game).map_or((result(loss), theme.bad()), |seat| ("WIN".to_owned(), theme.player(seat)));
        let room = Rect {
            width: if top.width < 100 { 31 } else { top.width / 2 },
            height: top.height.saturating_sub(2),
            ..top
        };
        let frame = top.cut_left(big::width(&text, room, theme).unwrap_or(0).max(14) + 4);
        let inside =
            pen.frame(frame, if victor(game).is_none() { " [player, turn] " } else { "" }, style, true);
        big::draw(pen, inside, &text, style);

        let beside = top.inset();
        let mut lines: Vec<Line> =
            verdict(game, theme).into_iter().flat_map(|line| wrap(line, beside.width)).collect();
        if let Miss::Fault(word, _) = &loss.miss {
            lines.push(marks_line(
                Marks::of_word(word, game.chain()),
                game.chain(),
                "new",
                theme,
                beside.width,
            ));
        }
        pen.lines(beside.middle(beside.width, lines.len() as u16), lines);
    }
    pen.lines(stage.inset(), rows(screen, theme, whole));
}
