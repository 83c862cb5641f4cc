//! Where the computer aims, in each kind of game at the board.

use std::sync::OnceLock;

use super::x01::Plan;
use crate::darts::games::gate::Gate;
use crate::darts::games::{Advice, GridRow, Measure};
use crate::darts::matches::Match;
use crate::darts::spread::{Landings, points_by_aim};
use crate::darts::{Board, Dart, Point};
use crate::game::{Game, Side};

/// Hitting the target at all is worth this much on top of its points, because it opens the leg or spares a
/// penalty.
const WORTH_OF_A_HIT: f64 = 20.0;

/// The places that a thrower with one spread may aim at, and where darts aimed at each would land.
pub struct Aims {
    /// These are the place that scores most, the middle of each bed, and a point on either side of each
    /// treble.
    places: Vec<(Point, Landings)>,
    /// The plans for X01, each made on first use. They are indexed by the way out, and then by the kind of
    /// bull.
    plans: [[OnceLock<Plan>; 2]; 3],
}

impl Aims {
    pub fn new(spread_mm: f64) -> Self {
        let board = Board::Standard;
        let inwards = board
            .numbers()
            .iter()
            .flat_map(|&number| [85.0, 118.0].map(|mm| Point::polar(mm, board.turns_to(number))));
        let places = [points_by_aim(spread_mm).highest().0]
            .into_iter()
            .chain(board.beds().map(|bed| board.middle_of(bed)))
            .chain(inwards);
        Self {
            places: places.map(|place| (place, Landings::of(place, spread_mm))).collect(),
            plans: Default::default(),
        }
    }

    /// Returns the place where a dart has the highest expected worth.
    fn best_for(&self, worth: impl Fn(Dart) -> f64) -> Point {
        let worths = self.places.iter().map(|(place, landings)| (*place, landings.mean(&worth)));
        worths.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default().0
    }

    /// Returns where to aim the next dart of the match.
    pub fn choose(&self, game: &Match) -> Point {
        let visit = game.current();
        let bull = game.settings().bull;
        let counted = |dart: Dart| dart.counted(bull);
        let points = |dart: Dart| f64::from(counted(dart).points());
        match (game.board().gates(visit.side), game.board().grid()) {
            (Some((Gate::Straight, out)), _) => {
                let plan = &self.plans[out as usize][bull as usize];
                let plan = plan
                    .get_or_init(|| Plan::new(self.places.iter().map(|(_, landings)| landings), out, bull));
                match plan.aim(visit.standing as u32, visit.darts_in_hand()) {
                    Some(place) => self.places[place].0,
                    None => self.best_for(points),
                }
            }
            (Some((way_in, _)), _) => {
                self.best_for(
                    |dart| if way_in.admits(counted(dart)) { WORTH_OF_A_HIT + points(dart) } else { 0.0 },
                )
            }
            (_, Some(rows)) => {
                let number = number_on_grid(game, &rows);
                self.best_for(|dart| {
                    if dart.number() == number { counted(dart).ring().degree().into() } else { 0.0 }
                })
            }
            _ => match game.advice() {
                Advice::Hit(target) => self.best_for(|dart| match game.profile().measure {
                    _ if !target.is_hit_by(counted(dart)) => 0.0,
                    Measure::Points => WORTH_OF_A_HIT + points(dart),
                    _ => 1.0,
                }),
                _ => self.best_for(points),
            },
        }
    }
}

/// Chooses the number to aim at in cricket. When ahead, the computer closes a number that others could score
/// on. Otherwise it scores, or works on a number on which it could score.
pub(super) fn number_on_grid(game: &Match, rows: &[GridRow]) -> u32 {
    let thrower = game.current().side;
    let rivals: Vec<Side> =
        game.roster().sides().filter(|&side| side != thrower && game.is_in(side)).collect();
    let is_ahead = rivals.iter().all(|&rival| game.board().rank(thrower) > game.board().rank(rival));
    let first = |is_wanted: &dyn Fn(&GridRow) -> bool| rows.iter().find(|row| is_wanted(row));
    let is_open = |row: &GridRow| !row.is_closed_by(thrower);
    let can_score = |row: &GridRow| rivals.iter().any(|&rival| !row.is_closed_by(rival));
    let row = if is_ahead {
        first(&|row| is_open(row) && rivals.iter().any(|&rival| row.is_closed_by(rival)))
    } else {
        first(&|row| !is_open(row) && can_score(row)).or(first(&can_score))
    };
    row.or(first(&is_open)).map_or(0, |row| row.number)
}
