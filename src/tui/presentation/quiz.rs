//! The quiz: it asks a question, marks the answer, and then shows the working.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Heading, draw_caption, draw_heading, draw_lesson, round_view};
use crate::catalog::Tab;
use crate::lesson::{Answer, ChainLesson, Lesson, Question, RoundStep, Slip, questions};
use crate::text::{lesson, quiz as text};
use crate::tui::command::{Command, Controls, Offer, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::look::{BOLD, Look, PLAIN};
use crate::tui::prompt::Prompt;
use crate::tui::screen::Screen;
use crate::tui::screens;
use crate::tui::widgets::{BigParagraph, Cut, Pen, big, first_fitting, wrapped_height};
use crate::words::{Lang, Word};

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
enum Page {
    Right,
    Wrong,
    /// The answer was asked for, and none was given.
    Revealed,
    /// A mistake that would explain the wrong answer.
    Slip(Slip),
    /// A step of the lesson.
    Working(usize),
}

enum Stage {
    Asking(Prompt),
    Answered { pages: Vec<Page>, page: usize },
    Finished,
}

pub struct Quiz {
    pub(super) plan: QuizPlan,
    seed: u64,
    questions: Vec<Question>,
    /// An answer is `None` if it was revealed.
    answers: Vec<Option<Answer>>,
    /// The index of the current question.
    number: usize,
    lesson: Lesson,
    stage: Stage,
    /// The screen of the question's game, which help explains.
    pub(super) screen: Box<dyn Screen>,
}

impl Quiz {
    /// Returns the command line that asks the same questions again.
    fn command(&self) -> String {
        let subject = self.plan.tab.map_or(String::new(), |tab| format!(" {}", tab.command()));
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

    fn question(&self) -> &Question {
        &self.questions[self.number]
    }

    /// Says for each question so far whether its answer was right, if one was given.
    fn marks(&self) -> impl Iterator<Item = Option<bool>> {
        self.answers.iter().zip(&self.questions).map(|(given, question)| Some((*given)? == question.answer()))
    }

    /// Judges the answer on the line or, if that is blank, reveals the right one.
    fn mark_answer(&mut self) {
        let question = &self.questions[self.number];
        let Stage::Asking(line) = &mut self.stage else { return };
        let given = question.read(line.text());
        let (verdict, slips) = match given {
            None if line.is_blank() => (Page::Revealed, Vec::new()),
            None => return line.hand_back(text::how_to_answer(question)[0]),
            Some(given) if given == question.answer() => (Page::Right, Vec::new()),
            Some(given) => (Page::Wrong, question.slips(given)),
        };
        let slips = slips.into_iter().map(Page::Slip);
        let working =
            (1..=self.lesson.last_step()).filter(|&step| !self.lesson.asks(step)).map(Page::Working);
        self.stage =
            Stage::Answered { pages: [verdict].into_iter().chain(slips).chain(working).collect(), page: 0 };
        self.answers.push(given);
    }

    fn turn_page(&mut self, steps: isize) {
        if let Stage::Answered { page, .. } = &mut self.stage {
            *page = page.saturating_add_signed(steps);
        }
    }

    /// Asks ten new questions of the same kind.
    fn start_again(&mut self, cx: &Context) {
        *self = Self::new(QuizPlan { seed: Some(self.seed.wrapping_add(1)), ..self.plan }, cx);
    }

    /// Moves to the next question or, after the last one, to the score.
    fn next_question(&mut self, cx: &Context) {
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

commands! {
    pub enum QuizCommand {
        Answer: Key(Enter), ANSWER, Harmless;
        Reveal: Key(PageDown), REVEAL, Plays;
        ClearAnswer: Key(Esc), CANCEL, Harmless;
        StepOn: Key(Right), STEP_ON, Harmless;
        StepBack: Key(Left), STEP_BACK, Harmless;
        NextQuestion: Key(Enter), NEXT_QUESTION, Harmless;
        SeeScore: Key(Enter), SEE_SCORE, Harmless;
        NewQuiz: Key(Enter), NEW_QUIZ, Plays;
    }
}

impl Controls for Quiz {
    type Command = QuizCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<QuizCommand>> {
        use QuizCommand::*;
        let (pages, page) = match &self.stage {
            Stage::Asking(line) if line.is_blank() => {
                return vec![
                    Answer.hinted(),
                    Reveal.hinted(),
                    Reveal.also_on(Input::Right),
                    Reveal.also_on(Input::Down),
                ];
            }
            Stage::Asking(_) => {
                return vec![
                    Answer.hinted(),
                    Answer.also_on(Input::PageDown),
                    ClearAnswer.also_on(Input::Esc),
                ];
            }
            Stage::Finished => return vec![NewQuiz.prominent()],
            Stage::Answered { pages, page } => (pages, *page),
        };
        let go_on = if self.answers.len() == self.questions.len() { SeeScore } else { NextQuestion };
        let has_more = page + 1 < pages.len();
        // After a wrong answer, Enter leads through the working first.
        let mut offers = if has_more && !matches!(pages[page], Page::Right) {
            vec![StepOn.prominent().on(Input::Enter), go_on.prominent().on(Input::Down)]
        } else {
            let mut offers = vec![go_on.prominent(), go_on.also_on(Input::Down)];
            if has_more {
                offers.push(StepOn.prominent());
            }
            offers
        };
        if has_more {
            offers.push(StepOn.also_on(Input::Type(' ')));
        }
        // A presenter's clicker sends PageDown and PageUp, or arrows.
        let onward = if has_more { StepOn } else { go_on };
        offers.extend([Input::PageDown, Input::Right].map(|key| onward.also_on(key)));
        if page > 0 {
            offers.extend([StepBack.prominent(), StepBack.also_on(Input::PageUp)]);
        }
        offers
    }

    fn run(&mut self, command: QuizCommand, cx: &mut Context) -> Option<Action> {
        use QuizCommand::*;
        // A second Enter must not wipe the verdict, which is the first page.
        if matches!(self.stage, Stage::Answered { page: 0, .. }) && !cx.keys.may_play() {
            return None;
        }
        match command {
            Answer if matches!(&self.stage, Stage::Asking(line) if line.is_blank()) => {}
            Answer | Reveal => self.mark_answer(),
            ClearAnswer => self.edit(&Input::Esc, cx),
            StepOn => self.turn_page(1),
            StepBack => self.turn_page(-1),
            NextQuestion | SeeScore => self.next_question(cx),
            NewQuiz => self.start_again(cx),
        }
        None
    }

    fn edit(&mut self, input: &Input, _: &mut Context) {
        if let Stage::Asking(line) = &mut self.stage {
            line.edit(input);
        }
    }

    fn has_draft(&self) -> bool {
        matches!(&self.stage, Stage::Asking(line) if line.has_draft())
    }
}

pub fn draw(quiz: &Quiz, pen: &mut Pen, header: Rect, mut body: Rect) {
    let look = pen.look;
    let (right, answered) =
        (quiz.marks().filter(|&mark| mark == Some(true)).count(), quiz.marks().flatten().count());
    let room = draw_heading(pen, header, heading(quiz, right, answered, look));
    let question = quiz.question();
    let (caption, style) = match &quiz.stage {
        Stage::Asking(line) => {
            draw_answer_prompt(question, line, pen, &mut body);
            let typed = if line.is_blank() { "?" } else { line.text().trim() };
            draw_question(question, typed, look.gold(), pen, body);
            (look.say(question), look.gold())
        }
        Stage::Answered { pages, page } => draw_page(quiz, pages[*page], pen, body),
        Stage::Finished => {
            let score = if answered > 0 { format!("{right} / {answered}") } else { look.say(text::FINISHED) };
            draw_score(quiz, &score, pen, body);
            (look.say(text::verdict(right, answered)), BOLD)
        }
    };
    draw_caption(pen, room, &caption, style);
}

fn heading(quiz: &Quiz, right: usize, answered: usize, look: Look) -> Heading {
    let given = quiz.answers.get(quiz.number).copied().flatten().map(|given| look.say(text::you_said(given)));
    let state = match answered {
        0 => String::new(),
        asked => look.say(text::so_far(right, asked)),
    };
    match quiz.stage {
        Stage::Finished => Heading { label: look.say(text::FINISHED), title: String::new(), state },
        _ => Heading {
            label: look.say(text::number(quiz.number + 1, quiz.questions.len())),
            title: given.unwrap_or_default(),
            state,
        },
    }
}

/// Draws a page that follows an answer, and returns the caption for it.
fn draw_page(quiz: &Quiz, page: Page, pen: &mut Pen, body: Rect) -> (String, Style) {
    let look = pen.look;
    let shown = quiz.answers[quiz.number].unwrap_or(quiz.question().answer());
    let (caption, style) = match page {
        Page::Right => {
            draw_lesson(&quiz.lesson, quiz.lesson.last_step(), pen, body);
            return (look.say(text::RIGHT), look.good());
        }
        Page::Working(step) => {
            draw_lesson(&quiz.lesson, step, pen, body);
            return (lesson::caption(&quiz.lesson, step, look.ui), BOLD);
        }
        Page::Revealed => (look.say(text::revealed(shown)), look.good()),
        Page::Wrong => (look.say(text::wrong(shown)), look.bad()),
        Page::Slip(slip) => (look.say(crate::text::slips::slip(slip)), look.bad()),
    };
    draw_question(quiz.question(), &look.say(shown), style, pen, body);
    (caption, style)
}

/// Draws the line for the answer and its messages, and cuts their rows off the bottom of the area.
fn draw_answer_prompt(question: &Question, line: &Prompt, pen: &mut Pen, area: &mut Rect) {
    let look = pen.look;
    let notice = line.notice(look);
    pen.text(area.cut_bottom(wrapped_height(notice.clone(), area.inset().width)).inset(), notice);
    let row = area.cut_bottom(1).inset();
    let label = Line::styled(format!("{} > ", look.say(text::ANSWER_PROMPT)), BOLD);
    let forms = text::how_to_answer(question).map(|form| form.get(look.ui));
    let placeholder = first_fitting(forms, row.width.saturating_sub(label.width() as u16 + 1));
    line.draw(pen, row, label, placeholder);
}

fn draw_question(question: &Question, answer: &str, style: Style, pen: &mut Pen, mut area: Rect) {
    let room = match question {
        Question::Total(lesson) => round_view::draw_cards(lesson, RoundStep::Opening, pen, area),
        Question::WhoIsOut(lesson) => {
            let room = area.cut_bottom((area.height / 3).clamp(1, 7));
            draw_words(lesson, pen, area.inset());
            room
        }
    };
    big::draw(pen, room.inner(Margin::new(0, (room.height > 5).into())), answer, style);
}

/// Draws the words all in one colour, since the question is who said which.
fn draw_words(lesson: &ChainLesson, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let words: Vec<&str> = lesson.words.iter().map(Word::text).collect();
    let inside = area.inset();
    if let Some(paragraph) = BigParagraph::of(&words, 8, 2, inside, look) {
        return paragraph.draw(pen, |_| Some(PLAIN));
    }
    let chain = Line::styled(words.join("\u{a0}→ "), BOLD).centered();
    pen.text(inside.middle(inside.width, wrapped_height(chain.clone(), inside.width)), chain);
}

fn draw_score(quiz: &Quiz, score: &str, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    pen.centred(area.cut_bottom(2), Span::styled(look.say(text::ask_again(quiz.command())), look.faint()));
    let gap = if area.width < 60 { " " } else { "   " };
    let marks = (1..).zip(quiz.marks()).map(|(number, is_right)| match is_right {
        Some(true) => Span::styled(format!("{number}✓{gap}"), look.good()),
        Some(false) => Span::styled(format!("{number}✗{gap}"), look.bad()),
        None => Span::styled(format!("{number}·{gap}"), look.faint()),
    });
    pen.centred(area.cut_bottom(2), Line::from_iter(marks));
    big::draw(pen, area, score, look.gold());
}
