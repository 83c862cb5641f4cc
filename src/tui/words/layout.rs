//! Where each part of the word chain's screen goes. More room makes the large parts larger.

use ratatui::layout::Rect;

use super::points::sheet_view;
use super::{WordsScreen, chain_view, players_view, result_view};
use crate::game::Game;
use crate::tui::look::Look;
use crate::tui::widgets::{Cut, is_roomy};
use crate::words::Lang;

const MAX_NOTICE_ROWS: u16 = 4;
/// The typed line and the notices under it are never wider than this.
const WIDEST_LINE: u16 = 100;
/// The framed line takes three rows, and the marks under it take one.
const ENTRY_ROWS: u16 = 4;
/// The prize letters in large type, and their captions, take this many rows.
const LARGE_PRIZE_ROWS: u16 = 7;
/// The winner's name gets at most this many rows.
const HEADLINE_ROWS: u16 = 16;

/// The parts of the screen, roughly from top to bottom. A part that is not shown has an empty area.
#[derive(Default)]
pub struct Areas {
    pub is_roomy: bool,
    /// The players or, in a points game, the score sheet.
    pub players: Rect,
    /// The prize letters of a points game, and what the line would score.
    pub prizes: Rect,
    /// The last word in large letters or, at the end, who won or is out.
    pub hero: Rect,
    /// The last word's meaning, or what the last move cost.
    pub news: Rect,
    /// What is being typed, in large letters.
    pub draft: Rect,
    /// The line and its marks, or the result in words.
    pub stage: Rect,
    pub bank: Rect,
    pub notice: Rect,
    pub chain_title: Rect,
    /// The chain or, before the first word, the rules.
    pub words: Rect,
}

impl Areas {
    pub fn new(screen: &WordsScreen, whole: Rect, look: Look) -> Self {
        let notice_rows =
            screen.notice_lines(look, whole.inset().width.min(WIDEST_LINE), is_roomy(whole)).len() as u16;
        let notice_rows = notice_rows.min(MAX_NOTICE_ROWS);
        match (is_roomy(whole), screen.game().is_over()) {
            (false, _) => Self::small(screen, whole, notice_rows, look),
            (true, false) => {
                let lay_out = if screen.turn.bank.is_some() { Self::turn_with_bank } else { Self::turn };
                let areas = lay_out(screen, whole, notice_rows, look);
                let narrowed = |area: Rect| area.middle(WIDEST_LINE, area.height);
                let prizes =
                    if areas.prizes.height > 1 { areas.prizes } else { narrowed(areas.prizes).inset() };
                Self { prizes, stage: narrowed(areas.stage), notice: narrowed(areas.notice), ..areas }
            }
            (true, true) => Self::result(screen, whole, notice_rows, look),
        }
    }

    /// Lays out a window that has no room for frames and large letters.
    fn small(screen: &WordsScreen, mut area: Rect, notice_rows: u16, look: Look) -> Self {
        let is_over = screen.game().is_over();
        let notice = area.cut_bottom(notice_rows.max(if is_over { 0 } else { 2 })).inset();
        let rows =
            if is_over { result_view::rows(screen, look, area.width, false).len() as u16 + 1 } else { 3 };
        let stage = area.cut_bottom(rows.min(area.height.saturating_sub(2))).inset();
        let prizes = area.cut_bottom((screen.is_for_points() && !is_over).into()).inset();
        let players = if screen.is_for_points() {
            area.cut_top(sheet_view::rows(screen.game(), area.height.saturating_sub(1).max(1))).inset()
        } else {
            area.cut_bottom((!is_over).into()).inset()
        };
        let has_bank = screen.turn.bank.is_some() && !is_over;
        let bank = area.cut_bottom(if has_bank { area.height.saturating_sub(1) } else { 0 }).inset();
        Self { players, prizes, bank, news: notice, stage, notice, words: area.inset(), ..Self::default() }
    }

    /// Begins a roomy layout with the players at the top. Also returns the room that is left.
    fn with_players(screen: &WordsScreen, whole: Rect, look: Look) -> (Self, Rect) {
        let mut area = whole.inset();
        let game = screen.game();
        let players = if screen.is_for_points() {
            // At the end, everyone's rounds matter more than the large type does.
            let sheet = area.cut_top(sheet_view::rows(
                game,
                if game.is_over() { area.height * 3 / 5 } else { (area.height / 5).max(4) },
            ));
            area.cut_top((area.height > 30).into());
            sheet
        } else {
            area.cut_top(players_view::rows(game, look, area))
        };
        (Self { is_roomy: true, players, ..Self::default() }, area)
    }

