//! The options of the dart games.

use super::COMPUTER;
use crate::catalog::entry::{Entry, Field, Flag, FlagScope, Kind, field, steps, unset_or};
use crate::catalog::error::{Exclusion, OptionError};
use crate::catalog::games::{GameName, X01_STARTS};
use crate::catalog::settings::Settings;
use crate::catalog::settings::Settings::{Board, Kakao};
use crate::catalog::value::{Key, Setting, Value};
use crate::darts::Speed;
use crate::darts::computer::AVERAGES;
use crate::darts::games::gate::Gate;
use crate::darts::games::{Rules, count_up, killer, shanghai};
use crate::darts::kakao::{self, RealBoard};
use crate::darts::matches::Settings as Match;
use crate::game::{Level, MAX_PLAYERS, Seed, Skill};

/// A Kakao game that is thrown, on the screen or at a board, has this many rounds by default. One would be too short.
const THROWN_ROUNDS: u32 = 3;
const SOFT_TIP_ROUNDS: u32 = 15;
const MOST_ROUNDS: u32 = 999;

fn every_game(_: GameName) -> bool {
    true
}

fn is_kakao(game: GameName) -> bool {
    game == GameName::Kakao
}

fn is_x01(game: GameName) -> bool {
    matches!(game, GameName::X01(_))
}

fn has_legs(game: GameName) -> bool {
    is_x01(game) || game.family() == GameName::Cricket
}

fn is_soft_tip(settings: &Settings) -> bool {
    matches!(settings, Board(board) if board.is_soft_tip)
}

/// Makes a flag that `score` takes too.
fn rule_flag(name: &'static str, placeholder: &'static str) -> Vec<Flag> {
    vec![Flag::takes(name, placeholder).with_scope(FlagScope::Judging)]
}

/// Makes the entry for a game's number of rounds. The caller adds that game's default.
fn rounds(is_for_game: fn(GameName) -> bool) -> Entry {
    let field = field!(
        Kakao(kakao) => kakao.rounds,
        Board(Match { rules: Rules::CountUp(rules), .. }) => rules.rounds,
        Board(Match { rules: Rules::Shanghai(rules), .. }) => rules.rounds
    );
    Entry {
        flags: rule_flag("rounds", "N"),
        kind: Kind::Number,
        steps: steps(1..=10_u32),
        limits: 1..=MOST_ROUNDS,
        ..Entry::new(Key::Rounds, is_for_game, field)
    }
}

/// Makes the entry for the number of legs or sets that win.
fn first_to(key: Key, flag: &'static str, field: Field) -> Entry {
    Entry {
        flags: rule_flag(flag, "N"),
        kind: Kind::Number,
        steps: steps(1..=9_u32),
        limits: 1..=99,
        default: |_, _| Value::Number(1),
        ..Entry::new(key, has_legs, field)
    }
}

fn real_board(settings: &Settings) -> Option<&RealBoard> {
    if let Kakao(kakao) = settings { kakao.real_board.as_ref() } else { None }
}

/// Whether the game needs random numbers: for a computer's darts, or to place the prizes of a Kakao game.
fn throws_by_chance(settings: &Settings) -> bool {
    settings.has_computer()
        || matches!(settings, Kakao(kakao) if kakao.throwing.is_some())
        || real_board(settings).is_some_and(|board| board.is_drawn)
}

/// The prizes are drawn once the seed is known.
const REAL_BOARD: Field = Field {
    read: |settings| real_board(settings).is_some().to_value(),
    write: |settings, value| {
        if let Kakao(kakao) = settings {
            kakao.real_board = (value == Value::Switch(true)).then(|| RealBoard::drawn(0, 1));
        }
    },
};

