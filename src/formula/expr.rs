//! A formula, and its value at a position.

use super::sequence::Sequence;
use smallvec::SmallVec;
use std::sync::Arc;

pub type Numbers = SmallVec<[i64; 6]>;

/// A position as numbers, with what it is worth.
#[derive(Clone, Default)]
pub struct Row {
    /// Its own, and then the parameters that the rules read.
    pub numbers: Numbers,
    /// Its heaps, if it has a list of them.
    pub list: Numbers,
    /// What the formula must give. For an outcome, 1 is a loss.
    pub value: i64,
}

impl Row {
    /// About how many positions are no larger.
    pub fn volume(&self) -> f64 {
        self.numbers.iter().chain(&self.list).map(|number| number.unsigned_abs() as f64 + 1.0).product()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Plus(i64),
    Times(i64),
    Over(i64),
    Mod(i64),
    Square,
    PowerOfTwo,
    Root,
    LowestBit,
    HighestBit,
    /// Counts of binary digits: the ones, all, and the zeros at the end.
    Ones,
    Digits,
    Zeros,
    /// Times the golden ratio, rounded down.
    Golden,
    /// The smallest term when it is written as a sum of Fibonacci numbers, each as large as can be.
    LowestFibonacci,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Sub,
    Apart,
    Mul,
    Div,
    DivUp,
    Mod,
    Min,
    Max,
    Gcd,
    Xor,
    And,
    Or,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Equal,
    Different,
    AtMost,
    Above,
}

/// Which items of the list count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    All,
    /// Every other one, from this index on: 0 and 1, or from the end -1 and -2.
    Alternate(i64),
    /// The free places between neighbours, every other one from the largest down. This is the place before the first.
    Gaps(i64),
}

pub type Term = Arc<Expr>;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(usize),
    Constant(i64),
    Unary(Unary, Term),
    Binary(Binary, Term, Term),
    /// 1 if it holds.
    Compare(Relation, Term, Term),
    If(Term, Term, Term),
    Of(Arc<Sequence>, Term),
    /// A table that repeats both ways, by these two numbers.
    Grid(Vec<Vec<i64>>, [usize; 2]),
    /// Joins a term of each of some items of the list.
    Joined(Binary, Pick, Term),
    /// The item at hand in that term.
    Item,
    Length,
    /// The first item with 0, and the last with -1.
    End(i64),
    /// How many binary columns of the list have a sum that this does not divide.
    Columns(Term),
}

fn lowest_fibonacci(mut number: i64) -> i64 {
    let (mut term, mut next) = (1, 2i64);
    while next <= number {
        (term, next) = (next, term + next);
    }
    while number > 0 && term != number {
        number -= if term < number { term } else { 0 };
        (term, next) = (next - term, term);
    }
    number
}

impl Unary {
    #[inline]
    pub fn of(self, a: i64) -> Option<i64> {
        match self {
            Self::Plus(b) => a.checked_add(b),
            Self::Times(b) => a.checked_mul(b),
            Self::Over(b) => Some(a.div_euclid(b)),
            Self::Mod(b) => Some(a.rem_euclid(b)),
            Self::Square => a.checked_mul(a),
            _ if !(0..1 << 60).contains(&a) => None,
            Self::PowerOfTwo => (a < 62).then(|| 1 << a),
            Self::Root => Some(a.isqrt()),
            Self::LowestBit => Some(a & -a),
            Self::HighestBit => Some(1 << (64 - a.leading_zeros()) >> 1),
            Self::Ones => Some(a.count_ones().into()),
            Self::Digits => Some((64 - a.leading_zeros()).into()),
            Self::Zeros => Some(if a == 0 { -1 } else { a.trailing_zeros().into() }),
            Self::Golden => Some((a + a.checked_mul(a)?.checked_mul(5)?.isqrt()) / 2),
            Self::LowestFibonacci => Some(lowest_fibonacci(a)),
        }
    }
}

impl Binary {
    /// It divides only by what is positive.
    #[inline]
    pub fn of(self, a: i64, b: i64) -> Option<i64> {
        match self {
            Self::Add => a.checked_add(b),
            Self::Sub => a.checked_sub(b),
            Self::Apart => a.checked_sub(b)?.checked_abs(),
            Self::Mul => a.checked_mul(b),
            Self::Div => (b > 0).then(|| a.div_euclid(b)),
            Self::DivUp => (b > 0).then(|| a.div_euclid(b) + i64::from(a % b != 0)),
            Self::Mod => (b > 0).then(|| a.rem_euclid(b)),
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Gcd => (a >= 0 && b >= 0).then(|| num_integer::gcd(a, b)),
            Self::Xor => Some(a ^ b),
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
        }
    }

    pub fn is_symmetric(self) -> bool {
        !matches!(self, Self::Sub | Self::Div | Self::DivUp | Self::Mod)
    }
}

impl Relation {
    #[inline]
    pub fn holds(self, a: i64, b: i64) -> bool {
        match self {
            Self::Equal => a == b,
            Self::Different => a != b,
            Self::AtMost => a <= b,
            Self::Above => a > b,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::Different,
            Self::Different => Self::Equal,
            Self::AtMost => Self::Above,
            Self::Above => Self::AtMost,
        }
    }
}

