//! The stepper in a rule file's table: its line and its variables.

use crate::explain::listing::Mark;
use crate::explain::trace::{BackwardStep, BackwardTrace};
use crate::game::Position;
use crate::model::{Scene, Seen, Stepper};

impl Scene {
    /// The recording and the current step, while that is what is being stepped through.
    pub fn backward_step(&self) -> Option<(&BackwardTrace, usize)> {
        self.computed.backward_trace.get().zip(self.step_of(Stepper::Backward))
    }

    /// A position as a rule file's table shows it: while that is being filled, some are still blank.
    pub fn seen_so_far(&self, position: &Position) -> Seen {
        match self.backward_step() {
            Some((trace, step)) if self.seen(position) != Seen::Hidden => {
                trace.value_at(position, step).map_or(Seen::Unknown, |score| self.seen_as(position, score))
            }
            _ => self.seen_in_table(position),
        }
    }
}

/// With answers hidden, a position that is settled early would be known for a win.
pub fn mark(scene: &Scene, trace: &BackwardTrace, step: usize) -> Mark {
    match trace.steps[step] {
        BackwardStep::End(_) => Mark::Ended,
        BackwardStep::Back { .. } if trace.settles(step).is_some() && !scene.conceals() => Mark::Set,
        BackwardStep::Back { .. } => Mark::Read,
        BackwardStep::Finish => Mark::Return,
    }
}

pub fn variables(scene: &Scene, trace: &BackwardTrace, step: usize) -> Vec<(String, String)> {
    let named = |name: &str, place: usize| (name.into(), scene.words().describe(&trace.positions[place]));
    match trace.steps[step] {
        BackwardStep::End(here) => vec![named("here", here)],
        BackwardStep::Back { here, earlier, open } => {
            vec![named("here", here), named("earlier", earlier), ("open_moves[earlier]".into(), open.to_string())]
        }
        BackwardStep::Finish => Vec::new(),
    }
}

pub fn position_at(trace: &BackwardTrace, step: usize) -> &Position {
    match trace.steps[step] {
        BackwardStep::End(place) | BackwardStep::Back { earlier: place, .. } => &trace.positions[place],
        BackwardStep::Finish => &trace.positions[0],
    }
}
