//! Routes each key to whatever is in front, and runs the commands that belong to no screen.

use super::App;
use crate::catalog::Tab;
use crate::text::files::DiskError;
use crate::text::{Say, app, sentence};
use crate::tui::command::{Command, Offer, Presence, bound};
use crate::tui::context::{Bell, Context};
use crate::tui::keys::Input;
use crate::tui::open_games::Opening;
use crate::tui::overlay::{Form, HelpPage, HistoryPage, HousePage, Menu, MenuAnswer, Overlay, PageAction};
use crate::tui::show::{Quiz, QuizPlan, Reel, Show};

impl App {
    /// Those of the overlay, the show or the game that is in front.
    pub(super) fn front_offers(&self) -> Vec<Offer> {
        match (&self.overlay, &self.show) {
            (Some((_, overlay)), _) => overlay.offers(),
            (None, Some(show)) => show.offers(&self.cx),
            (None, None) => self.games.shown().map(|screen| screen.offers(&self.cx)).unwrap_or_default(),
        }
    }

    fn has_draft(&self) -> bool {
        match (&self.overlay, &self.show) {
            (Some((_, overlay)), _) => overlay.has_draft(),
            (None, Some(show)) => show.has_draft(),
            (None, None) => self.games.shown().is_some_and(|screen| screen.open_game().prompt().has_draft()),
        }
    }

    /// In the order of the menu. A key that is in front's offers too belongs to those.
    fn app_offers(&self) -> Vec<Offer> {
        use Command::*;
        let opener = self.overlay.as_ref().map(|(opener, _)| *opener);
        let mut offers = match (opener, &self.show) {
            (Some(opener), _) => opener.key().map(|key| Close.prominent().on(key)).into_iter().collect(),
            (None, Some(show)) if show.teaches() => {
                Demo.key().map(|key| Leave.prominent().on(key)).into_iter().collect()
            }
            (None, Some(_)) => vec![Leave.prominent()],
            (None, None) => {
                vec![if self.games.tab == Tab::Words { ShowDarts } else { ShowWords }.prominent()]
            }
        };
        match (opener, &self.show) {
            (Some(_), _) => offers.push(Close.also_on(Input::Esc)),
            (None, Some(show)) if !show.is_taken_over() => offers.push(Leave.also_on(Input::Esc)),
            _ => {}
        }
        let is_bare = opener.is_none() && self.show.is_none();
        let pages = [NewGame, Help, Demo, History, HouseWords].into_iter().filter(|&page| match page {
            // Another page would take the form's place, and what was typed into it.
            _ if opener == Some(NewGame) => false,
            Demo => !self.show.as_deref().is_some_and(Show::teaches),
            _ => Some(page) != opener,
        });
        offers
            .extend(pages.map(|page| if is_bare && page == Help { page.prominent() } else { page.listed() }));
        offers.extend(is_bare.then(|| Quiz.listed()));
        offers.push(SwitchLanguage.listed());
        offers.push(if self.cx.look.is_plain { DrawFull } else { DrawPlain }.listed());
        offers.push(if self.cx.bell == Bell::Silenced { Sound } else { Silence }.listed());
        offers.push(if self.cx.has_mouse { ReleaseMouse } else { UseMouse }.listed());
        offers.push(Quit.offer(if opener.is_none() { Presence::Prominent } else { Presence::Listed }));
        if !self.has_draft() {
            offers.push(Menu.hinted());
        }
        offers
    }

    /// The most needed first. The menu's stays while a line is typed, so that the bar keeps still.
    pub(super) fn app_hints(&self) -> Vec<Offer> {
        let mut hints = self.app_offers();
        hints.retain(|offer| offer.is_in_bar() && offer.command != Command::Menu);
        hints.sort_by_key(|offer| offer.command == Command::Help);
        hints.insert(usize::from(self.overlay.is_some()), Command::Menu.hinted());
        hints
    }

    pub(super) fn all_offers(&self) -> Vec<Offer> {
        [self.front_offers(), self.app_offers()].concat()
    }

    pub(super) fn press(&mut self, input: &Input) {
        self.cx.keys.note(input, self.pressed_at);
        if let Some(menu) = &mut self.menu {
            match menu.press(input) {
                MenuAnswer::Stay => return,
                MenuAnswer::Close => self.menu = None,
                MenuAnswer::Run(command) => {
                    self.menu = None;
                    self.run_from_menu(command);
                }
            }
            return;
        }
        let command_of = |offers: Vec<Offer>| bound(&offers, input).map(|offer| offer.command);
        match (command_of(self.front_offers()), command_of(self.app_offers())) {
            (Some(command), _) if !self.is_for_front(command) => self.run(command),
            (None, Some(command)) => self.run(command),
            _ => self.press_in_front(input),
        }
    }

    /// The demo offers the quiz, but only the app can put one show in another's place.
    fn is_for_front(&self, command: Command) -> bool {
        command != Command::Quiz && self.front_offers().iter().any(|offer| offer.command == command)
    }

