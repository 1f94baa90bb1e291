//! The built-in functions that ask about classes, and what the compiler and the library make classes with.

use super::attributes::{self, Found};
use super::lists::nothing;
use super::{Entry, iterate, repr};
use crate::python::code::NameId;
use crate::python::error::{Cause, Error, Result, raised, unsupported};
use crate::python::special::Special;
use crate::python::value::{Binding, Depth, Heap, Object, Type, Value};

pub const FUNCTIONS: &[Entry] = &[
    ("isinstance", 2, 2, |heap, args| {
        let class = heap.class_of(args[0]).unwrap_or(Value::Type(heap.type_of(args[0])));
        is_subclass(heap, class, args[1], Depth::default()).map(Value::from)
    }),
    ("issubclass", 2, 2, |heap, args| match heap.type_of(args[0]) {
        Type::Class => is_subclass(heap, args[0], args[1], Depth::default()).map(Value::from),
        _ => Err(heap.wrong_type("a class", args[0])),
    }),
    ("hasattr", 2, 2, |heap, args| Ok(attribute_named(heap, args)?.is_some().into())),
    ("getattr", 2, 3, get_attribute),
    ("setattr", 3, 3, set_attribute),
    ("super", 2, 2, |heap, args| new_super(heap, args[0], args[1])),
    ("staticmethod", 1, 1, |heap, args| method(heap, Binding::Static, args[0])),
    ("classmethod", 1, 1, |heap, args| method(heap, Binding::Class, args[0])),
    ("property", 1, 1, |heap, args| method(heap, Binding::Property, args[0])),
];

/// An attribute's name is given to these as its text or as its number.
pub const PRIMITIVES: &[Entry] = &[
    ("new_class", 3, 3, |heap, args| {
        let bases = iterate::items(heap, args[1])?;
        heap.new_class(args[0], &bases, args[2] == Value::True)
    }),
    ("new_instance", 1, 1, |heap, args| heap.new_instance(args[0])),
    ("new_named_tuple", 2, 2, |heap, args| {
        let items = iterate::items(heap, args[1])?;
        heap.new_named_tuple(args[0], &items)
    }),
    ("item_getter", 1, 1, |heap, args| method(heap, Binding::Field, args[0])),
    ("name_number", 1, 1, |heap, args| Ok(Value::Int(known_name(heap, args[0])?.into()))),
    // With no value, it deletes.
    ("put", 2, 3, |heap, args| {
        heap.put(args[0], known_name(heap, args[1])?, args.get(2).copied().unwrap_or(Value::Unbound)).map(nothing)
    }),
    ("own_attributes", 1, 1, own_attributes),
    ("inherited", 2, 2, |heap, args| Ok(heap.inherited(args[0], known_name(heap, args[1])?).unwrap_or(Value::None))),
    ("class_of", 1, 1, |heap, args| Ok(heap.class_of(args[0]).unwrap_or(Value::None))),
    ("is_method", 1, 1, |heap, args| {
        let object = heap.object(args[0]);
        Ok(matches!(object, Some(Object::Function(_) | Object::Cached { .. } | Object::Method { .. })).into())
    }),
    ("getter_of", 2, 2, |heap, args| match attributes::find(heap, args[0], known_name(heap, args[1])?)? {
        Found::Property { getter, receiver } => heap.new_object(Object::Bound { receiver, function: getter }),
        _ => Ok(Value::None),
    }),
    ("is_abstract", 1, 1, |heap, args| {
        Ok(matches!(heap.object(unwrapped(heap, args[0])), Some(Object::Function(own)) if own.is_abstract).into())
    }),
    ("make_abstract", 1, 1, |heap, args| {
        if let Object::Function(function) = heap.object_mut(unwrapped(heap, args[0]))? {
            function.is_abstract = true;
        }
        Ok(args[0])
    }),
    ("super_in", 2, 2, super_in),
];

fn method(heap: &mut Heap, binding: Binding, function: Value) -> Result<Value> {
    heap.new_object(Object::Method { binding, function })
}

