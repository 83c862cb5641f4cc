//! The whole program behind the terminal: what is in front, and how time passes for it.

mod input;

use std::cell::RefCell;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::targets::Target;
use crate::catalog::{Setup, Tab};
use crate::lesson::Lesson;
use crate::store::{DiskError, ListOptions, Saved, Store, Unsaved};
use crate::text::{Ui, lists};
use crate::tui::chrome::{self, Chrome};
use crate::tui::context::Context;
use crate::tui::front_door::Browsing;
use crate::tui::key_timing::{KeyTiming, PasteDetector};
use crate::tui::keys::Keyboard;
use crate::tui::look::{Look, Palette};
use crate::tui::open_games::{OpenGames, Opening};
use crate::tui::pages::{Form, Menu, Page};
use crate::tui::presentation::{Playback, Presentation, Quiz, QuizPlan};
use crate::tui::screen::Screen;
use crate::tui::task::Workers;
use crate::tui::widgets::{Pen, plain};
use crate::words::ListReport;

/// After the disk has refused, saving is tried again this often while no key is pressed.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

/// What the program opens on.
pub enum Launch {
    /// A game or a tournament, and its word list if one was just read.
    Open(Opening, Option<Box<GivenList>>),
    /// The demo of this game's screen, starting at this game. `None` is the demo of both screens.
    Demo(Option<Box<Setup>>),
    /// Worked examples for this screen. There must be at least one.
    Examples(Tab, Vec<Lesson>),
    Quiz(QuizPlan),
    Replay(Box<Saved>),
}

/// A word list that was named on the command line.
pub struct GivenList {
    pub path: String,
    pub options: ListOptions,
    pub report: ListReport,
}

