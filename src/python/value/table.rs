//! The hash table behind sets and dicts. It keeps its entries in the order in which they came.

use super::hash::spread;
use super::{Heap, Object, Type, Value};
use crate::python::error::{Cause, Error, Result};
use hashbrown::HashTable;

/// Up to this many entries are simply gone through, with no index.
const SCANNED: usize = 20;

#[derive(Clone, Copy)]
pub struct Entry {
    pub hash: u64,
    /// `Unbound` once the entry is removed.
    pub key: Value,
    pub value: Value,
}

impl Entry {
    fn is_there(&self) -> bool {
        !matches!(self.key, Value::Unbound)
    }
}

#[derive(Clone)]
pub struct Table {
    pub kind: Type,
    /// What makes a `defaultdict`'s missing values.
    pub factory: Value,
    entries: Vec<Entry>,
    index: HashTable<u32>,
    len: usize,
    /// All entries before this are removed.
    head: usize,
    /// Whether an integer has come after a larger one.
    is_jumbled: bool,
    /// How often a key has been added, so that a loop can tell. It wraps round.
    pub changes: u32,
}

impl Table {
    pub fn new(kind: Type) -> Self {
        Self {
            kind,
            factory: Value::None,
            entries: Vec::new(),
            index: HashTable::new(),
            len: 0,
            head: 0,
            is_jumbled: false,
            changes: 0,
        }
    }

    pub fn with_room(kind: Type, count: usize) -> Self {
        Self { entries: Vec::with_capacity(count), ..Self::new(kind) }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries[self.head..].iter().filter(|entry| entry.is_there())
    }

    /// The first entry at `place` or after it, with its place.
    pub fn entry_from(&self, place: usize) -> Option<(usize, Entry)> {
        (place.max(self.head)..self.entries.len())
            .map(|place| (place, self.entries[place]))
            .find(|(_, entry)| entry.is_there())
    }

    pub fn last_place(&self) -> Option<usize> {
        self.entries.len().checked_sub(1)
    }

    #[inline]
    pub fn find(&self, heap: &Heap, key: Value, hash: u64) -> Result<Option<usize>> {
        let mut failure = None;
        let mut is_it = |place: usize| {
            let entry = &self.entries[place];
            entry.hash == hash
                && entry.is_there()
                && heap.is_same_item(entry.key, key).unwrap_or_else(|error| failure.replace(error).is_none())
        };
        let found = if self.entries.len() <= SCANNED {
            (0..self.entries.len()).find(|&place| is_it(place))
        } else {
            self.index.find(spread(hash), |&place| is_it(place as usize)).map(|&place| place as usize)
        };
        failure.map_or(Ok(found), Err)
    }

    pub fn get(&self, heap: &Heap, key: Value) -> Result<Option<Value>> {
        Ok(self.find(heap, key, heap.hash(key)?)?.map(|place| self.entries[place].value))
    }

    /// Whether it has the key of another table's entry.
    pub fn has(&self, heap: &Heap, entry: &Entry) -> Result<bool> {
        heap.spend(1)?;
        Ok(self.find(heap, entry.key, entry.hash)?.is_some())
    }

    /// For a table that is not in the heap yet.
    pub fn insert(&mut self, heap: &Heap, key: Value, value: Value) -> Result<()> {
        let hash = heap.hash(key)?;
        let place = self.find(heap, key, hash)?;
        if self.len.is_power_of_two() {
            heap.afford::<Entry>(2 * self.len)?;
        }
        self.put(place, Entry { hash, key, value });
        Ok(())
    }

    /// `place` is where its key was found. The key that is there stays.
    pub fn put(&mut self, place: Option<usize>, entry: Entry) {
        if let Some(place) = place {
            self.entries[place].value = entry.value;
            return;
        }
        self.is_jumbled |= self.entries.last().is_some_and(|last| last.key.whole() > entry.key.whole());
        self.entries.push(entry);
        self.len += 1;
        self.changes = self.changes.wrapping_add(1);
        if self.entries.len() == SCANNED + 1 || self.entries.len() > 2 * self.len + SCANNED {
            self.rebuild();
        } else if self.entries.len() > SCANNED {
            let entries = &self.entries;
            self.index.insert_unique(spread(entry.hash), entries.len() as u32 - 1, |&place| {
                spread(entries[place as usize].hash)
            });
        }
    }

    fn rebuild(&mut self) {
        self.entries.retain(Entry::is_there);
        self.head = 0;
        self.index = HashTable::new();
        if self.entries.len() > SCANNED {
            for (place, entry) in self.entries.iter().enumerate() {
                self.index.insert_unique(spread(entry.hash), place as u32, |&place| {
                    spread(self.entries[place as usize].hash)
                });
            }
        }
    }

