//! The list of house words.

use super::korean::{self, OBJECT};
use super::say::{Phrase, phrase};
use crate::words::Lang;

phrases! {
    TITLE = "House words", "인정한 단어";
    NONE = "There are none.", "아직 없어요.";
}

messages! {
    explained(allow_key: String) =>
        "When the dictionary lacks a word, {allow_key} allows it. It is then kept here for later games.";
        "사전에 없는 단어를 {allow_key} 키로 인정하면 여기에 남아서 다음 게임에서도 쓸 수 있어요.";
    removed(word: &str) => "Removed \"{word}\"."; "{} 뺐어요.", korean::word(format!("\"{word}\""), OBJECT);
}

/// Names the dictionary or list that a word was allowed for. The caller names a theme itself.
pub fn scope(code: &str) -> Phrase {
    match code {
        _ if code == Lang::English.code() => phrase("English", "영어"),
        _ if code == Lang::Korean.code() => phrase("Korean", "한국어"),
        _ => phrase("word list", "단어 목록"),
    }
}
