//! Nim with several heaps, and the XOR rule that solves it.

use super::one_heap::OneHeap;
use crate::error::{Result, not_applicable, past_limit};
use crate::game::{
    Axis, Board, Change, Complexity, Listings, Move, Moves, Outcome, Position, Rules, Shape, Values, Words,
};
use crate::games::templates;
use crate::method::Method;
use crate::solve::line::{self, GRUNDY_LIMIT, PERIOD_BUDGET};
use crate::solve::{Grundy, Solved};
use crate::text::Take;
use crate::text::prose::{grouped, list, shortened};
use crate::work::Job;

pub struct Heaps {
    /// The largest heap as a game of its own.
    pub largest: OneHeap,
    pub heaps: Vec<u64>,
}

impl Heaps {
    fn grundy(&self, method: Method, job: &Job) -> Result<Grundy> {
        let (one, size) = (&self.largest, self.largest.stones);
        let past_limit = || {
            past_limit!(
                "A heap of {} is past the limit of {} for Grundy values that have no formula. Use smaller heaps, or amounts whose Grundy values repeat.",
                grouped(size),
                grouped(GRUNDY_LIMIT)
            )
        };
        let may_have_formula = one.theorem().is_some() || one.window().is_some();
        let grundy = match method {
            Method::Formula if !may_have_formula => {
                return Err(not_applicable!("Nimscope has no formula for these Grundy values.").instead(Method::Table));
            }
            Method::Formula => line::grundy(one, 0, PERIOD_BUDGET, job)?,
            _ if size > GRUNDY_LIMIT && (method == Method::Table || !may_have_formula) => return Err(past_limit()),
            Method::Table => Grundy::Table(line::grundy_table(one, size, job)?),
            _ => line::grundy(one, size, size.min(PERIOD_BUDGET), job)?,
        };
        if method == Method::Formula && !grundy.is_formula() {
            return Err(past_limit!(
                "The Grundy values do not repeat within the limit of the search for a period. The table reaches heaps of {}.", grouped(GRUNDY_LIMIT)).instead(Method::Table));
        }
        grundy.at(size).map(|_| grundy).ok_or_else(past_limit)
    }
}

impl Rules for Heaps {
    fn axis(&self) -> Axis {
        self.largest.axis()
    }

    fn moves(&self, position: &Position) -> Moves {
        Moves(position.0.iter().map(|&heap| self.largest.amounts(heap)).collect())
    }

    fn ending(&self, position: &Position) -> Outcome {
        self.largest.ending(position)
    }

    fn words(&self) -> Words {
        Words { size: "stones in each heap", ..self.largest.words() }
    }

    fn sentence(&self) -> String {
        let heaps = if self.heaps.len() <= 5 {
            format!("heaps of {}", list(self.heaps.iter().map(|&heap| grouped(heap)), "and"))
        } else {
            format!("{} heaps", self.heaps.len())
        };
        format!(
            "There are {heaps}. Two players in turn take {} from one heap. {}",
            self.largest.allowed(),
            self.largest.goal()
        )
    }

    fn shape(&self) -> Shape {
        Shape::Heaps
    }

    fn start(&self) -> Position {
        Position::of(&self.heaps)
    }

    fn play(&self, position: &Position, chosen: Move) -> Position {
        position.with(chosen.heap, position.0[chosen.heap] - chosen.amount)
    }

    fn has_grundy(&self) -> bool {
        self.largest.has_grundy()
    }

    /// The heaps are the digits of the cell's number, the last heap the lowest.
    fn cell_of(&self, position: &Position) -> Option<u64> {
        let digit =
            |cell: u64, (&heap, &size): (&u64, &u64)| cell.checked_mul(size)?.checked_add(cell)?.checked_add(heap);
        position.0.iter().zip(&self.heaps).try_fold(0, digit)
    }

    fn position_in(&self, mut cell: u64) -> Position {
        let mut position = self.start();
        for heap in position.0.iter_mut().rev() {
            (cell, *heap) = heap.checked_add(1).map_or((0, cell), |base| (cell / base, cell % base));
        }
        position
    }

