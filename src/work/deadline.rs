use super::Job;
use crate::error::{Cause, Fault, Result};
use std::time::Duration;
use web_time::Instant;

/// A runaway must be over, and its memory given back, within 20 seconds.
const SECONDS: u64 = 17;

/// The time by which work that may never end must have ended.
#[derive(Clone, Copy)]
pub struct Deadline {
    began: Instant,
    allowed: Duration,
}

impl Deadline {
    pub fn from_now(job: &Job) -> Self {
        Self { began: Instant::now(), allowed: Duration::from_secs(SECONDS * u64::from(job.budget())) }
    }

    pub fn check(self) -> Result<()> {
        if self.began.elapsed() < self.allowed {
            return Ok(());
        }
        Err(Fault::new(Cause::Budget, format!("The work was still going on after {} seconds.", self.allowed.as_secs())))
    }

    /// How much of the time is used, in thousandths.
    pub fn thousandths(self) -> u64 {
        (self.began.elapsed().as_millis() * 1000 / self.allowed.as_millis()) as u64
    }
}
