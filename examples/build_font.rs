//! Cuts a file of `assets/fonts` out of a BDF font. The README there has the format.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, bail};

/// A glyph stands on the row above this one.
const BASELINE: i32 = 14;

fn is_wanted(c: char, with_hangul: bool) -> bool {
    match c {
        '!'..='~' | '¡'..='ſ' | 'Ά'..='ώ' | 'Ѐ'..='џ' => true,
        'ぁ'..='ー' | 'ㄱ'..='ㅣ' | '가'..='힣' => with_hangul,
        _ => "–…→★♥‘’“”".contains(c),
    }
}

/// Returns the glyph's character and its columns of pixels, or `None` if it is wider than `width`.
fn glyph(text: &str, width: usize) -> Option<(char, Vec<u16>)> {
    let field = |name: &str| text.lines().find_map(|line| line.strip_prefix(name));
    let character = char::from_u32(field("ENCODING ")?.parse().ok()?)?;
    let bounds: Vec<i32> =
        field("BBX ")?.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [inked_width, height, _, bottom] = bounds[..] else { return None };
    let mut columns = vec![0; width];
    let rows = text.split_once("BITMAP\n")?.1.lines().take(height as usize);
    for (y, row) in (BASELINE - bottom - height..).zip(rows).filter(|(y, _)| (0..16).contains(y)) {
        let bits = u32::from_str_radix(row, 16).ok()? << (32 - 4 * row.len());
        for x in (0..inked_width).filter(|x| bits >> (31 - x) & 1 == 1) {
            *columns.get_mut(x as usize)? |= 1 << y;
        }
    }
    Some((character, columns))
}

fn main() -> Result<()> {
    let [source, width, kind, out] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: build_font FONT.bdf WIDTH with-hangul|without-hangul OUT");
    };
    let width = width.parse()?;
    let font = fs::read_to_string(source)?;
    let glyphs = font.split("STARTCHAR").filter_map(|text| glyph(text, width));
    let wanted: BTreeMap<_, _> = glyphs.filter(|&(c, _)| is_wanted(c, kind == "with-hangul")).collect();
    let numbers = wanted.into_iter().flat_map(|(c, columns)| [vec![c as u16], columns].concat());
    Ok(fs::write(out, numbers.flat_map(u16::to_le_bytes).collect::<Vec<_>>())?)
}
