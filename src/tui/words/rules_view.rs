//! Draws the rules, which take the place of the chain until the first word is played.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::WordsScreen;
use crate::game::{Game, Prize};
use crate::text::{points, words as text};
use crate::tui::app_command::AppCommand;
use crate::tui::command::Command;
use crate::tui::look::{BOLD, PLAIN, prize_sign};
use crate::tui::widgets::{Cut, Pen, big, first_fitting, wrap};
use crate::words::{Lang, WordGame};

/// Draws the four rules of a points game, each after the sign that stands for it.
fn draw_for_points(game: &WordGame, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let dot = || Span::styled("·", look.faint());
    let rules = [
        (dot(), if game.settings().mode.reverse { points::REVERSE_RULE } else { points::LINK_RULE }),
        (dot(), if game.lang() == Lang::Korean { points::SYLLABLE_RULE } else { points::LETTER_RULE }),
        (prize_sign(Prize::Star, look), points::STAR_RULE),
        (prize_sign(Prize::Aha, look), points::AHA_RULE),
        (dot(), points::LINK_IS_FREE),
    ];
    let lines =
        rules.map(|(sign, rule)| Line::from(vec![sign, Span::styled(format!("  {}", look.say(rule)), BOLD)]));
    let width = lines.iter().map(Line::width).max().unwrap_or_default();
    pen.lines(area.middle(width as u16, lines.len() as u16), lines);
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    if screen.is_for_points() {
        return draw_for_points(screen.game(), pen, area);
    }
    const WIDTH: u16 = 46;
    let game = screen.game();
    let look = pen.look;
    let room = area.width.min(WIDTH - 3);
    let mode = game.settings().mode;
    let link = if mode.reverse { [text::REVERSE_RULE; 2] } else { [text::LINK_RULE, text::LINK_RULE_SHORT] };
    // Each rule has a long form and a short one, which may be the same.
    let rules = [
        link.map(|form| look.say(form)),
        [text::NO_REPEATS; 2].map(|form| look.say(form)),
        match mode.length {
            Some(letters) => [0; 2].map(|_| look.say(text::length_rule(letters))),
            None => [text::third_rule(game), text::LENGTH_RULE_SHORT].map(|form| look.say(form)),
        },
    ];
    let rules = rules.map(|forms| first_fitting(forms, room));
    let names = if game.roster().are_guests() { text::ENTER_NAMES } else { text::OTHER_NAMES };
    let keys = [(AppCommand::NewGame, names), (AppCommand::Demo, text::SEE_A_DEMO)].into_iter().flat_map(
        |(command, label)| {
            [Span::styled(command.key_name(), look.key()), format!(" {}   ", label.get(look.ui)).into()]
        },
    );
    // In a demo or a replay, these keys do other things.
    let keys = if screen.playing.is_kept() { Line::from_iter(keys) } else { Line::default() };
    if area.height < 8 {
        return pen.lines(area, rules.map(Line::from).into_iter().chain([keys]));
    }
    let rules = (1..).zip(rules).flat_map(move |(number, rule)| {
        wrap(vec![Span::styled(format!("{number}  "), look.gold()), Span::styled(rule, BOLD)], area.width)
    });
    let lang = game.settings().lang.unwrap_or(look.ui.into());
    // In the example, each linking letter stands between two `|` signs.
    let styles = [PLAIN, look.gold().add_modifier(Modifier::UNDERLINED)].into_iter().cycle();
    let example = text::example(game.settings(), lang).unwrap_or_default().split('|').zip(styles);
    let example: Vec<Span> = example.map(|(text, style)| Span::styled(text, style)).collect();
    let has_example = example.iter().any(|span| !span.content.is_empty());
    let banner = area.cut_top(if has_example { area.height.saturating_sub(9).min(12) } else { 0 });
    let large: Vec<Span> =
        example.iter().map(|span| Span::styled(span.content.replace(" → ", " "), span.style)).collect();
    let example = if big::draw_spans(pen, banner, &large) { Vec::new() } else { example };
    let example = Line::from_iter([Span::raw("   ")].into_iter().chain(example));
    let lines: Vec<Line> = rules.chain([Line::default(), example, Line::default(), keys]).collect();
    pen.lines(area.middle(WIDTH, lines.len() as u16), lines);
}
