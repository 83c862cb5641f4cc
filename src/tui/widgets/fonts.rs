//! The fonts of large text. A glyph is its columns of pixels, from the left, with bit 0 at the top.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Latin,
    /// This has digits of three pixels by five, for where the other fonts are too wide.
    Narrow,
    Hangul,
    SmallHangul,
    /// This is thin and narrow, for whole sentences in either language.
    Caption,
}

static HANGUL: &[u8] = include_bytes!("../../../assets/fonts/hangul-11.bin");
static SMALL_HANGUL: &[u8] = include_bytes!("../../../assets/fonts/hangul-9.bin");
static CAPTION: &[u8] = include_bytes!("../../../assets/fonts/caption-9.bin");

impl Font {
    /// Returns the height in pixels.
    pub fn height(self) -> u16 {
        match self {
            Self::Latin => 8,
            Self::Narrow => 5,
            Self::Hangul => 11,
            Self::SmallHangul => 9,
            Self::Caption => 10,
        }
    }

    pub fn glyph(self, c: char) -> Option<Vec<u16>> {
        match self {
            Self::Latin => latin(c),
            Self::Narrow => narrow(c),
            Self::Hangul => with_hangul(HANGUL, 11, c),
            Self::SmallHangul => with_hangul(SMALL_HANGUL, 9, c),
            Self::Caption => caption(c),
        }
    }
}

fn latin(c: char) -> Option<Vec<u16>> {
    let c = match c {
        ' ' => return Some(vec![0; 2]),
        '♥' => return Some(vec![6, 15, 31, 62, 31, 15, 6]),
        '★' => return Some(vec![4, 108, 62, 31, 62, 108, 4]),
        // The font's own powers cannot be read.
        '¹' => return narrow('1'),
        '²' => return narrow('2'),
        '³' => return narrow('3'),
        '×' => return Some(vec![34, 54, 28, 54, 34]),
        '−' => '-',
        // The font's own 0 and 4 are wider than its other digits, and its slashed zero looks like an eight from
        // afar.
        '0' => return Some(vec![62, 127, 65, 65, 127, 62]),
        '4' => return Some(vec![24, 28, 22, 19, 127, 127]),
        _ => c,
    };
    let rows = BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).or_else(|| GREEK_FONTS.get(c));
    let rows = rows.or_else(|| HIRAGANA_FONTS.get(c))?;
    let columns = (0..8).map(|x| (0..8).fold(0, |column, y| column | u16::from(rows[y] >> x & 1) << y));
    Some(columns.filter(|&column| column != 0).collect::<Vec<_>>()).filter(|inked| !inked.is_empty())
}

fn narrow(c: char) -> Option<Vec<u16>> {
    #[rustfmt::skip]
    const DIGITS: [[u16; 3]; 10] = [
        [31, 17, 31], [18, 31, 16], [29, 21, 23], [21, 21, 31], [7, 4, 31],
        [23, 21, 29], [31, 21, 29], [1, 1, 31], [31, 21, 31], [23, 21, 31],
    ];
    Some(match c {
        '−' => vec![4, 4],
        '[' => vec![31, 17],
        ']' => vec![17, 31],
        ',' => vec![48],
        ' ' => vec![],
        _ => DIGITS[c.to_digit(10)? as usize].to_vec(),
    })
}

/// Each font file begins with this many ASCII glyphs.
const ASCII_COUNT: usize = '~' as usize - '!' as usize + 1;

fn with_hangul(font: &[u8], size: usize, c: char) -> Option<Vec<u16>> {
    match c {
        ' ' => Some(vec![0; 2]),
        '!'..='~' => galmuri(font, size, c as usize - '!' as usize),
        '가'..='힣' => galmuri(font, size, ASCII_COUNT + c as usize - '가' as usize),
        _ => None,
    }
}

fn caption(c: char) -> Option<Vec<u16>> {
    let place = match c {
        ' ' | '가'..='힣' => return Font::SmallHangul.glyph(c),
        '!'..='~' => c as usize - '!' as usize,
        _ => ASCII_COUNT + "×−→★…·".chars().position(|sign| sign == c)?,
    };
    // Latin letters move down a pixel, to stand in the middle of the Hangul beside them.
    Some(galmuri(CAPTION, 9, place)?.into_iter().map(|column| column << 1).collect())
}

/// Reads a glyph from a file of the Galmuri font, without its blank sides. `assets/fonts/README.md` has the format.
fn galmuri(font: &[u8], size: usize, place: usize) -> Option<Vec<u16>> {
    let (columns, _) = font.get(place * size * 2..)?.get(..size * 2)?.as_chunks();
    let columns: Vec<u16> = columns.iter().copied().map(u16::from_le_bytes).collect();
    let first = columns.iter().position(|&column| column != 0)?;
    let last = columns.iter().rposition(|&column| column != 0)?;
    Some(columns[first..=last].to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Scores side by side would otherwise come out in different sizes.
    #[test]
    fn digits_are_equally_wide() {
        for (font, width) in [(Font::Latin, 6), (Font::Narrow, 3)] {
            assert!(('0'..='9').all(|digit| font.glyph(digit).unwrap().len() == width));
        }
    }

    #[test]
    fn every_syllable_has_a_glyph_and_they_are_in_order() {
        for font in [Font::Hangul, Font::SmallHangul] {
            assert_eq!(('가'..='힣').filter_map(|syllable| font.glyph(syllable)).count(), 11_172);
        }
        let glyph = Font::SmallHangul.glyph('력').unwrap();
        let row = |y: u16| {
            String::from_iter(glyph.iter().map(|column| if column >> y & 1 == 1 { '#' } else { ' ' }))
        };
        assert_eq!([0, 1, 5, 6, 8].map(row), ["#####  #", "    ####", "        ", " #######", "       #"]);
    }
}
