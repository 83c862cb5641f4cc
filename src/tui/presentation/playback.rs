//! Plays scenes step by step: those of the demo, the viewer's own examples, or a saved game.

use std::mem::discriminant;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Heading, draw_caption, draw_heading, draw_lesson};
use crate::catalog::{AnyLog, Setup, Tab};
use crate::lesson::Lesson;
use crate::stats::GameKind;
use crate::store::{Saved, Step};
use crate::text::{Say, Ui, demo, lesson};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::look::BOLD;
use crate::tui::prompt::Prompt;
use crate::tui::screen::Screen;
use crate::tui::screens;
use crate::tui::widgets::{Cut, Pen, cells, first_fitting, wrapped_height};

/// Every step is shown for at least this long.
const GLANCE: Duration = Duration::from_millis(1200);
/// This is about 200 words a minute. A syllable of Hangul takes two cells, and about twice as long to read.
const READING_TIME_PER_CELL: Duration = Duration::from_millis(50);
/// A step that asks a question is shown for this much longer.
const THINKING_TIME: Duration = Duration::from_secs(2);

/// One lesson or one saved game, seen as steps that each have a caption and a picture.
enum Scene {
    /// A lesson of the demo comes with its script. The viewer's own example has none.
    Lesson(Lesson, Option<&'static demo::Scene>),
    Replay(Box<Saved>),
}

impl Scene {
    fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson, _) = self { Some(lesson) } else { None }
    }

    fn last_step(&self) -> usize {
        match self {
            Self::Lesson(lesson, _) => lesson.last_step(),
            Self::Replay(saved) => saved.entry_count(),
        }
    }

    /// Opens the game's own screen, as it stands at this step.
    fn screen(&self, step: usize, cx: &Context) -> Box<dyn Screen> {
        let (setup, log) = match self {
            Self::Lesson(lesson, _) => (lesson.setup(), lesson.log(step)),
            Self::Replay(saved) => {
                (saved.setup.clone(), saved.log_after(step).unwrap_or_else(|_| AnyLog::new(&saved.setup)))
            }
        };
        screens::open(setup, log, None, cx)
    }

    /// Whether the scene is drawn by the game's own screen, and not by `draw_lesson`.
    fn needs_screen(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Lesson(Lesson::Board(_) | Lesson::Scripted(..), _))
    }

    fn caption(&self, step: usize, ui: Ui) -> String {
        let saved = match self {
            Self::Replay(saved) => saved,
            Self::Lesson(_, None) if step == 0 => return demo::OWN_EXAMPLE.say(ui),
            Self::Lesson(lesson, script) => {
                let scripted = script.and_then(|script| script.caption(step));
                return scripted.map_or_else(|| lesson::caption(lesson, step, ui), |caption| caption.say(ui));
            }
        };
        let count = saved.entry_count();
        match step.checked_sub(1).and_then(|entry| saved.step(entry)) {
            None | Some(Step::Move) => demo::step(step, count).say(ui),
            Some(Step::Correction) => demo::correction_step(step, count).say(ui),
            Some(Step::Undo) => demo::undo_step(step, count).say(ui),
            Some(Step::Redo) => demo::redo_step(step, count).say(ui),
            Some(Step::Hint) => demo::hint_step(step, count).say(ui),
        }
    }
}

enum State {
    /// The playback is running, and the next step is due at this time.
    Playing(Duration),
    Paused,
    /// An example is being typed.
    Typing(Prompt),
    /// The viewer is playing the game that was shown.
    TakenOver,
}

#[derive(Clone, Copy, Default)]
struct Place {
    scene: usize,
    step: usize,
}

pub struct Playback {
    scenes: Vec<Scene>,
    pub(super) subject: Option<Tab>,
    place: Place,
    state: State,
    pub(super) screen: Box<dyn Screen>,
}

