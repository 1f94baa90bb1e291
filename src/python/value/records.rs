//! Copies data out of the heap and into it, as the records of `store::record`.

use super::{Heap, Object, Table, Type, Value};
use crate::python::builtins::repr;
use crate::python::error::{Cause, Error, Result, Unfit};
use crate::store::record::{self, DEEPEST, Item, Reader, Short, WIDEST};
use crate::store::{Datum, Group};

const LARGEST_BYTES: usize = 16 << 20;
/// So that a game which doubles without end is soon stopped.
const WIDEST_NUMBER: u64 = 8_192;

/// What each of several items must be, and how it is taken apart.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Each {
    /// Any value, which becomes one record.
    #[default]
    Value,
    /// A pair, which becomes a number and a record.
    Numbered,
    /// A list or a tuple, which becomes its length and a record of each member.
    Group,
}

/// Collects values as records.
#[derive(Clone, Default)]
pub struct Recorder {
    pub records: Vec<u64>,
    pub numbers: Vec<i64>,
    pub each: Each,
    pub json: serde_json::Value,
    key: Vec<u8>,
    spelling: Vec<u8>,
}

impl Recorder {
    #[inline(always)]
    pub fn push_item(&mut self, heap: &Heap, item: Value) -> Result<()> {
        if self.each == Each::Value {
            return self.push(heap, item);
        }
        match heap.sequence(item) {
            Some(members) => self.take_apart(heap, members),
            None => Err(Error::new(
                Cause::Unfit(if self.each == Each::Group { Unfit::NotGroup } else { Unfit::NotNumbered }),
                repr::brief(heap, item),
            )),
        }
    }

    /// The same for a tuple that need never be made.
    #[inline(always)]
    pub fn push_item_of(&mut self, heap: &Heap, members: &[Value]) -> Result<()> {
        if self.each == Each::Value { self.push_tuple(heap, members) } else { self.take_apart(heap, members) }
    }

    fn take_apart(&mut self, heap: &Heap, members: &[Value]) -> Result<()> {
        if self.each == Each::Group {
            self.numbers.push(members.len() as i64);
            return members.iter().try_for_each(|&member| self.push(heap, member));
        }
        if let &[number, value] = members
            && let Some(number) = number.whole()
        {
            self.numbers.push(number);
            return self.push(heap, value);
        }
        let written: Vec<String> = members.iter().take(8).map(|&member| repr::brief(heap, member)).collect();
        Err(Error::new(Cause::Unfit(Unfit::NotNumbered), format!("({})", written.join(", "))))
    }

