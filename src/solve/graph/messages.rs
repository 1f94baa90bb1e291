//! Shows the line of play on which a walk went wrong.

use super::{Expander, Graph, Id, MoveKind};
use crate::error::{Fault, bad_input};
use crate::text::prose::{counted, grouped};

/// How many positions of a cycle are shown.
const CYCLE_SHOWN: usize = 12;

impl Graph {
    pub(super) fn describe_frame(&self, depth: usize, rules: &impl Expander) -> String {
        rules.describe(self.positions.record(self.walk.frames[depth].id))
    }

    /// The last frame has a move to `open`.
    pub(super) fn cycle_through(&self, open: Id, rules: &impl Expander) -> Fault {
        let frames = &self.walk.frames;
        let first = frames.iter().rposition(|frame| frame.id == open).unwrap_or_default();
        let mut told: Vec<String> =
            (first..frames.len()).take(CYCLE_SHOWN).map(|depth| self.describe_frame(depth, rules)).collect();
        let length = frames.len() - first;
        told.extend((length > CYCLE_SHOWN).then(|| format!("… ({} in all)", counted(length as u64, "move"))));
        told.push(self.describe_frame(first, rules));
        let reason = match self.kind {
            MoveKind::Splitting => {
                "A part must never lead back to itself, or it has no Grundy value. \
                 A split into an empty part and the whole one does that."
            }
            _ => {
                "A game for points must always end, or it has no totals. Count the passes or the moves in the position."
            }
        };
        bad_input!("Play can go round in a cycle: {}. {reason}", told.join(" → "))
    }

    fn is_negative(&self, depth: usize, rules: &impl Expander) -> bool {
        let text = self.describe_frame(depth, rules);
        text.split('-').skip(1).any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
    }

    pub(super) fn is_sinking(&self, rules: &impl Expander) -> bool {
        self.is_negative(self.walk.frames.len() - 1, rules) && !self.is_negative(0, rules)
    }

    /// Whether a number has grown on the way, so that nothing may ever stop it.
    fn is_rising(&self, rules: &impl Expander) -> bool {
        let largest = |depth: usize| {
            let text = self.describe_frame(depth, rules);
            text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse::<u128>().ok()).max()
        };
        largest(self.walk.frames.len() - 1) > largest(0)
    }

    /// The line of play that the walk was on: its start, where it first goes below zero, and its end.
    pub(super) fn way_down(&self, rules: &impl Expander) -> String {
        let frames = &self.walk.frames;
        let text = |depth: usize| self.describe_frame(depth, rules);
        let is_negative = |depth: usize| self.is_negative(depth, rules);
        let last = frames.len() - 1;
        let first_negative = self
            .is_sinking(rules)
            .then(|| crate::halving::first_where(0, last as u64, |depth| is_negative(depth as usize)) as usize);
        let around_zero = first_negative.into_iter().flat_map(|depth| depth.saturating_sub(4)..depth + 3);
        let depths: std::collections::BTreeSet<usize> =
            (0..5).chain(around_zero).chain([last]).filter(|&depth| depth <= last).collect();
        let told = depths.iter().map(|&depth| {
            if depth == 0 || depths.contains(&(depth - 1)) { text(depth) } else { format!("…, {}", text(depth)) }
        });
        let advice = match first_negative {
            Some(_) => "If the game is meant to stop at 0, a move lacks that bound.",
            None if self.is_rising(rules) => {
                "If the goal is that far, choose a nearer one. If it is not, a move has passed it."
            }
            None => "It is on its way to an end, but the game is too large: choose a smaller start.",
        };
        format!(
            "One line of play, {} moves long, goes {}. {advice}",
            grouped(last as u64),
            told.collect::<Vec<_>>().join(", ")
        )
    }
}
