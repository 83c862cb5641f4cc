//! How a game's settings read back as its options.

use super::choice::{Choice, Key, Preset, Vocabulary};
use super::games::GameName;
use super::setup::Setup;
use crate::darts::games::Rules;
use crate::game::{Seat, Seed};
use crate::words::{self, Source};

fn words_choices(settings: &words::Settings) -> Vec<Choice> {
    let (vocabulary, list) = match &settings.source {
        Source::Any => (Vocabulary::Any, None),
        Source::Dictionary => (Vocabulary::Dictionary, None),
        Source::Theme(theme) => (Vocabulary::Theme(*theme), None),
        Source::List(list) => (Vocabulary::List, Some(list.clone()).filter(|list| !list.id.is_empty())),
    };
    vec![
        Choice::Rules(if settings.is_party() { Preset::Party } else { Preset::Classic }),
        Choice::Computer(settings.roster.computer_level()),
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

/// Which game these rules are of, and the options that only it has.
fn own_choices(rules: &Rules) -> (GameName, Vec<Choice>) {
    match rules {
        Rules::X01(rules) => {
            let starts = Choice::Starts(rules.starts.clone());
            let choices = [
                Choice::In(rules.way_in),
                Choice::Out(rules.way_out),
                starts,
                Choice::RoundLimit(rules.rounds),
            ];
            (GameName::X01(rules.start), choices.into())
        }
        Rules::Cricket(rules) if rules.is_cut_throat => (GameName::CutThroat, vec![]),
        Rules::Cricket(_) => (GameName::Cricket, vec![]),
        Rules::CountUp(rules) => (GameName::CountUp, vec![Choice::Rounds(rules.rounds)]),
        Rules::Killer(rules) => {
            let numbers = (!rules.is_drawn).then(|| rules.numbers.clone());
            (GameName::Killer, vec![Choice::Numbers(numbers)])
        }
        Rules::Clock(_) => (GameName::Clock, vec![]),
        Rules::Shanghai(rules) => (GameName::Shanghai, vec![Choice::Rounds(rules.rounds)]),
        Rules::HalveIt(_) => (GameName::HalveIt, vec![]),
        Rules::Bobs27(_) => (GameName::Bobs27, vec![]),
    }
}

impl Setup {
    pub fn name(&self) -> GameName {
        self.read_back().0
    }

    /// The value of each of the game's options, in the order of its entry.
    pub fn choices(&self) -> Vec<Choice> {
        self.read_back().1
    }

    pub(super) fn read_back(&self) -> (GameName, Vec<Choice>) {
        let first = |seat: Seat| Choice::First(seat.0.wrapping_add(1) as u32);
        let (game, mut choices) = match self {
            Self::Words(settings) => (GameName::Words, words_choices(settings)),
            Self::Kakao(settings) => {
                let seed = Choice::Seed(settings.seed.and_then(Seed::told));
                let rounds = Choice::Rounds(settings.rounds);
                (GameName::Kakao, vec![rounds, Choice::Throw(settings.throwing), seed, first(settings.first)])
            }
            Self::Board(settings) => {
                let (game, mut choices) = own_choices(&settings.rules);
                choices.extend([
                    Choice::Legs(settings.legs),
                    Choice::Sets(settings.sets),
                    Choice::Throw(settings.throwing),
                    Choice::Teams(settings.roster.teams().map(|teams| teams as u32)),
                    first(settings.first),
                    Choice::Seed(settings.seed.and_then(Seed::told)),
                    Choice::FatBull(settings.bull == crate::darts::Bull::Fat),
                ]);
                (game, choices)
            }
        };
        choices.push(Choice::Opponent(self.roster().computer().map(|(_, skill)| skill.as_asked())));
        let value = |key: &Key| choices.iter().find(|choice| choice.key() == *key).cloned();
        (game, game.entry().options.iter().filter_map(value).collect())
    }
}
