//! Calls the special method that Rust code has asked about, and then carries the instruction out again.

use super::arguments::Arguments;
use super::execute::{Exit, Registers, Surroundings, execute};
use super::{Frame, Machine, Then};
use crate::python::code::Op;
use crate::python::error::Result;
use crate::python::special::Special;
use crate::python::value::{Question, Value};

/// Any instruction at which the inner loop leaves.
const STOP: Op = Op::Refuse { index: 0 };

impl Machine {
    /// The answers so far go along as an argument, where the collector sees them.
    pub(super) fn ask(&mut self, question: Question) -> Result<()> {
        let answers = std::mem::take(&mut self.heap.answers);
        let earlier = self.heap.new_tuple(&answers.given[..answers.used.get()])?;
        let name = self.heap.new_str(question.method.name())?;
        let mut arguments = Arguments::of(&[earlier, question.tag, question.of, name, question.other]);
        self.call(self.fallback("answer"), &mut arguments, Then::Retry)
    }

    pub(super) fn retry(&mut self, answers: Value) -> Result<()> {
        let frame = *self.frames.last().expect("an instruction has asked");
        let op = self.code(frame.code).ops[frame.next as usize - 1];
        let given = self.heap.sequence(answers).unwrap_or_default().to_vec();
        // Such a method may give something else than True or False, and a plain comparison passes that on.
        if let (Op::Compare { test, to, a, b }, &[_, answer]) = (op, &given[..])
            && answer != Value::Ellipsis
            && (!test.is_written_as_different()
                || self.heap.special(self.register(frame, a), Special::Different).is_some())
            && [a, b].iter().all(|&side| !self.holds_others(self.register(frame, side)))
        {
            self.stack[frame.base as usize + usize::from(to)] = answer;
            return Ok(());
        }
        self.heap.answers.given = given;
        let exit = self.execute_alone(frame, op);
        let ending = self.go_on(frame, op, exit);
        self.heap.answers = Default::default();
        ending
    }

    fn holds_others(&self, value: Value) -> bool {
        value.is_compound() && (self.heap.class_of(value).is_none() || self.heap.sequence(value).is_some())
    }

    fn execute_alone(&mut self, frame: Frame, mut op: Op) -> Result<Exit> {
        let target = op.target_mut().map(|target| std::mem::replace(target, 2));
        let registers = self.stack[frame.base as usize..].first_chunk_mut().expect("the stack is long enough");
        let surroundings = Surroundings { heap: &mut self.heap, recorder: None, may_set_globals: false };
        let mut next = 0;
        let stopped_at = match execute(&[op, STOP, STOP], &mut next, Registers(registers), surroundings)? {
            Exit::Control if next == 1 => return Ok(Exit::Control),
            Exit::Control => next - 1,
            Exit::OutOfFuel => next,
        };
        if let (2, Some(target), Some(frame)) = (stopped_at, target, self.frames.last_mut()) {
            frame.next = target;
        }
        Ok(Exit::OutOfFuel)
    }
}
