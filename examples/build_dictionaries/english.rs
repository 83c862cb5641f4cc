//! Widens SCOWL with what it leaves out: hyphenated words, phrases, modern words and names.

use std::collections::BTreeMap;

use hotseat::unstable::words::commonness::{ACCEPTED_ONLY, FAMILIAR};

use crate::themes::Themes;
use crate::wordnet::WordNet;
use crate::written::Written;
use crate::{Words, phrase_key};

pub struct English {
    pub words: Words,
    /// For each name or phrase that SCOWL lacks, the spelling under which WordNet would file it.
    pub lemmas: BTreeMap<String, String>,
}

pub fn words(scowl: &Words, wordnet: &WordNet, written: &Written, themes: &Themes) -> English {
    let is_familiar = |part: &str| scowl.get(part).is_some_and(|&size| size <= FAMILIAR.into());
    let mut compounds = wordnet.everyday_compounds();
    compounds.retain(|compound| compound.split(['_', '-']).all(is_familiar));

    let mut words = scowl.clone();
    let mut lemmas = BTreeMap::new();
    for spelling in themes.places.spellings().chain(compounds) {
        if let Some(key) = phrase_key(spelling).filter(|key| !words.contains_key(key)) {
            words.insert(key.clone(), ACCEPTED_ONLY.into());
            lemmas.insert(key, spelling.replace(' ', "_"));
        }
    }
    themes.widen(&mut words);
    written.widen(&mut words);
    English { words, lemmas }
}
