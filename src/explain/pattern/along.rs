//! What the starts along one parameter show. Each is a game of its own, so nothing is ever proved.

use super::{Pattern, Status, fit, sequences, wording};
use crate::error::{Result, bad_input};
use crate::game::{Counting, Game, Outcome, Over, Range, ResidueRule};
use crate::solve::period;
use crate::solve::survey::{Filter, Survey};
use crate::text::prose::{capitalized, grouped, list_some};
use crate::work::{Job, memory};

pub async fn find(game: &Game, range: &Range, job: &Job) -> Result<Pattern> {
    let [over] = range.overs() else {
        return Err(bad_input!("A pattern runs along one parameter. For several, make a table."));
    };
    let first = u64::try_from(over.first)
        .map_err(|_| bad_input!("A pattern is looked for from 0 up, and {} starts at {}.", over.key, over.first))?;
    memory::reserve(over.len() as u64 * 5, "The pattern")?;
    let mut survey = Survey::new(game, range, Filter::default());
    let mut lost = Vec::new();
    while let Some(answer) = survey.next(job).await? {
        lost.push(answer.outcome == Outcome::Loss);
    }
    of_losses(game, &over.key, first, &lost, job).await
}

/// `lost` tells of each value from `first` whether it loses.
pub async fn of_losses(game: &Game, key: &str, first: u64, lost: &[bool], job: &Job) -> Result<Pattern> {
    let last = first + (lost.len() as u64 - 1);
    let losses: Vec<u64> = (first..=last).zip(lost).filter_map(|(n, &loses)| loses.then_some(n)).collect();
    let pattern = Pattern::none(game, Counting::Down, last, losses.iter().copied());
    let extent = Over { key: key.into(), first: first.into(), last: last.into() }.extent();
    let seen = format!("This was seen for {key} {extent}; beyond that it is only a guess.");
    let rule = fit::simple_rule(0, last - first, |place| lost[place as usize], job).await?;
    let rule =
        rule.filter(|rule| !rule.residues.is_empty()).or_else(|| exact_period(lost)).map(|rule| shifted(rule, first));
    let named = sequences::name_of(&losses, first, last);
    Ok(match (rule, named) {
        (Some(rule), _) if losses.is_empty() => pattern.with_rule(Status::Seen, &rule).worded(
            format!("No value of {key} {extent} loses."),
            seen,
            Vec::new(),
        ),
        (_, Some(name)) => pattern.worded(capitalized(&name) + ".", seen, Vec::new()),
        (Some(rule), _) => {
            pattern.with_rule(Status::Seen, &rule).worded(wording::rule(&rule, first, ""), seen, Vec::new())
        }
        (None, None) => {
            let (headline, reason) = match losses.len() {
                0 => (format!("No value of {key} {extent} loses."), "That is too few to show a rule.".into()),
                1 => (
                    format!("{}, only {} loses.", capitalized(&extent), grouped(losses[0])),
                    format!("One losing value of {key} shows no rule."),
                ),
                _ => (
                    format!("No simple rule fits the losses for {key} {extent}."),
                    format!("They are {}.", list_some(&losses, 12)),
                ),
            };
            pattern.worded(headline, reason, Vec::new())
        }
    })
}

fn exact_period(lost: &[bool]) -> Option<ResidueRule> {
    let period = period::seen(lost, 3)?;
    let residues: Vec<u64> = (0..period as u64).filter(|&place| lost[place as usize]).collect();
    Some(ResidueRule::new(period as u128, &residues))
}

/// A rule about places, as one about the numbers that start at `first`.
fn shifted(rule: ResidueRule, first: u64) -> ResidueRule {
    let mut residues: Vec<u64> =
        rule.residues.iter().map(|&place| ((u128::from(place) + u128::from(first)) % rule.period) as u64).collect();
    residues.sort_unstable();
    ResidueRule::new(rule.period, &residues)
        .starting_at(first, &[])
        .except(rule.exceptions.iter().map(|place| place + first).collect())
}
