use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::rules::judge::judge;
use crate::words::{ListName, Mode, Source};

fn table(players: usize, lives: u32) -> WordGame {
    let dead_ends = if lives > 1 { DeadEnds::Free } else { DeadEnds::Win };
    WordGame::new(Settings { lives, dead_ends, ..Settings::classic(Roster::guests(players)) })
}

/// Plays the words in turn. A `!` gives up the turn.
fn play(game: &mut WordGame, lexicon: &Lexicon, turns: &str) {
    for turn in turns.split(' ') {
        let next = turn.parse().map_or(Move::Miss(Miss::GaveUp), |word| game.check(word, lexicon).unwrap());
        game.apply(&next).unwrap();
    }
}

fn needed(game: &WordGame) -> Option<String> {
    game.chain().start().map(Start::to_string)
}

fn list(words: &[&str]) -> Lexicon {
    let source = Source::List(ListName::default());
    Lexicon::new(source, Mode::default(), Some(Arc::new(Dictionary::of(words))))
}

#[test]
fn with_one_life_the_first_one_out_ends_the_game() {
    let mut game = table(3, 1);
    play(&mut game, &Lexicon::default(), "tank !");
    assert!(game.is_over());
    assert_eq!((game.first_out(), game.winner()), (Some(Seat(1)), None));
}

#[test]
fn a_fault_costs_a_life_and_passes_the_same_letter_on() {
    let mut game = table(3, 2);
    play(&mut game, &Lexicon::default(), "tank apple");
    assert_eq!((game.links().len(), game.to_speak(), game.standing(Seat(1)).lives), (1, Seat(2), 1));
    assert_eq!(needed(&game).as_deref(), Some("k"));
}

#[test]
fn a_player_without_lives_is_skipped_and_the_last_one_wins() {
    let mut game = table(3, 2);
    play(&mut game, &Lexicon::default(), "tank ! kit tea ! ant top");
    assert_eq!(game.to_speak(), Seat(2));
    play(&mut game, &Lexicon::default(), "pan ! nut !");
    assert_eq!(game.outcome().placings.concat(), [2, 0, 1].map(Seat));
}

#[test]
fn when_all_have_failed_on_a_letter_any_will_do() {
    let mut game = table(3, 3);
    play(&mut game, &Lexicon::default(), "box ! !");
    assert_eq!(needed(&game).as_deref(), Some("x"));
    play(&mut game, &Lexicon::default(), "!");
    assert_eq!(needed(&game), None);
}

#[test]
fn a_dead_end_frees_the_letter_only_with_spare_lives() {
    let mut lexicon = list(&["fox", "dad"]);
    let after = |lives, word, lexicon: &Lexicon| {
        let mut game = table(2, lives);
        play(&mut game, lexicon, word);
        needed(&game)
    };
    assert_eq!(after(2, "fox", &lexicon), None);
    assert_eq!(after(2, "dad", &lexicon), None);
    assert_eq!(after(1, "fox", &lexicon).as_deref(), Some("x"));
    lexicon.set_house_word(&lexicon.house_word("xerus", Lang::English), true);
    assert_eq!(after(2, "fox", &lexicon).as_deref(), Some("x"));
}

#[test]
fn unknown_and_assisted_words_are_handed_back() {
    let game = WordGame::new(Settings { assist: true, ..Settings::classic(Roster::guests(2)) });
    let check = |word: &str| game.check(word.parse().unwrap(), &list(&["fox"]));
    assert_eq!(check("cat"), Err(Refusal::Unknown));
    assert_eq!(check("a"), Err(Refusal::Assisted(Fault::TooShort)));
}

#[test]
fn a_first_word_in_hangul_makes_the_game_korean_unless_a_language_was_chosen() {
    let mut game = table(2, 1);
    play(&mut game, &Lexicon::new(Source::Dictionary, Mode::default(), None), "노력");
    assert_eq!(needed(&game).as_deref(), Some("력(역)"));
    let mut game =
        WordGame::new(Settings { lang: Some(Lang::English), ..Settings::classic(Roster::guests(2)) });
    play(&mut game, &Lexicon::default(), "노력");
    assert_eq!(needed(&game).as_deref(), Some("력"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: crate::unstable::quick_or_full(400, 2000), ..ProptestConfig::default() })]

    #[test]
    fn the_live_game_agrees_with_judge(players in 2..=10usize, texts in prop::collection::vec("[aAá][abc]{0,3}[aaaab]?", 1..20)) {
        let words: Vec<Word> = texts.iter().map(|text| text.parse().unwrap()).collect();
        let mut game = table(players, 1);
        for word in &words {
            if !game.is_over() {
                game.apply(&game.check(word.clone(), &Lexicon::default()).unwrap()).unwrap();
            }
        }
        let judged = judge(players, &words).unwrap();
        prop_assert_eq!(
            game.loss().map(|loss| (loss.seat.number(), loss.turn, loss.violation().map(|violation| (violation.word.clone(), violation.fault)))),
            judged.map(|out| (out.player(), out.turn(), Some((out.word().clone(), out.fault()))))
        );
    }
}
