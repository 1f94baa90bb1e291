//! What watching a student's solution needs: its recording on one input, and the tree of its calls.

use super::code;
use super::needs::Needs;
use crate::judge::{self, Input, Watched};
use crate::model::choices::picture::Picture;
use crate::model::diagram;
use crate::model::results::Harmless;
use crate::model::scene::Scene;

impl Harmless for Watched {}

/// None in any other picture.
pub fn shown(scene: &Scene) -> Option<&Watched> {
    scene
        .computed
        .get::<Watched>()
        .filter(|watched| scene.choices.picture == Picture::Watch && !watched.recording.steps.is_empty())
}

/// The stepper's, or else the one that tells most.
pub fn moment(scene: &Scene, watched: &Watched) -> usize {
    scene.step().unwrap_or(watched.telling_step())
}

/// The chosen one; or else one that it fails on, past the edge cases; or else one that is small but not trivial. With
/// it, whether it is wrong only after the inputs before it.
fn input(scene: &Scene) -> Option<(Input, bool)> {
    let report = code::report(scene).filter(|report| report.language.is_none())?;
    let chosen = scene.choices.code.watched.as_ref().filter(|input| input.puzzle == report.puzzle);
    let usual = || {
        let sizeable = report.puzzle.inputs().into_iter().filter(Input::is_of_a_size_to_watch);
        report.is_finished.then(|| sizeable.take(7).last())?
    };
    let input = chosen.or(report.named().last().map(|trial| &trial.input)).cloned().or_else(usual)?;
    let comes_in_turn = report.named().any(|trial| trial.input == input && trial.is_right_alone);
    Some((input, comes_in_turn))
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    let Some(input) = input(needs.scene) else { return };
    let key = (needs.scene.solution.clone(), input);
    needs.essential().ask(key, async |(text, (input, comes_in_turn)), _, job, _| {
        judge::watch(&text, &input, comes_in_turn, job).await
    });
    let scene = &*needs.scene;
    let Some((watched, shared)) = shown(scene).zip(scene.computed.shared::<Watched>()) else { return };
    let key = (shared, watched.recording.steps[moment(scene, watched)].call, scene.choices.tree.folding.clone());
    needs.essential().lingering().ask(key, async |(watched, current, folding), _, job, _| {
        diagram::calls(&watched.0, current, &folding, job).await
    });
}
