//! Tells code in another language from Python with a slip in it.

use crate::error::{Fault, bad_input};

/// The first whose sign is in the text counts.
const SIGNS: [(&str, &[&str]); 9] = [
    ("Java", &["public boolean", "static boolean"]),
    ("C#", &["public bool "]),
    ("C++", &["#include", "public:", "std::", "vector<"]),
    ("Rust", &["impl Solution", "pub fn ", "-> bool {"]),
    ("Kotlin", &["): Boolean"]),
    ("JavaScript", &["function", "=> {", "): boolean"]),
    ("Swift", &["-> Bool {"]),
    ("Go", &["func "]),
    ("C", &["(int "]),
];

/// For a text that does not parse.
pub fn other_than_python(text: &str) -> Option<Fault> {
    let lines = || text.lines().map(str::trim);
    let is_python = lines().any(|line| line.starts_with("def ") && line.contains(':') || line == "class Solution:");
    let by_sign = SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| text.contains(sign))).map(|&(name, _)| name);
    let by_ending = lines().find_map(|line| match line {
        "end" => Some("Ruby"),
        "}" | "};" => Some("another language"),
        _ => None,
    });
    let language = by_sign.or(by_ending).filter(|_| !is_python)?;
    Some(bad_input!("This looks like {language}. Only a solution in Python 3 can be checked."))
}
