//! The one error type. Every message is a sentence that can be shown as it is.

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text cannot be read, or names no valid game.
    #[error("{0}")]
    BadInput(String),
    /// The method or the command does not apply to this game.
    #[error("{0}")]
    NotApplicable(String),
    /// The request is past a limit of size, work or memory.
    #[error("{0}")]
    Limit(String),
    /// The system failed: a file, the display.
    #[error("{0}")]
    System(String),
    /// The work was stopped before it was done.
    #[error("The work was cancelled.")]
    Cancelled,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// The same error, with its place put in front.
    pub(crate) fn at(self, place: impl std::fmt::Display) -> Self {
        let placed = format!("{place}: {self}");
        match self {
            Self::BadInput(_) => Self::BadInput(placed),
            Self::NotApplicable(_) => Self::NotApplicable(placed),
            Self::Limit(_) => Self::Limit(placed),
            Self::System(_) => Self::System(placed),
            Self::Cancelled => self,
        }
    }
}

macro_rules! bad_input {
    ($($message:tt)*) => { $crate::error::Error::BadInput(format!($($message)*)) };
}
macro_rules! past_limit {
    ($($message:tt)*) => { $crate::error::Error::Limit(format!($($message)*)) };
}
macro_rules! not_applicable {
    ($($message:tt)*) => { $crate::error::Error::NotApplicable(format!($($message)*)) };
}
pub(crate) use {bad_input, not_applicable, past_limit};
