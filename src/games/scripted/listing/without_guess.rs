//! A rule's text without its `guess`, which would give the answers away, and without what is there only for that.
//!
//! Where it is unclear whether the rule needs a statement, the statement stays, so that the text still runs.

use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, ExprContext, Parameters, PySourceType, Stmt};
use ruff_text_size::{Ranged, TextRange};
use std::collections::BTreeSet;
use std::ops::Range;

const GUESS: &str = "guess";
/// What a program around the rule reads.
const READ: [&str; 6] = ["start", "moves", "scored_moves", "split_moves", "result", "misere"];
/// Methods that change their object even where their result is used.
const CHANGING: [&str; 5] = ["pop", "popleft", "popitem", "setdefault", "append"];
/// Enough for the deepest text that compiles.
const STACK: usize = 32 << 20;

type Names = BTreeSet<String>;
/// A stretch of the text, and what takes its place.
type Edit = (Range<usize>, &'static str);

/// What a statement does with names.
#[derive(Default)]
struct Uses {
    binds: Names,
    reads: Names,
    /// Those whose values it may change when it runs, and those that its functions may change when they are called.
    changes: Names,
    changes_later: Names,
    /// Those that it reads outside any function, and so may call.
    reads_now: Names,
    /// Those that `global` or a loop names.
    globals: Names,
    counters: Names,
    /// Take a `guess` out of a statement that does more than define it.
    cuts: Vec<Edit>,
    read_by_cuts: Names,
}

impl Uses {
    fn of(statement: &Stmt) -> Self {
        let mut uses = Self::default();
        uses.walk(statement);
        uses.reads.retain(|name| !uses.counters.contains(name));
        uses
    }

    fn walk(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.binds.insert(function.name.to_string());
                function.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                function.returns.iter().for_each(|annotation| self.visit_expr(annotation));
                self.function(Some(&function.parameters), |inner| inner.visit_body(&function.body));
                return;
            }
            Stmt::ClassDef(class) => {
                // Its body binds attributes, not globals.
                let mut binds = std::mem::take(&mut self.binds);
                binds.insert(class.name.to_string());
                let cuts = self.cuts.len();
                visitor::walk_stmt(self, statement);
                self.binds = binds;
                if self.cuts.drain(cuts..).count() > 0 {
                    self.reads.extend(self.read_by_cuts.clone());
                }
                return;
            }
            Stmt::Assign(assign) if let [Expr::Tuple(targets)] = &assign.targets[..] => {
                if let Expr::Tuple(values) = &*assign.value
                    && targets.len() == values.len()
                {
                    return targets.iter().zip(values).for_each(|(target, value)| self.pair(target, value));
                }
            }
            Stmt::Global(global) => self.globals.extend(global.names.iter().map(ToString::to_string)),
            Stmt::For(each) => self.counters.extend(Self::of_expression(&each.target).binds),
            Stmt::AugAssign(assign) => self.reads.extend(holder(&assign.target)),
            // A call whose result is dropped is made for what it changes.
            Stmt::Expr(alone) if let Expr::Call(call) = &*alone.value => {
                if call.func.is_attribute_expr() {
                    self.changes.extend(holder(&call.func));
                }
                if holder(&call.func).is_none_or(|name| name != "print") {
                    self.changes.extend(call.arguments.args.iter().filter_map(holder));
                }
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn of_expression(expression: &Expr) -> Self {
        let mut uses = Self::default();
        uses.visit_expr(expression);
        uses
    }

    /// One name of `a, b = 1, 2`.
    fn pair(&mut self, target: &Expr, value: &Expr) {
        if target.as_name_expr().is_some_and(|name| name.id == GUESS) {
            self.cuts.extend([(span(target.range()), "_"), (span(value.range()), "None")]);
            self.read_by_cuts.extend(Self::of_expression(value).reads);
        } else {
            self.visit_expr(target);
            self.visit_expr(value);
        }
    }

    /// Adds what a function's body does with names that are not its own.
    fn function(&mut self, parameters: Option<&Parameters>, body: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        body(&mut inner);
        if let Some(parameters) = parameters {
            self.visit_parameters(parameters);
            inner.binds.extend(parameters.iter().map(|parameter| parameter.name().to_string()));
        }
        let own = &inner.binds - &inner.globals;
        self.reads.extend(&(&inner.reads | &inner.read_by_cuts) - &own);
        self.changes_later.extend(&(&(&inner.changes | &inner.changes_later) | &inner.globals) - &own);
    }
}

impl<'a> Visitor<'a> for Uses {
    /// Only a statement inside another comes here.
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        let defined = match statement {
            Stmt::FunctionDef(function) => Some(function.name.to_string()),
            Stmt::Assign(assign) if assign.targets.len() == 1 => holder(&assign.targets[0]),
            Stmt::AnnAssign(assign) => holder(&assign.target),
            _ => None,
        };
        if defined.is_some_and(|name| name == GUESS) {
            self.cuts.push((span(statement.range()), "pass"));
            self.read_by_cuts.extend(Self::of(statement).reads);
            self.binds.insert(GUESS.into());
        } else {
            self.walk(statement);
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx == ExprContext::Load => {
                self.reads.insert(name.id.to_string());
                self.reads_now.insert(name.id.to_string());
            }
            Expr::Name(name) => drop(self.binds.insert(name.id.to_string())),
            Expr::Lambda(lambda) => {
                return self.function(lambda.parameters.as_deref(), |inner| inner.visit_expr(&lambda.body));
            }
            Expr::Subscript(item) if item.ctx != ExprContext::Load => self.changes.extend(holder(expression)),
            Expr::Attribute(field) if field.ctx != ExprContext::Load || CHANGING.contains(&field.attr.as_str()) => {
                self.changes.extend(holder(expression));
            }
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }

    fn visit_comprehension(&mut self, each: &'a ruff_python_ast::Comprehension) {
        self.visit_expr(&each.iter);
        each.ifs.iter().for_each(|condition| self.visit_expr(condition));
    }

    fn visit_alias(&mut self, alias: &'a ruff_python_ast::Alias) {
        let name = alias.asname.as_ref().unwrap_or(&alias.name);
        self.binds.extend(name.split('.').next().map(String::from));
    }
}

fn span(range: TextRange) -> Range<usize> {
    range.start().to_usize()..range.end().to_usize()
}

/// The `a` of `a.b[c]`.
fn holder(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Name(name) => Some(name.id.to_string()),
        Expr::Attribute(field) => holder(&field.value),
        Expr::Subscript(item) => holder(&item.value),
        _ => None,
    }
}

/// The statements that give these names their values, and those that they read in turn.
fn behind(all: &[Uses], mut names: Names, may_take: impl Fn(&Uses, &Names) -> bool) -> BTreeSet<usize> {
    let mut taken = BTreeSet::new();
    loop {
        let count = taken.len();
        for (place, uses) in all.iter().enumerate().rev() {
            let matters = !uses.binds.is_disjoint(&names) || !uses.changes.is_disjoint(&names);
            if matters && may_take(uses, &names) && taken.insert(place) {
                names.extend(uses.reads.iter().cloned());
            }
        }
        if taken.len() == count {
            return taken;
        }
    }
}

fn uses_of(statements: &[Stmt]) -> Vec<Uses> {
    let mut all: Vec<Uses> = statements.iter().map(Uses::of).collect();
    let numbers: Names = statements
        .iter()
        .filter_map(Stmt::as_assign_stmt)
        .filter(|assign| assign.value.is_number_literal_expr())
        .filter_map(|assign| holder(&assign.targets[0]))
        .collect();
    for uses in &mut all {
        uses.changes.retain(|name| !numbers.contains(name));
    }
    if all.iter().any(|uses| !uses.changes_later.is_empty()) {
        for place in 0..all.len() {
            let called = behind(&all, all[place].reads_now.clone(), |uses, names| !uses.binds.is_disjoint(names));
            let changes: Names = called.into_iter().flat_map(|other| all[other].changes_later.clone()).collect();
            all[place].changes.extend(changes);
        }
    }
    all
}

/// For each statement, whether it is there only for the guess or leans on one that is.
fn only_for_guess(all: &[Uses]) -> Vec<bool> {
    // A test of the guess may fill the rule's tables on its way, but the rule does not wait for that.
    let is_no_test = |uses: &Uses, names: &Names| !uses.reads.contains(GUESS) || !uses.binds.is_disjoint(names);
    let needed = behind(all, READ.map(String::from).into(), is_no_test);
    let of_guess = all.iter().flat_map(|uses| uses.read_by_cuts.iter().cloned()).chain([GUESS.into()]);
    let mut gone = &behind(all, of_guess.collect(), |_, _| true) - &needed;
    loop {
        let count = gone.len();
        let names: Names = gone.iter().flat_map(|&place| all[place].binds.iter().cloned()).collect();
        let leaning = (0..all.len()).filter(|place| !needed.contains(place) && !all[*place].reads.is_disjoint(&names));
        gone.extend(leaning);
        if gone.len() == count {
            return (0..all.len()).map(|place| gone.contains(&place)).collect();
        }
    }
}

fn speaks_of_guess(words: &str) -> bool {
    words.to_lowercase().contains(GUESS)
}

/// The sentences of a docstring that speak of the guess.
fn docstring_edits(text: &str, statement: &Stmt) -> Vec<Edit> {
    let Some(literal) = statement.as_expr_stmt().and_then(|alone| alone.value.as_string_literal_expr()) else {
        return Vec::new();
    };
    let mut edits = Vec::new();
    for part in &literal.value {
        let content = span(part.content_range());
        let mut start = content.start;
        for (offset, letter) in text[content.clone()].char_indices() {
            let end = content.start + offset + letter.len_utf8();
            let (sentence, rest) = (&text[start..end], &text[end..content.end]);
            let ends_title = start == content.start && rest.starts_with('\n');
            let ends_sentence = ".!?".contains(letter) && rest.starts_with([' ', '\n']);
            let ends_line =
                rest.strip_prefix('\n').is_some_and(|next| next.starts_with('\n') || next.starts_with("Guess"));
            if rest.trim().is_empty() || ends_title || ends_sentence || ends_line {
                if speaks_of_guess(sentence) {
                    edits.push((start..end, ""));
                }
                start = end;
            }
        }
    }
    edits
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Past the line's own end.
fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}

/// A statement with the comments above it, and those below that do not head the next one.
fn with_its_comments(text: &str, statements: &[Stmt], place: usize) -> Edit {
    let own = span(statements[place].range());
    let earliest = place.checked_sub(1).map_or(0, |before| line_end(text, span(statements[before].range()).end));
    let next = statements.get(place + 1).map(|next| span(next.range()).start);
    let mut end = next.map_or(text.len(), |next| line_start(text, next));
    if earliest > own.start || end < own.end {
        // It shares its line with another.
        return (own, "pass");
    }
    while next.is_some() && end > own.end && text[line_start(text, end - 1)..].starts_with('#') {
        end = line_start(text, end - 1);
    }
    // The empty lines before it stay, to part its neighbours.
    let blank = text[earliest..].len() - text[earliest..].trim_start_matches('\n').len();
    (earliest + blank..end, "")
}

/// Each run of comments that speaks of the guess.
fn comment_edits(text: &str, comments: &[Range<usize>]) -> Vec<Edit> {
    let goes_on = |above: &Range<usize>, below: &Range<usize>| {
        text[line_start(text, above.start)..above.start].trim().is_empty()
            && text[line_end(text, above.end)..below.start].trim_matches([' ', '\t']).is_empty()
    };
    let runs =
        comments.chunk_by(goes_on).filter(|run| run.iter().any(|comment| speaks_of_guess(&text[comment.clone()])));
    let erased = |comment: &Range<usize>| {
        let code = text[..comment.start].trim_end_matches([' ', '\t']);
        let has_own_line = code.is_empty() || code.ends_with('\n');
        (code.len()..if has_own_line { line_end(text, comment.end) } else { comment.end }, "")
    };
    runs.flatten().map(erased).collect()
}

fn edits(text: &str) -> Vec<Edit> {
    let parsed = ruff_python_parser::parse_unchecked_source(text, PySourceType::Python);
    let statements = parsed.suite();
    let all = uses_of(statements);
    if !all.iter().any(|uses| uses.binds.contains(GUESS) || !uses.cuts.is_empty()) {
        return Vec::new();
    }
    let is_gone = only_for_guess(&all);
    let is_called = all.iter().zip(&is_gone).any(|(uses, is_gone)| !is_gone && uses.reads.contains(GUESS));
    if is_called {
        return Vec::new();
    }
    let comments = parsed.tokens().iter().filter(|token| token.kind() == TokenKind::Comment);
    let mut edits = comment_edits(text, &comments.map(|token| span(token.range())).collect::<Vec<_>>());
    for (place, uses) in all.into_iter().enumerate() {
        if is_gone[place] {
            edits.push(with_its_comments(text, statements, place));
        } else {
            edits.extend(uses.cuts);
            edits.extend(docstring_edits(text, &statements[place]));
        }
    }
    edits
}

/// `text` must compile. A rule whose own moves call `guess` keeps it.
pub fn without_guess(text: &str) -> String {
    if !text.contains(GUESS) {
        return text.trim().into();
    }
    let mut edits = stacker::maybe_grow(STACK, STACK, || edits(text));
    edits.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    let mut kept = String::new();
    let mut done = 0;
    for (range, replacement) in edits {
        if range.start >= done {
            kept += &text[done..range.start];
            kept += replacement;
        }
        done = done.max(range.end);
    }
    (kept + &text[done..]).trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    const RULE: &str = "start = 20\n\n\ndef moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]";

    #[test]
    fn a_guess_goes_in_any_spelling_with_all_that_serves_only_it() {
        for guess in [
            "def guess(n):\n    return n % 7 not in (0, 2)  # Period 7.\n    # Or so.",
            "guess = lambda n: n % 7 not in (0, 2)",
            "from typing import Callable\nguess: Callable = lambda n: n % 7 > 2",
            "# Period 7:\n# 0 and 2 lose.\n\nLOST = {0, 2}\ndef wins(n):\n    return n % 7 not in LOST\nguess = wins",
            "from functools import cache\n@cache\ndef guess(n):\n    return any(not guess(to) for to in moves(n))",
            "lost = set()\nfor n in range(start):\n    if n % 7 in (0, 2):\n        lost.add(n)\n\
             guess = lambda n: n not in lost",
            "lost = []\ndef fill(table, last):\n    table += range(0, last, 7)\nfill(lost, start)\n\
             guess = lambda n: n not in lost",
            "lost = []\ndef fill():\n    lost.append(7)\nfill()\ndef guess(n):\n    return n not in lost",
            "class Theory:\n    def wins(self, n):\n        return n % 7\nguess = Theory().wins",
            "if start > 7:\n    def guess(n):\n        return n % 7\nelse:\n    guess = bool",
            "def guess(n):\n    return n % 7\nassert guess(1)\nprint(guess(start))\n\
             def label(n):\n    return str(guess(n))",
            "from math import isqrt as guess",
        ] {
            assert_eq!(without_guess(&format!("{RULE}\n\n\n{guess}\n")), RULE, "{guess}");
            let between = RULE.replace("def moves", &format!("{guess}\n\n\ndef moves"));
            assert_eq!(without_guess(&between), RULE, "{guess}");
        }
    }

    #[test]
    fn what_the_rule_needs_stays() {
        for (text, kept) in [
            (
                "K = 3\nstart = K\ndef guess(n):\n    return n % K\n# The moves.\nmoves = range",
                "K = 3\nstart = K\n# The moves.\nmoves = range",
            ),
            (
                "T = []\ndef fill():\n    T.append(1)\nfill()\nstart = T[0]\nguess = lambda n: n in T",
                "T = []\ndef fill():\n    T.append(1)\nfill()\nstart = T[0]",
            ),
            ("start = 3; guess = lambda n: n % 7\nmoves = range", "start = 3; pass\nmoves = range"),
            ("P = 7\nstart, guess = 3, lambda n: n % P", "start, _ = 3, None"),
            ("if True:\n    start = 3\n    def guess(n):\n        return n % 7", "if True:\n    start = 3\n    pass"),
            (
                "\"\"\"Take\n\nTake one. My guess is that\nmultiples of 7 lose. Go.\n\"\"\"\n\
                 start = 3  # See guess: 7\n# A guess:\n# seven\nmoves = range\nguess = bool",
                "\"\"\"Take\n\nTake one. Go.\n\"\"\"\nstart = 3\nmoves = range",
            ),
        ] {
            assert_eq!(without_guess(text), kept);
        }
        for whole in [
            "def guess(n):\n    return n % 2\nstart = 4\ndef moves(n):\n    return range(guess(n))",
            "# Guess a number.\nstart = 4\ndef moves(n):\n    guess = n // 2\n    return range(guess)",
        ] {
            assert_eq!(without_guess(whole), whole);
        }
    }
}
