//! One-line meanings. They are compressed in blocks, so that a look-up has to inflate only one block.

use fst::{IntoStreamer, Map, Streamer};

struct Meanings {
    /// Maps the last word of each block to the block's offset.
    index: &'static [u8],
    /// Deflated blocks of `word<TAB>meaning` lines.
    blocks: &'static [u8],
}

static ENGLISH: Meanings = Meanings {
    index: include_bytes!("../../assets/dictionaries/meanings-en.fst"),
    blocks: include_bytes!("../../assets/dictionaries/meanings-en.bin"),
};
static KOREAN: Meanings = Meanings {
    index: include_bytes!("../../assets/dictionaries/meanings-ko.fst"),
    blocks: include_bytes!("../../assets/dictionaries/meanings-ko.bin"),
};

/// Returns the meaning of the word with this key, written in the word's own language.
pub fn meaning(key: &str) -> Option<String> {
    let meanings = if key.is_ascii() { &ENGLISH } else { &KOREAN };
    let index = Map::new(meanings.index).ok()?;
    let mut offsets = index.range().ge(key).into_stream();
    let start = offsets.next()?.1 as usize;
    // Inflating sizes its buffer by the length of its input, so it is given only this block.
    let end = offsets.next().map_or(meanings.blocks.len(), |(_, offset)| offset as usize);
    let block = miniz_oxide::inflate::decompress_to_vec(meanings.blocks.get(start..end)?).ok()?;
    let mut lines = str::from_utf8(&block).ok()?.lines();
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('\t')).map(String::from)
}

#[cfg(test)]
mod tests;
