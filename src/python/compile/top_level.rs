//! A module's top level. Each statement becomes code of its own, so that some can be run again.

use super::builder::Builder;
use super::scopes::{MODULE, Scopes};
use super::{Compiler, Linker};
use crate::python::code::{Op, Slot};
use crate::python::error::Result;
use crate::python::literal;
use crate::python::outline::{Outline, Parameter, Statement};
use crate::python::source::Source;
use crate::text::read_number;
use ruff_python_ast::{CmpOp, Expr, Stmt};
use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;

/// The outline, and the slots of the globals that the module defines.
pub fn compile(linker: &mut Linker, source: &Source, is_users: bool) -> Result<(Outline, FxHashMap<String, Slot>)> {
    let statements: Vec<&Stmt> = source.statements().iter().flat_map(without_main_guard).collect();
    linker.load_imports(&statements)?;
    let scopes = Scopes::of(source, &statements, &linker.modules)?;
    linker.program.can_print = is_users && scopes.mentions_print;
    let first_slot = linker.program.globals.len() as Slot;
    let mut compiler = Compiler {
        linker,
        source,
        is_users,
        scopes: &scopes,
        scope: MODULE,
        slots: FxHashMap::default(),
        function: Builder::default(),
        statement: Statement::default(),
        expects_name_error: false,
        class: None,
        line: None,
    };
    let mut outline = Outline { docstring: source.statements().first().and_then(docstring), ..Outline::default() };
    let preamble = compiler.unit(0, Compiler::start_with_built_ins)?;
    compiler.linker.program.prologue.push(preamble.code);
    for statement in statements {
        compiler.top_statement(statement, &mut outline)?;
    }
    let globals = || scopes.scopes[MODULE].variables.iter().map(|&variable| &scopes.variables[variable]);
    if is_users {
        compiler.linker.program.variables = scopes.variables.iter().map(|variable| variable.name.clone()).collect();
        for global in globals() {
            let lines = global.assignments.iter().map(|&offset| source.line_of(offset));
            outline.assignments.insert(global.name.clone(), lines.collect());
        }
    }
    let defined = globals().map(|variable| &variable.name);
    let defined = defined.filter_map(|name| Some((name.clone(), *compiler.slots.get(name)?))).collect();
    let skipped = source.statements().iter().filter(|statement| without_main_guard(statement).is_empty());
    let skipped = skipped.map(|statement| statement.range().into()).collect();
    let own_slots = first_slot..compiler.linker.program.globals.len() as Slot;
    Ok((Outline { slots: compiler.slots, own_slots, text: source.text.clone(), skipped, ..outline }, defined))
}

fn docstring(statement: &Stmt) -> Option<String> {
    Some(statement.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str().into())
}

/// The statement itself; or, of `if __name__ == "__main__":`, only a plain `else`.
fn without_main_guard(statement: &Stmt) -> &[Stmt] {
    if let Stmt::If(guard) = statement
        && let Expr::Compare(test) = &*guard.test
        && let ([CmpOp::Eq], [right]) = (&*test.ops, &*test.comparators)
        && let (Expr::Name(name), Expr::StringLiteral(text)) | (Expr::StringLiteral(text), Expr::Name(name)) =
            (&*test.left, right)
        && name.id == "__name__"
        && text.value.to_str() == "__main__"
        && guard.elif_else_clauses.iter().all(|clause| clause.test.is_none())
    {
        return guard.elif_else_clauses.first().map_or(&[], |otherwise| &otherwise.body);
    }
    std::slice::from_ref(statement)
}

/// The names and values of `a = 5`, `a: int = 5` or `a, b = 5, 8`, and any further targets.
fn assigned_pairs(statement: &Stmt) -> (Vec<(&Expr, &Expr)>, &[Expr]) {
    let (target, value, others): (&Expr, &Expr, &[Expr]) = match statement {
        Stmt::Assign(assign) => (&assign.targets[0], &assign.value, &assign.targets[1..]),
        Stmt::AnnAssign(assign) if let Some(value) = &assign.value => (&assign.target, value, &[]),
        _ => return (Vec::new(), &[]),
    };
    match (target, value) {
        (Expr::Tuple(names), Expr::Tuple(values)) if names.len() == values.len() && others.is_empty() => {
            (names.iter().zip(values).collect(), others)
        }
        _ => (vec![(target, value)], others),
    }
}

