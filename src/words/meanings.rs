//! One-line meanings. Only the block that holds a word is inflated.

use fst::{IntoStreamer, Map, Streamer};

struct Meanings {
    /// From the last word of each block to the block's offset.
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

/// In the word's own language.
pub fn meaning(key: &str) -> Option<String> {
    let meanings = if key.is_ascii() { &ENGLISH } else { &KOREAN };
    let index = Map::new(meanings.index).ok()?;
    let (_, offset) = index.range().ge(key).into_stream().next()?;
    let block = miniz_oxide::inflate::decompress_to_vec(meanings.blocks.get(offset as usize..)?).ok()?;
    let mut lines = str::from_utf8(&block).ok()?.lines();
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('\t')).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::meaning;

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
                meaning(word).is_some_and(|meaning| meaning.starts_with(start)),
                "{word}: {:?}",
                meaning(word)
            );
        }
    }

    #[test]
    fn korean_has_the_homonym_that_learners_meet_first_and_nothing_explicit() {
        for (word, part) in
            [("사과", "과일"), ("가지", "줄기"), ("다리", "몸통"), ("소금", "짠맛"), ("의사", "치료")]
        {
            assert!(meaning(word).is_some_and(|text| text.contains(part)), "{word}: {:?}", meaning(word));
        }
        assert_eq!(["매춘부", "곱배기"].map(meaning), [None, None]);
    }

    #[test]
    fn names_and_symbols_give_no_meaning() {
        for word in ["us", "his", "at", "kzzq", "것셥"] {
            assert_eq!(meaning(word), None, "{word}");
        }
    }
}
