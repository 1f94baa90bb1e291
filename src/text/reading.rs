//! What all readers do to text first, and how they complain about it.

use super::prose::{SUPERSCRIPTS, shortened};
use unicode_normalization::UnicodeNormalization;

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
    format!("“{}”", shortened(&printable, 40))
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