/// The ranges of a comment such as `0..60` or `1..9, 0..10**6`.
fn ranges_in(comment: &str) -> Vec<[i64; 2]> {
    let bound = |word: &str| {
        let word = word.trim_start_matches(['(', '[', '=']).trim_end_matches([',', ';', ':', '.', ')', ']']);
        let size = i64::try_from(read_number(word.trim_start_matches('-')).ok()?).ok()?;
        Some(if word.starts_with('-') { -size } else { size })
    };
    let pieces: Vec<&str> = comment.split("..").collect();
    let range =
        |pair: &[&str]| Some([bound(pair[0].split_whitespace().last()?)?, bound(pair[1].split_whitespace().next()?)?]);
    pieces.windows(2).filter_map(range).filter(|[low, high]| low <= high).collect()
}

impl<'a> Compiler<'a, '_> {
    fn unit(&mut self, line: u32, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Statement> {
        self.function.code.is_top_level = true;
        work(self)?;
        let code = self.finish_function(Builder::default())?;
        Ok(Statement { code, line, ..std::mem::take(&mut self.statement) })
    }

    /// A global that hides a built-in name means the built-in until it is assigned, as in `max = max(heaps)`.
    fn start_with_built_ins(&mut self) -> Result<()> {
        let value = self.temporary()?;
        for &variable in &self.scopes.scopes[MODULE].variables {
            let name = &self.scopes.variables[variable].name;
            if let Some(known) = self.linker.modules.hidden_value(name) {
                self.load_known(known, value)?;
                let slot = self.slot(name);
                self.emit(Op::SetGlobal { slot, from: value });
            }
        }
        Ok(())
    }

    fn parameter(&self, target: &Expr, value: &Expr) -> Option<Parameter> {
        let name = target.as_name_expr()?.id.as_str();
        let is_once = self.scopes.variables[self.scopes.find(MODULE, name)?].assignments.len() == 1;
        let span = value.range().into();
        let value = literal::of(value).filter(|_| self.is_users && is_once && !name.starts_with('_'))?;
        Some(Parameter { name: name.into(), value, range: None, span })
    }

    fn top_statement(&mut self, statement: &'a Stmt, outline: &mut Outline) -> Result<()> {
        let line = self.source.line_of(statement.start());
        let (pairs, other_targets) = assigned_pairs(statement);
        let mut parameters: Vec<Option<Parameter>> =
            pairs.iter().map(|(target, value)| self.parameter(target, value)).collect();
        if parameters.iter().all(Option::is_none)
            || pairs.iter().any(|(target, value)| target.is_starred_expr() || value.is_starred_expr())
        {
            self.statement.is_definition = statement.is_function_def_stmt() || statement.is_class_def_stmt();
            outline.statements.push(self.unit(line, |compiler| compiler.statement(statement))?);
            return Ok(());
        }

        let ranges = self.source.comment_after(statement.end()).map(ranges_in).unwrap_or_default();
        let integers = parameters.iter_mut().flatten().filter(|parameter| parameter.value.int().is_some());
        for (place, parameter) in integers.enumerate() {
            parameter.range = ranges.get(place).or(ranges.last()).copied();
        }
        let are_all_parameters = parameters.iter().all(Option::is_some);
        let mut assignments = Vec::new();
        for ((target, value), parameter) in pairs.into_iter().zip(parameters) {
            assignments.push((target, value, parameter.is_some().then_some(outline.parameters.len() as u32)));
            outline.parameters.extend(parameter);
        }
        // Parameters that share a line do not depend on each other.
        for together in assignments.chunks(if are_all_parameters { 1 } else { assignments.len() }) {
            let assign = |compiler: &mut Self| {
                compiler.within(statement, |compiler| compiler.assign_settings(together, other_targets))
            };
            outline.statements.push(self.unit(line, assign)?);
        }
        Ok(())
    }

    /// Each target gets its setting if it has one, and else its value.
    fn assign_settings(
        &mut self,
        assignments: &[(&'a Expr, &'a Expr, Option<u32>)],
        other_targets: &'a [Expr],
    ) -> Result<()> {
        let first = self.temporaries(assignments.len())?;
        for (to, &(_, value, setting)) in (first..).zip(assignments) {
            match setting {
                Some(index) => self.emit(Op::Setting { to, index }),
                None => self.expression(value, to)?,
            }
        }
        (first..).zip(assignments).try_for_each(|(from, (target, ..))| self.assign(target, from))?;
        other_targets.iter().try_for_each(|target| self.assign(target, first))
    }
}
