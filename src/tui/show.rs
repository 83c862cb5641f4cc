//! Plays the demo, or a saved game, step by step on the real screens. Nothing that happens here is kept.

use std::mem::discriminant;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::command::{Command, Offer, bound};
use super::context::Context;
use super::keys::Input;
use super::screen::Screen;
use super::screens;
use super::theme::{BOLD, badge};
use super::widgets::{Cut, Pen, cells, shorten, wrap};
use crate::catalog::{AnyLog, GameName, Tab};
use crate::store::{Saved, Step};
use crate::text::demo::{self, Scene};
use crate::text::{Say, Ui};

const GLANCE: Duration = Duration::from_millis(1200);
/// About 200 words a minute. A syllable of Hangul takes two cells, and about twice as long.
const READING_TIME_PER_CELL: Duration = Duration::from_millis(50);

enum Source {
    Demo(Vec<&'static Scene>),
    Replay(Box<Saved>),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Until the next step is due.
    Playing(Duration),
    Paused,
    TakenOver,
}

#[derive(Clone, Copy, Default)]
struct Place {
    scene: usize,
    step: usize,
}

pub struct Show {
    source: Source,
    place: Place,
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

    fn end_of(&self, scene: usize) -> Place {
        let step = match self {
            Self::Demo(scenes) => scenes[scene].steps.len() - 1,
            Self::Replay(saved) => saved.entry_count(),
        };
        Place { scene, step }
    }

    fn screen(&self, Place { scene, step }: Place, cx: &Context) -> Box<dyn Screen> {
        match self {
            Self::Demo(scenes) => {
                // The script counts on totals mode, whatever the viewer has chosen for their own games.
                let mut cx = Context { totals: true, is_burst: false, ..cx.clone() };
                let mut screen = screens::open(AnyLog::new(scenes[scene].setup()), None, &cx);
                for key in scenes[scene].steps[..=step].iter().flat_map(|(keys, _)| keys.chars()) {
                    screen.press(&if key == '⏎' { Input::Enter } else { Input::Type(key) }, &mut cx);
                }
                screen
            }
            Self::Replay(saved) => {
                let log = saved.log_after(step).unwrap_or_else(|_| AnyLog::new(saved.setup.clone()));
                screens::open(log, None, cx)
            }
        }
    }
}

impl Show {
    /// Starts at the first scene of the game that is being played, if there is one.
    pub fn demo(tab: Option<Tab>, playing: Option<GameName>, cx: &Context) -> Self {
        let scenes = demo::scenes(tab, cx.theme.ui);
        let kind = playing.map(|game| discriminant(&game.family()));
        let scene = scenes.iter().position(|scene| Some(discriminant(&scene.game)) == kind).unwrap_or(0);
        Self::new(Source::Demo(scenes), Place { scene, step: 0 }, cx)
    }

    pub fn replay(saved: Box<Saved>, cx: &Context) -> Self {
        Self::new(Source::Replay(saved), Place::default(), cx)
    }

    fn new(source: Source, place: Place, cx: &Context) -> Self {
        let mut show = Self { screen: source.screen(place, cx), source, place, state: State::Paused };
        show.play(cx);
        show
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screen.as_ref()
    }

    pub fn is_demo(&self) -> bool {
        matches!(self.source, Source::Demo(_))
    }

    pub fn is_taken_over(&self) -> bool {
        self.state == State::TakenOver
    }

