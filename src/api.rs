//! The library's public face.

use crate::catalog;
use crate::error::{Cause, Fault, not_applicable};
use crate::explain::pattern::{self, Pattern};
use crate::game::Game;
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::rows::{Row, Rows, games_of_table};
use crate::solve::solution::{Solution, solution};
use crate::solve::survey::{Filter, Survey};
use crate::work::{Job, finish};
use std::sync::{Mutex, PoisonError};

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

impl Error {
    /// A fault in the words of the library and the command line.
    pub(crate) fn of(fault: Fault) -> Self {
        let advice = fault.instead.map(|method| format!(" Use --method {}.", method.word()));
        let message = format!("{fault}{}", advice.unwrap_or_default());
        match fault.cause {
            Cause::BadInput => Self::BadInput(message),
            Cause::NotApplicable => Self::NotApplicable(message),
            Cause::Limit | Cause::Budget | Cause::Memory => Self::Limit(message),
            Cause::System => Self::System(message),
            Cause::Cancelled => Self::Cancelled,
        }
    }
}

impl std::str::FromStr for Game {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        catalog::read(line).map_err(Error::of)
    }
}

type NextRow = Box<dyn FnMut() -> Option<Result<Row, Fault>> + Send + Sync>;

impl Game {
    /// The game that a rule file's text describes. `name` starts its game line, and `settings` is the rest of that
    /// line, such as `a=4 b=7`. Nothing is read from a disk, and nothing of the rule is run until it is solved.
    ///
    /// # Errors
    /// If the text is no rule that Nimscope can run, or a setting cannot be read.
    pub fn from_rule(name: &str, text: &str, settings: &str) -> Result<Self, Error> {
        catalog::rule(name, text).and_then(|kind| catalog::read_settings(&kind, settings)).map_err(Error::of)
    }

    /// The outcome of the opening, with every winning move.
    ///
    /// # Errors
    /// If the method does not apply, or the game is past its limit.
    pub fn solve(&self, method: Method) -> Result<Solution, Error> {
        let job = Job::default();
        finish(async { solution(&Planner::new(&self.loaded(&job).await?), method, &job).await }).map_err(Error::of)
    }

    /// One row for each position up to this game's, from `from` or from the smallest. A rule file's rows are its
    /// games along its first main integer parameter.
    ///
    /// # Errors
    /// If the game has several heaps or no such parameter, or the table is past its limit or starts below 0.
    pub fn table(&self, from: Option<u64>) -> Result<impl Iterator<Item = Result<Row, Error>> + use<>, Error> {
        let mut next_row = self.rows(from).map_err(Error::of)?;
        Ok(std::iter::from_fn(move || Some(next_row()?.map_err(Error::of))))
    }

    fn rows(&self, from: Option<u64>) -> Result<NextRow, Fault> {
        let job = Job::default();
        let Some(range) = games_of_table(self, from)? else {
            let mut rows = finish(Rows::new(&Planner::new(self), from, &job))?;
            return Ok(Box::new(move || finish(rows.next(&job))));
        };
        if let [first @ ..0] = range.first()[..] {
            return Err(not_applicable!(
                "The table would start at {first}, and a row cannot be below 0. Start it from 0."
            ));
        }
        // The mutex is never locked: it only keeps the iterator `Sync`.
        let mut survey = Mutex::new(Survey::new(self, &range, Filter::default()));
        Ok(Box::new(move || {
            let survey = survey.get_mut().unwrap_or_else(PoisonError::into_inner);
            finish(Row::next_of(survey, &job)).transpose()
        }))
    }

    /// The pattern of the outcomes under this game's rules.
    ///
    /// # Errors
    /// If the game has several heaps, or is past its limit.
    pub fn pattern(&self) -> Result<Pattern, Error> {
        finish(pattern::find(&Planner::new(self), &Job::default())).map_err(Error::of)
    }
}
