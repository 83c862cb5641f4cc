//! The form's options: which there are, their values as text, and the settings that those make.

use super::typed_path::typed_path;
use crate::darts::board::x01::Gate;
use crate::darts::board::{self, Rules};
use crate::darts::kakao;
use crate::game::Players;
use crate::game::text::{narrow, quoted, unquoted};
use crate::store::{Setup, Store, Tab};
use crate::words::{self, Lang, Level, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rules,
    Computer,
    Language,
    Words,
    ListFile,
    Lives,
    Timer,
    Assist,
    Memory,
    Seed,
    Game,
    Rounds,
    In,
    Out,
    Legs,
    Sets,
}

const FIELD_COUNT: usize = Field::Sets as usize + 1;

pub struct About {
    pub label: &'static str,
    /// The first is the default.
    pub choices: &'static [&'static str],
    /// Whether another value can be typed.
    pub is_open: bool,
    pub help: &'static str,
}

impl Field {
    pub fn about(self) -> About {
        const COUNTS: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let (label, choices, is_open, help): (_, &[_], _, _) = match self {
            Self::Rules => (
                "Rules",
                &["classic", "party"],
                false,
                "Party is real words, three lives and a 20-second timer.",
            ),
            Self::Computer => (
                "Computer",
                &["none", "easy", "normal", "hard", "expert"],
                false,
                "It takes the last seat, so one person can play.",
            ),
            Self::Language => (
                "Language",
                &["auto", "English", "Korean"],
                false,
                "Auto makes the game Korean if the first word is in Hangul.",
            ),
            Self::Words => {
                ("Words", &["any", "dictionary", "word list"], false, "Which words count as real.")
            }
            Self::ListFile => ("List file", &[""], true, "Type the path of a file with a word on each line."),
            Self::Lives => ("Lives", COUNTS, true, "With more than one, the last player left wins."),
            Self::Timer => (
                "Timer",
                &["0", "5", "10", "15", "20", "30", "60"],
                true,
                "Seconds for a turn; 0 is no timer.",
            ),
            Self::Assist => ("Assist", &["off", "on"], false, "A faulty word is handed back, not punished."),
            Self::Memory => ("Memory", &["off", "on"], false, "Hides all but the last word until the end."),
            Self::Seed => ("Seed", &[""], true, "Type a number to make the computer repeat a game."),
            Self::Game => (
                "Game",
                &["kakao", "501", "301", "701", "cricket", "cut-throat"],
                true,
                "For another X01, type its start: 101 to 1001.",
            ),
            Self::Rounds => ("Rounds", COUNTS, true, "A round is three throws for each player."),
            Self::In => {
                ("In", &["straight", "double"], false, "With double in, nothing scores before a double.")
            }
            Self::Out => (
                "Out",
                &["double", "master", "straight"],
                false,
                "The last dart. Master is a double or a treble.",
            ),
            Self::Legs => ("Legs", COUNTS, true, "First to this many. Best of five is 3."),
            Self::Sets => ("Sets", COUNTS, true, "First to this many; each is won by the legs above."),
        };
        About { label, choices, is_open, help }
    }
}

pub struct Options {
    pub tab: Tab,
    values: [Option<String>; FIELD_COUNT],
    /// The list last played with, which serves while no other file is named.
    kept_list: Option<Source>,
}

impl Options {
    pub fn of(setup: &Setup) -> Self {
        let mut options = Self { tab: setup.tab(), values: Default::default(), kept_list: None };
        options.put(Field::Game, setup.game_name());
        match setup {
            Setup::Words(settings) => options.take_words(settings),
            Setup::Kakao(settings) => options.put(Field::Rounds, settings.rounds),
            Setup::Board(settings) => {
                options.put(Field::Legs, settings.legs);
                options.put(Field::Sets, settings.sets);
                if let Rules::X01(rules) = settings.rules {
                    options.choose(Field::In, rules.double_in.into());
                    options.put(Field::Out, rules.out.name());
                }
            }
        }
        options
    }

    fn take_words(&mut self, settings: &words::Settings) {
        self.choose(Field::Computer, settings.computer.map_or(0, |computer| computer.level as usize + 1));
        self.choose(Field::Language, settings.lang.map_or(0, |lang| lang as usize + 1));
        self.put(Field::Seed, settings.seed.map(|seed| seed.to_string()).unwrap_or_default());
        self.choose(Field::Assist, settings.assist.into());
        self.choose(Field::Memory, settings.memory.into());
        self.take_rules(settings);
        if let Source::List { .. } = settings.source {
            self.choose(Field::Words, 2);
            self.kept_list = Some(settings.source.clone());
        }
    }

    fn take_rules(&mut self, settings: &words::Settings) {
        self.choose(Field::Rules, settings.is_party().into());
        self.put(Field::Lives, settings.lives);
        self.put(Field::Timer, settings.timer);
        if self.choice(Field::Words) != 2 {
            self.choose(Field::Words, (settings.source != Source::Any || self.level().is_some()).into());
        }
    }

