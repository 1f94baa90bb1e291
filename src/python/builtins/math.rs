//! The functions of `math` that are written in Rust.

use super::numbers::truncated;
use super::{ANY, Entry, big, given};
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Object, Value};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::Signed;

pub const FUNCTIONS: &[Entry] = &[
    ("floor", 1, 1, |heap, args| rounded(heap, args[0], f64::floor)),
    ("ceil", 1, 1, |heap, args| rounded(heap, args[0], f64::ceil)),
    ("trunc", 1, 1, |heap, args| rounded(heap, args[0], f64::trunc)),
    ("gcd", 0, ANY, |heap, args| match *args {
        [Value::Int(a @ 0..), Value::Int(b @ 0..)] => Ok(Value::Int(a.gcd(&b))),
        _ => folded(heap, args, 0, BigInt::gcd),
    }),
    ("lcm", 0, ANY, |heap, args| folded(heap, args, 1, BigInt::lcm)),
    ("isqrt", 1, 1, root),
    ("factorial", 1, 1, |heap, args| heap.new_int(falling(heap, args[0], args[0])?)),
    ("perm", 1, 2, |heap, args| heap.new_int(falling(heap, args[0], given(args, 1).unwrap_or(args[0]))?)),
    ("comb", 2, 2, binomial),
    ("isinf", 1, 1, |heap, args| Ok(heap.real(args[0])?.is_infinite().into())),
    ("isnan", 1, 1, |heap, args| Ok(heap.real(args[0])?.is_nan().into())),
    ("isfinite", 1, 1, |heap, args| Ok(heap.real(args[0])?.is_finite().into())),
    ("log", 1, 2, logarithm),
    ("log2", 1, 1, |heap, args| Ok(log_of(heap, args[0], f64::log2)?.into())),
    ("log10", 1, 1, |heap, args| Ok(log_of(heap, args[0], f64::log10)?.into())),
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

/// An integer has one even where it is too large for a float.
fn log_of(heap: &Heap, value: Value, log: fn(f64) -> f64) -> Result<f64> {
    if let Some(Object::Big(number)) = heap.object(value)
        && big::real(number).is_err()
    {
        let fraction = big::real(&(number >> (number.bits() - 64)))? / 2f64.powi(64);
        return if fraction < 0.0 {
            Err(outside_domain())
        } else {
            Ok(log(fraction) + log(2.0) * number.bits() as f64)
        };
    }
    let number = heap.real(value)?;
    if number <= 0.0 { Err(outside_domain()) } else { Ok(log(number)) }
}

fn natural(heap: &Heap, value: Value) -> Result<BigInt> {
    let number = heap.require_wide(value)?;
    if number.is_negative() { Err(raised!(ValueError, "the argument must not be negative")) } else { Ok(number) }
}

fn rounded(heap: &mut Heap, value: Value, round: fn(f64) -> f64) -> Result<Value> {
    match heap.wide(value) {
        Some(number) => heap.new_int(number),
        None => truncated(heap, round(heap.real(value)?)),
    }
}

fn logarithm(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let natural = log_of(heap, args[0], f64::ln)?;
    match args.get(1).map(|&base| log_of(heap, base, f64::ln)).transpose()? {
        Some(0.0) => Err(raised!(ZeroDivisionError, "float division by zero")),
        base => Ok(base.map_or(natural, |base| natural / base).into()),
    }
}

fn root(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if let Value::Int(small @ 0..) = args[0] {
        return Ok(Value::Int(small.isqrt()));
    }
    let number = natural(heap, args[0])?;
    heap.afford_product(4 * number.bits(), number.bits())?;
    heap.new_int(number.sqrt())
}

fn folded(heap: &mut Heap, args: &[Value], first: u8, join: fn(&BigInt, &BigInt) -> BigInt) -> Result<Value> {
    let mut all = BigInt::from(first);
    for &next in args {
        let next = heap.require_wide(next)?;
        // The time goes with the square of the longer one's bits.
        let bits = all.bits().max(next.bits());
        heap.afford_product(64 * bits, bits)?;
        all = join(&all, &next);
    }
    heap.new_int(all)
}

/// n (n - 1) ..., with `count` factors.
fn falling(heap: &Heap, n: Value, count: Value) -> Result<BigInt> {
    let [mut factor, count] = [natural(heap, n)?, natural(heap, count)?];
    let mut product = BigInt::from(u8::from(count <= factor));
    let last = if count <= factor { &factor - count } else { factor.clone() };
    while factor > last {
        heap.afford_product(product.bits(), factor.bits())?;
        product *= &factor;
        factor -= 1;
    }
    Ok(product)
}

fn binomial(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let [n, k] = [natural(heap, args[0])?, natural(heap, args[1])?];
    if k > n {
        return Ok(Value::Int(0));
    }
    let fewer = heap.new_int((&n - &k).min(k))?;
    let [orders, repeats] = [falling(heap, args[0], fewer)?, falling(heap, fewer, fewer)?];
    heap.afford_product(orders.bits(), repeats.bits())?;
    heap.new_int(orders / repeats)
}
