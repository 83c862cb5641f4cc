//! A scene is one lesson or one saved game, seen as steps that each have a caption and a picture.

use ratatui::layout::Rect;

use super::{chain_view, round_view};
use crate::catalog::AnyLog;
use crate::lesson::Lesson;
use crate::store::{Saved, Step};
use crate::text::{Say, Ui, demo, lesson};
use crate::tui::context::Context;
use crate::tui::screen::Screen;
use crate::tui::screens;
use crate::tui::widgets::Pen;

pub enum Scene {
    /// A lesson of the demo comes with its script. The viewer's own example has none.
    Lesson(Lesson, Option<&'static demo::Scene>),
    Replay(Box<Saved>),
}

impl Scene {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Self::Lesson(lesson, _) = self { Some(lesson) } else { None }
    }

    pub fn last_step(&self) -> usize {
        match self {
            Self::Lesson(lesson, _) => lesson.last_step(),
            Self::Replay(saved) => saved.entry_count(),
        }
    }

    /// Opens the game's own screen, as it stands at this step.
    pub fn screen(&self, step: usize, cx: &Context) -> Box<dyn Screen> {
        let (setup, log) = match self {
            Self::Lesson(lesson, _) => (lesson.setup(), lesson.log(step)),
            Self::Replay(saved) => {
                (saved.setup.clone(), saved.log_after(step).unwrap_or_else(|_| AnyLog::new(&saved.setup)))
            }
        };
        screens::open(setup, log, None, cx)
    }

    /// Whether the scene is drawn by the game's own screen, and not by `draw_lesson`.
    pub fn needs_screen(&self) -> bool {
        matches!(self, Self::Replay(_) | Self::Lesson(Lesson::Board(_) | Lesson::Points(_), _))
    }

    pub fn caption(&self, step: usize, ui: Ui) -> String {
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

/// Draws a step of a lesson that has its own picture. The others use the game's screen.
pub fn draw_lesson(lesson: &Lesson, step: usize, pen: &mut Pen, area: Rect) {
    match lesson {
        Lesson::Round(lesson) => round_view::draw(lesson, lesson.steps()[step], pen, area),
        Lesson::Chain(lesson) => chain_view::draw(lesson, lesson.steps()[step], pen, area),
        Lesson::Board(_) | Lesson::Points(_) => {}
    }
}
