//! The operators, on values of any type.

pub use super::numbers::on_integers;
use super::{big, dicts, interpolate, iterate, lists, numbers, sets};
use crate::python::code::{Operator, Test, Unary};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::special::Special;
use crate::python::value::{Heap, Span, Type, Value};
use std::cmp::Ordering;

fn sign(operator: Operator) -> &'static str {
    ["+", "-", "*", "/", "//", "%", "** or pow()", "<<", ">>", "&", "|", "^"][operator as usize]
}

/// With `in_place`, a list, a set or a dict on the left is changed, as by `+=`.
pub fn binary(heap: &mut Heap, operator: Operator, a: Value, b: Value, in_place: bool) -> Result<Value> {
    match (operator, a, b) {
        (Operator::Add, Value::Str(a), Value::Str(b)) => joined_strings(heap, a, b),
        (Operator::Add, Value::Tuple(a), Value::Tuple(b)) => {
            heap.afford::<Value>(a.len() + b.len())?;
            Ok(Value::Tuple(joined(&mut heap.cells, a, b)))
        }
        (Operator::Add, Value::List(_), _) if in_place => lists::extend(heap, a, b).map(|()| a),
        (Operator::Add, Value::List(a), Value::List(b)) => {
            let count = heap.lists[a.index()].len() + heap.lists[b.index()].len();
            heap.list_with(count, |heap, list| [a, b].iter().for_each(|id| list.extend(&heap.lists[id.index()])))
        }
        _ if let Some(result) = numbers::arithmetic(operator, a, b) => result,
        _ if let Some(result) = big::arithmetic(heap, operator, a, b) => result,
        (Operator::Mul, Value::Str(_) | Value::Tuple(_) | Value::List(_), _) if heap.is_big(b) => {
            Err(Error::overflow())
        }
        (Operator::Mul, _, Value::Str(_) | Value::Tuple(_) | Value::List(_)) if heap.is_big(a) => {
            Err(Error::overflow())
        }
        (Operator::Mul, Value::Str(_) | Value::Tuple(_) | Value::List(_), _) if let Some(times) = b.whole() => {
            repeated(heap, a, times, in_place)
        }
        (Operator::Mul, _, Value::Str(_) | Value::Tuple(_) | Value::List(_)) if let Some(times) = a.whole() => {
            repeated(heap, b, times, false)
        }
        (Operator::Mod, Value::Str(template), _) => interpolate::percent(heap, template, b),
        _ if (heap.plain(a), heap.plain(b)) != (a, b) => binary(heap, operator, heap.plain(a), heap.plain(b), in_place),
        _ => on_collections(heap, operator, a, b, in_place),
    }
}

fn on_collections(heap: &mut Heap, operator: Operator, a: Value, b: Value, in_place: bool) -> Result<Value> {
    let kinds = [a, b].map(|value| heap.type_of(value));
    let is_of_sets = matches!(operator, Operator::Sub | Operator::And | Operator::Or | Operator::Xor);
    let has_view = kinds.iter().any(|kind| matches!(kind, Type::Keys | Type::Items));
    let is_hint = |value: Value| {
        matches!(value, Value::Hint | Value::Type(_) | Value::None) || heap.type_of(value) == Type::Class
    };
    match (operator, kinds) {
        _ if is_of_sets && kinds.iter().all(|kind| kind.is_set()) => sets::operate(heap, operator, a, b, in_place),
        _ if is_of_sets && has_view => {
            let [a, b] = [sets::set_of(heap, Type::Set, a)?, sets::set_of(heap, Type::Set, b)?];
            sets::operate(heap, operator, a, b, true)
        }
        (Operator::Add | Operator::Sub | Operator::And | Operator::Or, [Type::Counter, Type::Counter]) => {
            dicts::combine_counters(heap, operator, a, b, in_place)
        }
        (Operator::Or, [left, right]) if left.is_a(Type::Dict) && (in_place || right.is_a(Type::Dict)) => {
            dicts::merged(heap, a, b, in_place)
        }
        (Operator::Or, _) if is_hint(a) && is_hint(b) && (a, b) != (Value::None, Value::None) => Ok(Value::Hint),
        (Operator::Add, [Type::Deque, _]) if in_place => lists::extend_deque(heap, a, b, false).map(|_| a),
        (Operator::Add | Operator::Mul, [Type::Deque, _] | [_, Type::Deque]) => {
            Err(unsupported!("“{}” on a deque", sign(operator)))
        }
        (Operator::Add, [kind @ (Type::Str | Type::Tuple | Type::List), _]) => {
            Err(raised!(TypeError, "can only concatenate {0} (not \"{1}\") to {0}", kind.name(), heap.type_name(b)))
        }
        _ => {
            let [a, b] = [a, b].map(|value| heap.type_name(value));
            Err(raised!(TypeError, "unsupported operand type(s) for {}: '{a}' and '{b}'", sign(operator)))
        }
    }
}

