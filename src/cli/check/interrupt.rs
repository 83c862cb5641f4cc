//! Ctrl+C, which must end the solution's processes before it ends ours.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Holds back the signals that end a program. On Windows there is none to hold, since Ctrl+C reaches the solution too.
#[derive(Clone, Default)]
pub struct Interrupt {
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    pub fn watch() -> io::Result<Self> {
        let interrupt = Self::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
                signal_hook::flag::register_usize(signal, interrupt.signal.clone(), signal as usize)?;
            }
        }
        Ok(interrupt)
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Lets a signal that was held back end the program, so that a shell sees why it ended.
    pub fn obey(&self) {
        #[cfg(unix)]
        if self.has_come() {
            let _ =
                signal_hook::low_level::emulate_default_handler(self.signal.load(Ordering::Relaxed) as i32);
        }
    }
}
