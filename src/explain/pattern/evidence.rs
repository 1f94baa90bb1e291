//! What the outcomes of a game on a line show, by rank.

use super::fit::{self, Trap};
use crate::error::{Fault, Result, not_applicable};
use crate::game::{AxisValues, Game, Outcome, ResidueRule, losses_between};
use crate::solve::line_tables::{self, PERIOD_BUDGET};
use crate::solve::period::Cycle;
use crate::solve::{Losses, Planner};
use crate::work::Job;

pub const LOSSES_LISTED: usize = 100;
/// A theorem covers every n, so it is compared with the table no further than this.
const THEOREM_CHECKED: u64 = 100_000;

/// Two equal stretches of outcomes, at the rank `start` and a period higher.
#[derive(Clone, Copy, Debug)]
pub struct Windows {
    pub start: u64,
    pub period: u64,
    pub length: u64,
}

pub enum Basis {
    Windows(ResidueRule, Windows),
    Theorem(ResidueRule),
    Seen(ResidueRule),
    Nothing(Option<Trap>),
}

pub struct Evidence {
    pub(super) losses: Losses,
    pub(super) checked_to: u64,
    pub(super) basis: Basis,
}

pub fn no_sequence() -> Fault {
    not_applicable!("This game has no sequence of outcomes.")
}

/// Examines the ranks up to `horizon`: fewer once it has a proof, and more if a proof needs them.
pub async fn examine(planner: &Planner, horizon: u64, job: &Job) -> Result<Evidence> {
    let Planner { game, tables, .. } = planner;
    let line = game.line().ok_or_else(no_sequence)?;
    if let Some(window) = line.window {
        let goes_beyond = horizon > PERIOD_BUDGET && line_tables::check(line, horizon).is_ok();
        let budget = if goes_beyond { horizon } else { PERIOD_BUDGET };
        let losses = tables.find_period(game, window, budget, job).await?;
        return match &losses {
            Losses::Periodic(bits, cycle) => {
                let windows = Windows { start: cycle.start, period: cycle.period, length: window };
                let basis = Basis::Windows(rule_of(&losses, *cycle, job).await?, windows);
                Ok(Evidence { checked_to: bits.len() - 1, basis, losses })
            }
            // With a window, a rule that held over the last stretch would have been proved.
            _ => Ok(no_rule(game, losses, budget)),
        };
    }
    let last = if line.theorem.is_some() { horizon.min(THEOREM_CHECKED) } else { horizon };
    let bits = tables.fill_losses(game, last, job).await?;
    if let Some(theorem) = &line.theorem
        && (line.lowest..=last).all(|n| bits.get(n) == theorem.rule.loses(n))
    {
        let checked = theorem.rule.exceptions.iter().copied().take_while(|&n| n <= last).collect();
        let basis = Basis::Theorem(theorem.rule.clone().except(checked));
        return Ok(Evidence { losses: Losses::Rule(theorem.rule.clone()), checked_to: last, basis });
    }
    Ok(match fit::simple_rule(game.spec.smallest_size(), last, |n| bits.get(n), job).await? {
        Some(rule) => Evidence { losses: Losses::Table(bits), checked_to: last, basis: Basis::Seen(rule) },
        None => no_rule(game, Losses::Table(bits), last),
    })
}

fn no_rule(game: &Game, losses: Losses, last: u64) -> Evidence {
    let trap = fit::trap(game.spec.smallest_size(), last, |n| losses.at(n).is_known_to_be(Outcome::Loss));
    Evidence { losses, checked_to: last, basis: Basis::Nothing(trap) }
}

async fn rule_of(losses: &Losses, cycle: Cycle, job: &Job) -> Result<ResidueRule> {
    let first_lap = cycle.start.next_multiple_of(cycle.period);
    let loses = |residue: &u64| losses.at(first_lap + residue).is_known_to_be(Outcome::Loss);
    let mut residues = Vec::new();
    job.in_stretches("Reading the period", 0..=cycle.period - 1, 1 << 18, |stretch| {
        residues.extend(stretch.filter(loses))
    })
    .await?;
    let early: Vec<u64> =
        losses_between(losses, 0, cycle.start).take_while(|&n| n < cycle.start).take(LOSSES_LISTED).collect();
    Ok(ResidueRule::new(cycle.period.into(), &residues).starting_at(cycle.start, &early))
}

/// The steps of the game's own argument, if it has one.
pub fn theorem_steps(game: &Game) -> Vec<String> {
    game.line().and_then(|line| line.theorem.as_ref()).map(|theorem| theorem.steps.clone()).unwrap_or_default()
}
