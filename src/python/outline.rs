//! What is known of a file's top level before it runs: its parameters, and where its names stand. It serves the
//! form and the messages. No result rests on it.

use super::code::Slot;
use crate::store::Datum;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// A name that the top level assigns just once, to a literal.
#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub value: Datum,
    /// From a comment such as `# 0..60`.
    pub range: Option<[i64; 2]>,
    /// Where its literal stands in the outline's text.
    pub(super) span: Range<usize>,
}

#[derive(Default)]
pub(super) struct Statement {
    pub code: u32,
    pub line: u32,
    /// Whether it is a `def` or a `class`, whose functions do not run yet.
    pub is_definition: bool,
    /// The globals that it reads and assigns, inside its functions too.
    pub reads: Vec<Slot>,
    pub assigns: Vec<Slot>,
}

#[derive(Default)]
pub struct Outline {
    pub docstring: Option<String>,
    /// In the file's order.
    pub parameters: Vec<Parameter>,
    pub(super) statements: Vec<Statement>,
    /// The file as it was compiled, and the parts of it that were skipped.
    pub(super) text: String,
    pub(super) skipped: Vec<Range<usize>>,
    pub(super) slots: FxHashMap<String, Slot>,
    pub(super) own_slots: Range<Slot>,
    /// Each global, with the line of everything that assigns it.
    pub(super) assignments: FxHashMap<String, Vec<u32>>,
}

impl Outline {
    pub(super) fn slot(&self, name: &str) -> Option<Slot> {
        self.slots.get(name).copied()
    }

    /// The file with these values for its parameters, and without what was skipped.
    pub fn text_with<'a>(&self, values: impl Iterator<Item = &'a Datum>) -> String {
        let changed = self.parameters.iter().zip(values).filter(|(parameter, value)| parameter.value != **value);
        let mut edits: Vec<(Range<usize>, String)> =
            changed.map(|(parameter, value)| (parameter.span.clone(), value.to_string())).collect();
        edits.extend(self.skipped.iter().map(|skipped| (skipped.clone(), String::new())));
        edits.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = self.text.clone();
        edits.into_iter().for_each(|(span, replacement)| text.replace_range(span, &replacement));
        text
    }

    /// The line of the last statement that assigns a name.
    pub fn line_of(&self, name: &str) -> Option<u32> {
        let slot = self.slot(name)?;
        self.statements.iter().rfind(|statement| statement.assigns.contains(&slot)).map(|statement| statement.line)
    }

    pub fn is_read(&self, name: &str) -> bool {
        self.slot(name).is_some_and(|slot| self.statements.iter().any(|statement| statement.reads.contains(&slot)))
    }

    /// Every name that the file assigns.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.slots.keys().map(String::as_str).filter(|name| self.line_of(name).is_some())
    }

    /// The parameters that stand in the lines that make a global's value, itself among them.
    pub fn parameters_behind(&self, name: &str) -> Vec<&str> {
        let Some(target) = self.slot(name) else { return Vec::new() };
        let mut makers = FxHashMap::<Slot, Vec<&Statement>>::default();
        for statement in &self.statements {
            // A loop that fills a list only reads its name.
            let may_fill = !statement.is_definition && statement.reads.contains(&target);
            for &slot in statement.assigns.iter().chain(may_fill.then_some(&target)) {
                makers.entry(slot).or_default().push(statement);
            }
        }
        let mut sources = FxHashSet::from_iter([target]);
        let mut waiting = vec![target];
        while let Some(slot) = waiting.pop() {
            let read = makers.remove(&slot).into_iter().flatten().flat_map(|statement| &statement.reads);
            waiting.extend(read.filter(|&&slot| sources.insert(slot)));
        }
        let names = self.parameters.iter().map(|parameter| parameter.name.as_str());
        names.filter(|name| self.slot(name).is_some_and(|slot| sources.contains(&slot))).collect()
    }

    /// Why a global of the file is no parameter, and what would make it one.
    pub fn why_no_parameter(&self, name: &str) -> Option<String> {
        let lines = self.assignments.get(name)?;
        let text_of = |line: u32| self.text.lines().nth(line as usize - 1).unwrap_or_default().trim_start();
        let assigner = |line: u32| match text_of(line).split(' ').next() {
            Some("for") => format!("the loop on line {line}"),
            Some("def" | "class") => format!("the definition on line {line}"),
            Some("import" | "from") => format!("the import on line {line}"),
            _ => format!("line {line}"),
        };
        let is_plain = |line: u32| {
            let value = text_of(line).strip_prefix(name).and_then(|rest| rest.trim_start().strip_prefix('='));
            value.and_then(super::literal::read).is_some()
        };
        let meant = lines.iter().position(|&line| is_plain(line)).unwrap_or_default();
        let other = lines.iter().enumerate().find(|&(place, _)| place != meant);
        Some(match other {
            _ if name.starts_with('_') => "its name starts with “_”. Leave that out".into(),
            Some((_, &line)) => format!(
                "{} also assigns “{name}”, and a parameter is assigned only once. Use another name there",
                assigner(line)
            ),
            None => format!(
                "{} assigns it, but a parameter needs an unindented line with a literal, such as “{name} = 5”",
                assigner(*lines.first()?)
            ),
        })
    }
}
