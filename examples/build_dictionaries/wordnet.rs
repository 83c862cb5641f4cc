//! One-line meanings, base forms and usage labels from WordNet.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Context, Result};

use crate::read;

/// Each part of speech: its file name, its codes in sense keys, and its regular endings as `ending>base`.
const PARTS: [(&str, &str, &str); 4] = [
    ("noun", "1", "s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y"),
    ("verb", "2", "s> ies>y es>e es> ed>e ed> ing>e ing>"),
    ("adj", "35", "er> est> er>e est>e"),
    ("adv", "4", ""),
];
/// The synsets of the usage labels "disparagement", "ethnic slur" and "obscenity".
const OFFENSIVE_LABELS: [&str; 3] = ["06717170", "06718862", "07124340"];
/// WordNet leaves out function words, so to it "at" is a coin and "may" a shrub.
const ONLY_ODD_SENSES: [&str; 3] = ["at", "he", "may"];

/// The lexicographer files of animals, artifacts, the body, food, natural objects, plants and substances.
const CONCRETE_FILES: [u8; 7] = [5, 6, 8, 13, 17, 20, 27];
const ANIMAL_FILE: u8 = 5;
const ARTIFACT_FILE: u8 = 6;
const FOOD_FILE: u8 = 13;
const PERSON_FILE: u8 = 18;
/// Words that make a definition unfit to show, with `*` for any ending. Model-labelled.
const EXPLICIT: &str = "sex sexual* sexy intercourse genital* penis* penile phall* vagina* vulva* clitor* testic* \
    testis testes scrot* semen ejaculat* masturbat* orgasm* erotic* copulat* coitus coital fornicat* sodom* fellat* \
    cunniling* prostitut* whore* brothel* pimp* obscen* porn* lewd* lascivious* lecher* lust lustful* rape raped \
    rapes raping rapist* incest* anal anus foreskin* striptease* aphrodisiac* promiscu* seduc* slut* fuck* shit* \
    nipple* pubic orgy orgies";
/// An -ing noun or an -ed adjective that was met this often is a word of its own.
const ESTABLISHED_USES: u32 = 5;

struct Synset {
    lemmas: Vec<String>,
    gloss: String,
    is_name: bool,
    /// The lexicographer file, such as 5 for animals.
    file: u8,
    hyponyms: Vec<String>,
    /// The named things of this kind, as the Nile is of a river.
    instances: Vec<String>,
    is_explicit: bool,
    is_offensive: bool,
}

struct Part {
    synsets: HashMap<String, Synset>,
    /// Each lemma's synsets, the most used first.
    senses: HashMap<String, Vec<String>>,
    /// How often a lemma was met in each of its senses, numbered from 1.
    uses: HashMap<(String, usize), u32>,
    irregular: HashMap<String, Vec<String>>,
    endings: &'static str,
}

pub struct WordNet(Vec<Part>);

fn is_explicit(gloss: &str) -> bool {
    let gloss = gloss.to_lowercase().replace("either sex", "").replace("same sex", "");
    gloss.split(|c: char| !c.is_alphabetic()).any(|word| {
        let matches =
            |listed: &str| listed.strip_suffix('*').map_or(word == listed, |start| word.starts_with(start));
        EXPLICIT.split_whitespace().any(matches)
    })
}

