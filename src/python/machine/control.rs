//! The instructions that change frames: calls, returns, and the starting and stopping of generators.

use super::arguments::{self, Arguments};
use super::execute::{Exit, Registers, Surroundings, execute};
use super::{Frame, Machine, Progress, Then};
use crate::python::builtins::attributes::{self, Found};
use crate::python::builtins::{self, NATIVES, Owner, iterate, repr};
use crate::python::code::{ABSENT, Op, Operator, Reg};
use crate::python::error::{Cause, Error, Result, Unfit, raised, unsupported};
use crate::python::special::Special;
use crate::python::value::{Function, Generator, Id, Object, Resumption, Span, Type, Value};

impl Machine {
    /// Runs until no frame is left, or it is time to pause.
    pub(super) fn run_frames(&mut self) -> Result<Progress> {
        while let Some(frame) = self.frames.last_mut() {
            if self.heap.fuel.get() < 0 {
                return self.rest().map(|()| Progress::Paused);
            }
            let code = &self.program.codes[frame.code as usize];
            let registers = self.stack[frame.base as usize..].first_chunk_mut().expect("the stack is long enough");
            let surroundings = Surroundings {
                heap: &mut self.heap,
                recorder: (frame.then == Then::RecordYields).then_some(&mut self.recorder),
                may_set_globals: code.is_top_level || !self.is_frozen,
            };
            let exit = execute(&code.ops, &mut frame.next, Registers(registers), surroundings);
            let frame = *frame;
            let op = code.ops[frame.next.saturating_sub(1) as usize];
            self.go_on(frame, op, exit)?;
        }
        Ok(Progress::Done)
    }

    /// Does what the inner loop has left undone.
    #[inline(always)]
    pub(super) fn go_on(&mut self, frame: Frame, op: Op, exit: Result<Exit>) -> Result<()> {
        let ending = match exit {
            Ok(Exit::OutOfFuel) => Ok(()),
            Ok(Exit::Control) => self.control(frame, op),
            Err(error) if error.cause == Cause::Deferred && error.question.is_none() => self.take_over(frame, op),
            Err(error) => Err(error),
        };
        match ending {
            Err(error) if let Some(question) = error.question => self.ask(question),
            ending => ending,
        }
    }

    fn run_of(&self, frame: Frame, first: Reg, count: u16) -> &[Value] {
        &self.stack[frame.base as usize + usize::from(first)..][..usize::from(count)]
    }

    pub(super) fn register(&self, frame: Frame, register: Reg) -> Value {
        self.stack[frame.base as usize + usize::from(register)]
    }

