//! Plays the demo, or a saved game, step by step on the real screens. Nothing that happens here is kept.

mod script;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::script::Scene;
use super::context::Context;
use super::keys::{Action, Hint};
use super::screen::{self, Screen};
use super::theme::{BOLD, badge};
use super::widgets::{Cut, Pen, cells, shorten, wrap};
use crate::store::{AnyLog, Saved, Setup, Tab};

const GLANCE: Duration = Duration::from_millis(1200);
/// About 200 words a minute.
const READING_TIME_PER_LETTER: Duration = Duration::from_millis(50);

enum Source {
    Demo(Vec<Scene>),
    Replay(Box<Saved>),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Until the next step is due.
    Playing(Duration),
    Paused,
    TakenOver,
}

pub struct Show {
    source: Source,
    scene: usize,
    step: usize,
    state: State,
    screen: Box<dyn Screen>,
}

impl Source {
    fn scene_count(&self) -> usize {
        match self {
            Self::Demo(scenes) => scenes.len(),
            Self::Replay(_) => 1,
        }
    }

    fn last_step(&self, scene: usize) -> usize {
        match self {
            Self::Demo(scenes) => scenes[scene].steps.len() - 1,
            Self::Replay(saved) => saved.entry_count(),
        }
    }

    fn screen(&self, scene: usize, step: usize, cx: &Context) -> Box<dyn Screen> {
        match self {
            Self::Demo(scenes) => {
                // The script counts on totals mode, whatever the viewer has chosen for their own games.
                let mut cx = Context { totals: true, ..cx.clone() };
                let mut screen = screen::open(AnyLog::new(scenes[scene].setup.clone()), None, &cx);
                scenes[scene].steps[..=step]
                    .iter()
                    .flat_map(script::Step::actions)
                    .for_each(|action| screen.act(action, &mut cx));
                screen
            }
            Self::Replay(saved) => screen::open(
                saved.log_after(step).unwrap_or_else(|_| AnyLog::new(saved.setup.clone())),
                None,
                cx,
            ),
        }
    }
}

impl Show {
    /// Starts at the first scene of the game that is being played, if there is one.
    pub fn demo(tab: Option<Tab>, playing: Option<&Setup>, cx: &Context) -> Self {
        let kind = |setup: &Setup| match setup {
            Setup::Board(settings) => Some(std::mem::discriminant(&settings.rules)),
            _ => None,
        };
        let scenes = script::scenes(tab);
        let first = scenes.iter().position(|scene| kind(&scene.setup) == playing.and_then(kind)).unwrap_or(0);
        Self::new(Source::Demo(scenes), first, cx)
    }

    pub fn replay(saved: Saved, cx: &Context) -> Self {
        Self::new(Source::Replay(Box::new(saved)), 0, cx)
    }

    fn new(source: Source, scene: usize, cx: &Context) -> Self {
        let mut show =
            Self { screen: source.screen(scene, 0, cx), source, scene, step: 0, state: State::Paused };
        show.play(cx.now);
        show
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screen.as_ref()
    }

    fn caption(&self) -> String {
        match &self.source {
            _ if self.state == State::TakenOver => {
                "Your turn: play on from here. Nothing is saved, and your own game waits.".to_owned()
            }
            Source::Demo(scenes) => scenes[self.scene].steps[self.step].caption.to_owned(),
            Source::Replay(saved) => {
                let remark = self
                    .step
                    .checked_sub(1)
                    .and_then(|entry| saved.remark(entry))
                    .map(|remark| format!(": {remark}"));
                format!("Step {} of {}{}", self.step, saved.entry_count(), remark.unwrap_or_default())
            }
        }
    }

    fn play(&mut self, now: Duration) {
        let letters =
            if matches!(self.source, Source::Demo(_)) { self.caption().chars().count() as u32 } else { 0 };
        self.state = if self.next().is_some() {
            State::Playing(now + GLANCE + READING_TIME_PER_LETTER * letters)
        } else {
            State::Paused
        };
    }

    fn next(&self) -> Option<(usize, usize)> {
        if self.step < self.source.last_step(self.scene) {
            return Some((self.scene, self.step + 1));
        }
        Some((self.scene + 1, 0)).filter(|(scene, _)| *scene < self.source.scene_count())
    }

