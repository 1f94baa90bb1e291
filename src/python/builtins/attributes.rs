//! What a dot finds.

use crate::python::code::{BuiltIn, NameId};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::names;
use crate::python::value::{Attributes, Binding, Heap, Id, Object, Type, Value};

const OF_PYTHON_2: [&str; 5] = ["has_key", "iteritems", "iterkeys", "itervalues", "next"];

pub enum Found {
    Value(Value),
    /// A function, and what it gets as its first argument.
    Method {
        function: Value,
        receiver: Value,
    },
    /// A function that gives the value.
    Property(Value),
}

impl Found {
    pub fn into_value(self, heap: &mut Heap) -> Result<Value> {
        match self {
            Self::Value(value) => Ok(value),
            Self::Method { function, receiver } => heap.new_object(Object::Bound { receiver, function }),
            Self::Property(_) => Err(Error::deferred()),
        }
    }
}

fn among(attributes: &Attributes, name: NameId) -> Option<Value> {
    attributes.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
}

pub fn of_class(heap: &Heap, class: Value, name: NameId) -> Option<Value> {
    if let Some(Object::Class { attributes, .. }) = heap.object(class) { among(attributes, name) } else { None }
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
fn bound(heap: &Heap, attribute: Value, class: Value, instance: Option<Value>) -> Found {
    match (heap.object(attribute), instance) {
        (Some(&Object::Method { binding: Binding::Static, function }), _) => Found::Value(function),
        (Some(&Object::Method { binding: Binding::Class, function }), _) => Found::Method { function, receiver: class },
        (Some(&Object::Method { function, .. }), Some(_)) => Found::Property(function),
        (Some(Object::Function(_) | Object::Cached { .. }), Some(receiver)) => {
            Found::Method { function: attribute, receiver }
        }
        _ => Found::Value(attribute),
    }
}

pub fn find(heap: &mut Heap, of: Value, name: NameId) -> Result<Found> {
    let found = match (of, heap.object(of)) {
        (_, Some(Object::Instance { class, attributes, .. })) => among(attributes, name)
            .map(Found::Value)
            .or_else(|| Some(bound(heap, of_class(heap, *class, name)?, *class, Some(of)))),
        (_, Some(Object::Class { attributes, .. })) => {
            among(attributes, name).map(|attribute| bound(heap, attribute, of, None))
        }
        (Value::Type(kind), _) => {
            built_in_method(heap, kind, name).map(|method| bound(heap, function_of(heap, method), of, None))
        }
        _ => built_in_method(heap, heap.type_of(of), name).map(|method| match function_of(heap, method) {
            function @ Value::Native(_) => Found::Method { function, receiver: of },
            function => bound(heap, function, Value::Type(heap.type_of(of)), Some(of)),
        }),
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
        ("__class__", _, Some(&Object::Instance { class, .. })) => Ok(class),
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
    let (is_own, of_type) = match (of, heap.object(of)) {
        (_, Some(Object::Instance { class: Value::Object(_), .. } | Object::Class { .. })) => (true, heap.type_of(of)),
        (Value::Type(kind), _) => (false, kind),
        _ => (false, heap.type_of(of)),
    };
    let python_has_it = of_type.lineage().any(|kind| names::has(&format!("type {}", kind.name()), name));
    // Hints, streams and the like stand in for values with attributes of their own.
    let stands_in = !is_own && (of_type == Type::Object || of_type.is_a(Type::BaseException));
    let may_be_mangled = is_own && name.starts_with('_') && name.contains("__");
    if name.starts_with("__") || python_has_it || stands_in || may_be_mangled {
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
    let is_property = |class: Value| {
        let attribute = of_class(heap, class, name).and_then(|attribute| heap.object(attribute));
        matches!(attribute, Some(Object::Method { binding: Binding::Property, .. }))
    };
    let written = heap.program.name(name);
    let is_there = match heap.object(of) {
        _ if written.starts_with("__") && written.ends_with("__") && !["__init__", "__slots__"].contains(&written) => {
            return Err(unsupported!("the special attribute {written}"));
        }
        Some(Object::Instance { class: class @ Value::Object(_), attributes, .. }) if !is_property(*class) => {
            among(attributes, name).is_some()
        }
        Some(Object::Class { attributes, .. }) => among(attributes, name).is_some(),
        Some(Object::Function(_) | Object::Cached { .. } | Object::Exception { .. }) => {
            return Err(unsupported!("an assignment to an attribute of a {}", heap.type_name(of)));
        }
        _ => {
            return Err(raised!(
                AttributeError,
                "the attribute '{written}' of '{}' object cannot be set",
                heap.type_name(of)
            ));
        }
    };
    if value == Value::Unbound && !is_there {
        return Err(missing(heap, of, written));
    }
    heap.grow::<(NameId, Value)>(usize::from(!is_there))?;
    if let Object::Instance { attributes, .. } | Object::Class { attributes, .. } = heap.object_mut(of)? {
        attributes.retain(|(known, _)| *known != name);
        attributes.extend(Some((name, value)).filter(|_| value != Value::Unbound));
    }
    Ok(())
}

pub fn new_instance(heap: &mut Heap, class: Value) -> Result<Value> {
    heap.instances_made += 1;
    heap.new_object(Object::Instance { class, serial: heap.instances_made, attributes: Vec::new() })
}
