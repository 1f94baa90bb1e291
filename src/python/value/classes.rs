//! A program's own classes: what they inherit from, and where an attribute is found.

use super::{Heap, Id, Object, Span, Type, Value};
use crate::python::code::NameId;
use crate::python::error::{Result, raised, unsupported};
use crate::python::special::Special;

impl Heap {
    /// None for a value of a built-in type.
    #[inline]
    pub fn class_of(&self, value: Value) -> Option<Value> {
        match value {
            Value::Tuple(span) => span.has_class().then(|| self.cells[span.start() - 1]),
            Value::Object(id) => match self.objects[id.index()] {
                Object::Instance { class: class @ Value::Object(_), .. } => Some(class),
                _ => None,
            },
            _ => None,
        }
    }

    pub fn is_class(&self, value: Value) -> bool {
        matches!(self.object(value), Some(Object::Class { .. }))
    }

    pub fn class_name(&self, class: Value) -> String {
        match self.object(class) {
            Some(&Object::Class { name: Value::Str(name), .. }) => self.string(name),
            _ if let Value::Type(kind) = class => kind.name().into(),
            _ => self.type_of(class).name().into(),
        }
    }

    /// Those that a class or an instance has itself.
    #[inline]
    pub fn attributes_of(&self, holder: Value) -> &[(NameId, Value)] {
        match self.object(holder) {
            Some(Object::Class { attributes, .. } | Object::Instance { attributes, .. }) => attributes,
            _ => &[],
        }
    }

    #[inline]
    pub fn own(&self, holder: Value, name: NameId) -> Option<Value> {
        self.attributes_of(holder).iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }

    /// A class, and then what it inherits from, in the order of searching.
    #[inline]
    pub fn lineage(&self, class: Value) -> &[Value] {
        self.own(class, Special::Lineage.id()).and_then(|lineage| self.sequence(lineage)).unwrap_or_default()
    }

    #[inline]
    pub fn inherited(&self, class: Value, name: NameId) -> Option<Value> {
        self.own(class, name).or_else(|| self.lineage(class).iter().skip(1).find_map(|&base| self.own(base, name)))
    }

    /// What the value's class has under this name.
    #[inline]
    pub fn special(&self, value: Value, name: Special) -> Option<Value> {
        self.inherited(self.class_of(value)?, name.id())
    }

    /// The built-in value that an instance also is, as with an `IntEnum`; or else the value itself.
    #[inline]
    pub fn plain(&self, value: Value) -> Value {
        self.own(value, Special::Plain.id()).unwrap_or(value)
    }

    /// What has the items of an enumeration, or of an instance that is a string.
    pub fn items_of_own(&self, value: Value) -> Option<Value> {
        self.own(value, Special::Listed.id()).or_else(|| self.own(value, Special::Plain.id()))
    }

    pub fn is_subclass(&self, class: Value, other: Value) -> bool {
        match (class, other) {
            (Value::Type(kind), Value::Type(other)) => kind.is_a(other),
            _ => class == other || self.lineage(class).contains(&other),
        }
    }

    /// The built-in exception that a class derives from.
    pub fn exception_behind(&self, class: Value) -> Option<Type> {
        self.lineage(class).iter().find_map(|&base| match base {
            Value::Type(kind) if kind.is_a(Type::BaseException) => Some(kind),
            _ => None,
        })
    }

    /// Sets an attribute of a class or an instance, with no questions asked. `Unbound` deletes it.
    pub fn put(&mut self, holder: Value, name: NameId, value: Value) -> Result<()> {
        let place = self.attributes_of(holder).iter().position(|(known, _)| *known == name);
        self.grow::<(NameId, Value)>(usize::from(place.is_none()))?;
        if let Object::Instance { attributes, .. } | Object::Class { attributes, .. } = self.object_mut(holder)? {
            match (place, value) {
                (Some(place), Value::Unbound) => drop(attributes.remove(place)),
                (Some(place), _) => attributes[place].1 = value,
                (None, Value::Unbound) => {}
                (None, _) => attributes.push((name, value)),
            }
        }
        Ok(())
    }

    pub fn new_instance(&mut self, class: Value) -> Result<Value> {
        self.instances_made += 1;
        self.new_object(Object::Instance { class, serial: self.instances_made, attributes: Vec::new() })
    }

    pub fn new_named_tuple(&mut self, class: Value, items: &[Value]) -> Result<Value> {
        self.afford::<Value>(items.len())?;
        self.cells.push(class);
        self.cells.extend_from_slice(items);
        Ok(Value::Tuple(Span::new(self.cells.len() - items.len(), items.len()).with_class(true)))
    }

    /// Only the library may derive a class from `tuple` alone.
    pub fn new_class(&mut self, name: Value, bases: &[Value], is_users: bool) -> Result<Value> {
        let has_hook = bases.iter().any(|&base| self.inherited(base, Special::Make.id()).is_some());
        for &base in bases {
            match base {
                Value::Type(kind) if kind == Type::Object || kind.is_a(Type::BaseException) || !is_users => {}
                Value::Type(Type::Int | Type::Str) if has_hook => {}
                Value::Type(kind) => return Err(unsupported!("a class that inherits from {}", kind.name())),
                Value::Hint => return Err(unsupported!("a class that inherits from this type hint")),
                _ if self.is_class(base) => {}
                _ => return Err(self.wrong_type("a class", base)),
            }
        }
        let mut lineage = self.merged_lineages(bases)?;
        lineage.insert(0, Value::Object(Id::new(self.objects.len())));
        let lineage = self.new_tuple(&lineage)?;
        self.new_object(Object::Class { name, attributes: vec![(Special::Lineage.id(), lineage)] })
    }

    /// Each class comes before its bases, and those keep their order.
    fn merged_lineages(&self, bases: &[Value]) -> Result<Vec<Value>> {
        let lineage_of = |&base: &Value| match base {
            Value::Type(kind) => kind.lineage().map(Value::Type).collect(),
            class => self.lineage(class).to_vec(),
        };
        let ends = [bases.to_vec(), vec![Value::Type(Type::Object)]];
        let mut rows: Vec<Vec<Value>> = bases.iter().map(lineage_of).chain(ends).collect();
        let mut merged = Vec::new();
        while rows.iter().any(|row| !row.is_empty()) {
            self.spend(rows.iter().map(Vec::len).sum())?;
            let is_free = |class: &Value| !rows.iter().any(|row| row.iter().skip(1).any(|later| later == class));
            let next = rows.iter().filter_map(|row| row.first().copied()).find(is_free);
            let next = next.ok_or_else(|| raised!(TypeError, "Cannot create a consistent method resolution order"))?;
            rows.iter_mut().for_each(|row| row.retain(|&class| class != next));
            merged.push(next);
        }
        Ok(merged)
    }
}
