//! Tells code in another language, or in Python 2, from Python 3 with a slip in it.

use crate::error::{Fault, bad_input};

/// The first whose sign is in the text counts.
const SIGNS: [(&str, &[&str]); 10] = [
    (
        "Java",
        &[
            "boolean can",
            "boolean divisor",
            "boolean winner",
            "public boolean",
            "static boolean",
            "String stoneGame",
            "import java",
        ],
    ),
    ("C#", &["public bool ", "public string ", "int StoneGame"]),
    ("C++", &["#include", "public:", "std::", "vector<", "struct Solution"]),
    ("Java", &["public int ", "(int[] "]),
    ("Rust", &["impl Solution", "pub fn ", "-> bool {"]),
    ("Kotlin", &["): Boolean"]),
    ("JavaScript", &["function", "=> {", "): boolean"]),
    ("Swift", &["-> Bool {"]),
    ("Go", &["func "]),
    ("C", &["(int "]),
];

/// Those that the user's own compiler builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Java,
}

impl Language {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Java => "Java",
        }
    }

    pub fn of_ending(ending: &str) -> Option<Self> {
        match ending {
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    pub fn of_text(text: &str) -> Option<Self> {
        let name =
            name_of_other(text).filter(|_| crate::python::compile(&crate::text::without_fences(text)).is_err())?;
        [Self::Cpp, Self::Java].into_iter().find(|language| language.name() == name)
    }
}

/// For a text that does not parse.
pub fn other_than_python(text: &str) -> Option<Fault> {
    let language = name_of_other(text)?;
    Some(match Language::of_text(text) {
        Some(_) if crate::work::IN_BROWSER => {
            bad_input!("This looks like {language}. Checking it needs the desktop program, and your own compiler.")
        }
        Some(_) => bad_input!("This looks like {language}. It is compiled and run only when you ask for that."),
        None => bad_input!("This looks like {language}. A solution can be checked in Python 3, C++ or Java."),
    })
}

fn name_of_other(text: &str) -> Option<&'static str> {
    let lines = || text.lines().map(str::trim);
    let is_python = lines().any(|line| line.starts_with("def ") && line.contains(':') || line == "class Solution:");
    let by_sign = SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| text.contains(sign))).map(|&(name, _)| name);
    let by_ending = lines().find_map(|line| match line {
        "end" => Some("Ruby"),
        "}" | "};" => Some("another language"),
        _ => None,
    });
    if is_python { None } else { by_sign.or(by_ending) }
}

/// The exceptions that Python 3 raises where Python 2 had a list.
const LIST_WAS_WANTED: [&str; 8] = [
    "for +: 'TYPE'",
    "for *: 'TYPE'",
    "and 'TYPE'",
    "(not \"TYPE\") to list",
    "'TYPE' object does not support item",
    "'TYPE' object is not subscriptable",
    "'TYPE' has no len()",
    "'TYPE' object has no attribute",
];
const LIST_METHODS: [&str; 9] = ["append", "count", "extend", "index", "insert", "pop", "remove", "reverse", "sort"];

/// What the text relies on, if this exception of it is one that Python 2 would not have raised.
pub fn python_2_habit(exception: &str, text: &str) -> Option<&'static str> {
    let is_of_list_method = LIST_METHODS.iter().any(|method| exception.ends_with(&format!("'{method}'")));
    let wanted_list = |kind: &str| {
        let fits = LIST_WAS_WANTED.iter().any(|words| exception.contains(&words.replace("TYPE", kind)));
        fits && (is_of_list_method || !exception.starts_with("AttributeError")) && !exception.contains("+: 'int'")
    };
    let makes_iterators = ["map(", "filter(", "zip("].iter().any(|call| text.contains(call));
    // A puzzle site's editor starts Python 2 so.
    let has_old_heading = text.contains("class Solution(object)");
    let wanted_integer = exception.contains("'float' object cannot be") || exception.ends_with("slices, not float");
    if exception.contains("That is Python 2") {
        Some("Python 3 has no such method.")
    } else if wanted_list("range") {
        Some("In Python 3, range() gives no list: write list(range(…)).")
    } else if ["dict_keys", "dict_values", "dict_items"].into_iter().any(wanted_list) {
        Some("In Python 3, keys(), values() and items() give no lists: put list(…) round them.")
    } else if makes_iterators && wanted_list("generator") {
        Some("In Python 3, map(), filter() and zip() give no lists: put list(…) round them.")
    } else if has_old_heading && wanted_integer && text.replace("//", "").contains('/') {
        Some("In Python 3, “/” gives a float: write “//”.")
    } else {
        None
    }
}
