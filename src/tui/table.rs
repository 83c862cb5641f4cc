//! What all three screens do alike: undo, choosing a move to correct, the rematch and the running tally.

use std::fmt::Display;
use std::time::Duration;

use ratatui::layout::Rect;

use super::context::Context;
use super::keys::{Action, Hint};
use super::prompt::Prompt;
use super::task::Task;
use super::widgets::Pen;
use crate::game::{Entry, Log};
use crate::store::history::Outcome;
use crate::store::records::{self, Record};
use crate::store::{GameFile, Session, Setup, Stored};

/// Longer than the wait before a held key repeats, and than the second Enter of an input method.
const RESULT_STAYS: Duration = Duration::from_secs(1);
/// Enters that come closer together than this are one held or bouncing key.
pub const REPEAT_GAP: Duration = Duration::from_millis(250);

const PAGE: isize = 6;

/// A game that has a screen.
pub trait Tabled: Stored {
    fn setup_of(settings: Self::Settings) -> Setup;
    fn outcome(&self) -> Outcome;
    /// A move as a player would name it.
    fn spell(own: &Self::Move) -> String;
    /// Who made the move with this number.
    fn player_of(&self, number: usize) -> &str;
}

pub struct Table<G: Tabled> {
    pub session: Session<G>,
    pub prompt: Prompt,
    /// The move being corrected, and the line that was half typed before it was chosen.
    selection: Option<(usize, String)>,
    no_rematch_before: Duration,
    earlier_games: Task<Vec<Record>>,
    tally: Option<String>,
}

impl<G: Tabled> Table<G> {
    pub fn new(session: Session<G>) -> Self {
        let (prompt, earlier_games) = (Prompt::default(), Task::Unasked);
        Self {
            session,
            prompt,
            selection: None,
            no_rematch_before: Duration::ZERO,
            earlier_games,
            tally: None,
        }
    }

    pub fn game(&self) -> &G {
        self.session.game()
    }

    pub fn moves(&self) -> &[G::Move] {
        self.session.log().moves()
    }

    pub fn setup(&self) -> Setup {
        G::setup_of(self.game().settings().clone())
    }

    /// Says why not, if the rules refuse it.
    pub fn record(&mut self, entry: Entry<G::Move>, cx: &Context) -> bool {
        let outcome = self.session.record(entry).map_err(|illegal| self.prompt.refuse(illegal));
        if outcome.is_ok() {
            (self.no_rematch_before, self.tally, self.prompt.notice) = (cx.now + RESULT_STAYS, None, None);
        }
        outcome.is_ok()
    }

    /// Records what the line said, and clears the line.
    pub fn record_line(&mut self, entry: Entry<G::Move>, cx: &Context) -> bool {
        let is_recorded = self.record(entry, cx);
        if is_recorded && !self.cancel_selection() {
            self.prompt.clear();
        }
        is_recorded
    }

    /// Says what it took back or played again. Returns whether there was anything.
    pub fn undo_or_redo(&mut self, action: &Action, cx: &Context) -> bool {
        self.cancel_selection();
        let before = self.session.log().clone();
        let is_done = self.record(if *action == Action::Undo { Entry::Undo } else { Entry::Redo }, cx);
        if is_done {
            self.tell_change(&before);
        }
        is_done
    }

    pub fn tell_change(&mut self, before: &Log<G>) {
        const NAMED: usize = 4;
        let Entry::Correct { at, remove, moves: added } = Entry::correction(before.moves(), self.moves())
        else {
            return;
        };
        let spelled = |moves: &[G::Move]| {
            let named = moves.iter().take(NAMED).map(G::spell);
            named.chain((moves.len() > NAMED).then(|| "…".to_owned())).collect::<Vec<_>>().join(", ")
        };
        let removed = &before.moves()[at..at + remove];
        let news = match (removed.is_empty(), added.is_empty()) {
            (true, true) => "nothing has changed".to_owned(),
            (false, true) => format!("taken back from {}: {}", before.game().player_of(at), spelled(removed)),
            (true, false) => format!("played again for {}: {}", self.game().player_of(at), spelled(&added)),
            (false, false) => {
                format!(
                    "changed back for {}: {} → {}",
                    self.game().player_of(at),
                    spelled(removed),
                    spelled(&added)
                )
            }
        };
        self.prompt.tell(news);
    }

    pub fn undo_hints(&self) -> impl Iterator<Item = Hint> + use<G> {
        let log = self.session.log();
        [log.can_undo().then(|| Action::Undo.hint("undo")), log.can_redo().then(|| Action::Redo.hint("redo"))]
            .into_iter()
            .flatten()
    }

