//! Equality, order, identity and hashes, as Python has them.

use super::{Heap, Object, Table, Type, Value};
use crate::python::error::{Cause, Error, Result, raised, unsupported};
use crate::python::special::Special;
use num_bigint::BigInt;
use num_traits::FromPrimitive;
use std::cmp::Ordering;

/// Values are compared and printed by recursion, which must fit a browser's stack.
const DEEPEST: usize = 200;

/// How many containers enclose the value at hand.
#[derive(Clone, Copy, Default)]
pub struct Depth(pub(super) usize);

/// Exact, although not every integer is a float.
fn order_of_mixed(whole: i64, real: f64) -> Option<Ordering> {
    let by_units = i128::from(whole).cmp(&(real.trunc() as i128));
    (!real.is_nan()).then(|| by_units.then(0.0.partial_cmp(&real.fract()).unwrap_or(Ordering::Equal)))
}

impl Heap {
    /// The outer `None`: they are not both numbers. The inner: one is NaN.
    fn order_of_numbers(&self, a: Value, b: Value) -> Option<Option<Ordering>> {
        Some(match (a, b) {
            (Value::Float(a), Value::Float(b)) => a.get().partial_cmp(&b.get()),
            (Value::Float(_), _) => self.order_of_numbers(b, a)?.map(Ordering::reverse),
            (_, Value::Float(b)) if let Some(a) = a.whole() => order_of_mixed(a, b.get()),
            // A float that comes near a large integer is whole.
            (_, Value::Float(b)) => match (self.wide(a)?, BigInt::from_f64(b.get())) {
                (a, Some(b)) => Some(a.cmp(&b)),
                _ => 0.0.partial_cmp(&b.get()),
            },
            _ if let Some((a, b)) = a.whole().zip(b.whole()) => Some(a.cmp(&b)),
            _ if self.is_big(a) || self.is_big(b) => Some(self.wide(a)?.cmp(&self.wide(b)?)),
            _ => return None,
        })
    }

    /// Pays for going into a container of `count` items.
    #[inline]
    pub fn enter(&self, depth: Depth, count: usize) -> Result<Depth> {
        if depth.0 >= DEEPEST {
            return Err(Error::new(Cause::TooLarge, format!("A value is nested more than {DEEPEST} deep")));
        }
        self.spend(1 + count / 2).map(|()| Depth(depth.0 + 1))
    }

    #[inline]
    pub fn is_equal(&self, a: Value, b: Value) -> Result<bool> {
        match (a, b) {
            (Value::Int(a), Value::Int(b)) => Ok(a == b),
            (Value::Str(a), Value::Str(b)) if a.len() != b.len() => Ok(false),
            (Value::Str(a), Value::Str(b)) if a.len() <= 4 => Ok(self.text(a).iter().eq(self.text(b))),
            _ => self.equal_at(a, b, Depth::default()),
        }
    }

    /// As containers compare their items: a thing equals itself, even NaN.
    #[inline]
    pub fn is_same_item(&self, a: Value, b: Value) -> Result<bool> {
        if a == b { Ok(true) } else { self.is_equal(a, b) }
    }

    fn equal_at(&self, a: Value, b: Value, depth: Depth) -> Result<bool> {
        match (a, b) {
            (Value::Int(a), Value::Int(b)) => Ok(a == b),
            (Value::Str(a), Value::Str(b)) => self.spend(a.len() / 16).map(|()| self.text(a) == self.text(b)),
            (Value::Tuple(a), Value::Tuple(b))
                if !a.has_class() && self.cells[a.extent()] == self.cells[b.extent()] && !b.has_class() =>
            {
                self.spend(a.len() / 2).map(|()| true)
            }
            _ if let Some(truth) = self.compared([Special::Equal; 2], a, b)? => Ok(truth),
            _ if (self.plain(a), self.plain(b)) != (a, b) => self.equal_at(self.plain(a), self.plain(b), depth),
            (Value::Tuple(a), Value::Tuple(b)) => {
                self.equal_items(self.cells[a.range()].iter(), self.cells[b.range()].iter(), depth)
            }
            (Value::List(a), Value::List(b)) => {
                self.equal_items(self.lists[a.index()].iter(), self.lists[b.index()].iter(), depth)
            }
            (Value::Object(_), Value::Object(_)) if a != b => self.equal_objects(a, b, depth),
            (Value::Hint, _) | (_, Value::Hint) => Err(unsupported!("a comparison of type hints")),
            _ => Ok(self.order_of_numbers(a, b).map_or(a == b, |order| order == Some(Ordering::Equal))),
        }
    }

