//! One function while it is being compiled: its registers, its labels and the blocks that are open.

use super::scopes::VariableId;
use crate::python::code::{Code, Handler, Op, Place, REGISTERS, Reg, Target};
use ruff_python_ast::Stmt;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy)]
pub enum Block<'a> {
    Loop {
        next: Target,
        after: Target,
    },
    Try(Handler),
    Finally(Handler, &'a [Stmt]),
    /// An `except` or a `finally` that has an exception in this register.
    Handling(Reg),
}

#[derive(Default)]
pub struct Builder<'a> {
    pub code: Code,
    pub first_free: usize,
    pub registers: FxHashMap<VariableId, Reg>,
    /// The variables that surely have a value here. A branch cuts the list back at its end.
    pub assigned: Vec<Reg>,
    /// The registers of the cells that belong to an outer function.
    pub borrowed: Vec<Reg>,
    pub blocks: Vec<Block<'a>>,
    /// The class whose body this is, with the names that it has so far.
    pub class: Option<(Reg, Vec<String>)>,
    pub is_watched: bool,
    labels: Vec<Target>,
}

impl Builder<'_> {
    pub fn push(&mut self, op: Op, line: Option<u32>) {
        let handler = self.blocks.iter().rev().find_map(|block| match block {
            Block::Try(handler) | Block::Finally(handler, _) => Some(*handler),
            _ => None,
        });
        let is_guarded = self.blocks.iter().any(|block| matches!(block, Block::Finally(..)));
        self.code.ops.push(op);
        self.code.places.push(Place { line, handler, is_guarded });
    }

    pub fn take_registers(&mut self, count: usize) -> Option<Reg> {
        let first = self.first_free;
        self.first_free += count;
        self.code.registers = self.code.registers.max(self.first_free);
        (self.first_free < REGISTERS).then_some(first as Reg)
    }

    pub fn label(&mut self) -> Target {
        self.labels.push(0);
        self.labels.len() as Target - 1
    }

    /// The label stands for the next instruction.
    pub fn place(&mut self, label: Target) {
        self.labels[label as usize] = self.code.ops.len() as Target;
    }

    pub fn note_assigned(&mut self, register: Reg) {
        if !self.assigned.contains(&register) {
            self.assigned.push(register);
        }
    }

    pub fn finish(mut self) -> Code {
        let handlers = self.code.places.iter_mut().filter_map(|place| Some(&mut place.handler.as_mut()?.target));
        for target in self.code.ops.iter_mut().filter_map(Op::target_mut).chain(handlers) {
            *target = self.labels[*target as usize];
        }
        self.code
    }
}
