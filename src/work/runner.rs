//! Where work runs.

use super::turns::{Paused, Turns};
use super::{Job, finish};
use crate::error::{Result, system_fault};
use futures_lite::FutureExt;
use std::panic::AssertUnwindSafe;
use std::rc::Rc;
use std::sync::Arc;

/// Asks for another frame.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
pub enum Runner {
    /// To its end, before the request returns: for exports and tests.
    Inline,
    /// On a thread of its own.
    Threads(Wake),
    /// On the caller's thread, whenever the caller gives it time.
    Turns(Turns, Wake),
}

impl Runner {
    pub fn new_job(&self) -> Arc<Job> {
        Arc::new(if matches!(self, Self::Turns(..)) { Job::pausing() } else { Job::default() })
    }

    pub fn waker(&self) -> Wake {
        match self {
            Self::Inline => Arc::new(|| {}),
            Self::Threads(wake) | Self::Turns(_, wake) => wake.clone(),
        }
    }

    /// Hands the result to `deliver`, and asks for a frame. Returns the work itself, if it waits for its turn.
    pub fn start<T: 'static>(
        &self,
        job: Arc<Job>,
        work: impl AsyncFnOnce(&Job) -> Result<T> + Send + 'static,
        deliver: impl Fn(Result<T>) + Clone + Send + 'static,
    ) -> Option<Rc<Paused>> {
        if matches!(self, Self::Inline) {
            deliver(finish(work(&job)));
            return None;
        }
        let (wake, own_job, own_deliver) = (self.waker(), job.clone(), deliver.clone());
        // A panic becomes an error, so that the window does not wait for ever.
        let guarded = async move || {
            let failed = |_| Err(system_fault!("This could not be done, through a fault in Nimscope."));
            own_deliver(AssertUnwindSafe(async { work(&own_job).await }).catch_unwind().await.unwrap_or_else(failed));
            wake();
        };
        if let Self::Turns(turns, _) = self {
            return Some(turns.add(job, guarded()));
        }
        if let Err(error) = std::thread::Builder::new().spawn(move || finish(guarded())) {
            deliver(Err(system_fault!("The work could not start: {error}.")));
        }
        None
    }
}
