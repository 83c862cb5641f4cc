//! Fuzz targets: each feeds any bytes to a parser, and panics if a promise of that parser is broken.

use crate::darts::board::correction::correct;
use crate::darts::board::{Match, Rules, Score, Settings, x01};
use crate::darts::kakao::{Round, Typed};
use crate::game::Game;
use crate::game::text::is_unprintable;
use crate::store::Saved;
use crate::store::text_file::Lines;
use crate::words::solver::solve;
use crate::words::{Chain, Dictionary, Lang, Marks, Splitter, Word, WordList};

pub type Target = fn(&[u8]);

/// Each is named as its folder in `tests/fuzz-seeds`.
pub const TARGETS: [(&str, Target); 4] =
    [("throws", throws), ("words", words), ("word_list", word_list), ("saved_game", saved_game)];

fn assert_printable(text: &dyn ToString) {
    assert!(!text.to_string().contains(is_unprintable), "{:?}", text.to_string());
}

fn throws(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match text.parse::<Round>() {
        Ok(round) => assert_eq!(round.to_string().parse(), Ok(round)),
        Err(error) => assert_printable(&error),
    }
    assert!(Typed::read(&text).map_or(0, |typed| typed.throws.len()) <= 3);

    let (line, correction) = text.split_once('|').unwrap_or((&text, "T20"));
    let Ok(scores) = Score::read_typed(line, line.len() % 2 == 0).map_err(|error| assert_printable(&error))
    else {
        return;
    };
    for rules in [Rules::X01(x01::Rules::new(101)), Rules::Cricket { cut_throat: true }] {
        let mut game = Match::new(Settings { legs: 2, sets: 2, ..Settings::new(rules) });
        let played = scores.iter().filter(|score| game.apply(score).is_ok()).count();
        let right = Score::read_typed(correction, true).ok().filter(|right| !right.is_empty() && played > 0);
        if let Some(corrected) =
            right.and_then(|right| correct(&game, correction.len() % played, &right).ok())
        {
            assert!(Match::replay(game.settings().clone(), &corrected.moves).is_ok());
        }
    }
}

fn words(bytes: &[u8]) {
    let (text, mut chain, mut splitter) =
        (String::from_utf8_lossy(bytes), Chain::new(Lang::Korean), Splitter::default());
    for word in text.lines().flat_map(|line| splitter.words(line)).chain([text.parse()]) {
        let Ok(word) = word.map_err(|error| assert_printable(&error)) else { continue };
        assert_printable(&word);
        // A saved game holds the text, and house words and dictionaries hold the key.
        assert_eq!(word.text().parse::<Word>().as_ref(), Ok(&word));
        assert!(
            word.key().parse::<Word>().is_ok_and(|again| again == word) || word.key().chars().count() > 50,
            "{word:?}"
        );
        chain.push(&word);
        assert!(chain.check(&word).is_err());
    }
    Marks::of_draft(&text, &chain);
}

fn word_list(bytes: &[u8]) {
    let lines = Lines::new("fuzz", std::io::Cursor::new(bytes.to_vec())).map_while(Result::ok);
    let (list, skipped) = WordList::parse(&lines.map(|(_, line)| line + "\n").collect::<String>());
    assert_printable(&skipped.report().unwrap_or_default());
    let Some(list) = list else { return };
    let (dictionary, mut chain) = (Dictionary::from_list(list.clone()), Chain::new(Lang::Korean));
    for entry in list.entries() {
        assert!(dictionary.contains(entry.word.key()));
        assert_printable(&entry.meaning.clone().unwrap_or_default());
    }
    chain.push(&list.entries()[0].word);
    solve(&dictionary, &chain, 10_000);
}

fn saved_game(bytes: &[u8]) {
    let Ok(Some(saved)) = Saved::parse(bytes) else { return };
    // A replay stops at every step.
    for log in (0..=saved.entry_count()).filter_map(|entries| saved.log_after(entries).ok()) {
        assert_printable(&crate::store::history::Outcome::of(&log).result);
    }
}
