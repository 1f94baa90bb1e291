//! Brings a step of version 2 up to date.

use super::written::Step;

/// Its answers were in sight unless it asked for one.
pub fn migrate(step: &mut Step) {
    step.hide = step.hide.or(Some(step.question.is_some()));
}
