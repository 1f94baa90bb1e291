//! A formula in words.

use super::expr::{Binary, Expr, Pick, Relation, Unary};
use super::layout::Layout;
use super::python::linear;
use super::sequence::{Case, Sequence};
use super::{DRAW, Target};
use crate::text::prose::{capitalized, joined, list, sentences};

/// Of a longer table only the beginning is spelt out.
const MOST_LISTED: usize = 24;

struct Teller<'a> {
    layout: &'a Layout,
    target: Target,
    /// Who wins or loses.
    player: &'a str,
}

fn listed(values: &[i64], word: &str) -> String {
    match values.len() {
        ..=MOST_LISTED if word.is_empty() => joined(values, ", "),
        ..=MOST_LISTED => list(values.iter().map(i64::to_string), word),
        count => format!("{}, … ({count} in all)", joined(&values[..MOST_LISTED / 2], ", ")),
    }
}

impl Teller<'_> {
    fn operand(&self, expr: &Expr) -> String {
        let text = self.value(expr);
        let is_closed = match expr {
            Expr::Unary(unary, _) => matches!(unary, Unary::Over(_) | Unary::Root | Unary::Golden | Unary::Square),
            Expr::Binary(binary, ..) => {
                matches!(binary, Binary::Apart | Binary::Div | Binary::DivUp | Binary::Min | Binary::Max | Binary::Gcd)
            }
            _ => {
                !text.contains(' ')
                    || ["min(", "max("].iter().any(|start| text.starts_with(start) && matches!(expr, Expr::Joined(..)))
            }
        };
        if is_closed { text } else { format!("({text})") }
    }

    fn unary(&self, unary: Unary, a: &Expr) -> String {
        let own = self.operand(a);
        match unary {
            Unary::Plus(number) if let Expr::Unary(Unary::Times(times), inner) = a => {
                linear(*times, &self.operand(inner), number, " × ")
            }
            Unary::Plus(number) => linear(1, &own, number, ""),
            Unary::Times(number) => linear(number, &own, 0, " × "),
            Unary::Over(number) => format!("⌊{own} / {number}⌋"),
            Unary::Mod(number) => format!("{own} mod {number}"),
            Unary::Square => format!("{own}²"),
            Unary::PowerOfTwo => format!("2^{own}"),
            Unary::Root => format!("⌊√{own}⌋"),
            Unary::LowestBit => format!("the lowest bit of {own}"),
            Unary::HighestBit => format!("the highest bit of {own}"),
            Unary::Ones => format!("the number of ones in binary {own}"),
            Unary::Digits => format!("the number of binary digits of {own}"),
            Unary::Zeros => format!("the number of times that 2 divides {own}"),
            Unary::Golden => format!("⌊φ × {own}⌋"),
            Unary::LowestFibonacci => format!("the smallest Fibonacci number in {own}"),
        }
    }

    fn binary(&self, binary: Binary, a: &Expr, b: &Expr) -> String {
        let ([left, right], both) = ([a, b].map(|own| self.operand(own)), [a, b].map(|own| self.value(own)).join(", "));
        let sign = match binary {
            Binary::Apart => return format!("|{left} - {right}|"),
            Binary::Div => return format!("⌊{left} / {right}⌋"),
            Binary::DivUp => return format!("⌈{left} / {right}⌉"),
            Binary::Min => return format!("min({both})"),
            Binary::Max => return format!("max({both})"),
            Binary::Gcd => return format!("gcd({both})"),
            Binary::Add => "+",
            Binary::Sub => "-",
            Binary::Mul => "×",
            Binary::Mod => "mod",
            Binary::Xor => "XOR",
            Binary::And => "AND",
            Binary::Or => "OR",
        };
        format!("{left} {sign} {right}")
    }

    fn joined(&self, join: Binary, pick: Pick, each: &Expr) -> String {
        if self.layout.is_list_named && pick == Pick::All && *each == Expr::Item {
            let names = self.layout.numbers.iter().map(|part| &part.name);
            return match join {
                Binary::Add => joined(names, " + "),
                Binary::Min => format!("min({})", joined(names, ", ")),
                Binary::Max => format!("max({})", joined(names, ", ")),
                _ => joined(names, " XOR "),
            };
        }
        let items = match pick {
            Pick::All => "all the numbers",
            Pick::Alternate(0) => "every other number, from the first",
            Pick::Alternate(1) => "every other number, from the second",
            Pick::Alternate(-1) => "every other number, back from the last",
            Pick::Alternate(_) => "every other number, back from the last but one",
            Pick::Gaps(_) => "every other gap between the numbers, down from the largest",
        };
        let items = if pick == Pick::All { items.into() } else { format!("{items},") };
        let joining = match join {
            Binary::Add => "sum",
            Binary::Min => "least",
            Binary::Max => "greatest",
            _ => "XOR",
        };
        match each {
            Expr::Item => format!("the {joining} of {items}"),
            Expr::Compare(Relation::Equal, _, other)
                if join == Binary::Add && matches!(**other, Expr::Joined(Binary::Max, ..)) =>
            {
                "the count of the numbers that equal the greatest".into()
            }
            Expr::Of(..) | Expr::If(..) => format!("the {joining} of g(x) for each number x"),
            _ => format!("the {joining} of {} for each number x", self.operand(each)),
        }
    }

    fn value(&self, expr: &Expr) -> String {
        match expr {
            Expr::Number(place) => self.layout.names()[*place].into(),
            Expr::Constant(number) => number.to_string(),
            Expr::Unary(unary, a) => self.unary(*unary, a),
            Expr::Binary(binary, a, b) => self.binary(*binary, a, b),
            Expr::Compare(relation, a, b) => self.comparison(*relation, a, b),
            Expr::If(condition, then, otherwise) => {
                format!("{} if {}, and otherwise {}", self.value(then), self.value(condition), self.value(otherwise))
            }
            Expr::Of(sequence, key) => self.of_sequence(sequence, key),
            Expr::Grid(table, places) => self.of_grid(table, places.map(|place| self.layout.names()[place])),
            Expr::Joined(join, pick, each) => self.joined(*join, *pick, each),
            Expr::Item => "x".into(),
            Expr::Length => "the length of the list".into(),
            Expr::End(index) => format!("the {} number", if *index == 0 { "first" } else { "last" }),
            Expr::Columns(divisor) => {
                format!("the number of binary columns whose sum is no multiple of {}", self.value(divisor))
            }
        }
    }

    fn comparison(&self, relation: Relation, a: &Expr, b: &Expr) -> String {
        let verb = match (relation, a, b) {
            (Relation::Equal | Relation::AtMost, Expr::Columns(divisor), Expr::Constant(0)) => {
                return format!("each binary column of the numbers sums to a multiple of {}", self.value(divisor));
            }
            (Relation::Equal, Expr::Unary(Unary::Mod(2), own), &Expr::Constant(rest @ (0 | 1))) => {
                let parity = ["even", "odd"][rest as usize];
                return match &**own {
                    Expr::Binary(join, a, b) if *join == [Binary::Or, Binary::And][rest as usize] => {
                        format!("{} and {} are both {parity}", self.operand(a), self.operand(b))
                    }
                    _ => format!("{} is {parity}", self.value(own)),
                };
            }
            (Relation::AtMost, Expr::Binary(Binary::Apart, a, b), _) => {
                format!("{} and {} differ by at most", self.operand(a), self.operand(b))
            }
            (Relation::Equal, ..) => format!("{} is", self.value(a)),
            (Relation::Different, ..) => format!("{} is not", self.value(a)),
            (Relation::AtMost, ..) => format!("{} is at most", self.value(a)),
            (Relation::Above, ..) => format!("{} is more than", self.value(a)),
        };
        format!("{verb} {}", self.value(b))
    }

    fn of_grid(&self, table: &[Vec<i64>], [a, b]: [&str; 2]) -> String {
        let keys = format!("({a} mod {}, {b} mod {})", table.len(), table[0].len());
        if self.target != Target::Loses {
            return format!("given by {keys}, row by row: {}", joined(table.iter().map(|line| listed(line, "")), "; "));
        }
        let cells = table.iter().enumerate().flat_map(|(row, line)| {
            line.iter()
                .enumerate()
                .filter(|(_, loses)| **loses == 1)
                .map(move |(column, _)| format!("({row}, {column})"))
        });
        format!("{keys} is {}", list(cells, "or"))
    }

    fn of_sequence(&self, sequence: &Sequence, key: &Expr) -> String {
        let (n, whole) = (self.operand(key), self.value(key));
        match sequence {
            Sequence::Residues { early, start, period, residues } => {
                let late = match (*period, residues.is_empty()) {
                    (_, true) => String::new(),
                    (1, _) => format!("{whole} is at least {start}"),
                    _ if *start == 0 => format!("{n} mod {period} is {} (period {period})", listed(residues, "or")),
                    _ => format!(
                        "{whole} is at least {start} and {n} mod {period} is {} (period {period})",
                        listed(residues, "or")
                    ),
                };
                let early = (!early.is_empty()).then(|| format!("{whole} is {}", listed(early, "or")));
                joined(early.into_iter().chain((!late.is_empty()).then_some(late)), ", or ")
            }
            Sequence::Periodic { early, cycle, rise } => {
                let first = match &early[..] {
                    [] => String::new(),
                    [only] => format!(". At 0 it is {only}"),
                    _ => format!(". Below {} it is {}", early.len(), listed(early, "")),
                };
                periodic(&n, cycle, *rise) + &first
            }
            Sequence::Recurrence { early, cases } => {
                let count = cases.len() as i64;
                let case = |(&Case { of, times, plus }, rest): (&Case, i64)| {
                    let source = match of {
                        None => "k".into(),
                        Some(divisor) if count % divisor == 0 => {
                            format!("g({})", linear(count / divisor, "k", rest / divisor, ""))
                        }
                        Some(divisor) => format!("g(⌊({}) / {divisor}⌋)", linear(count, "k", rest, "")),
                    };
                    format!("g({}) = {}", linear(count, "k", rest, ""), linear(times, &source, plus, ""))
                };
                let first = early.iter().enumerate().map(|(key, value)| format!("g({key}) = {value}"));
                let is_one = if self.target == Target::Loses { " is 1" } else { "" };
                format!(
                    "g({whole}){is_one}, where {}, starting with {}",
                    list(cases.iter().zip(0..).map(case), "and"),
                    list(first, "and")
                )
            }
            Sequence::Stretches { first, factor, .. } => {
                let ends: Vec<i64> = [-1].into_iter().chain(sequence.ends().take(8)).collect();
                let stretch = |pair: &[i64]| {
                    if pair[0] < 0 {
                        format!("at most {}, or is", pair[1])
                    } else if pair[0] + 1 == pair[1] {
                        pair[1].to_string()
                    } else {
                        format!("{} to {}", pair[0] + 1, pair[1])
                    }
                };
                let stretches = ends.windows(2).skip(usize::from(*first == 0)).step_by(2).map(stretch);
                format!(
                    "{whole} is {}, and so on, each about {factor} times the last",
                    joined(stretches, ", ").replace("is,", "is")
                )
            }
        }
    }

    fn clause(&self, expr: &Expr) -> String {
        let player = self.player;
        match (expr, self.target) {
            (Expr::If(condition, then, otherwise), Target::Loses) if **then == Expr::Constant(DRAW) => {
                format!("{}. Where {}, it is a draw", self.clause(otherwise), self.value(condition))
            }
            (Expr::If(condition, then, otherwise), Target::Loses)
                if **then == Expr::Constant(1) && !matches!(**otherwise, Expr::If(..) | Expr::Constant(_)) =>
            {
                format!("{player} loses exactly when {}, or {}", self.value(otherwise), self.value(condition))
            }
            (Expr::If(condition, then, otherwise), _) => format!(
                "if {}, {}; otherwise {}",
                self.value(condition),
                self.clause(then),
                self.clause(otherwise).replace(player, "that player")
            ),
            (Expr::Constant(loses), Target::Loses) => {
                format!("{player} {}", if *loses == 1 { "loses" } else { "wins" })
            }
            (_, Target::Loses) => format!("{player} loses exactly when {}", self.value(expr)),
            (Expr::Constant(outcome), Target::Outcome) => {
                format!("it is a {} for {player}", ["loss", "draw", "win"][*outcome as usize % 3])
            }
            (_, Target::Outcome) => {
                format!("with 0 for a loss, 1 for a draw and 2 for a win, the outcome is {}", self.value(expr))
            }
            (_, Target::Grundy) => format!("the Grundy value is {}", self.value(expr)),
            (_, Target::Lead) => format!("the lead is {}", self.value(expr)),
        }
    }
}

