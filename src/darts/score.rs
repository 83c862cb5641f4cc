//! What a scorer enters (a dart, a total, a bust or a ruling), and the visit that it belongs to.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Dart, Point};
use crate::darts::board::BULL;
use crate::game::{Seat, Side};
use crate::rules::THROWS_PER_ROUND;
use crate::rules::notation::{Part, number, parts, plain_sign};
use crate::rules::typed::quoted;

/// A visit has as many darts as a Kakao round has throws.
pub const DARTS_PER_VISIT: usize = THROWS_PER_ROUND;
/// This is [`DARTS_PER_VISIT`] in the type that darts are counted in.
pub const FULL_HAND: u32 = DARTS_PER_VISIT as u32;
/// The most points that three darts can score.
pub const MAX_VISIT: u32 = 180;

/// Why a line cannot be read as scores, or why the rules refuse a score. A `String` in a variant is what was
/// typed, already quoted for a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ScoreError {
    /// The text names no dart.
    NoDart(String),
    TrebleBull(String),
    /// The text after `=` is not a number.
    NoTotal(String),
    /// The line looks like a sum, but cannot be worked out.
    NoSum(String),
    /// The count of darts after `:` is not 1, 2 or 3.
    DartCount(String),
    /// The count of darts after `@` is not from 0 to 3.
    DoubleCount(String),
    /// Darts at a double are counted only where a leg must end on one.
    NoDoubleOut,
    /// The visit cannot have had as many, or as few, darts at a double as the score says.
    WrongDoubles {
        score: Score,
        possible: RangeInclusive<u32>,
    },
    /// The starter of a leg was named after its first dart.
    LegHasBegun(Score),
    MatchOver(Score),
    /// The game needs each dart, and takes no totals.
    NoTotals,
    NoBusts,
    TotalAfterDart,
    /// Three darts cannot make this total.
    Impossible(u32),
    /// Three darts cannot make this total when the first to score must be a double.
    ImpossibleFromDouble(u32),
    /// The total says how many darts it took, which only a finishing total may do.
    NoFinish {
        points: u32,
        darts: u32,
    },
    /// Three darts cannot finish on this total with the game's way out.
    CannotFinish(u32),
    TooFewDarts {
        points: u32,
        fewest: u32,
    },
    /// A correction runs past the end of its visit.
    AfterVisit(Score),
    /// A ruling is not followed by a seat's number.
    NoSeat(String),
    NoSuchSeat {
        seat: usize,
        players: usize,
    },
    /// The player in this seat, counted from 1, has retired or is out.
    NotPlaying(usize),
    /// A ruling came in the middle of a visit.
    InMidVisit(Score),
    /// The round limit is reached, and a ruling must say who wins the leg.
    AwaitsDecision,
    /// A ruling was typed over darts, or darts over a ruling.
    OtherKind,
    /// The scorer entered what is left, and it is more than this score from before the visit.
    MoreLeftThan(u32),
}

/// One move of a match at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Dart(Dart),
    /// This dart was thrown on the screen, and landed at this point.
    Landed(Dart, Point),
    /// This is the total of a whole visit. Only a finishing total may say how many darts it took.
    Total {
        points: u32,
        darts: Option<u32>,
        /// How many of the visit's darts were thrown at a finishing double, if the scorer said.
        at_double: Option<u32>,
    },
    Bust {
        at_double: Option<u32>,
    },
    /// This ruling lets the seat start a leg that has no dart yet.
    First(Seat),
    /// This ruling gives the leg to the seat's side, as after a bull-off.
    Leg(Seat),
    /// This ruling takes the player out of the match.
    Retire(Seat),
}

const LEG: &str = "LEG:";
const RETIRE: &str = "RETIRE:";
const FIRST: &str = "FIRST:";

impl Score {
    pub const BUST: Self = Self::Bust { at_double: None };

    /// Makes a total that says nothing of its darts.
    pub fn total(points: u32) -> Self {
        Self::Total { points, darts: None, at_double: None }
    }

    /// Returns how many darts a total or a bust says were thrown at a finishing double.
    pub fn at_double(self) -> Option<u32> {
        if let Self::Total { at_double, .. } | Self::Bust { at_double } = self { at_double } else { None }
    }

