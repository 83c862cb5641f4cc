//! Promotes the words that people use far more than the older sources suggest, by wordfreq's lists.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use hotseat::unstable::words::commonness::{DEFINED, EVERYDAY, FAMILIAR, RAREST};

use crate::written::add_as_known;
use crate::{Words, add_lowest};

/// On the Zipf scale, in hundredths: 4.0 is ten uses in a million words, and 3.3 is two.
const EVERYDAY_ZIPF: usize = 400;
const FAMILIAR_ZIPF: usize = 330;
/// A shorter English entry is mostly counted as an abbreviation or a foreign word.
const LEAST_LETTERS: usize = 4;

/// Returns the words that are at least familiar, each with its place on the Zipf scale.
fn frequent(sources: &Path, lang: &str) -> Result<Vec<(String, usize)>> {
    let file = std::fs::read(sources.join(format!("wordfreq/wordfreq/data/small_{lang}.msgpack")))?;
    // After a header, the file has a list of words for each hundredth of the scale, from 9 down.
    let bands: Vec<serde_json::Value> = rmp_serde::from_slice(&file)?;
    let mut words = Vec::new();
    for (band, zipf) in bands.into_iter().skip(1).zip((FAMILIAR_ZIPF..=900).rev()) {
        words.extend(serde_json::from_value::<Vec<String>>(band)?.into_iter().map(|word| (word, zipf)));
    }
    Ok(words)
}

/// The list has no capitals, so a word that is also one of the `names` may owe its count to the name.
pub fn promote_english(sources: &Path, names: &BTreeSet<String>, words: &mut Words) -> Result<()> {
    for (word, zipf) in frequent(sources, "en")? {
        let is_ordinary = words.get(&word).is_some_and(|&commonness| commonness <= DEFINED.into());
        if is_ordinary && word.len() >= LEAST_LETTERS && !names.contains(&word) {
            add_lowest(words, word, if zipf >= EVERYDAY_ZIPF { EVERYDAY } else { FAMILIAR }.into());
        }
    }
    Ok(())
}

/// Nothing tells a Korean name from a noun, so these become words that people know and the program never says.
pub fn promote_korean(sources: &Path, words: &mut Words) -> Result<()> {
    for (word, _) in frequent(sources, "ko")? {
        if words.get(&word).is_some_and(|&commonness| commonness <= RAREST.into()) {
            add_as_known(words, &word);
        }
    }
    Ok(())
}
