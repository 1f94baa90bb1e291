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

// The web page has no command line, and leaves unused what only that and the benchmark need.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod api;
mod app;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod bench_support;
mod catalog;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod error;
mod explain;
mod export;
mod formula;
mod game;
mod games;
mod halving;
mod judge;
mod lesson;
mod method;
mod model;
mod practice;
mod python;
mod solve;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod views;
mod work;

pub use api::Error;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::open_page as run;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::run;
pub use explain::pattern::{Pattern, Status};
pub use game::{Game, Outcome, WinningMove};
pub use method::Method;
pub use solve::rows::Row;
pub use solve::solution::Solution;
