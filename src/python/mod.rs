//! A part of Python 3.11: a compiler, and a small machine that can pause. It knows nothing of games.
//!
//! Whatever it runs has CPython's meaning, apart from the order of a set, and the rest is refused by name and
//! line. It can reach nothing outside itself. `docs/architecture.md` has the map.

mod builtins;
mod code;
mod compile;
mod error;
mod excerpt;
pub mod literal;
mod machine;
mod outline;
mod source;
#[cfg(test)]
mod tests;
mod value;

pub use code::Program;
pub use compile::compile;
pub use error::{Cause, Error, Unfit};
pub use excerpt::Excerpt;
pub use machine::{Callable, Machine, Progress, Wanted};
pub use outline::{Parameter, Rerun};
pub use source::SOURCE_LIMIT;
pub use value::{Budget, Each};
