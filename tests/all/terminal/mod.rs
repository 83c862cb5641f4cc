//! What real terminals do to a program.

mod pty;
mod quirks;

use std::io::Read;
use std::time::Duration;

use tempfile::TempDir;

use self::pty::Pty;
use crate::driver::made_up_chain;
use crate::support::{PUBLISHED, copy_of_samples, history};

fn start(arguments: &str) -> (TempDir, Pty) {
    let home = TempDir::new().unwrap();
    let pty = Pty::start(home.path(), arguments);
    (home, pty)
}

#[test]
fn both_games_are_played_to_the_end() {
    let (_home, mut pty) = start("words --players Ann,Bo,민수");
    assert!(pty.is_raw());
    pty.send(&PUBLISHED.replace(' ', "\r")).send("\rtank\r").sees("민수 is out on turn 3: [3, 3]");
    pty.send("\t1S\r2D*").sees("1 → 2").send("\r3T\r").sees("Final total: 37").send("\x03");
    assert_eq!(pty.exit_code(), 0);
    pty.is_given_back();
}

/// Goes by the saved game and not by the screen, so that `tools/release` can run it under Wine too.
#[test]
fn a_game_of_the_first_release_is_resumed() {
    let home = copy_of_samples("v1");
    let mut pty = Pty::attach(pty::spawn(home.path(), "darts", &[]));
    pty.until_written("menu");
    let moves = || history(home.path()).into_iter().map(|game| game["moves"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(moves()), [3, 3, 14, 10, 6, 3, 6, 4]);
    // Wine's console drops the keys that are still waiting when a Ctrl+C comes.
    pty.send("T19\r").until_true("saved dart", || moves().nth(1) == Some(4)).send("\x03");
    assert_eq!(pty.exit_code(), 0);
    assert_eq!(Vec::from_iter(moves()), [3, 4, 14, 10, 6, 3, 6, 4]);
}

#[test]
fn the_computer_answers_from_its_own_thread() {
    start("words --computer expert").1.send("tank\r").sees("Chain · 2 words");
}

#[test]
fn the_demo_and_both_dictionaries_are_in_the_binary() {
    start("demo darts").1.send("\x1b[F").sees("The total is 37");
    start("words --dictionary").1.send("cats\r").sees("a furry pet");
    start("words --dictionary")
        .1
        .send("사과\r")
        .sees("Chain · 1 word")
        .send("과꽉\r")
        .sees("not in the dictionary");
}

#[test]
fn a_signal_gives_the_terminal_back() {
    for signal in ["TERM", "INT", "HUP", "QUIT"] {
        let (_home, mut pty) = start("demo");
        assert_eq!(pty.signal(signal).exit_code(), 0);
        pty.is_given_back();
    }
}

/// Run as a child by the test below, since the real program has no way to panic on request.
#[test]
#[ignore = "a helper process"]
fn panic_with_the_terminal_taken_over() {
    hotseat::unstable::tui::take_over().unwrap();
    println!("? menu");
    std::io::stdin().read_exact(&mut [0]).unwrap();
    panic!("on purpose");
}

#[test]
fn a_panic_gives_the_terminal_back() {
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "panic_with_the_terminal_taken_over"]);
    command.env("RUST_BACKTRACE", "0");
    let mut pty = Pty::watch(pty::spawn_command(command));
    assert!(pty.is_raw());
    assert_eq!(pty.send("x").sees("on purpose").exit_code(), 101);
    pty.is_given_back();
}

#[test]
fn closing_the_window_ends_it_without_a_panic() {
    let home = TempDir::new().unwrap();
    let (master, mut child) = pty::spawn(home.path(), "", &[]);
    master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(master);
    assert_eq!(pty::exit_code(child.as_mut()), 0);
}

#[test]
fn it_repaints_after_being_stopped() {
    let (_home, mut pty) = start("");
    pty.send("tank\r").sees("Chain · 1 word").signal("STOP");
    pty.parser.process(b"\x1b[?1049l\x1b[?2004l\x1b[2J");
    pty.signal("CONT")
        .sees("Chain · 1 word")
        .until("modes", |screen| screen.alternate_screen() && screen.bracketed_paste());
    assert!(pty.is_raw());
}

#[test]
fn a_burst_of_input_is_neither_lost_nor_held_up() {
    start("").1.send(&(made_up_chain(600).join("\r") + "\r")).sees("Chain · 600 words");
}

