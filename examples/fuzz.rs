//! Feeds the parser named by `HOTSEAT_FUZZ`. `tools/fuzz` builds this with libFuzzer; built plainly, it replays
//! the files that it is given.
#![cfg_attr(fuzzing, no_main)]

#[path = "../tests/all/fuzz_targets.rs"]
mod targets;

use std::sync::LazyLock;

use targets::TARGETS;

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    let name = std::env::var("HOTSEAT_FUZZ").unwrap_or_default();
    TARGETS.iter().find(|target| target.0 == name).expect("HOTSEAT_FUZZ names a folder of tests/fuzz-seeds").1
});

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    std::env::args_os().skip(1).try_for_each(|path| std::fs::read(path).map(|bytes| TARGET(&bytes)))
}
