//! The hints in Play: a nudge, a direction, the move.

use crate::model::Scene;
use crate::solve::Rest;

/// The last hint that was asked for.
pub fn hint(scene: &Scene) -> Option<String> {
    if scene.play.hints_given == 0 || scene.conceals() {
        return None;
    }
    let explained = &scene.computed.explanation;
    if let Some(fault) = &explained.error {
        return Some(format!("There is none. {fault}"));
    }
    let Some(why) = explained.get().filter(|why| explained.job.is_none() || why.rest != Rest::Unknown) else {
        return Some("Nimscope is working this position out…".into());
    };
    if why.turn.is_over() {
        return None;
    }
    if why.value.outcome().is_err() {
        return Some("Nimscope does not know who wins from here: the position is too large to work out.".into());
    }
    scene.wording().hint(scene, why, scene.play.hints_given)
}
