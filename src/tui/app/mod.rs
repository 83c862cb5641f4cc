//! The whole program behind the terminal: what is in front, and how time passes for it.

mod commands;
mod drawing;
mod mouse;
mod save_retry;

use std::cell::RefCell;
use std::time::Duration;

use crossterm::event::Event;
use ratatui::layout::Rect;

use self::save_retry::SaveRetry;
use super::chrome;
use super::context::{Bell, Context};
use super::key_timing::{Burst, KeyTiming};
use super::keys::{Input, Keyboard};
use super::look::Look;
use super::open_games::{OpenGames, Opening};
use super::pages::{Menu, Page};
use super::playing::OpenGame;
use super::screen::Screen;
use super::show::{Playback, Presentation, Quiz, QuizPlan};
use super::targets::Targets;
use super::task::Workers;
use crate::catalog::{GameName, Tab};
use crate::lesson::Lesson;
use crate::store::{Saved, Store, Unsaved};
use crate::text::{Ui, app, lists};

/// What the program opens on.
pub enum Launch {
    /// A game or a tournament, and how many words its list has, if one was just read.
    Open(Opening, Option<usize>),
    /// The demo of this game's screen, starting at this game. `None` is the demo of both screens.
    Demo(Option<GameName>),
    /// Worked examples for this screen. There must be at least one.
    Examples(Tab, Vec<Lesson>),
    Quiz(QuizPlan),
    Replay(Box<Saved>),
}