    fn turn(screen: &WordsScreen, whole: Rect, notice_rows: u16, look: Look) -> Self {
        let game = screen.game();
        let (mut areas, mut area) = Self::with_players(screen, whole, look);
        let least_rows = if game.lang() == Lang::Korean { 5 } else { 4 };
        let prize_rows = match area.height {
            _ if !screen.is_for_points() => 0,
            32.. => LARGE_PRIZE_ROWS,
            _ => 1,
        };
        // The last word and the draft are equally large. Each height suits one size of the typeface.
        let (hero_rows, draft_rows) = match area.height - prize_rows {
            36.. => (12, 13),
            32.. => (11, 12),
            28.. => (8, 9),
            // A plain screen has no half rows, so only the last word can be large.
            _ if look.is_plain => (2 * least_rows - 1, 0),
            21.. => (6, 7),
            20.. => (6, 6),
            // The prize letters light up in the draft, so it must have room to be large.
            _ if screen.is_for_points() => (least_rows, least_rows + 1),
            _ => (least_rows, least_rows),
        };
        if game.links().is_empty() && game.loss().is_none() {
            areas.notice = area.cut_bottom(notice_rows.max(1));
            areas.stage = area.cut_bottom(ENTRY_ROWS);
            areas.prizes = area.cut_bottom(prize_rows);
            let rules_rows = if screen.is_for_points() { 5 } else { 8 };
            areas.draft = area.cut_bottom(draft_rows.min(area.height.saturating_sub(rules_rows)));
            areas.words = area;
            return areas;
        }
        areas.hero = area.cut_top(hero_rows);
        area.cut_top((area.height > 26).into());
        areas.news =
            area.cut_top(area.height.saturating_sub(draft_rows + prize_rows + ENTRY_ROWS + 2).clamp(1, 2));
        areas.draft = area.cut_top(draft_rows);
        areas.prizes = area.cut_top(prize_rows);
        // The line must not move, so a notice takes the row of the marks before it takes the chain's.
        let is_tight = notice_rows > 0 && area.height < ENTRY_ROWS + notice_rows + 2;
        areas.stage = area.cut_top(ENTRY_ROWS - u16::from(is_tight));
        areas.notice = area.cut_top(notice_rows.max((area.height > 2).into()));
        areas.chain_title = area.cut_top((area.height > 1).into());
        areas.words = area.inset();
        areas
    }

    /// Everyone must be able to read the word bank, so it takes the room of the large draft and of most of the
    /// chain.
    fn turn_with_bank(screen: &WordsScreen, whole: Rect, notice_rows: u16, look: Look) -> Self {
        const RULES_ROWS: u16 = 4;
        let game = screen.game();
        let (mut areas, mut area) = Self::with_players(screen, whole, look);
        let is_tall = area.height >= 32;
        if game.links().is_empty() && game.loss().is_none() {
            areas.words = area.cut_top(RULES_ROWS).inset();
        } else {
            let least = if game.lang() == Lang::Korean { 5 } else { 4 };
            areas.hero = area.cut_top(if is_tall { 8 } else { least });
            areas.news = area.cut_top(if game.loss().is_some() { 2 } else { 1 });
            areas.words = area.cut_bottom(1).inset();
        }
        areas.prizes = area.cut_top(screen.is_for_points().into());
        areas.stage = area.cut_top(ENTRY_ROWS);
        areas.notice = area.cut_top(notice_rows.max(1));
        Self { bank: area, ..areas }
    }

    fn result(screen: &WordsScreen, whole: Rect, notice_rows: u16, look: Look) -> Self {
        let (areas, mut area) = Self::with_players(screen, whole, look);
        let notice = area.cut_bottom(notice_rows);
        let rows = result_view::rows(screen, look, whole.width, true).len() as u16 + 2;
        // A points game has more to say, so its chain gets only the rows that the winner's name can spare.
        let spare_rows = if screen.is_for_points() { area.height.saturating_sub(rows + 8) } else { u16::MAX };
        let chain_rows =
            chain_view::row_count(screen.game(), area.inset(), (area.height / 5 + 1).min(spare_rows));
        let words = area.cut_bottom(chain_rows).inset();
        let chain_title = area.cut_bottom((area.height > rows + 4 && chain_rows > 0).into());
        let mut area = area.middle(area.width, HEADLINE_ROWS + rows);
        let stage = area.cut_bottom(rows);
        Self { hero: area, stage, notice, chain_title, words, ..areas }
    }
}
