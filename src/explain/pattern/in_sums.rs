//! A pattern for players who count up. Its irregular stretch is then at the top.

use super::evidence::{Basis, Evidence, theorem_steps};
use super::{Pattern, Status, Windows, wording};
use crate::game::{AxisValues, Counting, Game, ResidueRule, losses_between};
use crate::text::prose::{counted, grouped, list, ordinal};
use std::sync::Arc;

/// A headline names every loss if there are no more than this.
const NAMED: usize = 7;

pub fn pattern(evidence: &Evidence, game: &Game, top: u64) -> Pattern {
    let counting = Counting::UpTo(top);
    let by_sum = counting.numbered(Arc::new(evidence.losses.clone()));
    let mut pattern = Pattern::none(game, counting, evidence.checked_to.min(top), losses_between(&*by_sum, 0, top));
    let named = key_numbers(&*by_sum, &pattern.losses, top);
    let (status, by_rank, reason) = match &evidence.basis {
        Basis::Windows(rule, windows) => {
            pattern.detail.windows =
                Some(*windows).filter(|windows| windows.start + windows.period + windows.length - 1 <= top);
            (Status::Proved, rule, proof(*windows, top, pattern.detail.windows.is_some()))
        }
        Basis::Theorem(rule) => {
            (Status::Theorem, rule, "A theorem covers every sum, and the computed values agree with it.".into())
        }
        Basis::Seen(rule) => (Status::Seen, rule, "This was only seen, and may not hold for a higher target.".into()),
        Basis::Nothing(_) => {
            let reason = wording::period_must_exist(game).unwrap_or("No simple rule fits them.");
            let headline =
                if by_sum.tally(0, top).unknown == 0 { format!("{named}.") } else { "No rule was found.".into() };
            return pattern.worded(headline, reason.into(), Vec::new());
        }
    };
    let rule = mirrored(by_rank, top);
    let holds_to = top.checked_sub(by_rank.start);
    let shows = holds_to.filter(|&last| !rule.residues.is_empty() && u128::from(last) >= rule.period);
    let headline = match shows {
        Some(last) if last < top => format!("{named}: up to {}, {}.", grouped(last), in_words(&rule)),
        Some(_) => format!("{named}: {}.", in_words(&rule)),
        None => format!("{named}."),
    };
    // A game's own argument is in its own words, which may count the other way.
    let steps = if game.counting() == counting { theorem_steps(game) } else { Vec::new() };
    Pattern { holds_to, ..pattern.with_rule(status, &rule) }.worded(headline, reason, steps)
}

/// The repeating part of a rule about ranks, as a rule about sums.
fn mirrored(by_rank: &ResidueRule, top: u64) -> ResidueRule {
    let period = by_rank.period;
    let mut residues: Vec<u64> =
        by_rank.residues.iter().map(|&rank| Counting::UpTo(top).residue_of(rank, period)).collect();
    residues.sort_unstable();
    let exceptions = by_rank.exceptions.iter().rev().filter_map(|&rank| top.checked_sub(rank)).collect();
    ResidueRule::new(period, &residues).except(exceptions)
}

/// "The key numbers are 3, 8, 13, 18 and 23".
fn key_numbers(by_sum: &dyn AxisValues, first: &[u64], top: u64) -> String {
    let written = |sums: &[u64]| sums.iter().map(u64::to_string).collect::<Vec<_>>();
    match first {
        [] => "There is no key number".into(),
        [only] => format!("The only key number is {}", grouped(*only)),
        few if few.len() <= NAMED => format!("The key numbers are {}", list(written(few), "and")),
        many => {
            let after_last = crate::halving::first_where(0, top, |sum| by_sum.tally(sum + 1, top).losses == 0);
            format!("The key numbers are {}, … and {}", written(&many[..4]).join(", "), grouped(after_last))
        }
    }
}

fn in_words(rule: &ResidueRule) -> String {
    match rule.residues[..] {
        [first] if rule.period > 2 => format!("every {}, starting at {}", ordinal(rule.period), grouped(first)),
        _ => rule.subject(),
    }
}

fn proof(windows: Windows, top: u64, windows_show: bool) -> String {
    let depends = format!(
        "Proved: whether a sum is a key number depends only on the {} after it",
        counted(windows.length, "sum")
    );
    let period = grouped(windows.period);
    if !windows_show {
        return format!(
            "{depends}. Counted back from a higher target, such a stretch comes again after {period}, \
             so they repeat."
        );
    }
    let stretch = |rank: u64| wording::stretch(top - rank - (windows.length - 1), windows.length);
    format!(
        "{depends}, and the key numbers at {} lie as those at {} do, so they repeat every {period}, \
         all the way back to 0.",
        stretch(windows.start + windows.period),
        stretch(windows.start)
    )
}
