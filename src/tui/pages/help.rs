//! The rules of the game in front, and its keys.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table};

use crate::catalog::GameName;
use crate::text::{Phrase, app};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Binding, Command, Controls, Listing, Offer, Presence, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::look::Look;
use crate::tui::pages::Page;
use crate::tui::widgets::table::moved;
use crate::tui::widgets::{Cut, Pen, is_roomy, wrapped, wrapped_height};

const WIDTH: u16 = 80;

commands! {
    pub enum HelpCommand {
        Close: Key(Enter), CLOSE, Harmless;
    }
}

pub struct HelpPage {
    game: GameName,
    paragraphs: Vec<Phrase>,
    keys: Vec<Listing>,
    scroll: usize,
}

impl HelpPage {
    pub fn new(game: GameName, paragraphs: Vec<Phrase>, mut offers: Vec<Listing>) -> Self {
        offers.retain(|offer| {
            offer.presence != Presence::Quiet
                && offer.binding != Binding::MenuOnly
                && offer.wording != AppCommand::Menu.wording()
        });
        offers.push(AppCommand::Menu.listed().listing);
        Self { game, paragraphs, keys: offers, scroll: 0 }
    }

    fn rules(&self, look: Look) -> Text<'static> {
        let paragraphs =
            self.paragraphs.iter().map(|paragraph| Line::from(look.spell(paragraph.get(look.ui))));
        paragraphs.flat_map(|paragraph| [Line::default(), paragraph]).skip(1).collect()
    }

    /// The keys stand in two columns under the rules. A compact window leaves them to the menu.
    fn key_rows(&self, area: Rect) -> u16 {
        if is_roomy(area) { self.keys.len().div_ceil(2) as u16 } else { 0 }
    }

    /// Returns how high the page is with nothing cut off.
    fn height(&self, area: Rect, look: Look) -> u16 {
        wrapped_height(self.rules(look), area.width.min(WIDTH).saturating_sub(4)) + self.key_rows(area) + 4
    }
}

impl Page for HelpPage {
    fn opener(&self) -> AppCommand {
        AppCommand::Help
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let height = self.height(area, look);
        let mut title = look.say(self.game);
        if height > area.height {
            title = format!("{title} · {}", look.spell(app::MORE_BELOW.get(look.ui)));
        }
        let mut inside = pen.popup(area, WIDTH, height, &title);
        pen.line(inside.cut_bottom(1), Span::styled(look.say(app::CONTROL_KEY), look.faint()));
        let rows = self.key_rows(area);
        let row = |first: usize| {
            Row::new(self.keys.iter().skip(first).step_by(rows.into()).flat_map(|offer| {
                [
                    Span::styled(look.spell(&offer.key_name()), look.key()),
                    offer.wording.full.get(look.ui).into(),
                ]
            }))
        };
        let widths = [Constraint::Length(5), Constraint::Fill(1)].repeat(2);
        pen.render(Table::new((0..rows.into()).map(row), widths), inside.cut_bottom(rows));
        inside.cut_bottom(rows.min(1));
        let scroll = (self.scroll as u16).min(height.saturating_sub(area.height));
        pen.render(wrapped(self.rules(look)).scroll((scroll, 0)), inside);
    }
}

impl Controls for HelpPage {
    type Command = HelpCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<HelpCommand>> {
        vec![HelpCommand::Close.offer(Presence::Quiet)]
    }

    fn run(&mut self, HelpCommand::Close: HelpCommand, _: &mut Context) -> Option<Action> {
        Some(Action::ClosePage)
    }

    fn edit(&mut self, input: &Input, cx: &mut Context) {
        let hidden = self.height(cx.area, cx.look).saturating_sub(cx.area.height);
        self.scroll = moved(self.scroll, usize::from(hidden) + 1, input);
    }
}
