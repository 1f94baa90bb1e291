//! The built-in functions, and what calling a built-in type does.

use super::format::{self, Specification};
use super::{ANY, Entry, big, given, iterate, lists, numbers, operators, repr, sets};
use crate::python::code::{Operator, Test};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Object, Range, Span, Type, Value};
use num_traits::Signed;

pub const FUNCTIONS: &[Entry] = &[
    ("len", 1, 1, |heap, args| length(heap, args[0])),
    ("abs", 1, 1, absolute),
    ("min", 1, ANY, |heap, args| operators::extreme(heap, Test::LESS, args).map_err(Error::left_to_python)),
    ("max", 1, ANY, |heap, args| operators::extreme(heap, Test::GREATER, args).map_err(Error::left_to_python)),
    ("sum", 1, 2, sum),
    ("any", 1, 1, |heap, args| Ok(iterate::find(heap, args[0], |heap, item| Ok(heap.is_true(item)))?.is_some().into())),
    ("all", 1, 1, |heap, args| {
        Ok(iterate::find(heap, args[0], |heap, item| Ok(!heap.is_true(item)))?.is_none().into())
    }),
    ("sorted", 1, 1, |heap, args| list(heap, args).and_then(|list| lists::sort(heap, list, false).map(|()| list))),
    ("divmod", 2, 2, divide),
    ("pow", 2, 3, power),
    ("round", 1, 2, |heap, args| {
        let digits = given(args, 1).map(|digits| heap.int(digits)).transpose()?;
        numbers::round(heap, args[0], digits)
    }),
    ("bin", 1, 1, |heap, args| in_base(heap, args[0], 'b')),
    ("oct", 1, 1, |heap, args| in_base(heap, args[0], 'o')),
    ("hex", 1, 1, |heap, args| in_base(heap, args[0], 'x')),
    ("chr", 1, 1, |heap, args| letter(heap, heap.int(args[0])?)),
    ("ord", 1, 1, code_of),
    ("repr", 1, 1, |heap, args| heap.new_str(&repr::repr(heap, args[0])?)),
    ("format", 1, 2, formatted),
    ("print", 0, ANY, print),
    ("hash", 1, 1, |heap, args| Ok(Value::Int(heap.hash(args[0])? as i64))),
    ("callable", 1, 1, |heap, args| Ok(is_callable(heap, args[0]).into())),
];

pub const CONSTRUCTORS: &[Entry] = &[
    ("bool", 0, 1, |heap, args| Ok(args.first().is_some_and(|&value| heap.is_true(value)).into())),
    ("int", 0, 2, int),
    ("float", 0, 1, float),
    ("str", 0, 1, |heap, args| match args {
        [] => Ok(Value::Str(Span::EMPTY)),
        _ => heap.new_str(&repr::str(heap, args[0])?),
    }),
    ("tuple", 0, 1, tuple),
    ("list", 0, 1, list),
    ("set", 0, 1, |heap, args| sets::set_of(heap, Type::Set, source(args)).map_err(Error::left_to_python)),
    ("frozenset", 0, 1, |heap, args| sets::set_of(heap, Type::FrozenSet, source(args)).map_err(Error::left_to_python)),
    ("range", 1, 3, range),
    ("type", 1, 1, type_of),
    ("object", 0, 0, |heap, _| heap.new_instance(Value::Type(Type::Object))),
];

fn source(args: &[Value]) -> Value {
    args.first().copied().unwrap_or(Value::Tuple(Span::EMPTY))
}

#[inline(always)]
pub fn length(heap: &Heap, value: Value) -> Result<Value> {
    let length = heap
        .length(value)
        .ok_or_else(|| raised!(TypeError, "object of type '{}' has no len()", heap.type_name(value)))?;
    numbers::fitted(length)
}

fn absolute(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match args[0] {
        Value::Int(number) if number > i64::MIN => Ok(Value::Int(number.abs())),
        other if let Some(number) = heap.wide(other) => heap.new_int(number.abs()),
        other => Ok(heap.real(other)?.abs().into()),
    }
}

fn sum(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let mut total = args.get(1).copied().unwrap_or(Value::Int(0));
    if matches!(total, Value::Str(_)) {
        return Err(raised!(TypeError, "sum() can't sum strings [use ''.join(seq) instead]"));
    }
    iterate::each(heap, args[0], |heap, item| {
        total = match (total, item) {
            (Value::Int(a), Value::Int(b)) if let Some(sum) = a.checked_add(b) => Value::Int(sum),
            _ => operators::binary(heap, Operator::Add, total, item, false)?,
        };
        Ok(())
    })?;
    Ok(total)
}

fn divide(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let quotient = operators::binary(heap, Operator::FloorDiv, args[0], args[1], false)?;
    let rest = operators::binary(heap, Operator::Mod, args[0], args[1], false)?;
    heap.new_tuple(&[quotient, rest])
}

