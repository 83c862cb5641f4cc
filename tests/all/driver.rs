//! Drives the whole app with no terminal, no threads and no real clock. The benchmarks use it too.

use std::path::Path;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect};

use hotseat::unstable::store::Store;
use hotseat::unstable::text::commands::SETTINGS;
use hotseat::unstable::tui::{App, Binding, Input, Listing, Look, Palette, Presence, Workers};

pub struct Driver {
    app: App,
    now: Duration,
    buffer: Buffer,
    cursor: Option<Position>,
}

/// Reads a script of keys: text, and names such as `<Enter>`, `<F1>` or `<C-z>`.
fn keys(mut script: &str) -> Vec<KeyEvent> {
    use KeyCode::{
        Backspace, Char, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
    };
    let named = |name: &str| {
        let plain = [Enter, Tab, Esc, Backspace, Delete, Up, Down, Left, Right, Home, End, PageUp, PageDown];
        let control =
            || Some(KeyEvent::new(Char(name.strip_prefix("C-")?.parse().ok()?), KeyModifiers::CONTROL));
        let function = || Some(F(name.strip_prefix('F')?.parse().ok()?).into());
        plain
            .into_iter()
            .find(|code| format!("{code:?}") == name)
            .map(KeyEvent::from)
            .or_else(control)
            .or_else(function)
    };
    let mut keys = Vec::new();
    while let Some(first) = script.chars().next() {
        let name = script.strip_prefix('<').and_then(|rest| rest.split_once('>'));
        let (key, rest) = name
            .and_then(|(name, rest)| Some((named(name)?, rest)))
            .unwrap_or((Char(first).into(), &script[first.len_utf8()..]));
        keys.push(key);
        script = rest;
    }
    keys
}

/// A command that applies now, as scripts of keys.
pub struct Command {
    pub name: String,
    /// The way through the menu, for a command with no key of its own.
    pub lead_up: String,
    pub key: String,
}

fn script_of(key: &Input) -> String {
    match key {
        Input::Ctrl(letter) => format!("<C-{letter}>"),
        Input::Function(number) => format!("<F{number}>"),
        Input::Type(c) => c.to_string(),
        named => format!("<{named:?}>"),
    }
}

impl Driver {
    /// Starts as `hotseat ARGUMENTS` would, at 80×24, with `home` as the data folder.
    pub fn start(home: &Path, arguments: &str, has_colour: bool) -> Result<Self, String> {
        Self::start_on("2026-12-29", home, arguments, has_colour)
    }

