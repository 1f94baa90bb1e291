//! Where the numbers of a position are, and what they are called.

use super::expr::{Numbers, Row};
use crate::store::{Datum, Form};

/// A position with more numbers than this is only a list.
const MOST_NUMBERS: usize = 5;
const SPARE_NAMES: [&str; 10] = ["a", "b", "c", "d", "e", "u", "v", "w", "y", "z"];

/// A part of a position.
#[derive(Clone)]
pub struct Part {
    pub name: String,
    /// Whether the rule file calls it nothing, so that its name is made up.
    pub is_unnamed: bool,
    /// How Python gets it from the position, as `[0].x`; and the same as places.
    pub access: String,
    path: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Layout {
    /// What `guess` calls its argument.
    pub argument: String,
    pub numbers: Vec<Part>,
    pub list: Option<Part>,
    /// Whether those numbers are just the items of the list.
    pub is_list_named: bool,
    /// Those that the rules read, and that were varied.
    pub parameters: Vec<String>,
}

fn number_of(datum: &Datum) -> Option<i64> {
    if let &Datum::Bool(truth) = datum { Some(truth.into()) } else { datum.int() }
}

fn items_of(datum: &Datum) -> Option<Numbers> {
    if let Datum::Group(_, items) = datum { items.iter().map(number_of).collect() } else { None }
}

impl Part {
    fn within<'a>(&self, position: &'a Datum) -> Option<&'a Datum> {
        self.path.iter().try_fold(position, |datum, &place| match datum {
            Datum::Group(_, items) => items.get(place),
            Datum::Made(made) if made.form == Form::Dict => {
                made.fields.iter().find(|(key, _)| self.access.contains(&format!("[{key}]"))).map(|(_, value)| value)
            }
            Datum::Made(made) => made.fields.get(place).map(|(_, value)| value),
            _ => None,
        })
    }

    fn inner(&self, place: usize, name: &str, access: &str) -> Self {
        Self {
            name: name.into(),
            is_unnamed: name.is_empty(),
            access: self.access.clone() + access,
            path: [&self.path[..], &[place]].concat(),
        }
    }
}

impl Layout {
    /// `names` are the parameters of the moves. With `is_any_length`, a position that is a list of numbers is only that.
    pub fn of(position: &Datum, names: &[String], parameters: Vec<String>, is_any_length: bool) -> Self {
        let own = if let [only] = names { only.as_str() } else { "position" };
        let mut layout = Self { parameters, ..Self::default() };
        layout.argument = layout.free_name(own);
        let whole = Part { name: layout.argument.clone(), is_unnamed: false, access: String::new(), path: Vec::new() };
        match (position, items_of(position)) {
            (Datum::Group(group, _), Some(items)) if is_any_length || group.is_set() || items.len() > MOST_NUMBERS => {
                layout.list = Some(whole)
            }
            (_, items) => {
                layout.add(position, whole.clone(), names);
                layout.is_list_named = items.is_some_and(|items| items.len() > 1);
                layout.list = if layout.is_list_named { Some(whole) } else { layout.list };
            }
        }
        layout
    }

    /// The wish, unless that is no name or is taken.
    fn free_name(&self, wish: &str) -> String {
        let parts = self.numbers.iter().chain(&self.list).map(|part| &part.name);
        let taken: Vec<&String> = parts.chain(&self.parameters).chain([&self.argument]).collect();
        let is_a_name = wish.starts_with(char::is_alphabetic)
            && wish.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let wishes = is_a_name.then_some(wish).into_iter().chain(SPARE_NAMES).map(String::from);
        let is_free = |name: &String| !taken.contains(&name) && !super::python::OWN_NAMES.contains(&name.as_str());
        wishes.chain((1..).map(|number| format!("a{number}"))).find(is_free).unwrap_or_default()
    }

    fn add(&mut self, datum: &Datum, mut part: Part, names: &[String]) {
        let is_list = !part.path.is_empty() && items_of(datum).is_some() && self.list.is_none();
        if !part.path.is_empty() && (is_list || number_of(datum).is_some()) {
            part.name = self.free_name(&part.name);
        }
        match datum {
            Datum::Int(_) | Datum::Bool(_) if self.numbers.len() < MOST_NUMBERS => self.numbers.push(part),
            Datum::Group(..) if is_list => self.list = Some(part),
            Datum::Group(group, items) if !group.is_set() => {
                for (place, item) in items.iter().enumerate() {
                    let name = if names.len() == items.len() && names.len() > 1 { &names[place] } else { "" };
                    self.add(item, part.inner(place, name, &format!("[{place}]")), &[]);
                }
            }
            Datum::Made(made) => {
                for (place, (key, value)) in made.fields.iter().enumerate() {
                    let access =
                        if made.form == Form::Dict { format!("[{key}]") } else { format!(".{}", key.as_text()) };
                    self.add(value, part.inner(place, &key.as_text(), &access), &[]);
                }
            }
            _ => {}
        }
    }

    /// Of the position's numbers, and then of the parameters.
    pub fn names(&self) -> Vec<&str> {
        self.numbers.iter().map(|part| &part.name).chain(&self.parameters).map(String::as_str).collect()
    }

    /// None if the position has another shape.
    pub fn row(&self, position: &Datum, parameters: &[i64], value: i64) -> Option<Row> {
        let own = self.numbers.iter().map(|part| number_of(part.within(position)?));
        let numbers: Numbers = own.chain(parameters.iter().copied().map(Some)).collect::<Option<_>>()?;
        let list = self.list.as_ref().map_or(Some(Numbers::new()), |part| items_of(part.within(position)?))?;
        (!self.is_list_named || list.len() == self.numbers.len()).then_some(Row { numbers, list, value })
    }
}
