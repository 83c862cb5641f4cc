//! The National Institute of Korean Language's entries, as hunspell-dict-ko's source package carries them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{hangul_key, read};

const MAX_MEANING_CHARS: usize = 110;
const RUDE_LABELS: [&str; 9] =
    ["속된 말로", "속되게", "낮잡아", "욕하는 말", "놀리는 말", "낮추는 말", "비웃는 말", "은어로", "얕잡아"];
/// Words of a definition, by their start, that make it unfit to show. Model-labelled.
const EXPLICIT: [&str; 21] = [
    "생식을 하는 데",
    "성교",
    "성기",
    "생식기",
    "성관계",
    "성적인",
    "성적으로",
    "성적 ",
    "성행위",
    "성욕",
    "성폭",
    "성매매",
    "매춘",
    "몸을 파",
    "몸을 팔",
    "음란",
    "음경",
    "정액",
    "강간",
    "육체관계",
    "육체적 관계",
];
const OLD_LABELS: [&str; 5] = ["(옛날에)", "(옛 말투로)", "예전에,", "옛말", "옛 이름"];
/// What may follow a noun within a word of an example sentence.
const PARTICLES: &str = "이 가 은 는 을 를 의 에 와 과 도 만 로 으로 에서 에게 에는 처럼 보다 부터 까지 이다 이에요 예요 이야 야 들 들이 들은 들을";

#[derive(Deserialize)]
struct Document {
    #[serde(rename = "000_KEYWORD")]
    keyword: String,
    #[serde(default)]
    import: Sources,
}

#[derive(Default, Deserialize)]
struct Sources {
    #[serde(rename = "한국어기초사전")]
    learners: Option<Source>,
    #[serde(rename = "표준국어대사전")]
    standard: Option<Source>,
    #[serde(rename = "우리말샘")]
    open: Option<Sense>,
}

#[derive(Deserialize)]
struct Source {
    #[serde(rename = "어휘 등급")]
    level: Option<String>,
    #[serde(rename = "주제 및 상황 범주")]
    category: Option<String>,
    #[serde(rename = "의미", default)]
    senses: Vec<Sense>,
    #[serde(rename = "활용", default)]
    conjugations: Vec<Conjugation>,
}

#[derive(Deserialize)]
struct Conjugation {
    #[serde(rename = "형태", default)]
    form: String,
}

#[derive(Deserialize)]
struct Sense {
    #[serde(rename = "뜻풀이", default)]
    definition: String,
    #[serde(rename = "용례.문장", default)]
    sentences: Vec<String>,
    #[serde(rename = "용례.대화", default)]
    dialogues: Vec<String>,
}

/// In the order in which learners meet words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Intermediate,
    Advanced,
    /// In the learners' dictionary, with no level.
    Ungraded,
    /// Only in the standard or the open dictionary.
    Beyond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Plain,
    Old,
    Rude,
    Explicit,
}

/// A noun, by the homonym that learners meet first.
pub struct Noun {
    pub level: Level,
    pub tone: Tone,
    pub meaning: String,
    /// How often it stands in the example sentences of other words.
    pub uses: u32,
}

#[derive(Default)]
pub struct Nikl {
    pub nouns: BTreeMap<String, Noun>,
    /// The headwords that may be written with spaces.
    pub phrases: BTreeSet<String>,
    /// Pronouns, numerals and bound nouns.
    pub noun_like: BTreeSet<String>,
    /// Spellings that the dictionaries list only to correct them.
    pub misspellings: BTreeSet<String>,
    /// Of verbs and adjectives, and whole adverbs: what looks like a noun to a parser, but is none.
    pub stems: BTreeSet<String>,
    /// Verbs and adjectives, as a dictionary lists them.
    pub verbs: BTreeSet<String>,
    /// The forms of those that the learners' dictionary gives, such as 예뻐 and 예쁩니다, and the polite 예뻐요.
    pub conjugations: BTreeSet<String>,
    /// From a category, or the noun that ends a definition, to the nouns of that kind in any homonym.
    pub kinds: BTreeMap<String, BTreeSet<String>>,
}

fn is_misspelling(definition: &str) -> bool {
    definition.is_empty() || definition.starts_with('→') || definition.contains(['⇒', '☞'])
}

fn tone(definition: &str) -> Tone {
    let has = |parts: &[&str]| parts.iter().any(|part| definition.contains(part));
    let spaced = format!(" {definition}");
    if EXPLICIT.iter().any(|start| spaced.contains(&format!(" {start}"))) {
        Tone::Explicit
    } else if has(&RUDE_LABELS) {
        Tone::Rude
    } else if has(&OLD_LABELS) {
        Tone::Old
    } else {
        Tone::Plain
    }
}

