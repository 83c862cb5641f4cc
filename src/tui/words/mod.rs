//! The word chain's screen: what the keys do. Its drawing is in `view` and the modules that it calls.

mod chain_view;
mod clock;
mod computer;
mod entry;
mod help;
mod players_view;
mod result_view;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::clock::{Clock, Expiry};
use super::context::Context;
use super::keys::{Action, Hint};
use super::prompt::Prompt;
use super::screen::{Help, Screen};
use super::table::{Table, Tabled};
use super::task::Task;
use super::widgets::Pen;
use crate::game::{Entry, Game};
use crate::store::history::Outcome;
use crate::store::{GameFile, Session, Setup};
use crate::words::coach::Review;
use crate::words::{Dictionary, HouseWord, Lang, Lexicon, Miss, Move, Settings, Source, Word, WordGame};

impl Tabled for WordGame {
    fn setup_of(settings: Settings) -> Setup {
        Setup::Words(settings)
    }

    fn outcome(&self) -> Outcome {
        Outcome::of_words(self)
    }

    fn spell(own: &Move) -> String {
        match own {
            Move::Word { word, .. } | Move::Miss(Miss::Fault(word, _)) => format!("\"{word}\""),
            Move::Miss(Miss::GaveUp) => "giving up".to_owned(),
            Move::Miss(Miss::TimedOut) => "the time-out".to_owned(),
        }
    }

    fn player_of(&self, number: usize) -> &str {
        &self.settings().players[self.speaker_of(number)]
    }
}

/// What belongs to one turn, and goes when the turn does.
#[derive(Default)]
struct Moment {
    /// The last word in view, where the chain is scrolled away from its end.
    scrolled_to: Option<usize>,
    /// A word that the dictionary has just refused, and the table may allow.
    unknown: Option<Word>,
    had_empty_enter: bool,
    hints_given: usize,
    meaning: Option<String>,
    answer: Task<Option<Word>>,
    answer_at: Option<Duration>,
    review: Task<Option<Review>>,
}

pub struct WordsScreen {
    table: Table<WordGame>,
    lexicon: Lexicon,
    clock: Clock,
    moment: Moment,
    seed: u64,
    was_watched: bool,
    /// After a time-out, the late player's last syllable may still wait in the input method.
    may_hold_leftover: bool,
    /// The house words allowed on this screen, each with the move that played it and that move's number.
    allowed: Vec<(usize, Move, HouseWord)>,
}

impl WordsScreen {
    pub fn new(session: Session<WordGame>, cx: &Context) -> Self {
        let settings = session.game().settings();
        let list =
            if let Source::List { id, .. } = &settings.source { Some(cx.store.word_list(id)) } else { None };
        let is_list_gone = matches!(list, Some(None));
        let lexicon = Lexicon::new(settings.source.clone(), list.flatten());
        let seed = settings.seed.unwrap_or(cx.luck ^ cx.now.as_nanos() as u64);
        let (clock, moment) = (Clock::default(), Moment::default());
        let mut screen = Self {
            table: Table::new(session),
            lexicon,
            clock,
            moment,
            seed,
            was_watched: false,
            may_hold_leftover: false,
            allowed: Vec::new(),
        };
        screen.begin_turn(true);
        if is_list_gone {
            screen.table.prompt.refuse("the copy of this game's word list is gone or damaged, so any word is accepted; start with --word-list to restore it");
        }
        screen
    }

    fn game(&self) -> &WordGame {
        self.table.game()
    }

    fn settings(&self) -> &Settings {
        self.game().settings()
    }

    fn dictionary(&self) -> Option<&Dictionary> {
        self.lexicon.dictionary(self.game().chain().lang())
    }

    fn is_computers_turn(&self) -> bool {
        // With its word list gone it knows no word, and people must play its seat.
        let has_words = self.dictionary().is_some();
        has_words && !self.game().is_over() && self.settings().is_computer(self.game().to_speak())
    }

    fn begin_turn(&mut self, is_paused: bool) {
        let last = self.game().links().last().filter(|_| self.game().loss().is_none());
        self.moment = Moment {
            meaning: last.and_then(|link| self.dictionary()?.meaning(&link.word)),
            ..Moment::default()
        };
        self.clock.begin_turn(self.table.game(), is_paused);
    }

    fn play(&mut self, next: Move, cx: &Context) {
        if self.table.record(Entry::Play(vec![next]), cx) {
            self.begin_turn(false);
        }
    }

    fn enter(&mut self, cx: &Context) {
        match (self.game().is_over(), self.table.prompt.is_blank()) {
            (true, true) if self.table.means_rematch(cx) => self.restart(self.settings().clone(), cx),
            (true, true) => {}
            (true, false) => {
                self.table.prompt.clear();
                self.table.prompt.tell("this game is over; Enter starts a rematch");
            }
            // An input method's second Enter must not wipe what the first one said, so the line itself answers.
            (false, true) => self.moment.had_empty_enter = true,
            _ if self.is_computers_turn() => self.table.prompt.tell("wait for the computer's word"),
            (false, false) => self.submit_line(cx),
        }
    }

