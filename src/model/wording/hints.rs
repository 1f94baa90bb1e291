//! The hints in Play: a nudge, a direction, the move.

use crate::explain::why::Explanation;
use crate::model::Scene;
use crate::model::pictures::exercise;
use crate::solve::Rest;

/// The last hint that was asked for.
pub fn hint(scene: &Scene) -> Option<String> {
    if scene.play.hints_given == 0 || scene.conceals() {
        return None;
    }
    if let Some(fault) = scene.computed.fault::<Explanation>() {
        return Some(format!("There is none. {fault}"));
    }
    let is_final = !scene.computed.is_working_on::<Explanation>();
    let Some(why) = scene.explanation().filter(|why| is_final || why.rest != Rest::Unknown) else {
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

/// Why the mark on the hidden selection is wrong, if it is.
pub fn objection(scene: &Scene) -> Option<String> {
    if let Some(mistake) = exercise::mistake(scene).filter(|mistake| mistake.at == scene.choices.selected) {
        return Some(mistake.why.clone());
    }
    let (why, wording) = (scene.unveiled_explanation()?, scene.wording());
    let mark = scene.wrong_mark(&why.position)?;
    Some(format!("{} {}", wording.denial(scene, mark), wording.gist(scene, why)))
}
