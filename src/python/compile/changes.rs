//! Notes what each instruction may change in place. Each note is made just after its instruction.

use super::Compiler;
use super::library::Known;
use super::scopes::MODULE;
use crate::python::code::{Change, Target};
use ruff_python_ast::{self as ast, Expr};

/// The methods that change a list, a set, a dict or a deque.
const CHANGING_METHODS: &str = "add append appendleft clear difference_update discard extend extendleft insert \
    intersection_update move_to_end pop popitem popleft remove reverse rotate setdefault sort subtract \
    symmetric_difference_update update __setitem__ __delitem__";
/// The functions of the standard library that change their first argument.
const CHANGING_FUNCTIONS: &str = "heapify heappop heappush heappushpop heapreplace insort insort_left insort_right \
    shuffle setitem delitem";
/// The modules and built-in functions that we lack, and that otherwise leave their arguments alone.
const READERS: &str = "cProfile csv datetime dir doctest eval exit hash id input io json logging math matplotlib numpy \
    open os pandas pprint pytest quit random re rich statistics sys tabulate time timeit tqdm unittest";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// The module or the function that a refusal names, as `sys` in “sys.stdin”.
fn origin_of(refused: &str) -> &str {
    refused.split(['“', '”', '.']).nth(1).unwrap_or_default()
}

fn gives_the_globals(expression: &Expr) -> bool {
    let called = expression.as_call_expr().and_then(|call| call.func.as_name_expr());
    called.is_some_and(|name| is_among("globals locals vars", &name.id))
}

impl Compiler<'_, '_> {
    pub(super) fn note(&mut self, change: Change) {
        if self.is_users {
            let code = &mut self.function.code;
            code.changes.push((code.ops.len().saturating_sub(1) as Target, change));
        }
    }

    /// The value of this expression is changed.
    pub(super) fn note_change_of(&mut self, changed: &Expr) {
        let id = changed.as_name_expr().and_then(|name| self.scopes.find(self.scope, &name.id));
        let change = match id.map(|id| (id, &self.scopes.variables[id])) {
            _ if gives_the_globals(changed) => Change::Everything,
            Some((_, variable)) if variable.may_be_alias || variable.is_shared => Change::Contents,
            Some((_, variable)) if variable.scope == MODULE => Change::Global(self.slot(&variable.name)),
            Some((id, _)) if let Some(&register) = self.function.registers.get(&id) => Change::Local(register),
            _ => Change::Contents,
        };
        self.note(change);
    }

    /// After a target is assigned or deleted.
    pub(super) fn note_target(&mut self, target: &Expr) {
        match target {
            Expr::Subscript(item) => self.note_change_of(&item.value),
            Expr::Attribute(member) => {
                let name = self.attribute_name(&member.attr);
                self.note(Change::Attribute(Some(name)));
            }
            _ => {}
        }
    }

    pub(super) fn note_augmented(&mut self, assign: &ast::StmtAugAssign) {
        self.note_target(&assign.target);
        let is_on_number = assign.value.is_number_literal_expr() && assign.op != ast::Operator::Mult;
        if !is_on_number {
            self.note_change_of(&assign.target);
        }
    }

    pub(super) fn note_call(&mut self, call: &ast::ExprCall) {
        let known = self.known(&call.func);
        let (receiver, name) = match &*call.func {
            Expr::Attribute(method) => (Some(&*method.value), method.attr.as_str()),
            Expr::Name(name) => (None, name.id.as_str()),
            _ => return,
        };
        let keywords = call.arguments.keywords.iter().map(|keyword| &keyword.value);
        let mut arguments = call.arguments.args.iter().chain(keywords);
        match (known, receiver, name) {
            (None, Some(receiver), _) if is_among(CHANGING_METHODS, name) => self.note_change_of(receiver),
            (Some(_), _, "exec") => self.note(Change::Everything),
            (Some(_), _, "getattr") => self.note(Change::Contents),
            (Some(_), _, "setattr" | "delattr") => self.note(Change::Attribute(None)),
            _ if is_among(CHANGING_FUNCTIONS, name) => arguments.take(1).for_each(|first| self.note_change_of(first)),
            (Some(Known::Refused(what)), ..) if !is_among(READERS, origin_of(&what)) => {
                let may_be_held = |argument: &Expr| {
                    matches!(argument, Expr::Name(_) | Expr::Attribute(_) | Expr::Subscript(_) | Expr::Starred(_))
                };
                if arguments.any(may_be_held) {
                    self.note(Change::Contents);
                }
            }
            _ => {}
        }
    }
}
