//! The list of house words, where one can be removed.

use std::collections::HashSet;

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::text::house as text;
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, Presence, UNDO_KEY, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::pages::Page;
use crate::tui::widgets::Pen;
use crate::tui::widgets::table::{Table, moved};
use crate::tui::words::WordsCommand;
use crate::words::{HouseWord, Theme};

commands! {
    pub enum HouseCommand {
        Close: Key(Enter), CLOSE, Harmless;
        Remove: Key(Delete), REMOVE_WORD, Plays;
        Undo: UNDO_KEY, UNDO, Plays;
    }
}

pub struct HousePage {
    words: Vec<HouseWord>,
    place: usize,
    /// The removals that can be undone, the latest last. Each holds one word, once for each list that had it.
    removed: Vec<Vec<HouseWord>>,
}

impl HousePage {
    pub fn new(cx: &Context) -> Self {
        let all = cx.store.house_words();
        let mut seen = HashSet::new();
        let words = all.iter().filter(|word| seen.insert(word.appearance())).cloned().collect();
        Self { words, place: 0, removed: Vec::new() }
    }

    fn remove_chosen(&mut self, cx: &Context) {
        let word = self.words.remove(self.place);
        let alike = Vec::from_iter(
            cx.store.house_words().into_iter().filter(|other| other.appearance() == word.appearance()),
        );
        alike.iter().for_each(|word| cx.store.set_house_word(word, false));
        self.removed.push(alike);
        self.place = self.place.min(self.words.len().saturating_sub(1));
    }

    fn bring_back(&mut self, cx: &Context) {
        let alike = self.removed.pop().unwrap_or_default();
        alike.iter().for_each(|word| cx.store.set_house_word(word, true));
        if let Some(word) = alike.into_iter().next() {
            self.words.insert(self.place, word);
        }
    }
}

impl Page for HousePage {
    fn opener(&self) -> AppCommand {
        AppCommand::HouseWords
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let height = self.words.len().clamp(1, 100) as u16 + 7;
        let mut inside = pen.popup(area, 50, height, text::TITLE.get(look.ui));
        let news = match self.removed.last().and_then(|alike| alike.first()) {
            Some(word) => look.say(text::removed(&word.key)),
            None => look.say(text::explained(WordsCommand::Allow.key_name())),
        };
        pen.text_at_bottom(&mut inside, Span::styled(news, look.faint()));
        if self.words.is_empty() {
            return pen.line(inside, look.say(text::NONE));
        }
        let widths = &[Constraint::Fill(1), Constraint::Length(9)];
        let list = Table { count: self.words.len(), chosen: Some(self.place), widths, opens_on_click: false };
        list.draw(pen, inside, |place| {
            let HouseWord { scope, key } = &self.words[place];
            let theme = Theme::ALL.into_iter().find(|theme| scope.starts_with(theme.code()));
            let scope = theme.map_or_else(|| look.say(text::scope(scope)), |theme| look.say(theme));
            Row::new([Span::raw(key), Span::styled(scope, look.faint())])
        });
    }
}

impl Controls for HousePage {
    type Command = HouseCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<HouseCommand>> {
        use HouseCommand::*;
        let mut offers = vec![Close.offer(Presence::Quiet)];
        if !self.words.is_empty() {
            offers.extend([Remove.prominent(), Remove.also_on(Input::Backspace), Offer::arrows_choose()]);
        }
        if !self.removed.is_empty() {
            offers.push(Undo.prominent());
        }
        offers
    }

    fn run(&mut self, command: HouseCommand, cx: &mut Context) -> Option<Action> {
        match command {
            HouseCommand::Close => return Some(Action::ClosePage),
            HouseCommand::Remove => self.remove_chosen(cx),
            HouseCommand::Undo => self.bring_back(cx),
        }
        None
    }

    fn edit(&mut self, input: &Input, _: &mut Context) {
        self.place = moved(self.place, self.words.len(), input);
    }
}
