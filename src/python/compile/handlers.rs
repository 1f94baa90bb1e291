//! `try` and `raise`. Entering a `try` costs nothing: each instruction knows its handler.

use super::Compiler;
use super::builder::Block;
use crate::python::builtins::Owner;
use crate::python::code::{Handler, Op};
use crate::python::error::Result;
use ruff_python_ast::{self as ast, ExceptHandler, Expr};

fn names_class(ExceptHandler::ExceptHandler(clause): &ExceptHandler, class: &str) -> bool {
    let is_it = |named: &Expr| named.as_name_expr().is_some_and(|name| name.id == class);
    match clause.type_.as_deref() {
        Some(Expr::Tuple(classes)) => classes.iter().any(is_it),
        only => only.is_some_and(is_it),
    }
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn raise(&mut self, raise: &'a ast::StmtRaise) -> Result<()> {
        let handled = self
            .function
            .blocks
            .iter()
            .rev()
            .find_map(|block| if let &Block::Handling(exception) = block { Some(exception) } else { None });
        let op = match (&raise.exc, handled) {
            (Some(exception), _) => Op::Raise { exception: self.operand(exception)? },
            (None, Some(exception)) => Op::RaiseAgain { exception },
            (None, None) => return self.refuse("a bare “raise” outside “except”"),
        };
        raise.cause.iter().try_for_each(|cause| self.operand(cause).map(drop))?;
        self.emit(op);
        Ok(())
    }

    fn new_handler(&mut self) -> Result<Handler> {
        Ok(Handler { target: self.function.label(), exception: self.temporary()? })
    }

    pub(super) fn attempt(&mut self, attempt: &'a ast::StmtTry) -> Result<()> {
        if attempt.finalbody.is_empty() {
            return self.with_handlers(attempt);
        }
        let handler = self.new_handler()?;
        let end = self.function.label();
        self.function.blocks.push(Block::Finally(handler, &attempt.finalbody));
        self.with_handlers(attempt)?;
        self.function.blocks.pop();
        self.branch(&attempt.finalbody)?;
        self.emit(Op::Jump { target: end });
        self.function.place(handler.target);
        self.block(Block::Handling(handler.exception), &attempt.finalbody)?;
        self.emit(Op::RaiseAgain { exception: handler.exception });
        self.function.place(end);
        Ok(())
    }

    /// All of a `try` but its `finally`.
    fn with_handlers(&mut self, attempt: &'a ast::StmtTry) -> Result<()> {
        let handler = self.new_handler()?;
        let end = self.function.label();
        let catches = |class: &str| attempt.handlers.iter().any(|handler| names_class(handler, class));
        let is_bare = |ExceptHandler::ExceptHandler(clause): &ExceptHandler| clause.type_.is_none();
        let catches_all = attempt.handlers.iter().any(is_bare) || catches("Exception");
        let catches_recursion = ["BaseException", "RuntimeError", "RecursionError"].into_iter().any(catches);
        self.linker.program.catches_recursion |= catches_all || catches_recursion;
        let expected_before = self.expects_name_error;
        let is_one_assignment = matches!(attempt.body[..], [ast::Stmt::Assign(_)]);
        self.expects_name_error |= catches("NameError") || (catches_all && is_one_assignment);
        self.block(Block::Try(handler), &attempt.body)?;
        self.expects_name_error = expected_before;
        self.branch(&attempt.orelse)?;
        self.emit(Op::Jump { target: end });
        self.function.place(handler.target);
        for ExceptHandler::ExceptHandler(clause) in &attempt.handlers {
            let otherwise = self.function.label();
            self.within(clause, |this| {
                if let Some(class) = &clause.type_ {
                    if matches!(&**class, Expr::Tuple(classes) if !classes.parenthesized) {
                        return Err(this.syntax_error("this is Python 2. Write “except A as error” or “except (A, B)”"));
                    }
                    let first = this.temporary()?;
                    this.copy(handler.exception, first);
                    this.fresh(class)?;
                    this.native(Owner::Module("builtins"), "isinstance", first, 2, first);
                    this.emit(Op::JumpIf { truth: false, value: first, target: otherwise });
                }
                clause.name.iter().for_each(|name| this.store(name, handler.exception));
                this.block(Block::Handling(handler.exception), &clause.body)?;
                clause.name.iter().try_for_each(|name| this.unbind(name))
            })?;
            self.emit(Op::Jump { target: end });
            self.function.place(otherwise);
        }
        self.emit(Op::RaiseAgain { exception: handler.exception });
        self.function.place(end);
        Ok(())
    }

    /// Before a jump out of the blocks from `depth` inwards.
    pub(super) fn run_finally_blocks(&mut self, depth: usize) -> Result<()> {
        let open = self.function.blocks.clone();
        while self.function.blocks.len() > depth {
            if let Some(Block::Finally(_, body)) = self.function.blocks.pop() {
                self.branch(body)?;
            }
        }
        self.function.blocks = open;
        Ok(())
    }
}
