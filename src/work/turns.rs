//! Work that has no thread of its own, and takes turns on the caller's.

use super::Job;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Waker};
use std::time::Duration;
use web_time::Instant;

pub struct Paused {
    job: Arc<Job>,
    /// None once it has ended.
    work: RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>>,
}

impl Paused {
    /// Lets it go on until its first checkpoint after `moment`.
    pub fn run_until(&self, moment: Instant) {
        self.job.run_until(moment);
        let context = &mut Context::from_waker(Waker::noop());
        self.work.borrow_mut().take_if(|work| work.as_mut().poll(context).is_ready());
    }
}

#[derive(Clone, Default)]
pub struct Turns(Rc<RefCell<VecDeque<Rc<Paused>>>>);

impl Turns {
    pub fn add(&self, job: Arc<Job>, work: impl Future<Output = ()> + 'static) -> Rc<Paused> {
        let paused = Rc::new(Paused { job, work: RefCell::new(Some(Box::pin(work))) });
        self.0.borrow_mut().push_back(paused.clone());
        paused
    }

    pub fn has_work(&self) -> bool {
        let mut queue = self.0.borrow_mut();
        queue.retain(|paused| paused.work.borrow().is_some());
        !queue.is_empty()
    }

    /// Gives about this long to the work that has waited longest, and what that leaves over to the next.
    pub fn run_for(&self, time: Duration) {
        let end = Instant::now() + time;
        while self.has_work() {
            let next = self.0.borrow()[0].clone();
            next.run_until(end);
            self.0.borrow_mut().rotate_left(1);
            if Instant::now() >= end {
                break;
            }
        }
    }
}
