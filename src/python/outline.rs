//! A file's top level, seen without running it: its parameters, and what depends on what.

use super::code::Slot;
use super::error::Error;
use crate::store::{Datum, Group};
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

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Role {
    /// A plain `def` or `class`: what it holds runs only if its name is used.
    Definition,
    /// An import, a docstring, or the assignment of a parameter.
    Inert,
    #[default]
    Work,
}

#[derive(Default)]
pub(super) struct Statement {
    pub code: u32,
    pub line: u32,
    pub role: Role,
    /// The globals that it reads and assigns, inside its functions too.
    pub reads: Vec<Slot>,
    pub assigns: Vec<Slot>,
    /// The first thing in it that cannot be run.
    pub refusal: Option<Error>,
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
}

/// The part of the top level that must run again when some parameters change.
pub struct Rerun {
    pub statements: Vec<usize>,
    /// The globals that it gives a value.
    pub slots: Vec<Slot>,
}

/// The part of the top level that one function needs.
pub(super) struct Needed {
    /// In the order in which to run them.
    pub statements: Vec<usize>,
    /// The first line that is skipped although it may fill data that the function reads.
    pub skipped_filler: Option<u32>,
}

type Slots = FxHashSet<Slot>;

impl Outline {
    pub(super) fn slot(&self, name: &str) -> Option<Slot> {
        self.slots.get(name).copied()
    }

