//! The inner loop: every instruction that stays within one frame. Integers take a short way through each.

use crate::python::builtins::operators::{self, on_integers};
use crate::python::builtins::{NATIVES, attributes, functions, iterate, subscripts};
use crate::python::code::{ABSENT, BuiltIn, NameId, Op, Operator, REGISTERS, Reg, Test};
use crate::python::error::{Error, Result, raised};
use crate::python::names;
use crate::python::value::{Function, Heap, Object, Recorder, Table, Type, Value};
use crate::text::did_you_mean;
use std::ops::{Index, IndexMut};

pub struct Registers<'a>(pub &'a mut [Value; REGISTERS]);

impl Index<Reg> for Registers<'_> {
    type Output = Value;

    #[inline(always)]
    fn index(&self, register: Reg) -> &Value {
        &self.0[usize::from(register) % REGISTERS]
    }
}

impl IndexMut<Reg> for Registers<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: Reg) -> &mut Value {
        &mut self.0[usize::from(register) % REGISTERS]
    }
}

impl Registers<'_> {
    /// An integer that was just written in two halves is slow to read back in one piece.
    #[inline(always)]
    fn put(&mut self, to: Reg, value: Value) {
        match value {
            Value::Int(number) => self[to] = Value::Int(number),
            other => {
                std::hint::cold_path();
                self[to] = other;
            }
        }
    }

    #[inline(always)]
    fn run(&self, first: Reg, count: u16) -> &[Value] {
        &self.0[usize::from(first)..][..usize::from(count)]
    }
}

pub enum Exit {
    /// The instruction before `next` is for the caller to carry out.
    Control,
    OutOfFuel,
}

pub struct Surroundings<'a> {
    pub heap: &'a mut Heap,
    /// Takes what is yielded, if the frame need not stop for that.
    pub recorder: Option<&'a mut Recorder>,
    pub may_set_globals: bool,
}

