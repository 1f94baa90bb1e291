//! The methods of lists and deques, and those that all sequences share.

use super::{Entry, int_or, iterate, repr, sorting, subscripts};
use crate::python::error::{Result, raised};
use crate::python::value::{Heap, Object, Type, Value};
use std::collections::VecDeque;

pub const SEARCHES: &[Entry] = &[("index", 2, 4, index), ("count", 2, 2, count)];

pub const LIST_METHODS: &[Entry] = &[
    ("append", 2, 2, |heap, args| heap.list_mut(args[0], 1).map(|list| list.push(args[1])).map(nothing)),
    ("extend", 2, 2, |heap, args| extend(heap, args[0], args[1]).map(nothing)),
    ("insert", 3, 3, insert),
    ("pop", 1, 2, pop),
    ("remove", 2, 2, remove),
    ("clear", 1, 1, |heap, args| heap.list_mut(args[0], 0).map(Vec::clear).map(nothing)),
    ("copy", 1, 1, |heap, args| subscripts::slice(heap, args[0], [Value::None; 3])),
    ("reverse", 1, 1, |heap, args| reordered(heap, args[0]).map(|list| list.reverse()).map(nothing)),
    ("sort", 1, 1, |heap, args| sort(heap, args[0], false).map(nothing)),
];

pub const DEQUE_METHODS: &[Entry] = &[
    ("append", 2, 2, |heap, args| push(heap, args[0], args[1], false).map(nothing)),
    ("appendleft", 2, 2, |heap, args| push(heap, args[0], args[1], true).map(nothing)),
    ("extend", 2, 2, |heap, args| extend_deque(heap, args[0], args[1], false).map(nothing)),
    ("extendleft", 2, 2, |heap, args| extend_deque(heap, args[0], args[1], true).map(nothing)),
    ("pop", 1, 1, |heap, args| popped(deque_mut(heap, args[0], 0)?.0.pop_back())),
    ("popleft", 1, 1, |heap, args| popped(deque_mut(heap, args[0], 0)?.0.pop_front())),
    ("remove", 2, 2, remove),
    ("clear", 1, 1, |heap, args| deque_mut(heap, args[0], 0).map(|(items, _)| items.clear()).map(nothing)),
    ("copy", 1, 1, |heap, args| super::primitives::shallow_copy(heap, args[0])),
    ("reverse", 1, 1, |heap, args| reordered(heap, args[0]).map(|items| items.reverse()).map(nothing)),
    ("rotate", 1, 2, rotate),
];

pub fn nothing((): ()) -> Value {
    Value::None
}

/// The items of a list or a deque, all of which are about to move.
fn reordered(heap: &mut Heap, sequence: Value) -> Result<&mut [Value]> {
    heap.spend(heap.length(sequence).unwrap_or_default() as usize / 8)?;
    match sequence {
        Value::List(_) => Ok(heap.list_mut(sequence, 0)?),
        _ => Ok(deque_mut(heap, sequence, 0)?.0.make_contiguous()),
    }
}

pub fn extend(heap: &mut Heap, list: Value, source: Value) -> Result<()> {
    let items = iterate::items(heap, source)?;
    heap.list_mut(list, items.len())?.extend_from_slice(&items);
    Ok(())
}

pub fn sort(heap: &mut Heap, list: Value, reverse: bool) -> Result<()> {
    let mut items = std::mem::take(heap.list_mut(list, 0)?);
    let sorted = sorting::sort(heap, &mut items, |&item| item, reverse);
    *heap.list_mut(list, 0)? = items;
    sorted
}

fn insert(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let length = heap.length(args[0]).unwrap_or_default();
    let place = subscripts::places(length, [Value::Int(heap.int(args[1])?), Value::None, Value::None])?.start as usize;
    heap.spend((length as usize - place) / 16)?;
    heap.list_mut(args[0], 1)?.insert(place, args[2]);
    Ok(Value::None)
}

fn pop(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let length = heap.length(args[0]).unwrap_or_default() as usize;
    let Some(place) = subscripts::place_of(int_or(heap, args, 1, -1)?, length) else {
        return Err(raised!(IndexError, "pop {}", if length == 0 { "from empty list" } else { "index out of range" }));
    };
    heap.spend((length - place) / 16)?;
    Ok(heap.list_mut(args[0], 0)?.remove(place))
}

fn remove(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let place = index(heap, args)?;
    subscripts::delete_index(heap, args[0], place).map(nothing)
}

/// Where an integer stands in a range, if that is what is asked. A range can be too long to go through.
fn place_in_range(heap: &Heap, args: &[Value]) -> Option<Option<u64>> {
    if let Some(Object::Range(range)) = heap.object(args[0]) { Some(range.place_of(args[1].whole()?)) } else { None }
}

fn index(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if let Some(place) = place_in_range(heap, args) {
        return place
            .map_or_else(|| Err(raised!(ValueError, "the number is not in the range")), super::numbers::fitted);
    }
    let bounds = [Value::Int(int_or(heap, args, 2, 0)?), Value::Int(int_or(heap, args, 3, i64::MAX)?), Value::None];
    let places = subscripts::places(heap.length(args[0]).unwrap_or_default(), bounds)?;
    for place in places.start..places.stop {
        heap.spend(1)?;
        let item = subscripts::index(heap, args[0], Value::Int(place))?;
        if heap.is_same_item(item, args[1])? {
            return Ok(Value::Int(place));
        }
    }
    Err(raised!(ValueError, "{} is not in {}", repr::brief(heap, args[1]), heap.type_name(args[0])))
}

fn count(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if let Some(place) = place_in_range(heap, args) {
        return Ok(Value::Int(place.is_some().into()));
    }
    let mut count = 0;
    iterate::each(heap, args[0], |heap, item| heap.is_same_item(item, args[1]).map(|is_it| count += i64::from(is_it)))?;
    Ok(Value::Int(count))
}

/// The items of a deque that is about to gain `added` more, and the most that it keeps.
pub fn deque_mut(heap: &mut Heap, deque: Value, added: usize) -> Result<(&mut VecDeque<Value>, Option<usize>)> {
    if heap.type_of(deque) != Type::Deque {
        return Err(heap.wrong_type("a deque", deque));
    }
    heap.grow::<Value>(added)?;
    match heap.object_mut(deque)? {
        Object::Deque { items, most } => Ok((items, *most)),
        _ => unreachable!("it was just seen to be a deque"),
    }
}

fn push(heap: &mut Heap, deque: Value, item: Value, on_left: bool) -> Result<()> {
    let (items, most) = deque_mut(heap, deque, 1)?;
    if on_left {
        items.push_front(item)
    } else {
        items.push_back(item)
    }
    if most.is_some_and(|most| items.len() > most) {
        let _pushed_out = if on_left { items.pop_back() } else { items.pop_front() };
    }
    Ok(())
}

pub fn extend_deque(heap: &mut Heap, deque: Value, source: Value, on_left: bool) -> Result<()> {
    iterate::items(heap, source)?.into_iter().try_for_each(|item| push(heap, deque, item, on_left))
}

fn popped(item: Option<Value>) -> Result<Value> {
    item.ok_or_else(|| raised!(IndexError, "pop from an empty deque"))
}

fn rotate(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let length = heap.length(args[0]).unwrap_or_default() as usize;
    let by = int_or(heap, args, 1, 1)?.checked_rem_euclid(length as i64).unwrap_or_default() as usize;
    heap.spend(by.min(length - by) / 8)?;
    deque_mut(heap, args[0], 0)?.0.rotate_right(by);
    Ok(Value::None)
}
