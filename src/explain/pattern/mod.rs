//! Finds the pattern in computed outcomes, and says how sure it is.

mod fit;
pub mod guess;
pub mod proposal;
mod wording;

pub use fit::Trap;

use crate::error::{Result, not_applicable};
use crate::game::{AxisValues, Game, Outcome, ResidueRule, Shape, Theorem};
use crate::solve::line::{self, LEAST_EXAMINED, PERIOD_BUDGET};
use crate::solve::period::Cycle;
use crate::solve::{Grundy, Losses, rows};
use crate::work::Job;
use serde::Serialize;

const LOSSES_LISTED: usize = 100;
/// A theorem covers every n, so it is compared with the table no further than this.
const THEOREM_CHECKED: u64 = 100_000;

/// How sure a pattern is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Proved for every n, by a window of outcomes that repeats.
    Proved,
    /// Seen in the computed values, and covered for every n by a known argument.
    Theorem,
    /// It holds as far as it was checked, and no more is claimed.
    Seen,
    /// No rule was found.
    None,
}

/// What the outcomes of a game's positions have in common. It serialises as
/// `nimscope pattern --json` prints it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Pattern {
    /// The canonical game line.
    pub game: String,
    /// How sure the rule is.
    pub status: Status,
    /// The least period of the outcomes.
    pub period: Option<u128>,
    /// The least n from which it holds.
    pub starts_at: Option<u64>,
    /// The values of n mod period that lose from there on.
    pub losing_residues: Option<Vec<u64>>,
    /// Where a rule that was only seen fails.
    pub exceptions: Option<Vec<u64>>,
    /// The last position that was computed.
    pub checked_to: u64,
    /// The first 100 losing positions.
    pub losses: Vec<u64>,
    /// The finding in words.
    pub statement: String,
    /// The least period of the Grundy values, where one was proved.
    pub grundy_period: Option<u64>,
    /// The least n from which that holds.
    pub grundy_starts_at: Option<u64>,
    #[serde(skip)]
    pub(crate) detail: Detail,
}

/// What the window shows of a pattern besides.
#[derive(Clone, Debug, Default)]
pub struct Detail {
    /// The finding in one sentence.
    pub headline: String,
    /// Why it is believed, step by step.
    pub argument: Vec<String>,
    /// The length of the two equal windows, at `starts_at` and a period later.
    pub window: Option<u64>,
    pub trap: Option<Trap>,
    /// The period of the Grundy values in a sentence, or nothing.
    pub of_grundy: String,
}

impl Pattern {
    fn none(game: &Game, checked_to: u64, losses: impl Iterator<Item = u64>) -> Self {
        let is_game = |&n: &u64| game.rules.opening_convention(n).is_none_or(|outcome| outcome == Outcome::Loss);
        Self {
            game: game.to_string(),
            status: Status::None,
            period: None,
            starts_at: None,
            losing_residues: None,
            exceptions: None,
            checked_to,
            losses: losses.filter(is_game).take(LOSSES_LISTED).collect(),
            statement: String::new(),
            grundy_period: None,
            grundy_starts_at: None,
            detail: Detail::default(),
        }
    }

    fn with_rule(self, status: Status, rule: &ResidueRule, exceptions: Vec<u64>) -> Self {
        let (period, starts_at, losing_residues) = (Some(rule.period), Some(rule.start), Some(rule.residues.clone()));
        Self { status, period, starts_at, losing_residues, exceptions: Some(exceptions), ..self }
    }

    /// `reason` is the one sentence that goes with the headline; `steps` follow it in the window.
    fn worded(mut self, headline: String, reason: String, steps: Vec<String>) -> Self {
        self.statement = format!("{headline} {reason}");
        self.detail.headline = headline;
        self.detail.argument = std::iter::once(reason).chain(steps).collect();
        self
    }

    pub(crate) fn add_grundy(&mut self, grundy: &Grundy) {
        if let Grundy::Periodic(_, cycle) = grundy {
            (self.grundy_period, self.grundy_starts_at) = (Some(cycle.period), Some(cycle.start));
            let sentence = wording::grundy_cycle(*cycle);
            self.statement += &format!(" {sentence}");
            self.detail.of_grundy = sentence;
        }
    }
}

/// The whole pattern, with the period of the Grundy values.
pub fn find(game: &Game, job: &Job) -> Result<Pattern> {
    rows::require_one_heap(game, "pattern")?;
    if game.rules.shape() == Shape::Sets {
        let series = game
            .rules
            .series(job, &|_| {})
            .ok_or_else(|| not_applicable!("This game has no sequence of outcomes."))??;
        return Ok(of_separate_games(game, &*series));
    }
    let (mut pattern, _) = of_line(game, None, job)?;
    if pattern.status == Status::Proved && game.rules.has_grundy() {
        pattern.add_grundy(&line::grundy(&*game.rules, 0, PERIOD_BUDGET, job)?);
    }
    Ok(pattern)
}

