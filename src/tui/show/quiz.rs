//! The quiz: a question, the class's answer, and the working of one that was wrong.

use ratatui::layout::Rect;

use super::{Show, quiz_view};
use crate::catalog::Tab;
use crate::lesson::{Answer, Lesson, Question, Slip, questions};
use crate::text::quiz as text;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::prompt::Prompt;
use crate::tui::screen::Screen;
use crate::tui::screens;
use crate::tui::widgets::Pen;
use crate::words::Lang;

/// A seed that is drawn is short enough to write down.
const SEEDS: u64 = 100_000;

/// What is left open is the interface's language, and chance.
#[derive(Clone, Copy, Default)]
pub struct QuizPlan {
    pub tab: Option<Tab>,
    pub lang: Option<Lang>,
    pub seed: Option<u64>,
}

/// What follows an answer.
#[derive(Clone, Copy)]
pub(super) enum Page {
    Right,
    Wrong,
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
    plan: QuizPlan,
    seed: u64,
    pub(super) questions: Vec<Question>,
    pub(super) answers: Vec<Answer>,
    pub(super) number: usize,
    pub(super) lesson: Lesson,
    pub(super) stage: Stage,
    screen: Box<dyn Screen>,
}

impl Quiz {
    /// That asks the same questions.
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
            screen: screens::open(lesson.log(0), None, cx),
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

    /// For each question that has been answered, whether rightly.
    pub(super) fn marks(&self) -> impl Iterator<Item = bool> {
        self.answers.iter().zip(&self.questions).map(|(given, question)| *given == question.answer())
    }

    fn mark(&mut self) {
        let question = &self.questions[self.number];
        let Stage::Asking(line) = &mut self.stage else { return };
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

    fn go_on(&mut self, cx: &Context) {
        if self.answers.len() == self.questions.len() {
            self.stage = Stage::Finished;
            return;
        }
        self.number += 1;
        self.lesson = self.question().lesson();
        self.screen = screens::open(self.lesson.log(0), None, cx);
        self.stage = Stage::Asking(Prompt::default());
    }
}

impl Show for Quiz {
    fn screen(&self) -> &dyn Screen {
        self.screen.as_ref()
    }

    fn teaches(&self) -> bool {
        true
    }

    fn subject(&self) -> Option<Tab> {
        self.plan.tab
    }

    fn has_draft(&self) -> bool {
        matches!(&self.stage, Stage::Asking(line) if line.has_draft())
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        use Command::*;
        let (pages, page) = match &self.stage {
            Stage::Asking(line) if line.is_blank() => return vec![Answer.hinted()],
            Stage::Asking(_) => return vec![Answer.hinted(), Cancel.also_on(Input::Esc)],
            Stage::Finished => return vec![NewQuiz.prominent()],
            Stage::Answered { pages, page } => (pages, *page),
        };
        let go_on = if self.answers.len() == self.questions.len() { SeeScore } else { NextQuestion };
        let has_more = page + 1 < pages.len();
        // After a wrong answer, Enter leads through the working first.
        let mut offers = if has_more && !matches!(pages[page], Page::Right) {
            vec![
                StepOn.prominent().on(Input::Enter),
                go_on.prominent().on(Input::Down),
                StepOn.also_on(Input::Right),
            ]
        } else {
            [go_on.prominent(), go_on.also_on(Input::Down)]
                .into_iter()
                .chain(has_more.then(|| StepOn.prominent()))
                .collect()
        };
        offers.extend(has_more.then(|| StepOn.also_on(Input::Type(' '))));
        offers.extend((page > 0).then(|| StepBack.prominent()));
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, &mut self.stage) {
            (Command::Answer, Stage::Asking(line)) if line.is_blank() => {}
            (Command::Answer, _) => self.mark(),
            (Command::Cancel, Stage::Asking(line)) => line.clear(),
            // A second Enter must not wipe a verdict or the score.
            (_, Stage::Answered { page: 0, .. } | Stage::Finished) if !cx.keys.may_play() => {}
            (Command::StepOn, Stage::Answered { page, .. }) => *page += 1,
            (Command::StepBack, Stage::Answered { page, .. }) => *page -= 1,
            (Command::NextQuestion | Command::SeeScore, _) => self.go_on(cx),
            (Command::NewQuiz, _) => {
                *self = Self::new(QuizPlan { seed: Some(self.seed.wrapping_add(1)), ..self.plan }, cx)
            }
            _ => {}
        }
    }

    fn edit(&mut self, input: &Input, _: &mut Context) {
        if let Stage::Asking(line) = &mut self.stage {
            line.edit(input);
        }
    }

    fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, _: &Context) {
        quiz_view::draw(self, pen, header, body);
    }
}
