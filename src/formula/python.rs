//! A formula as the function `guess`, in exact integers. All that it needs stands inside it, so no name of the file is touched.

use super::expr::{Binary, Expr, Pick, Relation, Unary};
use super::layout::Layout;
use super::sequence::{Case, Sequence};
use super::{DRAW, Target};
use crate::text::prose::joined;
use std::collections::BTreeSet;

/// The built-in functions that a guess may call, and the names that it may define.
const BUILT_IN: [&str; 9] = ["abs", "bin", "len", "max", "min", "range", "sorted", "sum", "zip"];
pub const OWN_NAMES: [&str; 21] = [
    "abs",
    "bin",
    "len",
    "max",
    "min",
    "range",
    "sorted",
    "sum",
    "zip",
    "g",
    "gaps",
    "gcd",
    "golden",
    "isqrt",
    "item",
    "lowest_fibonacci",
    "odd_columns",
    "reduce",
    "xor",
    "guess",
    "start",
];

const GOLDEN: &str = "def golden(n):\n    return (n + isqrt(5 * n * n)) // 2";
const LOWEST_FIBONACCI: &str = "def lowest_fibonacci(n):
    a, b = 1, 2
    while b <= n:
        a, b = b, a + b
    while n and a != n:
        n, a, b = n - a if a < n else n, b - a, a
    return n";
const COLUMNS: &str = "def odd_columns(heaps, m):
    digits = max(heaps, default=0).bit_length()
    return sum(sum(h >> d & 1 for h in heaps) % m != 0 for d in range(digits))";
const GAPS: &str = "def gaps(places, before):
    places = sorted(places)
    return [b - a - 1 for a, b in zip([before] + places, places)][::-2]";

struct Writer<'a> {
    layout: &'a Layout,
    imports: BTreeSet<&'static str>,
    helpers: Vec<String>,
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

fn tuple(items: &[i64]) -> String {
    let lines: Vec<String> = items.chunks(12).map(|line| joined(line, ", ")).collect();
    format!("({}{})", lines.join(",\n    "), if items.len() == 1 { "," } else { "" })
}

/// "2 * k - 1", with nothing that says nothing.
pub fn linear(times: i64, term: &str, plus: i64, sign: &str) -> String {
    let product = match times {
        0 => return plus.to_string(),
        1 => term.into(),
        -1 if plus > 0 => return format!("{plus} - {term}"),
        -1 => format!("-{term}"),
        _ => format!("{times}{sign}{term}"),
    };
    if plus == 0 { product } else { format!("{product} {} {}", if plus < 0 { '-' } else { '+' }, plus.abs()) }
}

fn sign_of(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "==",
        Relation::Different => "!=",
        Relation::AtMost => "<=",
        Relation::Above => ">",
    }
}

/// The body of a function of `n`, whose own name is `name`.
fn body_of(sequence: &Sequence, name: &str) -> String {
    let early = |values: &[i64]| {
        if values.is_empty() {
            String::new()
        } else {
            format!("if n < {}:\n    return {}[n]\n", values.len(), tuple(values))
        }
    };
    match sequence {
        Sequence::Residues { early, start, period, residues } => {
            format!("if n < {start}:\n    return n in {}\nreturn n % {period} in {}", tuple(early), tuple(residues))
        }
        Sequence::Periodic { early: first, cycle, rise } => {
            let period = cycle.len() as i64;
            let (rising, cycle): (String, Vec<i64>) = match rise {
                0 => (String::new(), cycle.clone()),
                _ if *rise == period => {
                    ("n + ".into(), cycle.iter().zip(0..).map(|(value, rest)| value - rest).collect())
                }
                _ => (linear(*rise, &format!("(n // {period})"), 0, " * ") + " + ", cycle.clone()),
            };
            format!("{}return {rising}{}[n % {period}]", early(first), tuple(&cycle))
        }
        Sequence::Recurrence { early: first, cases } => {
            let value = |&Case { of, times, plus }: &Case| {
                linear(
                    times,
                    &of.map_or(format!("(n // {})", cases.len()), |divisor| format!("{name}(n // {divisor})")),
                    plus,
                    " * ",
                )
            };
            let (last, others) = cases.split_last().expect("there are two cases at least");
            let tests = others
                .iter()
                .enumerate()
                .map(|(rest, case)| format!("if n % {} == {rest}:\n    return {}\n", cases.len(), value(case)));
            format!("{}{}return {}", early(first), tests.collect::<String>(), value(last))
        }
        Sequence::Stretches { first, ends: [a, b], factor, shifts } => {
            let [next_a, next_b] =
                [("a", shifts[0]), ("b", shifts[1])].map(|(end, shift)| linear(*factor, end, shift, " * "));
            format!(
                "a, b = {a}, {b}\nwhile n > b:\n    a, b = {next_a}, {next_b}\nreturn n {} a",
                if *first == 1 { "<=" } else { ">" }
            )
        }
    }
}

