//! How common a word is.

/// The lower, the more common. English has SCOWL's sizes, and Korean's learner levels 초급, 중급 and 고급 end on
/// the first three.
pub type Commonness = u8;

/// The words met first.
pub const MOST_COMMON: Commonness = 10;
/// What any adult uses.
pub const EVERYDAY: Commonness = 20;
/// What most adults know.
pub const FAMILIAR: Commonness = 35;
/// The rarest that is not labelled rare. In Korean, the learners' dictionary defines all up to here.
pub const DEFINED: Commonness = 50;
/// The rarest that the program ever offers.
pub const RAREST: Commonness = 70;
/// People may play it, but it may be a name, a fragment or an archaism.
pub const ACCEPTED_ONLY: Commonness = 90;
