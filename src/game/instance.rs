use super::{Change, Rules, Spec};
use crate::error::Result;
use std::sync::Arc;

/// A game with all its parameters. Read one from a game line with [`str::parse`]; it displays as
/// the canonical line.
#[derive(Clone)]
pub struct Game {
    pub(crate) spec: Spec,
    pub(crate) rules: Arc<dyn Rules>,
}

impl Game {
    pub(crate) fn new(spec: Spec) -> Self {
        Self { rules: (spec.kind.build)(&spec), spec }
    }

    pub(crate) fn with(&self, changes: &[Change]) -> Result<Self> {
        self.spec.with(changes).map(Self::new)
    }

    /// The same rules at another size.
    pub(crate) fn at(&self, size: u64) -> Result<Self> {
        self.spec.with_size(size).map(Self::new)
    }
}

impl std::fmt::Display for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.spec.fmt(formatter)
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Game({self})")
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.spec == other.spec
    }
}

impl Eq for Game {}
