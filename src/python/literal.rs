//! Literals: the values that a parameter can have.

use super::builtins::operators::on_integers;
use super::compile::operator_of;
use super::source::{Source, with_room_for};
use crate::store::record::DEEPEST;
use crate::store::{Datum, Group};
use ruff_python_ast::{Expr, Number, Stmt, UnaryOp};

/// The value of a text such as `[1, 10**5, "a"]`.
pub fn read(text: &str) -> Option<Datum> {
    let read = || match Source::read(text.trim()).ok()?.statements() {
        [Stmt::Expr(only)] => match &*only.value {
            Expr::Dict(dict) if dict.items.is_empty() => Some(Datum::Group(Group::Set, Vec::new())),
            other => of(other),
        },
        _ => None,
    };
    with_room_for(text, read).ok()?
}

pub(super) fn of(expression: &Expr) -> Option<Datum> {
    nested(expression, 1)
}

fn nested(expression: &Expr, depth: usize) -> Option<Datum> {
    let (group, items) = match expression {
        Expr::BooleanLiteral(truth) => return Some(Datum::Bool(truth.value)),
        Expr::StringLiteral(text) => return Some(Datum::Text(text.value.to_str().into())),
        Expr::Call(call)
            if call.arguments.is_empty() && call.func.as_name_expr().is_some_and(|name| name.id == "set") =>
        {
            return Some(Datum::Group(Group::Set, Vec::new()));
        }
        Expr::Tuple(tuple) => (Group::Tuple, &tuple.elts),
        Expr::List(list) => (Group::List, &list.elts),
        Expr::Set(set) => (Group::Set, &set.elts),
        _ => return integer(expression).map(Datum::Int),
    };
    let items = items.iter().map(|item| nested(item, depth + 1).filter(|_| depth < DEEPEST));
    Some(Datum::group(group, items.collect::<Option<_>>()?))
}

/// An integer, or arithmetic on integers that gives one.
pub(super) fn integer(expression: &Expr) -> Option<i64> {
    wide_integer(expression, 0)?.try_into().ok()
}

/// The limits of 64 bits are written with numbers just past them, as in `2**63 - 1`.
fn wide_integer(expression: &Expr, depth: usize) -> Option<i128> {
    use super::code::Operator;
    let inner = |inner: &Expr| (depth < 16).then(|| wide_integer(inner, depth + 1))?;
    match expression {
        Expr::NumberLiteral(literal) if let Number::Int(number) = &literal.value => number.as_u64().map(i128::from),
        Expr::UnaryOp(unary) if unary.op == UnaryOp::USub => inner(&unary.operand)?.checked_neg(),
        Expr::UnaryOp(unary) if unary.op == UnaryOp::UAdd => inner(&unary.operand),
        Expr::BinOp(binary) => match (operator_of(binary.op)?, inner(&binary.left)?, inner(&binary.right)?) {
            (Operator::Add, a, b) => a.checked_add(b),
            (Operator::Sub, a, b) => a.checked_sub(b),
            (Operator::Pow, a, b) => a.checked_pow(b.try_into().ok()?),
            (Operator::Shl, a, b) => a.checked_mul(2i128.checked_pow(b.try_into().ok()?)?),
            (operator, a, b) => on_integers(operator, a.try_into().ok()?, b.try_into().ok()?).map(i128::from),
        },
        _ => None,
    }
}
