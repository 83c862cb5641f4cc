//! The Kakao scoreboard: what its commands do.

mod cards;
mod preview;
mod view;

use ratatui::layout::Rect;

use super::correcting::Correcting;
use crate::darts::kakao::{Kakao, Line, Prize, Throw};
use crate::game::{Entry, Game};
use crate::store::Session;
use crate::text::{Phrase, Ui, kakao as text};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::playing::{OpenGame, Playing};
use crate::tui::screen::Screen;
use crate::tui::widgets::Pen;

pub struct KakaoScreen {
    scoring: Correcting<Kakao>,
    /// The totals of the games before this one, oldest first.
    earlier: Vec<Vec<i32>>,
}

impl KakaoScreen {
    pub fn new(session: Session<Kakao>) -> Self {
        Self { scoring: Correcting::new(Playing::new(session)), earlier: Vec::new() }
    }

    fn game(&self) -> &Kakao {
        self.scoring.playing.game()
    }

    fn rematch(&mut self, cx: &Context) {
        self.earlier.push(self.game().totals().clone());
        let session = self.scoring.playing.next_session(self.game().settings().clone(), cx);
        self.scoring = Correcting::new(Playing::new(session));
    }

    fn submit(&mut self, text: &str, cx: &Context) {
        let line = Line::read(text, self.game(), self.scoring.selected());
        match line.and_then(|line| Ok((line.replaces, line.throws()?))) {
            Ok((Some(at), throws)) => self.replace(at, throws, cx),
            Ok((None, throws)) => {
                if self.game().is_over() {
                    self.rematch(cx);
                }
                self.scoring.record_line(Entry::Play(throws), cx);
            }
            Err(error) if error.only_lacks_ring() => self.scoring.playing.prompt.refuse(error),
            Err(error) => self.scoring.playing.prompt.hand_back(error),
        }
    }

    fn replace(&mut self, at: usize, throws: Vec<Throw>, cx: &Context) {
        let seat = self.game().mover_of(at);
        let before = self.game().totals()[seat];
        let old = self.game().throws()[at..][..throws.len()].to_vec();
        let was_selected = self.scoring.selected().is_some();
        let entry = Entry::Correct { at, remove: throws.len(), moves: throws.clone() };
        if self.scoring.record_line(entry, cx) && was_selected {
            let news = text::corrected(
                old,
                throws,
                self.game().roster()[seat].clone(),
                before,
                self.game().totals()[seat],
            );
            self.scoring.playing.prompt.tell(news);
        }
    }
}

impl Screen for KakaoScreen {
    fn open_game(&self) -> &dyn OpenGame {
        &self.scoring.playing
    }

    fn open_game_mut(&mut self) -> &mut dyn OpenGame {
        &mut self.scoring.playing
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut offers = self.scoring.offers(Command::Throw);
        if !self.game().throws().is_empty() && self.scoring.selected().is_none() {
            offers.extend([Command::Star.listed(), Command::Aha.listed()]);
        }
        offers
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let line = self.scoring.playing.prompt.text().to_owned();
        match command {
            Command::Throw if line.trim().is_empty() => {}
            Command::Throw | Command::Replace => self.submit(&line, cx),
            Command::Star => self.submit(&Prize::Star.sign().to_string(), cx),
            Command::Aha => self.submit(&Prize::Aha.sign().to_string(), cx),
            Command::Rematch if self.scoring.playing.means_rematch(cx) => self.rematch(cx),
            _ => self.scoring.run(command, cx),
        }
    }

    fn edit(&mut self, input: &Input, _: &Context) {
        self.scoring.edit(input);
    }

    fn update(&mut self, cx: &mut Context, _: bool) -> bool {
        self.scoring.playing.update_tally(cx)
    }

    fn draw(&self, pen: &mut Pen, area: Rect, _: &Context) {
        view::View::new(&self.scoring, &self.earlier).draw(pen, area);
    }

    fn status(&self, ui: Ui) -> String {
        text::status(self.game(), ui)
    }

    fn help(&self) -> Vec<Phrase> {
        vec![text::HELP_THROWS, text::HELP_PRIZES, text::HELP_ENTERING, text::HELP_OTHER_GAMES]
    }
}
