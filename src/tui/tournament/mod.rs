//! A tournament's screen. It holds the open match's own screen, and shows the table between matches.

mod bracket_view;
mod command;
mod controls;
mod dialog;
mod standings_view;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;

use self::dialog::Dialog;
use super::context::Context;
use super::look::{Look, PLAIN};
use super::playing::OpenGame;
use super::prompt::Prompt;
use super::screen::Screen;
use super::screens;
use super::widgets::Pen;
use crate::catalog::{AnyLog, Plan};
use crate::game::Seat;
use crate::game::tournament::{Entrant, Pair, Played, Tournament};
use crate::store::{GameFile, Problem, SavedTournament, TournamentLock, Unreadable};
use crate::text::{Phrase, Say, Ui, sentence, tournament as text};

pub struct TournamentScreen {
    saved: SavedTournament,
    /// The matches that could be played now. They are worked out once for each change, and not for each frame.
    due: Vec<Pair>,
    /// The open match. Where there is none, a game that is never saved stands in.
    game: Box<dyn Screen>,
    /// It holds the table's messages, and the name of someone who arrives.
    prompt: Prompt,
    dialog: Option<Dialog>,
    _lock: TournamentLock,
}

fn stand_in(plan: &Plan, cx: &Context) -> Box<dyn Screen> {
    screens::open(plan.setup.clone(), AnyLog::new(&plan.setup), None, cx)
}

impl TournamentScreen {
    fn new(saved: SavedTournament, cx: &Context) -> Result<Self, Unreadable> {
        let _lock = cx.store.lock_tournament(&saved.id)?;
        Ok(Self {
            due: saved.due(),
            game: stand_in(&saved.plan, cx),
            prompt: Prompt::default(),
            dialog: None,
            saved,
            _lock,
        })
    }

    /// Begins a tournament, and opens its first match.
    pub fn start(plan: Plan, cx: &Context) -> Result<Self, Unreadable> {
        let mut screen = Self::new(SavedTournament::new(plan), cx)?;
        screen.play_next(cx);
        Ok(screen)
    }

    /// Opens a saved tournament where it stood. Returns `None` if there is no such tournament.
    pub fn resume(id: &str, cx: &Context) -> Result<Option<Self>, Unreadable> {
        let Some((saved, lost)) = cx.store.tournament(id)? else { return Ok(None) };
        let mut screen = Self::new(saved, cx)?;
        let was_at_table = screen.saved.is_at_table;
        let open = screen.saved.open.filter(|_| lost.is_empty());
        if let Some(number) = open {
            screen.open_match(number, cx);
        }
        if was_at_table || open.is_none() {
            screen.show_table(cx);
        }
        for lost in lost {
            screen.prompt.add(sentence(lost));
        }
        Ok(Some(screen))
    }

    fn tournament(&self) -> &Tournament {
        &self.saved.plan.tournament
    }

    /// Works out what is due after a change, and saves the change.
    fn note_change(&mut self, cx: &Context) {
        self.due = self.saved.due();
        cx.store.save_tournament(&self.saved);
    }

    fn show_table(&mut self, cx: &Context) {
        self.saved.is_at_table = true;
        self.note_change(cx);
    }

    fn play_next(&mut self, cx: &Context) {
        if let Some(&pair) = self.due.first() {
            self.play(pair, cx);
        }
    }

    fn play(&mut self, pair: Pair, cx: &Context) {
        let number = self.saved.plan.tournament.begin(pair);
        self.open_match(number, cx);
    }

