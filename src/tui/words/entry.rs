//! Turns the typed line into a move, or hands it back to the player at no cost.

use super::{WordsCommand, WordsScreen};
use crate::game::{Game, Prize};
use crate::rules::hangul::{as_hangul, keys_of};
use crate::text::{app, words as text};
use crate::tui::app_command::AppCommand;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::line::{self, Entered, PlaysLines};
use crate::tui::playing::OpenGame;
use crate::tui::prompt::{Prompt, Refusal};
use crate::words::labels::{is_inflected, is_korean_verb};
use crate::words::lookup::near_words;
use crate::words::{self, DeadEnds, Lang, Move, Source, Word, WordError};

impl PlaysLines for WordsScreen {
    fn prompt_mut(&mut self) -> &mut Prompt {
        &mut self.playing.prompt
    }

    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal> {
        if self.turn.challenge.is_some() {
            return Err(app::ANSWER_FIRST.into());
        }
        if std::mem::take(&mut self.turn.awaits_enter) {
            return Err(text::TOO_LATE.into());
        }
        if self.game().is_over() {
            self.leave_result(line, cx)?;
        }
        if self.is_computers_turn() {
            return Err(text::WAIT_FOR_COMPUTER.into());
        }
        self.check_input_method(line.text.trim())?;
        self.play_word(self.read_word(&line.text)?, cx)
    }

    fn takes_no_line(&self) -> bool {
        self.game().is_over() && self.playing.is_match() && self.turn.challenge.is_none()
    }
}

