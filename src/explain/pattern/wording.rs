//! The sentences of a pattern.

use super::{Trap, Windows};
use crate::game::{AxisValues, Game, ResidueRule};
use crate::solve::period::Cycle;
use crate::text::prose::{capitalized, counted, grouped, joined, list_some};
use std::collections::BTreeMap;

/// `more` follows a list of exceptions that goes on.
pub fn rule(rule: &ResidueRule, smallest: u64, more: &str) -> String {
    let (losses, wins): (Vec<u64>, Vec<u64>) = rule.exceptions.iter().partition(|&&n| rule.loses(n));
    let listed = |exceptions: &[u64]| match more {
        "" => list_some(exceptions, 16),
        _ => joined(exceptions.iter().take(5), ", ") + more,
    };
    let mut sentence = capitalized(&rule.clause(smallest));
    if !wins.is_empty() {
        sentence += &format!(", except {}", listed(&wins));
    }
    if !losses.is_empty() {
        let link = if rule.residues.is_empty() { "except" } else { "and so do" };
        sentence += &format!(", {link} {}", listed(&losses));
    }
    if sentence.ends_with('…') { sentence } else { sentence + "." }
}

/// "4 to 6".
pub fn stretch(first: u64, length: u64) -> String {
    if length == 1 { grouped(first) } else { format!("{} to {}", grouped(first), grouped(first + (length - 1))) }
}

pub fn windows(Windows { start, period, length }: Windows) -> String {
    format!(
        "Proved: an outcome depends only on the {} before it, and the outcomes at {} are those at {} again, \
         so they repeat every {} for ever.",
        counted(length, "position"),
        stretch(start + period, length),
        stretch(start, length),
        grouped(period)
    )
}

pub fn grundy_cycle(cycle: Cycle) -> String {
    format!("The Grundy values repeat every {}, from {} on.", grouped(cycle.period), grouped(cycle.start))
}

pub fn grundy_cycle_in_sums(period: u64, holds_to: Option<u64>) -> String {
    let reach = holds_to.map_or("far enough below a higher target".into(), |last| format!("up to {}", grouped(last)));
    format!("The Grundy values repeat every {}, {reach}.", grouped(period))
}

pub fn theorem(checked_to: u64) -> String {
    format!("A theorem covers every n, and the values computed up to {} agree with it.", grouped(checked_to))
}

pub fn seen_only(last: u64) -> String {
    format!("This was seen up to {}; beyond that it is only a guess.", grouped(last))
}

pub fn no_rule(last: u64) -> String {
    format!("No simple rule fits the outcomes up to {}.", grouped(last))
}

pub fn period_must_exist(game: &Game) -> Option<&'static str> {
    game.line()?
        .window
        .map(|_| "With finitely many amounts a period must exist, but it does not show within these positions.")
}

pub fn none_found(game: &Game, trap: Option<&Trap>, losses: &[u64]) -> String {
    if let Some(remark) = period_must_exist(game) {
        return remark.into();
    }
    let Some(Trap { rule, breaks_at }) = trap else {
        let first: Vec<String> = losses.iter().take(10).map(u64::to_string).collect();
        return format!("The first losses are {}.", first.join(", "));
    };
    let truth = if rule.loses(*breaks_at) { "win" } else { "loss" };
    format!("As far as {} it looks as if {} lose, but {breaks_at} is a {truth}.", breaks_at - 1, rule.subject())
}

/// The headline and the reason for a finite row of games.
pub fn separate_games(losses: &[u64], last: u64, series: &dyn AxisValues) -> (String, String) {
    let mut by_theorem: BTreeMap<&str, Vec<u64>> = BTreeMap::new();
    let mut irregular = Vec::new();
    for &n in losses {
        series.explained_by(n).map_or(&mut irregular, |theorem| by_theorem.entry(theorem).or_default()).push(n);
    }
    let explained = losses.len() - irregular.len();
    let headline = match (losses.len(), irregular.len()) {
        (0, _) => format!("The first player wins every game up to {last}."),
        (_, 0) => format!(
            "Up to {last} only {} {} lost, as a theorem explains.",
            list_some(losses, 6),
            if explained == 1 { "is" } else { "are" }
        ),
        (all, _) => {
            format!(
                "The first player loses {all} of the games up to {last}. \
                 Only {explained} of those have a simple reason."
            )
        }
    };
    let mut reasons: Vec<String> = by_theorem
        .iter()
        .map(|(theorem, totals)| format!("{} explains {}.", capitalized(theorem), list_some(totals, 16)))
        .collect();
    if !irregular.is_empty() {
        reasons.push(format!("Only the search finds {}.", list_some(&irregular, 16)));
    }
    reasons.push(format!("Past {last}, nobody can win."));
    (headline, reasons.join(" "))
}
