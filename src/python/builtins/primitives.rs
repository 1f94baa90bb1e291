//! What the compiler and the library need, and no program can name. `library/_machine.pyi` lists those that the
//! library uses.

use super::lists::{self, nothing};
use super::{ANY, Entry, attributes, dicts, format, given, interpolate, iterate, sorting, subscripts};
use crate::python::code::NameId;
use crate::python::error::{Cause, Error, Result, raised, unsupported};
use crate::python::special::Special;
use crate::python::value::{Heap, Object, Table, Type, Value};

pub const FUNCTIONS: &[Entry] = &[
    ("set_slice", 5, 5, |heap, args| {
        subscripts::set_slice(heap, args[0], [args[1], args[2], args[3]], Some(args[4])).map(nothing)
    }),
    ("delete_slice", 4, 4, |heap, args| {
        subscripts::set_slice(heap, args[0], [args[1], args[2], args[3]], None).map(nothing)
    }),
    ("delete_index", 2, 2, |heap, args| subscripts::delete_index(heap, args[0], args[1]).map(nothing)),
    ("field", 3, 3, field),
    ("merge", 3, 3, merge),
    ("hint", 0, ANY, |_, _| Ok(Value::Hint)),
    ("refuse", 1, 1, |heap, args| Err(unsupported!("{}", heap.string(heap.span(args[0])?)))),
    ("write", 1, 1, |heap, args| heap.span(args[0]).map(|text| heap.print(&heap.string(text))).map(nothing)),
    ("is_generator", 1, 1, |heap, args| Ok(iterate::is_generator(heap, args[0]).into())),
    ("is_frozen", 1, 1, |heap, args| heap.check_unsealed(args[0]).map(|()| heap.is_frozen(args[0]).into())),
    ("attribute", 2, 2, |heap, args| attributes::find(heap, args[0], heap.int(args[1])? as NameId)?.into_value(heap)),
    (
        "is_reversible",
        1,
        1,
        |heap, args| Ok((heap.length(args[0]).is_some() && !heap.type_of(args[0]).is_set()).into()),
    ),
    ("check_iterable", 1, 1, |heap, args| iterate::begin(heap, args[0]).map(|_| args[0])),
    ("is_sequence_of", 3, 3, |heap, args| {
        let is_sequence = matches!(heap.type_of(args[0]), Type::Tuple | Type::List | Type::Range | Type::Deque);
        let (length, least) = (heap.length(args[0]), Some(heap.int(args[1])? as u64));
        Ok((is_sequence && (length == least || length > least && args[2] == Value::True)).into())
    }),
    ("put_key", 3, 3, |heap, args| heap.insert(args[0], args[1], args[2]).map(nothing)),
    ("place_of", 2, 2, place_of),
    ("shallow_copy", 1, 1, |heap, args| shallow_copy(heap, args[0])),
    ("attribute_values", 1, 2, attribute_values),
    ("sort", 3, 3, |heap, args| match sort(heap, args) {
        Err(error) if error.cause == Cause::Deferred => Ok(Value::False),
        other => other.map(|_| Value::True),
    }),
    ("fill", 3, 3, |heap, args| {
        let values = iterate::items(heap, args[1])?;
        interpolate::braces(heap, heap.span(args[0])?, &values, Some(args[2]))
    }),
    ("cached", 2, 2, cached),
    ("remember", 3, 3, remember),
    ("forget", 1, 1, forget),
    ("rename", 2, 2, rename),
];

/// One pair of braces in an f-string: the value, its conversion or `None`, and its format.
fn field(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let value = match args[1] {
        Value::Str(conversion) => heap.new_str(&interpolate::converted(heap, args[0], heap.text(conversion)[0])?)?,
        _ => args[0],
    };
    heap.new_str(&format::formatted(heap, value, &heap.string(heap.span(args[2])?))?)
}

/// `**` in a dict, or with a third argument of `True` in a call, where no keyword may come twice.
fn merge(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if !heap.type_of(args[1]).is_a(Type::Dict) {
        return Err(raised!(TypeError, "'{}' object is not a mapping", heap.type_name(args[1])));
    }
    for (key, value) in dicts::pairs(heap, args[1])? {
        if args[2] == Value::True && iterate::contains(heap, args[0], key)? {
            return Err(raised!(
                TypeError,
                "got multiple values for keyword argument {}",
                super::repr::brief(heap, key)
            ));
        }
        heap.insert(args[0], key, value)?;
    }
    Ok(args[0])
}

