//! Draws the end of a word chain: who won or is out, why, and what there is to learn from it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::WordsScreen;
use crate::game::{Game, Outcome, Seat};
use crate::text::{Phrase, kakao, points, signed, words as text};
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::playing::OpenGame;
use crate::tui::widgets::{Cut, Pen, big, wrapped_height};
use crate::words::coach::Review;
use crate::words::{Goal, Loss, Word, WordGame};

const MOST_HIGHLIGHTS: usize = 2;
/// With more people than this, their better words share a paragraph.
const MOST_SENTENCES: usize = 3;
/// The headline with its margin wants this many rows.
const HEADLINE_ROWS: u16 = 8;

/// Returns the rows that the result needs with its headline in ordinary letters.
pub fn height(screen: &WordsScreen, width: u16, look: Look) -> u16 {
    1 + wrapped_height(paragraphs(screen, look).concat(), width)
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, area: Rect) {
    let Some(outcome) = screen.playing.outcome() else { return };
    let paragraphs = paragraphs(screen, pen.look);
    let spaced = paragraphs.join(&Line::default());
    let has_room = wrapped_height(spaced.clone(), area.width) + HEADLINE_ROWS <= area.height;
    let lines = Text::from(if has_room { spaced } else { paragraphs.concat() }).centered();
    let rows = wrapped_height(lines.clone(), area.width);
    let mut area = area.middle(area.width, rows + 2 * HEADLINE_ROWS);
    pen.text(area.cut_bottom(rows.min(area.height.saturating_sub(1))), lines);
    draw_headline(screen, outcome, pen, area);
}

/// Draws the winner in large letters or, if the rules name none, whatever else the game ended on.
fn draw_headline(screen: &WordsScreen, outcome: &Outcome, pen: &mut Pen, mut area: Rect) {
    let (game, look) = (screen.game(), pen.look);
    let name = |seat| Span::styled(look.say(&game.roster()[seat]), look.player(seat));
    let said = |phrase: Phrase, style| Span::styled(look.say(phrase), style);
    // The first of these forms that can be large is drawn.
    let forms = match (outcome.winners(), game.loss().filter(|_| !screen.is_for_points())) {
        // A demo or a replay shows the classic `[player, turn]`, in order to teach it.
        (_, Some(loss)) if !screen.playing.is_kept() && game.goal() == Goal::FirstOut => {
            pen.centred(area.cut_bottom(2), said(text::RESULT_LEGEND, look.faint()));
            vec![vec![Span::styled(player_and_turn(loss), look.bad())]]
        }
        _ if game.is_complete() && !screen.is_for_points() => {
            vec![vec![said(text::ALL_DONE, look.good())], vec![said(text::ALL_DONE_SHORT, look.good())]]
        }
        (&[winner], _) => vec![
            vec![name(winner), " ".into(), said(text::WIN, look.player(winner))],
            vec![Span::styled("★ ", look.gold()), name(winner)],
        ],
        (_, Some(loss)) => vec![
            vec![name(loss.seat), " ".into(), said(text::OUT, look.bad())],
            vec![said(text::OUT, look.bad())],
        ],
        ([], None) => vec![vec![Span::styled(signed(game.sheet().total(Seat(0))), look.player(Seat(0)))]],
        (_, None) => vec![vec![said(kakao::TIE, BOLD)]],
    };
    let area = area.padded();
    let large = forms.iter().find(|spans| big::width(&big::text_of(spans), area, look).is_some());
    big::draw_line(pen, area, large.unwrap_or(&forms[0]));
}

fn paragraphs(screen: &WordsScreen, look: Look) -> Vec<Vec<Line<'static>>> {
    let Some(outcome) = screen.playing.outcome() else { return Vec::new() };
    let paragraphs = if screen.is_for_points() {
        points_paragraphs(screen, look)
    } else {
        chain_paragraphs(screen, outcome, look)
    };
    paragraphs.into_iter().filter(|lines| !lines.is_empty()).collect()
}

