//! Work off the window's thread. Only the latest request is kept, and a result is handed out only
//! for the request that made it.

use crate::error::{Fault, Result, system_fault};
use crate::work::Job;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

/// Work this quick is shown in the frame that asked for it, so that a dragged slider does not flicker.
const GRACE: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub enum Runner {
    /// On the caller's thread: for exports and tests.
    Inline,
    /// On a thread of its own, which calls this whenever there is something new.
    Background(Arc<dyn Fn() + Send + Sync>),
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
}

struct Slot<V> {
    state: Mutex<Progressing<V>>,
    finished: Condvar,
}

impl<V> Slot<V> {
    fn state(&self) -> std::sync::MutexGuard<'_, Progressing<V>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, job: &Job, work: impl FnOnce(&Job, &dyn Fn(V)) -> Result<V>, wake: &dyn Fn()) {
        let publish = |partial: V| {
            let _outdated = self.state().value.replace(Arc::new(partial));
            wake();
        };
        let result = work(job, &publish).map(publish);
        let mut state = self.state();
        (state.error, state.job) = (result.err(), None);
        drop(state);
        self.finished.notify_all();
        wake();
    }
}

pub struct Task<K, V> {
    latest: Option<(K, Arc<Slot<V>>)>,
}

impl<K, V> Default for Task<K, V> {
    fn default() -> Self {
        Self { latest: None }
    }
}

impl<K: PartialEq + Clone + Send + 'static, V: Send + Sync + 'static> Task<K, V> {
    /// The result for `key`. If that is a new request, the old one is dropped and `work` starts;
    /// it may publish partial results before it returns.
    pub fn request(
        &mut self,
        runner: &Runner,
        key: Option<K>,
        work: impl FnOnce(K, &Job, &dyn Fn(V)) -> Result<V> + Send + 'static,
    ) -> Progressing<V> {
        if self.latest.as_ref().map(|(latest, _)| latest) != key.as_ref() {
            self.cancel();
            self.latest = key.map(|key| (key.clone(), start(runner, move |job, publish| work(key, job, publish))));
        }
        self.latest.as_ref().map(|(_, slot)| slot.state().clone()).unwrap_or_default()
    }
}

impl<K, V> Task<K, V> {
    fn cancel(&self) {
        if let Some(job) = self.latest.as_ref().and_then(|(_, slot)| slot.state().job.clone()) {
            job.cancel();
        }
    }
}

impl<K, V> Drop for Task<K, V> {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn start<V: Send + Sync + 'static>(
    runner: &Runner,
    work: impl FnOnce(&Job, &dyn Fn(V)) -> Result<V> + Send + 'static,
) -> Arc<Slot<V>> {
    let job = Arc::new(Job::default());
    let slot = Arc::new(Slot {
        state: Mutex::new(Progressing { job: Some(job.clone()), ..Progressing::default() }),
        finished: Condvar::new(),
    });
    let shared = slot.clone();
    match runner.clone() {
        Runner::Inline => shared.run(&job, work, &|| {}),
        Runner::Background(wake) => {
            match std::thread::Builder::new().spawn(move || shared.run(&job, guarded(work), &*wake)) {
                Ok(_) => drop(slot.finished.wait_timeout_while(slot.state(), GRACE, |state| state.job.is_some())),
                Err(error) => {
                    *slot.state() = Progressing {
                        error: Some(system_fault!("The work could not start: {error}.")),
                        ..Progressing::default()
                    }
                }
            }
        }
    }
    slot
}

/// Turns a panic into an error, so that the window does not wait for ever.
fn guarded<V>(work: impl FnOnce(&Job, &dyn Fn(V)) -> Result<V>) -> impl FnOnce(&Job, &dyn Fn(V)) -> Result<V> {
    |job, publish| {
        catch_unwind(AssertUnwindSafe(|| work(job, publish)))
            .unwrap_or_else(|_| Err(system_fault!("This could not be computed, through a fault in Nimscope.")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::mpsc;

    #[test]
    fn work_that_panics_ends_with_an_error() {
        let (woken, wakes) = mpsc::channel();
        let runner = Runner::Background(Arc::new(move || woken.send(()).unwrap_or_default()));
        let mut task = Task::<u8, u8>::default();
        task.request(&runner, Some(1), |_, _, _| panic!("a fault"));
        wakes.recv().unwrap();
        let ended = task.request(&runner, Some(1), |_, _, _| Ok(0));
        assert!(ended.job.is_none() && ended.error.unwrap().cause == crate::error::Cause::System);
    }

    #[test]
    fn a_new_request_cancels_the_old_one_and_never_shows_its_result() {
        let (woken, wakes) = mpsc::channel();
        let runner = Runner::Background(Arc::new(move || woken.send(()).unwrap_or_default()));
        let (stopped, has_stopped) = mpsc::channel();
        let mut task = Task::default();
        task.request(&runner, Some(1), move |_, job, publish| {
            publish("partial");
            while job.check().is_ok() {
                std::thread::yield_now();
            }
            publish("stale");
            stopped.send(()).unwrap();
            Ok("stale")
        });
        wakes.recv().unwrap();
        let partial = task.request(&runner, Some(1), |_, _, _| unreachable!("the request is the same"));
        assert_eq!((partial.get(), partial.job.is_some()), (Some(&"partial"), true));

        let (release, released) = mpsc::channel();
        task.request(&runner, Some(2), move |_, _, _| Ok(released.recv().unwrap()));
        has_stopped.recv().unwrap();
        assert_eq!(task.request(&runner, Some(2), |_, _, _| unreachable!()).get(), None);
        release.send("fresh").unwrap();
        while task.request(&runner, Some(2), |_, _, _| unreachable!()).job.is_some() {
            wakes.recv().unwrap();
        }
        assert_eq!(task.request(&runner, Some(2), |_, _, _| unreachable!()).get(), Some(&"fresh"));
    }
}
