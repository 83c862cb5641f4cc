//! Plurals, lists, signs and full stops.

use std::fmt::Display;

use super::say::{Message, Say, Ui};

/// `1 word`, `2 words`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    match noun {
        _ if count == "1" => format!("1 {noun}"),
        "life" => format!("{count} lives"),
        _ => format!("{count} {noun}s"),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn each(items: impl IntoIterator<Item = impl Say>, ui: Ui) -> Vec<String> {
    items.into_iter().map(|item| item.say(ui)).collect()
}

/// With a true minus sign.
pub fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

/// A clause as a sentence of its own. No clause starts with a name or a path, whose case this would change.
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