/// The prizes read as unset if they were drawn at random, so that a rematch draws them again.
const PRIZE_WEDGES: Field = Field {
    read: |settings| {
        real_board(settings).filter(|board| !board.is_drawn).map(|board| board.prizes.clone()).to_value()
    },
    write: |settings, value| {
        if let (Kakao(kakao::Settings { real_board: Some(board), .. }), Value::Wedges(prizes)) =
            (settings, value)
        {
            *board = RealBoard { prizes, is_drawn: false };
        }
    },
};

/// Writes the seed, or removes it from a game that needs no random numbers. An explicit seed also draws Killer's
/// numbers, unless those are explicit too.
fn write_seed(settings: &mut Settings, value: Value) {
    let explicit = u64::from_value(value);
    if let Board(Match { rules: Rules::Killer(rules), .. }) = settings
        && rules.is_drawn
        && let Some(explicit) = explicit
    {
        *rules = killer::Rules {
            numbers: killer::draw_numbers(rules.numbers.len(), explicit),
            is_drawn: false,
            ..*rules
        };
    }
    let is_needed = throws_by_chance(settings);
    let seed = match settings {
        Kakao(kakao) => &mut kakao.seed,
        Board(board) => &mut board.seed,
        Settings::Words(_) => return,
    };
    *seed = if is_needed { seed.map(|drawn| Seed::explicit_or_random(explicit, drawn.value)) } else { None };
    if let Kakao(kakao::Settings { real_board: Some(board), seed: Some(seed), rounds, .. }) = settings
        && board.is_drawn
    {
        *board = RealBoard::drawn(seed.value, *rounds);
    }
}

/// Makes the entry for the seed. It is listed three times, because games show it in different rows of the form.
fn seed(is_for_game: fn(GameName) -> bool) -> Entry {
    let read = |settings: &Settings| match settings {
        Kakao(kakao) => kakao.seed.and_then(Seed::explicit).to_value(),
        Board(board) => board.seed.and_then(Seed::explicit).to_value(),
        Settings::Words(_) => Value::Unset,
    };
    Entry {
        flags: vec![Flag::takes("seed", "N")],
        kind: Kind::Seed,
        is_relevant: throws_by_chance,
        is_rare: true,
        ..Entry::new(Key::Seed, is_for_game, Field { read, write: write_seed })
    }
}

/// Killer's numbers read as unset if they were drawn at random, so that a rematch draws them again.
const NUMBERS: Field = Field {
    read: |settings| match settings {
        Board(Match { rules: Rules::Killer(rules), .. }) if !rules.is_drawn => rules.numbers.to_value(),
        _ => Value::Unset,
    },
    write: |settings, value| {
        if let (Board(Match { rules: Rules::Killer(rules), .. }), Value::Numbers(numbers)) = (settings, value)
        {
            *rules = killer::Rules { numbers, is_drawn: false, ..*rules };
        }
    },
};

/// Makes the field of a setting that only X01 has.
macro_rules! x01_field {
    ($name:ident) => {
        field!(Board(Match { rules: Rules::X01(rules), .. }) => rules.$name)
    };
}

const TEAMS: Field = Field {
    read: |settings| settings.roster().teams().to_value(),
    write: |settings, value| {
        *settings.roster_mut() = settings.roster().clone().in_teams(usize::from_value(value))
    },
};

fn check_numbers(settings: &Settings) -> Result<(), OptionError> {
    let Board(Match { rules: Rules::Killer(rules), roster, .. }) = settings else { return Ok(()) };
    killer::check_numbers(&rules.numbers, roster.count()).map_err(OptionError::Numbers)
}

fn check_teams(settings: &Settings) -> Result<(), OptionError> {
    let (players, teams) = (settings.roster().count(), settings.roster().side_count());
    if players.is_multiple_of(teams) { Ok(()) } else { Err(OptionError::UnequalTeams { players, teams }) }
}

fn check_starts(settings: &Settings) -> Result<(), OptionError> {
    let Board(Match { rules: Rules::X01(rules), roster, .. }) = settings else { return Ok(()) };
    match &rules.starts {
        Some(starts) if starts.len() != roster.side_count() => {
            Err(OptionError::StartCount { starts: starts.len(), sides: roster.side_count() })
        }
        _ => Ok(()),
    }
}

