//! Numbers and lists inside sentences.

/// 1234567 as "1,234,567".
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 stone", "2 stones".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A small number as a word.
pub fn spelled(number: u64) -> String {
    const WORDS: [&str; 11] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    if number <= 10 { WORDS[number as usize].into() } else { grouped(number) }
}

/// "3rd", "11th".
pub fn ordinal(number: u128) -> String {
    let ending = match (number % 10, number / 10 % 10) {
        (_, 1) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    grouped(number) + ending
}

/// "a, b or c".
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "2, 8, 32 and 5 more". Commas separate here, so the digits are not grouped.
pub fn list_some(numbers: &[u64], most: usize) -> String {
    let more = (numbers.len() > most).then(|| format!("{} more", grouped((numbers.len() - most) as u64)));
    list(numbers.iter().take(most).map(u64::to_string).chain(more), "and")
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// At most `most` characters, the last of them an ellipsis if any were cut.
pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.to_owned() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

/// Exact while an f64 can be, and after that a lower bound.
pub fn large_count(count: f64) -> String {
    if count < 1e15 { grouped(count as u64) } else { format!("over {}", power_of_ten((count.log10() - 1e-6) as u32)) }
}

pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// "10⁶".
pub fn power_of_ten(exponent: u32) -> String {
    let raised = exponent.to_string().bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect::<String>();
    format!("10{raised}")
}

/// A lead: "+4", "−3" or "0".
pub fn signed(number: impl Into<i128>) -> String {
    let number = number.into();
    format!("{}{}", if number > 0 { "+" } else { "" }, signed_if_negative(number))
}

pub fn signed_if_negative(number: impl Into<i128>) -> String {
    let number = number.into();
    format!("{}{}", if number < 0 { "−" } else { "" }, grouped(number.unsigned_abs()))
}

/// "3+4+5".
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Those that are not empty, one after another.
pub fn sentences<'a>(each: impl IntoIterator<Item = &'a str>) -> String {
    joined(each.into_iter().filter(|sentence| !sentence.is_empty()), " ")
}
