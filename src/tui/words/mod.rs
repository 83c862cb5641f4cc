//! The word chain's screen: its state, and how time passes for it. Keys are in `controls`, and drawing is in `view`.

mod bank_view;
mod chain_view;
mod challenge;
mod clock;
mod coaching;
mod command;
mod controls;
mod entry;
mod hero_view;
mod layout;
mod marks_view;
mod notice;
mod players_view;
mod points;
mod result_view;
mod rules_view;
mod turn_view;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::clock::Clock;
use self::points::LookBack;
use super::context::Context;
use super::line::Question;
use super::motion::Motion;
use super::playing::{OpenGame, Playing};
use super::screen::Screen;
use super::task::Task;
use super::widgets::Pen;
use crate::catalog::{OptionError, Setup};
use crate::game::{Entry, Game, Prize};
use crate::text::{Phrase, Say, Ui, header, words as text};
use crate::words::coach::Bank;
use crate::words::coach::Review;
use crate::words::{DeadEnd, Dictionary, Lexicon, Miss, Move, Settings, Source, Word, WordGame};

pub use self::command::WordsCommand;

/// The state that is reset at the start of each turn.
#[derive(Default)]
struct TurnState {
    /// The index of a word in the bottom row, once the chain has been scrolled. `None` follows the newest word.
    scrolled_to: Option<usize>,
    /// The word that the dictionary has just refused. The players may still allow it.
    unknown_word: Option<Word>,
    /// The word that the refused one may be a misspelling of.
    suggestion: Option<Word>,
    /// Whether Enter was pressed on an empty line, which then shows a reminder.
    had_empty_enter: bool,
    hints_given: usize,
    /// The meaning of the last word, if the dictionary has one.
    meaning: Option<String>,
    /// The word just played stands out in the chain until the next key.
    highlights_last_word: bool,
    /// How many words of the theme or list the hints could offer now. Other games have no such count.
    words_left: Option<usize>,
    /// The dead end that the last word has left. It may have freed the letter.
    dead_end: Option<DeadEnd>,
    bank: Option<Bank>,
    computers_move: Task<Move>,
    review: Task<Option<Review>>,
    look_back: LookBack,
    /// The star of the word just played is on its way back to the score before.
    motion: Option<Motion>,
    /// The last word has been looked up in vain, and the table is to rule on it.
    challenge: Option<Question<()>>,
    /// A time-out has stopped the game, and this turn starts with the next Enter.
    awaits_enter: bool,
}

pub struct WordsScreen {
    playing: Playing<WordGame>,
    lexicon: Lexicon,
    clock: Clock,
    turn: TurnState,
    /// The seed for the computer's choice of words.
    seed: u64,
    /// Whether the screen was in view at the previous update.
    was_watched: bool,
}

impl WordsScreen {
    pub fn new(playing: Playing<WordGame>, cx: &Context) -> Self {
        let settings = playing.game().settings();
        let list =
            if let Source::List(list) = &settings.source { Some(cx.store.word_list(&list.id)) } else { None };
        let is_list_gone = matches!(list, Some(None));
        let mut screen = Self {
            lexicon: Lexicon::new(settings.source.clone(), settings.mode, list.flatten()),
            seed: settings.seed.unwrap_or_else(|| cx.fresh_seed()),
            playing,
            clock: Clock::default(),
            turn: TurnState::default(),
            was_watched: false,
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
        self.turn = TurnState::default();
        if self.game().loss().is_none()
            && let Some(last) = self.game().links().last()
        {
            self.turn.meaning = self.dictionary().and_then(|dictionary| dictionary.meaning(&last.word));
        }
        self.count_words_left();
        if self.settings().bank && self.settings().is_list_among_people() {
            self.turn.bank = self.dictionary().map(|list| Bank::of(self.game(), list));
        }
        self.clock.begin_turn(self.playing.game(), is_paused);
    }

    /// Works out `dead_end` and `words_left` for this turn.
    fn count_words_left(&mut self) {
        let game = self.playing.game();
        self.turn.dead_end =
            game.links().last().and_then(|last| game.dead_end_after(&last.word, &self.lexicon));
        let few_words = self.dictionary().filter(|dictionary| dictionary.lang().is_none());
        self.turn.words_left = few_words
            .filter(|_| game.chain().start().is_some())
            .map(|words| words.offers(game.chain()).len());
    }

    fn play(&mut self, next: Move, cx: &mut Context) {
        let seat = self.game().to_speak();
        if self.playing.record(Entry::Play(vec![next]), cx).is_ok() {
            self.begin_turn(false);
            if matches!(self.game().sheet().turns(seat), [_, .., latest] if latest.prize == Some(Prize::Star))
            {
                self.turn.motion = Some(Motion::start(cx.now));
            }
            self.turn.highlights_last_word = self.game().loss().is_none();
        }
    }

    /// Opens the next game in this one's place.
    fn restart(&mut self, setup: Result<Setup, OptionError>, cx: &Context) {
        let setup = setup.and_then(|setup| setup.following_game_in(self.game().lang()));
        // A rematch stays in this game's language, even if the interface's has been switched.
        let setup = setup.and_then(|setup| cx.store.deal(&setup, self.game().lang(), cx.fresh_seed()));
        if let Some(next) = self.playing.next_game(setup, cx) {
            *self = Self::new(next, cx);
        }
    }

    /// The line is left as it is, since the late player may still be typing it.
    fn time_out(&mut self, cx: &mut Context) {
        cx.ring();
        self.play(Move::Miss(Miss::TimedOut), cx);
        self.turn.awaits_enter = true;
    }
}

impl Screen for WordsScreen {
    fn open_game(&self) -> &dyn OpenGame {
        &self.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.playing
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        let counted = (self.turn.dead_end, self.turn.words_left);
        // The list of house words may have been changed while this screen was covered.
        if is_watched && !self.was_watched && self.settings().source != Source::Any {
            self.lexicon.set_house_words(cx.store.house_words());
            self.count_words_left();
        }
        self.was_watched = is_watched;
        let mut has_changed = counted != (self.turn.dead_end, self.turn.words_left);
        let is_running = is_watched && self.turn.challenge.is_none() && !self.turn.awaits_enter;
        has_changed |= is_running && self.update_computer(cx);
        has_changed |= Motion::advance(&mut self.turn.motion, cx.now);
        has_changed |= self.clock.update(is_running, cx.now);
        if is_running && self.clock.has_run_out(cx.now) {
            self.time_out(cx);
            self.clock.update(false, cx.now);
            has_changed = true;
        }
        has_changed | self.update_review(cx) | self.update_look_back(cx) | self.playing.update_tally(cx)
    }

    fn interrupt(&mut self, cx: &Context) {
        self.clock.interrupt(cx.now);
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let turn = self.playing.computer_deadline(now).or(self.clock.deadline(now));
        let turn = turn.filter(|_| !self.turn.awaits_enter);
        turn.into_iter().chain(self.turn.motion.map(|motion| motion.next_frame)).min()
    }

    fn parting_line(&self, ui: Ui) -> Option<String> {
        self.daily_line().map(|line| line.say(ui))
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        view::draw(self, pen, area, cx.now);
    }

    fn status(&self, ui: Ui) -> String {
        header::word_chain(self.playing.setup(), self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        text::help(self.game())
    }
}
