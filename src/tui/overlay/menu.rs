//! The menu: every command that applies now, with its key.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::page::moved;
use crate::text::app;
use crate::tui::click::Target;
use crate::tui::command::{Command, Offer, bound};
use crate::tui::keys::Input;
use crate::tui::look::{PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, padded, right_aligned, widest, window};

const WIDTH: u16 = 46;

pub struct Menu {
    entries: Vec<Offer>,
    place: usize,
}

pub enum MenuAnswer {
    Stay,
    Close,
    Run(Command),
}

impl Menu {
    pub fn new(mut offers: Vec<Offer>) -> Self {
        offers.retain(Offer::is_in_menu);
        // Enter straight after opening must cost nothing.
        let place = offers.iter().position(|offer| offer.command == Command::Help).unwrap_or(0);
        Self { entries: offers, place }
    }

    pub fn own_offers(&self) -> Vec<Offer> {
        let close = Command::Menu.key().map(|key| Command::Close.hinted().on(key));
        let offers = [Command::Run.hinted(), Command::Choose.hinted(), Command::Close.also_on(Input::Esc)];
        offers.into_iter().chain(close).collect()
    }

    /// An entry's own key runs it too, unless the menu needs that key.
    pub fn press(&mut self, input: &Input) -> MenuAnswer {
        let count = self.entries.len();
        self.place = match (bound(&self.own_offers(), input), input) {
            (Some(offer), _) if offer.command == Command::Run => {
                return MenuAnswer::Run(self.entries[self.place].command);
            }
            (Some(_), _) => return MenuAnswer::Close,
            (None, Input::Up) => (self.place + count - 1) % count,
            (None, Input::Down) => (self.place + 1) % count,
            (None, Input::PageUp | Input::PageDown | Input::Home | Input::End) => {
                moved(self.place, count, input)
            }
            (None, _) => {
                return bound(&self.entries, input)
                    .map_or(MenuAnswer::Stay, |offer| MenuAnswer::Run(offer.command));
            }
        };
        MenuAnswer::Stay
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let height = self.entries.len() as u16 + 2;
        let mut title = look.say(app::MENU_TITLE);
        if height > area.height {
            title = format!("{title} · {}", look.spell(app::MORE_BELOW.get(look.ui)));
        }
        pen.targets.add(area, Target::Press(Input::Esc));
        let mut inside = pen.popup(area, WIDTH, height, &title);
        let keys: Vec<String> = self.entries.iter().map(|offer| look.spell(&offer.key_name())).collect();
        let key_width = widest(&keys);
        for place in window(self.entries.len(), inside.height.into(), self.place) {
            let is_chosen = place == self.place;
            let wording = self.entries[place].command.wording().full.get(look.ui);
            let text = format!("{}{wording}", if is_chosen { "▶" } else { " " });
            let line = Line::from(vec![
                padded(&text, inside.width.saturating_sub(key_width)).into(),
                Span::styled(
                    right_aligned(&keys[place], key_width),
                    if is_chosen { PLAIN } else { look.key() },
                ),
            ]);
            let row = inside.cut_top(1);
            pen.line(row, line.style(if is_chosen { badge(PLAIN) } else { PLAIN }));
            pen.targets.add(row, Target::Run(self.entries[place].command));
        }
    }
}