impl Writer<'_> {
    fn call(&mut self, helper: &str, arguments: &str) -> String {
        if !self.helpers.iter().any(|known| known == helper) {
            self.helpers.push(helper.into());
        }
        format!("{}({arguments})", helper["def ".len()..].split('(').next().unwrap_or_default())
    }

    fn imported(&mut self, line: &'static str) -> &'static str {
        self.imports.insert(line);
        line.rsplit(' ').next().unwrap_or_default()
    }

    /// In brackets, unless it needs none.
    fn operand(&mut self, expr: &Expr) -> String {
        let text = self.value(expr);
        let mut depth = 0;
        let is_open = text.starts_with('-')
            || text.chars().any(|letter| {
                depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
                depth == 0 && letter == ' '
            });
        if is_open { format!("({text})") } else { text }
    }

    fn unary(&mut self, unary: Unary, a: &Expr) -> String {
        let (own, whole) = (self.operand(a), self.value(a));
        match unary {
            Unary::Plus(number) if let Expr::Unary(Unary::Times(times), inner) = a => {
                linear(*times, &self.operand(inner), number, " * ")
            }
            Unary::Plus(number) => linear(1, &own, number, ""),
            Unary::Times(number) => linear(number, &own, 0, " * "),
            Unary::Over(number) => format!("{own} // {number}"),
            Unary::Mod(number) => format!("{own} % {number}"),
            Unary::Square => format!("{own} ** 2"),
            Unary::PowerOfTwo => format!("2 ** {own}"),
            Unary::Root => format!("{}({whole})", self.imported("from math import isqrt")),
            Unary::LowestBit => format!("{own} & -{own}"),
            Unary::HighestBit => format!("1 << {own}.bit_length() >> 1"),
            Unary::Ones => format!("bin({whole}).count(\"1\")"),
            Unary::Digits => format!("{own}.bit_length()"),
            Unary::Zeros => format!("({own} & -{own}).bit_length() - 1"),
            Unary::Golden => {
                self.imported("from math import isqrt");
                self.call(GOLDEN, &whole)
            }
            Unary::LowestFibonacci => self.call(LOWEST_FIBONACCI, &whole),
        }
    }

    fn binary(&mut self, binary: Binary, a: &Expr, b: &Expr) -> String {
        let ([left, right], both) = ([a, b].map(|own| self.operand(own)), [a, b].map(|own| self.value(own)).join(", "));
        let sign = match binary {
            Binary::Apart => return format!("abs({left} - {right})"),
            Binary::DivUp => return format!("-(-{left} // {right})"),
            Binary::Min => return format!("min({both})"),
            Binary::Max => return format!("max({both})"),
            Binary::Gcd => return format!("{}({both})", self.imported("from math import gcd")),
            Binary::Add => "+",
            Binary::Sub => "-",
            Binary::Mul => "*",
            Binary::Div => "//",
            Binary::Mod => "%",
            Binary::Xor => "^",
            Binary::And => "&",
            Binary::Or => "|",
        };
        format!("{left} {sign} {right}")
    }

    fn list(&self) -> &str {
        self.layout.list.as_ref().map_or("", |list| &list.name)
    }

    fn joined(&mut self, join: Binary, pick: Pick, each: &Expr) -> String {
        let list = self.list().to_owned();
        let items = match pick {
            Pick::All => list,
            Pick::Alternate(first) => format!("{list}[{first}::{}]", if first < 0 { -2 } else { 2 }),
            Pick::Gaps(before) => self.call(GAPS, &format!("{list}, {before}")),
        };
        let terms = if *each == Expr::Item { items } else { format!("[{} for item in {items}]", self.value(each)) };
        match join {
            Binary::Add => format!("sum({terms})"),
            Binary::Min => format!("min({terms}, default=0)"),
            Binary::Max => format!("max({terms}, default=0)"),
            _ => format!(
                "{}({}, {terms}, 0)",
                self.imported("from functools import reduce"),
                self.imported("from operator import xor")
            ),
        }
    }

    fn value(&mut self, expr: &Expr) -> String {
        match expr {
            Expr::Number(place) => self.layout.names()[*place].into(),
            Expr::Constant(number) => number.to_string(),
            Expr::Unary(unary, a) => self.unary(*unary, a),
            Expr::Binary(binary, a, b) => self.binary(*binary, a, b),
            Expr::Compare(relation, a, b) => self.comparison(*relation, a, b),
            Expr::If(condition, then, otherwise) => {
                format!("{} if {} else {}", self.operand(then), self.value(condition), self.value(otherwise))
            }
            Expr::Of(sequence, key) => match &**sequence {
                Sequence::Residues { start: 0, period, residues, .. } => {
                    format!("{} % {period} in {}", self.operand(key), tuple(residues))
                }
                _ => {
                    let (name, key) = (
                        "g".repeat(1 + self.helpers.iter().filter(|helper| helper.starts_with("def g(")).count()),
                        self.value(key),
                    );
                    let known = format!("def g(n):\n{}", indented(&body_of(sequence, "g")).trim_end());
                    let own = format!("def {name}(n):\n{}", indented(&body_of(sequence, &name)).trim_end());
                    self.call(if self.helpers.contains(&known) { &known } else { &own }, &key)
                }
            },
            Expr::Grid(table, places) => {
                let [a, b] = places.map(|place| self.layout.names()[place].to_owned());
                format!(
                    "({})[{a} % {}][{b} % {}]",
                    joined(table.iter().map(|line| tuple(line)), ", "),
                    table.len(),
                    table[0].len()
                )
            }
            Expr::Joined(join, pick, each) => self.joined(*join, *pick, each),
            Expr::Item => "item".into(),
            Expr::Length => format!("len({})", self.list()),
            Expr::End(index) => format!("{}[{index}]", self.list()),
            Expr::Columns(divisor) => {
                let divisor = self.value(divisor);
                self.call(COLUMNS, &format!("{}, {divisor}", self.list()))
            }
        }
    }

    fn comparison(&mut self, relation: Relation, a: &Expr, b: &Expr) -> String {
        // Python reads it rightly without, but few people are sure of that.
        let is_of_bits = |own: &Expr| {
            matches!(
                own,
                Expr::Binary(Binary::Xor | Binary::And | Binary::Or, ..)
                    | Expr::Unary(Unary::LowestBit | Unary::HighestBit, _)
            )
        };
        let [a, b] = [a, b].map(|own| if is_of_bits(own) { self.operand(own) } else { self.value(own) });
        format!("{a} {} {b}", sign_of(relation))
    }

    /// The formula of an outcome says whether it is a loss, and a guess whether it is a win.
    fn returns(&mut self, expr: &Expr, target: Target) -> String {
        let value = match (expr, target) {
            (Expr::If(condition, then, otherwise), _) => {
                return format!(
                    "if {}:\n{}{}",
                    self.value(condition),
                    indented(&self.returns(then, target)),
                    self.returns(otherwise, target)
                );
            }
            (&Expr::Constant(DRAW), Target::Loses) => "\"draw\"".into(),
            (Expr::Constant(loses), Target::Loses) => if *loses == 1 { "False" } else { "True" }.into(),
            (Expr::Compare(relation, a, b), Target::Loses) => self.comparison(relation.opposite(), a, b),
            (_, Target::Loses) => match self.value(expr) {
                text if text.ends_with(')') && text.contains(" in (") => text.replacen(" in (", " not in (", 1),
                text => format!("not {text}"),
            },
            (_, Target::Outcome) => format!("(\"loss\", \"draw\", \"win\")[{}]", self.value(expr)),
            (_, Target::Grundy | Target::Lead) => self.value(expr),
        };
        format!("return {value}\n")
    }
}

