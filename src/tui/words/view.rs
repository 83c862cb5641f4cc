//! Draws the word chain's screen from its parts, with the rules before the first word and the news after each.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::layout::Areas;
use super::{WordsScreen, chain_view, players_view, result_view, turn_view};
use crate::game::Game;
use crate::text::{Ui, sentence, words as text};
use crate::tui::command::Command;
use crate::tui::theme::{BOLD, PLAIN, Theme};
use crate::tui::widgets::{Cut, Pen, big, first_fitting, wrap};
use crate::words::Lang;

pub fn draw(screen: &WordsScreen, pen: &mut Pen, whole: Rect, now: Duration) {
    let game = screen.game();
    let theme = pen.theme;
    let areas = Areas::new(screen, whole, theme);
    if areas.is_roomy {
        pen.panel(areas.chain, text::chain_title(game.links().len()), theme.faint(), false);
        players_view::draw_panel(game, pen, areas.players);
        if let Some(last) = game.links().last().filter(|_| !game.is_over()) {
            big::draw(pen, areas.last_word, last.word.text(), theme.player(last.seat));
        }
    } else {
        players_view::draw_strip(game, pen, areas.players.inset());
    }
    if chain_view::has_words(game) {
        chain_view::draw(game, screen.turn.scrolled_to, pen, areas.words);
    } else {
        draw_rules(screen, pen, areas.words);
    }
    match (game.is_over(), areas.is_roomy) {
        (true, _) => result_view::draw(screen, pen, areas.stage, areas.frame_height),
        (false, true) => turn_view::draw(screen, pen, areas.stage, now),
        (false, false) => turn_view::draw_small(screen, pen, areas.stage.inset(), now),
    }
    let notice = screen.playing.prompt.notice_lines(theme, areas.notice.width);
    let news = || news(screen, theme).map(|line| wrap(line, areas.notice.width)).unwrap_or_default();
    pen.lines(areas.notice, if notice.is_empty() && !game.is_over() { news() } else { notice });
}

/// What the last move brought: a life lost, a free letter, or the word's meaning.
fn news(screen: &WordsScreen, theme: Theme) -> Option<Line<'static>> {
    let game = screen.game();
    let is_free = game.chain().start().is_none() && !game.links().is_empty();
    let mut line = Line::default();
    if let Some(loss) = game.loss() {
        let who = &game.roster()[loss.seat];
        let is_out = game.standing(loss.seat).lives == 0;
        let cost = if is_out { theme.say(text::is_out(who)) } else { theme.say(text::loses_a_life(who)) };
        line.extend([Span::styled(cost + " ", theme.bad()), theme.say(sentence(&loss.reason)).into()]);
        line.extend(is_free.then(|| Span::raw(format!(" {}", theme.say(text::NOBODY_COULD_GO_ON)))));
        return Some(line);
    }
    let last = game.links().last()?;
    line.extend(is_free.then(|| Span::styled(theme.say(text::dead_end(&last.word)) + " ", theme.gold())));
    if let Some(meaning) = &screen.turn.meaning {
        line.extend([
            Span::styled(last.word.to_string(), theme.strong_player(last.seat)),
            format!(": {meaning}").into(),
        ]);
    }
    Some(line)
}

fn draw_rules(screen: &WordsScreen, pen: &mut Pen, area: Rect) {
    const WIDTH: u16 = 46;
    let game = screen.game();
    let theme = pen.theme;
    let room = area.width.min(WIDTH - 3);
    let rules = [
        &[text::LINK_RULE, text::LINK_RULE_SHORT][..],
        &[text::NO_REPEATS],
        &[text::third_rule(game), text::LENGTH_RULE_SHORT],
    ];
    let rules = rules.map(|forms| first_fitting(forms.iter().map(|form| form.get(theme.ui)), room));
    let names = if game.roster().are_guests() { text::ENTER_NAMES } else { text::OTHER_NAMES };
    let keys = [(Command::NewGame, names), (Command::Demo, text::SEE_A_DEMO)].into_iter().flat_map(
        |(command, label)| {
            [Span::styled(command.key_name(), theme.key()), format!(" {}   ", label.get(theme.ui)).into()]
        },
    );
    // In a show, these keys do other things.
    let keys = Line::from_iter(keys.filter(|_| screen.playing.is_kept()));
    if area.height < 8 {
        return pen.lines(area, rules.map(Line::from).into_iter().chain([keys]));
    }
    let rules = (1..).zip(rules).flat_map(|(number, rule)| {
        wrap(vec![Span::styled(format!("{number}  "), theme.gold()), Span::styled(rule, BOLD)], area.width)
    });
    let lang =
        game.settings().lang.unwrap_or(if theme.ui == Ui::Korean { Lang::Korean } else { Lang::English });
    let styles = [PLAIN, theme.gold().add_modifier(Modifier::UNDERLINED)].into_iter().cycle();
    let example = text::example(lang).split('|').zip(styles).map(|(text, style)| Span::styled(text, style));
    let example = Line::from_iter([Span::raw("   ")].into_iter().chain(example));
    let lines: Vec<Line> = rules.chain([Line::default(), example, Line::default(), keys]).collect();
    pen.lines(area.middle(WIDTH, lines.len() as u16), lines);
}
