//! Slow work, done off the thread that answers keys.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub enum Workers {
    Threads {
        /// This is called when a piece of work is done.
        wake: Arc<dyn Fn() + Send + Sync>,
        /// The queue of the one thread that reads through the saved games.
        scanner: Arc<OnceLock<Sender<Job>>>,
    },
    /// Work is done on the spot, so that tests need not wait.
    Inline,
}

impl Workers {
    pub fn threads(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self::Threads { wake: Arc::new(wake), scanner: Arc::default() }
    }

    /// Wraps the work so that it wakes the event loop when it is done.
    fn job(&self, work: impl FnOnce() + Send + 'static) -> Job {
        let Self::Threads { wake, .. } = self else { return Box::new(work) };
        let wake = wake.clone();
        Box::new(move || {
            work();
            wake();
        })
    }
}

fn start_scanner() -> Sender<Job> {
    let (queue, jobs) = mpsc::channel::<Job>();
    thread::spawn(move || jobs.into_iter().for_each(|job| job()));
    queue
}

/// A value that is worked out in the background. Going back to `Unasked` discards a stale answer.
#[derive(Default)]
pub enum Task<T> {
    #[default]
    Unasked,
    Waiting {
        answer: Receiver<T>,
        /// Dropping this tells a scan that its answer is no longer wanted.
        _interest: Arc<()>,
    },
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(workers: &Workers, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        let job = workers.job(move || drop(sender.send(work())));
        match workers {
            Workers::Inline => job(),
            Workers::Threads { .. } => drop(thread::spawn(job)),
        }
        Self::Waiting { answer, _interest: Arc::default() }
    }

    /// Starts work that reads all the saved games. Scans take turns, and each can ask whether it is still wanted.
    pub fn scan(workers: &Workers, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        let interest = Arc::new(());
        let watch = Arc::downgrade(&interest);
        let job = workers.job(move || {
            let is_wanted = || watch.strong_count() > 0;
            if is_wanted() {
                let _ = sender.send(work(&is_wanted));
            }
        });
        match workers {
            Workers::Inline => job(),
            Workers::Threads { scanner, .. } => drop(scanner.get_or_init(start_scanner).send(job)),
        }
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
        *self = Self::Done(answer);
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
    fn scans_take_turns_and_an_unwanted_one_stops_or_never_starts() {
        let workers = Workers::threads(|| {});
        let (log, events) = mpsc::channel();
        let scan = |name: &'static str, lasts: bool| {
            let log = log.clone();
            Task::scan(&workers, move |is_wanted| {
                log.send(("starts", name)).unwrap();
                while lasts && is_wanted() {
                    thread::yield_now();
                }
                log.send(("ends", name)).unwrap();
            })
        };
        let first = scan("first", true);
        assert_eq!(events.recv(), Ok(("starts", "first")));
        (0..35).for_each(|_| drop(scan("unwanted", false)));
        let _last = scan("last", false);
        drop(first);
        let rest: Vec<_> = events.iter().take(3).collect();
        assert_eq!(rest, [("ends", "first"), ("starts", "last"), ("ends", "last")]);
    }
}
