//! Everything that can wake the loop: keys, signals, finished work and the next deadline.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::{self, Event};

/// How often the input thread looks whether the terminal is still there. No signal need say that it has gone.
const HANG_UP_CHECK: Duration = Duration::from_millis(900);
/// A wait that overruns by this much means that the machine slept.
const OVERSLEPT: Duration = Duration::from_secs(2);

/// A terminal that has not said where its cursor is by now will never say.
const ANSWER_TIME: Duration = Duration::from_secs(2);

pub enum Message {
    /// The terminal's answer to where its cursor is, if it gave one.
    CursorColumn(Option<u16>),
    /// An event from the terminal, and when it arrived.
    Input(Event, Instant),
    /// A deadline has come, or some background work is done.
    Wake,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Stop,
}

pub struct Events {
    sender: Sender<Message>,
    messages: Receiver<Message>,
    /// The signal handler sets this itself, so that it is seen before a deadline that passed meanwhile.
    was_stopped: Arc<AtomicBool>,
}

impl Events {
    pub fn new() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let events = Self { sender, messages, was_stopped: Arc::default() };
        #[cfg(unix)]
        events.listen_for_signals()?;
        Ok(events)
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        move || drop(sender.send(Message::Wake))
    }

    #[cfg(unix)]
    fn listen_for_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};

        signal_hook::flag::register(SIGCONT, self.was_stopped.clone())?;
        let watched = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH];
        let mut signals = signal_hook::iterator::Signals::new(watched)?;
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            for signal in &mut signals {
                let _ = sender.send(match signal {
                    SIGTSTP => Message::Suspend,
                    SIGCONT => Message::Continued,
                    // After a key that it cannot parse, crossterm reports no resize until the next key.
                    SIGWINCH => crossterm::terminal::size().map_or(Message::Wake, |(width, height)| {
                        Message::Input(Event::Resize(width, height), Instant::now())
                    }),
                    _ => Message::Stop,
                });
            }
        });
        Ok(())
    }

    /// Asks on a thread of its own, because a key that crossterm cannot parse blocks it until the next key.
    /// Other messages that come meanwhile are kept for the loop.
    pub fn ask_for_cursor_column(&self) -> Option<u16> {
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            let column = crossterm::cursor::position().ok().map(|(column, _)| column);
            let _ = sender.send(Message::CursorColumn(column));
        });
        let deadline = Instant::now() + ANSWER_TIME;
        let mut kept = Vec::new();
        let column = loop {
            match self.messages.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Message::CursorColumn(column)) => break column,
                Ok(Message::Stop) => {
                    kept.push(Message::Stop);
                    break None;
                }
                Ok(other) => kept.push(other),
                Err(_) => break None,
            }
        };
        kept.into_iter().for_each(|message| drop(self.sender.send(message)));
        column
    }

    pub fn listen_for_input(&self) {
        let sender = self.sender.clone();
        std::thread::spawn(move || {
            loop {
                match event::poll(HANG_UP_CHECK).and_then(|is_ready| is_ready.then(event::read).transpose()) {
                    Ok(Some(event)) => drop(sender.send(Message::Input(event, Instant::now()))),
                    Ok(None) if io::stdout().is_terminal() => {}
                    Ok(None) | Err(_) => return sender.send(Message::Stop),
                }
            }
        });
    }

    /// Waits for a message, at most this long. Also says whether the program was stopped or asleep meanwhile.
    pub fn wait(&self, longest: Duration) -> (Message, bool) {
        let began = Instant::now();
        // Only this clock runs while the lid is closed, on Linux and macOS.
        let began_on_the_wall = SystemTime::now();
        let message = match self.messages.recv_timeout(longest) {
            Err(RecvTimeoutError::Timeout) => Message::Wake,
            received => received.unwrap_or(Message::Stop),
        };
        let waited = began.elapsed().max(began_on_the_wall.elapsed().unwrap_or_default());
        (message, self.was_stopped.swap(false, Ordering::Relaxed) || has_overslept(longest, waited))
    }

    pub fn pending(&self) -> impl Iterator<Item = Message> {
        self.messages.try_iter()
    }
}

fn has_overslept(longest: Duration, waited: Duration) -> bool {
    waited > longest.saturating_add(OVERSLEPT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_closed_lid_is_told_from_a_slow_machine_and_from_an_idle_screen() {
        let seconds = Duration::from_secs;
        assert!(has_overslept(seconds(1), seconds(60)));
        assert!(!has_overslept(seconds(1), seconds(2)));
        assert!(!has_overslept(Duration::MAX, seconds(3600)));
    }
}
