//! Converts between a game's setup, which may change with the code, and its stored form, which may not.

use super::problem::Damage;
use super::{convert_darts, convert_words, format};
use crate::catalog::{Settings, Setup};

pub fn store_setup(setup: &Setup) -> format::Settings {
    match setup.settings() {
        Settings::Words(settings) => format::Settings::Words(convert_words::store(settings)),
        Settings::Kakao(settings) => convert_darts::store_kakao(settings),
        Settings::Board(settings) => convert_darts::store_match(settings),
    }
}

/// Converts stored settings and checks them. Whatever any release has written must pass.
pub fn restore_setup(stored: format::Settings) -> Result<Setup, Damage> {
    let settings = match stored {
        format::Settings::Words(words) => Settings::Words(convert_words::restore(words)?),
        darts => convert_darts::restore(darts)?,
    };
    Setup::checked(settings).map_err(Damage::Settings)
}
