//! The state of the quiz: it asks a question, marks the answer, and then shows the working.

use crate::catalog::Tab;
use crate::lesson::{Answer, Lesson, Question, Slip, questions};
use crate::text::quiz as text;
use crate::tui::context::Context;
use crate::tui::prompt::Prompt;
use crate::tui::screen::Screen;
use crate::tui::screens;
use crate::words::Lang;

/// A random seed is below this, so that it is short enough to write down.
const SEEDS: u64 = 100_000;

/// What the quiz should ask. By default it covers every game, in the interface's language, with a random seed.
#[derive(Clone, Copy, Default)]
pub struct QuizPlan {
    pub tab: Option<Tab>,
    pub lang: Option<Lang>,
    pub seed: Option<u64>,
}

/// One of the pages that are shown after an answer.
#[derive(Clone, Copy)]
pub(super) enum Page {
    Right,
    Wrong,
    /// A mistake that would explain the wrong answer.
    Slip(Slip),
    /// A step of the lesson.
    Working(usize),
}

pub(super) enum Stage {
    Asking(Prompt),
    Answered { pages: Vec<Page>, page: usize },
    Finished,
}

pub struct Quiz {
    pub(super) plan: QuizPlan,
    seed: u64,
    pub(super) questions: Vec<Question>,
    pub(super) answers: Vec<Answer>,
    /// The index of the current question.
    pub(super) number: usize,
    pub(super) lesson: Lesson,
    pub(super) stage: Stage,
    /// The screen of the question's game, which help explains.
    pub(super) screen: Box<dyn Screen>,
}

impl Quiz {
    /// Returns the command line that asks the same questions again.
    pub(super) fn command(&self) -> String {
        let subject = self.plan.tab.map_or("", |tab| if tab == Tab::Words { " words" } else { " darts" });
        let lang = self.plan.lang.unwrap_or_default().code();
        format!("hotseat quiz{subject} --lang {lang} --seed {}", self.seed)
    }

    pub fn new(plan: QuizPlan, cx: &Context) -> Self {
        let lang = plan.lang.unwrap_or(cx.look.ui.into());
        let seed = plan.seed.unwrap_or_else(|| cx.fresh_seed() % SEEDS);
        let questions = questions(plan.tab, lang, seed);
        let plan = QuizPlan { lang: Some(lang), ..plan };
        let lesson = questions[0].lesson();
        Self {
            screen: screens::open(lesson.setup(), lesson.log(0), None, cx),
            plan,
            seed,
            questions,
            answers: Vec::new(),
            number: 0,
            lesson,
            stage: Stage::Asking(Prompt::default()),
        }
    }

    pub(super) fn question(&self) -> &Question {
        &self.questions[self.number]
    }

    /// Says for each answer so far whether it was right.
    pub(super) fn marks(&self) -> impl Iterator<Item = bool> {
        self.answers.iter().zip(&self.questions).map(|(given, question)| *given == question.answer())
    }

    /// Judges the answer on the line.
    pub(super) fn mark_answer(&mut self) {
        let question = &self.questions[self.number];
        let line = match &mut self.stage {
            Stage::Asking(line) if !line.is_blank() => line,
            _ => return,
        };
        let Some(given) = question.read(line.text()) else {
            return line.hand_back(text::how_to_answer(question)[0]);
        };
        let verdict = if given == question.answer() { Page::Right } else { Page::Wrong };
        let slips = question.slips(given).into_iter().map(Page::Slip);
        let working =
            (1..=self.lesson.last_step()).filter(|&step| !self.lesson.asks(step)).map(Page::Working);
        self.stage =
            Stage::Answered { pages: [verdict].into_iter().chain(slips).chain(working).collect(), page: 0 };
        self.answers.push(given);
    }

    pub(super) fn turn_page(&mut self, steps: isize) {
        if let Stage::Answered { page, .. } = &mut self.stage {
            *page = page.saturating_add_signed(steps);
        }
    }

    /// Asks ten new questions of the same kind.
    pub(super) fn start_again(&mut self, cx: &Context) {
        *self = Self::new(QuizPlan { seed: Some(self.seed.wrapping_add(1)), ..self.plan }, cx);
    }

    /// Moves to the next question or, after the last one, to the score.
    pub(super) fn next_question(&mut self, cx: &Context) {
        if self.answers.len() == self.questions.len() {
            self.stage = Stage::Finished;
            return;
        }
        self.number += 1;
        self.lesson = self.question().lesson();
        self.screen = screens::open(self.lesson.setup(), self.lesson.log(0), None, cx);
        self.stage = Stage::Asking(Prompt::default());
    }
}
