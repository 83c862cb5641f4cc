//! Kakao darts at a standard board: what a dart there counts as, and which of its wedges hold the prizes.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{LineError, Throw};
use crate::darts::board::BULL;
use crate::darts::{Dart, Ring, Score, ScoreError};
use crate::game::Prize;
use crate::rules::MAX_POINTS;
use crate::rules::notation::{number, plain_sign};
use crate::rules::prize::{Scoring, score};
use crate::rules::typed::quoted;

/// The aha that is drawn from here up spoils one of the three best trebles.
const HIGH_POINTS: u32 = 8;
/// Doubling less than this is no reason to aim at the star.
const WORTH_DOUBLING: i32 = 100;

/// The prizes of a game at a real board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RealBoard {
    pub prizes: WedgeList,
    /// Whether the seed drew them, so that a rematch draws them again.
    pub is_drawn: bool,
}

/// The prizes of each round, written as `4/9+2,7/10+1`. It is never empty, and a short list repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WedgeList(Vec<Wedges>);

/// The prize, if any, for each of the points from 1 to 10 in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wedges([Option<Prize>; MAX_POINTS as usize]);

impl RealBoard {
    /// Draws one star, one high aha and one low aha for each round.
    pub fn drawn(seed: u64, rounds: u32) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let draw = || {
            let ahas = [rng.random_range(HIGH_POINTS..=MAX_POINTS), rng.random_range(1..HIGH_POINTS)];
            Wedges::new(&[rng.random_range(1..=MAX_POINTS)], &ahas)
        };
        let draws = std::iter::repeat_with(draw).flatten().take(rounds.clamp(1, 999) as usize);
        Self { prizes: WedgeList(draws.collect()), is_drawn: true }
    }
}

impl WedgeList {
    /// The round is counted from 0.
    pub fn of_round(&self, round: usize) -> Wedges {
        self.0[round % self.0.len()]
    }
}

/// An error quotes the round that is at fault.
impl FromStr for WedgeList {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let points = |side: &str| match side.trim() {
            "" => Some(Vec::new()),
            side => side.split('+').map(|points| number(points.trim())).collect(),
        };
        let read = |round: &str| {
            let (stars, ahas) = round.split_once('/')?;
            Wedges::new(&points(stars)?, &points(ahas)?)
        };
        text.split(',')
            .map(|round| read(round).ok_or_else(|| quoted(round)))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl fmt::Display for WedgeList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |round: &Wedges, prize| {
            Vec::from_iter(round.points(prize).map(|points| points.to_string())).join("+")
        };
        let rounds =
            self.0.iter().map(|round| format!("{}/{}", side(round, Prize::Star), side(round, Prize::Aha)));
        f.write_str(&Vec::from_iter(rounds).join(","))
    }
}

impl Wedges {
    /// Returns `None` unless all the points are from 1 to 10, and none comes twice.
    fn new(stars: &[u32], ahas: &[u32]) -> Option<Self> {
        let mut wedges = Self::default();
        for (all, prize) in [(stars, Prize::Star), (ahas, Prize::Aha)] {
            for points in all {
                if wedges.0.get_mut(points.checked_sub(1)? as usize)?.replace(prize).is_some() {
                    return None;
                }
            }
        }
        Some(wedges)
    }

    /// Yields the points that have this prize, from the highest down.
    fn points(self, prize: Prize) -> impl Iterator<Item = u32> {
        (1..=MAX_POINTS).rev().filter(move |&points| self.0[points as usize - 1] == Some(prize))
    }

    /// Yields the board's own numbers that have this prize.
    pub fn numbers(self, prize: Prize) -> impl Iterator<Item = u32> {
        self.points(prize).flat_map(|points| [points, points + MAX_POINTS])
    }

    /// Returns what the dart counts as. The numbers 11 to 20 count as 1 to 10, and the bull as a 10 with no prize.
    pub fn throw_of(self, dart: Dart) -> Throw {
        let (points, prize) = match dart.number() {
            0 => (0, None),
            BULL => (MAX_POINTS, None),
            number => {
                let place = (number - 1) % MAX_POINTS;
                (place + 1, self.0[place as usize])
            }
        };
        Throw::plain(points, dart.ring()).with_prize(prize).on_number(Some(dart.number()))
    }

    /// Returns the score that a star would double next, if that makes it a better aim than any other treble.
    pub fn worth_doubling(self, round: &[Throw]) -> Option<i32> {
        let previous = score(round, round.len().checked_sub(1)?);
        let best_treble = |prize: Option<Prize>| {
            let points = (1..=MAX_POINTS).rfind(|&points| self.0[points as usize - 1] == prize);
            points.map(|points| Throw::plain(points, Ring::Treble).base())
        };
        let with_star = previous + Prize::Star.factor() * best_treble(Some(Prize::Star))?;
        (previous >= WORTH_DOUBLING && Some(with_star) > best_treble(None)).then_some(previous)
    }
}

