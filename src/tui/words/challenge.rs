//! The challenge: where any word is allowed, the table may look the last word up and rule on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Clear, Widget};

use super::{WordsCommand, WordsScreen};
use crate::game::Game;
use crate::text::points as text;
use crate::tui::command::{Command, Presence};
use crate::tui::context::Context;
use crate::tui::line::{self, Question};
use crate::tui::look::BOLD;
use crate::tui::widgets::Pen;
use crate::words::labels::is_korean_verb;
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
            self.turn.challenge = Some(Question::new((), self.playing.prompt.text(), cx));
            return self.playing.prompt.clear();
        }
        match lexicon.dictionary(lang).and_then(|dictionary| dictionary.meaning(&word)) {
            Some(meaning) => self.playing.prompt.tell(text::is_a_word_meaning(word, meaning)),
            None => self.playing.prompt.tell(text::is_a_word(word)),
        }
    }

    pub(super) fn end_challenge(&mut self) {
        if let Some(question) = self.turn.challenge.take() {
            self.playing.prompt.set(&question.line);
        }
    }

    /// Makes the challenged word its speaker's fault.
    pub(super) fn uphold_challenge(&mut self, cx: &mut Context) {
        if self.turn.challenge.as_ref().is_some_and(|question| question.may_confirm(cx))
            && let Some(ruling) = challenge::ruling(self.playing.moves())
            && self.playing.record(ruling, cx).is_ok()
        {
            self.end_challenge();
            // What was being typed answered a word that no longer stands, so typing replaces it.
            self.playing.prompt.select();
            self.begin_turn(true);
        }
    }
}

/// Draws the question over the area.
pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let Some(last) = screen.game().links().last() else { return };
    let finding = if is_korean_verb(last.word.key()) {
        look.say(text::is_no_noun(&last.word))
    } else {
        look.say(text::is_no_word(&last.word))
    };
    let news = Span::styled(format!("{finding} {}", look.say(text::TABLE_DECIDES)), BOLD);
    let choices = [
        (WordsCommand::Uphold, look.say(text::fault_of(&screen.game().roster()[last.seat]))),
        (WordsCommand::LetStand, look.say(text::LET_IT_STAND)),
    ];
    let choices = choices.into_iter().flat_map(|(command, effect)| {
        [Span::styled(format!(" {} ", command.key_name()), look.key()), format!("{effect} ").into()]
    });
    let sentences = Text::from(vec![news.into(), Line::from_iter(choices)]);
    Clear.render(area, pen.buffer);
    line::draw_question(pen, &mut area, &look.say(text::CHALLENGE), sentences);
}
