//! The built-in word lists, which players know as themes.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Dictionary, Lang, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Animals,
    Food,
    Countries,
    Places,
}

/// Gives a theme's two files, in the order of [`Lang`].
macro_rules! files {
    ($name:literal) => {
        [
            include_str!(concat!("../../assets/dictionaries/themes/", $name, "-en.txt")),
            include_str!(concat!("../../assets/dictionaries/themes/", $name, "-ko.txt")),
        ]
    };
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Animals, Self::Food, Self::Countries, Self::Places];

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// Each line has a word, a tab and the word's commonness.
    fn lines(self, lang: Lang) -> std::str::Lines<'static> {
        let files = match self {
            Self::Animals => files!("animals"),
            Self::Food => files!("food"),
            Self::Countries => files!("countries"),
            Self::Places => files!("places"),
        };
        files[lang as usize].lines()
    }

    /// The theme's words in this language. They are parsed on first use.
    pub fn dictionary(self, lang: Lang) -> &'static Dictionary {
        static PARSED: [[OnceLock<Dictionary>; 2]; 4] = [const { [const { OnceLock::new() }; 2] }; 4];
        PARSED[self as usize][lang as usize].get_or_init(|| {
            let members = self.lines(lang).filter_map(|line| {
                let (spelling, commonness) = line.split_once('\t')?;
                Some((Word::phrase(spelling).ok()?, commonness.parse().ok()?))
            });
            Dictionary::from_members(members.collect())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Chain;

    #[test]
    fn every_line_of_every_theme_is_a_word_of_its_own() {
        for theme in Theme::ALL {
            for lang in [Lang::English, Lang::Korean] {
                assert_eq!(theme.dictionary(lang).len(), theme.lines(lang).count(), "{theme:?} {lang:?}");
                assert!(theme.dictionary(lang).offers(&Chain::default()).len() >= 100, "{theme:?} {lang:?}");
            }
        }
    }

    #[test]
    fn only_clear_members_are_offered() {
        let offers = Theme::Animals.dictionary(Lang::English).offers(&Chain::default());
        let is_offered = |key| offers.iter().any(|word| word.key == key);
        assert_eq!(["tiger", "polarbear", "man", "table"].map(is_offered), [true, true, false, false]);
    }
}