/// Without markup, and cut to its first sentence, or to two if the second is another sense.
fn one_line(definition: &str) -> String {
    let without_tags: String =
        definition.split('<').map(|part| part.split_once('>').map_or(part, |(_, rest)| rest)).collect();
    let text = without_tags.split_whitespace().collect::<Vec<_>>().join(" ").replace('ㆍ', ", ");
    let mut sentences = text.split_inclusive(". ");
    let first = sentences.next().unwrap_or_default();
    let second = sentences.next().filter(|second| second.starts_with("또는")).unwrap_or_default();
    let line = format!("{first}{second}").trim_end().to_owned();
    if line.chars().count() <= MAX_MEANING_CHARS {
        return line;
    }
    let start: String = line.chars().take(MAX_MEANING_CHARS).collect();
    format!("{}…", start.rsplit_once(' ').map_or(&*start, |(whole_words, _)| whole_words))
}

impl Sources {
    /// The first sense that is no misspelling.
    fn first_sense(&self) -> Option<(Level, &str)> {
        let level = match self.learners.as_ref().map(|source| source.level.as_deref()) {
            Some(Some("초급")) => Level::Beginner,
            Some(Some("중급")) => Level::Intermediate,
            Some(Some("고급")) => Level::Advanced,
            Some(_) => Level::Ungraded,
            None => Level::Beyond,
        };
        let senses =
            self.learners.iter().chain(&self.standard).flat_map(|source| &source.senses).chain(&self.open);
        senses
            .map(|sense| sense.definition.as_str())
            .find(|text| !is_misspelling(text))
            .map(|text| (level, text))
    }

    fn is_from_the_institute(&self) -> bool {
        self.learners.is_some() || self.standard.is_some() || self.open.is_some()
    }
}

impl Nikl {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut paths: Vec<_> =
            fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        // The legacy files are not the Institute's, and have another licence.
        paths.retain(|path| !path.to_string_lossy().ends_with("-legacy.yaml"));
        paths.sort();
        let mut nikl = Self::default();
        let mut uses = HashMap::new();
        for path in paths {
            for document in serde_yaml_ng::Deserializer::from_str(&read(&path)?) {
                let document =
                    Option::<Document>::deserialize(document).with_context(|| path.display().to_string())?;
                document.into_iter().for_each(|document| nikl.add(&document, &mut uses));
            }
        }
        for (word, noun) in &mut nikl.nouns {
            let forms = PARTICLES.split(' ').chain([""]).map(|particle| format!("{word}{particle}"));
            noun.uses = forms.filter_map(|form| uses.get(&form)).sum();
        }
        nikl.misspellings.retain(|word| !nikl.nouns.contains_key(word));
        Ok(nikl)
    }

    fn add(&mut self, document: &Document, uses: &mut HashMap<String, u32>) {
        let [headword, part, ..] = document.keyword.split("__").collect::<Vec<_>>()[..] else { return };
        let senses = document.import.learners.iter().flat_map(|source| &source.senses);
        let examples = senses.flat_map(|sense| sense.sentences.iter().chain(&sense.dialogues));
        let words = examples.flat_map(|example| example.split(|c: char| !c.is_alphabetic()));
        // Every entry has about as many examples of its own, so those say nothing.
        for word in words.filter(|word| !word.starts_with(headword.trim_end_matches('다'))) {
            *uses.entry(word.to_owned()).or_default() += 1;
        }
        let key = hangul_key(&headword.replace([' ', '_', '-', '^'], ""));
        let Some(key) = key.filter(|_| document.import.is_from_the_institute()) else { return };
        if headword.contains([' ', '_', '^']) {
            self.phrases.insert(headword.replace('-', "").replace('^', " "));
        }
        match (part, document.import.first_sense()) {
            ("명사", Some((level, definition))) => {
                let category =
                    document.import.learners.as_ref().and_then(|source| source.category.as_deref());
                let sentence = definition.split(". ").next().map(|sentence| sentence.trim_end_matches('.'));
                for kind in category.into_iter().chain(sentence).filter_map(|text| text.rsplit(' ').next()) {
                    self.kinds.entry(kind.to_owned()).or_default().insert(key.clone());
                }
                let noun = Noun { level, tone: tone(definition), meaning: one_line(definition), uses: 0 };
                // Homonyms come in their dictionary's order, which decides among equals.
                let rank = |noun: &Noun| (noun.level, noun.tone);
                if self.nouns.get(&key).is_none_or(|known| rank(&noun) < rank(known)) {
                    self.nouns.insert(key, noun);
                }
            }
            ("명사", None) => self.misspellings.extend([key]),
            ("대명사" | "수사" | "의존_명사" | "의존 명사", _) => self.noun_like.extend([key]),
            ("동사" | "형용사", _) => self.add_verb(key, &document.import),
            _ => self.stems.extend([key]),
        }
    }

    fn add_verb(&mut self, verb: String, sources: &Sources) {
        self.stems.extend(verb.strip_suffix('다').map(String::from));
        self.verbs.insert(verb);
        for conjugation in sources.learners.iter().flat_map(|source| &source.conjugations) {
            let forms =
                [conjugation.form.clone(), format!("{}요", conjugation.form).replace("하여요", "해요")];
            self.conjugations.extend(forms.iter().filter_map(|form| hangul_key(form)));
        }
    }
}
