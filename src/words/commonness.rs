//! How common a word is.

/// A lower number means a more common word. English uses the sizes of the SCOWL word lists. In Korean, the
/// learners' levels 초급, 중급 and 고급 end at the first three constants below.
pub type Commonness = u8;

/// Words up to here are the ones that a learner meets first.
pub const MOST_COMMON: Commonness = 10;
/// Any adult uses the words up to here.
pub const EVERYDAY: Commonness = 20;
/// Most adults know the words up to here.
pub const FAMILIAR: Commonness = 35;
/// In Korean, the learners' dictionary defines the words up to here. No rarer word is suggested for a
/// misspelling.
pub const DEFINED: Commonness = 50;
/// The program never offers a word that is rarer than this.
pub const RAREST: Commonness = 70;
/// People know such a word, but the program never says it. It is a name, a brand, slang or a variant spelling.
pub const NOT_OFFERED: Commonness = 80;
/// People may play such a word, but it may be a name, a fragment or an archaism.
#[cfg(feature = "internals")]
pub const ACCEPTED_ONLY: Commonness = 90;

/// Whether an ordinary adult could be expected to think of a word of this commonness.
pub fn is_well_known(commonness: Commonness) -> bool {
    commonness <= DEFINED || commonness == NOT_OFFERED
}