/// Where in a list that very thing stands, or `None`.
fn place_of(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let items = heap.sequence(args[0]).unwrap_or_default();
    heap.spend(items.len() / 16)?;
    Ok(items.iter().position(|&item| item == args[1]).map_or(Value::None, Value::from))
}

pub fn shallow_copy(heap: &mut Heap, value: Value) -> Result<Value> {
    match heap.object(value) {
        _ if heap.own(value, Special::MemberName.id()).is_some() => Ok(value),
        Some(object @ (Object::Table(_) | Object::Deque { .. })) => heap.new_object(object.clone()),
        Some(Object::Instance { class, attributes, .. }) => {
            let copy =
                Object::Instance { class: *class, serial: heap.instances_made + 1, attributes: attributes.clone() };
            heap.instances_made += 1;
            heap.new_object(copy)
        }
        Some(Object::Generator(_) | Object::View { .. }) => Err(unsupported!("a copy of a {}", heap.type_name(value))),
        _ if matches!(value, Value::List(_)) => subscripts::slice(heap, value, [Value::None; 3]),
        _ => Ok(value),
    }
}

/// Gives the values of an instance's attributes as a list, or replaces them with those of a list.
fn attribute_values(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let Some(Object::Instance { attributes: own, .. }) = heap.object(args[0]) else { return Ok(Value::None) };
    let (names, values): (Vec<_>, Vec<_>) = own.iter().copied().unzip();
    let Some(&new) = args.get(1) else { return heap.new_list(&values) };
    let new = iterate::items(heap, new)?;
    names.into_iter().zip(new).try_for_each(|(name, value)| heap.put(args[0], name, value)).map(nothing)
}

/// Sorts a list by a list of keys, or by itself with `None`; then comes whether in reverse. It defers at a special method.
fn sort(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let reverse = heap.int(args[2])? != 0;
    let Some(keys) = given(args, 1) else { return lists::sort(heap, args[0], reverse).map(nothing) };
    let mut pairs: Vec<(Value, Value)> =
        iterate::items(heap, keys)?.into_iter().zip(iterate::items(heap, args[0])?).collect();
    sorting::sort(heap, &mut pairs, |pair| pair.0, reverse)?;
    *heap.list_mut(args[0], 0)? = pairs.into_iter().map(|pair| pair.1).collect();
    Ok(Value::None)
}

/// A function with a memo of at most so many entries, or with `None` of any size.
fn cached(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let most = given(args, 1)
        .map(|most| heap.int(most))
        .transpose()?
        .map(|most| usize::try_from(most.max(0)).unwrap_or(usize::MAX));
    let memo = heap.new_table(Table::new(Type::Dict))?;
    heap.new_object(Object::Cached { function: args[0], memo, most })
}

fn memo_of(heap: &Heap, cached: Value) -> Result<(Value, Option<usize>)> {
    match heap.object(cached) {
        Some(&Object::Cached { memo, most, .. }) => Ok((memo, most)),
        Some(&Object::Bound { function, .. })
            if let Some(&Object::Cached { memo, most, .. }) = heap.object(function) =>
        {
            Ok((memo, most))
        }
        _ => Err(Error::new(Cause::Raised(Type::AttributeError), "'function' object has no attribute 'cache_clear'")),
    }
}

fn remember(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let (memo, most) = memo_of(heap, args[0])?;
    heap.remember(memo, args[1], args[2], most).map(|()| args[2])
}

fn forget(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let (memo, _) = memo_of(heap, args[0])?;
    heap.check_unsealed(memo)?;
    if let Value::Object(memo) = memo
        && let Object::Table(table) = &mut heap.objects[memo.index()]
    {
        table.clear();
    }
    Ok(Value::None)
}

/// Gives the first function the name of the second.
fn rename(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let original = if let Some(&Object::Cached { function, .. }) = heap.object(args[1]) { function } else { args[1] };
    if let Some(&Object::Function(original)) = heap.object(original)
        && let Object::Function(function) = heap.object_mut(args[0])?
    {
        function.name = original.name;
    }
    Ok(args[0])
}
