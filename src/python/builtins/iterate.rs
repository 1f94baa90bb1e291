//! Going through the items of a value.

use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Object, Table, Type, Value};

/// How far a loop has come. For what must not change meanwhile, the upper half holds a stamp of it.
pub type Progress = i64;

const SIZE_MASK: i64 = 0xFFF;

/// The last bits of a table's size, and above them those of its count of changes.
fn stamp_of(table: &Table) -> i64 {
    i64::from(table.changes & 0x7_FFFF) << 12 | table.len() as i64 & SIZE_MASK
}

/// With its size restored, Python goes on, and may then skip or repeat members.
#[cold]
fn changed_meanwhile(table: &Table, stamp: i64) -> Error {
    let (name, kind) = if table.kind.is_set() { ("Set", "set") } else { ("dictionary", "dict") };
    if (stamp ^ stamp_of(table)) & SIZE_MASK != 0 {
        return raised!(RuntimeError, "{name} changed size during iteration");
    }
    unsupported!("a loop over a {kind} that is changed meanwhile. Go through a copy, as in “for x in list(…):”")
}

pub fn is_generator(heap: &Heap, value: Value) -> bool {
    matches!(heap.object(value), Some(Object::Generator(_)))
}

pub fn is_iterable(heap: &Heap, value: Value) -> bool {
    heap.length(value).is_some() || is_generator(heap, value)
}

#[inline]
pub fn begin(heap: &mut Heap, source: Value) -> Result<Progress> {
    heap.put_set_in_order(source)?;
    match (source, heap.object(source)) {
        (Value::Str(_) | Value::Tuple(_) | Value::List(_), _) | (_, Some(Object::Range(_) | Object::Generator(_))) => {
            Ok(0)
        }
        (_, Some(Object::Table(table))) => Ok(stamp_of(table) << 32),
        (_, Some(&Object::View { of, .. })) => Ok(stamp_of(heap.require_table(of)?) << 32),
        _ if heap.items_of_own(source).is_some_and(|items| heap.length(items).is_some()) => Ok(0),
        _ if let Some(size) = heap.length(source) => Ok((size as i64) << 32),
        _ => Err(raised!(TypeError, "'{}' object is not iterable", heap.type_name(source))),
    }
}

/// The next item, and the progress after it.
#[inline(always)]
pub fn next(heap: &mut Heap, source: Value, progress: Progress) -> Result<Option<(Value, Progress)>> {
    let place = progress as usize;
    let item = match source {
        Value::Tuple(span) => (place < span.len()).then(|| heap.cells[span.start() + place]),
        Value::List(id) => heap.lists[id.index()].get(place).copied(),
        Value::Str(span) => (place < span.len()).then(|| Value::Str(span.part(place, 1))),
        _ => return next_of_object(heap, source, progress),
    };
    Ok(item.map(|item| (item, progress + 1)))
}

fn next_of_object(heap: &mut Heap, source: Value, progress: Progress) -> Result<Option<(Value, Progress)>> {
    let place = progress as u32 as usize;
    let stamp = progress >> 32;
    let (table, kind) = match heap.object(source) {
        Some(Object::Range(range)) => {
            return Ok(range.get(progress as u64).map(|number| (Value::Int(number), progress + 1)));
        }
        Some(Object::Deque { items, .. }) if items.len() as i64 != stamp => {
            return Err(raised!(RuntimeError, "deque mutated during iteration"));
        }
        Some(Object::Deque { items, .. }) => return Ok(items.get(place).map(|&item| (item, progress + 1))),
        Some(Object::Table(table)) => (&**table, Type::Keys),
        Some(&Object::View { kind, of }) => (heap.require_table(of)?, kind),
        _ if let Some(items) = heap.items_of_own(source) => return next(heap, items, progress),
        _ => return Err(Error::deferred()),
    };
    if stamp_of(table) != stamp {
        return Err(changed_meanwhile(table, stamp));
    }
    let Some((found, entry)) = table.entry_from(place) else { return Ok(None) };
    heap.spend((found - place) / 8)?;
    let item = match kind {
        Type::Keys => entry.key,
        Type::Values => entry.value,
        _ => heap.new_tuple(&[entry.key, entry.value])?,
    };
    Ok(Some((item, stamp << 32 | (found as i64 + 1))))
}

