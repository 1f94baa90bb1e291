//! Numbers the positions. Small tuples of integers are looked up in an array, and all else in a hash table.

use super::Id;
use crate::store::record::{self, Short, WIDEST};
use hashbrown::HashTable;

/// A desktop gives memory only to the parts of the array that are used, and a browser to all of it.
const MOST_CELLS: usize = if usize::BITS > 32 { 70 << 20 } else { 17 << 20 };
/// About how many hashed positions fit the processor's cache.
const CACHED: usize = 1 << 16;
/// How many look-ups are prepared at a time.
const WARMED: usize = 32;

#[derive(Default)]
pub struct Positions {
    /// Every record, in order.
    words: Vec<u64>,
    starts: Vec<u32>,
    /// What the array covers is never looked for here.
    hashed: HashTable<Hashed>,
    array: Array,
}

/// It has its hash at hand, since reading a record is a miss of the cache.
#[derive(Clone, Copy)]
struct Hashed {
    hash: u32,
    start: u32,
    id: Id,
}

/// A box of short records that all have the same number of integers. A cell holds a position's number plus one.
#[derive(Default)]
struct Array {
    cells: Vec<Id>,
    /// A key is inside if this is all that it has outside `inside`. Nothing is, while there are no cells.
    shape: Option<u64>,
    inside: u64,
    lanes: [Lane; WIDEST],
}

#[derive(Clone, Copy, Default)]
struct Lane {
    shift: u32,
    mask: u64,
    stride: u64,
}

impl Array {
    #[inline(always)]
    fn cell_of(&self, key: u64) -> Option<usize> {
        let cell = self.lanes.iter().map(|lane| (key >> lane.shift & lane.mask) * lane.stride).sum::<u64>();
        (Some(key & !self.inside) == self.shape).then_some(cell as usize)
    }

    /// Appends the numbers of the records that `words` start with, as far as they are known here, and counts them.
    #[inline(always)]
    fn find_leading(&self, words: &[u64], ids: &mut Vec<Id>) -> usize {
        match self.shape.map(|shape| Short(shape).count()) {
            None => 0,
            Some(1) => self.find_leading_with::<1>(words, ids),
            Some(2) => self.find_leading_with::<2>(words, ids),
            Some(3) => self.find_leading_with::<3>(words, ids),
            Some(_) => self.find_leading_with::<4>(words, ids),
        }
    }

    /// With the count fixed, the shifts are constants.
    fn find_leading_with<const COUNT: usize>(&self, words: &[u64], ids: &mut Vec<Id>) -> usize {
        let (lanes, outside, shape, cells) =
            (self.lanes, Short(!self.inside).key(), self.shape.unwrap_or_default(), &self.cells[..]);
        for (found, &word) in words.iter().enumerate() {
            let offset = |place: usize| {
                (word >> (Short::bits_for(COUNT) * place as u32) & lanes[place].mask) * lanes[place].stride
            };
            // A long record's header is outside every box.
            match cells[(0..COUNT).map(offset).sum::<u64>() as usize].checked_sub(1) {
                Some(id) if word & outside == shape => ids.push(id),
                _ => return found,
            }
        }
        words.len()
    }

    /// An empty box that covers this one and the record, unless it would be too large.
    fn widened(&self, short: Short) -> Option<Self> {
        let shape = Short::of(&[0; WIDEST][..short.count()])?.0;
        if self.shape.is_some_and(|own| own != shape) {
            return None;
        }
        let mut wider = Self { shape: Some(shape), ..Self::default() };
        let mut cells: u64 = 1;
        for (from_last, lane) in wider.lanes.iter_mut().enumerate().take(short.count()) {
            let size = (short.number(short.count() - 1 - from_last) + 1).next_power_of_two();
            let mask = self.lanes[from_last].mask | (size - 1);
            *lane = Lane { shift: Short::bits_for(short.count()) * from_last as u32, mask, stride: cells };
            wider.inside |= mask << lane.shift;
            // Rows that are a power of two apart would all compete for the same lines of the cache.
            cells = cells.checked_mul(mask + 1 + u64::from(mask >= 63)).filter(|&cells| cells <= MOST_CELLS as u64)?;
        }
        wider.cells = vec![0; cells as usize];
        Some(wider)
    }
}

#[inline]
fn hash_of(record: &[u64]) -> u32 {
    let mix = |hash: u64, word: &u64| {
        let product = u128::from(hash ^ word ^ 0x5555_5555_5555_5555) * 0x9E37_79B9_7F4A_7C15;
        product as u64 ^ (product >> 64) as u64
    };
    Short::starting(record[0]).map_or_else(|| record::key(record).iter().fold(0, mix), |short| mix(0, &short.key()))
        as u32
}

