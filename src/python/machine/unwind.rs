//! Exceptions: finding the handler, or else telling the owner.

use super::{Frame, Machine, Then};
use crate::python::builtins::repr;
use crate::python::error::{Cause, Error, Result, raised, unsupported};
use crate::python::value::{Object, Type, Value};
use crate::text::prose::shortened;

impl Machine {
    /// What `raise` does with a value.
    pub(super) fn thrown(&self, exception: Value) -> Error {
        match (exception, self.heap.object(exception)) {
            (_, Some(&Object::Exception { class, .. })) => Error::thrown(class, exception),
            _ if let Some(class) = self.heap.class_of(exception).and_then(|own| self.heap.exception_behind(own)) => {
                Error::thrown(class, exception)
            }
            (Value::Type(class), _) if class.is_a(Type::BaseException) => Error::new(Cause::Raised(class), ""),
            _ => raised!(TypeError, "exceptions must derive from BaseException"),
        }
    }

    /// Goes on at the nearest handler, or gives the error back with its line.
    pub(super) fn unwind(&mut self, mut error: Error) -> Result<()> {
        let line = error.line.or(self.line());
        let has_handler = |frame: &Frame| self.place(frame).handler.is_some();
        let is_caught = matches!(error.cause, Cause::Raised(_)) && self.frames.iter().rev().any(has_handler);
        if !is_caught {
            self.broken_off = self.frames.clone();
        }
        while let (Cause::Raised(class), Some(&frame)) = (error.cause, self.frames.last()) {
            if let Some(handler) = self.place(&frame).handler {
                let exception = self.exception_of(class, &error).map_err(|error| error.on_line(line))?;
                self.stack[frame.base as usize + usize::from(handler.exception)] = exception;
                self.frames.pop();
                self.frames.push(Frame { next: handler.target, ..frame });
                self.caught_at = line;
                return Ok(());
            }
            self.frames.pop();
            if class == Type::StopIteration && self.code(frame.code).is_generator {
                error = raised!(RuntimeError, "generator raised StopIteration");
            }
            if let Then::Loop { state, .. } = frame.then {
                self.finish_generator(state)?;
            }
        }
        self.frames.clear();
        self.agenda.clear();
        self.has_met_the_frozen = error.cause == Cause::Frozen;
        if let Some(exception) = error.0.exception.take() {
            error.0.message = repr::str(&self.heap, self.heap.plain(exception)).unwrap_or_default();
            error.0.class_name = self.heap.class_of(exception).map(|class| self.heap.class_name(class));
        }
        error.0.message = shortened(&error.message, 300);
        Err(error.on_line(line))
    }

    fn exception_of(&mut self, class: Type, error: &Error) -> Result<Value> {
        if let Some(exception) = error.exception {
            return Ok(exception);
        }
        let message = self.heap.new_str(&error.message)?;
        let arguments = self.heap.new_tuple(&[message][..usize::from(!error.message.is_empty())])?;
        self.heap.new_object(Object::Exception { class, arguments })
    }

    /// Python runs the `finally` of a generator as soon as nothing refers to it, and this machine cannot tell when.
    pub(super) fn check_guarded(&self) -> Result<()> {
        let refusal = |&line| unsupported!("a generator that is left unfinished inside “try … finally”").on_line(line);
        self.guarded.last().map(refusal).map_or(Ok(()), Err)
    }
}