    /// A record for each member of a list or a tuple but the first, which may be long. Any other value is recorded
    /// whole.
    pub fn push_tail(&mut self, heap: &Heap, value: Value) -> Result<()> {
        match heap.sequence(value) {
            Some([_, rest @ ..]) => rest.iter().try_for_each(|&member| self.push(heap, member)),
            _ => self.push(heap, value),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, heap: &Heap, value: Value) -> Result<()> {
        match value {
            Value::Int(number) if let Some(short) = Short::of(&[number]) => self.records.push(short.0),
            Value::Tuple(span) if !span.has_class() => return self.push_tuple(heap, &heap.cells[span.range()]),
            _ => return self.push_other(heap, value),
        }
        Ok(())
    }

    #[inline(always)]
    fn push_tuple(&mut self, heap: &Heap, items: &[Value]) -> Result<()> {
        let short = match *items {
            [Value::Int(a), Value::Int(b)] => Short::of(&[a, b]),
            [Value::Int(a), Value::Int(b), Value::Int(c)] => Short::of(&[a, b, c]),
            _ => None,
        };
        match short {
            Some(short) => self.records.push(short.0),
            None => return self.push_other_tuple(heap, items),
        }
        Ok(())
    }

    fn push_other(&mut self, heap: &Heap, value: Value) -> Result<()> {
        match short_of(&[value]) {
            Some(short) => self.records.push(short.0),
            None => self.push_long(heap, |writer| writer.value(value, 0))?,
        }
        Ok(())
    }

    fn push_other_tuple(&mut self, heap: &Heap, items: &[Value]) -> Result<()> {
        match short_of(items).filter(|_| items.len() > 1) {
            Some(short) => self.records.push(short.0),
            None => self.push_long(heap, |writer| writer.group(Group::Tuple, items, 0))?,
        }
        Ok(())
    }

    fn push_long(&mut self, heap: &Heap, write: impl Fn(&mut Writer<'_>) -> Result<()>) -> Result<()> {
        self.key.clear();
        self.spelling.clear();
        let mut writer = Writer { heap, bytes: &mut self.key, spells: false, has_spelling: false };
        write(&mut writer)?;
        if writer.has_spelling {
            write(&mut Writer { bytes: &mut self.spelling, spells: true, ..writer })?;
        }
        record::push_long(&self.key, &self.spelling, &mut self.records);
        heap.spend(self.key.len() / 4)
    }
}

fn short_of(items: &[Value]) -> Option<Short> {
    if !(1..=WIDEST).contains(&items.len()) {
        return None;
    }
    let mut numbers = [0; WIDEST];
    let mut booleans = 0;
    for (place, item) in items.iter().enumerate() {
        numbers[place] = item.whole()?;
        booleans |= u8::from(!matches!(item, Value::Int(_))) << place;
    }
    Some(Short::of(&numbers[..items.len()])?.with_booleans(booleans))
}

/// Writes a record's key, or its spelling.
pub(super) struct Writer<'a> {
    pub heap: &'a Heap,
    pub bytes: &'a mut Vec<u8>,
    pub spells: bool,
    pub has_spelling: bool,
}

impl Writer<'_> {
    pub(super) fn value(&mut self, value: Value, depth: usize) -> Result<()> {
        let heap = self.heap;
        match value {
            Value::None => Item::None.write(self.bytes),
            Value::Int(number) => Item::Int(number).write(self.bytes),
            Value::True | Value::False => {
                self.either(Item::Int((value == Value::True).into()), Item::Bool(value == Value::True))
            }
            Value::Str(span) => {
                self.make_room(span.len(), depth)?;
                Item::Text(span.len()).write(self.bytes);
                record::write_letters(heap.text(span), self.bytes);
            }
            Value::Tuple(span) if !span.has_class() => self.group(Group::Tuple, &heap.cells[span.range()], depth)?,
            Value::List(id) => self.group(Group::List, &heap.lists[id.index()], depth)?,
            _ if let Some(Object::Big(number)) = heap.object(value) => {
                if number.bits() > WIDEST_NUMBER {
                    return Err(Error::new(
                        Cause::TooLarge,
                        format!("This gives a number of more than {WIDEST_NUMBER} bits, which no position can hold"),
                    ));
                }
                let bytes = number.to_signed_bytes_le();
                self.make_room(bytes.len(), depth)?;
                Item::Big(bytes.len()).write(self.bytes);
                self.bytes.extend(bytes);
            }
            _ if let Some(set) = heap.table(value).filter(|table| table.kind.is_set()) => self.set(set, depth)?,
            _ => self.made(value, depth)?,
        }
        Ok(())
    }

    fn either(&mut self, in_key: Item, spelled: Item) {
        self.has_spelling = true;
        if self.spells { spelled } else { in_key }.write(self.bytes);
    }

    #[inline]
    pub(super) fn make_room(&self, length: usize, depth: usize) -> Result<()> {
        if depth >= DEEPEST || self.bytes.len() + length > LARGEST_BYTES { Err(too_large(depth)) } else { Ok(()) }
    }

    fn group(&mut self, group: Group, items: &[Value], depth: usize) -> Result<()> {
        self.make_room(items.len(), depth)?;
        Item::Group(group, items.len()).write(self.bytes);
        for &item in items {
            match item {
                Value::Int(number) => Item::Int(number).write(self.bytes),
                _ => self.value(item, depth + 1)?,
            }
        }
        Ok(())
    }

