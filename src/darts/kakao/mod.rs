//! A game of Kakao darts: each player throws a whole round in turn, and the highest total wins.

pub mod prizes;
pub mod real_board;

use super::{DARTS_PER_VISIT, ScoreError, Speed};
use crate::game::{
    Achievement, Figures, Game, GameOver, Outcome, Prize, Progress, Roster, Seat, Seed, Verdict, placings_by,
};
use crate::rules::prize::total;
use crate::rules::prize::{Scoring, prizes_on};

pub use crate::rules::notation::{Cause, ThrowError, Typed};
pub use crate::rules::{Round, Throw};
pub use prizes::{Prizes, best_aim};
pub use real_board::{RealBoard, WedgeList, Wedges};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub roster: Roster,
    pub rounds: u32,
    /// Who starts each round.
    pub first: Seat,
    /// The speed of the sweep, if darts are thrown on the screen. `None` means that throws are typed.
    pub throwing: Option<Speed>,
    /// This is set where people throw at a board of their own, and enter their darts.
    pub real_board: Option<RealBoard>,
    /// The seed for the prizes' places and the computer's darts. It is `None` if nothing is random.
    pub seed: Option<Seed>,
}

impl Settings {
    pub fn typed(roster: Roster, rounds: u32) -> Self {
        Self { roster, rounds, first: Seat(0), throwing: None, real_board: None, seed: None }
    }

    /// Whether people type their throws with their own prizes, and throw at no board.
    pub fn is_typed(&self) -> bool {
        self.throwing.is_none() && self.real_board.is_none()
    }
}

/// A game of Kakao darts. A visit is one player's round, and visits are numbered from 0 through the whole
/// game.
#[derive(Clone, Debug)]
pub struct Kakao {
    settings: Settings,
    throws: Vec<Throw>,
    totals: Vec<i32>,
}

impl Kakao {
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// Returns each player's total, indexed by seat.
    pub fn totals(&self) -> &Vec<i32> {
        &self.totals
    }

    /// Returns the number of the visit that the next throw belongs to.
    pub fn next_visit(&self) -> usize {
        self.throws.len() / DARTS_PER_VISIT
    }

    /// Returns the throws that have been made in this visit.
    pub fn visit(&self, number: usize) -> &[Throw] {
        self.throws.chunks(DARTS_PER_VISIT).nth(number).unwrap_or_default()
    }

    pub fn seat_of(&self, visit: usize) -> Seat {
        Seat((visit + self.settings.first.0) % self.totals.len())
    }

    /// Returns the number of this player's visit in a round, which is counted from 0.
    pub fn visit_in(&self, round: usize, seat: Seat) -> usize {
        let count = self.totals.len();
        round * count + (seat.0 + count - self.settings.first.0) % count
    }

    /// Returns where the prizes lie on the board for the throw with this number.
    pub fn prizes(&self, number: usize) -> Prizes {
        let (seed, visit) = (self.settings.seed.unwrap_or_default().value, number / DARTS_PER_VISIT);
        match self.wedges(visit) {
            Some(wedges) => Prizes::Wedges(wedges),
            None => Prizes::of(seed, self.round_of(visit), number % DARTS_PER_VISIT),
        }
    }

    /// Returns the prizes of a visit, if the game is at a real board.
    pub fn wedges(&self, visit: usize) -> Option<Wedges> {
        Some(self.settings.real_board.as_ref()?.prizes.of_round(self.round_of(visit)))
    }

    pub fn is_at_real_board(&self) -> bool {
        self.settings.real_board.is_some()
    }

    /// Returns the best complete visit of whoever leads. Of equal visits, it is the earliest.
    pub fn deciding_visit(&self) -> Option<usize> {
        (0..self.next_visit())
            .rev()
            .max_by_key(|&visit| (self.totals[self.seat_of(visit)], total(self.visit(visit))))
    }

    /// Returns the round that a visit belongs to, counted from 0.
    pub fn round_of(&self, visit: usize) -> usize {
        visit / self.totals.len()
    }
}

impl Game for Kakao {
    type Settings = Settings;
    type Move = Throw;
    type Error = GameOver;

