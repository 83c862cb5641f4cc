//! Killer: hit your own double to become a killer, then take the others' lives on theirs.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::{Advice, BoardGame, Measure, Profile, Target};
use crate::darts::{Bull, Dart, Visit};
use crate::game::Side;

pub const USUAL_LIVES: u32 = 3;
const NUMBERS: RangeInclusive<u32> = 1..=20;

const PROFILE: Profile = Profile::dart_by_dart(Measure::Lives);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Each side's own number, indexed by side.
    pub numbers: Vec<u32>,
    /// Whether the numbers were picked at random. If so, a rematch picks new ones.
    pub is_drawn: bool,
    /// How many lives each side starts with.
    pub lives: u32,
}

/// Why the numbers that the players chose cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumbersError {
    Count { numbers: usize, players: usize },
    NotOnBoard(u32),
    Twice(u32),
}

/// Picks a different number for each side. The same seed gives the same numbers.
pub fn draw_numbers(sides: usize, seed: u64) -> Vec<u32> {
    let mut numbers: Vec<u32> = NUMBERS.collect();
    numbers.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    numbers.truncate(sides);
    numbers
}

pub fn check_numbers(numbers: &[u32], sides: usize) -> Result<(), NumbersError> {
    for (place, &number) in numbers.iter().enumerate() {
        if !NUMBERS.contains(&number) {
            return Err(NumbersError::NotOnBoard(number));
        } else if numbers[..place].contains(&number) {
            return Err(NumbersError::Twice(number));
        }
    }
    if numbers.len() == sides {
        Ok(())
    } else {
        Err(NumbersError::Count { numbers: numbers.len(), players: sides })
    }
}

/// What a dart has done to the game, for the screen to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    BecameKiller,
    TookLife(Side),
    KnockedOut(Side),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    number: u32,
    lives: i32,
    is_killer: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Killer {
    players: Vec<Player>,
    /// The sides that are out, in the order in which they went out.
    out: Vec<Side>,
    /// Everyone whom the latest visit has knocked out, and then its most recent other feat.
    feats: Vec<Feat>,
}

impl Killer {
    pub fn new(rules: &Rules, _sides: usize) -> Self {
        let players = rules.numbers.iter().map(|&number| Player {
            number,
            lives: rules.lives as i32,
            is_killer: false,
        });
        Self { players: players.collect(), out: Vec::new(), feats: Vec::new() }
    }

    pub fn is_killer(&self, side: Side) -> bool {
        self.players[side].is_killer
    }

    pub fn feats(&self) -> &[Feat] {
        &self.feats
    }

    fn note(&mut self, feat: Feat) {
        self.feats.retain(|earlier| matches!(earlier, Feat::KnockedOut(_)));
        self.feats.push(feat);
    }

    fn living(&self) -> impl Iterator<Item = Side> {
        (0..self.players.len()).map(Side).filter(|&side| self.is_in(side))
    }

    fn take_life(&mut self, victim: Side) -> Feat {
        self.players[victim].lives -= 1;
        if self.is_in(victim) {
            return Feat::TookLife(victim);
        }
        self.out.push(victim);
        Feat::KnockedOut(victim)
    }
}

impl BoardGame for Killer {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        if visit.darts == 1 {
            self.feats.clear();
        }
        let Some(owner) =
            self.living().find(|&side| Target::Double(self.players[side].number).is_hit_by(dart))
        else {
            return;
        };
        if self.is_killer(visit.side) {
            let feat = self.take_life(owner);
            self.note(feat);
        } else if owner == visit.side {
            self.players[owner].is_killer = true;
            self.note(Feat::BecameKiller);
        }
    }

    fn standing(&self, side: Side) -> i32 {
        self.players[side].lives
    }

    /// Whoever went out later ranks higher.
    fn rank(&self, side: Side) -> i32 {
        self.out.iter().position(|&gone| gone == side).unwrap_or(self.players.len()) as i32
    }

    fn is_in(&self, side: Side) -> bool {
        self.players[side].lives > 0
    }

    fn winner(&self, _thrower: Side) -> Option<Side> {
        if self.living().count() == 1 { self.living().next() } else { None }
    }

    fn retire(&mut self, side: Side) {
        self.players[side].lives = 0;
        self.out.push(side);
    }

    /// Advises the player's own double until they are a killer, and then that of the rival with the fewest
    /// lives.
    fn advice(&self, visit: &Visit, _: Bull) -> Advice {
        let weakest =
            self.living().filter(|&side| side != visit.side).min_by_key(|&side| self.standing(side));
        let side = match weakest {
            Some(rival) if self.is_killer(visit.side) => rival,
            _ => visit.side,
        };
        self.own_target(side).map_or(Advice::None, Advice::Hit)
    }

    fn own_target(&self, side: Side) -> Option<Target> {
        Some(Target::Double(self.players[side].number))
    }
}
