use std::collections::HashSet;

use super::*;
use crate::unstable::quick_or_full;
use crate::words::Theme;
use crate::words::labels::is_simple;
use crate::words::solver::{solve, solve_with_word};

fn chain_of(lang: Lang, words: &str) -> Chain {
    let mut chain = Chain::new(lang.link_rule());
    for word in words.split_whitespace() {
        chain.push(&word.parse().unwrap());
    }
    chain
}

fn duel_turn<'a>(level: Level, dictionary: &'a Dictionary, chain: &'a Chain, seed: u64) -> Turn<'a> {
    Turn {
        level,
        dictionary,
        chain,
        last_word: None,
        turns_taken: RALLY_TURNS,
        is_duel: true,
        dead_ends: DeadEnds::Win,
        seed,
    }
}

fn reply(level: Level, dictionary: &Dictionary, chain: &Chain, seed: u64) -> Option<Word> {
    duel_turn(level, dictionary, chain, seed).choose()
}

#[test]
fn a_seed_repeats_a_choice_and_seeds_vary_it() {
    let english = Dictionary::builtin(Lang::English);
    let chain = chain_of(Lang::English, "cats");
    for level in Level::ALL {
        let words: Vec<Word> =
            (0..quick_or_full(3, 12)).map(|seed| reply(level, english, &chain, seed).unwrap()).collect();
        assert!(words.iter().all(|word| chain.check(word).is_ok() && english.contains(word.key())));
        assert_eq!(reply(level, english, &chain, 0).as_ref(), words.first());
        assert!(words.iter().map(Word::text).collect::<HashSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn no_level_opens_with_a_dead_end_or_a_proven_win() {
    for &lang in quick_or_full(&[Lang::English][..], &[Lang::English, Lang::Korean]) {
        let dictionary = Dictionary::builtin(lang);
        for (level, seed) in Level::ALL.into_iter().zip(0..) {
            let word = reply(level, dictionary, &Chain::new(lang.link_rule()), seed).unwrap();
            assert!(dictionary.has_unused(&lang.link_rule().start_after(word.key()), |_| false));
            assert!(
                matches!(solve(dictionary, &chain_of(lang, word.text()), BUDGET), Verdict::Win(_)),
                "{word}"
            );
        }
    }
}

#[test]
fn the_expert_keeps_a_proven_win_unless_that_takes_a_word_it_never_says() {
    let games = [(Lang::English, "tank"), (Lang::Korean, "사과"), (Lang::Korean, "학교")];
    for (lang, opening) in games.into_iter().take(quick_or_full(1, games.len())) {
        let dictionary = Dictionary::builtin(lang);
        let mut chain = chain_of(lang, opening);
        assert!(matches!(solve(dictionary, &chain, BUDGET), Verdict::Win(_)));
        for _ in 0..quick_or_full(3, usize::MAX) {
            let plainest = solve_with_word(dictionary, &chain, BUDGET).1.unwrap();
            let is_offered = dictionary.offers(&chain).iter().any(|word| word.key == plainest.key());
            chain.push(&reply(Level::Expert, dictionary, &chain, 1).unwrap());
            if solve(dictionary, &chain, BUDGET) != Verdict::Loss {
                assert!(lang == Lang::Korean && !is_offered, "{plainest} would have won");
                break;
            }
            let Some(word) = reply(Level::Expert, dictionary, &chain, 2) else { break };
            chain.push(&word);
        }
    }
}

#[test]
fn it_gives_up_a_win_rather_than_swear() {
    let chain = chain_of(Lang::English, "elf");
    let dictionary = Dictionary::of(&["elf", "fuck", "fan", "nut"]);
    assert!(matches!(solve(&dictionary, &chain, BUDGET), Verdict::Win(_)));
    assert_eq!(reply(Level::Expert, &dictionary, &chain, 0).unwrap().text(), "fan");
    assert_eq!(reply(Level::Expert, &Dictionary::of(&["elf", "fuck"]), &chain, 0), None);
}

#[test]
fn easy_knows_only_a_childs_words_and_in_english_others_each_game() {
    let known = |lang, seed| -> HashSet<String> {
        let dictionary = Dictionary::builtin(lang);
        let vocabulary = Vocabulary { level: Level::Easy, dictionary, seed };
        let offers = dictionary.offers(&Chain::default()).into_iter();
        offers.filter(|word| vocabulary.has(word)).map(|word| word.key).collect()
    };
    let (one, other, korean) = (known(Lang::English, 1), known(Lang::English, 2), known(Lang::Korean, 1));
    assert!((200..700).contains(&one.len()) && korean.len() > 3000, "{} and {}", one.len(), korean.len());
    assert!(one.intersection(&other).count() < one.len() * 9 / 10);
    assert!(one.iter().chain(&korean).all(|key| is_simple(key)) && !korean.contains("정책"));
}

#[test]
fn in_a_theme_easy_plays_only_what_a_child_knows() {
    let animals = Theme::Animals.dictionary(Lang::English);
    let chain = chain_of(Lang::English, "snake");
    for seed in 0..quick_or_full(5, 20) {
        let word = Turn { turns_taken: 0, ..duel_turn(Level::Easy, animals, &chain, seed) }.choose().unwrap();
        assert_eq!(animals.commonness(word.key()), Some(crate::words::commonness::MOST_COMMON), "{word}");
    }
}

#[test]
fn no_level_plays_a_dead_end_in_its_first_five_turns() {
    let korean = Dictionary::builtin(Lang::Korean);
    let leaves_dead_end = |level, opening, turns_taken| {
        let chain = chain_of(Lang::Korean, opening);
        let word = Turn { turns_taken, ..duel_turn(level, korean, &chain, 1) }.choose().unwrap();
        korean.dead_end(&chain.rule().start_after(word.key()), |key| key == word.key()).is_some()
    };
    for level in Level::ALL {
        for opening in ["사과", "학교", "기차", "나무", "바다"].into_iter().take(quick_or_full(1, 5))
        {
            assert!(!leaves_dead_end(level, opening, RALLY_TURNS - 1), "{level:?} after {opening}");
        }
    }
    assert!(["학교", "기차", "나무"].into_iter().any(|opening| leaves_dead_end(
        Level::Expert,
        opening,
        RALLY_TURNS
    )));
}

#[test]
fn a_dead_end_is_played_early_if_there_is_no_other_word() {
    let dictionary = Dictionary::of(&["elf", "fox"]);
    let chain = chain_of(Lang::English, "elf");
    let turn = Turn { turns_taken: 0, ..duel_turn(Level::Hard, &dictionary, &chain, 0) };
    assert_eq!(turn.choose().unwrap().text(), "fox");
}

#[test]
fn the_levels_below_expert_play_base_forms() {
    let english = Dictionary::builtin(Lang::English);
    let chain = chain_of(Lang::English, "cats");
    for (level, seed) in
        [Level::Easy, Level::Normal, Level::Hard].into_iter().cycle().zip(0..quick_or_full(12, 60))
    {
        let word = reply(level, english, &chain, seed).unwrap();
        assert!(!is_inflected(word.key()), "{word}");
    }
}

#[test]
fn a_dead_end_is_played_only_where_it_wins() {
    let dictionary = Dictionary::of(&["elf", "fox", "fan", "nut"]);
    let chain = chain_of(Lang::English, "elf");
    let words = [DeadEnds::Win, DeadEnds::Free, DeadEnds::Ban].map(|dead_ends| {
        let turn = Turn { is_duel: false, dead_ends, ..duel_turn(Level::Hard, &dictionary, &chain, 0) };
        turn.choose().unwrap().to_string()
    });
    assert_eq!(words, ["fox", "fan", "fan"]);
}
