//! From a syntax tree to instructions.

mod builder;
mod calls;
mod changes;
mod classes;
mod conditions;
mod definitions;
mod expressions;
mod handlers;
mod library;
mod loops;
mod patterns;
mod scopes;
mod statements;
mod top_level;
mod variables;

pub(super) use expressions::operator_of;

use super::code::{Constant, NameId, Note, Op, Program, Reg, Slot};
use super::error::{Cause, Error, Result, unsupported};
use super::outline::Statement;
use super::source::{Source, with_room_for};
use super::special::Special;
use super::value::Value;
use builder::Builder;
use library::Modules;
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;
use scopes::{ScopeId, Scopes};

pub fn compile(text: &str) -> Result<Program> {
    link(text, Purpose::Rules)
}

/// The same with the names that a puzzle site imports unasked.
pub fn compile_for_site(text: &str) -> Result<Program> {
    link(text, Purpose::Site)
}

/// The same again, with functions that tell of each line that they run.
pub fn compile_for_watching(text: &str) -> Result<Program> {
    link(text, Purpose::Watching)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Purpose {
    #[default]
    Rules,
    Site,
    Watching,
}

fn link(text: &str, purpose: Purpose) -> Result<Program> {
    with_room_for(text, || {
        let mut linker = Linker { purpose, ..Linker::default() };
        Special::ALL.iter().for_each(|special| _ = linker.name(special.name()));
        linker.load_base()?;
        if purpose != Purpose::Rules {
            linker.load_site()?;
        }
        linker.program.outline = top_level::compile(&mut linker, &Source::read(text)?, true)?.0;
        linker.link_methods();
        Ok(linker.program)
    })?
}

/// The program as far as it has come, which all its modules share.
#[derive(Default)]
struct Linker {
    purpose: Purpose,
    program: Program,
    classes_compiled: i64,
    modules: Modules,
    /// A `finally` is compiled once for each way out of its `try`, so nested ones multiply.
    ops_emitted: usize,
}

impl Linker {
    fn name(&mut self, name: &str) -> NameId {
        if let Some(&id) = self.program.name_ids.get(name) {
            return id;
        }
        self.program.names.push(name.into());
        self.program.name_ids.insert(name.into(), self.program.names.len() as NameId - 1);
        self.program.names.len() as NameId - 1
    }
}

/// Compiles one module.
struct Compiler<'a, 'l> {
    linker: &'l mut Linker,
    source: &'a Source,
    /// Only the user's lines are told in messages.
    is_users: bool,
    scopes: &'a Scopes,
    scope: ScopeId,
    slots: FxHashMap<String, Slot>,
    function: Builder<'a>,
    /// What has been noted of the top-level statement at hand.
    statement: Statement,
    /// Whether the code at hand is in a `try` that names `NameError`.
    expects_name_error: bool,
    /// The name and the number of the innermost class statement.
    class: Option<(&'a str, i64)>,
    line: Option<u32>,
}

impl Compiler<'_, '_> {
    fn emit(&mut self, op: Op) {
        self.linker.ops_emitted += 1;
        self.function.push(op, self.line);
    }

    fn tell(&mut self, note: Note) {
        if self.function.is_watched {
            self.emit(Op::Note(note));
        }
    }

    fn temporary(&mut self) -> Result<Reg> {
        self.temporaries(1)
    }

    /// The first of so many registers in a row.
    fn temporaries(&mut self, count: usize) -> Result<Reg> {
        let message = "This function has too many variables, or too large an expression";
        self.function.take_registers(count).ok_or_else(|| Error::new(Cause::TooLarge, message).on_line(self.line))
    }

    /// Compiles a node: its instructions get its line, and its temporaries are free again afterwards.
    fn within<T>(&mut self, node: &impl Ranged, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer_line = std::mem::replace(&mut self.line, self.is_users.then(|| self.source.line_of(node.start())));
        let first_free = self.function.first_free;
        let result = work(self)?;
        self.function.first_free = first_free;
        self.line = outer_line;
        Ok(result)
    }

    fn constant_index(&mut self, constant: Constant) -> u32 {
        if self.is_users {
            self.note_names_in(&constant);
        }
        self.linker.program.constants.push(constant);
        self.linker.program.constants.len() as u32 - 1
    }

    /// A string may name attributes, as for `namedtuple` or `getattr`.
    fn note_names_in(&mut self, constant: &Constant) {
        match constant {
            Constant::Text(text) if text.len() < 1_000 => {
                let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
                words.for_each(|word| _ = self.linker.name(word));
            }
            Constant::Tuple(items) => items.iter().for_each(|item| self.note_names_in(item)),
            _ => {}
        }
    }

    fn constant(&mut self, constant: Constant, to: Reg) {
        let op = match constant {
            Constant::Plain(Value::Int(number)) if let Ok(number) = number.try_into() => Op::Int { to, number },
            _ => Op::Constant { to, index: self.constant_index(constant) },
        };
        self.emit(op);
    }

    fn plain(&mut self, value: Value, to: Reg) {
        self.constant(Constant::Plain(value), to);
    }

    fn copy(&mut self, from: Reg, to: Reg) {
        if from != to {
            self.emit(Op::Move { to, from });
        }
    }

    /// Compiles what cannot be run as a stop, so that it matters only where it is used.
    fn refuse(&mut self, what: &str) -> Result<()> {
        self.stop_at(what);
        Ok(())
    }

    fn stop_at(&mut self, what: &str) {
        let error = unsupported!("{what}").on_line(self.line);
        self.linker.program.refusals.push(error);
        self.emit(Op::Refuse { index: self.linker.program.refusals.len() as u32 - 1 });
    }

    fn syntax_error(&self, message: &str) -> Error {
        Error::new(Cause::Syntax, format!("SyntaxError: {message}")).on_line(self.line)
    }
}
