//! The gallery's cards, and their pictures as far as they are made.

use crate::catalog::Card;
use crate::model::offers::Offers;
use crate::work::task::Task;
use std::sync::Arc;

pub struct Gallery {
    pub cards: Arc<[Card]>,
    pub thumbnails: Task<(), Vec<Option<Arc<Offers>>>>,
}

impl Gallery {
    pub fn new(cards: Vec<Card>) -> Self {
        Self { cards: cards.into(), thumbnails: Task::default() }
    }
}
