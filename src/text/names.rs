//! What players, levels and moves are called.

use super::grammar::{each, listed};
use super::say::{Message, Phrase, Say, Ui, phrase};
use crate::darts::Score;
use crate::darts::kakao::Throw;
use crate::game::{Level, Outcome, Participant, Role, Roster, Skill};
use crate::words::{Miss, Move, Theme};

impl Say for Participant {
    fn say(&self, ui: Ui) -> String {
        match self.role {
            Role::Person => self.name.clone(),
            Role::Guest(number) => say!(ui, "Player {number}"; "참가자 {number}"),
            Role::Computer(_) => say!(ui, "{}", self.name; "컴퓨터"),
        }
    }
}

/// A team is named by its members, as in `Ann & Bo`.
impl Say for Vec<Participant> {
    fn say(&self, ui: Ui) -> String {
        each(self, ui).join(" & ")
    }
}

impl Say for Roster {
    fn say(&self, ui: Ui) -> String {
        each(self.participants(), ui).join(", ")
    }
}

/// Names a player in the records, where each level of the computer has its own. The English is also a `name` in the
/// JSON of `stats`, so it must not be reworded.
pub fn in_records(player: &Participant) -> impl Say {
    Message(move |ui| match player.role {
        Role::Computer(skill) => {
            say!(ui, "Computer ({})", skill.as_asked().say(ui); "컴퓨터({})", skill.as_asked().say(ui))
        }
        _ => player.say(ui),
    })
}

/// Lists the players in first place, as in `Ann and Bo`.
pub(super) fn first_placed(outcome: &Outcome, roster: &Roster, ui: Ui) -> String {
    let names = each(outcome.first_placed().iter().map(|&seat| &roster[seat]), ui);
    say!(ui, "{}", listed(&names, "and"); "{}", names.join(", "))
}

pub fn level(level: Level) -> Phrase {
    match level {
        Level::Easy => phrase("easy", "쉬움"),
        Level::Normal => phrase("normal", "보통"),
        Level::Hard => phrase("hard", "어려움"),
        Level::Expert => phrase("expert", "고수"),
    }
}

impl Say for Skill {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Named(named) => level(*named).say(ui),
            Self::Average(average) => average.to_string(),
            Self::Me(None) => say!(ui, "me"; "내 수준"),
            Self::Me(Some(average)) => say!(ui, "me, {average}"; "내 수준 {average}"),
        }
    }
}

impl Say for Move {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Word { word, .. } | Self::LastWord(word) | Self::Miss(Miss::Fault(word, _)) => {
                format!("\"{word}\"")
            }
            Self::Miss(Miss::GaveUp) => say!(ui, "giving up"; "포기"),
            Self::Miss(Miss::TimedOut) => say!(ui, "the time-out"; "시간 초과"),
            Self::PlayOn => say!(ui, "playing on"; "이어서 하기"),
        }
    }
}

impl Say for Throw {
    fn say(&self, _: Ui) -> String {
        self.as_entered()
    }
}

/// A total is shown without the `=` that it is typed with.
impl Say for Score {
    fn say(&self, _: Ui) -> String {
        self.to_string().replace('=', "")
    }
}

impl Say for Theme {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Animals => say!(ui, "Animals"; "동물"),
            Self::Food => say!(ui, "Food"; "음식"),
            Self::Countries => say!(ui, "Countries"; "나라"),
            Self::Places => say!(ui, "Places"; "지명"),
        }
    }
}
