//! A screen's header line: the options in force, and how far the game is.

use super::grammar::counted;
use super::korean::nth;
use super::options::{self, gate};
use super::say::{Say, Ui};
use super::{throwing, words};
use crate::catalog::{Key, Settings, Setup, Tab, Value};
use crate::darts::Speed;
use crate::darts::games::gate::Gate;
use crate::darts::kakao::Kakao;
use crate::darts::matches::Match;
use crate::game::Game;
use crate::words::points::Points;
use crate::words::{Goal, Lang, PARTY_LIVES, PARTY_SECONDS, Source, WordGame};

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().collect::<Vec<_>>().join(" · ")
}

/// Words an option for the header line. Returns `None` where its value goes without saying.
fn option(key: Key, value: Value, setup: &Setup, ui: Ui) -> Option<String> {
    let is_party = matches!(setup.settings(), Settings::Words(words) if words.is_party());
    let roster = setup.roster();
    Some(match (key, value) {
        (Key::Lives, Value::Number(PARTY_LIVES)) | (Key::Timer, Value::Number(PARTY_SECONDS)) if is_party => {
            return None;
        }
        (Key::Lives, Value::Number(1)) if is_party => say!(ui, "1 life"; "목숨 1개"),
        (Key::Timer, Value::Number(0)) if is_party => say!(ui, "no timer"; "제한 시간 없음"),
        (Key::Computer, Value::Skill(skill)) if setup.tab() == Tab::Words => {
            say!(ui, "{} computer", skill.say(ui); "컴퓨터 {}", skill.say(ui))
        }
        (Key::Computer, _) => {
            let (seat, skill) = roster.computer()?;
            format!("{} ({})", roster[seat].say(ui), skill.say(ui))
        }
        (_, Value::Source(Source::Any)) => return is_party.then(|| say!(ui, "any word"; "아무 단어")),
        (_, Value::Source(Source::Dictionary))
            if is_party || setup.deal().is_some() || roster.computer().is_some() =>
        {
            return None;
        }
        (_, Value::Source(Source::List(_))) => options::value(Key::List, &setup.value(Key::List)?, ui),
        (_, source @ Value::Source(_)) => options::value(key, &source, ui),
        (Key::Lives, Value::Number(lives @ 2..)) => say!(ui, "{lives} lives"; "목숨 {lives}개"),
        (Key::Timer, Value::Number(seconds @ 1..)) => say!(ui, "{seconds} s"; "{seconds}초"),
        (Key::Length, Value::Number(letters)) => words::letters(letters as usize).say(ui),
        (Key::PlayOn, Value::Switch(true)) => say!(ui, "playing on"; "끝까지"),
        (Key::BaseWords, Value::Switch(true)) if setup.deal().is_some() => return None,
        (Key::FatBull, _) if setup.value(Key::SoftTip) == Some(Value::Switch(true)) => return None,
        (Key::Assist, Value::Switch(true)) => say!(ui, "assist"; "봐주기"),
        (_, Value::Switch(true)) => options::label(key).get(ui).to_lowercase(),
        (_, Value::Speed(Speed::Normal)) => throwing::THROWN.say(ui),
        (_, Value::Speed(speed)) => {
            format!("{} ({})", throwing::THROWN.get(ui), throwing::speed(speed).get(ui))
        }
        (Key::Starts, starts @ Value::Numbers(_)) => {
            let starts = options::value(key, &starts, ui).replace(',', "/");
            say!(ui, "from {starts}"; "핸디캡 {starts}")
        }
        (Key::In, Value::Gate(Gate::Double)) => say!(ui, "double in"; "더블 인"),
        (Key::Out, Value::Gate(way)) => say!(ui, "{} out", gate(way).get(ui); "{} 아웃", gate(way).get(ui)),
        (Key::Legs, Value::Number(legs)) => match setup.value(Key::Sets)? {
            Value::Number(sets @ 2..) => {
                say!(ui, "first to {sets} sets of {}", counted(legs, "leg"); "{sets}세트 선승 (세트당 {legs}레그)")
            }
            _ if legs > 1 => say!(ui, "first to {legs} legs"; "{legs}레그 선승"),
            _ => return None,
        },
        _ => return None,
    })
}

fn options_in_force(setup: &Setup, ui: Ui) -> impl Iterator<Item = String> {
    setup.header_values().filter_map(move |(key, value)| option(key, value, setup, ui))
}

/// The language, and whether the rest play on, are taken from the game, since play can change them.
pub fn word_chain(setup: &Setup, game: &WordGame, ui: Ui) -> String {
    let settings = game.settings();
    if let Some(points) = &settings.points {
        return points_game(setup, game, points, ui);
    }
    let playing_on = if game.goal() == settings.goal() { None } else { setup.with(Key::PlayOn, true).ok() };
    let rules = [
        (game.lang() == Lang::Korean).then(|| say!(ui, "Korean"; "한국어")),
        (settings.is_classic() && game.goal() == Goal::FirstOut).then(|| say!(ui, "classic"; "기본")),
        settings.is_party().then(|| say!(ui, "party"; "파티")),
    ];
    let progress = match game.to_move().map(|seat| game.standing(seat).turns + 1) {
        Some(turn) => say!(ui, "turn {turn}"; "{} 차례", nth(turn)),
        None => say!(ui, "over"; "끝"),
    };
    let options = options_in_force(playing_on.as_ref().unwrap_or(setup), ui);
    joined(rules.into_iter().flatten().chain(options).chain([progress]))
}

fn points_game(setup: &Setup, game: &WordGame, points: &Points, ui: Ui) -> String {
    let lang = (game.lang() == Lang::Korean).then(|| say!(ui, "Korean"; "한국어"));
    let rules = match points.deal.day {
        Some(day) => say!(ui, "daily {day}"; "오늘의 판 {day}"),
        None => say!(ui, "points"; "점수 대결"),
    };
    let (round, rounds) = (game.round() + 1, points.rounds);
    let progress = if game.is_over() {
        say!(ui, "over"; "끝")
    } else {
        say!(ui, "round {round} of {rounds}"; "{round}/{rounds} 라운드")
    };
    joined(lang.into_iter().chain([rules]).chain(options_in_force(setup, ui)).chain([progress]))
}

pub fn kakao(setup: &Setup, game: &Kakao, ui: Ui) -> String {
    let round = game.round_of(game.next_visit()) + 1;
    let progress = match game.settings().rounds {
        1 => say!(ui, "Kakao rules"; "카카오 규칙"),
        rounds if game.is_over() => {
            say!(ui, "Kakao · {}", counted(rounds, "round"); "카카오 · {rounds}라운드")
        }
        rounds => say!(ui, "Kakao · round {round} of {rounds}"; "카카오 · {round}/{rounds} 라운드"),
    };
    joined(options_in_force(setup, ui).chain([progress]))
}

pub fn board_game(setup: &Setup, game: &Match, ui: Ui) -> String {
    let progress = game.board().round_limit().map(|rounds| {
        let round = game.round().min(rounds);
        say!(ui, "round {round} of {rounds}"; "{round}/{rounds} 라운드")
    });
    joined([setup.name().say(ui)].into_iter().chain(options_in_force(setup, ui)).chain(progress))
}
