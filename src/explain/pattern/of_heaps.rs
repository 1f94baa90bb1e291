//! The pattern of an octal game. It is that of its Grundy values, and the losses follow from those.

use super::evidence::LOSSES_LISTED;
use super::{Pattern, Status, wording};
use crate::game::{Counting, Cycle, Game, HeapValues, Heaps, ResidueRule, Test};
use crate::solve::period;
use crate::text::prose::{counted, grouped, list_some};

pub fn pattern(game: &Game, heaps: &dyn Heaps, values: &HeapValues) -> Pattern {
    let last = values.computed.saturating_sub(1);
    let loses = |heap: u64| values.at(heap) == Some(0);
    let Some((cycle, window)) = values.cycle.zip(heaps.window()) else {
        let losses: Vec<u64> = (0..=last).filter(|&heap| loses(heap)).collect();
        let pattern = Pattern::none(game, Counting::Down, last, losses.iter().copied());
        let reason = match heaps.window() {
            None => {
                "No test is known that could prove one for Grundy's game, \
                 and whether it ever settles is an open problem."
            }
            Some(_) => "A period may start later: nobody knows whether every octal game has one.",
        };
        let repeat = if heaps.window().is_none() { heaps.repeats_at_the_end(values) } else { None };
        let headline = match repeat {
            None => format!("No period was found in the Grundy values up to {}.", grouped(last)),
            Some(period) => {
                format!("The Grundy values seem to repeat every {} up to {}.", grouped(period), grouped(last))
            }
        };
        return pattern.worded(
            headline,
            reason.into(),
            [Some(of_losses(&losses)), of_rare_values(values)].into_iter().flatten().collect(),
        );
    };
    let rule = losses_rule(cycle, loses);
    let laps = (0..).map_while(|lap: u64| {
        rule.residues.first().map(|_| (lap + rule.start / rule.period as u64) * rule.period as u64)
    });
    let repeating =
        laps.flat_map(|lap| rule.residues.iter().map(move |residue| lap + residue)).filter(|&heap| heap >= rule.start);
    let mut pattern = Pattern::none(game, Counting::Down, last, rule.early.iter().copied().chain(repeating))
        .with_rule(Status::Proved, &rule);
    (pattern.grundy_period, pattern.grundy_starts_at) = (Some(cycle.period), Some(cycle.start));
    let losses = format!("For a single heap: {}.", rule.clause(0));
    let (reason, steps) = argument(Test::of(cycle, window), losses.clone());
    let mut pattern = pattern.worded(wording::grundy_cycle(cycle), reason, steps);
    pattern.statement += &format!(" {losses}");
    pattern
}

/// The losses' own period divides that of the values, and may start sooner.
fn losses_rule(Cycle { start, period }: Cycle, loses: impl Fn(u64) -> bool) -> ResidueRule {
    let lap: Vec<bool> = (start..start + period).map(&loses).collect();
    let period = period::of_lap(&lap) as u64;
    let start = period::least_start(start, period, &loses);
    let residues: Vec<u64> = (0..period).filter(|residue| loses(start.next_multiple_of(period) + residue)).collect();
    let early: Vec<u64> = (0..start).filter(|&heap| loses(heap)).take(LOSSES_LISTED).collect();
    ResidueRule::new(period.into(), &residues).starting_at(start, &early)
}

fn argument(test: Test, losses: String) -> (String, Vec<String>) {
    let [first, last, period, most] = [test.first, test.last, test.period, test.largest_amount].map(grouped);
    let next = grouped(test.last + 1);
    let reason = format!(
        "Proved by the Guy-Smith test: G(n + {period}) = G(n) was checked for every n from {first} to {last}, \
         and that is enough."
    );
    let steps = vec![
        format!(
            "The stretch ends just below 2 × {first} + {period} + {most} = {next}, since a move takes at most {most}."
        ),
        format!(
            "Split a heap of n + {period}, where n is {next} or more. Its larger part has at least {} stones, \
             so {period} fewer leave that part's value as it is.",
            grouped(test.first + test.period)
        ),
        format!(
            "So n + {period} and n have moves to the same values, and the same mex. That carries the period on, \
             heap by heap, for ever."
        ),
        losses,
    ];
    (reason, steps)
}

fn of_losses(losses: &[u64]) -> String {
    match losses {
        [.., last] if losses.len() > 8 => {
            format!("So far {} lose, and the last of them is {}.", counted(losses.len() as u64, "heap"), grouped(*last))
        }
        _ => format!("The only losses so far: {}.", list_some(losses, 8)),
    }
}

fn of_rare_values(values: &HeapValues) -> Option<String> {
    let rare = values.rare.as_ref()?;
    Some(format!(
        "A few values come up again and again, as the bands in Plot. Only {} so far have other, rare ones, \
         and the last of them is {}.",
        counted(rare.len() as u64, "heap"),
        grouped(*rare.last()?)
    ))
}
