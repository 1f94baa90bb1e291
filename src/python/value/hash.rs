//! Hashes. Those of numbers, and of tuples and frozen sets of them, are CPython's own, since programs key memos by them.

use super::{Depth, Heap, Object, Table, Type, Value};
use crate::python::error::{Result, raised};
use crate::python::special::Special;
use num_traits::{Float, Signed, ToPrimitive};

/// A number's hash is its remainder by this prime.
const MODULUS: u64 = (1 << 61) - 1;
/// The constants of xxHash, which tuples use.
const PRIMES: [u64; 3] = [11_400_714_785_074_694_791, 14_029_467_366_897_019_727, 2_870_177_450_012_600_261];

/// Scatters a hash, which may be a small number, over all the bits.
#[inline(always)]
pub(super) fn spread(hash: u64) -> u64 {
    let product = u128::from(hash ^ 0x2545_F491_4F6C_DD1D) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}

/// In CPython -1 means an error, so no hash is that.
fn unless_minus_one(hash: u64, stand_in: i64) -> u64 {
    if hash == u64::MAX { stand_in as u64 } else { hash }
}

fn signed(remainder: u64, is_negative: bool) -> u64 {
    unless_minus_one(if is_negative { remainder.wrapping_neg() } else { remainder }, -2)
}

#[inline(always)]
fn of_int(number: i64) -> u64 {
    if (number as u64) < MODULUS { number as u64 } else { signed(number.unsigned_abs() % MODULUS, number < 0) }
}

fn of_float(number: f64) -> u64 {
    let (mantissa, exponent, sign) = number.integer_decode();
    let remainder = (u128::from(mantissa) << exponent.rem_euclid(61)) % u128::from(MODULUS);
    signed(if number.is_finite() { remainder as u64 } else { 314_159 }, sign < 0)
}

fn of_set(set: &Table) -> u64 {
    let shuffled = |hash: u64| (hash ^ 89_869_747 ^ hash << 16).wrapping_mul(3_644_798_167);
    let size = (set.len() as u64 + 1).wrapping_mul(1_927_868_237);
    let all = set.entries().fold(size, |all, entry| all ^ shuffled(entry.hash));
    unless_minus_one((all ^ all >> 11 ^ all >> 25).wrapping_mul(69_069).wrapping_add(907_133_923), 590_923_713)
}

impl Heap {
    #[inline]
    pub fn hash(&self, value: Value) -> Result<u64> {
        if let Value::Int(number) = value { Ok(of_int(number)) } else { self.hash_at(value, Depth::default()) }
    }

    fn hash_at(&self, value: Value, depth: Depth) -> Result<u64> {
        if let Some(number) = value.whole() {
            return Ok(of_int(number));
        }
        Ok(match (value, self.object(value)) {
            (Value::Float(real), _) => of_float(real.get()),
            (Value::Str(span), _) => {
                self.spend(span.len() / 4)?;
                let step =
                    |state: u64, &letter: &char| (state ^ u64::from(letter)).wrapping_mul(PRIMES[0]).rotate_left(29);
                self.text(span).iter().fold(PRIMES[2], step)
            }
            _ if let Some(method) = self.special(value, Special::Hash) => match method {
                Value::None => return Err(self.unhashable(value)),
                _ => match self.answer(Special::Hash, value, Value::None)? {
                    Value::Int(number) => unless_minus_one(number as u64, -2),
                    number => self.hash_at(number, depth)?,
                },
            },
            (Value::Tuple(span), _) => self.hash_of_items(&self.cells[span.range()], depth)?,
            (_, Some(Object::Big(number))) => {
                self.spend(number.bits() as usize / 256)?;
                signed((number.magnitude() % MODULUS).to_u64().unwrap_or_default(), number.is_negative())
            }
            (_, Some(Object::Table(table))) if table.kind == Type::FrozenSet => {
                self.enter(depth, table.len())?;
                self.check_nesting(table, depth)?;
                of_set(table)
            }
            (_, Some(Object::Range(range))) => spread(range.len()),
            _ if self.plain(value) != value => self.hash_at(self.plain(value), depth)?,
            (_, Some(Object::Instance { serial, .. })) => spread(*serial),
            (Value::List(_), _) | (_, Some(Object::Table(_) | Object::Deque { .. } | Object::View { .. })) => {
                return Err(self.unhashable(value));
            }
            _ => spread(self.type_of(value) as u64),
        })
    }

    fn unhashable(&self, value: Value) -> crate::python::Error {
        raised!(TypeError, "unhashable type: '{}'", self.type_name(value))
    }

    #[inline]
    pub fn hash_of_items(&self, items: &[Value], depth: Depth) -> Result<u64> {
        let depth = self.enter(depth, items.len())?;
        let mut state = PRIMES[2];
        for &item in items {
            let own = match item {
                Value::Int(number) => of_int(number),
                Value::False => 0,
                Value::True => 1,
                other => self.hash_at(other, depth)?,
            };
            state = state.wrapping_add(own.wrapping_mul(PRIMES[1])).rotate_left(31).wrapping_mul(PRIMES[0]);
        }
        Ok(unless_minus_one(state.wrapping_add(items.len() as u64 ^ PRIMES[2] ^ 3_527_539), 1_546_275_796))
    }

    /// A look-up compares keys afresh, with no depth, so no key may be nested too deep.
    fn check_nesting(&self, set: &Table, depth: Depth) -> Result<()> {
        let is_nested = |key: Value| matches!(self.type_of(key), Type::Tuple | Type::FrozenSet);
        let mut nested = set.entries().filter(|entry| entry.key.is_compound() && is_nested(entry.key));
        nested.try_for_each(|entry| self.hash_at(entry.key, Depth(depth.0 + 4)).map(drop))
    }
}