    /// Does the same on this date.
    pub fn start_on(day: &str, home: &Path, arguments: &str, has_colour: bool) -> Result<Self, String> {
        let store = Store::at(home).on_day(day.parse().map_err(|_| day.to_owned())?);
        let (launch, asked) = hotseat::unstable::launch_of(arguments, &store)?;
        let palette = if has_colour { Palette::Full } else { Palette::None };
        let app = App::new(
            launch,
            store,
            Look { ui: asked.ui, palette, is_plain: asked.is_plain, is_wide: false },
            Workers::Inline,
            1,
        );
        let mut driver = Self { app, now: Duration::ZERO, buffer: Buffer::default(), cursor: None };
        driver.resize(80, 24).wait(0.0);
        Ok(driver)
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event, self.now, self.now);
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.send(Event::Resize(width, height))
    }

    /// From here on, behaves as on Windows, where a paste looks like typing.
    pub fn without_paste_events(&mut self) -> &mut Self {
        self.app.detect_pastes();
        self
    }

    /// Behaves as if the program had been suspended for this long.
    pub fn suspend(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
        self.app.interrupt();
        self
    }

    /// Ends as Ctrl+C would. Returns how many things could not be saved.
    pub fn quit(self) -> usize {
        self.app.close().len()
    }

    /// Presses the keys of a script, all at the same instant.
    pub fn press(&mut self, script: &str) -> &mut Self {
        for key in keys(script) {
            self.send(Event::Key(key));
        }
        self
    }

    /// Types each of these, separated by spaces, and an Enter after it.
    pub fn enter(&mut self, lines: &str) -> &mut Self {
        for line in lines.split(' ') {
            self.press(line).press("<Enter>");
        }
        self
    }

    fn send_mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.draw();
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks the left button at this column and row.
    pub fn click_at(&mut self, place: (u16, u16)) -> &mut Self {
        self.send_mouse(MouseEventKind::Down(MouseButton::Left), place)
    }

    /// Turns the wheel down by this many notches, or up if the number is negative.
    pub fn scroll(&mut self, notches: i32) -> &mut Self {
        let kind = if notches < 0 { MouseEventKind::ScrollUp } else { MouseEventKind::ScrollDown };
        for _ in 0..notches.abs() {
            self.send_mouse(kind, (0, 0));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Lets time pass, waking the app at each of its deadlines. Returns how many frames it asked for.
    pub fn wait(&mut self, seconds: f64) -> usize {
        let end = self.now + Duration::from_secs_f64(seconds);
        let mut frames = usize::from(self.app.update(self.now));
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= end) {
            self.now = deadline;
            frames += usize::from(self.app.update(deadline));
        }
        self.now = end;
        frames
    }

    pub fn draw(&mut self) -> &Buffer {
        self.buffer.reset();
        self.app.resize(self.buffer.area);
        self.cursor = self.app.draw(&mut self.buffer);
        self.app.see_frame(self.app.now());
        &self.buffer
    }

    /// Returns the cursor's column and row, or `None` if it is hidden.
    pub fn cursor(&mut self) -> Option<(u16, u16)> {
        self.draw();
        self.cursor.map(Into::into)
    }

    /// Describes the setup, moves and outcome of the game that is in front. Returns `None` while it has no move.
    pub fn standing(&self) -> Option<String> {
        let game = self.app.open_game_in_front()?;
        let (moves, outcome) = game.standing();
        (moves > 0).then(|| format!("{:?}, {moves} moves, {outcome:?}", game.setup()))
    }

    /// Lists every command that could be run now.
    pub fn commands(&self) -> Vec<Command> {
        let listings = self.app.all_listings();
        let is_setting = |listing: &&Listing| listing.presence == Presence::Setting;
        let (settings, menu): (Vec<_>, Vec<_>) =
            listings.iter().filter(|it| it.is_in_menu()).partition(is_setting);
        let way_in = |list: &[&Listing], wording| {
            list.iter()
                .position(|it| it.wording == wording)
                .map(|place| format!("<Home>{}", "<Down>".repeat(place)))
        };
        let has_menu = listings.iter().any(|listing| listing.has_key(&Input::Type('?')));
        let command = |listing: &Listing| {
            let wording = listing.wording;
            let (lead_up, key) = match &listing.binding {
                Binding::Key(key) => (String::new(), script_of(key)),
                _ if !has_menu || !listing.is_in_menu() => return None,
                _ if is_setting(&listing) => (
                    format!("?{}<Enter>{}", way_in(&menu, SETTINGS)?, way_in(&settings, wording)?),
                    "<Enter>".into(),
                ),
                _ => (format!("?{}", way_in(&menu, wording)?), "<Enter>".into()),
            };
            Some(Command {
                name: wording.brief.get(hotseat::unstable::text::Ui::English).to_owned(),
                lead_up,
                key,
            })
        };
        listings.iter().filter_map(command).collect()
    }

    /// Whether the bell has rung since this was last asked.
    pub fn has_rung(&mut self) -> bool {
        self.app.take_bell()
    }

    /// Returns the screen as a terminal shows it, where a wide letter hides the cell after it.
    pub fn text(&mut self) -> String {
        let buffer = self.draw();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into()).map(|cells| {
            let mut row = String::new();
            let mut x = 0;
            while let Some(cell) = cells.get(x) {
                row.push_str(cell.symbol());
                x += usize::from(cell.cell_width().max(1));
            }
            format!("{}\n", row.trim_end())
        });
        rows.collect()
    }
}

/// Makes a valid chain of up to 11 million different words: `aaaaaaa`, `aaaaaba`, and so on.
pub fn made_up_chain(length: usize) -> Vec<String> {
    let middle = |number: usize| {
        (0..5).rev().map(move |place| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8))
    };
    (0..length).map(|number| format!("a{}a", String::from_iter(middle(number)))).collect()
}
