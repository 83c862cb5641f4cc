//! The menu: every command that applies now, with its key.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::Row;

use crate::text::commands::Wording;
use crate::text::{Phrase, app};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Listing, Offer, Presence, commands, listings, with_key};
use crate::tui::keys::{Click, Input};
use crate::tui::widgets::table::{Table, moved};
use crate::tui::widgets::{Pen, cells, widest};

/// The frame, the margins and the pointer take this many cells beside the entries and their keys.
const AROUND_ENTRIES: u16 = 6;

commands! {
    pub enum MenuCommand {
        Run: Key(Enter), RUN, Harmless;
        Close: AppCommand::Menu.binding(), CLOSE, Harmless;
    }
}

pub struct Menu {
    title: Phrase,
    entries: Vec<Listing>,
    place: usize,
}

pub enum MenuAnswer {
    Stay,
    Close,
    Run(Wording),
}

fn own_offers() -> Vec<Offer<MenuCommand>> {
    use MenuCommand::*;
    vec![Run.hinted(), Offer::arrows_choose(), Close.also_on(Input::Esc), Close.hinted()]
}

impl Menu {
    pub fn new(mut entries: Vec<Listing>) -> Self {
        entries.retain(|entry| entry.is_in_menu() && entry.presence != Presence::Setting);
        // The menu opens on Help, so that a stray Enter does no harm.
        let place = entries.iter().position(|entry| entry.wording == AppCommand::Help.wording()).unwrap_or(0);
        Self { title: app::MENU_TITLE, entries, place }
    }

    pub fn of_settings(mut entries: Vec<Listing>) -> Self {
        entries.retain(|entry| entry.presence == Presence::Setting);
        Self { title: app::SETTINGS_TITLE, entries, place: 0 }
    }

    pub fn own_listings(&self) -> Vec<Listing> {
        listings(own_offers())
    }

    /// An entry's own key runs it too, unless the menu needs that key.
    pub fn press(&mut self, input: &Input) -> MenuAnswer {
        match with_key(own_offers(), input).and_then(|offer| offer.command) {
            Some(MenuCommand::Run) => return MenuAnswer::Run(self.entries[self.place].wording),
            Some(MenuCommand::Close) => return MenuAnswer::Close,
            None => {}
        }
        let count = self.entries.len();
        self.place = match input {
            Input::Click(Click::Row(place)) => return MenuAnswer::Run(self.entries[*place % count].wording),
            Input::Up => (self.place + count - 1) % count,
            Input::Down => (self.place + 1) % count,
            Input::PageUp | Input::PageDown | Input::Home | Input::End => moved(self.place, count, input),
            _ => {
                let entry = self.entries.iter().find(|entry| entry.has_key(input));
                return entry.map_or(MenuAnswer::Stay, |entry| MenuAnswer::Run(entry.wording));
            }
        };
        MenuAnswer::Stay
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let height = self.entries.len() as u16 + 2;
        let mut title = look.say(self.title);
        if height > area.height {
            title = format!("{title} · {}", look.spell(app::MORE_BELOW.get(look.ui)));
        }
        pen.on_click(area, Input::Esc);
        let keys: Vec<String> = self.entries.iter().map(|offer| look.spell(&offer.key_name())).collect();
        let labels = widest(self.entries.iter().map(|entry| entry.wording.full.get(look.ui)));
        let inside =
            pen.popup(area, labels.max(cells(&title)) + widest(&keys) + AROUND_ENTRIES, height, &title);
        let widths = &[Constraint::Fill(1), Constraint::Length(widest(&keys))];
        let list = Table { count: keys.len(), chosen: Some(self.place), widths, opens_on_click: true };
        list.draw(pen, inside, |place| {
            let key = Line::styled(keys[place].clone(), look.key()).right_aligned();
            Row::new([self.entries[place].wording.full.get(look.ui).into(), key])
        });
    }
}
