//! Filling values into a template, with `%` or with `str.format`.

use super::format::{self, Specification, take, take_number};
use super::{functions, numbers, repr, subscripts};
use crate::python::error::{Result, raised, unsupported};
use crate::python::value::{Heap, Span, Type, Value};

/// `!s`, `!r` or `!a`.
pub fn converted(heap: &Heap, value: Value, conversion: char) -> Result<String> {
    match conversion {
        's' => repr::str(heap, value),
        'r' => repr::repr(heap, value),
        'a' => Some(repr::repr(heap, value)?)
            .filter(|text| text.is_ascii())
            .ok_or_else(|| unsupported!("ascii() of other letters")),
        _ => Err(raised!(ValueError, "Unknown conversion specifier {conversion}")),
    }
}

fn append(heap: &Heap, result: &mut String, more: &str) -> Result<()> {
    if result.len() + more.len() > heap.budget.bytes / 8 {
        return Err(heap.out_of_memory());
    }
    *result += more;
    heap.spend(more.len() / 2)
}

/// `template % values`.
pub fn percent(heap: &mut Heap, template: Span, values: Value) -> Result<Value> {
    let template = heap.string(template);
    let mut left =
        if let Value::Tuple(span) = values { heap.cells[span.range()].to_vec() } else { vec![values] }.into_iter();
    let mut next = || left.next().ok_or_else(|| raised!(TypeError, "not enough arguments for format string"));
    let mut result = String::new();
    let mut rest = template.as_str();
    while let Some((before, after)) = rest.split_once('%') {
        result += before;
        rest = after;
        if take(&mut rest, "%").is_some() {
            result.push('%');
            continue;
        }
        let mut named = None;
        if let Some((key, after)) = rest.strip_prefix('(').and_then(|keyed| keyed.split_once(')')) {
            let key = heap.new_str(key)?;
            named = Some(subscripts::index(heap, values, key)?);
            rest = after;
        }
        let spec = read_flags(&mut rest, &mut || heap.int(next()?))?;
        let field = percent_field(heap, spec, named.map_or_else(&mut next, Ok)?)?;
        append(heap, &mut result, &field)?;
    }
    // Python takes whatever has square brackets for a mapping, which need not be used.
    let kind = heap.type_of(values);
    if next().is_ok() && !kind.is_a(Type::Dict) && !matches!(kind, Type::List | Type::Range) {
        return Err(raised!(TypeError, "not all arguments converted during string formatting"));
    }
    heap.new_str(&(result + rest))
}

/// `starred` gives the number that a `*` stands for.
fn read_flags(rest: &mut &str, starred: &mut dyn FnMut() -> Result<i64>) -> Result<Specification> {
    let flags: String = std::iter::from_fn(|| take(rest, "-+ #0")).collect();
    let mut size = |rest: &mut &str| {
        if take(rest, "*").is_some() { starred() } else { Ok(take_number(rest)?.unwrap_or_default() as i64) }
    };
    let width = size(rest)?;
    let precision = take(rest, ".").map(|_| format::checked_size(size(rest)?.max(0) as u64)).transpose()?;
    take(rest, "hlL");
    let kind = rest.chars().next().ok_or_else(|| raised!(ValueError, "incomplete format"))?;
    *rest = &rest[kind.len_utf8()..];
    let is_left = flags.contains('-') || width < 0;
    Ok(Specification {
        align: is_left.then_some('<'),
        sign: ['+', ' '].into_iter().find(|&sign| flags.contains(sign)),
        is_alternate: flags.contains('#'),
        pads_with_zeros: flags.contains('0') && !is_left,
        width: format::checked_size(width.unsigned_abs())?,
        precision,
        kind: Some(kind),
        ..Specification::default()
    })
}

