//! How a star and an aha look, wherever a card shows one.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::darts::kakao::Prize;
use crate::text::kakao as text;
use crate::tui::theme::{Theme, badge};

pub fn prize_style(prize: Prize, theme: Theme) -> Style {
    if prize == Prize::Star { theme.gold() } else { theme.bad() }
}

pub fn prize_badge(prize: Prize, theme: Theme) -> Span<'static> {
    let name = if prize == Prize::Star { text::STAR } else { text::AHA };
    Span::styled(format!(" {} ", name.get(theme.ui)), badge(prize_style(prize, theme)))
}
