//! The demo's scripts, which are embedded. Each file explains its own format.

use crate::darts::board::{self, Rules};
use crate::darts::kakao;
use crate::game::Players;
use crate::store::{Setup, Tab};
use crate::tui::keys::Action;
use crate::words;

const SCRIPTS: [&str; 2] =
    [include_str!("../../../assets/demo/words.txt"), include_str!("../../../assets/demo/darts.txt")];

pub struct Scene {
    pub title: &'static str,
    pub setup: Setup,
    pub steps: Vec<Step>,
}

pub struct Step {
    keys: &'static str,
    pub caption: &'static str,
}

impl Step {
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.keys.chars().map(|key| if key == '⏎' { Action::Enter } else { Action::Type(key) })
    }
}

fn setup(game: &str, players: &str) -> Option<Setup> {
    let players: Players = players.parse().ok()?;
    let rules = match game {
        "words" => return Some(Setup::Words(words::Settings::classic(players))),
        "kakao" => return Some(Setup::Kakao(kakao::Settings { players, rounds: 1 })),
        name => Rules::named(name)?,
    };
    Some(Setup::Board(board::Settings { players, ..board::Settings::new(rules) }))
}

fn scene(text: &'static str) -> Option<Scene> {
    let mut lines = text.lines().filter(|line| !line.is_empty());
    let [title, game, players] = lines.next()?.split(" | ").collect::<Vec<_>>()[..] else { return None };
    let step = |line: &'static str| {
        line.split_once('|').map(|(keys, caption)| Step { keys: keys.trim(), caption: caption.trim() })
    };
    Some(Scene { title, setup: setup(game, players)?, steps: lines.map(step).collect::<Option<_>>()? })
}

/// Those of one screen, or of both.
pub fn scenes(tab: Option<Tab>) -> Vec<Scene> {
    let scenes = SCRIPTS.into_iter().flat_map(|script| script.split("\n== ").skip(1)).filter_map(scene);
    scenes.filter(|scene| tab.is_none_or(|tab| tab == scene.setup.tab())).collect()
}
