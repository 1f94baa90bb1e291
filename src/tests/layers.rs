//! The shape of the source itself.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// From the bottom up. Each may import only those before it.
const LAYERS: [&str; 23] = [
    "halving",
    "method",
    "error",
    "text",
    "work",
    "store",
    "python",
    "game",
    "solve",
    "explain",
    "games",
    "catalog",
    "formula",
    "judge",
    "practice",
    "model",
    "views",
    "lesson",
    "export",
    "app",
    "api",
    "cli",
    "bench_support",
];

/// Between the files of each of these, and of each folder in it, imports run one way.
const ONE_WAY: [&str; 8] =
    ["text", "explain/pattern", "explain/typed", "games/can_i_win", "catalog", "model", "lesson", "app"];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Each file of the product with its layer, and its code without comments and tests.
fn sources() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |path: PathBuf| {
        let inner = path.strip_prefix(&root).unwrap().with_extension("");
        let layer = inner.iter().next().unwrap().to_string_lossy().into_owned();
        let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code: Vec<&str> = product.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
        let is_product = !inner.iter().any(|name| name == "tests")
            && path.extension().is_some_and(|ending| ending == "rs")
            && !["lib", "main", "bin"].contains(&layer.as_str());
        is_product.then(|| (layer, inner, code.join("\n")))
    };
    files_in(&root).into_iter().filter_map(source).collect()
}

#[test]
fn folders_import_only_downward() {
    let height = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut imports = 0;
    for (layer, path, code) in sources() {
        let own = height(&layer).unwrap_or_else(|| panic!("{layer} has no place among the layers"));
        let depth = path.iter().count() - usize::from(path.ends_with("mod"));
        assert!(!code.contains(&"super::".repeat(depth)), "{path:?} reaches the root through super");
        for rest in code.split("crate::").skip(1) {
            let imported: String =
                rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
            assert!(height(&imported).is_some_and(|other| other <= own), "{path:?} imports “{imported}”");
            imports += 1;
        }
    }
    assert!(imports > 300);
}

#[test]
fn only_the_catalog_names_the_games_and_only_the_top_draws() {
    for (layer, path, code) in sources() {
        assert!(["games", "catalog"].contains(&layer.as_str()) || !code.contains("crate::games"), "{path:?}");
        assert!(
            ["views", "export", "app", "cli", "bench_support"].contains(&layer.as_str()) || !code.contains("egui"),
            "{path:?}"
        );
    }
}

#[test]
fn the_language_knows_nothing_of_games_and_reaches_nothing_outside() {
    for (_, path, code) in sources().into_iter().filter(|(layer, ..)| layer == "python") {
        for means in [
            "crate::error",
            "crate::work",
            "text::files",
            "std::fs",
            "std::io",
            "std::env",
            "std::net",
            "std::process",
            "time::",
        ] {
            assert!(!code.contains(means), "{path:?} has “{means}”");
        }
    }
}

#[test]
fn no_view_can_ask_the_rules_a_solver_or_a_recording() {
    for (_, path, code) in sources().into_iter().filter(|(layer, ..)| layer == "views") {
        for means in [
            "work::Job",
            "&Job",
            "Planner",
            "finish(",
            ".await",
            ".rules)",
            ".rules.",
            "crate::solve",
            "Trace",
            "closed_forms",
        ] {
            assert!(!code.contains(means), "{path:?} has “{means}”");
        }
    }
}

#[test]
fn few_places_ask_what_kind_of_game_they_have() {
    // A match on the valuation is counted by its arm for leads.
    let spellings = [
        ".has_points()",
        "Valuation::Lead",
        "= Valuation::Grundy",
        ".script()",
        "offers.script.is_",
        "parts_of.is_",
        "Plot.shows_starts_of(",
    ];
    let mut places = Vec::new();
    for (_, path, code) in sources().into_iter().filter(|(layer, ..)| layer != "games") {
        let asks = code.lines().filter(|line| spellings.iter().any(|spelling| line.contains(spelling)));
        places.extend(asks.map(|line| format!("{path:?}: {}", line.trim())));
    }
    assert!((1..=30).contains(&places.len()), "{}", places.join("\n"));
}

/// The names in a path such as `super::a::B`.
type Route = Vec<String>;

/// Every path in the code, with those in braces spelt out. A name alone is one too, but not that of a member.
fn routes_in(code: &str) -> Vec<Route> {
    let is_of_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut routes = Vec::new();
    let mut open_braces: Vec<Route> = Vec::new();
    let mut route = Route::new();
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let (name, after) = rest.split_at(rest.find(|letter| !is_of_name(letter)).unwrap_or(rest.len()));
        if name.is_empty() {
            rest = &rest[first.len_utf8()..];
            match first {
                '}' => drop(open_braces.pop()),
                '.' => rest = rest.trim_start_matches(is_of_name),
                _ => {}
            }
            continue;
        }
        route.push(name.into());
        rest = after;
        if let Some(inside) = after.strip_prefix("::{") {
            open_braces.push(std::mem::take(&mut route));
            rest = inside;
        } else if let Some(next) = after.strip_prefix("::").filter(|next| next.starts_with(is_of_name)) {
            rest = next;
        } else {
            routes.push([open_braces.concat(), std::mem::take(&mut route)].concat());
        }
    }
    routes
}