    fn undo_or_redo(&mut self, action: &Action, cx: &Context) {
        let before = self.table.session.log().clone();
        if !self.table.undo_or_redo(action, cx) {
            return;
        }
        let log_goes_on = |this: &Self| {
            let log = this.table.session.log();
            if *action == Action::Undo { log.can_undo() } else { log.can_redo() }
        };
        while self.is_computers_turn() && log_goes_on(self) && self.table.undo_or_redo(action, cx) {}
        self.table.tell_change(&before);
        self.follow_with_house_words(before.moves(), cx);
        self.begin_turn(true);
    }

    fn restart(&mut self, mut settings: Settings, cx: &Context) {
        // A computer that opens cannot wait for the first word to show the language.
        if settings.is_computer(0) && self.game().chain().lang() == Lang::Korean {
            settings.lang = Some(Lang::Korean);
        }
        *self = Self::new(self.table.next_session(settings, cx), cx);
    }

    fn time_out(&mut self, cx: &Context) {
        let was_typing = !self.table.prompt.is_blank();
        self.may_hold_leftover = true;
        self.table.prompt.clear();
        match self.clock.expire(self.table.game(), self.table.moves().len(), was_typing, cx.now) {
            Expiry::TimeOut => self.play(Move::Miss(Miss::TimedOut), cx),
            Expiry::NobodyThere { back_to } => {
                while self.table.moves().len() > back_to && self.table.record(Entry::Undo, cx) {}
                self.begin_turn(true);
                self.table.prompt.tell("nobody seems to be there, so those time-outs are taken back");
            }
        }
    }
}

impl Screen for WordsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) {
        if !self.clock.admits(&action, self.table.prompt.is_blank(), cx.now) {
            return;
        }
        let (is_over, is_humans_turn) =
            (self.game().is_over(), !self.game().is_over() && !self.is_computers_turn());
        match action {
            Action::Enter => self.enter(cx),
            Action::Undo | Action::Redo => self.undo_or_redo(&action, cx),
            Action::GiveUp if is_humans_turn => {
                self.table.prompt.clear();
                self.play(Move::Miss(Miss::GaveUp), cx);
            }
            Action::Hint if is_humans_turn => self.hint(cx),
            Action::Allow => self.allow(cx),
            // Just after a time-out, this key was meant to stop the clock.
            Action::Pause if is_over && self.settings().timer > 0 && !self.table.means_rematch(cx) => {}
            Action::Pause if is_over => self.restart(self.settings().clone().with_party_rules(), cx),
            Action::Pause => self.clock.toggle_pause(),
            Action::LoserFirst if is_over => {
                self.restart(self.settings().starting_from(self.game().loser().unwrap_or(0)), cx)
            }
            Action::Up | Action::Down | Action::PageUp | Action::PageDown => {
                self.moment.scrolled_to =
                    chain_view::scrolled(self, view::chain_area(self, cx.area), &action);
            }
            Action::Cancel => self.table.prompt.clear(),
            _ => self.table.prompt.edit(&action),
        }
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        // The list of house words may have been changed while this screen was covered.
        if is_watched && !self.was_watched && self.settings().source != Source::Any {
            self.lexicon.house = cx.store.house_words();
        }
        self.was_watched = is_watched;
        let mut has_changed = is_watched && self.update_computer(cx);
        has_changed |= self.clock.update(is_watched, cx.now);
        if is_watched && self.clock.has_run_out(cx.now) {
            self.time_out(cx);
            self.update(cx, is_watched);
            has_changed = true;
        }
        has_changed | self.update_review(cx) | self.table.update_tally(cx)
    }

    fn interrupt(&mut self, cx: &Context) {
        self.clock.interrupt(cx.now);
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        let must_ask = (self.is_computers_turn() && self.moment.answer.is_unasked()).then_some(now);
        must_ask.or(self.moment.answer_at).or(self.clock.deadline(now))
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        view::draw(self, pen, area, cx.now);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        help::hints(self)
    }

    fn status(&self) -> String {
        help::status(self.game())
    }

    fn help(&self) -> Help {
        help::page(self.game())
    }

    fn setup(&self) -> Setup {
        self.table.setup()
    }

    fn file(&self) -> Option<&GameFile> {
        self.table.session.file()
    }

    fn file_mut(&mut self) -> Option<&mut GameFile> {
        self.table.session.file_mut()
    }

    fn prompt(&mut self) -> &mut Prompt {
        &mut self.table.prompt
    }
}
