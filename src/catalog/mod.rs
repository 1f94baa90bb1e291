//! The list of games, and where a game line or a rule file becomes one of them.

mod cards;
mod cells;
mod draft;
mod game_line;
mod literal;
mod rule_line;
#[cfg(test)]
mod tests;
mod text_line;

pub use crate::games::scripted::is_rule_name;
pub use cards::{BLANK_RULE, Card, NEW_RULE, cards, game_named, search};
pub use draft::{LINE_LIMIT, read_setting};
pub use rule_line::read_settings;

use rule_line::find_param;

use crate::error::Result;
use crate::game::{Game, Kind, Over, Range, Spec};
use crate::games::scripted::{self, shipped::SHIPPED};
use crate::python::SOURCE_LIMIT;
use crate::text::{files, normalized, squashed};
use std::path::Path;
use std::sync::{Arc, LazyLock};

/// The games that are built in.
pub fn kinds() -> &'static [Arc<Kind>] {
    static KINDS: LazyLock<Vec<Arc<Kind>>> =
        LazyLock::new(|| crate::games::kinds().into_iter().map(Arc::new).collect());
    &KINDS
}

/// The games that ship as rule files.
pub fn shipped() -> impl Iterator<Item = &'static Arc<Kind>> {
    SHIPPED.iter().map(|shipped| shipped.kind())
}

pub fn is_shipped(spec: &Spec) -> bool {
    shipped().any(|kind| spec.is_of_kind(kind))
}

/// Reads a line that names one of the games that ship. It never reads a file.
pub fn read(line: &str) -> Result<Game> {
    read_game(line, kinds())
}

/// The same, with other built-in games.
pub fn read_game(line: &str, kinds: &[Arc<Kind>]) -> Result<Game> {
    draft::check_length(line)?;
    if let Some(game) = text_line::read_game(line, kinds) {
        return game;
    }
    let line = &cells::kept_apart(line);
    let word_ends =
        line.match_indices(|letter: char| letter.is_whitespace() || "(:".contains(letter)).map(|(at, _)| at);
    let named = word_ends.take(8).chain([line.len()]).filter_map(|end| {
        let name = squashed(&normalized(&line[..end]));
        let shipped = SHIPPED
            .iter()
            .find(|shipped| squashed(shipped.name) == name || shipped.aliases.contains(&name.as_str()))?;
        Some((shipped, line[end..].trim_start_matches(':')))
    });
    match named.last() {
        Some((shipped, settings)) => read_settings(shipped.kind(), settings),
        None => game_line::read_game(line, kinds),
    }
}

/// The kind of game that a rule's text describes. `name` starts its game lines.
pub fn rule(name: &str, text: &str) -> Result<Arc<Kind>> {
    let name = if name.contains(char::is_whitespace) { format!("\"{name}\"") } else { name.into() };
    scripted::kind(&name, text).map(Arc::new)
}

/// Ranges whose keys are as they were typed.
pub fn range_of(game: &Game, typed: &[Over]) -> Result<Range> {
    let exact = |over: &Over| match game.spec.member(&over.key) {
        Some(_) => Ok(over.clone()),
        None => Ok(Over { key: find_param(&game.spec.kind, &over.key)?.key.clone(), ..over.clone() }),
    };
    Range::new(&game.spec, typed.iter().map(exact).collect::<Result<_>>()?)
}

pub const RULE_LIMIT_KIB: u64 = (SOURCE_LIMIT >> 10) as u64;

pub fn read_rule_text(path: &Path) -> Result<String> {
    files::read_text(path, RULE_LIMIT_KIB)
}

/// Reads a game from the words of a command line, of which the first may be the path of a rule file.
pub fn read_words(words: &[String]) -> Result<Game> {
    let line = words.join(" ");
    let Some((path, settings)) = split_path(words.first().map_or("", String::as_str), &line) else {
        return read(&line);
    };
    draft::check_length(&line)?;
    let text = read_rule_text(Path::new(path))?;
    read_settings(&rule(path, &text).map_err(|fault| fault.at(path))?, settings)
}

/// A file with any other ending is opened as a lesson.
pub fn is_rule_path(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
}

/// That of a rule file, or of a solution in any language.
pub fn is_code_path(path: &Path) -> bool {
    let is_compiled =
        |ending: &std::ffi::OsStr| ["cpp", "cc", "java"].iter().any(|own| ending.eq_ignore_ascii_case(own));
    is_rule_path(path) || path.extension().is_some_and(is_compiled)
}

/// The path that a line starts with, if it does, and the rest.
fn split_path<'a>(first_word: &'a str, line: &'a str) -> Option<(&'a str, &'a str)> {
    let is_rule = |path: &str| path.to_lowercase().ends_with(".py") || Path::new(path).is_file();
    if Path::new(first_word).is_file() {
        return Some((first_word, &line[first_word.len()..]));
    }
    let line = line.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    let in_quotes = line.strip_prefix(['"', '\'']).and_then(|rest| rest.split_once(&line[..1]));
    let up_to_ending =
        line.find(".py ").map(|at| line.split_at(at + ".py".len())).filter(|(path, _)| Path::new(path).is_file());
    let first = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let missing = Some((first_word, "")).filter(|(path, _)| !path.contains('='));
    in_quotes.into_iter().chain(up_to_ending).chain([first]).chain(missing).find(|(path, _)| is_rule(path))
}
