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
mod lesson;
mod model;
mod solve;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod views;
mod work;

#[doc(hidden)]
pub use cli::run;
pub use error::Error;
pub use explain::pattern::{Pattern, Status};
pub use game::{Game, Outcome};
pub use solve::Method;
pub use solve::planner::{Solution, WinningMove};
pub use solve::rows::Row;

use work::Job;

impl std::str::FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        catalog::read_game(line, games::KINDS)
    }
}

impl Game {
    /// The outcome of the opening, with every winning move.
    ///
    /// # Errors
    /// If the method does not apply, or the game is past its limit.
    pub fn solve(&self, method: Method) -> Result<Solution, Error> {
        let job = Job::default();
        solve::planner::solution(self, &solve::planner::values(self, method, &job)?, &job)
    }

    /// One row for each position up to this game's, from `from` or from the smallest.
    ///
    /// # Errors
    /// If the game has several heaps, or the table is past its limit.
    pub fn table(&self, from: Option<u64>) -> Result<impl Iterator<Item = Result<Row, Error>> + use<>, Error> {
        static NEVER_CANCELLED: std::sync::LazyLock<Job> = std::sync::LazyLock::new(Job::default);
        solve::rows::rows(self, from, &NEVER_CANCELLED)
    }

    /// The pattern of the outcomes under this game's rules.
    ///
    /// # Errors
    /// If the game has several heaps, or is past its limit.
    pub fn pattern(&self) -> Result<Pattern, Error> {
        explain::pattern::find(self, &Job::default())
    }
}
