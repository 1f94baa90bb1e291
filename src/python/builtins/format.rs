//! Format specifications, such as `>8,.2f`.

use super::{big, functions, repr};
use crate::python::error::{Result, raised, unsupported};
use crate::python::special::Special;
use crate::python::value::{Heap, Type, Value};
use num_traits::Signed;

/// Rust's own formatting goes no further.
const LONGEST: usize = 60_000;

#[derive(Clone, Copy, Default)]
pub struct Specification {
    pub fill: Option<char>,
    pub align: Option<char>,
    pub sign: Option<char>,
    pub is_alternate: bool,
    pub pads_with_zeros: bool,
    pub width: usize,
    pub grouping: Option<char>,
    pub precision: Option<usize>,
    pub kind: Option<char>,
}

/// Takes the next letter if it is one of these.
pub fn take(text: &mut &str, letters: &str) -> Option<char> {
    let letter = text.chars().next().filter(|&letter| letters.contains(letter))?;
    *text = &text[letter.len_utf8()..];
    Some(letter)
}

pub fn take_number(text: &mut &str) -> Result<Option<usize>> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    *text = rest;
    if digits.is_empty() { Ok(None) } else { checked_size(digits.parse().unwrap_or(u64::MAX)).map(Some) }
}

pub fn checked_size(size: u64) -> Result<usize> {
    if size > LONGEST as u64 { Err(unsupported!("a width or a precision above {LONGEST}")) } else { Ok(size as usize) }
}

impl Specification {
    fn read(written: &str) -> Result<Self> {
        let mut letters = written.chars();
        let fill = letters.next().filter(|_| letters.as_str().starts_with(['<', '>', '^', '=']));
        let text = &mut if fill.is_some() { letters.as_str() } else { written };
        let align = take(text, "<>^=");
        let sign = take(text, "+- ");
        if text.starts_with('z') {
            return Err(unsupported!("the format option “z”"));
        }
        let is_alternate = take(text, "#").is_some();
        let pads_with_zeros = fill.is_none() && take(text, "0").is_some();
        let width = take_number(text)?.unwrap_or_default();
        let grouping = take(text, ",_");
        let missing = || raised!(ValueError, "Format specifier missing precision");
        let precision = take(text, ".").map(|_| take_number(text)?.ok_or_else(missing)).transpose()?;
        let kind = text.chars().next();
        if text.chars().count() > 1 {
            return Err(raised!(ValueError, "Invalid format specifier '{written}'"));
        }
        Ok(Self { fill, align, sign, is_alternate, pads_with_zeros, width, grouping, precision, kind })
    }

    fn fill(&self) -> char {
        self.fill.unwrap_or(if self.pads_with_zeros { '0' } else { ' ' })
    }

    fn padded(&self, head: &str, body: &str, align: char) -> String {
        let lacking = self.width.saturating_sub(head.len() + body.chars().count());
        let fill = |count: usize| self.fill().to_string().repeat(count);
        match align {
            '<' => format!("{head}{body}{}", fill(lacking)),
            '^' => format!("{}{head}{body}{}", fill(lacking / 2), fill(lacking.div_ceil(2))),
            '=' => format!("{head}{}{body}", fill(lacking)),
            _ => format!("{}{head}{body}", fill(lacking)),
        }
    }

    pub fn text(&self, text: &str) -> String {
        let kept: String = text.chars().take(self.precision.unwrap_or(usize::MAX)).collect();
        self.padded("", &kept, self.align.unwrap_or('<'))
    }

    /// `digits` are put in groups of `size`, and `tail` follows them.
    fn number(&self, is_negative: bool, prefix: &str, digits: &str, size: usize, tail: &str) -> String {
        let sign = if is_negative { Some('-') } else { self.sign.filter(|&sign| sign != '-') };
        let head: String = sign.into_iter().chain(prefix.chars()).collect();
        let align = self.align.unwrap_or(if self.pads_with_zeros { '=' } else { '>' });
        let mut digits = digits.to_owned();
        if let Some(separator) = self.grouping
            && !digits.is_empty()
        {
            // Zeros that pad a number are grouped with it.
            let room =
                if (self.fill(), align) == ('0', '=') { self.width.saturating_sub(head.len() + tail.len()) } else { 0 };
            let count = (digits.len()..).find(|count| count + (count - 1) / size >= room).unwrap_or_default();
            let zeroed: Vec<char> = ("0".repeat(count - digits.len()) + &digits).chars().collect();
            let groups: Vec<String> = zeroed.rchunks(size).rev().map(String::from_iter).collect();
            digits = groups.join(&separator.to_string());
        }
        self.padded(&head, &(digits + tail), align)
    }

