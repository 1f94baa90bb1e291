//! From text as people save or paste it to a syntax tree.

use super::error::{Cause, Error, Result};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, ModModule, PySourceType, Stmt};
use ruff_python_parser::{Parsed, parse_unchecked_source};
use ruff_text_size::{Ranged, TextSize};

pub const SOURCE_LIMIT: usize = 256 << 10;
/// In nodes of the tree, of which a level of brackets can take several.
const DEEPEST: usize = 1000;

pub struct Source {
    pub text: String,
    line_starts: Vec<usize>,
    parsed: Parsed<ModModule>,
}

/// Runs `work` on a stack that holds the deepest tree that a text of this length can have. Even dropping a tree
/// recurses.
pub fn with_room_for<T>(text: &str, work: impl FnOnce() -> T) -> Result<T> {
    if text.len() > SOURCE_LIMIT {
        return Err(Error::new(Cause::TooLarge, "The text is longer than 256 KiB, which is the limit"));
    }
    if cfg!(target_arch = "wasm32") && deepest_chain(text) > DEEPEST {
        return Err(Error::new(
            Cause::TooLarge,
            "Something here is nested too deep, or is too long a chain, for the web page",
        ));
    }
    let bytes = (1 << 20) + (text.len() << 13).min(16 << 20) + 256 * text.len();
    Ok(stacker::maybe_grow(bytes, bytes, work))
}

/// More than the depth of the text's tree, found without recursing, since a browser's stack of calls cannot grow.
fn deepest_chain(text: &str) -> usize {
    /// The parser takes about this many calls to enter a bracket.
    const BRACKET: usize = 8;
    let mut lexer = ruff_python_parser::lexer::lex(text, ruff_python_parser::Mode::Module);
    // The depths at which the open brackets began.
    let mut opened: Vec<usize> = Vec::new();
    let (mut depth, mut deepest) = (0, 0);
    loop {
        depth = match lexer.next_token() {
            TokenKind::EndOfFile => return deepest,
            TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => {
                opened.push(depth);
                depth + BRACKET
            }
            TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => opened.pop().unwrap_or_default() + 2,
            TokenKind::Comma | TokenKind::Newline => opened.last().map_or(0, |start| start + BRACKET),
            TokenKind::NonLogicalNewline | TokenKind::Comment => depth,
            _ => depth + 1,
        };
        deepest = deepest.max(depth);
    }
}

fn parse(text: &str) -> Parsed<ModModule> {
    parse_unchecked_source(text, PySourceType::Python)
}

