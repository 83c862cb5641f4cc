//! Routes each action to whatever is in front: an overlay, a show, or a game.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::burst::Burst;
use super::chrome::{self, Chrome};
use super::context::Context;
use super::keys::{Action, Keyboard};
use super::overlay::{Form, HelpPage, HistoryPage, HousePage, Overlay, Request};
use super::screen::Screen;
use super::show::Show;
use super::tables::{Tables, Wish};
use super::task::Workers;
use super::theme::{Palette, Theme};
use super::widgets::{Pen, plain};
use crate::store::{Saved, Setup, Store, Tab, Unsaved};

/// How often a disk that has refused is tried again while nobody plays.
const RETRY: Duration = Duration::from_secs(3);

pub enum Launch {
    /// The screen last used.
    Last,
    Screen(Tab),
    /// With anything that the players should be told about their options.
    Game(Setup, Option<String>),
    Demo(Option<Tab>),
    Replay(Saved),
}

pub struct App {
    cx: Context,
    theme: Theme,
    tables: Tables,
    show: Option<Show>,
    /// With the key that opened it, which also closes it.
    overlay: Option<(Action, Box<dyn Overlay>)>,
    window: Rect,
    keyboard: Keyboard,
    /// `None` where the terminal marks a paste.
    burst: Option<Burst>,
    /// Why something is not being saved, and when to try again.
    trouble: Option<(String, Duration)>,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, store: Store, theme: Theme, workers: Workers, luck: u64) -> Self {
        let mut tables = Tables::new(&store);
        let cx = Context {
            now: Duration::ZERO,
            area: Rect::ZERO,
            store,
            workers,
            totals: tables.totals(),
            luck,
            is_burst: false,
        };
        let mut show = None;
        match launch {
            Launch::Last => {
                tables.front(Wish::AsItStood, &cx);
            }
            Launch::Screen(tab) => {
                tables.tab = tab;
                tables.front(Wish::Unfinished, &cx);
            }
            Launch::Game(setup, news) => {
                tables.tab = setup.tab();
                let prompt = tables.front(Wish::This(setup), &cx).prompt();
                news.into_iter().for_each(|news| prompt.add(&news));
            }
            Launch::Demo(tab) => show = Some(Show::demo(tab, None, &cx)),
            Launch::Replay(saved) => show = Some(Show::replay(saved, &cx)),
        }
        Self {
            cx,
            theme,
            tables,
            show,
            overlay: None,
            window: Rect::ZERO,
            keyboard: Keyboard::default(),
            burst: None,
            trouble: None,
            has_quit: false,
        }
    }

    /// For a terminal on which a paste looks like typing.
    pub fn watch_for_bursts(&mut self) {
        self.burst = Some(Burst::default());
    }

    /// Makes a last try at saving, and returns what could not be saved, each with the reason.
    pub fn close(mut self) -> Vec<(Unsaved, String)> {
        let store = self.cx.store.clone();
        self.tables.catch_up(&store);
        self.tables.remember(&store, self.tables.totals());
        // Closing a game hands what it still owes to the store.
        drop(self);
        store.unsaved()
    }

    /// The program has been stopped or asleep since its last update. A timed game comes back paused.
    pub fn interrupt(&mut self) {
        self.show.iter_mut().for_each(|show| show.interrupt(&self.cx));
        self.tables.opened().for_each(|(_, screen)| screen.interrupt(&self.cx));
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Returns whether the picture may have changed.
    pub fn handle(&mut self, event: Event, now: Duration) -> bool {
        // A key that comes after a time-out must find the turn already lost.
        let has_changed = self.update(now);
        if let Event::Resize(width, height) = event {
            self.resize(Rect::new(0, 0, width, height));
        } else {
            let Some(action) = self.keyboard.action(event) else { return has_changed };
            self.act_unless_burst_has_stopped(action);
            self.trouble.iter_mut().for_each(|(_, retry_at)| *retry_at = now);
        }
        self.update(now);
        true
    }

    fn act_unless_burst_has_stopped(&mut self, action: Action) {
        let Some(burst) = &mut self.burst else { return self.act(action) };
        if !burst.admits(self.cx.now) {
            return;
        }
        self.cx.is_burst = burst.is_on();
        let ends_pasted_line = self.cx.is_burst && action == Action::Enter;
        self.act(action);
        // A line that stays was not played, so the next ones would go to the wrong players.
        if ends_pasted_line && self.is_game_in_front() && !self.game().prompt().is_blank() {
            self.game().prompt().add("the paste stops here");
            self.burst.iter_mut().for_each(Burst::stop);
        }
    }

    fn is_game_in_front(&self) -> bool {
        self.show.is_none() && self.overlay.is_none()
    }

    /// Lets time pass, and keeps the store in step. Returns whether the picture has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        self.cx.now = now;
        let has_room = !chrome::is_too_small(self.window);
        let front = (has_room && self.is_game_in_front()).then_some(self.tables.tab);
        let mut has_changed = self.overlay.as_mut().is_some_and(|(_, overlay)| overlay.update());
        if let Some(show) = &mut self.show {
            has_changed |= show.update(&mut self.cx, has_room && self.overlay.is_none());
        }
        for (tab, screen) in self.tables.opened() {
            has_changed |= screen.update(&mut self.cx, front == Some(tab));
        }
        has_changed |= self.follow_up_trouble() | self.tables.tell_repairs();
        // A show may be taken over and have its mode switched, but that is not the player's own choice.
        let totals = if self.show.is_some() { self.tables.totals() } else { self.cx.totals };
        self.tables.remember(&self.cx.store, totals);
        has_changed
    }

    /// Returns whether the warning has changed.
    fn follow_up_trouble(&mut self) -> bool {
        let before = self.trouble.take();
        let mut retry_at = before.as_ref().map_or(self.cx.now + RETRY, |(_, retry_at)| *retry_at);
        if retry_at <= self.cx.now {
            self.tables.catch_up(&self.cx.store);
            retry_at = self.cx.now + RETRY;
        }
        self.trouble = self.tables.trouble(&self.cx.store).map(|cause| (cause, retry_at));
        before.map(|(cause, _)| cause).as_ref() != self.trouble.as_ref().map(|(cause, _)| cause)
    }

    /// When `update` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let in_front = match (&self.overlay, &self.show) {
            _ if chrome::is_too_small(self.window) => None,
            (Some(_), _) => None,
            (None, Some(show)) => show.deadline(self.cx.now),
            (None, None) => self.tables.shown().and_then(|screen| screen.deadline(self.cx.now)),
        };
        in_front.into_iter().chain(self.trouble.as_ref().map(|(_, retry_at)| *retry_at)).min()
    }

    fn game(&mut self) -> &mut dyn Screen {
        self.tables.front(Wish::AsItStood, &self.cx)
    }

    fn act(&mut self, action: Action) {
        let opens_another = matches!(
            action,
            Action::New | Action::Help | Action::Demo | Action::History | Action::HouseWords
        );
        match &mut self.overlay {
            _ if action == Action::Quit => self.has_quit = true,
            Some((opener, _)) if *opener == action => self.overlay = None,
            Some((_, overlay)) if !opens_another => {
                if let Some(request) = overlay.act(action, &self.cx) {
                    self.grant(request);
                }
            }
            _ if opens_another => self.open(action),
            _ => self.play(action),
        }
    }

    fn play(&mut self, action: Action) {
        match (&mut self.show, action) {
            (Some(show), action) => {
                if !show.act(action, &mut self.cx) {
                    self.end_show();
                }
            }
            (None, Action::Switch) => {
                self.tables.tab = self.tables.tab.other();
                self.game();
            }
            (None, action) => self.tables.front(Wish::AsItStood, &self.cx).act(action, &mut self.cx),
        }
    }

    fn end_show(&mut self) {
        (self.show, self.cx.totals) = (None, self.tables.totals());
        self.game();
    }

    fn open(&mut self, action: Action) {
        self.overlay = None;
        let overlay: Box<dyn Overlay> = match (&action, &self.show) {
            (Action::Demo, Some(_)) => return self.end_show(),
            (Action::Demo, None) => {
                let setup = self.game().setup();
                self.show = Some(Show::demo(Some(setup.tab()), Some(&setup), &self.cx));
                return;
            }
            (Action::Help, Some(show)) => Box::new(HelpPage::new(show.screen().help())),
            (Action::Help, None) => Box::new(HelpPage::new(self.game().help())),
            (Action::History, _) => Box::new(HistoryPage::new(&self.cx)),
            (Action::HouseWords, _) => Box::new(HousePage::new(&self.cx)),
            (_, show) => {
                let tab = show.as_ref().map_or(self.tables.tab, |show| show.screen().setup().tab());
                Box::new(Form::new(self.tables.remembered(tab)))
            }
        };
        self.overlay = Some((action, overlay));
    }

    fn grant(&mut self, request: Request) {
        let refusal = match request {
            Request::Close => None,
            Request::Start(setup, news) => {
                let prompt = self.tables.start(setup, &self.cx).prompt();
                news.into_iter().for_each(|news| prompt.add(&news));
                self.end_show();
                None
            }
            Request::Replay(saved) => {
                self.show = Some(Show::replay(*saved, &self.cx));
                None
            }
            Request::CarryOn(id) => self.tables.carry_on(&id, &self.cx).map(|()| self.end_show()).err(),
            Request::Delete(ids) => {
                let outcome = ids.iter().try_for_each(|id| self.tables.delete(id, &self.cx));
                let refusal = outcome.err().map(|error| error.to_string());
                return self.overlay.iter_mut().for_each(|(_, overlay)| overlay.answer(refusal.clone()));
            }
        };
        match &mut self.overlay {
            Some((_, overlay)) if refusal.is_some() => overlay.answer(refusal),
            _ => self.overlay = None,
        }
    }

    /// Tells the app how large the window is, which scrolling needs to know.
    pub fn resize(&mut self, window: Rect) {
        self.window = window;
        self.cx.area = self.chrome(window).body;
    }

    fn chrome(&self, window: Rect) -> Chrome {
        let trouble = self.trouble.as_ref().map(|(cause, _)| cause.as_str());
        Chrome::new(window, self.show.is_some(), trouble.filter(|_| self.show.is_none()))
    }

    /// Returns where the cursor belongs.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let mut cursor = self.compose(buffer);
        if self.theme.is_plain {
            plain::simplify(buffer);
        }
        if self.theme.palette == Palette::Basic {
            plain::dim_bright_colours(buffer);
        }
        if self.theme.is_wide {
            plain::widen_letters(buffer, &mut cursor);
        }
        cursor
    }

    fn compose(&self, buffer: &mut Buffer) -> Option<Position> {
        let window = buffer.area;
        let mut pen = Pen::new(buffer, self.theme);
        if chrome::is_too_small(window) {
            chrome::ask_for_room(&mut pen, window);
            return None;
        }
        let chrome = self.chrome(window);
        let screen = self.show.as_ref().map(Show::screen).or(self.tables.shown())?;
        screen.draw(&mut pen, chrome.body, &self.cx);
        let (own_hints, app_hints) = match (&self.overlay, &self.show) {
            (Some((_, overlay)), _) => (overlay.hints(), Vec::new()),
            (None, Some(show)) => (show.hints(&self.cx), Vec::new()),
            (None, None) => (screen.hints(&self.cx), chrome::app_hints(self.tables.tab)),
        };
        match &self.show {
            Some(show) => {
                show.draw_caption(&mut pen, chrome.header);
                pen.cursor = pen.cursor.filter(|_| show.is_taken_over());
            }
            None => chrome.draw_header(&mut pen, self.tables.tab, &screen.status()),
        }
        chrome.draw_hints(&mut pen, own_hints, app_hints);
        if let Some((_, overlay)) = &self.overlay {
            pen.cursor = None;
            overlay.draw(&mut pen, chrome.body);
        }
        pen.cursor
    }
}
