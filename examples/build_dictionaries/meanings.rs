//! Chooses each word's meaning outside the themes. A written meaning comes before the source's.

use std::collections::{BTreeMap, BTreeSet};

use crate::english::English;
use crate::nikl::{Nikl, Tone};
use crate::themes::Themes;
use crate::wordnet::WordNet;
use crate::written::{Meaning, Written};
use crate::{Words, phrase_key};

/// From a folded word to its meaning.
pub type Meanings = BTreeMap<String, String>;

/// What stands between two senses of a written meaning.
const BETWEEN_SENSES: &str = "; ";

/// Puts the written meanings over the ones that the sources gave.
fn mend(meanings: &mut Meanings, written: &Written) {
    for (key, line) in &written.0 {
        match line.meaning {
            Meaning::Own(meaning) => meanings.insert(key.clone(), meaning.to_owned()),
            Meaning::FormOf(_) | Meaning::Withheld => meanings.remove(key),
        };
    }
}

/// Gives each written form the meaning of its base, which is named before it.
fn add_written_forms(meanings: &mut Meanings, written: &Written) {
    for (form, line) in &written.0 {
        if let Meaning::FormOf(base) = line.meaning
            && let Some(meaning) = phrase_key(base).and_then(|key| meanings.get(&key))
        {
            meanings.insert(
                form.clone(),
                format!("({base}) {}", senses_for(form, meaning).unwrap_or(meaning.clone())),
            );
        }
    }
}

/// Keeps the senses of a base word that this form of it can have, since "watched" is nothing on the wrist.
fn senses_for(form: &str, meaning: &str) -> Option<String> {
    let is_verb = |sense: &str| sense.starts_with("to ");
    let is_noun = |sense: &str| ["a ", "an ", "the "].iter().any(|article| sense.starts_with(article));
    let fits = |sense: &&str| {
        if form.ends_with("ed") || form.ends_with("ing") {
            is_verb(sense)
        } else if form.ends_with("er") || form.ends_with("est") {
            !is_verb(sense) && !is_noun(sense)
        } else {
            true
        }
    };
    let senses: Vec<&str> = meaning.split(BETWEEN_SENSES).filter(fits).collect();
    if senses.is_empty() { None } else { Some(senses.join(BETWEEN_SENSES)) }
}

pub fn english(
    english: &English,
    wordnet: &WordNet,
    written: &Written,
    themes: &Themes,
    inflected: &BTreeSet<String>,
) -> Meanings {
    let from_wordnet = |word: &String| match english.lemmas.get(word) {
        Some(lemma) => wordnet.meaning_as_spelt(lemma),
        None => wordnet.meaning(word),
    };
    let mut meanings: Meanings =
        english.words.keys().filter_map(|word| Some((word.clone(), from_wordnet(word)?))).collect();

    // A place that is spelt as an ordinary word, as Nice is, keeps that word's meaning.
    let is_only_a_name = |key: &String| english.lemmas.contains_key(key) || !meanings.contains_key(key);
    let places = themes.places.meanings().filter(|(key, _)| is_only_a_name(key));
    // A raven is a bird before it is "to prey".
    let mut plain: Meanings = places.chain(themes.food.meanings()).chain(themes.animals.meanings()).collect();
    mend(&mut plain, written);
    for form in inflected {
        let inherited = wordnet
            .bases(form)
            .into_iter()
            .find_map(|base| Some(format!("({base}) {}", senses_for(form, plain.get(&base)?)?)));
        meanings.extend(inherited.map(|meaning| (form.clone(), meaning)));
    }
    meanings.extend(plain);
    mend(&mut meanings, written);
    add_written_forms(&mut meanings, written);
    meanings
}

pub fn korean(nikl: &Nikl, written: &Written, themes: &Themes) -> Meanings {
    let fit_to_show = nikl.nouns.iter().filter(|(_, noun)| noun.tone != Tone::Explicit);
    // A member often has a commoner homonym, as the antelope 영양 has, so the themes only fill gaps.
    let mut meanings: Meanings =
        themes.places.meanings().chain(themes.food.meanings()).chain(themes.animals.meanings()).collect();
    meanings.extend(fit_to_show.map(|(word, noun)| (word.clone(), noun.meaning.clone())));
    mend(&mut meanings, written);
    add_written_forms(&mut meanings, written);
    meanings
}

/// Drops the meanings of rude words, and of words that the dictionary does not have.
pub fn keep_shown(meanings: &mut Meanings, words: &Words, rude: &BTreeSet<String>) {
    meanings.retain(|word, _| words.contains_key(word) && !rude.contains(word));
}
