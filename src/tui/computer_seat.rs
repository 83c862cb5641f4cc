//! The turn of a computer that must think, as at words: it does so in the background, and moves after a pause.

use std::time::Duration;

use super::context::Context;
use super::task::Task;

/// Lets the last move be seen before the computer answers it.
const PAUSE: Duration = Duration::from_millis(800);

pub struct ComputerSeat<M> {
    answer: Task<M>,
    /// `None` once the pause is over.
    due: Option<Duration>,
}

impl<M> Default for ComputerSeat<M> {
    fn default() -> Self {
        Self { answer: Task::Unasked, due: None }
    }
}

impl<M: Clone + Send + 'static> ComputerSeat<M> {
    /// Call on each update of its turn. `ask` is called once, and gives the work of choosing the move.
    pub fn poll<W>(&mut self, cx: &Context, ask: impl FnOnce() -> W) -> Option<M>
    where
        W: FnOnce() -> M + Send + 'static,
    {
        if self.answer.is_unasked() {
            self.due = Some(cx.now + PAUSE);
            self.answer = Task::start(&cx.workers, ask());
        }
        self.answer.poll();
        self.due = self.due.filter(|&due| due > cx.now);
        self.answer.answer().filter(|_| self.due.is_none()).cloned()
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        if self.answer.is_unasked() { Some(now) } else { self.due }
    }
}
