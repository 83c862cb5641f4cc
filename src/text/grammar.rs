//! Plurals, lists, signs and full stops.

use std::fmt::Display;

use super::say::{Message, Say, Ui};

/// Writes a count with its English noun, as in `1 word` or `2 words`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    match noun {
        _ if count == "1" => format!("1 {noun}"),
        "life" => format!("{count} lives"),
        _ => format!("{count} {noun}s"),
    }
}

/// Joins items as English does: `a`, `a and b`, or `a, b and c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn each(items: impl IntoIterator<Item = impl Say>, ui: Ui) -> Vec<String> {
    items.into_iter().map(|item| item.say(ui)).collect()
}

/// Writes a number with a true minus sign in place of a hyphen.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

pub fn ends_in_digit(name: &str) -> bool {
    name.ends_with(|c: char| c.is_ascii_digit())
}

/// Writes a count after a name. It stands in brackets where it would run into the name, as in `Player 1 (2)`.
pub fn with_count(name: &str, count: impl Display) -> String {
    if ends_in_digit(name) { format!("{name}\u{a0}({count})") } else { format!("{name}\u{a0}{count}") }
}

/// Gives a clause a capital and a full stop. No clause starts with a name or a path, whose case this would change.
pub fn sentence(clause: impl Say) -> impl Say {
    Message(move |ui| {
        let clause = clause.say(ui);
        let mut chars = clause.chars();
        let first =
            chars.next().map(|first| if ui == Ui::English { first.to_ascii_uppercase() } else { first });
        first
            .into_iter()
            .chain(chars)
            .chain((!clause.ends_with(['.', '?', '!', '…'])).then_some('.'))
            .collect()
    })
}
