//! Work that the window does not wait for. Only the latest request is kept, and a result is handed out only
//! for the request that made it.

use super::{Job, finish};
use crate::error::{Fault, Result, system_fault};
use futures_lite::FutureExt;
use std::panic::AssertUnwindSafe;
use std::pin::Pin;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::task::{Context, Waker};
use std::time::Duration;
use web_time::Instant;

/// Work this quick is shown in the frame that asked for it, so that a dragged slider does not flicker.
const GRACE: Duration = Duration::from_millis(2);

/// Asks for another frame.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub enum Runner {
    /// To its end, before the request returns: for exports and tests.
    Inline,
    /// On a thread of its own.
    Threads(Wake),
    /// On the caller's thread, for about this long in each frame.
    Slices(Duration, Wake),
}

impl Runner {
    /// Threads, where the system has them.
    pub fn for_window(wake: Wake) -> Self {
        match std::thread::Builder::new().spawn(|| {}) {
            Ok(_) => Self::Threads(wake),
            Err(_) => Self::Slices(Duration::from_millis(5), wake),
        }
    }
}

/// A result as far as it has come.
pub struct Progressing<V> {
    pub value: Option<Arc<V>>,
    pub error: Option<Fault>,
    /// Present while the work goes on.
    pub job: Option<Arc<Job>>,
}

impl<V> Default for Progressing<V> {
    fn default() -> Self {
        Self { value: None, error: None, job: None }
    }
}

impl<V> Clone for Progressing<V> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), error: self.error.clone(), job: self.job.clone() }
    }
}

impl<V> Progressing<V> {
    pub fn get(&self) -> Option<&V> {
        self.value.as_deref()
    }

    /// While this has no value yet, it takes that of an earlier request.
    pub fn or_kept(self, earlier: &mut Self) -> Self {
        let kept = earlier.value.take().filter(|_| self.job.is_some());
        Self { value: self.value.or(kept), ..self }
    }
}

struct Slot<V> {
    state: Mutex<Progressing<V>>,
    finished: Condvar,
}

impl<V> Slot<V> {
    fn state(&self) -> std::sync::MutexGuard<'_, Progressing<V>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn run(&self, job: &Job, work: impl AsyncFnOnce(&Job, &dyn Fn(V)) -> Result<V>, wake: &dyn Fn()) {
        let publish = |partial: V| {
            let _outdated = self.state().value.replace(Arc::new(partial));
            wake();
        };
        let result = work(job, &publish).await.map(publish);
        self.end(result.err());
        wake();
    }

    /// Turns a panic into an error, so that the window does not wait for ever.
    async fn run_guarded(&self, job: &Job, work: impl AsyncFnOnce(&Job, &dyn Fn(V)) -> Result<V>, wake: Wake) {
        if AssertUnwindSafe(self.run(job, work, &*wake)).catch_unwind().await.is_err() {
            self.end(Some(system_fault!("This could not be computed, through a fault in Nimscope.")));
            wake();
        }
    }

    fn end(&self, error: Option<Fault>) {
        let mut state = self.state();
        state.error = error;
        state.job = None;
        self.finished.notify_all();
    }
}

struct Running<V> {
    job: Arc<Job>,
    slot: Arc<Slot<V>>,
    /// Work that goes on in the next frame.
    paused: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl<V: Send + Sync + 'static> Running<V> {
    fn start(runner: &Runner, work: impl AsyncFnOnce(&Job, &dyn Fn(V)) -> Result<V> + Send + 'static) -> Self {
        let job = Arc::new(if matches!(runner, Runner::Slices(..)) { Job::pausing() } else { Job::default() });
        let state = Mutex::new(Progressing { job: Some(job.clone()), ..Progressing::default() });
        let slot = Arc::new(Slot { state, finished: Condvar::new() });
        let mut running = Self { job: job.clone(), slot: slot.clone(), paused: None };
        match runner.clone() {
            Runner::Inline => finish(slot.run(&job, work, &|| {})),
            Runner::Slices(_, wake) => {
                running.paused = Some(Box::pin(async move { slot.run_guarded(&job, work, wake).await }));
            }
            Runner::Threads(wake) => {
                let spawned = std::thread::Builder::new().spawn(move || finish(slot.run_guarded(&job, work, wake)));
                let slot = &running.slot;
                match spawned {
                    Ok(_) => drop(slot.finished.wait_timeout_while(slot.state(), GRACE, |state| state.job.is_some())),
                    Err(error) => slot.end(Some(system_fault!("The work could not start: {error}."))),
                }
            }
        }
        running
    }

