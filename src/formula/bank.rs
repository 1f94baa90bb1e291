//! The grammar: every term of each cost in turn, as its values on a sample of rows. Of terms that agree there, the
//! cheapest stands for all.

use super::expr::{Binary, Expr, Pick, Relation, Row, Term, Unary, constant};
use crate::work::lower_on_page;
use rustc_hash::FxHashSet;
use std::hash::BuildHasher;
use std::sync::Arc;

/// How many rows the sample has.
pub const SAMPLE: usize = 192;
/// Stands where a term has no value.
pub const NONE: i32 = i32::MIN;
const MOST_KEPT: usize = lower_on_page(40_000, 20_000) as usize;
const MOST_OF_A_COST: usize = 600_000;

/// Each with what it adds to a term's cost.
const UNARY: [(Unary, usize); 18] = [
    (Unary::Plus(1), 1),
    (Unary::Plus(-1), 1),
    (Unary::Mod(2), 1),
    (Unary::Mod(3), 1),
    (Unary::Over(2), 1),
    (Unary::Times(2), 1),
    (Unary::Mod(4), 2),
    (Unary::Over(3), 2),
    (Unary::LowestBit, 2),
    (Unary::HighestBit, 2),
    (Unary::Ones, 2),
    (Unary::Digits, 2),
    (Unary::Zeros, 2),
    (Unary::Golden, 2),
    (Unary::LowestFibonacci, 2),
    (Unary::Root, 2),
    (Unary::Square, 2),
    (Unary::PowerOfTwo, 2),
];

const BINARY: [(Binary, usize); 13] = [
    (Binary::Add, 1),
    (Binary::Apart, 1),
    (Binary::Sub, 1),
    (Binary::Mod, 1),
    (Binary::Min, 1),
    (Binary::Max, 1),
    (Binary::Xor, 1),
    (Binary::Div, 1),
    (Binary::DivUp, 2),
    (Binary::And, 2),
    (Binary::Or, 2),
    (Binary::Mul, 2),
    (Binary::Gcd, 2),
];

/// What terms are made from.
#[derive(Clone)]
pub struct Vocabulary(pub Vec<(Term, usize)>);

impl Vocabulary {
    /// `parameters` are those of the numbers that belong to the rules.
    pub fn new(numbers: usize, parameters: std::ops::Range<usize>, has_list: bool) -> Self {
        let number = |place: usize| Arc::new(Expr::Number(place));
        let mut words: Vec<(Term, usize)> = (0..numbers).map(|place| (number(place), 1)).collect();
        // Two bounds of a move mostly act through their sum.
        if let [a, b] = parameters.clone().collect::<Vec<_>>()[..] {
            words.push((Arc::new(Expr::Binary(Binary::Add, number(a), number(b))), 1));
        }
        if has_list {
            let item = Arc::new(Expr::Item);
            let joined = |join: Binary, pick: Pick, each: &Term| Arc::new(Expr::Joined(join, pick, each.clone()));
            words.extend([Binary::Xor, Binary::Add, Binary::Max].map(|join| (joined(join, Pick::All, &item), 1)));
            words.extend([joined(Binary::Min, Pick::All, &item), Arc::new(Expr::Length)].map(|word| (word, 2)));
            let alternates = [0, 1, -1, -2].map(Pick::Alternate);
            words.extend(
                alternates
                    .into_iter()
                    .chain([Pick::Gaps(-1), Pick::Gaps(0)])
                    .map(|pick| (joined(Binary::Xor, pick, &item), 3)),
            );
            words.extend(alternates.map(|pick| (joined(Binary::Add, pick, &item), 3)));
            let counted =
                [Expr::Unary(Unary::Mod(2), item.clone()), Expr::Binary(Binary::Min, item.clone(), constant(1))];
            let is_greatest = Expr::Compare(Relation::Equal, item.clone(), joined(Binary::Max, Pick::All, &item));
            words.push((joined(Binary::Add, Pick::All, &Arc::new(is_greatest)), 3));
            words.extend(counted.map(|each| (joined(Binary::Add, Pick::All, &Arc::new(each)), 3)));
            words.extend([0, -1].map(|index| (Arc::new(Expr::End(index)), 3)));
            let of_rules =
                parameters.flat_map(|place| [number(place), Arc::new(Expr::Unary(Unary::Plus(1), number(place)))]);
            words.extend(of_rules.chain((3..=5).map(constant)).map(|divisor| (Arc::new(Expr::Columns(divisor)), 3)));
        }
        Self(words)
    }
}