    fn previous(&self) -> Option<(usize, usize)> {
        let scene_before = || self.scene.checked_sub(1).map(|scene| (scene, self.source.last_step(scene)));
        self.step.checked_sub(1).map(|step| (self.scene, step)).or_else(scene_before)
    }

    fn go_to(&mut self, (scene, step): (usize, usize), cx: &Context) {
        (self.scene, self.step, self.screen) = (scene, step, self.source.screen(scene, step, cx));
        if self.state != State::Paused {
            self.play(cx.now);
        }
    }

    /// Returns whether the show goes on.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> bool {
        if self.state == State::TakenOver {
            self.screen.act(action, cx);
            return true;
        }
        let (here, last_scene) = ((self.scene, self.step), self.source.scene_count() - 1);
        match action {
            Action::Cancel => return false,
            Action::Enter => self.state = State::TakenOver,
            Action::Type(' ' | '\u{3000}') if self.state != State::Paused => self.state = State::Paused,
            Action::Type(' ' | '\u{3000}') => {
                self.go_to(if self.next().is_some() { here } else { (0, 0) }, cx);
                self.play(cx.now);
            }
            Action::Left | Action::Right => {
                self.state = State::Paused;
                self.go_to(
                    if action == Action::Left { self.previous() } else { self.next() }.unwrap_or(here),
                    cx,
                );
            }
            Action::Up => self.go_to((self.scene.saturating_sub(1), 0), cx),
            Action::Down if self.scene < last_scene => self.go_to((self.scene + 1, 0), cx),
            Action::Down | Action::End => self.go_to((self.scene, self.source.last_step(self.scene)), cx),
            Action::Home => self.go_to((self.scene, 0), cx),
            _ => {}
        }
        true
    }

    pub fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        match (self.state, self.next()) {
            (State::TakenOver, _) => return self.screen.update(cx, is_watched),
            (State::Playing(_), _) if !is_watched => self.play(cx.now),
            (State::Playing(due), Some(next)) if due <= cx.now => {
                self.go_to(next, cx);
                return true;
            }
            _ => {}
        }
        false
    }

    pub fn interrupt(&mut self, cx: &Context) {
        match self.state {
            State::TakenOver => self.screen.interrupt(cx),
            _ => self.state = State::Paused,
        }
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        match self.state {
            State::Playing(due) => Some(due),
            State::Paused => None,
            State::TakenOver => self.screen.deadline(now),
        }
    }

    pub fn is_taken_over(&self) -> bool {
        self.state == State::TakenOver
    }

    pub fn hints(&self, cx: &Context) -> Vec<Hint> {
        let is_replay = matches!(self.source, Source::Replay(_)) && !self.is_taken_over();
        let leave = if is_replay { Action::Cancel } else { Action::Demo }.hint("leave");
        if self.is_taken_over() {
            return [leave].into_iter().chain(self.screen.hints(cx)).collect();
        }
        let space = Hint { key: "Space", label: if self.state == State::Paused { "play" } else { "pause" } };
        let scenes =
            Hint { key: "↑↓", label: if self.source.scene_count() > 1 { "scene" } else { "start, end" } };
        vec![
            space,
            leave,
            Hint { key: "←→", label: "step" },
            scenes,
            Action::Enter.hint("take over"),
            Action::Quit.hint("quit"),
        ]
    }

    pub fn draw_caption(&self, pen: &mut Pen, mut area: Rect) {
        let (label, title) = match &self.source {
            Source::Demo(scenes) => {
                (format!(" Demo {}/{} ", self.scene + 1, scenes.len()), scenes[self.scene].title.to_owned())
            }
            Source::Replay(_) => (" Replay ".to_owned(), self.screen.status()),
        };
        let state = match self.state {
            State::Playing(_) => "▶ playing ",
            State::Paused if self.next().is_none() => "the end ",
            State::Paused => "paused ",
            State::TakenOver => "",
        };
        let mut row = area.cut_top(1);
        pen.line(row.cut_left(label.len() as u16 + 1), Span::styled(label, badge(pen.theme.gold())));
        if row.width > 40 || self.state == State::Paused {
            pen.line(row.cut_right(cells(state)), Line::styled(state, pen.theme.faint()).right_aligned());
        }
        pen.line(row, Span::styled(shorten(&title, row.width), pen.theme.gold()));
        pen.lines(area.inset(), wrap(Span::styled(self.caption(), BOLD), area.inset().width));
    }
}