fn synset(line: &str) -> Option<(String, Synset)> {
    let (head, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = head.split(' ').collect();
    let count = usize::from_str_radix(fields.get(3)?, 16).ok()?;
    let lemmas = fields.get(4..4 + 2 * count)?.iter().step_by(2);
    let gloss = gloss.split([';', '"']).next()?.trim_end_matches([' ', ':', ',']).trim();
    let is_labelled = fields.windows(2).any(|pair| pair[0] == ";u" && OFFENSIVE_LABELS.contains(&pair[1]));
    let says_so = ["offensive term", "offensive name", "disparaging term", "derogatory term", "obscene term"];
    let pointers = |kind: &str| {
        fields.windows(2).filter(|pair| pair[0] == kind).map(|pair| pair[1].to_owned()).collect()
    };
    let synset = Synset {
        lemmas: lemmas.filter_map(|lemma| lemma.split('(').next()).map(String::from).collect(),
        gloss: gloss.replace('`', "'"),
        file: fields[1].parse().ok()?,
        hyponyms: pointers("~"),
        instances: pointers("~i"),
        is_explicit: is_explicit(gloss),
        is_name: fields.contains(&"@i"),
        is_offensive: is_labelled || says_so.iter().any(|phrase| gloss.contains(phrase)),
    };
    Some((fields[0].to_owned(), synset))
}

fn index_entry(line: &str) -> Option<(String, Vec<String>)> {
    let fields: Vec<String> = line.split_whitespace().map(String::from).collect();
    let count: usize = fields.get(2)?.parse().ok()?;
    Some((fields[0].clone(), fields.get(fields.len().checked_sub(count)?..)?.to_vec()))
}

fn use_count(line: &str, codes: &str) -> Option<((String, usize), u32)> {
    let [key, sense, count] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let (lemma, code) = key.split_once('%')?;
    codes
        .contains(code.chars().next()?)
        .then_some(((lemma.to_owned(), sense.parse().ok()?), count.parse().ok()?))
}

impl Part {
    fn bases(&self, word: &str) -> Vec<String> {
        let regular = self.endings.split_whitespace().filter_map(|rule| {
            let (ending, base_ending) = rule.split_once('>')?;
            // "his" is no plural of "hi".
            let shortest = if ending == "s" { 3 } else { 2 };
            Some(format!("{}{base_ending}", word.strip_suffix(ending)?)).filter(|base| base.len() >= shortest)
        });
        self.irregular.get(word).cloned().unwrap_or_else(|| regular.collect())
    }

    /// The senses that are written as the lemma is, each with its count of uses.
    fn senses_of<'a>(&'a self, lemma: &str) -> impl Iterator<Item = (u32, &'a Synset)> {
        let filed = lemma.to_lowercase();
        let numbered = (1..).zip(self.senses.get(&filed).into_iter().flatten());
        let senses = numbered.filter_map(move |(n, id)| {
            Some((self.uses.get(&(filed.clone(), n)).copied().unwrap_or(0), self.synsets.get(id)?))
        });
        senses.filter(move |(_, synset)| synset.lemmas.iter().any(|own| own == lemma))
    }

    /// The most used sense that is written in lower case, so is no name or symbol, with its count of uses.
    fn best_sense(&self, lemma: &str) -> Option<(u32, &Synset)> {
        let plain = self.senses_of(lemma).filter(|(_, synset)| !synset.is_name);
        plain.min_by_key(|&(uses, _)| Reverse(uses))
    }

    /// The sense fit to show that a player most likely means, with its weight.
    fn likeliest_sense(&self, lemma: &str) -> Option<(u32, &Synset)> {
        let shown = self.senses_of(lemma).filter(|(_, synset)| !synset.is_name && synset.is_fit_to_show());
        let weighed = shown.map(|(uses, synset)| (synset.weight(lemma, uses), synset));
        weighed.min_by_key(|&(weight, _)| Reverse(weight))
    }
}

impl Synset {
    fn is_fit_to_show(&self) -> bool {
        !self.is_offensive && !self.is_explicit
    }

