//! Other openings of a game, under the same rules.

use super::below;
use crate::error::{Cause, Result};
use crate::game::drawn::Tree;
use crate::game::drawn::graph::START;
use crate::game::drawn::tree::LEAVES;
use crate::game::{Change, Game, Param, Setting, usual_range};
use crate::store::Datum;
use crate::work::Job;

/// Of a tree: its depth and its branching.
const SHAPES: [(u32, usize); 4] = [(2, 2), (2, 3), (3, 2), (2, 4)];
const LARGEST_ITEM: u64 = 9;

/// What sets the opening, and not the rules.
pub struct Openings<'a> {
    game: &'a Game,
    params: Vec<(&'a Param, &'a Setting)>,
}

fn integers(setting: &Setting) -> Option<Vec<i64>> {
    setting.members().iter().map(Datum::int).collect::<Option<Vec<_>>>().filter(|items| !items.is_empty())
}

fn with_items(setting: &Setting, items: impl Iterator<Item = i64>) -> Setting {
    let Setting::Literal(Datum::Group(group, _)) = setting else { return setting.clone() };
    Setting::Literal(Datum::Group(*group, items.map(Datum::Int).collect()))
}

/// None where the rule refuses these settings.
pub async fn changed(game: &Game, changes: &[Change], job: &Job) -> Result<Option<Game>> {
    let Ok(other) = game.with(changes) else { return Ok(None) };
    match other.loaded(job).await {
        Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
        loaded => Ok(loaded.ok()),
    }
}

impl<'a> Openings<'a> {
    /// A built-in game names its size. In a rule file it is the piles, or else whatever moves the start.
    pub async fn of(game: &'a Game, job: &Job) -> Result<Self> {
        let mut params = Vec::new();
        for (param, setting) in game.spec.params() {
            let nearby = |by: i64| match (setting, integers(setting)) {
                (Setting::Literal(Datum::Int(own)), _) => Some(Setting::Literal(Datum::Int(own.saturating_add(by)))),
                (_, items) => Some(with_items(setting, items?.into_iter().map(|item| item.saturating_add(by)))),
            };
            let mut sets_it = match setting {
                Setting::Numbers(_) => param.key == game.spec.kind.size_key,
                _ if game.offers.piles.is_some() => integers(setting).is_some_and(|items| items.len() > 1),
                _ => param.key == "start",
            };
            for setting in [-1, 1].into_iter().filter_map(nearby).filter(|_| game.offers.piles.is_none()) {
                let other = changed(game, &[Change { key: param.key.clone(), setting }], job).await?;
                sets_it |= other.is_some_and(|other| other.start != game.start);
            }
            params.extend(sets_it.then_some((param, setting)));
        }
        Ok(Self { game, params })
    }

    /// `reach` is 1 for the largest that can be done with a pencil.
    pub async fn random(&self, reach: f64, random: &mut fastrand::Rng, job: &Job) -> Result<Vec<Change>> {
        if self.game.offers.tree.is_some() {
            let (depth, branching) = SHAPES[below(random, SHAPES.len())];
            return Ok(vec![LEAVES.is(Tree::random(depth, branching, random).into())]);
        }
        if let Some(graph) = &self.game.offers.graph {
            let node = below(random, graph.names.len());
            return Ok(vec![START.is(graph.names[node].as_str().into())]);
        }
        let up_to = |usual: u64| ((usual as f64 * reach) as u64).max(3);
        let mut changes = Vec::new();
        for &(param, setting) in &self.params {
            let setting = match (setting, integers(setting)) {
                (Setting::Numbers(heaps), _) => {
                    let usual = if heaps.len() > 1 {
                        9
                    } else if self.game.line().is_some() {
                        40
                    } else {
                        20
                    };
                    Setting::Numbers(heaps.iter().map(|_| param.least().max(1) + random.u64(..up_to(usual))).collect())
                }
                (&Setting::Literal(Datum::Int(own)), _) => {
                    let range = usual_range(&self.game.spec, param, own.into());
                    let span = (range.last - range.first).clamp(0, 200) as u64;
                    let last = (range.first + i128::from(up_to(span))).min(range.last);
                    param.set_to(range.first + i128::from(random.u64(..=(last - range.first) as u64)))?.setting
                }
                (_, Some(items)) if self.game.offers.piles.is_some() => {
                    let length = 2 + random.u64(..up_to(5).min(8));
                    let least = items.iter().copied().min().unwrap_or_default().clamp(-(LARGEST_ITEM as i64), 1);
                    with_items(setting, (0..length).map(|_| random.i64(least..=LARGEST_ITEM as i64)))
                }
                (_, Some(items)) => {
                    let usual = items.iter().map(|item| item.unsigned_abs()).max().unwrap_or_default().clamp(4, 20);
                    // Each of several numbers multiplies the work.
                    with_items(setting, items.iter().map(|_| random.u64(..=up_to(usual).min(usual + 2)) as i64))
                }
                _ => self.after_some_moves(random, job).await?.unwrap_or_else(|| setting.clone()),
            };
            changes.push(Change { key: param.key.clone(), setting });
        }
        Ok(changes)
    }

    /// For a start that is not made of numbers.
    async fn after_some_moves(&self, random: &mut fastrand::Rng, job: &Job) -> Result<Option<Setting>> {
        let (mut position, mut reached) = (self.game.start.clone(), None);
        for _ in 0..random.u64(1..=6) {
            let turn = self.game.turn(&position, job).await?;
            let place = below(random, turn.move_count().clamp(1, 1_000) as usize);
            let Some(via) = turn.each_move().nth(place) else { break };
            reached = self.game.words().published(&via).datum().filter(|_| self.game.pieces_of(&via.to).len() == 1);
            position = via.to;
        }
        Ok(reached.map(Setting::Literal))
    }
}
