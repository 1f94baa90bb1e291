//! Expressions. The register that gets a result may be a variable that the expression reads, so it is written last.

use super::Compiler;
use crate::python::builtins::{self, Owner};
use crate::python::code::{ABSENT, Constant, Note, Op, Operator, Reg, Unary};
use crate::python::error::Result;
use crate::python::literal;
use crate::python::value::{Type, Value};
use ruff_python_ast::{self as ast, Expr, InterpolatedStringElement, Number, UnaryOp};

/// A longer display or call is built up item by item, and not in a run of registers.
pub const LONGEST_RUN: usize = 24;

pub fn operator_of(operator: ast::Operator) -> Option<Operator> {
    Some(match operator {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Sub,
        ast::Operator::Mult => Operator::Mul,
        ast::Operator::Div => Operator::Div,
        ast::Operator::FloorDiv => Operator::FloorDiv,
        ast::Operator::Mod => Operator::Mod,
        ast::Operator::Pow => Operator::Pow,
        ast::Operator::LShift => Operator::Shl,
        ast::Operator::RShift => Operator::Shr,
        ast::Operator::BitAnd => Operator::And,
        ast::Operator::BitOr => Operator::Or,
        ast::Operator::BitXor => Operator::Xor,
        ast::Operator::MatMult => return None,
    })
}

pub fn small_int(expression: &Expr) -> Option<i32> {
    literal::integer(expression)?.try_into().ok()
}

pub fn fits_a_run(items: &[Expr]) -> bool {
    items.len() <= LONGEST_RUN && !items.iter().any(Expr::is_starred_expr)
}

pub fn constant_of(expression: &Expr) -> Option<Constant> {
    Some(Constant::Plain(match expression {
        Expr::StringLiteral(text) => return Some(Constant::Text(text.value.to_str().into())),
        Expr::Tuple(tuple) => return tuple.iter().map(constant_of).collect::<Option<_>>().map(Constant::Tuple),
        Expr::NoneLiteral(_) => Value::None,
        Expr::EllipsisLiteral(_) => Value::Ellipsis,
        Expr::BooleanLiteral(truth) => truth.value.into(),
        Expr::NumberLiteral(literal) if let Number::Float(number) = literal.value => number.into(),
        Expr::NumberLiteral(literal)
            if let Number::Int(number) = &literal.value
                && number.as_i64().is_none() =>
        {
            return builtins::numbers::read_int(&number.to_string(), 0).ok().map(Constant::Big);
        }
        _ => Value::Int(literal::integer(expression)?),
    }))
}

