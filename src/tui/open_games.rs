//! The two current games: opening each when it is first looked at, and remembering which they are.

use super::app_command::AppCommand;
use super::command::Command;
use super::context::Context;
use super::pages::HistoryCommand;
use super::screen::Screen;
use super::screens;
use super::tournament::TournamentScreen;
use crate::catalog::{AnyLog, Plan, Setup, Tab};
use crate::game::tournament::Tournament;
use crate::store::{
    Current, DiskError, OpenTournament, Problem, RenameError, Renaming, Repair, SaveFile, Slot, Store,
    Unreadable,
};
use crate::text::{Say, app, boxed, files, rename, sentence, tournament};

/// What a screen should open on.
pub enum Opening {
    /// The tab in front opens on its last game, even a finished one.
    Last,
    /// This tab opens on its unfinished game, or else on a new classic one.
    Unfinished(Tab),
    /// The tab opens on its unfinished game if that has these settings, or else on a new one that has.
    Game(Setup),
    /// The tab opens on the unfinished tournament that has this plan, if one was found, or else on a new one.
    Tournament(Box<Plan>, Option<Box<OpenTournament>>),
}

pub struct OpenGames {
    /// The tab that is in front.
    pub tab: Tab,
    /// Each tab's screen, once it has been opened.
    screens: [Option<Box<dyn Screen>>; 2],
    /// The record of the current games, as the store is known to hold it.
    stored: Current,
    /// The same record as it should be now.
    current: Current,
    /// Whether each tab's game only stands in for the remembered one, which it displaces with its first move.
    stand_ins: [bool; 2],
    /// The data folder was changed from outside, so the record of the current games may be gone too.
    must_rewrite: bool,
}

impl OpenGames {
    pub fn new(store: &Store) -> Self {
        let stored = store.current();
        let current = stored.clone().unwrap_or_else(|| store.newest_games());
        Self {
            tab: current.tab,
            screens: [None, None],
            stored: stored.unwrap_or_default(),
            current,
            stand_ins: [false; 2],
            must_rewrite: false,
        }
    }

    /// Whether the players last chose to enter a visit's total, and not single darts.
    pub fn totals(&self) -> bool {
        self.current.totals
    }

    /// Returns the settings that were last used on this tab.
    pub fn remembered(&self, tab: Tab) -> &Setup {
        &self.current.slots[tab as usize].setup
    }

    pub fn shown(&self) -> Option<&dyn Screen> {
        self.screens[self.tab as usize].as_deref()
    }

    pub fn opened(&mut self) -> impl Iterator<Item = (Tab, &mut Box<dyn Screen>)> {
        Tab::BOTH.into_iter().zip(&mut self.screens).filter_map(|(tab, screen)| Some((tab, screen.as_mut()?)))
    }

    /// Returns the screen in front, and opens it first if it has not been shown yet.
    pub fn front(&mut self, opening: Opening, cx: &Context) -> &mut dyn Screen {
        self.tab = match &opening {
            Opening::Last => self.tab,
            Opening::Unfinished(tab) => *tab,
            Opening::Game(setup) => setup.tab(),
            Opening::Tournament(plan, _) => plan.setup.tab(),
        };
        let at = self.tab as usize;
        let screen = self.screens[at].take().unwrap_or_else(|| self.open(opening, cx));
        self.screens[at].insert(screen).as_mut()
    }

