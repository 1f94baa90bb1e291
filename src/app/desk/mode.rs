//! How a tab is being shown.

#[derive(Clone, Copy)]
pub struct Mode {
    pub presenting: bool,
    pub teaching: bool,
    /// Whether a lesson's question is open, and no other should stand beside it.
    pub is_asked: bool,
    /// Whether hidden cells can be marked where they are.
    pub may_mark: bool,
    pub is_stale: bool,
}
