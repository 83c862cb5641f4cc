//! The seed that a game keeps, so that what chance does in it repeats after an undo or a restart.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed {
    pub value: u64,
    /// Nobody asked for this value, so a rematch draws another.
    pub is_drawn: bool,
}

impl Seed {
    pub fn told_or_drawn(told: Option<u64>, random: u64) -> Self {
        Self { value: told.unwrap_or(random), is_drawn: told.is_none() }
    }

    pub fn told(self) -> Option<u64> {
        (!self.is_drawn).then_some(self.value)
    }
}
