//! What keys do on the word chain's screen. A typed line becomes a move in `play_line`, or is handed back at no
//! cost.

use self::WordsCommand::*;
use super::WordsScreen;
use super::chain_view::{self, Scroll};
use super::view::Areas;
use crate::catalog::Key;
use crate::game::{Entry, Game, Prize};
use crate::rules::hangul::{as_hangul, keys_of};
use crate::text::{Phrase, Say, Ui, app, points, words as text};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, Presence, REDO_KEY, UNDO_KEY, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::line::{self, Entered, PlaysLines, Question};
use crate::tui::playing::{Direction, OpenGame};
use crate::tui::prompt::{Prompt, Refusal};
use crate::words::labels::{is_inflected, is_korean_verb, meaning};
use crate::words::lookup::near_words;
use crate::words::{self, DeadEnds, Lang, Miss, Move, Source, Word, WordError, challenge, coach};

/// The menu offers scrolling once the chain has more words than this.
const LONG_CHAIN: usize = 20;
/// Where hints are free, the first in a turn gives a clue and the second gives the word.
const HINTS_IN_A_TURN: usize = 2;

commands! {
    pub enum WordsCommand {
        PlayWord: Key(Enter), PLAY_WORD, Harmless;
        GiveUp: Key(Ctrl('g')), GIVE_UP, Plays;
        Hint: Key(Ctrl('t')), HINT, Plays;
        Allow: Key(Ctrl('a')), ALLOW, Plays;
        TakeSuggestion: Key(Ctrl('d')), TAKE_SUGGESTION, Plays;
        NextTurn: Key(Enter), NEXT_TURN, Harmless;
        Pause: Key(Ctrl('p')), PAUSE, Plays;
        Resume: Key(Ctrl('p')), RESUME, Plays;
        Undo: UNDO_KEY, UNDO, Plays;
        Redo: REDO_KEY, REDO, Plays;
        PlayOn: Key(Enter), PLAY_ON, Plays;
        Rematch: Key(Enter), REMATCH, Plays;
        LoserFirst: Key(Ctrl('l')), LOSER_FIRST, Plays;
        PartyGame: Key(Ctrl('p')), PARTY_GAME, Plays;
        ToTable: Key(Enter), SHOW_TABLE, Plays;
        FreePlay: Key(Enter), FREE_PLAY, Plays;
        DailyAgain: Key(Ctrl('r')), DAILY_AGAIN, Plays;
        TodaysGame: Key(Enter), TODAYS_GAME, Plays;
        OtherLanguage: Key(Ctrl('r')), OTHER_LANGUAGE, Plays;
        Challenge: Key(Ctrl('o')), CHALLENGE, Plays;
        Uphold: Key(Enter), UPHOLD, Plays;
        LetStand: Key(Esc), LET_STAND, Harmless;
        ScrollBack: Key(Up), SCROLL_BACK, Scrolls;
        ScrollOn: Key(Down), SCROLL_ON, Scrolls;
    }
}

impl Controls for WordsScreen {
    type Command = WordsCommand;

    fn offers(&self, cx: &Context) -> Vec<Offer<WordsCommand>> {
        if self.turn.challenge.is_some() {
            // While something is typed, Esc clears that first.
            let answers = [Uphold, LetStand].map(Command::prominent).into_iter();
            return answers.filter(|_| self.playing.prompt.is_blank()).collect();
        }
        let mut offers =
            if self.game().is_over() { self.offers_after_the_end(cx) } else { self.offers_in_play() };
        offers.extend(self.playing.undo_offers(Undo, Redo));
        if self.settings().source == Source::Any {
            offers.insert(offers.len().min(1), Challenge.offer(self.challenge_presence()));
        }
        let presence =
            if self.game().links().len() > LONG_CHAIN { Presence::Listed } else { Presence::Quiet };
        offers.extend([ScrollBack, ScrollOn].map(|scroll| scroll.offer(presence)));
        offers
    }

    fn admits(&mut self, input: &Input, cx: &mut Context) -> bool {
        self.turn.highlights_last_word = false;
        self.turn.motion = None;
        self.clock.note_key(input);
        !line::enter(self, input, cx)
    }

