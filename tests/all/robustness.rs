//! No keys at any size panic, and the fuzz targets hold on their seeds and past findings.

use hotseat::unstable::{Driver, fuzz};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratatui::style::Color;
use tempfile::TempDir;

use crate::support::{App, Expect, TEN_NAMES};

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
        "darts --game clock --ui ko",
        "darts --game 101",
        "darts --game cut-throat",
        "darts --game count-up --rounds 2 --ui ko",
        "darts --game killer --seed 1",
        "words --lives 2 --ui ko --plain",
        "words --reverse --theme animals --play-on",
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
                "demo",
                "demo words --ui ko",
                "quiz",
                "words --computer easy --timer 3 --lives 2",
            ]
            .map(String::from),
        )
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn no_keys_at_any_size_panic_and_no_colour_means_none(
        game in prop::sample::select(games()),
        steps in prop::collection::vec((prop::sample::select(KEYS.split(' ').collect::<Vec<_>>()), 30..140u16, 8..50u16, 0..4u8), 0..70),
    ) {
        let home = TempDir::new().unwrap();
        let mut app = Driver::start(home.path(), &game, false).unwrap();
        for (keys, width, height, pause) in steps {
            let place = (width * height % (width + 1), (width + height) % height);
            let keys = if keys == "<Space>" { " " } else { keys };
            if pause == 1 {
                app.click_at(place).scroll(i32::from(width % 3) - 1);
            }
            let screen = app.resize(width, height).press(keys).after(f64::from(pause * pause)).draw();
            prop_assert!(screen.content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    }
}

#[test]
fn every_small_size_draws_and_the_line_can_be_typed_from_40_by_12() {
    for game in games().iter().filter(|game| !game.starts_with("demo") && !game.contains("--throw")) {
        let mut app = App::start(game);
        for (width, height) in (0..=82).flat_map(|width| (0..=25).map(move |height| (width, height))) {
            let is_playable = app.resize(width, height).cursor().is_some();
            assert_eq!(is_playable, width >= 40 && height >= 12, "{game} at {width}×{height}");
        }
        app.resize(39, 12).shows("40");
    }
}

#[test]
fn the_fuzz_targets_hold_on_their_seeds() {
    for (name, target) in fuzz::TARGETS {
        let seeds =
            std::fs::read_dir(format!("{}/tests/fuzz-seeds/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(seeds.map(|seed| target(&std::fs::read(seed.unwrap().path()).unwrap())).count() > 0);
    }
}