    fn open(&mut self, opening: Opening, cx: &Context) -> Box<dyn Screen> {
        let mut slot = self.current.slots[self.tab as usize].clone();
        let is_wanted = |open: &OpenTournament| match opening {
            Opening::Last => true,
            Opening::Unfinished(_) => !open.saved.plan.tournament.is_finished(),
            Opening::Game(_) | Opening::Tournament(..) => false,
        };
        let found = slot
            .tournament
            .as_deref()
            .filter(|&id| !matches!(&opening, Opening::Tournament(_, Some(open)) if open.saved.id == id));
        let news: Option<Box<dyn Say>> = match found.map(|id| cx.store.resume_tournament(id)) {
            Some(Ok(Some(open))) if is_wanted(&open) => return Box::new(TournamentScreen::resume(open, cx)),
            Some(Ok(Some(open))) => tournament_set_aside(&open.saved.plan),
            Some(Ok(None)) => Some(Box::new(tournament::GONE)),
            Some(Err(unreadable)) => Some(Box::new(sentence(unreadable))),
            None => None,
        };
        // A tournament's match is never taken for a casual game.
        if slot.tournament.is_some() {
            slot.id = None;
        }
        let mut screen = self.open_game(opening, slot, cx);
        if let Some(news) = news {
            screen.prompt_mut().add_message(news);
        }
        screen
    }

    fn open_game(&mut self, opening: Opening, slot: Slot, cx: &Context) -> Box<dyn Screen> {
        let is_wanted = |log: &AnyLog, file: &SaveFile| match &opening {
            // An earlier day's game gives way to today's game.
            Opening::Last => file.setup().day().is_none_or(|day| day == cx.store.today()),
            Opening::Unfinished(_) => !log.is_over(),
            Opening::Game(setup) => !log.is_over() && setup.is_same_game(file.setup()),
            Opening::Tournament(..) => false,
        };
        let found = slot.id.map_or(Ok(None), |id| cx.store.resume(&id));
        self.stand_ins[self.tab as usize] =
            found.is_err() || matches!(opening, Opening::Last | Opening::Unfinished(_));
        let mut empty = None;
        let leaves_unfinished = match found {
            Ok(Some((log, file))) if is_wanted(&log, &file) => return screens::resumed(log, file, cx),
            Ok(Some((log, file))) if log.move_count() == 0 => {
                empty = Some(file);
                Ok(false)
            }
            other => other.map(|found| found.is_some_and(|(log, _)| !log.is_over())),
        };
        let new_game = |setup| screens::asked_for(setup, empty.as_ref(), cx);
        let mut screen = match opening {
            // A daily game that was never begun may be yesterday's.
            Opening::Last => new_game(cx.deal(&slot.setup).unwrap_or(slot.setup)),
            Opening::Unfinished(tab) => new_game(tab.classic()),
            Opening::Game(setup) => new_game(setup),
            Opening::Tournament(plan, None) => Box::new(TournamentScreen::start(*plan, cx)),
            Opening::Tournament(plan, Some(open)) => Box::new(TournamentScreen::found(*open, plan, cx)),
        };
        let prompt = screen.prompt_mut();
        match leaves_unfinished {
            Err(Unreadable { problem: Problem::Busy, .. }) => prompt.add_message(app::OPEN_ELSEWHERE),
            Err(unreadable) => {
                prompt.refuse(unreadable);
                prompt.add_message(app::LEFT_AS_IT_IS);
            }
            Ok(true) => prompt.add_message(app::set_aside(
                AppCommand::History.key_name(),
                HistoryCommand::CarryOn.key_name(),
            )),
            Ok(false) => {}
        }
        screen
    }

    /// Puts a screen on its tab, and brings that tab to the front.
    fn put(&mut self, screen: Box<dyn Screen>) -> &mut dyn Screen {
        self.tab = screen.open_game().setup().tab();
        self.stand_ins[self.tab as usize] = false;
        self.screens[self.tab as usize].insert(screen).as_mut()
    }

    /// Starts a game, or a tournament at it, in place of whatever its tab has.
    pub fn start(&mut self, setup: Setup, tournament: Option<Tournament>, cx: &Context) -> &mut dyn Screen {
        let old = &mut self.screens[setup.tab() as usize];
        // A daily game is closed first, since it may be the very try that is asked for.
        old.take_if(|old| setup.day().is_some() && old.open_game().setup().day() == setup.day());
        let old = old.as_deref();
        let news = old.and_then(set_aside);
        // A match of a tournament keeps its file even without moves, since the tournament names it.
        let empty = old.filter(|old| old.tournament().is_none()).and_then(|old| old.open_game().empty_file());
        let screen = match tournament {
            Some(tournament) => Box::new(TournamentScreen::start(Plan { tournament, setup }, cx)) as _,
            None => screens::asked_for(setup, empty, cx),
        };
        let screen = self.put(screen);
        if let Some(news) = news {
            screen.prompt_mut().add_message(news);
        }
        screen
    }

