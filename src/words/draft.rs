//! How a word that is still being typed stands against the three rules.

use super::link::head;
use super::{Chain, LinkRule, MIN_LETTERS, Word, hangul};

/// Whether a word keeps each rule. `None` means that more typing could still settle it either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The word has the letter that is needed.
    pub start: Option<bool>,
    /// The word is long enough, or has the exact length where one is set.
    pub length: Option<bool>,
    /// The word has not been played before.
    pub is_new: Option<bool>,
}

impl Marks {
    /// Marks a word as if it were finished.
    fn of_word(word: &Word, chain: &Chain) -> Self {
        let letters = word.letter_count();
        Self {
            start: Some(chain.links_to(word.key())),
            length: Some(chain.word_length().map_or(letters >= MIN_LETTERS, |length| letters == length)),
            is_new: Some(!chain.is_used(word.key())),
        }
    }

    /// Marks the text typed so far. A wrong start or length is not marked while more typing could mend it.
    pub fn of_draft(typed: &str, chain: &Chain) -> Self {
        let typed = typed.trim();
        let marks =
            |text: &str| Word::phrase(text).map_or(Self::default(), |word| Self::of_word(&word, chain));
        // A half-typed syllable, a hyphen or an apostrophe at the end is still waiting for its letter.
        let whole = marks(typed.trim_end_matches(|c| hangul::is_jamo(c) || matches!(c, '-' | '\'' | '’')));
        let is_reverse = chain.rule() == LinkRule::Reverse;
        let mut start = if is_reverse { whole.start } else { marks(head(typed)).start };
        if start == Some(false) && (is_reverse || may_become_start(typed, chain)) {
            start = None;
        }
        let is_too_long = Word::phrase(typed)
            .is_ok_and(|word| chain.word_length().is_some_and(|length| word.letter_count() > length));
        let length = if whole.length == Some(false) && !is_too_long { None } else { whole.length };
        Self { start, length, is_new: whole.is_new }
    }
}

/// Whether the text is a single Hangul syllable that more keys could turn into the one that is needed.
fn may_become_start(typed: &str, chain: &Chain) -> bool {
    let (Ok(syllable), Some(start)) = (typed.parse(), chain.start()) else { return false };
    start
        .letters()
        .filter_map(|letter| letter.parse().ok())
        .any(|wanted| hangul::may_become(syllable, wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn start(after: &str, typed: &str) -> Option<bool> {
        let mut chain = Chain::new(LinkRule::Softening);
        chain.push(&after.parse().unwrap());
        Marks::of_draft(typed, &chain).start
    }

    #[test]
    fn a_syllable_being_composed_is_no_wrong_start() {
        assert_eq!(
            ["ㅇ", "여", "역", "엯", "역ㅅ"].map(|typed| start("노력", typed)),
            [None, None, Some(true), None, Some(true)]
        );
        assert_eq!(["가", "여자"].map(|typed| start("노력", typed)), [Some(false); 2]);
        assert_eq!(["", "K", "a"].map(|typed| start("tank", typed)), [None, Some(true), Some(false)]);
    }
}