fn check_count_doubles(settings: &Settings) -> Result<(), OptionError> {
    match settings {
        Board(Match { rules: Rules::X01(rules), .. })
            if rules.counts_doubles && rules.way_out != Gate::Double =>
        {
            Err(OptionError::CountWithoutDoubleOut)
        }
        _ => Ok(()),
    }
}

fn check_first(settings: &Settings) -> Result<(), OptionError> {
    let seats = 1..=settings.roster().count() as u32;
    OptionError::unless_within(Key::First, settings.first().number() as u32, &seats)
}

pub fn entries() -> Vec<Entry> {
    use GameName::{Clock, CountUp, Killer, Shanghai};
    vec![
        Entry {
            flags: vec![Flag::takes("computer", "LEVEL")],
            kind: Kind::Skill,
            steps: unset_or(Level::ALL.map(Skill::Named).into_iter().chain([Skill::Me(None)])),
            limits: AVERAGES,
            header_place: Some(1),
            // A computer cannot play for prizes that people type.
            is_relevant: |settings| {
                !matches!(settings, Kakao(kakao) if kakao.is_typed()) || settings.has_computer()
            },
            ..Entry::new(Key::Computer, every_game, COMPUTER)
        },
        Entry {
            flags: rule_flag("numbers", "N,N"),
            kind: Kind::Numbers,
            check: check_numbers,
            ..Entry::new(Key::Numbers, |game| game == Killer, NUMBERS)
        },
        Entry { is_relevant: |_| true, ..seed(|game| game == Killer) },
        Entry {
            flags: rule_flag("lives", "N"),
            kind: Kind::Number,
            steps: steps(1..=9_u32),
            limits: 1..=9,
            default: |_, _| killer::USUAL_LIVES.to_value(),
            is_rare: true,
            ..Entry::new(
                Key::Lives,
                |game| game == Killer,
                field!(Board(Match { rules: Rules::Killer(rules), .. }) => rules.lives),
            )
        },
        Entry {
            default: |explicit, _| {
                let is_thrown = matches!(explicit.get(Key::Throw), Some(Value::Speed(_)))
                    || explicit.is(Key::RealBoard, true);
                Value::Number(if is_thrown { THROWN_ROUNDS } else { 1 })
            },
            ..rounds(is_kakao)
        },
        Entry { default: |_, _| count_up::USUAL_ROUNDS.to_value(), ..rounds(|game| game == CountUp) },
        Entry {
            limits: 1..=shanghai::MOST_ROUNDS,
            default: |_, _| shanghai::USUAL_ROUNDS.to_value(),
            ..rounds(|game| game == Shanghai)
        },
        // The header line names the sets together with the legs.
        Entry { header_place: Some(7), ..first_to(Key::Legs, "legs", field!(Board(board) => board.legs)) },
        first_to(Key::Sets, "sets", field!(Board(board) => board.sets)),
        Entry {
            flags: vec![Flag::sets("soft-tip", true).with_scope(FlagScope::Judging)],
            header_place: Some(0),
            excludes_personal_best: true,
            is_rare: true,
            ..Entry::switch(Key::SoftTip, has_legs, field!(Board(board) => board.is_soft_tip))
        },
        Entry {
            flags: rule_flag("in", "IN"),
            steps: steps([Gate::Straight, Gate::Double]),
            default: |_, _| Gate::Straight.to_value(),
            header_place: Some(4),
            excludes_personal_best: true,
            is_rare: true,
            ..Entry::new(Key::In, is_x01, x01_field!(way_in))
        },
        Entry {
            flags: rule_flag("out", "OUT"),
            steps: steps([Gate::Double, Gate::Master, Gate::Straight]),
            default: |_, settings| {
                if is_soft_tip(settings) { Gate::Straight } else { Gate::Double }.to_value()
            },
            header_place: Some(5),
            excludes_personal_best: true,
            ..Entry::new(Key::Out, is_x01, x01_field!(way_out))
        },
        Entry {
            flags: vec![Flag::sets("real-board", true)],
            header_place: Some(2),
            ..Entry::switch(Key::RealBoard, is_kakao, REAL_BOARD)
        },
        Entry {
            flags: vec![Flag::takes("prizes", "LIST").requiring("real-board")],
            kind: Kind::Wedges,
            is_relevant: |settings| real_board(settings).is_some(),
            excludes_personal_best: true,
            is_rare: true,
            ..Entry::new(Key::PrizeWedges, is_kakao, PRIZE_WEDGES)
        },
        Entry {
            flags: vec![Flag::sets("throw", Speed::Normal), Flag::takes("speed", "SPEED").requiring("throw")],
            steps: unset_or(Speed::ALL),
            excluded: |settings| real_board(settings).map(|_| Exclusion::NotAtRealBoard),
            header_place: Some(2),
            ..Entry::new(
                Key::Throw,
                every_game,
                field!(Kakao(kakao) => kakao.throwing, Board(board) => board.throwing),
            )
        },
        seed(is_kakao),
        Entry {
            flags: rule_flag("teams", "N"),
            kind: Kind::Number,
            steps: unset_or(2..=5_u32),
            limits: 2..=MAX_PLAYERS as u32,
            check: check_teams,
            is_relevant: |settings| settings.roster().count() > 2 || settings.roster().teams().is_some(),
            is_rare: true,
            ..Entry::new(Key::Teams, |game| has_legs(game) || game == CountUp, TEAMS)
        },
        Entry {
            flags: rule_flag("starts", "N,N"),
            kind: Kind::Numbers,
            limits: X01_STARTS,
            check: check_starts,
            header_place: Some(3),
            excludes_personal_best: true,
            is_rare: true,
            ..Entry::new(Key::Starts, is_x01, x01_field!(starts))
        },
        Entry {
            flags: rule_flag("first", "SEAT"),
            kind: Kind::Number,
            steps: steps(1..=MAX_PLAYERS),
            limits: 1..=MAX_PLAYERS as u32,
            default: |_, _| Value::Number(1),
            check: check_first,
            is_relevant: |settings| settings.roster().count() > 1 || settings.first().number() > 1,
            is_rare: true,
            ..Entry::new(
                Key::First,
                every_game,
                field!(Kakao(kakao) => kakao.first, Board(board) => board.first),
            )
        },
        Entry {
            flags: rule_flag("rounds", "N"),
            kind: Kind::Number,
            steps: unset_or([10_u32, 13, 15, 20]),
            limits: 1..=MOST_ROUNDS,
            default: |_, settings| is_soft_tip(settings).then_some(SOFT_TIP_ROUNDS).to_value(),
            is_rare: true,
            ..Entry::new(
                Key::RoundLimit,
                has_legs,
                field!(
                    Board(Match { rules: Rules::X01(rules), .. }) => rules.rounds,
                    Board(Match { rules: Rules::Cricket(rules), .. }) => rules.rounds
                ),
            )
        },
        Entry {
            flags: vec![Flag::sets("fat-bull", true).with_scope(FlagScope::Judging)],
            default: |_, settings| (is_soft_tip(settings) && is_x01(settings.name())).to_value(),
            is_relevant: |settings| !matches!(settings.name(), Killer | Clock | Shanghai),
            header_place: Some(6),
            excludes_personal_best: true,
            is_rare: true,
            ..Entry::switch(Key::FatBull, |game| game != GameName::Kakao, field!(Board(board) => board.bull))
        },
        Entry {
            flags: vec![Flag::sets("count-doubles", true)],
            check: check_count_doubles,
            is_rare: true,
            ..Entry::switch(Key::CountDoubles, is_x01, x01_field!(counts_doubles))
        },
        seed(|game| !matches!(game, GameName::Kakao | Killer)),
    ]
}