    /// Gives a total or a bust this count of darts at a double. Any other score stays as it is.
    pub fn with_at_double(mut self, count: Option<u32>) -> Self {
        if let Self::Total { at_double, .. } | Self::Bust { at_double } = &mut self {
            *at_double = count;
        }
        self
    }

    /// Whether this is a decision instead of a throw. A ruling comes between visits, and is kept as a visit
    /// of its own with no darts.
    pub fn is_ruling(self) -> bool {
        matches!(self, Self::First(_) | Self::Leg(_) | Self::Retire(_))
    }

    pub fn begins_ruling(line: &str) -> bool {
        parts(line)
            .next()
            .is_some_and(|part| [FIRST, LEG, RETIRE].iter().any(|start| part.keys.starts_with(start)))
    }

    /// Reads a part in plain keys. An error quotes `typed`.
    fn read(part: &str, typed: &str) -> Result<Self, ScoreError> {
        let Some((score, count)) = part.split_once('@') else { return Self::read_without_count(part, typed) };
        let count = number(count).filter(|&count| count <= FULL_HAND);
        let score = Self::read_without_count(score, typed)?.with_at_double(count);
        if score.at_double().is_some() { Ok(score) } else { Err(ScoreError::DoubleCount(quoted(typed))) }
    }

    fn read_without_count(part: &str, typed: &str) -> Result<Self, ScoreError> {
        let seat = |digits| {
            number(digits)
                .and_then(|number| Seat::from_number(number as usize))
                .ok_or_else(|| ScoreError::NoSeat(quoted(typed)))
        };
        if let Some(digits) = part.strip_prefix(LEG) {
            return seat(digits).map(Self::Leg);
        } else if let Some(digits) = part.strip_prefix(RETIRE) {
            return seat(digits).map(Self::Retire);
        } else if let Some(digits) = part.strip_prefix(FIRST) {
            return seat(digits).map(Self::First);
        }
        if let Some(total) = part.strip_prefix('=') {
            let mut numbers = total.splitn(2, ':').map(number);
            let points = numbers.next().flatten().ok_or_else(|| ScoreError::NoTotal(quoted(typed)))?;
            return match numbers.next() {
                None => Ok(Self::total(points)),
                Some(darts @ Some(1..=3)) => Ok(Self::Total { points, darts, at_double: None }),
                Some(_) => Err(ScoreError::DartCount(quoted(typed))),
            };
        }
        match part {
            "BUST" => Ok(Self::BUST),
            "T25" | "25T" | "TB" => Err(ScoreError::TrebleBull(quoted(typed))),
            _ => Dart::read(part).map(Self::Dart).ok_or_else(|| ScoreError::NoDart(quoted(typed))),
        }
    }

    /// Reads the scores of a line from a file or the command line.
    pub fn read_all(line: &str) -> impl Iterator<Item = Result<Self, ScoreError>> {
        parts(line).map(|part| Self::read(&part.keys, part.typed))
    }

    /// Reads the scores of a line typed on the screen, where the number pad has signs of its own: `*20` is a
    /// treble, `+16` a double and `.` a bust. With `totals`, a bare number is a visit's total unless it
    /// stands among darts, and a line such as `3*20+5` is a sum.
    pub fn read_typed(line: &str, totals: bool) -> Result<Vec<Self>, ScoreError> {
        if Self::is_sum(line, totals) {
            return Self::read_sum(line.trim()).map(|total| vec![total]);
        }
        let typed = pad_parts(line);
        let spelled =
            |part: &String| Part::new(part).keys.replace('*', "T").replace('+', "D").replace('.', "BUST");
        let parts: Vec<String> = typed.iter().map(spelled).collect();
        let is_bare = |part: &str| part.split([':', '@']).all(|digits| number(digits).is_some());
        // `20 5 20` is one visit far more often than it is three.
        let are_all_darts = parts.len() > 1 && parts.iter().all(|part| Dart::read(part).is_some());
        let among_darts =
            are_all_darts || parts.iter().any(|part| !is_bare(part) && Dart::read(part).is_some());
        let is_total = |part: &str| totals && is_bare(part) && !(among_darts && Dart::read(part).is_some());
        let marked = parts.iter().map(|part| if is_total(part) { format!("={part}") } else { part.clone() });
        marked.zip(&typed).map(|(part, typed)| Self::read(&part, typed)).collect()
    }