/// The program's state. It has four layers, each covering those before it: the games, a show, a page, the menu.
pub struct App {
    cx: Context,
    games: OpenGames,
    show: Option<Presentation>,
    page: Option<Page>,
    menu: Option<Menu>,
    window: Rect,
    /// What can be clicked in the last frame.
    targets: RefCell<Targets>,
    keyboard: Keyboard,
    /// When the event that is being handled arrived. A slow frame may have kept it waiting.
    pressed_at: Duration,
    /// This is `None` where the terminal marks a paste.
    burst: Option<Burst>,
    save_retry: SaveRetry,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, store: Store, look: Look, workers: Workers, seed: u64) -> Self {
        let games = OpenGames::new(&store);
        let totals = games.totals();
        let preferences = store.preferences();
        let bell = if preferences.silent { Bell::Silenced } else { Bell::Still };
        let mut app = Self {
            cx: Context {
                now: Duration::ZERO,
                area: Rect::ZERO,
                look,
                store,
                workers,
                enters_totals: totals,
                seed,
                is_burst: false,
                keys: KeyTiming::default(),
                bell,
                has_mouse: !preferences.no_mouse,
                has_clicked: false,
                frame_seen: Duration::ZERO,
            },
            games,
            show: None,
            page: None,
            menu: None,
            window: Rect::ZERO,
            targets: RefCell::default(),
            keyboard: Keyboard::default(),
            pressed_at: Duration::ZERO,
            burst: None,
            save_retry: SaveRetry::default(),
            has_quit: false,
        };
        match launch {
            Launch::Open(opening, list_words) => {
                let prompt = app.games.front(opening, &app.cx).prompt_mut();
                if let Some(count) = list_words {
                    prompt.add(lists::list_has(count));
                }
            }
            Launch::Demo(game) => app.show = Some(Presentation::Playback(Playback::demo(game, &app.cx))),
            Launch::Examples(tab, lessons) => {
                app.show = Some(Presentation::Playback(Playback::examples(lessons, tab, &app.cx)))
            }
            Launch::Quiz(plan) => app.show = Some(Presentation::Quiz(Quiz::new(plan, &app.cx))),
            Launch::Replay(saved) => {
                app.show = Some(Presentation::Playback(Playback::replay(saved, &app.cx)))
            }
        }
        app
    }

    /// Makes the app take very quick keys for a paste, on a terminal that does not mark one.
    pub fn watch_for_bursts(&mut self) {
        self.burst = Some(Burst::default());
    }

    /// Returns the time that a frame drawn now would show.
    pub fn now(&self) -> Duration {
        self.cx.now
    }

    /// Call before a key, with the time that the frame on the screen showed when it was pressed.
    pub fn see_frame(&mut self, shown: Duration) {
        self.cx.frame_seen = shown;
    }

    pub fn ui(&self) -> Ui {
        self.cx.look.ui
    }

    /// Whether the bell should ring now. Each ring is reported only once.
    pub fn take_bell(&mut self) -> bool {
        let is_due = self.cx.bell == Bell::Due;
        if is_due {
            self.cx.bell = Bell::Still;
        }
        is_due
    }

    /// Returns the game on the front tab, even if a show or a page covers it.
    pub fn open_game_in_front(&self) -> Option<&dyn OpenGame> {
        self.games.shown().map(Screen::open_game)
    }

    /// Returns a line that the game in front leaves on the terminal at quitting.
    pub fn parting_line(&self) -> Option<String> {
        self.games.shown()?.parting_line(self.ui())
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Makes a last try at saving, and returns what could not be saved.
    pub fn close(mut self) -> Vec<Unsaved> {
        let store = self.cx.store.clone();
        self.games.retry_saving(&store);
        self.games.finish();
        self.games.remember(&store, self.games.totals());
        // Dropping a game hands its unsaved moves to the store.
        drop(self);
        store.take_unsaved()
    }

    /// Notes that the program has been stopped or asleep since its last update. A timed game comes back paused.
    pub fn interrupt(&mut self) {
        if let Some(show) = &mut self.show {
            show.interrupt(&self.cx);
        }
        self.games.opened().for_each(|(_, screen)| screen.interrupt(&self.cx));
    }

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
            self.press_unless_burst_has_stopped(&input);
            self.save_retry.retry_now();
        }
        self.update(now);
        true
    }

    fn press_unless_burst_has_stopped(&mut self, input: &Input) {
        let Some(burst) = &mut self.burst else { return self.press(input) };
        if !burst.admits(self.cx.now) {
            return;
        }
        self.cx.is_burst = burst.is_paste();
        self.press(input);
        if !(self.cx.is_burst && *input == Input::Enter && self.is_game_in_front()) {
            return;
        }
        // A line that stays was not played, so the next ones would go to the wrong players.
        let prompt = self.game().prompt_mut();
        if !prompt.is_blank() {
            prompt.add(app::PASTE_STOPS);
            if let Some(burst) = &mut self.burst {
                burst.stop();
            }
        }
    }

    fn is_covered(&self) -> bool {
        self.page.is_some() || self.menu.is_some() || chrome::is_too_small(self.window)
    }

    fn is_game_in_front(&self) -> bool {
        self.show.is_none() && !self.is_covered()
    }

    fn game(&mut self) -> &mut dyn Screen {
        self.games.front(Opening::AsItStood, &self.cx)
    }

    /// Returns the screen under any page: the show's, or else the game's.
    fn screen(&self) -> Option<&dyn Screen> {
        self.show.as_ref().map(Presentation::screen).or(self.games.shown())
    }

    /// Lets time pass, and keeps the store in step. Returns whether the picture has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        self.cx.now = now;
        let is_covered = self.is_covered();
        let front = self.is_game_in_front().then_some(self.games.tab);
        let mut has_changed = self.page.as_mut().is_some_and(Page::update);
        if let Some(show) = &mut self.show {
            has_changed |= show.update(&mut self.cx, !is_covered);
        }
        for (tab, screen) in self.games.opened() {
            has_changed |= screen.update(&mut self.cx, front == Some(tab));
        }
        has_changed |= self.save_retry.follow_up(&mut self.games, &self.cx);
        has_changed |= self.games.tell_repairs();
        has_changed |= self.cx.keys.update(now);
        // A show may be taken over and have its mode switched, but that is not the player's own choice.
        let totals = if self.show.is_some() { self.games.totals() } else { self.cx.enters_totals };
        self.games.remember(&self.cx.store, totals);
        has_changed
    }

    /// Returns when `update` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let in_front = match &self.show {
            _ if self.is_covered() => None,
            Some(show) => show.deadline(self.cx.now),
            None => self.games.shown().and_then(|screen| screen.deadline(self.cx.now)),
        };
        in_front.into_iter().chain(self.save_retry.deadline()).chain(self.cx.keys.deadline()).min()
    }
}
