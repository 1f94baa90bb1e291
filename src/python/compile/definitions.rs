//! Functions, lambdas and generator expressions.

use super::builder::Builder;
use super::loops::Sources;
use super::scopes::{Kind, ScopeId};
use super::{Compiler, Purpose};
use crate::python::code::{Note, Op, Reg, Signature, Whereabouts};
use crate::python::error::Result;
use crate::python::value::Value;
use ruff_python_ast::{self as ast, Expr};

impl<'a> Compiler<'a, '_> {
    /// Ends the function at hand, goes on with `outer`, and returns the index of the code.
    pub(super) fn finish_function(&mut self, outer: Builder<'a>) -> Result<u32> {
        let value = self.temporary()?;
        self.plain(Value::None, value);
        self.tell(Note::Return { value });
        self.emit(Op::Return { value });
        let code = std::mem::replace(&mut self.function, outer).finish();
        self.linker.program.codes.push(code);
        Ok(self.linker.program.codes.len() as u32 - 1)
    }

    fn signature(&mut self, parameters: &ast::Parameters) -> Signature {
        Signature {
            names: parameters.iter_non_variadic_params().map(|parameter| self.linker.name(parameter.name())).collect(),
            positional: parameters.posonlyargs.len() + parameters.args.len(),
            positional_only: parameters.posonlyargs.len(),
            has_rest: parameters.vararg.is_some(),
            has_keywords: parameters.kwarg.is_some(),
        }
    }

    /// Gives the parameters the first registers, in the signature's order.
    fn take_parameters(&mut self, parameters: &ast::Parameters) -> Result<()> {
        self.function.code.signature = self.signature(parameters);
        let named = parameters.iter_non_variadic_params().map(|parameter| &parameter.parameter);
        for parameter in named.chain(parameters.vararg.as_deref()).chain(parameters.kwarg.as_deref()) {
            let register = self.temporary()?;
            let own = self
                .scopes
                .find(self.scope, &parameter.name)
                .filter(|&variable| self.scopes.variables[variable].scope == self.scope);
            if own.is_none_or(|variable| self.function.registers.insert(variable, register).is_some()) {
                return Err(self.syntax_error(&format!("the parameter '{}' is declared twice", parameter.name)));
            }
            self.function.note_assigned(register);
        }
        Ok(())
    }

    /// Makes a function. A generator expression's has one parameter, with no name.
    fn function_value(
        &mut self,
        name: &str,
        scope: ScopeId,
        parameters: Option<&'a ast::Parameters>,
        to: Reg,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let inner = &self.scopes.scopes[scope];
        let mut defaults: Vec<Option<&Expr>> = parameters
            .iter()
            .flat_map(|all| all.iter_non_variadic_params())
            .map(ast::ParameterWithDefault::default)
            .collect();
        defaults.extend((inner.kind == Kind::Lazy).then_some(None));
        let count = defaults.len() + inner.borrowed.len();
        let kept = self.temporaries(count.max(1))?;
        for (to, default) in (kept..).zip(&defaults) {
            match default {
                Some(default) => self.expression(default, to)?,
                None => self.plain(Value::Unbound, to),
            }
        }
        for (to, variable) in (kept + defaults.len() as Reg..).zip(&inner.borrowed) {
            self.copy(self.function.registers[variable], to);
        }
        self.emit(Op::Tuple { to: kept, first: kept, count: count as u16 });

        let outer = std::mem::take(&mut self.function);
        let outer_scope = std::mem::replace(&mut self.scope, scope);
        self.function.code.name = self.linker.name(name);
        self.function.code.line = self.line;
        self.function.code.is_generator = inner.yields || inner.kind == Kind::Lazy;
        if inner.kind == Kind::Lazy {
            self.temporary()?;
            self.function.code.signature =
                Signature { names: vec![self.function.code.name], positional: 1, ..Signature::default() };
        }
        parameters.into_iter().try_for_each(|parameters| self.take_parameters(parameters))?;
        for &variable in &inner.borrowed {
            let register = self.temporary()?;
            self.function.registers.insert(variable, register);
            self.function.borrowed.push(register);
        }
        self.make_variables(scope)?;
        self.function.is_watched =
            self.linker.purpose == Purpose::Watching && self.is_users && !self.function.code.is_generator;
        self.tell(Note::Enter);
        body(self)?;
        if self.function.is_watched {
            self.list_variables();
        }
        self.scope = outer_scope;
        let code = self.finish_function(outer)?;
        self.emit(Op::Function { to, code, kept });
        Ok(())
    }

    fn list_variables(&mut self) {
        let mut own: Vec<_> =
            self.function.registers.iter().map(|(&variable, &register)| (register, variable)).collect();
        own.sort_unstable();
        for (register, variable) in own {
            let name = self.linker.name(&self.scopes.variables[variable].name);
            self.function.code.variables.push((name, Whereabouts::Register(register)));
        }
        let code = &mut self.function.code;
        let read = code.ops.iter().filter_map(|op| if let &Op::Global { slot, .. } = op { Some(slot) } else { None });
        for slot in std::collections::BTreeSet::from_iter(read) {
            if self.slots.values().any(|&own| own == slot) {
                code.variables.push((self.linker.program.globals[slot as usize], Whereabouts::Global(slot)));
            }
        }
    }

    /// Makes a value, passes it through its decorators and names it.
    pub(super) fn decorated(
        &mut self,
        decorators: &'a [ast::Decorator],
        name: &str,
        make: impl FnOnce(&mut Self, Reg) -> Result<()>,
    ) -> Result<()> {
        let first = self.run_of(decorators.iter().map(|decorator| &decorator.expression))?;
        let value = self.temporary()?;
        make(self, value)?;
        for decorator in (first..value).rev() {
            self.emit(Op::Call { to: decorator, first: decorator, count: 1 });
        }
        self.store(name, first);
        Ok(())
    }

    pub(super) fn function_definition(&mut self, function: &'a ast::StmtFunctionDef) -> Result<()> {
        self.decorated(&function.decorator_list, &function.name, |this, to| {
            this.function_value(
                &function.name,
                this.scopes.opened_by(function),
                Some(&function.parameters),
                to,
                |this| {
                    if function.is_async { this.refuse("“async def”") } else { this.statements(&function.body) }
                },
            )
        })
    }

    pub(super) fn lambda(&mut self, lambda: &'a ast::ExprLambda, to: Reg) -> Result<()> {
        self.function_value("<lambda>", self.scopes.opened_by(lambda), lambda.parameters.as_deref(), to, |this| {
            this.return_value(Some(&lambda.body))
        })
    }

    /// Its first sequence is evaluated at once, and all else when it runs.
    pub(super) fn generator_expression(&mut self, generator: &'a ast::ExprGenerator, to: Reg) -> Result<()> {
        let clauses = &generator.generators;
        let first = self.temporary()?;
        let iterable = self.fresh(&clauses[0].iter)?;
        self.primitive("check_iterable", iterable, 1, iterable);
        self.function_value("<genexpr>", self.scopes.opened_by(generator), None, first, |this| {
            let sources = Sources::one(this.source_in(0)?, Some(&clauses[0].target));
            this.clauses(sources, clauses, &mut |this| this.yield_item(Some(&generator.elt)))
        })?;
        self.emit(Op::Call { to, first, count: 1 });
        Ok(())
    }
}
