//! Converts between the dart games' own types and the stored ones.

use super::format::{self, Move, Settings, Table};
use super::problem::Damage;
use super::stored::{Stored, restore_roster};
use crate::catalog;
use crate::darts::games::gate::Gate;
use crate::darts::games::{Rules, bobs_27, clock, count_up, cricket, halve_it, killer, shanghai, x01};
use crate::darts::kakao::{self, Kakao, Throw};
use crate::darts::matches::{self, Match};
use crate::darts::{Bull, Dart, Point, Score};
use crate::game::{Roster, Seat, Seed, Skill};

/// Killer's lives in a file that names none. They must stay the same even if a new game's default changes.
const IMPLIED_LIVES: u32 = 3;

fn store_point(Point { x, y }: Point) -> [i16; 2] {
    [x, y]
}

fn restore_point([x, y]: [i16; 2]) -> Point {
    Point { x, y }
}

impl Stored for Kakao {
    fn store(played: &Throw) -> Move {
        Move::Throw {
            points: played.points(),
            ring: played.ring,
            prize: played.prize,
            at: played.point.map(store_point),
        }
    }

    fn restore(stored: &Move) -> Option<Throw> {
        let Move::Throw { points, ring, prize, at } = *stored else { return None };
        Some(Throw::new(points, ring, prize)?.landed_at(at.map(restore_point)))
    }
}

impl Stored for Match {
    fn store(played: &Score) -> Move {
        let dart = |dart: Dart, at| Move::Dart { number: dart.number(), ring: dart.ring(), at };
        match *played {
            Score::Dart(entered) => dart(entered, None),
            Score::Landed(thrown, point) => dart(thrown, Some(store_point(point))),
            Score::Total { points, darts, at_double } => Move::Total { points, darts, at_double },
            Score::Bust { at_double } => Move::Bust { at_double },
            Score::First(seat) => Move::First { seat: seat.number() },
            Score::Leg(seat) => Move::Leg { seat: seat.number() },
            Score::Retire(seat) => Move::Retire { seat: seat.number() },
        }
    }

    fn restore(stored: &Move) -> Option<Score> {
        Some(match *stored {
            Move::Dart { number, ring, at } => {
                let dart = Dart::new(number, ring)?;
                at.map_or(Score::Dart(dart), |at| Score::Landed(dart, restore_point(at)))
            }
            Move::Total { points, darts, at_double } => Score::Total { points, darts, at_double },
            Move::Bust { at_double } => Score::Bust { at_double },
            Move::First { seat } => Score::First(Seat::from_number(seat)?),
            Move::Leg { seat } => Score::Leg(Seat::from_number(seat)?),
            Move::Retire { seat } => Score::Retire(Seat::from_number(seat)?),
            _ => return None,
        })
    }
}

fn store_seed(seed: Seed) -> format::Seed {
    format::Seed { value: seed.value, drawn: seed.is_drawn }
}

fn restore_seed(seed: format::Seed) -> Seed {
    Seed { value: seed.value, is_drawn: seed.drawn }
}

fn store_computer(roster: &Roster) -> Option<format::Computer<format::Skill>> {
    let (seat, skill) = roster.computer()?;
    let level = match skill {
        Skill::Named(level) => format::Skill::Named(level),
        Skill::Average(average) => format::Skill::Average(average),
        Skill::Me(average) => format::Skill::Me(average),
    };
    Some(format::Computer { level, seat: seat.number() })
}

fn restore_skill(level: format::Skill) -> Skill {
    match level {
        format::Skill::Named(level) => Skill::Named(level),
        format::Skill::Average(average) => Skill::Average(average),
        format::Skill::Me(average) => Skill::Me(average),
    }
}

fn store_first(first: Seat) -> Option<usize> {
    if first == Seat(0) { None } else { Some(first.number()) }
}

fn restore_first(table: &Table) -> Seat {
    Seat(table.first.unwrap_or(1).wrapping_sub(1))
}

pub fn store_kakao(settings: &kakao::Settings) -> Settings {
    let table = Table {
        first: store_first(settings.first),
        throw: settings.throwing,
        seed: settings.seed.map(store_seed),
        computer: store_computer(&settings.roster),
        ..Table::default()
    };
    Settings::Kakao { players: settings.roster.names(), rounds: settings.rounds, table }
}