impl WordsScreen {
    /// Plays on where that is offered, and otherwise opens the rematch. An error means that the word must wait.
    fn leave_result(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal> {
        if !self.playing.may_leave_result(cx) {
            return Err(text::GAME_JUST_ENDED.into());
        }
        let word = self.read_word(&line.text)?;
        if self.game().can_play_on() {
            self.check_input_method(line.text.trim())?;
            if !self.could_play_on_with(word, cx) {
                return Err(text::CANNOT_PLAY_ON.into());
            }
            self.play(Move::PlayOn, cx);
            return Ok(());
        }
        self.restart(self.playing.setup().as_free_play(), cx);
        self.lexicon.set_house_words(cx.store.house_words());
        // In a points game, the word was typed before its prizes could be seen.
        if self.is_for_points() { Err(text::WORD_WAITS.into()) } else { Ok(()) }
    }

    /// Playing on is a move of its own, which must not be made for a word that is then handed back.
    fn could_play_on_with(&self, word: Word, cx: &Context) -> bool {
        let mut game = self.game().clone();
        game.apply(&Move::PlayOn).is_ok()
            && !game.roster().is_computer(game.to_speak())
            && game
                .check(word, &self.lexicon)
                .is_ok_and(|next| !(cx.is_burst && matches!(next, Move::Miss(_))))
    }

    /// Reads the line as a word. A phrase counts as one word only if the dictionary, theme or list has it.
    fn read_word(&self, line: &str) -> Result<Word, WordError> {
        self.lexicon.read(line, |word| self.game().lang_for(word))
    }

    /// Refuses a line that was typed with the 한/영 (Korean/English) key set the wrong way. That costs nothing.
    fn check_input_method(&self, line: &str) -> Result<(), Refusal> {
        let needed = self.game().chain().start().and_then(|start| start.letters().next());
        if let Some(letter) = needed.filter(|letter| letter.is_ascii()) {
            let keys = line
                .chars()
                .map(keys_of)
                .collect::<Option<String>>()
                .unwrap_or_default()
                .to_ascii_lowercase();
            let links =
                if self.settings().mode.reverse { keys.ends_with(letter) } else { keys.starts_with(letter) };
            return if links { Err(text::keys_make_latin(keys).into()) } else { Ok(()) };
        }
        let is_listed = |word: Word| self.lexicon.has(word.key(), self.game().lang());
        let needs_hangul = needed.is_some_and(|letter| letter.starts_with(|c| keys_of(c).is_some()));
        let is_mistyped = (self.game().lang() == Lang::Korean || needs_hangul)
            && line.contains(|c: char| c.is_ascii_alphabetic())
            && !Word::phrase(line).is_ok_and(is_listed);
        if is_mistyped { Err(text::keys_make_hangul(as_hangul(line)).into()) } else { Ok(()) }
    }

    /// Plays the word, unless it is to be handed back at no cost.
    fn play_word(&mut self, word: Word, cx: &mut Context) -> Result<(), Refusal> {
        let mut next =
            self.game().check(word.clone(), &self.lexicon).map_err(|why| self.explain(why, &word))?;
        match &mut next {
            // If this word was refused earlier in the turn and is accepted now, the players have allowed it.
            Move::Word { allowed, .. } => *allowed = self.turn.unknown_word.as_ref() == Some(&word),
            Move::Miss(_) if cx.is_burst => return Err(text::pasted_fault(word).into()),
            _ => {}
        }
        self.play(next, cx);
        Ok(())
    }

    fn explain(&mut self, why: words::Refusal, word: &Word) -> Refusal {
        match why {
            words::Refusal::Assisted(fault) => {
                Refusal::from(self.game().chain().breach(word, fault)).and(Some(text::TRY_ANOTHER))
            }
            words::Refusal::Unknown => self.explain_unknown(word.clone()),
            words::Refusal::Rude => text::NO_RUDE_WORDS.into(),
            words::Refusal::DeadEnd(kind) if self.settings().dead_ends == DeadEnds::Ban => {
                text::dead_end_banned(word.clone(), kind).into()
            }
            words::Refusal::DeadEnd(kind) => text::dead_end_opening(word.clone(), kind).into(),
        }
    }

    fn explain_unknown(&mut self, word: Word) -> Refusal {
        // A verb is no misspelling, so it gets no suggestion.
        let is_verb = is_korean_verb(word.key());
        let game = self.game();
        let dictionary = if is_verb { None } else { self.lexicon.dictionary(game.lang_for(&word)) };
        let near = dictionary.map(|dictionary| near_words(dictionary, &word)).unwrap_or_default();
        // One key plays the suggestion, so it must cost nothing.
        let has_aha = |near: &Word| game.scored(near).is_some_and(|scored| scored.prize == Some(Prize::Aha));
        let near = near.into_iter().find(|near| game.chain().check(near).is_ok() && !has_aha(near));
        self.turn.unknown_word = Some(word.clone());
        self.turn.suggestion.clone_from(&near);
        let key = WordsCommand::Allow.key_name();
        let refusal: Refusal = match self.settings().source {
            Source::List(_) => text::not_on_list(word, key).into(),
            Source::Theme(theme) => text::not_in_theme(word, theme, key).into(),
            _ if is_verb => text::only_nouns(word, key).into(),
            _ if self.settings().mode.base_words && is_inflected(word.key()) => {
                text::no_base_word(word, key).into()
            }
            _ => text::not_in_dictionary(word, key).into(),
        };
        refusal.and(near.map(|near| text::did_you_mean(near, WordsCommand::TakeSuggestion.key_name())))
    }

    pub(super) fn take_suggestion(&mut self, cx: &mut Context) {
        if let Some(word) = self.turn.suggestion.take() {
            self.playing.prompt.set(word.text());
            line::play_with(self, cx, |screen, _, cx| screen.play_word(word, cx));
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
        line::play_with(self, cx, |screen, _, cx| {
            // A word that is handed back even so, as a dead end, has no move by which undo could take it back.
            screen.play_word(word.clone(), cx).inspect_err(|_| screen.set_house_word(&word, false, cx))?;
            screen.playing.prompt.tell(text::now_house_word(word, AppCommand::HouseWords.key_name()));
            Ok(())
        });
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