    /// Brings the saved tournament with this id to the front, and perhaps reopens the match of one of its games. It
    /// takes the place of whatever `tab` has.
    pub fn resume_tournament(
        &mut self,
        id: &str,
        tab: Tab,
        game: Option<&str>,
        cx: &Context,
    ) -> Result<(), Box<dyn Say>> {
        // The old screen goes first, since it may hold this tournament or one of its games.
        self.screens[tab as usize] = None;
        let open = cx.store.resume_tournament(id).map_err(boxed)?;
        let Some(open) = open else { return Err(Box::new(tournament::GONE)) };
        let mut screen = TournamentScreen::resume(open, cx);
        if let Some(game) = game {
            screen.reopen_game(game, cx);
        }
        self.put(Box::new(screen));
        Ok(())
    }

    /// Closes the screens of saved tournaments. Each is read again, with its games, when its tab is next looked at.
    fn close_tournaments(&mut self) {
        for screen in &mut self.screens {
            screen.take_if(|screen| screen.tournament_id().is_some());
        }
    }

    pub fn delete_tournament(&mut self, id: &str, cx: &Context) -> Result<(), Unreadable> {
        self.close_tournaments();
        cx.store.delete_tournament(id)?;
        for slot in self.current.slots.iter_mut().filter(|slot| slot.tournament.as_deref() == Some(id)) {
            (slot.id, slot.tournament) = (None, None);
        }
        Ok(())
    }

    fn screen_with_game(&mut self, id: &str) -> Option<(Tab, &mut Box<dyn Screen>)> {
        self.opened().find(|(_, screen)| screen.open_game().file().and_then(SaveFile::id) == Some(id))
    }

    /// Brings the saved game with this id to the front.
    pub fn resume(&mut self, id: &str, cx: &Context) -> Result<(), Box<dyn Say>> {
        if let Some(saved) = cx.store.tournament_of(id) {
            return self.resume_tournament(&saved.id, saved.plan.setup.tab(), Some(id), cx);
        } else if let Some((tab, _)) = self.screen_with_game(id) {
            self.tab = tab;
            return Ok(());
        }
        match cx.store.resume(id) {
            Ok(Some((log, file))) => self.put(screens::resumed(log, file, cx)),
            Ok(None) => return Err(Box::new(files::GAME_GONE)),
            Err(unreadable) => return Err(Box::new(unreadable)),
        };
        Ok(())
    }

    /// Deletes a saved game. If it is open, a new game with the same settings takes its place.
    pub fn delete(&mut self, id: &str, cx: &Context) -> Result<(), Unreadable> {
        self.close_tournaments();
        if let Some((_, screen)) = self.screen_with_game(id) {
            *screen = screens::new_game(screen.open_game().setup().clone(), None, cx);
        }
        cx.store.delete(id)
    }

    /// Renames a player everywhere. The open games are closed for that, and opened again with their lines.
    pub fn rename(&mut self, renaming: &Renaming, cx: &Context) -> Result<(), RenameError> {
        let screen = self.front(Opening::Last, cx);
        // The game in front may have no file yet, so the store has not checked its names.
        screen
            .players()
            .renamed(&renaming.old.identity(), &renaming.new.name)
            .map_err(RenameError::BadName)?;
        // A tournament has no file until its first move.
        let unbegun = screen.tournament().filter(|_| screen.tournament_id().is_none()).cloned();
        let lines = std::mem::take(&mut self.screens).map(|screen| Some(screen?.prompt_mut().take_line()));
        let outcome = cx.store.rename(renaming, || {});
        *self = Self { tab: self.tab, ..Self::new(&cx.store) };
        if let Some(plan) = unbegun {
            let renamed = plan.renamed(&renaming.old.identity(), &renaming.new.name).ok().flatten();
            self.put(Box::new(TournamentScreen::start(
                renamed.filter(|_| outcome.is_ok()).unwrap_or(plan),
                cx,
            )));
        }
        let front = self.tab;
        for (tab, line) in Tab::BOTH.into_iter().zip(lines) {
            if let Some(line) = line {
                self.tab = tab;
                *self.front(Opening::Last, cx).prompt_mut() = line;
            }
        }
        self.tab = front;
        outcome?;
        self.front(Opening::Last, cx).prompt_mut().show_message(rename::done(
            renaming.old.name.clone(),
            renaming.new.name.clone(),
            renaming.games(),
        ));
        Ok(())
    }

