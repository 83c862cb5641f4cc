//! Simulated players of Kakao darts at a real board, for the benchmark and the tests.

use hotseat::unstable::darts::computer::Thrower;
use hotseat::unstable::darts::kakao::{self, Kakao, Prizes, RealBoard, Wedges, best_aim};
use hotseat::unstable::game::{Game, Prize, Roster, Seat, Seed};

const ROUNDS: u32 = 3;
const SPREAD_MM: f64 = 40.0;

pub fn settings(seed: u64) -> kakao::Settings {
    kakao::Settings {
        seed: Some(Seed { value: seed, is_drawn: false }),
        real_board: Some(RealBoard::drawn(seed, ROUNDS)),
        ..kakao::Settings::typed(Roster::guests(2), ROUNDS)
    }
}

/// Sets a player who weighs the prizes against an equal who ignores them. Returns the share of games that the first
/// wins, and the shares of the first's darts that win a star and that meet an aha.
pub fn weighing_against_ignoring(games: u64) -> [f64; 3] {
    let thrower = Thrower::with_spread(SPREAD_MM);
    let plain_aim = best_aim(&[], Prizes::Wedges(Wedges::default()), SPREAD_MM);
    let (mut wins, mut prizes) = (0, Vec::new());
    for seed in 0..games {
        let mut game = Kakao::new(settings(seed));
        while let Some(seat) = game.to_move() {
            let throw = if seat == Seat(0) {
                thrower.at_kakao(&game)
            } else {
                thrower.at_kakao_aiming(&game, plain_aim)
            };
            prizes.extend((seat == Seat(0)).then_some(throw.prize));
            game.apply(&throw).expect("the game is not over");
        }
        wins += u32::from(game.outcome().winners() == [Seat(0)]);
    }
    let share = |prize| prizes.iter().filter(|&&won| won == Some(prize)).count() as f64 / prizes.len() as f64;
    [f64::from(wins) / games as f64, share(Prize::Star), share(Prize::Aha)]
}
