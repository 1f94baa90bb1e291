//! The results that a scene is drawn from, each as far as it has come. A result is found by its type.

pub mod layers;
pub mod loading;
pub mod losses;
pub mod offers;
pub mod surveyed;
pub mod thumbnail;

use crate::error::Fault;
use crate::explain::pattern::Pattern;
use crate::game::{Checked, Range, Series};
use crate::work::Job;
use crate::work::task::Progressing;
use std::any::{Any, TypeId};
use std::sync::Arc;

/// The axis, where it is a row of separate games.
pub struct Swept {
    pub series: Series,
    /// Once the row is whole.
    pub pattern: Option<Arc<Pattern>>,
}

/// A rule file's `guess` beside the truth.
pub struct Guesses {
    /// With no parameter in it, every position of the one game was compared.
    pub range: Range,
    pub checked: Checked,
}

/// Equal only to itself, so that a key can name a result without comparing it.
pub struct Same<T>(pub Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A result that a view may hold: it keeps its values to itself, or is not worked out while answers are hidden.
pub trait Harmless: Any {}

/// How a result is treated.
#[derive(Clone, Copy, Default)]
pub struct Handling {
    /// Whether the picture is incomplete without it.
    pub is_essential: bool,
    /// Whether it stays true when the tab goes to another game, as long as its key is the same.
    pub outlasts_the_game: bool,
    /// Whether it is shown until the next of its type is there.
    pub lingers: bool,
}

#[derive(Clone)]
struct Entry {
    of: TypeId,
    value: Option<Arc<dyn Any + Send + Sync>>,
    error: Option<Fault>,
    job: Option<Arc<Job>>,
    handling: Handling,
}

#[derive(Clone, Default)]
pub struct Computed(Vec<Entry>);

impl Computed {
    fn entry<V: Any>(&self) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.of == TypeId::of::<V>())
    }

    pub(super) fn put<V: Any + Send + Sync>(&mut self, result: Progressing<V>, handling: Handling) {
        let Progressing { value, error, job } = result;
        self.0.push(Entry { of: TypeId::of::<V>(), value: value.map(|value| value as _), error, job, handling });
    }

    pub(super) fn forget<V: Any>(&mut self) {
        self.0.retain(|entry| entry.of != TypeId::of::<V>());
    }

    pub(super) fn leave_the_game(&mut self) {
        self.0.retain(|entry| entry.handling.outlasts_the_game && entry.handling.lingers);
    }

    pub(super) fn get<V: Any>(&self) -> Option<&V> {
        self.entry::<V>()?.value.as_ref()?.downcast_ref()
    }

    pub(super) fn shared<V: Any + Send + Sync>(&self) -> Option<Same<V>> {
        self.entry::<V>()?.value.clone()?.downcast().ok().map(Same)
    }

    /// All that there is of the results outside the model.
    pub fn shown<V: Harmless>(&self) -> Option<&V> {
        self.get()
    }

    #[cfg(test)]
    pub fn unveiled<V: Any>(&self) -> &V {
        self.get().unwrap()
    }

    pub fn fault<V: Any>(&self) -> Option<&Fault> {
        self.entry::<V>()?.error.as_ref()
    }

    pub fn is_working_on<V: Any>(&self) -> bool {
        self.entry::<V>().is_some_and(|entry| entry.job.is_some())
    }

    /// The work that is still going on.
    pub fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
        self.0.iter().filter_map(|entry| entry.job.as_ref())
    }

    pub(super) fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.0.iter().filter_map(|entry| entry.error.as_ref())
    }

    pub(super) fn essential_fault(&self) -> Option<&Fault> {
        self.0.iter().filter(|entry| entry.handling.is_essential).find_map(|entry| entry.error.as_ref())
    }
}
