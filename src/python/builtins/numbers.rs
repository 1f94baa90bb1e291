//! Arithmetic on integers and floats, and reading them from text.

use super::Entry;
use crate::python::code::Operator;
use crate::python::error::{Error, Result, raised, unsupported};
use crate::python::value::{Heap, Value};
use crate::store::quoted_as_python;

pub const INT_METHODS: &[Entry] = &[
    ("bit_length", 1, 1, |heap, args| Ok(Value::Int((64 - heap.int(args[0])?.unsigned_abs().leading_zeros()).into()))),
    ("bit_count", 1, 1, |heap, args| Ok(Value::Int(heap.int(args[0])?.unsigned_abs().count_ones().into()))),
];

pub const FLOAT_METHODS: &[Entry] = &[
    ("is_integer", 1, 1, |heap, args| Ok((heap.real(args[0])?.fract() == 0.0).into())),
    ("as_integer_ratio", 1, 1, ratio),
];

fn ratio(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let number = heap.real(args[0])?;
    truncated(number)?;
    let doublings =
        (0..63).find(|&doublings| (number * 2f64.powi(doublings)).fract() == 0.0).ok_or_else(Error::overflow)?;
    heap.new_tuple(&[truncated(number * 2f64.powi(doublings))?, Value::Int(1 << doublings)])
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

/// `None` if the operator does not apply to these values.
pub fn arithmetic(operator: Operator, a: Value, b: Value) -> Option<Result<Value>> {
    let Some((x, y)) = a.whole().zip(b.whole()) else { return on_floats(operator, a.real()?, b.real()?) };
    let are_booleans = !matches!(a, Value::Int(_)) && !matches!(b, Value::Int(_));
    Some(match (on_integers(operator, x, y), operator) {
        (Some(bit), Operator::And | Operator::Or | Operator::Xor) if are_booleans => Ok((bit == 1).into()),
        (Some(number), _) => Ok(Value::Int(number)),
        (_, Operator::Div) if y == 0 => Err(raised!(ZeroDivisionError, "division by zero")),
        (_, Operator::Div) => Ok(quotient(x, y).into()),
        (_, Operator::FloorDiv) if y == 0 => Err(raised!(ZeroDivisionError, "integer division or modulo by zero")),
        (_, Operator::Mod) => Err(raised!(ZeroDivisionError, "integer modulo by zero")),
        (_, Operator::Shl | Operator::Shr) if y < 0 => Err(raised!(ValueError, "negative shift count")),
        (_, Operator::Pow) if y < 0 => float_power(x as f64, y as f64),
        _ => Err(Error::overflow()),
    })
}

/// Rounded once, even where the integers are no floats.
fn quotient(a: i64, b: i64) -> f64 {
    let [dividend, divisor] = [a, b].map(|number| u128::from(number.unsigned_abs()));
    if dividend.max(divisor) < 1 << 53 || a == 0 {
        return a as f64 / b as f64;
    }
    let shift = dividend.leading_zeros();
    let scaled = ((dividend << shift) / divisor) | u128::from(!(dividend << shift).is_multiple_of(divisor));
    scaled as f64 / 2f64.powi(shift as i32) * (a.signum() * b.signum()) as f64
}

fn on_floats(operator: Operator, a: f64, b: f64) -> Option<Result<Value>> {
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

fn float_power(base: f64, exponent: f64) -> Result<Value> {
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
pub fn truncated(number: f64) -> Result<Value> {
    match number {
        _ if number.is_nan() => Err(raised!(ValueError, "cannot convert float NaN to integer")),
        _ if number.is_infinite() => Err(raised!(OverflowError, "cannot convert float infinity to integer")),
        _ => fitted(number as i128),
    }
}

pub fn round(heap: &Heap, number: Value, digits: Option<i64>) -> Result<Value> {
    match (number, digits) {
        (Value::Float(real), None) => truncated(real.get().round_ties_even()),
        (Value::Float(real), Some(digits @ 0..)) => {
            Ok(format!("{:.*}", digits.min(400) as usize, real.get()).parse().unwrap_or(real.get()).into())
        }
        (Value::Float(real), _) if !real.get().is_finite() => Ok(number),
        (Value::Float(real), Some(digits)) if real.get().abs() < 1e36 => {
            // Doubled, with any fraction as a half, so that only a true tie goes to the even side.
            let doubled = 2 * real.get().abs() as i128 + i128::from(real.get().fract() != 0.0);
            Ok(((to_multiple(doubled, 2 * power_of_ten(digits)) / 2) as f64).copysign(real.get()).into())
        }
        (Value::Float(_), _) => Err(unsupported!("round() of so large a float to tens")),
        (_, Some(digits @ ..0)) => fitted(to_multiple(heap.int(number)?.into(), power_of_ten(digits))),
        _ => heap.int(number).map(Value::Int),
    }
}

fn power_of_ten(negative_digits: i64) -> i128 {
    10i128.pow(negative_digits.unsigned_abs().min(37) as u32)
}

/// The nearest multiple; of two, the even one.
fn to_multiple(number: i128, unit: i128) -> i128 {
    let below = number.div_euclid(unit);
    let goes_up = 2 * number.rem_euclid(unit) + (below & 1) > unit;
    (below + i128::from(goes_up)) * unit
}

/// `pow` with three arguments.
pub fn modular_power(base: i64, exponent: i64, modulus: i64) -> Result<Value> {
    if modulus == 0 {
        return Err(raised!(ValueError, "pow() 3rd argument cannot be 0"));
    }
    let size = i128::from(modulus).abs();
    let mut square = i128::from(base).rem_euclid(size);
    if exponent < 0 {
        square =
            inverse(square, size).ok_or_else(|| raised!(ValueError, "base is not invertible for the given modulus"))?;
    }
    let mut result = 1 % size;
    for bit in 0..64 - exponent.unsigned_abs().leading_zeros() {
        if exponent.unsigned_abs() >> bit & 1 == 1 {
            result = result * square % size;
        }
        square = square * square % size;
    }
    fitted(if modulus < 0 && result != 0 { result - size } else { result })
}

fn inverse(number: i128, modulus: i128) -> Option<i128> {
    let (mut rests, mut factors) = ((modulus, number), (0, 1));
    while rests.1 != 0 {
        let times = rests.0 / rests.1;
        rests = (rests.1, rests.0 - times * rests.1);
        factors = (factors.1, factors.0 - times * factors.1);
    }
    (rests.0 == 1).then(|| factors.0.rem_euclid(modulus))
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

pub fn read_int(text: &str, base: i64) -> Result<Value> {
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
    let size = i128::from_str_radix(&digits, radix).map_err(|_| Error::overflow())?;
    fitted(if signed.starts_with('-') { -size } else { size })
}

pub fn read_float(text: &str) -> Result<Value> {
    let number = without_underscores(&trimmed_number(text)?, 10).and_then(|plain| plain.parse::<f64>().ok());
    number
        .map(Value::from)
        .ok_or_else(|| raised!(ValueError, "could not convert string to float: {}", quoted_as_python(text)))
}
