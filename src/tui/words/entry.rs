//! Turns the typed line into a move, or hands it back to the player at no cost.

use super::{WordsCommand, WordsScreen};
use crate::game::Game;
use crate::game::keyboard::{as_hangul, keys_of};
use crate::text::{Say, words as text};
use crate::tui::app_command::AppCommand;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::OpenGame;
use crate::words::labels::{is_inflected, is_korean_verb};
use crate::words::lookup::near_words;
use crate::words::{DeadEnds, Lang, Move, Refusal, Source, Word, WordError, link};

impl WordsScreen {
    pub(super) fn enter(&mut self, cx: &mut Context) {
        if self.game().is_over() {
            self.submit_line_after_the_end(cx);
        } else if self.playing.prompt.is_blank() {
            // An input method may send Enter twice. A message here would replace the answer to the first Enter, so
            // the reminder is shown in the empty line instead.
            self.turn.had_empty_enter = true;
        } else if self.is_computers_turn() {
            self.playing.prompt.tell(text::WAIT_FOR_COMPUTER);
        } else {
            self.submit_line(cx);
        }
    }

    /// A word typed at the result plays on where that is offered, and otherwise opens the rematch. A tournament's match
    /// has neither.
    fn submit_line_after_the_end(&mut self, cx: &mut Context) {
        let line = self.playing.prompt.text().to_owned();
        if self.playing.is_match() || !self.playing.may_leave_result(cx) {
            self.playing.prompt.clear();
            return self.playing.prompt.tell(text::GAME_IS_OVER);
        }
        if let Err(error) = self.read_word(&line) {
            return self.playing.prompt.hand_back(error);
        }
        if self.game().can_play_on() {
            self.play(Move::PlayOn, cx);
        } else if self.is_for_points() {
            // The word was typed before its prizes could be seen, so it waits on the line, where typing replaces it.
            self.restart(self.playing.setup().as_free_play(), cx);
            self.lexicon.set_house_words(cx.store.house_words());
            self.playing.prompt.set_selected(&line);
            return self.playing.prompt.tell(text::WORD_WAITS);
        } else {
            self.restart(Ok(self.playing.setup().clone()), cx);
            self.lexicon.set_house_words(cx.store.house_words());
            self.playing.prompt.edit(&Input::Paste(line));
        }
        if !self.game().is_over() {
            self.enter(cx);
        }
    }

    /// Reads the line as a word. A phrase counts as one word only if the dictionary, theme or list has it.
    fn read_word(&self, line: &str) -> Result<Word, WordError> {
        match Word::phrase(line) {
            Ok(phrase) if self.lexicon.has(phrase.key(), self.game().lang_for(&phrase)) => Ok(phrase),
            _ => line.parse(),
        }
    }

    fn submit_line(&mut self, cx: &mut Context) {
        let line = self.playing.prompt.text().trim().to_owned();
        if let Some(reason) = self.wrong_input_method(&line) {
            return self.playing.prompt.hand_back(reason);
        }
        // After a time-out, the line may start with the late player's last syllable, which the input method held
        // back. No input method holds back Latin letters.
        let may_start_with_leftover =
            std::mem::take(&mut self.may_hold_leftover) && !link::head(&line).is_ascii();
        if may_start_with_leftover && self.faultless_move(&line).is_none() {
            let (leftover, rest) = line.split_at(link::head(&line).len());
            if let Some(next) = self.faultless_move(rest) {
                self.late_keys.take_excuse();
                self.playing.prompt.clear();
                self.play(next, cx);
                return self.playing.prompt.tell(text::leftover_dropped(leftover.to_owned()));
            }
        }
        match self.read_word(&line) {
            Ok(word) => self.submit_word(word, may_start_with_leftover, cx),
            Err(error) => self.playing.prompt.hand_back(error),
        }
    }

    /// Returns the move that plays this text, unless it would be refused or be a miss.
    fn faultless_move(&self, text: &str) -> Option<Move> {
        let next = self.game().check(text.parse().ok()?, &self.lexicon).ok()?;
        matches!(next, Move::Word { .. } | Move::LastWord(_)).then_some(next)
    }

    /// Returns a message if the line was typed with the 한/영 (Korean/English) key set the wrong way. That costs
    /// nothing.
    fn wrong_input_method(&self, line: &str) -> Option<Box<dyn Say>> {
        let needed = self.game().chain().start().and_then(|start| start.letters().next());
        if let Some(letter) = needed.filter(|letter| letter.is_ascii()) {
            let keys = line.chars().map(keys_of).collect::<Option<String>>()?.to_ascii_lowercase();
            let links =
                if self.settings().mode.reverse { keys.ends_with(letter) } else { keys.starts_with(letter) };
            return links.then(|| Box::new(text::keys_make_latin(keys)) as _);
        }
        let is_listed = |word: Word| self.lexicon.has(word.key(), self.game().lang());
        let needs_hangul = needed.is_some_and(|letter| letter.starts_with(|c| keys_of(c).is_some()));
        let is_mistyped = (self.game().lang() == Lang::Korean || needs_hangul)
            && line.contains(|c: char| c.is_ascii_alphabetic())
            && !Word::phrase(line).is_ok_and(is_listed);
        is_mistyped.then(|| Box::new(text::keys_make_hangul(as_hangul(line))) as _)
    }

