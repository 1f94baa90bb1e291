use smallvec::SmallVec;

/// One or more numbers. Only the game and its capabilities know what they mean.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position(pub SmallVec<[u64; 2]>);

impl Position {
    pub fn number(n: u64) -> Self {
        Self(SmallVec::from_buf_and_len([n, 0], 1))
    }

    pub fn of(numbers: &[u64]) -> Self {
        Self(SmallVec::from_slice(numbers))
    }

    pub fn first(&self) -> u64 {
        self.0[0]
    }

    /// The same position with one number replaced.
    pub fn with(&self, index: usize, number: u64) -> Self {
        let mut changed = Self::of(&self.0);
        changed.0[index] = number;
        changed
    }
}