    /// Whether the line is arithmetic for one total, such as `3*20+5`. Without `totals`, it must begin with
    /// `=`.
    pub fn is_sum(line: &str, totals: bool) -> bool {
        let line: String = parts(line).map(|part| part.keys).collect();
        let sum = match line.strip_prefix('=') {
            Some(sum) => sum,
            None if totals => &line,
            None => return false,
        };
        sum.starts_with(|c: char| c.is_ascii_digit()) && sum.contains(['+', '*'])
    }

    fn read_sum(typed: &str) -> Result<Self, ScoreError> {
        let line = parts(typed).map(|part| part.keys).collect::<Vec<_>>().join(" ");
        let (sum, darts) = line.split_at(line.find([':', '@']).unwrap_or(line.len()));
        let factor = |text: &str| number(text.trim()).or_else(|| Dart::read(text.trim()).map(Dart::points));
        let product = |term: &str| term.split('*').try_fold(1u32, |all, text| all.checked_mul(factor(text)?));
        let points = sum
            .trim_start_matches('=')
            .split('+')
            .try_fold(0u32, |all, term| all.checked_add(product(term)?))
            .ok_or_else(|| ScoreError::NoSum(quoted(typed)))?;
        Self::read(&format!("={points}{darts}"), typed)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dart(dart) | Self::Landed(dart, _) => dart.fmt(f),
            Self::Total { points, darts: None, .. } => write!(f, "={points}"),
            Self::Total { points, darts: Some(darts), .. } => write!(f, "={points}:{darts}"),
            Self::Bust { .. } => f.write_str("BUST"),
            Self::First(seat) => write!(f, "{FIRST}{}", seat.number()),
            Self::Leg(seat) => write!(f, "{LEG}{}", seat.number()),
            Self::Retire(seat) => write!(f, "{RETIRE}{}", seat.number()),
        }?;
        self.at_double().map_or(Ok(()), |count| write!(f, "@{count}"))
    }
}

/// Splits a line as [`parts`] does, and also at the number pad's signs, as in `*20+16.`.
fn pad_parts(line: &str) -> Vec<String> {
    let mut split: Vec<String> = Vec::new();
    let mut before = ' ';
    for (place, c) in parts(line).flat_map(|part| part.typed.char_indices()) {
        let sign = plain_sign(c);
        // A ring's sign may stand apart from its number, and only a count of darts follows a bust.
        let goes_on = matches!(before, '*' | '+') || place > 0 && (before != '.' || sign == '@');
        match split.last_mut() {
            Some(part) if goes_on && !matches!(sign, '*' | '+' | '.') => part.push(c),
            _ => split.push(c.into()),
        }
        before = sign;
    }
    split
}

/// How a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing special happened: all three darts were thrown, or the player is out of the game or retired.
    Thrown,
    Bust,
    /// The visit ended the leg. The winner need not be the thrower's side, and `None` is a tie.
    Leg(Option<Side>),
}

/// One player's turn of up to three darts. A ruling is also kept as a visit, with no darts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    pub seat: Seat,
    pub side: Side,
    /// The leg, counted from 0 through the whole match.
    pub leg: usize,
    /// The round within the leg, counted from 1.
    pub round: u32,
    /// The index of the visit's first score among the match's moves.
    pub first_move: usize,
    pub scores: Vec<Score>,
    /// The darts that count for an average. A bust counts as three, however many were thrown.
    pub darts: u32,
    pub points: u32,
    pub marks: u32,
    /// The darts that are known to have been thrown with one double left.
    pub at_double: u32,
    /// The side's score after the visit, or so far if the visit has not ended.
    pub standing: i32,
    /// This is `None` while there are darts in hand.
    pub ending: Option<Ending>,
}

impl Visit {
    pub fn darts_in_hand(&self) -> u32 {
        FULL_HAND - self.darts
    }

