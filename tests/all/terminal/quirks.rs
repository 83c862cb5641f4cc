//! Terminals that lack something, and keys that arrive as something else.

use tempfile::TempDir;

use super::pty::{self, Pty};
use super::start;

fn attach(home: &TempDir, variables: &[(&str, &str)]) -> Pty {
    Pty::attach(pty::spawn(home.path(), "", variables))
}

#[test]
fn a_cjk_locale_probes_and_turns_plain_where_ambiguous_characters_are_wide() {
    for (column, link) in [(2, "tank → kick"), (3, "tank > kick"), (4, "tank > kick")] {
        let home = TempDir::new().unwrap();
        attach(&home, &[("LC_ALL", "ja_JP.UTF-8")]).answer_probe(column).send("tank\rkick\r").sees(link);
    }
}

#[test]
fn on_a_wide_terminal_an_ambiguous_letter_gets_two_cells() {
    let home = TempDir::new().unwrap();
    attach(&home, &[("LC_ALL", "ja_JP.UTF-8")]).answer_probe(3).send("café\recho\r").sees("> echo").until(
        "a cell left for é",
        |screen| {
            // This emulator is not wide, so it shows whatever stood in the cell that é would cover.
            let contents = screen.contents();
            contents
                .split("café")
                .skip(1)
                .any(|after| after.get(1..).is_some_and(|rest| rest.starts_with(" > echo")))
        },
    );
}

#[test]
fn other_locales_pay_for_no_probe_and_plain_can_be_asked_for() {
    for variable in [("HOTSEAT_PLAIN", "1"), ("LC_ALL", "de_DE.ISO-8859-1")] {
        let home = TempDir::new().unwrap();
        let mut pty = attach(&home, &[variable]);
        pty.sees("^C quit").send("tank\rkick\r").sees("tank > kick");
        assert!(pty.output.is_ascii() && !String::from_utf8_lossy(&pty.output).contains("[6n"));
    }
}

#[test]
fn with_no_alternate_screen_the_shells_text_is_cleared() {
    let (_home, pty) = start("");
    let mut terminal = vt100::Parser::default();
    terminal.process("\r\nthe shell's text".repeat(20).as_bytes());
    terminal.process(String::from_utf8_lossy(&pty.output).replace("\x1b[?1049h", "").as_bytes());
    assert_eq!(terminal.screen().contents(), pty.parser.screen().contents());
}

#[test]
fn with_eight_colours_only_those_are_sent_and_the_players_stay_apart() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::watch(pty::spawn(home.path(), "words --players 5", &[("TERM", "screen")]));
    assert!(
        !String::from_utf8_lossy(&pty.sees("begin with").send("t").sees("Player 5").output).contains("8;5;")
    );
    let screen = pty.parser.screen();
    let names = (1..3).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let looks = names
        .filter(|cell| cell.contents() == "y")
        .map(|cell| format!("{:?} {}", cell.fgcolor(), cell.underline()));
    assert_eq!(
        Vec::from_iter(looks),
        ["Idx(4) false", "Idx(2) false", "Idx(6) false", "Idx(4) true", "Idx(2) true"]
    );
}

#[test]
fn a_suspension_gives_the_terminal_back_and_comes_back_paused() {
    let (_home, mut pty) = start("words --timer 600");
    pty.send("tank\r")
        .sees("Chain · 1 word")
        .signal("TSTP")
        .until("the shell's screen", |screen| !screen.alternate_screen());
    pty.until_stopped().is_given_back();
    assert!(pty.signal("CONT").sees("Paused at").is_raw());
}

#[test]
fn a_stop_that_cannot_be_caught_comes_back_paused_too() {
    let (_home, mut pty) = start("words --timer 600");
    pty.send("tank\r").sees("Chain · 1 word").signal("STOP").until_stopped().signal("CONT").sees("Paused at");
}

#[test]
fn a_resize_is_followed_after_a_key_that_cannot_be_parsed() {
    let (_home, mut pty) = start("");
    pty.send_until_read("\x1b[E").resize(20, 5).sees("Make the window");
}

#[test]
fn alt_with_a_letter_types_nothing_and_option_left_moves() {
    start("").1.send("ank\x1bx\x1bbt\r").sees("starts with k");
}

#[test]
fn what_windows_sends_is_understood() {
    let (_home, mut pty) = start("");
    // AltGr+G, é as a release alone, and Ctrl+с.
    pty.send("\x1b[103;7ucaf\x1b[233;1:3u").sees("> café").sees("turn 1").send("\x1b[1089;5u");
    assert_eq!(pty.exit_code(), 0);
}

#[test]
fn quitting_says_what_could_not_be_saved() {
    let (home, mut pty) = start("words --players Ann,Bo");
    std::fs::write(home.path().join("games"), "").unwrap();
    pty.send("tank\ra\r\x0cecho\r\x03")
        .sees("(Ann, Bo; 2 moves) could not be saved")
        .sees("(Bo, Ann; 1 move)");
}

#[test]
fn a_korean_interface_probes_whatever_the_locale() {
    let home = TempDir::new().unwrap();
    attach(&home, &[("HOTSEAT_UI", "ko")]).answer_probe(3).send("tank\rkick\r").sees("tank > kick");
}

#[test]
fn a_key_that_cannot_be_parsed_does_not_hang_the_probe() {
    let home = TempDir::new().unwrap();
    let probing = || {
        let mut pty = attach(&home, &[("LC_ALL", "ja_JP.UTF-8")]);
        pty.until_written("\x1b[6n").send_until_read("\x1b[E");
        pty
    };
    let mut pty = probing();
    assert_eq!(pty.signal("TERM").exit_code(), 0);
    pty.is_given_back();
    probing().sees("? menu").send("tank\rkick\r").sees("tank → kick");
}
