//! Checks a proposed rule against the outcomes.

use super::Pattern;
use crate::error::Result;
use crate::game::{AxisValues, Game, Outcome, ResidueRule};
use crate::text::prose::grouped;
use crate::work::Job;

const MOST_CHECKED: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The smallest position at which the rule is wrong, and its true outcome.
    Counterexample(u64, Outcome),
    AgreesUpTo(u64),
    AgreesAlways,
}

impl Finding {
    pub fn agrees(self) -> bool {
        !matches!(self, Self::Counterexample(..))
    }

    pub fn sentence(self) -> String {
        match self {
            Self::Counterexample(n, Outcome::Loss) => {
                format!("Not quite: {} is a loss, and your rule misses it.", grouped(n))
            }
            Self::Counterexample(n, outcome) => {
                format!("Not quite: your rule says that {} loses, but it is a {outcome}.", grouped(n))
            }
            Self::AgreesUpTo(last) => format!("Your rule agrees with every position up to {}.", grouped(last)),
            Self::AgreesAlways => "Your rule agrees with every position, however large.".into(),
        }
    }
}

pub fn check(
    game: &Game,
    rule: &ResidueRule,
    series: &dyn AxisValues,
    pattern: Option<&Pattern>,
    job: &Job,
) -> Result<Finding> {
    // Two periodic sequences that agree for the sum of their periods agree for ever.
    let settled_at = pattern.filter(|_| series.known_to() == u64::MAX).and_then(|pattern| {
        u64::try_from(u128::from(pattern.starts_at?.max(rule.start)) + pattern.period? + rule.period).ok()
    });
    let last = settled_at.or(game.rules.axis().last).unwrap_or(series.known_to()).min(MOST_CHECKED);
    for n in game.spec.smallest_size()..=last {
        if n % (1 << 16) == 0 {
            job.report("Checking the rule", n, last)?;
        }
        let Some(outcome) = series.at(n) else { return Ok(Finding::AgreesUpTo(n.saturating_sub(1))) };
        // A rule may count an opening that is fixed by convention either way.
        if rule.loses(n) != (outcome == Outcome::Loss) && game.rules.opening_convention(n).is_none() {
            return Ok(Finding::Counterexample(n, outcome));
        }
    }
    Ok(if settled_at == Some(last) { Finding::AgreesAlways } else { Finding::AgreesUpTo(last) })
}
