//! Routes each key and click to whatever is in front, and runs the commands that belong to no screen.

use std::time::Duration;

use crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use tiny_sort::stable::sort_by_key;

use super::App;
use crate::catalog::{Setup, Tab};
use crate::store::{DiskError, Preferences};
use crate::text::commands::Wording;
use crate::text::{app, boxed, lists};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{
    AnyControls, Command, Effect, Listing, Offer, Presence, listed_as, listings, with_key,
};
use crate::tui::context::{Action, Context};
use crate::tui::front_door::Browsing;
use crate::tui::keys::{Click, Input};
use crate::tui::open_games::Opening;
use crate::tui::pages::{self, Form, HelpPage, HistoryPage, HousePage, MenuAnswer, Page, RenamePage};
use crate::tui::playing::OpenGame;
use crate::tui::presentation::{Playback, Presentation, Quiz, QuizPlan};
use crate::tui::screen::Screen;
use crate::tui::targets::Target;

impl App {
    /// Handles an event that came at the time `arrived`. Returns whether the picture may have changed.
    pub fn handle(&mut self, event: Event, arrived: Duration, now: Duration) -> bool {
        self.pressed_at = arrived;
        // A key that comes after a time-out must find the turn already lost.
        let has_changed = self.update(now);
        if let Event::Resize(width, height) = event {
            self.resize(Rect::new(0, 0, width, height));
        } else if let Event::Mouse(event) = event {
            if !self.handle_mouse(event) {
                return has_changed;
            }
        } else {
            let Some(input) = self.keyboard.input(event) else { return has_changed };
            self.press_unless_paste_has_stopped(&input);
            self.retry_saving_at = Duration::ZERO;
        }
        self.update(now);
        true
    }

    fn press_unless_paste_has_stopped(&mut self, input: &Input) {
        let Some(paste) = &mut self.paste else { return self.press(input) };
        if !paste.admits(self.cx.now) {
            return;
        }
        self.cx.is_pasted = paste.is_paste();
        self.press(input);
        if !(self.cx.is_pasted && *input == Input::Enter && self.is_game_in_front()) {
            return;
        }
        // A line that stays was not played, so the next ones would go to the wrong players.
        let prompt = self.game().prompt_mut();
        if !prompt.is_blank() {
            prompt.add_message(app::PASTE_STOPS);
            if let Some(paste) = &mut self.paste {
                paste.stop();
            }
        }
    }

    /// Returns the page, the show or the game that keys go to.
    fn front(&self) -> Option<&dyn AnyControls> {
        match (&self.page, &self.presentation) {
            (Some(page), _) => Some(page.as_ref()),
            (None, Some(show)) => Some(show.controls()),
            (None, None) => self.games.shown().map(|screen| screen as &dyn AnyControls),
        }
    }

    /// Lets whatever is in front act, and then carries out the action that it returns.
    fn in_front(&mut self, act: impl FnOnce(&mut dyn AnyControls, &mut Context) -> Option<Action>) {
        let front: &mut dyn AnyControls = match (&mut self.page, &mut self.presentation) {
            (Some(page), _) => page.as_mut(),
            (None, Some(show)) => show.controls_mut(),
            (None, None) => self.games.front(Opening::Last, &self.cx),
        };
        if let Some(action) = act(front, &mut self.cx) {
            self.carry_out(action);
        }
    }

    pub(super) fn front_listings(&self) -> Vec<Listing> {
        self.front().map(|front| front.listings(&self.cx)).unwrap_or_default()
    }

    /// Offers the way out of whatever is in front: to the other screen, out of a show, or out of a page.
    fn ways_out(&self) -> Vec<Offer<AppCommand>> {
        use AppCommand::*;
        let on_key_of = |command: AppCommand, opener: AppCommand| {
            command.prominent().on(opener.key().unwrap_or(Input::Esc))
        };
        match (&self.page, &self.presentation) {
            (Some(page), _) => vec![on_key_of(Close, page.opener()), Close.also_on(Input::Esc)],
            (None, Some(show)) => {
                let mut offers =
                    vec![if show.teaches() { on_key_of(Leave, Demo) } else { Leave.prominent() }];
                if !show.is_taken_over() {
                    offers.push(Leave.also_on(Input::Esc));
                }
                offers
            }
            (None, None) => {
                vec![if self.games.tab == Tab::Words { ShowDarts } else { ShowWords }.prominent()]
            }
        }
    }