#[test]
fn a_bracketed_paste_plays_no_turn() {
    start("").1.send("\x1b[200~tank\rkick\n\x1b[201~!").sees("> tank kick!").sees("new (0 used)");
}

#[test]
fn altgr_ctrl_h_and_ctrl_j() {
    start("darts").1.send("1S\x1b[35;7u2S\x1b[35;8u3Sx\x08\n").sees("Final total: 0");
}

#[test]
fn the_cursor_stays_at_the_caret_and_an_idle_screen_writes_nothing() {
    let (_home, mut pty) = start("");
    pty.send("가나다\x1b[D").sees("> 가나다").until("cursor on 다", |screen| {
        let (row, column) = screen.cursor_position();
        !screen.hide_cursor() && screen.cell(row, column).is_some_and(|cell| cell.contents() == "다")
    });
    // Only silence has to be waited out.
    assert!(!pty.read(Duration::from_millis(1200)));
}

#[test]
fn a_resize_is_followed() {
    start("").1.resize(20, 5).sees("Make the window").resize(40, 12).sees("Never repeat a word");
}

#[test]
fn no_color_keeps_bold_and_reverse_and_sends_no_colour() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::watch(pty::spawn(home.path(), "", &[("NO_COLOR", "1")]));
    let tab = pty.send("tank\r").sees("Chain · 1 word").parser.screen().cell(0, 1).unwrap().clone();
    assert!(tab.bold() && tab.inverse());
    assert!(!String::from_utf8_lossy(&pty.output).contains("8;5;"));
}

#[test]
fn escapes_in_a_saved_file_never_reach_the_terminal() {
    let (home, mut pty) = start("words --players Ann,Bo");
    pty.send("tank\r").sees("Chain · 1 word").signal("KILL").exit_code();
    let path = home.path().join(format!("games/{}.jsonl", history(home.path())[0]["id"].as_str().unwrap()));
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace("Ann", "\\u001b]0;x\\u0007"))
        .unwrap();
    let mut pty = Pty::start(home.path(), "");
    assert!(!pty.sees("Chain · 1 word").output.contains(&7));
}

#[test]
fn a_process_killed_in_mid_game_resumes() {
    let (home, mut pty) = start("");
    pty.send("tank\rkick\rknow\r\x1a\t1S\r2D*\r").sees("throw 1 (1 → 2)").signal("KILL").exit_code();
    Pty::start(home.path(), "")
        .send("3T\r")
        .sees("Final total: 37")
        .send("\t\x19")
        .sees("tank → kick → know");
}

#[test]
fn two_processes_share_a_folder_but_never_a_game() {
    let (home, mut first) = start("");
    first.send("tank\r").sees("Chain · 1 word");
    Pty::start(home.path(), "").sees("open elsewhere").send("echo\r").sees("Chain · 1 word");
    first.send("kick\r").sees("Chain · 2 words");
    assert_eq!(history(home.path()).iter().map(|game| game["moves"].clone()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_mouse_reports_clicks_only_and_the_menu_gives_it_back() {
    use vt100::MouseProtocolMode::{None, PressRelease};
    let (_home, mut pty) = start("");
    pty.until("clicks", |screen| screen.mouse_protocol_mode() == PressRelease);
    pty.send("\x1b[<0;16;1M\x1b[<0;16;1m").sees("Kakao rules");
    pty.send("?\x1b[F\x1b[A\r")
        .sees("Leave the mouse")
        .send("\x1b[F\x1b[A\r")
        .until("no mouse", |screen| screen.mouse_protocol_mode() == None);
}

#[test]
fn the_computer_takes_the_players_level_from_its_own_thread() {
    let (home, mut pty) = start("darts --game 1001 --players Ann");
    pty.send(&"45\r".repeat(15)).sees("45 darts").send("\x03").exit_code();
    let mut pty = Pty::start(home.path(), "darts --game 501 --players Ann --computer me");
    // The move is sent at once, so it may come before the level does.
    pty.send("60\r").sees("Computer (me, 45)").sees("Computer scored");
    let newest = history(home.path())[0]["id"].as_str().unwrap().to_owned();
    let saved = std::fs::read_to_string(home.path().join(format!("games/{newest}.jsonl"))).unwrap();
    assert!(saved.contains("{\"me\":45}"), "{saved}");
}
