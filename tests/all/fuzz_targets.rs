//! Fuzz targets: each feeds any bytes to a parser, and panics if a promise of that parser is broken.

use hotseat::unstable::WordExt;
use hotseat::unstable::catalog::{DART_GAMES, Request, Settings};
use hotseat::unstable::darts::Score;
use hotseat::unstable::darts::kakao::{Round, Typed};
use hotseat::unstable::darts::matches::Match;
use hotseat::unstable::darts::matches::correction::{Change, correct};
use hotseat::unstable::game::tournament::Played;
use hotseat::unstable::game::{Game, Seat};
use hotseat::unstable::rules::typed::is_unprintable;
use hotseat::unstable::store::text_file::{Decoding, Origin, Text};
use hotseat::unstable::store::{Saved, SavedTournament};
use hotseat::unstable::text::standings;
use hotseat::unstable::text::{Say, Ui, files, history};
use hotseat::unstable::words::solver::solve;
use hotseat::unstable::words::{
    Chain, Choices, Dictionary, LinkRule, Marks, Reading, Separator, Splitter, Word,
};

pub type Target = fn(&[u8]);

/// Each is named as its folder in `tests/fuzz-seeds`.
pub const TARGETS: [(&str, Target); 5] = [
    ("throws", throws),
    ("words", words),
    ("word_list", word_list),
    ("saved_game", saved_game),
    ("tournament", tournament),
];

fn assert_printable(message: &dyn Say) {
    for text in [Ui::English, Ui::Korean].map(|ui| message.say(ui)) {
        assert!(!text.contains(is_unprintable), "{text:?}");
    }
}

fn throws(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    match text.parse::<Round>() {
        Ok(round) => assert_eq!(round.to_string().parse(), Ok(round)),
        Err(error) => assert_printable(&error),
    }
    assert!(Typed::read(&text).map_or(0, |typed| typed.throws.len()) <= 3);
    if let Err(error) = Typed::read_loosely(&text, 0).and_then(Typed::whole) {
        assert_printable(&error);
    }

    let (line, correction) = text.split_once('|').unwrap_or((&text, "T20"));
    let Ok(scores) = Score::read_typed(line, line.len() % 2 == 0).map_err(|error| assert_printable(&error))
    else {
        return;
    };
    for name in DART_GAMES {
        let Ok(Settings::Board(mut settings)) =
            Request::new(name).resolve(0).map(|setup| setup.settings().clone())
        else {
            continue;
        };
        if Match::new(settings.clone()).profile().has_legs {
            settings.legs = 2;
            settings.sets = 2;
        }
        let mut game = Match::new(settings);
        let played = scores.iter().filter(|score| game.apply(score).is_ok()).count();
        let right = Score::read_typed(correction, true).ok().filter(|right| !right.is_empty() && played > 0);
        let changes = right
            .into_iter()
            .flat_map(|right| [Change::Replace(right.clone()), Change::Insert(right), Change::Delete]);
        for (change, keeps_result) in changes.flat_map(|change| [(change.clone(), false), (change, true)]) {
            if let Ok(corrected) = correct(&game, correction.len() % played, &change, keeps_result) {
                assert!(Match::replay(game.settings().clone(), &corrected.moves).is_ok());
            }
        }
    }
}

fn words(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut chain = Chain::new(LinkRule::Softening);
    let mut splitter = Splitter::default();
    for word in text.lines().flat_map(|line| splitter.words(line)).chain([text.parse()]) {
        let Ok(word) = word.map_err(|error| assert_printable(&error)) else { continue };
        assert_printable(&files::verbatim(&word));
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
    let Ok(Text { text, .. }) = Text::read(Origin::StandardInput, bytes, Decoding::default(), None) else {
        return;
    };
    let column = Some(bytes.len() % 8).filter(|&column| column < 2);
    let separator =
        ["tab", "space", "line", "none", "--"].get(bytes.len() % 11).and_then(|name| Separator::named(name));
    let choices = Choices { separator, column, meaning_column: None };
    let Ok(reading) = Reading::of(&text, bytes.len().is_multiple_of(7), &choices) else { return };
    assert_printable(&reading.report);
    assert_printable(&files::verbatim(reading.columns.concat()));
    assert!(reading.skipped_lines.iter().all(|&(line, _)| line as usize <= text.lines().count()));
    let dictionary = Dictionary::from_list(reading.entries);
    assert_eq!(dictionary.entries().len(), reading.report.words);
    let mut chain = Chain::new(LinkRule::Softening);
    for entry in dictionary.entries() {
        assert!(dictionary.contains(entry.word.key()));
        // The list's copy and a saved game hold the text.
        assert_eq!(Word::phrase(entry.word.text()).as_ref(), Ok(&entry.word));
        assert_printable(&files::verbatim(&entry.word));
        assert_printable(&files::verbatim(entry.meaning.clone().unwrap_or_default()));
    }
    let Some(first) = dictionary.entries().first() else { return };
    chain.push(&first.word);
    solve(&dictionary, &chain, 10_000);
}

fn saved_game(bytes: &[u8]) {
    let Ok(Some(saved)) = Saved::parse(bytes) else { return };
    // A replay stops at every step.
    for log in (0..=saved.entry_count()).filter_map(|entries| saved.log_after(entries).ok()) {
        assert_printable(&files::verbatim(history::result(
            &log.outcome(),
            saved.setup.roster(),
            Ui::English,
        )));
    }
}

fn tournament(bytes: &[u8]) {
    let Ok(mut saved) = SavedTournament::parse("fuzzed", bytes) else { return };
    // The length of each game's id stands in for its result: a win for either seat, a tie, or none yet.
    for played in &mut saved.plan.tournament.matches {
        let result = played.game.as_ref().map_or(3, |id| id.len() % 4);
        played.played = (result < 3).then(|| Played {
            winner: (result < 2).then_some(Seat(result)),
            legs: [1, 2],
            ..Played::default()
        });
    }
    let tournament = &saved.plan.tournament;
    assert!(
        tournament
            .due()
            .iter()
            .all(|&[one, other]| one != other && tournament.is_present(one) && tournament.is_present(other))
    );
    assert_printable(&files::verbatim(
        [standings::table(&saved.plan, true, Ui::English), standings::grid(&saved.plan, Ui::English)]
            .concat()
            .concat()
            .concat(),
    ));
}