    fn control(&mut self, frame: Frame, op: Op) -> Result<()> {
        match op {
            Op::Call { to, first, count } => {
                let function = self.register(frame, first);
                if self.enter_plainly(function, frame.base as usize + usize::from(first) + 1, count.into(), to)? {
                    return Ok(());
                }
                self.call(function, &mut Arguments::of(self.run_of(frame, first + 1, count)), Then::Store(to))
            }
            Op::CallNamed { to, first, count, names } => {
                let names = self.heap.sequence(self.heap.constants[names as usize]).unwrap_or_default();
                let (placed, named) = self.run_of(frame, first + 1, count).split_at(usize::from(count) - names.len());
                let mut arguments = Arguments::of(placed);
                arguments.named = self.keywords(names.iter().copied().zip(named.iter().copied()))?;
                self.call(self.register(frame, first), &mut arguments, Then::Store(to))
            }
            Op::CallSpread { to, first } => {
                let [function, placed, named] = [0, 1, 2].map(|offset| self.register(frame, first + offset));
                let mut arguments = Arguments::of(self.heap.sequence(placed).unwrap_or_default());
                self.heap.spend(arguments.placed.len())?;
                if let Some(named) = self.heap.table(named) {
                    arguments.named = self.keywords(named.entries().map(|entry| (entry.key, entry.value)))?;
                }
                self.call(function, &mut arguments, Then::Store(to))
            }
            Op::CallMethod { to, first, count, name } => {
                let own = self.register(frame, first);
                let found = attributes::find(&mut self.heap, own, name)?;
                if let Found::Method { function, receiver } = found
                    && receiver == own
                    && self.enter_plainly(
                        function,
                        frame.base as usize + usize::from(first),
                        usize::from(count) + 1,
                        to,
                    )?
                {
                    return Ok(());
                }
                let mut arguments = Arguments::of(self.run_of(frame, first, count + 1));
                let function = match found {
                    Found::Method { function, receiver } => {
                        arguments.placed[0] = receiver;
                        function
                    }
                    Found::Value(function) => {
                        arguments.placed.remove(0);
                        function
                    }
                    Found::Property { getter, receiver } => {
                        arguments.placed[0] = receiver;
                        arguments.placed.insert(0, getter);
                        self.fallback("call_property")
                    }
                };
                self.call(function, &mut arguments, Then::Store(to))
            }
            Op::Next { state, to, target } => {
                self.resume(self.register(frame, state), Then::Loop { state, to, body: target })
            }
            Op::Return { value } => self.leave(frame, self.register(frame, value)),
            Op::Yield { value } => self.suspend(frame, self.register(frame, value)),
            Op::YieldTuple { first, count } => {
                let tuple =
                    self.heap.new_tuple(&self.stack[frame.base as usize + usize::from(first)..][..count.into()])?;
                self.suspend(frame, tuple)
            }
            Op::Setting { to, index } => {
                let value = self.heap.copy_of_datum(&self.settings[index as usize])?;
                self.deliver(value, Then::Store(to))
            }
            Op::Raise { exception } => match self.register(frame, exception) {
                class if self.heap.exception_behind(class).is_some() => {
                    self.call(class, &mut Arguments::default(), Then::Raise)
                }
                exception => Err(self.thrown(exception)),
            },
            Op::RaiseAgain { exception } => Err(self.thrown(self.register(frame, exception)).on_line(self.caught_at)),
            Op::Note(note) => {
                self.take_note(frame, note);
                Ok(())
            }
            Op::Refuse { index } => Err(self.program.refusals[index as usize].clone()),
            _ => unreachable!("the inner loop carries out all other instructions"),
        }
    }

    /// Carries out an instruction that Rust code has given up on.
    fn take_over(&mut self, frame: Frame, op: Op) -> Result<()> {
        self.heap.answers.used.set(0);
        let value = |register: Reg| self.register(frame, register);
        let (function, arguments, then) = match op {
            Op::CallMethod { .. } => return self.control(frame, op),
            Op::CallNative { to, native, first, count } => {
                return self.call_fallback(
                    native.into(),
                    &mut Arguments::of(self.run_of(frame, first, count)),
                    Then::Store(to),
                );
            }
            Op::Attribute { to, of, name } => {
                let of = value(of);
                let Found::Property { getter, receiver } = attributes::find(&mut self.heap, of, name)? else {
                    unreachable!("only a property is deferred")
                };
                (getter, Arguments::of(&[receiver]), Then::Store(to))
            }
            Op::Unpack { from, first, count, star } => {
                let most = if star == ABSENT { Value::Int(i64::from(count) + 1) } else { Value::None };
                (self.fallback("first_items"), Arguments::of(&[value(from), most]), Then::Unpack { first, count, star })
            }
            Op::In { to, item, within } => {
                (self.fallback("contains"), Arguments::of(&[value(within), value(item)]), Then::Store(to))
            }
            Op::Index { to, of, index } => {
                (self.fallback("missing"), Arguments::of(&[value(of), value(index)]), Then::Store(to))
            }
            Op::Add { to, a, b, .. } => {
                (self.fallback("extended"), Arguments::of(&[value(a), value(b)]), Then::Store(to))
            }
            Op::Binary { operator: Operator::Mod, .. } => return Err(unsupported!("“%” with a defaultdict")),
            _ => return Err(unsupported!("this operator on a generator. Make a list of it first")),
        };
        self.call(function, &mut { arguments }, then)
    }

