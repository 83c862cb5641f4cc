//! Each game's entry: its name, its options, and how they make its settings.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::choice::{BadValue, Choice, Key, Preset, Vocabulary};
use super::setup::{Setup, Tab};
use crate::darts::games::{Rules, bobs_27, clock, count_up, cricket, halve_it, killer, shanghai, x01};
use crate::darts::{kakao, matches};
use crate::game::typed::{narrow, quoted};
use crate::game::{Level, Roster, Seat, Seed};
use crate::words::{self, Goal, Mode, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum GameName {
    Words,
    Kakao,
    /// With its start.
    X01(u32),
    Cricket,
    CutThroat,
    CountUp,
    Killer,
    Clock,
    Shanghai,
    HalveIt,
    Bobs27,
}

/// One round is too short for a game that is thrown.
const THROWN_ROUNDS: u32 = 3;

/// As the form offers them, the classic one first.
pub const DART_GAMES: [GameName; 11] = {
    use GameName::*;
    [Kakao, X01(501), X01(301), Cricket, CutThroat, CountUp, Killer, Clock, Shanghai, HalveIt, Bobs27]
};

pub struct GameInfo {
    /// What `--game` takes and the exports give. An X01 goes by its start instead.
    code: &'static str,
    pub options: &'static [Key],
    pub least_players: usize,
    pub usual_players: usize,
}

/// The value that was chosen for an option, if any.
macro_rules! chosen {
    ($choices:expr, $option:ident) => {
        $choices
            .iter()
            .find_map(|choice| if let Choice::$option(value) = choice { Some(value.clone()) } else { None })
    };
}

impl GameName {
    pub fn entry(self) -> GameInfo {
        use Key::*;
        let entry = |code, options| GameInfo { code, options, least_players: 1, usual_players: 2 };
        match self {
            Self::Words => GameInfo {
                least_players: words::MIN_PLAYERS,
                ..entry(
                    "words",
                    &[
                        Rules, Computer, Language, Words, List, Bank, Lives, Timer, Assist, Memory, Seed,
                        PlayOn, Reverse, Length, BaseWords, DeadEnds, Family,
                    ],
                )
            },
            Self::Kakao => {
                GameInfo { usual_players: 1, ..entry("kakao", &[Opponent, Rounds, Throw, Seed, First]) }
            }
            Self::X01(_) => entry(
                "x01",
                &[Opponent, Legs, Sets, In, Out, Throw, Teams, Starts, First, RoundLimit, FatBull, Seed],
            ),
            Self::Cricket => entry("cricket", &[Opponent, Legs, Sets, Throw, Teams, First, FatBull, Seed]),
            Self::CutThroat => {
                entry("cut-throat", &[Opponent, Legs, Sets, Throw, Teams, First, FatBull, Seed])
            }
            Self::CountUp => entry("count-up", &[Opponent, Rounds, Throw, Teams, First, FatBull, Seed]),
            Self::Killer => GameInfo {
                least_players: 2,
                ..entry("killer", &[Opponent, Numbers, Seed, Throw, First, FatBull])
            },
            Self::Clock => entry("clock", &[Opponent, Throw, First, FatBull, Seed]),
            Self::Shanghai => entry("shanghai", &[Opponent, Rounds, Throw, First, FatBull, Seed]),
            Self::HalveIt => entry("halve-it", &[Opponent, Throw, First, FatBull, Seed]),
            Self::Bobs27 => entry("bobs-27", &[Opponent, Throw, First, FatBull, Seed]),
        }
    }

    /// The game of which this one is a variant, or else itself.
    pub fn family(self) -> Self {
        if self == Self::CutThroat { Self::Cricket } else { self }
    }

    pub fn tab(self) -> Tab {
        if self == Self::Words { Tab::Words } else { Tab::Darts }
    }

    /// Fills in the game's defaults, and checks nothing. `chance` draws whatever is left to it.
    pub(super) fn build(self, roster: Roster, choices: &[Choice], chance: u64) -> Setup {
        let throwing = chosen!(choices, Throw).flatten();
        let first = chosen!(choices, First).map_or(Seat(0), |number| Seat((number as usize).wrapping_sub(1)));
        let seed = Seed::told_or_drawn(chosen!(choices, Seed).flatten(), chance);
        let computers_seed = roster.computer().map(|_| seed);
        let rules = match self {
            Self::Words => return words_settings(roster, choices).into(),
            Self::Kakao => {
                let rounds =
                    chosen!(choices, Rounds).unwrap_or(if throwing.is_some() { THROWN_ROUNDS } else { 1 });
                let seed = throwing.map(|_| seed).or(computers_seed);
                return kakao::Settings { roster, rounds, first, throwing, seed }.into();
            }
            Self::X01(start) => {
                let usual = x01::Rules::new(start);
                let way_in = chosen!(choices, In).unwrap_or(usual.way_in);
                Rules::X01(x01::Rules {
                    start,
                    way_in,
                    way_out: chosen!(choices, Out).unwrap_or(usual.way_out),
                    starts: chosen!(choices, Starts).flatten(),
                    rounds: chosen!(choices, RoundLimit).flatten(),
                })
            }
            Self::Cricket => Rules::Cricket(cricket::Rules { is_cut_throat: false }),
            Self::CutThroat => Rules::Cricket(cricket::Rules { is_cut_throat: true }),
            Self::CountUp => Rules::CountUp(count_up::Rules {
                rounds: chosen!(choices, Rounds).unwrap_or(count_up::USUAL_ROUNDS),
            }),
            Self::Clock => Rules::Clock(clock::Rules),
            Self::Shanghai => Rules::Shanghai(shanghai::Rules {
                rounds: chosen!(choices, Rounds).unwrap_or(shanghai::USUAL_ROUNDS),
            }),
            Self::HalveIt => Rules::HalveIt(halve_it::Rules),
            Self::Bobs27 => Rules::Bobs27(bobs_27::Rules),
            Self::Killer => {
                let draw = |seed| killer::draw_numbers(roster.side_count(), seed);
                let fixed = chosen!(choices, Numbers).flatten().or_else(|| chosen!(choices, Seed)?.map(draw));
                Rules::Killer(killer::Rules {
                    is_drawn: fixed.is_none(),
                    numbers: fixed.unwrap_or_else(|| draw(chance)),
                })
            }
        };
        Setup::Board(matches::Settings {
            roster: roster.in_teams(chosen!(choices, Teams).flatten().map(|teams| teams as usize)),
            rules,
            legs: chosen!(choices, Legs).unwrap_or(1),
            sets: chosen!(choices, Sets).unwrap_or(1),
            first,
            bull: if chosen!(choices, FatBull) == Some(true) {
                crate::darts::Bull::Fat
            } else {
                crate::darts::Bull::Split
            },
            throwing,
            seed: computers_seed,
        })
    }
}

fn words_settings(roster: Roster, choices: &[Choice]) -> words::Settings {
    let level = roster.computer_level();
    let mut usual = words::Settings::classic(roster);
    if chosen!(choices, Rules) == Some(Preset::Party) {
        usual = usual.with_party_rules();
    }
    let mode = Mode {
        reverse: chosen!(choices, Reverse).unwrap_or(false),
        length: chosen!(choices, Length).flatten().map(|letters| letters as usize),
        base_words: chosen!(choices, BaseWords).unwrap_or(false),
    };
    let dead_ends = chosen!(choices, DeadEnds);
    if level.is_some() || mode.base_words || dead_ends == Some(words::DeadEnds::Ban) {
        usual = usual.with_real_words();
    }
    let source = chosen!(choices, Words).map(|vocabulary| match vocabulary {
        Vocabulary::Any => Source::Any,
        Vocabulary::Dictionary => Source::Dictionary,
        Vocabulary::Theme(theme) => Source::Theme(theme),
        Vocabulary::List => Source::List(chosen!(choices, List).flatten().unwrap_or_default()),
    });
    let lives = chosen!(choices, Lives).unwrap_or(usual.lives);
    let settings = words::Settings {
        mode,
        lang: chosen!(choices, Language).flatten(),
        source: source.unwrap_or(usual.source.clone()),
        timer: chosen!(choices, Timer).unwrap_or(usual.timer),
        assist: chosen!(choices, Assist).unwrap_or(level == Some(Level::Easy)),
        memory: chosen!(choices, Memory).unwrap_or(false),
        seed: chosen!(choices, Seed).flatten(),
        ..usual.with_lives(lives)
    };
    words::Settings {
        goal: if chosen!(choices, PlayOn) == Some(true) { Goal::LastLeft } else { settings.goal },
        dead_ends: dead_ends.unwrap_or(settings.usual_dead_ends()),
        family: chosen!(choices, Family).unwrap_or(settings.is_usually_for_family()),
        bank: chosen!(choices, Bank) == Some(true) && settings.is_list_among_people(),
        ..settings
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::X01(start) => start.fmt(f),
            _ => f.pad(self.entry().code),
        }
    }
}

/// Reads the name of a dart game.
impl FromStr for GameName {
    type Err = BadValue;

    fn from_str(text: &str) -> Result<Self, BadValue> {
        let letters = |text: &str| -> String {
            text.chars()
                .map(narrow)
                .filter(|c| !matches!(c, ' ' | '-' | '\'' | '’'))
                .flat_map(char::to_lowercase)
                .collect()
        };
        let start = text.trim().chars().map(narrow).collect::<String>().parse().ok();
        let named = || {
            DART_GAMES
                .into_iter()
                .find(|game| letters(&game.to_string()) == letters(text).trim_start_matches("aroundthe"))
        };
        start.map(Self::X01).or_else(named).ok_or_else(|| BadValue::Game(quoted(text)))
    }
}
