//! Why a request was not carried out. The window and the command line each add their own advice.

use crate::method::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The text cannot be read, or names no valid game.
    BadInput,
    /// The method or the command does not apply to this game.
    NotApplicable,
    /// The request is past a limit of size or work.
    Limit,
    /// A rule file used up its budget of time, steps or memory, which the user can raise.
    Budget,
    /// It is within the limits, but this machine has too little memory free.
    Memory,
    /// The system failed: a file, the display.
    System,
    Cancelled,
}

/// It displays as a sentence that names no flag and no button.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    pub cause: Cause,
    message: String,
    /// A method that would work where the one that was asked for does not.
    pub instead: Option<Method>,
    /// The line of a rule file at which it arose.
    pub line: Option<u32>,
    /// The bytes of a typed text at which it arose.
    pub span: Option<[u32; 2]>,
}

pub type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self { cause, message: message.into(), instead: None, line: None, span: None }
    }

    pub fn cancelled() -> Self {
        Self::new(Cause::Cancelled, "The work was cancelled.")
    }

    pub fn instead(self, method: Method) -> Self {
        Self { instead: Some(method), ..self }
    }

    pub fn on_line(self, line: Option<u32>) -> Self {
        Self { line, ..self }
    }

    pub fn over(self, bytes: std::ops::Range<usize>) -> Self {
        Self { span: Some([bytes.start as u32, bytes.end as u32]), ..self }
    }

    /// The same fault, with a sentence after it.
    pub fn and(self, sentence: impl std::fmt::Display) -> Self {
        Self { message: format!("{} {sentence}", self.message), ..self }
    }

    /// The same fault, with its place put in front.
    pub fn at(self, place: impl std::fmt::Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    /// Whether this way is closed, although another may be open.
    pub fn is_refusal(&self) -> bool {
        matches!(self.cause, Cause::NotApplicable | Cause::Limit | Cause::Budget | Cause::Memory)
    }
}

/// A fault can travel through a writer, and be taken out again with `downcast`.
impl From<Fault> for std::io::Error {
    fn from(fault: Fault) -> Self {
        Self::other(fault)
    }
}

macro_rules! bad_input {
    ($($message:tt)*) => { $crate::error::Fault::new($crate::error::Cause::BadInput, format!($($message)*)) };
}
macro_rules! past_limit {
    ($($message:tt)*) => { $crate::error::Fault::new($crate::error::Cause::Limit, format!($($message)*)) };
}
macro_rules! not_applicable {
    ($($message:tt)*) => { $crate::error::Fault::new($crate::error::Cause::NotApplicable, format!($($message)*)) };
}
macro_rules! system_fault {
    ($($message:tt)*) => { $crate::error::Fault::new($crate::error::Cause::System, format!($($message)*)) };
}
pub(crate) use {bad_input, not_applicable, past_limit, system_fault};
