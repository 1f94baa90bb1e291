//! An octal code: what taking each amount may leave of a heap.

use super::{normalized, quoted, squashed};
use crate::error::{Result, bad_input, past_limit};

/// The largest amount that a code can speak of.
pub const LONGEST_CODE: usize = 64;

/// What a move leaves of its heap. Each is one bit of a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaves {
    Nothing = 1,
    OneHeap = 2,
    TwoHeaps = 4,
}

impl Leaves {
    pub const ALL: [Self; 3] = [Self::Nothing, Self::OneHeap, Self::TwoHeaps];

    pub fn words(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::OneHeap => "one heap",
            Self::TwoHeaps => "two heaps",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    /// By amount, from 0. Only the first may be a last digit of 0.
    digits: Vec<u8>,
    /// Whether two heaps must differ in size, as in Grundy's game, which is no octal game for that reason.
    pub must_differ: bool,
}

impl Code {
    /// The first digit is 0 or 4, and the others are below 8.
    pub fn of(digits: &[u8]) -> Self {
        let length = digits.iter().rposition(|&digit| digit != 0).unwrap_or_default() + 1;
        Self { digits: digits[..length].to_vec(), must_differ: false }
    }

    pub fn unequal() -> Self {
        Self { digits: vec![4], must_differ: true }
    }

    pub fn read(text: &str) -> Result<Self> {
        let plain = normalized(text).replace(['*', ','], ".").replace(' ', "");
        if ["unequal", "grundy", "grundysgame"].contains(&squashed(&plain).as_str()) {
            return Ok(Self::unequal());
        }
        let split = if plain == "4" || plain == "0" { Some((plain.as_str(), "")) } else { plain.split_once('.') };
        let Some((before, after)) = split.filter(|(before, after)| {
            (before.to_string() + after).parse::<f64>().is_ok() && after.bytes().all(|byte| byte.is_ascii_digit())
        }) else {
            return Err(bad_input!(
                "{} is not a code. Write it with its point, like 0.77, or write unequal for Grundy's game.",
                quoted(text)
            ));
        };
        if !["", "0", "4"].contains(&before) {
            return Err(bad_input!(
                "The digit before the point of a code is 0 or 4, and {} has {}: a move that takes nothing must split.",
                quoted(text),
                quoted(before)
            ));
        }
        if let Some(digit) = after.chars().find(|&digit| digit > '7') {
            return Err(bad_input!("A code's digits run from 0 to 7, and {} has a {digit}.", quoted(text)));
        }
        let digits: Vec<u8> =
            std::iter::once(if before == "4" { 4 } else { 0 }).chain(after.bytes().map(|byte| byte - b'0')).collect();
        Some(Self::of(&digits))
            .filter(|code| code.largest_amount() <= LONGEST_CODE)
            .ok_or_else(|| past_limit!("A code is limited to {LONGEST_CODE} digits after its point."))
    }

    /// Whether a word of a game line can only be meant as a code.
    pub fn is_meant_by(word: &str) -> bool {
        word == "unequal"
            || word.split_once('.').is_some_and(|(before, after)| {
                ["", "0", "4"].contains(&before) && !after.is_empty() && after.bytes().all(|byte| byte.is_ascii_digit())
            })
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The place of the last digit that is not 0.
    pub fn largest_amount(&self) -> usize {
        self.digits.len() - 1
    }

    pub fn allows(&self, amount: usize, leaves: Leaves) -> bool {
        self.digits.get(amount).is_some_and(|digit| digit & leaves as u8 != 0)
    }

    /// Ascending.
    pub fn amounts_that_leave(&self, leaves: Leaves) -> Vec<usize> {
        (0..self.digits.len()).filter(|&amount| self.allows(amount, leaves)).collect()
    }

    /// The octal game with one more kind of move, or one fewer.
    pub fn toggled(&self, amount: usize, leaves: Leaves) -> Self {
        let mut digits = self.digits.clone();
        digits.resize(digits.len().max(amount + 1), 0);
        digits[amount] ^= leaves as u8;
        Self::of(&digits)
    }
}

impl std::fmt::Display for Code {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.must_differ {
            return formatter.write_str("unequal");
        }
        let after: String = self.digits[1..].iter().map(u8::to_string).collect();
        write!(formatter, "{}.{after:0<1}", self.digits[0])
    }
}