impl<'a> Compiler<'a, '_> {
    /// A register that holds the value, and must not be written.
    pub(super) fn operand(&mut self, expression: &'a Expr) -> Result<Reg> {
        if let Expr::Name(name) = expression
            && let Some((register, variable)) = self.local(&name.id)
            && !variable.is_restless
        {
            return Ok(register);
        }
        self.fresh(expression)
    }

    /// The same for what is only gone through or looked in, where a list of constants may as well be a tuple.
    pub(super) fn read_only(&mut self, expression: &'a Expr, to: Reg) -> Result<()> {
        match expression.as_list_expr().and_then(|list| list.iter().map(constant_of).collect()) {
            Some(items) => self.constant(Constant::Tuple(items), to),
            None => self.expression(expression, to)?,
        }
        Ok(())
    }

    /// A new temporary that holds the value.
    pub(super) fn fresh(&mut self, expression: &'a Expr) -> Result<Reg> {
        let to = self.temporary()?;
        self.expression(expression, to).map(|()| to)
    }

    /// The first of a run of new temporaries that hold the values.
    pub(super) fn run_of(&mut self, expressions: impl Iterator<Item = &'a Expr> + Clone) -> Result<Reg> {
        let first = self.temporaries(expressions.clone().count())?;
        (first..).zip(expressions).try_for_each(|(to, expression)| self.expression(expression, to)).map(|()| first)
    }

    pub(super) fn expression_or_none(&mut self, expression: Option<&'a Expr>, to: Reg) -> Result<()> {
        match expression {
            Some(expression) => self.expression(expression, to)?,
            None => self.plain(Value::None, to),
        }
        Ok(())
    }

    pub(super) fn expression(&mut self, expression: &'a Expr, to: Reg) -> Result<()> {
        self.within(expression, |this| {
            if let Some(constant) = constant_of(expression) {
                this.constant(constant, to);
                return Ok(());
            }
            match expression {
                _ if let Some(known) = this.known(expression) => this.load_known(known, to),
                Expr::Name(name) => this.load(&name.id, to),
                Expr::BinOp(binary) => {
                    this.operand(&binary.left).and_then(|a| this.binary(binary.op, a, &binary.right, false, to))
                }
                Expr::UnaryOp(unary) => this.unary(unary, to),
                Expr::BoolOp(chain) => this.built_aside(to, |this, result| this.short_circuit(chain, result)),
                Expr::Compare(comparison) => this.comparison(comparison, to),
                Expr::If(choice) => this.choice(choice, to),
                Expr::Named(walrus) => this.walrus(walrus, to),
                Expr::Call(call) => this.call(call, to).map(|()| this.note_call(call)),
                Expr::Attribute(member) => this.attribute(member, to),
                Expr::Subscript(item) => this.subscript(item, to),
                Expr::Tuple(tuple) => this.sequence(&tuple.elts, Type::Tuple, to),
                Expr::List(list) => this.sequence(&list.elts, Type::List, to),
                Expr::Set(set) => this.sequence(&set.elts, Type::Set, to),
                Expr::Dict(dict) => this.built_aside(to, |this, result| this.dict(dict, result)),
                Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) => {
                    this.built_aside(to, |this, result| this.collect(expression, result))
                }
                Expr::Generator(generator) => this.generator_expression(generator, to),
                Expr::Lambda(lambda) => this.lambda(lambda, to),
                Expr::FString(template) => this.built_aside(to, |this, result| this.f_string(template, result)),
                Expr::Yield(item) => this.yield_value(item.value.as_deref()).map(|()| this.plain(Value::None, to)),
                other => this.outside_the_subset(other),
            }
        })
    }

    fn outside_the_subset(&mut self, expression: &Expr) -> Result<()> {
        self.refuse(match expression {
            Expr::Starred(_) => return Err(self.syntax_error("can't use starred expression here")),
            Expr::NumberLiteral(literal) if literal.value.is_int() => "so long a number",
            Expr::NumberLiteral(_) => "complex numbers",
            Expr::BytesLiteral(_) => "bytes",
            Expr::YieldFrom(_) => "“yield from” as a value",
            Expr::Await(_) => "“await”",
            Expr::Slice(_) => "a slice inside a tuple",
            _ => "this kind of expression",
        })
    }

    /// For a result that is written more than once.
    pub(super) fn built_aside(&mut self, to: Reg, build: impl FnOnce(&mut Self, Reg) -> Result<()>) -> Result<()> {
        let is_temporary = !self.function.registers.values().any(|&variable| variable == to);
        let result = if is_temporary { to } else { self.temporary()? };
        build(self, result)?;
        self.copy(result, to);
        Ok(())
    }

    pub(super) fn binary(
        &mut self,
        operator: ast::Operator,
        a: Reg,
        right: &'a Expr,
        in_place: bool,
        to: Reg,
    ) -> Result<()> {
        let Some(operator) = operator_of(operator) else { return self.refuse("the operator “@”") };
        let op = match (operator, small_int(right)) {
            (Operator::Add, Some(b)) => Op::AddInt { to, a, b },
            (Operator::Sub, Some(b)) => Op::SubInt { to, a, b },
            (_, Some(b)) if !in_place || operator != Operator::Mul => Op::BinaryInt { operator, to, a, b },
            (Operator::Add, _) => Op::Add { to, a, b: self.operand(right)?, in_place },
            (Operator::Sub, _) => Op::Sub { to, a, b: self.operand(right)?, in_place },
            (Operator::Mul, _) => Op::Mul { to, a, b: self.operand(right)?, in_place },
            _ => Op::Binary { operator, to, a, b: self.operand(right)?, in_place },
        };
        self.emit(op);
        Ok(())
    }

    fn unary(&mut self, unary: &'a ast::ExprUnaryOp, to: Reg) -> Result<()> {
        let from = self.operand(&unary.operand)?;
        self.emit(match unary.op {
            UnaryOp::Not => Op::Not { to, from },
            UnaryOp::USub => Op::Unary { operator: Unary::Minus, to, from },
            UnaryOp::UAdd => Op::Unary { operator: Unary::Plus, to, from },
            UnaryOp::Invert => Op::Unary { operator: Unary::Invert, to, from },
        });
        Ok(())
    }

    /// It may stand in a branch, so the variable does not count as assigned afterwards.
    fn walrus(&mut self, walrus: &'a ast::ExprNamed, to: Reg) -> Result<()> {
        let assigned = self.function.assigned.len();
        let value = self.fresh(&walrus.value)?;
        self.assign(&walrus.target, value)?;
        self.function.assigned.truncate(assigned);
        self.copy(value, to);
        Ok(())
    }

    fn attribute(&mut self, member: &'a ast::ExprAttribute, to: Reg) -> Result<()> {
        let of = self.operand(&member.value)?;
        let name = self.attribute_name(&member.attr);
        self.emit(Op::Attribute { to, of, name });
        Ok(())
    }

    fn subscript(&mut self, item: &'a ast::ExprSubscript, to: Reg) -> Result<()> {
        let of = self.operand(&item.value)?;
        let mut bound = |part: &'a Option<Box<Expr>>| part.as_deref().map_or(Ok(ABSENT), |part| self.operand(part));
        let op = match &*item.slice {
            Expr::Slice(slice) => Op::Slice {
                to,
                of,
                lower: bound(&slice.lower)?,
                upper: bound(&slice.upper)?,
                step: bound(&slice.step)?,
            },
            index => {
                let index = self.operand(index)?;
                self.tell(Note::Read { of, index });
                Op::Index { to, of, index }
            }
        };
        self.emit(op);
        Ok(())
    }

    /// Calls a function of `builtins/primitives.rs`.
    pub(super) fn primitive(&mut self, name: &str, first: Reg, count: u16, to: Reg) {
        self.native(Owner::Module("_machine"), name, first, count, to);
    }

    pub(super) fn native(&mut self, owner: Owner, name: &str, first: Reg, count: u16, to: Reg) {
        let native = builtins::find(owner, name).expect("the compiler names only natives that exist");
        self.emit(Op::CallNative { to, native, first, count });
    }

    pub(super) fn sequence(&mut self, items: &'a [Expr], kind: Type, to: Reg) -> Result<()> {
        if fits_a_run(items) && kind != Type::Set {
            let first = self.run_of(items.iter())?;
            let count = items.len() as u16;
            self.emit(if kind == Type::Tuple { Op::Tuple { to, first, count } } else { Op::List { to, first, count } });
            return Ok(());
        }
        let list = self.temporary()?;
        self.emit(Op::List { to: list, first: list, count: 0 });
        for item in items {
            self.within(item, |this| {
                let op = match item {
                    Expr::Starred(starred) => {
                        Op::Add { to: list, a: list, b: this.operand(&starred.value)?, in_place: true }
                    }
                    _ => Op::Append { list, item: this.operand(item)? },
                };
                this.emit(op);
                Ok(())
            })?;
        }
        if kind == Type::List {
            self.copy(list, to)
        } else {
            self.native(Owner::Constructor, kind.name(), list, 1, to)
        }
        Ok(())
    }

    fn dict(&mut self, dict: &'a ast::ExprDict, result: Reg) -> Result<()> {
        self.emit(Op::Table { to: result, is_set: false });
        // As in CPython, a short display is evaluated whole before any key is hashed.
        if dict.len() < 16 && dict.iter().all(|item| item.key.is_some()) {
            let first = self.run_of(dict.iter().flat_map(|item| item.key.iter().chain([&item.value])))?;
            (first..)
                .step_by(2)
                .take(dict.len())
                .for_each(|index| self.emit(Op::SetIndex { of: result, index, from: index + 1 }));
            return Ok(());
        }
        dict.iter().try_for_each(|item| {
            self.within(&item.value, |this| match &item.key {
                Some(key) => this.add_pair(result, key, &item.value),
                None => this.operand(&item.value).and_then(|other| this.merge(result, other, false)),
            })
        })
    }

    pub(super) fn add_pair(&mut self, dict: Reg, key: &'a Expr, value: &'a Expr) -> Result<()> {
        let [index, from] = [self.operand(key)?, self.operand(value)?];
        self.emit(Op::SetIndex { of: dict, index, from });
        Ok(())
    }

    /// `**other`.
    pub(super) fn merge(&mut self, dict: Reg, other: Reg, are_keywords: bool) -> Result<()> {
        let first = self.temporaries(3)?;
        self.copy(dict, first);
        self.copy(other, first + 1);
        self.plain(are_keywords.into(), first + 2);
        self.primitive("merge", first, 3, first);
        Ok(())
    }

    fn f_string(&mut self, template: &'a ast::ExprFString, result: Reg) -> Result<()> {
        self.constant(Constant::Text(String::new()), result);
        template.value.iter().try_for_each(|part| match part {
            ast::FStringPart::Literal(text) => self.within(text, |this| this.add_text(&text.value, result)),
            ast::FStringPart::FString(part) => self.add_elements(&part.elements, result),
        })
    }

    fn add_text(&mut self, text: &str, result: Reg) -> Result<()> {
        let piece = self.temporary()?;
        self.constant(Constant::Text(text.into()), piece);
        self.emit(Op::Add { to: result, a: result, b: piece, in_place: false });
        Ok(())
    }

    fn add_elements(&mut self, elements: &'a [InterpolatedStringElement], result: Reg) -> Result<()> {
        elements.iter().try_for_each(|element| {
            self.within(element, |this| match element {
                InterpolatedStringElement::Literal(text) => this.add_text(&text.value, result),
                InterpolatedStringElement::Interpolation(field) => this.add_field(field, result),
            })
        })
    }

    fn add_field(&mut self, field: &'a ast::InterpolatedElement, result: Reg) -> Result<()> {
        if let Some(written) = &field.debug_text {
            self.add_text(written.as_str(), result)?;
        }
        let first = self.temporaries(3)?;
        self.expression(&field.expression, first)?;
        let shows_repr = field.debug_text.is_some() && field.format_spec.is_none();
        let conversion = field.conversion.to_char().or(shows_repr.then_some('r'));
        self.constant(
            conversion.map_or(Constant::Plain(Value::None), |letter| Constant::Text(letter.into())),
            first + 1,
        );
        self.constant(Constant::Text(String::new()), first + 2);
        field.format_spec.iter().try_for_each(|spec| self.add_elements(&spec.elements, first + 2))?;
        self.primitive("field", first, 3, first);
        self.emit(Op::Add { to: result, a: result, b: first, in_place: false });
        Ok(())
    }
}
