//! Nested data packed into 64-bit words: a record.
//!
//! A *short* record is one word, with a small whole number or a tuple of two to four. A *long* one is a header and
//! then bytes. `True` and 1, or a set and a frozen set, are equal without being the same. So each record has a
//! *key*, which equal data share, and keeps the spelling beside it.

use super::{Form, Group};
use num_bigint::BigInt;

/// How many numbers a short record can hold.
pub const WIDEST: usize = 4;
/// How deep the groups of a record can be nested.
pub const DEEPEST: usize = 128;

const COUNT_SHIFT: u32 = 61;
const LONG: u64 = 7 << COUNT_SHIFT;
const NUMBER_BITS: u32 = 56;
/// One bit for each number that is spelled as a boolean.
const BOOLEANS: u64 = 0xF << NUMBER_BITS;
/// A long record's header has two lengths, in words.
const LENGTH_BITS: u32 = 28;

/// The bytes below this stand for themselves; it and those above begin other items.
const NONE: u8 = 240;
const FALSE: u8 = 241;
const TRUE: u8 = 242;
const INT: u8 = 243;
const TEXT: u8 = 244;
const GROUP: u8 = 245;
const BIG: u8 = 249;
const MADE: u8 = 250;

#[derive(Clone, Copy)]
pub struct Short(pub u64);

impl Short {
    /// One number stands alone, and several are a tuple. `None` if one is negative or too large.
    #[inline(always)]
    pub fn of(numbers: &[i64]) -> Option<Self> {
        let bits = Self::bits_for(numbers.len());
        let all = numbers.iter().fold(0, |all, &number| all | number as u64);
        let packed = numbers.iter().fold(0, |packed, &number| packed << bits | number as u64);
        (all >> bits == 0).then_some(Self((numbers.len() as u64 - 1) << COUNT_SHIFT | packed))
    }

    #[inline(always)]
    pub fn starting(first_word: u64) -> Option<Self> {
        (first_word < LONG).then_some(Self(first_word))
    }

    #[inline(always)]
    pub fn bits_for(count: usize) -> u32 {
        [NUMBER_BITS, NUMBER_BITS / 2, NUMBER_BITS / 3, NUMBER_BITS / 4][(count - 1) % WIDEST]
    }

    /// `places` has a bit for each number that is a boolean.
    pub fn with_booleans(self, places: u8) -> Self {
        Self(self.0 | u64::from(places) << NUMBER_BITS)
    }

    #[inline(always)]
    pub fn key(self) -> u64 {
        self.0 & !BOOLEANS
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        (self.0 >> COUNT_SHIFT) as usize + 1
    }

    #[inline(always)]
    pub fn number(self, place: usize) -> u64 {
        let bits = Self::bits_for(self.count());
        self.0 >> (bits * (self.count() - 1 - place) as u32) & ((1 << bits) - 1)
    }

    #[inline]
    pub fn item(self, place: usize) -> Item {
        let is_boolean = self.0 >> (NUMBER_BITS + place as u32) & 1 == 1;
        if is_boolean { Item::Bool(self.number(place) == 1) } else { Item::Int(self.number(place) as i64) }
    }
}

#[inline]
fn lengths(header: u64) -> [usize; 2] {
    [header, header >> LENGTH_BITS].map(|length| (length & ((1 << LENGTH_BITS) - 1)) as usize)
}

/// The record that `words` start with.
#[inline]
pub fn first(words: &[u64]) -> &[u64] {
    &words[..if words[0] < LONG { 1 } else { 1 + lengths(words[0]).iter().sum::<usize>() }]
}

pub fn each(mut words: &[u64]) -> impl Iterator<Item = &[u64]> {
    std::iter::from_fn(move || {
        let record = (!words.is_empty()).then(|| first(words))?;
        words = &words[record.len()..];
        Some(record)
    })
}

/// What equal records share.
pub fn identity(record: &[u64]) -> (u64, &[u64]) {
    Short::starting(record[0]).map_or_else(|| (0, key(record)), |short| (short.key(), &[][..]))
}

/// The key of a long record.
#[inline]
pub fn key(record: &[u64]) -> &[u64] {
    &record[1..=lengths(record[0])[0]]
}

