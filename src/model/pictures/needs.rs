//! Asking for results. All that is needed is asked for in every frame, and what is no longer asked for stops.

use crate::error::Result;
use crate::explain::analysis::Analysis;
use crate::game::Series;
use crate::model::results::{Computed, Handling, Same, Swept};
use crate::model::scene::Scene;
use crate::solve::Planner;
use crate::work::task::Task;
use crate::work::{Job, Runner};
use rustc_hash::FxHashMap;
use std::any::{Any, TypeId};
use std::sync::Arc;

/// The task behind each result.
#[derive(Default)]
pub struct Tasks(FxHashMap<TypeId, (Box<dyn Any>, Handling)>);

impl Tasks {
    pub fn leave_the_game(&mut self) {
        self.0.retain(|_, (_, handling)| handling.outlasts_the_game);
    }
}

pub struct Needs<'a> {
    pub scene: &'a mut Scene,
    planner: &'a Planner,
    runner: &'a Runner,
    tasks: &'a mut Tasks,
    /// Those of the last frame that have not been asked for again.
    earlier_tasks: Tasks,
    earlier: Computed,
    /// For what is asked for next.
    handling: Handling,
}

impl<'a> Needs<'a> {
    pub fn new(scene: &'a mut Scene, planner: &'a Planner, tasks: &'a mut Tasks, runner: &'a Runner) -> Self {
        let (earlier, earlier_tasks) = (std::mem::take(&mut scene.computed), std::mem::take(tasks));
        Self { scene, planner, runner, tasks, earlier_tasks, earlier, handling: Handling::default() }
    }

    pub fn essential(&mut self) -> &mut Self {
        self.handling.is_essential = true;
        self
    }

    pub fn beyond_this_game(&mut self) -> &mut Self {
        self.handling.outlasts_the_game = true;
        self
    }

    pub fn lingering(&mut self) -> &mut Self {
        self.handling.lingers = true;
        self
    }

    /// Puts the result of `work` into the scene, as far as it has come. The work starts again when `key` changes, and
    /// may publish partial results.
    pub fn ask<K: PartialEq + Clone + Send + 'static, V: Send + Sync + 'static>(
        &mut self,
        key: K,
        work: impl AsyncFnOnce(K, &Planner, &Job, &dyn Fn(V)) -> Result<V> + Send + 'static,
    ) {
        let (of, handling, planner) = (TypeId::of::<V>(), std::mem::take(&mut self.handling), self.planner.clone());
        let earlier = self.earlier_tasks.0.remove(&of).and_then(|(task, _)| task.downcast().ok());
        let mut task: Box<Task<K, V>> = earlier.unwrap_or_default();
        let mut result = task
            .request(self.runner, Some(key), async move |key, job, publish| work(key, &planner, job, publish).await);
        if handling.lingers && result.value.is_none() && result.job.is_some() {
            result.value = self.earlier.shared().map(|Same(value)| value);
        }
        self.scene.computed.put(result, handling);
        self.tasks.0.insert(of, (task, handling));
    }

    /// As it was in the last frame.
    pub fn earlier<V: Any>(&self) -> Option<&V> {
        self.earlier.get()
    }

    pub fn was_asked<V: Any>(&self) -> bool {
        self.earlier_tasks.0.contains_key(&TypeId::of::<V>())
    }

    /// As a key, it starts its work again when more values are known.
    pub fn analysis(&self) -> Option<Same<Analysis>> {
        self.scene.computed.shared()
    }

    /// The same, once the opening is solved.
    pub fn solved(&self) -> Option<Same<Analysis>> {
        self.analysis().filter(|analysis| analysis.0.is_solved)
    }

    /// Brings the scene up to date with what the tasks have worked out.
    pub fn take_what_is_known(&mut self) {
        let scene = &mut *self.scene;
        scene.known = self.planner.known();
        scene.search = self.planner.tables.heaps.search();
        let swept = scene.computed.get::<Swept>().map(|swept| swept.series.clone());
        scene.by_rank = swept.or_else(|| scene.known.losses.clone().map(|losses| Arc::new(losses) as Series));
    }
}
