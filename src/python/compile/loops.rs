//! Loops and comprehensions. A loop's test stands at its foot, so that a turn takes one jump.

use super::Compiler;
use super::builder::Block;
use super::expressions::small_int;
use crate::python::code::{Op, Reg, Target};
use crate::python::error::Result;
use crate::python::value::{Type, Value};
use ruff_python_ast::{self as ast, Comprehension, Expr};
use ruff_text_size::Ranged;

/// A sequence that is ready to be gone through, with its two registers of state.
#[derive(Clone, Copy)]
pub struct Source {
    state: Reg,
    /// Of a range that was never made.
    step: Option<i16>,
}

/// The sources that a loop steps together, each with the target of its items. `zip` and `enumerate` give several.
pub struct Sources<'a> {
    parts: Vec<(Source, Option<&'a Expr>)>,
    /// The last one is the counter of `enumerate`, whose target is written first.
    is_counted: bool,
}

impl<'a> Sources<'a> {
    pub fn one(source: Source, target: Option<&'a Expr>) -> Self {
        Self { parts: vec![(source, target)], is_counted: false }
    }
}

pub type Body<'f, C> = &'f mut dyn FnMut(&mut C) -> Result<()>;

impl<'a> Compiler<'a, '_> {
    /// The arguments, if this is a plain call of that built-in function.
    fn plain_call(&self, expression: &'a Expr, name: &str) -> Option<&'a [Expr]> {
        let call = expression.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
        let is_it = self.plain_name(&call.func) == Some(name);
        (is_it && !call.arguments.args.iter().any(Expr::is_starred_expr)).then_some(&*call.arguments.args)
    }

    /// Evaluates what a source is made of. [`Self::open`] must follow.
    fn evaluate(&mut self, iterable: &'a Expr) -> Result<Source> {
        let state = self.temporaries(2)?;
        let (start, stop, step) = match self.plain_call(iterable, "range") {
            Some([stop]) => (None, stop, 1),
            Some([start, stop]) => (Some(start), stop, 1),
            Some([start, stop, step])
                if let Some(Ok(step)) = small_int(step).filter(|&step| step != 0).map(i16::try_from) =>
            {
                (Some(start), stop, step)
            }
            _ => return self.read_only(iterable, state).map(|()| Source { state, step: None }),
        };
        self.start_count(start, state)?;
        self.expression(stop, state + 1)?;
        self.emit(Op::Bounds { state });
        Ok(Source { state, step: Some(step) })
    }

    fn start_count(&mut self, start: Option<&'a Expr>, state: Reg) -> Result<()> {
        match start {
            Some(start) => self.expression(start, state)?,
            None => self.plain(Value::Int(0), state),
        }
        Ok(())
    }

    fn open(&mut self, source: Source) {
        if source.step.is_none() {
            self.emit(Op::Iterate { state: source.state });
        }
    }

    /// A source for the value in a register.
    pub(super) fn source_in(&mut self, register: Reg) -> Result<Source> {
        let source = Source { state: self.temporaries(2)?, step: None };
        self.copy(register, source.state);
        self.open(source);
        Ok(source)
    }

    pub(super) fn sources(&mut self, iterable: &'a Expr, target: Option<&'a Expr>) -> Result<Sources<'a>> {
        let unpacked =
            target.and_then(Expr::as_tuple_expr).filter(|targets| !targets.iter().any(Expr::is_starred_expr));
        let targets = unpacked.map_or(&[][..], |targets| &targets.elts);
        let sources = match (self.plain_call(iterable, "enumerate"), self.plain_call(iterable, "zip"), targets) {
            (Some([items, start @ ..]), _, [count, item]) if start.len() <= 1 => {
                let items = self.evaluate(items)?;
                let state = self.temporaries(2)?;
                self.start_count(start.first(), state)?;
                self.plain(Value::Int(i64::MAX), state + 1);
                self.emit(Op::Bounds { state });
                Sources {
                    parts: vec![(items, Some(item)), (Source { state, step: Some(1) }, Some(count))],
                    is_counted: true,
                }
            }
            (_, Some(iterables), [_, _, ..]) if iterables.len() == targets.len() => {
                let parts = iterables
                    .iter()
                    .zip(targets)
                    .map(|(iterable, target)| Ok((self.evaluate(iterable)?, Some(target))));
                Sources { parts: parts.collect::<Result<_>>()?, is_counted: false }
            }
            _ => Sources::one(self.evaluate(iterable)?, target),
        };
        sources.parts.iter().for_each(|&(source, _)| self.open(source));
        Ok(sources)
    }

    /// Runs `body` for each item. It gets the label of the next turn, and the register of the first source's item.
    pub(super) fn each(
        &mut self,
        sources: Sources<'a>,
        body: impl FnOnce(&mut Self, Target, Reg) -> Result<()>,
    ) -> Result<()> {
        let [top, next, end] = [(); 3].map(|()| self.function.label());
        // One of `zip`'s sources may end when an earlier one has given its item, and no variable may get that.
        let straight: Vec<Option<Reg>> = sources.parts.iter().map(|(_, target)| self.register_of((*target)?)).collect();
        let may_go_straight =
            straight.len() == 1 || (sources.is_counted && straight[0] != straight[1] && straight[1].is_some());
        let mut items = Vec::new();
        for register in straight {
            items.push(register.filter(|_| may_go_straight).map_or_else(|| self.temporary(), Ok)?);
        }
        self.emit(Op::Jump { target: next });
        self.function.place(top);
        let assigned = self.function.assigned.len();
        let mut assignments: Vec<_> =
            sources.parts.iter().zip(&items).filter_map(|(&(_, target), &item)| Some((target?, item))).collect();
        if sources.is_counted {
            assignments.reverse();
        }
        assignments.into_iter().try_for_each(|(target, item)| self.assign(target, item))?;
        body(self, next, items[0])?;
        self.function.assigned.truncate(assigned);

        self.function.place(next);
        if let (true, Source { state, step: None }) = (sources.is_counted, sources.parts[0].0) {
            self.emit(Op::NextCounted { state, to: items[0], count_to: items[1], target: top });
        }
        for (place, (&(Source { state, step }, _), to)) in sources.parts.iter().zip(items).enumerate() {
            let is_last = place + 1 == sources.parts.len();
            let target = if is_last { top } else { self.function.label() };
            self.emit(step.map_or(Op::Next { state, to, target }, |step| Op::Count { state, to, step, target }));
            if !is_last {
                self.emit(Op::Jump { target: end });
                self.function.place(target);
            }
        }
        self.function.place(end);
        Ok(())
    }

    pub(super) fn for_loop(&mut self, statement: &'a ast::StmtFor) -> Result<()> {
        let after = self.function.label();
        let sources = self.sources(&statement.iter, Some(&statement.target))?;
        self.each(sources, |this, _, _| {
            let next = this.function.label();
            this.block(Block::Loop { next, after }, &statement.body)?;
            this.function.place(next);
            this.tell_line(statement)
        })?;
        self.branch(&statement.orelse)?;
        self.function.place(after);
        Ok(())
    }

    pub(super) fn while_loop(&mut self, statement: &'a ast::StmtWhile) -> Result<()> {
        let [top, next, after] = [(); 3].map(|()| self.function.label());
        self.emit(Op::Jump { target: next });
        self.function.place(top);
        self.block(Block::Loop { next, after }, &statement.body)?;
        self.function.place(next);
        self.tell_line(statement)?;
        self.jump_if(&statement.test, true, top)?;
        self.branch(&statement.orelse)?;
        self.function.place(after);
        Ok(())
    }

    /// Runs `body` for each turn of the clauses, in this frame.
    pub(super) fn comprehension(
        &mut self,
        node: &impl Ranged,
        clauses: &'a [Comprehension],
        body: Body<'_, Self>,
    ) -> Result<()> {
        let first = self.sources(&clauses[0].iter, Some(&clauses[0].target))?;
        let outer = std::mem::replace(&mut self.scope, self.scopes.opened_by(node));
        self.make_variables(self.scope)?;
        self.clauses(first, clauses, body)?;
        for variable in &self.scopes.scopes[self.scope].variables {
            self.function.registers.remove(variable);
        }
        self.scope = outer;
        Ok(())
    }

    /// The first clause's sources are ready.
    pub(super) fn clauses(
        &mut self,
        sources: Sources<'a>,
        clauses: &'a [Comprehension],
        body: Body<'_, Self>,
    ) -> Result<()> {
        if clauses[0].is_async || clauses.len() > 100 {
            return self.refuse("“async for”, or more than 100 loops in one comprehension");
        }
        self.each(sources, |this, next, _| {
            clauses[0].ifs.iter().try_for_each(|condition| this.jump_if(condition, false, next))?;
            let Some(inner) = clauses.get(1) else { return body(this) };
            let sources = this.sources(&inner.iter, Some(&inner.target))?;
            this.clauses(sources, &clauses[1..], body)
        })
    }

    /// A list, set or dict comprehension.
    pub(super) fn collect(&mut self, comprehension: &'a Expr, result: Reg) -> Result<()> {
        match comprehension {
            Expr::ListComp(list) => self.collect_items(list, &list.generators, &list.elt, Type::List, result),
            Expr::SetComp(set) => self.collect_items(set, &set.generators, &set.elt, Type::Set, result),
            Expr::DictComp(dict) if let Some(key) = &dict.key => {
                self.emit(Op::Table { to: result, is_set: false });
                self.comprehension(dict, &dict.generators, &mut |this| this.add_pair(result, key, &dict.value))
            }
            _ => Err(self.syntax_error("dict unpacking cannot be used in dict comprehension")),
        }
    }

    pub(super) fn collect_items(
        &mut self,
        node: &impl Ranged,
        clauses: &'a [Comprehension],
        item: &'a Expr,
        kind: Type,
        list: Reg,
    ) -> Result<()> {
        self.emit(if kind == Type::Set {
            Op::Table { to: list, is_set: true }
        } else {
            Op::List { to: list, first: list, count: 0 }
        });
        self.comprehension(node, clauses, &mut |this| {
            this.operand(item).map(|item| this.emit(Op::Append { list, item }))
        })
    }
}
