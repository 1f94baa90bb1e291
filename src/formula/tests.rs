//! Any formula means in real Python what it means here.

use super::bank::{Bank, SAMPLE, Vocabulary};
use super::expr::{Expr, Row, Term};
use super::layout::Layout;
use super::sequence::{Case, Sequence};
use super::{Target, python};
use crate::store::{Datum, Group};
use std::fmt::Write as _;
use std::io::Write as _;
use std::process::{Command, Stdio};
use std::sync::Arc;

fn tuple(items: impl IntoIterator<Item = Datum>) -> Datum {
    Datum::Group(Group::Tuple, items.into_iter().collect())
}

/// Two numbers, some of them negative, and a list.
fn random_position(random: &mut fastrand::Rng) -> Datum {
    let list = tuple((0..random.usize(1..6)).map(|_| Datum::Int(random.i64(0..20))).collect::<Vec<_>>());
    tuple([Datum::Int(random.i64(-3..200)), Datum::Int(random.i64(-3..30)), list])
}

fn sequences() -> [Sequence; 5] {
    let cases = vec![Case { of: None, times: 2, plus: -1 }, Case { of: Some(3), times: -1, plus: 2 }];
    [
        Sequence::Residues { early: vec![1], start: 3, period: 7, residues: vec![0, 2] },
        Sequence::Periodic { early: vec![5], cycle: vec![1, 0, 2], rise: 3 },
        Sequence::Periodic { early: Vec::new(), cycle: vec![1, 0], rise: -2 },
        Sequence::Recurrence { early: vec![0, 4], cases },
        Sequence::Stretches { first: 0, ends: [2, 5], factor: 4, shifts: [1, -1] },
    ]
}

#[test]
fn the_python_of_a_formula_has_its_values() {
    let mut random = fastrand::Rng::with_seed(1);
    let positions: Vec<Datum> = (0..SAMPLE).map(|_| random_position(&mut random)).collect();
    let layout = Layout::of(&positions[0], &["p".into()], Vec::new(), false);
    let rows: Vec<Row> = positions.iter().map(|position| layout.row(position, &[], 0).unwrap()).collect();
    let (words, sample) = (Vocabulary::new(2, 1..2, true), rows.iter().collect::<Vec<_>>());
    let mut bank = Bank::new(&words, &sample);
    for cost in 1..=5 {
        let mut recipes = bank.recipes(cost);
        random.shuffle(&mut recipes);
        recipes.into_iter().take(400).for_each(|recipe| bank.add(recipe, cost));
    }
    let mut formulas: Vec<Term> = bank.entries.iter().map(|entry| entry.term.clone()).collect();
    let mut any = || bank.entries[random.usize(..bank.entries.len())].term.clone();
    for sequence in sequences().into_iter().cycle().take(100) {
        let of = Arc::new(Expr::Of(Arc::new(sequence), any()));
        formulas.push(Arc::new(Expr::If(any(), of, any())));
    }
    assert!(formulas.len() > 700);

    let mut program = String::new();
    for formula in &formulas {
        program += &python::guess(formula, Target::Grundy, &layout, false, &|_| false);
        for (position, row) in positions.iter().zip(&rows).take(12) {
            if let Some(value) = formula.at(row) {
                writeln!(program, "assert guess({position}) == {value}, {:?}", format!("{formula:?}")).unwrap();
            }
        }
    }
    let mut child = Command::new("python3").stdin(Stdio::piped()).spawn().expect("Python is installed");
    child.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
}
