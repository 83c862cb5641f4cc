//! What the project's own tests and benchmarks need. It may change in any release.

mod driver;
#[cfg(feature = "internals")]
mod internals;

pub use driver::{Command, Driver};
#[cfg(feature = "internals")]
pub use internals::*;

use crate::text::{Ui, demo};
pub use crate::tui::take_over as take_over_terminal;

/// Every caption of the demo, in the order of its steps.
pub fn demo_captions(code: &str) -> Vec<String> {
    let ui = Ui::from_code(code).unwrap_or_default();
    let captions = |scene: &'static demo::Scene| {
        let lesson = scene.lesson().expect("a scene's example is sound");
        (0..=lesson.last_step()).map(move |step| match scene.caption(step) {
            Some(caption) => caption.get(ui).to_owned(),
            None => crate::text::lesson::caption(&lesson, step, ui),
        })
    };
    demo::scenes(None, ui).into_iter().flat_map(captions).collect()
}

/// Makes a valid chain of up to 11 million different words: `aaaaaaa`, `aaaaaba`, and so on.
pub fn made_up_chain(length: usize) -> Vec<String> {
    let middle = |number: usize| {
        (0..5).rev().map(move |place| char::from(b'a' + (number / 26usize.pow(place) % 26) as u8))
    };
    (0..length).map(|number| format!("a{}a", String::from_iter(middle(number)))).collect()
}

/// Chooses the size of an exhaustive or statistical test.
pub fn quick_or_full<T>(quick: T, full: T) -> T {
    if cfg!(feature = "full-tests") { full } else { quick }
}
