//! The game line of a game that is typed in a notation of its own. Its values keep their case and their signs.

use super::draft::{Draft, param_called};
use crate::error::{Result, bad_input};
use crate::game::{Form, Game, Kind};
use crate::text::prose::list;
use crate::text::{did_you_mean, normalized, quoted, squashed};
use std::sync::Arc;

const QUOTES: [char; 3] = ['"', '“', '”'];

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;\u{feff}".contains(letter)
}

fn bare(value: &str) -> &str {
    let value = value.trim_matches(|letter| is_gap(letter) || QUOTES.contains(&letter));
    value.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(value)
}

/// None if the line names another kind of game.
pub(super) fn read_game(line: &str, kinds: &[Arc<Kind>]) -> Option<Result<Game>> {
    let line = line.trim_start_matches(|letter| is_gap(letter) || QUOTES.contains(&letter));
    let (name, rest) =
        line.split_at(line.find(|letter: char| !letter.is_alphabetic() && letter != '-').unwrap_or(line.len()));
    let name = squashed(&normalized(name));
    let has_text = |kind: &Kind| kind.params.iter().any(|param| matches!(param.form, Form::Text(_)));
    let kind = kinds.iter().find(|kind| has_text(kind) && (kind.name == name || kind.aliases.contains(&name)))?;
    Some(read_settings(kind, rest.trim_start_matches(':')))
}

fn read_settings(kind: &Arc<Kind>, text: &str) -> Result<Game> {
    let mut draft = Draft::new(kind);
    // A value runs up to the next key, since a shell has taken its quotation marks away.
    let mut keys = Vec::new();
    for (at, _) in text.match_indices('=').filter(|&(at, _)| !text[at + 1..].starts_with('>')) {
        let before = text[..at].trim_end();
        let start = before.trim_end_matches(char::is_alphabetic).len();
        let names = || kind.params.iter().map(|param| param.key.as_str());
        let key = &before[start..];
        let param = param_called(kind, key).ok_or_else(|| {
            let all = list(names().map(String::from), "and");
            bad_input!(
                "{} means nothing in {}.{} Its keys are {all}.",
                quoted(key),
                kind.name,
                did_you_mean(key, names())
            )
        })?;
        keys.push((param, start, at + 1));
    }
    let ends = keys.iter().map(|key| key.1).chain([text.len()]);
    let starts = [(&kind.params[0], 0)].into_iter().chain(keys.iter().map(|key| (key.0, key.2)));
    for ((param, start), end) in starts.zip(ends) {
        let value = without_flag(&mut draft, text[start..end].trim_end_matches(is_gap))?;
        if start > 0 || !bare(value).is_empty() {
            draft.set(param, bare(value))?;
        }
    }
    draft.finish()
}

/// Applies a last word such as `misere`, and returns what stands before it.
fn without_flag<'a>(draft: &mut Draft<'_>, value: &'a str) -> Result<&'a str> {
    let Some((rest, word)) = value.rsplit_once(' ').filter(|(rest, _)| !rest.trim_end().ends_with(['>', ':'])) else {
        return Ok(value);
    };
    let kind = draft.kind;
    for param in &kind.params {
        if matches!(&param.form, Form::Choice(choices) if choices.iter().any(|choice| choice.flags.contains(&normalized(word))))
        {
            return if rest.trim().is_empty() { Ok(value) } else { draft.set(param, word).map(|()| rest) };
        }
    }
    Ok(value)
}
