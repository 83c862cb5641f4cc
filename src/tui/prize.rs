//! How a star and an aha look, wherever a card shows one.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::game::Prize;
use crate::text::kakao as text;
use crate::tui::look::{Look, badge};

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
