//! The words that lists use about themselves: the names of columns, of sections, of levels and of parts of speech.

const WORD: &str = "word,words,term,terms,vocabulary,vocab,voca,wordlist,headword,headwords,lemma,lexeme,\
    단어,낱말,어휘,용어,표제어,영단어,단어명,단어장,철자,스펠링,국가명,국명,도시명,한글명,영문명,単語,单词,wort,palabra";
const MEANING: &str = "meaning,meanings,definition,definitions,def,translation,translations,description,gloss,\
    explanation,뜻,의미,뜻풀이,풀이,설명,해석,번역,정의,意味,bedeutung,übersetzung,traduction,définition,significado";
const NAME: &str = "name,names,country,countries,city,entry,item,front,question,phrase,expression,spelling,\
    keyword,idiom,animal,animals,fruits,foods,nouns,verbs,adjectives,이름,명칭,국가,나라,도시,앞면,숙어,표현,문제";
const NOTE: &str = "back,answer,capital,note,notes,clue,hint,comment,comments,뒷면,정답,메모,비고";
const ENGLISH: &str = "english,eng,en,영어,영문";
const KOREAN: &str = "korean,kor,ko,hangul,한국어,한글,국어,우리말,국문";
const LANGUAGE: &str =
    "spanish,french,german,italian,japanese,chinese,español,français,deutsch,일본어,중국어";
const OTHER: &str = "no,nr,num,number,numeric,id,guid,uuid,index,idx,rank,ranking,order,freq,frequency,count,\
    level,cefr,grade,band,difficulty,pos,part,speech,class,type,category,topic,theme,tag,tags,deck,notetype,unit,\
    lesson,chapter,day,week,page,date,code,iso,alpha,flag,example,examples,sentence,pronunciation,ipa,phonetic,\
    phonetics,romanization,audio,sound,image,picture,url,synonym,synonyms,antonym,antonyms,gender,article,length,\
    번호,순번,연번,순서,순위,빈도,등급,수준,난이도,단계,레벨,학년,품사,분류,구분,유형,주제,단원,일차,날짜,쪽,코드,\
    예문,예시,용례,발음,기호,한자,원어,유의어,동의어,반의어,길잡이말,동형어";
/// These may stand in a heading, but make none.
const FILLERS: &str = "of,in,the,list,my,new,key,target,base,short,full,common,official,spelled,목록,및";
const SECTIONS: &str =
    "week,day,unit,lesson,chapter,part,section,list,set,page,level,grade,test,step,group,제";
const KOREAN_SECTIONS: &str = "과,주,주차,일차,단원,회,강,장,학년,학기";
const PARTS_OF_SPEECH: &str = "n,v,a,vt,vi,ad,adj,adv,prep,conj,pron,det,int,interj,num,art,aux,phr,pl,noun,verb,\
    adjective,adverb,preposition,conjunction,pronoun,determiner,interjection,exclamation,article,numeral,modal,\
    auxiliary,phrasal,phrase,proper,idiom,명,동,형,부,전,접,대,감,관,수,의,명사,동사,형용사,부사,전치사,접속사,\
    대명사,감탄사,관형사,수사,조사,관사,조동사,의존,고유,의존명사,고유명사,숙어";
const LEVELS: &str =
    "beginner,elementary,intermediate,upper,advanced,초급,중급,고급,초등,중등,고등,심화,상,중,하,급";
const LONGEST_HEADING: usize = 60;

/// What a heading says of its column. Of the words in one heading, the greatest decides: `English word id`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    English,
    Korean,
    Language,
    /// Heads the words where nothing better does. It is as likely to be an entry itself.
    Name,
    /// Heads the meanings where nothing better does.
    Note,
    Word,
    Meaning,
    Other,
}

fn has(list: &str, token: &str) -> bool {
    list.split(',').any(|item| item == token)
}

fn tokens(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|token| !token.is_empty()).map(str::to_lowercase)
}

fn role_of_token(token: &str) -> Option<Role> {
    use Role::*;
    let lists = [
        (WORD, Word),
        (MEANING, Meaning),
        (NAME, Name),
        (NOTE, Note),
        (ENGLISH, English),
        (KOREAN, Korean),
        (LANGUAGE, Language),
        (OTHER, Other),
    ];
    let listed = |token: &str| lists.iter().find(|(list, _)| has(list, token)).map(|&(_, role)| role);
    // Headings are often written without their spaces: 한국어뜻, WordID.
    let compound = |(at, _)| Some(listed(&token[..at])?.max(listed(&token[at..])?));
    listed(token).or_else(|| token.char_indices().find_map(compound))
}

/// Returns `None` unless the whole cell reads as a heading.
pub fn role(cell: &str) -> Option<Role> {
    if matches!(cell, "#" | "№") {
        return Some(Role::Other);
    }
    if cell.len() > LONGEST_HEADING || is_section(cell) {
        return None;
    }
    let roles = tokens(cell).filter(|token| !has(FILLERS, token)).map(|token| role_of_token(&token));
    roles.collect::<Option<Vec<_>>>()?.into_iter().max()
}

/// Whether the cell names a part of a list, as `Week 3`, `Unit2 Animals` and `5과` do.
pub fn is_section(cell: &str) -> bool {
    let Some(at) = cell.find(|c: char| c.is_ascii_digit()) else { return false };
    let before =
        cell[..at].trim_start_matches(|c: char| !c.is_alphabetic()).trim_end_matches([' ', '#', '.', '_']);
    if before.is_empty() {
        let after = cell[at..].trim_start_matches(|c: char| c.is_ascii_digit());
        return after.split(' ').next().is_some_and(|counter| has(KOREAN_SECTIONS, counter));
    }
    // In a dictionary's list, set1 and part2 are homonyms.
    let is_homonym = cell.starts_with(char::is_lowercase) && before.len() == at;
    !is_homonym && has(SECTIONS, &before.to_lowercase())
}

/// Whether the cell holds only parts of speech, such as `noun`, `n., v.` or `형용사`.
pub fn is_part_of_speech(cell: &str) -> bool {
    tokens(cell).next().is_some() && tokens(cell).all(|token| has(PARTS_OF_SPEECH, &token))
}

/// Whether the cell sorts words, as a part of speech, a level or a section does.
pub fn is_label(cell: &str) -> bool {
    let is_level = |token: String| (token.len() == 1) || has(LEVELS, &token);
    is_part_of_speech(cell)
        || is_section(cell)
        || (tokens(cell).next().is_some() && tokens(cell).all(is_level))
}
