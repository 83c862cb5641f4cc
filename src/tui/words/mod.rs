//! The word chain's screen: what its commands do. Its drawing is in `view` and the modules that it calls.

mod bank_view;
mod chain_view;
mod clock;
mod coaching;
mod entry;
mod hero_view;
mod layout;
mod marks_view;
mod notice;
mod players_view;
mod result_view;
mod rules_view;
mod turn_view;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::chain_view::Scroll;
use self::clock::{Clock, Expiry};
use super::command::{Command, Offer, Presence};
use super::context::Context;
use super::key_timing::LateKeys;
use super::keys::Input;
use super::playing::{OpenGame, Playing};
use super::screen::Screen;
use super::task::Task;
use super::widgets::Pen;
use crate::game::{Entry, Game, Seat};
use crate::store::Session;
use crate::text::app::Ignored;
use crate::text::{Phrase, Ui, words as text};
use crate::words::bank::Bank;
use crate::words::coach::Review;
use crate::words::{Dictionary, Lang, Lexicon, Miss, Move, Settings, Source, Word, WordGame};

/// What belongs to one turn, and goes when the turn does.
#[derive(Default)]
struct TurnState {
    /// The last word in view, where the chain is scrolled away from its end.
    scrolled_to: Option<usize>,
    /// A word that the dictionary has just refused, and the table may allow.
    unknown: Option<Word>,
    had_empty_enter: bool,
    hints_given: usize,
    meaning: Option<String>,
    /// The word just played stands out in the chain until the next key.
    has_joined: bool,
    /// In a theme or a list, how many words the hints know for this letter.
    words_left: Option<usize>,
    /// The last word is a dead end, and stands.
    is_cornered: bool,
    bank: Option<Bank>,
    review: Task<Option<Review>>,
}

pub struct WordsScreen {
    playing: Playing<WordGame>,
    lexicon: Lexicon,
    clock: Clock,
    late_keys: LateKeys,
    turn: TurnState,
    seed: u64,
    was_watched: bool,
    /// After a time-out, the late player's last syllable may still wait in the input method.
    may_hold_leftover: bool,
}

impl WordsScreen {
    pub fn new(session: Session<WordGame>, cx: &Context) -> Self {
        let settings = session.game().settings();
        let list =
            if let Source::List(list) = &settings.source { Some(cx.store.word_list(&list.id)) } else { None };
        let is_list_gone = matches!(list, Some(None));
        let mut screen = Self {
            lexicon: Lexicon::new(settings.source.clone(), settings.mode, list.flatten()),
            seed: settings.seed.unwrap_or_else(|| cx.fresh_seed()),
            playing: Playing::new(session),
            clock: Clock::default(),
            late_keys: LateKeys::default(),
            turn: TurnState::default(),
            was_watched: false,
            may_hold_leftover: false,
        };
        if is_list_gone {
            screen.playing.leave_computers_seat_to_people();
            screen.playing.prompt.refuse(text::LIST_GONE);
        }
        screen.begin_turn(true);
        screen
    }

    fn game(&self) -> &WordGame {
        self.playing.game()
    }

    fn settings(&self) -> &Settings {
        self.game().settings()
    }

    fn dictionary(&self) -> Option<&Dictionary> {
        self.lexicon.dictionary(self.game().lang())
    }

    fn is_computers_turn(&self) -> bool {
        self.playing.computer_to_move().is_some()
    }

    fn begin_turn(&mut self, is_paused: bool) {
        let last = self.game().links().last().filter(|_| self.game().loss().is_none());
        let meaning = last.and_then(|link| self.dictionary()?.meaning(&link.word));
        self.turn = TurnState { meaning, ..TurnState::default() };
        self.count_words_left();
        let list =
            self.dictionary().filter(|_| self.settings().bank && self.settings().is_list_among_people());
        self.turn.bank = list.map(|list| Bank::of(self.game(), list));
        self.clock.begin_turn(self.playing.game(), is_paused);
        if is_paused {
            self.late_keys = LateKeys::default();
        }
    }

    fn count_words_left(&mut self) {
        let chain = self.playing.game().chain();
        let Some((dictionary, start)) =
            self.lexicon.dictionary(self.playing.game().lang()).zip(chain.start())
        else {
            return;
        };
        self.turn.is_cornered = dictionary.is_dead_end(start, |key| chain.is_used(key));
        self.turn.words_left = dictionary.lang().is_none().then(|| dictionary.offers(chain).len());
    }

    fn play(&mut self, next: Move, cx: &mut Context) {
        if self.playing.record(Entry::Play(vec![next]), cx) {
            self.begin_turn(false);
            self.turn.has_joined = self.game().loss().is_none();
        }
    }

    fn undo_or_redo(&mut self, command: Command, cx: &mut Context) {
        let before = self.playing.moves().to_vec();
        self.playing.undo_or_redo(command, cx);
        self.follow_with_house_words(&before, cx);
        self.begin_turn(true);
    }

    fn restart(&mut self, mut settings: Settings, cx: &Context) {
        // A computer that opens cannot wait for the first word to show the language.
        if settings.roster.is_computer(Seat(0)) && self.game().lang() == Lang::Korean {
            settings.lang = Some(Lang::Korean);
            settings.mode.base_words = false;
        }
        *self = Self::new(self.playing.next_session(settings, cx), cx);
    }

