//! What the sheets need worked out.

use super::needs::Needs;
use crate::explain::cuts::PartMoves;
use crate::explain::density::{Density, Exceptions};
use crate::explain::exam::{Exam, exam};
use crate::explain::starts;
use crate::explain::triangle::Triangle;
use crate::game::{Move, Outcome, Position, Values};
use crate::model::choices::picture::Picture;
use crate::model::results::Harmless;
use crate::model::results::Same;
use crate::model::results::layers::Layers;
use crate::model::results::losses::{Losses, losses};
use crate::model::results::surveyed::Surveyed;
use crate::model::scene::Scene;

/// Their pictures are veiled while answers are hidden.
impl Harmless for Losses {}
impl Harmless for Exam {}

/// The moves that the stepper shows of a part that has many.
const LATEST_READS: usize = 60;

/// The moves that are shown of a part, once they are known; or those that the stepper has read.
pub fn moves_of_part(scene: &Scene, part: &Position) -> Option<Vec<Move>> {
    if scene.step().is_some() {
        return Some(scene.moves_in_focus(LATEST_READS).into_iter().rev().collect());
    }
    let cuts = scene.computed.get::<PartMoves>().filter(|cuts| cuts.part == *part)?;
    Some(if scene.conceals() { &cuts.first_moves } else { &cuts.moves }.clone())
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    if needs.scene.shows_starts() {
        ask_for_starts(needs);
    }
    let picture = needs.scene.choices.picture;
    if let Some(values) = needs.scene.heap_values().cloned().map(Same) {
        if let Some(stretch) = needs.scene.dense_stretch() {
            needs.lingering().ask((values, stretch), async |(values, stretch), _, job, _| {
                Density::of_heaps(&values.0, stretch, job).await
            });
        } else if let (Picture::Fold, Some(cycle)) = (picture, values.0.cycle) {
            needs.ask(values, async move |values, _, job, _| Exceptions::of(&values.0, cycle, job).await);
        }
    }
    let Some(solved) = needs.solved() else { return };
    if picture == Picture::Losses {
        let key = (solved, needs.scene.choices.sheet.all_small);
        needs
            .essential()
            .lingering()
            .ask(key, async |(_, all_small), planner, job, _| losses(planner, all_small, job).await);
    } else if picture == Picture::Exam {
        needs.essential().ask((), async |(), planner, job, _| exam(&planner.game, job).await);
    } else if picture == Picture::Triangle {
        needs.essential().lingering().ask(solved, async |_, planner, job, _| Triangle::of(planner, job).await);
    } else if matches!(picture, Picture::Positions | Picture::Cells) {
        if needs.scene.known.shape().is_some() {
            needs.ask(solved.clone(), async |_, planner, job, _| Layers::of(planner, job).await);
        }

        let is_of_parts = needs.scene.sheet().is_some_and(|sheet| sheet.is_of_parts());
        if let (true, None, Some(part)) = (is_of_parts, needs.scene.stepper(), needs.scene.part_in_focus()) {
            needs
                .essential()
                .lingering()
                .ask((solved, part), async |(_, part), planner, job, _| PartMoves::of(planner, &part, job).await);
        }
    }
}

fn ask_for_starts(needs: &mut Needs<'_>) {
    let Some(games) = needs.scene.surveyed() else { return };
    needs.essential().beyond_this_game().ask(games, async |(game, range), _, job, publish| {
        starts::survey(&game, &range, job, &|so_far| publish(Surveyed::of(so_far))).await.map(Surveyed::of)
    });
    let scene = &*needs.scene;
    let Some((surveyed, stretch)) = scene.computed.shared::<Surveyed>().zip(scene.dense_stretch()) else { return };
    let key = (surveyed, scene.colouring(), stretch);
    needs.lingering().beyond_this_game().ask(key, async |(surveyed, colouring, stretch), _, job, _| {
        let starts = &surveyed.0.starts;
        let numbered = |place: u64| {
            let start = starts.at(place as usize)?;
            Some((colouring.number(start)?, start.outcome == Outcome::Loss))
        };
        Density::of_each(numbered, colouring.extent(starts), stretch, job).await
    });
}
