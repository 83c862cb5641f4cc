//! Draws the quiz: the question with the answer as it is typed, the working, and the score.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::caption::{self, Heading};
use super::quiz::{Page, Quiz, Stage};
use super::round_view;
use super::scene::draw_lesson;
use crate::lesson::{ChainLesson, Question, RoundStep};
use crate::text::{lesson, quiz as text};
use crate::tui::prompt::Prompt;
use crate::tui::theme::{BOLD, PLAIN, Theme};
use crate::tui::widgets::{Cut, Paragraph, Pen, big, first_fitting, wrap};
use crate::words::Word;

pub fn draw(quiz: &Quiz, pen: &mut Pen, header: Rect, mut body: Rect) {
    let theme = pen.theme;
    let right = quiz.marks().filter(|&is_right| is_right).count();
    let room = caption::draw_heading(pen, header, heading(quiz, right, theme));
    let question = quiz.question();
    let (caption, style) = match &quiz.stage {
        Stage::Asking(line) => {
            draw_line(question, line, pen, &mut body);
            let typed = if line.is_blank() { "?" } else { line.text().trim() };
            draw_question(question, typed, theme.gold(), pen, body);
            (theme.say(question), theme.gold())
        }
        Stage::Answered { pages, page } => draw_page(quiz, pages[*page], pen, body),
        Stage::Finished => {
            draw_score(quiz, right, pen, body);
            (theme.say(text::verdict(right, quiz.questions.len())), BOLD)
        }
    };
    caption::draw(pen, room, &caption, style);
}

fn heading(quiz: &Quiz, right: usize, theme: Theme) -> Heading {
    let given = quiz.answers.get(quiz.number).map(|&given| theme.say(text::you_said(given)));
    let state = match quiz.answers.len() {
        0 => String::new(),
        asked => theme.say(text::so_far(right, asked)),
    };
    match quiz.stage {
        Stage::Finished => Heading { label: theme.say(text::FINISHED), title: String::new(), state },
        _ => Heading {
            label: theme.say(text::number(quiz.number + 1, quiz.questions.len())),
            title: given.unwrap_or_default(),
            state,
        },
    }
}

/// Returns its caption.
fn draw_page(quiz: &Quiz, page: Page, pen: &mut Pen, body: Rect) -> (String, Style) {
    let theme = pen.theme;
    let given = quiz.answers[quiz.number];
    let caption = match page {
        Page::Right => {
            draw_lesson(&quiz.lesson, quiz.lesson.last_step(), pen, body);
            return (theme.say(text::RIGHT), theme.good());
        }
        Page::Working(step) => {
            draw_lesson(&quiz.lesson, step, pen, body);
            return (lesson::caption(&quiz.lesson, step, theme.ui), BOLD);
        }
        Page::Wrong => theme.say(text::wrong(given)),
        Page::Slip(slip) => theme.say(text::slip(slip)),
    };
    draw_question(quiz.question(), &theme.say(given), theme.bad(), pen, body);
    (caption, theme.bad())
}

/// Takes its rows off the bottom of the area.
fn draw_line(question: &Question, line: &Prompt, pen: &mut Pen, area: &mut Rect) {
    let theme = pen.theme;
    let notice = line.notice_lines(theme, area.inset().width);
    pen.lines(area.cut_bottom(notice.len() as u16).inset(), notice);
    let row = area.cut_bottom(1).inset();
    let label = Line::styled(format!("{} > ", theme.say(text::ANSWER_PROMPT)), BOLD);
    let forms = text::how_to_answer(question).map(|form| form.get(theme.ui));
    let placeholder = first_fitting(forms, row.width.saturating_sub(label.width() as u16 + 1));
    line.draw(pen, row, label, placeholder);
}

fn draw_question(question: &Question, answer: &str, style: Style, pen: &mut Pen, mut area: Rect) {
    let room = match question {
        Question::Total(lesson) => round_view::draw_cards(lesson, RoundStep::Opening, pen, area),
        Question::WhoIsOut(lesson) => {
            let room = area.cut_bottom(if area.height >= 17 { area.height / 4 + 1 } else { 1 });
            draw_words(lesson, pen, area.inset());
            room
        }
    };
    big::draw(pen, room, answer, style);
}

/// In one colour, since who said which is the question.
fn draw_words(lesson: &ChainLesson, pen: &mut Pen, area: Rect) {
    let theme = pen.theme;
    let words: Vec<&str> = lesson.words.iter().map(Word::text).collect();
    let inside = if area.height > 6 { pen.frame(area, "", theme.key(), false).inset() } else { area };
    if let Some(paragraph) = Paragraph::of(&words, 8, 2, inside, theme) {
        return paragraph.draw(pen, |_| Some(PLAIN));
    }
    let rows = wrap(Span::styled(words.join("\u{a0}→ "), BOLD), inside.width);
    let pitch = if rows.len() * 2 <= usize::from(inside.height) { 2 } else { 1 };
    let mut inside = inside.middle(inside.width, rows.len() as u16 * pitch);
    rows.into_iter().for_each(|row| pen.centred(inside.cut_top(pitch), row));
}

fn draw_score(quiz: &Quiz, right: usize, pen: &mut Pen, mut area: Rect) {
    let theme = pen.theme;
    pen.centred(area.cut_bottom(2), Span::styled(theme.say(text::ask_again(quiz.command())), theme.faint()));
    let gap = if area.width < 60 { " " } else { "   " };
    let marks = (1..).zip(quiz.marks()).map(|(number, is_right)| match is_right {
        true => Span::styled(format!("{number}✓{gap}"), theme.good()),
        false => Span::styled(format!("{number}✗{gap}"), theme.bad()),
    });
    pen.centred(area.cut_bottom(2), Line::from_iter(marks));
    big::draw(pen, area, &format!("{right} / {}", quiz.questions.len()), theme.gold());
}
