//! `repr` and `str`.

use crate::python::error::{Result, unsupported};
use crate::python::special::Special;
use crate::python::value::{Depth, Heap, Object, Table, Type, Value};
use crate::store::quoted_as_python;
use crate::text::prose::shortened;
use std::fmt::Write;

pub fn repr(heap: &Heap, value: Value) -> Result<String> {
    let mut writer = Writer { heap, text: String::new(), open: Vec::new(), most: None };
    writer.value(value, Depth::default())?;
    Ok(writer.text)
}

pub fn str(heap: &Heap, value: Value) -> Result<String> {
    match (value, heap.object(value)) {
        (Value::Str(span), _) => heap.spend(span.len() / 4).map(|()| heap.string(span)),
        _ if heap.special(value, Special::Str).is_some() => own_text(heap, Special::Str, value),
        _ if heap.type_of(heap.plain(value)).is_a(Type::BaseException) && heap.plain(value) != value => {
            str(heap, heap.plain(value))
        }
        (_, Some(&Object::Exception { class, arguments })) => match heap.sequence(arguments) {
            Some([]) => Ok(String::new()),
            Some(&[only @ Value::Str(_)]) if class != Type::KeyError => str(heap, only),
            Some(&[only]) => repr(heap, only),
            _ => repr(heap, arguments),
        },
        _ => repr(heap, value),
    }
}

fn own_text(heap: &Heap, method: Special, value: Value) -> Result<String> {
    Ok(heap.string(heap.span(heap.answer(method, value, Value::None)?)?))
}

/// For a message.
pub fn brief(heap: &Heap, value: Value) -> String {
    glimpse(heap, value, 80)
}

/// As `repr` in at most so many letters. It runs no Python, takes no steps, and shows anything.
pub fn glimpse(heap: &Heap, value: Value, most: usize) -> String {
    let mut writer = Writer { heap, text: String::new(), open: Vec::new(), most: Some(4 * most) };
    let fuel = heap.fuel.replace(1 << 30);
    let is_whole = writer.value(value, Depth::default()).is_ok();
    heap.fuel.set(fuel);
    shortened(&if is_whole { writer.text } else { writer.text + "…" }, most)
}

/// The shortest digits that read back as the number. Of two that are as near, Python takes the even one.
pub fn float(number: f64) -> String {
    if !number.is_finite() {
        return number.to_string().to_lowercase();
    }
    let is_fixed = number == 0.0 || (1e-4..1e16).contains(&number.abs());
    let shortest = if is_fixed { format!("{number:?}") } else { format!("{number:e}") };
    let places = shortest.split_once('.').map_or(0, |(_, fraction)| fraction.find('e').unwrap_or(fraction.len()));
    let even = if is_fixed { format!("{number:.places$}") } else { format!("{number:.places$e}") };
    let digits = if even.parse() == Ok(number) { even } else { shortest };
    if is_fixed { digits } else { with_python_exponent(&digits) }
}

