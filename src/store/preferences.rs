//! The choices made in the menu. They have a file of their own, since they hold for every game.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, disk, format};

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Preferences {
    /// The code of the interface's language. It stays text, since a later version may have more languages.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ui: Option<String>,
    pub plain: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub silent: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub no_mouse: bool,
    /// Fields that a later version has added are kept here, and written back unchanged.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Store {
    fn preferences_path(&self) -> PathBuf {
        self.root.join("preferences.json")
    }

    /// A file that is missing or spoiled means that nothing was chosen.
    pub fn preferences(&self) -> Preferences {
        disk::read_json(&self.preferences_path()).unwrap_or_default()
    }

    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> std::io::Result<()> {
        let mut preferences = self.preferences();
        change(&mut preferences);
        disk::replace(&self.preferences_path(), &format::line(&preferences))
    }
}
