//! The language, and colours and symbols as far as the terminal has them. Body text keeps the default colour.

use ratatui::style::{Color, Modifier, Style};

use crate::game::{MAX_PLAYERS, Seat};
use crate::text::{Say, Ui};

/// These are mid-tones, which can be read on a dark and a light background. None is near the gold of a star.
const PLAYER_COLOURS: [u8; MAX_PLAYERS] = [33, 170, 35, 167, 99, 37, 64, 133, 67, 95];
/// Yellow vanishes on white, so there are five. From the sixth seat on, they come again underlined.
const BASIC_PLAYER_COLOURS: [Color; 5] = [Color::Blue, Color::Magenta, Color::Green, Color::Red, Color::Cyan];

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    None,
    /// The terminal has 8 or 16 colours.
    Basic,
    #[default]
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub ui: Ui,
    pub palette: Palette,
    /// Draws with ASCII and the players' own letters only.
    pub is_plain: bool,
    /// The terminal gives characters of ambiguous width, such as é and ж, two cells.
    pub is_wide: bool,
}

impl Look {
    pub fn say(self, message: impl Say) -> String {
        message.say(self.ui)
    }

    /// Picks whichever of the two colours the palette has. `full` is an index into the 256 colours.
    fn ink(self, full: u8, basic: Color) -> Style {
        match self.palette {
            Palette::None => PLAIN,
            Palette::Basic => PLAIN.fg(basic),
            Palette::Full => PLAIN.fg(Color::Indexed(full)),
        }
    }

    pub fn faint(self) -> Style {
        self.ink(244, Color::Reset)
    }

    pub fn key(self) -> Style {
        self.ink(32, Color::Reset).patch(BOLD)
    }

    pub fn good(self) -> Style {
        self.ink(34, Color::Green).patch(BOLD)
    }

    pub fn bad(self) -> Style {
        self.ink(197, Color::Red).patch(BOLD)
    }

    /// Returns the style of stars, linking letters and checkouts.
    pub fn gold(self) -> Style {
        self.ink(172, Color::Reset).patch(BOLD)
    }

    pub fn player(self, seat: Seat) -> Style {
        let basic = BASIC_PLAYER_COLOURS[seat.0 % BASIC_PLAYER_COLOURS.len()];
        let style = self.ink(PLAYER_COLOURS[seat.0 % MAX_PLAYERS], basic);
        let is_repeat = self.palette == Palette::Basic && seat.0 >= BASIC_PLAYER_COLOURS.len();
        if is_repeat { style.add_modifier(Modifier::UNDERLINED) } else { style }
    }

    pub fn strong_player(self, seat: Seat) -> Style {
        self.player(seat).patch(BOLD)
    }

    /// On a plain screen, spells powers and arrow keys in ASCII. That widens the text, so call it before layout.
    pub fn spell(self, text: &str) -> String {
        #[rustfmt::skip]
        const SPELLINGS: [(&str, &str); 7] = [
            ("¹", "^1"), ("²", "^2"), ("³", "^3"),
            ("↑↓", "Up/Dn"), ("←→", "Left/Right"), ("↑", "Up"), ("↓", "Down"),
        ];
        match text {
            _ if !self.is_plain => text.to_owned(),
            "←" => "Left".to_owned(),
            "→" => "Right".to_owned(),
            _ => SPELLINGS.iter().fold(text.to_owned(), |text, (symbol, ascii)| text.replace(symbol, ascii)),
        }
    }
}

/// Returns a style for text on a solid background of this style's colour.
pub fn badge(style: Style) -> Style {
    style.add_modifier(Modifier::REVERSED | Modifier::BOLD)
}
