//! Opens the private layers to the simulated players, the fuzz targets and the generators. They stay closed in an
//! ordinary build, so that the compiler can still tell which of their code is unused.

use crate::{Word, WordError};

macro_rules! open_layers {
    ($($layer:ident),*) => {$(
        pub mod $layer {
            pub use crate::$layer::*;
        }
    )*};
}
open_layers!(catalog, darts, game, rules, stats, store, text, words);

/// The methods that [`Word`] keeps out of the public API.
pub trait WordExt {
    fn phrase(text: &str) -> Result<Word, WordError> {
        Word::phrase(text)
    }

    fn text(&self) -> &str;
    fn key(&self) -> &str;
    fn gaps(&self) -> u64;
    fn letter_count(&self) -> usize;
}

impl WordExt for Word {
    fn text(&self) -> &str {
        Word::text(self)
    }

    fn key(&self) -> &str {
        Word::key(self)
    }

    fn gaps(&self) -> u64 {
        Word::gaps(self)
    }

    fn letter_count(&self) -> usize {
        Word::letter_count(self)
    }
}
