//! Statements.

use super::Compiler;
use super::builder::Block;
use super::expressions::fits_a_run;
use super::scopes::Kind;
use crate::python::code::{Note, Op, Reg, Target};
use crate::python::error::{Cause, Error, Result};
use crate::python::value::{Type, Value};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

const MOST_OPS: usize = 1 << 20;

impl<'a> Compiler<'a, '_> {
    pub(super) fn statements(&mut self, statements: &'a [Stmt]) -> Result<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    /// Statements that may not run, so that what they assign does not count afterwards.
    pub(super) fn branch(&mut self, statements: &'a [Stmt]) -> Result<()> {
        let assigned = self.function.assigned.len();
        self.statements(statements)?;
        self.function.assigned.truncate(assigned);
        Ok(())
    }

    pub(super) fn block(&mut self, block: Block<'a>, statements: &'a [Stmt]) -> Result<()> {
        self.function.blocks.push(block);
        self.branch(statements)?;
        self.function.blocks.pop();
        Ok(())
    }

    pub(super) fn statement(&mut self, statement: &'a Stmt) -> Result<()> {
        self.linker.ops_emitted += 1;
        if self.linker.ops_emitted > MOST_OPS {
            return Err(Error::new(Cause::TooLarge, "The program is too large, or has too many nested “finally”")
                .on_line(self.line));
        }
        let does_nothing = matches!(statement, Stmt::Global(_) | Stmt::Nonlocal(_) | Stmt::While(_) | Stmt::Try(_))
            || statement.as_expr_stmt().is_some_and(|only| only.value.is_string_literal_expr());
        if !does_nothing {
            self.tell_line(statement)?;
        }
        self.within(statement, |this| match statement {
            Stmt::Expr(only) => this.for_its_effect(&only.value),
            Stmt::Assign(assign) => this.assignment(&assign.targets, &assign.value),
            Stmt::AnnAssign(assign) => {
                assign.value.iter().try_for_each(|value| this.assignment(std::slice::from_ref(&assign.target), value))
            }
            Stmt::AugAssign(assign) => this.augmented(assign).map(|()| this.note_augmented(assign)),
            Stmt::Delete(delete) => delete.targets.iter().try_for_each(|target| this.delete(target)),
            Stmt::If(choice) => this.if_chain(choice),
            Stmt::For(each) if !each.is_async => this.for_loop(each),
            Stmt::While(repeat) => this.while_loop(repeat),
            Stmt::Break(_) | Stmt::Continue(_) => this.leave_turn(statement),
            Stmt::Return(result) => this.return_value(result.value.as_deref()),
            Stmt::Raise(raise) => this.raise(raise),
            Stmt::Assert(assert) => this.assert(assert),
            Stmt::Try(attempt) if !attempt.is_star => this.attempt(attempt),
            Stmt::FunctionDef(function) => this.function_definition(function),
            Stmt::ClassDef(class) => this.class_definition(class),
            Stmt::Import(_) | Stmt::ImportFrom(_) => this.import(statement),
            Stmt::Global(_) | Stmt::Nonlocal(_) | Stmt::Pass(_) => Ok(()),
            Stmt::Match(choice) => this.match_statement(choice),
            Stmt::With(block) => this.refuse_with(block),
            Stmt::For(_) => this.refuse("“async for”"),
            Stmt::Try(_) => this.refuse("“except*”"),
            Stmt::TypeAlias(_) => this.refuse("the “type” statement of Python 3.12. Leave the word out"),
            Stmt::IpyEscapeCommand(_) => this.refuse("a notebook's commands"),
        })
    }

    pub(super) fn tell_line(&mut self, node: &impl Ranged) -> Result<()> {
        if self.function.is_watched {
            self.within(node, |this| {
                this.tell(Note::Line);
                Ok(())
            })
        } else {
            Ok(())
        }
    }

    /// What follows the stop never runs. It shows what the statement could have done.
    fn refuse_with(&mut self, block: &'a ast::StmtWith) -> Result<()> {
        self.refuse("“with”")?;
        for item in &block.items {
            let context = self.fresh(&item.context_expr)?;
            item.optional_vars.iter().try_for_each(|target| self.assign(target, context))?;
        }
        self.branch(&block.body)
    }

    fn for_its_effect(&mut self, expression: &'a Expr) -> Result<()> {
        match expression {
            Expr::StringLiteral(_) => Ok(()),
            Expr::Yield(item) => self.yield_value(item.value.as_deref()),
            Expr::YieldFrom(items) => {
                self.require_function("yield")?;
                let sources = self.sources(&items.value, None)?;
                self.each(sources, |this, _, value| {
                    this.emit(Op::Yield { value });
                    Ok(())
                })
            }
            _ => self.fresh(expression).map(drop),
        }
    }

    fn require_function(&self, keyword: &str) -> Result<()> {
        match self.scopes.scopes[self.scope].kind {
            Kind::Function => Ok(()),
            Kind::Inline | Kind::Lazy => Err(self.syntax_error(&format!("'{keyword}' inside a comprehension"))),
            _ => Err(self.syntax_error(&format!("'{keyword}' outside function"))),
        }
    }

    pub(super) fn yield_value(&mut self, value: Option<&'a Expr>) -> Result<()> {
        self.require_function("yield")?;
        self.yield_item(value)
    }

    pub(super) fn yield_item(&mut self, value: Option<&'a Expr>) -> Result<()> {
        let op = match value {
            Some(Expr::Tuple(tuple)) if fits_a_run(&tuple.elts) => {
                Op::YieldTuple { first: self.run_of(tuple.iter())?, count: tuple.len() as u16 }
            }
            _ => Op::Yield { value: self.operand_or_none(value)? },
        };
        self.emit(op);
        Ok(())
    }

    fn operand_or_none(&mut self, value: Option<&'a Expr>) -> Result<Reg> {
        match value {
            Some(value) => self.operand(value),
            None => self.temporary().inspect(|&none| self.plain(Value::None, none)),
        }
    }

    pub(super) fn return_value(&mut self, value: Option<&'a Expr>) -> Result<()> {
        self.require_function("return")?;
        // A `finally` may still change the variable.
        let value = match value {
            Some(value) if !self.function.blocks.iter().all(|block| matches!(block, Block::Loop { .. })) => {
                self.fresh(value)?
            }
            _ => self.operand_or_none(value)?,
        };
        self.run_finally_blocks(0)?;
        self.tell(Note::Return { value });
        self.emit(Op::Return { value });
        Ok(())
    }

    /// How many blocks lie outside the innermost loop, and where a `break` or a `continue` of it leads.
    fn way_out(&self, statement: &Stmt) -> Option<(usize, Target)> {
        let innermost =
            self.function.blocks.iter().enumerate().rev().find_map(|(depth, block)| match (*block, statement) {
                (Block::Loop { after, .. }, Stmt::Break(_)) => Some((depth, after)),
                (Block::Loop { next, .. }, Stmt::Continue(_)) => Some((depth, next)),
                _ => None,
            });
        innermost.filter(|_| self.scopes.scopes[self.scope].kind != Kind::Class)
    }

    fn leave_turn(&mut self, statement: &Stmt) -> Result<()> {
        let (depth, target) =
            self.way_out(statement).ok_or_else(|| self.syntax_error("'break' or 'continue' outside loop"))?;
        self.run_finally_blocks(depth)?;
        self.emit(Op::Jump { target });
        Ok(())
    }

    fn assignment(&mut self, targets: &'a [Expr], value: &'a Expr) -> Result<()> {
        match (targets, value) {
            ([only], _) if let Some(register) = self.register_of(only) => {
                self.expression(value, register).and(self.assign(only, register))
            }
            ([Expr::Tuple(targets)], Expr::Tuple(values))
                if targets.len() == values.len() && fits_a_run(&targets.elts) && fits_a_run(&values.elts) =>
            {
                let first = self.run_of(values.iter())?;
                (first..).zip(targets).try_for_each(|(from, target)| self.assign(target, from))
            }
            ([only], _) => self.operand(value).and_then(|from| self.assign(only, from)),
            _ => self.fresh(value).and_then(|from| targets.iter().try_for_each(|target| self.assign(target, from))),
        }
    }

    fn augmented(&mut self, assign: &'a ast::StmtAugAssign) -> Result<()> {
        let ast::StmtAugAssign { target, op, value, .. } = assign;
        let held = self.temporary()?;
        let (read, write) = match &**target {
            Expr::Attribute(member) => {
                let of = self.operand(&member.value)?;
                let name = self.attribute_name(&member.attr);
                (Op::Attribute { to: held, of, name }, Op::SetAttribute { of, name, from: held })
            }
            Expr::Subscript(item) if let Expr::Slice(slice) = &*item.slice => {
                let of = self.slice_run(&item.value, slice)?;
                self.emit(Op::Slice { to: held, of, lower: of + 1, upper: of + 2, step: of + 3 });
                self.binary(*op, held, value, true, of + 4)?;
                self.primitive("set_slice", of, 5, of);
                return Ok(());
            }
            Expr::Subscript(item) => {
                let [of, index] = [self.operand(&item.value)?, self.operand(&item.slice)?];
                (Op::Index { to: held, of, index }, Op::SetIndex { of, index, from: held })
            }
            name => {
                let to = self.register_of(name).unwrap_or(held);
                let before = self.operand(name)?;
                return self.binary(*op, before, value, true, to).and(self.assign(name, to));
            }
        };
        self.emit(read);
        self.binary(*op, held, value, true, held)?;
        self.emit(write);
        Ok(())
    }

    fn if_chain(&mut self, choice: &'a ast::StmtIf) -> Result<()> {
        // `if test: continue` takes one jump.
        if let ([only], []) = (&choice.body[..], &choice.elif_else_clauses[..])
            && let Some((depth, target)) = self.way_out(only)
            && depth + 1 == self.function.blocks.len()
        {
            return self.jump_if(&choice.test, true, target);
        }
        let end = self.function.label();
        let later = choice.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body[..]));
        for (place, (test, body)) in std::iter::once((Some(&*choice.test), &choice.body[..])).chain(later).enumerate() {
            let otherwise = self.function.label();
            if let Some(test) = test {
                if place > 0 {
                    self.tell_line(test)?;
                }
                self.jump_if(test, false, otherwise)?;
            }
            self.branch(body)?;
            if place < choice.elif_else_clauses.len() {
                self.emit(Op::Jump { target: end });
            }
            self.function.place(otherwise);
        }
        self.function.place(end);
        Ok(())
    }

    fn assert(&mut self, assert: &'a ast::StmtAssert) -> Result<()> {
        let holds = self.function.label();
        self.jump_if(&assert.test, true, holds)?;
        let exception = self.temporary()?;
        self.plain(Value::Type(Type::AssertionError), exception);
        if let Some(message) = &assert.msg {
            self.fresh(message)?;
            self.emit(Op::Call { to: exception, first: exception, count: 1 });
        }
        self.emit(Op::Raise { exception });
        self.function.place(holds);
        Ok(())
    }
}