    fn keywords(&self, pairs: impl Iterator<Item = (Value, Value)>) -> Result<Vec<(Span, Value)>> {
        pairs.map(|(name, value)| Ok((self.heap.span(name)?, value))).collect()
    }

    /// A function of `library/fallbacks.py`.
    pub(super) fn fallback(&self, name: &str) -> Value {
        self.heap.globals[self.program.fallbacks[name] as usize]
    }

    /// The usual call, with an argument for each parameter and nothing else. False if this is not one.
    #[inline]
    fn enter_plainly(&mut self, function: Value, first: usize, count: usize, to: Reg) -> Result<bool> {
        let Some(&Object::Function(function)) = self.heap.object(function) else { return Ok(false) };
        let code = &self.program.codes[function.code as usize];
        let signature = &code.signature;
        let is_plain = count == signature.positional
            && count == signature.names.len()
            && !signature.has_rest
            && !signature.has_keywords;
        if !is_plain || code.is_generator {
            return Ok(false);
        }
        let base = self.push_frame(function.code, Then::Store(to))?;
        let cells = &self.heap.sequence(function.kept).unwrap_or_default()[count..];
        for place in 0..count + cells.len() {
            self.stack[base + place] = if place < count { self.stack[first + place] } else { cells[place - count] };
        }
        Ok(true)
    }

    /// Begins any call. One that needs no frame is over on return.
    pub(super) fn call(&mut self, mut function: Value, arguments: &mut Arguments, then: Then) -> Result<()> {
        loop {
            self.heap.spend(1)?;
            function = match (function, self.heap.object(function)) {
                (_, Some(&Object::Function(function))) => return self.enter(function, arguments, then),
                (Value::Native(native), _) => return self.call_native(native.index(), arguments, then),
                (_, Some(&Object::Bound { receiver, function })) => {
                    arguments.placed.insert(0, receiver);
                    function
                }
                (_, Some(&Object::Cached { function: inner, memo, most })) => {
                    let key = arguments.key(&mut self.heap)?;
                    if let Some(watch) = &mut self.watch {
                        watch.pin(&self.heap, inner, memo);
                    }
                    if let Some(result) = self.heap.require_table(memo)?.get(&self.heap, key)? {
                        most.map_or(Ok(()), |_| self.heap.remember(memo, key, result, most))?;
                        if self.is_watched() {
                            self.note_hit(inner, arguments, (memo, key), result)?;
                        }
                        return self.deliver(result, then);
                    }
                    // A key with special methods must be put in by an instruction, which can be carried out again.
                    if let (Then::Store(to), Some(&Object::Function(own))) = (then, self.heap.object(inner))
                        && !self.program.has_own_equality
                        && !self.code(own.code).is_generator
                    {
                        self.enter(own, arguments, Then::Remember(to))?;
                        let base = self.frames.last().expect("it was just pushed").base as usize;
                        self.stack[base - 2..base].copy_from_slice(&[function, key]);
                        return Ok(());
                    }
                    let [placed, named] = arguments.packed(&mut self.heap)?;
                    *arguments = Arguments::of(&[function, key, inner, placed, named]);
                    self.fallback("call_and_remember")
                }
                (_, Some(Object::Class { .. }))
                    if let Some(make @ Value::Object(_)) = self.heap.inherited(function, Special::Make.id()) =>
                {
                    arguments.placed.insert(0, function);
                    make
                }
                (_, Some(Object::Class { .. })) => {
                    let instance = self.heap.new_instance(function)?;
                    let mut init = self.heap.inherited(function, Special::Init.id()).unwrap_or(Value::None);
                    if let Some(class) = self.heap.exception_behind(function) {
                        let arguments = self.heap.new_tuple(&arguments.placed)?;
                        let exception = self.heap.new_object(Object::Exception { class, arguments })?;
                        self.heap.put(instance, Special::Plain.id(), exception)?;
                        init = if init == Value::None { self.fallback("BaseException____init__") } else { init };
                    }
                    let [placed, named] = arguments.packed(&mut self.heap)?;
                    *arguments = Arguments::of(&[instance, init, placed, named]);
                    self.fallback("construct")
                }
                (Value::Type(class), _) if class.is_a(Type::BaseException) && arguments.named.is_empty() => {
                    let arguments = self.heap.new_tuple(&arguments.placed)?;
                    let exception = self.heap.new_object(Object::Exception { class, arguments })?;
                    return self.deliver(exception, then);
                }
                (Value::Type(kind), _) if let Some(native) = builtins::constructor(kind) => {
                    Value::Native(Id::new(native.into()))
                }
                (Value::Type(_) | Value::Hint, _) => return Err(unsupported!("a call of this type or type hint")),
                _ => return Err(raised!(TypeError, "'{}' object is not callable", self.heap.type_name(function))),
            };
        }
    }

