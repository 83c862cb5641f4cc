//! The demo's scenes, and the captions of a replay.

mod darts;
mod words;

use super::say::{Phrase, Ui};
use crate::catalog::{Choice, GameName, Key, Request, Setup, Tab};
use crate::game::Roster;

pub struct Scene {
    pub title: Phrase,
    pub game: GameName,
    players: usize,
    /// The keys to press, where ⏎ is Enter, and then a caption, which must fit three rows of 38 cells.
    pub steps: &'static [(&'static str, Phrase)],
}

impl Scene {
    pub fn setup(&self) -> Setup {
        const NUMBERS: [u32; 3] = [20, 3, 7];
        let has_numbers = self.game.entry().options.contains(&Key::Numbers);
        let mut request = Request::new(self.game, has_numbers.then(|| Choice::Numbers(Some(NUMBERS.into()))));
        request.people = Some(Roster::guests(self.players));
        request.resolve(0).unwrap_or_else(|_| self.game.tab().classic())
    }
}

/// Those of one screen, or of both. The words in the viewer's own language come first.
pub fn scenes(tab: Option<Tab>, ui: Ui) -> Vec<&'static Scene> {
    let groups = match ui {
        Ui::English => [words::IN_ENGLISH, words::IN_KOREAN, darts::SCENES],
        Ui::Korean => [words::IN_KOREAN, words::IN_ENGLISH, darts::SCENES],
    };
    groups.into_iter().flatten().filter(|scene| tab.is_none_or(|tab| tab == scene.game.tab())).collect()
}

phrases! {
    REPLAY = "Replay", "다시 보기";
    PLAYING = "▶ playing", "▶ 재생 중";
    PAUSED = "paused", "멈춤";
    THE_END = "the end", "끝";
    TAKEN_OVER =
        "Your turn: play on from here. Nothing is saved, and your own game waits.",
        "여기서부터 직접 해 보세요. 저장되지 않고, 하던 게임은 그대로 있어요.";
}

messages! {
    scene_number(number: usize, count: usize) => "Demo {number}/{count}"; "데모 {number}/{count}";
    step(step: usize, count: usize) => "Step {step} of {count}"; "{step}/{count} 단계";
    correction_step(step: usize, count: usize) => "Step {step} of {count}: a correction"; "{step}/{count} 단계: 고치기";
    undo_step(step: usize, count: usize) => "Step {step} of {count}: an undo"; "{step}/{count} 단계: 되돌리기";
    redo_step(step: usize, count: usize) => "Step {step} of {count}: a redo"; "{step}/{count} 단계: 다시 실행";
    hint_step(step: usize, count: usize) => "Step {step} of {count}: a hint"; "{step}/{count} 단계: 힌트";
}
