//! No keys at any size panic, and the fuzz targets hold on their seeds and past findings.

use hotseat::unstable::quick_or_full;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::style::Color;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::support::{App, Expect, TEN_NAMES, run_in};

const KEYS: &str = "<Enter> <Enter> <Enter> <Tab> <Esc> <Up> <Up> <Down> <Left> <Right> <Home> <End> <PageUp> <PageDown> \
    <Backspace> <Delete> <F1> <F2> <F3> <F4> <F5> <C-d> + leg:1<Enter> retire:2<Enter> <Space> <Space> <C-e> <C-n> <C-z> <C-y> <C-g> <C-l> <C-r> <C-p> <C-t> <C-a> <C-o> <C-u> <C-w> \
    ? ? * # / - . 1 2 3 S 가 ｶﾞ \u{301} 👨‍👩‍👧 tank<Enter> kit<Enter> 노력<Enter> 2D*<Enter> 10T#<Enter> 1S2D*3T<Enter> \
    60<Enter> 41<Enter> 101<Enter> T20<Enter> D20<Enter> BULL<Enter>";

fn games() -> Vec<String> {
    let long_names = format!("{},{}", "가".repeat(20), "W".repeat(20));
    let games = [
        "words",
        "words --rules party",
        "darts --rounds 2",
        "darts --game 101 --legs 2",
        "darts --throw --rounds 1",
        "darts --game cricket --throw --plain",
        "darts --game 101 --rounds 1 --first 2",
        "darts --game bobs-27",
        "darts --game shanghai",
        "darts --game halve-it",
        "darts --game cricket",
        "darts --game clock --ui ko",
        "darts --game 101",
        "darts --game cut-throat",
        "darts --game count-up --rounds 2 --ui ko",
        "darts --game killer --seed 1",
        "words --lives 2 --ui ko --plain",
        "words --reverse --theme animals --play-on",
        "words --rules points --rounds 2 --timer 5",
    ];
    let seated = games
        .into_iter()
        .flat_map(|game| ["3", TEN_NAMES, &long_names].map(|players| format!("{game} --players {players}")));
    seated
        .chain(
            [
                "darts",
                "darts --computer easy --rounds 2",
                "darts --computer me --game 101 --players Ann --rounds 2",
                "darts --game 101 --players 4 --teams 2 --starts 121,101 --rounds 2",
                "darts --game 101 --count-doubles --tournament knockout --players 5",
                "words --tournament league --players 16 --ui ko",
                "words --tournament winner-stays --players 3 --plain",
                "demo",
                "demo words --ui ko",
                "quiz",
                "words --computer easy --timer 3 --lives 2",
                "words --daily",
                "words --word-list tests/word-list.txt --word-bank",
            ]
            .map(String::from),
        )
        .collect()
}

/// Keys, the window's width and height, and a pause.
type Step = (&'static str, u16, u16, u8);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let keys = prop::sample::select(KEYS.split(' ').collect::<Vec<_>>());
    prop::collection::vec((keys, 30..170u16, 8..50u16, 0..4u8), 0..70)
}

fn take(app: &mut Driver, (keys, width, height, pause): Step) {
    if pause == 1 {
        app.click_at((width * height % (width + 1), (width + height) % height));
        app.scroll(i32::from(width % 3) - 1);
    }
    app.resize(width, height)
        .press(if keys == "<Space>" { " " } else { keys })
        .after(f64::from(pause * pause));
}

/// `PROPTEST_CASES` asks for more.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(3), cases, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(quick_or_full(10, 300)))]

    #[test]
    fn no_keys_at_any_size_panic_and_no_colour_means_none(game in prop::sample::select(games()), steps in steps()) {
        let home = TempDir::new().unwrap();
        let mut app = Driver::start(home.path(), &game, false).unwrap();
        for step in steps {
            take(&mut app, step);
            prop_assert!(app.draw().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    }

    #[test]
    fn after_any_keys_and_a_kill_the_game_comes_back_as_it_stood(game in prop::sample::select(games()), steps in steps()) {
        let mut app = App::start(&game);
// One of these is a move in any game that is typed, so that most cases have something to lose.
app.enter("tank 1S 5").press("<Esc>");
steps.into_iter().for_each(|step| take(&mut app, step));
        let stood = app.standing();
        let app = app.restart("");
        prop_assert_eq!(app.standing(), stood);
        let listed = run_in(app.home.path(), &["history"], b"");
        prop_assert_eq!((listed.code, listed.err), (0, String::new()));
    }
}

#[test]
fn every_small_size_draws_and_the_line_can_be_typed_from_40_by_12() {
    let widths = quick_or_full(vec![0, 1, 39, 40, 41, 80], (0..=82).collect());
    let heights = quick_or_full(vec![0, 1, 11, 12, 13, 24], (0..=25).collect());
    for game in games().iter().filter(|game| !game.starts_with("demo") && !game.contains("--throw")) {
        let mut app = App::start(game);
        for (width, height) in
            widths.iter().flat_map(|&width| heights.iter().map(move |&height| (width, height)))
        {
            let is_playable = app.resize(width, height).cursor().is_some();
            assert_eq!(is_playable, width >= 40 && height >= 12, "{game} at {width}×{height}");
        }
        app.resize(39, 12).shows("40");
    }
}

#[test]
fn the_fuzz_targets_hold_on_their_seeds() {
    for (name, target) in crate::fuzz_targets::TARGETS {
        let seeds =
            std::fs::read_dir(format!("{}/tests/fuzz-seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(seeds.map(|seed| target(&std::fs::read(seed.unwrap().path()).unwrap())).count() > 0);
    }
}
