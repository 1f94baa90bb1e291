//! Nimscope shows why a take-away game is won or lost. This is its solver core: read a game line,
//! solve it, tabulate it, or find its pattern.
//!
//! ```
//! use nimscope::{Game, Method, Outcome};
//!
//! let game: Game = "nim stones=7".parse()?;
//! let solution = game.solve(Method::Auto)?;
//! assert_eq!(solution.outcome, Outcome::Win);
//! assert_eq!(solution.winning_moves[0].amount, 3);
//! assert_eq!(game.pattern()?.period, Some(4));
//! # Ok::<(), nimscope::Error>(())
//! ```

mod api;
mod app;
#[doc(hidden)]
pub mod bench_support;
mod catalog;
mod cli;
mod error;
mod explain;
mod export;
mod game;
mod games;
mod halving;
mod judge;
mod lesson;
mod method;
mod model;
mod python;
mod solve;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod views;
mod work;

pub use api::Error;
#[doc(hidden)]
pub use cli::run;
pub use explain::pattern::{Pattern, Status};
pub use game::{Game, Outcome};
pub use method::Method;
pub use solve::rows::Row;
pub use solve::solution::{Solution, WinningMove};
