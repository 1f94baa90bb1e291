//! Dicts, and the values of a program's own classes, as records.
//!
//! A class is written as the global that holds it, so that any run of the program can read it. An instance is known by
//! all its attributes, which never tells fewer apart than its `__eq__` does.

use super::records::Writer;
use super::{Heap, Object, Table, Type, Value};
use crate::python::error::{Cause, Error, Result, Unfit, unsupported};
use crate::python::special::Special;
use crate::store::Form;
use crate::store::record::{self, Item, Reader};

impl Writer<'_> {
    fn name(&mut self, name: &str) {
        let letters: smallvec::SmallVec<[char; 32]> = name.chars().collect();
        Item::Text(letters.len()).write(self.bytes);
        record::write_letters(&letters, self.bytes);
    }

    fn head(&mut self, form: Form, name: &str, length: usize, depth: usize) -> Result<()> {
        self.make_room(length, depth)?;
        Item::Made(form, length).write(self.bytes);
        self.name(name);
        Ok(())
    }

    pub(super) fn made(&mut self, value: Value, depth: usize) -> Result<()> {
        let heap = self.heap;
        let unfit = || Error::new(Cause::Unfit(Unfit::NotData), heap.type_name(value));
        if let Some(dict) = heap.table(value) {
            return match dict.factory {
                Value::None => self.dict(dict, dict.kind.name(), depth),
                Value::Type(factory) => self.dict(dict, &format!("{} {}", dict.kind.name(), factory.name()), depth),
                _ => Err(unfit()),
            };
        }
        let name = heap.class_of(value).and_then(|class| heap.global_with(class)).ok_or_else(unfit)?;
        if let Some(Value::Str(member)) = heap.own(value, Special::MemberName.id()) {
            return self.head(Form::Member, &format!("{name}.{}", heap.string(member)), 0, depth);
        }
        if let Some(items) = heap.sequence(value) {
            self.head(Form::NamedTuple, name, items.len(), depth)?;
            let names = heap.special(value, Special::Fields).and_then(|names| heap.sequence(names));
            let fields = names.filter(|names| names.len() == items.len()).ok_or_else(unfit)?.iter().zip(items);
            return fields.flat_map(|(&name, &item)| [name, item]).try_for_each(|part| self.value(part, depth + 1));
        }
        // Without `__eq__` it equals only itself, and a copy would be another.
        heap.special(value, Special::Equal).ok_or_else(unfit)?;
        self.head(Form::Instance, name, heap.attributes_of(value).len(), depth)?;
        heap.attributes_of(value).iter().try_for_each(|&(name, value)| {
            self.name(heap.program.name(name));
            self.value(value, depth + 1)
        })
    }

    /// Equal dicts must give equal keys, so there the pairs are sorted.
    fn dict(&mut self, dict: &Table, name: &str, depth: usize) -> Result<()> {
        self.head(Form::Dict, name, dict.len(), depth)?;
        let first = self.bytes.len();
        let mut pairs = Vec::new();
        for entry in dict.entries() {
            let start = self.bytes.len() - first;
            self.value(entry.key, depth + 1)?;
            self.value(entry.value, depth + 1)?;
            pairs.push(start..self.bytes.len() - first);
        }
        let is_sorted = pairs.is_sorted_by_key(|pair| &self.bytes[first..][pair.clone()]);
        if !self.spells && !is_sorted && dict.kind != Type::OrderedDict {
            self.has_spelling = true;
            let unsorted = self.bytes.split_off(first);
            pairs.sort_unstable_by_key(|pair| &unsorted[pair.clone()]);
            pairs.into_iter().for_each(|pair| self.bytes.extend(&unsorted[pair]));
        }
        Ok(())
    }
}

impl Heap {
    /// None while a top level is replayed: the class may then differ from that of the game which is to use it.
    fn global_with(&self, class: Value) -> Option<&str> {
        let slot = self.program.outline.own_slots.clone().find(|&slot| self.globals[slot as usize] == class)?;
        (!self.is_sealed).then(|| self.program.name(self.program.globals[slot as usize]))
    }

    /// If a key has a `__hash__` of its own, the table stays empty, and is noted for Python to fill.
    pub(super) fn table_of_record(&mut self, mut table: Table, pairs: Vec<(Value, Value)>) -> Result<Value> {
        match pairs.iter().try_for_each(|&(key, value)| table.insert(self, key, value)) {
            Err(error) if error.cause == Cause::Deferred => table.clear(),
            filled => return filled.and_then(|()| self.new_table(table)),
        }
        let table = self.new_table(table)?;
        self.unfilled.extend(pairs.into_iter().flat_map(|(key, value)| [table, key, value]));
        Ok(table)
    }

    pub(super) fn read_made(&mut self, form: Form, length: usize, reader: &mut Reader<'_>) -> Result<Value> {
        let name = reader.name();
        let (first, second) = name.split_once([' ', '.']).unwrap_or((&name, ""));
        let lost = || unsupported!("a position whose class “{first}” has changed");
        if form == Form::Dict {
            let named = |name: &str| Type::ALL.iter().copied().find(|kind| kind.name() == name);
            let mut dict = Table::new(named(first).ok_or_else(lost)?);
            dict.factory = named(second).map_or(Value::None, Value::Type);
            let mut pairs = Vec::with_capacity(length);
            for _ in 0..length {
                let [key, value] = [self.read(reader)?, self.read(reader)?];
                pairs.push((key, value));
            }
            return self.table_of_record(dict, pairs);
        }
        let class = self.program.outline.slot(first).map(|slot| self.globals[slot as usize]);
        let class = class.filter(|&class| self.is_class(class)).ok_or_else(lost)?;
        if form == Form::Member {
            return self.program.name_id(second).and_then(|member| self.own(class, member)).ok_or_else(lost);
        }
        let mut fields = Vec::with_capacity(length);
        for _ in 0..length {
            let name = self.program.name_id(&reader.name()).ok_or_else(lost)?;
            fields.push((name, self.read(reader)?));
        }
        if form == Form::NamedTuple {
            return self.new_named_tuple(class, &fields.into_iter().map(|(_, item)| item).collect::<Vec<_>>());
        }
        self.instances_made += 1;
        self.new_object(Object::Instance { class, serial: self.instances_made, attributes: fields })
    }
}
