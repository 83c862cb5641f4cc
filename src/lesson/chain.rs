//! A lesson that judges a word chain a word at a time, and then works out who is out.

use crate::catalog::{self, OptionError, Setup};
use crate::game::roster::check_count;
use crate::game::{Log, Roster};
use crate::words::{
    Dictionary, Elimination, Lang, LinkRule, MIN_PLAYERS, Miss, Mode, Move, Referee, Settings, Start,
    Violation, Word, WordGame,
};

/// One step of the lesson. Each number is the index of a word in the chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChainStep {
    Opening,
    /// Shows that this word is accepted.
    Stands(usize),
    /// Asks whether the word that decides the result stands.
    AskStands(usize),
    /// Shows which rule the word at fault breaks.
    Fault,
    /// Asks who is out, and on which turn.
    AskWho,
    /// Works out the player from the remainder of a division.
    Player,
    /// Works out the turn from the quotient.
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
    pub fault: Option<(Elimination, Violation)>,
    pub has_dictionary: bool,
    steps: Vec<ChainStep>,
}

impl ChainStep {
    /// Whether the deciding word has been judged by this step.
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
        let out = words.iter().find_map(|word| referee.play(word).err());
        let good = referee.chain().len();
        let fault = out.map(|out| (out.clone(), referee.chain().violation(out.word(), out.fault())));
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

    /// Makes a lesson under classic rules. As on the screen, a first word in Hangul makes it Korean.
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

    /// Returns `[player, turn]` for whoever is out, or `[0, 0]` if nobody is.
    pub fn result(&self) -> [usize; 2] {
        self.fault.as_ref().map_or([0, 0], |(out, _)| [out.player(), out.turn()])
    }

    /// Returns how many words have been accepted by this step.
    pub fn used(&self, step: ChainStep) -> usize {
        match step {
            ChainStep::Opening => 0,
            ChainStep::Stands(place) => place + 1,
            ChainStep::AskStands(place) => place,
            _ => self.good,
        }
    }

    /// Returns what the word at this index had to start with, or `None` for the first word.
    pub fn needed(&self, place: usize) -> Option<Start> {
        Some(self.rule().start_after(self.words.get(place.checked_sub(1)?)?.key()))
    }

    pub(super) fn log(&self, step: ChainStep) -> Log<WordGame> {
        let words = self.words[..self.used(step)].iter().cloned();
        let miss = match &self.fault {
            Some((out, _)) if step.is_judged() => {
                Some(Move::Miss(Miss::Fault(out.word().clone(), out.fault())))
            }
            _ => None,
        };
        Log::of_moves(
            self.settings.clone(),
            words.map(|word| Move::Word { word, dead_end: false, allowed: false }).chain(miss),
        )
    }
}