    fn go_on(&mut self, runner: &Runner) {
        let (Some(work), Runner::Slices(slice, wake)) = (&mut self.paused, runner) else { return };
        self.job.run_until(Instant::now() + *slice);
        if work.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.paused = None;
        }
        wake();
    }
}

impl<V> Drop for Running<V> {
    fn drop(&mut self) {
        self.job.cancel();
    }
}

pub struct Task<K, V> {
    latest: Option<(K, Running<V>)>,
}

impl<K, V> Default for Task<K, V> {
    fn default() -> Self {
        Self { latest: None }
    }
}

impl<K: PartialEq + Clone + Send + 'static, V: Send + Sync + 'static> Task<K, V> {
    pub fn is_requested(&self) -> bool {
        self.latest.is_some()
    }

    /// The result for `key`. If that is a new request, the old one is dropped and `work` starts;
    /// it may publish partial results before it returns.
    pub fn request(
        &mut self,
        runner: &Runner,
        key: Option<K>,
        work: impl AsyncFnOnce(K, &Job, &dyn Fn(V)) -> Result<V> + Send + 'static,
    ) -> Progressing<V> {
        if self.latest.as_ref().map(|(latest, _)| latest) != key.as_ref() {
            // The old work must stop first, since the new may wait for something that it holds.
            self.latest = None;
            self.latest = key.map(|key| {
                (key.clone(), Running::start(runner, async move |job, publish| work(key, job, publish).await))
            });
        }
        let Some((_, running)) = &mut self.latest else { return Progressing::default() };
        running.go_on(runner);
        running.slot.state().clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    #[test]
    fn work_that_panics_ends_with_an_error() {
        let (woken, wakes) = mpsc::channel();
        let runner = Runner::Threads(Arc::new(move || woken.send(()).unwrap_or_default()));
        let mut task = Task::<u8, u8>::default();
        task.request(&runner, Some(1), async |_, _, _| panic!("a fault"));
        wakes.recv().unwrap();
        let ended = task.request(&runner, Some(1), async |_, _, _| Ok(0));
        assert!(ended.job.is_none() && ended.error.unwrap().cause == crate::error::Cause::System);
    }

    #[test]
    fn work_in_slices_goes_on_where_it_paused_and_can_be_cancelled() {
        let runner = Runner::Slices(Duration::ZERO, Arc::new(|| {}));
        let mut task = Task::default();
        let mut frame = || {
            task.request(&runner, Some(()), async |(), job, publish| {
                for count in 1..100 {
                    publish(count);
                    job.tick().await?;
                }
                Ok(100)
            })
        };
        assert_eq!([frame().get(), frame().get(), frame().get()], [Some(&1), Some(&2), Some(&3)]);
        frame().job.unwrap().cancel();
        let ended = frame();
        assert_eq!((ended.get(), ended.error.clone(), ended.job.is_none()), (Some(&4), Some(Fault::cancelled()), true));
    }

    #[test]
    fn a_new_request_cancels_the_old_one_and_never_shows_its_result() {
        let (woken, wakes) = mpsc::channel();
        let runner = Runner::Threads(Arc::new(move || woken.send(()).unwrap_or_default()));
        let (stopped, has_stopped) = mpsc::channel();
        let mut task = Task::default();
        task.request(&runner, Some(1), async move |_, job, publish| {
            publish("partial");
            while job.check().is_ok() {
                std::thread::yield_now();
            }
            publish("stale");
            stopped.send(()).unwrap();
            Ok("stale")
        });
        wakes.recv().unwrap();
        let partial = task.request(&runner, Some(1), async |_, _, _| unreachable!("the request is the same"));
        assert_eq!((partial.get(), partial.job.is_some()), (Some(&"partial"), true));

        let (release, released) = mpsc::channel();
        task.request(&runner, Some(2), async move |_, _, _| Ok(released.recv().unwrap()));
        has_stopped.recv().unwrap();
        assert_eq!(task.request(&runner, Some(2), async |_, _, _| unreachable!()).get(), None);
        release.send("fresh").unwrap();
        while task.request(&runner, Some(2), async |_, _, _| unreachable!()).job.is_some() {
            wakes.recv().unwrap();
        }
        assert_eq!(task.request(&runner, Some(2), async |_, _, _| unreachable!()).get(), Some(&"fresh"));
    }
}
