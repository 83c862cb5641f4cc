//! Slow work, done off the thread that answers keys.

use std::any::Any;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

#[derive(Clone)]
pub enum Workers {
    /// Each piece of work gets a thread, which calls this to wake the event loop when it is done.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// Work is done on the spot, so that tests need not wait.
    #[cfg(feature = "internals")]
    Inline,
}

impl Workers {
    fn run(&self, job: Box<dyn FnOnce() + Send>) {
        match self.clone() {
            #[cfg(feature = "internals")]
            Self::Inline => job(),
            Self::Threads(wake) => drop(thread::spawn(move || {
                job();
                wake();
            })),
        }
    }
}

/// A value that is worked out in the background. Going back to `Unasked` discards a stale answer.
#[derive(Default)]
pub enum Task<T> {
    #[default]
    Unasked,
    Waiting {
        /// The answer is boxed, so that one channel's code serves every type.
        answer: Receiver<Box<dyn Any + Send>>,
        /// The worker holds this weakly, and so can tell when nobody is waiting any more.
        _interest: Arc<()>,
    },
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(workers: &Workers, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::scan(workers, |_| work())
    }

    /// Starts long work, such as reading all the saved games, which can ask whether it is still wanted.
    pub fn scan(workers: &Workers, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        let interest = Arc::new(());
        let watch = Arc::downgrade(&interest);
        workers.run(Box::new(move || drop(sender.send(Box::new(work(&|| watch.strong_count() > 0)) as _))));
        Self::Waiting { answer, _interest: interest }
    }

    pub fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting { .. })
    }

    /// Takes in the answer, and says whether it has just come.
    pub fn poll(&mut self) -> bool {
        self.wait(Duration::ZERO)
    }

    /// Waits at most this long for the answer, and says whether it has just come.
    pub fn wait(&mut self, patience: Duration) -> bool {
        let Self::Waiting { answer, .. } = self else { return false };
        let Ok(answer) = answer.recv_timeout(patience) else { return false };
        *self = Self::Done(*answer.downcast().expect("the work returns this type"));
        true
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scan_stops_once_it_is_unwanted() {
        let (log, events) = mpsc::channel();
        let scan = Task::scan(&Workers::Threads(Arc::new(|| {})), move |is_wanted| {
            log.send(is_wanted()).unwrap();
            while is_wanted() {
                thread::yield_now();
            }
            log.send(is_wanted()).unwrap();
        });
        assert_eq!(events.recv(), Ok(true));
        drop(scan);
        assert_eq!(events.recv(), Ok(false));
    }
}
