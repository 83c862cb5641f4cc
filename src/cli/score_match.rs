//! The answer of `hotseat score` for a game at the board. The game's profile says which figures it gives.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::output::{json_line, table};
use crate::darts::matches::{Figure, Match, Settings};
use crate::darts::{Ending, Score};
use crate::game::{Game, Seat};
use crate::text::{Say, Ui, cli, export, scorer};

/// The longest match whose visits are kept. Its table takes about 130 MiB to lay out.
const MAX_KEPT_ENTRIES: usize = 250_000;

/// Whether a match keeps its visits to show them, or forgets them to save memory.
#[derive(Clone, Copy, PartialEq)]
pub enum Visits {
    Kept,
    Forgotten,
}

/// Plays the scores on one line as a match.
pub fn read(settings: &Settings, line: &str, visits: Visits) -> Result<Match, Box<dyn Say>> {
    let mut game = Match::new(settings.clone());
    for (number, score) in (1..).zip(Score::read_all(line)) {
        if let Err(error) = score.and_then(|score| game.apply(&score)) {
            return Err(Box::new(cli::at(cli::entry(number), error)));
        }
        if visits == Visits::Forgotten {
            game.forget_visits();
        } else if number > MAX_KEPT_ENTRIES {
            return Err(Box::new(cli::too_long_to_show(MAX_KEPT_ENTRIES)));
        }
    }
    if game.current().moves().end == 0 { Err(Box::new(cli::NO_DARTS)) } else { Ok(game) }
}

#[derive(Serialize)]
struct Answer<'a> {
    winner: Option<usize>,
    /// This is left out for a game that is played in legs, which cannot tie.
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<Vec<usize>>,
    to_throw: Option<usize>,
    players: Vec<Player<'a>>,
}

struct Player<'a>(&'a Match, Seat);

impl Serialize for Player<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(game, seat) = *self;
        let profile = game.profile();
        serializer.collect_map(profile.exported.iter().map(|&column| {
            let value = match game.figure(seat, column) {
                Figure::Count(count) => count.into(),
                Figure::Average(average) => average.into(),
                Figure::NotYet => serde_json::Value::Null,
            };
            (export::field(column, profile.measure), value)
        }))
    }
}

pub fn print_json(out: &mut dyn Write, game: &Match) -> io::Result<()> {
    let outcome = game.outcome();
    let winners: Vec<usize> = outcome.first_placed().iter().map(|seat| seat.number()).collect();
    let answer = Answer {
        winner: if outcome.is_tie(game.roster()) { None } else { winners.first().copied() },
        winners: (!game.profile().has_legs).then_some(winners),
        to_throw: game.to_move().map(Seat::number),
        players: game.roster().seats().map(|seat| Player(game, seat)).collect(),
    };
    json_line(out, &answer)
}

pub fn print_table(out: &mut dyn Write, game: &Match, with_visits: bool, ui: Ui) -> io::Result<()> {
    let roster = game.roster();
    let profile = game.profile();
    let columns = profile.exported.iter().map(|&column| match ui {
        Ui::English => export::field(column, profile.measure),
        Ui::Korean => scorer::column(column, profile.measure).get(ui),
    });
    let heading: Vec<&str> = [cli::PLAYER.get(ui)].into_iter().chain(columns).collect();
    let rows = roster.seats().map(|seat| {
        let figures = profile.exported.iter().map(|&column| game.figure(seat, column).spelled(2));
        [roster[seat].say(ui)].into_iter().chain(figures).collect()
    });
    table(out, &heading, rows)?;
    writeln!(out, "{}", cli::match_stands(&game.outcome(), game.to_move(), roster, ui))?;
    if !with_visits {
        return Ok(());
    }
    let visits = game.begun_visits().map(|visit| {
        let ending = match visit.ending {
            _ if visit.ruling().is_some() => String::new(),
            Some(Ending::Bust) => cli::BUST.say(ui),
            Some(Ending::Leg(_)) if profile.has_legs => cli::GAME_SHOT.say(ui),
            _ => String::new(),
        };
        let leg = (visit.leg + 1).to_string();
        vec![
            leg,
            roster[visit.seat].say(ui),
            visit.spelled(),
            visit.points.to_string(),
            visit.standing.to_string(),
            ending,
        ]
    });
    table(out, &cli::VISIT_HEADINGS.map(|heading| heading.get(ui)), visits)
}
