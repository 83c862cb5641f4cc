//! Widens SCOWL with what it leaves out: hyphenated words, phrases, modern words and names.

use std::collections::BTreeMap;

use hotseat::unstable::commonness::{ACCEPTED_ONLY, DEFINED, FAMILIAR};

use crate::themes::Theme;
use crate::wordnet::WordNet;
use crate::{Words, phrase_key};

/// With `_` for a space, and `/s` after a word that has a regular plural. Model-labelled.
const ADDED: &str = include_str!("../../assets/dictionaries/added-en.txt");

/// The words that SCOWL lacks, by folded key.
#[derive(Default)]
pub struct Additions {
    pub words: Words,
    /// As WordNet would file each.
    pub lemmas: BTreeMap<String, String>,
    /// From a plural to its singular.
    pub plurals: BTreeMap<String, String>,
}

pub fn additions(scowl: &Words, wordnet: &WordNet, things: &[Theme], places: &Theme) -> Additions {
    let mut additions = Additions::default();
    let mut add = |spelling: &str, singular: Option<&str>, is_offered: bool| {
        let Some(key) = phrase_key(spelling) else { return };
        if scowl.contains_key(&key) || additions.words.contains_key(&key) {
            return;
        }
        // The program prints keys, so it offers only those that are spelt as people write them.
        let commonness = if is_offered && key == spelling { DEFINED } else { ACCEPTED_ONLY };
        additions.words.insert(key.clone(), commonness.into());
        additions.plurals.extend(singular.and_then(phrase_key).map(|one| (key.clone(), one)));
        additions.lemmas.insert(key, spelling.replace(' ', "_"));
    };
    for entry in ADDED.split_whitespace() {
        let singular = entry.strip_suffix("/s");
        add(singular.unwrap_or(entry), None, true);
        if let Some(singular) = singular {
            add(&format!("{singular}s"), Some(singular), true);
        }
    }
    for spelling in things.iter().flat_map(Theme::offered).chain(places.spellings()) {
        add(spelling, None, false);
    }
    let is_familiar = |part: &str| scowl.get(part).is_some_and(|&size| size <= FAMILIAR.into());
    for compound in wordnet.everyday_compounds() {
        if compound.split(['_', '-']).all(is_familiar) {
            add(compound, None, false);
        }
    }
    additions
}
