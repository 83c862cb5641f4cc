//! The board: its rings and numbers, and where a dart landed.

use std::fmt;

use crate::rules::Ring;
use crate::rules::notation::number;

/// The bull counts as this number. Its outer ring is the single, and its inner ring the double.
pub const BULL: u32 = 25;
/// The numbers round the board, clockwise from the top.
pub const CLOCKWISE: [u32; 20] = [20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5];

/// Where a dart landed: a miss, or a bed, which is one ring of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dart {
    number: u32,
    ring: Ring,
}

/// How the two rings of the bull are scored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bull {
    /// The outer ring scores 25, and the inner 50.
    #[default]
    Split,
    /// The outer ring counts as the inner.
    Fat,
}

impl Dart {
    pub const MISS: Self = Self { number: 0, ring: Ring::Single };
    pub const OUTER_BULL: Self = Self { number: BULL, ring: Ring::Single };
    pub const INNER_BULL: Self = Self { number: BULL, ring: Ring::Double };

    /// Returns `None` if the board has no such bed. A single 0 is a miss.
    pub fn new(number: u32, ring: Ring) -> Option<Self> {
        let exists =
            matches!((number, ring), (1..=20, _) | (0, Ring::Single) | (BULL, Ring::Single | Ring::Double));
        exists.then_some(Self { number, ring })
    }

    /// Yields every bed that scores: 20 down to 1, and then the bull.
    pub fn targets() -> impl Iterator<Item = Self> {
        (1..=20)
            .rev()
            .chain([BULL])
            .flat_map(|number| Ring::ALL.into_iter().filter_map(move |ring| Self::new(number, ring)))
    }

    pub fn number(self) -> u32 {
        self.number
    }

    pub fn ring(self) -> Ring {
        self.ring
    }

    /// Returns the dart as it is scored. With a fat bull, the outer bull counts as the inner.
    pub fn counted(self, bull: Bull) -> Self {
        if bull == Bull::Fat && self == Self::OUTER_BULL { Self::INNER_BULL } else { self }
    }

    pub fn points(self) -> u32 {
        self.number * self.ring.degree()
    }

    /// Reads a dart in upper case, such as `T20`, `20T`, `5`, `SB`, `BULL`, `50` or `MISS`.
    pub fn read(text: &str) -> Option<Self> {
        match text {
            "MISS" => return Some(Self::MISS),
            "SB" => return Some(Self::OUTER_BULL),
            "BULL" | "불" | "DB" | "50" => return Some(Self::INNER_BULL),
            _ => {}
        }
        let strip_ring_letter = |ring: Ring| {
            Some((text.strip_prefix(ring.letter()).or_else(|| text.strip_suffix(ring.letter()))?, ring))
        };
        let (digits, ring) =
            Ring::ALL.into_iter().find_map(strip_ring_letter).unwrap_or((text, Ring::Single));
        Self::new(number(digits)?, ring)
    }
}

/// Never writes a bare number, so the text reads back as this dart even where a bare number is a total.
impl fmt::Display for Dart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::MISS => f.pad("MISS"),
            Self::INNER_BULL => f.pad("BULL"),
            Self { number, ring } => f.pad(&format!("{}{number}", ring.letter())),
        }
    }
}
