//! Plays scenes step by step: those of the demo, the viewer's own examples, or a saved game.

use std::mem::discriminant;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Show;
use super::caption::{self, Heading};
use super::scene::{Scene, draw_lesson};
use crate::catalog::{GameName, Tab};
use crate::lesson::Lesson;
use crate::store::Saved;
use crate::text::demo;
use crate::tui::command::AnyControls;
use crate::tui::context::Context;
use crate::tui::look::BOLD;
use crate::tui::prompt::Prompt;
use crate::tui::screen::Screen;
use crate::tui::widgets::{Cut, Pen, cells, first_fitting};

/// Every step is shown for at least this long.
const GLANCE: Duration = Duration::from_millis(1200);
/// This is about 200 words a minute. A syllable of Hangul takes two cells, and about twice as long to read.
const READING_TIME_PER_CELL: Duration = Duration::from_millis(50);
/// A step that asks a question is shown for this much longer.
const THINKING_TIME: Duration = Duration::from_secs(2);

pub(super) enum State {
    /// The reel is running, and the next step is due at this time.
    Playing(Duration),
    Paused,
    /// An example is being typed.
    Typing(Prompt),
    /// The viewer is playing the game that was shown.
    TakenOver,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub scene: usize,
    pub step: usize,
}

pub struct Reel {
    scenes: Vec<Scene>,
    subject: Option<Tab>,
    pub(super) place: Place,
    pub(super) state: State,
    screen: Box<dyn Screen>,
}

impl Reel {
    /// Starts at the first scene of the game that is being played, if there is one.
    pub fn demo(playing: Option<GameName>, cx: &Context) -> Self {
        let tab = playing.map(GameName::tab);
        let scripts = demo::scenes(tab, cx.look.ui);
        let kind = playing.map(|game| discriminant(&game.family()));
        let scene = scripts.iter().position(|script| Some(discriminant(&script.game())) == kind).unwrap_or(0);
        let scenes =
            scripts.into_iter().filter_map(|script| Some(Scene::Lesson(script.lesson()?, Some(script))));
        Self::new(scenes.collect(), scene, tab, cx)
    }

    /// Plays the viewer's own examples. `lessons` must not be empty.
    pub fn examples(lessons: Vec<Lesson>, tab: Tab, cx: &Context) -> Self {
        Self::new(lessons.into_iter().map(|lesson| Scene::Lesson(lesson, None)).collect(), 0, Some(tab), cx)
    }

    pub fn replay(saved: Box<Saved>, cx: &Context) -> Self {
        Self::new(vec![Scene::Replay(saved)], 0, None, cx)
    }

    fn new(scenes: Vec<Scene>, scene: usize, subject: Option<Tab>, cx: &Context) -> Self {
        let screen = scenes[scene].screen(0, cx);
        let mut reel =
            Self { scenes, subject, place: Place { scene, step: 0 }, state: State::Paused, screen };
        reel.play(cx);
        reel
    }

    fn scene(&self) -> &Scene {
        &self.scenes[self.place.scene]
    }

    /// Sets the reel running from the current step, or pauses it if that is the very last.
    pub(super) fn play(&mut self, cx: &Context) {
        let step = self.place.step;
        let shown_for = match self.scene().lesson() {
            Some(lesson) if step > 0 => {
                let reading = READING_TIME_PER_CELL * cells(&self.scene().caption(step, cx.look.ui)).into();
                GLANCE + reading + if lesson.asks(step) { THINKING_TIME } else { Duration::ZERO }
            }
            _ => GLANCE,
        };
        self.state = if self.next().is_some() { State::Playing(cx.now + shown_for) } else { State::Paused };
    }

    pub(super) fn end_of(&self, scene: usize) -> Place {
        Place { scene, step: self.scenes[scene].last_step() }
    }

    pub(super) fn next_scene(&self) -> Option<Place> {
        let scene = self.place.scene + 1;
        if scene < self.scenes.len() { Some(Place { scene, step: 0 }) } else { None }
    }

    pub(super) fn next(&self) -> Option<Place> {
        let Place { scene, step } = self.place;
        if step < self.scene().last_step() {
            Some(Place { scene, step: step + 1 })
        } else {
            self.next_scene()
        }
    }

    pub(super) fn previous(&self) -> Option<Place> {
        let Place { scene, step } = self.place;
        if step > 0 {
            Some(Place { scene, step: step - 1 })
        } else {
            Some(self.end_of(scene.checked_sub(1)?))
        }
    }

    pub(super) fn go_to(&mut self, place: Place, cx: &Context) {
        self.place = place;
        // If the lesson draws its own picture, only help uses the screen. It then stays at step 0, because a long
        // chain is slow to replay.
        let shown = if self.scene().needs_screen() { place.step } else { 0 };
        self.screen = self.scene().screen(shown, cx);
        if matches!(self.state, State::Playing(_)) {
            self.play(cx);
        }
    }

