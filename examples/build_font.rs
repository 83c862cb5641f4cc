//! Cuts a file of `assets/fonts` out of a BDF font. The README there has the format.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result, bail};

/// The glyph's character, and its columns within a square of this size that hangs `descent` below the baseline.
fn glyph(text: &str, size: i32, descent: i32) -> Option<(char, Vec<u16>)> {
    let field = |name: &str| text.lines().find_map(|line| line.strip_prefix(name));
    let character = char::from_u32(field("ENCODING ")?.parse().ok()?)?;
    let bounds: Vec<i32> =
        field("BBX ")?.split(' ').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let [width, height, left, bottom] = bounds[..] else { return None };
    // A descender is lifted into the square, and what is still too tall loses as much above as below.
    let top = (size - descent - height - bottom)
        .max(0)
        .min(size - height)
        .max((size - height).div_euclid(2).min(0));
    let mut columns = vec![0; size as usize];
    let rows = text.split_once("BITMAP\n")?.1.lines().take(height as usize);
    for (y, row) in (top..).zip(rows).filter(|(y, _)| (0..size).contains(y)) {
        let bits = u32::from_str_radix(row, 16).ok()? << (32 - 4 * row.len());
        for x in (0..width).filter(|x| bits >> (31 - x) & 1 == 1) {
            if let Some(column) = columns.get_mut((x + left.max(0)) as usize) {
                *column |= 1 << y;
            }
        }
    }
    Some((character, columns))
}

fn main() -> Result<()> {
    let [source, size, kind, out] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: build_font FONT.bdf SIZE hangul|signs OUT");
    };
    let size = size.parse()?;
    let (others, descent): (Vec<char>, _) = match kind.as_str() {
        "hangul" => (('가'..='힣').collect(), 0),
        "signs" => ("×−→★…·".chars().collect(), 2),
        _ => bail!("{kind} is neither hangul nor signs"),
    };
    let font = fs::read_to_string(source)?;
    let glyphs: HashMap<char, Vec<u16>> =
        font.split("STARTCHAR").filter_map(|text| glyph(text, size, descent)).collect();
    let mut bytes = Vec::new();
    for character in ('!'..='~').chain(others) {
        let columns = glyphs.get(&character).with_context(|| format!("the font lacks {character}"))?;
        bytes.extend(columns.iter().flat_map(|column| column.to_le_bytes()));
    }
    Ok(fs::write(out, bytes)?)
}
