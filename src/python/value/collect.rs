//! The garbage collector, for calls that run long. It slides what is alive down, in its order, so the floor
//! keeps its meaning. It runs only between instructions, when every live value is in a register or a global.
//!
//! It works in stages, so that the web page can draw between them. Nothing else may read the heap until the last.

use super::{Heap, Id, Span, Value};
use crate::python::error::Result;
use std::ops::Range;

/// A smaller heap is not worth collecting.
pub(super) const LEAST_COLLECTED: usize = 16 << 20;

/// How many values one stage of marking follows.
const MARKED_AT_ONCE: usize = 1 << 15;

/// A collection that has begun. Its arrays are for the letters, the cells, the lists and the objects.
#[derive(Clone)]
pub(super) enum Collection {
    Marking { marks: [Marks; 4], waiting: Vec<Value> },
    Sliding([Places; 4]),
    Following([Places; 4]),
}

/// Which places of an array are alive. Each leads to the next that is not, so that overlapping spans are
/// marked in linear time.
#[derive(Clone)]
pub(super) struct Marks(Vec<u32>);

impl Marks {
    fn new(length: usize) -> Self {
        Self((0..=length as u32).collect())
    }

    fn next_unmarked(&mut self, mut place: usize) -> usize {
        while self.0[place] as usize != place {
            self.0[place] = self.0[self.0[place] as usize];
            place = self.0[place] as usize;
        }
        place
    }

    fn mark(&mut self, places: Range<usize>, mut newly_marked: impl FnMut(usize)) {
        let mut place = self.next_unmarked(places.start);
        while place < places.end {
            self.0[place] += 1;
            newly_marked(place);
            place = self.next_unmarked(place + 1);
        }
    }

    fn into_places(mut self) -> Places {
        let mut alive = 0;
        for (place, entry) in self.0.iter_mut().enumerate() {
            let is_alive = *entry as usize != place;
            *entry = alive;
            alive += u32::from(is_alive);
        }
        Places(self.0)
    }
}

/// Where each place of an array moves to.
#[derive(Clone)]
pub(super) struct Places(Vec<u32>);

impl Places {
    fn of(&self, place: usize) -> usize {
        self.0[place] as usize
    }

    fn slide<T>(&self, array: &mut Vec<T>) {
        let mut are_alive = self.0.windows(2).map(|pair| pair[0] != pair[1]);
        array.retain(|_| are_alive.next() == Some(true));
        array.shrink_to(2 * array.len());
    }
}

fn is_in_heap(value: &Value) -> bool {
    matches!(value, Value::Str(_) | Value::Tuple(_) | Value::List(_) | Value::Object(_))
}

impl Heap {
    /// One stage of a collection, if one has begun or enough has been made since the last. Returns whether more
    /// stages follow, and after the last refuses a heap that is past its budget.
    pub fn collect_if_due(&mut self, registers: &mut [Value]) -> Result<bool> {
        if self.collection.is_none() && self.bytes() < self.collect_at.min(self.budget.bytes / 8 * 9) {
            return Ok(false);
        }
        if self.run_stage(registers) {
            return Ok(true);
        }
        let alive = self.bytes();
        self.collect_at = (2 * alive).max(LEAST_COLLECTED);
        if alive > self.budget.bytes { Err(self.out_of_memory()) } else { self.spend(alive / 32).map(|()| false) }
    }

    pub fn is_collecting(&self) -> bool {
        self.collection.is_some()
    }

    /// A whole collection, or the rest of one, when no call is running.
    #[cold]
    pub fn collect(&mut self) {
        while self.run_stage(&mut []) {}
    }

    /// Returns whether more follow.
    fn run_stage(&mut self, registers: &mut [Value]) -> bool {
        let next = match self.collection.take().map(|boxed| *boxed) {
            None => Collection::Marking {
                marks: [self.letters.len(), self.cells.len(), self.list_count, self.objects.len()].map(Marks::new),
                waiting: [&*registers, &self.globals, &self.constants].concat(),
            },
            Some(Collection::Marking { marks, waiting }) if waiting.is_empty() => {
                Collection::Sliding(marks.map(Marks::into_places))
            }
            Some(Collection::Marking { mut marks, mut waiting }) => {
                self.mark_some(&mut marks, &mut waiting);
                Collection::Marking { marks, waiting }
            }
            Some(Collection::Sliding(places)) => {
                self.slide(&places);
                Collection::Following(places)
            }
            Some(Collection::Following(places)) => {
                self.follow(&places, registers);
                return false;
            }
        };
        self.collection = Some(Box::new(next));
        true
    }

    fn mark_some(&mut self, [letters, cells, lists, objects]: &mut [Marks; 4], waiting: &mut Vec<Value>) {
        for _ in 0..MARKED_AT_ONCE {
            let Some(value) = waiting.pop() else { return };
            let mut reach = |value: &Value| waiting.extend(Some(*value).filter(is_in_heap));
            match value {
                Value::Str(span) => letters.mark(span.range(), |_| {}),
                Value::Tuple(span) => cells.mark(span.range(), |place| reach(&self.cells[place])),
                Value::List(id) => {
                    lists.mark(id.index()..id.index() + 1, |place| self.lists[place].iter().for_each(&mut reach))
                }
                Value::Object(id) => {
                    objects
                        .mark(id.index()..id.index() + 1, |place| self.objects[place].each_value(|value| reach(value)));
                }
                _ => {}
            }
        }
    }

    fn slide(&mut self, [letters, cells, lists, objects]: &[Places; 4]) {
        letters.slide(&mut self.letters);
        cells.slide(&mut self.cells);
        lists.slide(&mut self.lists);
        objects.slide(&mut self.objects);
        self.list_count = self.lists.len();
    }

    /// Points every value to where its parts have slid.
    fn follow(&mut self, [letters, cells, lists, objects]: &[Places; 4], registers: &mut [Value]) {
        let follow = |value: &mut Value| match value {
            Value::Str(span) => *span = Span::new(letters.of(span.start()), span.len()),
            Value::Tuple(span) => *span = Span::new(cells.of(span.start()), span.len()),
            Value::List(id) => *id = Id::new(lists.of(id.index())),
            Value::Object(id) => *id = Id::new(objects.of(id.index())),
            _ => {}
        };
        for values in [registers, &mut self.globals, &mut self.constants, &mut self.cells] {
            values.iter_mut().for_each(follow);
        }
        self.lists.iter_mut().flatten().for_each(follow);
        self.objects.iter_mut().for_each(|object| object.each_value(follow));

        self.floor.letters = letters.of(self.floor.letters);
        self.floor.cells = cells.of(self.floor.cells);
        self.floor.lists = lists.of(self.floor.lists);
        self.floor.objects = objects.of(self.floor.objects);
        self.floor.outside_bytes = self.bytes_outside(self.floor.lists, self.floor.objects);
        self.outside_bytes = self.bytes_outside(self.lists.len(), self.objects.len());
    }

    /// What the first so many lists and objects hold.
    fn bytes_outside(&self, lists: usize, objects: usize) -> usize {
        let in_lists =
            self.lists[..lists].iter().map(|list| (list.capacity().min(2 * list.len() + 64) + 1) * size_of::<Value>());
        in_lists.chain(self.objects[..objects].iter().map(|object| object.outside_bytes())).sum()
    }
}