    /// Those that apply, given the others.
    pub fn fields(&self) -> Vec<Field> {
        use Field::{
            Assist, Computer, Game, In, Language, Legs, ListFile, Lives, Memory, Out, Rounds, Rules, Seed,
            Sets, Timer, Words,
        };
        let mut fields = match (self.tab, self.value(Game)) {
            (Tab::Words, _) => {
                vec![Rules, Computer, Language, Words, ListFile, Lives, Timer, Assist, Memory, Seed]
            }
            (Tab::Darts, "kakao") => vec![Game, Rounds],
            (Tab::Darts, "cricket" | "cut-throat") => vec![Game, Legs, Sets],
            (Tab::Darts, _) => vec![Game, Legs, Sets, In, Out],
        };
        fields.retain(|&field| {
            (field != Seed || self.level().is_some()) && (field != ListFile || self.choice(Words) == 2)
        });
        fields
    }

    pub fn value(&self, field: Field) -> &str {
        self.values[field as usize].as_deref().unwrap_or(field.about().choices[0])
    }

    /// What stands for an empty value.
    pub fn placeholder(&self, field: Field) -> &str {
        match (field, &self.kept_list) {
            (Field::ListFile, Some(Source::List { name, .. })) => name,
            (Field::Seed, _) => "random",
            _ => "",
        }
    }

    pub fn put(&mut self, field: Field, value: impl ToString) {
        self.values[field as usize] = Some(value.to_string());
    }

    fn choice(&self, field: Field) -> usize {
        field.about().choices.iter().position(|choice| *choice == self.value(field)).unwrap_or(0)
    }

    fn choose(&mut self, field: Field, choice: usize) {
        self.put(field, field.about().choices[choice]);
    }

    fn level(&self) -> Option<Level> {
        Level::ALL.get(self.choice(Field::Computer).checked_sub(1)?).copied()
    }

    /// Goes on to the next choice or back to the last, and sets whatever comes with it.
    pub fn step(&mut self, field: Field, is_forward: bool) {
        let count = field.about().choices.len();
        let was_easy = self.level() == Some(Level::Easy);
        self.choose(field, (self.choice(field) + if is_forward { 1 } else { count - 1 }) % count);
        let classic = words::Settings::default();
        match field {
            Field::Rules if self.choice(field) == 1 => self.take_rules(&classic.with_party_rules()),
            Field::Rules => self.take_rules(&classic),
            Field::Computer => {
                if self.choice(Field::Words) != 2 {
                    self.choose(
                        Field::Words,
                        (self.level().is_some() || self.choice(Field::Rules) == 1).into(),
                    );
                }
                if was_easy || self.level() == Some(Level::Easy) {
                    self.choose(Field::Assist, (!was_easy).into());
                }
            }
            _ => {}
        }
    }

    /// How many play when nobody is named.
    pub fn usual_count(&self) -> usize {
        let is_solo =
            if self.tab == Tab::Words { self.level().is_some() } else { self.value(Field::Game) == "kakao" };
        if is_solo { 1 } else { 2 }
    }

    fn number<T: std::str::FromStr>(&self, field: Field) -> Result<T, String> {
        let digits: String = self.value(field).trim().chars().map(narrow).collect();
        digits.parse().map_err(|_| {
            format!("{} must be a number, not {}", field.about().label, quoted(self.value(field)))
        })
    }

    /// The game, and anything that the players should be told about it.
    pub fn setup(&self, players: Players, store: &Store) -> Result<(Setup, Option<String>), String> {
        let mut rules = match (self.tab, self.value(Field::Game)) {
            (Tab::Words, _) => return self.words_setup(players, store),
            (_, "kakao") => {
                return Ok((
                    Setup::Kakao(kakao::Settings { players, rounds: self.number(Field::Rounds)? }),
                    None,
                ));
            }
            (_, name) => Rules::named(name).ok_or("choose a game, or type an X01 start such as 501")?,
        };
        if let Rules::X01(x01) = &mut rules {
            x01.double_in = self.choice(Field::In) == 1;
            x01.out = [Gate::Double, Gate::Master, Gate::Straight][self.choice(Field::Out)];
        }
        Ok((
            Setup::Board(board::Settings {
                players,
                rules,
                legs: self.number(Field::Legs)?,
                sets: self.number(Field::Sets)?,
            }),
            None,
        ))
    }

    fn words_setup(&self, players: Players, store: &Store) -> Result<(Setup, Option<String>), String> {
        let (source, news) = match (self.choice(Field::Words), unquoted(self.value(Field::ListFile).trim())) {
            (0, _) => (Source::Any, None),
            (1, _) => (Source::Dictionary, None),
            (_, "") => {
                (self.kept_list.clone().ok_or("type the path of the word list under List file")?, None)
            }
            (_, path) => store.import_word_list(&typed_path(path)).map_err(|error| error.to_string())?,
        };
        let mut settings = words::Settings { source, ..words::Settings::classic(players) };
        if let Some(level) = self.level() {
            settings = settings.with_computer(level).map_err(|illegal| illegal.0)?;
            settings.seed =
                (!self.value(Field::Seed).is_empty()).then(|| self.number(Field::Seed)).transpose()?;
        }
        settings.lang = [None, Some(Lang::English), Some(Lang::Korean)][self.choice(Field::Language)];
        (settings.lives, settings.timer) = (self.number(Field::Lives)?, self.number(Field::Timer)?);
        (settings.assist, settings.memory) =
            (self.choice(Field::Assist) == 1, self.choice(Field::Memory) == 1);
        Ok((Setup::Words(settings), news))
    }
}
