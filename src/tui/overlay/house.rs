//! The list of house words, where one can be removed.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Overlay, Request, moved};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::theme::{PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};
use crate::words::HouseWord;

pub struct HousePage {
    words: Vec<HouseWord>,
    place: usize,
    news: String,
}

impl HousePage {
    pub fn new(cx: &Context) -> Self {
        let words = Vec::from_iter(cx.store.house_words());
        Self {
            words,
            place: 0,
            news: "When the dictionary lacks a word, ^A allows it. It is then kept here for later games."
                .to_owned(),
        }
    }
}

impl Overlay for HousePage {
    fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        if let (Action::Delete | Action::Backspace, Some(word)) = (&action, self.words.get(self.place)) {
            cx.store.set_house_word(word, false);
            self.news = format!("Removed \"{}\".", self.words.remove(self.place).key);
        }
        self.place = moved(self.place, self.words.len(), &action);
        matches!(action, Action::Cancel | Action::Enter).then_some(Request::Close)
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let mut inside = pen.popup(area, 50, self.words.len().clamp(1, 100) as u16 + 5, "House words");
        let (news, faint) = (inside.cut_bottom(3).cut_bottom(2), pen.theme.faint());
        pen.lines(news, wrap(Span::styled(&self.news, faint), news.width));
        let lines = window(self.words.len(), inside.height.into(), self.place).map(|place| {
            let HouseWord { scope, key } = &self.words[place];
            let scope = if scope.len() == 2 { scope } else { "word list" };
            let style = if place == self.place { badge(PLAIN) } else { PLAIN };
            Line::from(vec![
                Span::styled(padded(key, inside.width.saturating_sub(10)), style),
                Span::styled(format!(" {scope}"), faint),
            ])
        });
        pen.lines(inside, lines.chain(self.words.is_empty().then(|| "There are none.".into())));
    }

    fn hints(&self) -> Vec<Hint> {
        vec![
            Action::HouseWords.hint("close"),
            Action::Delete.hint("remove"),
            Hint { key: "↑↓", label: "choose" },
        ]
    }
}
