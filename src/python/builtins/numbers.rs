//! Arithmetic on integers and floats, and reading them from text.

use super::Entry;
use super::big;
use crate::python::code::Operator;
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Value};
use crate::store::quoted_as_python;
use num_bigint::BigInt;
use num_traits::FromPrimitive;

pub const INT_METHODS: &[Entry] = &[
    ("bit_length", 1, 1, |heap, args| match args[0].whole() {
        Some(number) => Ok(Value::Int((64 - number.unsigned_abs().leading_zeros()).into())),
        None => fitted(heap.require_wide(args[0])?.bits()),
    }),
    ("bit_count", 1, 1, |heap, args| match args[0].whole() {
        Some(number) => Ok(Value::Int(number.unsigned_abs().count_ones().into())),
        None => fitted(heap.require_wide(args[0])?.magnitude().count_ones()),
    }),
];

pub const FLOAT_METHODS: &[Entry] = &[
    ("is_integer", 1, 1, |heap, args| Ok((heap.real(args[0])?.fract() == 0.0).into())),
    ("as_integer_ratio", 1, 1, ratio),
];

fn ratio(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let mut number = heap.real(args[0])?;
    let mut below = BigInt::from(1);
    while number.is_finite() && number.fract() != 0.0 {
        number *= 2.0;
        below *= 2;
    }
    let parts = [truncated(heap, number)?, heap.new_int(below)?];
    heap.new_tuple(&parts)
}

/// The result, where it is an integer that fits.
#[inline(always)]
pub fn on_integers(operator: Operator, a: i64, b: i64) -> Option<i64> {
    // Division is several times as quick in 32 bits.
    let are_small = (a | b) >> 32 == 0;
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Sub => a.checked_sub(b),
        Operator::Mul => a.checked_mul(b),
        Operator::Div => None,
        Operator::FloorDiv if are_small => (a as u32).checked_div(b as u32).map(i64::from),
        Operator::FloorDiv => Some(a.checked_div(b)? - i64::from(a % b != 0 && (a < 0) != (b < 0))),
        Operator::Mod if are_small => (a as u32).checked_rem(b as u32).map(i64::from),
        Operator::Mod => {
            let rest = (b != 0).then(|| a.wrapping_rem(b))?;
            Some(if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest })
        }
        Operator::Pow => power(a, b),
        Operator::Shl => (b >= 0).then(|| a << b.min(63)).filter(|&shifted| a == 0 || (b < 64 && shifted >> b == a)),
        Operator::Shr => (b >= 0).then(|| a >> b.min(63)),
        Operator::And => Some(a & b),
        Operator::Or => Some(a | b),
        Operator::Xor => Some(a ^ b),
    }
}

fn power(base: i64, exponent: i64) -> Option<i64> {
    // Only 0, 1 and -1 survive a larger exponent, and for them its parity is all that counts.
    base.checked_pow(u32::try_from(exponent.min(64 + exponent % 2)).ok()?)
}

/// `None` if the operator does not apply to these values, or if it takes large integers.
pub fn arithmetic(operator: Operator, a: Value, b: Value) -> Option<Result<Value>> {
    let Some((x, y)) = a.whole().zip(b.whole()) else { return on_floats(operator, a.real()?, b.real()?) };
    let are_booleans = !matches!(a, Value::Int(_)) && !matches!(b, Value::Int(_));
    match (on_integers(operator, x, y), operator) {
        (Some(bit), Operator::And | Operator::Or | Operator::Xor) if are_booleans => Some(Ok((bit == 1).into())),
        (Some(number), _) => Some(Ok(Value::Int(number))),
        (_, Operator::Div) if y != 0 && (x.unsigned_abs() | y.unsigned_abs()) < 1 << 53 => {
            Some(Ok((x as f64 / y as f64).into()))
        }
        _ => None,
    }
}

pub fn on_floats(operator: Operator, a: f64, b: f64) -> Option<Result<Value>> {
    Some(match operator {
        Operator::Add => Ok((a + b).into()),
        Operator::Sub => Ok((a - b).into()),
        Operator::Mul => Ok((a * b).into()),
        Operator::Div | Operator::FloorDiv | Operator::Mod if b == 0.0 => {
            Err(raised!(ZeroDivisionError, "float division by zero"))
        }
        Operator::Div => Ok((a / b).into()),
        Operator::FloorDiv => Ok(floored(a, b).0.into()),
        Operator::Mod => Ok(floored(a, b).1.into()),
        Operator::Pow => float_power(a, b),
        _ => return None,
    })
}

/// The quotient rounded down, and a remainder with the sign of `b`.
fn floored(a: f64, b: f64) -> (f64, f64) {
    let rest = a % b;
    let wraps = rest != 0.0 && (rest < 0.0) != (b < 0.0);
    let nearly_whole = (a - rest) / b - f64::from(wraps);
    let quotient = nearly_whole.floor() + f64::from(nearly_whole - nearly_whole.floor() > 0.5);
    let quotient = if nearly_whole == 0.0 { 0f64.copysign(a / b) } else { quotient };
    (quotient, if wraps { rest + b } else { rest.copysign(b) })
}