/// Returns the paragraphs of the result of any other game.
fn chain_paragraphs(screen: &WordsScreen, outcome: &Outcome, look: Look) -> Vec<Vec<Line<'static>>> {
    let game = screen.game();
    let verdict = match game.loss() {
        Some(loss) => verdict(game, loss, look),
        None => vec![Line::styled(look.say(text::ALL_PLAYED), look.good())],
    };
    let highlights =
        highlights(screen, outcome, look).into_iter().take(MOST_HIGHLIGHTS).map(Line::from).collect();
    let tally = if game.is_complete() { None } else { screen.playing.tally() };
    vec![verdict, highlights, Vec::from_iter(tally.map(|tally| Line::styled(look.say(tally), BOLD)))]
}

/// Writes the classic result, such as `[2, 3]` for player 2 on their third turn.
fn player_and_turn(loss: &Loss) -> String {
    format!("[{}, {}]", loss.seat.number(), loss.turn)
}

/// Says why the game ended. The classic result follows quietly, where people have played to the first fault.
fn verdict(game: &WordGame, loss: &Loss, look: Look) -> Vec<Line<'static>> {
    let loser = &game.roster()[loss.seat];
    let why = Line::styled(text::why_out(loser, &loss.reason, look.ui), BOLD);
    let classic =
        format!("{} {} {}", look.say(loser), look.say(text::out_on_turn(loss.turn)), player_and_turn(loss));
    let is_classic = game.goal() == Goal::FirstOut && game.roster().computer().is_none();
    [why].into_iter().chain(is_classic.then(|| Line::styled(classic, look.faint()))).collect()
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

/// Returns the paragraphs of a points game's result: the par, the best word, and better words.
fn points_paragraphs(screen: &WordsScreen, look: Look) -> Vec<Vec<Line<'static>>> {
    let game = screen.game();
    let par = screen.turn.points_review.answer().and_then(|review| review.par.as_ref());
    let against_par = par.map(|par| points::against_par(game.sheet().total(Seat(0)), par.score, look.ui));
    let mut verdict = Vec::from_iter(against_par.map(|sentence| Line::styled(sentence, BOLD)));
    if game.is_complete() {
        verdict.push(look.say(points::LIST_PLAYED_OUT).into());
    }
    let record = match screen.turn.daily_record.answer().zip(screen.day()) {
        Some((record, day)) => Some(points::daily_news(record, day, look.ui)),
        None => screen.playing.tally().map(|tally| look.say(tally)),
    };
    verdict.extend(record.filter(|record| !record.is_empty()).map(Line::from));
    let best = game
        .sheet()
        .best_word()
        .filter(|_| game.roster().count() > 1)
        .map(|(seat, word, score)| look.say(points::best_word(word, score, &game.roster()[seat])).into());
    let to_paste =
        screen.daily_line().map(|line| Line::styled(format!(" {} ", look.say(line)), badge(look.key())));
    let pars_chain = par.map(|par| Line::styled(points::pars_chain(&par.chain, look.ui), look.faint()));
    // The line to share stands apart from the words, which would spoil the day for a friend.
    verdict.extend(to_paste);
    vec![verdict, best.into_iter().chain(advice(screen, look)).chain(pars_chain).collect()]
}

fn advice(screen: &WordsScreen, look: Look) -> Vec<Line<'static>> {
    let roster = screen.game().roster();
    let better = screen.turn.points_review.answer().map_or(&[][..], |review| &review.better);
    if better.len() <= MOST_SENTENCES {
        return better
            .iter()
            .map(|better| look.say(points::better_word(&roster[better.seat], better)).into())
            .collect();
    }
    let each: Vec<String> = better
        .iter()
        .map(|better| look.say(points::better_word_short(&roster[better.seat], better)))
        .collect();
    vec![look.say(points::better_words(&each.join(", "))).into()]
}
