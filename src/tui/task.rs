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
    /// The answer is boxed, so that one channel's code serves every type.
    Waiting(Receiver<Box<dyn Any + Send>>),
    Done(T),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(workers: &Workers, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = mpsc::channel();
        workers.run(Box::new(move || drop(sender.send(Box::new(work()) as _))));
        Self::Waiting(answer)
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
        let Self::Waiting(answer) = self else { return false };
        let Ok(answer) = answer.recv_timeout(patience) else { return false };
        *self = Self::Done(*answer.downcast().expect("the work returns this type"));
        true
    }

    pub fn answer(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }
}
