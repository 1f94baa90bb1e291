//! Checks a proposed rule against the outcomes.

use super::Pattern;
use super::proposal::Proposal;
use crate::error::{Result, not_applicable};
use crate::game::{AxisValues, Counting, Game, Outcome, ResidueRule};
use crate::text::prose::grouped;
use crate::work::Job;

const MOST_CHECKED: u64 = 1 << 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The smallest position that is listed wrongly, or else at which the rule is wrong; and its true outcome.
    Counterexample(u64, Outcome),
    PastTheTarget(u64),
    AgreesUpTo(u64),
    AgreesAlways,
    /// Where the players count up: at every sum to the target.
    AgreesEverywhere,
}

impl Finding {
    pub fn agrees(self) -> bool {
        !matches!(self, Self::Counterexample(..) | Self::PastTheTarget(_))
    }

    /// In the words of the legend for this way of counting.
    pub fn sentence(self, counting: Counting) -> String {
        match self {
            Self::Counterexample(n, Outcome::Loss) if counting != Counting::Down => {
                format!("Not quite: you missed the key number {}.", grouped(n))
            }
            Self::Counterexample(n, _) if counting != Counting::Down => {
                format!("Not quite: {} is not a key number. The other player can win from there.", grouped(n))
            }
            Self::Counterexample(n, Outcome::Loss) => {
                format!("Not quite: {} is a loss, and your rule misses it.", grouped(n))
            }
            Self::Counterexample(n, outcome) => {
                format!("Not quite: your rule says that {} loses, but it is a {outcome}.", grouped(n))
            }
            Self::PastTheTarget(n) => format!("Not quite: {} is past the target.", grouped(n)),
            Self::AgreesUpTo(last) => format!("Your rule agrees with every position up to {}.", grouped(last)),
            Self::AgreesAlways => "Your rule agrees with every position, however large.".into(),
            Self::AgreesEverywhere => "Your rule agrees with every sum.".into(),
        }
    }
}

impl Proposal {
    /// What was found, and of which rule.
    pub fn reply(&self, finding: Finding, counting: Counting) -> String {
        format!("{} Read as: {}.", finding.sentence(counting), self.meaning)
    }
}

/// `series` and `proposal` are both in the numbers of `counting`.
pub async fn check(
    game: &Game,
    counting: Counting,
    proposal: &Proposal,
    series: &dyn AxisValues,
    pattern: Option<&Pattern>,
    job: &Job,
) -> Result<Finding> {
    let rule = &proposal.rule;
    // A rule may count an opening that is fixed by convention either way, and a list may leave out what is in sight.
    let is_open = |n: u64| match counting {
        Counting::Down => game.convention_at(n).is_some(),
        Counting::UpTo(_) => {
            let is_in_sight = proposal.given_from.is_some_and(|from| n >= from);
            is_in_sight && !proposal.listed.is_empty() && !rule.loses(n)
        }
    };
    // What was said aloud is put right before what only follows from it.
    for &n in proposal.listed.iter().filter(|&&n| n >= game.spec.smallest_size() && !is_open(n)) {
        match (series.at(n).outcome(), counting) {
            (_, Counting::UpTo(top)) if n > top => return Ok(Finding::PastTheTarget(n)),
            (Ok(outcome @ (Outcome::Win | Outcome::Draw)), _) => return Ok(Finding::Counterexample(n, outcome)),
            _ => {}
        }
    }
    let settled_at = match pattern {
        Some(pattern) if series.known_to() == u64::MAX => settled_at(rule, pattern),
        _ => None,
    };
    let last_game = game.offers.sweep.as_ref().map(|sweep| sweep.last());
    let end = settled_at.or(last_game).unwrap_or(series.known_to());
    let last = proposal.reach.unwrap_or(end).min(MOST_CHECKED);
    for n in game.spec.smallest_size()..=last {
        if n % (1 << 16) == 0 {
            job.checkpoint("Checking the rule", n, last).await?;
        }
        let Ok(outcome) = series.at(n).outcome() else {
            return n
                .checked_sub(1)
                .map(Finding::AgreesUpTo)
                .ok_or_else(|| not_applicable!("The outcomes are not known yet."));
        };
        if rule.loses(n) != (outcome == Outcome::Loss) && !is_open(n) {
            return Ok(Finding::Counterexample(n, outcome));
        }
    }
    Ok(match counting {
        Counting::UpTo(top) if top == last => Finding::AgreesEverywhere,
        _ if settled_at == Some(last) && proposal.reach.is_none() => Finding::AgreesAlways,
        _ => Finding::AgreesUpTo(last),
    })
}

/// Two periodic sequences that agree for the sum of their periods agree for ever.
fn settled_at(rule: &ResidueRule, pattern: &Pattern) -> Option<u64> {
    if !pattern.exceptions.as_ref()?.is_empty() {
        return None;
    }
    let past_exceptions = rule.exceptions.last().map_or(Some(0), |last| last.checked_add(1))?;
    let regular_from = pattern.starts_at?.max(rule.start).max(past_exceptions);
    u64::try_from(u128::from(regular_from) + pattern.period? + rule.period).ok()
}
