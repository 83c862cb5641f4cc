//! A match: whose visit it is, and how legs make sets.

use super::cricket::Cricket;
use super::x01::X01;
use super::{Ending, Rules, Score, Settings, Stats, Visit};
use crate::game::{Game, Illegal, Seat};

/// The scores of the leg that is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    X01(X01),
    Cricket(Cricket),
}

impl Board {
    fn new(settings: &Settings) -> Self {
        match settings.rules {
            Rules::X01(rules) => Self::X01(X01::new(rules, settings.players.count())),
            Rules::Cricket { cut_throat } => {
                Self::Cricket(Cricket::new(cut_throat, settings.players.count()))
            }
        }
    }

    /// What is left in X01, and the points in cricket.
    pub fn standing(&self, seat: Seat) -> u32 {
        match self {
            Self::X01(x01) => x01.remaining[seat],
            Self::Cricket(cricket) => cricket.points[seat],
        }
    }

    fn score(&mut self, visit: &mut Visit, score: Score) -> Result<(), Illegal> {
        match self {
            Self::X01(x01) => x01.score(visit, score),
            Self::Cricket(cricket) => cricket.score(visit, score),
        }?;
        visit.scores.push(score);
        Ok(())
    }
}

/// A leg that has been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub winner: Seat,
    pub darts: u32,
    /// The points of its last visit.
    pub finish: u32,
    pub won_set: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    settings: Settings,
    board: Board,
    /// The visits that have ended.
    visits: Vec<Visit>,
    current: Visit,
    legs: Vec<Leg>,
    stats: Vec<Stats>,
    winner: Option<Seat>,
}

impl Match {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn visits(&self) -> &[Visit] {
        &self.visits
    }

    /// The visit that the next score belongs to.
    pub fn current(&self) -> &Visit {
        &self.current
    }

    /// The visit that holds this move.
    pub fn visit_of(&self, number: usize) -> &Visit {
        self.visits
            .get(self.visits.partition_point(|visit| visit.moves().end <= number))
            .unwrap_or(&self.current)
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    pub fn winner(&self) -> Option<Seat> {
        self.winner
    }

    pub fn to_throw(&self) -> Option<Seat> {
        self.winner.is_none().then_some(self.current.seat)
    }

    /// With the darts of an unfinished visit counted.
    pub fn stats(&self, seat: Seat) -> Stats {
        let mut stats = self.stats[seat];
        if seat == self.current.seat {
            stats.add(&self.current);
        }
        stats
    }

    /// The current visit as these scores would leave it, if they all belong to it.
    pub fn preview(&self, scores: &[Score]) -> Option<Visit> {
        let (mut board, mut visit) = (self.board.clone(), self.current.clone());
        scores
            .iter()
            .all(|&score| visit.ending.is_none() && board.score(&mut visit, score).is_ok())
            .then_some(visit)
    }

    /// These scores as they would fall into visits, each with its thrower. `None` if the rules refuse one.
    pub fn shares(&self, scores: &[Score]) -> Option<Vec<(Seat, Vec<Score>)>> {
        // Earlier visits bear on nothing that follows, and copying them would make a frame cost more over time.
        let mut game = Self {
            settings: self.settings.clone(),
            board: self.board.clone(),
            visits: Vec::new(),
            current: self.current.clone(),
            legs: Vec::new(),
            stats: self.stats.clone(),
            winner: self.winner,
        };
        let mut shares = Vec::new();
        for score in scores {
            if shares.is_empty() || game.current.scores.is_empty() {
                shares.push((game.current.seat, Vec::new()));
            }
            game.apply(score).ok()?;
            shares.last_mut()?.1.push(*score);
        }
        Some(shares)
    }

    /// Returns the seat that starts the next leg.
    fn end_leg(&mut self, winner: Seat, finish: u32) -> Seat {
        let stats = &mut self.stats[winner];
        stats.win_leg();
        let won_set = stats.legs_in_set == self.settings.legs;
        stats.sets += u32::from(won_set);
        self.legs.push(Leg { winner, darts: stats.leg_darts, finish, won_set });
        if stats.sets == self.settings.sets {
            self.winner = Some(winner);
            return winner;
        }
        self.board = Board::new(&self.settings);
        for stats in &mut self.stats {
            stats.leg_darts = 0;
            stats.legs_in_set *= u32::from(!won_set);
        }
        // Set n is started by seat n, and the start passes on with each of its legs.
        self.stats.iter().map(|stats| (stats.sets + stats.legs_in_set) as usize).sum()
    }
}

impl Game for Match {
    type Settings = Settings;
    type Move = Score;

    fn new(settings: Settings) -> Self {
        let (board, stats) = (Board::new(&settings), vec![Stats::default(); settings.players.count()]);
        let current = Visit { standing: board.standing(0), ..Visit::default() };
        Self { settings, board, visits: Vec::new(), current, legs: Vec::new(), stats, winner: None }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn apply(&mut self, next: &Score) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal(format!("the match is over, so {next} cannot follow")));
        }
        self.board.score(&mut self.current, *next)?;
        let Some(ending) = self.current.ending else { return Ok(()) };
        let visit = std::mem::take(&mut self.current);
        self.stats[visit.seat].add(&visit);
        let seat = match ending {
            Ending::Won(winner) => self.end_leg(winner, visit.points),
            Ending::Thrown | Ending::Bust => visit.seat + 1,
        } % self.stats.len();
        let (leg, first_move, standing) = (self.legs.len(), visit.moves().end, self.board.standing(seat));
        self.current = Visit { seat, leg, first_move, standing, ..Visit::default() };
        self.visits.push(visit);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.winner.is_some()
    }
}
