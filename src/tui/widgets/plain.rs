//! Redraws a finished frame for terminals that lack our colours or symbols, or give them two cells.

use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

fn ascii(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '−' | '–' => '-',
        '━' | '▄' => '=',
        '▁'..='▇' => '_',
        '│' | '┃' => '|',
        '┬' | '├' | '╭' | '╮' | '╰' | '╯' | '┏' | '┓' | '┗' | '┛' | '✓' => '+',
        '→' | '▶' => '>',
        '←' | '◀' => '<',
        '↑' => '^',
        '↓' => 'v',
        '★' | '♥' => '*',
        '●' => 'o',
        '✗' | '×' => 'x',
        '·' | '…' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '█' | '\u{a0}' => ' ',
        _ => return None,
    })
}

/// Whether East Asian terminals may give the symbol two cells where others give it one.
fn is_ambiguous(symbol: &str) -> bool {
    symbol.width_cjk() > symbol.width()
}

/// Replaces our symbols with ASCII. Letters stay as they are, in any script.
pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        if first == '█' {
            cell.modifier.insert(Modifier::REVERSED);
        }
        let is_odd = !first.is_alphabetic() && is_ambiguous(cell.symbol());
        if let Some(plain) = ascii(first).or(is_odd.then_some('?')) {
            cell.set_char(plain);
        }
    }
}

/// Gives the cell behind each wide letter that letter's style. Otherwise no later frame knows to clear it.
pub fn style_hidden_cells(buffer: &mut Buffer) {
    for at in 1..buffer.content.len() {
        let before = &buffer.content[at - 1];
        if !before.symbol().is_ascii() && before.cell_width() > 1 {
            let style = before.style();
            buffer.content[at].reset();
            buffer.content[at].set_style(style);
        }
    }
}

/// Takes bold off green and cyan. Bold brightens the basic colours, and those two then vanish on white.
pub fn dim_bright_colours(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if matches!(cell.fg, Color::Green | Color::Cyan) {
            cell.modifier.remove(Modifier::BOLD);
        }
    }
}

/// Whether the cell holds a letter that the Unicode tables call ambiguous in width. A terminal that draws ambiguous
/// symbols wide does the same to these letters.
fn takes_two_cells(cell: &Cell) -> bool {
    const LATIN: &str = "ªºÆÐØÞßàáæèéêìíðòóøùúüþāđēěĦħīıĲĳĸĿŀŁłńňŉŊŋōŒœŦŧūǎǐǒǔǖǘǚǜɑɡ";
    let is_listed =
        |c: char| LATIN.contains(c) || matches!(c, 'Α'..='Ω' | 'α'..='ρ' | 'σ'..='ω' | 'Ё' | 'А'..='я' | 'ё');
    !cell.symbol().is_ascii() && cell.cell_width() == 1 && cell.symbol().starts_with(is_listed)
}

/// Makes room for letters such as é, by pushing what follows them along into the next gap.
pub fn widen_letters(buffer: &mut Buffer, cursor: &mut Option<Position>) {
    let width = usize::from(buffer.area.width).max(1);
    for (y, row) in (0..).zip(buffer.content.chunks_mut(width)) {
        for x in 0..width - 1 {
            if !takes_two_cells(&row[x]) {
                continue;
            }
            let is_gap = |cells: &[Cell]| cells.iter().all(|cell| cell.symbol() == " ");
            let gap = row[x + 1..].windows(3).position(is_gap).map_or(width - 1, |at| x + 3 + at);
            row[x + 1..=gap].rotate_right(1);
            row[x + 1].reset();
            row[x].set_diff_option(CellDiffOption::ForcedWidth(NonZeroU16::MIN.saturating_add(1)));
            if let Some(cursor) = cursor
                && cursor.y == y
                && (x + 1..=gap).contains(&cursor.x.into())
            {
                cursor.x += 1;
            }
        }
    }
}
