//! The Kakao scoreboard: what the keys do.

mod cards;
mod preview;
mod view;

use ratatui::layout::Rect;

use self::preview::Intent;
use crate::darts::DARTS_IN_HAND;
use crate::darts::kakao::{Kakao, Settings, Throw};
use crate::game::text::counted;
use crate::game::{Entry, Game};
use crate::store::history::Outcome;
use crate::store::{GameFile, Session, Setup};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Help, Screen};
use crate::tui::table::{Table, Tabled};
use crate::tui::widgets::{Pen, signed};

impl Tabled for Kakao {
    fn setup_of(settings: Settings) -> Setup {
        Setup::Kakao(settings)
    }

    fn outcome(&self) -> Outcome {
        Outcome::of_kakao(self)
    }

    fn spell(throw: &Throw) -> String {
        throw.to_string()
    }

    fn player_of(&self, number: usize) -> &str {
        &self.settings().players[self.seat_of(number / DARTS_IN_HAND)]
    }
}

pub struct KakaoScreen {
    table: Table<Kakao>,
    /// The totals of the games before this one, oldest first.
    earlier: Vec<Vec<i32>>,
}

impl KakaoScreen {
    pub fn new(session: Session<Kakao>) -> Self {
        Self { table: Table::new(session), earlier: Vec::new() }
    }

    fn rematch(&mut self, cx: &Context) {
        self.earlier.push(self.table.game().totals().to_vec());
        self.table.rematch(cx);
    }

    fn enter(&mut self, cx: &Context) {
        if self.table.prompt.is_blank() && self.table.selected().is_none() {
            if self.table.game().is_over() && self.table.means_rematch(cx) {
                self.rematch(cx);
            }
            return;
        }
        let intent = Intent::of(&self.table);
        let only_lacks_ring = intent.as_ref().is_ok_and(Intent::only_lacks_ring);
        match intent.and_then(Intent::complete) {
            Ok(Intent::Throw(typed)) => {
                if self.table.game().is_over() {
                    self.rematch(cx);
                }
                self.table.record_line(Entry::Play(typed.throws), cx);
            }
            Ok(Intent::Replace(at, typed)) => {
                let seat = self.table.game().seat_of(at / DARTS_IN_HAND);
                let (before, was_selected) =
                    (self.table.game().totals()[seat], self.table.selected().is_some());
                let spelled = |throws: &[Throw]| throws.iter().map(Throw::to_string).collect::<String>();
                let change = format!(
                    "{} is now {}",
                    spelled(&self.table.moves()[at..][..typed.throws.len()]),
                    spelled(&typed.throws)
                );
                let entry = Entry::Correct { at, remove: typed.throws.len(), moves: typed.throws };
                if self.table.record_line(entry, cx) && was_selected {
                    let (name, after) =
                        (&self.table.game().settings().players[seat], self.table.game().totals()[seat]);
                    let news = format!("{change}. Total of {name}: {} → {}", signed(before), signed(after));
                    self.table.prompt.tell(news);
                }
            }
            Err(reason) if only_lacks_ring => self.table.prompt.refuse(reason),
            Err(reason) => self.table.prompt.hand_back(reason),
        }
    }
}

impl Screen for KakaoScreen {
    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Enter => self.enter(cx),
            Action::Undo | Action::Redo => {
                self.table.undo_or_redo(&action, cx);
            }
            _ => self.table.edit_or_select(&action),
        }
    }

    fn update(&mut self, cx: &mut Context, _: bool) -> bool {
        self.table.update_tally(cx)
    }

    fn draw(&self, pen: &mut Pen, area: Rect, _: &Context) {
        view::draw(self, pen, area);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        if self.table.selected().is_some() {
            return Table::<Kakao>::correction_hints();
        }
        let is_rematch = self.table.game().is_over() && self.table.prompt.is_blank();
        let has_throws = !self.table.moves().is_empty();
        let back = [Action::Up.hint("correct"), Hint { key: "* #", label: "prize for the last throw" }];
        let hints = [Action::Enter.hint(if is_rematch { "rematch" } else { "throw" })].into_iter();
        hints.chain(self.table.undo_hints()).chain(back.into_iter().filter(|_| has_throws)).collect()
    }

    fn status(&self) -> String {
        let game = self.table.game();
        match game.settings().rounds as usize {
            1 => "Kakao rules".to_owned(),
            rounds if game.is_over() => format!("Kakao · {}", counted(rounds, "round")),
            rounds => format!("Kakao · round {} of {rounds}", game.round_of(game.next_visit()) + 1),
        }
    }

    fn help(&self) -> Help {
        let paragraphs = vec![
            "A round is three throws. A throw is 0 to 10 points and a ring: S, D or T raise the points to the power 1, 2 or 3.",
            "A star (*) doubles its throw and the one before it in the round. An aha (#) makes its own throw negative. They stack. The highest total wins.",
            "1S2D*3T is 1¹×2 + 2²×2 + 3³ = 37. Type a throw or a whole round; * or # alone goes to the throw just played.",
            "For 501 or cricket at a real board, press ^N and then Tab.",
        ];
        Help {
            title: "Darts, Kakao rules",
            paragraphs,
            keys: vec![Action::Up, Action::PageUp, Action::Cancel],
        }
    }

    fn setup(&self) -> Setup {
        self.table.setup()
    }

    fn file(&self) -> Option<&GameFile> {
        self.table.session.file()
    }

    fn file_mut(&mut self) -> Option<&mut GameFile> {
        self.table.session.file_mut()
    }

    fn prompt(&mut self) -> &mut Prompt {
        &mut self.table.prompt
    }
}
