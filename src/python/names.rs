//! The names that real Python has. They tell a gap of ours from a slip of the user's.

/// `tests/python/list_names.py` writes it. Each line is an owner and some of its names.
const NAMES: &str = include_str!("library/names.txt");

/// A puzzle site imports each of these, and everything from it.
pub const SITE_MODULES: [&str; 14] = [
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "typing",
];

/// The owner is a module, or the word "type" and a type.
pub fn of(owner: &str) -> impl Iterator<Item = &'static str> {
    let lines = NAMES.lines().filter_map(move |line| line.strip_prefix(owner)?.strip_prefix(':'));
    lines.flat_map(str::split_whitespace)
}

pub fn has(owner: &str, name: &str) -> bool {
    of(owner).any(|known| known == name)
}

/// The module in which a puzzle site finds a name. The last import counts, but a hint hides nothing.
pub fn module_with(name: &str) -> Option<&'static str> {
    let working = SITE_MODULES.into_iter().rev().filter(|&module| module != "typing");
    working.chain(["typing"]).find(|module| has(module, name))
}

/// The import that would bring a name, if we have its module.
pub fn import_for(name: &str) -> Option<String> {
    let is_ours = |module: &str| !["re", "datetime", "random", "statistics"].contains(&module);
    if name == "sys" || (SITE_MODULES.contains(&name) && is_ours(name)) {
        return Some(format!("import {name}"));
    }
    let of_classes = [("enum", "Enum IntEnum auto"), ("dataclasses", "dataclass field"), ("abc", "ABC abstractmethod")];
    if let Some((module, _)) = of_classes.iter().find(|(_, names)| names.split(' ').any(|own| own == name)) {
        return Some(format!("from {module} import {name}"));
    }
    // A name of one letter is more likely a slip.
    let module = module_with(name).filter(|&module| is_ours(module) && name.len() > 1)?;
    Some(format!("from {module} import {name}"))
}
