//! Slow work, done off the thread that answers keys.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, Weak};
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

/// Where a worker leaves its answer. The worker holds it weakly, and so can tell when nobody is waiting any more.
/// A channel would do too, but adds much more code for each type of answer.
pub struct Slot<T> {
    answer: Mutex<Option<T>>,
    filled: Condvar,
}

impl<T> Slot<T> {
    fn empty() -> Arc<Self> {
        Arc::new(Self { answer: Mutex::new(None), filled: Condvar::new() })
    }

    fn fill(slot: &Weak<Self>, value: T) {
        if let Some(slot) = slot.upgrade()
            && let Ok(mut answer) = slot.answer.lock()
        {
            *answer = Some(value);
            slot.filled.notify_one();
        }
    }

    fn take(&self, patience: Duration) -> Option<T> {
        let answer = self.answer.lock().ok()?;
        self.filled.wait_timeout_while(answer, patience, |answer| answer.is_none()).ok()?.0.take()
    }
}

/// A value that is worked out in the background. Going back to `Unasked` discards a stale answer.
#[derive(Default)]
pub enum Task<T> {
    #[default]
    Unasked,
    Waiting(Arc<Slot<T>>),
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(workers: &Workers, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let slot = Slot::empty();
        let watch = Arc::downgrade(&slot);
        let job = workers.job(move || Slot::fill(&watch, work()));
        match workers {
            Workers::Inline => job(),
            Workers::Threads { .. } => drop(thread::spawn(job)),
        }
        Self::Waiting(slot)
    }

    /// Starts work that reads all the saved games. Scans take turns, and each can ask whether it is still wanted.
    pub fn scan(workers: &Workers, work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static) -> Self {
        let slot = Slot::empty();
        let watch = Arc::downgrade(&slot);
        let job = workers.job(move || {
            let is_wanted = || watch.strong_count() > 0;
            if is_wanted() {
                Slot::fill(&watch, work(&is_wanted));
            }
        });
        match workers {
            Workers::Inline => job(),
            Workers::Threads { scanner, .. } => drop(scanner.get_or_init(start_scanner).send(job)),
        }
        Self::Waiting(slot)
    }

    pub fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting(_))
    }

    /// Takes in the answer, and says whether it has just come.
    pub fn poll(&mut self) -> bool {
        self.wait(Duration::ZERO)
    }

    /// Waits at most this long for the answer, and says whether it has just come.
    pub fn wait(&mut self, patience: Duration) -> bool {
        let Self::Waiting(slot) = self else { return false };
        let Some(answer) = slot.take(patience) else { return false };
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
