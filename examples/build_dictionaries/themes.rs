//! The words of each theme. The sources decide what is accepted, and the written lists what is offered.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hotseat::unstable::words::commonness::{ACCEPTED_ONLY, Commonness};

use crate::geography::Geography;
use crate::mecab::Mecab;
use crate::nikl::Nikl;
use crate::wordnet::WordNet;
use crate::written::{Level, Meaning, Written, add_as_known, written};
use crate::{Words, phrase_key};

const ANIMAL_SYNSETS: [&str; 1] = ["00015388"];
const FOOD_SYNSETS: [&str; 2] = ["00021265", "07555863"];
/// Bodies of water, mountains and the like, islands, districts, and areas such as deserts.
const PLACE_SYNSETS: [&str; 5] = ["09225146", "09287968", "09334396", "08552138", "08574314"];
/// The Institute's categories, and the nouns that end a member's definition.
const ANIMAL_KINDS: &str = "동물류 곤충류 동물 짐승 가축 포유류 포유동물 파충류 양서류 연체동물 절지동물 새 철새 텃새 물새 \
    물고기 바닷물고기 민물고기 곤충 벌레 조개 개 소 뱀 게 곰 나비 고래 원숭이 사슴 개구리 공룡 닭 돼지 오리 거미";
const FOOD_KINDS: &str = "음식 채소 곡류 과일 음료 식재료 요리 반찬 식품 간식 과자 빵 떡 국 찌개 죽 밥 국수 김치 나물 \
    고기 양념 조미료 음료수 생선 젓갈 사탕 곡식 열매 만두 소스 버섯";
/// The syllables that end the name of an island, a mountain, a river, a lake, a sea or a district.
const PLACE_ENDINGS: &str = "도섬산강호해시군구동";

#[derive(Clone)]
struct Member {
    spelling: String,
    commonness: Commonness,
    /// Only the members of a written list have a meaning of the theme's own.
    meaning: Option<&'static str>,
}

/// The members, by folded key.
#[derive(Clone, Default)]
pub struct Theme(BTreeMap<String, Member>);

impl Theme {
    fn accepting<S: AsRef<str>>(mut self, names: impl IntoIterator<Item = S>) -> Self {
        for name in names {
            let spelling = name.as_ref().replace('_', " ");
            if let Some(key) = phrase_key(&spelling) {
                self.0.entry(key).or_insert(Member { spelling, commonness: ACCEPTED_ONLY, meaning: None });
            }
        }
        self
    }

    /// A written line overrides what the sources say of its word.
    fn with_members(mut self, list: &Written) -> Self {
        for (key, line) in &list.0 {
            let commonness =
                if let Level::Offered(commonness) = line.level { commonness } else { ACCEPTED_ONLY };
            let meaning = if let Meaning::Own(meaning) = line.meaning { Some(meaning) } else { None };
            if line.level == Level::Refused {
                self.0.remove(key);
            } else {
                self.0.insert(key.clone(), Member { spelling: line.spelling.clone(), commonness, meaning });
            }
        }
        self
    }

    /// Accepts the plurals that the dictionary has, and those of written phrases.
    fn with_plurals(self, english: &Words, wordnet: &WordNet) -> Self {
        let phrases = self.written().filter(|(_, member)| member.spelling.contains(' '));
        let phrases = phrases.map(|(_, member)| format!("{}s", member.spelling));
        let is_plural = |word: &&String| wordnet.singulars(word).iter().any(|one| self.0.contains_key(one));
        let plurals: Vec<String> = english.keys().filter(is_plural).cloned().chain(phrases).collect();
        self.accepting(plurals)
    }

    fn written(&self) -> impl Iterator<Item = (&String, &Member)> {
        self.0.iter().filter(|(_, member)| member.meaning.is_some())
    }

    pub fn meanings(&self) -> impl Iterator<Item = (String, String)> {
        self.written().filter_map(|(key, member)| Some((key.clone(), member.meaning?.to_owned())))
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(|member| member.spelling.as_str())
    }

    /// Writes `spelling<TAB>commonness`, and a tab and the meaning if there is one. Rude words are accepted only.
    pub fn lines(&self, rude: &BTreeSet<String>) -> String {
        let line = |(key, member): (&String, &Member)| {
            let commonness = if rude.contains(key) { ACCEPTED_ONLY } else { member.commonness };
            let meaning = member.meaning.map(|meaning| format!("\t{meaning}")).unwrap_or_default();
            format!("{}\t{commonness}{meaning}\n", member.spelling)
        };
        self.0.iter().map(line).collect()
    }
}

/// The four themes of one language.
pub struct Themes {
    pub animals: Theme,
    pub food: Theme,
    countries: Theme,
    pub places: Theme,
}

fn countries(geography: &Geography, list: &Written) -> Theme {
    Theme::default().accepting(&geography.countries).accepting(&geography.territories).with_members(list)
}

fn with_regions_and_cities(countries: &Theme, geography: &Geography) -> Theme {
    countries.clone().accepting(&geography.regions).accepting(&geography.cities)
}

impl Themes {
    pub fn english(scowl: &Words, wordnet: &WordNet, geography: &Geography) -> Result<Self> {
        let things = |roots: &[&str], list: Written| {
            let theme = Theme::default().accepting(wordnet.kinds_of(roots)).with_members(&list);
            theme.with_plurals(scowl, wordnet).with_members(&list)
        };
        let countries = countries(geography, &written!("countries-en")?);
        let places =
            with_regions_and_cities(&countries, geography).accepting(wordnet.names_of(&PLACE_SYNSETS));
        Ok(Self {
            animals: things(&ANIMAL_SYNSETS, written!("animals-en")?),
            food: things(&FOOD_SYNSETS, written!("food-en")?),
            countries,
            places: places.with_members(&written!("places-en")?),
        })
    }

    pub fn korean(nikl: &Nikl, mecab: &Mecab, geography: &Geography) -> Result<Self> {
        let things = |kinds: &str, list: Written| {
            let nouns = kinds.split_whitespace().filter_map(|kind| nikl.kinds.get(kind)).flatten();
            Theme::default().accepting(nouns).with_members(&list)
        };
        // Most of mecab's 50,000 places are hamlets and stations, and many are spelt as a common noun is.
        let is_likely_place = |name: &&String| {
            name.chars().count() <= 3
                && name.ends_with(|last| PLACE_ENDINGS.contains(last))
                && !mecab.common.contains(*name)
        };
        let countries = countries(geography, &written!("countries-ko")?);
        let places = with_regions_and_cities(&countries, geography)
            .accepting(mecab.places.iter().filter(is_likely_place));
        Ok(Self {
            animals: things(ANIMAL_KINDS, written!("animals-ko")?),
            food: things(FOOD_KINDS, written!("food-ko")?),
            countries,
            places: places.with_members(&written!("places-ko")?),
        })
    }

    pub fn by_name(&self) -> [(&str, &Theme); 4] {
        [
            ("animals", &self.animals),
            ("food", &self.food),
            ("countries", &self.countries),
            ("places", &self.places),
        ]
    }

    /// Adds every written member to the dictionary of its language.
    pub fn widen(&self, words: &mut Words) {
        for (key, _) in self.by_name().into_iter().flat_map(|(_, theme)| theme.written()) {
            add_as_known(words, key);
        }
    }
}