    fn effort(&self) -> u64 {
        (self.heaps.len() as u64 / 4).max(1)
    }

    fn resized(&self, size: u64) -> Option<Vec<Change>> {
        Some(vec![super::STONES.is(vec![size; self.heaps.len()])])
    }

    fn label(&self, position: &Position) -> String {
        shortened(&position.0.iter().take(20).map(u64::to_string).collect::<Vec<_>>().join("+"), 36)
    }

    fn describe(&self, position: &Position) -> String {
        self.label(position)
    }

    fn describe_move(&self, chosen: Move) -> String {
        format!("take {} from heap {}", grouped(chosen.amount), chosen.heap + 1)
    }

    fn board(&self, position: &Position) -> Board {
        self.largest.board(position)
    }

    fn listings(&self) -> Option<Listings> {
        let mut facts = self.largest.listing_facts();
        facts["heaps"] = self.heaps.clone().into();
        let twist = if self.largest.misere { "; but if no value exceeds 1, an XOR of 1 loses" } else { "" };
        let recurrence = vec![
            "wins(heaps) = true, if some move leads to heaps with wins = false".into(),
            "grundy(n) = the least value that no grundy(n − x) has".into(),
            format!("The heaps lose when the XOR of their Grundy values is 0{twist}"),
        ];
        Some(Listings { templates: templates!("nim"), facts, recurrence, alternatives: None })
    }

    fn complexities(&self) -> [Complexity; 4] {
        let whole = |space| Complexity { time: "the product of the heaps × moves", space, exponential: false };
        let [recursion, ..] = self.largest.complexities();
        let xor = Complexity {
            time: "one XOR a heap, given the Grundy values",
            space: "one heap's Grundy values",
            exponential: false,
        };
        [recursion, whole("the product of the heaps, and the stack"), whole("the product of the heaps"), xor]
    }

    fn shortcut(&self, method: Method, job: &Job) -> Option<Result<Solved>> {
        let by_xor = |grundy: Grundy| {
            let method = Method::formula_if(grundy.is_formula());
            Solved::new(Xor { one: self.largest.clone(), grundy }, method)
        };
        (method != Method::Memo).then(|| self.grundy(method, job).map(by_xor))
    }
}

struct Xor {
    one: OneHeap,
    grundy: Grundy,
}

impl Xor {
    /// The XOR of the heaps' values, and how many of those exceed 1.
    fn summary(&self, position: &Position) -> Option<(u64, usize)> {
        position.0.iter().try_fold((0, 0), |(xor, large), &heap| {
            self.grundy.at(heap).map(|value| (xor ^ value, large + usize::from(value > 1)))
        })
    }

    /// The XOR that loses. Misère play differs only once no value exceeds 1. That is false of games
    /// in general, but holds for every set of amounts: subtraction games are tame (Ferguson, 1974).
    fn losing_xor(&self, large_values: usize) -> u64 {
        u64::from(self.one.misere && large_values == 0)
    }
}

impl Values for Xor {
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.summary(position).map(|(xor, large)| Outcome::loss_if(xor == self.losing_xor(large)))
    }

    fn grundy(&self, position: &Position) -> Option<u64> {
        self.summary(position).map(|(xor, _)| xor)
    }

    fn winning_moves(&self, _: &dyn Rules, position: &Position, most: usize) -> Vec<Move> {
        let Some((xor, large)) = self.summary(position) else { return Vec::new() };
        let mut moves = Vec::new();
        for (heap, &size) in position.0.iter().enumerate() {
            let value = self.grundy.at(size).unwrap_or_default();
            let target = xor ^ value ^ self.losing_xor(large - usize::from(value > 1));
            let (room, made) = (most - moves.len(), |amount| Move { heap, amount });
            if self.one.take == Take::Any {
                moves.extend((target < size && room > 0).then(|| made(size - target)));
            } else if target != value {
                moves.extend(
                    self.one
                        .amounts(size)
                        .iter()
                        .filter(|amount| self.grundy.at(size - amount) == Some(target))
                        .take(room)
                        .map(made),
                );
            }
        }
        moves
    }
}