    /// The counts are few and come from prose, while a player thinks of things. So a thing counts more, if
    /// anything shows that the sense is more than a curiosity.
    fn weight(&self, lemma: &str, uses: u32) -> u32 {
        let is_main_name = self.lemmas[0] == lemma;
        let has_kinds = !self.hyponyms.is_empty();
        let is_attested = uses > 0 || is_main_name && has_kinds;
        let factor = match self.file {
            ANIMAL_FILE if is_attested => 8,
            file if is_attested && CONCRETE_FILES.contains(&file) => 4,
            _ => 2,
        };
        (3 * uses + 1) * factor
    }
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let counts = read(&folder.join("cntlist.rev"))?;
        let parts = PARTS.into_iter().map(|(name, codes, endings)| {
            let irregular = read(&folder.join(format!("{name}.exc")))?;
            let irregular = irregular.lines().map(|line| {
                let (form, bases) = line.split_once(' ').context("an exception without a base form")?;
                Ok((form.to_owned(), bases.split_whitespace().map(String::from).collect()))
            });
            Ok(Part {
                synsets: read(&folder.join(format!("data.{name}")))?.lines().filter_map(synset).collect(),
                senses: read(&folder.join(format!("index.{name}")))?
                    .lines()
                    .filter_map(index_entry)
                    .collect(),
                uses: counts.lines().filter_map(|line| use_count(line, codes)).collect(),
                irregular: irregular.collect::<Result<_>>()?,
                endings,
            })
        });
        Ok(Self(parts.collect::<Result<_>>()?))
    }

    /// The word's own likeliest sense. Where its base form is far more used, that one's: "are" is a
    /// form of "be" before it is a unit of area.
    pub fn meaning(&self, word: &str) -> Option<String> {
        // Where the counts cannot decide, a thing wins, and then the part of speech with the most senses.
        let own = self
            .0
            .iter()
            .filter_map(|part| Some((part.likeliest_sense(word)?, part.senses_of(word).count())));
        let own = own
            .min_by_key(|&((weight, synset), senses)| {
                Reverse((weight, CONCRETE_FILES.contains(&synset.file), senses))
            })
            .map(|(sense, _)| sense);
        let inherited = self.0.iter().flat_map(|part| {
            part.bases(word).into_iter().filter_map(|base| Some((part.likeliest_sense(&base)?, base)))
        });
        let inherited =
            inherited.filter(|(_, base)| base != word).min_by_key(|((weight, _), _)| Reverse(*weight));
        // A long word that only looks inflected, such as "building", keeps its own sense.
        let may_inherit = word.ends_with('s') || word.len() <= 3;
        let inherited =
            inherited.filter(|((weight, _), _)| own.is_none_or(|own| may_inherit && *weight > 5 * own.0));
        match inherited {
            Some(((_, synset), base)) => Some(format!("({base}) {}", synset.gloss)),
            None => own.filter(|_| !ONLY_ODD_SENSES.contains(&word)).map(|(_, synset)| synset.gloss.clone()),
        }
    }

    /// Of a phrase or a name, whose capitals count.
    pub fn meaning_as_spelt(&self, lemma: &str) -> Option<String> {
        let senses = self.0.iter().flat_map(|part| part.senses_of(lemma));
        // A city that shares its name with somebody is not that person.
        let mut shown = senses
            .filter(|(_, synset)| synset.is_fit_to_show() && !(synset.is_name && synset.file == PERSON_FILE));
        shown.next().map(|(_, synset)| synset.gloss.clone())
    }

    /// Hyphenated words, and nouns of two words that were met in use or name an animal, artifact, food or person.
    pub fn everyday_compounds(&self) -> BTreeSet<&str> {
        let mut compounds = BTreeSet::new();
        for (place, part) in self.0.iter().enumerate() {
            for lemma in part.senses.keys().filter(|lemma| lemma.contains(['_', '-'])) {
                let Some((uses, synset)) = part.best_sense(lemma) else { continue };
                let files = [ANIMAL_FILE, ARTIFACT_FILE, FOOD_FILE, PERSON_FILE];
                let is_thing =
                    uses > 0 || part.senses_of(lemma).any(|(_, sense)| files.contains(&sense.file));
                let is_everyday = match lemma.matches('_').count() {
                    0 => true,
                    1 => place == 0 && is_thing,
                    _ => false,
                };
                compounds.extend((is_everyday && synset.is_fit_to_show()).then_some(lemma.as_str()));
            }
        }
        compounds
    }

    /// Every form that the word could be an inflection of.
    pub fn bases(&self, word: &str) -> Vec<String> {
        self.0.iter().flat_map(|part| part.bases(word)).collect()
    }

    /// The forms that the word is an inflection of, each in a part of speech that the form has.
    pub fn true_bases(&self, word: &str) -> impl Iterator<Item = String> {
        self.0.iter().flat_map(move |part| {
            part.bases(word).into_iter().filter(move |base| base != word && part.best_sense(base).is_some())
        })
    }

    pub fn singulars(&self, word: &str) -> Vec<String> {
        self.0[0].bases(word)
    }

    /// Whether a word that looks inflected has a life of its own, as "building" has and "walked" has not.
    pub fn stands_alone(&self, word: &str) -> bool {
        let [noun, verb, adjective, adverb] = [0, 1, 2, 3].map(|part| self.0[part].best_sense(word));
        let is_established =
            |sense: Option<(u32, _)>| sense.is_some_and(|(uses, _)| uses >= ESTABLISHED_USES);
        let is_irregular_plural = self.0[0].irregular.get(word).is_some_and(|ones| ones[0] != word);
        if verb.is_some() {
            true
        } else if ["ss", "us", "is", "ics"].iter().any(|ending| word.ends_with(ending)) {
            noun.or(adjective).or(adverb).is_some()
        } else if word.ends_with('s') {
            // A plural of nothing that WordNet knows, such as "lens", is no plural.
            noun.or(adjective).or(adverb).is_some() && self.true_bases(word).next().is_none()
        } else if word.ends_with("ing") {
            is_established(noun)
                || is_established(adjective)
                || noun.is_some_and(|(_, synset)| CONCRETE_FILES.contains(&synset.file))
        } else {
            noun.is_some() && !is_irregular_plural || word.ends_with("ed") && is_established(adjective)
        }
    }

    /// These noun synsets, and every kind of them.
    fn below(&self, roots: &[&str]) -> Vec<&Synset> {
        let mut open = roots.to_vec();
        let mut found = Vec::new();
        while let Some(synset) = open.pop().and_then(|id| self.0[0].synsets.get(id)) {
            found.push(synset);
            open.extend(synset.hyponyms.iter().map(String::as_str));
        }
        found
    }

    /// The words for every noun below these synsets.
    pub fn kinds_of(&self, roots: &[&str]) -> Vec<&str> {
        let lemmas = self.below(roots).into_iter().flat_map(|synset| &synset.lemmas);
        // Backwards, so that a spelling in lower case comes before the same one with a capital.
        BTreeSet::from_iter(lemmas.map(String::as_str)).into_iter().rev().collect()
    }

    /// The proper names of the things below these synsets, without abbreviations such as TX.
    pub fn names_of(&self, roots: &[&str]) -> BTreeSet<&str> {
        let ids = self.below(roots).into_iter().flat_map(|synset| &synset.instances);
        let lemmas = ids.filter_map(|id| self.0[0].synsets.get(id)).flat_map(|synset| &synset.lemmas);
        let is_name =
            |lemma: &&str| lemma.starts_with(char::is_uppercase) && lemma.contains(char::is_lowercase);
        lemmas.map(String::as_str).filter(is_name).collect()
    }

    pub fn offensive_lemmas(&self) -> BTreeSet<&str> {
        let synsets =
            self.0.iter().flat_map(|part| part.synsets.values()).filter(|synset| synset.is_offensive);
        synsets.flat_map(|synset| &synset.lemmas).map(String::as_str).collect()
    }
}