#[inline(always)]
pub fn joined_strings(heap: &mut Heap, a: Span, b: Span) -> Result<Value> {
    heap.afford::<char>(a.len() + b.len())?;
    Ok(Value::Str(joined(&mut heap.letters, a, b)))
}

/// What ends at the top of its array is not copied, so that building a string piece by piece takes linear time.
#[inline]
fn joined<T: Copy>(array: &mut Vec<T>, a: Span, b: Span) -> Span {
    let start = if a.range().end == array.len() { a.start() } else { array.len() };
    if start == array.len() {
        array.extend_from_within(a.range());
    }
    if b.len() == 1 {
        array.push(array[b.start()])
    } else {
        array.extend_from_within(b.range())
    }
    Span::new(start, a.len() + b.len())
}

fn repeated(heap: &mut Heap, sequence: Value, times: i64, in_place: bool) -> Result<Value> {
    let length = heap.length(sequence).unwrap_or_default() as usize;
    let times = if length == 0 { 0 } else { usize::try_from(times.max(0)).unwrap_or(usize::MAX) };
    let count = length.saturating_mul(times);
    match sequence {
        Value::Str(span) => {
            heap.afford::<char>(count)?;
            let start = heap.letters.len();
            (0..times).for_each(|_| heap.letters.extend_from_within(span.range()));
            Ok(heap.str_from(start))
        }
        Value::Tuple(span) => {
            heap.afford::<Value>(count)?;
            let start = heap.cells.len();
            (0..times).for_each(|_| heap.cells.extend_from_within(span.range()));
            Ok(heap.tuple_from(start))
        }
        _ if in_place => {
            let list = heap.list_mut(sequence, count)?;
            *list = list.repeat(times);
            Ok(sequence)
        }
        _ => heap.list_with(count, |heap, list| {
            list.extend(heap.sequence(sequence).unwrap_or_default().iter().cycle().take(count))
        }),
    }
}

pub fn unary(heap: &mut Heap, operator: Unary, value: Value) -> Result<Value> {
    match (operator, value, value.whole()) {
        (Unary::Minus, _, Some(number)) if number > i64::MIN => Ok(Value::Int(-number)),
        (Unary::Plus, _, Some(number)) => Ok(Value::Int(number)),
        (Unary::Invert, _, Some(number)) => Ok(Value::Int(!number)),
        (Unary::Minus, Value::Float(number), _) => Ok((-number.get()).into()),
        (Unary::Plus, Value::Float(_), _) => Ok(value),
        _ if let Some(number) = heap.wide(value) => heap.new_int(match operator {
            Unary::Minus => -number,
            Unary::Plus => number,
            Unary::Invert => !number,
        }),
        (Unary::Minus | Unary::Plus, ..) if heap.type_of(value) == Type::Counter => {
            let none = heap.new_table(crate::python::value::Table::new(Type::Counter))?;
            dicts::combine_counters(
                heap,
                if operator == Unary::Plus { Operator::Add } else { Operator::Sub },
                none,
                value,
                true,
            )
        }
        _ => Err(raised!(
            TypeError,
            "bad operand type for unary {}: '{}'",
            ["-", "+", "~"][operator as usize],
            heap.type_name(value)
        )),
    }
}

pub fn compare(heap: &Heap, test: Test, a: Value, b: Value) -> Result<bool> {
    let order = match test.sign() {
        Some(sign) => heap.order(a, b, sign)?,
        None if test.is_written_as_different()
            && let Some(differs) = heap.compared([Special::Different; 2], a, b)? =>
        {
            (!differs).then_some(Ordering::Equal)
        }
        None => heap.is_equal(a, b)?.then_some(Ordering::Equal),
    };
    Ok(test.holds(order))
}

/// `min` with `Test::LESS`, and `max` with `Test::GREATER`.
pub fn extreme(heap: &mut Heap, test: Test, arguments: &[Value]) -> Result<Value> {
    let mut best = None;
    let mut consider = |heap: &mut Heap, item: Value| {
        if best.map_or(Ok(true), |best| compare(heap, test, item, best))? {
            best = Some(item);
        }
        Ok(())
    };
    match arguments {
        [only] => iterate::each(heap, *only, consider)?,
        several => several.iter().try_for_each(|&item| consider(heap, item))?,
    }
    best.ok_or_else(|| {
        raised!(ValueError, "{}() arg is an empty sequence", if test == Test::LESS { "min" } else { "max" })
    })
}

/// Whether an instance equals a string of one letter.
#[cold]
pub fn is_letter(heap: &mut Heap, value: Value, letter: char) -> Result<bool> {
    let letter = heap.new_str(letter.encode_utf8(&mut [0; 4]))?;
    heap.is_equal(value, letter)
}
