//! The user's leave to run native code.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// It serves once, so that work which is begun again does not run that code unasked. Each equals only its copies.
#[derive(Clone, Default)]
pub struct Leave(Arc<AtomicBool>);

impl Leave {
    /// False if it has been used.
    pub fn use_up(&self) -> bool {
        !self.0.swap(true, Ordering::Relaxed)
    }
}

impl PartialEq for Leave {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}
