use crate::store::record::Short;
use smallvec::SmallVec;

/// Some numbers. Only the game and its capabilities know what they mean. Saved marks hold them, so a game that comes
/// to number its positions otherwise needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(from = "Vec<u64>", into = "Vec<u64>")]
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

    /// A rule file's position, if it is a pair of small whole numbers.
    pub fn pair(&self) -> Option<[u64; 2]> {
        let short = Short::starting(*self.0.first()?).filter(|short| short.count() == 2)?;
        Some([short.number(0), short.number(1)])
    }

    /// The same position with one number replaced.
    pub fn with(&self, index: usize, number: u64) -> Self {
        let mut changed = Self::of(&self.0);
        changed.0[index] = number;
        changed
    }
}

impl From<Vec<u64>> for Position {
    fn from(numbers: Vec<u64>) -> Self {
        Self(numbers.into())
    }
}

impl From<Position> for Vec<u64> {
    fn from(position: Position) -> Self {
        position.0.into_vec()
    }
}