    fn equal_items<'a, I: ExactSizeIterator<Item = &'a Value>>(&self, a: I, b: I, depth: Depth) -> Result<bool> {
        if a.len() != b.len() {
            return Ok(false);
        }
        let depth = self.enter(depth, a.len())?;
        for (&a, &b) in a.zip(b) {
            if a != b && !self.equal_at(a, b, depth)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn equal_objects(&self, a: Value, b: Value, depth: Depth) -> Result<bool> {
        match self.object(a).zip(self.object(b)) {
            Some((Object::Big(a), Object::Big(b))) => self.spend(a.bits() as usize / 256).map(|()| a == b),
            Some((Object::Range(a), Object::Range(b))) => Ok(a.essence() == b.essence()),
            Some((Object::Deque { items: a, .. }, Object::Deque { items: b, .. })) => {
                self.equal_items(a.iter(), b.iter(), depth)
            }
            Some((Object::Table(a), Object::Table(b))) if !a.kind.is_set() && !b.kind.is_set() => {
                self.equal_dicts(a, b, depth)
            }
            Some((Object::Bound { .. }, Object::Bound { .. })) => Err(unsupported!("a comparison of methods")),
            _ => match self.members(a)?.zip(self.members(b)?) {
                // Equal sets were mostly filled in the same order.
                Some((a, b)) if a.len() == b.len() && a.entries().zip(b.entries()).all(|(a, b)| a.key == b.key) => {
                    self.spend(a.len() / 4).map(|()| true)
                }
                Some((a, b)) => Ok(a.len() == b.len() && self.is_subset(a, b)?),
                None => Ok(false),
            },
        }
    }

    /// The table whose keys are the members of a set, or of a dict's keys.
    fn members(&self, value: Value) -> Result<Option<&Table>> {
        match self.object(value) {
            Some(Object::Table(table)) if table.kind.is_set() => Ok(Some(table)),
            Some(&Object::View { kind: Type::Keys, of }) => Ok(self.table(of)),
            Some(Object::View { kind: Type::Items, .. }) => {
                Err(unsupported!("a comparison of items(). Compare the dicts"))
            }
            _ => Ok(None),
        }
    }

    pub fn is_subset(&self, part: &Table, whole: &Table) -> Result<bool> {
        for entry in part.entries() {
            if !whole.has(self, entry)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn equal_dicts(&self, a: &Table, b: &Table, depth: Depth) -> Result<bool> {
        let depth = self.enter(depth, a.len() + b.len())?;
        let both_are = |kind: Type| a.kind == kind && b.kind == kind;
        // Counters take a missing key for a count of 0.
        let missing = both_are(Type::Counter).then_some(Value::Int(0));
        let pairs = if missing.is_some() { &[(a, b), (b, a)][..] } else { &[(a, b)] };
        for (one, other) in pairs {
            for entry in one.entries() {
                match other.get(self, entry.key)?.or(missing) {
                    Some(value) if value == entry.value || self.equal_at(value, entry.value, depth)? => {}
                    _ => return Ok(false),
                }
            }
        }
        if both_are(Type::OrderedDict) {
            let [a, b] = [a, b].map(|table| table.entries().map(|entry| entry.key).collect::<Vec<_>>());
            return self.equal_items(a.iter(), b.iter(), depth);
        }
        Ok(missing.is_some() || a.len() == b.len())
    }

    /// `None` where neither comes first and they are not equal, as with NaN or some sets. `sign` is for the message.
    #[inline]
    pub fn order(&self, a: Value, b: Value, sign: &str) -> Result<Option<Ordering>> {
        match (a, b) {
            (Value::Int(a), Value::Int(b)) => Ok(Some(a.cmp(&b))),
            _ => self.order_at(a, b, sign, Depth::default()),
        }
    }

    fn order_at(&self, a: Value, b: Value, sign: &str, depth: Depth) -> Result<Option<Ordering>> {
        if let Some(holds) = self.compared(Special::of_order(sign), a, b)? {
            // Any order will do for which the sign holds, or does not.
            return Ok(Some(if holds == sign.starts_with('<') { Ordering::Less } else { Ordering::Greater }));
        }
        let (a, b) = (self.plain(a), self.plain(b));
        if let Some(order) = self.order_of_numbers(a, b) {
            return Ok(order);
        }
        if let (Value::Str(a), Value::Str(b)) = (a, b) {
            return self.spend(a.len().min(b.len()) / 4).map(|()| Some(self.text(a).cmp(self.text(b))));
        }
        let kinds = (self.type_of(a), self.type_of(b));
        if let Some((a, b)) = self.sequence(a).zip(self.sequence(b))
            && kinds.0 == kinds.1
        {
            let depth = self.enter(depth, a.len().min(b.len()))?;
            for (&a, &b) in a.iter().zip(b) {
                if a != b && !self.equal_at(a, b, depth)? {
                    return self.order_at(a, b, sign, depth);
                }
            }
            return Ok(Some(a.len().cmp(&b.len())));
        }
        if let Some((a, b)) = self.members(a)?.zip(self.members(b)?) {
            let order = a.len().cmp(&b.len());
            return Ok(if order.is_le() { self.is_subset(a, b) } else { self.is_subset(b, a) }?.then_some(order));
        }
        if matches!(kinds, (Type::Counter, Type::Counter) | (Type::Deque, Type::Deque)) {
            return Err(unsupported!("“{sign}” on a {}", kinds.0.name()));
        }
        Err(raised!(
            TypeError,
            "'{sign}' not supported between instances of '{}' and '{}'",
            self.type_name(a),
            self.type_name(b)
        ))
    }

    /// `is`. Where Python's answer depends on what it happens to share, there is none here.
    pub fn is_identical(&self, a: Value, b: Value) -> Result<bool> {
        let is_certain = match (a, b) {
            (Value::Int(a), Value::Int(b)) => a != b || (-5..=256).contains(&a),
            (Value::Float(_), Value::Float(_)) => a != b,
            (Value::Str(one), Value::Str(other)) if one.len().max(other.len()) <= 1 => return self.is_equal(a, b),
            (Value::Str(_), Value::Str(_)) | (Value::Tuple(_), Value::Tuple(_)) => a == b || !self.is_equal(a, b)?,
            _ if self.is_big(a) && self.is_big(b) => a == b || !self.is_equal(a, b)?,
            _ => true,
        };
        if is_certain {
            Ok(a == b)
        } else {
            Err(unsupported!("“is” on two equal values of type {}. Use ==", self.type_name(a)))
        }
    }
}