/// The program's state. It has four layers, each covering those before it: the games, a show, a page, the menu.
pub struct App {
    cx: Context,
    games: OpenGames,
    presentation: Option<Presentation>,
    page: Option<Box<dyn Page>>,
    menu: Option<Menu>,
    browsing: Option<Browsing>,
    window: Rect,
    /// What can be clicked in the last frame.
    targets: RefCell<Vec<(Rect, Target)>>,
    keyboard: Keyboard,
    /// When the event that is being handled arrived. A slow frame may have kept it waiting.
    pressed_at: Duration,
    /// This is `None` where the terminal marks a paste.
    paste: Option<PasteDetector>,
    /// Why something is not being saved.
    save_error: Option<DiskError>,
    retry_saving_at: Duration,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, store: Store, look: Look, workers: Workers, seed: u64) -> Self {
        let games = OpenGames::new(&store);
        let totals = games.totals();
        let preferences = store.preferences();
        let mut app = Self {
            cx: Context {
                now: Duration::ZERO,
                area: Rect::ZERO,
                look,
                store,
                workers,
                enters_totals: totals,
                seed,
                is_pasted: false,
                keys: KeyTiming::default(),
                is_silent: preferences.silent,
                is_bell_due: false,
                has_mouse: !preferences.no_mouse,
                has_clicked: false,
                frame_seen: Duration::ZERO,
            },
            games,
            presentation: None,
            page: None,
            menu: None,
            browsing: None,
            window: Rect::ZERO,
            targets: RefCell::default(),
            keyboard: Keyboard::default(),
            pressed_at: Duration::ZERO,
            paste: None,
            save_error: None,
            retry_saving_at: Duration::ZERO,
            has_quit: false,
        };
        match launch {
            Launch::Open(opening, list) => {
                app.games.front(opening, &app.cx);
                if let Some(list) = list {
                    app.show_list(*list);
                }
            }
            Launch::Demo(setup) => {
                app.present(Presentation::Playback(Playback::demo(setup.as_deref(), &app.cx)))
            }
            Launch::Examples(tab, lessons) => {
                app.present(Presentation::Playback(Playback::examples(lessons, tab, &app.cx)))
            }
            Launch::Quiz(plan) => app.present(Presentation::Quiz(Quiz::new(plan, &app.cx))),
            Launch::Replay(saved) => app.present(Presentation::Playback(Playback::replay(saved, &app.cx))),
        }
        app
    }

    fn present(&mut self, presentation: Presentation) {
        (self.presentation, self.page) = (Some(presentation), None);
    }

    /// Says how many words the list has. A doubt about it opens the form's preview, unless its game is under way.
    fn show_list(&mut self, list: GivenList) {
        let screen = self.game();
        screen.prompt_mut().add_message(lists::list_has(list.report.words));
        let is_under_way = screen.open_game().is_under_way() || screen.tournament_id().is_some();
        if list.report.needs_a_look() && !is_under_way {
            self.open_page(|app, screen| {
                let mut form = Form::after(screen.open_game().setup(), screen.tournament(), &app.cx);
                form.preview(list.path, list.options, &app.cx);
                Box::new(form)
            });
        }
    }

    /// Makes the app take very quick keys for a paste, on a terminal that does not mark one.
    pub fn detect_pastes(&mut self) {
        self.paste = Some(PasteDetector::default());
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
        std::mem::take(&mut self.cx.is_bell_due)
    }

    /// Returns the game on the front tab, even if a show or a page covers it.
    #[cfg(feature = "internals")]
    pub fn open_game_in_front(&self) -> Option<&dyn crate::tui::playing::OpenGame> {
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
        if let Some(show) = &mut self.presentation {
            show.interrupt(&self.cx);
        }
        self.games.opened().for_each(|(_, screen)| screen.interrupt(&self.cx));
    }

    fn is_covered(&self) -> bool {
        self.page.is_some() || self.menu.is_some() || chrome::is_too_small(self.window)
    }

    fn is_game_in_front(&self) -> bool {
        self.presentation.is_none() && !self.is_covered()
    }

    fn game(&mut self) -> &mut dyn Screen {
        self.games.front(Opening::Last, &self.cx)
    }

    /// Returns the screen under any page: the show's, or else the game's.
    fn screen(&self) -> Option<&dyn Screen> {
        self.presentation.as_ref().map(Presentation::screen).or(self.games.shown())
    }

    /// Lets time pass, and keeps the store in step. Returns whether the picture has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        self.cx.now = now;
        let is_covered = self.is_covered();
        let front = self.is_game_in_front().then_some(self.games.tab);
        let mut has_changed = self.page.as_mut().is_some_and(|page| page.update());
        if let Some(show) = &mut self.presentation {
            has_changed |= show.update(&mut self.cx, !is_covered);
        }
        for (tab, screen) in self.games.opened() {
            has_changed |= screen.update(&mut self.cx, front == Some(tab));
        }
        has_changed |= self.retry_saving();
        has_changed |= self.games.report_repairs();
        has_changed |= self.cx.keys.update(now);
        // A show may be taken over and have its mode switched, but that is not the player's own choice.
        let totals = if self.presentation.is_some() { self.games.totals() } else { self.cx.enters_totals };
        self.games.remember(&self.cx.store, totals);
        has_changed
    }

    /// Tries saving again if that is due. Returns whether the reason why it fails has changed.
    fn retry_saving(&mut self) -> bool {
        if self.retry_saving_at <= self.cx.now {
            self.games.retry_saving(&self.cx.store);
            self.retry_saving_at = self.cx.now + RETRY_INTERVAL;
        }
        let before = std::mem::replace(&mut self.save_error, self.games.save_error(&self.cx.store));
        before != self.save_error
    }

    /// Returns when `update` next has something to do.
    pub fn deadline(&self) -> Option<Duration> {
        let in_front = match &self.presentation {
            _ if self.is_covered() => None,
            Some(show) => show.deadline(self.cx.now),
            None => self.games.shown().and_then(|screen| screen.deadline(self.cx.now)),
        };
        let retry = self.save_error.as_ref().map(|_| self.retry_saving_at);
        in_front.into_iter().chain(retry).chain(self.cx.keys.deadline()).min()
    }

    /// Tells the app how large the window is, which scrolling needs to know.
    pub fn resize(&mut self, window: Rect) {
        self.window = window;
        self.cx.area = self.chrome(window).body;
    }

    fn chrome(&self, window: Rect) -> Chrome {
        let show_rows = self.presentation.as_ref().map(|show| show.header_rows(window, &self.cx));
        Chrome::new(window, show_rows, self.save_error.is_some())
    }

    /// Draws a frame, and returns where the cursor belongs.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let look = self.cx.look;
        let mut cursor = self.compose(buffer);
        plain::style_hidden_cells(buffer);
        if look.is_plain {
            plain::simplify(buffer);
        }
        if look.palette == Palette::Basic {
            plain::dim_bright_colours(buffer);
        }
        if look.is_wide {
            plain::widen_letters(buffer, &mut cursor);
        }
        cursor
    }

    fn compose(&self, buffer: &mut Buffer) -> Option<Position> {
        let window = buffer.area;
        self.targets.take();
        let mut pen = Pen::new(buffer, self.cx.look);
        if chrome::is_too_small(window) {
            chrome::ask_for_room(&mut pen, window);
            return None;
        }
        let mut chrome = self.chrome(window);
        let screen = self.screen()?;
        match &self.presentation {
            Some(show) => show.draw(&mut pen, chrome.header, chrome.body, &self.cx),
            None => {
                screen.draw(&mut pen, chrome.body, &self.cx);
                chrome.draw_header(
                    &mut pen,
                    self.games.tab,
                    &screen.status(self.ui()),
                    self.save_error.as_ref(),
                );
            }
        }
        if let Some(page) = &self.page {
            pen.cursor = None;
            pen.targets.clear();
            page.draw(&mut pen, chrome.body);
        }
        if let Some((key, reason)) = self.cx.keys.ignored() {
            chrome.draw_ignored_key(&mut pen, key, reason);
        }
        match &self.menu {
            Some(menu) => {
                pen.cursor = None;
                pen.targets.clear();
                menu.draw(&mut pen, chrome.body);
                chrome.draw_hints(&mut pen, &menu.own_listings(), &[]);
            }
            None => chrome.draw_hints(&mut pen, &self.front_hints(), &self.app_hints()),
        }
        self.targets.replace(pen.targets);
        pen.cursor
    }
}