fn periodic(n: &str, cycle: &[i64], rise: i64) -> String {
    let period = cycle.len() as i64;
    let offsets: Vec<i64> = cycle.iter().zip(0..).map(|(value, rest)| value - rest).collect();
    let moved: Vec<i64> = (0..period).filter(|&rest| offsets[rest as usize] != 0).collect();
    let image = |rest: i64| rest + offsets[rest as usize];
    match moved[..] {
        [a, b] if rise == period && image(a).rem_euclid(period) == b && offsets[a as usize] == -offsets[b as usize] => {
            let low = if image(a) > a { a } else { b };
            format!("{n}, with {} and {} swapped", linear(period, "k", low, ""), linear(period, "k", image(low), ""))
        }
        _ if rise == 0 => format!("{} in turn, by {n} mod {period} (period {period})", listed(cycle, "")),
        _ => format!(
            "{} in turn, by {n} mod {period}, plus {}",
            listed(cycle, ""),
            linear(rise, &format!("⌊{n} / {period}⌋"), 0, " × ")
        ),
    }
}

/// What its terms mean, and which numbers it does without.
fn notes(formula: &Expr, teller: &Teller<'_>) -> Vec<String> {
    let has = |unary: Unary| formula.has(&|term| matches!(term, Expr::Unary(own, _) if *own == unary));
    let mut notes = Vec::new();
    notes.extend(has(Unary::Golden).then(|| "Here φ is the golden ratio.".into()));
    notes.extend(
        has(Unary::LowestFibonacci)
            .then(|| "For that, write it as a sum of Fibonacci numbers, each as large as can be.".into()),
    );
    let of_each = std::cell::RefCell::new(None);
    formula.has(&|term| matches!(term, Expr::Joined(_, _, each) if matches!(**each, Expr::Of(..) | Expr::If(..)) && of_each.replace(Some(each.clone())).is_none()));
    notes.extend(of_each.into_inner().map(|each| {
        format!(
            "Here g(x) is {}.",
            Teller { target: Target::Grundy, ..*teller }.value(&each).trim_start_matches("g(x), where ").replacen(
                "g(2k)",
                "given by g(2k)",
                1
            )
        )
    }));
    let layout = teller.layout;
    let unnamed: Vec<String> =
        layout.numbers.iter().filter(|part| part.is_unnamed).map(|part| part.name.clone()).collect();
    if unnamed.len() > 1 {
        notes.push(format!("Here {} are the position's numbers, in order.", list(unnamed.into_iter(), "and")));
    }
    let is_in_list = |place: usize| layout.is_list_named && place < layout.numbers.len() && formula.reads_the_list();
    let names = layout.names();
    let idle: Vec<String> = (0..names.len())
        .filter(|&place| !formula.reads(place) && !is_in_list(place))
        .map(|place| names[place].into())
        .collect();
    if !idle.is_empty() && !matches!(formula, Expr::Constant(_)) {
        notes.push(format!(
            "{} {} not matter.",
            list(idle.iter().cloned(), "and"),
            if idle.len() == 1 { "does" } else { "do" }
        ));
    }
    notes
}

/// `player` is the one whose outcome it gives. `setting` says for which values of other parameters, or is empty.
pub fn in_words(formula: &Expr, target: Target, layout: &Layout, player: &str, setting: &str) -> String {
    let teller = Teller { layout, target, player };
    let always = if matches!(formula, Expr::Constant(_)) { " at every position" } else { "" };
    let sentence = capitalized(&format!("{setting}{}{always}", teller.clause(formula)));
    let sentence = format!("{}.", sentence.trim_end_matches(',')).replace(",;", ";").replace(" - ", " − ");
    sentences([sentence].into_iter().chain(notes(formula, &teller)).collect::<Vec<_>>().iter().map(String::as_str))
}