    fn caption(&self, ui: Ui) -> String {
        let Place { scene, step } = self.place;
        let saved = match &self.source {
            _ if self.is_taken_over() => return demo::TAKEN_OVER.say(ui),
            Source::Demo(scenes) => return scenes[scene].steps[step].1.say(ui),
            Source::Replay(saved) => saved,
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

    fn play(&mut self, cx: &Context) {
        let length = if self.is_demo() { cells(&self.caption(cx.theme.ui)) } else { 0 };
        let due = cx.now + GLANCE + READING_TIME_PER_CELL * length.into();
        self.state = if self.next().is_some() { State::Playing(due) } else { State::Paused };
    }

    fn next_scene(&self) -> Option<Place> {
        Some(Place { scene: self.place.scene + 1, step: 0 })
            .filter(|next| next.scene < self.source.scene_count())
    }

    fn next(&self) -> Option<Place> {
        let Place { scene, step } = self.place;
        if step < self.source.end_of(scene).step {
            Some(Place { scene, step: step + 1 })
        } else {
            self.next_scene()
        }
    }

    fn previous(&self) -> Option<Place> {
        let Place { scene, step } = self.place;
        let scene_before = || Some(self.source.end_of(scene.checked_sub(1)?));
        step.checked_sub(1).map(|step| Place { scene, step }).or_else(scene_before)
    }

    fn go_to(&mut self, place: Place, cx: &Context) {
        self.place = place;
        self.screen = self.source.screen(place, cx);
        if self.state != State::Paused {
            self.play(cx);
        }
    }

    pub fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::*;
        if self.is_taken_over() {
            return self.screen.offers(cx);
        }
        let mut offers = vec![
            if self.state == State::Paused { PlayShow } else { PauseShow }.prominent(),
            StepOn.prominent(),
            StepBack.listed(),
        ];
        offers.extend(self.next_scene().map(|_| NextScene.prominent()));
        offers.extend((self.place.scene > 0).then(|| PreviousScene.listed()));
        offers.extend([TakeOver.prominent(), ToStart.listed(), ToEnd.listed()]);
        offers.extend([ToStart.also_on(Input::Up), ToEnd.also_on(Input::Down)]);
        offers
    }

    pub fn press(&mut self, input: &Input, cx: &mut Context) {
        if self.is_taken_over() {
            self.screen.press(input, cx);
        } else if let Some(offer) = bound(&self.offers(cx), input) {
            self.run(offer.command, cx);
        }
    }

    pub fn run(&mut self, command: Command, cx: &mut Context) {
        let scene = self.place.scene;
        match command {
            _ if self.is_taken_over() => self.screen.run(command, cx),
            Command::TakeOver => self.state = State::TakenOver,
            Command::PauseShow => self.state = State::Paused,
            Command::PlayShow => {
                self.go_to(if self.next().is_some() { self.place } else { Place::default() }, cx);
                self.play(cx);
            }
            Command::StepBack | Command::StepOn => {
                self.state = State::Paused;
                let place = if command == Command::StepBack { self.previous() } else { self.next() };
                self.go_to(place.unwrap_or(self.place), cx);
            }
            Command::PreviousScene => self.go_to(Place { scene: scene.saturating_sub(1), step: 0 }, cx),
            Command::NextScene => self.go_to(self.next_scene().unwrap_or(self.place), cx),
            Command::ToStart => self.go_to(Place { scene, step: 0 }, cx),
            Command::ToEnd => self.go_to(self.source.end_of(scene), cx),
            _ => {}
        }
    }

    pub fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        match (self.state, self.next()) {
            (State::TakenOver, _) => return self.screen.update(cx, is_watched),
            (State::Playing(_), _) if !is_watched => self.play(cx),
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

    pub fn draw_caption(&self, pen: &mut Pen, mut area: Rect) {
        let theme = pen.theme;
        let (label, title) = match &self.source {
            Source::Demo(scenes) => {
                let scene = self.place.scene;
                (theme.say(demo::scene_number(scene + 1, scenes.len())), theme.say(scenes[scene].title))
            }
            Source::Replay(_) => (theme.say(demo::REPLAY), self.screen.status(theme.ui)),
        };
        let state = match self.state {
            State::Playing(_) => demo::PLAYING.get(theme.ui),
            State::Paused if self.next().is_none() => demo::THE_END.get(theme.ui),
            State::Paused => demo::PAUSED.get(theme.ui),
            State::TakenOver => "",
        };
        let mut row = area.cut_top(1);
        pen.line(row.cut_left(cells(&label) + 3), Span::styled(format!(" {label} "), badge(theme.gold())));
        if row.width > 40 || self.state == State::Paused {
            pen.line(row.cut_right(cells(state) + 1), Line::styled(state, theme.faint()));
        }
        pen.line(row, Span::styled(shorten(&title, row.width), theme.gold()));
        pen.lines(area.inset(), wrap(Span::styled(self.caption(theme.ui), BOLD), area.inset().width));
    }
}
