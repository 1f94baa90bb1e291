//! What to change about a search that has no memo hit, so that it has one.

use super::search::{Ending, Visit};
use super::{PREVIEW_STEPS, SearchTrace, Steps};
use crate::error::Result;
use crate::game::{Game, Spec};
use crate::solve::search::Options;
use crate::work::Job;

pub enum WayToHit {
    MemoOn,
    EarlyExitOff,
    Game(Game),
}

impl SearchTrace {
    /// Why a search that has no memo hit has none.
    pub fn why_no_hit(&self) -> &'static str {
        let is_repeat = |&(index, visit): &(usize, &Visit)| visit.original as usize != index;
        let mut repeats = self.visits.iter().enumerate().filter(is_repeat).map(|(_, visit)| visit).peekable();
        if !self.options.memo {
            "With the memo off, there are no hits."
        } else if self.comes_round {
            "There is no memo hit before the search comes round."
        } else if self.is_cut() {
            "There is no memo hit in the recorded part of this search."
        } else if repeats.peek().is_none() {
            "This search has no memo hit: no position comes up twice."
        } else if repeats.all(|visit| matches!(visit.ending, Some((Ending::NoMove, _)))) {
            "This search has no memo hit: only finished games come up twice, and the memo does not store those."
        } else {
            "This search has no memo hit: what comes up twice has no exact value in the memo."
        }
    }
}

/// Each way is tried out before it is offered.
pub async fn way_to_hit(game: &Game, options: Options, job: &Job) -> Result<Option<WayToHit>> {
    let has_hit = async |game: &Game, options: Options| -> Result<bool> {
        Ok(SearchTrace::record(game, options, PREVIEW_STEPS, job).await?.hits() > 0)
    };
    if !options.memo {
        return Ok(Some(WayToHit::MemoOn));
    }
    if options.early_exit && has_hit(game, Options { early_exit: false, ..options }).await? {
        return Ok(Some(WayToHit::EarlyExitOff));
    }
    let kind = &game.spec.kind;
    let larger = (1..=12).filter_map(|more| game.at(game.spec.size().checked_add(more)?).ok());
    let examples = kind.examples.iter().filter_map(|example| Spec::new(kind, &example.settings).ok()).map(Game::new);
    for other in larger.chain(examples) {
        let Ok(other) = other.loaded(job).await else { continue };
        if has_hit(&other, options).await? {
            return Ok(Some(WayToHit::Game(other)));
        }
    }
    Ok(None)
}