    fn call_native(&mut self, index: usize, arguments: &mut Arguments, then: Then) -> Result<()> {
        let native = &NATIVES[index];
        if let (Owner::Types(owners), Some(&receiver)) = (native.owner, arguments.placed.first())
            && !owners.iter().any(|&owner| self.heap.type_of(receiver).is_a(owner))
        {
            return Err(self.heap.wrong_type(owners[0].name(), receiver));
        }
        match arguments.named.is_empty().then(|| native.call(&mut self.heap, &arguments.placed)) {
            Some(Ok(result)) => self.deliver(result, then),
            Some(Err(error)) if error.cause != Cause::Deferred || error.question.is_some() => Err(error),
            _ => self.call_fallback(index, arguments, then),
        }
    }

    fn call_fallback(&mut self, native: usize, arguments: &mut Arguments, then: Then) -> Result<()> {
        if let Some(slot) = self.program.counterparts[native] {
            return self.call(self.heap.globals[slot as usize], arguments, then);
        }
        if !arguments.named.is_empty() {
            return Err(unsupported!("{}() with a keyword", NATIVES[native].name));
        }
        arguments.placed.insert(0, Value::Native(Id::new(native)));
        self.call(self.fallback("call_with_lists"), arguments, then)
    }

    fn enter(&mut self, function: Function, arguments: &Arguments, then: Then) -> Result<()> {
        let is_drained = self.code(function.code).is_generator && then == Then::RecordItems;
        let base = self.push_frame(function.code, if is_drained { Then::RecordYields } else { then })?;
        let code = &self.program.codes[function.code as usize];
        let registers = &mut self.stack[base..base + code.registers];
        let bound = arguments::bind(&mut self.heap, code, function, arguments, registers);
        if bound.is_ok() && (is_drained || !code.is_generator) {
            return Ok(());
        }
        self.frames.pop();
        bound?;
        let generator = Generator { code: function.code, resumption: Resumption::At(0), registers: registers.to_vec() };
        let generator = self.heap.new_object(Object::Generator(generator))?;
        self.deliver(generator, then)
    }

    fn leave(&mut self, frame: Frame, result: Value) -> Result<()> {
        if self.frames.len() == 1 {
            self.returned_at = self.line();
        }
        self.frames.pop();
        match frame.then {
            Then::Remember(to) => {
                let [cached, key] = [2, 1].map(|below| self.stack[frame.base as usize - below]);
                if let Some(&Object::Cached { memo, most, .. }) = self.heap.object(cached) {
                    self.heap.remember(memo, key, result, most)?;
                }
                self.deliver(result, Then::Store(to))
            }
            Then::Loop { state, .. } => self.finish_generator(state),
            then => self.deliver(result, then),
        }
    }