pub struct Entry {
    pub term: Term,
    pub cost: usize,
    pub values: [i32; SAMPLE],
}

/// How a term is made: from a word, or from entries.
#[derive(Clone, Copy)]
pub enum Recipe {
    Word(u32),
    Unary(u8, u32),
    Binary(Binary, u32, u32),
}

pub struct Bank<'a> {
    words: &'a Vocabulary,
    sample: &'a [&'a Row],
    /// The cheapest first.
    pub entries: Vec<Entry>,
    seen: FxHashSet<u64>,
}

fn narrowed(value: Option<i64>) -> i32 {
    value.and_then(|value| value.try_into().ok()).unwrap_or(NONE)
}

impl<'a> Bank<'a> {
    pub fn new(words: &'a Vocabulary, sample: &'a [&'a Row]) -> Self {
        Self { words, sample, entries: Vec::new(), seen: FxHashSet::default() }
    }

    /// The places of the entries that cost just so much.
    pub fn of_cost(&self, cost: usize) -> std::ops::Range<usize> {
        self.entries.partition_point(|entry| entry.cost < cost)
            ..self.entries.partition_point(|entry| entry.cost <= cost)
    }

    pub fn recipes(&self, cost: usize) -> Vec<Recipe> {
        let places = |cost: Option<usize>| cost.map_or(0..0, |cost| self.of_cost(cost)).map(|place| place as u32);
        let words =
            self.words.0.iter().zip(0..).filter(|((_, own), _)| *own == cost).map(|(_, place)| Recipe::Word(place));
        let mut recipes: Vec<Recipe> = words.collect();
        for (binary, own) in BINARY {
            for left in 1..cost.saturating_sub(own) {
                let pairs = places(Some(left)).flat_map(|a| places(Some(cost - own - left)).map(move |b| (a, b)));
                let pairs = pairs.filter(|(a, b)| a != b && (a < b || !binary.is_symmetric()));
                recipes.extend(pairs.map(|(a, b)| Recipe::Binary(binary, a, b)).take(MOST_OF_A_COST - recipes.len()));
            }
        }
        for (&(_, own), unary) in UNARY.iter().zip(0..) {
            recipes.extend(places(cost.checked_sub(own)).map(|a| Recipe::Unary(unary, a)));
        }
        recipes
    }

    pub fn term(&self, recipe: Recipe) -> Term {
        let term = |place: u32| self.entries[place as usize].term.clone();
        match recipe {
            Recipe::Word(place) => self.words.0[place as usize].0.clone(),
            Recipe::Unary(unary, a) => Arc::new(Expr::Unary(UNARY[usize::from(unary)].0, term(a))),
            Recipe::Binary(binary, a, b) => Arc::new(Expr::Binary(binary, term(a), term(b))),
        }
    }

    /// Its values on the first rows of the sample.
    pub fn fill(&self, recipe: Recipe, values: &mut [i32]) {
        let of = |place: u32| {
            self.entries[place as usize].values.iter().map(|&value| (value != NONE).then_some(i64::from(value)))
        };
        match recipe {
            Recipe::Word(_) => {
                let term = self.term(recipe);
                values.iter_mut().zip(self.sample).for_each(|(value, row)| *value = narrowed(term.at(row)))
            }
            Recipe::Unary(unary, a) => {
                let unary = UNARY[usize::from(unary)].0;
                values.iter_mut().zip(of(a)).for_each(|(value, a)| *value = narrowed(a.and_then(|a| unary.of(a))))
            }
            Recipe::Binary(binary, a, b) => values
                .iter_mut()
                .zip(of(a).zip(of(b)))
                .for_each(|(value, (a, b))| *value = narrowed(a.zip(b).and_then(|(a, b)| binary.of(a, b)))),
        }
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() >= MOST_KEPT
    }

    /// Keeps it, unless it is as good as constant, mostly has no value, or says nothing new.
    pub fn add(&mut self, recipe: Recipe, cost: usize) {
        let mut values = [0; SAMPLE];
        self.fill(recipe, &mut values);
        let is_of_use = values.iter().any(|&value| value != values[0])
            && values.iter().filter(|&&value| value == NONE).count() < SAMPLE / 3;
        if is_of_use && self.seen.insert(rustc_hash::FxBuildHasher.hash_one(values)) {
            self.entries.push(Entry { term: self.term(recipe), cost, values });
        }
    }
}
