//! Nim with several heaps. A position is the size of each.

use super::{STONES, one_heap};
use crate::game::board::Layout;
use crate::game::{
    Approach, Asked, Cells, Complexity, Definition, Game, Growth, Listings, Move, MoveName, Moves, Parts, Position,
    Rules, Spec, Turn, Variable, WinningMove, Words,
};
use crate::games::subtraction::{self, Subtraction};
use crate::games::templates;
use crate::text::Take;
use crate::text::prose::{grouped, joined, list, shortened};
use crate::work::Job;
use std::sync::Arc;

struct Heaps {
    heaps: Vec<u64>,
    moves: Subtraction,
}

pub fn define(spec: &Spec, moves: Subtraction) -> Definition {
    let game = Arc::new(Heaps { heaps: spec.get(STONES), moves });
    Definition {
        effort: (game.heaps.len() as u64 / 4).max(1),
        has_grundy: !game.moves.misere,
        parts: Some(game.parts(Game::new(spec.with_size(spec.size()).expect("a heap may have any size")))),
        cells: Some(game.clone()),
        boards: Arc::new(Layout::heaps),
        listings: Some(game.listings()),
        growth: Some(game.growth(spec.size())),
        ..Definition::new(game.clone(), game)
    }
}

impl Heaps {
    fn parts(&self, largest: Game) -> Parts {
        // With any amount a heap's value is its size.
        let to_size: fn(u64, u64) -> Option<u64> = |size, value| size.checked_sub(value).filter(|&amount| amount > 0);
        let normal = Parts {
            largest,
            losing_xor: |_| 0,
            rule_in_brief: "an XOR of 0 loses".into(),
            rule_in_full: "A position loses just when every column is even, which is an XOR of 0.".into(),
            move_to_value: (self.moves.take == Take::Any).then_some(to_size),
        };
        if !self.moves.misere {
            return normal;
        }
        // Misère play differs only once no value exceeds 1. That is false of games in general, but
        // holds for every set of amounts: subtraction games are tame (Ferguson, 1974).
        Parts {
            losing_xor: |above_one| u64::from(above_one == 0),
            rule_in_brief: "0 loses, or 1 once no value exceeds 1".into(),
            rule_in_full: "An XOR of 0 loses; but in misère play, once no value exceeds 1, an XOR of 1 loses instead."
                .into(),
            ..normal
        }
    }

    fn listings(&self) -> Listings {
        let mut facts = self.moves.listing_facts();
        facts["heaps"] = self.heaps.clone().into();
        let twist = if self.moves.misere { "; but if no value exceeds 1, an XOR of 1 loses" } else { "" };
        let recurrence = vec![
            "wins(heaps) = true, if some move leads to heaps with wins = false".into(),
            "grundy(n) = the least value that no grundy(n − x) has".into(),
            format!("The heaps lose when the XOR of their Grundy values is 0{twist}"),
        ];
        Listings {
            transition: 0,
            includes: vec![("frame", templates!("heaps")), subtraction::named_amounts()],
            search_variable: "heaps",
            table_variable: "heaps",
            literal: |_, heaps| format!("({})", joined(&heaps.0, ", ")),
            variables: &[Variable::After, Variable::Result],
            ..Listings::new(templates!("amounts"), facts, recurrence)
        }
    }

    fn growth(&self, largest: u64) -> Growth {
        const EVERY_MOVE: &str = "the product of the heaps × moves";
        let count = self.heaps.len();
        let mut growth = Growth::on_a_line("stones in each heap", largest, EVERY_MOVE);
        growth.resize = Some(Box::new(move |size| vec![STONES.is(vec![size; count])]));
        growth.complexities[Approach::Memo].space = "the product of the heaps, and the stack".into();
        growth.complexities[Approach::Table].space = "the product of the heaps".into();
        growth.complexities[Approach::Formula] =
            Complexity::polynomial("one XOR a heap, given the Grundy values", "one heap's Grundy values");
        growth
    }
}

impl Rules for Heaps {
    fn start(&self) -> Position {
        Position::of(&self.heaps)
    }

    fn turn<'a>(&'a self, position: &'a Position, job: &'a Job) -> Asked<'a> {
        let largest = position.0.iter().copied().max().unwrap_or_default();
        self.moves.turn(largest, job, move |amounts| {
            let heaps = position.clone();
            let edge = move |name: MoveName| Move::new(name, heaps.with(name.part, heaps.0[name.part] - name.number));
            Turn::new(Moves::new(position.0.iter().map(|&heap| amounts(heap)), edge), self.moves.stuck())
        })
    }
}

/// The heaps are the digits of the cell's number, the last heap the lowest.
impl Cells for Heaps {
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
}

impl Words for Heaps {
    fn sentence(&self) -> String {
        let heaps = if self.heaps.len() <= 5 {
            format!("heaps of {}", list(self.heaps.iter().map(|&heap| grouped(heap)), "and"))
        } else {
            format!("{} heaps", self.heaps.len())
        };
        let allowed = one_heap::allowed(&self.moves);
        format!("There are {heaps}. Two players in turn take {allowed} from one heap. {}", one_heap::goal(&self.moves))
    }

    fn published(&self, via: &Move) -> WinningMove {
        WinningMove::taking(via.name.number, via.to.0[via.name.part]).in_part(via.name.part)
    }

    fn axis(&self) -> &str {
        "stones left"
    }

    fn verb(&self) -> &str {
        "take"
    }

    fn label(&self, position: &Position) -> String {
        shortened(&joined(position.0.iter().take(20), "+"), 36)
    }

    fn label_in_full(&self, position: &Position) -> String {
        joined(position.0.iter(), "+")
    }

    fn label_key(&self) -> Option<String> {
        Some("Each box shows the stones left in each heap.".into())
    }

    fn coordinates(&self, position: &Position) -> Option<[u64; 2]> {
        position.0[..].try_into().ok()
    }

    fn move_prompt(&self) -> &str {
        "a move, as 2 from 1"
    }

    fn describe_move(&self, name: MoveName) -> String {
        format!("take {} from heap {}", grouped(name.number), name.part + 1)
    }

    fn sign(&self, name: MoveName) -> String {
        format!("{}:−{}", name.part + 1, grouped(name.number))
    }

    fn sign_key(&self) -> Option<&str> {
        Some("“2:−3” takes 3 from heap 2.")
    }

    fn equation(&self, _: &Position, _: &Move) -> Option<String> {
        None
    }
}
