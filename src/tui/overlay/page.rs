//! What the app needs of a page, and what a page can ask of the app.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::catalog::Setup;
use crate::store::Saved;
use crate::text::Say;
use crate::tui::click::{Click, Target};
use crate::tui::command::{Command, Offer, Presence, bound};
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::widgets::Pen;
use crate::words::ListReport;

pub trait Overlay {
    /// What can be done now, the most important first. The app adds the keys that close the page.
    fn offers(&self) -> Vec<Offer>;
    fn run(&mut self, command: Command, cx: &Context) -> Option<PageAction>;
    /// Takes a key that no command has.
    fn edit(&mut self, input: &Input, cx: &Context);
    fn draw(&self, pen: &mut Pen, area: Rect);

    /// Whether something is being typed.
    fn has_draft(&self) -> bool {
        false
    }

    /// Takes in background work. Returns whether the picture has changed.
    fn update(&mut self) -> bool {
        false
    }

    /// Hears how a request that leaves it open went: with a refusal, or well.
    fn answer(&mut self, _refusal: Option<Box<dyn Say>>) {}

    fn press(&mut self, input: &Input, cx: &mut Context) -> Option<PageAction> {
        match bound(&self.offers(), input) {
            Some(&Offer { presence: Presence::Refused(reason), .. }) => self.answer(Some(Box::new(reason))),
            Some(offer) if offer.command.plays() && !cx.keys.may_play() => {}
            Some(offer) => return self.run(offer.command, cx),
            None => self.edit(input, cx),
        }
        None
    }
}

pub enum PageAction {
    Close,
    /// With how its word list was read.
    Start(Setup, Option<ListReport>),
    Replay(Box<Saved>),
    CarryOn(String),
    /// A game and its copies.
    Delete(Vec<String>),
}

/// The place in a list of `count` after this key.
pub fn moved(place: usize, count: usize, input: &Input) -> usize {
    const PAGE: usize = 10;
    let place = match input {
        Input::Up => place.saturating_sub(1),
        Input::Down => place + 1,
        Input::PageUp => place.saturating_sub(PAGE),
        Input::PageDown => place + PAGE,
        Input::Home => 0,
        Input::End => count,
        Input::Click(Click::Row(row)) => *row,
        _ => place,
    };
    place.min(count.saturating_sub(1))
}

/// Makes each row of the area choose its entry of a list. A click on the chosen one presses `again`, if given.
pub fn note_rows(pen: &mut Pen, area: Rect, entries: Range<usize>, chosen: usize, again: Option<Input>) {
    for (row, entry) in area.rows().zip(entries) {
        let key = again.clone().filter(|_| entry == chosen);
        pen.targets.add(row, key.map_or(Click::Row(entry).into(), Target::Press));
    }
}