    /// Whether all three darts were bulls, in a visit that neither bust nor ended the leg.
    pub fn is_hat_trick(&self) -> bool {
        let is_bull = |score: &&Score| matches!(score, Score::Dart(dart) | Score::Landed(dart, _) if dart.number() == BULL);
        self.ending == Some(Ending::Thrown) && self.scores.iter().filter(is_bull).count() == DARTS_PER_VISIT
    }

    /// Returns the ruling, if this visit is one.
    pub fn ruling(&self) -> Option<Score> {
        self.scores.first().copied().filter(|score| score.is_ruling())
    }

    /// Writes the scores as they would be typed, such as `T20 S5 MISS`.
    pub fn spelled(&self) -> String {
        self.scores.iter().map(Score::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Returns the indices of the visit's scores among the match's moves.
    pub fn moves(&self) -> std::ops::Range<usize> {
        self.first_move..self.first_move + self.scores.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(line: &str, totals: bool) -> String {
        Score::read_typed(line, totals).unwrap().iter().map(Score::to_string).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn every_spelling_of_a_dart() {
        let spelled = typed("t20 20T d16 s5 5 25 S25 sb bull DB d25 50 miss 0 ㅅ２０", false);
        assert_eq!(spelled, "T20 T20 D16 S5 S5 S25 S25 S25 BULL BULL BULL BULL MISS MISS T20");
        for dart in Dart::targets() {
            assert_eq!(Score::read_typed(&dart.to_string(), true), Ok(vec![Score::Dart(dart)]));
        }
    }

    #[test]
    fn totals_mode_and_the_number_pad() {
        assert_eq!(typed("60 25 40:2", true), "=60 =25 =40:2");
        assert_eq!(typed("5 T20 1", true), "S5 T20 S1");
        assert_eq!(typed("*20+16.", true), "T20 D16 BUST");
        assert_eq!(typed("＊ 20 .5 ★3", false), "T20 BUST S5 T3");
        assert_eq!(typed("+25", false), "BULL");
        assert_eq!(typed("버스트", true), "BUST");
        assert_eq!(typed("20@2 40:3@2 bust@1 .@2 first:2", true), "=20@2 =40:3@2 BUST@1 BUST@2 FIRST:2");
    }

    #[test]
    fn among_totals_a_line_that_starts_with_a_digit_is_a_sum() {
        let sums = ["20+5+1", "3*20", "26 + 19", "２＊２０＋５", "5+T20", "20+20:2", "=20+1"];
        assert_eq!(sums.map(|line| typed(line, true)), ["=26", "=60", "=45", "=45", "=65", "=40:2", "=21"]);
        assert_eq!(typed("20+5", false), "S20 D5");
        for line in ["20+", "20++5", "5 *20 1", "20+5.", "99999*99999"] {
            assert!(Score::read_typed(line, true).is_err(), "{line}");
        }
    }

    #[test]
    fn darts_typed_with_the_korean_input_method_on() {
        assert_eq!(typed("ㅠㅕㅣㅣ ㅡㅑㄴㄴ 유 뉴 ㅠㅕㄴㅅ", false), "BULL MISS BULL S25 BUST");
    }

    #[test]
    fn an_error_quotes_what_was_typed() {
        let errors = [
            ("5 패스", ScoreError::NoDart("\"패스\"".into())),
            ("*20+21", ScoreError::NoDart("\"+21\"".into())),
            ("ㅅ２５", ScoreError::TrebleBull("\"ㅅ２５\"".into())),
            ("40:4", ScoreError::DartCount("\"40:4\"".into())),
            ("20+20:4", ScoreError::DartCount("\"20+20:4\"".into())),
            (".@9", ScoreError::DoubleCount("\".@9\"".into())),
            ("leg:x", ScoreError::NoSeat("\"leg:x\"".into())),
            ("5+t21", ScoreError::NoSum("\"5+t21\"".into())),
        ];
        for (line, error) in errors {
            assert_eq!(Score::read_typed(line, true), Err(error));
        }
    }

    #[test]
    fn what_is_no_score() {
        for line in [
            "23",
            "T0",
            "D21",
            "T20T20",
            "+5",
            "=",
            "=-5",
            "=40:0",
            "=40:4",
            "=99999999999",
            "=20@",
            "=20@4",
            "T20@1",
        ] {
            assert!(Score::read_all(line).all(|score| score.is_err()), "{line}");
        }
    }
}
