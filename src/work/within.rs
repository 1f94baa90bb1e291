//! Work that is dropped once it has had its time.

use super::Job;
use crate::error::Result;
use futures_lite::future::poll_once;
use std::time::Duration;
use web_time::Instant;

const SLICE: Duration = Duration::from_millis(2);

/// None if the time, which grows with the budget, was not enough.
/// The work has a job of its own, so what it prints or reports goes nowhere.
pub async fn within<T>(allowed: Duration, job: &Job, work: impl AsyncFnOnce(&Job) -> Result<T>) -> Result<Option<T>> {
    let (own, began) = (job.pausing_within(), Instant::now());
    let mut work = Box::pin(work(&own));
    while began.elapsed() < allowed * job.budget() {
        own.run_until(Instant::now() + SLICE);
        if let Some(result) = poll_once(&mut work).await {
            return result.map(Some);
        }
        job.tick().await?;
    }
    Ok(None)
}