    fn run(&mut self, command: WordsCommand, cx: &mut Context) -> Option<Action> {
        match command {
            // An input method may send Enter twice. A message here would replace the answer to the first Enter, so
            // the reminder is shown in the empty line instead.
            PlayWord => self.turn.had_empty_enter = true,
            NextTurn => self.turn.awaits_enter = false,
            GiveUp => self.give_up(cx),
            Hint => self.hint(cx),
            Allow => self.allow(cx),
            TakeSuggestion => self.take_suggestion(cx),
            Pause | Resume => self.clock.set_paused(command == Pause),
            Undo => self.undo_or_redo(Direction::Undo, cx),
            Redo => self.undo_or_redo(Direction::Redo, cx),
            Challenge => self.challenge(cx),
            Uphold => self.uphold_challenge(cx),
            LetStand => self.end_challenge(),
            PlayOn | Rematch | FreePlay | DailyAgain | TodaysGame | ToTable
                if !self.playing.may_leave_result(cx) => {}
            PlayOn => self.play(Move::PlayOn, cx),
            Rematch | FreePlay => self.restart(self.playing.setup().rematch(), cx),
            ToTable => return Some(Action::ShowTable),
            OtherLanguage => {
                let lang = self.language_to_offer(self.playing.prompt.text());
                self.restart(self.playing.setup().asking_for(Key::Language, lang, 0), cx);
            }
            DailyAgain | TodaysGame => self.restart(Ok(self.playing.setup().clone()), cx),
            LoserFirst => {
                self.restart(self.playing.setup().opened_by(self.game().first_out().unwrap_or_default()), cx)
            }
            // Just after a time-out, this key was meant to stop the clock.
            PartyGame if self.settings().timer.is_some() && !self.playing.may_leave_result(cx) => {}
            PartyGame => self.restart(self.playing.setup().as_party(), cx),
            ScrollBack => self.scroll(Scroll::RowBack, cx),
            ScrollOn => self.scroll(Scroll::RowOn, cx),
        }
        None
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::PageUp => self.scroll(Scroll::PageBack, cx),
            Input::PageDown => self.scroll(Scroll::PageOn, cx),
            _ => self.playing.prompt.edit(input),
        }
    }

    fn show_refusal(&mut self, reason: Phrase) {
        self.playing.prompt.show_message(reason);
    }

    fn has_draft(&self) -> bool {
        self.playing.prompt.has_draft()
    }
}

