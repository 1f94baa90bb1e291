//! A lesson's file while it is being changed. Its comments and its layout stay as they are.

use super::written::VERSION;
use crate::error::{Result, bad_input};
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value, value};

/// What a step says, as against what it shows.
const WORDS: [&str; 4] = ["text", "question", "notes", "hide"];

pub struct Document(DocumentMut);

/// Without the teacher's notes. A text that has none is left just as it is.
pub fn for_pupils(text: &str) -> String {
    let Ok(mut document) = text.parse::<DocumentMut>() else { return text.into() };
    let steps: Vec<&mut dyn TableLike> = match document.get_mut("step") {
        Some(Item::ArrayOfTables(steps)) => steps.iter_mut().map(|step| step as _).collect(),
        Some(Item::Value(Value::Array(steps))) => {
            steps.iter_mut().filter_map(Value::as_inline_table_mut).map(|step| step as _).collect()
        }
        _ => Vec::new(),
    };
    let removed = steps.into_iter().filter_map(|step| step.remove("notes")).count();
    if removed == 0 { text.into() } else { document.to_string() }
}

/// A comment after the value stays.
fn put(table: &mut dyn TableLike, key: &str, mut new: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        None => drop(table.insert(key, Item::Value(new))),
    }
}

impl Document {
    pub fn new(title: &str) -> Self {
        let mut document = DocumentMut::new();
        document["version"] = value(i64::from(VERSION));
        document["title"] = value(title);
        Self(document)
    }

    /// An older version is written so that it means the same in today's.
    pub fn read(text: &str) -> Result<Self> {
        let mut document = Self(text.parse().map_err(|error| bad_input!("The lesson cannot be read: {error}"))?);
        if let Some(steps) = document.0.get_mut("step").filter(|steps| steps.is_array()) {
            *steps = Item::ArrayOfTables(std::mem::take(steps).into_array_of_tables().unwrap_or_default());
        }
        let version = document.text(None, "version").parse::<f64>().unwrap_or(VERSION.into());
        if version < f64::from(VERSION) {
            document.set(None, "version", i64::from(VERSION).into());
            for step in document.steps_mut().iter_mut() {
                if !step.contains_key("question") && !step.contains_key("hide") {
                    step["hide"] = value(false);
                }
                if version < 2.0 && step.get("view").and_then(Item::as_str) == Some("proof") {
                    step["general_proof"] = value(true);
                }
            }
        }
        Ok(document)
    }

    fn steps_mut(&mut self) -> &mut ArrayOfTables {
        let steps = self.0.entry("step").or_insert(Item::None);
        if !steps.is_array_of_tables() {
            *steps = Item::ArrayOfTables(ArrayOfTables::new());
        }
        steps.as_array_of_tables_mut().expect("it was just made one")
    }

    pub fn step_count(&self) -> usize {
        self.0.get("step").and_then(Item::as_array_of_tables).map_or(0, ArrayOfTables::len)
    }

    /// Of a step, or of the head. `key` may be `question.ask`.
    fn get(&self, step: Option<usize>, key: &str) -> Option<&Item> {
        let table = step.map_or(Some(self.0.as_item()), |step| self.0.get("step")?.get(step))?;
        key.split('.').try_fold(table, |item, key| item.get(key))
    }

    /// A list has a line for each item.
    pub fn text(&self, step: Option<usize>, key: &str) -> String {
        let plain =
            |value: &Value| value.as_str().map_or_else(|| value.clone().decorated("", "").to_string(), String::from);
        match self.get(step, key).and_then(Item::as_value) {
            Some(Value::Array(items)) => items.iter().map(plain).collect::<Vec<_>>().join("\n"),
            other => other.map(plain).unwrap_or_default(),
        }
    }

    fn table_for<'a>(&mut self, step: Option<usize>, key: &'a str) -> Option<(&mut dyn TableLike, &'a str)> {
        let table = match step {
            Some(step) => self.steps_mut().get_mut(step)?,
            None => self.0.as_table_mut(),
        };
        match key.split_once('.') {
            Some((outer, key)) => {
                Some((table.entry(outer).or_insert(value(InlineTable::new())).as_table_like_mut()?, key))
            }
            None => Some((table, key)),
        }
    }

    pub fn set(&mut self, step: Option<usize>, key: &str, new: Value) {
        if let Some((table, key)) = self.table_for(step, key) {
            put(table, key, new);
        }
    }

    pub fn unset(&mut self, step: Option<usize>, key: &str) {
        if let Some((table, key)) = self.table_for(step, key) {
            table.remove(key);
        }
    }

    /// Changes the list of steps. First each names its own game, so that none takes another from a new neighbour.
    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Table>)) {
        let mut steps: Vec<Table> = std::mem::take(self.steps_mut()).into_iter().collect();
        let (mut game, mut rule) = (None::<String>, None::<String>);
        for step in &mut steps {
            let own = |key: &str| step.get(key).and_then(Item::as_str).map(String::from);
            (game, rule) = (own("game").or(own("rule").map(|_| "rule".into())).or(game), own("rule").or(rule));
            let is_of_the_rule = game.as_ref().is_some_and(|line| line.split(' ').next() == Some("rule"));
            let needs_one = !step.contains_key("words_only") || step.contains_key("question");
            for (key, text) in [("game", game.clone()), ("rule", rule.clone().filter(|_| is_of_the_rule))] {
                if let Some(text) = text.filter(|_| needs_one && !step.contains_key(key)) {
                    step[key] = value(text);
                }
            }
            step.set_position(None);
            step.iter_mut().filter_map(|(_, item)| item.as_table_mut()).for_each(|inner| inner.set_position(None));
        }
        change(&mut steps);
        *self.steps_mut() = steps.into_iter().collect();
    }

    /// At the end, where it changes no other.
    pub fn push(&mut self, step: Table) {
        self.steps_mut().push(step);
    }

    pub fn insert(&mut self, place: usize, step: Table) {
        self.rearrange(|steps| steps.insert(place.min(steps.len()), step));
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.rearrange(|steps| steps.swap(one, other));
    }

    pub fn remove(&mut self, place: usize) {
        self.rearrange(|steps| drop(steps.remove(place)));
    }

    /// The step shows what `screen` does, and keeps its words.
    pub fn set_screen(&mut self, place: usize, screen: Table) {
        self.rearrange(|steps| {
            steps[place].retain(|key, _| WORDS.contains(&key));
            steps[place].extend(screen.into_iter().filter(|(key, _)| key.as_str() != "text"));
        });
    }
}

impl std::fmt::Display for Document {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(out)
    }
}