    /// A precision is the fewest digits, as after `%`.
    pub fn int(&self, heap: &Heap, value: Value) -> Result<String> {
        let number = heap.require_wide(value)?;
        let size = number.magnitude();
        let (prefix, digits) = match self.kind {
            Some('b') => ("0b", size.to_str_radix(2)),
            Some('o') => ("0o", size.to_str_radix(8)),
            Some('x') => ("0x", size.to_str_radix(16)),
            Some('X') => ("0X", size.to_str_radix(16).to_uppercase()),
            _ => ("", big::decimal(&number.abs())?),
        };
        let digits = "0".repeat(self.precision.unwrap_or_default().saturating_sub(digits.len())) + &digits;
        let group = if prefix.is_empty() { 3 } else { 4 };
        Ok(self.number(number.is_negative(), if self.is_alternate { prefix } else { "" }, &digits, group, ""))
    }

    pub fn float(&self, number: f64) -> Result<String> {
        if self.is_alternate {
            return Err(unsupported!("the format option “#” on a float"));
        }
        let size = number.abs() * if self.kind == Some('%') { 100.0 } else { 1.0 };
        let precision = self.precision.unwrap_or(6);
        let mut text = match self.kind.map(|kind| kind.to_ascii_lowercase()) {
            _ if !size.is_finite() => repr::float(size),
            Some('f' | '%') => format!("{size:.precision$}"),
            Some('e') => repr::with_python_exponent(&format!("{size:.precision$e}")),
            None if self.precision.is_none() => repr::float(size),
            kind => general(size, precision.max(1), kind.is_none()),
        };
        match self.kind {
            Some('%') => text.push('%'),
            Some('E' | 'F' | 'G') => text.make_ascii_uppercase(),
            _ => {}
        }
        let (digits, tail) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len()));
        Ok(self.number(number.is_sign_negative() && !number.is_nan(), "", digits, 3, tail))
    }
}

/// So many significant digits, with an exponent only where it is needed.
fn general(size: f64, significant: usize, keeps_point: bool) -> String {
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }.to_owned()
    };
    let scientific = format!("{size:.*e}", significant - 1);
    let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
    let power: i64 = exponent.parse().unwrap_or_default();
    if power < -4 || power >= significant as i64 - i64::from(keeps_point) {
        return repr::with_python_exponent(&format!("{}e{exponent}", trimmed(digits)));
    }
    let fixed = trimmed(&format!("{size:.*}", (significant as i64 - 1 - power) as usize));
    if keeps_point && !fixed.contains('.') { fixed + ".0" } else { fixed }
}

/// `format(value, written)`.
pub fn formatted(heap: &Heap, value: Value, written: &str) -> Result<String> {
    if written.is_empty() {
        return repr::str(heap, value);
    }
    if heap.own(value, Special::MemberName.id()).is_some() {
        // A member of an enumeration is formatted as what it prints as.
        let (text, plain) = (repr::str(heap, value)?, heap.plain(value));
        if plain != value && repr::str(heap, plain)? == text {
            return formatted(heap, plain, written);
        }
        return Ok(Specification::read(written)?.text(&text));
    }
    let is_integer = heap.type_of(value).is_a(Type::Int);
    if !is_integer && value.real().is_none() && !matches!(value, Value::Str(_)) {
        return Err(raised!(TypeError, "unsupported format string passed to {}.__format__", heap.type_name(value)));
    }
    let spec = Specification::read(written)?;
    heap.spend(8 + spec.width + spec.precision.unwrap_or_default())?;
    let is_plain = spec.sign.is_none() && !spec.is_alternate && spec.grouping.is_none();
    match (value, is_integer, spec.kind) {
        (Value::Str(span), _, None | Some('s')) if is_plain && spec.align != Some('=') => {
            Ok(spec.text(&heap.string(span)))
        }
        (Value::Str(_), ..) => {
            Err(raised!(ValueError, "Invalid format specifier '{written}' for object of type 'str'"))
        }
        (_, true, None | Some('d')) if spec.precision.is_none() => spec.int(heap, value),
        (_, true, Some('b' | 'o' | 'x' | 'X')) if spec.precision.is_none() && spec.grouping != Some(',') => {
            spec.int(heap, value)
        }
        (_, true, Some('c')) if is_plain && spec.precision.is_none() => {
            Ok(spec.number(false, "", "", 3, &functions::letter_of(heap.int(value)?)?.to_string()))
        }
        (_, false, None) | (_, _, Some('e' | 'E' | 'f' | 'F' | 'g' | 'G' | '%')) => spec.float(heap.real(value)?),
        (_, _, Some('n')) => Err(unsupported!("the format type “n”")),
        _ => Err(raised!(
            ValueError,
            "Invalid format specifier '{written}' for object of type '{}'",
            heap.type_name(value)
        )),
    }
}
