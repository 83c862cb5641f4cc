//! A word chain, judged a word at a time, and then the sum that names who is out.

use crate::catalog::{self, OptionError, Setup};
use crate::game::roster::check_count;
use crate::game::{Log, Roster};
use crate::words::{
    Breach, Dictionary, Elimination, Lang, LinkRule, MIN_PLAYERS, Miss, Mode, Move, Referee, Settings, Start,
    Word, WordGame,
};

/// The numbers are words, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainStep {
    Opening,
    Stands(usize),
    /// Asks whether the word that decides the result stands.
    AskStands(usize),
    Fault,
    AskWho,
    Player,
    Turn,
    Result,
}

#[derive(Clone)]
pub struct ChainLesson {
    pub(super) setup: Setup,
    settings: Settings,
    /// The whole chain, with any words after the fault, which do not count.
    pub words: Vec<Word>,
    /// How many words stand before the fault.
    pub good: usize,
    pub fault: Option<(Elimination, Breach)>,
    pub has_dictionary: bool,
    steps: Vec<ChainStep>,
}

impl ChainStep {
    /// Whether the word at fault has been seen to be so.
    pub fn is_judged(self) -> bool {
        !matches!(self, Self::Opening | Self::Stands(_) | Self::AskStands(_))
    }
}

impl ChainLesson {
    pub fn new(
        roster: Roster,
        lang: Lang,
        mode: Mode,
        dictionary: Option<&Dictionary>,
        words: Vec<Word>,
    ) -> Result<Self, OptionError> {
        use ChainStep::*;
        let mut referee =
            Referee::new(roster.count(), mode.chain(lang), dictionary).map_err(OptionError::Players)?;
        let out = words.iter().find_map(|word| referee.hear(word).err());
        let good = referee.chain().len();
        let fault = out.map(|out| (out.clone(), referee.chain().breach(out.word(), out.fault())));
        let deciding = if fault.is_some() { good } else { good.saturating_sub(1) };
        let ending: &[_] = match fault {
            Some(_) => &[AskStands(deciding), Fault, AskWho, Player, Turn, Result],
            None if good > 0 => &[AskStands(deciding), Stands(deciding), Result],
            None => &[Result],
        };
        // Whoever takes the lesson over plays with any words, so only the rules of linking and length carry on.
        let mode = Mode { base_words: false, ..mode };
        let settings = Settings { lang: Some(lang), mode, ..Settings::classic(roster) };
        Ok(Self {
            setup: Setup::checked(catalog::Settings::Words(settings.clone()))?,
            settings,
            steps: [Opening]
                .into_iter()
                .chain((0..deciding).map(Stands))
                .chain(ending.iter().copied())
                .collect(),
            words,
            good,
            fault,
            has_dictionary: dictionary.is_some(),
        })
    }

    /// A lesson under classic rules. As on the screen, a first word in Hangul makes it Korean.
    pub fn classic(players: usize, words: Vec<Word>) -> Result<Self, OptionError> {
        check_count(players, MIN_PLAYERS).map_err(OptionError::Players)?;
        let lang = if words.first().is_some_and(Word::is_hangul) { Lang::Korean } else { Lang::English };
        Self::new(Roster::guests(players), lang, Mode::default(), None, words)
    }

    pub fn steps(&self) -> &[ChainStep] {
        &self.steps
    }

    pub fn roster(&self) -> &Roster {
        &self.settings.roster
    }

    pub fn mode(&self) -> Mode {
        self.settings.mode
    }

    fn rule(&self) -> LinkRule {
        self.settings.mode.link_rule(self.settings.lang.unwrap_or_default())
    }

    /// `[player, turn]`, or `[0, 0]`.
    pub fn result(&self) -> [usize; 2] {
        self.fault.as_ref().map_or([0, 0], |(out, _)| [out.player(), out.turn()])
    }

    /// How many words are in the set at this step.
    pub fn used(&self, step: ChainStep) -> usize {
        match step {
            ChainStep::Opening => 0,
            ChainStep::Stands(place) => place + 1,
            ChainStep::AskStands(place) => place,
            _ => self.good,
        }
    }

    /// What the word at this place had to start with.
    pub fn needed(&self, place: usize) -> Option<Start> {
        Some(self.rule().start_after(self.words.get(place.checked_sub(1)?)?.key()))
    }

    pub(super) fn log(&self, step: ChainStep) -> Log<WordGame> {
        let words = self.words[..self.used(step)].iter().cloned();
        let miss = self.fault.as_ref().filter(|_| step.is_judged());
        let miss = miss.map(|(out, _)| Move::Miss(Miss::Fault(out.word().clone(), out.fault())));
        Log::of_moves(
            self.settings.clone(),
            words.map(|word| Move::Word { word, dead_end: false, allowed: false }).chain(miss),
        )
    }
}
