//! Puts the Korean sources together. What people may play is wide, and what the program offers is narrow.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use hotseat::unstable::rules::hangul::softened;
use hotseat::unstable::words::commonness::{ACCEPTED_ONLY, DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON, RAREST};

use crate::mecab::Mecab;
use crate::nikl::{Level, Nikl, Noun, Tone};
use crate::themes::Themes;
use crate::written::Written;
use crate::{Words, add_lowest, hangul_key, read};

/// A word with no level that the example sentences use this often is as familiar as an advanced one.
const FAMILIAR_USES: u32 = 10;

/// The words that a child knows. Model-labelled.
pub const SIMPLE: &str = include_str!("../../assets/dictionaries/simple-ko.txt");

/// Each level has a band of values, in which a word is the lower the more it is used. Equal use gives an equal
/// value, so no tier is ever cut off in the middle of the alphabet.
fn commonness(noun: &Noun) -> u8 {
    let band_end = match noun.level {
        _ if noun.tone != Tone::Plain && noun.level > Level::Intermediate => return ACCEPTED_ONLY,
        Level::Beginner => MOST_COMMON,
        Level::Intermediate => EVERYDAY,
        Level::Advanced => FAMILIAR,
        Level::Ungraded if noun.uses >= FAMILIAR_USES => FAMILIAR,
        Level::Ungraded => DEFINED,
        Level::Beyond => return RAREST - 10,
    };
    band_end - (noun.uses / 4 + 1).ilog2().min(9) as u8
}

fn countries(sources: &Path) -> Result<Vec<String>> {
    let file: serde_json::Value =
        read(&sources.join("cldr-localenames-full/main/ko/territories.json"))?.parse()?;
    let names = file["main"]["ko"]["localeDisplayNames"]["territories"].as_object().into_iter().flatten();
    // The last codes are for no place at all.
    let names = names.filter(|(code, _)| !["XA", "XB", "ZZ"].contains(&code.as_str()));
    Ok(names.filter_map(|(_, name)| hangul_key(&name.as_str()?.replace([' ', '-'], ""))).collect())
}

pub fn words(
    sources: &Path,
    nikl: &Nikl,
    mecab: &Mecab,
    written: &Written,
    themes: &Themes,
) -> Result<Words> {
    let countries = countries(sources)?;
    let accepted = [&mecab.common, &mecab.proper, &nikl.noun_like].into_iter().flatten().chain(&countries);
    // mecab takes the titles of songs and films for nouns, and some of those are verbs, as 예쁘다 is.
    let accepted = accepted.filter(|word| !nikl.verbs.contains(*word));
    let mut words: Words = accepted.map(|word| (word.clone(), ACCEPTED_ONLY.into())).collect();

    let modern: BTreeSet<char> = nikl.nouns.keys().flat_map(|noun| noun.chars()).collect();
    let is_sound = |word: &&String| {
        let is_other_part =
            [&nikl.stems, &nikl.noun_like, &mecab.stems].iter().any(|set| set.contains(*word));
        // 류사성 and 년말 are the North's spellings, which lack 두음법칙.
        let is_northern = word.chars().next().and_then(softened).is_some();
        !is_other_part
            && !is_northern
            && !nikl.misspellings.contains(*word)
            && word.chars().all(|syllable| modern.contains(&syllable))
    };
    words.extend(mecab.in_hanja.iter().filter(is_sound).map(|word| (word.clone(), RAREST.into())));
    words.extend(nikl.nouns.iter().map(|(word, noun)| (word.clone(), commonness(noun).into())));
    themes.widen(&mut words);
    written.widen(&mut words);
    for word in SIMPLE.split_whitespace() {
        add_lowest(&mut words, word.to_owned(), DEFINED.into());
    }
    Ok(words)
}

/// The verbs and adjectives, in their commonest forms, that are no word of the dictionary.
pub fn verbs(nikl: &Nikl, words: &Words) -> BTreeSet<String> {
    let forms = nikl.verbs.iter().chain(&nikl.conjugations);
    forms.filter(|form| !words.contains_key(*form)).cloned().collect()
}
