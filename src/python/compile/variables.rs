//! Reading and assigning names, and the other targets of an assignment.

use super::Compiler;
use super::library::{Known, is_of_python_2};
use super::scopes::{Kind, MODULE, ScopeId, Variable, VariableId};
use crate::python::code::{ABSENT, Op, Reg, Slot};
use crate::python::error::Result;
use crate::python::value::{Id, Value};
use ruff_python_ast::{self as ast, Expr, Stmt};

/// Where a name's value is.
enum Home {
    Register(Reg, VariableId),
    Cell(Reg),
    Global,
    /// An attribute of the class in this register.
    Class(Reg),
    Known(Known),
}

impl<'a> Compiler<'a, '_> {
    pub(super) fn slot(&mut self, name: &str) -> Slot {
        if let Some(&slot) = self.slots.get(name) {
            return slot;
        }
        let id = self.linker.name(name);
        self.linker.program.globals.push(id);
        *self.slots.entry(name.into()).or_insert(self.linker.program.globals.len() as Slot - 1)
    }

    fn home(&self, from: ScopeId, name: &str) -> Home {
        let Some(id) = self.scopes.find(from, name) else {
            // Code that serves both Pythons tries the old name first.
            if self.expects_name_error && is_of_python_2(name) {
                return Home::Global;
            }
            let starred =
                || Some(Known::Refused(format!("“{name}” of the module “{}”", self.scopes.unknown_star.as_ref()?)));
            return self.linker.modules.built_in(name).or_else(starred).map_or(Home::Global, Home::Known);
        };
        let variable = &self.scopes.variables[id];
        match (self.scopes.scopes[variable.scope].kind, &self.function.class, &variable.import) {
            (Kind::Class, Some((class, _)), _) => Home::Class(*class),
            (_, _, Some(import)) => Home::Known(self.linker.modules.resolve(import)),
            (Kind::Module, ..) => Home::Global,
            _ if variable.is_shared => Home::Cell(self.function.registers[&id]),
            _ => Home::Register(self.function.registers[&id], id),
        }
    }

    /// In a class, `n = n` reads the global.
    fn home_to_read(&self, name: &str) -> Home {
        match (self.home(self.scope, name), &self.function.class) {
            (Home::Class(_), Some((_, assigned))) if !assigned.iter().any(|other| other == name) => {
                self.home(MODULE, name)
            }
            (home, _) => home,
        }
    }

    /// What a built-in name, an import or a module's member stands for.
    pub(super) fn known(&self, expression: &Expr) -> Option<Known> {
        match expression {
            Expr::Name(name) if let Home::Known(known) = self.home_to_read(&name.id) => Some(known),
            // On a puzzle site `bisect` and `copy` serve both as modules and as functions.
            Expr::Attribute(member)
                if let Expr::Name(module) = &*member.value
                    && self.scopes.find(self.scope, &module.id).is_none()
                    && self.linker.modules.is_imported_unasked(&module.id) =>
            {
                Some(self.linker.modules.member(&module.id, &member.attr))
            }
            Expr::Attribute(member) => match self.known(&member.value)? {
                Known::Module(module) => Some(self.linker.modules.member(&module, &member.attr)),
                refused @ Known::Refused(_) => Some(refused),
                _ => None,
            },
            _ => None,
        }
    }

    pub(super) fn load_known(&mut self, known: Known, to: Reg) -> Result<()> {
        match known {
            Known::Native(native) => self.plain(Value::Native(Id::new(native.into())), to),
            Known::Constant(constant) => self.constant(constant, to),
            Known::Global(slot) => self.emit(Op::Global { to, slot }),
            Known::Module(module) => self.refuse(&format!("the module “{module}” as a value"))?,
            Known::Refused(what) => self.refuse(&what)?,
        }
        Ok(())
    }

    /// The register of a plain local variable that is about to be read.
    pub(super) fn local(&mut self, name: &str) -> Option<(Reg, &'a Variable)> {
        let Home::Register(register, id) = self.home_to_read(name) else { return None };
        let variable = &self.scopes.variables[id];
        if variable.is_deleted || !self.function.assigned.contains(&register) {
            let name = self.linker.name(name);
            self.emit(Op::Check { variable: register, name });
        }
        Some((register, variable))
    }

    /// The register that a target's value can be put straight into.
    pub(super) fn register_of(&self, target: &Expr) -> Option<Reg> {
        if let Home::Register(register, _) = self.home(self.scope, &target.as_name_expr()?.id) {
            Some(register)
        } else {
            None
        }
    }

    pub(super) fn load(&mut self, name: &str, to: Reg) -> Result<()> {
        let id = self.linker.name(name);
        match self.home_to_read(name) {
            Home::Register(register, _) => {
                self.local(name);
                self.copy(register, to);
            }
            Home::Cell(cell) => {
                let is_borrowed = self.function.borrowed.contains(&cell);
                self.emit(Op::Cell { to, cell, name: id, is_borrowed });
            }
            Home::Class(of) => {
                let name = self.attribute_name(name);
                self.emit(Op::Attribute { to, of, name });
            }
            Home::Known(known) => self.load_known(known, to)?,
            Home::Global => {
                let slot = self.slot(name);
                self.statement.reads.push(slot);
                self.emit(Op::Global { to, slot });
            }
        }
        Ok(())
    }

    pub(super) fn store(&mut self, name: &str, from: Reg) {
        match self.home(self.scope, name) {
            Home::Register(register, _) => {
                self.copy(from, register);
                self.function.note_assigned(register);
            }
            Home::Cell(cell) => self.emit(Op::SetCell { cell, from }),
            Home::Class(of) => {
                self.function.class.iter_mut().for_each(|(_, assigned)| assigned.push(name.into()));
                self.set_attribute(of, name, from);
            }
            Home::Known(_) => {}
            Home::Global => {
                let slot = self.slot(name);
                self.statement.assigns.push(slot);
                self.emit(Op::SetGlobal { slot, from });
            }
        }
    }

    pub(super) fn unbind(&mut self, name: &str) -> Result<()> {
        let nothing = self.temporary()?;
        match (self.home(self.scope, name), self.linker.modules.hidden_value(name)) {
            (Home::Global, Some(hidden)) => self.load_known(hidden, nothing)?,
            _ => self.plain(Value::Unbound, nothing),
        }
        self.store(name, nothing);
        Ok(())
    }

    /// Only a name that has other values too needs the import carried out.
    pub(super) fn import(&mut self, statement: &Stmt) -> Result<()> {
        let value = self.temporary()?;
        for (name, import) in self.linker.modules.names_bound_by(statement).0 {
            if !matches!(self.home(self.scope, &name), Home::Known(_)) {
                self.load_known(self.linker.modules.resolve(&import), value)?;
                self.store(&name, value);
            }
        }
        Ok(())
    }

    pub(super) fn assign(&mut self, target: &'a Expr, from: Reg) -> Result<()> {
        self.within(target, |this| {
            match target {
                Expr::Name(name) => this.store(&name.id, from),
                Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                    this.unpack(elts, from)?
                }
                Expr::Attribute(member) => {
                    let of = this.operand(&member.value)?;
                    this.set_attribute(of, &member.attr, from);
                }
                Expr::Subscript(item) if let Expr::Slice(slice) = &*item.slice => {
                    let first = this.slice_run(&item.value, slice)?;
                    this.copy(from, first + 4);
                    this.primitive("set_slice", first, 5, first);
                }
                Expr::Subscript(item) => {
                    let [of, index] = [this.operand(&item.value)?, this.operand(&item.slice)?];
                    this.emit(Op::SetIndex { of, index, from });
                }
                _ => return Err(this.syntax_error("cannot assign to this")),
            }
            this.note_target(target);
            Ok(())
        })
    }

    /// Five registers: a value, the three parts of its slice, and a spare one.
    pub(super) fn slice_run(&mut self, of: &'a Expr, slice: &'a ast::ExprSlice) -> Result<Reg> {
        let first = self.temporaries(5)?;
        for (to, part) in
            (first..).zip([Some(of), slice.lower.as_deref(), slice.upper.as_deref(), slice.step.as_deref()])
        {
            self.expression_or_none(part, to)?;
        }
        Ok(first)
    }

    fn unpack(&mut self, targets: &'a [Expr], from: Reg) -> Result<()> {
        if targets.iter().filter(|target| target.is_starred_expr()).count() > 1 {
            return Err(self.syntax_error("multiple starred expressions in assignment"));
        }
        let spare = self.temporaries(targets.len())?;
        let are_in_a_row =
            |first: &Reg| (*first..).zip(targets).all(|(register, target)| self.register_of(target) == Some(register));
        let first = targets.first().and_then(|target| self.register_of(target)).filter(are_in_a_row).unwrap_or(spare);
        let star = targets.iter().position(Expr::is_starred_expr).map_or(ABSENT, |place| place as u16);
        self.emit(Op::Unpack { from, first, count: targets.len() as u16, star });
        let unstarred = |target: &'a Expr| target.as_starred_expr().map_or(target, |starred| &starred.value);
        (first..).zip(targets).try_for_each(|(from, target)| self.assign(unstarred(target), from))
    }

    pub(super) fn delete(&mut self, target: &'a Expr) -> Result<()> {
        self.within(target, |this| {
            match target {
                Expr::Name(name) => this.operand(target).and(this.unbind(&name.id))?,
                Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                    elts.iter().try_for_each(|target| this.delete(target))?;
                }
                Expr::Subscript(item) if let Expr::Slice(slice) = &*item.slice => {
                    let first = this.slice_run(&item.value, slice)?;
                    this.primitive("delete_slice", first, 4, first);
                }
                Expr::Subscript(item) => {
                    let first = this.run_of([&*item.value, &*item.slice].into_iter())?;
                    this.primitive("delete_index", first, 2, first);
                }
                _ => {
                    let nothing = this.temporary()?;
                    this.plain(Value::Unbound, nothing);
                    return this.assign(target, nothing);
                }
            }
            this.note_target(target);
            Ok(())
        })
    }

    /// Gives each variable of a scope that has no register yet a new one, and makes the cells.
    pub(super) fn make_variables(&mut self, scope: ScopeId) -> Result<()> {
        let is_inline = self.scopes.scopes[scope].kind == Kind::Inline;
        for &id in &self.scopes.scopes[scope].variables {
            if is_inline || !self.function.registers.contains_key(&id) {
                let register = self.temporary()?;
                self.function.registers.insert(id, register);
                if is_inline {
                    self.plain(Value::Unbound, register);
                }
            }
            if self.scopes.variables[id].is_shared {
                self.emit(Op::NewCell { cell: self.function.registers[&id] });
            }
        }
        Ok(())
    }
}
