//! The functions of `math` that are written in Rust.

use super::numbers::{fitted, truncated};
use super::{ANY, Entry, given};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Value};

pub const FUNCTIONS: &[Entry] = &[
    ("floor", 1, 1, |heap, args| rounded(heap, args[0], f64::floor)),
    ("ceil", 1, 1, |heap, args| rounded(heap, args[0], f64::ceil)),
    ("trunc", 1, 1, |heap, args| rounded(heap, args[0], f64::trunc)),
    ("gcd", 0, ANY, |heap, args| {
        fitted(args.iter().try_fold(0, |all, &next| Ok(gcd(all, heap.int(next)?.unsigned_abs())))?)
    }),
    ("lcm", 0, ANY, least_multiple),
    ("isqrt", 1, 1, |heap, args| fitted(natural(heap, args[0])?.isqrt())),
    ("factorial", 1, 1, |heap, args| falling(natural(heap, args[0])?, natural(heap, args[0])?)),
    ("perm", 1, 2, |heap, args| falling(natural(heap, args[0])?, natural(heap, given(args, 1).unwrap_or(args[0]))?)),
    ("comb", 2, 2, |heap, args| binomial(natural(heap, args[0])?, natural(heap, args[1])?)),
    ("isinf", 1, 1, |heap, args| Ok(heap.real(args[0])?.is_infinite().into())),
    ("isnan", 1, 1, |heap, args| Ok(heap.real(args[0])?.is_nan().into())),
    ("isfinite", 1, 1, |heap, args| Ok(heap.real(args[0])?.is_finite().into())),
    ("log", 1, 2, logarithm),
    ("log2", 1, 1, |heap, args| Ok(positive(heap, args[0])?.log2().into())),
    ("log10", 1, 1, |heap, args| Ok(positive(heap, args[0])?.log10().into())),
    ("sqrt", 1, 1, |heap, args| real(heap, args, |[x, _]| x.sqrt())),
    ("cbrt", 1, 1, |heap, args| real(heap, args, |[x, _]| x.cbrt())),
    ("exp", 1, 1, |heap, args| real(heap, args, |[x, _]| x.exp())),
    ("fabs", 1, 1, |heap, args| real(heap, args, |[x, _]| x.abs())),
    ("sin", 1, 1, |heap, args| real(heap, args, |[x, _]| x.sin())),
    ("cos", 1, 1, |heap, args| real(heap, args, |[x, _]| x.cos())),
    ("tan", 1, 1, |heap, args| real(heap, args, |[x, _]| x.tan())),
    ("asin", 1, 1, |heap, args| real(heap, args, |[x, _]| x.asin())),
    ("acos", 1, 1, |heap, args| real(heap, args, |[x, _]| x.acos())),
    ("atan", 1, 1, |heap, args| real(heap, args, |[x, _]| x.atan())),
    ("degrees", 1, 1, |heap, args| real(heap, args, |[x, _]| x.to_degrees())),
    ("radians", 1, 1, |heap, args| real(heap, args, |[x, _]| x.to_radians())),
    ("atan2", 2, 2, |heap, args| real(heap, args, |[y, x]| y.atan2(x))),
    ("hypot", 0, ANY, |heap, args| match args {
        [_, _] => real(heap, args, |[x, y]| x.hypot(y)),
        _ => Err(unsupported!("hypot() with {} arguments", args.len())),
    }),
    ("copysign", 2, 2, |heap, args| real(heap, args, |[x, y]| x.copysign(y))),
    ("fmod", 2, 2, |heap, args| real(heap, args, |[x, y]| x % y)),
    ("pow", 2, 2, |heap, args| {
        real(heap, args, |[x, y]| if x == 0.0 && y < 0.0 && y.is_finite() { f64::NAN } else { x.powf(y) })
    }),
];

fn outside_domain() -> Error {
    raised!(ValueError, "math domain error")
}

/// A function of one number gets it twice.
fn real(heap: &Heap, args: &[Value], function: fn([f64; 2]) -> f64) -> Result<Value> {
    let numbers = [heap.real(args[0])?, heap.real(args[args.len() - 1])?];
    match function(numbers) {
        result if result.is_nan() && !numbers.iter().any(|number| number.is_nan()) => Err(outside_domain()),
        result if result.is_infinite() && numbers.iter().all(|number| number.is_finite()) => {
            Err(raised!(OverflowError, "math range error"))
        }
        result => Ok(result.into()),
    }
}

fn positive(heap: &Heap, value: Value) -> Result<f64> {
    let number = heap.real(value)?;
    if number <= 0.0 { Err(outside_domain()) } else { Ok(number) }
}

fn natural(heap: &Heap, value: Value) -> Result<u64> {
    heap.int(value)?.try_into().map_err(|_| raised!(ValueError, "the argument must not be negative"))
}

fn rounded(heap: &Heap, value: Value, round: fn(f64) -> f64) -> Result<Value> {
    value.whole().map_or_else(|| truncated(round(heap.real(value)?)), |number| Ok(Value::Int(number)))
}

fn logarithm(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let natural = positive(heap, args[0])?.ln();
    match args.get(1).map(|&base| positive(heap, base)).transpose()? {
        Some(1.0) => Err(raised!(ZeroDivisionError, "float division by zero")),
        base => Ok(base.map_or(natural, |base| natural / base.ln()).into()),
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn least_multiple(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    fitted(args.iter().try_fold(1u64, |all, &next| {
        let next = heap.int(next)?.unsigned_abs();
        (all / gcd(all, next).max(1)).checked_mul(next).ok_or_else(Error::overflow)
    })?)
}

/// n (n - 1) ..., with `count` factors.
fn falling(n: u64, count: u64) -> Result<Value> {
    let product = if count > n { Some(0) } else { (n - count + 1..=n).try_fold(1, u64::checked_mul) };
    fitted(product.ok_or_else(Error::overflow)?)
}

fn binomial(n: u64, k: u64) -> Result<Value> {
    let Some(others) = n.checked_sub(k) else { return Ok(Value::Int(0)) };
    let step =
        |ways: u64, chosen: u64| u64::try_from(u128::from(ways) * u128::from(n - chosen) / u128::from(chosen + 1)).ok();
    fitted((0..k.min(others)).try_fold(1, step).ok_or_else(Error::overflow)?)
}
