//! What Enter, Tab, Backspace and Home do to Python. Places are in characters, as the text field counts them.

use std::ops::Range;

const UNIT: &str = "    ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    NewLine,
    Indent,
    Dedent,
    Backspace,
    Home,
}

fn byte_of(text: &str, place: usize) -> usize {
    text.char_indices().nth(place).map_or(text.len(), |(at, _)| at)
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn one_less(indent: &str) -> &str {
    indent.strip_suffix('\t').unwrap_or_else(|| &indent[..indent.len().saturating_sub(1) / UNIT.len() * UNIT.len()])
}

/// Changes the text and returns the new selection; or `None` where the key should do what it does in any text.
pub fn apply(text: &mut String, selection: Range<usize>, stroke: Stroke) -> Option<Range<usize>> {
    let selected = byte_of(text, selection.start)..byte_of(text, selection.end);
    let line_start = text[..selected.start].rfind('\n').map_or(0, |at| at + 1);
    let before = &text[line_start..selected.start];
    let unit = if text.contains("\n\t") { "\t" } else { UNIT };
    let (replaced, new, stays_selected) = match stroke {
        Stroke::NewLine => {
            let code = before.split('#').next().unwrap_or_default().trim();
            let indent = match code.split(' ').next() {
                _ if code.ends_with([':', '(', '[', '{']) => indent_of(before).to_owned() + unit,
                Some("return" | "break" | "continue" | "pass") => one_less(indent_of(before)).into(),
                _ => indent_of(before).into(),
            };
            (selected, format!("\n{indent}"), false)
        }
        Stroke::Backspace if selected.is_empty() && !before.is_empty() && indent_of(before) == before => {
            (line_start..selected.start, one_less(before).to_owned(), false)
        }
        Stroke::Backspace => return None,
        Stroke::Home => {
            let code = line_start + indent_of(&text[line_start..]).len();
            let place = text[..code].chars().count();
            return (selected.start != code).then_some(place..place);
        }
        Stroke::Indent if selected.is_empty() => {
            (selected, unit[before.chars().count() % unit.len()..].to_owned(), false)
        }
        Stroke::Indent | Stroke::Dedent => {
            let last = selected.end - usize::from(text[selected.clone()].ends_with('\n'));
            let lines = line_start..text[last..].find('\n').map_or(text.len(), |at| last + at);
            let shifted = text[lines.clone()].split('\n').map(|line| match stroke {
                Stroke::Indent => format!("{unit}{line}"),
                _ => format!("{}{}", one_less(indent_of(line)), &line[indent_of(line).len()..]),
            });
            (lines, shifted.collect::<Vec<_>>().join("\n"), !selected.is_empty())
        }
    };
    let start = text[..replaced.start].chars().count();
    let (old_length, new_length) = (text[replaced.clone()].chars().count(), new.chars().count());
    text.replace_range(replaced, &new);
    let cursor = if stroke == Stroke::Dedent {
        (selection.end + new_length).saturating_sub(old_length).max(start)
    } else {
        start + new_length
    };
    Some(if stays_selected { start..start + new_length } else { cursor..cursor })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_keep_to_pythons_indentation() {
        for (before, stroke, after) in [
            ("def f():«»", Stroke::NewLine, "def f():\n    «»"),
            ("    if é:  # why«»", Stroke::NewLine, "    if é:  # why\n        «»"),
            ("        return 1«»", Stroke::NewLine, "        return 1\n    «»"),
            ("if a:\n\tif b:«»", Stroke::NewLine, "if a:\n\tif b:\n\t\t«»"),
            ("      «»x", Stroke::Backspace, "    «»x"),
            ("    ab«»", Stroke::Home, "    «»ab"),
            ("ab«»", Stroke::Indent, "ab  «»"),
            ("a«\nb\n»c", Stroke::Indent, "«    a\n    b»\nc"),
            ("    a«»b", Stroke::Dedent, "a«»b"),
        ] {
            let place = |mark: char| before.chars().position(|letter| letter == mark).unwrap();
            let mut text = before.replace(['«', '»'], "");
            let selection = apply(&mut text, place('«')..place('»') - 1, stroke).unwrap();
            text.insert(byte_of(&text, selection.end), '»');
            text.insert(byte_of(&text, selection.start), '«');
            assert_eq!(text, after);
        }
    }
}
