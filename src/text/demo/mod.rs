//! The demo's scenes, and the captions of a replay. A caption must fit two large lines in 160 columns.

mod darts;
mod words;

use jiff::civil::Date;

use super::say::{Phrase, Say, Ui};
use crate::catalog::{AnyLog, DealContext, GameName, Key, Request, Tab, Way};
use crate::darts::Score;
use crate::darts::kakao::WedgeList;
use crate::darts::kakao::real_board::read_darts;
use crate::game::Roster;
use crate::lesson::{BoardLesson, Lesson, LineError};
use crate::words::points::PrizeList;
use crate::words::{Lang, Move};

pub struct Scene {
    pub title: Phrase,
    example: Example,
}

enum Example {
    Round(&'static str),
    Chain {
        players: usize,
        words: &'static str,
    },
    /// Two players have two rounds for points. Each step has its word and its caption.
    Points {
        lang: Lang,
        prizes: &'static str,
        steps: &'static [(&'static str, Phrase)],
    },
    /// Kakao darts at a real board, within the first round. Each step has its darts and its caption.
    RealBoard {
        prizes: &'static str,
        steps: &'static [(&'static str, Phrase)],
    },
    /// Each step has its scores and its caption.
    Board {
        game: GameName,
        players: usize,
        steps: &'static [(&'static str, Phrase)],
    },
}

impl Scene {
    pub fn game(&self) -> GameName {
        match self.example {
            Example::Round(_) | Example::RealBoard { .. } => GameName::Kakao,
            Example::Chain { .. } | Example::Points { .. } => GameName::Words,
            Example::Board { game, .. } => game,
        }
    }

    pub fn lesson(&self) -> Option<Lesson> {
        const NUMBERS: [u32; 3] = [20, 3, 7];
        match self.example {
            Example::Round(throws) => Lesson::read(throws, None).ok(),
            Example::Chain { players, words } => Lesson::read(&format!("{players} {words}"), None).ok(),
            Example::Points { lang, prizes, steps } => {
                let request = Way::Points
                    .request()
                    .with(Key::Language, lang)
                    .with(Key::Rounds, 2_u32)
                    .with(Key::Timer, 0_u32);
                let setup = request.with(Key::Prizes, prizes.parse::<PrizeList>().ok()?).resolve(0).ok()?;
                let setup = setup
                    .dealt(&DealContext { lang, today: Date::default(), random_seed: 0, list: None })
                    .ok()?;
                let played = |word| vec![Move::Word { word, dead_end: false, allowed: false }];
                let words = steps.iter().map(|(word, _)| word.parse().ok().map(played));
                Lesson::scripted(setup, &words.collect::<Option<Vec<_>>>()?, AnyLog::Words)
            }
            Example::RealBoard { prizes, steps } => {
                let prizes: WedgeList = prizes.parse().ok()?;
                let wedges = prizes.of_round(0);
                let mut request = Way::RealBoard.request().with(Key::PrizeWedges, prizes);
                request.people = Some(Roster::guests(2));
                let throws = |line| {
                    Some(read_darts(line).ok()?.into_iter().map(|dart| wedges.throw_of(dart)).collect())
                };
                let steps = steps.iter().map(|(line, _)| throws(line)).collect::<Option<Vec<_>>>()?;
                Lesson::scripted(request.resolve(0).ok()?, &steps, AnyLog::Kakao)
            }
            Example::Board { game, players, steps } => {
                let mut request = Request::new(game).with(Key::Numbers, Vec::from(NUMBERS));
                request.people = Some(Roster::guests(players));
                let steps = steps.iter().map(|(scores, _)| Score::read_all(scores).collect());
                let lesson =
                    BoardLesson::new(request.resolve(0).ok()?, steps.collect::<Result<_, _>>().ok()?)?;
                Some(Lesson::Board(lesson.into()))
            }
        }
    }

    /// Returns the caption written for this step, or `None` where it is made from the moves.
    pub fn caption(&self, step: usize) -> Option<Phrase> {
        match self.example {
            _ if step == 0 => Some(self.title),
            Example::Board { steps, .. }
            | Example::Points { steps, .. }
            | Example::RealBoard { steps, .. } => Some(steps[step - 1].1),
            _ => None,
        }
    }
}

impl Say for LineError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Empty => {
                say!(ui, "type a round, as 1S2D*3T, or the players and a chain, as 3 tank kick know";
                "1S2D*3T 같은 라운드나, 3 사과 과자 자두처럼 인원수와 단어를 입력하세요")
            }
            Self::Throws(error) => error.say(ui),
            Self::Scores(error) => error.say(ui),
            Self::Word(error) => error.say(ui),
            Self::Players(error) => error.say(ui),
        }
    }
}

/// Returns the scenes of one screen, or of both. The word chains in the viewer's own language come first.
pub fn scenes(tab: Option<Tab>, ui: Ui) -> Vec<&'static Scene> {
    let groups = match ui {
        Ui::English => [words::IN_ENGLISH, words::IN_KOREAN, words::POINTS_IN_ENGLISH, darts::SCENES],
        Ui::Korean => [words::IN_KOREAN, words::IN_ENGLISH, words::POINTS_IN_KOREAN, darts::SCENES],
    };
    groups.into_iter().flatten().filter(|scene| tab.is_none_or(|tab| tab == scene.game().tab())).collect()
}

phrases! {
    REPLAY = "Replay", "다시 보기";
    OWN_EXAMPLE = "Your example", "내 예제";
    EXAMPLE_FORMS = "1S2D*3T, or the players and a chain: 3 tank kick know", "1S2D*3T, 또는 인원수와 단어: 3 사과 과자 자두";
    BOARD_EXAMPLE_FORMS = "T20 5 1 =100, a round as 1S2D*3T, or a chain", "T20 5 1 =100, 1S2D*3T, 또는 끝말잇기";
    EXAMPLE_FORMS_SHORT = "1S2D*3T or 3 tank kick", "1S2D*3T, 3 사과 과자";
    PLAYING = "▶ playing", "▶ 재생 중";
    PAUSED = "paused", "일시 정지";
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
