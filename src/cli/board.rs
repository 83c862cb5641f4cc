//! The answer of `hotseat score` for X01 and cricket.

use std::io::{self, Write};

use anyhow::{Context, Result};
use serde::Serialize;

use super::output::{json_line, table};
use crate::darts::board::{Board, Ending, Match, Score, Settings};
use crate::game::{Game, Seat};

pub fn read(settings: &Settings, line: &str) -> Result<Match> {
    let mut game = Match::new(settings.clone());
    for (number, score) in (1u32..).zip(Score::read_all(line)) {
        score.and_then(|score| game.apply(&score)).with_context(|| format!("entry {number}"))?;
    }
    anyhow::ensure!(game.current().moves().end > 0, "there are no darts; write them as T20 5 1");
    Ok(game)
}

#[derive(Serialize)]
struct Answer {
    winner: Option<usize>,
    to_throw: Option<usize>,
    players: Vec<Player>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Player {
    X01 { remaining: u32, points: u32, darts: u32, average: f64, first9: f64, legs: u32, sets: u32 },
    Cricket { points: u32, marks: u32, darts: u32, mpr: f64, legs: u32, sets: u32 },
}

fn player(game: &Match, seat: Seat) -> Player {
    let (stats, standing) = (game.stats(seat), game.board().standing(seat));
    let (darts, legs, sets) = (stats.darts, stats.legs, stats.sets);
    match game.board() {
        Board::X01(_) => Player::X01 {
            remaining: standing,
            points: stats.points,
            darts,
            average: stats.average(),
            first9: stats.first9(),
            legs,
            sets,
        },
        Board::Cricket(_) => Player::Cricket {
            points: standing,
            marks: stats.marks,
            darts,
            mpr: stats.marks_per_round(),
            legs,
            sets,
        },
    }
}

pub fn print_json(out: &mut dyn Write, game: &Match) -> io::Result<()> {
    let players = (0..game.settings().players.count()).map(|seat| player(game, seat)).collect();
    let number = |seat: Option<Seat>| seat.map(|seat| seat + 1);
    json_line(out, &Answer { winner: number(game.winner()), to_throw: number(game.to_throw()), players })
}

pub fn print_table(out: &mut dyn Write, game: &Match, with_visits: bool) -> io::Result<()> {
    let players = &game.settings().players;
    let heading: &[&str] = match game.board() {
        Board::X01(_) => &["player", "remaining", "points", "darts", "average", "first9", "legs", "sets"],
        Board::Cricket(_) => &["player", "points", "marks", "darts", "mpr", "legs", "sets"],
    };
    let rows = (0..players.count()).map(|seat| {
        let figures = match player(game, seat) {
            Player::X01 { remaining, points, darts, average, first9, legs, sets } => {
                format!("{remaining} {points} {darts} {average:.2} {first9:.2} {legs} {sets}")
            }
            Player::Cricket { points, marks, darts, mpr, legs, sets } => {
                format!("{points} {marks} {darts} {mpr:.2} {legs} {sets}")
            }
        };
        std::iter::once(&players[seat]).chain(figures.split(' ')).map(String::from).collect()
    });
    table(out, heading, rows)?;
    match game.winner() {
        Some(winner) => writeln!(out, "{} wins.", &players[winner]),
        None => writeln!(out, "{} to throw.", &players[game.current().seat]),
    }?;
    if !with_visits {
        return Ok(());
    }
    let visits =
        game.visits().iter().chain([game.current()]).filter(|visit| !visit.scores.is_empty()).map(|visit| {
            let ending = match visit.ending {
                Some(Ending::Bust) => "bust",
                Some(Ending::Won(_)) => "game shot",
                _ => "",
            };
            let cells: [&dyn ToString; 6] = [
                &(visit.leg + 1),
                &&players[visit.seat],
                &visit.spelled(),
                &visit.points,
                &visit.standing,
                &ending,
            ];
            cells.map(ToString::to_string).to_vec()
        });
    table(out, &["leg", "player", "visit", "points", "score", ""], visits)
}
