//! Why a program did not load, or stopped.

use super::value::{Question, Type, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The text is not Python.
    Syntax,
    /// An exception. It is the only cause that `except` can catch.
    Raised(Type),
    /// It is Python, but outside the part that works here.
    Unsupported,
    /// It changed a value of the top level after that had run.
    Frozen,
    /// A size or a bound is past 64 bits, or data is nested too deep.
    TooLarge,
    /// It ran out of steps or memory.
    Exhausted,
    /// Its calls went past the limit of depth.
    TooDeep,
    /// A function gave its caller outside the machine something that the caller cannot take.
    Unfit(Unfit),
    /// Rust code met something that only Python code can do, such as running a generator. It never leaves the machine.
    Deferred,
}

/// The message of such an error is the value or the type at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    /// No record can hold it.
    NotData,
    /// Several values were wanted.
    NotSeveral,
    /// A generator returned it.
    ReturnedByGenerator,
    /// The argument does not fit the parameters that it is unpacked into.
    NotUnpacked,
    /// A whole number and a value were wanted.
    NotNumbered,
    /// A list or a tuple was wanted.
    NotGroup,
}

#[derive(Clone, Debug)]
pub struct Details {
    pub cause: Cause,
    pub message: String,
    /// In the user's own text, from 1.
    pub line: Option<u32>,
    /// The exception itself, if it has been made.
    pub(super) exception: Option<Value>,
    /// The name of its class, if that is the program's own.
    pub(super) class_name: Option<String>,
    /// What Rust code that has deferred wants to know.
    pub(super) question: Option<Question>,
}

/// Boxed, so that a result is no larger than a value.
#[derive(Clone, Debug)]
pub struct Error(pub Box<Details>);

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    pub(super) fn new(cause: Cause, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            cause,
            message: message.into(),
            line: None,
            exception: None,
            class_name: None,
            question: None,
        }))
    }

    pub(super) fn deferred() -> Self {
        Self::new(Cause::Deferred, "")
    }

    pub(super) fn asking(question: Question) -> Self {
        let mut error = Self::deferred();
        error.0.question = Some(question);
        error
    }

    /// For work with many questions, which is quicker done in Python than begun again for each.
    pub(super) fn left_to_python(mut self) -> Self {
        self.0.question = None;
        self
    }

    pub(super) fn overflow() -> Self {
        Self::new(Cause::TooLarge, "Nimscope cannot run a range, a size or a count that is past 64 bits")
    }

    /// The message, with a full stop unless it has an end of its own.
    pub fn sentence(&self) -> String {
        format!("{self}{}", if self.message.ends_with(['.', '?', '!']) { "" } else { "." })
    }

    /// A line that is already known stays.
    pub(super) fn on_line(mut self, line: Option<u32>) -> Self {
        self.0.line = self.0.line.or(line);
        self
    }
}

impl std::ops::Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

/// A sentence without its line and its full stop.
impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Cause::Raised(class) = self.cause else { return formatter.write_str(&self.message) };
        let colon = if self.message.is_empty() { "" } else { ": " };
        write!(formatter, "{}{colon}{}", self.class_name.as_deref().unwrap_or(class.name()), self.message)
    }
}

/// An exception of this class.
macro_rules! raised {
    ($class:ident, $($message:tt)*) => {
        $crate::python::error::Error::new(
            $crate::python::error::Cause::Raised($crate::python::value::Type::$class),
            format!($($message)*),
        )
    };
}

/// Takes the name of what is refused.
macro_rules! unsupported {
    ($($what:tt)*) => {
        $crate::python::error::Error::new(
            $crate::python::error::Cause::Unsupported,
            format!("Nimscope cannot run {}", format_args!($($what)*)),
        )
    };
}
pub(super) use {raised, unsupported};
