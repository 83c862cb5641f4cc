//! Where each part of the word chain's screen goes.

use ratatui::layout::{Margin, Rect};

use super::{WordsScreen, players_view, result_view};
use crate::game::Game;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Cut, is_roomy};
use crate::words::Lang;

const MAX_NOTICE_ROWS: u16 = 4;

pub struct Areas {
    pub is_roomy: bool,
    pub chain: Rect,
    /// Inside `chain`: the words, and in a tall window the last of them in large letters.
    pub words: Rect,
    pub last_word: Rect,
    pub players: Rect,
    /// The turn that is on, or the result.
    pub stage: Rect,
    /// Of the frame on the stage that holds the letter needed, or the result. 0 in a small window.
    pub frame_height: u16,
    pub notice: Rect,
}

impl Areas {
    pub fn new(screen: &WordsScreen, whole: Rect, theme: Theme) -> Self {
        let is_over = screen.game().is_over();
        let is_roomy = is_roomy(whole);
        let is_korean = screen.game().lang() == Lang::Korean;
        let mut area = whole;
        let notice_rows = screen.playing.prompt.notice_lines(theme, area.inset().width).len() as u16;
        let notice = area.cut_bottom(notice_rows.clamp(if is_over { 0 } else { 2 }, MAX_NOTICE_ROWS)).inset();
        let frame_height = match (whole.width, whole.height) {
            _ if !is_roomy => 0,
            (110.., 36..) => 14,
            (100.., 30..) => 11,
            // A plain screen has no half rows.
            _ if theme.is_plain && !is_over && whole.height >= 22 => 10 + u16::from(is_korean),
            _ if is_korean => 8,
            _ => 6,
        };
        let stage_rows = match is_over {
            true => {
                frame_height + result_view::rows(screen, theme, whole.width, is_roomy).len().max(1) as u16 + 1
            }
            false => frame_height.max(3),
        };
        let stage = area.cut_bottom(stage_rows.min(area.height.saturating_sub(2)));
        let players = if is_roomy {
            area.cut_right(players_view::width(screen.game(), theme).min(area.width / 2))
        } else {
            area.cut_bottom((!is_over).into())
        };
        let mut words = if is_roomy { area.inner(Margin::new(2, 1)) } else { area.inset() };
        let last_word = words.cut_bottom(match words.height {
            _ if !is_roomy || is_over => 0,
            20.. => 12,
            13.. => 6,
            _ => 0,
        });
        Self { is_roomy, chain: area, words, last_word, players, stage, frame_height, notice }
    }
}
