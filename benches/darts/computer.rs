//! The computer plays against itself here, for the benchmark and the tests.

use hotseat::unstable::darts::computer::Thrower;
use hotseat::unstable::darts::games::{Rules, cricket, x01};
use hotseat::unstable::darts::kakao;
use hotseat::unstable::darts::matches::{self, Match};
use hotseat::unstable::game::{Game, Rate, Roster, Seat, Seed, Skill};

const KAKAO_ROUNDS: u32 = 3;

/// The game in which two computers are compared.
#[derive(Clone, Copy, Debug)]
pub enum Duel {
    X01,
    Cricket,
    Kakao,
    RealBoard,
}

fn seed(value: u64) -> Option<Seed> {
    Some(Seed { value, is_drawn: false })
}

/// Plays one leg. `number` is its seed, and also makes the start alternate from leg to leg.
pub fn leg(rules: Rules, throwers: [&Thrower; 2], number: u64) -> Match {
    let settings = matches::Settings::single_leg(Roster::guests(2), rules);
    let settings = matches::Settings { seed: seed(number), first: Seat(number as usize % 2), ..settings };
    play_out(settings, throwers, Thrower::at_the_board)
}

/// Lets the throwers play until the game is over or refuses a move.
fn play_out<G: Game>(
    settings: G::Settings,
    throwers: [&Thrower; 2],
    throw: impl Fn(&Thrower, &G) -> G::Move,
) -> G {
    let mut game = G::new(settings);
    while let Some(seat) = game.to_move() {
        let next = throw(throwers[seat.0], &game);
        if game.apply(&next).is_err() {
            break;
        }
    }
    game
}

fn legs_of_501(thrower: &Thrower, count: u64) -> impl Iterator<Item = Match> {
    (0..count).map(move |number| leg(Rules::X01(x01::Rules::new(501)), [thrower; 2], number))
}

/// Plays legs of 501 between two computers of this skill.
pub fn legs(skill: Skill, count: u64) -> Vec<Match> {
    legs_of_501(&Thrower::of(skill), count).collect()
}

fn average(thrower: &Thrower, count: u64) -> f64 {
    let mut scoring = Rate::default();
    for figures in legs_of_501(thrower, count).flat_map(|leg| leg.outcome().figures) {
        scoring += figures.scoring;
    }
    scoring.average().unwrap_or_default()
}

/// Returns the three-dart average over legs of 501 between two computers of this skill.
pub fn match_average(skill: Skill, count: u64) -> f64 {
    average(&Thrower::of(skill), count)
}

/// Finds the spread in mm that gives this average, by bisection.
pub fn spread_for(wanted: u32, count: u64) -> f64 {
    let (mut narrow, mut wide) = (4.0_f64, 90.0);
    for _ in 0..10 {
        let middle = (narrow * wide).sqrt();
        if average(&Thrower::with_spread(middle), count) > wanted.into() {
            narrow = middle
        } else {
            wide = middle
        }
    }
    (narrow * wide).sqrt()
}

/// Returns the share of games that the first of the two skills wins.
pub fn wins(duel: Duel, skills: [Skill; 2], count: u64) -> f64 {
    let [first, second] = skills.map(Thrower::of);
    let throwers = [&first, &second];
    let outcome = |number| match duel {
        Duel::X01 => leg(Rules::X01(x01::Rules::new(501)), throwers, number).outcome(),
        Duel::Cricket => {
            leg(Rules::Cricket(cricket::Rules { is_cut_throat: false, rounds: None }), throwers, number)
                .outcome()
        }
        Duel::Kakao => {
            let settings = kakao::Settings {
                seed: seed(number),
                ..kakao::Settings::typed(Roster::guests(2), KAKAO_ROUNDS)
            };
            play_out(settings, throwers, Thrower::at_kakao).outcome()
        }
        Duel::RealBoard => {
            play_out(super::real_board::settings(number), throwers, Thrower::at_kakao).outcome()
        }
    };
    (0..count).filter(|&number| outcome(number).winners() == [Seat(0)]).count() as f64 / count as f64
}
