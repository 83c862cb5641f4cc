//! One-line meanings of English words. Only the block that holds a word is inflated.

use fst::{IntoStreamer, Map, Streamer};

/// From the last word of each block to the block's offset.
static INDEX: &[u8] = include_bytes!("../../assets/dictionaries/meanings.fst");
/// Deflated blocks of `word<TAB>meaning` lines.
static BLOCKS: &[u8] = include_bytes!("../../assets/dictionaries/meanings.bin");

pub fn english(key: &str) -> Option<String> {
    let index = Map::new(INDEX).ok()?;
    let (_, offset) = index.range().ge(key).into_stream().next()?;
    let block = miniz_oxide::inflate::decompress_to_vec(BLOCKS.get(offset as usize..)?).ok()?;
    let mut lines = str::from_utf8(&block).ok()?.lines();
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('\t')).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::english;

    #[test]
    fn the_most_used_sense_through_the_base_form() {
        let meanings = [
            ("be", "have the quality of being"),
            ("are", "(be) have the quality"),
            ("went", "(go) change location"),
            ("cats", "(cat) feline mammal"),
            ("eyes", "(eye) the organ of sight"),
            ("building", "a structure"),
            ("tiger", "large feline"),
            ("aardvark", "nocturnal burrowing mammal"),
            ("zygote", "(genetics) the diploid cell"),
        ];
        for (word, start) in meanings {
            assert!(
                english(word).is_some_and(|meaning| meaning.starts_with(start)),
                "{word}: {:?}",
                english(word)
            );
        }
    }

    #[test]
    fn names_and_symbols_give_no_meaning() {
        for word in ["us", "his", "at", "kzzq", "사과"] {
            assert_eq!(english(word), None, "{word}");
        }
    }
}