    /// Puts a match on the screen: its saved game if that can be read, and else a new one.
    fn open_match(&mut self, number: usize, cx: &Context) {
        let played = self.tournament().matches[number].clone();
        let is_open_already = played.game.is_some() && self.game_id() == played.game.as_deref();
        self.saved.open = Some(number);
        if !is_open_already {
            match self.screen_for(played.pair, played.game.as_deref(), cx) {
                Ok(screen) => self.game = screen,
                Err(refusal) => {
                    self.game = stand_in(&self.saved.plan, cx);
                    self.prompt.refuse(refusal);
                    return self.show_table(cx);
                }
            }
            self.game.open_game_mut().make_match();
        }
        self.prompt.forget_notice();
        self.saved.is_at_table = false;
        self.note_change(cx);
    }

    fn screen_for(
        &self,
        pair: Pair,
        game: Option<&str>,
        cx: &Context,
    ) -> Result<Box<dyn Screen>, Box<dyn Say>> {
        match game.map(|id| cx.store.resume(id)) {
            Some(Ok(Some((log, file)))) => return Ok(screens::resumed(log, file, cx)),
            Some(Err(busy @ Unreadable { problem: Problem::Busy, .. })) => return Err(Box::new(busy)),
            _ => {}
        }
        let plan = &self.saved.plan;
        // A points game keeps the tournament's language, whatever the interface's is by now.
        let lang = plan.setup.deal().map_or(cx.look.ui.into(), |deal| deal.lang);
        let setup = plan
            .setup_for(pair, cx.fresh_seed())
            .and_then(|setup| cx.store.deal(&setup, lang, cx.fresh_seed()));
        Ok(screens::new_game(setup.map_err(|error| Box::new(error) as Box<dyn Say>)?, None, cx))
    }

    fn game_id(&self) -> Option<&str> {
        self.game.open_game().file().and_then(GameFile::id)
    }

    /// Takes the open match's id and result into the tournament. Returns whether the picture has changed.
    fn follow_match(&mut self, cx: &Context) -> bool {
        let Some(number) = self.saved.open.filter(|_| self.game.open_game().file().is_some()) else {
            return false;
        };
        let (id, result) =
            (self.game_id().map(String::from), self.game.open_game().outcome().and_then(Played::of));
        let played = &mut self.saved.plan.tournament.matches[number];
        let has_new_id = id.is_some() && played.game != id;
        if has_new_id || played.played != result {
            played.game = id.or(played.game.take());
            played.played = result;
            self.note_change(cx);
        }
        let wants_table = self.game.open_game_mut().take_wish_for_table();
        if wants_table {
            self.show_table(cx);
        }
        wants_table
    }
}

impl Screen for TournamentScreen {
    fn open_game(&self) -> &dyn OpenGame {
        self.game.open_game()
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        self.game.open_game_mut()
    }

    fn tournament(&self) -> Option<&SavedTournament> {
        Some(&self.saved)
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        self.game.update(cx, is_watched && !self.saved.is_at_table) | self.follow_match(cx)
    }

    fn interrupt(&mut self, cx: &Context) {
        self.game.interrupt(cx);
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        if self.saved.is_at_table { None } else { self.game.deadline(now) }
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context) {
        if self.saved.is_at_table { view::draw(self, pen, area) } else { self.game.draw(pen, area, cx) }
    }

    fn status(&self, ui: Ui) -> String {
        let format = self.tournament().format.say(ui);
        if self.saved.is_at_table {
            format!(
                "{} · {format} · {}",
                self.saved.plan.setup.name().say(ui),
                text::progress(self.tournament(), self.due.len(), ui)
            )
        } else {
            format!("{format} · {}", self.game.status(ui))
        }
    }

    fn help(&self) -> Vec<Phrase> {
        [vec![text::HELP], self.game.help()].concat()
    }
}

/// Returns the style of an entrant's name: that of their seat if they play now, and faint if they are out or gone.
fn name_style(entrant: Entrant, now: Option<Pair>, is_gone: bool, look: Look) -> Style {
    match now.and_then(|pair| pair.iter().position(|&player| player == entrant)) {
        Some(seat) => look.strong_player(Seat(seat)),
        None if is_gone => look.faint(),
        None => PLAIN,
    }
}