fn power(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match given(args, 2) {
        Some(_) => big::modular_power(heap, args),
        None => operators::binary(heap, Operator::Pow, args[0], args[1], false),
    }
}

fn in_base(heap: &mut Heap, number: Value, kind: char) -> Result<Value> {
    let spec = Specification { is_alternate: true, kind: Some(kind), ..Specification::default() };
    heap.new_str(&spec.int(heap, number)?)
}

pub fn letter_of(code: i64) -> Result<char> {
    match u32::try_from(code).ok().filter(|&code| code <= char::MAX.into()) {
        Some(code) => char::from_u32(code).ok_or_else(|| unsupported!("a string with a surrogate in it")),
        None if i32::try_from(code).is_err() => Err(raised!(OverflowError, "Python int too large to convert to C int")),
        None => Err(raised!(ValueError, "chr() arg not in range(0x110000)")),
    }
}

pub fn letter(heap: &mut Heap, code: i64) -> Result<Value> {
    heap.new_str(letter_of(code)?.encode_utf8(&mut [0; 4]))
}

fn code_of(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match heap.text(heap.span(args[0])?) {
        &[only] => Ok(Value::Int(u32::from(only).into())),
        other => Err(raised!(TypeError, "ord() expected a character, but string of length {} found", other.len())),
    }
}

fn formatted(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let spec = args.get(1).map_or(Ok(Span::EMPTY), |&spec| heap.span(spec))?;
    heap.new_str(&format::formatted(heap, args[0], &heap.string(spec))?)
}

fn print(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let texts = args.iter().map(|&value| repr::str(heap, value)).collect::<Result<Vec<_>>>()?;
    heap.print(&(texts.join(" ") + "\n"));
    Ok(Value::None)
}

pub fn is_callable(heap: &Heap, value: Value) -> bool {
    matches!(heap.type_of(value), Type::Function | Type::Class)
}

fn int(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match *args {
        [] => Ok(Value::Int(0)),
        [Value::Str(span)] if let [digit @ '0'..='9'] = heap.text(span) => Ok(Value::Int(*digit as i64 - '0' as i64)),
        [Value::Str(span), ..] => {
            heap.spend(8 + span.len())?;
            heap.new_int(numbers::read_int(&heap.string(span), super::int_or(heap, args, 1, 10)?)?)
        }
        [Value::Float(number)] => numbers::truncated(heap, number.get()),
        [other] if heap.is_big(other) => Ok(other),
        [other] if heap.plain(other) != other => int(heap, &[heap.plain(other)]),
        [other] => other.whole().map(Value::Int).ok_or_else(|| heap.wrong_type("a string or a real number", other)),
        _ => Err(raised!(TypeError, "int() can't convert non-string with explicit base")),
    }
}

fn float(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match args.first() {
        None => Ok(0.0.into()),
        Some(&Value::Str(span)) => heap.spend(8 + span.len()).and(numbers::read_float(&heap.string(span))),
        Some(&other) => heap.real(other).map(Value::from),
    }
}

fn tuple(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match source(args) {
        Value::Tuple(span) => Ok(Value::Tuple(span.with_class(false))),
        Value::List(id) => {
            heap.afford::<Value>(heap.lists[id.index()].len())?;
            let start = heap.cells.len();
            heap.cells.extend_from_slice(&heap.lists[id.index()]);
            Ok(heap.tuple_from(start))
        }
        other => iterate::items(heap, other).and_then(|items| heap.new_tuple(&items)),
    }
}

fn list(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let source = source(args);
    match heap.sequence(source).map(<[_]>::len) {
        Some(count) => {
            heap.list_with(count, |heap, list| list.extend_from_slice(heap.sequence(source).unwrap_or_default()))
        }
        None => iterate::items(heap, source).and_then(|items| heap.new_list(&items)),
    }
}

fn range(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let range = match *args {
        [stop] => Range { start: 0, stop: heap.int(stop)?, step: 1 },
        _ => Range { start: heap.int(args[0])?, stop: heap.int(args[1])?, step: super::int_or(heap, args, 2, 1)? },
    };
    if range.step == 0 {
        return Err(raised!(ValueError, "range() arg 3 must not be zero"));
    }
    heap.new_object(Object::Range(range))
}

fn type_of(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    match (heap.object(args[0]), heap.type_of(args[0])) {
        (Some(&Object::Instance { class, .. }), _) => Ok(class),
        _ if let Some(class) = heap.class_of(args[0]) => Ok(class),
        // Here `map`, `zip` and their like are generators, and Python's are not.
        (_, Type::Function | Type::Generator | Type::Object) => {
            Err(unsupported!("type() of a {}", heap.type_name(args[0])))
        }
        (_, kind) => Ok(Value::Type(kind)),
    }
}
