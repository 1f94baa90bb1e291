//! A game line that is a row of a spreadsheet.

use crate::text::number::has_leading_zero;

/// With a comma and a space between the cells that hold numbers, so that 10 and 100 are never read as 10,100.
///
/// A line is such a row if it has tabs, or if a comma with no space follows the game's name.
pub fn kept_apart(line: &str) -> String {
    let after_name = line
        .trim_start()
        .trim_start_matches(|letter: char| letter.is_alphabetic() || "-_'\" \u{feff}".contains(letter));
    let separator = match after_name.strip_prefix(',') {
        _ if line.contains('\t') => '\t',
        Some(rest) if !rest.starts_with(' ') => ',',
        _ => return line.into(),
    };
    let mut kept = String::new();
    let mut is_quoted = false;
    for (at, letter) in line.char_indices() {
        is_quoted ^= letter == '"';
        let is_digit = |letter: char| letter.is_ascii_digit();
        let starts_a_number = |next: &str| next.starts_with(is_digit) && !has_leading_zero(next);
        let is_between_numbers = || {
            kept.strip_suffix('"').unwrap_or(&kept).ends_with(is_digit)
                && starts_a_number(line[at..].trim_start_matches([separator, ' ', '"']))
        };
        if letter == separator && !is_quoted && is_between_numbers() { kept.push_str(", ") } else { kept.push(letter) }
    }
    kept
}
