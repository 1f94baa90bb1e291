//! The `match` statement.

use super::Compiler;
use super::scopes::captures_of;
use crate::python::code::{ABSENT, Constant, Op, Reg, Target, Test};
use crate::python::error::Result;
use crate::python::value::Value;
use ruff_python_ast::{self as ast, Pattern, Singleton};

/// Each name of a case, with the register that holds its value until the whole pattern fits.
type Captures<'a> = [(&'a str, Reg)];

impl<'a> Compiler<'a, '_> {
    pub(super) fn match_statement(&mut self, choice: &'a ast::StmtMatch) -> Result<()> {
        let subject = self.fresh(&choice.subject)?;
        let end = self.function.label();
        for (place, case) in choice.cases.iter().enumerate() {
            self.within(case, |this| {
                if place + 1 < choice.cases.len() && case.guard.is_none() && case.pattern.is_irrefutable() {
                    return Err(
                        this.syntax_error("this case fits anything, which makes remaining patterns unreachable")
                    );
                }
                let (otherwise, assigned) = (this.function.label(), this.function.assigned.len());
                let names = captures_of(&case.pattern);
                let first = this.temporaries(names.len())?;
                let captures: Vec<_> = names.iter().copied().zip(first..).collect();
                this.pattern(&case.pattern, subject, &captures, otherwise)?;
                captures.iter().for_each(|&(name, from)| this.store(name, from));
                case.guard.iter().try_for_each(|guard| this.jump_if(guard, false, otherwise))?;
                this.statements(&case.body)?;
                this.function.assigned.truncate(assigned);
                this.emit(Op::Jump { target: end });
                this.function.place(otherwise);
                Ok(())
            })?;
        }
        self.function.place(end);
        Ok(())
    }

    fn capture(&mut self, name: Option<&ast::Identifier>, from: Reg, captures: &Captures<'_>) {
        if let Some(&(_, to)) = captures.iter().find(|(own, _)| name.is_some_and(|name| name == *own)) {
            self.copy(from, to);
        }
    }

    /// Goes on if the subject fits, and else jumps.
    fn pattern(
        &mut self,
        pattern: &'a Pattern,
        subject: Reg,
        captures: &Captures<'_>,
        otherwise: Target,
    ) -> Result<()> {
        self.within(pattern, |this| {
            match pattern {
                Pattern::MatchValue(value) => {
                    let b = this.operand(&value.value)?;
                    this.emit(Op::JumpTest { test: Test::EQUAL.negated(), a: subject, b, target: otherwise });
                }
                Pattern::MatchSingleton(singleton) => {
                    let value = this.temporary()?;
                    let only = if singleton.value == Singleton::None {
                        Value::None
                    } else {
                        (singleton.value == Singleton::True).into()
                    };
                    this.plain(only, value);
                    this.emit(Op::Is { to: value, a: subject, b: value });
                    this.emit(Op::JumpIf { truth: false, value, target: otherwise });
                }
                Pattern::MatchStar(star) => this.capture(star.name.as_ref(), subject, captures),
                Pattern::MatchAs(named) => {
                    named.pattern.iter().try_for_each(|inner| this.pattern(inner, subject, captures, otherwise))?;
                    this.capture(named.name.as_ref(), subject, captures);
                }
                Pattern::MatchOr(either) => this.any_pattern(&either.patterns, subject, captures, otherwise)?,
                Pattern::MatchSequence(sequence) => {
                    let first = this.temporaries(3)?;
                    let has_star = sequence.patterns.iter().any(Pattern::is_match_star);
                    this.copy(subject, first);
                    this.plain((sequence.patterns.len() - usize::from(has_star)).into(), first + 1);
                    this.plain(has_star.into(), first + 2);
                    this.primitive("is_sequence_of", first, 3, first);
                    this.emit(Op::JumpIf { truth: false, value: first, target: otherwise });
                    this.each_pattern(sequence.patterns.iter().collect(), subject, captures, otherwise)?;
                }
                Pattern::MatchMapping(mapping) => this.mapping_pattern(mapping, subject, captures, otherwise)?,
                Pattern::MatchClass(class) => this.class_pattern(class, subject, captures, otherwise)?,
            }
            Ok(())
        })
    }

    fn any_pattern(
        &mut self,
        patterns: &'a [Pattern],
        subject: Reg,
        captures: &Captures<'_>,
        otherwise: Target,
    ) -> Result<()> {
        if patterns.iter().any(|other| captures_of(other) != captures_of(&patterns[0])) {
            return Err(self.syntax_error("alternative patterns bind different names"));
        }
        let fits = self.function.label();
        for pattern in patterns {
            let next = self.function.label();
            self.pattern(pattern, subject, captures, next)?;
            self.emit(Op::Jump { target: fits });
            self.function.place(next);
        }
        self.emit(Op::Jump { target: otherwise });
        self.function.place(fits);
        Ok(())
    }

    /// One for each item of a sequence that is long enough.
    fn each_pattern(
        &mut self,
        patterns: Vec<&'a Pattern>,
        from: Reg,
        captures: &Captures<'_>,
        otherwise: Target,
    ) -> Result<()> {
        let first = self.temporaries(patterns.len())?;
        let star = patterns.iter().position(|pattern| pattern.is_match_star()).map_or(ABSENT, |place| place as u16);
        self.emit(Op::Unpack { from, first, count: patterns.len() as u16, star });
        (first..).zip(patterns).try_for_each(|(item, pattern)| self.pattern(pattern, item, captures, otherwise))
    }

    /// Calls the function in `first`, which gives a list of the parts to match, or `False`.
    fn take_apart(&mut self, first: Reg, count: u16, otherwise: Target) {
        self.emit(Op::Call { to: first, first, count });
        self.plain(Value::False, first + 1);
        self.emit(Op::Is { to: first + 1, a: first, b: first + 1 });
        self.emit(Op::JumpIf { truth: true, value: first + 1, target: otherwise });
    }

    fn mapping_pattern(
        &mut self,
        mapping: &'a ast::PatternMatchMapping,
        subject: Reg,
        captures: &Captures<'_>,
        otherwise: Target,
    ) -> Result<()> {
        let first = self.fallback("match_keys")?;
        self.temporary().map(|to| self.copy(subject, to))?;
        self.run_of(mapping.keys.iter())?;
        self.take_apart(first, 1 + mapping.keys.len() as u16, otherwise);
        self.emit(Op::Unpack { from: first, first, count: 2, star: ABSENT });
        self.capture(mapping.rest.as_ref(), first + 1, captures);
        self.each_pattern(mapping.patterns.iter().collect(), first, captures, otherwise)
    }

    fn class_pattern(
        &mut self,
        class: &'a ast::PatternMatchClass,
        subject: Reg,
        captures: &Captures<'_>,
        otherwise: Target,
    ) -> Result<()> {
        let ast::PatternArguments { patterns, keywords, .. } = &class.arguments;
        let first = self.fallback("match_class")?;
        self.temporaries(4)?;
        self.copy(subject, first + 1);
        self.expression(&class.cls, first + 2)?;
        self.plain(patterns.len().into(), first + 3);
        let names = keywords.iter().map(|keyword| Constant::Text(keyword.attr.to_string()));
        self.constant(Constant::Tuple(names.collect()), first + 4);
        self.take_apart(first, 4, otherwise);
        let all = patterns.iter().chain(keywords.iter().map(|keyword| &keyword.pattern));
        self.each_pattern(all.collect(), first, captures, otherwise)
    }
}
