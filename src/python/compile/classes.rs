//! Class statements, the names of attributes, and `super()`.

use super::Compiler;
use super::scopes::Kind;
use crate::python::code::{Constant, NameId, Op, Reg};
use crate::python::error::Result;
use crate::python::special::Special;
use crate::python::value::Value;
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

/// The last name in `abc.ABCMeta` or `Generic[T]`.
fn last_name(expression: &Expr) -> &str {
    match expression {
        Expr::Name(name) => &name.id,
        Expr::Attribute(member) => &member.attr,
        Expr::Subscript(item) => last_name(&item.value),
        _ => "",
    }
}

impl<'a> Compiler<'a, '_> {
    /// Within a class, a name with two underscores before it is that class's own.
    pub(super) fn attribute_name(&mut self, name: &str) -> NameId {
        match self.class {
            Some((class, _)) if name.starts_with("__") && !name.ends_with("__") => {
                self.linker.name(&format!("_{}{name}", class.trim_start_matches('_')))
            }
            _ => self.linker.name(name),
        }
    }

    pub(super) fn set_attribute(&mut self, of: Reg, name: &str, from: Reg) {
        if self.is_users && !Special::can_be_assigned(name) {
            // What follows the stop never runs. It shows what the class could do.
            self.stop_at(&format!("the special method or attribute {name}"));
        }
        self.linker.program.has_own_equality |= self.is_users && ["__eq__", "__hash__"].contains(&name);
        let name = self.attribute_name(name);
        self.emit(Op::SetAttribute { of, name, from });
    }

    /// The name, if it means what Python has built in.
    pub(super) fn plain_name(&self, expression: &'a Expr) -> Option<&'a str> {
        Some(expression.as_name_expr()?.id.as_str()).filter(|&name| !self.scopes.assigned_names.contains(name))
    }

    pub(super) fn bare_super(&mut self, to: Reg) -> Result<()> {
        let first_parameter = self.function.code.signature.names.first().map(|&name| self.linker.program.name(name));
        let is_in_method = self.scopes.scopes[self.scope].kind == Kind::Function;
        let (Some((_, number)), Some(receiver), true) = (self.class, first_parameter.map(String::from), is_in_method)
        else {
            return self.refuse("super() outside the body of a method");
        };
        let first = self.temporaries(2)?;
        self.plain(Value::Int(number), first);
        self.load(&receiver, first + 1)?;
        self.primitive("super_in", first, 2, to);
        Ok(())
    }

    pub(super) fn class_definition(&mut self, class: &'a ast::StmtClassDef) -> Result<()> {
        self.linker.classes_compiled += 1;
        let number = self.linker.classes_compiled;
        self.linker.program.has_own_equality |= !class.decorator_list.is_empty();
        self.decorated(&class.decorator_list, &class.name, |this, to| {
            let has_bases = this.empty_class(class, to)?;
            this.give(to, Special::Origin, Constant::Plain(Value::Int(number)))?;
            let outer_class = this.class.replace((class.name.as_str(), number));
            let outer_body = this.function.class.replace((to, Vec::new()));
            let outer_scope = std::mem::replace(&mut this.scope, this.scopes.opened_by(class));
            this.statements(&class.body)?;
            this.give_annotated(&class.body, to)?;
            this.scope = outer_scope;
            this.class = outer_class;
            let (_, names) = std::mem::replace(&mut this.function.class, outer_body).unwrap_or_default();
            let has = |special: Special| names.iter().any(|name| name == special.name());
            if has(Special::Equal) && !has(Special::Hash) {
                this.give(to, Special::Hash, Constant::Plain(Value::None))?;
            }
            if has_bases && this.is_users {
                let first = this.fallback("finish_class")?;
                this.temporary().map(|argument| this.copy(to, argument))?;
                this.emit(Op::Call { to: first, first, count: 1 });
            }
            Ok(())
        })
    }

    /// A new temporary that holds a function of `library/fallbacks.py`.
    pub(super) fn fallback(&mut self, name: &str) -> Result<Reg> {
        let to = self.temporary()?;
        self.emit(Op::Global { to, slot: self.linker.program.fallbacks[name] });
        Ok(to)
    }

    /// Returns whether it has bases. The library's `ABCMeta` is one.
    fn empty_class(&mut self, class: &'a ast::StmtClassDef, to: Reg) -> Result<bool> {
        let mut bases: Vec<&Expr> = class.bases().iter().filter(|base| last_name(base) != "Generic").collect();
        for keyword in class.keywords() {
            if keyword.arg.as_ref().is_none_or(|name| name != "metaclass") || last_name(&keyword.value) != "ABCMeta" {
                self.stop_at("a class with a keyword, but for metaclass=ABCMeta");
            } else if bases.iter().all(|base| last_name(base) == "object") {
                bases = vec![&keyword.value];
            } else {
                bases.push(&keyword.value);
            }
        }
        let first = self.temporaries(3)?;
        self.constant(Constant::Text(class.name.to_string()), first);
        let run = self.run_of(bases.iter().copied())?;
        self.emit(Op::Tuple { to: first + 1, first: run, count: bases.len() as u16 });
        self.plain(self.is_users.into(), first + 2);
        self.primitive("new_class", first, 3, to);
        Ok(!bases.is_empty())
    }

    fn give(&mut self, class: Reg, name: Special, value: Constant) -> Result<()> {
        let from = self.temporary()?;
        self.constant(value, from);
        self.emit(Op::SetAttribute { of: class, name: name.id(), from });
        Ok(())
    }

    /// Annotations are never evaluated, so those that a dataclass heeds are told by their text.
    fn give_annotated(&mut self, body: &[Stmt], class: Reg) -> Result<()> {
        let mut names = Vec::new();
        for assignment in body.iter().filter_map(Stmt::as_ann_assign_stmt) {
            let hint = &self.source.text[assignment.annotation.range()];
            if let Some(marker) = ["InitVar", "KW_ONLY"].into_iter().find(|marker| hint.contains(marker)) {
                self.within(assignment, |this| this.refuse(&format!("“{marker}”")))?;
            }
            if let (Expr::Name(name), false) = (&*assignment.target, hint.contains("ClassVar")) {
                let name = self.attribute_name(&name.id);
                names.push(Constant::Text(self.linker.program.name(name).into()));
            }
        }
        if names.is_empty() { Ok(()) } else { self.give(class, Special::Annotated, Constant::Tuple(names)) }
    }
}
