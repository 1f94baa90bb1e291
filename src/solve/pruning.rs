//! What alpha-beta leaves out of a tree.

use super::search::{Event, Options, Search};
use crate::error::Result;
use crate::game::{Game, Position};
use crate::work::Job;

/// From left to right, with no memo.
pub const ALPHA_BETA: Options = Options { memo: false, early_exit: false, largest_first: false, alpha_beta: true };

#[derive(Default)]
pub struct Pruning {
    /// The children that it never enters, in the order in which it cuts them.
    pub pruned: Vec<Position>,
    pub leaves_seen: u64,
}

impl Pruning {
    /// None unless the game is a tree.
    pub async fn of(game: &Game, job: &Job) -> Result<Option<Self>> {
        let (Some(tree), mut pruning) = (&game.offers.tree, Self::default()) else { return Ok(None) };
        let observe = |event: Event<'_>| {
            match event {
                Event::Ended(_) => pruning.leaves_seen += 1,
                Event::Solved { position, skipped, .. } => {
                    let children = &tree.at(position).children;
                    let cut = &children[children.len() - skipped as usize..];
                    pruning.pruned.extend(cut.iter().map(|&child| Position::number(child as u64)));
                }
                _ => {}
            }
            true
        };
        Search::of(game, ALPHA_BETA, job).run(&game.start, observe).await?;
        Ok(Some(pruning))
    }
}
