//! What the scorer says about itself: in the header, the hint bar and the help page.

use super::{BoardScreen, Question};
use crate::darts::board::x01::Gate;
use crate::darts::board::{Match, Rules};
use crate::game::Game;
use crate::game::text::counted;
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::screen::Help;
use crate::tui::table::Table;

pub fn status(game: &Match) -> String {
    let settings = game.settings();
    let mut parts = vec![settings.rules.to_string()];
    if let Rules::X01(rules) = settings.rules {
        parts.extend(rules.double_in.then(|| "double in".to_owned()));
        parts.push(format!("{} out", rules.out.name()));
    }
    match (settings.sets as usize, settings.legs as usize) {
        (1, 1) => {}
        (1, legs) => parts.push(format!("first to {legs} legs")),
        (sets, legs) => parts.push(format!("first to {sets} sets of {}", counted(legs, "leg"))),
    }
    parts.join(" · ")
}

pub fn hints(screen: &BoardScreen, cx: &Context) -> Vec<Hint> {
    match screen.question {
        Some(Question::Darts { fewest, .. }) => {
            return vec![
                Hint { key: if fewest == 1 { "1 2 3" } else { "2 3" }, label: "darts" },
                Action::Cancel.hint("cancel"),
            ];
        }
        Some(Question::Confirm { .. }) => {
            return vec![Action::Enter.hint("correct it"), Action::Cancel.hint("cancel")];
        }
        None if screen.table.selected().is_some() => return Table::<Match>::correction_hints(),
        None => {}
    }
    let is_over = screen.game().is_over();
    let mode = Hint { key: "/", label: if cx.totals { "single darts" } else { "totals" } };
    let pad = [mode, Hint { key: ".", label: "bust" }].into_iter().filter(|_| screen.is_x01() && !is_over);
    let correct = (!screen.table.moves().is_empty()).then(|| Action::Up.hint("correct"));
    let enter = Action::Enter.hint(if is_over { "rematch" } else { "score" });
    [enter].into_iter().chain(correct).chain(pad).chain(screen.table.undo_hints()).collect()
}

pub fn page(rules: Rules) -> Help {
    let darts = "Darts are T20, D16, 5, 25, BULL or MISS, one or several on a line. On the number pad, *20 is a treble, +16 a double, and - deletes or undoes.";
    let (title, paragraphs) = match rules {
        Rules::X01(rules) => {
            let out = match rules.out {
                Gate::Double => {
                    "Count down to exactly zero, ending on a double or the inner bull. Going below zero, leaving 1 or ending on another ring is a bust: the visit scores nothing."
                }
                Gate::Master => {
                    "Count down to exactly zero, ending on a double or a treble. Going below zero, leaving 1 or ending on a single is a bust: the visit scores nothing."
                }
                Gate::Straight => {
                    "Count down to exactly zero. Going below it is a bust: the visit scores nothing."
                }
            };
            let way_in = rules.double_in.then_some("Nothing scores before your first double.");
            let totals = "In totals mode, 60 is a whole visit; / switches to single darts, where =60 is. A full stop is a bust.";
            ("X01", [out].into_iter().chain(way_in).chain([totals, darts]).collect())
        }
        Rules::Cricket { cut_throat } => {
            let marks = "Three marks close a number: 15 to 20, and the bull. A double is two marks and a treble three, so T20 closes the 20.";
            let points = if cut_throat {
                "Further marks give points to all who still have the number open. Close everything with the fewest points to win."
            } else {
                "Further marks score while someone has the number open. Close everything with the most points to win."
            };
            ("Cricket", vec![marks, points, darts])
        }
    };
    Help { title, paragraphs, keys: vec![Action::Up, Action::PageUp, Action::Cancel] }
}
