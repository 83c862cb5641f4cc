//! The words of each theme. The sources decide what is accepted, and the lists in `members` what is offered.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hotseat::unstable::commonness::{ACCEPTED_ONLY, Commonness, EVERYDAY};

use crate::geography::Geography;
use crate::nikl::Nikl;
use crate::wordnet::WordNet;
use crate::{Words, phrase_key};

/// Each line is a commonness, or `no` for words to refuse, and then words with `_` for a space.
macro_rules! members {
    ($name:literal) => {
        include_str!(concat!("../../assets/dictionaries/members/", $name, ".txt"))
    };
}

const ANIMAL_SYNSETS: [&str; 1] = ["00015388"];
const FOOD_SYNSETS: [&str; 2] = ["00021265", "07555863"];
/// The Institute's categories, and the nouns that end a member's definition.
const ANIMAL_KINDS: &str = "동물류 곤충류 동물 짐승 가축 포유류 포유동물 파충류 양서류 연체동물 절지동물 새 철새 텃새 물새 \
    물고기 바닷물고기 민물고기 곤충 벌레 조개 개 소 뱀 게 곰 나비 고래 원숭이 사슴 개구리 공룡 닭 돼지 오리 거미";
const FOOD_KINDS: &str = "음식 채소 곡류 과일 음료 식재료 요리 반찬 식품 간식 과자 빵 떡 국 찌개 죽 밥 국수 김치 나물 \
    고기 양념 조미료 음료수 생선 젓갈 사탕 곡식 열매 만두 소스 버섯";

/// By folded key: the spelling and its commonness.
#[derive(Clone, Default)]
pub struct Theme(BTreeMap<String, (String, Commonness)>);

impl Theme {
    fn add<S: AsRef<str>>(mut self, names: impl IntoIterator<Item = S>, commonness: Commonness) -> Self {
        for name in names {
            let name = name.as_ref().replace('_', " ");
            if let Some(key) = phrase_key(&name) {
                self.0.entry(key).or_insert((name, commonness));
            }
        }
        self
    }

    /// A listed word overrides what the sources say of it.
    fn with_members(mut self, list: &str) -> Result<Self> {
        for (rank, names) in list.lines().filter_map(|line| line.split_once(' ')) {
            for key in names.split(' ').filter_map(phrase_key) {
                self.0.remove(&key);
            }
            if rank != "no" {
                self = self.add(names.split(' '), rank.parse()?);
            }
        }
        Ok(self)
    }

    /// Of offered members, and of any other whose plural the dictionary has.
    fn with_plurals(self, english: &Words, wordnet: &WordNet) -> Self {
        let phrases = self.offered().filter(|name| name.contains(' ')).map(|name| format!("{name}s"));
        let is_plural = |word: &&String| wordnet.singulars(word).iter().any(|one| self.0.contains_key(one));
        let plurals: Vec<String> = english.keys().filter(is_plural).cloned().chain(phrases).collect();
        self.add(plurals, ACCEPTED_ONLY)
    }

    pub fn offered(&self) -> impl Iterator<Item = &str> {
        self.0.values().filter(|(_, commonness)| *commonness <= EVERYDAY).map(|(name, _)| name.as_str())
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|(spelling, _)| spelling.as_str())
    }

    /// `spelling<TAB>commonness`, with rude words accepted only.
    pub fn lines(&self, rude: &BTreeSet<String>) -> String {
        let line = |(key, (spelling, commonness)): (&String, &(String, Commonness))| {
            format!("{spelling}\t{}\n", if rude.contains(key) { ACCEPTED_ONLY } else { *commonness })
        };
        self.0.iter().map(line).collect()
    }
}

fn countries_and_places(geography: &Geography, countries: &str, places: &str) -> Result<[Theme; 2]> {
    let countries = Theme::default()
        .add(&geography.countries, EVERYDAY)
        .add(&geography.territories, ACCEPTED_ONLY)
        .with_members(countries)?;
    let others = geography.regions.iter().chain(&geography.cities);
    let places = countries.clone().add(others, ACCEPTED_ONLY).with_members(places)?;
    Ok([countries, places])
}

pub fn english_places(geography: &Geography) -> Result<[Theme; 2]> {
    countries_and_places(geography, members!("countries-en"), members!("places-en"))
}

pub fn korean_places(geography: &Geography) -> Result<[Theme; 2]> {
    countries_and_places(geography, members!("countries-ko"), members!("places-ko"))
}

/// Animals and food.
pub fn english_things(english: &Words, wordnet: &WordNet) -> Result<[Theme; 2]> {
    let theme = |roots: &[&str], list| -> Result<Theme> {
        let theme = Theme::default().add(wordnet.kinds_of(roots), ACCEPTED_ONLY).with_members(list)?;
        theme.with_plurals(english, wordnet).with_members(list)
    };
    Ok([theme(&ANIMAL_SYNSETS, members!("animals-en"))?, theme(&FOOD_SYNSETS, members!("food-en"))?])
}

/// Animals and food.
pub fn korean_things(nikl: &Nikl) -> Result<[Theme; 2]> {
    let theme = |kinds: &str, list| {
        let nouns = kinds.split_whitespace().filter_map(|kind| nikl.kinds.get(kind)).flatten();
        Theme::default().add(nouns, ACCEPTED_ONLY).with_members(list)
    };
    Ok([theme(ANIMAL_KINDS, members!("animals-ko"))?, theme(FOOD_KINDS, members!("food-ko"))?])
}