/// From the root, for a path that stands in `module`.
fn resolved(module: &Path, route: &[String]) -> PathBuf {
    let mut path = module.to_owned();
    for name in route {
        match name.as_str() {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name),
        }
    }
    path
}

/// A file's re-exports, and the rest of it without its declarations of modules.
fn split_off_reexports(code: &str) -> (String, String) {
    let (mut reexports, mut rest) = (String::new(), String::new());
    let mut is_in_reexport = false;
    for line in code.split_inclusive('\n') {
        let after_visibility = line.strip_prefix("pub").and_then(|line| line.split_once(' ')).map(|(_, item)| item);
        is_in_reexport |= after_visibility.is_some_and(|item| item.starts_with("use "));
        if is_in_reexport {
            reexports += line;
            is_in_reexport = !line.contains(';');
        } else if !after_visibility.unwrap_or(line).starts_with("mod ") {
            rest += line;
        }
    }
    (reexports, rest)
}

/// The imports that go round in a circle in `folder`. A folder inside it counts as one file.
fn circles_in(folder: &Path, files: &[(PathBuf, String)]) -> Vec<String> {
    let part_of = |path: &Path| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_str()?.to_owned());
    let parts: BTreeSet<String> = files.iter().filter_map(|(path, _)| part_of(path)).collect();
    let (_, front) = files.iter().find(|(path, _)| *path == folder.join("mod")).expect("a folder has a mod.rs");
    let (reexports, front) = split_off_reexports(front);
    let origin = |route: Route| Some((route.last()?.clone(), part_of(&resolved(folder, &route))));
    let origins: BTreeMap<String, Option<String>> = routes_in(&reexports).into_iter().filter_map(origin).collect();

    let mut imports = BTreeSet::new();
    for (path, code) in files {
        let Some(importer) = part_of(path) else { continue };
        let module = if path.ends_with("mod") { path.parent().unwrap() } else { path };
        for route in routes_in(if importer == "mod" { &front } else { code }) {
            let Some(name) = part_of(&resolved(module, &route)) else { continue };
            let imported = match origins.get(&name) {
                Some(origin) => origin.clone(),
                None if route.len() > 1 && parts.contains(&name) => Some(name),
                None if route.len() > 1 => Some("mod".into()),
                None => None,
            };
            imports.extend(imported.filter(|imported| *imported != importer).map(|to| (importer.clone(), to)));
        }
    }
    // An import is in no circle if nothing leads to it, or nothing leads on from it.
    loop {
        let (importers, imported): (BTreeSet<String>, BTreeSet<String>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importers.contains(to));
        if imports.len() == before {
            return imports.iter().map(|(from, to)| format!("{from} → {to}")).collect();
        }
    }
}

#[test]
fn inside_a_folder_imports_run_one_way() {
    let files: Vec<(PathBuf, String)> = sources().into_iter().map(|(_, path, code)| (path, code)).collect();
    for listed in ONE_WAY {
        let fronts = files.iter().filter(|(path, _)| path.starts_with(listed) && path.ends_with("mod"));
        let folders: Vec<&Path> = fronts.filter_map(|(path, _)| path.parent()).collect();
        assert!(!folders.is_empty(), "{listed} is no folder");
        for folder in folders {
            let circles = circles_in(folder, &files);
            assert!(circles.is_empty(), "in {folder:?}: {}", circles.join(", "));
        }
    }
}

#[test]
fn a_circle_is_found_however_it_is_spelt() {
    let circles = |front: &str, a: &str, b: &str| {
        let front = format!("mod a;\npub mod b;\npub use a::{{\n    A,\n}};\n{front}");
        let files = [("f/mod", front.as_str()), ("f/a", a), ("f/b/mod", ""), ("f/b/inner", b)];
        circles_in(Path::new("f"), &files.map(|(path, code)| (path.into(), code.into()))).join(", ")
    };
    assert_eq!(circles("", "", "use crate::f::A;"), "");
    assert_eq!(circles("fn g(a: u8) { x.A }", "use super::g;", ""), "");
    assert_eq!(circles("", "use super::{b::{self, B}};", "use crate::f::A;"), "a → b, b → a");
    assert_eq!(circles("", "fn g() { super::b::h() }", "use super::super::a::C;"), "a → b, b → a");
    assert_eq!(circles("struct M(A);", "use super::M;", ""), "a → mod, mod → a");
}
