//! What the word chain's screen adds for a points game: the score sheet, the prizes, and the look back at the end.

pub mod prizes_view;
pub mod result_view;
pub mod sheet_view;

use super::WordsScreen;
use crate::game::{Game, Seat};
use crate::stats::DailyRecord;
use crate::text::points::DailyLine;
use crate::tui::context::Context;
use crate::tui::playing::OpenGame;
use crate::tui::task::Task;
use crate::words::hangul;
use crate::words::points::review::{Review, review};
use crate::words::points::{Day, Scored};

/// What is worked out in the background once a points game is over.
#[derive(Default)]
pub struct LookBack {
    review: Task<Review>,
    daily_record: Task<DailyRecord>,
}

impl WordsScreen {
    pub(super) fn is_for_points(&self) -> bool {
        self.settings().points.is_some()
    }

    pub(super) fn day(&self) -> Option<Day> {
        self.playing.setup().deal()?.day
    }

    /// Returns what the line would score if it were played as it stands.
    fn previewed(&self) -> Option<Scored> {
        // A half-typed syllable or a hyphen at the end is still waiting for its letter.
        let typed = self.playing.prompt.text().trim().trim_end_matches(|c| hangul::is_jamo(c) || c == '-');
        let can_play = !self.game().is_over() && !self.is_computers_turn() && !self.turn.awaits_enter;
        let word = self.lexicon.read(typed, |word| self.game().lang_for(word)).ok();
        let word = word.filter(|_| can_play && !self.playing.prompt.is_refusing())?;
        let has_wrong_start = !self.settings().mode.reverse && !self.game().chain().links_to(word.key());
        if has_wrong_start { None } else { self.game().scored(&word) }
    }

    /// Starts the look back once the game is over. Returns whether a part of it has just arrived.
    pub(super) fn update_look_back(&mut self, cx: &Context) -> bool {
        if self.is_for_points() && self.game().is_over() && self.turn.look_back.review.is_unasked() {
            let (settings, moves, lexicon) =
                (self.settings().clone(), self.playing.moves().to_vec(), self.lexicon.clone());
            self.turn.look_back.review =
                Task::start(&cx.workers, move || review(&settings, &moves, &lexicon));
            self.turn.look_back.daily_record = self.ask_for_daily_record(cx).unwrap_or_default();
        }
        self.turn.look_back.review.poll() | self.turn.look_back.daily_record.poll()
    }

    /// Only a saved daily game for one has a record.
    fn ask_for_daily_record(&self, cx: &Context) -> Option<Task<DailyRecord>> {
        let ([player], day) = (self.game().roster().participants(), self.day()?) else { return None };
        let this_id = self.playing.file()?.id().map(String::from);
        let (store, player, lang, score) =
            (cx.store.clone(), player.identity(), self.game().lang(), self.game().sheet().total(Seat(0)));
        Some(Task::scan(&cx.workers, move |is_wanted| {
            let games = store.history_while(is_wanted).games;
            let others = games.iter().filter(|game| Some(&game.id) != this_id.as_ref());
            DailyRecord::of(others, &player, lang, day, score)
        }))
    }

    /// Returns the line to paste to friends, once a daily game for one is over and has been looked back on.
    pub(super) fn daily_line(&self) -> Option<DailyLine> {
        let (sheet, log) = (self.game().sheet(), self.playing.log());
        Some(DailyLine {
            day: self.day()?,
            lang: self.game().lang(),
            score: sheet.total(Seat(0)),
            par: self.turn.look_back.review.answer()?.par?,
            turns: sheet.turns(Seat(0)).to_vec(),
            try_number: self.turn.look_back.daily_record.answer()?.try_number,
            has_undone: log.has_undone(),
            has_had_hint: log.hints_taken(Seat(0)) > 0,
        })
    }
}
