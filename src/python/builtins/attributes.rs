//! What a dot finds.

use crate::python::code::{BuiltIn, NameId};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::names;
use crate::python::special::Special;
use crate::python::value::{Binding, Heap, Id, Object, Type, Value};

const OF_PYTHON_2: [&str; 5] = ["has_key", "iteritems", "iterkeys", "itervalues", "next"];

pub enum Found {
    Value(Value),
    /// A function, and what it gets as its first argument.
    Method {
        function: Value,
        receiver: Value,
    },
    /// The same, where calling it gives the value.
    Property {
        getter: Value,
        receiver: Value,
    },
}

impl Found {
    pub fn into_value(self, heap: &mut Heap) -> Result<Value> {
        match self {
            Self::Value(value) => Ok(value),
            Self::Method { function, receiver } => heap.new_object(Object::Bound { receiver, function }),
            Self::Property { .. } => Err(Error::deferred()),
        }
    }
}

#[inline]
pub fn built_in_method(heap: &Heap, kind: Type, name: NameId) -> Option<BuiltIn> {
    heap.program.methods.get(&(kind, name)).copied()
}

fn function_of(heap: &Heap, built_in: BuiltIn) -> Value {
    match built_in {
        BuiltIn::Native(index) => Value::Native(Id::new(index.into())),
        BuiltIn::Global(slot) => heap.globals[slot as usize],
    }
}

/// A class's attribute, as the class or one of its instances gives it.
pub fn bound(heap: &Heap, attribute: Value, class: Value, instance: Option<Value>) -> Found {
    match (heap.object(attribute), instance) {
        (Some(&Object::Method { binding: Binding::Static, function }), _) => Found::Value(function),
        (Some(&Object::Method { binding: Binding::Class, function }), _) => Found::Method { function, receiver: class },
        (Some(&Object::Method { binding: Binding::Field, function: Value::Int(place) }), Some(tuple))
            if let Some(&item) = heap.sequence(tuple).and_then(|items| items.get(place as usize)) =>
        {
            Found::Value(item)
        }
        (Some(&Object::Method { function, .. }), Some(receiver)) => Found::Property { getter: function, receiver },
        (Some(Object::Function(_) | Object::Cached { .. }), Some(receiver)) => {
            Found::Method { function: attribute, receiver }
        }
        _ => Found::Value(attribute),
    }
}

/// What the first of these classes and types has, as a class or its instance gives it.
fn first_among(heap: &Heap, bases: &[Value], name: NameId, class: Value, instance: Option<Value>) -> Option<Found> {
    bases.iter().find_map(|&base| match base {
        Value::Type(kind) => match (function_of(heap, built_in_method(heap, kind, name)?), instance) {
            (function @ Value::Native(_), Some(own)) => Some(Found::Method { function, receiver: heap.plain(own) }),
            (function, _) => Some(bound(heap, function, class, instance)),
        },
        _ => Some(bound(heap, heap.own(base, name)?, class, instance)),
    })
}

pub fn find(heap: &mut Heap, of: Value, name: NameId) -> Result<Found> {
    let found = match (of, heap.object(of)) {
        _ if let Some(class) = heap.class_of(of) => heap
            .own(of, name)
            .map(Found::Value)
            .or_else(|| first_among(heap, heap.lineage(class), name, class, Some(of))),
        (_, Some(Object::Class { .. })) => first_among(heap, heap.lineage(of), name, of, None),
        (_, Some(&Object::Super { after, receiver })) => {
            let own = heap.class_of(receiver);
            let class = own.unwrap_or(receiver);
            let later = heap.lineage(class).split(|&base| base == after).nth(1).unwrap_or_default();
            first_among(heap, later, name, class, own.map(|_| receiver))
        }
        (Value::Type(_), _) => first_among(heap, &[of], name, of, None),
        _ => {
            let kind = Value::Type(heap.type_of(of));
            first_among(heap, &[kind], name, kind, Some(of))
        }
    };
    found.map_or_else(|| field(heap, of, name).map(Found::Value), Ok)
}

