use std::collections::BTreeMap;

use super::*;
use crate::words::LinkRule;
use crate::words::commonness::{DEFINED, EVERYDAY, RAREST};
use crate::words::labels::{is_avoided, is_korean_verb, simple_words};

fn offered(lang: Lang) -> Vec<DictionaryEntry> {
    Dictionary::builtin(lang).offers(&Chain::default())
}

#[test]
fn english_has_inflections_and_spellings_and_places_but_no_abbreviations_or_possessives() {
    for word in ["colour", "color", "cats", "went", "cafe", "emoji", "london", "tshirt", "wifi", "monday"] {
        assert!(ENGLISH.contains(word), "{word}");
    }
    for word in ["xiv", "khz", "kb", "childs", "dont", "a"] {
        assert!(!ENGLISH.contains(word), "{word}");
    }
    assert_eq!(ENGLISH.len(), 141_261);
}

#[test]
fn everyday_words_are_accepted_and_explained() {
    let lists = [
        (&*ENGLISH, include_str!("../../../tests/cases/everyday-en.txt")),
        (&*ENGLISH, "donut maths boba matcha tech CD Muslim you with everything French Americans"),
        (&*KOREAN, include_str!("../../../tests/cases/everyday-ko.txt")),
        (&*KOREAN, "알바 요거트 돈까스 꿀잼 취업난"),
    ];
    for (dictionary, list) in lists {
        for word in list.split_whitespace().map(|text| text.parse::<Word>().unwrap()) {
            assert!(dictionary.contains(word.key()) && dictionary.meaning(&word).is_some(), "{word}");
        }
    }
}

#[test]
fn a_name_or_a_variant_spelling_is_accepted_but_never_offered() {
    for (dictionary, key) in [(&*ENGLISH, "muslim"), (&*ENGLISH, "netflix"), (&*KOREAN, "돈까스")] {
        assert!(dictionary.commonness(key).is_some_and(|commonness| !is_offered(key, commonness)), "{key}");
    }
}

#[test]
fn a_korean_verb_is_no_word_unless_it_is_a_noun_too() {
    for verb in ["예쁘다", "먹다", "예뻐요", "가다"] {
        assert!(is_korean_verb(verb) && !KOREAN.contains(verb), "{verb}");
    }
    for noun in ["바다", "사이다", "사과"] {
        assert!(!is_korean_verb(noun) && KOREAN.contains(noun), "{noun}");
    }
}

#[test]
fn a_dead_end_is_one_that_an_ordinary_adult_could_not_answer() {
    let after = |word: &str| KOREAN.dead_end(&LinkRule::Softening.start_after(word), |_| false);
    assert_eq!(["교칙", "드럼", "지하철"].map(after), [None; 3]);
    assert_eq!(["이름", "과꿿"].map(after), [Some(DeadEnd::NoCommonWord), Some(DeadEnd::NoWord)]);
}

#[test]
fn people_may_play_countries_places_and_everyday_compounds_in_korean() {
    let words = "사과 대한민국 프랑스 고속도로 스마트폰 팥빙수 미세먼지 유튜브 제주도 뉴질랜드 우즈베키스탄 김치볶음밥 임하 것셥";
    assert_eq!(words.split(' ').find(|word| !KOREAN.contains(word)), None);
    assert!(!KOREAN.contains("먹었다"));
}

#[test]
fn no_fragment_archaism_or_rude_word_is_offered_and_only_the_rarest_lack_a_meaning() {
    let offered = offered(Lang::Korean);
    let is_offered = |word: &&str| offered.iter().any(|listed| listed.key == *word);
    assert_eq!(
        ["임하", "것셥", "가귀대기", "매춘부", "촌놈", "곱배기", "간택", "류사성", "작은마누라"]
            .into_iter()
            .find(is_offered),
        None
    );
    let mut defined = offered.iter().filter(|listed| listed.commonness <= DEFINED).step_by(37);
    assert_eq!(defined.find(|listed| meaning(&listed.key).is_none()).map(|listed| &listed.key), None);
}

#[test]
fn korean_commonness_follows_the_learners_levels() {
    assert!(["아버지", "소금"].iter().all(|word| KOREAN.commonness(word) <= Some(MOST_COMMON)));
    assert!(KOREAN.commonness("사람") < KOREAN.commonness("사탕"));
}

/// The first consonant of a Korean word, and the first letter of an English one.
fn initial(key: &str) -> char {
    unicode_normalization::UnicodeNormalization::nfd(key).next().unwrap()
}

#[test]
fn each_tier_of_commonness_is_spread_over_the_alphabet() {
    for lang in [Lang::English, Lang::Korean] {
        let offered = offered(lang);
        for tier in [0, MOST_COMMON, EVERYDAY, FAMILIAR, DEFINED, RAREST].windows(2) {
            let mut counts = BTreeMap::<char, usize>::new();
            for listed in offered.iter().filter(|listed| (tier[0] + 1..=tier[1]).contains(&listed.commonness))
            {
                *counts.entry(initial(&listed.key)).or_default() += 1;
            }
            let total: usize = counts.values().sum();
            assert!(
                counts.len() >= 14 && counts.values().all(|count| count * 4 < total),
                "{tier:?}: {counts:?}"
            );
        }
    }
}

#[test]
fn simple_words_are_offered_by_the_dictionaries() {
    let is_sound = |word: &&str| {
        ENGLISH.contains(word) || KOREAN.commonness(word).is_some_and(|commonness| commonness <= DEFINED)
    };
    let simple = [Lang::English, Lang::Korean].into_iter().flat_map(simple_words);
    assert_eq!(simple.filter(|word| !is_sound(word)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn slurs_and_their_inflections_are_avoided() {
    for word in ["fucked", "bullshitting", "bitches", "wops", "병신", "깜둥이"] {
        assert!(is_avoided(word), "{word}");
    }
    for word in ["class", "apple", "tank", "사과"] {
        assert!(!is_avoided(word), "{word}");
    }
}

#[test]
fn a_dictionary_finds_a_word_that_starts_with_a_small_kana() {
    let dictionary = Dictionary::of(&["ッテ"]);
    assert!(dictionary.has_unused(&LinkRule::Exact.start("つ"), |_| false));
}

#[test]
fn a_letter_with_a_mark_is_another_letter() {
    let dictionary = Dictionary::of(&["नीला"]);
    assert!(dictionary.has_unused(&LinkRule::Exact.start("नी"), |_| false));
    assert!(!dictionary.has_unused(&LinkRule::Exact.start("न"), |_| false));
}

#[test]
fn a_search_that_skips_rare_branches_misses_no_common_word() {
    use fst::Streamer;
    for (lang, rarest) in [(Lang::English, FAMILIAR), (Lang::Korean, RAREST), (Lang::Korean, Commonness::MAX)]
    {
        let dictionary = Dictionary::builtin(lang);
        let mut stream = dictionary.words.stream();
        let mut streamed = Vec::new();
        while let Some((key, value)) = stream.next() {
            streamed.extend((value <= rarest.into()).then(|| (key.to_vec(), value)));
        }
        let mut found = Vec::new();
        dictionary.search(
            None,
            rarest,
            |_| true,
            |key, commonness| {
                found.push((key.as_bytes().to_vec(), u64::from(commonness)));
                true
            },
        );
        assert!(found == streamed, "{lang:?} {rarest}");
    }
}