impl Playback {
    /// Starts at the first scene of the game that is being played, if there is one.
    pub fn demo(playing: Option<&Setup>, cx: &Context) -> Self {
        let tab = playing.map(Setup::tab);
        let scripts = demo::scenes(tab, cx.look.ui).into_iter();
        let scenes =
            Vec::from_iter(scripts.filter_map(|script| Some(Scene::Lesson(script.lesson()?, Some(script)))));
        let kind =
            |setup: &Setup| (discriminant(&setup.name().family()), GameKind::of(setup).is_at_real_board);
        let is_alike =
            |scene: &Scene| scene.lesson().map(|lesson| kind(&lesson.setup())) == playing.map(kind);
        let first = scenes.iter().position(is_alike).unwrap_or(0);
        Self::new(scenes, first, tab, cx)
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
        let mut playback =
            Self { scenes, subject, place: Place { scene, step: 0 }, state: State::Paused, screen };
        playback.play(cx);
        playback
    }

    fn scene(&self) -> &Scene {
        &self.scenes[self.place.scene]
    }

    /// Sets the playback running from the current step, or pauses it if that is the very last.
    fn play(&mut self, cx: &Context) {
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

    fn end_of(&self, scene: usize) -> Place {
        Place { scene, step: self.scenes[scene].last_step() }
    }

    fn next_scene(&self) -> Option<Place> {
        let scene = self.place.scene + 1;
        if scene < self.scenes.len() { Some(Place { scene, step: 0 }) } else { None }
    }

    fn next(&self) -> Option<Place> {
        let Place { scene, step } = self.place;
        if step < self.scene().last_step() {
            Some(Place { scene, step: step + 1 })
        } else {
            self.next_scene()
        }
    }

    fn previous(&self) -> Option<Place> {
        let Place { scene, step } = self.place;
        if step > 0 {
            Some(Place { scene, step: step - 1 })
        } else {
            Some(self.end_of(scene.checked_sub(1)?))
        }
    }

    fn go_to(&mut self, place: Place, cx: &Context) {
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
    fn take_over(&mut self, cx: &Context) {
        self.screen = self.scene().screen(self.place.step, cx);
        self.state = State::TakenOver;
    }

    fn show_example(&mut self, cx: &Context) {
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
        let notice = line.notice(look);
        let notice_rows = wrapped_height(notice.clone(), area.width.min(WIDTH).saturating_sub(4));
        let mut inside = pen.popup(area, WIDTH, notice_rows + 3, demo::OWN_EXAMPLE.get(look.ui));
        let is_board = matches!(self.scene().lesson(), Some(Lesson::Board(_)));
        let forms = [
            if is_board { demo::BOARD_EXAMPLE_FORMS } else { demo::EXAMPLE_FORMS },
            demo::EXAMPLE_FORMS_SHORT,
        ];
        let placeholder = first_fitting(forms.map(|form| form.get(look.ui)), inside.width.saturating_sub(3));
        line.draw(pen, inside.cut_top(1), Line::from("> "), placeholder);
        pen.text(inside, notice);
    }

    pub(super) fn teaches(&self) -> bool {
        self.scene().lesson().is_some()
    }

    pub(super) fn is_taken_over(&self) -> bool {
        matches!(self.state, State::TakenOver)
    }

    pub(super) fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        match (&self.state, self.next()) {
            (State::TakenOver, _) => return self.screen.update(cx, is_watched),
            // While something covers it, the step's time keeps starting again.
            (State::Playing(_), _) if !is_watched => self.play(cx),
            (&State::Playing(due), Some(next)) if due <= cx.now => {
                self.go_to(next, cx);
                return true;
            }
            _ => {}
        }
        false
    }

    pub(super) fn interrupt(&mut self, cx: &Context) {
        match self.state {
            State::TakenOver => self.screen.interrupt(cx),
            State::Playing(_) => self.state = State::Paused,
            State::Paused | State::Typing(_) => {}
        }
    }

    pub(super) fn deadline(&self, now: Duration) -> Option<Duration> {
        match self.state {
            State::Playing(due) => Some(due),
            State::TakenOver => self.screen.deadline(now),
            State::Paused | State::Typing(_) => None,
        }
    }

    pub(super) fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, cx: &Context) {
        let step = self.place.step;
        let room = draw_heading(pen, header, self.heading(cx));
        if self.is_taken_over() {
            draw_caption(pen, room, demo::TAKEN_OVER.get(cx.look.ui), BOLD);
            return self.screen.draw(pen, body, cx);
        }
        let asks = self.scene().lesson().is_some_and(|lesson| lesson.asks(step));
        draw_caption(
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

commands! {
    pub enum PlaybackCommand {
        Play: Key(Type(' ')), PLAY_SHOW, Harmless;
        Pause: Key(Type(' ')), PAUSE_SHOW, Harmless;
        StepBack: Key(Left), STEP_BACK, Harmless;
        StepOn: Key(Right), STEP_ON, Harmless;
        PreviousScene: Key(Up), PREVIOUS_SCENE, Harmless;
        NextScene: Key(Down), NEXT_SCENE, Harmless;
        ToStart: Key(Home), TO_START, Harmless;
        ToEnd: Key(End), TO_END, Harmless;
        TakeOver: Key(Enter), TAKE_OVER, Harmless;
        OwnExample: Key(Ctrl('e')), OWN_EXAMPLE, Harmless;
        ShowExample: Key(Enter), SHOW_EXAMPLE, Harmless;
        CancelExample: Key(Esc), CANCEL, Harmless;
        Quiz: AppCommand::Quiz.binding(), QUIZ, Harmless;
    }
}

impl Controls for Playback {
    type Command = PlaybackCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<PlaybackCommand>> {
        use PlaybackCommand::*;
        let play_or_pause = match self.state {
            State::TakenOver => return Vec::new(),
            State::Typing(_) => return vec![ShowExample.hinted(), CancelExample.prominent()],
            State::Paused => Play,
            State::Playing(_) => Pause,
        };
        let mut offers = vec![play_or_pause.prominent(), StepOn.prominent(), StepBack.listed()];
        if self.teaches() {
            offers.extend([OwnExample.prominent(), Quiz.prominent()]);
        }
        if self.next_scene().is_some() {
            offers.push(NextScene.prominent());
        }
        if self.place.scene > 0 {
            offers.push(PreviousScene.listed());
        }
        offers.extend([TakeOver.prominent(), ToStart.listed(), ToEnd.listed()]);
        // A presenter's clicker sends these two keys.
        offers.extend([StepOn.also_on(Input::PageDown), StepBack.also_on(Input::PageUp)]);
        offers.extend([ToStart.also_on(Input::Up), ToEnd.also_on(Input::Down)]);
        offers
    }

    fn run(&mut self, command: PlaybackCommand, cx: &mut Context) -> Option<Action> {
        use PlaybackCommand::*;
        let scene = self.place.scene;
        match command {
            Play => {
                self.go_to(if self.next().is_some() { self.place } else { Place::default() }, cx);
                self.play(cx);
            }
            Pause | CancelExample => self.state = State::Paused,
            StepBack | StepOn => {
                self.state = State::Paused;
                let place = if command == StepBack { self.previous() } else { self.next() };
                self.go_to(place.unwrap_or(self.place), cx);
            }
            PreviousScene => self.go_to(Place { scene: scene.saturating_sub(1), step: 0 }, cx),
            NextScene => self.go_to(self.next_scene().unwrap_or(self.place), cx),
            ToStart => self.go_to(Place { scene, step: 0 }, cx),
            ToEnd => self.go_to(self.end_of(scene), cx),
            TakeOver => self.take_over(cx),
            OwnExample => self.state = State::Typing(Prompt::default()),
            ShowExample => self.show_example(cx),
            Quiz => return Some(Action::Quiz),
        }
        None
    }

    /// In the demo, typing begins an example of one's own.
    fn edit(&mut self, input: &Input, _: &mut Context) {
        let is_text = matches!(input, Input::Type(_) | Input::Paste(_));
        if is_text && self.teaches() && !matches!(self.state, State::Typing(_)) {
            self.state = State::Typing(Prompt::default());
        }
        if let State::Typing(line) = &mut self.state {
            line.edit(input);
        }
    }

    fn has_draft(&self) -> bool {
        matches!(&self.state, State::Typing(line) if line.has_draft())
    }
}
