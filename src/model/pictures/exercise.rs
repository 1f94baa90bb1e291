//! What a student has written into a tree whose answers are hidden, as it was checked.

use super::needs::Needs;
use crate::explain::exercise::{self, Checked, Mistake, Work};
use crate::game::Position;
use crate::model::scene::Scene;
use crate::model::scene::secrets::Side;

pub fn mistake(scene: &Scene) -> Option<&Mistake> {
    scene.computed.get::<Checked>()?.mistake.as_ref()
}

/// What has been written at a node, as it was typed.
pub fn written(scene: &Scene, position: &Position) -> Option<i64> {
    Some(scene.side_at(position).unwrap_or(Side::Max).turn(scene.secrets.marks.get(position)?.0))
}

pub fn is_right(scene: &Scene, position: &Position) -> bool {
    scene.computed.get::<Checked>().is_some_and(|checked| checked.right.contains(position))
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let Some(tree) = scene.game.offers.tree.clone().filter(|_| scene.conceals() && scene.has_marks()) else { return };
    let work = Work {
        marks: scene.secrets.marks.clone(),
        struck: scene.secrets.struck.clone(),
        alpha_beta: scene.choices.tree.search.alpha_beta,
        minimax: scene.shows_minimax(),
    };
    needs.lingering().ask(work, async move |work, planner, job, _| exercise::check(planner, &tree, &work, job).await);
}
