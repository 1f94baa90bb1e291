//! Integers past 64 bits. Each is an object in the heap, and one that fits is never kept so: small ones pay nothing.

use super::numbers;
use crate::python::code::Operator;
use crate::python::error::{Result, raised};
use crate::python::value::{Heap, Object, Value};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Signed, ToPrimitive, Zero};

/// Python reads and writes no more decimal digits than this.
pub const MOST_DIGITS: usize = 4300;

fn words_of(bits: u64) -> u64 {
    bits / 64 + 1
}

impl Heap {
    /// An integer of any size.
    pub fn wide(&self, value: Value) -> Option<BigInt> {
        match self.object(value) {
            Some(Object::Big(number)) => Some(number.clone()),
            _ => self.plain(value).whole().map(BigInt::from),
        }
    }

    pub fn require_wide(&self, value: Value) -> Result<BigInt> {
        let number = self.wide(value).ok_or_else(|| self.no_integer(value))?;
        self.spend(words_of(number.bits()) as usize / 4).map(|()| number)
    }

    pub fn is_big(&self, value: Value) -> bool {
        matches!(self.object(value), Some(Object::Big(_)))
    }

    pub fn new_int(&mut self, number: impl Into<BigInt>) -> Result<Value> {
        let number = number.into();
        match number.to_i64() {
            Some(small) => Ok(Value::Int(small)),
            None => self.new_object(Object::Big(number)),
        }
    }

    /// Pays beforehand for multiplying or dividing numbers of these sizes, since that cannot pause.
    pub fn afford_product(&self, bits: u64, other_bits: u64) -> Result<()> {
        let [words, other_words] = [bits, other_bits].map(|bits| usize::try_from(words_of(bits)).unwrap_or(usize::MAX));
        self.afford::<u64>(words.saturating_add(other_words))?;
        self.spend((words.saturating_mul(other_words) / 16).min(1 << 30))
    }
}

/// `None` unless both are numbers to which the operator applies.
pub fn arithmetic(heap: &mut Heap, operator: Operator, a: Value, b: Value) -> Option<Result<Value>> {
    if let Some((a, b)) = heap.wide(a).zip(heap.wide(b)) {
        return Some(on_integers(heap, operator, a, b));
    }
    let is_mixed = |big: Value, other: Value| heap.is_big(big) && matches!(other, Value::Float(_));
    if !is_mixed(a, b) && !is_mixed(b, a) {
        return None;
    }
    match (heap.real(a), heap.real(b)) {
        (Ok(a), Ok(b)) => numbers::on_floats(operator, a, b),
        (Err(error), _) | (_, Err(error)) => Some(Err(error)),
    }
}

fn on_integers(heap: &mut Heap, operator: Operator, a: BigInt, b: BigInt) -> Result<Value> {
    let count = b.to_u64().unwrap_or(u64::MAX);
    match operator {
        Operator::Mul | Operator::Div | Operator::FloorDiv | Operator::Mod => {
            heap.afford_product(a.bits(), b.bits())?
        }
        _ => heap.afford_product(a.bits() + b.bits(), 0)?,
    }
    let result = match operator {
        Operator::Div if b.is_zero() => return Err(raised!(ZeroDivisionError, "division by zero")),
        Operator::FloorDiv if b.is_zero() => {
            return Err(raised!(ZeroDivisionError, "integer division or modulo by zero"));
        }
        Operator::Mod if b.is_zero() => return Err(raised!(ZeroDivisionError, "integer modulo by zero")),
        Operator::Shl | Operator::Shr if b.is_negative() => return Err(raised!(ValueError, "negative shift count")),
        Operator::Pow if b.is_negative() => return numbers::float_power(real(&a)?, real(&b)?),
        Operator::Div => return quotient(&a, &b).map(Value::from),
        Operator::Add => a + b,
        Operator::Sub => a - b,
        Operator::Mul => a * b,
        Operator::FloorDiv => a.div_floor(&b),
        Operator::Mod => a.mod_floor(&b),
        Operator::Pow if a.bits() <= 1 => Pow::pow(a, if b.is_zero() { 0u32 } else { 2 - u32::from(b.is_odd()) }),
        Operator::Pow => {
            let half = a.bits().saturating_mul(count) / 2;
            heap.afford_product(half, half)?;
            Pow::pow(a, count)
        }
        Operator::Shl if a.is_zero() => a,
        Operator::Shl => {
            heap.afford_product(count, 0)?;
            a << count
        }
        Operator::Shr => &a >> count.min(a.bits() + 1),
        Operator::And => a & b,
        Operator::Or => a | b,
        Operator::Xor => a ^ b,
    };
    heap.new_int(result)
}

pub fn real(number: &BigInt) -> Result<f64> {
    let nearest = number.to_f64().filter(|real| real.is_finite());
    nearest.ok_or_else(|| raised!(OverflowError, "int too large to convert to float"))
}

/// Rounded once, even where the integers are no floats.
fn quotient(a: &BigInt, b: &BigInt) -> Result<f64> {
    // With some 66 bits, and the last one set if anything is left over, it rounds as the exact quotient does.
    let shift = 66 + b.bits() as i64 - a.bits() as i64;
    let (scaled, rest) = (a.magnitude() << shift.max(0)).div_rem(&(b.magnitude() << (-shift).max(0)));
    let scaled = (scaled.to_u128().unwrap_or_default() | u128::from(!rest.is_zero())) as f64;
    let power = (-shift).clamp(-2000, 2000) as i32;
    let size = scaled * 2f64.powi(power / 2) * 2f64.powi(power - power / 2);
    if size.is_infinite() {
        return Err(raised!(OverflowError, "integer division result too large for a float"));
    }
    Ok(if a.is_negative() == b.is_negative() { size } else { -size })
}

pub fn decimal(number: &BigInt) -> Result<String> {
    // A digit takes less than four bits.
    let digits = (number.bits() <= 4 * MOST_DIGITS as u64).then(|| number.to_string());
    digits.filter(|digits| digits.trim_start_matches('-').len() <= MOST_DIGITS).ok_or_else(too_many_digits)
}

pub fn too_many_digits() -> crate::python::Error {
    raised!(ValueError, "Exceeds the limit ({MOST_DIGITS} digits) for integer string conversion")
}

/// `pow` with three arguments.
pub fn modular_power(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let [base, exponent, modulus] =
        [heap.require_wide(args[0])?, heap.require_wide(args[1])?, heap.require_wide(args[2])?];
    if modulus.is_zero() {
        return Err(raised!(ValueError, "pow() 3rd argument cannot be 0"));
    }
    heap.afford_product(modulus.bits().max(64).saturating_mul(16 + exponent.bits()), modulus.bits() + base.bits())?;
    let base = if exponent.is_negative() { base.modinv(&modulus.abs()) } else { Some(base) };
    let base = base.ok_or_else(|| raised!(ValueError, "base is not invertible for the given modulus"))?;
    heap.new_int(base.modpow(&exponent.abs(), &modulus))
}

/// The nearest multiple of a power of ten; of two, the even one.
pub fn rounded_to_tens(number: &BigInt, zeros: u64) -> BigInt {
    let unit = Pow::pow(BigInt::from(10), zeros.min(number.bits() / 3 + 2));
    let (below, rest) = number.div_mod_floor(&unit);
    let goes_up = rest * 2 + u8::from(below.is_odd()) > unit;
    (below + u8::from(goes_up)) * unit
}