    fn new(settings: Settings) -> Self {
        Self { throws: Vec::new(), totals: vec![0; settings.roster.count()], settings }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn roster(&self) -> &Roster {
        &self.settings.roster
    }

    fn apply(&mut self, next: &Throw) -> Result<(), GameOver> {
        let seat = self.to_move().ok_or(GameOver)?;
        let visit = self.next_visit();
        let before = total(self.visit(visit));
        self.throws.push(*next);
        self.totals[seat] += total(self.visit(visit)) - before;
        Ok(())
    }

    fn to_move(&self) -> Option<Seat> {
        let visit = self.next_visit();
        (self.round_of(visit) < self.settings.rounds as usize).then(|| self.seat_of(visit))
    }

    fn is_in_mid_turn(&self) -> bool {
        !self.throws().len().is_multiple_of(DARTS_PER_VISIT)
    }

    fn mover_of(&self, number: usize) -> Seat {
        self.seat_of(number / DARTS_PER_VISIT)
    }

    fn outcome(&self) -> Outcome {
        let mut figures = Vec::from_iter(
            self.totals.iter().map(|&total| Figures { total: Some(total), ..Figures::default() }),
        );
        for number in 0..self.throws.len() {
            figures[self.mover_of(number)].darts += 1;
        }
        for (visit, round) in self.throws.chunks_exact(DARTS_PER_VISIT).enumerate() {
            let best = &mut figures[self.seat_of(visit)].best_round;
            *best = (*best).max(Some(total(round)));
        }
        if !self.is_over() {
            let verdict = Verdict::Unfinished(Progress::Throws(self.throws.len()));
            return Outcome { placings: Vec::new(), verdict, figures };
        }
        for (player, &total) in figures.iter_mut().zip(&self.totals) {
            player.achievement = Some(Achievement::Points(total));
        }
        let placings = placings_by(self.roster().seats(), |seat| self.totals[seat]);
        Outcome { verdict: Verdict::Points(self.totals[placings[0][0]]), placings, figures }
    }
}

/// Why a line typed during a game cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    Notation(ThrowError),
    /// At a real board, the line is not darts.
    Dart(ScoreError),
    /// At a real board, the game awards the prizes.
    TypedPrize,
    NoThrow,
    /// The line is only a prize, and no person has thrown yet.
    PrizeWithoutThrow,
    /// A correction has several throws, but does not replace a whole visit.
    SeveralCorrections {
        example: &'static str,
    },
    PastRoundEnd {
        throws_left: usize,
        example: &'static str,
    },
}

/// The throws of a typed line, and where in the game they go. The preview and the Enter key both use this, so what is
/// shown is what is played.
pub struct Line {
    pub typed: Typed,
    /// The number of the first throw that the line replaces, or `None` if it adds new throws.
    pub replaces: Option<usize>,
}

impl Line {
    /// Reads a line. `selected` is the number of the throw that is being corrected, if any. A prize alone
    /// goes to that throw, or else to the last throw that a person made.
    pub fn read(text: &str, game: &Kakao, selected: Option<usize>) -> Result<Self, LineError> {
        let throws = game.throws();
        if let Some(prize) = Prize::alone(text).filter(|_| !game.is_at_real_board()) {
            let by_person =
                || (0..throws.len()).rfind(|&number| !game.roster().is_computer(game.mover_of(number)));
            let at = selected.or_else(by_person).ok_or(LineError::PrizeWithoutThrow)?;
            return Ok(Self {
                typed: Typed::of(vec![throws[at].with_prize(Some(prize))]),
                replaces: Some(at),
            });
        }
        let first = selected.unwrap_or(throws.len());
        let earlier = first % DARTS_PER_VISIT;
        let (typed, example) = match game.wedges(first / DARTS_PER_VISIT) {
            Some(wedges) => {
                let darts = real_board::read_darts(text)?;
                (Typed::of(darts.into_iter().map(|dart| wedges.throw_of(dart)).collect()), "T20")
            }
            None => (Typed::read_loosely(text, earlier).map_err(LineError::Notation)?, "2D*"),
        };
        let count = typed.throws.len() + usize::from(typed.points.is_some());
        let throws_left = DARTS_PER_VISIT - earlier;
        let replaces = match selected {
            Some(at) if count == DARTS_PER_VISIT && game.visit(at / DARTS_PER_VISIT).len() == count => {
                Some(at - earlier)
            }
            Some(_) if count > 1 => return Err(LineError::SeveralCorrections { example }),
            None if count > throws_left => return Err(LineError::PastRoundEnd { throws_left, example }),
            selected => selected,
        };
        Ok(Self { typed, replaces })
    }

    /// Returns the throws to play when Enter is pressed. By then, half a throw or an empty line is an error.
    pub fn throws(&self) -> Result<Vec<Throw>, LineError> {
        let throws = self.typed.clone().whole().map_err(LineError::Notation)?;
        if throws.is_empty() { Err(LineError::NoThrow) } else { Ok(throws) }
    }
}

/// Returns the throw's value at first, and after each prize that applies to it.
pub fn values(round: &[Throw], index: usize) -> Vec<i32> {
    let mut values = vec![round[index].base()];
    for prize in prizes_on(round, index) {
        values.push(values[values.len() - 1] * prize.factor());
    }
    values
}

/// Writes out how the throw's score is worked out, such as `2² × −1 × 2`.
pub fn arithmetic(round: &[Throw], index: usize) -> String {
    let power = format!("{}{}", round[index].points(), ['¹', '²', '³'][round[index].ring as usize]);
    prizes_on(round, index)
        .fold(power, |text, prize| format!("{text} × {}", prize.factor().to_string().replace('-', "−")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::darts::kakao::Round;

    fn game(players: usize, rounds: u32, text: &str) -> Kakao {
        let throws: Vec<Throw> =
            text.split(' ').flat_map(|round| round.parse::<Round>().unwrap().throws().to_vec()).collect();
        Kakao::replay(Settings::typed(Roster::guests(players), rounds), &throws).unwrap()
    }

    #[test]
    fn a_star_never_reaches_another_player_or_round() {
        assert_eq!(game(2, 1, "1S1S5S 1S*1S1S").totals(), &[7, 4]);
        assert_eq!(game(1, 2, "1S1S5S 1S*1S1S").totals(), &[11]);
    }

    #[test]
    fn a_tie_has_two_leaders() {
        let game = game(3, 1, "1S2S3S 1S1S1S 3S2S1S");
        assert!(game.is_over());
        assert_eq!(game.outcome().winners(), [Seat(0), Seat(2)]);
    }
}
