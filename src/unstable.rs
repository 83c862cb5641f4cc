//! Opens the private layers to the project's own tests, benchmarks and generators. They stay closed in an ordinary
//! build, so that the compiler can still tell which of their code is unused.

use crate::{Word, WordError};

pub use crate::cli::launch_of;

macro_rules! open_layers {
    ($($layer:ident),*) => {$(
        pub mod $layer {
            pub use crate::$layer::*;
        }
    )*};
}
open_layers!(catalog, darts, game, lesson, rules, stats, store, text, tui, words);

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

/// Chooses the size of an exhaustive or statistical test.
pub fn quick_or_full<T>(quick: T, full: T) -> T {
    if cfg!(feature = "full-tests") { full } else { quick }
}