    fn press_in_front(&mut self, input: &Input) {
        match (&mut self.overlay, &mut self.show) {
            (Some((_, overlay)), _) => {
                let request = overlay.press(input, &mut self.cx);
                request.into_iter().for_each(|request| self.grant(request));
            }
            (None, Some(show)) => show.press(input, &mut self.cx),
            (None, None) => self.games.front(Opening::AsItStood, &self.cx).press(input, &mut self.cx),
        }
    }

    pub(super) fn run_from_menu(&mut self, command: Command) {
        if !self.is_for_front(command) {
            return self.run(command);
        }
        match (&mut self.overlay, &mut self.show) {
            (Some((_, overlay)), _) => {
                let request = overlay.run(command, &self.cx);
                request.into_iter().for_each(|request| self.grant(request));
            }
            (None, Some(show)) => show.run(command, &mut self.cx),
            (None, None) => self.games.front(Opening::AsItStood, &self.cx).run(command, &mut self.cx),
        }
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Quit => self.has_quit = true,
            Command::Menu => self.menu = Some(Menu::new(self.all_offers())),
            Command::Close => self.overlay = None,
            Command::Leave => self.end_show(),
            Command::ShowWords | Command::ShowDarts => {
                self.open_game(self.games.tab.other(), Opening::AsItStood, None)
            }
            Command::DrawPlain
            | Command::DrawFull
            | Command::SwitchLanguage
            | Command::UseMouse
            | Command::ReleaseMouse
            | Command::Silence
            | Command::Sound => self.change_preference(command),
            Command::Demo => {
                self.overlay = None;
                let setup = self.game().open_game().setup();
                self.show = Some(Box::new(Reel::demo(Some(setup.name()), &self.cx)));
            }
            Command::Quiz => {
                let plan =
                    QuizPlan { tab: self.show.as_deref().and_then(Show::subject), ..QuizPlan::default() };
                self.show = Some(Box::new(Quiz::new(plan, &self.cx)));
            }
            _ => {
                self.overlay = None;
                self.overlay = self.page(command).map(|page| (command, page));
            }
        }
    }

    fn page(&self, command: Command) -> Option<Box<dyn Overlay>> {
        let screen = self.screen()?;
        let setup = screen.open_game().setup();
        Some(match command {
            Command::Help => Box::new(HelpPage::new(setup.name(), screen.help(), self.all_offers())),
            Command::History => Box::new(HistoryPage::new(&self.cx)),
            Command::HouseWords => Box::new(HousePage::new(&self.cx)),
            Command::NewGame => Box::new(Form::new(self.games.remembered(setup.tab()))),
            _ => return None,
        })
    }

    fn change_preference(&mut self, command: Command) {
        let Context { look, bell, has_mouse, store, .. } = &mut self.cx;
        let kept = store.change_preferences(|preferences| match command {
            Command::SwitchLanguage => {
                look.ui = look.ui.other();
                preferences.set_ui(look.ui);
            }
            Command::UseMouse | Command::ReleaseMouse => {
                *has_mouse = command == Command::UseMouse;
                preferences.no_mouse = !*has_mouse;
            }
            Command::Silence | Command::Sound => {
                preferences.silent = command == Command::Silence;
                *bell = if preferences.silent { Bell::Silenced } else { Bell::Still };
            }
            _ => {
                look.is_plain = command == Command::DrawPlain;
                preferences.plain = look.is_plain;
            }
        });
        if let Err(error) = kept {
            self.game().open_game_mut().prompt_mut().tell(app::choice_not_kept(DiskError::from(error)));
        }
    }

    fn end_show(&mut self) {
        self.show = None;
        self.cx.enters_totals = self.games.totals();
        self.game();
    }

    fn grant(&mut self, request: PageAction) {
        let refusal = match request {
            PageAction::Close => None,
            PageAction::Start(setup, report) => {
                let prompt = self.games.start(setup, &self.cx).open_game_mut().prompt_mut();
                report.into_iter().for_each(|report| prompt.add(sentence(report)));
                self.end_show();
                None
            }
            PageAction::Replay(saved) => {
                self.show = Some(Box::new(Reel::replay(saved, &self.cx)));
                None
            }
            PageAction::CarryOn(id) => self.games.carry_on(&id, &self.cx).map(|()| self.end_show()).err(),
            PageAction::Delete(ids) => {
                let outcome = ids.iter().try_for_each(|id| self.games.delete(id, &self.cx));
                let refusal = outcome.err().map(|error| Box::new(error) as Box<dyn Say>);
                if let Some((_, overlay)) = &mut self.overlay {
                    overlay.answer(refusal);
                }
                return;
            }
        };
        match &mut self.overlay {
            Some((_, overlay)) if refusal.is_some() => overlay.answer(refusal),
            _ => self.overlay = None,
        }
    }
}