impl Pick {
    fn among(self, list: &[i64]) -> Numbers {
        match self {
            Self::All => list.into(),
            Self::Alternate(first @ 0..) => list.iter().skip(first as usize).step_by(2).copied().collect(),
            Self::Alternate(last) => list.iter().rev().skip((-1 - last) as usize).step_by(2).copied().collect(),
            Self::Gaps(before) => {
                let mut places: Numbers = list.into();
                places.sort_unstable();
                places.insert(0, before);
                places.windows(2).rev().step_by(2).map(|pair| pair[1] - pair[0] - 1).collect()
            }
        }
    }
}

/// One remainder is better said as such.
pub fn of_sequence(sequence: Sequence, key: Term) -> Term {
    Arc::new(match sequence {
        Sequence::Residues { start: 0, period, ref residues, .. }
            if let (&[rest], Ok(period @ 2..)) = (&residues[..], i64::try_from(period)) =>
        {
            Expr::Compare(Relation::Equal, Arc::new(Expr::Unary(Unary::Mod(period), key)), constant(rest))
        }
        _ => Expr::Of(Arc::new(sequence), key),
    })
}

pub fn constant(number: i64) -> Term {
    Arc::new(Expr::Constant(number))
}

impl Expr {
    /// None where it has no value, as on dividing by 0.
    pub fn at(&self, row: &Row) -> Option<i64> {
        self.with_item(row, row.list.first().copied().unwrap_or_default())
    }

    fn with_item(&self, row: &Row, item: i64) -> Option<i64> {
        let value = |term: &Term| term.with_item(row, item);
        match self {
            Self::Number(place) => Some(row.numbers[*place]),
            Self::Constant(number) => Some(*number),
            Self::Unary(unary, a) => unary.of(value(a)?),
            Self::Binary(binary, a, b) => binary.of(value(a)?, value(b)?),
            Self::Compare(relation, a, b) => Some(relation.holds(value(a)?, value(b)?).into()),
            Self::If(condition, then, otherwise) => value(if value(condition)? != 0 { then } else { otherwise }),
            Self::Of(sequence, key) => sequence.at(value(key)?),
            Self::Grid(table, [a, b]) => {
                let line = &table[row.numbers[*a].rem_euclid(table.len() as i64) as usize];
                Some(line[row.numbers[*b].rem_euclid(line.len() as i64) as usize])
            }
            Self::Joined(join, pick, each) => {
                let mut terms = pick.among(&row.list).into_iter().map(|item| each.with_item(row, item));
                let first = terms.next().unwrap_or(Some(0))?;
                terms.try_fold(first, |all, term| join.of(all, term?))
            }
            Self::Item => Some(item),
            Self::Length => Some(row.list.len() as i64),
            Self::End(index) => if *index == 0 { row.list.first() } else { row.list.last() }.copied(),
            Self::Columns(divisor) => {
                let divisor =
                    value(divisor).filter(|&divisor| divisor > 0 && row.list.iter().all(|&item| item >= 0))?;
                let digits = 64 - row.list.iter().fold(0, |all, item| all | item).leading_zeros();
                let sum = |column: u32| row.list.iter().map(|item| item >> column & 1).sum::<i64>();
                Some((0..digits).filter(|&column| sum(column) % divisor != 0).count() as i64)
            }
        }
    }

    fn terms(&self) -> Vec<&Term> {
        match self {
            Self::Unary(_, a) | Self::Of(_, a) | Self::Joined(_, _, a) | Self::Columns(a) => vec![a],
            Self::Binary(_, a, b) | Self::Compare(_, a, b) => vec![a, b],
            Self::If(a, b, c) => vec![a, b, c],
            _ => Vec::new(),
        }
    }

    /// Whether this holds of it, or of any term in it.
    pub fn has(&self, is_it: &dyn Fn(&Self) -> bool) -> bool {
        is_it(self) || self.terms().into_iter().any(|term| term.has(is_it))
    }

    pub fn reads(&self, place: usize) -> bool {
        self.has(&|term| {
            *term == Self::Number(place) || matches!(term, Self::Grid(_, places) if places.contains(&place))
        })
    }

    pub fn reads_the_list(&self) -> bool {
        self.has(&|term| matches!(term, Self::Joined(..) | Self::Length | Self::End(_) | Self::Columns(_)))
    }

    /// How much of it must be taken in at once: cases are read one by one, and a table as a whole.
    pub fn burden(&self) -> usize {
        let each = self.terms().into_iter().map(|term| term.burden());
        match self {
            Self::If(..) => 2 + each.max().unwrap_or_default(),
            Self::Of(..) | Self::Grid(..) => 4 + each.sum::<usize>(),
            Self::Item | Self::Constant(_) => 0,
            _ => 1 + each.sum::<usize>(),
        }
    }

    /// Its symbols, with each entry of a table as one.
    pub fn size(&self) -> usize {
        let own = match self {
            Self::Of(sequence, _) => sequence.size(),
            Self::Grid(table, _) => table.iter().flatten().count(),
            _ => 1,
        };
        own + self.terms().into_iter().map(|term| term.size()).sum::<usize>()
    }
}
