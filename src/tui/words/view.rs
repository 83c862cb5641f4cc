//! Draws the word chain's screen from its parts, with the news after each move.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::layout::Areas;
use super::points::{prizes_view, sheet_view};
use super::{
    WordsScreen, bank_view, chain_view, challenge, hero_view, players_view, result_view, rules_view,
    turn_view,
};
use crate::game::Game;
use crate::text::{points, sentence, words as text};
use crate::tui::look::Look;
use crate::tui::widgets::{Pen, cells, shorten, wrap};
use crate::words::DeadEnd;

pub fn draw(screen: &WordsScreen, pen: &mut Pen, whole: Rect, now: Duration) {
    let game = screen.game();
    let look = pen.look;
    let areas = Areas::new(screen, whole, look);
    if screen.is_for_points() {
        sheet_view::draw(screen, pen, areas.players, now);
    } else {
        players_view::draw(game, pen, areas.players, areas.is_roomy);
    }
    if !game.is_over() {
        prizes_view::draw(screen, pen, areas.prizes);
    }
    if chain_view::has_words(game) {
        pen.titled_rule(text::chain_title(game.links().len()), areas.chain_title);
        chain_view::draw(game, &screen.turn, pen, areas.words);
    } else if !game.is_over() {
        rules_view::draw(screen, pen, areas.words);
    }
    if let Some(bank) = &screen.turn.bank {
        bank_view::draw(bank, pen, areas.bank);
    }
    match (game.is_over(), areas.is_roomy) {
        (true, _) => result_view::draw(screen, pen, areas.hero, areas.stage, areas.is_roomy),
        (false, true) => {
            hero_view::draw(game, pen, areas.hero);
            turn_view::draw_draft(screen, pen, areas.draft, now);
            turn_view::draw(screen, pen, areas.stage, now);
        }
        (false, false) => turn_view::draw_small(screen, pen, areas.stage, now),
    }
    let notice = screen.notice_lines(look, areas.notice.width, areas.is_roomy);
    if !game.is_over() && (areas.is_roomy || notice.is_empty()) {
        let lines =
            news(screen, look, areas.news).map(|line| wrap(line, areas.news.width)).unwrap_or_default();
        pen.lines(
            areas.news,
            lines.into_iter().map(|line| if areas.is_roomy { line.centered() } else { line }),
        );
    }
    pen.lines(areas.notice, notice);
    if screen.turn.challenge.is_some() {
        // At the result, the line is the stage's last row.
        let line_top = if game.is_over() { areas.stage.bottom().saturating_sub(1) } else { areas.stage.y };
        challenge::draw(screen, pen, Rect { height: line_top.saturating_sub(whole.y), ..whole });
    }
}

/// Describes what the last move brought: a lost life, a free choice of letter, or the meaning of the word.
fn news(screen: &WordsScreen, look: Look, area: Rect) -> Option<Line<'static>> {
    let game = screen.game();
    let is_any_letter = game.chain().start().is_none() && !game.links().is_empty();
    let mut line = Line::default();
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
        return Some(line);
    }
    let last = game.links().last()?;
    if is_any_letter {
        // A saved verdict stands even where today's dictionary has an answer.
        let kind = screen.turn.dead_end.unwrap_or(DeadEnd::NoCommonWord);
        line.push_span(Span::styled(look.say(text::dead_end(&last.word, kind)) + " ", look.gold()));
    }
    let score = prizes_view::latest_score(game, last.seat, look);
    if screen.turn.meaning.is_some() || !score.is_empty() {
        line.push_span(Span::styled(last.word.to_string(), look.strong_player(last.seat)));
        line.extend(score);
    }
    if let Some(meaning) = &screen.turn.meaning {
        // A row that is wrapped at a space may end this far short of the edge.
        const SLACK: u16 = 12;
        let joint = if screen.is_for_points() { " · " } else { ": " };
        let taken = line.width() as u16 + cells(joint) + SLACK * area.height.saturating_sub(1);
        line.push_span(format!(
            "{joint}{}",
            shorten(meaning, (area.width * area.height).saturating_sub(taken))
        ));
    }
    Some(line)
}
