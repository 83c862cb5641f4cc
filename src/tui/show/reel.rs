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
use crate::tui::context::Context;
use crate::tui::controls::AnyControls;
use crate::tui::look::BOLD;
use crate::tui::prompt::Prompt;
use crate::tui::screen::Screen;
use crate::tui::widgets::{Cut, Pen, cells, first_fitting};

const GLANCE: Duration = Duration::from_millis(1200);
/// About 200 words a minute. A syllable of Hangul takes two cells, and about twice as long.
const READING_TIME_PER_CELL: Duration = Duration::from_millis(50);
const THINKING_TIME: Duration = Duration::from_secs(2);

pub(super) enum State {
    /// Until the next step is due.
    Playing(Duration),
    Paused,
    /// An example is being typed.
    Typing(Prompt),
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

    /// There must be one at least.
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

    pub(super) fn play(&mut self, cx: &Context) {
        let step = self.place.step;
        let stay = match self.scene().lesson().filter(|_| step > 0) {
            Some(lesson) => {
                let reading = READING_TIME_PER_CELL * cells(&self.scene().caption(step, cx.look.ui)).into();
                GLANCE + reading + if lesson.asks(step) { THINKING_TIME } else { Duration::ZERO }
            }
            None => GLANCE,
        };
        self.state = if self.next().is_some() { State::Playing(cx.now + stay) } else { State::Paused };
    }

    pub(super) fn end_of(&self, scene: usize) -> Place {
        Place { scene, step: self.scenes[scene].last_step() }
    }

    pub(super) fn next_scene(&self) -> Option<Place> {
        Some(Place { scene: self.place.scene + 1, step: 0 }).filter(|next| next.scene < self.scenes.len())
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
        let scene_before = || Some(self.end_of(scene.checked_sub(1)?));
        step.checked_sub(1).map(|step| Place { scene, step }).or_else(scene_before)
    }

    pub(super) fn go_to(&mut self, place: Place, cx: &Context) {
        self.place = place;
        // Behind a lesson's own picture only help reads the screen, and a long chain is slow to play again.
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

    fn draw_line(&self, line: &Prompt, pen: &mut Pen, area: Rect) {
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
        match self.scene().lesson().filter(|_| !self.scene().needs_screen()) {
            Some(lesson) => draw_lesson(lesson, step, pen, body),
            None => {
                pen.hides_prompts = true;
                self.screen.draw(pen, body, cx);
                pen.hides_prompts = false;
            }
        }
        if let State::Typing(line) = &self.state {
            self.draw_line(line, pen, body);
        }
    }
}
