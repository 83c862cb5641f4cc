//! A player's page, on the screen and from `hotseat stats`.

use jiff::civil::Date;
use tiny_sort::stable::sort_by_key;

use super::grammar::{counted, signed};
use super::names::in_records;
use super::say::{Say, Ui};
use crate::catalog::Key;
use crate::darts::spread::{Fit, LEAST_DARTS};
use crate::game::Achievement;
use crate::stats::{AgainstPar, Career, DailyRecord, GameKind, Record, Rivalry};

phrases! {
    OVERVIEW = "Record", "전적";
    AVERAGES = "Averages", "평균";
    BOARD = "Where to aim", "조준점";
    WORDS = "Word chain", "끝말잇기";
    DAILY = "Daily", "오늘의 판";
    AGAINST_PAR = "The latest days against par", "최근 기록 (기준 점수 대비)";
    BESTS = "Bests at darts", "다트 최고 기록";
    RIVALS = "Head to head", "상대 전적";
    TONIGHT = "Tonight", "오늘의 순위";
    AVERAGE = "average", "평균";
    FIRST_NINE = "first 9", "첫 9발";
    CHECKOUTS = "checkouts", "체크아웃";
    TREND = "Average by day", "날짜별 평균";
    CRICKET = "Cricket", "크리켓";
    MARKS_TREND = "Marks per round by day", "날짜별 MPR";
    DOUBLES = "Doubles: hits of darts", "더블: 성공/시도";
    HEAT_MAP = "Where the darts land", "다트가 꽂힌 곳";
    AIM_MAP = "Where they would score most (✗)", "노리면 가장 좋은 곳 (✗)";
    NOTHING_YET = "Nothing yet.", "아직 없어요.";
    NO_NAMES = "Guests keep no record. Enter names in a new game, and they will.",
        "이름 없이 한 게임은 전적이 남지 않아요. 새 게임에서 이름을 입력하세요.";
}

messages! {
    no_such_player(name: String) => "nobody called {name} has a record; `hotseat stats` shows those who do";
        "{name} 님의 기록이 없어요. `hotseat stats` 명령으로 전체 기록을 볼 수 있어요";
}

impl Say for Achievement {
    fn say(&self, ui: Ui) -> String {
        match *self {
            Self::Points(points) => say!(ui, "{}", signed(points); "{}점", signed(points)),
            Self::Darts(darts) => say!(ui, "{}", counted(darts, "dart"); "{darts}발"),
        }
    }
}

impl Say for GameKind {
    fn say(&self, ui: Ui) -> String {
        let rounds = self.rounds.map(|rounds| say!(ui, "{}", counted(rounds, "round"); "{rounds}라운드"));
        let thrown = self.is_thrown.then(|| super::throwing::THROWN.say(ui));
        let thrown = thrown
            .or(self.is_at_real_board.then(|| super::options::label(Key::RealBoard).get(ui).to_lowercase()));
        let lang = self.lang.map(|lang| lang.say(ui));
        [self.game.say(ui)].into_iter().chain(lang).chain(rounds).chain(thrown).collect::<Vec<_>>().join(", ")
    }
}

impl Say for Rivalry {
    fn say(&self, ui: Ui) -> String {
        let (rival, ahead, behind) = (in_records(&self.rival).say(ui), self.ahead, self.behind);
        say!(ui, "{ahead}–{behind} against {rival}"; "{rival} 상대로 {ahead}승 {behind}패")
    }
}

/// Compares the result of a solo game with the player's best from before that game.
pub(super) fn against_best(latest: Option<Achievement>, best: Option<Achievement>, ui: Ui) -> String {
    match (latest, best) {
        (Some(latest), Some(best)) if latest.beats(best) => say!(ui,
            "A new best: {}! It was {}.", latest.say(ui), best.say(ui); "신기록 {}! 이전 기록은 {}이에요.", latest.say(ui), best.say(ui)),
        (Some(latest), Some(best)) if latest == best => {
            say!(ui, "That equals your best."; "최고 기록과 타이예요.")
        }
        (_, Some(best)) => say!(ui, "Your best is {}.", best.say(ui); "최고 기록은 {}이에요.", best.say(ui)),
        (Some(latest), None) => {
            say!(ui, "Your first mark to beat: {}.", latest.say(ui); "첫 기록은 {}이에요.", latest.say(ui))
        }
        (None, None) => String::new(),
    }
}

pub fn words(career: &Career, ui: Ui) -> Vec<String> {
    const LETTERS_NAMED: usize = 5;
    let (chain, different) = (career.detail.longest_chain, career.different_words);
    let mut letters = Vec::from_iter(&career.detail.caught_on);
    sort_by_key(&mut letters, |(_, count)| std::cmp::Reverse(*count));
    let letters: Vec<String> =
        letters.iter().take(LETTERS_NAMED).map(|(letter, count)| format!("{letter}\u{a0}×{count}")).collect();
    let lines = [
        (career.words.games > 0).then(|| super::history::counts(&career.words, ui)),
        (chain > 0)
            .then(|| say!(ui, "Longest chain: {}", counted(chain, "word"); "가장 길게 이은 판: {chain}단어")),
        career
            .words
            .figures
            .longest_word
            .as_ref()
            .map(|(_, word)| say!(ui, "Longest word: {word}"; "가장 긴 단어: {word}")),
        (different > 0).then(|| say!(ui, "Different words: {different}"; "써 본 단어: {different}개")),
        (!letters.is_empty()).then(
            || say!(ui, "Caught out on: {}", letters.join(", "); "막혔던 글자: {}", letters.join(", ")),
        ),
    ];
    lines.into_iter().flatten().collect()
}