/// Runs from `next`, and leaves it after the last instruction that was begun.
#[inline(never)]
pub fn execute(ops: &[Op], next: &mut u32, mut r: Registers<'_>, surroundings: Surroundings<'_>) -> Result<Exit> {
    let Surroundings { heap, mut recorder, may_set_globals } = surroundings;

    let natives = &NATIVES[..];
    let mut ahead = ops[*next as usize..].iter();

    macro_rules! leave {
        ($result:expr) => {{
            *next = (ops.len() - ahead.len()) as u32;
            return $result;
        }};
    }
    macro_rules! attempt {
        ($result:expr) => {
            match $result {
                Ok(value) => value,
                Err(error) => leave!(Err(error)),
            }
        };
    }
    macro_rules! pause_if_due {
        () => {
            if heap.fuel.get() < 0 {
                leave!(Ok(Exit::OutOfFuel))
            }
        };
    }
    // Any jump may close a loop, so each costs a step.
    macro_rules! jump {
        ($target:expr) => {{
            ahead = ops[$target as usize..].iter();
            *heap.fuel.get_mut() -= 1;
            pause_if_due!();
        }};
    }
    macro_rules! arithmetic {
        ($operator:expr, $to:expr, $a:expr, $b:expr, $in_place:expr) => {
            match ($a, $b) {
                (Value::Int(a), Value::Int(b)) if let Some(result) = on_integers($operator, a, b) => {
                    r[$to] = Value::Int(result)
                }
                (a, b) => {
                    std::hint::cold_path();
                    r[$to] = attempt!(operators::binary(heap, $operator, a, b, $in_place));
                    pause_if_due!();
                }
            }
        };
    }
    macro_rules! holds {
        ($test:expr, $a:expr, $b:expr) => {
            match ($a, $b) {
                (Value::Int(a), Value::Int(b)) => $test.holds(Some(a.cmp(&b))),
                (a, b) => {
                    std::hint::cold_path();
                    attempt!(operators::compare(heap, $test, a, b))
                }
            }
        };
    }
    macro_rules! jump_if {
        ($condition:expr, $target:expr) => {
            if $condition {
                jump!($target)
            }
        };
    }

    loop {
        match *ahead.next().expect("all code ends with a return") {
            Op::Move { to, from } => r.put(to, r[from]),
            Op::Int { to, number } => r[to] = Value::Int(number.into()),
            Op::Constant { to, index } => r[to] = heap.constants[index as usize],
            Op::Global { to, slot } => match heap.globals[slot as usize] {
                Value::Unbound => leave!(Err(undefined(heap, slot))),
                value => r[to] = value,
            },
            Op::SetGlobal { slot, from } if may_set_globals => heap.globals[slot as usize] = r[from],
            Op::SetGlobal { .. } => leave!(Err(Heap::frozen("a global variable"))),
            Op::Check { variable, name } if r[variable] == Value::Unbound => leave!(Err(unbound(heap, name))),
            Op::Check { .. } => {}
            Op::NewCell { cell } => r[cell] = attempt!(heap.new_object(Object::Cell(r[cell]))),
            Op::Cell { to, cell, name, is_borrowed } => match heap.object(r[cell]) {
                Some(&Object::Cell(value)) if value != Value::Unbound => r[to] = value,
                _ if is_borrowed => {
                    leave!(Err(raised!(NameError, "cannot access free variable '{}' yet", heap.program.name(name))))
                }
                _ => leave!(Err(unbound(heap, name))),
            },
            Op::SetCell { cell, from } => *attempt!(heap.object_mut(r[cell])) = Object::Cell(r[from]),

            Op::Add { to, a, b, .. } if let (Value::Str(a), Value::Str(b)) = (r[a], r[b]) => {
                r[to] = attempt!(operators::joined_strings(heap, a, b))
            }
            Op::Add { to, a, b, in_place } => arithmetic!(Operator::Add, to, r[a], r[b], in_place),
            Op::Sub { to, a, b, in_place } => arithmetic!(Operator::Sub, to, r[a], r[b], in_place),
            Op::Mul { to, a, b, in_place } => arithmetic!(Operator::Mul, to, r[a], r[b], in_place),
            Op::Binary { operator, to, a, b, in_place } => arithmetic!(operator, to, r[a], r[b], in_place),
            Op::AddInt { to, a, b } => arithmetic!(Operator::Add, to, r[a], Value::Int(b.into()), false),
            Op::SubInt { to, a, b } => arithmetic!(Operator::Sub, to, r[a], Value::Int(b.into()), false),
            Op::BinaryInt { operator, to, a, b } => arithmetic!(operator, to, r[a], Value::Int(b.into()), false),
            Op::Unary { operator, to, from } => r[to] = attempt!(operators::unary(heap, operator, r[from])),
            Op::Not { to, from } => r[to] = (!heap.is_true(r[from])).into(),
            Op::Compare { test, to, a, b } => r[to] = holds!(test, r[a], r[b]).into(),
            Op::Is { to, a, b } => r[to] = attempt!(heap.is_identical(r[a], r[b])).into(),
            Op::In { to, item, within } => r[to] = attempt!(iterate::contains(heap, r[within], r[item])).into(),
            Op::Len { to, of } => r[to] = attempt!(functions::length(heap, r[of])),
            Op::Extreme { test, to, a, b } => match (r[a], r[b]) {
                (Value::Int(a), Value::Int(b)) => {
                    r[to] = Value::Int(if test == Test::LESS { a.min(b) } else { a.max(b) })
                }
                (a, b) => r[to] = if attempt!(operators::compare(heap, test, b, a)) { b } else { a },
            },

            Op::Jump { target } => jump!(target),
            Op::JumpIf { truth, value, target } => jump_if!(heap.is_true(r[value]) == truth, target),
            Op::JumpTest { test, a, b, target } => jump_if!(holds!(test, r[a], r[b]), target),
            Op::JumpTestInt { test, a, b, target } => jump_if!(holds!(test, r[a], Value::Int(b.into())), target),
            Op::JumpLetter { is_equal, a, letter, target } => {
                let is_it = match r[a] {
                    Value::Str(span) => span.len() == 1 && heap.letters[span.start()] == letter,
                    other @ Value::Object(_) => attempt!(operators::is_letter(heap, other, letter)),
                    _ => false,
                };
                jump_if!(is_it == is_equal, target);
            }

            Op::Iterate { state } if iterate::is_generator(heap, r[state]) => r[state + 1] = Value::None,
            Op::Iterate { state } => r[state + 1] = Value::Int(attempt!(iterate::begin(heap, r[state]))),
            Op::Next { state, to, target } => {
                let Value::Int(progress) = r[state + 1] else { leave!(Ok(Exit::Control)) };
                if let Some((item, further)) = attempt!(iterate::next(heap, r[state], progress)) {
                    r[state + 1] = Value::Int(further);
                    r[to] = item;
                    jump!(target);
                }
            }
            Op::NextCounted { state, to, count_to, target } => {
                if let (Value::Int(progress), Value::Int(count)) = (r[state + 1], r[state + 2])
                    && count < i64::MAX
                    && let Some((item, further)) = attempt!(iterate::next(heap, r[state], progress))
                {
                    r[state + 1] = Value::Int(further);
                    r[state + 2] = Value::Int(count + 1);
                    r[count_to] = Value::Int(count);
                    r[to] = item;
                    jump!(target);
                }
            }
            Op::Bounds { state } => {
                for bound in [state, state + 1] {
                    r[bound] = Value::Int(attempt!(heap.int(r[bound])));
                }
            }
            Op::Count { state, to, step, target } => {
                if let (Value::Int(number), Value::Int(end)) = (r[state], r[state + 1])
                    && if step > 0 { number < end } else { number > end }
                {
                    r[state] = Value::Int(number.saturating_add(step.into()));
                    r[to] = Value::Int(number);
                    jump!(target);
                }
            }

            Op::Tuple { to, first, count } => r[to] = attempt!(heap.new_tuple(r.run(first, count))),
            Op::List { to, first, count } => r[to] = attempt!(heap.new_list(r.run(first, count))),
            Op::Table { to, is_set } => {
                r[to] = attempt!(heap.new_table(Table::new(if is_set { Type::Set } else { Type::Dict })))
            }
            Op::Append { list, item } => match r[list] {
                Value::List(id) => heap.push_on_new_list(id, r[item]),
                set => attempt!(heap.insert(set, r[item], Value::None)),
            },
            Op::Unpack { from, first, count, star } => {
                let source = r[from];
                let targets = &mut r.0[usize::from(first)..][..usize::from(count)];
                match heap.sequence(source) {
                    Some(items) if star == ABSENT && items.len() == targets.len() => {
                        targets.iter_mut().zip(items).for_each(|(target, &item)| *target = item);
                    }
                    _ => attempt!(iterate::unpack(heap, source, targets, (star != ABSENT).then_some(star.into()))),
                }
            }
            Op::Index { to, of, index } => r[to] = attempt!(subscripts::index(heap, r[of], r[index])),
            Op::SetIndex { of, index, from } => attempt!(subscripts::set_index(heap, r[of], r[index], r[from])),
            Op::Slice { to, of, lower, upper, step: ABSENT }
                if let Some(part) =
                    subscripts::plain_slice(r[of], [lower, upper].map(|bound| (bound != ABSENT).then(|| r[bound]))) =>
            {
                r[to] = part;
            }
            Op::Slice { to, of, lower, upper, step } => {
                let bound = |register: Reg| if register == ABSENT { Value::None } else { r[register] };
                r[to] = attempt!(subscripts::slice(heap, r[of], [bound(lower), bound(upper), bound(step)]));
            }
            Op::Attribute { to, of, name } => {
                r[to] = attempt!(attempt!(attributes::find(heap, r[of], name)).into_value(heap))
            }
            Op::SetAttribute { of, name, from } => attempt!(attributes::set(heap, r[of], name, r[from])),

            Op::Function { to, code, kept } => {
                let name = heap.program.codes[code as usize].name;
                r[to] = attempt!(heap.new_object(Object::Function(Function {
                    code,
                    name,
                    is_abstract: false,
                    kept: r[kept]
                })));
            }

            Op::CallNative { to, native, first, count } => {
                r[to] = attempt!(natives[usize::from(native)].call(heap, r.run(first, count)));
                pause_if_due!();
            }
            Op::CallMethod { to, first, count, name } => {
                match attributes::built_in_method(heap, heap.type_of(r[first]), name) {
                    Some(BuiltIn::Native(native)) if heap.class_of(r[first]).is_none() => {
                        r[to] = attempt!(natives[usize::from(native)].call(heap, r.run(first, count + 1)));
                        pause_if_due!();
                    }
                    _ => leave!(Ok(Exit::Control)),
                }
            }
            Op::Yield { value } if let Some(recorder) = &mut recorder => attempt!(recorder.push_item(heap, r[value])),
            Op::YieldTuple { first, count } if let Some(recorder) = &mut recorder => {
                attempt!(recorder.push_item_of(heap, r.run(first, count)))
            }
            Op::Setting { .. }
            | Op::Note(_)
            | Op::Call { .. }
            | Op::CallNamed { .. }
            | Op::CallSpread { .. }
            | Op::Return { .. }
            | Op::Yield { .. }
            | Op::YieldTuple { .. }
            | Op::Raise { .. }
            | Op::RaiseAgain { .. }
            | Op::Refuse { .. } => leave!(Ok(Exit::Control)),
        }
    }
}

#[cold]
fn unbound(heap: &Heap, name: NameId) -> Error {
    let name = heap.program.name(name);
    raised!(UnboundLocalError, "cannot access local variable '{name}' where it is not associated with a value")
}

#[cold]
fn undefined(heap: &Heap, slot: u32) -> Error {
    if let Some(cause) = heap.unknown.get(&slot) {
        return cause.clone();
    }
    let program = &heap.program;
    let name = program.name(program.globals[slot as usize]);
    let is_near = |other: &&str| {
        let is_as_long = other.len() > 2 && other.len().abs_diff(name.len()) < 3 && name.len() < 40;
        is_as_long && *other != name && strsim::damerau_levenshtein(name, other) <= 1 + name.len() / 6
    };
    let mut known: Vec<&str> = program.variables.iter().map(String::as_str).collect();
    names::of("builtins").for_each(|built_in| known.push(built_in));
    let is_own = program.outline.line_of(name).is_some();
    let advice = match names::import_for(name) {
        Some(import) if !is_own => format!(" Put “{import}” at the top."),
        _ => did_you_mean(name, known.into_iter().filter(is_near)),
    };
    raised!(NameError, "name '{name}' is not defined{}{advice}", if advice.is_empty() { "" } else { "." })
}