/// The first item for which `is_it` holds.
#[inline]
pub fn find(
    heap: &mut Heap,
    source: Value,
    mut is_it: impl FnMut(&mut Heap, Value) -> Result<bool>,
) -> Result<Option<Value>> {
    let mut progress = begin(heap, source)?;
    while let Some((item, further)) = next(heap, source, progress)? {
        heap.spend(1)?;
        if is_it(heap, item)? {
            return Ok(Some(item));
        }
        progress = further;
    }
    Ok(None)
}

#[inline]
pub fn each(heap: &mut Heap, source: Value, mut visit: impl FnMut(&mut Heap, Value) -> Result<()>) -> Result<()> {
    find(heap, source, |heap, item| visit(heap, item).map(|()| false)).map(drop)
}

pub type Items = smallvec::SmallVec<[Value; 16]>;

pub fn items(heap: &mut Heap, source: Value) -> Result<Items> {
    let count = usize::try_from(heap.length(source).unwrap_or_default()).unwrap_or(usize::MAX);
    heap.afford::<Value>(count)?;
    if let Some(items) = heap.sequence(source) {
        return Ok(Items::from_slice(items));
    }
    let mut items = Items::with_capacity(count);
    each(heap, source, |_, item| {
        items.push(item);
        Ok(())
    })?;
    Ok(items)
}

/// `item in within`.
pub fn contains(heap: &mut Heap, within: Value, item: Value) -> Result<bool> {
    if let Some(items) = heap.sequence(within) {
        heap.spend(items.len() / 4)?;
        for &other in items {
            if heap
                .is_same_item(other, item)
                .map_err(|error| if items.len() > 16 { error.left_to_python() } else { error })?
            {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    match (within, heap.object(within)) {
        _ if heap.plain(within) != within => contains(heap, heap.plain(within), item),
        (Value::Str(text), _) if let Value::Str(part) = heap.plain(item) => {
            Ok(super::strings::search(heap, text, part)?.is_some())
        }
        (Value::Str(_), _) => {
            Err(raised!(TypeError, "'in <string>' requires string as left operand, not {}", heap.type_name(item)))
        }
        (_, Some(Object::Table(table))) if table.kind.is_set() => {
            let item = super::sets::as_member(heap, item)?;
            Ok(heap.require_table(within)?.get(heap, item)?.is_some())
        }
        (_, Some(Object::Table(table))) => Ok(table.get(heap, item)?.is_some()),
        (_, Some(&Object::View { kind: Type::Keys, of })) => contains(heap, of, item),
        (_, Some(Object::Range(range))) if let Some(number) = item.whole() => Ok(range.place_of(number).is_some()),
        _ if !is_iterable(heap, within) => {
            Err(raised!(TypeError, "argument of type '{}' is not iterable", heap.type_name(within)))
        }
        _ => Ok(find(heap, within, |heap, other| heap.is_same_item(other, item))?.is_some()),
    }
}

/// Spreads the items of `source` over `targets`. The one at `star` gets a list of those left over.
pub fn unpack(heap: &mut Heap, source: Value, targets: &mut [Value], star: Option<usize>) -> Result<()> {
    if !is_iterable(heap, source) {
        return Err(raised!(TypeError, "cannot unpack non-iterable {} object", heap.type_name(source)));
    }
    if star.is_none() && heap.length(source) > Some(targets.len() as u64) {
        return Err(raised!(ValueError, "too many values to unpack (expected {})", targets.len()));
    }
    let items = items(heap, source)?;
    let needed = targets.len() - usize::from(star.is_some());
    if items.len() < needed {
        let at_least = if star.is_some() { "at least " } else { "" };
        return Err(raised!(
            ValueError,
            "not enough values to unpack (expected {at_least}{needed}, got {})",
            items.len()
        ));
    }
    let Some(star) = star else {
        targets.copy_from_slice(&items);
        return Ok(());
    };
    let tail = items.len() - (needed - star);
    targets[..star].copy_from_slice(&items[..star]);
    targets[star] = heap.new_list(&items[star..tail])?;
    targets[star + 1..].copy_from_slice(&items[tail..]);
    Ok(())
}
