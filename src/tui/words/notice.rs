//! The messages under the word chain's line.

use ratatui::text::{Line, Span};

use super::{WordsCommand, WordsScreen};
use crate::game::Game;
use crate::text::words as text;
use crate::tui::command::Command;
use crate::tui::look::Look;
use crate::tui::widgets::wrap;
use crate::words::DeadEnd;

impl WordsScreen {
    /// Returns the messages. A dead-end warning comes first so that nothing hides it, unless the line has just been
    /// refused.
    pub(super) fn notice_lines(&self, look: Look, width: u16, is_roomy: bool) -> Vec<Line<'static>> {
        let prompt = &self.playing.prompt;
        let mut lines = match self.dead_end_warning(look, is_roomy) {
            Some(warning) if !prompt.is_refusing() => wrap(Span::styled(warning, look.gold()), width),
            _ => Vec::new(),
        };
        lines.extend(prompt.notice_lines(look, width));
        lines
    }

    /// Warns of a dead end, so that nobody racks their brains for a word that does not exist.
    fn dead_end_warning(&self, look: Look, is_roomy: bool) -> Option<String> {
        let game = self.game();
        if game.is_over() || self.is_computers_turn() {
            return None;
        }
        let give_up_key = WordsCommand::GiveUp.key_name();
        match (game.chain().start(), self.turn.dead_end?) {
            (Some(start), DeadEnd::NoWord) => {
                Some(look.say(text::no_word_left(start, WordsCommand::Allow.key_name(), give_up_key)))
            }
            (Some(start), DeadEnd::NoCommonWord) => {
                Some(look.say(text::no_common_word_left(start, give_up_key)))
            }
            // In a small window a notice covers the news, which would have told of the freed letter.
            (None, kind) if !is_roomy && self.playing.prompt.has_notice() && game.loss().is_none() => {
                Some(look.say(text::dead_end(&game.links().last()?.word, kind)))
            }
            (None, _) => None,
        }
    }
}
