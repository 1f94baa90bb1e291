//! Split: take stones from one heap and perhaps split what is left, as an octal code allows. A position is its heaps.

mod octal;
mod typed;
mod words;

use super::last_move::LastMove;
use super::templates;
use crate::game::board::{Layout, Pins};
use crate::game::{
    Amounts, Approach, Asked, Complexity, Cuts, Definition, Detail, Example, Growth, Key, Kind, Listings, Move,
    MoveName, Moves, Param, Position, Rules, Score, Spec, Turn, Valuation, owned,
};
use crate::text::Code;
use crate::work::Job;
use std::sync::Arc;

const STONES: Key<Vec<u64>> = Key::new("stones");
const CODE: Key<Code> = Key::new("code");

const NO_MISERE: &str = "Misère play cannot be solved once heaps split. A heap then has no one value that \
    stands for it beside other heaps, so XOR fails, and so does the test for a period. \
    Play it with the last move winning.";

pub fn kind() -> Kind {
    let [kayles, dawson, dawsons_kayles, officers] = [&[0, 7, 7][..], &[0, 1, 3, 7], &[0, 0, 7], &[0, 6]].map(Code::of);
    let grundy = Code::unequal();
    let nicknames = [
        ("kayles", &kayles),
        ("dawson", &dawson),
        ("dawsonschess", &dawson),
        ("dawsonskayles", &dawsons_kayles),
        ("officers", &officers),
        ("grundy", &grundy),
        ("grundysgame", &grundy),
    ];
    let nicknames: Vec<(String, Code)> = nicknames.map(|(name, code)| (name.into(), code.clone())).into();
    let example = |title: &str, stones: &[u64], code: &Code| {
        Example::new(title, [STONES.is(stones.to_vec()), CODE.is(code.clone())])
    };
    Kind {
        name: "split".into(),
        title: "Split".into(),
        summary: "Take stones and split the heap: tick the boxes of any octal game.".into(),
        aliases: nicknames.iter().map(|(name, _)| name.clone()).chain(owned(&["octal"])).collect(),
        examples: vec![
            example("Kayles", &[12], &kayles),
            example("Kayles, three rows", &[3, 4, 7], &kayles),
            example("Dawson's chess", &[20], &dawson),
            example("Grundy's game", &[20], &grundy),
            example("Officers, a million stones", &[1_000_000], &officers),
            example("0.16, a long period", &[10u64.pow(18)], &Code::of(&[0, 1, 6])),
            example("0.354, a late period", &[100_000], &Code::of(&[0, 3, 5, 4])),
        ],
        params: vec![
            Param::heaps(STONES, "Stones", 100).or(&["n", "heaps", "piles", "pins"]),
            Param::code(CODE, "Code", kayles, nicknames),
            LastMove::param_refusing_misere(NO_MISERE),
        ],
        size_key: STONES.name.into(),
        rule: None,
        build: Box::new(define),
        families: Vec::new(),
        problem: None,
    }
}

struct Split {
    heaps: Vec<u64>,
    code: Code,
}

fn define(spec: &Spec) -> Definition {
    let game = Arc::new(Split { heaps: spec.get(STONES), code: spec.get(CODE) });
    Definition {
        // A move takes a few allocations.
        effort: 4,
        has_grundy: true,
        has_one_table: true,
        valuation: Valuation::Grundy,
        parts_of: Some(|position| position.0.iter().map(|&heap| Position::number(heap)).collect()),
        octal: Some(game.code.clone()),
        heaps: Some(Arc::new(game.code.clone())),
        solvers: octal::solvers::all(&game.code),
        boards: if words::is_of_pins(&game.code) { Arc::new(pins) } else { Arc::new(Layout::heaps) },
        title: Some(words::title(&game.code)),
        listings: Some(game.listings()),
        growth: Some(growth(spec.size())),
        ..Definition::new(game.clone(), game)
    }
}

fn pins(position: &Position) -> Layout {
    Layout::Pins(Pins::in_rows(&position.0))
}

fn growth(largest: u64) -> Growth {
    let mut growth = Growth::on_a_line("stones", largest, "n² moves");
    growth.complexities[Approach::Formula] =
        Complexity::polynomial("one XOR a heap, once a period is proved", "the values up to the period's end");
    growth
}

impl Split {
    fn listings(&self) -> Listings {
        let recurrence = owned(&[
            "A move is worth the XOR of the Grundy values of the heaps that it leaves.",
            "grundy(n) = the least value that no move from n is worth",
            "The heaps lose when the XOR of their Grundy values is 0.",
        ]);
        let code = &self.code;
        let facts =
            serde_json::json!({ "heaps": self.heaps, "digits": code.digits(), "must_differ": code.must_differ });
        Listings {
            function: "value",
            literal: |game, heaps| game.words().label(heaps),
            variables: &[],
            ..Listings::new(templates!("split"), facts, recurrence)
        }
    }
}

/// The pieces take the heap's place. When nothing at all is left, that is one empty heap.
fn make(heaps: &Position, part: usize, cuts: Cuts, first: u64) -> Move {
    let (before, after) = (&heaps.0[..part], &heaps.0[part + 1..]);
    let mut to = Position(before.iter().copied().chain(cuts.pieces(first)).chain(after.iter().copied()).collect());
    if to.0.is_empty() {
        to = Position::number(0);
    }
    let detail = Detail::Leaves(cuts.pieces(first).map(Position::number).collect());
    Move { detail: Some(Arc::new(detail)), ..Move::new(MoveName { part, number: cuts.amount, piece: first }, to) }
}

impl Rules for Split {
    fn start(&self) -> Position {
        Position::of(&self.heaps)
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        let of_heap = |(part, &heap): (usize, &u64)| Cuts::all(&self.code, heap).map(move |cuts| (part, cuts));
        let groups: Vec<(usize, Cuts)> = position.0.iter().enumerate().flat_map(of_heap).collect();
        let numbers: Vec<Amounts> = groups.iter().map(|(_, cuts)| Amounts::UpTo(cuts.len())).collect();
        let heaps = position.clone();
        let in_group = move |place: MoveName| {
            let (part, cuts) = groups[place.part];
            make(&heaps, part, cuts, if place.number <= cuts.splits { place.number } else { cuts.left })
        };
        let (heaps, code) = (position.clone(), self.code.clone());
        let by_name = move |name: MoveName| {
            let cuts = Cuts::of(&code, *heaps.0.get(name.part)?, name.number).filter(|cuts| cuts.allows(name.piece))?;
            Some(make(&heaps, name.part, cuts, name.piece))
        };
        let mirror = |via: &Move| MoveName { piece: words::stones_left(via) - via.name.piece, ..via.name };
        Asked::Now(Turn::new(Moves::new(numbers, in_group).named_by(by_name).mirrored_by(mirror), Score::LOSS))
    }
}