    /// Plays the word or hands it back. A fault costs nothing if the word was pasted or may be the late player's.
    fn submit_word(&mut self, word: Word, may_start_with_leftover: bool, cx: &mut Context) {
        let may_be_late = self.late_keys.take_excuse() || may_start_with_leftover;
        let mut verdict = self.game().check(word.clone(), &self.lexicon);
        if let Ok(Move::Word { allowed, .. }) = &mut verdict {
            // If this word was refused earlier in the turn and is accepted now, the players have allowed it.
            *allowed = self.turn.unknown_word.as_ref() == Some(&word);
        }
        match verdict {
            Ok(Move::Miss(_)) if may_be_late => {
                self.playing.prompt.clear();
                self.playing.prompt.tell(text::may_be_late(word));
            }
            Ok(Move::Miss(_)) if cx.is_burst => self.playing.prompt.hand_back(text::pasted_fault(word)),
            Ok(next) => {
                self.playing.prompt.clear();
                self.play(next, cx);
            }
            Err(Refusal::Assisted(fault)) => {
                let breach = self.game().chain().breach(&word, fault);
                self.playing.prompt.hand_back(breach);
                self.playing.prompt.add(text::TRY_ANOTHER);
            }
            Err(Refusal::Unknown) => self.hand_back_unknown(word),
            Err(Refusal::Rude) => self.playing.prompt.hand_back(text::NO_RUDE_WORDS),
            Err(Refusal::DeadEnd(kind)) if self.settings().dead_ends == DeadEnds::Ban => {
                self.playing.prompt.hand_back(text::dead_end_banned(word, kind));
            }
            Err(Refusal::DeadEnd(kind)) => self.playing.prompt.hand_back(text::dead_end_opening(word, kind)),
        }
    }

    fn hand_back_unknown(&mut self, word: Word) {
        // A verb is no misspelling, so it gets no suggestion.
        let is_verb = is_korean_verb(word.key());
        let dictionary = if is_verb { None } else { self.lexicon.dictionary(self.game().lang_for(&word)) };
        let near = dictionary.map(|dictionary| near_words(dictionary, &word)).unwrap_or_default();
        let near = near.into_iter().find(|near| self.game().chain().check(near).is_ok());
        self.turn.unknown_word = Some(word.clone());
        self.turn.suggestion.clone_from(&near);
        let key = WordsCommand::Allow.key_name();
        match self.settings().source {
            Source::List(_) => self.playing.prompt.hand_back(text::not_on_list(word, key)),
            Source::Theme(theme) => self.playing.prompt.hand_back(text::not_in_theme(word, theme, key)),
            _ if is_verb => self.playing.prompt.hand_back(text::only_nouns(word, key)),
            _ if self.settings().mode.base_words && is_inflected(word.key()) => {
                self.playing.prompt.hand_back(text::no_base_word(word, key));
            }
            _ => self.playing.prompt.hand_back(text::not_in_dictionary(word, key)),
        }
        if let Some(near) = near {
            self.playing.prompt.add(text::did_you_mean(near, WordsCommand::TakeSuggestion.key_name()));
        }
    }

    pub(super) fn take_suggestion(&mut self, cx: &mut Context) {
        if let Some(word) = self.turn.suggestion.take() {
            self.playing.prompt.set(word.text());
            self.submit_word(word, false, cx);
        }
    }

    /// Returns the refused word, as long as the line still holds it.
    pub(super) fn allowable(&self) -> Option<&Word> {
        self.turn
            .unknown_word
            .as_ref()
            .filter(|word| self.playing.prompt.text().parse().as_ref() == Ok(*word))
    }

    /// Makes the refused word a house word, and plays it.
    pub(super) fn allow(&mut self, cx: &mut Context) {
        let Some(word) = self.allowable().cloned() else { return };
        self.set_house_word(&word, true, cx);
        let moves_before = self.playing.moves().len();
        self.submit_word(word.clone(), false, cx);
        // The word may still have been handed back as a dead end, and that message must stay.
        if self.playing.moves().len() > moves_before {
            self.playing.prompt.tell(text::now_house_word(word, AppCommand::HouseWords.key_name()));
        }
    }

    fn set_house_word(&mut self, word: &Word, is_allowed: bool, cx: &Context) {
        let house_word = self.lexicon.house_word(word.key(), self.game().lang_for(word));
        self.lexicon.set_house_word(&house_word, is_allowed);
        if self.playing.is_kept() {
            cx.store.set_house_word(&house_word, is_allowed);
        }
    }

    /// Updates the house words after an undo or a redo. A word that was allowed in a move is a house word only
    /// while that move stands.
    pub(super) fn sync_house_words(&mut self, before: &[Move], cx: &Context) {
        let common = before.len().min(self.playing.moves().len());
        let redone = self.playing.moves()[common..].to_vec();
        for word in before[common..].iter().filter_map(Move::allowed_word) {
            self.set_house_word(word, false, cx);
            self.playing.prompt.add(text::NO_LONGER_HOUSE_WORD);
        }
        for word in redone.iter().filter_map(Move::allowed_word) {
            self.set_house_word(word, true, cx);
        }
    }
}
