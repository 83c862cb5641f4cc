//! The rules of the game in front, and its keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::page::{Overlay, moved};
use crate::catalog::GameName;
use crate::text::{Phrase, app};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Binding, Command, Controls, Listing, Offer, Presence, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::look::Look;
use crate::tui::widgets::{Pen, padded, wrap};

const WIDTH: u16 = 80;
const COLUMN_WIDTH: u16 = 38;
const KEY_WIDTH: u16 = 6;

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

    fn lines(&self, area: Rect, look: Look) -> Vec<Line<'static>> {
        let width = area.width.min(WIDTH).saturating_sub(4);
        let paragraphs = self.paragraphs.iter().map(|paragraph| look.spell(paragraph.get(look.ui)));
        let paragraphs = paragraphs.flat_map(|text| wrap(text, width).into_iter().chain([Line::default()]));
        let rows = self.keys.len().div_ceil(usize::from(width / COLUMN_WIDTH).max(1));
        let key_rows = (0..rows).map(|row| {
            Line::from_iter(self.keys.iter().skip(row).step_by(rows).flat_map(|offer| {
                let key = Span::styled(padded(&look.spell(&offer.key_name()), KEY_WIDTH), look.key());
                let room = COLUMN_WIDTH.min(width).saturating_sub(KEY_WIDTH);
                [key, padded(offer.wording.full.get(look.ui), room).into()]
            }))
        });
        paragraphs.chain(key_rows).chain([Line::styled(look.say(app::CONTROL_KEY), look.faint())]).collect()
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
        let rows = self.lines(cx.area, cx.look).len() + 3;
        self.scroll = moved(self.scroll, rows.saturating_sub(cx.area.height.into()), input);
    }
}

impl Overlay for HelpPage {
    fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let lines = self.lines(area, look);
        let is_cut = lines.len() + 2 > usize::from(area.height);
        let mut title = look.say(self.game);
        if is_cut {
            title = format!("{title} · {}", look.spell(app::MORE_BELOW.get(look.ui)));
        }
        let inside = pen.popup(area, WIDTH, lines.len() as u16 + 2, &title);
        pen.lines(inside, lines.into_iter().skip(if is_cut { self.scroll } else { 0 }));
    }
}
