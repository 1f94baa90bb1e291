//! The shape of the source itself.

use std::path::{Path, PathBuf};

/// From the bottom up. Each may import only those before it.
const LAYERS: [&str; 21] = [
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
    "judge",
    "model",
    "views",
    "lesson",
    "export",
    "app",
    "api",
    "cli",
    "bench_support",
];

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
fn no_view_can_ask_the_rules_or_a_solver() {
    for (_, path, code) in sources().into_iter().filter(|(layer, ..)| layer == "views") {
        for means in ["work::Job", "&Job", "Planner", "finish(", ".await", ".rules)", ".rules."] {
            assert!(!code.contains(means), "{path:?} has “{means}”");
        }
    }
}