/// Appends a long record. `spelling` is empty where it would be the key again.
pub fn push_long(key: &[u8], spelling: &[u8], out: &mut Vec<u64>) {
    out.push(LONG | (spelling.len().div_ceil(8) as u64) << LENGTH_BITS | key.len().div_ceil(8) as u64);
    for bytes in [key, spelling] {
        let (whole, rest) = bytes.as_chunks::<8>();
        out.extend(whole.iter().map(|&chunk| u64::from_le_bytes(chunk)));
        if !rest.is_empty() {
            out.push(rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }
}

/// Appends a record whose key is these words. It cannot be read as items.
pub fn push_opaque(words: &[u64], out: &mut Vec<u64>) {
    out.push(LONG | words.len() as u64);
    out.extend(words);
}

/// One step through a record.
#[derive(Clone, Copy, Debug)]
pub enum Item {
    None,
    Bool(bool),
    Int(i64),
    /// An integer past 64 bits. So many bytes follow, the lowest first.
    Big(usize),
    /// So many letters follow.
    Text(usize),
    /// So many items follow.
    Group(Group, usize),
    /// A text follows, which is its name; and then so many keys, each with its value.
    Made(Form, usize),
}

impl Item {
    #[inline(always)]
    pub fn write(self, bytes: &mut Vec<u8>) {
        let (mark, number) = match self {
            Self::Int(small) if (0..i64::from(NONE)).contains(&small) => return bytes.push(small as u8),
            Self::None => return bytes.push(NONE),
            Self::Bool(truth) => return bytes.push(if truth { TRUE } else { FALSE }),
            Self::Int(number) => (INT, (number << 1 ^ number >> 63) as u64),
            Self::Big(length) => (BIG, length as u64),
            Self::Made(form, length) => (MADE + form as u8, length as u64),
            Self::Text(length) => (TEXT, length as u64),
            Self::Group(group, length) => (GROUP + group as u8, length as u64),
        };
        bytes.push(mark);
        write_number(number, bytes);
    }
}

#[inline]
pub fn write_letters(letters: &[char], bytes: &mut Vec<u8>) {
    if letters.iter().fold(0, |all, &letter| all | u32::from(letter)) < 128 {
        bytes.extend(letters.iter().map(|&letter| letter as u8));
    } else {
        letters.iter().for_each(|&letter| write_number(letter.into(), bytes));
    }
}

/// Seven bits to a byte, the lowest first.
#[inline]
fn write_number(mut number: u64, bytes: &mut Vec<u8>) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
}

/// Goes through the items of a long record, as they were spelled.
pub struct Reader<'a> {
    words: &'a [u64],
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(record: &'a [u64]) -> Self {
        let [key, spelling] = lengths(record[0]);
        Self { words: &record[if spelling == 0 { 1 } else { 1 + key }..], at: 0 }
    }

    #[inline]
    fn byte(&mut self) -> u8 {
        let byte = (self.words[self.at / 8] >> (self.at % 8 * 8)) as u8;
        self.at += 1;
        byte
    }

    #[inline]
    fn number(&mut self) -> u64 {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte();
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                break;
            }
        }
        number
    }

    pub fn big(&mut self, length: usize) -> BigInt {
        BigInt::from_signed_bytes_le(&(0..length).map(|_| self.byte()).collect::<Vec<_>>())
    }

    /// The next item, which is a text.
    pub fn name(&mut self) -> String {
        let Item::Text(length) = self.item() else { unreachable!("a name is written as a text") };
        (0..length).map(|_| self.letter()).collect()
    }

    #[inline]
    pub fn letter(&mut self) -> char {
        char::from_u32(self.number() as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    #[inline]
    pub fn item(&mut self) -> Item {
        match self.byte() {
            small @ ..NONE => Item::Int(small.into()),
            NONE => Item::None,
            FALSE => Item::Bool(false),
            TRUE => Item::Bool(true),
            INT => {
                let folded = self.number();
                Item::Int((folded >> 1) as i64 ^ -((folded & 1) as i64))
            }
            BIG => Item::Big(self.number() as usize),
            TEXT => Item::Text(self.number() as usize),
            mark @ MADE.. => Item::Made(Form::ALL[usize::from(mark - MADE)], self.number() as usize),
            mark => Item::Group(Group::ALL[usize::from(mark - GROUP)], self.number() as usize),
        }
    }
}
