//! The random seed that a game keeps, so that its random events repeat after an undo or a restart.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed {
    pub value: u64,
    /// Whether the value was picked at random instead of given by the user. If so, a rematch picks another.
    pub is_drawn: bool,
}

impl Seed {
    /// Uses the seed that the user gave, or else the random one.
    pub fn told_or_drawn(told: Option<u64>, random: u64) -> Self {
        Self { value: told.unwrap_or(random), is_drawn: told.is_none() }
    }

    /// Returns the value if the user gave it.
    pub fn told(self) -> Option<u64> {
        (!self.is_drawn).then_some(self.value)
    }
}
