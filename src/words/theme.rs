//! The built-in word lists, which players know as themes.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Dictionary, Lang, ListEntry, Word};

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

    /// Each line has a word, its commonness and perhaps its meaning in this theme, with tabs between them.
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
                let mut columns = line.split('\t');
                let word = Word::phrase(columns.next()?).ok()?;
                let commonness = columns.next()?.parse().ok()?;
                Some((ListEntry { word, meaning: columns.next().map(String::from) }, commonness))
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
    fn a_place_is_whatever_a_table_would_call_one() {
        let places = [
            (Lang::English, "texas california everest nile sahara sicily"),
            (Lang::Korean, "독도 경기도 강남 한라산 태평양"),
        ];
        for (lang, names) in places {
            assert_eq!(names.split(' ').find(|name| !Theme::Places.dictionary(lang).contains(name)), None);
        }
    }

    #[test]
    fn a_member_has_its_themes_own_sense() {
        let meaning =
            |theme: Theme| theme.dictionary(Lang::English).meaning(&"turkey".parse().unwrap()).unwrap();
        assert!(meaning(Theme::Animals).contains("bird") && meaning(Theme::Countries).contains("country"));
    }

    #[test]
    fn only_clear_members_are_offered() {
        let offers = Theme::Animals.dictionary(Lang::English).offers(&Chain::default());
        let is_offered = |key| offers.iter().any(|word| word.key == key);
        assert_eq!(["tiger", "polarbear", "man", "table"].map(is_offered), [true, true, false, false]);
    }
}
