//! Square brackets: items and slices.

use super::{dicts, iterate, numbers};
use crate::python::error::{Error, Result, raised};
use crate::python::special::Special;
use crate::python::value::{Heap, Object, Range, Type, Value};
use num_traits::Signed;

/// The place of an index, which counts from the end if it is negative.
#[inline(always)]
pub fn place_of(index: i64, length: usize) -> Option<usize> {
    let place = if index < 0 { index + length as i64 } else { index };
    ((place as u64) < length as u64).then_some(place as usize)
}

/// An integer past 64 bits lies beyond an end of any sequence.
pub fn as_place(heap: &Heap, index: Value) -> Value {
    match heap.object(index) {
        Some(Object::Big(number)) => Value::Int(if number.is_negative() { -i64::MAX } else { i64::MAX }),
        _ => heap.plain(index),
    }
}

fn checked_index(heap: &Heap, of: Value, index: Value) -> Result<u64> {
    let kind = heap.type_name(of).replace("str", "string");
    let Some(index) = as_place(heap, index).whole() else {
        return Err(raised!(TypeError, "{kind} indices must be integers or slices, not {}", heap.type_name(index)));
    };
    let length = heap.length(of).unwrap_or_default();
    let place = if index < 0 { length.checked_add_signed(index) } else { Some(index as u64) };
    place.filter(|&place| place < length).ok_or_else(|| raised!(IndexError, "{kind} index out of range"))
}

#[inline(always)]
pub fn index(heap: &mut Heap, of: Value, index: Value) -> Result<Value> {
    if let Value::Int(number) = index {
        let item = match of {
            Value::Str(span) => place_of(number, span.len()).map(|place| Value::Str(span.part(place, 1))),
            _ => heap.sequence(of).and_then(|items| Some(items[place_of(number, items.len())?])),
        };
        if let Some(item) = item {
            return Ok(item);
        }
    }
    other_index(heap, of, index)
}

fn other_index(heap: &mut Heap, of: Value, index: Value) -> Result<Value> {
    match (of, heap.object(of)) {
        (_, Some(Object::Table(table))) if !table.kind.is_set() => match table.get(heap, index)? {
            Some(value) => Ok(value),
            None => dicts::missing(heap, of, index),
        },
        (_, Some(Object::Deque { items, .. })) => Ok(items[checked_index(heap, of, index)? as usize]),
        (_, Some(Object::Range(range))) => {
            Ok(range.get(checked_index(heap, of, index)?).map_or(Value::None, Value::Int))
        }
        (Value::Str(span), _) => Ok(Value::Str(span.part(checked_index(heap, of, index)? as usize, 1))),
        _ if let Some(items) = heap.sequence(of) => Ok(items[checked_index(heap, of, index)? as usize]),
        _ if let Some(members) = heap.own(of, Special::Members.id()) => other_index(heap, members, index),
        _ if heap.plain(of) != of => other_index(heap, heap.plain(of), index),
        // As in `Stack[int]`, which only matters to a type checker.
        (_, Some(Object::Class { .. })) => Ok(of),
        (Value::Hint, _) => Ok(Value::Hint),
        (Value::Type(kind), _) if !matches!(kind, Type::Int | Type::Bool | Type::Float | Type::Str) => Ok(Value::Hint),
        _ => Err(not_subscriptable(heap, of)),
    }
}

fn not_subscriptable(heap: &Heap, of: Value) -> Error {
    raised!(TypeError, "'{}' object is not subscriptable", heap.type_name(of))
}

fn unchangeable(heap: &Heap, of: Value) -> Error {
    raised!(TypeError, "'{}' object does not support item assignment", heap.type_name(of))
}

#[inline]
pub fn set_index(heap: &mut Heap, of: Value, index: Value, value: Value) -> Result<()> {
    if let (Value::List(_), Value::Int(number)) = (of, index) {
        let list = heap.list_mut(of, 0)?;
        let place =
            place_of(number, list.len()).ok_or_else(|| raised!(IndexError, "list assignment index out of range"))?;
        list[place] = value;
        return Ok(());
    }
    if heap.type_of(of).is_a(Type::Dict) {
        return heap.insert(of, index, value);
    }
    change_at(heap, of, index, Some(value))
}

pub fn delete_index(heap: &mut Heap, of: Value, index: Value) -> Result<()> {
    match heap.type_of(of) {
        Type::Counter => heap.remove(of, index).map(drop),
        kind if kind.is_a(Type::Dict) => heap.remove(of, index)?.map(drop).ok_or_else(|| heap.key_error(index)),
        _ => change_at(heap, of, index, None),
    }
}

/// Replaces or removes an item of a list or a deque.
fn change_at(heap: &mut Heap, of: Value, index: Value, value: Option<Value>) -> Result<()> {
    if !matches!(heap.type_of(of), Type::List | Type::Deque) {
        return Err(unchangeable(heap, of));
    }
    let place = checked_index(heap, of, index)? as usize;
    heap.spend((heap.length(of).unwrap_or_default() as usize - place) / 16)?;
    match (of, value) {
        (Value::List(_), Some(value)) => heap.list_mut(of, 0)?[place] = value,
        (Value::List(_), None) => drop(heap.list_mut(of, 0)?.remove(place)),
        (_, Some(value)) => super::lists::deque_mut(heap, of, 0)?.0[place] = value,
        (_, None) => drop(super::lists::deque_mut(heap, of, 0)?.0.remove(place)),
    }
    Ok(())
}

