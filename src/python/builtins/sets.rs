//! The methods and operators of sets.

use super::lists::nothing;
use super::primitives::shallow_copy;
use super::{ANY, Entry, iterate};
use crate::python::code::Operator;
use crate::python::error::{Result, raised};
use crate::python::value::{Heap, Table, Type, Value};

pub const QUESTIONS: &[Entry] = &[
    ("copy", 1, 1, |heap, args| shallow_copy(heap, args[0])),
    ("union", 1, ANY, |heap, args| folded(heap, Operator::Or, args)),
    ("intersection", 1, ANY, |heap, args| folded(heap, Operator::And, args)),
    ("difference", 1, ANY, |heap, args| folded(heap, Operator::Sub, args)),
    ("symmetric_difference", 2, 2, |heap, args| folded(heap, Operator::Xor, args)),
    ("issubset", 2, 2, |heap, args| is_subset(heap, args[0], args[1])),
    ("issuperset", 2, 2, |heap, args| is_subset(heap, args[1], args[0])),
    ("isdisjoint", 2, 2, |heap, args| {
        Ok(iterate::find(heap, args[1], |heap, item| iterate::contains(heap, args[0], item))?.is_none().into())
    }),
];

pub const CHANGES: &[Entry] = &[
    ("add", 2, 2, |heap, args| heap.insert(args[0], args[1], Value::None).map(nothing)),
    ("discard", 2, 2, |heap, args| discard(heap, args).map(|_| Value::None)),
    ("remove", 2, 2, |heap, args| discard(heap, args)?.ok_or_else(|| heap.key_error(args[1]))),
    ("pop", 1, 1, pop),
    ("clear", 1, 1, |heap, args| heap.table_mut(args[0]).map(Table::clear).map(nothing)),
    ("update", 1, ANY, |heap, args| updated(heap, Operator::Or, args)),
    ("intersection_update", 1, ANY, |heap, args| updated(heap, Operator::And, args)),
    ("difference_update", 1, ANY, |heap, args| updated(heap, Operator::Sub, args)),
    ("symmetric_difference_update", 2, 2, |heap, args| updated(heap, Operator::Xor, args)),
];

pub fn set_of(heap: &mut Heap, kind: Type, source: Value) -> Result<Value> {
    let mut set = heap.table(source).filter(|table| table.kind.is_set()).cloned().unwrap_or_else(|| Table::new(kind));
    if set.len() == 0 {
        iterate::each(heap, source, |heap, item| set.insert(heap, item, Value::None))?;
    }
    set.kind = kind;
    heap.new_table(set)
}

fn as_set(heap: &mut Heap, source: Value) -> Result<Value> {
    if heap.type_of(source).is_set() { Ok(source) } else { set_of(heap, Type::Set, source) }
}

/// A set can be looked for among frozen sets.
pub fn as_member(heap: &mut Heap, item: Value) -> Result<Value> {
    if heap.type_of(item) == Type::Set { set_of(heap, Type::FrozenSet, item) } else { Ok(item) }
}

fn discard(heap: &mut Heap, args: &[Value]) -> Result<Option<Value>> {
    let member = as_member(heap, args[1])?;
    heap.remove(args[0], member)
}

fn pop(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    heap.put_set_in_order(args[0])?;
    let set = heap.table_mut(args[0])?;
    let (first, _) = set.entry_from(0).ok_or_else(|| raised!(KeyError, "pop from an empty set"))?;
    Ok(set.remove_at(first).key)
}

fn is_subset(heap: &mut Heap, part: Value, whole: Value) -> Result<Value> {
    let [part, whole] = [as_set(heap, part)?, as_set(heap, whole)?];
    heap.is_subset(heap.require_table(part)?, heap.require_table(whole)?).map(Value::from)
}

/// The result has the kind of `a`. Only a set that is not frozen changes in place.
pub fn operate(heap: &mut Heap, operator: Operator, a: Value, b: Value, in_place: bool) -> Result<Value> {
    if in_place && heap.type_of(a) == Type::Set {
        return updated(heap, operator, &[a, b]).map(|_| a);
    }
    let [left, right] = [heap.require_table(a)?, heap.require_table(b)?];
    let mut result = Table::with_room(left.kind, if operator == Operator::And { 0 } else { left.len() });
    for entry in left.entries() {
        if operator == Operator::Or || right.has(heap, entry)? == (operator == Operator::And) {
            result.put(None, *entry);
        }
    }
    for entry in right.entries().filter(|_| matches!(operator, Operator::Or | Operator::Xor)) {
        if !left.has(heap, entry)? {
            result.put(None, *entry);
        }
    }
    heap.new_table(result)
}

fn folded(heap: &mut Heap, operator: Operator, args: &[Value]) -> Result<Value> {
    if args.len() == 1 {
        return shallow_copy(heap, args[0]);
    }
    args[1..].iter().try_fold(args[0], |result, &other| {
        let other = as_set(heap, other)?;
        operate(heap, operator, result, other, false)
    })
}

fn updated(heap: &mut Heap, operator: Operator, args: &[Value]) -> Result<Value> {
    let set = args[0];
    // A special method has the work begun again, and a half-done “^=” would then be undone.
    if operator == Operator::And || (operator == Operator::Xor && heap.program.has_own_equality) {
        let common = folded(heap, operator, args)?;
        if operator == Operator::Xor || heap.length(common) != heap.length(set) {
            *heap.table_mut(set)? = heap.require_table(common)?.clone();
        }
        return Ok(Value::None);
    }
    for &source in &args[1..] {
        let source = if operator == Operator::Xor { as_set(heap, source)? } else { source };
        for item in iterate::items(heap, source)? {
            let was_removed = operator != Operator::Or && heap.remove(set, item)?.is_some();
            if operator != Operator::Sub && !was_removed {
                heap.insert(set, item, Value::None)?;
            }
        }
    }
    Ok(Value::None)
}
