//! Whole numbers: `1,000,000`, `1.5e6`, `2^31-1`; and lists of them as heaps.

use super::{normalized, quoted};
use crate::error::{Fault, Result, bad_input, past_limit};

pub const HEAP_LIMIT: usize = 100;

pub fn read_number(text: &str) -> Result<u64> {
    number(&tightened(&normalized(text)))
}

/// The same, with a minus sign or none. It is the sign of the first term, so `-2^3-1` is refused.
pub fn read_integer(text: &str) -> Result<i128> {
    let tight = tightened(&normalized(text));
    match tight.strip_prefix('-').filter(|size| !size.contains(['+', '-'])) {
        Some(size) => Ok(-i128::from(number(size)?)),
        None => number(&tight).map(i128::from),
    }
}

/// One number for each heap.
pub fn read_heaps(text: &str) -> Result<Vec<u64>> {
    let text = tightened(&normalized(text));
    let inner = unbracketed(&text);
    let mut heaps = Vec::new();
    for listed in inner.split(';').flat_map(|part| part.split(", ")) {
        if !heaps.is_empty() && has_leading_zero(listed.trim()) {
            return Err(neither_number_nor_heaps(inner));
        }
        let summands: Vec<&str> = listed.split('+').map(str::trim).collect();
        if let Some(pair) = summands.windows(2).find(|pair| is_power(pair[0]) && is_digits(pair[1])) {
            let power = number(pair[0])?;
            let small = number(pair[1])?;
            let sum = u128::from(power) + u128::from(small);
            return Err(bad_input!(
                "{} is ambiguous: one heap or two? Write {sum} for one heap, or {power}+{small} for two.",
                quoted(&pair.join("+"))
            ));
        }
        for summand in summands {
            // Brackets announce a list, so [100,200] is two heaps; [1,000] cannot be.
            let is_list = inner.len() < text.len() && !summand.contains(",0");
            push_heaps(summand, is_list, &mut heaps)?;
        }
    }
    if heaps.len() > HEAP_LIMIT {
        return Err(past_limit!("There are {} heaps, and the limit is {HEAP_LIMIT}. Use fewer heaps.", heaps.len()));
    }
    Ok(heaps)
}

fn push_heaps(text: &str, is_list: bool, heaps: &mut Vec<u64>) -> Result<()> {
    let separator = [' ', ','].into_iter().find(|&separator| text.contains(separator));
    let separator = match separator {
        Some(separator) if is_list || ungrouped(text).is_none() => separator,
        _ => {
            heaps.push(number(text)?);
            return Ok(());
        }
    };
    for part in text.split(separator) {
        if has_leading_zero(part) {
            return Err(neither_number_nor_heaps(text));
        }
        push_heaps(part, is_list && separator == ',', heaps)?;
    }
    Ok(())
}

fn neither_number_nor_heaps(text: &str) -> Fault {
    bad_input!(
        "{} is neither one number nor a list of heaps. Groups of digits have exactly three, as in 1,000; \
         heaps are written 3+4+5.",
        quoted(text)
    )
}

pub fn unbracketed(text: &str) -> &str {
    let pairs = [('[', ']'), ('{', '}'), ('(', ')')];
    let inner = pairs.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.map_or(text, str::trim)
}