    /// Returns why something is not being saved, be it an open game or not.
    pub fn save_error(&mut self, store: &Store) -> Option<DiskError> {
        self.files().find_map(|file| file.save_error().cloned()).or_else(|| store.save_error())
    }

    fn files(&mut self) -> impl Iterator<Item = &mut SaveFile> {
        self.opened().flat_map(|(_, screen)| screen.files())
    }

    /// Tries again to save all that is unsaved.
    pub fn retry_saving(&mut self, store: &Store) {
        store.retry_saving();
        self.files().for_each(SaveFile::retry_saving);
    }

    /// Call this on quitting. It saves again any game whose file has been touched since its last move.
    pub fn finish(&mut self) {
        self.files().for_each(SaveFile::finish);
        self.report_repairs();
    }

    /// Tells the players of a file that had to be written again. Returns whether there was one.
    pub fn report_repairs(&mut self) -> bool {
        let mut is_told = false;
        for (_, screen) in self.opened() {
            let Some(repair) = screen.files().into_iter().filter_map(SaveFile::take_repair).max() else {
                continue;
            };
            let news = if repair == Repair::Moved { app::MOVED } else { app::REWRITTEN };
            screen.prompt_mut().add_message(news);
            is_told = true;
        }
        self.must_rewrite |= is_told;
        is_told
    }

    /// Writes down which games are current, if that has changed.
    pub fn remember(&mut self, store: &Store, totals: bool) {
        self.current.tab = self.tab;
        self.current.totals = totals;
        for (at, screen) in self.screens.iter().enumerate() {
            let Some(screen) = screen else { continue };
            let id = screen.open_game().file().and_then(SaveFile::id).map(String::from);
            let tournament = screen.tournament_id().map(String::from);
            self.stand_ins[at] &= id.is_none() && tournament.is_none();
            let is_unbegun_tournament = screen.tournament().is_some() && tournament.is_none();
            if !self.stand_ins[at] && !is_unbegun_tournament {
                self.current.slots[at] = Slot { id, setup: screen.open_game().setup().clone(), tournament };
            }
        }
        if std::mem::take(&mut self.must_rewrite) {
            self.stored = Current::default();
        }
        // A disk that refuses this refuses the game too, and the screen says so there.
        let is_stale = self.current != self.stored;
        if is_stale && store.update_current(&self.stored, &self.current).is_ok() {
            self.stored = self.current.clone();
        }
    }
}

fn tournament_set_aside(plan: &Plan) -> Option<Box<dyn Say>> {
    let is_unfinished = plan.tournament.has_move() && !plan.tournament.is_finished();
    is_unfinished.then(|| Box::new(tournament::set_aside(AppCommand::History.key_name())) as _)
}

/// Says where to find this screen's game or tournament again, if it is being left unfinished.
fn set_aside(screen: &dyn Screen) -> Option<Box<dyn Say>> {
    let history_key = AppCommand::History.key_name();
    match screen.tournament() {
        Some(plan) => tournament_set_aside(plan),
        None if screen.open_game().is_under_way() => {
            Some(Box::new(app::left_unfinished(history_key, HistoryCommand::CarryOn.key_name())))
        }
        None => None,
    }
}