    /// Call on each Enter on an empty line after the end.
    pub fn means_rematch(&mut self, cx: &Context) -> bool {
        let is_meant = cx.now >= self.no_rematch_before;
        self.no_rematch_before = self.no_rematch_before.max(cx.now + REPEAT_GAP);
        is_meant
    }

    /// The line after the end. In a show, Enter means something else.
    pub fn draw_final_prompt(&self, pen: &mut Pen, row: Rect) {
        self.prompt.draw(pen, row, "> ".into(), self.session.file().map_or("", |_| "Enter for a rematch"));
    }

    /// A new game that is kept if this one was.
    pub fn next_session(&self, settings: G::Settings, cx: &Context) -> Session<G> {
        let file = self.session.file().map(|_| cx.store.new_game(G::setup_of(settings.clone())));
        Session::new(Log::new(settings), file)
    }

    pub fn rematch(&mut self, cx: &Context) {
        *self = Self::new(self.next_session(self.game().settings().clone(), cx));
    }

    pub fn selected(&self) -> Option<usize> {
        self.selection.as_ref().map(|(number, _)| *number)
    }

    /// The keys that choose a move to correct, and those that edit the line.
    pub fn edit_or_select(&mut self, action: &Action)
    where
        G::Move: Display,
    {
        match action {
            Action::Up => self.select(-1),
            Action::Down => self.select(1),
            Action::PageUp => self.select(-PAGE),
            Action::PageDown => self.select(PAGE),
            Action::Cancel if self.cancel_selection() => {}
            Action::Cancel => self.prompt.clear(),
            _ => self.prompt.edit(action),
        }
    }

    /// Going past the latest move ends the selection.
    fn select(&mut self, steps: isize)
    where
        G::Move: Display,
    {
        let number = self.selected().unwrap_or(self.moves().len()).saturating_add_signed(steps);
        let Some(text) = self.moves().get(number).map(ToString::to_string) else {
            self.cancel_selection();
            return;
        };
        let half_typed =
            self.selection.take().map_or_else(|| self.prompt.text().to_owned(), |(_, line)| line);
        self.selection = Some((number, half_typed));
        self.prompt.offer(&text);
    }

    pub fn cancel_selection(&mut self) -> bool {
        self.selection.take().map(|(_, half_typed)| self.prompt.set(&half_typed)).is_some()
    }

    pub fn correction_hints() -> Vec<Hint> {
        vec![
            Action::Enter.hint("replace"),
            Action::Cancel.hint("cancel"),
            Hint { key: "↑↓", label: "another" },
        ]
    }

    /// Wins or times out among these players, this game included. It comes a moment after the end.
    pub fn tally(&self) -> Option<&str> {
        self.tally.as_deref()
    }

    /// Returns whether the tally has just come.
    pub fn update_tally(&mut self, cx: &Context) -> bool {
        let Some(file) = self.session.file().filter(|_| self.game().is_over() && self.tally.is_none()) else {
            return false;
        };
        let setup = self.setup();
        if setup.players().count() == 1 {
            return false;
        }
        if self.earlier_games.is_unasked() {
            let (store, setup, id) = (cx.store.clone(), setup.clone(), GameFile::id(file).map(String::from));
            self.earlier_games = Task::scan(&cx.workers, move |is_wanted| {
                let games = store.history_while(is_wanted).games;
                records::among(&games, setup.players(), &setup.game_name(), id.as_deref())
            });
        }
        self.earlier_games.poll();
        let Some(earlier) = self.earlier_games.answer() else { return false };
        let outcome = self.game().outcome();
        let names_only_a_loser = outcome.winners.is_empty() && outcome.out.is_some();
        let counts = earlier.iter().cloned().enumerate().filter_map(|(seat, mut record)| {
            record.add(&outcome, seat);
            let count = if names_only_a_loser { record.times_out } else { record.wins };
            // At a large table, a row of noughts would bury the rest.
            (count > 0 || earlier.len() <= 4).then(|| format!("{}\u{a0}×{count}", &setup.players()[seat]))
        });
        let counts = Some(counts.collect::<Vec<_>>().join(" · ")).filter(|counts| !counts.is_empty());
        let label = if names_only_a_loser { "Knocked out" } else { "Wins" };
        self.tally = Some(format!("{label}: {}", counts.as_deref().unwrap_or("none yet")));
        true
    }
}
