use super::meaning;

#[track_caller]
fn assert_each_holds(parts: &[(&str, &str)]) {
    for (word, part) in parts {
        assert!(meaning(word).is_some_and(|text| text.contains(part)), "{word}: {:?}", meaning(word));
    }
}

#[test]
fn a_form_has_the_senses_of_its_base_that_fit_it() {
    assert_each_holds(&[
        ("went", "(go) to "),
        ("cats", "(cat) a "),
        ("watched", "(watch) to "),
        ("hoodies", "(hoodie) "),
    ]);
    assert!(!meaning("watched").unwrap().contains("wrist"));
}

#[test]
fn a_word_has_its_everyday_sense() {
    assert_each_holds(&[
        ("anime", "Japan"),
        ("smoothie", "drink"),
        ("online", "internet"),
        ("drone", "aircraft"),
        ("mum", "mother"),
        ("mars", "planet"),
        ("nice", "pleasant"),
        ("산소", "기체"),
        ("드럼", "악기"),
        ("붕어빵", "팥"),
        ("서울", "수도"),
        ("의사", "병"),
    ]);
}

#[test]
fn two_common_senses_are_both_shown() {
    assert_each_holds(&[
        ("bat", "animal"),
        ("bat", "ball"),
        ("china", "country"),
        ("사과", "과일"),
        ("사과", "용서"),
    ]);
}

#[test]
fn a_rare_word_keeps_its_sources_meaning() {
    assert_each_holds(&[("zygote", "cell"), ("교칙", "규칙")]);
}

#[test]
fn rude_words_fragments_and_explicit_senses_have_no_meaning() {
    for word in ["fuck", "fucked", "cunts", "whore", "masturbate", "orgasm", "매춘부", "성기", "것셥"]
    {
        assert_eq!(meaning(word), None, "{word}");
    }
    for word in ["cock", "prick", "screw", "hump"] {
        assert!(meaning(word).is_some_and(|text| !text.contains("penis") && !text.contains("sex")), "{word}");
    }
}

#[test]
fn every_simple_english_word_has_a_short_meaning_that_does_not_give_it_away() {
    for word in include_str!("../../../assets/dictionaries/simple-en.txt").split_whitespace() {
        let text = meaning(word).unwrap();
        assert!(
            text.len() <= 75 && !text.split(|c: char| !c.is_alphabetic()).any(|part| part == word),
            "{word}: {text}"
        );
    }
}
