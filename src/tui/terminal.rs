//! The real terminal: taking it over, the one loop that all events reach, and giving it back on every way out.

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::{App, Launch, Theme, Workers};
use crate::store::{self, Store};

/// How often the input thread looks whether the terminal is still there. No signal need say that it has gone.
const LIFE_SIGN: Duration = Duration::from_millis(900);

enum Message {
    Input(Event),
    /// Some background work is done.
    Wake,
    #[cfg(unix)]
    Continued,
    Stop,
}

/// Holds a frame back until it is whole, so that it reaches the terminal in one write and never flickers.
#[derive(Default)]
struct FrameBuffer(Rc<RefCell<Vec<u8>>>);

impl Write for FrameBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn set_modes() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // An old Windows console has no bracketed paste, and plays well without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, since the terminal may be dead.
fn give_back() {
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Puts the terminal into raw mode. From here on, a panic on any thread ends the program, with its message where it can be read.
pub fn take_over() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        give_back();
        report(panic);
        std::process::exit(101);
    }));
    set_modes()
}

#[cfg(unix)]
fn listen_for_signals(sender: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _ = sender.send(if signal == SIGCONT { Message::Continued } else { Message::Stop });
        }
    });
    Ok(())
}

fn listen_for_input(sender: Sender<Message>) {
    std::thread::spawn(move || {
        loop {
            match event::poll(LIFE_SIGN).and_then(|is_ready| is_ready.then(event::read).transpose()) {
                Ok(Some(event)) => drop(sender.send(Message::Input(event))),
                Ok(None) if io::stdout().is_terminal() => {}
                Ok(None) | Err(_) => return sender.send(Message::Stop),
            }
        }
    });
}

/// Writes fail with EIO a moment before the terminal stops counting as one.
fn is_hang_up(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    cfg!(unix) && error.raw_os_error() == Some(EIO) || !io::stdout().is_terminal()
}

pub fn run(launch: Launch, store: Store) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    listen_for_signals(sender.clone())?;
    let waker = sender.clone();
    let workers = Workers::Threads(Arc::new(move || drop(waker.send(Message::Wake))));
    let app = App::new(launch, store, Theme::from_env(), workers, RandomState::new().hash_one(0));

    let outcome = take_over().and_then(|()| play(app, sender, &messages));
    give_back();
    store::sync_now();
    // A closed window is a way to quit, not an error.
    outcome.or_else(|error| if is_hang_up(&error) { Ok(()) } else { Err(error) })
}

fn play(mut app: App, sender: Sender<Message>, messages: &Receiver<Message>) -> io::Result<()> {
    // Resizes are noticed only from the first poll on, and none must slip in after the first frame is measured.
    event::poll(Duration::ZERO)?;
    let frame_buffer = FrameBuffer::default();
    let bytes = frame_buffer.0.clone();
    let mut terminal = Terminal::new(CrosstermBackend::new(frame_buffer))?;
    let (started, mut sender, mut has_changed) = (Instant::now(), Some(sender), true);
    while !app.has_quit() {
        if has_changed {
            terminal.draw(|frame| {
                app.resize(frame.area());
                if let Some(cursor) = app.draw(frame.buffer_mut()) {
                    frame.set_cursor_position(cursor);
                }
            })?;
            io::stdout().write_all(&bytes.take())?;
            io::stdout().flush()?;
        }
        // The first frame waits for nothing that it does not need.
        if let Some(sender) = sender.take() {
            listen_for_input(sender);
            has_changed = app.update(started.elapsed());
            continue;
        }
        let wait =
            app.deadline().map_or(Duration::MAX, |deadline| deadline.saturating_sub(started.elapsed()));
        let first = match messages.recv_timeout(wait) {
            Err(RecvTimeoutError::Timeout) => Message::Wake,
            received => received.unwrap_or(Message::Stop),
        };
        has_changed = false;
        for message in std::iter::once(first).chain(messages.try_iter()) {
            has_changed |= match message {
                _ if app.has_quit() => break,
                Message::Input(event) => app.handle(event, started.elapsed()),
                Message::Wake => app.update(started.elapsed()),
                #[cfg(unix)]
                Message::Continued => {
                    // The shell has had the terminal meanwhile, so its modes and its picture are gone.
                    terminal::disable_raw_mode().and_then(|()| set_modes())?;
                    let size = terminal.size()?;
                    terminal.resize(size.into())?;
                    true
                }
                Message::Stop => return Ok(()),
            };
        }
    }
    Ok(())
}
