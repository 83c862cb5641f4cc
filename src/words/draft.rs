//! How a word that is still being typed stands against the three rules.

use super::link::head;
use super::{Chain, LinkRule, MIN_LETTERS, Word, hangul};
use crate::game::keyboard;

/// `None` is a rule that more typing could still settle either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub start: Option<bool>,
    pub length: Option<bool>,
    pub is_new: Option<bool>,
}

impl Marks {
    /// For a word that has been entered.
    fn of_word(word: &Word, chain: &Chain) -> Self {
        let letters = word.letter_count();
        Self {
            start: Some(chain.start().is_none_or(|start| start.admits(word.key()))),
            length: Some(chain.word_length().map_or(letters >= MIN_LETTERS, |length| letters == length)),
            is_new: Some(!chain.is_used(word.key())),
        }
    }

    pub fn of_draft(typed: &str, chain: &Chain) -> Self {
        let typed = typed.trim();
        let marks =
            |text: &str| Word::phrase(text).map_or(Self::default(), |word| Self::of_word(&word, chain));
        let whole = marks(typed.trim_end_matches(|c| hangul::is_jamo(c) || matches!(c, '-' | '\'' | '’')));
        let may_yet_fit = typed.parse().ok().zip(chain.start()).is_some_and(|(syllable, start)| {
            start
                .letters()
                .filter_map(|letter| letter.parse().ok())
                .any(|wanted| keyboard::may_become(syllable, wanted))
        });
        let start = match chain.rule() {
            LinkRule::Reverse => whole.start.filter(|&fits| fits),
            _ => marks(head(typed)).start.filter(|&fits| fits || !may_yet_fit),
        };
        let is_too_long = Word::phrase(typed)
            .is_ok_and(|word| chain.word_length().is_some_and(|length| word.letter_count() > length));
        Self { start, length: whole.length.filter(|&fits| fits || is_too_long), is_new: whole.is_new }
    }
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
