//! Comparisons, `and`, `or` and `not`: as jumps where they decide a branch, and as values elsewhere.

use super::Compiler;
use super::expressions::small_int;
use crate::python::code::{Op, Reg, Target, Test};
use crate::python::error::Result;
use ruff_python_ast::{self as ast, BoolOp, CmpOp, Expr, UnaryOp};

fn test_of(comparison: CmpOp) -> Option<Test> {
    match comparison {
        CmpOp::Eq => Some(Test::EQUAL),
        CmpOp::NotEq => Some(Test::DIFFERENT),
        CmpOp::Lt => Some(Test::LESS),
        CmpOp::LtE => Some(Test::AT_MOST),
        CmpOp::Gt => Some(Test::GREATER),
        CmpOp::GtE => Some(Test::AT_LEAST),
        _ => None,
    }
}

fn only_letter(expression: &Expr) -> Option<char> {
    expression.as_string_literal_expr()?.value.to_str().parse().ok()
}

impl<'a> Compiler<'a, '_> {
    /// Jumps if the condition has this truth, and otherwise goes on.
    pub(super) fn jump_if(&mut self, condition: &'a Expr, truth: bool, target: Target) -> Result<()> {
        self.within(condition, |this| {
            let onward = this.function.label();
            match condition {
                Expr::BooleanLiteral(literal) if literal.value != truth => {}
                Expr::BooleanLiteral(_) => this.emit(Op::Jump { target }),
                Expr::UnaryOp(not) if not.op == UnaryOp::Not => this.jump_if(&not.operand, !truth, target)?,
                Expr::BoolOp(chain) if let Some((last, others)) = chain.values.split_last() => {
                    let decisive = chain.op == BoolOp::Or;
                    for value in others {
                        this.jump_if(value, decisive, if decisive == truth { target } else { onward })?;
                    }
                    this.jump_if(last, truth, target)?;
                }
                Expr::Compare(chain) => this.jump_on_chain(chain, truth, target, onward)?,
                _ => {
                    let value = this.operand(condition)?;
                    this.emit(Op::JumpIf { truth, value, target });
                }
            }
            this.function.place(onward);
            Ok(())
        })
    }

    fn jump_on_chain(
        &mut self,
        chain: &'a ast::ExprCompare,
        truth: bool,
        target: Target,
        onward: Target,
    ) -> Result<()> {
        let mut a = self.operand(&chain.left)?;
        for (place, (&comparison, right)) in chain.ops.iter().zip(&chain.comparators).enumerate() {
            let is_last = place + 1 == chain.ops.len();
            let (truth, target) = if is_last { (truth, target) } else { (false, if truth { onward } else { target }) };
            let op = match test_of(comparison).map(|test| if truth { test } else { test.negated() }) {
                Some(test) if is_last && let Some(b) = small_int(right) => Op::JumpTestInt { test, a, b, target },
                Some(test)
                    if is_last
                        && test.sign().is_none()
                        && let Some(letter) = only_letter(right) =>
                {
                    Op::JumpLetter { is_equal: !test.holds(None), a, letter, target }
                }
                Some(test) => {
                    let b = self.operand(right)?;
                    Op::JumpTest { test, a: std::mem::replace(&mut a, b), b, target }
                }
                None => {
                    let value = self.temporary()?;
                    let is_negated;
                    (a, is_negated) = self.compare(a, comparison, right, is_last, value)?;
                    Op::JumpIf { truth: truth != is_negated, value, target }
                }
            };
            self.emit(op);
        }
        Ok(())
    }

    /// Returns the register of the right side, and whether the result is the opposite of the comparison's.
    fn compare(&mut self, a: Reg, comparison: CmpOp, right: &'a Expr, is_last: bool, to: Reg) -> Result<(Reg, bool)> {
        let is_search = matches!(comparison, CmpOp::In | CmpOp::NotIn);
        let b = if is_search && is_last && right.is_list_expr() {
            self.temporary().and_then(|b| self.read_only(right, b).map(|()| b))?
        } else {
            self.operand(right)?
        };
        self.emit(match test_of(comparison) {
            Some(test) => Op::Compare { test, to, a, b },
            None if is_search => Op::In { to, item: a, within: b },
            None => Op::Is { to, a, b },
        });
        Ok((b, matches!(comparison, CmpOp::NotIn | CmpOp::IsNot)))
    }

    pub(super) fn comparison(&mut self, chain: &'a ast::ExprCompare, to: Reg) -> Result<()> {
        let mut a = self.operand(&chain.left)?;
        let result = if chain.ops.len() == 1 { to } else { self.temporary()? };
        let end = self.function.label();
        for (place, (&comparison, right)) in chain.ops.iter().zip(&chain.comparators).enumerate() {
            let is_last = place + 1 == chain.ops.len();
            let is_negated;
            (a, is_negated) = self.compare(a, comparison, right, is_last, result)?;
            if is_negated {
                self.emit(Op::Not { to: result, from: result });
            }
            if !is_last {
                self.emit(Op::JumpIf { truth: false, value: result, target: end });
            }
        }
        self.function.place(end);
        self.copy(result, to);
        Ok(())
    }

    pub(super) fn short_circuit(&mut self, chain: &'a ast::ExprBoolOp, result: Reg) -> Result<()> {
        let end = self.function.label();
        for (place, value) in chain.values.iter().enumerate() {
            if place > 0 {
                self.emit(Op::JumpIf { truth: chain.op == BoolOp::Or, value: result, target: end });
            }
            self.expression(value, result)?;
        }
        self.function.place(end);
        Ok(())
    }

    /// `a if test else b`.
    pub(super) fn choice(&mut self, choice: &'a ast::ExprIf, to: Reg) -> Result<()> {
        let [otherwise, end] = [self.function.label(), self.function.label()];
        self.jump_if(&choice.test, false, otherwise)?;
        self.expression(&choice.body, to)?;
        self.emit(Op::Jump { target: end });
        self.function.place(otherwise);
        self.expression(&choice.orelse, to)?;
        self.function.place(end);
        Ok(())
    }
}
