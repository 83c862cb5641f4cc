//! English words from SCOWL.

use std::collections::BTreeSet;
use std::path::Path;

use crate::playable_key;
use anyhow::Result;

use crate::{Words, add_lowest, read};

const SPELLINGS: [&str; 5] = ["english", "american", "british", "canadian", "australian"];
const SIZES: [u64; 8] = [10, 20, 35, 40, 50, 55, 60, 70];
/// Unit symbols and plurals of letters, which SCOWL files among its words. Model-labelled.
const ABBREVIATIONS: &str = "cs csc csch dkl gs hhd kb ks lm ln ls lx mb mf ms ps rs ss ssh ts";

pub fn words(folder: &Path) -> Result<Words> {
    let mut words = Words::new();
    for spelling in SPELLINGS {
        for size in SIZES {
            let list = read(&folder.join(format!("{spelling}-words.{size}")))?;
            // Apostrophes go before folding, or possessives would become words. A capital marks a name.
            let plain = list.lines().filter(|entry| !entry.contains(|c: char| c == '\'' || c.is_uppercase()));
            for key in plain.filter_map(playable_key) {
                add_lowest(&mut words, key, size);
            }
        }
    }
    for abbreviation in ABBREVIATIONS.split(' ') {
        words.remove(abbreviation);
    }
    Ok(words)
}

/// Returns the keys of the words that SCOWL spells with a capital.
pub fn names(folder: &Path) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for kind in ["upper", "proper-names"] {
        for size in [35, 40, 50, 60, 70] {
            names.extend(
                read(&folder.join(format!("english-{kind}.{size}")))?.lines().filter_map(playable_key),
            );
        }
    }
    Ok(names)
}
