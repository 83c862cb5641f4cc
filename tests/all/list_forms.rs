//! Any words and meanings, in any regular form that the manual names, read back the same and sure.

use hotseat::unstable::words::{Choices, Reading};
use hotseat::unstable::{WordExt, quick_or_full};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The text above the entries, an entry, and what stands between two. In an entry, N is its number, W the word, M the
/// meaning and Q the meaning as CSV quotes it.
const FORMS: [(&str, &str, &str); 25] = [
    ("", "W", "\n"),
    ("Word\n", "W", "\n"),
    ("Week 3\n\n", "N. W", "\n"),
    ("", "W", ", "),
    ("12\n", "W/GS", "\n"),
    ("", "W,Q", "\n"),
    ("", "W,M", "\n"),
    ("", "W;Q", "\n"),
    ("", "W\tM", "\n"),
    ("", "W|M", "\n"),
    ("No,Word,POS,Meaning\n", "N,W,noun,Q", "\n"),
    ("", "N,W,n.,Q", "\n"),
    ("뜻,단어\n", "Q,W", "\n"),
    ("sep=;\n", "W;Q", "\n"),
    ("| Term | Note |\n|---|---|\n", "| **W** | M |", "\n"),
    ("", "W    M", "\n"),
    ("", "N. W - M", "\n"),
    ("", "• W: M", "\n"),
    ("", "W = M", "\n\n"),
    ("", "W ## M", "\n"),
    ("", "W\n  M", "\n"),
    ("", "W\nM", "\n\n"),
    ("", "W\tM", ";"),
    ("", "W - M", ";"),
    ("#separator:tab\n#html:true\n#deck column:1\n", "deck\t<b>W</b>\tM", "\n"),
];

fn made_up(is_hangul: bool) -> impl Strategy<Value = String> {
    let letters = if is_hangul { prop::char::range('가', '힣') } else { prop::char::range('a', 'z') };
    prop::collection::vec(letters, if is_hangul { 2..5 } else { 4..10 }).prop_map(String::from_iter)
}

fn word(is_hangul: bool) -> impl Strategy<Value = String> {
    const ENGLISH: &[&str] = &["kite", "eagle", "ice cream", "tall", "café", "lamp", "goat", "give up"];
    const KOREAN: &[&str] = &["사과", "과자", "자동차", "먹다", "바다", "하늘"];
    prop_oneof![
        made_up(is_hangul),
        prop::sample::select(if is_hangul { KOREAN } else { ENGLISH }).prop_map(String::from)
    ]
}

fn meaning(is_hangul: bool) -> impl Strategy<Value = String> {
    let part = (made_up(is_hangul), prop::sample::select(&[" ", " ", " ", ", "][..]));
    let parts = prop::collection::vec(part.prop_map(|(word, gap)| word + gap), 1..7);
    parts.prop_map(|parts| parts.concat().trim_end_matches([',', ' ']).to_owned())
}

fn entries() -> impl Strategy<Value = Vec<(String, String)>> {
    any::<(bool, bool)>().prop_flat_map(|(hangul_words, hangul_meanings)| {
        let entries = prop::collection::btree_map(word(hangul_words), meaning(hangul_meanings), 3..30);
        entries.prop_map(Vec::from_iter).prop_shuffle()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        cases: quick_or_full(150, 5000),
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_regular_list_reads_back_the_same_and_sure((top, form, between) in prop::sample::select(&FORMS[..]), entries in entries()) {
        let written = (1..).zip(&entries).map(|(number, (word, meaning))| {
            form.replace('N', &format!("{number}")).replace('Q', "\"M\"").replace('W', word).replace('M', meaning)
        });
        let text = format!("{top}{}\n", Vec::from_iter(written).join(between));
        let reading = Reading::of(&text, false, &Choices::default()).unwrap();
        let read = reading.entries.iter().map(|entry| (entry.word.text(), entry.meaning.as_deref()));
        let has_meanings = form.contains(['Q', 'M']);
        let expected = entries.iter().map(|(word, meaning)| (word.as_str(), has_meanings.then_some(meaning.as_str())));
        prop_assert_eq!((Vec::from_iter(read), &reading.report.doubts[..]), (Vec::from_iter(expected), &[][..]), "{}", text);
    }
}