impl PlaysLines for WordsScreen {
    fn prompt_mut(&mut self) -> &mut Prompt {
        &mut self.playing.prompt
    }

    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal> {
        if self.turn.challenge.is_some() {
            return Err(app::ANSWER_FIRST.into());
        }
        // The next player may press Enter to start their turn, which the late word's own Enter has already done.
        self.turn.is_line_late =
            std::mem::take(&mut self.turn.awaits_enter) || self.turn.is_line_late && line.is_retry;
        if self.turn.is_line_late {
            return Err(text::TOO_LATE.into());
        }
        if self.game().is_over() {
            self.leave_result(line, cx)?;
        }
        if self.is_computers_turn() {
            return Err(text::WAIT_FOR_COMPUTER.into());
        }
        let checked = self.check_input_method(line.text.trim());
        if let Some(lang) = self.language_to_offer(&line.text) {
            let refusal = checked.err().unwrap_or(text::game_is_in(self.game().lang()).into());
            return Err(refusal.and(Some(text::switch_to(lang, OtherLanguage.key_name()))));
        }
        checked?;
        if cx.look.ui == Ui::Korean && !line.is_retry {
            self.check_first_word(line.text.trim())?;
        }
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
        let setup = self.playing.setup();
        self.restart(if self.is_stale(cx) { Ok(setup.clone()) } else { setup.rematch() }, cx);
        self.load_house_words(cx);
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
                .is_ok_and(|next| !(cx.is_pasted && matches!(next, Move::Miss(_))))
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

    /// A first word has no letter to give a wrong 한/영 key away, so the dictionaries are asked.
    fn check_first_word(&self, line: &str) -> Result<(), Refusal> {
        let is_real = |text: &str| text.parse().is_ok_and(|word| self.lexicon.is_real(&word) == Some(true));
        let is_mistyped = self.playing.moves().is_empty() && !is_real(line) && is_real(&as_hangul(line));
        if is_mistyped { Err(text::keys_make_hangul(as_hangul(line)).into()) } else { Ok(()) }
    }

    /// Returns the language of a first word that the game's own dictionary or theme could never take.
    fn language_to_offer(&self, line: &str) -> Option<Lang> {
        let settings = self.settings();
        let may_change = self.playing.moves().is_empty()
            && !self.playing.is_match()
            && matches!(settings.source, Source::Dictionary | Source::Theme(_));
        let fixed = settings.fixed_lang().filter(|_| may_change)?;
        challenge::lang_of(&line.parse().ok()?).filter(|&lang| lang != fixed)
    }

    /// Plays the word, unless it is to be handed back at no cost.
    fn play_word(&mut self, word: Word, cx: &mut Context) -> Result<(), Refusal> {
        let mut next =
            self.game().check(word.clone(), &self.lexicon).map_err(|why| self.explain(why, &word))?;
        match &mut next {
            // If this word was refused earlier in the turn and is accepted now, the players have allowed it.
            Move::Word { allowed, .. } => *allowed = self.turn.unknown_word.as_ref() == Some(&word),
            Move::Miss(_) if cx.is_pasted => return Err(text::pasted_fault(word).into()),
            _ => {}
        }
        self.play(next, cx);
        Ok(())
    }

    fn explain(&mut self, why: words::Refusal, word: &Word) -> Refusal {
        match why {
            words::Refusal::Assisted(fault) => {
                Refusal::from(self.game().chain().violation(word, fault)).and(Some(text::TRY_ANOTHER))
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
        let reason: Box<dyn Say> = match self.settings().source {
            Source::List(_) => Box::new(text::not_on_list(word)),
            Source::Theme(theme) => Box::new(text::not_in_theme(word, theme)),
            _ if is_verb => Box::new(text::only_nouns(word)),
            _ if self.settings().mode.base_words && is_inflected(word.key()) => {
                Box::new(text::no_base_word(word))
            }
            _ => Box::new(text::not_in_dictionary(word)),
        };
        match near {
            // The hint bar has the key that allows the word.
            Some(near) => {
                Refusal::from(text::did_you_mean(near, TakeSuggestion.key_name())).and(Some(reason))
            }
            None if self.day().is_some() => Refusal::from(reason).and(Some(text::TRY_ANOTHER)),
            None => Refusal::from(reason).and(Some(text::try_or_allow(Allow.key_name()))),
        }
    }

    fn take_suggestion(&mut self, cx: &mut Context) {
        if let Some(word) = self.turn.suggestion.take() {
            self.playing.prompt.set(word.text());
            line::play_with(self, cx, |screen, _, cx| screen.play_word(word, cx));
        }
    }

    /// Returns the refused word, as long as the line still holds it.
    pub(super) fn refused_word(&self) -> Option<&Word> {
        self.turn
            .unknown_word
            .as_ref()
            .filter(|word| self.playing.prompt.text().parse().as_ref() == Ok(*word))
    }

    /// Makes the refused word a house word, and plays it.
    fn allow(&mut self, cx: &mut Context) {
        let Some(word) = self.refused_word().cloned() else { return };
        self.set_house_word(&word, true, cx);
        line::play_with(self, cx, |screen, _, cx| {
            // A word that is handed back even so, as a dead end, has no move by which undo could take it back.
            screen.play_word(word.clone(), cx).inspect_err(|_| screen.set_house_word(&word, false, cx))?;
            screen.playing.prompt.show_message(text::now_house_word(word, AppCommand::HouseWords.key_name()));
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
    fn sync_house_words(&mut self, before: &[Move], cx: &Context) {
        let common = before.len().min(self.playing.moves().len());
        let redone = self.playing.moves()[common..].to_vec();
        for word in before[common..].iter().filter_map(Move::allowed_word) {
            self.set_house_word(word, false, cx);
            self.playing.prompt.add_message(text::NO_LONGER_HOUSE_WORD);
        }
        for word in redone.iter().filter_map(Move::allowed_word) {
            self.set_house_word(word, true, cx);
        }
    }

    fn offers_after_the_end(&self, cx: &Context) -> Vec<Offer<WordsCommand>> {
        if self.playing.is_match() {
            return vec![ToTable.prominent()];
        }
        let mut offers = if !self.playing.prompt.is_blank() {
            vec![PlayWord.hinted()]
        } else if self.is_stale(cx) {
            vec![TodaysGame.prominent()]
        } else if self.day().is_some() {
            vec![FreePlay.prominent(), DailyAgain.prominent()]
        } else if self.game().can_play_on() {
            vec![PlayOn.prominent(), Rematch.prominent().on(Input::Ctrl('r'))]
        } else {
            vec![Rematch.prominent(), Rematch.also_on(Input::Ctrl('r'))]
        };
        if self.game().first_out().is_some() {
            offers.push(LoserFirst.prominent());
        }
        if !self.settings().is_party() && !self.is_for_points() {
            offers.push(PartyGame.prominent());
        }
        offers
    }

    fn offers_in_play(&self) -> Vec<Offer<WordsCommand>> {
        if self.turn.awaits_enter {
            return vec![NextTurn.prominent()];
        }
        let mut offers = Vec::new();
        if self.refused_word().is_some() {
            if self.turn.suggestion.is_some() {
                offers.push(TakeSuggestion.prominent());
            }
            offers.push(if self.day().is_none() {
                Allow.prominent()
            } else {
                Allow.offer(Presence::Refused(points::NO_HOUSE_WORDS))
            });
        } else if self.playing.prompt.is_refusing()
            && self.language_to_offer(self.playing.prompt.text()).is_some()
        {
            offers.push(OtherLanguage.prominent());
        }
        offers.push(PlayWord.hinted());
        if !self.is_computers_turn() {
            let give_up = if self.playing.moves().is_empty() { GiveUp.listed() } else { GiveUp.prominent() };
            offers.extend([Hint.offer(self.hint_presence()), give_up]);
        }
        if self.clock.timer().is_some() {
            offers.push(if self.clock.is_paused() { Resume } else { Pause }.prominent());
        }
        offers
    }

    fn give_up(&mut self, cx: &mut Context) {
        self.playing.prompt.clear();
        self.play(Move::Miss(Miss::GaveUp), cx);
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context) {
        let before = self.playing.moves().to_vec();
        self.playing.undo_or_redo(direction, cx);
        self.sync_house_words(&before, cx);
        self.begin_turn(true);
    }

    fn scroll(&mut self, scroll: Scroll, cx: &Context) {
        let area = Areas::new(self, cx.area, cx.look).chain;
        self.turn.scrolled_to = Some(chain_view::scrolled(self, area, cx.look, scroll));
    }

    fn hint_presence(&self) -> Presence {
        let has_had_one = self.playing.log().hints_taken(self.game().to_speak()) > 0;
        // In a points game a letter is never freed, so whoever has missed on it may ask again.
        let is_stuck = self.is_for_points() && self.game().standing(self.game().to_speak()).failed_on_letter;
        let is_spent =
            has_had_one && self.turn.hints_given == 0 && !self.settings().has_free_hints() && !is_stuck;
        match self.settings().source {
            Source::Any | Source::List(_) if self.dictionary().is_none() => {
                Presence::Refused(text::HINTS_NEED_DICTIONARY)
            }
            _ if is_spent => Presence::Refused(text::HINT_IS_SPENT),
            _ => Presence::Prominent,
        }
    }

    fn hint(&mut self, cx: &mut Context) {
        let Some(coach::Hint { word, clue: meaning, is_best }) = coach::hint(self.game(), &self.lexicon)
        else {
            return self.playing.prompt.show_message(text::NO_HINT);
        };
        let most_hints = if self.settings().has_free_hints() && !is_best { HINTS_IN_A_TURN } else { 1 };
        if self.turn.hints_given < most_hints {
            self.turn.hints_given += 1;
            // The rules never refuse a hint.
            let _ = self.playing.record(Entry::Hint(self.game().to_speak()), cx);
        }
        let rule = self.game().chain().rule();
        let shown = if self.turn.hints_given == 1 { coach::outline(&word, rule) } else { word.to_string() };
        match meaning {
            Some(meaning) => self.playing.prompt.show_message(text::hint_with_meaning(shown, meaning)),
            None => self.playing.prompt.show_message(text::hint(shown)),
        }
    }

    /// The challenge is in the hint bar only when it could succeed.
    fn challenge_presence(&self) -> Presence {
        match self.game().links().last() {
            None => Presence::Refused(points::NOTHING_TO_CHALLENGE),
            Some(last) if !self.game().is_over() && self.lexicon.is_real(&last.word) == Some(false) => {
                Presence::Prominent
            }
            Some(_) => Presence::Listed,
        }
    }

    /// Shows a known word's meaning, or else asks the table to decide.
    fn challenge(&mut self, cx: &Context) {
        let Some(word) = self.game().links().last().map(|link| link.word.clone()) else { return };
        let Some(is_real) = self.lexicon.is_real(&word) else {
            return self.playing.prompt.show_message(points::NO_DICTIONARY_FOR_SCRIPT);
        };
        if !is_real {
            self.turn.challenge = Some(Question::new((), self.playing.prompt.text(), cx));
            return self.playing.prompt.clear();
        }
        match meaning(word.key()) {
            Some(meaning) => self.playing.prompt.show_message(points::is_a_word_meaning(word, meaning)),
            None => self.playing.prompt.show_message(points::is_a_word(word)),
        }
    }

    fn end_challenge(&mut self) {
        if let Some(question) = self.turn.challenge.take() {
            self.playing.prompt.set(&question.line);
        }
    }

    /// Makes the challenged word its speaker's fault.
    fn uphold_challenge(&mut self, cx: &mut Context) {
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