impl Throw {
    /// Returns the dart, if this throw was made at a real board.
    pub fn dart(self) -> Option<Dart> {
        Dart::new(self.number?, self.ring)
    }

    /// Writes the throw as it is typed in its game.
    pub fn as_entered(self) -> String {
        self.dart().map_or_else(|| self.to_string(), |dart| dart.to_string())
    }
}

/// Whether the line has an aha, or a star that is not the number pad's sign for a treble, as in `*20`.
fn has_prize(line: &str) -> bool {
    let line: String = line.chars().map(plain_sign).collect();
    let is_star = |(at, _): (usize, &str)| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let after = if before.ends_with(char::is_numeric) { after } else { after.trim_start() };
        before.ends_with(char::is_alphabetic) || !after.starts_with(char::is_numeric)
    };
    line.contains('#') || line.match_indices('*').any(is_star)
}

/// Reads darts as they are typed in any game at the board.
pub fn read_darts(line: &str) -> Result<Vec<Dart>, LineError> {
    if has_prize(line) {
        return Err(LineError::TypedPrize);
    }
    let dart = |score| if let Score::Dart(dart) = score { Ok(dart) } else { Err(ScoreError::NoTotals) };
    Score::read_typed(line, false)
        .and_then(|scores| scores.into_iter().map(dart).collect())
        .map_err(LineError::Dart)
}

/// Whether the line is darts, of which some can only have been thrown at a real board.
pub fn is_from_real_board(line: &str) -> bool {
    read_darts(line).is_ok_and(|darts| darts.iter().any(|dart| dart.number() > MAX_POINTS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::prize::total;

    fn wedges(prizes: &str) -> Wedges {
        prizes.parse::<WedgeList>().unwrap().of_round(0)
    }

    fn visit(prizes: &str, line: &str) -> Vec<Throw> {
        read_darts(line).unwrap().into_iter().map(|dart| wedges(prizes).throw_of(dart)).collect()
    }

    #[test]
    fn darts_count_as_kakao_throws() {
        assert_eq!(total(&visit("4/9+2", "T20 14 D19")), 1927);
        for (prizes, line, throws) in [
            ("4/9+2", "T20 14 D19", "10T4S*9D#"),
            ("4/9+2", "*10+4 12", "10T4D*2S#"),
            ("10/", "25 BULL 0", "10S10D0S"),
            ("/1+10", "11 20*20", "1S#10S#10T#"),
        ] {
            assert_eq!(String::from_iter(visit(prizes, line).iter().map(Throw::to_string)), throws);
        }
    }

    #[test]
    fn a_typed_prize_is_refused() {
        for line in ["4D*", "14#", "*", "#", "4D*5", "14* 5", "T20 4★", "10T4S*9D#"] {
            assert_eq!(read_darts(line), Err(LineError::TypedPrize), "{line}");
        }
    }

    #[test]
    fn a_list_reads_back_and_repeats_and_a_bad_round_is_quoted() {
        let list: WedgeList = "4/9+2, /10 + 1,7/".parse().unwrap();
        assert_eq!((list.to_string().as_str(), list.of_round(3)), ("4/9+2,/10+1,7/", wedges("4/2+9")));
        for round in ["4", "11/2", "0/2", "4/4", "4/2+", "a/b", "1/2/3", ""] {
            assert_eq!(format!("1/2,{round}").parse::<WedgeList>(), Err(quoted(round)));
        }
    }

    #[test]
    fn the_draw_has_a_star_a_high_aha_and_a_low_one() {
        for round in RealBoard::drawn(1, 300).prizes.0 {
            assert_eq!(round.points(Prize::Star).count(), 1);
            assert!(matches!(Vec::from_iter(round.points(Prize::Aha))[..], [8..=10, 1..=7]));
        }
    }

    #[test]
    fn a_star_is_advised_only_where_it_beats_the_best_treble() {
        let advice = |prizes, line| wedges(prizes).worth_doubling(&visit(prizes, line));
        assert_eq!([advice("4/9+2", "T20"), advice("4/10+2", "T19")], [Some(1000), Some(729)]);
        assert_eq!(
            [advice("4/8+2", "T19"), advice("/9", "T20"), advice("9/8", "3"), advice("4/9", "")],
            [None; 4]
        );
    }
}
