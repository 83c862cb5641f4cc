//! The word chain's screen: its state, and how time passes for it. Keys and typed words are in `controls`, and
//! drawing begins in `view`.

mod chain_view;
mod clock;
mod controls;
mod headline_view;
mod line_view;
mod points_view;
mod result_view;
mod view;

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Rect;

use self::clock::Clock;
use super::context::Context;
use super::line::Question;
use super::motion::Motion;
use super::playing::{OpenGame, PAUSE, Playing};
use super::screen::Screen;
use super::task::Task;
use super::widgets::Pen;
use crate::catalog::{OptionError, Setup};
use crate::game::{Entry, Game, Prize, Seat, Skill};
use crate::stats::DailyRecord;
use crate::text::points::DailyLine;
use crate::text::{Phrase, Say, Ui, header, words as text};
use crate::words::coach::{self, Bank, Review};
use crate::words::computer::choose_move;
use crate::words::{DeadEnd, Dictionary, Lexicon, Miss, Move, Settings, Source, Word, WordGame, points};

pub use self::chain_view::linked_spans;
pub use self::controls::WordsCommand;
pub use self::headline_view::draw_last_word;
pub use self::line_view::{mark, marks_line};

/// With this many seconds left or fewer, the timer and the frame of the line turn red.
const LAST_SECONDS: u32 = 5;

/// The state that is reset at the start of each turn.
#[derive(Default)]
struct TurnState {
    /// The index of the first word in view, once the chain has been scrolled. `None` follows the newest word.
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
    points_review: Task<points::review::Review>,
    daily_record: Task<DailyRecord>,
    /// The star of the word just played is on its way back to the score before.
    motion: Option<Motion>,
    /// The last word has been looked up in vain, and the table is to rule on it.
    challenge: Option<Question<()>>,
    /// A time-out has stopped the game, and this turn starts with the next Enter.
    awaits_enter: bool,
    /// The word that was last handed back came after a time-out.
    is_line_late: bool,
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
        let list = playing.setup().list().map(|list| cx.store.word_list(&list.id));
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
            screen.playing.is_computer_away = true;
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

    fn is_for_points(&self) -> bool {
        self.settings().points.is_some()
    }

    fn day(&self) -> Option<Date> {
        self.playing.setup().day()
    }

    /// Whether this is a daily game, and a later day's is waiting.
    fn is_stale(&self, cx: &Context) -> bool {
        self.day().is_some_and(|day| day != cx.store.today())
    }

    /// The daily game is the same for everyone, so it has no house words.
    fn load_house_words(&mut self, cx: &Context) {
        if self.day().is_none() {
            self.lexicon.set_house_words(cx.store.house_words());
        }
    }

    /// Returns what is being typed for this turn. After a time-out, the line is still the late player's.
    fn draft(&self) -> &str {
        if self.turn.awaits_enter { "" } else { self.playing.prompt.text().trim() }
    }

    /// Returns the seconds left, once a running timer has so few that they are shown in red.
    fn last_seconds(&self, now: Duration) -> Option<u32> {
        let timer = self.clock.timer().filter(|_| !self.clock.is_paused() && !self.turn.awaits_enter)?;
        Some(timer.seconds_left(now)).filter(|&seconds| seconds <= LAST_SECONDS)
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
        let few_words =
            game.chain().start().and_then(|_| self.dictionary()).filter(|words| words.lang().is_none());
        self.turn.words_left = few_words.map(|words| words.offers(game.chain()).len());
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

    /// Returns whether the computer has just moved.
    fn update_computer(&mut self, cx: &mut Context) -> bool {
        let Some(level) = self.playing.computer_to_move().and_then(Skill::level) else { return false };
        if self.turn.computers_move.is_unasked() {
            let (game, lexicon, seed) = (self.game().clone(), self.lexicon.clone(), self.seed);
            self.turn.computers_move =
                Task::start(&cx.workers, move || choose_move(&game, &lexicon, level, seed));
        }
        self.turn.computers_move.poll();
        let has_paused = self.playing.has_computer_paused(PAUSE, cx.now);
        match self.turn.computers_move.answer() {
            Some(next) if has_paused => {
                self.play(next.clone(), cx);
                true
            }
            _ => false,
        }
    }

    /// Starts the review once the game is over. Returns whether a part of it has just arrived.
    fn update_review(&mut self, cx: &Context) -> bool {
        if !self.game().is_over() {
            return false;
        }
        if self.is_for_points() {
            if self.turn.points_review.is_unasked() {
                let (settings, moves, lexicon) =
                    (self.settings().clone(), self.playing.moves().to_vec(), self.lexicon.clone());
                self.turn.points_review =
                    Task::start(&cx.workers, move || points::review::review(&settings, &moves, &lexicon));
                self.turn.daily_record = self.ask_for_daily_record(cx).unwrap_or_default();
            }
        } else if !self.game().is_complete() && self.dictionary().is_some() && self.turn.review.is_unasked() {
            let (game, lexicon) = (self.game().clone(), self.lexicon.clone());
            self.turn.review =
                Task::start(&cx.workers, move || coach::review(&game, lexicon.dictionary(game.lang())?));
        }
        self.turn.review.poll() | self.turn.points_review.poll() | self.turn.daily_record.poll()
    }

    /// Only a saved daily game for one has a record.
    fn ask_for_daily_record(&self, cx: &Context) -> Option<Task<DailyRecord>> {
        let ([player], Some(_)) = (self.game().roster().participants(), self.day()) else { return None };
        let this_id = self.playing.file()?.id().map(String::from);
        let (store, player, game) = (cx.store.clone(), player.identity(), self.game().clone());
        Some(Task::start(&cx.workers, move || {
            let games = store.history().games;
            // A later try does not change what this one says of itself.
            let earlier = games.iter().filter(|game| this_id.as_ref().is_none_or(|id| game.id < *id));
            let mut record = DailyRecord::of(earlier, &player, game.lang());
            record.add(game.settings(), game.sheet().total(Seat(0)));
            record
        }))
    }

    /// Returns the line to paste to friends, once a daily game for one is over and has been reviewed.
    fn daily_line(&self) -> Option<DailyLine> {
        let (sheet, log) = (self.game().sheet(), self.playing.log());
        Some(DailyLine {
            day: self.day()?,
            lang: self.game().lang(),
            score: sheet.total(Seat(0)),
            par: self.turn.points_review.answer()?.par.as_ref()?.score,
            turns: sheet.turns(Seat(0)).to_vec(),
            try_number: self.turn.daily_record.answer()?.on(self.day()?)?.1,
            has_undone: log.has_undone(),
            has_had_hint: log.hints_taken(Seat(0)) > 0,
        })
    }
}

impl Screen for WordsScreen {
    fn open_game(&self) -> &dyn OpenGame {
        &self.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.playing
    }

    /// A large theme takes a few frames to read, which neither this key nor the first word should wait for.
    fn prepare_new_game(&mut self, cx: &Context) {
        if let (Source::Theme(theme), lang) = (self.settings().source.clone(), self.game().lang()) {
            Task::start(&cx.workers, move || theme.dictionary(lang).len());
        }
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        let counted = (self.turn.dead_end, self.turn.words_left);
        // The list of house words may have been changed while this screen was covered.
        if is_watched && !self.was_watched {
            self.load_house_words(cx);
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
        has_changed | self.update_review(cx) | self.playing.update_tally(cx)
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
        view::draw(self, pen, area, cx);
    }

    fn status(&self, ui: Ui) -> String {
        header::word_chain(self.playing.setup(), self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        text::help(self.game())
    }
}
