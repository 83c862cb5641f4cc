//! The one typeface of large text, Galmuri, in three sizes. A glyph is its columns of pixels, with bit 0 at the top.

use std::borrow::Cow;
use std::sync::OnceLock;

/// Letters stand on the row above this one.
pub const BASELINE: u16 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Large,
    Medium,
    /// This has no Hangul, which cannot be read at such a size.
    Small,
    /// This is thin and narrow, for whole sentences in either language.
    Caption,
}

static LARGE: &[u8] = include_bytes!("../../../assets/fonts/large.bin");
static MEDIUM: &[u8] = include_bytes!("../../../assets/fonts/medium.bin");
static SMALL: &[u8] = include_bytes!("../../../assets/fonts/small.bin");

impl Font {
    /// Returns the height of a capital in pixels.
    pub fn height(self) -> u16 {
        match self {
            Self::Large => 11,
            Self::Medium => 9,
            Self::Small | Self::Caption => 7,
        }
    }

    /// Every frame measures its text at several sizes, so the ASCII glyphs are kept once they are made.
    pub fn glyph(self, c: char) -> Option<Cow<'static, [u16]>> {
        static KEPT: [[OnceLock<Option<Vec<u16>>>; 128]; 4] = [const { [const { OnceLock::new() }; 128] }; 4];
        match KEPT[self as usize].get(c as usize) {
            Some(kept) => kept.get_or_init(|| self.made_glyph(c)).as_deref().map(Cow::Borrowed),
            None => self.made_glyph(c).map(Cow::Owned),
        }
    }

    fn made_glyph(self, c: char) -> Option<Vec<u16>> {
        match c {
            ' ' => Some(vec![0; if self == Self::Large { 3 } else { 2 }]),
            '✗' => self.made_glyph('×'),
            '✓' => Some([11, 12, 13, 12, 11, 10, 9].map(|row| 1 << row).into()),
            '−' => self.made_glyph('-'),
            // Digits are equally wide, so that a score keeps its size and its place as it changes.
            '0'..='9' if self != Self::Caption => {
                let (glyph, width) = (self.own_glyph(c)?, self.own_glyph('4')?.len());
                let spare = width.saturating_sub(glyph.len());
                Some([vec![0; spare / 2], glyph, vec![0; spare.div_ceil(2)]].concat())
            }
            _ => self.own_glyph(c),
        }
    }

    fn own_glyph(self, c: char) -> Option<Vec<u16>> {
        // Only the large size comes in bold. Hangul and signs have no room for thicker strokes.
        let weighted = |glyph: Vec<u16>| match c {
            // These have no room within, so only their outer strokes grow.
            'M' | 'N' | 'W' | 'm' | 'w' => [&glyph[..1], &glyph, &glyph[glyph.len() - 1..]].concat(),
            _ if c.is_alphanumeric() && c < 'ぁ' => thickened(&glyph),
            _ => glyph,
        };
        match self {
            Self::Large => read::<26>(LARGE, c),
            Self::Medium => read::<22>(MEDIUM, c).map(weighted),
            Self::Small => read::<18>(SMALL, c).map(weighted),
            // Hangul moves down a pixel, so that the smaller Latin letters stand in its middle.
            Self::Caption => read::<18>(SMALL, c)
                .or_else(|| Some(read::<22>(MEDIUM, c)?.iter().map(|column| column << 1).collect())),
        }
    }
}

/// Widens each stroke to the right, except where that would close a gap.
fn thickened(glyph: &[u16]) -> Vec<u16> {
    let padded = [&[0], glyph, &[0, 0]].concat();
    padded.windows(3).map(|columns| columns[1] | columns[0] & !columns[2]).collect()
}

/// Reads a glyph without its blank sides, from a file whose glyphs take `BYTES` each. `assets/fonts/README.md` has
/// the format.
fn read<const BYTES: usize>(font: &[u8], c: char) -> Option<Vec<u16>> {
    const SYLLABLES: usize = 11_172;
    let (mut glyphs, _) = font.as_chunks::<BYTES>();
    // Hangul comes last. A search through it for another letter would only load its pages into memory.
    if c < '가' && glyphs.len() > SYLLABLES {
        glyphs = &glyphs[..glyphs.len() - SYLLABLES];
    }
    let place = glyphs
        .binary_search_by_key(&u32::from(c), |glyph| u16::from_le_bytes([glyph[0], glyph[1]]).into())
        .ok()?;
    let mut columns: Vec<u16> =
        glyphs[place][2..].as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    columns.truncate(columns.iter().rposition(|&column| column != 0)? + 1);
    Some(columns)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_equally_wide() {
        for font in [Font::Large, Font::Medium, Font::Small] {
            let width = |digit| font.glyph(digit).unwrap().len();
            assert!(('1'..='9').all(|digit| width(digit) == width('0')), "{font:?}");
        }
    }

    #[test]
    fn every_size_has_the_letters_and_signs_that_the_screens_draw() {
        for font in [Font::Large, Font::Medium, Font::Small, Font::Caption] {
            let missing = ('!'..='~').chain("é−×★♥¹²³→…".chars()).find(|&c| font.glyph(c).is_none());
            assert_eq!(missing, None, "{font:?}");
        }
        for font in [Font::Large, Font::Medium, Font::Caption] {
            assert_eq!(('가'..='힣').filter_map(|syllable| font.glyph(syllable)).count(), 11_172);
        }
        let glyph = Font::Medium.glyph('력').unwrap();
        let row = |y: u16| {
            String::from_iter(glyph.iter().map(|column| if column >> (y + 5) & 1 == 1 { '#' } else { ' ' }))
        };
        assert_eq!([0, 1, 5, 6, 8].map(row), ["#####  #", "    ####", "        ", " #######", "       #"]);
    }
}
