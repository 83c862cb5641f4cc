//! The English meanings: a plain one where there is one, and else WordNet's.

use std::collections::{BTreeMap, BTreeSet};

use crate::english::Additions;
use crate::themes::Theme;
use crate::wordnet::{ANIMAL_FILE, FOOD_FILE, WordNet};
use crate::{Words, phrase_key};

/// `word<TAB>meaning`, for the words that a child knows. Model-written.
const PLAIN: &str = include_str!("../../assets/dictionaries/plain-en.tsv");

pub fn english(
    words: &Words,
    additions: &Additions,
    wordnet: &WordNet,
    [animals, food]: &[Theme; 2],
    inflected: &BTreeSet<String>,
    rude: &BTreeSet<String>,
) -> BTreeMap<String, String> {
    // A clear member of a theme is meant as one: a raven is a bird before it is "to prey".
    let members = [(food, FOOD_FILE), (animals, ANIMAL_FILE)].into_iter().flat_map(|(theme, file)| {
        theme.offered().filter_map(move |name| Some((name, wordnet.member_meaning(name, file)?)))
    });
    let plain = PLAIN.lines().filter_map(|line| line.split_once('\t'));
    let chosen: BTreeMap<String, &str> =
        members.chain(plain).filter_map(|(word, meaning)| Some((phrase_key(word)?, meaning))).collect();

    let through_chosen_base = |word: &String| {
        let base = wordnet.true_bases(word).find(|base| chosen.contains_key(base))?;
        // "Watched" has nothing to do with a clock on the wrist.
        let fits = if chosen[&base].starts_with("to ") {
            wordnet.is_verb_form(word, &base)
        } else {
            wordnet.singulars(word).contains(&base)
        };
        (fits && inflected.contains(word)).then(|| format!("({base}) {}", chosen[&base]))
    };
    let own = |word: &String| match (chosen.get(word), additions.lemmas.get(word)) {
        (Some(meaning), _) => Some(meaning.to_string()),
        (None, Some(lemma)) => wordnet.meaning_as_spelt(lemma),
        (None, None) => through_chosen_base(word).or_else(|| wordnet.meaning(word)),
    };
    let meaning = |word: &String| match additions.plurals.get(word) {
        Some(singular) => own(singular),
        None => own(word),
    };
    let shown = words.keys().filter(|word| !rude.contains(*word));
    shown.filter_map(|word| Some((word.clone(), meaning(word)?))).collect()
}
