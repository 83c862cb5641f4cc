//! The real terminal, and the one loop that all events reach.

mod abilities;
mod events;
mod modes;

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::QueueableCommand;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use self::events::{Events, Message};
use super::app::{App, Launch};
use super::look::Palette;
use super::task::Workers;
use crate::store::{self, Store, Unsaved};
use crate::text::Ui;

pub use self::abilities::has_escape_codes;
pub use self::modes::take_over;

/// The look that the user asked for. The terminal may need a plain screen even so.
#[derive(Clone, Copy)]
pub struct LookOptions {
    pub ui: Ui,
    pub is_plain: bool,
}

/// Holds a frame back until it is whole, so that it reaches the terminal in one write and never flickers.
#[derive(Clone, Default)]
struct FrameBuffer(Rc<RefCell<Vec<u8>>>);

impl Write for FrameBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Display {
    terminal: Terminal<CrosstermBackend<FrameBuffer>>,
    frame: FrameBuffer,
    palette: Palette,
    reports_mouse: bool,
    /// The time that each of the last two frames shows, the earlier first.
    shown: [Duration; 2],
    /// When the later frame had been written.
    written_at: Instant,
}

fn window() -> io::Result<Rect> {
    crossterm::terminal::size().map(|(width, height)| Rect::new(0, 0, width, height))
}

impl Display {
    fn new(palette: Palette) -> io::Result<Self> {
        let frame = FrameBuffer::default();
        // A full-screen viewport would open the terminal to ask for its size before every frame.
        let viewport = Viewport::Fixed(window()?);
        Ok(Self {
            terminal: Terminal::with_options(
                CrosstermBackend::new(frame.clone()),
                TerminalOptions { viewport },
            )?,
            frame,
            palette,
            reports_mouse: false,
            shown: [Duration::ZERO; 2],
            written_at: Instant::now(),
        })
    }

    fn draw(&mut self, app: &mut App) -> io::Result<()> {
        // A terminal that knows synchronized output shows the frame only when all of it has come.
        self.frame.queue(BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| {
            app.resize(frame.area());
            if let Some(cursor) = app.draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        self.frame.queue(EndSynchronizedUpdate)?;
        let mut bytes = self.frame.0.borrow_mut();
        bytes.extend(app.take_bell().then_some(b'\x07'));
        if self.palette == Palette::Basic {
            *bytes = abilities::with_basic_colours(&bytes);
        }
        io::stdout().write_all(&bytes)?;
        bytes.clear();
        io::stdout().flush()?;
        self.shown = [self.shown[1], app.now()];
        self.written_at = Instant::now();
        if self.reports_mouse != app.wants_mouse() {
            self.reports_mouse = app.wants_mouse();
            modes::report_mouse(self.reports_mouse);
        }
        Ok(())
    }

    /// Returns the time on the frame that was seen when a key was pressed. That is the earlier frame if a slow
    /// terminal was still taking the later one.
    fn shown_at(&self, pressed: Instant) -> Duration {
        self.shown[usize::from(pressed >= self.written_at)]
    }

    /// Sets the terminal up again after the shell has had it, which loses its modes and its picture.
    #[cfg(unix)]
    fn take_back(&mut self) -> io::Result<()> {
        crossterm::terminal::disable_raw_mode()?;
        modes::set()?;
        self.reports_mouse = false;
        self.terminal.resize(window()?)
    }
}

/// Writes fail with EIO a moment before the terminal stops counting as one.
fn is_hang_up(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    cfg!(unix) && error.raw_os_error() == Some(EIO) || !io::stdout().is_terminal()
}

/// Plays until the players quit. However that goes, `report` then hears of all that could not be saved.
pub fn run(
    launch: Launch,
    store: Store,
    asked: LookOptions,
    seed: u64,
    report: impl Fn(Unsaved, Ui),
) -> io::Result<()> {
    let events = Events::new()?;
    take_over().inspect_err(|_| modes::restore())?;
    let look = abilities::look(asked.ui, asked.is_plain, &events);
    let mut app = App::new(launch, store, look, Workers::Threads(Arc::new(events.waker())), seed);
    if cfg!(windows) {
        app.detect_pastes();
    }

    let outcome = Display::new(look.palette).and_then(|display| play(&mut app, display, &events));
    modes::restore();
    let ui = app.ui();
    if let Some(line) = app.parting_line() {
        // The window may have been closed, and then nobody is left to read it.
        let _ = writeln!(io::stdout(), "{line}");
    }
    app.close().into_iter().for_each(|unsaved| report(unsaved, ui));
    store::sync_now();
    // A closed window is a way to quit, not an error.
    outcome.or_else(|error| if is_hang_up(&error) { Ok(()) } else { Err(error) })
}

fn play(app: &mut App, mut display: Display, events: &Events) -> io::Result<()> {
    let started = Instant::now();
    // The first frame waits for nothing that it does not need.
    display.draw(app)?;
    events.listen_for_input();
    let mut has_changed = app.update(started.elapsed());
    while !app.has_quit() {
        if std::mem::take(&mut has_changed) {
            display.draw(app)?;
        }
        let longest =
            app.deadline().map_or(Duration::MAX, |deadline| deadline.saturating_sub(started.elapsed()));
        let (first, was_away) = events.wait(longest);
        if was_away {
            app.interrupt();
            has_changed = true;
        }
        for message in std::iter::once(first).chain(events.pending()) {
            has_changed |= match message {
                _ if app.has_quit() => break,
                Message::Input(event, pressed) => {
                    if event.is_resize() {
                        display.terminal.resize(window()?)?;
                    }
                    app.see_frame(display.shown_at(pressed));
                    app.handle(event, pressed.saturating_duration_since(started), started.elapsed())
                }
                Message::Wake | Message::CursorColumn(_) => app.update(started.elapsed()),
                #[cfg(unix)]
                Message::Suspend => {
                    app.update(started.elapsed());
                    app.interrupt();
                    modes::restore();
                    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)?;
                    display.take_back().map(|()| true)?
                }
                #[cfg(unix)]
                Message::Continued => {
                    app.interrupt();
                    display.take_back().map(|()| true)?
                }
                Message::Stop => return Ok(()),
            };
        }
    }
    Ok(())
}
