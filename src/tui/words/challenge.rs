//! The challenge: where any word is allowed, the table may look the last word up and rule on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{WordsCommand, WordsScreen};
use crate::game::Game;
use crate::text::points as text;
use crate::tui::command::{Command, Presence};
use crate::tui::context::Context;
use crate::tui::look::BOLD;
use crate::tui::widgets::{Cut, Pen, wrap};
use crate::words::{Lexicon, Mode, Source, challenge};

impl WordsScreen {
    /// The challenge stays out of the hint bar, so that the classic screen is as bare as its rules.
    pub(super) fn challenge_presence(&self) -> Presence {
        if self.game().links().is_empty() {
            Presence::Refused(text::NOTHING_TO_CHALLENGE)
        } else {
            Presence::Listed
        }
    }

    /// Shows a known word's meaning, or else asks the table to decide.
    pub(super) fn challenge(&mut self, cx: &Context) {
        let Some(word) = self.game().links().last().map(|link| link.word.clone()) else { return };
        let Some(lang) = challenge::lang_of(&word) else {
            return self.playing.prompt.tell(text::NO_DICTIONARY_FOR_SCRIPT);
        };
        let mut lexicon = Lexicon::new(Source::Dictionary, Mode::default(), None);
        lexicon.set_house_words(cx.store.house_words());
        if !lexicon.has(word.key(), lang) {
            self.turn.is_challenged = true;
            return;
        }
        match lexicon.dictionary(lang).and_then(|dictionary| dictionary.meaning(&word)) {
            Some(meaning) => self.playing.prompt.tell(text::is_a_word_meaning(word, meaning)),
            None => self.playing.prompt.tell(text::is_a_word(word)),
        }
    }

    /// Makes the challenged word its speaker's fault.
    pub(super) fn uphold_challenge(&mut self, cx: &mut Context) {
        if let Some(ruling) = challenge::ruling(self.playing.moves())
            && self.playing.record(ruling, cx)
        {
            // What was being typed answered a word that no longer stands.
            self.playing.prompt.clear();
            self.begin_turn(true);
        }
    }
}

/// Draws the question over the game.
pub fn draw(screen: &WordsScreen, pen: &mut Pen, area: Rect) {
    const WIDTH: u16 = 56;
    let look = pen.look;
    let Some(last) = screen.game().links().last() else { return };
    let width = area.width.min(WIDTH).saturating_sub(4);
    let news = format!("{} {}", look.say(text::is_no_word(&last.word)), look.say(text::TABLE_DECIDES));
    let news = wrap(Span::styled(news, BOLD), width);
    let choices = [
        (WordsCommand::Uphold, look.say(text::fault_of(&screen.game().roster()[last.seat]))),
        (WordsCommand::LetStand, look.say(text::LET_IT_STAND)),
    ];
    let mut inside = pen.popup(area, WIDTH, news.len() as u16 + 5, &look.say(text::CHALLENGE));
    pen.lines(inside.cut_top(news.len() as u16 + 1), news);
    for (command, effect) in choices {
        let key = Span::styled(format!("{:<7}", command.key_name()), look.key());
        pen.line(inside.cut_top(1), Line::from(vec![key, effect.into()]));
    }
}