    fn slots_of<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Slots {
        names.into_iter().filter_map(|name| self.slot(name)).collect()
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

    /// Grows `slots`: a statement that has one of them among its `triggers` adds its `effects`.
    /// Returns the statements that did.
    fn spread(
        &self,
        slots: &mut Slots,
        triggers: impl Fn(&Statement) -> Vec<Slot>,
        effects: impl Fn(&Statement) -> &[Slot],
    ) -> Vec<usize> {
        let mut triggered = FxHashMap::<Slot, Vec<usize>>::default();
        for (index, statement) in self.statements.iter().enumerate() {
            triggers(statement).into_iter().for_each(|slot| triggered.entry(slot).or_default().push(index));
        }
        let mut reached = std::collections::BTreeSet::new();
        let mut waiting: Vec<Slot> = slots.iter().copied().collect();
        while let Some(slot) = waiting.pop() {
            for index in triggered.remove(&slot).into_iter().flatten().filter(|&index| reached.insert(index)) {
                waiting.extend(effects(&self.statements[index]).iter().filter(|&&slot| slots.insert(slot)));
            }
        }
        reached.into_iter().collect()
    }

    /// The first thing that cannot be run in the top level, or in what it and the `entries` use.
    pub fn refusal(&self, entries: &[&str]) -> Option<&Error> {
        let is_run = |statement: &&Statement| statement.role != Role::Definition;
        let mut used = self.slots_of(entries.iter().copied());
        used.extend(self.statements.iter().filter(is_run).flat_map(|statement| &statement.reads));
        let reached = self.spread(&mut used, |statement| statement.assigns.clone(), |statement| &statement.reads);
        let is_needed =
            |(index, statement): &(usize, &Statement)| is_run(statement) || reached.binary_search(index).is_ok();
        self.statements.iter().enumerate().filter(is_needed).find_map(|(_, statement)| statement.refusal.as_ref())
    }

    /// The statements that those at `lines` need; they make and equip `holder`.
    /// Whatever stands past `last_line` is needed too, and comes first.
    ///
    /// One that only mentions needed data may fill it, and so is taken, unless it cannot be run. A test mentions
    /// just the holder.
    pub(super) fn needed_by(&self, holder: &str, lines: &[u32], last_line: u32) -> Needed {
        let holder = self.slot(holder);
        let is_given = |statement: &Statement| lines.contains(&statement.line) || statement.line > last_line;
        let assigned_by = |statement: &Statement| -> Vec<Slot> {
            statement.assigns.iter().copied().filter(|&slot| Some(slot) != holder).collect()
        };
        // Those that depend on what cannot be run, such as `input()`.
        let mut spoilt: Slots =
            self.statements.iter().filter(|statement| statement.refusal.is_some()).flat_map(assigned_by).collect();
        let unrunnable = self.spread(&mut spoilt, |statement| statement.reads.clone(), |statement| &statement.assigns);

        let mut used: Slots = self
            .statements
            .iter()
            .filter(|statement| is_given(statement))
            .flat_map(|statement| statement.reads.iter().copied())
            .collect();
        let mut needed = self.spread(&mut used, assigned_by, |statement| &statement.reads);
        let data = self.statements.iter().filter(|statement| statement.role != Role::Definition).flat_map(assigned_by);
        let constants = self.slots_of(
            self.parameters
                .iter()
                .filter(|parameter| !is_changeable(&parameter.value))
                .map(|parameter| parameter.name.as_str()),
        );
        let mut touched: Slots = data.filter(|slot| used.contains(slot) && !constants.contains(slot)).collect();
        // A function that sets a global counts among those that assign it, beside its own name.
        let setters = self
            .statements
            .iter()
            .filter(|statement| statement.role == Role::Definition && statement.assigns.len() > 1);
        touched.extend(setters.flat_map(assigned_by).filter(|slot| used.contains(slot)));
        let mentions = |statement: &Statement| [&statement.reads[..], &statement.assigns].concat();
        let is_helper = |statement: &Statement| {
            statement.role == Role::Definition && holder.is_none_or(|holder| !statement.assigns.contains(&holder))
        };
        let may_fill = self.spread(
            &mut touched,
            mentions,
            |statement| if is_helper(statement) { &statement.assigns } else { &[] },
        );
        let can_run =
            |index: &usize| unrunnable.binary_search(index).is_err() && self.statements[*index].refusal.is_none();
        let (fillers, unrun): (Vec<usize>, Vec<usize>) =
            may_fill.into_iter().filter(|&index| self.statements[index].role == Role::Work).partition(can_run);
        let is_never_set = |slot: &Slot| !self.statements.iter().any(|statement| statement.assigns.contains(slot));
        touched.extend(used.iter().copied().filter(is_never_set));
        let unrun_lines = unrun.into_iter().map(|index| self.statements[index].line);
        let skipped_filler = unrun_lines.chain(self.skipped_line_that_names(&touched)).min();
        used.extend(fillers.iter().flat_map(|&index| &self.statements[index].reads));
        needed.extend(self.spread(&mut used, assigned_by, |statement| &statement.reads));

        let is_run =
            |&index: &usize| is_given(&self.statements[index]) || needed.contains(&index) || fillers.contains(&index);
        let mut order: Vec<usize> = (0..self.statements.len()).filter(is_run).collect();
        order.sort_by_key(|&index| self.statements[index].line <= last_line);
        Needed { statements: order, skipped_filler }
    }

    /// What is skipped was never compiled, so only its words are known.
    fn skipped_line_that_names(&self, slots: &Slots) -> Option<u32> {
        let names_one = |span: &&Range<usize>| {
            let words = self.text[(*span).clone()].split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            !self.slots_of(words).is_disjoint(slots)
        };
        self.skipped.iter().find(names_one).map(|span| self.text[..span.start].split('\n').count() as u32)
    }

    /// The parameters that may go into a global's value, itself among them.
    pub fn parameters_behind(&self, name: &str) -> Vec<&str> {
        let mut sources = self.slots_of([name]);
        // A loop that fills a list only reads its name.
        let target = self.slot(name);
        let triggers = |statement: &Statement| {
            let may_fill =
                statement.role == Role::Work && target.is_some_and(|target| statement.reads.contains(&target));
            statement.assigns.iter().copied().chain(target.filter(|_| may_fill)).collect()
        };
        self.spread(&mut sources, triggers, |statement| &statement.reads);
        let names = self.parameters.iter().map(|parameter| parameter.name.as_str());
        names.filter(|name| self.slot(name).is_some_and(|slot| sources.contains(&slot))).collect()
    }

    /// What to run again on a frozen machine to get `result` when `changed` have other values. `None` if that might
    /// differ from running everything, or if any of `unaffected` might change.
    ///
    /// Changes to other values, such as `shared.append(n)`, are not looked for: the frozen machine refuses them.
    pub fn rerun(&self, changed: &[&str], result: &str, unaffected: &[&str]) -> Option<Rerun> {
        let mut affected = self.slots_of(changed.iter().copied().chain([result]));
        let mentions = |statement: &Statement| [&statement.reads[..], &statement.assigns].concat();
        let statements = self.spread(&mut affected, mentions, |statement| &statement.assigns);
        let is_sound = affected.is_disjoint(&self.slots_of(unaffected.iter().copied()))
            && self.can_run_last(&statements, &affected);
        is_sound.then(|| Rerun { statements, slots: affected.into_iter().collect() })
    }

    /// Whether these statements would read the same values after all the others as in their own places.
    fn can_run_last(&self, moved: &[usize], affected: &Slots) -> bool {
        let reads_others = |index: &usize| self.statements[*index].reads.iter().any(|slot| !affected.contains(slot));
        let Some(&first) = moved.iter().find(|index| reads_others(index)) else { return true };
        let mut read: Slots = moved.iter().flat_map(|&index| self.statements[index].reads.iter().copied()).collect();
        let sources = self.spread(&mut read, |statement| statement.assigns.clone(), |statement| &statement.reads);
        let is_moved = |index: &usize| moved.binary_search(index).is_ok();
        let can_change = self.parameters.iter().filter(|parameter| is_changeable(&parameter.value));
        let reads_what_can_change = !read
            .is_disjoint(&self.slots_of(can_change.map(|parameter| parameter.name.as_str())))
            || sources.iter().any(|index| !is_moved(index) && self.statements[*index].role == Role::Work);
        (first..self.statements.len()).filter(|index| !is_moved(index)).all(|index| {
            sources.binary_search(&index).is_err()
                && !(reads_what_can_change && self.may_change_others(&self.statements[index]))
        })
    }

    /// A statement that reads nothing of the file's own, such as a type alias, has nothing to change.
    fn may_change_others(&self, statement: &Statement) -> bool {
        let is_assigned = |slot: &Slot| self.statements.iter().any(|other| other.assigns.contains(slot));
        statement.role == Role::Work && statement.reads.iter().any(is_assigned)
    }
}

fn is_changeable(value: &Datum) -> bool {
    matches!(value, Datum::Group(group, items) if *group != Group::Tuple || items.iter().any(is_changeable))
}
