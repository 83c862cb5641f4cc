use super::meaning;

#[test]
fn the_likeliest_sense_through_the_base_form() {
    let meanings = [
        ("be", "have the quality of being"),
        ("are", "(be) have the quality"),
        ("went", "(go) change location"),
        ("cats", "(cat) a furry pet"),
        ("eyes", "(eye) the part of you that sees"),
        ("building", "a structure"),
        ("tiger", "a big wild cat"),
        ("aardvark", "nocturnal burrowing mammal"),
        ("zygote", "(genetics) the diploid cell"),
    ];
    for (word, start) in meanings {
        assert!(
            meaning(word).is_some_and(|meaning| meaning.starts_with(start)),
            "{word}: {:?}",
            meaning(word)
        );
    }
}

#[test]
fn korean_has_the_homonym_that_learners_meet_first_and_nothing_explicit() {
    for (word, part) in
        [("사과", "과일"), ("가지", "줄기"), ("다리", "몸통"), ("소금", "짠맛"), ("의사", "치료")]
    {
        assert!(meaning(word).is_some_and(|text| text.contains(part)), "{word}: {:?}", meaning(word));
    }
    assert_eq!(["매춘부", "곱배기"].map(meaning), [None, None]);
}

#[test]
fn names_and_symbols_give_no_meaning() {
    for word in ["us", "his", "at", "kzzq", "것셥"] {
        assert_eq!(meaning(word), None, "{word}");
    }
}

#[test]
fn a_word_means_the_thing_that_a_player_thinks_of() {
    let plain = [("kite", "toy"), ("bear", "animal"), ("donkey", "horse"), ("icecream", "frozen")];
    let from_wordnet = [("python", "boa"), ("raven", "bird"), ("flue", "smoke"), ("paris", "France")];
    for (word, part) in plain.into_iter().chain(from_wordnet) {
        assert!(meaning(word).is_some_and(|text| text.contains(part)), "{word}: {:?}", meaning(word));
    }
}

#[test]
fn rude_words_have_no_meaning_and_explicit_senses_are_skipped() {
    for word in ["fuck", "fucked", "shit", "cunts", "whore", "blowjob", "masturbate", "orgasm"] {
        assert_eq!(meaning(word), None, "{word}");
    }
    for word in ["cock", "prick", "screw", "hump"] {
        assert!(meaning(word).is_some_and(|text| !text.contains("penis") && !text.contains("sex")), "{word}");
    }
}

#[test]
fn every_simple_word_has_a_short_plain_meaning_that_does_not_give_it_away() {
    let plain = include_str!("../../../assets/dictionaries/plain-en.tsv");
    let plain: Vec<_> = plain.lines().filter_map(|line| line.split_once('\t')).collect();
    for (word, text) in &plain {
        assert!(text.len() < 60 && !text.to_lowercase().contains(&word.to_lowercase()), "{word}: {text}");
    }
    for word in include_str!("../../../assets/dictionaries/simple-en.txt").split_whitespace() {
        let text = plain.iter().find(|(listed, _)| *listed == word).map(|(_, text)| *text);
        assert!(text.is_some(), "{word}");
        assert_eq!(meaning(word).as_deref(), text, "{word}");
    }
}
