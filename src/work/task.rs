//! Work that the window does not wait for. Only the latest request is kept, and a result is handed out only
//! for the request that made it.

use super::turns::Paused;
use super::{Job, Runner};
use crate::error::{Fault, Result};
use std::rc::Rc;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;
use web_time::Instant;

/// Work this quick is shown in the frame that asked for it, so that a dragged slider does not flicker.
const GRACE: Duration = Duration::from_millis(2);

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
    /// Where there are no threads.
    paused: Option<Rc<Paused>>,
}

impl<V: Send + Sync + 'static> Running<V> {
    fn start(runner: &Runner, work: impl AsyncFnOnce(&Job, &dyn Fn(V)) -> Result<V> + Send + 'static) -> Self {
        let job = runner.new_job();
        let state = Mutex::new(Progressing { job: Some(job.clone()), ..Progressing::default() });
        let slot = Arc::new(Slot { state, finished: Condvar::new() });
        let (filled, ended, wake) = (slot.clone(), slot.clone(), runner.waker());
        let publishing = async move |job: &Job| {
            let publish = |partial: V| {
                let _outdated = filled.state().value.replace(Arc::new(partial));
                wake();
            };
            work(job, &publish).await.map(publish)
        };
        let paused = runner.start(job.clone(), publishing, move |result| ended.end(result.err()));
        match &paused {
            Some(paused) => paused.run_until(Instant::now() + GRACE),
            None => drop(slot.finished.wait_timeout_while(slot.state(), GRACE, |state| state.job.is_some())),
        }
        Self { job, slot, paused }
    }
}

impl<V> Drop for Running<V> {
    fn drop(&mut self) {
        self.job.cancel();
        // It goes on as far as its next checkpoint, and lets go of what it holds.
        self.paused.iter().for_each(|paused| paused.run_until(Instant::now()));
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
        self.latest.as_ref().map(|(_, running)| running.slot.state().clone()).unwrap_or_default()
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
    fn work_in_turns_goes_on_where_it_paused_and_can_be_cancelled() {
        let turns = crate::work::Turns::default();
        let runner = Runner::Turns(turns.clone(), Arc::new(|| {}));
        let mut tasks = [Task::default(), Task::default()];
        let mut frame = |which: usize| {
            turns.run_for(Duration::ZERO);
            tasks[which].request(&runner, Some(()), async |(), job, publish| {
                for count in 1u64.. {
                    publish(count);
                    job.tick().await?;
                }
                Ok(0)
            })
        };
        let first = *frame(0).get().unwrap();
        assert_eq!([frame(0).get(), frame(0).get()], [Some(&(first + 1)), Some(&(first + 2))]);
        // With a second, each gets every other turn.
        frame(1);
        assert_eq!((0..4).map(|_| frame(0)).last().unwrap().get(), Some(&(first + 5)));
        frame(0).job.unwrap().cancel();
        let ended = (0..2).map(|_| frame(0)).last().unwrap();
        assert_eq!((ended.error, ended.job.is_none(), turns.has_work()), (Some(Fault::cancelled()), true, true));
        drop(tasks);
        assert!(!turns.has_work());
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