    /// Offers the ways to play at the front door, and the way back to it at a result.
    fn way_offers(&self) -> Vec<Offer<AppCommand>> {
        use AppCommand::{FrontDoor, NextWay, PreviousWay};
        let is_casual = |screen: &&dyn Screen| screen.tournament().is_none() && !screen.is_typing();
        let is_uncovered = self.page.is_none() && self.presentation.is_none();
        let Some(game) = self.games.shown().filter(is_casual).filter(|_| is_uncovered).map(Screen::open_game)
        else {
            return Vec::new();
        };
        // A daily game that has been tried opens on that try, which must not end a look through the ways.
        if game.is_at_front_door() || game.setup().day().is_some() && self.is_browsing_at(game) {
            let mut offers = vec![NextWay.prominent(), PreviousWay.offer(Presence::Quiet)];
            // At darts, → chooses the starter.
            if self.games.tab == Tab::Words {
                offers.extend([NextWay.also_on(Input::Right), PreviousWay.also_on(Input::Left)]);
            }
            return offers;
        }
        Vec::from_iter(game.outcome().map(|_| FrontDoor.prominent()))
    }

    fn is_browsing_at(&self, game: &dyn OpenGame) -> bool {
        self.browsing
            .as_ref()
            .is_some_and(|browsing| browsing.chosen == (game.setup().clone(), game.standing().0))
    }

    /// Opens the game that `choose` makes, in place of the one in front.
    fn change_way(&mut self, choose: impl FnOnce(&Browsing, &Context) -> Option<Setup>) {
        let Some(game) = self.games.shown().map(Screen::open_game) else { return };
        let is_going_on = self.is_browsing_at(game);
        let mut browsing =
            self.browsing.take().filter(|_| is_going_on).unwrap_or_else(|| Browsing::from(game.setup()));
        if let Some(setup) = choose(&browsing, &self.cx) {
            let game = self.games.start(setup, None, &self.cx).open_game();
            browsing.chosen = (game.setup().clone(), game.standing().0);
        }
        self.browsing = Some(browsing);
    }

    /// The ways to play stand second in the hint bar, among the game's own commands.
    pub(super) fn front_hints(&self) -> Vec<Listing> {
        let mut hints = self.front_listings();
        let at = hints.len().min(1);
        hints.splice(at..at, listings(self.way_offers()));
        hints
    }

    /// Offers the app's commands in the order of the menu. Whatever is in front has the first claim to a key.
    fn app_offers(&self) -> Vec<Offer<AppCommand>> {
        use AppCommand::*;
        let opener = self.page.as_deref().map(Page::opener);
        let is_game_in_front = opener.is_none() && self.presentation.is_none();
        let mut offers = self.ways_out();
        let pages = [NewGame, Help, Demo, History, HouseWords].into_iter().filter(|&page| match page {
            // Another page would take the form's place, and what was typed into it.
            _ if opener == Some(NewGame) => false,
            Demo => !self.presentation.as_ref().is_some_and(Presentation::teaches),
            _ => Some(page) != opener,
        });
        let is_at_words = self.games.tab == Tab::Words;
        offers.extend(pages.map(|page| match page {
            Help if is_game_in_front => page.prominent(),
            HouseWords if !is_at_words => page.offer(Presence::Quiet),
            _ => page.listed(),
        }));
        if is_game_in_front {
            offers.push(Quiz.listed());
            offers.extend((!self.names_in_front().is_empty()).then(|| Rename.listed()));
        }
        let settings = [
            SwitchLanguage,
            if self.cx.look.is_plain { DrawFull } else { DrawPlain },
            if self.cx.has_mouse { ReleaseMouse } else { UseMouse },
            if self.cx.is_silent { Sound } else { Silence },
        ];
        offers.push(Settings.listed());
        offers.extend(settings.into_iter().map(|setting| setting.offer(Presence::Setting)));
        offers.push(Quit.offer(if opener.is_none() { Presence::Prominent } else { Presence::Listed }));
        if !self.front().is_some_and(AnyControls::is_typing) {
            offers.push(Menu.hinted());
        }
        offers
    }

    /// Returns the app's hints, with the most needed first. The menu's hint stays while a line is typed, so that
    /// the bar keeps still.
    pub(super) fn app_hints(&self) -> Vec<Listing> {
        let mut hints = self.app_offers();
        hints.retain(|offer| offer.listing.is_in_bar() && offer.command != Some(AppCommand::Menu));
        sort_by_key(&mut hints, |offer| offer.command == Some(AppCommand::Help));
        hints.insert(usize::from(self.page.is_some()), AppCommand::Menu.hinted());
        listings(hints)
    }

