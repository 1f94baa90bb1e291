//! What all readers do to text first, and how they complain about it.

use crate::error::{Result, bad_input};
use unicode_normalization::UnicodeNormalization;

pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The share of its letters that a word must have in common with the one that it is taken for.
const NEAR: f64 = 0.5;

/// Lower case, with plain digits, dashes and single spaces, and without quotation marks.
pub fn normalized(text: &str) -> String {
    // Compatibility folding would turn 2³¹ into 231, so exponents get their caret first.
    let mut marked = String::with_capacity(text.len());
    let mut raised = false;
    for letter in text.chars() {
        let is_raised = SUPERSCRIPTS.contains(&letter);
        if is_raised && !raised {
            marked.push('^');
        }
        raised = is_raised;
        marked.push(letter);
    }
    let plain: String = marked
        .nfkc()
        .flat_map(char::to_lowercase)
        .filter_map(|letter| match letter {
            '\u{2010}'..='\u{2015}' | '−' => Some('-'),
            '×' | '·' | '⋅' => Some('*'),
            '、' => Some(','),
            '"' | '`' | '“' | '”' | '„' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
            '‘' | '’' => Some('\''),
            other => Some(other),
        })
        .collect();
    plain
        .split_whitespace()
        .map(|word| word.trim_matches('\''))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// A chat or a web page puts fences round code. Each becomes an empty line, so that every other keeps its number.
pub fn without_fences(text: &str) -> String {
    text.lines().map(|line| if line.trim_start().starts_with("```") { "" } else { line }).collect::<Vec<_>>().join("\n")
}

/// Without the separators that names are written with: `can_i_win` is `caniwin`.
pub fn squashed(word: &str) -> String {
    word.chars().filter(|letter| !matches!(letter, ' ' | '-' | '_' | '\'')).collect()
}

/// A piece of the user's text, fit to stand in a message.
pub fn quoted(text: &str) -> String {
    let printable: String =
        text.chars().take(60).map(|letter| if letter.is_control() { '?' } else { letter }).collect();
    format!("“{}”", super::prose::shortened(&printable, 40))
}

/// " Did you mean “x”?", with its space in front, if a known word is near. Otherwise nothing.
pub fn did_you_mean<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = squashed(word).to_lowercase().chars().take(40).collect();
    let likeness = |candidate: &str| {
        let candidate = squashed(candidate).to_lowercase();
        let is_its_start =
            word.len().min(candidate.len()) >= 3 && (candidate.starts_with(&word) || word.starts_with(&candidate));
        strsim::normalized_damerau_levenshtein(&word, &candidate).max(if is_its_start { NEAR } else { 0.0 })
    };
    let nearest = known
        .into_iter()
        .filter(|known| likeness(known) >= NEAR)
        .reduce(|best, next| if likeness(next) > likeness(best) { next } else { best });
    nearest.map(|nearest| format!(" Did you mean {}?", quoted(nearest))).unwrap_or_default()
}

/// Where [`decoded`] falls back on the western code page: the name of another that fits far better.
pub fn likelier_encoding(bytes: &[u8]) -> Option<&'static str> {
    if std::str::from_utf8(bytes).is_ok() || bytes.contains(&0) {
        return None;
    }
    let mut detector = chardetng::EncodingDetector::new(chardetng::Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, chardetng::Utf8Detection::Deny);
    let reads_otherwise =
        guess.decode_without_bom_handling(bytes).0 != encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
    // A letter or two are too little to go by.
    (reads_otherwise && bytes.iter().filter(|byte| !byte.is_ascii()).count() >= 4).then(|| guess.name())
}

/// The text of a file in UTF-8, UTF-16 or Windows' western code page, with `\n` line ends.
pub fn decoded(bytes: &[u8]) -> Result<String> {
    use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=255, 0, ..] => (UTF_16LE, 0),
        [0, 1..=255, ..] => (UTF_16BE, 0),
        _ if std::str::from_utf8(bytes).is_ok() => (UTF_8, 0),
        _ => (WINDOWS_1252, 0),
    });
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    if text.contains('\0') {
        return Err(bad_input!("This is not a text file. Save it as plain text, in UTF-8."));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