/// The pattern of a game on one number, and the outcomes that it was found in. `known` saves work.
pub fn of_line(game: &Game, known: Option<&Losses>, job: &Job) -> Result<(Pattern, Losses)> {
    let rules = &*game.rules;
    let horizon = rules.axis().start.max(LEAST_EXAMINED);
    let losses = match (rules.window(), rules.theorem(), known) {
        (Some(_), _, Some(proved @ Losses::Periodic(bits, _))) if bits.len() > LEAST_EXAMINED => proved.clone(),
        (Some(window), ..) => {
            let beyond = horizon > PERIOD_BUDGET && rules.check_table(0, horizon).is_ok();
            line::periodic_losses(rules, window, if beyond { horizon } else { PERIOD_BUDGET }, job)?
        }
        (None, Some(theorem), _) => {
            let computed = Losses::Table(line::losses(rules, horizon.min(THEOREM_CHECKED), job)?);
            if (rules.axis().first..=computed.known_to())
                .all(|n| computed.at(n) == Some(Outcome::loss_if(theorem.rule.loses(n))))
            {
                let proved = Losses::Rule(theorem.rule.clone());
                return Ok((of_theorem(game, theorem, &proved, computed.known_to()), proved));
            }
            computed
        }
        (None, None, Some(table @ Losses::Table(bits))) if bits.len() > horizon => table.clone(),
        (None, None, _) => Losses::Table(line::losses(rules, horizon, job)?),
    };
    let pattern = match &losses {
        Losses::Periodic(bits, cycle) => of_cycle(game, &losses, *cycle, bits.len() - 1),
        _ => of_table(game, &losses, job)?,
    };
    Ok((pattern, losses))
}

/// A rule about positions holds for games only from the first opening that no convention changes.
fn first_regular_start(game: &Game, start: u64) -> u64 {
    let smallest = game.spec.smallest_size();
    start.max(smallest + u64::from(game.rules.opening_convention(smallest).is_some()))
}

fn of_cycle(game: &Game, losses: &Losses, cycle: Cycle, checked_to: u64) -> Pattern {
    let start = first_regular_start(game, cycle.start);
    let loses = |&n: &u64| losses.at(n) == Some(Outcome::Loss);
    let first_lap = start.next_multiple_of(cycle.period);
    let residues: Vec<u64> = (0..cycle.period).filter(|residue| loses(&(first_lap + residue))).collect();
    let early: Vec<u64> = losses.between(0, start).take_while(|&n| n < start).take(LOSSES_LISTED).collect();
    let rule = ResidueRule::new(cycle.period.into(), &residues).starting_at(start, &early);
    let window = game.rules.window().unwrap_or_default();
    let steps = game.rules.theorem().map(|theorem| theorem.steps).unwrap_or_default();
    let mut pattern = Pattern::none(game, checked_to, losses.between(game.spec.smallest_size(), u64::MAX))
        .with_rule(Status::Proved, &rule, Vec::new())
        .worded(
            wording::rule(&rule, first_regular_start(game, 0)),
            wording::windows(start, cycle.period, window),
            steps,
        );
    pattern.detail.window = Some(window);
    pattern
}

fn of_theorem(game: &Game, theorem: Theorem, losses: &Losses, checked_to: u64) -> Pattern {
    let rule = ResidueRule { start: first_regular_start(game, theorem.rule.start), ..theorem.rule };
    Pattern::none(game, checked_to, losses.between(game.spec.smallest_size(), u64::MAX))
        .with_rule(Status::Theorem, &rule, Vec::new())
        .worded(wording::rule(&rule, first_regular_start(game, 0)), wording::theorem(checked_to), theorem.steps)
}

fn of_table(game: &Game, losses: &Losses, job: &Job) -> Result<Pattern> {
    let (first, last) = (game.spec.smallest_size(), losses.known_to());
    let mut pattern = Pattern::none(game, last, losses.between(first, last));
    let loses = |n: u64| losses.at(n) == Some(Outcome::Loss);
    let has_period = game.rules.window().is_some();
    // With a window, a rule that held over the last stretch would have been proved.
    if !has_period && let Some((rule, exceptions)) = fit::simple_rule(first, last, loses, job)? {
        let headline = wording::seen(&rule, &exceptions);
        return Ok(pattern.with_rule(Status::Seen, &rule, exceptions).worded(
            headline,
            wording::seen_only(last),
            Vec::new(),
        ));
    }
    pattern.detail.trap = fit::trap(first, last, loses);
    let reason = wording::none_found(has_period, pattern.detail.trap.as_ref(), &pattern.losses);
    Ok(pattern.worded(wording::no_rule(last), reason, Vec::new()))
}

/// The pattern of a finite row of separate games.
pub fn of_separate_games(game: &Game, series: &dyn AxisValues) -> Pattern {
    let last = game.rules.axis().last.unwrap_or_else(|| series.known_to());
    let losses: Vec<u64> =
        (game.spec.smallest_size()..=last).filter(|&n| series.at(n) == Some(Outcome::Loss)).collect();
    let (headline, reason) = wording::separate_games(&losses, last, series);
    Pattern::none(game, last, losses.into_iter()).worded(headline, reason, series.arguments())
}