pub fn store_match(settings: &matches::Settings) -> Settings {
    let matches::Settings { legs, sets, .. } = *settings;
    let players = settings.roster.names();
    let table = Table {
        first: store_first(settings.first),
        teams: settings.roster.teams(),
        fat_bull: settings.bull == Bull::Fat,
        throw: settings.throwing,
        seed: settings.seed.map(store_seed),
        computer: store_computer(&settings.roster),
    };
    match settings.rules.clone() {
        Rules::X01(x01::Rules { start, way_in, way_out, starts, rounds, counts_doubles: count_doubles }) => {
            let double_in = way_in == Gate::Double;
            Settings::X01 {
                players,
                start,
                double_in,
                out: way_out,
                legs,
                sets,
                starts,
                rounds,
                count_doubles,
                table,
            }
        }
        Rules::Cricket(rules) => {
            Settings::Cricket { players, cut_throat: rules.is_cut_throat, legs, sets, table }
        }
        Rules::Clock(_) => Settings::Clock { players, table },
        Rules::Shanghai(rules) => Settings::Shanghai { players, rounds: rules.rounds, table },
        Rules::HalveIt(_) => Settings::HalveIt { players, table },
        Rules::Bobs27(_) => Settings::Bobs27 { players, table },
        Rules::CountUp(rules) => Settings::CountUp { players, rounds: rules.rounds, table },
        Rules::Killer(rules) => {
            let lives = if rules.lives == IMPLIED_LIVES { None } else { Some(rules.lives) };
            Settings::Killer { players, numbers: rules.numbers, drawn: rules.is_drawn, lives, table }
        }
    }
}

fn single_leg(players: &[String], rules: Rules, table: &Table) -> Result<matches::Settings, Damage> {
    let settings = matches::Settings::single_leg(
        restore_roster(players, table.computer, restore_skill)?.in_teams(table.teams),
        rules,
    );
    Ok(matches::Settings {
        first: restore_first(table),
        bull: if table.fat_bull { Bull::Fat } else { Bull::Split },
        seed: table.seed.map(restore_seed),
        throwing: table.throw,
        ..settings
    })
}

pub fn restore(settings: Settings) -> Result<catalog::Settings, Damage> {
    Ok(catalog::Settings::Board(match settings {
        Settings::Words(_) => return Err(Damage::ForeignMove),
        Settings::Kakao { players, rounds, table } => {
            let roster = restore_roster(&players, table.computer, restore_skill)?;
            let throwing = table.throw;
            let seed = table.seed.map(restore_seed);
            return Ok(catalog::Settings::Kakao(kakao::Settings {
                roster,
                rounds,
                first: restore_first(&table),
                throwing,
                seed,
            }));
        }
        Settings::X01 {
            players,
            start,
            double_in,
            out,
            legs,
            sets,
            starts,
            rounds,
            count_doubles,
            table,
        } => {
            let way_in = if double_in { Gate::Double } else { Gate::Straight };
            let rules = Rules::X01(x01::Rules {
                start,
                way_in,
                way_out: out,
                starts,
                rounds,
                counts_doubles: count_doubles,
            });
            matches::Settings { legs, sets, ..single_leg(&players, rules, &table)? }
        }
        Settings::Cricket { players, cut_throat, legs, sets, table } => {
            let rules = Rules::Cricket(cricket::Rules { is_cut_throat: cut_throat });
            matches::Settings { legs, sets, ..single_leg(&players, rules, &table)? }
        }
        Settings::Clock { players, table } => single_leg(&players, Rules::Clock(clock::Rules), &table)?,
        Settings::Shanghai { players, rounds, table } => {
            single_leg(&players, Rules::Shanghai(shanghai::Rules { rounds }), &table)?
        }
        Settings::HalveIt { players, table } => {
            single_leg(&players, Rules::HalveIt(halve_it::Rules), &table)?
        }
        Settings::Bobs27 { players, table } => single_leg(&players, Rules::Bobs27(bobs_27::Rules), &table)?,
        Settings::CountUp { players, rounds, table } => {
            single_leg(&players, Rules::CountUp(count_up::Rules { rounds }), &table)?
        }
        Settings::Killer { players, numbers, drawn, lives, table } => {
            let rules = killer::Rules { numbers, is_drawn: drawn, lives: lives.unwrap_or(IMPLIED_LIVES) };
            single_leg(&players, Rules::Killer(rules), &table)?
        }
    }))
}
