//! Each game's entry: its name, its options, how they make its settings, and how those read back as options.

use std::fmt;
use std::str::FromStr;

use super::choice::{Choice, Key, Preset, Unreadable, Vocabulary};
use super::setup::{Setup, Tab};
use crate::darts::games::{Rules, count_up, cricket, killer, x01};
use crate::darts::{kakao, matches};
use crate::game::typed::{narrow, quoted};
use crate::game::{Level, Roster, Seed};
use crate::words::{self, Goal, Mode, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameName {
    Words,
    Kakao,
    /// With its start.
    X01(u32),
    Cricket,
    CutThroat,
    CountUp,
    Killer,
}

/// One round is too short for a game that is thrown.
const THROWN_ROUNDS: u32 = 3;

/// As the form offers them, the classic one first.
pub const DART_GAMES: [GameName; 7] = {
    use GameName::*;
    [Kakao, X01(501), X01(301), Cricket, CutThroat, CountUp, Killer]
};

pub struct Entry {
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
    pub fn entry(self) -> Entry {
        use Key::*;
        let entry = |code, options| Entry { code, options, least_players: 1, usual_players: 2 };
        match self {
            Self::Words => Entry {
                least_players: words::MIN_PLAYERS,
                ..entry(
                    "words",
                    &[
                        Rules, Computer, Language, Words, List, Bank, Lives, Timer, Assist, Memory, Seed,
                        PlayOn, Reverse, Length, BaseWords, DeadEnds, Family,
                    ],
                )
            },
            Self::Kakao => Entry { usual_players: 1, ..entry("kakao", &[Rounds, Throw, Seed]) },
            Self::X01(_) => entry("x01", &[Legs, Sets, In, Out, Throw]),
            Self::Cricket => entry("cricket", &[Legs, Sets, Throw]),
            Self::CutThroat => entry("cut-throat", &[Legs, Sets, Throw]),
            Self::CountUp => entry("count-up", &[Rounds, Throw]),
            Self::Killer => Entry { least_players: 2, ..entry("killer", &[Numbers, Seed, Throw]) },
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
        let rules = match self {
            Self::Words => return words_settings(roster, choices).into(),
            Self::Kakao => {
                let rounds =
                    chosen!(choices, Rounds).unwrap_or(if throwing.is_some() { THROWN_ROUNDS } else { 1 });
                let seed = throwing.map(|_| Seed::told_or_drawn(chosen!(choices, Seed).flatten(), chance));
                return kakao::Settings { roster, rounds, throwing, seed }.into();
            }
            Self::X01(start) => {
                let usual = x01::Rules::new(start);
                let way_in = chosen!(choices, In).unwrap_or(usual.way_in);
                Rules::X01(x01::Rules {
                    start,
                    way_in,
                    way_out: chosen!(choices, Out).unwrap_or(usual.way_out),
                })
            }
            Self::Cricket => Rules::Cricket(cricket::Rules { is_cut_throat: false }),
            Self::CutThroat => Rules::Cricket(cricket::Rules { is_cut_throat: true }),
            Self::CountUp => Rules::CountUp(count_up::Rules {
                rounds: chosen!(choices, Rounds).unwrap_or(count_up::USUAL_ROUNDS),
            }),
            Self::Killer => {
                let draw = |seed| killer::draw_numbers(roster.side_count(), seed);
                let fixed = chosen!(choices, Numbers).flatten().or_else(|| chosen!(choices, Seed)?.map(draw));
                Rules::Killer(killer::Rules {
                    is_drawn: fixed.is_none(),
                    numbers: fixed.unwrap_or_else(|| draw(chance)),
                })
            }
        };
        let legs = chosen!(choices, Legs).unwrap_or(1);
        let sets = chosen!(choices, Sets).unwrap_or(1);
        matches::Settings { legs, sets, throwing, ..matches::Settings::single_leg(roster, rules) }.into()
    }
}

fn words_settings(roster: Roster, choices: &[Choice]) -> words::Settings {
    let level = roster.computer().map(|(_, level)| level);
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
        Vocabulary::Topic(topic) => Source::Topic(topic),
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

fn words_choices(settings: &words::Settings) -> Vec<Choice> {
    let (vocabulary, list) = match &settings.source {
        Source::Any => (Vocabulary::Any, None),
        Source::Dictionary => (Vocabulary::Dictionary, None),
        Source::Topic(topic) => (Vocabulary::Topic(*topic), None),
        Source::List(list) => (Vocabulary::List, Some(list.clone()).filter(|list| !list.id.is_empty())),
    };
    vec![
        Choice::Rules(if settings.is_party() { Preset::Party } else { Preset::Classic }),
        Choice::Computer(settings.roster.computer().map(|(_, level)| level)),
        Choice::Language(settings.lang),
        Choice::Words(vocabulary),
        Choice::List(list),
        Choice::Bank(settings.bank),
        Choice::Lives(settings.lives),
        Choice::Timer(settings.timer),
        Choice::Assist(settings.assist),
        Choice::Memory(settings.memory),
        Choice::Seed(settings.seed),
        Choice::PlayOn(settings.plays_on()),
        Choice::Reverse(settings.mode.reverse),
        Choice::Length(settings.mode.length.map(|letters| letters as u32)),
        Choice::BaseWords(settings.mode.base_words),
        Choice::DeadEnds(settings.dead_ends),
        Choice::Family(settings.family),
    ]
}

impl Setup {
    pub fn name(&self) -> GameName {
        self.read_back().0
    }

    /// The value of each of the game's options, in the order of its entry.
    pub fn choices(&self) -> Vec<Choice> {
        self.read_back().1
    }

    fn read_back(&self) -> (GameName, Vec<Choice>) {
        let settings = match self {
            Self::Words(settings) => return (GameName::Words, words_choices(settings)),
            Self::Kakao(settings) => {
                let seed = Choice::Seed(settings.seed.and_then(Seed::told));
                return (
                    GameName::Kakao,
                    vec![Choice::Rounds(settings.rounds), Choice::Throw(settings.throwing), seed],
                );
            }
            Self::Board(settings) => settings,
        };
        let legs = Choice::Legs(settings.legs);
        let sets = Choice::Sets(settings.sets);
        let (game, mut choices) = match &settings.rules {
            Rules::X01(rules) => (
                GameName::X01(rules.start),
                vec![legs, sets, Choice::In(rules.way_in), Choice::Out(rules.way_out)],
            ),
            Rules::Cricket(rules) if rules.is_cut_throat => (GameName::CutThroat, vec![legs, sets]),
            Rules::Cricket(_) => (GameName::Cricket, vec![legs, sets]),
            Rules::CountUp(rules) => (GameName::CountUp, vec![Choice::Rounds(rules.rounds)]),
            Rules::Killer(rules) => {
                let numbers = (!rules.is_drawn).then(|| rules.numbers.clone());
                (GameName::Killer, vec![Choice::Numbers(numbers), Choice::Seed(None)])
            }
        };
        choices.push(Choice::Throw(settings.throwing));
        (game, choices)
    }

    /// The same table and options, with whatever chance gave drawn again.
    pub fn redrawn(&self, chance: u64) -> Self {
        self.name().build(self.roster().clone(), &self.choices(), chance)
    }

    /// Whether chance had a part in these settings.
    pub fn is_drawn(&self) -> bool {
        self.choices().contains(&Choice::Numbers(None))
    }

    /// Whether a game with those settings is what these ask for. A rematch of words may have moved the seats.
    pub fn is_same_table(&self, other: &Self) -> bool {
        let roster = self.roster();
        let mut openers = roster.seats().take(if self.tab() == Tab::Words { roster.count() } else { 1 });
        self.read_back() == other.read_back()
            && openers.any(|seat| roster.starting_from(seat) == *other.roster())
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
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let letters = |text: &str| -> String {
            text.chars()
                .map(narrow)
                .filter(|c| !matches!(c, ' ' | '-'))
                .flat_map(char::to_lowercase)
                .collect()
        };
        let start = text.trim().chars().map(narrow).collect::<String>().parse().ok();
        let named = || DART_GAMES.into_iter().find(|game| letters(&game.to_string()) == letters(text));
        start.map(Self::X01).or_else(named).ok_or_else(|| Unreadable::Game(quoted(text)))
    }
}