    /// Hands a result to the last frame, or to the owner.
    fn deliver(&mut self, result: Value, then: Then) -> Result<()> {
        let base = self.frames.last().map_or(0, |frame| frame.base as usize);
        let unfit = |unfit: Unfit| Err(Error::new(Cause::Unfit(unfit), repr::brief(&self.heap, result)));
        match then {
            Then::Store(to) | Then::Remember(to) => self.stack[base + usize::from(to)] = result,
            Then::Unpack { first, count, star } => {
                let targets = &mut self.stack[base + usize::from(first)..][..count.into()];
                iterate::unpack(&mut self.heap, result, targets, (star != ABSENT).then_some(star.into()))?;
            }
            Then::Raise => return Err(self.thrown(result)),
            Then::Retry => self.retry(result)?,
            Then::Record => self.recorder.push(&self.heap, result)?,
            Then::Json => self.recorder.json = self.heap.json_of(result, 0)?,
            Then::RecordTail => self.recorder.push_tail(&self.heap, result)?,
            Then::RecordItems | Then::RecordYields if result == Value::None => {}
            Then::RecordYields => return unfit(Unfit::ReturnedByGenerator),
            Then::RecordItems if matches!(result, Value::Str(_)) || !iterate::is_iterable(&self.heap, result) => {
                return unfit(Unfit::NotSeveral);
            }
            // A loop in Python can pause, and can run a generator.
            Then::RecordItems if self.heap.sequence(result).is_none_or(|items| items.len() > 1024) => {
                self.call(self.fallback("each"), &mut Arguments::of(&[result]), then)?;
            }
            Then::RecordItems => {
                for &item in self.heap.sequence(result).unwrap_or_default() {
                    self.recorder.push_item(&self.heap, item)?;
                    self.check_memory()?;
                }
            }
            Then::Loop { .. } | Then::Discard => {}
        }
        Ok(())
    }

    fn generator_mut(&mut self, generator: Value) -> Result<&mut Generator> {
        match self.heap.object_mut(generator)? {
            Object::Generator(generator) => Ok(generator),
            _ => unreachable!("only a loop over a generator is deferred"),
        }
    }

    /// The generator that the last frame loops over.
    fn looped(&mut self, state: Reg) -> Result<&mut Generator> {
        let caller = *self.frames.last().expect("a generator runs for a loop");
        self.generator_mut(self.register(caller, state))
    }

    fn resume(&mut self, generator: Value, then: Then) -> Result<()> {
        let &mut Generator { code, resumption, .. } = self.generator_mut(generator)?;
        let next = match resumption {
            Resumption::At(next) => next,
            Resumption::Running => return Err(raised!(ValueError, "generator already executing")),
            Resumption::Finished => return Ok(()),
        };
        let base = self.push_frame(code, then)?;
        if let Object::Generator(generator) = self.heap.object_mut(generator)? {
            generator.resumption = Resumption::Running;
            self.stack[base..][..generator.registers.len()].copy_from_slice(&generator.registers);
        }
        let frame = self.frames.last_mut().expect("it was just pushed");
        frame.next = next;
        let frame = *frame;
        let place = self.place(&frame);
        if place.is_guarded
            && next > 0
            && let Some(found) = self.guarded.iter().rposition(|&line| line == place.line)
        {
            self.guarded.swap_remove(found);
        }
        Ok(())
    }

    fn suspend(&mut self, frame: Frame, item: Value) -> Result<()> {
        let Then::Loop { state, to, body } = frame.then else {
            unreachable!("a generator runs for a loop, or is recorded")
        };
        let place = self.place(&frame);
        self.guarded.extend(place.is_guarded.then_some(place.line));
        self.frames.pop();
        let caller = self.frames.last_mut().expect("a generator runs for a loop");
        caller.next = body;
        let base = caller.base as usize;
        if let Object::Generator(generator) = self.heap.object_mut(self.stack[base + usize::from(state)])? {
            generator.resumption = Resumption::At(frame.next);
            generator.registers.copy_from_slice(&self.stack[frame.base as usize..frame.top as usize]);
        }
        self.stack[base + usize::from(to)] = item;
        Ok(())
    }

    pub(super) fn finish_generator(&mut self, state: Reg) -> Result<()> {
        let generator = self.looped(state)?;
        generator.resumption = Resumption::Finished;
        generator.registers = Vec::new();
        Ok(())
    }
}