    /// Lets the viewer play on from the step that is shown.
    pub(super) fn take_over(&mut self, cx: &Context) {
        self.screen = self.scene().screen(self.place.step, cx);
        self.state = State::TakenOver;
    }

    pub(super) fn show_example(&mut self, cx: &Context) {
        let State::Typing(line) = &mut self.state else { return };
        match Lesson::read(line.text(), self.scenes[self.place.scene].lesson()) {
            Ok(lesson) => {
                self.scenes.push(Scene::Lesson(lesson, None));
                self.go_to(Place { scene: self.scenes.len() - 1, step: 0 }, cx);
                self.play(cx);
            }
            Err(error) => line.refuse(error),
        }
    }

    fn heading(&self, cx: &Context) -> Heading {
        let look = cx.look;
        let Place { scene, step } = self.place;
        let state = match self.state {
            State::Playing(_) => look.say(demo::PLAYING),
            State::Paused if self.next().is_none() => look.say(demo::THE_END),
            State::Paused => look.say(demo::PAUSED),
            State::Typing(_) | State::TakenOver => String::new(),
        };
        let Scene::Lesson(lesson, script) = self.scene() else {
            return Heading { label: look.say(demo::REPLAY), title: self.screen.status(look.ui), state };
        };
        Heading {
            label: look.say(demo::scene_number(scene + 1, self.scenes.len())),
            title: look.say(script.map_or(demo::OWN_EXAMPLE, |script| script.title)),
            state: if state.is_empty() { state } else { format!("{step}/{} · {state}", lesson.last_step()) },
        }
    }

    fn draw_example_prompt(&self, line: &Prompt, pen: &mut Pen, area: Rect) {
        const WIDTH: u16 = 76;
        let look = pen.look;
        let notice = line.notice_lines(look, area.width.min(WIDTH).saturating_sub(4));
        let mut inside = pen.popup(area, WIDTH, notice.len() as u16 + 3, demo::OWN_EXAMPLE.get(look.ui));
        let is_board = matches!(self.scene().lesson(), Some(Lesson::Board(_)));
        let forms = [
            if is_board { demo::BOARD_EXAMPLE_FORMS } else { demo::EXAMPLE_FORMS },
            demo::EXAMPLE_FORMS_SHORT,
        ];
        let placeholder = first_fitting(forms.map(|form| form.get(look.ui)), inside.width.saturating_sub(3));
        line.draw(pen, inside.cut_top(1), Line::from("> "), placeholder);
        pen.lines(inside, notice);
    }
}

impl Show for Reel {
    fn screen(&self) -> &dyn Screen {
        self.screen.as_ref()
    }

    fn teaches(&self) -> bool {
        self.scene().lesson().is_some()
    }

    fn subject(&self) -> Option<Tab> {
        self.subject
    }

    fn is_taken_over(&self) -> bool {
        matches!(self.state, State::TakenOver)
    }

    fn controls(&self) -> &dyn AnyControls {
        if self.is_taken_over() { self.screen.as_ref() } else { self }
    }

    fn controls_mut(&mut self) -> &mut dyn AnyControls {
        if self.is_taken_over() { self.screen.as_mut() } else { self }
    }

    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        match (&self.state, self.next()) {
            (State::TakenOver, _) => return self.screen.update(cx, is_watched),
            // While something covers the show, the step's time keeps starting again.
            (State::Playing(_), _) if !is_watched => self.play(cx),
            (&State::Playing(due), Some(next)) if due <= cx.now => {
                self.go_to(next, cx);
                return true;
            }
            _ => {}
        }
        false
    }

    fn interrupt(&mut self, cx: &Context) {
        match self.state {
            State::TakenOver => self.screen.interrupt(cx),
            State::Playing(_) => self.state = State::Paused,
            State::Paused | State::Typing(_) => {}
        }
    }

    fn deadline(&self, now: Duration) -> Option<Duration> {
        match self.state {
            State::Playing(due) => Some(due),
            State::TakenOver => self.screen.deadline(now),
            State::Paused | State::Typing(_) => None,
        }
    }

    fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, cx: &Context) {
        let step = self.place.step;
        let room = caption::draw_heading(pen, header, self.heading(cx));
        if self.is_taken_over() {
            caption::draw(pen, room, demo::TAKEN_OVER.get(cx.look.ui), BOLD);
            return self.screen.draw(pen, body, cx);
        }
        let asks = self.scene().lesson().is_some_and(|lesson| lesson.asks(step));
        caption::draw(
            pen,
            room,
            &self.scene().caption(step, cx.look.ui),
            if asks { cx.look.gold() } else { BOLD },
        );
        match self.scene().lesson() {
            Some(lesson) if !self.scene().needs_screen() => draw_lesson(lesson, step, pen, body),
            _ => {
                pen.hides_prompts = true;
                self.screen.draw(pen, body, cx);
                pen.hides_prompts = false;
            }
        }
        if let State::Typing(line) = &self.state {
            self.draw_example_prompt(line, pen, body);
        }
    }
}