/// The few attributes of built-in values that are no methods.
fn field(heap: &mut Heap, of: Value, name: NameId) -> Result<Value> {
    let program = heap.program.clone();
    match (program.name(name), of, heap.object(of)) {
        ("__name__", Value::Type(kind), _) => heap.new_str(kind.name()),
        ("__name__", _, Some(Object::Function(function))) => heap.new_str(program.name(function.name)),
        ("__name__", _, Some(&Object::Class { name, .. })) => Ok(name),
        ("__name__", _, Some(&Object::Cached { function, .. }))
            if !matches!(heap.object(function), Some(Object::Cached { .. })) =>
        {
            field(heap, function, name)
        }
        ("__class__", ..) if let Some(class) = heap.class_of(of) => Ok(class),
        _ if heap.type_of(heap.plain(of)).is_a(Type::BaseException)
            && heap.plain(of) != of
            && program.name(name) == "args" =>
        {
            field(heap, heap.plain(of), name)
        }
        ("__class__", _, Some(&Object::Exception { class, .. })) => Ok(Value::Type(class)),
        ("args", _, Some(&Object::Exception { arguments, .. })) => Ok(arguments),
        ("start", _, Some(Object::Range(range))) => Ok(Value::Int(range.start)),
        ("stop", _, Some(Object::Range(range))) => Ok(Value::Int(range.stop)),
        ("step", _, Some(Object::Range(range))) => Ok(Value::Int(range.step)),
        ("maxlen", _, Some(Object::Deque { most, .. })) => Ok(most.map_or(Value::None, Value::from)),
        ("default_factory", _, Some(Object::Table(table))) if table.kind == Type::DefaultDict => Ok(table.factory),
        (name, ..) => Err(missing(heap, of, name)),
    }
}

fn missing(heap: &Heap, of: Value, name: &str) -> Error {
    let kind = heap.type_name(of);
    let is_own =
        heap.class_of(of).is_some() || matches!(heap.object(of), Some(Object::Class { .. } | Object::Super { .. }));
    let of_type = if let Value::Type(kind) = of { kind } else { heap.type_of(heap.plain(of)) };
    let python_has_it = of_type.lineage().any(|kind| names::has(&format!("type {}", kind.name()), name));
    // Hints, streams and the like stand in for values with attributes of their own.
    let stands_in = !is_own && (of_type == Type::Object || of_type.is_a(Type::BaseException));
    let is_of_library = heap.class_of(of).is_some_and(|class| heap.inherited(class, Special::Make.id()).is_some())
        && name.starts_with('_');
    if name.starts_with("__") || python_has_it || stands_in || is_of_library {
        unsupported!("the attribute “{name}” of a value of type {kind}")
    } else if !is_own && OF_PYTHON_2.contains(&name) {
        raised!(
            AttributeError,
            "'{kind}' object has no attribute '{name}'. That is Python 2, and this must be Python 3"
        )
    } else {
        raised!(AttributeError, "'{kind}' object has no attribute '{name}'")
    }
}

/// `Unbound` deletes it.
pub fn set(heap: &mut Heap, of: Value, name: NameId, value: Value) -> Result<()> {
    let written = || heap.program.name(name);
    let refused =
        || raised!(AttributeError, "the attribute '{}' of '{}' object cannot be set", written(), heap.type_name(of));
    match (heap.object(of), heap.class_of(of)) {
        (Some(Object::Class { .. }), _) => {}
        (_, Some(class)) if is_read_only(heap, class, name) => return Err(refused()),
        (None, Some(_)) => return Err(unsupported!("a new attribute of a named tuple")),
        (_, Some(class)) if heap.inherited(class, Special::IsFrozen.id()).is_some() => {
            return Err(raised!(FrozenInstanceError, "cannot assign to field '{}'", written()));
        }
        (_, Some(_)) => {}
        (Some(Object::Function(_) | Object::Cached { .. } | Object::Exception { .. }), _) => {
            return Err(unsupported!("an assignment to an attribute of a {}", heap.type_name(of)));
        }
        _ => return Err(refused()),
    }
    if value == Value::Unbound && heap.own(of, name).is_none() {
        return Err(missing(heap, of, written()));
    }
    heap.put(of, name, value)
}

fn is_read_only(heap: &Heap, class: Value, name: NameId) -> bool {
    let attribute = heap.inherited(class, name).and_then(|attribute| heap.object(attribute));
    matches!(attribute, Some(Object::Method { binding: Binding::Property | Binding::Field, .. }))
}
