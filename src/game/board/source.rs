//! Where a game's boards come from. A rule file must be run for each, and painting never runs it: a look-up that
//! misses leaves a wish, which a job then grants.

use super::layout::{Board, Layout};
use crate::error::{Fault, Result};
use crate::game::Position;
use crate::work::{Job, Work};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// More than any screen shows.
const MOST_WISHES: usize = 3_000;
const MOST_KEPT: usize = 40_000;

pub trait Boards: Send + Sync {
    /// None until it is drawn.
    fn look_up(&self, position: &Position) -> Option<Arc<Board>>;

    /// Even if it fails for a slip in the rule, the position then has some board.
    fn draw<'a>(&'a self, _position: &'a Position, _job: &'a Job) -> Work<'a, ()> {
        Box::pin(async { Ok(()) })
    }

    fn atlas(&self) -> Option<&Atlas> {
        None
    }
}

impl<F: Fn(&Position) -> Layout + Send + Sync> Boards for F {
    fn look_up(&self, position: &Position) -> Option<Arc<Board>> {
        Some(Arc::new(self(position).into()))
    }
}

/// The boards that have been drawn, and those that are wished for.
#[derive(Default)]
pub struct Atlas(Mutex<Pages>);

#[derive(Default)]
struct Pages {
    drawn: FxHashMap<Position, Arc<Board>>,
    /// They make way for newer ones, unless they are looked up again.
    older: FxHashMap<Position, Arc<Board>>,
    /// A wish stays until it is granted, so that of two jobs neither ends early.
    wishes: FxHashSet<Position>,
    slip: Option<Fault>,
}

impl Atlas {
    fn pages(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn look_up(&self, position: &Position) -> Option<Arc<Board>> {
        let pages = &mut *self.pages();
        if let Some((position, board)) = pages.older.remove_entry(position) {
            pages.drawn.insert(position, board);
        }
        let found = pages.drawn.get(position).cloned();
        if found.is_none() && pages.wishes.len() < MOST_WISHES {
            pages.wishes.insert(position.clone());
        }
        found
    }

    pub fn keep(&self, position: &Position, board: Board) {
        let pages = &mut *self.pages();
        if pages.drawn.len() >= MOST_KEPT / 2 {
            pages.older = std::mem::take(&mut pages.drawn);
        }
        pages.wishes.remove(position);
        pages.drawn.insert(position.clone(), Arc::new(board));
    }

    pub fn wishes(&self) -> Vec<Position> {
        self.pages().wishes.iter().cloned().collect()
    }

    pub fn has_wishes(&self) -> bool {
        !self.pages().wishes.is_empty()
    }

    pub fn note(&self, slip: Fault) {
        self.pages().slip.get_or_insert(slip);
    }

    /// Why the first board that is not the rule's own is not.
    pub fn slip(&self) -> Option<Fault> {
        self.pages().slip.clone()
    }
}

impl dyn Boards {
    /// A slip in the rule gives a plainer board, and is noted in the atlas.
    pub async fn drawn(&self, position: &Position, job: &Job) -> Result<Arc<Board>> {
        if let Some(board) = self.look_up(position) {
            return Ok(board);
        }
        job.tick().await?;
        let drawing = self.draw(position, job).await;
        self.look_up(position).map_or_else(|| drawing.map(|()| Arc::default()), Ok)
    }

    pub fn has_wishes(&self) -> bool {
        self.atlas().is_some_and(Atlas::has_wishes)
    }

    pub async fn grant_wishes(&self, job: &Job) -> Result<()> {
        for position in self.atlas().map(Atlas::wishes).unwrap_or_default() {
            self.drawn(&position, job).await?;
        }
        Ok(())
    }

    /// What `make` gives once the boards that it looks up are there.
    pub async fn with_all<T>(&self, job: &Job, make: impl Fn() -> T) -> Result<T> {
        if self.atlas().is_some() {
            make();
            self.grant_wishes(job).await?;
        }
        Ok(make())
    }
}
