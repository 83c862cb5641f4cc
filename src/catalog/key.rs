//! The names by which the code refers to options.

/// Names an option. Where games give it different defaults or limits, several entries share one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// The [`Preset`](super::Preset): classic, party or points.
    Rules,
    /// Whether a points game is the one that everyone gets today.
    Daily,
    /// The prize letters of a points game, where they are not left to chance.
    Prizes,
    Computer,
    Language,
    /// Which words count: any word, the dictionary, a theme or a word list.
    Words,
    /// Which word list is used, when [`Key::Words`] asks for one.
    List,
    /// Whether the screen shows the list's unplayed words.
    Bank,
    Lives,
    Timer,
    Assist,
    Memory,
    Seed,
    PlayOn,
    Reverse,
    Length,
    BaseWords,
    DeadEnds,
    /// Whether rude words are refused.
    Family,
    Rounds,
    /// The kind of dart that opens an X01 leg.
    In,
    /// The kind of dart that finishes an X01 leg.
    Out,
    Legs,
    Sets,
    /// Each player's number in Killer.
    Numbers,
    /// The seat that throws first.
    First,
    Teams,
    /// Each side's starting score in X01, as a handicap.
    Starts,
    FatBull,
    /// Whether the screen asks how many darts of a total were thrown at a double.
    CountDoubles,
    /// The number of rounds after which an X01 leg is decided at the bull.
    RoundLimit,
    /// The speed of a game that is thrown on the screen. It is unset for a game at a real board.
    Throw,
}