pub fn daily(record: &DailyRecord, today: Date, ui: Ui) -> String {
    let lang = record.lang.say(ui);
    let (days, run, best) =
        (record.days_played(), record.run(today), signed(record.best_except(None).unwrap_or(0)));
    say!(ui, "{lang}: {} played · {run} in a row · best {best}", counted(days, "day");
        "{lang}: {days}일 참가 · {run}일 연속 · 최고 {best}점")
}

/// Writes a day with a bar, which is ten blocks long at par.
pub fn against_par(&AgainstPar { day, score, par }: &AgainstPar, ui: Ui) -> String {
    let bar = "█".repeat((10 * score / par.max(1)).clamp(0, 20) as usize);
    say!(ui, "{day}  {score:>4}, par {par:>3}  {bar}"; "{day}  {score:>4}, 기준 {par:>3}  {bar}")
        .trim_end()
        .to_owned()
}

pub fn bests(record: &Record, ui: Ui) -> Vec<String> {
    let figures = &record.figures;
    let others = [
        record
            .best_average()
            .map(|average| say!(ui, "X01 average: {average:.1}"; "01 게임 평균: {average:.1}")),
        figures.highest_finish.map(|finish| say!(ui, "X01 finish: {finish}"; "01 게임 마무리: {finish}점")),
        record
            .best_marks_per_round()
            .map(|marks| say!(ui, "Cricket mpr: {marks:.2}"; "크리켓 MPR: {marks:.2}")),
        figures
            .best_round
            .map(|round| say!(ui, "Kakao round: {}", signed(round); "카카오 라운드: {}점", signed(round))),
    ];
    let marks = record.bests.iter().map(|(contest, mark)| format!("{}: {}", contest.say(ui), mark.say(ui)));
    marks.chain(others.into_iter().flatten()).collect()
}

pub fn standings(records: &[Record], ui: Ui) -> Vec<String> {
    let line = |record: &Record| {
        format!("{}: {}", in_records(&record.player).say(ui), super::history::counts(record, ui))
    };
    records.iter().map(line).collect()
}

/// Returns `None` if the player has thrown no dart in X01.
pub fn averages(career: &Career, ui: Ui) -> Option<String> {
    let figures = &career.record.figures;
    let (average, first_nine, darts) =
        (figures.scoring.average()?, figures.first_nine.average()?, figures.scoring.darts);
    let checkouts = figures.checkout_rate().map(|percent| {
        let (hits, tries) = (figures.checkouts, figures.checkout_darts);
        say!(ui, " · checkouts {hits} of {tries}, {percent:.0}%"; " · 체크아웃 {tries}발 중 {hits}발, {percent:.0}%")
    });
    let scoring = say!(ui, "Average {average:.1} over {} · first 9 {first_nine:.1}", counted(darts, "dart");
        "평균 {average:.1} ({darts}발) · 첫 9발 {first_nine:.1}");
    Some(scoring + &checkouts.unwrap_or_default())
}

/// Lists the hits and tries at each double, as in `D16 3/10`, with the most tried first.
pub fn doubles(career: &Career) -> Vec<String> {
    let mut tried = Vec::from_iter(&career.detail.checkout_darts);
    sort_by_key(&mut tried, |&(double, darts)| std::cmp::Reverse((darts, double)));
    tried
        .iter()
        .map(|(double, darts)| format!("{double} {}/{darts}", career.detail.double_hits[double]))
        .collect()
}

pub fn where_to_aim(career: &Career, ui: Ui) -> String {
    let darts = career.detail.scoring.values().sum();
    match &career.fit {
        Some(fit) => fitted(fit, darts, ui),
        None => say!(ui,
            "Too few darts to tell where to aim: {darts} of the {LEAST_DARTS} needed, entered singly with more than 200 left.";
            "조준점을 찾기엔 기록이 모자라요. 200점 넘게 남았을 때 한 발씩 입력한 다트가 {LEAST_DARTS}발 필요해요(지금 {darts}발)."),
    }
}

fn fitted(fit: &Fit, darts: u32, ui: Ui) -> String {
    /// Another aim is advised only if it gains this many points a visit.
    const WORTH_CHANGING: f64 = 0.5;
    const NEAR_THE_CENTRE_MM: f64 = 70.0;
    let Fit { spread_mm, aim, .. } = fit;
    let (now, best) = (fit.points * 3.0, fit.best_points() * 3.0);
    let found = say!(ui, "By {darts} darts, the aim seems to be {aim}, with a spread of {spread_mm:.0} mm.";
        "{darts}발을 분석해 보니 {aim} 쪽을 노리는 것 같고, 오차는 {spread_mm:.0} mm쯤이에요.");
    let from_centre = fit.points_by_aim.highest().0.mm_from(Default::default());
    let bed = fit.best_aim();
    let advice = match best - now {
        gain if gain < WORTH_CHANGING => {
            say!(ui, "Stay there: it should give {now:.1} a visit, and no aim gives much more.";
            "지금처럼 노리면 돼요. 세 발에 {now:.1}점쯤 나와요.")
        }
        gain if from_centre < NEAR_THE_CENTRE_MM => say!(ui,
            "Aiming at {bed}, {from_centre:.0} mm from the centre, would give {best:.1} a visit: {gain:.1} more.";
            "가운데에서 {from_centre:.0} mm 떨어진 {bed} 쪽을 노리면 세 발 평균이 {gain:.1}점 올라 {best:.1}점이 돼요."),
        gain => say!(ui, "Aiming at {bed} would give {best:.1} a visit: {gain:.1} more.";
            "{bed} 쪽을 노리면 세 발 평균이 {gain:.1}점 올라 {best:.1}점이 돼요."),
    };
    format!("{found} {advice}")
}
