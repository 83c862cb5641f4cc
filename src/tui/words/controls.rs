//! What the word chain's screen offers, and what each command does.

use super::WordsScreen;
use super::chain_view::{self, Scroll};
use super::command::WordsCommand::{self, *};
use super::layout::Areas;
use crate::game::Game;
use crate::text::Phrase;
use crate::tui::command::{Command, Controls, Offer, Presence};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::line;
use crate::tui::playing::{Direction, OpenGame};
use crate::words::{Miss, Move, Source};

/// The menu offers scrolling once the chain has more words than this.
const LONG_CHAIN: usize = 20;

impl WordsScreen {
    fn offers_after_the_end(&self) -> Vec<Offer<WordsCommand>> {
        if self.playing.is_match() {
            return vec![ToTable.prominent()];
        }
        let mut offers = if !self.playing.prompt.is_blank() {
            vec![PlayWord.hinted()]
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
        if self.allowable().is_some() {
            if self.turn.suggestion.is_some() {
                offers.push(TakeSuggestion.prominent());
            }
            offers.push(Allow.prominent());
        }
        offers.push(PlayWord.hinted());
        if !self.is_computers_turn() {
            offers.extend([Hint.offer(self.hint_presence()), GiveUp.prominent()]);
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
        let area = Areas::new(self, cx.area, cx.look).words;
        self.turn.scrolled_to = chain_view::scrolled(self.game(), self.turn.scrolled_to, area, scroll);
    }
}

impl Controls for WordsScreen {
    type Command = WordsCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<WordsCommand>> {
        if self.turn.challenge.is_some() {
            // While something is typed, Esc clears that first.
            let answers = [Uphold, LetStand].map(Command::prominent).into_iter();
            return answers.filter(|_| self.playing.prompt.is_blank()).collect();
        }
        let mut offers =
            if self.game().is_over() { self.offers_after_the_end() } else { self.offers_in_play() };
        offers.extend(self.playing.undo_offers(Undo, Redo));
        if self.settings().source == Source::Any {
            offers.push(Challenge.offer(self.challenge_presence()));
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
            PlayOn | Rematch | FreePlay | DailyAgain | ToTable if !self.playing.may_leave_result(cx) => {}
            PlayOn => self.play(Move::PlayOn, cx),
            Rematch | FreePlay => self.restart(self.playing.setup().as_free_play(), cx),
            ToTable => return Some(Action::ShowTable),
            DailyAgain => self.restart(Ok(self.playing.setup().clone()), cx),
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
        self.playing.prompt.tell(reason);
    }

    fn has_draft(&self) -> bool {
        self.playing.prompt.has_draft()
    }
}