/// The lines that work the formula out. `is_defined` tells the names that the file has given meanings of its own.
pub fn body(formula: &Expr, target: Target, layout: &Layout, is_defined: &dyn Fn(&str) -> bool) -> String {
    let mut writer = Writer { layout, imports: BTreeSet::new(), helpers: Vec::new() };
    let returns = writer.returns(formula, target);
    let helpers: String = writer.helpers.iter().map(|helper| format!("{helper}\n")).collect();
    let is_hidden =
        |name: &&str| is_defined(name) && [&helpers, &returns].iter().any(|code| code.contains(&format!("{name}(")));
    let hidden = BUILT_IN.into_iter().filter(is_hidden).map(|name| format!("from builtins import {name}\n"));
    let imports: String = hidden.chain(writer.imports.iter().map(|line| format!("{line}\n"))).collect();
    imports + &helpers + &returns
}

/// With `is_spread`, the position's numbers are its parameters.
pub fn guess(
    formula: &Expr,
    target: Target,
    layout: &Layout,
    is_spread: bool,
    is_defined: &dyn Fn(&str) -> bool,
) -> String {
    let (argument, body) = (&layout.argument, body(formula, target, layout, is_defined));
    let names = joined(layout.numbers.iter().map(|part| &part.name), ", ");
    if layout.is_list_named && is_spread {
        let list = if formula.reads_the_list() { format!("{argument} = {names}\n") } else { String::new() };
        return format!("def guess({names}):\n{}", indented(&(list + &body)));
    }
    let numbers = layout.numbers.iter().enumerate().filter(|&(place, _)| formula.reads(place)).map(|(_, part)| part);
    let read =
        numbers.chain(layout.list.iter().filter(|_| formula.reads_the_list())).filter(|part| !part.access.is_empty());
    let lines: String = read.map(|part| format!("{} = {argument}{}\n", part.name, part.access)).collect();
    format!("def guess({argument}):\n{}", indented(&(lines + &body)))
}

/// A guess that has a formula only for the start, and searches any other position plainly.
pub fn guess_of_the_start(body: &str, opening: &crate::game::Opening) -> String {
    let argument = |is_spread: bool| if is_spread { "*position" } else { "position" };
    let ending = opening.result_is_spread.map(|is_spread| {
        format!("    if ending := result({}):\n        return ending == \"win\"\n", argument(is_spread))
    });
    let stuck = if opening.is_misere { " or not wins" } else { "" };
    format!(
        "def guess(position, known={{}}):
    if position == start:
{}    # The formula is for the start alone. Any other position is searched.
{}    if repr(position) not in known:
        wins = [not guess(after) for after in moves({}) or ()]
        known[repr(position)] = True in wins{stuck}
    return known[repr(position)]
",
        indented(&indented(body)),
        ending.unwrap_or_default(),
        argument(opening.is_spread)
    )
}
