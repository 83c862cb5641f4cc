//! Colours. All are mid-tones, which read on a dark and a light background; body text keeps the default.

use ratatui::style::{Color, Modifier, Style};

use crate::game::{MAX_PLAYERS, Seat};

const PLAYER_COLOURS: [u8; MAX_PLAYERS] = [33, 166, 35, 170, 37, 136, 99, 168, 64, 67];

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub has_colour: bool,
}

impl Theme {
    pub fn from_env() -> Self {
        Self { has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) }
    }

    fn ink(self, colour: u8) -> Style {
        if self.has_colour { PLAIN.fg(Color::Indexed(colour)) } else { PLAIN }
    }

    pub fn faint(self) -> Style {
        self.ink(244)
    }

    pub fn key(self) -> Style {
        self.ink(32).patch(BOLD)
    }

    pub fn good(self) -> Style {
        self.ink(34).patch(BOLD)
    }

    pub fn bad(self) -> Style {
        self.ink(197).patch(BOLD)
    }

    /// Stars, linking letters and checkouts.
    pub fn gold(self) -> Style {
        self.ink(172).patch(BOLD)
    }

    pub fn player(self, seat: Seat) -> Style {
        self.ink(PLAYER_COLOURS[seat % MAX_PLAYERS])
    }

    pub fn strong_player(self, seat: Seat) -> Style {
        self.player(seat).patch(BOLD)
    }
}

/// Text on a solid ground of the style's colour.
pub fn badge(style: Style) -> Style {
    style.add_modifier(Modifier::REVERSED | Modifier::BOLD)
}