pub fn float_power(base: f64, exponent: f64) -> Result<Value> {
    let are_finite = base.is_finite() && exponent.is_finite();
    match base.powf(exponent) {
        _ if are_finite && base == 0.0 && exponent < 0.0 => {
            Err(raised!(ZeroDivisionError, "0.0 cannot be raised to a negative power"))
        }
        power if are_finite && power.is_nan() => Err(unsupported!("complex numbers, and this power is one")),
        power if are_finite && power.is_infinite() => Err(raised!(OverflowError, "Numerical result out of range")),
        power => Ok(power.into()),
    }
}

pub fn fitted(number: impl TryInto<i64>) -> Result<Value> {
    number.try_into().map(Value::Int).map_err(|_| Error::overflow())
}

/// Drops the fraction.
pub fn truncated(heap: &mut Heap, number: f64) -> Result<Value> {
    match number {
        _ if number.is_nan() => Err(raised!(ValueError, "cannot convert float NaN to integer")),
        _ if number.is_infinite() => Err(raised!(OverflowError, "cannot convert float infinity to integer")),
        _ if number.abs() < 1e18 => Ok(Value::Int(number as i64)),
        _ => heap.new_int(BigInt::from_f64(number).unwrap_or_default()),
    }
}

pub fn round(heap: &mut Heap, number: Value, digits: Option<i64>) -> Result<Value> {
    match (number, digits) {
        (Value::Float(real), None) => truncated(heap, real.get().round_ties_even()),
        (Value::Float(real), Some(digits @ 0..)) => {
            Ok(format!("{:.*}", digits.min(400) as usize, real.get()).parse().unwrap_or(real.get()).into())
        }
        (Value::Float(real), _) if !real.get().is_finite() => Ok(number),
        (Value::Float(real), Some(digits)) => {
            // With any fraction as one more digit, so that only a true tie goes to the even side.
            let tenths =
                BigInt::from_f64(real.get().abs()).unwrap_or_default() * 10 + u8::from(real.get().fract() != 0.0);
            let size = big::rounded_to_tens(&tenths, digits.unsigned_abs() + 1) / 10;
            Ok(big::real(&size)?.copysign(real.get()).into())
        }
        (_, Some(digits @ ..0)) => {
            let number = heap.require_wide(number)?;
            heap.afford_product(number.bits(), number.bits())?;
            heap.new_int(big::rounded_to_tens(&number, digits.unsigned_abs()))
        }
        _ => heap.new_int(heap.require_wide(number)?),
    }
}

/// Without the underscores, if each stands between two digits.
fn without_underscores(text: &str, base: u32) -> Option<String> {
    let is_digit = |letter: char| letter.is_digit(base);
    let is_between = |(at, _): (usize, &str)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    text.match_indices('_').all(is_between).then(|| text.replace('_', ""))
}

fn trimmed_number(text: &str) -> Result<String> {
    if text.chars().any(|letter| !letter.is_ascii() && letter.is_numeric()) {
        return Err(unsupported!("a conversion of digits other than 0 to 9"));
    }
    Ok(text.trim().to_ascii_lowercase())
}

pub fn read_int(text: &str, base: i64) -> Result<BigInt> {
    if base != 0 && !(2..=36).contains(&base) {
        return Err(raised!(ValueError, "int() base must be >= 2 and <= 36, or 0"));
    }
    let signed = trimmed_number(text)?;
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(&signed);
    let prefixed = [("0b", 2), ("0o", 8), ("0x", 16)].into_iter().find_map(|(prefix, radix)| {
        let digits = unsigned.strip_prefix(prefix).filter(|_| base == 0 || base == radix)?;
        Some((digits.strip_prefix('_').unwrap_or(digits), radix as u32))
    });
    let (digits, radix) = prefixed.unwrap_or((unsigned, if base == 0 { 10 } else { base as u32 }));
    let is_old_octal =
        base == 0 && prefixed.is_none() && digits.starts_with('0') && digits.contains(|digit| !"0_".contains(digit));
    let are_digits =
        |digits: &String| !digits.is_empty() && !is_old_octal && digits.chars().all(|digit| digit.is_digit(radix));
    let Some(digits) = without_underscores(digits, radix).filter(are_digits) else {
        return Err(raised!(ValueError, "invalid literal for int() with base {base}: {}", quoted_as_python(text)));
    };
    if digits.len() > big::MOST_DIGITS && !radix.is_power_of_two() {
        return Err(big::too_many_digits());
    }
    let size = BigInt::parse_bytes(digits.as_bytes(), radix).unwrap_or_default();
    Ok(if signed.starts_with('-') { -size } else { size })
}

pub fn read_float(text: &str) -> Result<Value> {
    let number = without_underscores(&trimmed_number(text)?, 10).and_then(|plain| plain.parse::<f64>().ok());
    number
        .map(Value::from)
        .ok_or_else(|| raised!(ValueError, "could not convert string to float: {}", quoted_as_python(text)))
}