/// Without the indentation of its first line of code.
fn dedented(text: &str) -> String {
    let first =
        text.lines().find(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#')).unwrap_or_default();
    let indent = &first[..first.len() - first.trim_start().len()];
    text.split('\n').map(|line| line.strip_prefix(indent).unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

/// Spaces of other kinds become plain ones, except inside strings.
fn with_plain_spaces(text: String) -> String {
    let is_odd = |letter: char| !letter.is_ascii() && letter.is_whitespace();
    if !text.contains(is_odd) {
        return text;
    }
    let plain = text.replace(is_odd, " ");
    let parsed = parse(&plain);
    let is_text = |kind| matches!(kind, TokenKind::String | TokenKind::FStringMiddle);
    let mut strings = parsed.tokens().iter().filter(|token| is_text(token.kind())).map(Ranged::range).peekable();
    let kept = |(original, (offset, replaced)): (char, (usize, char))| {
        while strings.next_if(|string| string.end().to_usize() <= offset).is_some() {}
        if strings.peek().is_some_and(|string| string.start().to_usize() <= offset) { original } else { replaced }
    };
    text.chars().zip(plain.char_indices()).map(kept).collect()
}

impl Source {
    /// Must run inside [`with_room_for`].
    pub fn read(text: &str) -> Result<Self> {
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\u{1a}', '\0'])
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let text = dedented(&with_plain_spaces(text));
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let source = Self { parsed: parse(&text), text, line_starts };
        if let Some(error) = source.parsed.errors().first() {
            let line = source.line_of(error.location.start());
            let message =
                hint_for(source.line_text(line)).map_or_else(|| format!("SyntaxError: {}", error.error), String::from);
            return Err(Error::new(Cause::Syntax, message).on_line(Some(line)));
        }
        let mut nesting = Nesting::default();
        nesting.visit_body(source.statements());
        match nesting.too_deep_at {
            Some(offset) => Err(Error::new(Cause::TooLarge, "This is nested too deep, or is too long a chain")
                .on_line(Some(source.line_of(offset)))),
            None => Ok(source),
        }
    }

    pub fn statements(&self) -> &[Stmt] {
        self.parsed.suite()
    }

    pub fn line_of(&self, offset: TextSize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset.to_usize().min(self.text.trim_end().len())) as u32
    }

    fn line_text(&self, line: u32) -> &str {
        self.text[self.line_starts[line as usize - 1]..].lines().next().unwrap_or_default()
    }

    /// The comment that follows `offset` on its line.
    pub fn comment_after(&self, offset: TextSize) -> Option<&str> {
        Some(self.text[offset.to_usize()..].lines().next()?.split_once('#')?.1)
    }
}

/// What is wrong with a line that does not parse, where that is a known slip.
fn hint_for(line: &str) -> Option<&'static str> {
    let line = line.trim();
    let prints_bare = |(at, word): (usize, &str)| {
        let follows = line[at + word.len()..].trim_start();
        (at == 0 || line[..at].ends_with([' ', ':']))
            && follows.starts_with(|next: char| next.is_alphanumeric() || "\"'[_>".contains(next))
    };
    if line.match_indices("print ").any(prints_bare) {
        Some("This is Python 2. In Python 3, print needs brackets: print(x)")
    } else if ["yeild ", "yiled ", "retrun ", "reutrn "].iter().any(|slip| line.contains(slip)) {
        Some("SyntaxError: check the spelling of “yield” or “return”")
    } else if line.contains("<>") {
        Some("This is Python 2. In Python 3, “<>” is written “!=”")
    } else if line.contains(['“', '”', '‘', '’']) {
        Some("SyntaxError: Python needs straight quotation marks, \" or '")
    } else {
        None
    }
}

#[derive(Default)]
struct Nesting {
    depth: usize,
    too_deep_at: Option<TextSize>,
}

impl Nesting {
    fn enter(&mut self, start: impl FnOnce() -> TextSize, walk: impl FnOnce(&mut Self)) {
        if self.depth >= DEEPEST {
            self.too_deep_at.get_or_insert_with(start);
            return;
        }
        self.depth += 1;
        walk(self);
        self.depth -= 1;
    }
}

impl<'a> Visitor<'a> for Nesting {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.enter(|| statement.start(), |inner| visitor::walk_stmt(inner, statement));
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.enter(|| expression.start(), |inner| visitor::walk_expr(inner, expression));
    }

    /// Patterns are refused unread.
    fn visit_pattern(&mut self, _: &'a ruff_python_ast::Pattern) {}

    fn visit_interpolated_string_element(&mut self, element: &'a ruff_python_ast::InterpolatedStringElement) {
        self.enter(|| element.start(), |inner| visitor::walk_interpolated_string_element(inner, element));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_nests_counts_as_a_chain() {
        for piece in ["n + ", "-", "(", "f(x).", "lambda: ", "a if b else "] {
            assert!(deepest_chain(&piece.repeat(4000)) >= 4000, "{piece}");
        }
        for (start, piece) in [("[", "(1, -2), "), ("", "x = f(y) + 1\n"), ("{", "'a': [1],\n"), ("", "# +\n")] {
            assert!(deepest_chain(&format!("{start}{}", piece.repeat(4000))) < 40, "{piece}");
        }
    }
}
