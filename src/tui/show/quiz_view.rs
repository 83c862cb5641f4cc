//! Draws the quiz: the question with the answer as it is typed, the working, and the score.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::caption::{self, Heading};
use super::quiz::{Page, Quiz, Stage};
use super::round_view;
use super::scene::draw_lesson;
use crate::lesson::{ChainLesson, Question, RoundStep};
use crate::text::{lesson, quiz as text};
use crate::tui::look::{BOLD, Look, PLAIN};
use crate::tui::prompt::Prompt;
use crate::tui::widgets::{BigParagraph, Cut, Pen, big, first_fitting, wrap};
use crate::words::Word;

pub fn draw(quiz: &Quiz, pen: &mut Pen, header: Rect, mut body: Rect) {
    let look = pen.look;
    let right = quiz.marks().filter(|&is_right| is_right).count();
    let room = caption::draw_heading(pen, header, heading(quiz, right, look));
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
            draw_score(quiz, right, pen, body);
            (look.say(text::verdict(right, quiz.questions.len())), BOLD)
        }
    };
    caption::draw(pen, room, &caption, style);
}

fn heading(quiz: &Quiz, right: usize, look: Look) -> Heading {
    let given = quiz.answers.get(quiz.number).map(|&given| look.say(text::you_said(given)));
    let state = match quiz.answers.len() {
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
    let given = quiz.answers[quiz.number];
    let caption = match page {
        Page::Right => {
            draw_lesson(&quiz.lesson, quiz.lesson.last_step(), pen, body);
            return (look.say(text::RIGHT), look.good());
        }
        Page::Working(step) => {
            draw_lesson(&quiz.lesson, step, pen, body);
            return (lesson::caption(&quiz.lesson, step, look.ui), BOLD);
        }
        Page::Wrong => look.say(text::wrong(given)),
        Page::Slip(slip) => look.say(crate::text::slips::slip(slip)),
    };
    draw_question(quiz.question(), &look.say(given), look.bad(), pen, body);
    (caption, look.bad())
}

/// Draws the line for the answer and its messages, and cuts their rows off the bottom of the area.
fn draw_answer_prompt(question: &Question, line: &Prompt, pen: &mut Pen, area: &mut Rect) {
    let look = pen.look;
    let notice = line.notice_lines(look, area.inset().width);
    pen.lines(area.cut_bottom(notice.len() as u16).inset(), notice);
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
            let room = area.cut_bottom(if area.height >= 17 { (area.height / 4 + 1).min(7) } else { 1 });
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
    let rows = wrap(Span::styled(words.join("\u{a0}→ "), BOLD), inside.width);
    let row_height = if rows.len() * 2 <= usize::from(inside.height) { 2 } else { 1 };
    let mut inside = inside.middle(inside.width, rows.len() as u16 * row_height);
    for row in rows {
        pen.centred(inside.cut_top(row_height), row);
    }
}

fn draw_score(quiz: &Quiz, right: usize, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    pen.centred(area.cut_bottom(2), Span::styled(look.say(text::ask_again(quiz.command())), look.faint()));
    let gap = if area.width < 60 { " " } else { "   " };
    let marks = (1..).zip(quiz.marks()).map(|(number, is_right)| match is_right {
        true => Span::styled(format!("{number}✓{gap}"), look.good()),
        false => Span::styled(format!("{number}✗{gap}"), look.bad()),
    });
    pen.centred(area.cut_bottom(2), Line::from_iter(marks));
    big::draw(pen, area, &format!("{right} / {}", quiz.questions.len()), look.gold());
}