    fn time_out(&mut self, cx: &mut Context) {
        self.late_keys.note_time_out(!self.playing.prompt.is_blank(), cx.now);
        self.may_hold_leftover = true;
        self.playing.prompt.clear();
        match self.clock.expire(self.playing.game(), self.playing.moves().len()) {
            Expiry::TimeOut => {
                cx.ring();
                self.play(Move::Miss(Miss::TimedOut), cx);
            }
            Expiry::NobodyThere { back_to } => {
                while self.playing.moves().len() > back_to && self.playing.record(Entry::Undo, cx) {}
                self.begin_turn(true);
                self.playing.prompt.tell(text::NOBODY_THERE);
            }
        }
    }

    fn scroll(&mut self, scroll: Scroll, cx: &Context) {
        let area = layout::Areas::new(self, cx.area, cx.look).words;
        self.turn.scrolled_to = chain_view::scrolled(self.game(), self.turn.scrolled_to, area, scroll);
    }

    fn offers_after_the_end(&self) -> Vec<Offer> {
        let is_blank = self.playing.prompt.is_blank();
        let enter = match self.game().can_play_on() {
            _ if !is_blank => vec![Command::PlayWord.hinted()],
            true => vec![Command::PlayOn.prominent(), Command::Rematch.prominent().on(Input::Ctrl('r'))],
            false => vec![Command::Rematch.prominent(), Command::Rematch.also_on(Input::Ctrl('r'))],
        };
        let party = (!self.settings().is_party()).then(|| Command::PartyGame.prominent());
        let loser_first = self.game().first_out().map(|_| Command::LoserFirst.prominent());
        enter.into_iter().chain(loser_first).chain(party).collect()
    }

    fn offers_in_play(&self) -> Vec<Offer> {
        let mut offers: Vec<Offer> =
            self.allowable().map(|_| Command::Allow.prominent()).into_iter().collect();
        offers.push(Command::PlayWord.hinted());
        if !self.is_computers_turn() {
            offers.extend([Command::Hint.offer(self.hint_presence()), Command::GiveUp.prominent()]);
        }
        let timer = if self.clock.is_paused() { Command::Resume } else { Command::Pause };
        offers.extend(self.clock.timer().map(|_| timer.prominent()));
        offers
    }
}

impl Screen for WordsScreen {
    fn open_game(&self) -> &dyn OpenGame {
        &self.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.playing
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        const LONG_CHAIN: usize = 20;
        let mut offers =
            if self.game().is_over() { self.offers_after_the_end() } else { self.offers_in_play() };
        offers.extend(self.playing.undo_offers());
        let presence =
            if self.game().links().len() > LONG_CHAIN { Presence::Listed } else { Presence::Quiet };
        offers.extend([Command::ScrollBack, Command::ScrollOn].map(|scroll| scroll.offer(presence)));
        offers
    }

    fn admits(&mut self, input: &Input, cx: &mut Context) -> bool {
        self.turn.has_joined = false;
        self.clock.note_key(input);
        let is_admitted = self.late_keys.admits(input, self.playing.prompt.is_blank(), cx.now);
        if !is_admitted {
            cx.keys.ignore(Ignored::TimeWasUp);
        }
        is_admitted
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::PlayWord => self.enter(cx),
            Command::Undo | Command::Redo => self.undo_or_redo(command, cx),
            // The late player may be giving up just too late.
            Command::GiveUp if self.late_keys.is_just_after_time_out(cx.now) => {
                cx.keys.ignore(Ignored::TimeWasUp)
            }
            Command::GiveUp => {
                self.playing.prompt.clear();
                self.play(Move::Miss(Miss::GaveUp), cx);
            }
            Command::Hint => self.hint(cx),
            Command::Allow => self.allow(cx),
            Command::Pause | Command::Resume => self.clock.set_paused(command == Command::Pause),
            Command::PlayOn if self.playing.may_leave_result(cx) => self.play(Move::PlayOn, cx),
            Command::Rematch if self.playing.may_leave_result(cx) => {
                self.restart(self.settings().clone(), cx)
            }
            // Just after a time-out, this key was meant to stop the clock.
            Command::PartyGame if self.settings().timer.is_none() || self.playing.may_leave_result(cx) => {
                self.restart(self.settings().clone().with_party_rules(), cx);
            }
            Command::LoserFirst => {
                self.restart(self.settings().starting_from(self.game().first_out().unwrap_or_default()), cx);
            }
            Command::ScrollBack => self.scroll(Scroll::RowBack, cx),
            Command::ScrollOn => self.scroll(Scroll::RowOn, cx),
            _ => {}
        }
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::PageUp => self.scroll(Scroll::PageBack, cx),
            Input::PageDown => self.scroll(Scroll::PageOn, cx),
            _ => self.playing.prompt.edit(input),
        }
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        let counted = (self.turn.is_cornered, self.turn.words_left);
        // The list of house words may have been changed while this screen was covered.
        if is_watched && !self.was_watched && self.settings().source != Source::Any {
            self.lexicon.set_house_words(cx.store.house_words());
            self.count_words_left();
        }
        self.was_watched = is_watched;
        let mut has_changed = counted != (self.turn.is_cornered, self.turn.words_left);
        has_changed |= is_watched && self.update_computer(cx);
        has_changed |= self.clock.update(is_watched, cx.now);
        if is_watched && self.clock.has_run_out(cx.now) {
            self.time_out(cx);
            self.update(cx, is_watched);
            has_changed = true;
        }
        has_changed | self.update_review(cx) | self.playing.update_tally(cx)
    }

    fn interrupt(&mut self, cx: &Context) {
        self.clock.interrupt(cx.now);
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        self.playing.computer_deadline(now).or(self.clock.deadline(now))
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        view::draw(self, pen, area, cx.now);
    }

    fn status(&self, ui: Ui) -> String {
        text::status(self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        text::help(self.game())
    }
}