fn unwrapped(heap: &Heap, method: Value) -> Value {
    if let Some(&Object::Method { function, .. }) = heap.object(method) { function } else { method }
}

fn is_subclass(heap: &Heap, class: Value, other: Value, depth: Depth) -> Result<bool> {
    match other {
        _ if heap.type_of(other) == Type::Class => Ok(heap.is_subclass(class, other)),
        Value::Tuple(span) => {
            let depth = heap.enter(depth, span.len())?;
            let mut others = heap.cells[span.range()].iter();
            others.try_fold(false, |is_one, &other| Ok(is_one || is_subclass(heap, class, other, depth)?))
        }
        Value::Hint => Err(unsupported!("isinstance() with a type hint. Give it types, such as (list, tuple)")),
        _ => Err(raised!(TypeError, "isinstance() arg 2 must be a type, a tuple of types, or a union")),
    }
}

fn new_super(heap: &mut Heap, after: Value, receiver: Value) -> Result<Value> {
    if !heap.is_class(after) || !heap.is_subclass(heap.class_of(receiver).unwrap_or(receiver), after) {
        return Err(raised!(TypeError, "super(type, obj): obj must be an instance or subtype of type"));
    }
    heap.new_object(Object::Super { after, receiver })
}

/// `super()` in a method of the class statement with this number.
fn super_in(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let lineage = heap.lineage(heap.class_of(args[1]).unwrap_or(args[1])).iter().copied();
    let mut made_there = lineage.filter(|&class| heap.own(class, Special::Origin.id()) == Some(args[0]));
    match [made_there.next(), made_there.next()] {
        [after, None] => new_super(heap, after.unwrap_or(Value::None), args[1]),
        _ => Err(unsupported!("super() among classes that one statement has made. Write super(Class, self)")),
    }
}

/// Attributes are kept by the numbers of the names in the program.
fn known_name(heap: &Heap, name: Value) -> Result<NameId> {
    if let Value::Int(number) = name {
        return Ok(number as NameId);
    }
    let name = heap.string(heap.span(name)?);
    heap.program.name_id(&name).ok_or_else(|| unsupported!("the attribute “{name}”, whose name is nowhere in the text"))
}

fn own_attributes(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let (program, dict) = (heap.program.clone(), heap.new_table(crate::python::value::Table::new(Type::Dict))?);
    for (name, value) in heap.attributes_of(args[0]).to_vec() {
        let name = heap.new_str(program.name(name))?;
        heap.insert(dict, name, value)?;
    }
    Ok(dict)
}

fn set_attribute(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let name = heap.string(heap.span(args[1])?);
    if !Special::can_be_assigned(&name) {
        return Err(unsupported!("the special attribute {name}"));
    }
    attributes::set(heap, args[0], known_name(heap, args[1])?, args[2]).map(nothing)
}

fn attribute_named(heap: &mut Heap, args: &[Value]) -> Result<Option<Value>> {
    let name = heap.string(heap.span(args[1])?);
    let is_own = heap.class_of(args[0]).is_some() || heap.is_class(args[0]);
    let found = match heap.program.name_id(&name) {
        Some(name) => attributes::find(heap, args[0], name),
        None if is_own && !name.starts_with('_') && heap.type_of(heap.plain(args[0])) != Type::Str => return Ok(None),
        None => return Err(unsupported!("getattr() or hasattr() with the name “{name}”")),
    };
    match found {
        Ok(Found::Property { .. }) => Err(Error::deferred()),
        Ok(found) => found.into_value(heap).map(Some),
        Err(error) if error.cause == Cause::Raised(Type::AttributeError) => Ok(None),
        Err(error) => Err(error),
    }
}

fn get_attribute(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let found = attribute_named(heap, args)?.or(args.get(2).copied());
    found.ok_or_else(|| {
        raised!(AttributeError, "'{}' object has no attribute {}", heap.type_name(args[0]), repr::brief(heap, args[1]))
    })
}
