//! The commands of the darts screen, and what the keys and clicks do that every game shares.

use self::DartsCommand::*;
use super::{DartGame, DartsScreen};
use crate::darts::{Dart, Ring};
use crate::text::{Phrase, app, corrections, throwing as text};
use crate::tui::command::{Command, Controls, Offer, REDO_KEY, UNDO_KEY, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::{Click, Input};
use crate::tui::line;
use crate::tui::playing::{Direction, OpenGame};

/// PageUp and PageDown move the selection by this many throws.
const PAGE: isize = 6;

pub type Offers = Vec<Offer<DartsCommand>>;

commands! {
    pub enum DartsCommand {
        EnterThrow: Key(Enter), THROW, Harmless;
        EnterScore: Key(Enter), SCORE, Harmless;
        Answer: Key(Enter), ANSWER, Harmless;
        Replace: Key(Enter), REPLACE, Harmless;
        Insert: Key(Enter), INSERT, Harmless;
        Correct: Key(Up), CORRECT, Harmless;
        Earlier: Key(Up), EARLIER, Scrolls;
        Later: Key(Down), LATER, Scrolls;
        Cancel: Key(Esc), CANCEL, Harmless;
        Undo: UNDO_KEY, UNDO, Plays;
        Redo: REDO_KEY, REDO, Plays;
        Aim: Key(Type(' ')), AIM, Plays;
        StopLine: Key(Type(' ')), STOP_LINE, Plays;
        Hurry: Key(Enter), HURRY, Harmless;
        OtherStarter: Key(Right), OTHER_STARTER, Plays;
        Rematch: Key(Enter), REMATCH, Plays;
        ToTable: Key(Enter), SHOW_TABLE, Plays;
        // Only the Kakao game has these.
        AtRealBoard: Key(Ctrl('r')), REAL_BOARD, Plays;
        Star: Shown("*"), STAR, Plays;
        Aha: Shown("#"), AHA, Plays;
        // Only the games at a real board have these.
        Bust: Shown("."), BUST, Plays;
        IsLeft: Key(Type('.')), IS_LEFT, Plays;
        RestMissed: Key(Enter), REST_MISSED, Plays;
        SingleDarts: Key(Type('/')), SINGLE_DARTS, Plays;
        Totals: Key(Type('/')), TOTALS, Plays;
        GiveLeg: MenuOnly, GIVE_LEG, Harmless;
        Retire: MenuOnly, RETIRE, Harmless;
        InsertVisit: Key(Ctrl('o')), INSERT_VISIT, Harmless;
        DeleteVisit: Key(Ctrl('d')), DELETE_VISIT, Plays;
        NoHit: Key(Type('/')), NO_HIT, Plays;
        OtherLegStarter: Key(Right), OTHER_LEG_STARTER, Plays;
        ConfirmCorrection: Key(Enter), CONFIRM_CORRECTION, Plays;
        KeepResult: Key(Type('+')), KEEP_RESULT, Plays;
        DropQuestion: Key(Esc), CANCEL, Harmless;
    }
}

impl<G: DartGame> DartsScreen<G> {
    fn can_choose_starter(&self) -> bool {
        self.playing.moves().is_empty()
            && self.game().roster().count() > 1
            && self.playing.prompt.text().is_empty()
    }

    pub(super) fn is_line_played_at_result(&self) -> bool {
        !self.playing.prompt.is_blank() && G::plays_at_result(self, self.playing.prompt.text())
    }

    /// Returns the offers that every game has. `enter` is what Enter does with a line outside a correction.
    pub(super) fn usual_offers(&self, enter: DartsCommand, cx: &Context) -> Offers {
        let mut offers = match &self.aiming {
            _ if self.selected.is_some() => {
                let enter = if self.is_inserting() { Insert } else { Replace };
                vec![enter.hinted(), Cancel.prominent(), Earlier.prominent(), Later.prominent()]
            }
            _ if self.result(cx.now).is_some() && !self.is_line_played_at_result() => {
                vec![if self.playing.is_match() { ToTable } else { Rematch }.prominent()]
            }
            // Any key hurries the computer, before that key is looked up here.
            _ if self.is_computers_turn() => vec![Hurry.prominent()],
            Some(aiming) if aiming.is_sweeping() => vec![StopLine.hinted(), StopLine.also_on(Input::Enter)],
            Some(_) => vec![Aim.prominent(), Aim.also_on(Input::Enter)],
            None => vec![enter.hinted()],
        };
        let can_correct = (0..self.playing.moves().len()).any(|number| self.can_select(number));
        if can_correct && !self.is_thrown() && self.selected.is_none() {
            offers.push(Correct.prominent());
        }
        offers.extend(self.playing.undo_offers(Undo, Redo));
        if self.can_choose_starter() {
            offers.push(OtherStarter.prominent());
        }
        offers
    }

    fn undo_or_redo(&mut self, direction: Direction, cx: &mut Context) {
        self.end_selection();
        self.playing.undo_or_redo(direction, cx);
        self.aim_afresh();
    }

    fn let_another_start(&mut self, cx: &Context) {
        self.start(self.playing.setup().with_start_passed_on(), cx);
        let setup = self.playing.setup();
        self.playing.prompt.show_message(text::starts(setup.roster()[setup.first()].clone()));
    }

    /// Starts or stops a line, and throws the dart once the second line is stopped.
    fn press_button(&mut self, cx: &mut Context) {
        self.playing.prompt.forget_notice();
        let Some((right, up)) = self.aiming.as_mut().and_then(|aiming| aiming.press(cx)) else { return };
        let point = self
            .drawn_board
            .get()
            .map_or(self.game().dartboard().point_drawn_at(right, up), |board| board.crossing(right, up));
        self.land(self.game().landing(point), cx);
    }

    /// Returns the ring that was chosen on the pad, or typed, and waits for its number.
    pub(super) fn chosen_ring(&self) -> Option<Ring> {
        let line = self.playing.prompt.text();
        Ring::ALL.into_iter().find(|ring| line.eq_ignore_ascii_case(&ring.letter().to_string()))
    }

    /// Handles a key or a click that is no command, in the way that every game shares.
    pub(super) fn edit_line(&mut self, input: &Input, cx: &mut Context) {
        if self.is_thrown() {
            if matches!(input, Input::Type(_) | Input::Paste(_) | Input::Up) && *input != Input::Type(' ') {
                self.playing.prompt.show_message(text::NOT_TYPED);
            }
            return;
        }
        match *input {
            Input::Click(click) => self.click(click, cx),
            Input::PageUp => self.move_selection(-PAGE),
            Input::PageDown => self.move_selection(PAGE),
            _ => self.playing.prompt.edit(input),
        }
    }

    fn enter_bed(&mut self, bed: Dart, cx: &mut Context) {
        line::play_with(self, cx, |screen, _, cx| G::play_bed(screen, bed, cx));
    }

    fn click(&mut self, click: Click, cx: &mut Context) {
        self.wait_for_players_level(cx);
        match click {
            // A dart that is clicked must not wipe what has been typed.
            Click::Bed(_) | Click::Number(_) | Click::Ring(_)
                if self.playing.prompt.has_draft() && self.chosen_ring().is_none() =>
            {
                self.playing.prompt.refuse(app::LINE_WAITS);
            }
            Click::Bed(bed) => self.enter_bed(bed, cx),
            Click::Number(number) => {
                if let Some(bed) = Dart::new(number, self.chosen_ring().unwrap_or(Ring::Single)) {
                    self.enter_bed(bed, cx);
                }
            }
            Click::Ring(ring) if self.chosen_ring() == Some(ring) => self.playing.prompt.clear(),
            Click::Ring(ring) => self.playing.prompt.set(&ring.letter().to_string()),
            Click::Move(number) if self.selected() == Some(number) => self.end_selection(),
            Click::Move(number) if self.can_select(number) => self.select(number),
            Click::Move(_) | Click::Row(_) | Click::Value(_) | Click::Way(_) => {}
        }
    }
}

impl<G: DartGame> Controls for DartsScreen<G> {
    type Command = DartsCommand;

    fn offers(&self, cx: &Context) -> Offers {
        G::offers(self, cx)
    }

    /// Finishes the computer's visit first, so that no key has to wait for it.
    fn admits(&mut self, input: &Input, cx: &mut Context) -> bool {
        self.motion = None;
        self.hurry_computer(cx);
        if let Some(aiming) = &mut self.aiming {
            aiming.before_key(cx);
        }
        !line::enter(self, input, cx)
    }

    fn run(&mut self, command: Self::Command, cx: &mut Context) -> Option<Action> {
        self.wait_for_players_level(cx);
        match command {
            // Only an empty line's Enter comes here.
            EnterThrow | EnterScore | Answer => {}
            Replace | Insert => self.playing.prompt.refuse(corrections::NOTHING_TYPED),
            Correct | Earlier => self.move_selection(-1),
            Later => self.move_selection(1),
            Cancel => {
                self.deleted_at = Some(cx.now);
                self.end_selection();
            }
            Undo => self.undo_or_redo(Direction::Undo, cx),
            Redo => self.undo_or_redo(Direction::Redo, cx),
            Aim | StopLine => self.press_button(cx),
            Hurry => self.hurry_computer(cx),
            // A click on a sign adds it to what is being typed, as its key does.
            Star | Aha | Bust if self.has_draft() => {
                self.playing.prompt.edit(&Input::Paste(command.key_name()))
            }
            OtherStarter => self.let_another_start(cx),
            Rematch | ToTable if !self.playing.may_leave_result(cx) => {}
            Rematch => G::rematch(self, cx),
            ToTable => return Some(Action::ShowTable),
            _ => G::run(self, command, cx),
        }
        None
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        G::edit(self, input, cx);
    }

    fn show_refusal(&mut self, reason: Phrase) {
        self.playing.prompt.show_message(reason);
    }

    fn has_draft(&self) -> bool {
        self.playing.prompt.has_draft()
    }
}
