//! The options of the word chain.

use super::COMPUTER;
use crate::catalog::entry::{Entry, ExplicitOptions, Field, Flag, FlagScope, Kind, field, steps, unset_or};
use crate::catalog::error::{Exclusion, OptionError};
use crate::catalog::games::GameName;
use crate::catalog::settings::Settings;
use crate::catalog::settings::Settings::Words;
use crate::catalog::value::{Key, Preset, Setting, Value, unnamed_list};
use crate::game::{Level, Skill};
use crate::rules::word::MAX_LETTERS;
use crate::words;
use crate::words::points::{USUAL_ROUNDS, USUAL_SECONDS};
use crate::words::{DeadEnds, Lang, ListName, MIN_LETTERS, PARTY_LIVES, PARTY_SECONDS, Source, Theme};

fn is_word_chain(game: GameName) -> bool {
    game == GameName::Words
}

/// Whether these are a word chain's settings and pass the test.
fn words_match(settings: &Settings, test: impl Fn(&words::Settings) -> bool) -> bool {
    matches!(settings, Words(words) if test(words))
}

fn refuse_if(
    settings: &Settings,
    error: OptionError,
    test: impl Fn(&words::Settings) -> bool,
) -> Result<(), OptionError> {
    if words_match(settings, test) { Err(error) } else { Ok(()) }
}

fn is_party(explicit: &ExplicitOptions) -> bool {
    explicit.is(Key::Rules, Preset::Party)
}

fn is_against_easy(words: &words::Settings) -> bool {
    words.roster.computer_level() == Some(Level::Easy)
}

fn has_list(words: &words::Settings) -> bool {
    matches!(words.source, Source::List(_))
}

fn has_english_dictionary(words: &words::Settings) -> bool {
    words.source == Source::Dictionary && words.lang != Some(Lang::Korean)
}

fn is_for_points(settings: &Settings) -> bool {
    settings.points().is_some()
}

fn only_for_points(settings: &Settings) -> Option<Exclusion> {
    if is_for_points(settings) { None } else { Some(Exclusion::OnlyForPoints) }
}

fn not_for_points(settings: &Settings) -> Option<Exclusion> {
    is_for_points(settings).then_some(Exclusion::NotForPoints)
}

fn not_for_daily(settings: &Settings) -> Option<Exclusion> {
    settings.points().is_some_and(|points| points.is_daily).then_some(Exclusion::NotForDaily)
}

const RULES: Field = Field {
    read: |settings| match settings {
        _ if is_for_points(settings) => Preset::Points.to_value(),
        Words(words) if words.is_party() => Preset::Party.to_value(),
        _ => Preset::Classic.to_value(),
    },
    write: |settings, value| {
        if let Words(words) = settings {
            words.timer_tightens = value == Value::Preset(Preset::Party);
            words.points = (value == Value::Preset(Preset::Points)).then(Box::default);
        }
    },
};

/// Makes the field of a setting that only a points game has.
macro_rules! points_field {
    ($name:ident) => {
        field!(Words(words::Settings { points: Some(points), .. }) => points.$name)
    };
}

/// Every game is either the daily one or not, so this never reads as unset.
const DAILY: Field =
    Field { read: |settings| not_for_daily(settings).is_some().to_value(), ..points_field!(is_daily) };

fn usual_timer(explicit: &ExplicitOptions, settings: &Settings) -> Value {
    let is_among_people = settings.roster().count() > 1 && !settings.has_computer();
    Value::Number(if is_party(explicit) {
        PARTY_SECONDS
    } else if is_for_points(settings) && is_among_people {
        USUAL_SECONDS
    } else {
        0
    })
}

/// Every word list reads as the unnamed one here, because [`Key::List`] holds which list it is.
const SOURCE: Field = Field {
    read: |settings| match settings {
        Words(words) if has_list(words) => unnamed_list().to_value(),
        Words(words) => words.source.to_value(),
        _ => Value::Unset,
    },
    ..field!(Words(words) => words.source)
};

/// The option says 0 seconds where the settings have no timer.
const TIMER: Field = Field {
    read: |settings| Value::Number(if let Words(words) = settings { words.timer.unwrap_or(0) } else { 0 }),
    write: |settings, value| {
        if let Words(words) = settings {
            words.timer = u32::from_value(value).filter(|&seconds| seconds > 0);
        }
    },
};

/// The word bank stays off unless people play a word list with no computer.
const BANK: Field = Field {
    write: |settings, value| {
        if let Words(words) = settings {
            words.bank = value == Value::Switch(true) && words.is_list_among_people();
        }
    },
    ..field!(Words(words) => words.bank)
};

/// This stays off with more than one life, because the rest then play on anyway.
const PLAY_ON: Field = Field {
    write: |settings, value| {
        if let Words(words) = settings {
            words.play_on = value == Value::Switch(true) && words.lives == 1;
        }
    },
    ..field!(Words(words) => words.play_on)
};

