//! What the screens cost, beside ttyper's.

use std::path::Path;
use std::time::Duration;

use hotseat::Word;
use hotseat::unstable::words::{Chain, Dictionary, Lang};
use tempfile::tempdir;

use crate::program::{Program, peak_mib};
use crate::{hotseat, medians, report};

const BACKSPACE: &str = "\x7f";
pub const LARGE: (u16, u16) = (160, 45);

pub fn first_frames(starts: [(&str, &str, Option<&Path>); 2]) -> [f64; 2] {
    medians(41, |which, _| {
        let (program, arguments, home) = starts[which];
        let empty = tempdir().unwrap();
        Program::start(program, arguments, home.unwrap_or(empty.path())).first_frame_ms
    })
}

pub fn screen(peer: &str, arguments: &str, typed: &str, thousand_moves: &[String]) {
    let [ours, theirs] = first_frames([(hotseat(), arguments, None), (peer, "", None)]);
    report(&format!("{arguments}: first frame"), ours, theirs, "ms");

    let homes = [(); 3].map(|()| tempdir().unwrap());
    let start = |home: usize| Program::start(hotseat(), arguments, homes[home].path());
    let mut programs = [start(0), start(1), Program::start(peer, "", homes[0].path()), start(2)];
    programs[1].play(thousand_moves);
    programs[3].resize(LARGE);
    let keys = |text: &str| -> Vec<String> {
        text.chars().map(String::from).chain(text.chars().map(|_| BACKSPACE.to_owned())).collect()
    };
    let keys = [typed, typed, "tank", typed].map(keys);
    let [new, old, theirs, large] =
        medians(400, |which, round| programs[which].key_ms(&keys[which][round % keys[which].len()]));
    report("  key to frame", new, theirs, "ms");
    report("  key to frame after 1,000 moves, against a new game", old, new, "ms");
    report("  key to frame at 160×45, against 80×24", large, new, "ms");
    report("  peak memory", peak_mib(programs[0].id()), peak_mib(programs[2].id()), "MiB");
    let (bytes, cpu) = programs[0].idle(Duration::from_secs(2));
    println!("  idle for 2 s: {bytes} bytes, {cpu:.2} ms of CPU");
}

pub fn dictionary(peer: &str, lang: &str) {
    let arguments = format!("words --dictionary --lang {lang}");
    let words = real_chain(lang, 50);
    assert_eq!(words.len(), 50);
    let [with, without] = first_frames([(hotseat(), &arguments, None), (hotseat(), "words", None)]);
    report(&format!("{arguments}: first frame, against none"), with, without, "ms");
    let peak = |program, arguments, words| {
        let home = tempdir().unwrap();
        let mut program = Program::start(program, arguments, home.path());
        program.play(words);
        peak_mib(program.id())
    };
    let with = peak(hotseat(), &arguments, &words);
    report("  peak memory after 50 words, against none", with, peak(hotseat(), "words", &words), "MiB");
    report("  peak memory after 50 words", with, peak(peer, "", &[]), "MiB");
}

pub fn aiming() {
    for (arguments, size) in [("darts", (80, 24)), ("darts", LARGE), ("darts --game 501", LARGE)] {
        let home = tempdir().unwrap();
        let (load, frames) =
            Program::start(hotseat(), &format!("{arguments} --throw"), home.path()).load_after(b' ', size);
        println!(
            "{arguments}: aiming at {size:?} takes {:.1}% of a core, at {frames:.0} writes a second",
            load * 100.0
        );
    }
}

/// Makes a chain from the words of a built-in dictionary. The search is greedy, so the chain may come out short.
fn real_chain(code: &str, length: usize) -> Vec<String> {
    let lang = if code == Lang::Korean.code() { Lang::Korean } else { Lang::English };
    let dictionary = Dictionary::builtin(lang);
    let mut chain = Chain::new(lang.link_rule());
    let mut words = Vec::new();
    // A word is taken only if it leaves plenty of replies, so that the chain does not run dry.
    let leaves_replies = |word: &Word, chain: &Chain| {
        let mut next = chain.clone();
        next.push(word);
        dictionary.offers(&next).len() > 100
    };
    while words.len() < length {
        let offers = dictionary.offers(&chain);
        // Each search starts at another place, so that the words do not all come from the top of the list.
        let candidates = offers.iter().cycle().skip(words.len() * 37).take(offers.len());
        let Some(word) =
            candidates.filter_map(|listed| listed.key.parse().ok()).find(|word| leaves_replies(word, &chain))
        else {
            break;
        };
        chain.push(&word);
        words.push(word.to_string());
    }
    words
}