    pub fn remove_at(&mut self, place: usize) -> Entry {
        let removed = self.entries[place];
        if let Ok(indexed) = self.index.find_entry(spread(removed.hash), |&other| other as usize == place) {
            indexed.remove();
        }
        self.entries[place] = Entry { key: Value::Unbound, value: Value::None, ..removed };
        self.len -= 1;
        while self.entries.pop_if(|last| !last.is_there()).is_some() {}
        self.head = self.entry_from(0).map_or(0, |(first, _)| first);
        removed
    }

    pub fn clear(&mut self) {
        *self = Self { factory: self.factory, changes: self.changes, ..Self::new(self.kind) };
    }

    pub(super) fn each_value(&mut self, visit: impl FnMut(&mut Value)) {
        let held = self.entries.iter_mut().flat_map(|entry| [&mut entry.key, &mut entry.value]);
        held.chain([&mut self.factory]).for_each(visit);
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of::<Entry>() * self.entries.capacity() + self.index.allocation_size()
    }
}

/// An entry with its share of the index.
const ENTRY_BYTES: usize = size_of::<Entry>() + 8;

impl Heap {
    pub fn new_table(&mut self, table: Table) -> Result<Value> {
        self.new_object(Object::Table(Box::new(table)))
    }

    /// The order of a set is free, but programs lean on CPython's, in which small integers mostly ascend.
    pub fn put_set_in_order(&mut self, set: Value) -> Result<()> {
        const MOST_SORTED: usize = 4096;
        let Value::Object(id) = set else { return Ok(()) };
        if let Object::Table(table) = &mut self.objects[id.index()]
            && table.kind.is_set()
            && table.len <= MOST_SORTED
            && std::mem::take(&mut table.is_jumbled)
        {
            table.entries.sort_by_key(|entry| entry.key.whole());
            table.rebuild();
            let steps = 4 * table.len;
            return self.spend(steps);
        }
        Ok(())
    }

    pub fn require_table(&self, value: Value) -> Result<&Table> {
        self.table(value).ok_or_else(|| self.wrong_type("a dict or a set", value))
    }

    pub fn table_mut(&mut self, value: Value) -> Result<&mut Table> {
        self.require_table(value)?;
        match self.object_mut(value)? {
            Object::Table(table) => Ok(table),
            _ => unreachable!("it was just seen to be a table"),
        }
    }

    pub fn insert(&mut self, table: Value, key: Value, value: Value) -> Result<()> {
        let hash = self.hash(key)?;
        let place = self.require_table(table)?.find(self, key, hash)?;
        self.grow::<[u8; ENTRY_BYTES]>(usize::from(place.is_none()))?;
        self.table_mut(table)?.put(place, Entry { hash, key, value });
        Ok(())
    }

    /// The value that the key had.
    pub fn remove(&mut self, table: Value, key: Value) -> Result<Option<Value>> {
        let place = self.require_table(table)?.find(self, key, self.hash(key)?)?;
        place.map(|place| Ok(self.table_mut(table)?.remove_at(place).value)).transpose()
    }

    /// Makes the key the newest of a memo, frozen or not. The oldest goes if there are more than `most`.
    pub fn remember(&mut self, memo: Value, key: Value, value: Value, most: Option<usize>) -> Result<()> {
        self.check_unsealed(memo)?;
        let hash = self.hash(key)?;
        let place = self.require_table(memo)?.find(self, key, hash)?;
        self.grow::<[u8; ENTRY_BYTES]>(usize::from(place.is_none()))?;
        // The new entry must outlast the call.
        self.must_keep_all |= self.is_frozen(memo) && place.is_none();
        let Value::Object(id) = memo else { return Ok(()) };
        if let Object::Table(table) = &mut self.objects[id.index()] {
            let entry = place.map_or(Entry { hash, key, value }, |place| table.remove_at(place));
            table.put(None, entry);
            if most.is_some_and(|most| table.len > most) {
                table.remove_at(table.head);
            }
        }
        Ok(())
    }

    #[cold]
    pub fn key_error(&mut self, key: Value) -> Error {
        let exception = self
            .new_tuple(&[key])
            .and_then(|arguments| self.new_object(Object::Exception { class: Type::KeyError, arguments }));
        exception.map_or_else(|error| error, |exception| Error::thrown(Type::KeyError, exception))
    }
}

impl Error {
    /// The raising of an exception that exists. It gets its message if nothing catches it.
    pub(in crate::python) fn thrown(class: Type, exception: Value) -> Self {
        let mut error = Self::new(Cause::Raised(class), "");
        error.0.exception = Some(exception);
        error
    }
}