pub fn entries() -> Vec<Entry> {
    let lists = Theme::ALL.map(Source::Theme).into_iter().chain([unnamed_list()]);
    vec![
        Entry {
            flags: vec![Flag::takes("rules", "RULES")],
            steps: steps([Preset::Classic, Preset::Party, Preset::Points]),
            default: |explicit, _| {
                if explicit.is(Key::Daily, true) { Preset::Points } else { Preset::Classic }.to_value()
            },
            ..Entry::new(Key::Rules, is_word_chain, RULES)
        },
        Entry {
            flags: vec![Flag::sets("daily", true)],
            excluded: only_for_points,
            // A daily game has records of its own, in which only a first try counts.
            excludes_personal_best: true,
            ..Entry::switch(Key::Daily, is_word_chain, DAILY)
        },
        Entry {
            flags: vec![Flag::takes("rounds", "N")],
            kind: Kind::Number,
            steps: steps([3_u32, 5, 8, 10, 12]),
            limits: 1..=99,
            default: |_, settings| is_for_points(settings).then_some(USUAL_ROUNDS).to_value(),
            excluded: |settings| only_for_points(settings).or(not_for_daily(settings)),
            ..Entry::new(Key::Rounds, is_word_chain, points_field!(rounds))
        },
        Entry {
            flags: vec![Flag::takes("prizes", "LIST")],
            kind: Kind::Prizes,
            excluded: |settings| only_for_points(settings).or(not_for_daily(settings)),
            is_rare: true,
            excludes_personal_best: true,
            ..Entry::new(Key::Prizes, is_word_chain, points_field!(explicit_prizes))
        },
        Entry {
            flags: vec![Flag::takes("computer", "LEVEL")],
            steps: unset_or(Level::ALL.map(Skill::Named)),
            check: |settings| {
                refuse_if(settings, OptionError::ComputerWithoutWords, |words| {
                    words.roster.computer().is_some() && words.source == Source::Any
                })
            },
            header_place: Some(1),
            ..Entry::new(Key::Computer, is_word_chain, COMPUTER)
        },
        Entry {
            flags: vec![Flag::takes("lang", "LANG").with_scope(FlagScope::Solving)],
            steps: unset_or([Lang::English, Lang::Korean]),
            ..Entry::new(Key::Language, is_word_chain, field!(Words(words) => words.lang))
        },
        Entry {
            flags: vec![
                Flag::sets("dictionary", Source::Dictionary).with_scope(FlagScope::Judging),
                Flag::sets("no-dictionary", Source::Any).conflicting_with(&["word-list", "theme"]),
                Flag::takes("theme", "THEME").conflicting_with(&["word-list"]).with_scope(FlagScope::Solving),
            ],
            steps: steps([Source::Any, Source::Dictionary].into_iter().chain(lists)),
            default: |explicit, settings| {
                let needs_real_words = is_party(explicit)
                    || is_for_points(settings)
                    || settings.has_computer()
                    || explicit.is(Key::BaseWords, true)
                    || explicit.is(Key::DeadEnds, DeadEnds::Ban);
                if needs_real_words { Source::Dictionary } else { Source::Any }.to_value()
            },
            check: |settings| {
                refuse_if(settings, OptionError::PointsWithoutWords, |words| {
                    words.points.is_some() && words.source == Source::Any
                })
            },
            excluded: not_for_daily,
            header_place: Some(2),
            excludes_personal_best: true,
            ..Entry::new(Key::Words, is_word_chain, SOURCE)
        },
        // `--word-list` is not listed here, because its file must be read and copied before it is a value.
        Entry {
            default: |_, _| ListName::default().to_value(),
            check: |settings| {
                refuse_if(settings, OptionError::NoList, |words| words.source == unnamed_list())
            },
            is_relevant: |settings| words_match(settings, has_list),
            ..Entry::new(
                Key::List,
                is_word_chain,
                field!(Words(words::Settings { source: Source::List(list), .. }) => list),
            )
        },
        Entry {
            flags: vec![Flag::sets("word-bank", true).requiring("word-list").conflicting_with(&[
                "computer",
                "theme",
                "no-dictionary",
                "base-words",
            ])],
            is_relevant: |settings| words_match(settings, words::Settings::is_list_among_people),
            ..Entry::switch(Key::Bank, is_word_chain, BANK)
        },
        Entry {
            flags: vec![Flag::takes("lives", "N")],
            kind: Kind::Number,
            steps: steps(1..=9_u32),
            limits: 1..=9,
            default: |explicit, _| Value::Number(if is_party(explicit) { PARTY_LIVES } else { 1 }),
            excluded: not_for_points,
            header_place: Some(3),
            ..Entry::new(Key::Lives, is_word_chain, field!(Words(words) => words.lives))
        },
        Entry {
            flags: vec![Flag::takes("timer", "SECONDS")],
            kind: Kind::Number,
            steps: steps([0_u32, 5, 10, 15, 20, 30, 60]),
            limits: 0..=600,
            default: usual_timer,
            header_place: Some(4),
            ..Entry::new(Key::Timer, is_word_chain, TIMER)
        },
        Entry {
            flags: vec![Flag::sets("assist", true), Flag::sets("no-assist", false)],
            default: |_, settings| words_match(settings, is_against_easy).to_value(),
            header_place: Some(9),
            is_rare: true,
            ..Entry::switch(Key::Assist, is_word_chain, field!(Words(words) => words.assist))
        },
        Entry {
            flags: vec![Flag::sets("memory", true)],
            header_place: Some(10),
            is_rare: true,
            ..Entry::switch(Key::Memory, is_word_chain, field!(Words(words) => words.memory))
        },
        Entry {
            flags: vec![Flag::takes("seed", "N")],
            kind: Kind::Seed,
            is_relevant: |settings| {
                settings.has_computer() || is_for_points(settings) && not_for_daily(settings).is_none()
            },
            is_rare: true,
            ..Entry::new(Key::Seed, is_word_chain, field!(Words(words) => words.seed))
        },
        Entry {
            flags: vec![Flag::sets("play-on", true)],
            is_relevant: |settings| words_match(settings, |words| words.lives == 1),
            excluded: not_for_points,
            header_place: Some(8),
            is_rare: true,
            ..Entry::switch(Key::PlayOn, is_word_chain, PLAY_ON)
        },
        Entry {
            flags: vec![Flag::sets("reverse", true).with_scope(FlagScope::Solving)],
            excluded: not_for_daily,
            excludes_personal_best: true,
            header_place: Some(5),
            is_rare: true,
            ..Entry::switch(Key::Reverse, is_word_chain, field!(Words(words) => words.mode.reverse))
        },
        Entry {
            flags: vec![Flag::takes("length", "N").with_scope(FlagScope::Solving)],
            kind: Kind::Number,
            steps: unset_or(2..=8_u32),
            limits: MIN_LETTERS as u32..=MAX_LETTERS as u32,
            excluded: not_for_daily,
            excludes_personal_best: true,
            header_place: Some(6),
            is_rare: true,
            ..Entry::new(Key::Length, is_word_chain, field!(Words(words) => words.mode.length))
        },
        Entry {
            flags: vec![
                Flag::sets("base-words", true)
                    .conflicting_with(&["word-list"])
                    .with_scope(FlagScope::Judging),
                Flag::sets("no-base-words", false).conflicting_with(&["daily"]),
            ],
            // Otherwise plurals and -ing would win a points game.
            default: |_, settings| {
                (is_for_points(settings) && words_match(settings, has_english_dictionary)).to_value()
            },
            check: |settings| {
                refuse_if(settings, OptionError::BaseWordsWithoutEnglish, |words| {
                    words.mode.base_words && !has_english_dictionary(words)
                })
            },
            is_relevant: |settings| {
                words_match(settings, |words| {
                    let could_be_english = matches!(words.source, Source::Any | Source::Dictionary)
                        && words.lang != Some(Lang::Korean);
                    (could_be_english || words.mode.base_words) && not_for_daily(settings).is_none()
                })
            },
            header_place: Some(7),
            is_rare: true,
            ..Entry::switch(Key::BaseWords, is_word_chain, field!(Words(words) => words.mode.base_words))
        },
        Entry {
            flags: vec![Flag::takes("dead-ends", "RULE")],
            steps: steps([DeadEnds::Win, DeadEnds::Free, DeadEnds::Ban]),
            // A dead end frees the next letter in a gentle game: one for points, or with spare lives, few words or the
            // easy computer.
            default: |_, settings| {
                let is_gentle = words_match(settings, |words| {
                    let has_few_words = matches!(words.source, Source::Theme(_) | Source::List(_));
                    words.points.is_some() || words.lives > 1 || has_few_words || is_against_easy(words)
                });
                if is_gentle { DeadEnds::Free } else { DeadEnds::Win }.to_value()
            },
            check: |settings| {
                refuse_if(settings, OptionError::BanWithoutWords, |words| {
                    words.dead_ends == DeadEnds::Ban && words.source == Source::Any
                })
            },
            is_relevant: |settings| {
                words_match(settings, |words| words.source != Source::Any || words.dead_ends == DeadEnds::Ban)
            },
            excluded: not_for_points,
            is_rare: true,
            ..Entry::new(Key::DeadEnds, is_word_chain, field!(Words(words) => words.dead_ends))
        },
        Entry {
            flags: vec![Flag::sets("family", true), Flag::sets("no-family", false)],
            default: |_, settings| {
                words_match(settings, |words| is_against_easy(words) || has_list(words)).to_value()
            },
            is_rare: true,
            ..Entry::switch(Key::Family, is_word_chain, field!(Words(words) => words.family))
        },
    ]
}
