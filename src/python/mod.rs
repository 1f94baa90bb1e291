//! A part of Python 3.11: a compiler, and a small machine that can pause. It knows nothing of games.
//!
//! Whatever it runs has CPython's meaning, apart from the order of a set, and the rest is refused by name and
//! line. It can reach nothing outside itself. `docs/architecture.md` has the map.

mod builtins;
mod code;
mod compile;
mod error;
pub mod literal;
mod machine;
mod names;
mod outline;
pub mod recording;
mod source;
mod special;
#[cfg(test)]
mod tests;
mod value;

pub use code::Program;
pub use compile::{compile, compile_for_site, compile_for_watching};
pub use error::{Cause, Error, Unfit};
pub use machine::{Callable, Import, Machine, Module, Progress, Reach, Replay, Wanted};
pub use outline::Parameter;
pub use source::SOURCE_LIMIT;
pub use value::{Budget, Each};
