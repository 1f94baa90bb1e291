//! Follows the lists, sets and dicts that a watched function can see, cell by cell.

use crate::python::builtins::repr::glimpse;
use crate::python::recording::{Cell, CellId, Table};
use crate::python::value::{Heap, Value};
use rustc_hash::FxHashMap;

/// Of a larger table only the first so many are followed.
const MOST_CELLS: usize = 4_096;
/// How many lists or dicts may lie round a cell.
const DEEPEST: usize = 3;

/// A cell as it is in the heap.
#[derive(Clone, Copy, PartialEq)]
struct Seen {
    /// The keys that lead to it, and `Unbound` after the last.
    path: [Value; DEEPEST],
    holder: Value,
    value: Value,
}

#[derive(Clone, Default)]
struct Followed {
    seen: Vec<Seen>,
    /// The cell of each of those.
    cells: Vec<u32>,
    by_label: FxHashMap<[String; 2], u32>,
}

/// Values name places in the heap, so none of this outlasts a collection.
#[derive(Clone, Default)]
pub struct Tables {
    pub tables: Vec<Table>,
    followed: Vec<Followed>,
    by_value: FxHashMap<Value, u32>,
}

pub fn is_table(heap: &Heap, value: Value) -> bool {
    matches!(value, Value::List(_))
        || heap.table(value).is_some_and(|table| table.kind != crate::python::value::Type::FrozenSet)
}

fn gather(heap: &Heap, holder: Value, mut path: [Value; DEEPEST], depth: usize, all: &mut Vec<Seen>) {
    let mut visit = |key: Value, value: Value| {
        path[depth] = key;
        let is_a_row = is_table(heap, value) && heap.table(value).is_none_or(|table| !table.kind.is_set());
        if is_a_row && depth + 1 < DEEPEST {
            gather(heap, value, path, depth + 1, all)
        } else {
            all.push(Seen { path, holder, value })
        }
        all.len() < MOST_CELLS
    };
    match heap.table(holder) {
        Some(table) => {
            table.entries().all(|entry| visit(entry.key, if table.kind.is_set() { Value::Hint } else { entry.value }))
        }
        None => {
            heap.sequence(holder).unwrap_or_default().iter().enumerate().all(|(place, &item)| visit(place.into(), item))
        }
    };
}

/// The row and the column. A short tuple as a key counts as its items, but for a method's `self`.
fn labels_of(heap: &Heap, path: [Value; DEEPEST]) -> [String; 2] {
    let mut keys: Vec<Value> = path.into_iter().take_while(|&key| key != Value::Unbound).collect();
    if let [Value::Tuple(span)] = keys[..]
        && (2..=4).contains(&span.len())
    {
        keys = heap.cells[span.range()].to_vec();
        keys.drain(..usize::from(heap.class_of(keys[0]).is_some()));
    }
    let mut labels: Vec<String> = keys.into_iter().map(|key| glimpse(heap, key, 80)).collect();
    let column = labels.pop().unwrap_or_default();
    [labels.join(", "), column]
}

impl Tables {
    /// Notes what has changed in it by this step, and returns its number.
    pub fn follow(&mut self, heap: &Heap, name: &str, holder: Value, step: u32) -> u32 {
        let number = *self.by_value.entry(holder).or_insert(self.tables.len() as u32);
        if number as usize == self.tables.len() {
            self.tables.push(Table { name: name.into(), cells: Vec::new(), first_step: step, is_filled: false });
            self.followed.push(Followed::default());
        }
        let (table, followed) = (&mut self.tables[number as usize], &mut self.followed[number as usize]);
        let mut now = Vec::with_capacity(followed.seen.len() + 1);
        gather(heap, holder, [Value::Unbound; DEEPEST], 0, &mut now);
        // So that the machine pauses as often as ever.
        heap.fuel.set(heap.fuel.get() - now.len() as i64 / 4);
        if now == followed.seen {
            return number;
        }
        table.is_filled |= step > table.first_step;
        let mut cells = Vec::with_capacity(now.len());
        for (place, seen) in now.iter().enumerate() {
            if followed.seen.get(place) == Some(seen) {
                cells.push(followed.cells[place]);
                continue;
            }
            let cell = *followed.by_label.entry(labels_of(heap, seen.path)).or_insert_with_key(|[row, column]| {
                table.cells.push(Cell { row: row.clone(), column: column.clone(), values: Vec::new() });
                table.cells.len() as u32 - 1
            });
            let text = if seen.value == Value::Hint { "✓".into() } else { glimpse(heap, seen.value, 16) };
            set(&mut table.cells[cell as usize], step, Some(text));
            cells.push(cell);
        }
        if !cells.starts_with(&followed.cells) {
            let there = rustc_hash::FxHashSet::from_iter(&cells);
            followed
                .cells
                .iter()
                .filter(|cell| !there.contains(cell))
                .for_each(|&gone| set(&mut table.cells[gone as usize], step, None));
        }
        (followed.seen, followed.cells) = (now, cells);
        number
    }

    /// The cell, in one of these tables, that `holder[key]` reads.
    pub fn cell_read(&self, heap: &Heap, tables: &[u32], holder: Value, key: Value) -> Option<CellId> {
        let key = match (key, heap.sequence(holder)) {
            (Value::Int(from_end @ ..0), Some(items)) => Value::Int(from_end + items.len() as i64),
            _ => key,
        };
        let is_it = |seen: &Seen| {
            let last = seen.path.iter().rfind(|&&key| key != Value::Unbound);
            seen.holder == holder && last.is_some_and(|&last| heap.is_same_item(last, key).unwrap_or(false))
        };
        tables.iter().find_map(|&table| {
            let followed = &self.followed[table as usize];
            Some((table, followed.cells[followed.seen.iter().position(is_it)?]))
        })
    }
}

fn set(cell: &mut Cell, step: u32, text: Option<String>) {
    if cell.values.last().is_none_or(|(_, earlier)| *earlier != text) {
        cell.values.push((step, text));
    }
}
