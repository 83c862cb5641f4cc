//! The quiz as a show: its commands, and what each does.

use ratatui::layout::Rect;

use super::quiz::{Page, Quiz, Stage};
use super::{Show, quiz_view};
use crate::catalog::Tab;
use crate::tui::command::{AnyControls, Command, Controls, Offer, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::screen::Screen;
use crate::tui::widgets::Pen;

commands! {
    pub enum QuizCommand {
        Answer: Key(Enter), ANSWER, Harmless;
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
            Stage::Asking(line) if line.is_blank() => return vec![Answer.hinted()],
            Stage::Asking(_) => return vec![Answer.hinted(), ClearAnswer.also_on(Input::Esc)],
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
            let mut offers = vec![go_on.prominent(), go_on.also_on(Input::Down)];
            if has_more {
                offers.push(StepOn.prominent());
            }
            offers
        };
        if has_more {
            offers.push(StepOn.also_on(Input::Type(' ')));
        }
        // A presenter's clicker sends PageDown and PageUp.
        offers.push(if has_more { StepOn } else { go_on }.also_on(Input::PageDown));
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
            Answer => self.mark_answer(),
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

    fn controls(&self) -> &dyn AnyControls {
        self
    }

    fn controls_mut(&mut self) -> &mut dyn AnyControls {
        self
    }

    fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, _: &Context) {
        quiz_view::draw(self, pen, header, body);
    }
}
