//! The words that the computer and the hints never offer. It errs on the side of leaving a word out.

use std::collections::BTreeSet;
use std::path::Path;

use crate::playable_key;
use anyhow::Result;

use crate::nikl::{Level, Nikl, Tone};
use crate::wordnet::WordNet;
use crate::{Words, read};

/// Slurs and obscenities of the two dictionaries that the published lists miss. Model-labelled.
const UNLISTED: &str = "bint coolie cripple dago darkie gyp gypsy gipsy halfbreed harlot midget mongoloid mulatto \
    negress octoroon pickaninny piccaninny poofter quadroon redskin retarded spaz spastic squaw tranny twat wanker \
    검둥이 깜둥이 흰둥이 튀기 쪽발이 왜놈 되놈 양놈 짱깨 짱꼴라 양키 오랑캐 조센징 갈보 화냥 양공주 양색시 창녀 \
    앉은뱅이 절름발이 귀머거리 벙어리 언청이 문둥이 곱사등이 꼽추 애꾸 난쟁이 저능아 정박아 병신 등신 머저리 \
    빨갱이 계집 잡년 잡놈 쌍놈 쌍년 상놈 상년 개년 개놈 미친놈 호래자식 후레자식 불알 씹 좆 \
    동성연애 기둥서방 눈뜬장님 작은마누라 처첩 본처 포주 화대 성욕 개고생 단란주점 추행 날라리";
/// English roots that spoil any word that holds them.
const ROOTS: [&str; 9] = ["fuck", "shit", "cunt", "nigg", "whore", "slut", "bitch", "fagg", "porn"];

#[derive(serde::Deserialize)]
struct BadwordsKo {
    #[serde(rename = "badWords")]
    words: Vec<String>,
}

fn published(sources: &Path) -> Result<Vec<String>> {
    let mut listed =
        serde_json::from_str::<BadwordsKo>(&read(&sources.join("badwords-ko/src/badwords.ko.config.json"))?)?
            .words;
    for list in ["naughty-words/en.json", "naughty-words/ko.json"] {
        listed.extend(serde_json::from_str::<Vec<String>>(&read(&sources.join(list))?)?);
    }
    // Its lines are `word: rating,`, and a rating of 0 marks a word that is mostly innocent.
    let cuss = read(&sources.join("cuss/index.js"))?;
    let rated = cuss.lines().filter_map(|line| line.trim().trim_end_matches(',').rsplit_once(": "));
    listed.extend(
        rated.filter(|(_, rating)| ["1", "2"].contains(rating)).map(|(word, _)| word.replace('\'', "")),
    );
    Ok(listed)
}

pub fn words(
    sources: &Path,
    english: &Words,
    korean: &Words,
    wordnet: &WordNet,
    nikl: &Nikl,
) -> Result<BTreeSet<String>> {
    let published = published(sources)?;
    let listed = published.iter().map(String::as_str).chain(wordnet.offensive_lemmas());
    let mut avoided: BTreeSet<String> = listed.chain(UNLISTED.split(' ')).filter_map(playable_key).collect();

    let is_inflected = |word: &&String| wordnet.bases(word).iter().any(|base| avoided.contains(base));
    let english =
        english.keys().filter(|word| is_inflected(word) || ROOTS.iter().any(|root| word.contains(root)));
    // Korean builds compounds freely, so a noun that holds a listed word goes too.
    let parts = avoided.iter().map(String::as_str).chain(UNLISTED.split(' ')).filter(|part| !part.is_ascii());
    let parts: Vec<&str> = parts.collect();
    // A word that learners are taught in a plain sense is innocent, whatever it holds.
    let is_taught = |word: &str| {
        nikl.nouns.get(word).is_some_and(|noun| noun.tone == Tone::Plain && noun.level <= Level::Advanced)
    };
    let korean =
        korean.keys().filter(|noun| parts.iter().any(|part| noun.contains(part)) && !is_taught(noun));
    let labelled = nikl.nouns.iter().filter(|(_, noun)| noun.tone >= Tone::Rude).map(|(word, _)| word);
    let derived: Vec<String> = english.chain(korean).chain(labelled).cloned().collect();
    avoided.extend(derived);
    // The labels go by a definition's words, and so would catch 사랑.
    for word in crate::korean::SIMPLE.split_whitespace() {
        avoided.remove(word);
    }
    Ok(avoided)
}