fn percent_field(heap: &mut Heap, spec: Specification, value: Value) -> Result<String> {
    let for_text = Specification { align: spec.align.or(Some('>')), pads_with_zeros: false, ..spec };
    match (spec.kind.unwrap_or_default(), value) {
        (conversion @ ('s' | 'r' | 'a'), _) => Ok(for_text.text(&converted(heap, value, conversion)?)),
        ('d' | 'i' | 'u', Value::Float(number)) => {
            numbers::truncated(heap, number.get()).and_then(|whole| spec.int(heap, whole))
        }
        ('d' | 'i' | 'u' | 'o' | 'x' | 'X', _) => spec.int(heap, value),
        ('e' | 'E' | 'f' | 'F' | 'g' | 'G', _) => spec.float(heap.real(value)?),
        ('c', Value::Str(span)) if span.len() == 1 => Ok(for_text.text(&heap.string(span))),
        ('c', _) => Ok(for_text.text(&functions::letter_of(heap.int(value)?)?.to_string())),
        (other, _) => Err(raised!(ValueError, "unsupported format character '{other}'")),
    }
}

/// `template.format(*values, **named)`.
pub fn braces(heap: &mut Heap, template: Span, values: &[Value], named: Option<Value>) -> Result<Value> {
    let template = heap.string(template);
    let filled = Fields { heap, values, named, numbered: None }.fill(&template, 0)?;
    heap.new_str(&filled)
}

struct Fields<'a> {
    heap: &'a mut Heap,
    values: &'a [Value],
    named: Option<Value>,
    /// How many fields were numbered automatically, once there has been one with a number or without.
    numbered: Option<usize>,
}

impl Fields<'_> {
    fn fill(&mut self, mut rest: &str, depth: usize) -> Result<String> {
        let mut result = String::new();
        while let Some(at) = rest.find(['{', '}']) {
            result += &rest[..at];
            rest = &rest[at..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                result += &rest[..1];
                rest = &rest[2..];
                continue;
            }
            let mut open = 0;
            let mut closes = |letter: char| {
                open += i32::from(letter == '{') - i32::from(letter == '}');
                open <= 0
            };
            let end = rest.find(&mut closes).filter(|&end| end > 0 && depth < 2);
            let end = end.ok_or_else(|| raised!(ValueError, "Single '{}' encountered in format string", &rest[..1]))?;
            let field = self.field(&rest[1..end], depth)?;
            append(self.heap, &mut result, &field)?;
            rest = &rest[end + 1..];
        }
        Ok(result + rest)
    }

    fn field(&mut self, field: &str, depth: usize) -> Result<String> {
        let (name, spec) = field.split_once(':').unwrap_or((field, ""));
        let (name, conversion) =
            name.split_once('!').map_or((name, None), |(name, conversion)| (name, Some(conversion)));
        if name.contains('.') {
            return Err(unsupported!("an attribute inside the braces of format(). Use an f-string"));
        }
        let mut path = name.split('[');
        let mut value = self.argument(path.next().unwrap_or_default())?;
        for key in path.map(|key| key.trim_end_matches(']')) {
            let key =
                key.parse::<u32>().map_or_else(|_| self.heap.new_str(key), |place| Ok(Value::Int(place.into())))?;
            value = subscripts::index(self.heap, value, key)?;
        }
        if let Some(conversion) = conversion {
            value = self.heap.new_str(&converted(self.heap, value, conversion.parse().unwrap_or('?'))?)?;
        }
        let spec = self.fill(spec, depth + 1)?;
        format::formatted(self.heap, value, &spec)
    }

    fn argument(&mut self, name: &str) -> Result<Value> {
        let place = match (name, name.parse::<usize>(), self.numbered) {
            ("", _, None | Some(1..)) => {
                self.numbered.replace(self.numbered.unwrap_or_default() + 1).unwrap_or_default()
            }
            (_, Ok(place), None | Some(0)) => {
                self.numbered = Some(0);
                place
            }
            ("", ..) | (_, Ok(_), _) => {
                return Err(raised!(ValueError, "cannot switch between automatic and manual field numbering"));
            }
            _ => {
                let key = self.heap.new_str(name)?;
                return match self.named {
                    Some(named) => subscripts::index(self.heap, named, key),
                    None => Err(self.heap.key_error(key)),
                };
            }
        };
        self.values
            .get(place)
            .copied()
            .ok_or_else(|| raised!(IndexError, "Replacement index {place} out of range for positional args tuple"))
    }
}
