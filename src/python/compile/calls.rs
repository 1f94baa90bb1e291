//! Calls. Those of built-in functions are made directly, and some become plain instructions or loops.

use super::Compiler;
use super::expressions::{LONGEST_RUN, fits_a_run};
use super::library::Known;
use crate::python::builtins::{self, NATIVES, Owner};
use crate::python::code::{Constant, Note, Op, Reg, Test};
use crate::python::error::Result;
use crate::python::value::{Type, Value};
use ruff_python_ast::{self as ast, Expr};
use rustc_hash::FxHashSet;

/// What a built-in function makes of a generator expression that is its only argument. That needs no generator.
#[derive(Clone, Copy)]
pub enum Reduction {
    Sum,
    /// `any` stops at a true item, and `all` at a false one.
    StopAt(bool),
    Extreme(Test),
    /// The function would make a list or a set of the items first anyway.
    Collect(Type),
}

impl Reduction {
    pub fn of<'a>(
        call: &'a ast::ExprCall,
        assigned_names: &FxHashSet<String>,
    ) -> Option<(Self, &'a ast::ExprGenerator)> {
        let [Expr::Generator(generator)] = &*call.arguments.args else { return None };
        let name = match &*call.func {
            Expr::Name(name) if !assigned_names.contains(name.id.as_str()) => name.id.as_str(),
            Expr::Attribute(method) if method.value.is_string_literal_expr() && method.attr.as_str() == "join" => {
                "list"
            }
            _ => return None,
        };
        let is_plain =
            |keyword: &ast::Keyword| name == "sorted" && keyword.arg.is_some() && keyword.value.is_literal_expr();
        let reduction = match name {
            "sum" => Self::Sum,
            "any" => Self::StopAt(true),
            "all" => Self::StopAt(false),
            "min" => Self::Extreme(Test::LESS),
            "max" => Self::Extreme(Test::GREATER),
            "list" | "tuple" | "sorted" => Self::Collect(Type::List),
            "set" | "frozenset" => Self::Collect(Type::Set),
            _ => return None,
        };
        call.arguments.keywords.iter().all(is_plain).then_some((reduction, generator))
    }
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn call(&mut self, call: &'a ast::ExprCall, to: Reg) -> Result<()> {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        if call.arguments.is_empty() && self.plain_name(&call.func) == Some("super") {
            return self.bare_super(to);
        }
        match Reduction::of(call, &self.scopes.assigned_names) {
            Some((Reduction::Collect(_), _)) | None => {}
            Some((reduction, generator)) => {
                return self.built_aside(to, |this, result| this.reduce(reduction, generator, result));
            }
        }
        if !fits_a_run(args) || keywords.len() > LONGEST_RUN || keywords.iter().any(|keyword| keyword.arg.is_none()) {
            return self.spread_call(call, to);
        }
        let native = match self.known(&call.func).filter(|_| keywords.is_empty()) {
            Some(Known::Native(native)) => Some(native),
            Some(Known::Constant(Constant::Plain(Value::Type(kind)))) => builtins::constructor(kind),
            _ => None,
        };
        if let Some(native) = native {
            return self.native_call(native, call, to);
        }

        // `CallMethod` finds the method after its arguments. Only an `except` could tell which of the two failed.
        let may_wait =
            !self.scopes.catches || args.iter().all(|argument| argument.is_name_expr() || argument.is_literal_expr());
        let method = call
            .func
            .as_attribute_expr()
            .filter(|_| may_wait && keywords.is_empty() && self.known(&call.func).is_none());
        let first = self.fresh(method.map_or(&call.func, |method| &method.value))?;
        let count = self.arguments(call)?;
        let names = keywords.iter().flat_map(|keyword| &keyword.arg).map(|name| Constant::Text(name.to_string()));
        if count > 0 && method.is_some_and(|method| method.attr.as_str() == "get") {
            self.tell(Note::Read { of: first, index: first + 1 });
        }
        let op = match method {
            Some(method) => Op::CallMethod { to, first, count, name: self.attribute_name(&method.attr) },
            None if keywords.is_empty() => Op::Call { to, first, count },
            None => Op::CallNamed { to, first, count, names: self.constant_index(Constant::Tuple(names.collect())) },
        };
        self.emit(op);
        Ok(())
    }

    /// Puts the arguments into the next free registers, and counts them.
    fn arguments(&mut self, call: &'a ast::ExprCall) -> Result<u16> {
        let ast::Arguments { args, keywords, .. } = &call.arguments;
        if let Some((Reduction::Collect(kind), generator)) = Reduction::of(call, &self.scopes.assigned_names) {
            let items = self.temporary()?;
            self.within(generator, |this| {
                this.collect_items(generator, &generator.generators, &generator.elt, kind, items)
            })?;
        } else {
            self.run_of(args.iter())?;
        }
        self.run_of(keywords.iter().map(|keyword| &keyword.value))?;
        Ok(call.arguments.len() as u16)
    }

    fn native_call(&mut self, native: u16, call: &'a ast::ExprCall, to: Reg) -> Result<()> {
        let built_in = &NATIVES[usize::from(native)];
        let op = match (built_in.owner, built_in.name, &*call.arguments.args) {
            (Owner::Module("builtins"), "len", [only]) => Op::Len { to, of: self.operand(only)? },
            (Owner::Module("builtins"), name @ ("min" | "max"), [a, b]) => {
                let test = if name == "min" { Test::LESS } else { Test::GREATER };
                Op::Extreme { test, to, a: self.operand(a)?, b: self.operand(b)? }
            }
            (_, _, [only @ Expr::Name(_)]) => Op::CallNative { to, native, first: self.operand(only)?, count: 1 },
            _ => Op::CallNative { to, native, first: self.temporaries(0)?, count: self.arguments(call)? },
        };
        self.emit(op);
        Ok(())
    }

    fn spread_call(&mut self, call: &'a ast::ExprCall, to: Reg) -> Result<()> {
        let first = self.temporaries(3)?;
        let [placed, named] = [first + 1, first + 2];
        self.expression(&call.func, first)?;
        self.sequence(&call.arguments.args, Type::List, placed)?;
        if call.arguments.keywords.is_empty() {
            self.plain(Value::None, named)
        } else {
            self.emit(Op::Table { to: named, is_set: false })
        }
        for keyword in &call.arguments.keywords {
            self.within(keyword, |this| {
                let from = this.operand(&keyword.value)?;
                let Some(name) = &keyword.arg else { return this.merge(named, from, true) };
                let pair = this.temporaries(2)?;
                this.emit(Op::Table { to: pair, is_set: false });
                this.constant(Constant::Text(name.to_string()), pair + 1);
                this.emit(Op::SetIndex { of: pair, index: pair + 1, from });
                this.merge(named, pair, true)
            })?;
        }
        self.emit(Op::CallSpread { to, first });
        Ok(())
    }

    fn reduce(&mut self, reduction: Reduction, generator: &'a ast::ExprGenerator, result: Reg) -> Result<()> {
        let (clauses, item) = (&generator.generators, &*generator.elt);
        let end = self.function.label();
        match reduction {
            Reduction::StopAt(truth) => {
                self.plain(truth.into(), result);
                self.comprehension(generator, clauses, &mut |this| this.jump_if(item, truth, end))?;
                self.plain((!truth).into(), result);
            }
            Reduction::Extreme(test) => {
                let has_any = self.temporary()?;
                self.plain(Value::False, has_any);
                self.comprehension(generator, clauses, &mut |this| this.keep_extreme(test, item, has_any, result))?;
                self.emit(Op::JumpIf { truth: true, value: has_any, target: end });
                // The function itself says what is wrong with no items.
                self.constant(Constant::Tuple(Vec::new()), result);
                self.native(
                    Owner::Module("builtins"),
                    if test == Test::LESS { "min" } else { "max" },
                    result,
                    1,
                    result,
                );
            }
            _ => {
                self.plain(Value::Int(0), result);
                self.comprehension(generator, clauses, &mut |this| {
                    this.binary(ast::Operator::Add, result, item, false, result)
                })?;
            }
        }
        self.function.place(end);
        Ok(())
    }

    fn keep_extreme(&mut self, test: Test, item: &'a Expr, has_any: Reg, best: Reg) -> Result<()> {
        let item = self.operand(item)?;
        let [later, done] = [self.function.label(), self.function.label()];
        self.emit(Op::JumpIf { truth: true, value: has_any, target: later });
        self.plain(Value::True, has_any);
        self.copy(item, best);
        self.emit(Op::Jump { target: done });
        self.function.place(later);
        self.emit(Op::Extreme { test, to: best, a: best, b: item });
        self.function.place(done);
        Ok(())
    }
}
