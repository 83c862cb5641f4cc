use std::collections::HashSet;

use super::*;
use crate::words::WordList;
use crate::words::solver::{solve, solve_with_word};

fn chain_of(lang: Lang, words: &str) -> Chain {
    let mut chain = Chain::new(lang.link_rule());
    for word in words.split_whitespace() {
        chain.push(&word.parse().unwrap());
    }
    chain
}

fn duel_turn<'a>(level: Level, dictionary: &'a Dictionary, chain: &'a Chain, seed: u64) -> Turn<'a> {
    Turn { level, dictionary, chain, last_word: None, is_duel: true, dead_ends: DeadEnds::Win, seed }
}

fn reply(level: Level, dictionary: &Dictionary, chain: &Chain, seed: u64) -> Option<Word> {
    duel_turn(level, dictionary, chain, seed).choose()
}

#[test]
fn a_seed_repeats_a_choice_and_seeds_vary_it() {
    let english = Dictionary::builtin(Lang::English);
    let chain = chain_of(Lang::English, "cats");
    for level in Level::ALL {
        let words: Vec<Word> = (0..12).map(|seed| reply(level, english, &chain, seed).unwrap()).collect();
        assert!(words.iter().all(|word| chain.check(word).is_ok() && english.contains(word.key())));
        assert_eq!(reply(level, english, &chain, 0).as_ref(), words.first());
        assert!(words.iter().map(Word::text).collect::<HashSet<_>>().len() > 1, "{level:?}");
    }
}

#[test]
fn no_level_opens_with_a_dead_end_or_a_proven_win() {
    for lang in [Lang::English, Lang::Korean] {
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
    for (lang, opening) in [(Lang::English, "tank"), (Lang::Korean, "사과"), (Lang::Korean, "학교")] {
        let dictionary = Dictionary::builtin(lang);
        let mut chain = chain_of(lang, opening);
        assert!(matches!(solve(dictionary, &chain, BUDGET), Verdict::Win(_)));
        loop {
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
    let dictionary = Dictionary::from_list(WordList::of(&["elf", "fuck", "fan", "nut"]));
    assert!(matches!(solve(&dictionary, &chain, BUDGET), Verdict::Win(_)));
    assert_eq!(reply(Level::Expert, &dictionary, &chain, 0).unwrap().text(), "fan");
    assert_eq!(reply(Level::Expert, &Dictionary::from_list(WordList::of(&["elf", "fuck"])), &chain, 0), None);
}

#[test]
fn easy_knows_few_words_and_others_each_game() {
    for (lang, few) in [(Lang::English, 200..700), (Lang::Korean, 4000..6000)] {
        let dictionary = Dictionary::builtin(lang);
        let chain = Chain::new(lang.link_rule());
        let offers = dictionary.offers(&chain);
        let known = |seed| -> HashSet<&str> {
            let turn = duel_turn(Level::Easy, dictionary, &chain, seed);
            offers.iter().filter(|word| turn.knows(word)).map(|word| word.key.as_str()).collect()
        };
        let one = known(1);
        let other = known(2);
        assert!(few.contains(&one.len()), "{}", one.len());
        assert!(one.intersection(&other).count() < one.len() * 9 / 10);
    }
}

#[test]
fn each_level_beats_the_one_below_in_korean() {
    for pair in Level::ALL.windows(2) {
        assert!(ladder::wins(Lang::Korean, pair[1], pair[0], 20) >= 12, "{pair:?}");
    }
}

#[test]
fn a_child_usually_beats_easy_within_fifteen_turns() {
    let mut bouts = ladder::beginner_bouts(Lang::English, 60);
    bouts.retain(|bout| bout.has_won);
    let (wins, turns) = ladder::summed_up(bouts);
    assert!((36..=51).contains(&wins) && turns <= 15, "{wins} wins in {turns} turns");
}

#[test]
fn a_learner_of_korean_gets_a_real_game_from_easy_and_usually_wins() {
    let (wins, turns) = ladder::summed_up(ladder::beginner_bouts(Lang::Korean, 60));
    assert!((36..=54).contains(&wins) && turns >= 10, "{wins} wins in {turns} turns");
}

#[test]
fn hard_gives_an_adult_a_real_game_and_has_no_one_trick() {
    let bouts = ladder::adult_bouts(40);
    let (_, ended) = ladder::favourite_finish(&bouts).unwrap();
    let (adult_wins, turns) = ladder::summed_up(bouts);
    assert!(turns >= 10 && ended * 3 <= 40 - adult_wins, "{turns} turns, {ended} of {}", 40 - adult_wins);
}

#[test]
fn the_levels_below_expert_play_base_forms() {
    let english = Dictionary::builtin(Lang::English);
    let chain = chain_of(Lang::English, "cats");
    for (level, seed) in [Level::Easy, Level::Normal, Level::Hard].into_iter().cycle().zip(0..60) {
        let word = reply(level, english, &chain, seed).unwrap();
        assert!(!is_inflected(word.key()), "{word}");
    }
}

#[test]
fn a_dead_end_is_played_only_where_it_wins() {
    let dictionary = Dictionary::from_list(WordList::of(&["elf", "fox", "fan", "nut"]));
    let chain = chain_of(Lang::English, "elf");
    let words = [DeadEnds::Win, DeadEnds::Free, DeadEnds::Ban].map(|dead_ends| {
        let turn = Turn { is_duel: false, dead_ends, ..duel_turn(Level::Hard, &dictionary, &chain, 0) };
        turn.choose().unwrap().to_string()
    });
    assert_eq!(words, ["fox", "fan", "fan"]);
}
