//! Dicts, and their relatives in `collections`.

use super::lists::{self, nothing};
use super::primitives::shallow_copy;
use super::{Entry, functions, given, iterate, operators};
use crate::python::code::{Operator, Test};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Object, Table, Type, Value};

pub const CONSTRUCTORS: &[Entry] = &[
    ("dict", 0, 1, |heap, args| dict_of(heap, Table::new(Type::Dict), args.first())),
    ("OrderedDict", 0, 1, |heap, args| dict_of(heap, Table::new(Type::OrderedDict), args.first())),
    ("defaultdict", 0, 2, default_dict),
    ("Counter", 0, 1, counter),
    ("deque", 0, 2, deque),
];

pub const METHODS: &[Entry] = &[
    ("get", 2, 3, |heap, args| {
        Ok(heap.require_table(args[0])?.get(heap, args[1])?.or(given(args, 2)).unwrap_or(Value::None))
    }),
    ("keys", 1, 1, |heap, args| heap.new_object(Object::View { kind: Type::Keys, of: args[0] })),
    ("values", 1, 1, |heap, args| heap.new_object(Object::View { kind: Type::Values, of: args[0] })),
    ("items", 1, 1, |heap, args| heap.new_object(Object::View { kind: Type::Items, of: args[0] })),
    ("pop", 2, 3, |heap, args| {
        heap.remove(args[0], args[1])?.or(args.get(2).copied()).ok_or_else(|| heap.key_error(args[1]))
    }),
    ("popitem", 1, 1, pop_item),
    ("setdefault", 2, 3, set_default),
    ("update", 1, 2, |heap, args| args.get(1).map_or(Ok(()), |&source| update(heap, args[0], source)).map(nothing)),
    ("clear", 1, 1, |heap, args| heap.table_mut(args[0]).map(Table::clear).map(nothing)),
    ("copy", 1, 1, |heap, args| shallow_copy(heap, args[0])),
];

pub const ORDERED_METHODS: &[Entry] = &[("popitem", 1, 2, pop_item)];

fn dict_of(heap: &mut Heap, empty: Table, source: Option<&Value>) -> Result<Value> {
    let dict = heap.new_table(empty)?;
    source.map_or(Ok(()), |&source| update(heap, dict, source)).map(|()| dict)
}

fn default_dict(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if given(args, 0).is_some_and(|factory| !functions::is_callable(heap, factory)) {
        return Err(raised!(TypeError, "first argument must be callable or None"));
    }
    let mut empty = Table::new(Type::DefaultDict);
    empty.factory = given(args, 0).unwrap_or(Value::None);
    dict_of(heap, empty, args.get(1))
}

fn counter(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let mut counts = Table::new(Type::Counter);
    match given(args, 0) {
        Some(source) if heap.type_of(source).is_a(Type::Dict) => return dict_of(heap, counts, Some(&source)),
        Some(source) => iterate::each(heap, source, |heap, item| {
            let before = counts.get(heap, item)?.and_then(Value::whole).unwrap_or_default();
            counts.insert(heap, item, Value::Int(before + 1))
        })?,
        None => {}
    }
    heap.new_table(counts)
}

fn deque(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let checked =
        |most: Value| usize::try_from(heap.int(most)?).map_err(|_| raised!(ValueError, "maxlen must be non-negative"));
    let most = given(args, 1).map(checked).transpose()?;
    let deque = heap.new_object(Object::Deque { items: Default::default(), most })?;
    args.first().map_or(Ok(()), |&source| lists::extend_deque(heap, deque, source, false)).map(|()| deque)
}

pub fn pairs(heap: &Heap, dict: Value) -> Result<Vec<(Value, Value)>> {
    let table = heap.require_table(dict)?;
    heap.spend(table.len())?;
    Ok(table.entries().map(|entry| (entry.key, entry.value)).collect())
}

fn update(heap: &mut Heap, dict: Value, source: Value) -> Result<()> {
    if heap.type_of(source).is_a(Type::Dict) {
        return pairs(heap, source)?.into_iter().try_for_each(|(key, value)| heap.insert(dict, key, value));
    }
    iterate::each(heap, source, |heap, pair| match iterate::items(heap, pair)?[..] {
        [key, value] => heap.insert(dict, key, value),
        ref other => {
            Err(raised!(ValueError, "dictionary update sequence element has length {}; 2 is required", other.len()))
        }
    })
}

/// `a | b`.
pub fn merged(heap: &mut Heap, a: Value, b: Value, in_place: bool) -> Result<Value> {
    if !in_place && heap.type_of(a) != heap.type_of(b) && heap.type_of(b) != Type::Dict {
        return Err(unsupported!("“|” on two different kinds of dict"));
    }
    let result = match heap.type_of(a) {
        _ if in_place => a,
        Type::Counter => dict_of(heap, Table::new(Type::Dict), Some(&a))?,
        _ => shallow_copy(heap, a)?,
    };
    update(heap, result, b).map(|()| result)
}

fn pop_item(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let is_last = args.get(1).is_none_or(|&last| heap.is_true(last));
    let table = heap.table_mut(args[0])?;
    let place = if is_last { table.last_place() } else { table.entry_from(0).map(|(first, _)| first) };
    let entry = table.remove_at(place.ok_or_else(|| raised!(KeyError, "popitem(): dictionary is empty"))?);
    heap.new_tuple(&[entry.key, entry.value])
}

fn set_default(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if let Some(value) = heap.require_table(args[0])?.get(heap, args[1])? {
        return Ok(value);
    }
    let default = given(args, 2).unwrap_or(Value::None);
    heap.insert(args[0], args[1], default).map(|()| default)
}

/// What `dict[key]` gives for a key that is not there.
pub fn missing(heap: &mut Heap, dict: Value, key: Value) -> Result<Value> {
    let table = heap.require_table(dict)?;
    match (table.kind, table.factory) {
        (Type::Counter, _) => Ok(Value::Int(0)),
        (_, Value::None) => Err(heap.key_error(key)),
        (_, Value::Type(Type::Int)) if !heap.is_frozen(dict) => {
            heap.insert(dict, key, Value::Int(0)).map(|()| Value::Int(0))
        }
        _ => Err(Error::deferred()),
    }
}

/// Only positive counts are kept.
pub fn combine_counters(heap: &mut Heap, operator: Operator, a: Value, b: Value, in_place: bool) -> Result<Value> {
    let mut keys = iterate::items(heap, a)?;
    keys.extend(iterate::items(heap, b)?);
    let mut result = Table::new(Type::Counter);
    for key in keys {
        let counts = [super::subscripts::index(heap, a, key)?, super::subscripts::index(heap, b, key)?];
        let count = match operator {
            Operator::And => operators::extreme(heap, Test::LESS, &counts)?,
            Operator::Or => operators::extreme(heap, Test::GREATER, &counts)?,
            _ => operators::binary(heap, operator, counts[0], counts[1], false)?,
        };
        if operators::compare(heap, Test::GREATER, count, Value::Int(0))? {
            result.insert(heap, key, count)?;
        }
    }
    if !in_place {
        return heap.new_table(result);
    }
    heap.grow::<u8>(result.bytes())?;
    *heap.table_mut(a)? = result;
    Ok(a)
}
