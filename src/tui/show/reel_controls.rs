//! The commands of the demo and of a replay, and what each does.

use super::Show;
use super::reel::{Place, Reel, State};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::prompt::Prompt;

commands! {
    pub enum ReelCommand {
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

impl Controls for Reel {
    type Command = ReelCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<ReelCommand>> {
        use ReelCommand::*;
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

    fn run(&mut self, command: ReelCommand, cx: &mut Context) -> Option<Action> {
        use ReelCommand::*;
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
