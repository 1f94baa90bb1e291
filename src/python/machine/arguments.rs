//! Gives a call's arguments to a function's parameters.

use crate::python::builtins::iterate::Items;
use crate::python::code::Code;
use crate::python::error::{Result, raised, unsupported};
use crate::python::value::{Function, Heap, Span, Table, Type, Value};

#[derive(Default)]
pub struct Arguments {
    pub placed: Items,
    pub named: Vec<(Span, Value)>,
}

impl Arguments {
    pub fn of(placed: &[Value]) -> Self {
        Self { placed: Items::from_slice(placed), named: Vec::new() }
    }

    /// A tuple and a dict, as `*` and `**` take them.
    pub fn packed(&self, heap: &mut Heap) -> Result<[Value; 2]> {
        let keywords = if self.named.is_empty() { Value::None } else { dict_of(heap, &self.named)? };
        Ok([heap.new_tuple(&self.placed)?, keywords])
    }

    /// What a memo keeps the result under. As in Python, a lone integer or string is its own key.
    pub fn key(&self, heap: &mut Heap) -> Result<Value> {
        match (&self.placed[..], &self.named[..]) {
            (&[only @ (Value::Int(_) | Value::Str(_))], []) => Ok(only),
            (placed, []) => heap.new_tuple(placed),
            (placed, named) => {
                let keywords = named.iter().flat_map(|&(name, value)| [Value::Hint, Value::Str(name), value]);
                heap.new_tuple(&placed.iter().copied().chain(keywords).collect::<Items>())
            }
        }
    }
}

fn dict_of(heap: &mut Heap, named: &[(Span, Value)]) -> Result<Value> {
    let mut dict = Table::new(Type::Dict);
    named.iter().try_for_each(|&(name, value)| dict.insert(heap, Value::Str(name), value))?;
    heap.new_table(dict)
}

fn kept(heap: &Heap, function: Function) -> &[Value] {
    heap.sequence(function.kept).unwrap_or_default()
}

/// Whether it has two or more parameters without defaults, or `*args` and none.
pub fn takes_several(heap: &Heap, code: &Code, function: Function) -> bool {
    let required =
        kept(heap, function)[..code.signature.positional].iter().filter(|&&default| default == Value::Unbound);
    required.count() + 2 * usize::from(code.signature.has_rest) > 1
}

/// Fills the first registers of a new frame, which hold nothing yet.
#[inline]
pub fn bind(
    heap: &mut Heap,
    code: &Code,
    function: Function,
    arguments: &Arguments,
    registers: &mut [Value],
) -> Result<()> {
    let signature = &code.signature;
    let (placed, rest) = arguments.placed.split_at(arguments.placed.len().min(signature.positional));
    let called = |heap: &Heap| heap.program.name(function.name).trim_end_matches('_').to_owned();
    // Python's own function may take more than ours does.
    let is_of_library = code.line.is_none();
    registers.iter_mut().zip(placed).for_each(|(register, &argument)| *register = argument);
    let mut filled = signature.names.len();
    if signature.has_rest {
        registers[filled] = heap.new_tuple(rest)?;
        filled += 1;
    } else if !rest.is_empty() && is_of_library {
        return Err(unsupported!("{}() with {} arguments", called(heap), arguments.placed.len()));
    } else if !rest.is_empty() {
        let given = arguments.placed.len();
        return Err(raised!(
            TypeError,
            "{}() takes {} positional arguments but {given} were given",
            called(heap),
            placed.len()
        ));
    }

    let mut unknown = Vec::new();
    for &(keyword, value) in &arguments.named {
        let is_it =
            |&place: &usize| heap.program.name(signature.names[place]).chars().eq(heap.text(keyword).iter().copied());
        match (signature.positional_only..signature.names.len()).find(is_it) {
            Some(place) if registers[place] == Value::Unbound => registers[place] = value,
            Some(_) => {
                return Err(raised!(
                    TypeError,
                    "{}() got multiple values for argument '{}'",
                    called(heap),
                    heap.string(keyword)
                ));
            }
            None if signature.has_keywords => unknown.push((keyword, value)),
            None if is_of_library => {
                return Err(unsupported!("{}() with the keyword “{}”", called(heap), heap.string(keyword)));
            }
            None => {
                return Err(raised!(
                    TypeError,
                    "{}() got an unexpected keyword argument '{}'",
                    called(heap),
                    heap.string(keyword)
                ));
            }
        }
    }
    if signature.has_keywords {
        registers[filled] = dict_of(heap, &unknown)?;
        filled += 1;
    }

    let (defaults, cells) = kept(heap, function).split_at(signature.names.len());
    for place in placed.len()..defaults.len() {
        if registers[place] == Value::Unbound {
            registers[place] = defaults[place];
        }
        if registers[place] == Value::Unbound {
            return Err(raised!(
                TypeError,
                "{}() missing required argument '{}'",
                called(heap),
                heap.program.name(signature.names[place])
            ));
        }
    }
    registers[filled..].iter_mut().zip(cells).for_each(|(register, &cell)| *register = cell);
    Ok(())
}