/// Such digits continue a number, as in `1 000`; they do not start another.
pub fn has_leading_zero(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// Without spaces around operators, so that the spaces that are left separate things.
pub fn tightened(text: &str) -> String {
    let mut tight = text.replace("**", "^").replace("e+", "e").replace(" ,", ",");
    for operator in ["^", "*", "+", "-"] {
        tight = tight.replace(&format!(" {operator}"), operator).replace(&format!("{operator} "), operator);
    }
    tight
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_power(text: &str) -> bool {
    text.contains(['^', 'e']) && !text.contains([' ', '-'])
}

/// The digits of a number that is written in groups of three.
fn ungrouped(text: &str) -> Option<String> {
    let separator = text.chars().find(|letter| matches!(letter, ',' | ' ' | '_' | '\'' | '.'))?;
    let groups: Vec<&str> = text.split(separator).collect();
    let regular = !text.starts_with('0') && groups[1..].iter().all(|group| group.len() == 3);
    // One point could be a decimal point; an underscore can be nothing but a separator.
    let certain = separator == '_' || (regular && (separator != '.' || groups.len() > 2));
    (certain && groups.iter().all(|group| is_digits(group))).then(|| groups.concat())
}

/// A term, or a power with an offset: `2^31-1`.
fn number(text: &str) -> Result<u64> {
    if text.is_empty() {
        return Err(bad_input!("A number is missing. Type a whole number, such as 20."));
    }
    if text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit())) {
        return Err(bad_input!("{} is negative. Only whole numbers from 0 up make sense here.", quoted(text)));
    }
    let value = match text.find(['+', '-']) {
        Some(sign) if is_power(&text[..sign]) && !text[..sign].ends_with(['e', '^']) => {
            let power = term(&text[..sign], text)?;
            let offset = term(&text[sign + 1..], text)?;
            if text[sign..].starts_with('+') {
                power.saturating_add(offset)
            } else {
                power.checked_sub(offset).ok_or_else(|| bad_input!("{} is negative.", quoted(text)))?
            }
        }
        _ => term(text, text)?,
    };
    u64::try_from(value).map_err(|_| too_large(text))
}

fn term(text: &str, whole: &str) -> Result<u128> {
    let power = |base: u128, exponent: &str| {
        let exponent = u32::try_from(integer(unbracketed(exponent), whole)?).ok();
        exponent.and_then(|exponent| base.checked_pow(exponent)).ok_or_else(|| too_large(whole))
    };
    let (factor, scale) = if let Some((left, exponent)) = text.split_once('^') {
        let (factor, base) = left.split_once('*').unwrap_or(("1", left));
        (factor, power(integer(base, whole)?, exponent)?)
    } else if let Some((factor, exponent)) = text.split_once('e').filter(|(_, exponent)| is_digits(exponent)) {
        (factor, power(10, exponent)?)
    } else {
        (text, 1)
    };
    let decimal = factor.split_once('.').filter(|(units, fraction)| is_digits(units) && is_digits(fraction));
    let Some((units, fraction)) = decimal else {
        return integer(factor, whole)?.checked_mul(scale).ok_or_else(|| too_large(whole));
    };
    if scale == 1 && fraction.len() == 3 && units != "0" {
        return Err(bad_input!(
            "{} is ambiguous: the point could be a decimal point or mark thousands. \
             Write {units}{fraction} or {units}.",
            quoted(whole)
        ));
    }
    let fraction = fraction.trim_end_matches('0');
    let scaled = integer(&format!("{units}{fraction}"), whole)?.checked_mul(scale).ok_or_else(|| too_large(whole))?;
    let divisor = 10u128.checked_pow(fraction.len() as u32).filter(|&divisor| scaled.is_multiple_of(divisor));
    divisor.map(|divisor| scaled / divisor).ok_or_else(|| bad_input!("{} is not a whole number.", quoted(whole)))
}

fn integer(text: &str, whole: &str) -> Result<u128> {
    let digits = ungrouped(text).unwrap_or_else(|| text.to_owned());
    if is_digits(&digits) {
        digits.parse().map_err(|_| too_large(whole))
    } else if is_digits(&digits.replace([',', ' '], "")) {
        Err(bad_input!("{} is not one number. Groups of digits have exactly three, as in 1,000.", quoted(whole)))
    } else {
        Err(bad_input!("{} is not a whole number. Write it like 20, 1,000, 1e6 or 2^31-1.", quoted(whole)))
    }
}

fn too_large(text: &str) -> Fault {
    past_limit!("{} is too large. Numbers run to 2^64 - 1, which is {}.", quoted(text), u64::MAX)
}