/// The places that a slice picks from so many items.
#[inline]
pub fn places(length: u64, [lower, upper, step]: [Value; 3]) -> Result<Range> {
    let bound = |value: Value| match value {
        Value::None => Ok(None),
        _ => value.whole().map(Some).ok_or_else(|| raised!(TypeError, "slice indices must be integers or None")),
    };
    let step = bound(step)?.unwrap_or(1);
    if step == 0 {
        return Err(raised!(ValueError, "slice step cannot be zero"));
    }
    let length = i64::try_from(length).map_err(|_| Error::overflow())?;
    let ends = if step > 0 { [0, length] } else { [-1, length - 1] };
    let clamped = |index: i64| if index < 0 { (index + length).max(ends[0]) } else { index.min(ends[1]) };
    let start = bound(lower)?.map_or(ends[usize::from(step < 0)], clamped);
    Ok(Range { start, stop: bound(upper)?.map_or(ends[usize::from(step > 0)], clamped), step })
}

fn each_place(places: Range) -> impl Iterator<Item = usize> {
    (0..places.len() as i64).map(move |index| (places.start + index * places.step) as usize)
}

/// A slice of a string or a tuple with no step, which shares what it is cut from. `None` for any other.
#[inline(always)]
pub fn plain_slice(of: Value, [lower, upper]: [Option<Value>; 2]) -> Option<Value> {
    let (Value::Str(span) | Value::Tuple(span)) = of else { return None };
    let length = span.len() as i64;
    let place = |bound: Option<Value>, absent: i64| match bound {
        None => Some(absent),
        Some(Value::Int(index)) => Some(if index < 0 { (index + length).max(0) } else { index.min(length) }),
        _ => None,
    };
    let start = place(lower, 0)?;
    let part = span.part(start as usize, (place(upper, length)? - start).max(0) as usize);
    Some(if matches!(of, Value::Str(_)) { Value::Str(part) } else { Value::Tuple(part) })
}

pub fn slice(heap: &mut Heap, of: Value, bounds: [Value; 3]) -> Result<Value> {
    let of = heap.plain(of);
    if !matches!(heap.type_of(of), Type::Str | Type::Tuple | Type::List | Type::Range) {
        return Err(not_subscriptable(heap, of));
    }
    let places = places(heap.length(of).unwrap_or_default(), bounds.map(|bound| as_place(heap, bound)))?;
    let count = places.len() as usize;
    match (of, heap.object(of)) {
        (Value::Str(span), _) => {
            heap.afford::<char>(count)?;
            let start = heap.letters.len();
            each_place(places).for_each(|place| heap.letters.push(heap.letters[span.start() + place]));
            Ok(heap.str_from(start))
        }
        (Value::Tuple(span), _) => {
            heap.afford::<Value>(count)?;
            let start = heap.cells.len();
            each_place(places).for_each(|place| heap.cells.push(heap.cells[span.start() + place]));
            Ok(heap.tuple_from(start))
        }
        (Value::List(id), _) if places.step == 1 => heap.list_with(count, |heap, list| {
            list.extend_from_slice(&heap.lists[id.index()][places.start as usize..][..count])
        }),
        (Value::List(id), _) => heap
            .list_with(count, |heap, list| list.extend(each_place(places).map(|place| heap.lists[id.index()][place]))),
        (_, Some(&Object::Range(whole))) => {
            let scaled = |from: i64, times: i64| {
                heap.int(numbers::fitted(i128::from(from) + i128::from(times) * i128::from(whole.step))?)
            };
            let part = Range {
                start: scaled(whole.start, places.start)?,
                stop: scaled(whole.start, places.stop)?,
                step: scaled(0, places.step)?,
            };
            heap.new_object(Object::Range(part))
        }
        _ => Err(not_subscriptable(heap, of)),
    }
}

/// Assigns to a slice of a list, or with no `source` deletes it.
pub fn set_slice(heap: &mut Heap, list: Value, bounds: [Value; 3], source: Option<Value>) -> Result<()> {
    let Value::List(id) = list else { return Err(unchangeable(heap, list)) };
    let length = heap.lists[id.index()].len();
    let places = places(length as u64, bounds.map(|bound| as_place(heap, bound)))?;
    let count = places.len() as usize;
    let items = source.map(|source| iterate::items(heap, source)).transpose()?.unwrap_or_default();
    heap.spend(length / 16)?;
    let list = heap.list_mut(list, items.len().saturating_sub(count))?;
    if places.step == 1 {
        list.splice(places.start as usize..places.start as usize + count, items);
    } else if source.is_none() {
        let mut are_kept = (0..).map(|place| places.place_of(place).is_none());
        list.retain(|_| are_kept.next() == Some(true));
    } else if items.len() == count {
        each_place(places).zip(items).for_each(|(place, item)| list[place] = item);
    } else {
        return Err(raised!(
            ValueError,
            "attempt to assign sequence of size {} to extended slice of size {count}",
            items.len()
        ));
    }
    Ok(())
}
