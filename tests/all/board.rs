//! The scorer for X01 and cricket.

use crate::support::{App, Expect, run};

fn x01(options: &str) -> App {
    App::start(&format!("darts --players Ann,Bo --game {options}"))
}

#[test]
fn totals_mode_is_the_default_and_the_choice_is_remembered() {
    let mut app = x01("501");
    app.shows("total >")
        .enter("25")
        .shows("Ann scored 25, leaving 476")
        .enter("T20 5 1")
        .shows("Bo scored 66");
    app.press("/").shows("darts >").enter("60").shows("is no dart");
    app.restart("").shows("darts >").enter("25 =60").shows("cannot follow a dart");
}

#[test]
fn the_number_pad_is_enough() {
    let mut app = x01("101");
    app.enter("")
        .shows("Ann total >")
        .enter(".")
        .shows("BUST! Ann stays on 101")
        .press("-")
        .shows("Ann total >");
    app.enter("*209-+16").shows("T20").shows("D16").enter("1 0 +4").spells_out("Ann wins!");
}

#[test]
fn impossible_totals_are_refused_and_a_finish_asks_for_its_darts() {
    let mut app = x01("301");
    app.enter("179")
        .shows("cannot make 179")
        .press("<C-u>")
        .enter("180")
        .shows("180!")
        .enter("142 61 159")
        .shows("cannot finish 159");
    app.press("<C-u>")
        .enter("0 60")
        .shows("Type 2 or 3")
        .enter("1")
        .shows("type 2 or 3")
        .press("2<Enter>")
        .shows("8 darts, out on 60");
    x01("170").enter("170").shows("3 darts, out on 170");
}

#[test]
fn spare_darts_on_a_line_do_not_go_to_the_next_player() {
    x01("101").press("T20 T20 5<Enter>").shows("T20 busts and ends the visit, so leave out what follows");
    x01("101 --legs 2").enter("61 0").press("D20 0 0<Enter>").shows("D20 is the last dart of this visit");
    x01("cricket").enter("T20").press("T20 T19 T18<Enter>").shows("T19 is the last dart of this visit");
}

#[test]
fn the_route_is_that_of_checkout_and_follows_each_dart() {
    let mut app = x01("121");
    app.resize(40, 12).shows(&format!("checkout {}", run("checkout 121", "").out.trim()));
    app.enter("S20").shows(&format!("S20 checkout {}", run("checkout 101 --darts 2", "").out.trim()));
    app.enter("S1").no_longer_shows("checkout");
}

#[test]
fn a_correction_carries_through_and_can_be_undone() {
    let mut app = x01("501");
    app.enter("60 45 T20 5 1 26")
        .press("<PageUp>100<Enter>")
        .shows("for Ann: 60 → 100")
        .shows("66 │ 335")
        .press("<C-z>")
        .shows("66 │ 375");
    app.press("<Up><Up>140<Enter>").shows("140 │ 301").shows("26 │ 430");
}

#[test]
fn a_correction_that_voids_darts_asks_first() {
    let mut app = x01("101");
    app.enter("26 0 T20 1 1 45")
        .press("<PageUp>60<Enter>")
        .shows("would bust")
        .shows("2 later scores would no longer count");
    app.press("<Esc><Esc>")
        .shows("62 │ 13")
        .press("<PageUp>60<Enter><Enter>")
        .shows("Enter makes it")
        .after(1.0)
        .press("<Enter>")
        .shows("BUST │ 41")
        .shows("45 │ 56");
}

#[test]
fn the_history_shows_the_average_over_time() {
    let mut app = x01("101");
    app.enter("101:2")
        .after(2.0)
        .enter(" 0 101:3")
        .shows("Games won: Ann 2 · Bo 0")
        .press("<F3><Tab>")
        .shows("averages: 151.5 → 101.0 · 121.2 over 5 darts");
}
