//! Finds a short formula for what a game's positions are worth. It searches a grammar, and knows no game.

mod bank;
mod built_in;
mod cases;
mod evidence;
mod expr;
mod finding;
mod knobs;
mod layout;
mod leaves;
mod of_rule;
mod python;
mod reach;
mod sampling;
mod search;
mod sequence;
#[cfg(test)]
mod tests;
mod twin;
mod words;

pub use finding::{Finding, Shown, if_it_holds};
pub use twin::{of_twin, twin_of};

use crate::error::{Result, bad_input};
use crate::game::{Answer, Game, Outcome, Valuation};
use crate::work::{Job, within};
use std::time::Duration;

/// With the time for a twin and a prediction, it gives up within ten seconds.
const TIME_TO_SEEK: Duration = Duration::from_millis(8_000);

const DRAW: i64 = 2;

/// What a formula is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Of {
    Outcome,
    Grundy,
    Score,
}

/// What the value of a row is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// 1 for a loss, and 0 for a win. A case of its own may give [`DRAW`].
    Loses,
    /// Where there are draws: 0 for a loss, 1 for a draw and 2 for a win.
    Outcome,
    Grundy,
    Lead,
}

impl Target {
    /// Fails if none of the answers has such a value.
    fn of(of: Of, answers: impl Iterator<Item = Answer> + Clone) -> Result<Self> {
        let (target, lack) = match of {
            Of::Outcome if answers.clone().any(|answer| answer.outcome == Outcome::Draw) => (Self::Outcome, ""),
            Of::Outcome => (Self::Loses, ""),
            Of::Grundy => (Self::Grundy, "Grundy values"),
            Of::Score => (Self::Lead, "lead, since it is not played for points"),
        };
        let is_lacking =
            answers.clone().next().is_some() && answers.clone().all(|answer| target.value(answer).is_none());
        if is_lacking {
            Err(bad_input!("This game has no {lack}. Ask for the formula of its outcome."))
        } else {
            Ok(target)
        }
    }

    fn value(self, answer: Answer) -> Option<i64> {
        match self {
            Self::Loses => Some((answer.outcome == Outcome::Loss).into()),
            Self::Outcome => Some(crate::game::Score::of(answer.outcome).0 + 1),
            Self::Grundy => answer.grundy?.try_into().ok(),
            Self::Lead => answer.lead,
        }
    }
}

async fn in_time(game: &Game, job: &Job, search: impl AsyncFnOnce(&Job) -> Result<Finding>) -> Result<Finding> {
    job.report("Looking for a formula", 0, 1)?;
    let gave_up = || Finding::none(game, "No formula was found in the time allowed.");
    Ok(within(TIME_TO_SEEK, job, search).await?.unwrap_or_else(gave_up).with_statement())
}

/// With no `of`, it is of what the game is valued by. The game need not be loaded, and its opening may be of any size.
pub async fn find(game: &Game, of: Option<Of>, job: &Job) -> Result<Finding> {
    if game.script().is_none() {
        return in_time(game, job, async |job| built_in::find(game, of, job).await).await;
    }
    let mut finding = seek(game, of, job).await?;
    finding.twin = twin_of(game, job).await?;
    finding.predicts = finding.prediction(&game.spec, job).await?;
    Ok(finding.with_statement())
}

/// A rule file's formula alone, which may hold for its other settings too.
pub async fn seek(game: &Game, of: Option<Of>, job: &Job) -> Result<Finding> {
    let (script, is_for_outcome) = (game.rule_file()?, of == Some(Of::Outcome));
    let of = match game.valuation() {
        Valuation::Outcome => of.unwrap_or(Of::Outcome),
        Valuation::Lead => of.unwrap_or(Of::Score),
        // The outcome of several parts takes their values.
        Valuation::Grundy => of.filter(|_| !is_for_outcome).unwrap_or(Of::Grundy),
    };
    in_time(game, job, async |job| of_rule::Seeker { game, script, of, is_for_outcome, job }.find().await).await
}