    /// Equal sets must give equal keys, so the members are sorted: numbers by size, and others by their bytes.
    fn set(&mut self, set: &Table, depth: usize) -> Result<()> {
        self.make_room(set.len(), depth)?;
        let frozen = Item::Group(Group::FrozenSet, set.len());
        if set.kind == Type::Set {
            self.either(frozen, Item::Group(Group::Set, set.len()))
        } else {
            frozen.write(self.bytes)
        }
        let mut numbers: Vec<Value> =
            set.entries().map(|entry| entry.key).filter(|key| key.whole().is_some()).collect();
        numbers.sort_unstable_by_key(|number| number.whole());
        numbers.into_iter().try_for_each(|number| self.value(number, depth + 1))?;

        let first = self.bytes.len();
        let mut others = Vec::new();
        for entry in set.entries().filter(|entry| entry.key.whole().is_none()) {
            let start = self.bytes.len() - first;
            self.value(entry.key, depth + 1)?;
            others.push(start..self.bytes.len() - first);
        }
        let unsorted = self.bytes.split_off(first);
        others.sort_unstable_by_key(|member| &unsorted[member.clone()]);
        others.into_iter().for_each(|member| self.bytes.extend(&unsorted[member]));
        Ok(())
    }
}

#[cold]
fn too_large(depth: usize) -> Error {
    let excess =
        if depth >= DEEPEST { format!("nested more than {DEEPEST} deep") } else { "larger than 16 MiB".into() };
    Error::new(Cause::TooLarge, format!("This gives a value that is {excess}"))
}

fn single(item: Item) -> Value {
    match item {
        Item::Int(number) => Value::Int(number),
        Item::Bool(truth) => truth.into(),
        _ => Value::None,
    }
}

impl Heap {
    pub fn copy_of_record(&mut self, record: &[u64]) -> Result<Value> {
        let Some(short) = Short::starting(record[0]) else { return self.read(&mut Reader::new(record)) };
        if short.count() == 1 {
            return Ok(single(short.item(0)));
        }
        let start = self.cells.len();
        self.cells.extend((0..short.count()).map(|place| single(short.item(place))));
        Ok(self.tuple_from(start))
    }

    pub(super) fn read(&mut self, reader: &mut Reader<'_>) -> Result<Value> {
        match reader.item() {
            Item::Text(length) => {
                let start = self.letters.len();
                self.letters.extend((0..length).map(|_| reader.letter()));
                Ok(self.str_from(start))
            }
            Item::Made(form, length) => self.read_made(form, length, reader),
            Item::Big(length) => self.new_int(reader.big(length)),
            Item::Group(group, length) => {
                let mut items = smallvec::SmallVec::<[Value; 16]>::with_capacity(length);
                for _ in 0..length {
                    items.push(self.read(reader)?);
                }
                self.new_group(group, &items)
            }
            other => Ok(single(other)),
        }
    }

    pub fn copy_of_datum(&mut self, datum: &Datum) -> Result<Value> {
        match datum {
            Datum::None => Ok(Value::None),
            &Datum::Bool(truth) => Ok(truth.into()),
            &Datum::Int(number) => Ok(Value::Int(number)),
            Datum::Made(made) => Err(crate::python::error::unsupported!("{made} as a setting")),
            Datum::Big(number) => self.new_int(number.clone()),
            Datum::Text(text) => self.new_str(text),
            Datum::Group(group, items) => {
                let items = items.iter().map(|item| self.copy_of_datum(item)).collect::<Result<Vec<_>>>()?;
                self.new_group(*group, &items)
            }
        }
    }

    pub fn new_group(&mut self, group: Group, items: &[Value]) -> Result<Value> {
        let set = match group {
            Group::Tuple => return self.new_tuple(items),
            Group::List => return self.new_list(items),
            Group::Set => Table::new(Type::Set),
            Group::FrozenSet => Table::new(Type::FrozenSet),
        };
        self.table_of_record(set, items.iter().map(|&item| (item, Value::None)).collect())
    }
}
