//! The garbage collector, for calls that run long. It slides what is alive down, in its order, so the floor
//! keeps its meaning. It runs only between instructions, when every live value is in a register or a global.
//!
//! It works in stages, so that the web page can draw between them. Nothing else may read the heap until the last.

use super::{Heap, Id, Span, Value};
use crate::python::error::Result;
use std::ops::Range;

/// A smaller heap is not worth collecting.
pub(super) const LEAST_COLLECTED: usize = 16 << 20;

/// How many values one stage of marking follows, and how many places of each array any other stage goes through.
const MARKED_AT_ONCE: usize = 1 << 15;
const SWEPT_AT_ONCE: usize = 1 << 17;

/// A collection that has begun.
#[derive(Clone)]
pub(super) struct Collection {
    pass: Pass,
    /// The first place that this pass has yet to go through.
    first: usize,
    /// For the letters, the cells, the lists and the objects.
    places: [Places; 4],
    /// Values that are alive, and whose parts are not marked yet.
    waiting: Vec<Value>,
}

#[derive(Clone, Copy)]
enum Pass {
    Clearing,
    Marking,
    Counting,
    Sliding,
    Following,
}

/// An entry for each place of an array, and one for its end.
///
/// While marking, a place that is alive leads to the next that is not, so that overlapping spans are marked in
/// linear time. Once counted, each entry says where its place moves to.
#[derive(Clone)]
struct Places {
    entries: Vec<u32>,
    length: usize,
    counted_alive: u32,
}

fn within(stretch: &Range<usize>, length: usize) -> Range<usize> {
    stretch.start.min(length)..stretch.end.min(length)
}

impl Places {
    fn new(length: usize) -> Self {
        Self { entries: Vec::with_capacity(length + 1), length, counted_alive: 0 }
    }

    fn clear(&mut self, stretch: &Range<usize>) {
        self.entries.extend(within(stretch, self.length + 1).map(|place| place as u32));
    }

    fn next_unmarked(&mut self, mut place: usize) -> usize {
        while self.of(place) != place {
            self.entries[place] = self.entries[self.of(place)];
            place = self.of(place);
        }
        place
    }

    fn mark(&mut self, places: Range<usize>, mut newly_marked: impl FnMut(usize)) {
        let mut place = self.next_unmarked(places.start);
        while place < places.end {
            // All up to the end are about to be marked too.
            self.entries[place] = places.end as u32;
            newly_marked(place);
            place += 1;
            if self.of(place) != place {
                place = self.next_unmarked(place);
            }
        }
    }

    fn count(&mut self, stretch: &Range<usize>) {
        for place in within(stretch, self.length + 1) {
            let is_alive = self.of(place) != place;
            self.entries[place] = self.counted_alive;
            self.counted_alive += u32::from(is_alive);
        }
    }

    fn of(&self, place: usize) -> usize {
        self.entries[place] as usize
    }

    fn slide<T>(&self, stretch: &Range<usize>, array: &mut Vec<T>) {
        for place in within(stretch, self.length) {
            if self.of(place) != self.of(place + 1) {
                array.swap(place, self.of(place));
            }
        }
        if stretch.contains(&self.length) {
            array.truncate(self.of(self.length));
            // A browser takes no memory back, and the array would have to move when it grew again.
            if !cfg!(target_arch = "wasm32") {
                array.shrink_to(2 * array.len());
            }
        }
    }
}

/// Points a value to where its parts have slid.
fn follow([letters, cells, lists, objects]: &[Places; 4], value: &mut Value) {
    match value {
        Value::Str(span) => *span = Span::new(letters.of(span.start()), span.len()),
        Value::Tuple(span) => *span = Span::new(cells.of(span.start()), span.len()).with_class(span.has_class()),
        Value::List(id) => *id = Id::new(lists.of(id.index())),
        Value::Object(id) => *id = Id::new(objects.of(id.index())),
        _ => {}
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
        self.collect_at = (3 * alive).max(LEAST_COLLECTED);
        if alive > self.budget.bytes { Err(self.out_of_memory()) } else { self.spend(alive / 32).map(|()| false) }
    }

    /// Values then keep their places for a good while.
    pub fn postpone_collection(&mut self) {
        self.collect_at = self.bytes() + 4 * LEAST_COLLECTED;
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
        let mut collection = self.collection.take().unwrap_or_else(|| self.new_collection(registers));
        let Collection { pass, first, places, waiting } = &mut *collection;
        let stretch = *first..*first + SWEPT_AT_ONCE;
        match pass {
            Pass::Clearing => places.iter_mut().for_each(|places| places.clear(&stretch)),
            Pass::Marking => self.mark_some(places, waiting),
            Pass::Counting => places.iter_mut().for_each(|places| places.count(&stretch)),
            Pass::Sliding => self.slide(places, &stretch),
            Pass::Following => self.follow_in_arrays(places, &stretch),
        }
        let is_swept = places.iter().all(|places| places.length < stretch.end);
        (*pass, *first) = match *pass {
            Pass::Marking if waiting.is_empty() => (Pass::Counting, 0),
            Pass::Marking => (Pass::Marking, 0),
            unfinished if !is_swept => (unfinished, stretch.end),
            Pass::Clearing => (Pass::Marking, 0),
            Pass::Counting => (Pass::Sliding, 0),
            Pass::Sliding => (Pass::Following, 0),
            Pass::Following => {
                self.end_collection(places, registers);
                return false;
            }
        };
        self.collection = Some(collection);
        true
    }

    fn new_collection(&self, registers: &[Value]) -> Box<Collection> {
        Box::new(Collection {
            pass: Pass::Clearing,
            first: 0,
            places: [self.letters.len(), self.cells.len(), self.list_count, self.objects.len()].map(Places::new),
            waiting: [registers, &self.globals, &self.constants].concat(),
        })
    }

    fn mark_some(&mut self, [letters, cells, lists, objects]: &mut [Places; 4], waiting: &mut Vec<Value>) {
        for _ in 0..MARKED_AT_ONCE {
            let Some(value) = waiting.pop() else { return };
            let mut reach = |value: &Value| {
                if is_in_heap(value) {
                    waiting.push(*value)
                }
            };
            match value {
                Value::Str(span) => letters.mark(span.range(), |_| {}),
                Value::Tuple(span) => cells.mark(span.extent(), |place| reach(&self.cells[place])),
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

    fn slide(&mut self, [letters, cells, lists, objects]: &[Places; 4], stretch: &Range<usize>) {
        letters.slide(stretch, &mut self.letters);
        cells.slide(stretch, &mut self.cells);
        lists.slide(stretch, &mut self.lists);
        objects.slide(stretch, &mut self.objects);
        self.list_count = self.list_count.min(self.lists.len());
    }

    fn follow_in_arrays(&mut self, places: &[Places; 4], stretch: &Range<usize>) {
        let follow = |value: &mut Value| follow(places, value);
        let [cells, lists, objects] =
            [self.cells.len(), self.lists.len(), self.objects.len()].map(|length| within(stretch, length));
        self.cells[cells].iter_mut().for_each(follow);
        self.lists[lists].iter_mut().flatten().for_each(follow);
        self.objects[objects].iter_mut().for_each(|object| object.each_value(follow));
    }

    fn end_collection(&mut self, places: &[Places; 4], registers: &mut [Value]) {
        for values in [registers, &mut self.globals, &mut self.constants] {
            values.iter_mut().for_each(|value| follow(places, value));
        }
        self.collections += 1;
        let [letters, cells, lists, objects] = places;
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