    pub fn all_listings(&self) -> Vec<Listing> {
        [self.front_listings(), listings(self.way_offers()), listings(self.app_offers())].concat()
    }

    fn press(&mut self, input: &Input) {
        self.cx.keys.note(input, self.pressed_at);
        if let Some(menu) = &mut self.menu {
            return match menu.press(input) {
                MenuAnswer::Stay => {}
                MenuAnswer::Close => self.menu = None,
                MenuAnswer::Run(wording) => self.run_listed(wording),
            };
        }
        if let Input::Click(Click::Way(way)) = *input {
            return self.change_way(|browsing, cx| browsing.setup_of(way, cx));
        } else if let Some(command) = with_key(self.way_offers(), input).and_then(|offer| offer.command) {
            return self.run(command);
        }
        match with_key(self.app_offers(), input).and_then(|offer| offer.command) {
            Some(command) if !self.front_listings().iter().any(|listing| listing.has_key(input)) => {
                self.run(command)
            }
            _ => self.in_front(|front, cx| front.press(input, cx)),
        }
    }

    /// Runs an entry of the menu, or a button that names one. It may have stopped applying since it was drawn.
    fn run_listed(&mut self, wording: Wording) {
        self.menu = None;
        let is_fronts = self.front_listings().iter().any(|listing| listing.is_listed_as(wording));
        match listed_as(self.app_offers(), wording).or(listed_as(self.way_offers(), wording)) {
            Some(command) if !is_fronts => self.run(command),
            _ => self.in_front(|front, cx| front.run_listed(wording, cx)),
        }
    }

    fn run(&mut self, command: AppCommand) {
        use AppCommand::*;
        match command {
            Quit => self.has_quit = true,
            AppCommand::Menu => self.menu = Some(pages::Menu::new(self.all_listings())),
            Settings => self.menu = Some(pages::Menu::of_settings(self.all_listings())),
            NextWay | PreviousWay => self.change_way(|browsing, cx| browsing.step(command == NextWay, cx)),
            FrontDoor => self.change_way(Browsing::again),
            Close => self.page = None,
            Leave => self.end_show(),
            ShowWords | ShowDarts => {
                self.games.tab = self.games.tab.other();
                self.game();
            }
            Help => self.open_page(|app, screen| {
                Box::new(HelpPage::new(screen.open_game().setup().name(), screen.help(), app.all_listings()))
            }),
            History => self.page = Some(Box::new(HistoryPage::new(&self.cx))),
            HouseWords => self.page = Some(Box::new(HousePage::new(&self.cx))),
            NewGame => self.open_page(|app, screen| {
                let last = app.games.remembered(screen.open_game().setup().tab());
                Box::new(Form::after(last, screen.tournament(), &app.cx))
            }),
            Demo => {
                let setup = self.game().open_game().setup().clone();
                self.present(Presentation::Playback(Playback::demo(Some(&setup), &self.cx)));
            }
            Quiz => self.carry_out(Action::Quiz),
            Rename => self.page = Some(Box::new(RenamePage::new(self.names_in_front()))),
            SwitchLanguage => {
                let ui = self.cx.look.ui.other();
                self.cx.look.ui = ui;
                self.save_preference(|preferences| preferences.ui = Some(ui.code().to_owned()));
            }
            DrawPlain | DrawFull => {
                self.cx.look.is_plain = command == DrawPlain;
                self.save_preference(|preferences| preferences.plain = command == DrawPlain);
            }
            Silence | Sound => {
                self.cx.is_silent = command == Silence;
                self.save_preference(|preferences| preferences.silent = command == Silence);
            }
            UseMouse | ReleaseMouse => {
                self.cx.has_mouse = command == UseMouse;
                self.save_preference(|preferences| preferences.no_mouse = command == ReleaseMouse);
            }
        }
    }

    /// The page is made with no other page open, so that help lists the keys of the screen under it.
    pub(super) fn open_page(&mut self, make: impl FnOnce(&Self, &dyn Screen) -> Box<dyn Page>) {
        self.page = None;
        self.page = self.screen().map(|screen| make(self, screen));
    }

