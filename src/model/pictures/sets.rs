//! The rows of a table of sets: the memo, all sets in the table's order, or twins.

use super::needs::Needs;
use super::search::{MOVES_COUNTED, Search};
use crate::explain::trace::{self, MemoList, PREVIEW_STEPS};
use crate::game::Position;
use crate::model::choices::picture::Picture;
use crate::model::scene::Scene;
use crate::model::scene::secrets::Seen;

type Twins = Vec<[Position; 2]>;

pub fn row_count(scene: &Scene) -> Option<u64> {
    Some(match scene.choices.picture {
        Picture::Twins => 2 * scene.computed.get::<Twins>()?.len() as u64,
        Picture::AllSets => scene.game.cell_of(&scene.game.start)? + 1,
        _ if scene.stepper().is_some() => Search::stepped(scene)?.memo_length() as u64,
        _ => scene.computed.get::<MemoList>()?.entries.len() as u64,
    })
}

pub fn row(scene: &Scene, index: u64) -> Option<(Position, Seen)> {
    let position = match scene.choices.picture {
        Picture::Twins => scene.computed.get::<Twins>()?[index as usize / 2][index as usize % 2].clone(),
        Picture::AllSets => scene.game.position_in(index),
        _ if scene.stepper().is_some() => return Some(Search::stepped(scene)?.memo_entry(index as usize)),
        _ => {
            let (position, score) = &scene.computed.get::<MemoList>()?.entries[index as usize];
            return Some((position.clone(), scene.seen_as(position, *score)));
        }
    };
    let seen = scene.seen_so_far(&position);
    Some((position, seen))
}

pub fn is_memo_cut(scene: &Scene) -> bool {
    scene.computed.get::<MemoList>().is_some_and(|memo| memo.is_cut)
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    if scene.choices.picture == Picture::Memo && scene.refusal().is_none() {
        let options = scene.search_options();
        needs.essential().ask(options, async |options, planner, job, publish| {
            publish(trace::memo_entries(&planner.game, options, PREVIEW_STEPS, job).await?);
            trace::memo_entries(&planner.game, options, 3 * MOVES_COUNTED, job).await
        });
    } else if scene.choices.picture == Picture::Twins
        && let Some((analysis, sets)) = needs.analysis().zip(scene.game.offers.sets.clone())
    {
        needs.essential().ask(analysis, async move |_, planner, job, _| sets.twins(&planner.known(), job).await);
    }
}
