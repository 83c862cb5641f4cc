//! Throwing with one button: a line sweeps across until it is stopped, and then a second sweeps down.

use std::time::Duration;

use crate::darts::Speed;
use crate::darts::sweep::FRAME;
use crate::tui::context::Context;

/// A dart is left to be seen for this long before the next is aimed.
const LANDING: Duration = Duration::from_millis(450);
/// The last dart of a game stays longer, since the result takes its place.
const LAST_LANDING: Duration = Duration::from_millis(1500);
/// The lines pause after this long without a press, since nobody is there.
const IDLE_LIMIT: Duration = Duration::from_secs(30);
/// A line waits at the edge for this long, so that the thrower is ready when it first passes the trebles.
const WIND_UP: Duration = Duration::from_millis(200);

/// What comes after a dart.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Dart,
    Player,
    Result,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// The game waits for the button, with the last dart still on show.
    Handover,
    /// The game waits for the button, with the next dart's prizes on show.
    Paused,
    Sweeping {
        since: Duration,
    },
    Landed {
        at: Duration,
        next: Next,
    },
}

pub struct Aiming {
    speed: Speed,
    phase: Phase,
    /// Where the first line was stopped. It stays through a pause, or pausing would be a second try.
    across: Option<f64>,
    last_press: Option<Duration>,
    /// The latest key stopped the first line.
    has_just_stopped: bool,
    next_frame: Duration,
}

impl Aiming {
    pub fn new(speed: Speed) -> Self {
        Self {
            speed,
            phase: Phase::Handover,
            across: None,
            last_press: None,
            has_just_stopped: false,
            next_frame: Duration::ZERO,
        }
    }

    pub fn is_sweeping(&self) -> bool {
        matches!(self.phase, Phase::Sweeping { .. })
    }

    /// Whether the board should still show what the last dart met.
    pub fn looks_back(&self) -> bool {
        matches!(self.phase, Phase::Handover | Phase::Landed { .. })
    }

    /// Returns how long ago a dart landed, while that is being shown.
    pub fn since_landing(&self, now: Duration) -> Option<Duration> {
        if let Phase::Landed { at, .. } = self.phase { Some(now.saturating_sub(at)) } else { None }
    }

    /// Returns where the two lines are at this time, as shares of the radius to the right and upwards.
    pub fn lines(&self, now: Duration) -> (Option<f64>, Option<f64>) {
        let Phase::Sweeping { since } = self.phase else { return (self.across, None) };
        let position = self.speed.position(now.saturating_sub(since + WIND_UP).as_secs_f64());
        (self.across.or(Some(position)), self.across.map(|_| -position))
    }

    fn sweep(&mut self, now: Duration) {
        self.phase = Phase::Sweeping { since: now };
        self.next_frame = now + FRAME;
    }

    /// A held key's first repeat looks like a press. The next repeat gives it away, and frees the line that it stopped.
    pub fn before_key(&mut self, cx: &Context) {
        if std::mem::take(&mut self.has_just_stopped) && cx.keys.is_repeat() {
            self.across = None;
            self.sweep(cx.now);
        }
    }

    /// Takes a press of the button. Returns where the lines crossed, once the second is stopped.
    pub fn press(&mut self, cx: &Context) -> Option<(f64, f64)> {
        self.last_press = Some(cx.now);
        match (self.phase, self.lines(cx.frame_seen)) {
            (Phase::Landed { next: Next::Result, .. }, _) => self.phase = Phase::Handover,
            (Phase::Sweeping { .. }, (Some(across), Some(up))) => return Some((across, up)),
            (Phase::Sweeping { .. }, (across, _)) => {
                self.across = across;
                self.has_just_stopped = true;
                self.sweep(cx.now);
            }
            _ => self.sweep(cx.now),
        }
        None
    }

    pub fn land(&mut self, next: Next, now: Duration) {
        self.across = None;
        self.phase = Phase::Landed { at: now, next };
        self.next_frame = now + FRAME;
    }

    /// Forgets a half-aimed dart and waits for the button, as after an undo or a typed ruling.
    pub fn start_over(&mut self) {
        self.across = None;
        self.phase = Phase::Paused;
    }

    /// Stops until the button is pressed. Returns whether anything was moving.
    pub fn pause(&mut self) -> bool {
        let before = self.phase;
        self.phase = match before {
            Phase::Sweeping { .. } | Phase::Paused => Phase::Paused,
            Phase::Landed { .. } | Phase::Handover => Phase::Handover,
        };
        self.phase != before
    }

    /// Moves on to the next frame if that is due. Returns whether the picture has changed.
    pub fn update(&mut self, now: Duration, is_watched: bool) -> bool {
        if !is_watched || self.is_sweeping() && now >= self.last_press.unwrap_or(now) + IDLE_LIMIT {
            return self.pause();
        }
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return false;
        }
        // A frame that is late is not made up for.
        self.next_frame = (self.next_frame + FRAME).max(now + FRAME / 2);
        match self.phase {
            Phase::Landed { at, next: Next::Result } if now < at + LAST_LANDING => {
                self.next_frame = if now < at + LANDING { self.next_frame } else { at + LAST_LANDING };
            }
            Phase::Landed { at, .. } if now < at + LANDING => {}
            Phase::Landed { next: Next::Dart, .. } => self.sweep(now),
            Phase::Landed { .. } => self.phase = Phase::Handover,
            _ => {}
        }
        true
    }

    pub fn deadline(&self) -> Option<Duration> {
        matches!(self.phase, Phase::Sweeping { .. } | Phase::Landed { .. }).then_some(self.next_frame)
    }
}