    /// Returns the names that the people of the game or the tournament in front have given.
    fn names_in_front(&self) -> Vec<String> {
        let people = self
            .games
            .shown()
            .into_iter()
            .flat_map(|screen| screen.players().people())
            .filter(|person| !person.is_guest());
        people.map(|person| person.name.clone()).collect()
    }

    fn save_preference(&mut self, change: impl FnOnce(&mut Preferences)) {
        if let Err(error) = self.cx.store.change_preferences(change) {
            self.game().prompt_mut().show_message(app::choice_not_kept(DiskError::from(error)));
        }
    }

    fn end_show(&mut self) {
        self.presentation = None;
        self.cx.enters_totals = self.games.totals();
        // If the program began with the show, no game has been opened yet.
        self.game();
    }

    /// Does what a page or a show has asked for. That closes the page, except after a deletion or a refusal.
    fn carry_out(&mut self, action: Action) {
        let closes_page = !matches!(action, Action::Delete(_) | Action::DeleteTournament(_));
        let (games, cx) = (&mut self.games, &self.cx);
        let outcome = match action {
            // A tournament shows its table itself.
            Action::ClosePage | Action::ShowTable => Ok(()),
            Action::Quiz => {
                let tab = self.presentation.as_ref().and_then(Presentation::subject);
                return self.present(Presentation::Quiz(Quiz::new(
                    QuizPlan { tab, ..QuizPlan::default() },
                    &self.cx,
                )));
            }
            Action::Replay(saved) => {
                return self.present(Presentation::Playback(Playback::replay(saved, &self.cx)));
            }
            Action::AskToRename(name) => return self.page = Some(Box::new(RenamePage::new(vec![name]))),
            Action::Start { setup, tournament, list_words } => {
                let prompt = games.start(*setup, tournament, cx).prompt_mut();
                if let Some(count) = list_words {
                    prompt.add_message(lists::list_has(count));
                }
                self.end_show();
                Ok(())
            }
            Action::Rename(renaming) => games.rename(&renaming, cx).map_err(boxed),
            Action::Resume(id) => games.resume(&id, cx).map(|()| self.end_show()),
            Action::ResumeTournament(id, tab) => {
                games.resume_tournament(&id, tab, None, cx).map(|()| self.end_show())
            }
            Action::Delete(ids) => ids.iter().try_for_each(|id| games.delete(id, cx)).map_err(boxed),
            Action::DeleteTournament(id) => games.delete_tournament(&id, cx).map_err(boxed),
        };
        // The action may have closed the screen under the page, which is opened again here.
        self.game();
        self.page.take_if(|_| closes_page && outcome.is_ok());
        if let Some(page) = &mut self.page {
            page.answer(outcome);
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.cx.has_mouse
    }

    /// Returns whether the event did anything.
    fn handle_mouse(&mut self, event: MouseEvent) -> bool {
        match event.kind {
            _ if !self.cx.has_mouse => false,
            MouseEventKind::Down(MouseButton::Left) => self.click(Position::new(event.column, event.row)),
            MouseEventKind::ScrollUp => self.scroll(&Input::Up),
            MouseEventKind::ScrollDown => self.scroll(&Input::Down),
            _ => false,
        }
    }

    fn click(&mut self, place: Position) -> bool {
        let is_first = !std::mem::replace(&mut self.cx.has_clicked, true);
        let topmost = self.targets.get_mut().iter().rfind(|(area, _)| area.contains(place));
        let Some((_, target)) = topmost.cloned() else { return is_first };
        match target {
            // While a line is typed, the menu's key would be typed too.
            Target::Press(key) if self.menu.is_none() && AppCommand::Menu.key().as_ref() == Some(&key) => {
                self.run(AppCommand::Menu)
            }
            Target::Press(input) => self.press(&input),
            Target::Board(board) => self.press(&Input::Click(Click::Bed(board.bed_in_cell(place)))),
            Target::Run(wording) => self.run_listed(wording),
        }
        true
    }

    /// Presses an arrow for the wheel, but only where that scrolls. Otherwise a brushed wheel could select a throw,
    /// which the next score would then replace.
    fn scroll(&mut self, key: &Input) -> bool {
        let listing = self.front_listings().into_iter().find(|listing| listing.has_key(key));
        let has_page = self.page.as_ref().is_some_and(|page| !page.is_typing()) || self.menu.is_some();
        let scrolls = has_page || listing.is_some_and(|listing| listing.effect == Effect::Scrolls);
        if scrolls {
            self.press(key);
        }
        scrolls
    }
}