/// The table reads both ends of a 64-bit hash.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[inline(always)]
fn is_same(stored: &[u64], record: &[u64]) -> bool {
    match (Short::starting(stored[0]), Short::starting(record[0])) {
        (Some(stored), Some(short)) => stored.key() == short.key(),
        (None, None) => record::key(stored).iter().eq(record::key(record)),
        _ => false,
    }
}

impl Positions {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    pub fn record(&self, id: Id) -> &[u64] {
        record::first(&self.words[self.starts[id as usize] as usize..])
    }

    pub fn bytes(&self) -> usize {
        // A table that grows holds its old self and one of twice the size.
        let grows_soon = self.hashed.len() > self.hashed.capacity() / 16 * 15;
        let table = self.hashed.allocation_size() * if grows_soon { 3 } else { 1 };
        size_of_val(&self.words[..]) + size_of_val(&self.starts[..]) + size_of_val(&self.array.cells[..]) + table
    }

    pub fn find(&self, record: &[u64]) -> Option<Id> {
        match Short::starting(record[0]).and_then(|short| self.array.cell_of(short.key())) {
            Some(cell) => self.array.cells[cell].checked_sub(1),
            None => self.find_hashed(record, hash_of(record)),
        }
    }

    #[inline]
    fn find_hashed(&self, record: &[u64], hash: u32) -> Option<Id> {
        let is_it = |entry: &Hashed| entry.hash == hash && is_same(&self.words[entry.start as usize..], record);
        self.hashed.find(spread(hash), is_it).map(|entry| entry.id)
    }

    /// Reads what looking these records up will need. The reads do not wait for each other, as the look-ups do.
    fn warm_up(&self, records: &[u64]) {
        let mut hashes = [0; WARMED];
        let count = hashes.iter_mut().zip(record::each(records)).map(|(hash, record)| *hash = hash_of(record)).count();
        let start_of =
            |hash: u32| self.hashed.find(spread(hash), |entry| entry.hash == hash).map_or(0, |entry| entry.start);
        hashes[..count].iter_mut().for_each(|hash| *hash = start_of(*hash));
        std::hint::black_box(hashes[..count].iter().fold(0, |all, &start| all ^ self.words[start as usize]));
    }

    /// Appends the number of each record to `ids`. `is_new` is told of each that has none, with its place there.
    #[inline]
    pub fn find_all(&self, mut records: &[u64], ids: &mut Vec<Id>, mut is_new: impl FnMut(usize, &[u64])) {
        if self.hashed.len() > CACHED {
            self.warm_up(records);
        }
        loop {
            records = &records[self.array.find_leading(records, ids)..];
            let Some(record) = record::each(records).next() else { return };
            ids.push(self.find(record).unwrap_or_else(|| {
                is_new(ids.len(), record);
                0
            }));
            records = &records[record.len()..];
        }
    }

    /// The same, but a new position gets the next number.
    pub fn number_all(&mut self, mut records: &[u64], ids: &mut Vec<Id>) {
        let mut until_warming: usize = 0;
        loop {
            records = &records[self.array.find_leading(records, ids)..];
            let Some(record) = record::each(records).next() else { return };
            if until_warming == 0 && self.hashed.len() > CACHED && record.len() < records.len() {
                self.warm_up(records);
                until_warming = WARMED;
            }
            until_warming = until_warming.saturating_sub(1);
            ids.push(self.number(record));
            records = &records[record.len()..];
        }
    }

    #[inline(never)]
    fn number(&mut self, record: &[u64]) -> Id {
        let cell = Short::starting(record[0])
            .and_then(|short| self.array.cell_of(short.key()).or_else(|| self.widen_for(short)));
        let hash = if cell.is_some() { 0 } else { hash_of(record) };
        if let Some(known) =
            cell.map_or_else(|| self.find_hashed(record, hash), |cell| self.array.cells[cell].checked_sub(1))
        {
            return known;
        }
        let (start, id) = (self.words.len() as u32, self.len() as Id);
        self.starts.push(start);
        self.words.extend_from_slice(record);
        match cell {
            Some(cell) => self.array.cells[cell] = id + 1,
            None => {
                self.hashed.insert_unique(spread(hash), Hashed { hash, start, id }, |entry| spread(entry.hash));
            }
        }
        id
    }

    /// The record's cell in a wider array, if that would not be too large.
    fn widen_for(&mut self, short: Short) -> Option<usize> {
        self.array = self.array.widened(short)?;
        for (id, record) in (1..).zip(record::each(&self.words)) {
            if let Some(cell) = self.array.cell_of(Short(record[0]).key()) {
                self.array.cells[cell] = id;
            }
        }
        self.array.cell_of(short.key())
    }
}
