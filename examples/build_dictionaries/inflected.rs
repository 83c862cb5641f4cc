//! The English words that are only forms of another word.

use std::collections::BTreeSet;

use crate::Words;
use crate::wordnet::WordNet;
use crate::written::Written;

/// Base words that the rules take for forms. Model-labelled.
const BASE_WORDS: &str = "news scissors pants jeans trousers shorts pliers tongs clothes series species means \
    measles mumps billiards checkers darts dominoes pajamas pyjamas thanks outskirts headquarters crossroads \
    his hers its ours yours theirs ourselves yourselves themselves as us yes this thus plus perhaps whereas always \
    besides towards afterwards sometimes indoors outdoors upstairs downstairs backwards nowadays overseas \
    during morning evening ceiling pudding wedding clothing darling lightning interesting amazing boring exciting \
    cunning willing tired naked wicked sacred crooked rugged ragged hundred left data media opera agenda dice \
    graffiti bacteria pasta stamina people more most less least better best worse worst further later latter \
    trivia alas lesser upper inner outer rather forest honest modest earnest";
/// Forms that WordNet also lists as words, in senses that a player does not mean. Model-labelled.
const FORMS: &str = "running walking going eating playing reading singing swimming jumping talking looking making \
    coming getting taking doing having sleeping working thinking trying using was are does has is am been did \
    won sat ate ran met led said sent men increased changing moving passing stopping seeming helping \
    planned required repeated reduced observed measured filled covered continued expected learned eyes things years days hands words works ways";

pub fn words(english: &Words, wordnet: &WordNet) -> BTreeSet<String> {
    let [base_words, forms] = [BASE_WORDS, FORMS].map(|list| BTreeSet::from_iter(list.split_whitespace()));
    let is_inflected = |word: &str| {
        // SCOWL has nouns that WordNet lacks, such as "selfie".
        let is_plain_plural = word.len() > 3
            && !["ss", "us", "is"].iter().any(|ending| word.ends_with(ending))
            && word.strip_suffix('s').is_some_and(|one| english.contains_key(one));
        let has_base = is_plain_plural || wordnet.true_bases(word).any(|base| english.contains_key(&base));
        forms.contains(word) || has_base && !base_words.contains(word) && !wordnet.stands_alone(word)
    };
    english.keys().filter(|word| is_inflected(word)).cloned().collect()
}

/// The added words that are forms of another. A variant spelling, such as "donut", has none of their endings.
pub fn written_forms(written: &Written, scowl: &Words) -> Vec<String> {
    let has_ending = |form: &str| ["s", "ed", "ing"].iter().any(|ending| form.ends_with(ending));
    written.forms().filter(|form| has_ending(form) && !scowl.contains_key(*form)).cloned().collect()
}
