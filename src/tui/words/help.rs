//! What the word chain says about itself: in the header, the hint bar and the help page.

use super::WordsScreen;
use crate::game::Game;
use crate::tui::keys::{Action, Hint};
use crate::tui::screen::Help;
use crate::words::{Lang, Settings, Source, WordGame};

pub fn status(game: &WordGame) -> String {
    let settings = game.settings();
    let (is_party, is_classic) = (
        settings.is_party(),
        *settings
            == Settings {
                lang: settings.lang,
                seed: settings.seed,
                ..Settings::classic(settings.players.clone())
            },
    );
    let parts = [
        (game.chain().lang() == Lang::Korean).then(|| "Korean".to_owned()),
        is_classic.then(|| "classic".to_owned()),
        is_party.then(|| "party".to_owned()),
        settings.computer.map(|computer| format!("{} computer", computer.level.name())),
        match &settings.source {
            Source::List { name, .. } => Some(name.clone()),
            Source::Dictionary if !is_party && settings.computer.is_none() => Some("dictionary".to_owned()),
            _ => None,
        },
        (settings.lives > 1 && !is_party).then(|| format!("{} lives", settings.lives)),
        (settings.timer > 0 && !is_party).then(|| format!("{} s", settings.timer)),
        settings.assist.then(|| "assist".to_owned()),
        settings.memory.then(|| "memory".to_owned()),
        Some(if game.is_over() {
            "over".to_owned()
        } else {
            format!("turn {}", game.standings()[game.to_speak()].turns + 1)
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn hints(screen: &WordsScreen) -> Vec<Hint> {
    let own = if screen.game().is_over() {
        let party = (!screen.settings().is_party()).then(|| Action::Pause.hint("party game"));
        vec![Some(Action::Enter.hint("rematch")), Some(Action::LoserFirst.hint("loser first")), party]
    } else {
        vec![
            screen.allowable().map(|_| Action::Allow.hint("allow it")),
            Some(Action::Enter.hint("play")),
            Some(Action::GiveUp.hint("give up")),
            screen
                .clock
                .timer()
                .map(|_| Action::Pause.hint(if screen.clock.is_paused() { "go on" } else { "pause" })),
            (screen.settings().source != Source::Any).then(|| Action::Hint.hint("hint")),
        ]
    };
    let scroll = (screen.game().links().len() > 20).then_some(Hint { key: "↑↓", label: "scroll" });
    own.into_iter().flatten().chain(screen.table.undo_hints()).chain(scroll).collect()
}

pub fn page(game: &WordGame) -> Help {
    let settings = game.settings();
    let has_dictionary = settings.source != Source::Any;
    let paragraphs = [
        (
            true,
            "Take turns. A word starts with the last letter of the word before, has not been played, and has two letters or more.",
        ),
        (
            settings.lives == 1,
            "Whoever first breaks a rule or gives up is out. With three players, tank kick know wheel land dream mother robot tank puts player 3 out on their third turn: [3, 3].",
        ),
        (
            settings.lives > 1,
            "After tank, kick is fine; apple, a second tank or giving up costs a life, and the next player gets the same letter. If nobody can go on, any letter will do. The last one left wins.",
        ),
        (!has_dictionary, "It need not be a real word. Case, accents and hyphens do not matter."),
        (has_dictionary, "An unknown word costs nothing: try another, or allow it as a house word."),
        (settings.timer > 0, "Running out of time counts as a fault. Turns get shorter as the chain grows."),
        (
            game.chain().lang() == Lang::Korean,
            "두음법칙: a first ㄹ or ㄴ may soften, so 노력 can be followed by 역사.",
        ),
    ];
    let mut keys = vec![Action::GiveUp, Action::LoserFirst, Action::Pause];
    if has_dictionary {
        keys.extend([Action::Hint, Action::Allow, Action::HouseWords]);
    }
    Help {
        title: "Word chain",
        paragraphs: paragraphs.into_iter().filter_map(|(applies, text)| applies.then_some(text)).collect(),
        keys,
    }
}