/// `1e5` as `1e+05`.
pub fn with_python_exponent(scientific: &str) -> String {
    let (digits, exponent) = scientific.split_once('e').unwrap_or((scientific, "0"));
    format!("{digits}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}

struct Writer<'a> {
    heap: &'a Heap,
    text: String,
    /// The lists and dicts that are being written. One that holds itself is written as `...`.
    open: Vec<Value>,
    /// For a glimpse: the bytes after which it stops.
    most: Option<usize>,
}

impl Writer<'_> {
    fn put(&mut self, text: &str) -> Result<()> {
        if (self.text.len() + text.len()) / 4096 > self.text.len() / 4096
            && self.text.len() > self.heap.budget.bytes / 8
        {
            return Err(self.heap.out_of_memory());
        }
        self.text += text;
        if self.most.is_some_and(|most| self.text.len() > most) {
            return Err(unsupported!("so long a text"));
        }
        self.heap.spend(2 + text.len() / 2)
    }

    fn value(&mut self, value: Value, depth: Depth) -> Result<()> {
        let heap = self.heap;
        match value {
            Value::None | Value::Unbound => self.put("None"),
            Value::True => self.put("True"),
            Value::False => self.put("False"),
            Value::Ellipsis => self.put("Ellipsis"),
            Value::Int(number) => {
                let _cannot_fail = write!(self.text, "{number}");
                self.put("")
            }
            Value::Float(number) => self.put(&float(number.get())),
            Value::Str(span) => self.put(&quoted_as_python(&heap.string(span))),
            _ if self.most.is_none() && heap.special(value, Special::Repr).is_some() => {
                self.put(&own_text(heap, Special::Repr, value)?)
            }
            Value::Tuple(span) if span.has_class() => {
                let names =
                    heap.special(value, Special::Fields).and_then(|names| heap.sequence(names)).unwrap_or_default();
                let names = names.iter().map(|&name| str(heap, name).unwrap_or_default());
                self.fields(value, names.zip(heap.cells[span.range()].iter().copied()), depth)
            }
            _ if heap.is_class(value) => {
                let kind = if heap.own(value, Special::Members.id()).is_some() { "enum '" } else { "class 'rules." };
                self.put(&format!("<{kind}{}'>", heap.class_name(value)))
            }
            Value::Tuple(span) => self.items(
                "(",
                heap.cells[span.range()].iter().copied(),
                if span.len() == 1 { ",)" } else { ")" },
                depth,
            ),
            Value::Type(kind) if kind.module() == Some("collections") => {
                self.put(&format!("<class 'collections.{}'>", kind.name()))
            }
            Value::Type(kind) if !matches!(kind, Type::Function | Type::Generator) => {
                self.put(&format!("<class '{}'>", kind.name()))
            }
            _ if self.open.contains(&value) => self.put(if heap.table(value).is_some() { "{...}" } else { "[...]" }),
            _ => {
                self.open.push(value);
                self.container(value, depth)?;
                self.open.pop();
                Ok(())
            }
        }
    }

    fn items(&mut self, opening: &str, items: impl Iterator<Item = Value>, closing: &str, depth: Depth) -> Result<()> {
        let depth = self.heap.enter(depth, 0)?;
        self.put(opening)?;
        for (place, item) in items.enumerate() {
            self.put(if place == 0 { "" } else { ", " })?;
            self.value(item, depth)?;
        }
        self.put(closing)
    }

    /// `Pair(x=1, y=2)`.
    fn fields(&mut self, value: Value, fields: impl Iterator<Item = (String, Value)>, depth: Depth) -> Result<()> {
        let depth = self.heap.enter(depth, 0)?;
        self.put(&format!("{}(", self.heap.type_name(value)))?;
        for (place, (name, value)) in fields.enumerate() {
            self.put(&format!("{}{name}=", if place == 0 { "" } else { ", " }))?;
            self.value(value, depth)?;
        }
        self.put(")")
    }

    /// Each pair is written between the three `marks`.
    fn pairs(
        &mut self,
        opening: &str,
        pairs: &[(Value, Value)],
        marks: [&str; 3],
        closing: &str,
        depth: Depth,
    ) -> Result<()> {
        let depth = self.heap.enter(depth, 0)?;
        self.put(opening)?;
        for (place, &(key, value)) in pairs.iter().enumerate() {
            self.put(if place == 0 { "" } else { ", " })?;
            self.put(marks[0])?;
            self.value(key, depth)?;
            self.put(marks[1])?;
            self.value(value, depth)?;
            self.put(marks[2])?;
        }
        self.put(closing)
    }

    fn container(&mut self, value: Value, depth: Depth) -> Result<()> {
        let heap = self.heap;
        match heap.object(value) {
            None if let Some(items) = heap.sequence(value) => self.items("[", items.iter().copied(), "]", depth),
            Some(Object::Big(number)) => self.put(&super::big::decimal(number)?),
            Some(Object::Table(table)) => self.table(value, table, depth),
            Some(&Object::View { kind: Type::Items, of }) => {
                self.pairs("dict_items([", &super::dicts::pairs(heap, of)?, TUPLES, "])", depth)
            }
            Some(&Object::View { kind, of }) => {
                let items = heap
                    .require_table(of)?
                    .entries()
                    .map(|entry| if kind == Type::Keys { entry.key } else { entry.value });
                self.items(&format!("{}([", kind.name()), items, "])", depth)
            }
            Some(Object::Deque { items, most }) => self.items(
                "deque([",
                items.iter().copied(),
                &most.map_or("])".into(), |most| format!("], maxlen={most})")),
                depth,
            ),
            Some(Object::Range(range)) if range.step == 1 => {
                self.put(&format!("range({}, {})", range.start, range.stop))
            }
            Some(Object::Range(range)) => self.put(&format!("range({}, {}, {})", range.start, range.stop, range.step)),

            _ if let Some(&Object::Exception { arguments, .. }) = heap.object(heap.plain(value)) => self.items(
                &format!("{}(", heap.type_name(value)),
                heap.sequence(arguments).unwrap_or_default().iter().copied(),
                ")",
                depth,
            ),
            _ if self.most.is_some()
                && let Some(name) = heap.own(value, Special::MemberName.id()) =>
            {
                self.put(&format!("{}.{}", heap.type_name(value), str(heap, name)?))
            }
            _ if self.most.is_some() && heap.class_of(value).is_some() => {
                let own =
                    heap.attributes_of(value).iter().map(|&(name, value)| (heap.program.name(name).into(), value));
                self.fields(value, own, depth)
            }
            _ if self.most.is_some() => self.put(&format!("<{}>", heap.type_name(value))),
            _ => Err(unsupported!("a conversion to text of a value of type {}", heap.type_name(value))),
        }
    }

    fn table(&mut self, value: Value, table: &Table, depth: Depth) -> Result<()> {
        let mut pairs = super::dicts::pairs(self.heap, value)?;
        match table.kind {
            Type::Dict => self.pairs("{", &pairs, COLONS, "}", depth),
            Type::DefaultDict => {
                self.items("defaultdict(", [table.factory].into_iter(), ", ", depth)?;
                self.pairs("{", &pairs, COLONS, "})", depth)
            }
            kind if pairs.is_empty() => self.put(&format!("{}()", kind.name())),
            Type::OrderedDict => self.pairs("OrderedDict([", &pairs, TUPLES, "])", depth),
            Type::Counter => {
                super::sorting::sort(self.heap, &mut pairs, |pair| pair.1, true)?;
                self.pairs("Counter({", &pairs, COLONS, "})", depth)
            }
            kind => {
                // Any order is right, and this is the one that Python mostly has for small numbers.
                pairs.sort_by_key(|pair| pair.0.whole());
                let (opening, closing) = if kind == Type::Set { ("{", "}") } else { ("frozenset({", "})") };
                self.items(opening, pairs.iter().map(|pair| pair.0), closing, depth)
            }
        }
    }
}

const COLONS: [&str; 3] = ["", ": ", ""];
const TUPLES: [&str; 3] = ["(", ", ", ")"];
