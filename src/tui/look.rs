//! The language, and colours and symbols as far as the terminal has them. Body text keeps the default colour.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::game::{MAX_PLAYERS, Prize, Seat};
use crate::text::{Say, Ui, kakao as text};

// These are indices into the terminal's 256 colours. All are mid-tones, which can be read on dark and on light.
pub const STAR: u8 = 172;
pub const AHA: u8 = 170;
const DANGER: u8 = 197;
/// Players get only cool colours, so that none can be taken for one of the three above.
const PLAYER_COLOURS: [u8; MAX_PLAYERS] = [33, 35, 99, 37, 106, 67, 65, 61, 30, 103];
/// Yellow vanishes on white, red is danger and magenta is the aha. So these come again underlined, and then in italics.
const BASIC_PLAYER_COLOURS: [Color; 3] = [Color::Blue, Color::Green, Color::Cyan];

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
        self.ink(DANGER, Color::Red).patch(BOLD)
    }

    /// Returns the style of stars, linking letters and checkouts.
    pub fn gold(self) -> Style {
        self.ink(STAR, Color::Reset).patch(BOLD)
    }

    pub fn aha(self) -> Style {
        self.ink(AHA, Color::Magenta).patch(BOLD)
    }

    pub fn player(self, seat: Seat) -> Style {
        let basic = BASIC_PLAYER_COLOURS[seat.0 % BASIC_PLAYER_COLOURS.len()];
        let style = self.ink(PLAYER_COLOURS[seat.0 % MAX_PLAYERS], basic);
        match seat.0 / BASIC_PLAYER_COLOURS.len() {
            round if round == 0 || self.palette != Palette::Basic => style,
            1 => style.add_modifier(Modifier::UNDERLINED),
            2 => style.add_modifier(Modifier::ITALIC),
            _ => style.add_modifier(Modifier::UNDERLINED | Modifier::ITALIC),
        }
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

pub fn prize_style(prize: Prize, look: Look) -> Style {
    if prize == Prize::Star { look.gold() } else { look.aha() }
}

pub fn prize_sign(prize: Prize, look: Look) -> Span<'static> {
    Span::styled(if prize == Prize::Star { "★" } else { "#" }, prize_style(prize, look))
}

pub fn prize_badge(prize: Prize, look: Look) -> Span<'static> {
    let name = if prize == Prize::Star { text::STAR } else { text::AHA };
    Span::styled(format!(" {} ", name.get(look.ui)), badge(prize_style(prize, look)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the hue of a colour of the 6×6×6 cube, in degrees.
    fn hue(index: u8) -> f64 {
        let level =
            |place: u8| [0.0, 95.0, 135.0, 175.0, 215.0, 255.0][usize::from((index - 16) / place % 6)];
        let (red, green, blue) = (level(36), level(6), level(1));
        f64::atan2(3_f64.sqrt() * (green - blue), 2.0 * red - green - blue).to_degrees()
    }

    #[test]
    fn no_players_colour_is_near_that_of_the_star_the_aha_or_danger() {
        for player in PLAYER_COLOURS {
            for other in [STAR, AHA, DANGER] {
                let apart = (hue(player) - hue(other)).rem_euclid(360.0);
                assert!((30.0..=330.0).contains(&apart), "{player} and {other}");
            }
        }
    }
}
