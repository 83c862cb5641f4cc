//! What a screen may use while it handles an action: the time, the store, and threads for slow work.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use ratatui::layout::Rect;

use crate::store::Store;

#[derive(Clone)]
pub struct Context {
    /// Since the program started.
    pub now: Duration,
    /// Where the screen is drawn.
    pub area: Rect,
    pub store: Store,
    pub workers: Workers,
    /// Whether a bare number is a visit's total in X01.
    pub totals: bool,
    /// Seeds the computer in games that have no seed of their own.
    pub luck: u64,
}

#[derive(Clone)]
pub enum Workers {
    /// Each piece of work gets a thread, which calls this when it is done.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// Work is done on the spot, so that tests need not wait.
    Inline,
}

/// A value that is worked out in the background. Going back to `Unasked` discards a stale answer.
#[derive(Default)]
pub enum Task<T> {
    #[default]
    Unasked,
    Waiting(Receiver<T>),
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(workers: &Workers, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let answer = move || drop(sender.send(work()));
        match workers.clone() {
            Workers::Inline => answer(),
            Workers::Threads(wake) => drop(std::thread::spawn(move || {
                answer();
                wake();
            })),
        }
        Self::Waiting(receiver)
    }

    pub fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }

    /// Takes in the answer, and says whether it has just come.
    pub fn poll(&mut self) -> bool {
        let Self::Waiting(receiver) = self else { return false };
        receiver.try_recv().map(|answer| *self = Self::Done(answer)).is_ok()
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }
}
