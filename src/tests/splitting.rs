//! Games that split: the fast table against the plain one, known periods, and moves on huge heaps.

use super::rule_files::{fault, rule, solved};
use super::{game, random_code, true_wins, truth, turn};
use crate::explain::typed::amounts::read_move;
use crate::game::{HeapTable, HeapValues, Heaps, Stop};
use crate::method::Method;
use crate::text::Code;
use crate::text::prose::joined;
use crate::work::{Job, finish};
use serde_json::json;
use std::sync::Arc;

/// The definition, which shares nothing with the solvers but the digits.
fn quadratic(code: &Code, last: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=last {
        let mut reached = vec![false; 2 * (*values.iter().max().unwrap_or(&0) as usize + 1)];
        for (amount, digit) in code.digits().iter().enumerate().take(heap + 1) {
            let left = heap - amount;
            reached[0] |= digit & 1 != 0 && left == 0;
            if digit & 2 != 0 && left > 0 {
                reached[values[left] as usize] = true;
            }
            for part in (1..=left / 2).filter(|part| digit & 4 != 0 && !(code.must_differ && 2 * part == left)) {
                reached[(values[part] ^ values[left - part]) as usize] = true;
            }
        }
        values.push(reached.iter().take_while(|&&is_reached| is_reached).count() as u64);
    }
    values
}

fn grown(table: &HeapTable, code: &Code, stop: Stop) -> Arc<HeapValues> {
    finish(code.grow(table, stop, &Job::default())).unwrap()
}

/// Grows the table in these stages, and compares it with the plain one; its period too, past what was computed.
fn assert_agrees(code: &Code, stages: &[u64], last: usize) {
    let table = HeapTable::default();
    stages.iter().for_each(|&heap| drop(grown(&table, code, Stop::At(heap))));
    let (fast, plain) = (table.known(), quadratic(code, last));
    let wrong = (0..=fast.known_to().min(last as u64)).find(|&heap| fast.at(heap) != Some(plain[heap as usize]));
    assert_eq!(wrong, None, "{code}");
    assert!(fast.known_to() >= stages[stages.len() - 1], "{code}");
}

#[test]
fn every_short_code_agrees_with_the_plain_table() {
    for number in 0..1024u16 {
        let digits = [(number >> 9) * 4, number >> 6 & 7, number >> 3 & 7, number & 7].map(|digit| digit as u8);
        assert_agrees(&Code::of(&digits), &[2_000], 2_600);
    }
}

#[test]
fn rare_values_agree_with_the_plain_table_however_it_grew() {
    let random = &mut fastrand::Rng::with_seed(1);
    let famous = ["0.6", "0.16", "0.56", "0.376", "0.354", "0.007", "unequal"].map(|code| Code::read(code).unwrap());
    let others: Vec<Code> = (0..12).map(|_| random_code(random, 9)).collect();
    for (place, code) in famous.iter().chain(&others).enumerate() {
        let last = if place < famous.len() { 24_000 } else { 8_000 };
        assert_agrees(code, &[random.u64(..3_000), random.u64(3_000..last), last], last as usize);
    }
}

#[test]
fn known_periods_are_found_with_their_least_start() {
    for (code, period, start) in [
        ("0.77", 12, 71),
        ("0.137", 34, 52),
        ("0.4", 34, 54),
        ("0.156", 349, 3_479),
        ("0.16", 149_459, 105_351),
        ("0.56", 144, 326_640),
    ] {
        let cycle = grown(&HeapTable::default(), &Code::read(code).unwrap(), Stop::LongSearch).cycle.unwrap();
        assert_eq!((cycle.period, cycle.start), (period, start), "{code}");
    }
}

#[test]
fn open_games_have_their_known_records_and_no_period() {
    for (code, heap, value) in [("0.6", 1_274_955, 319), ("unequal", 763_622, 231)] {
        let values = grown(&HeapTable::default(), &Code::read(code).unwrap(), Stop::At(heap));
        assert_eq!((values.at(heap), values.cycle), (Some(value), None), "{code}");
    }
}

#[test]
fn winning_moves_on_a_huge_heap_are_legal_and_leave_a_loss() {
    for line in ["kayles 2^64-1", "dawson 10^18", "octal 0.156 stones=1000000000000+17+5"] {
        let answer = json!(solved(&game(line)).unwrap());
        let heaps = game(line).start.0.to_vec();
        let moves = answer["winning_moves"].as_array().unwrap();
        assert_eq!(answer["outcome"] == "win", !moves.is_empty(), "{line}");
        for via in moves.iter().step_by(97) {
            let mut left: Vec<u64> = serde_json::from_value(via["to"].clone()).unwrap();
            let place = via["heap"].as_u64().unwrap() as usize - 1;
            assert_eq!(left.iter().sum::<u64>() + via["amount"].as_u64().unwrap(), heaps[place], "{line}");
            left.extend(heaps.iter().enumerate().filter(|(other, _)| *other != place).map(|(_, heap)| heap));
            let stones = joined(left.iter(), "+");
            let code = game(line).offers.octal.clone().unwrap();
            assert_eq!(
                json!(solved(&game(&format!("split code={code} stones=0+{stones}"))).unwrap())["outcome"],
                "loss"
            );
        }
    }
}

#[test]
fn the_names_of_games_are_codes_and_misere_is_refused_with_its_reason() {
    for (line, canonical) in [
        ("kayles 20", "split stones=20"),
        ("dawson 20", "split stones=20 code=0.137"),
        ("grundy 20", "split stones=20 code=unequal"),
        ("octal .07 20", "split stones=20 code=0.07"),
    ] {
        assert_eq!(game(line).to_string(), canonical);
    }
    let refusal = |line| crate::catalog::read_game(line, &super::kinds()).map(drop).unwrap_err().to_string();
    assert!(refusal("kayles 5 misere").contains("XOR"), "{}", refusal("kayles 5 misere"));
    assert!(refusal("split 5 code=0.78").contains('8'));
}

#[test]
fn a_rule_file_has_the_values_of_the_code_that_it_spells_out() {
    let kayles = "n = 0\nstart = [n, 5]\ndef split_moves(n):\n    for k in (1, \
         2):\n        for a in range(n - k + 1):\n            yield a, n - k - a";
    let plain = quadratic(&Code::read("0.77").unwrap(), 90);
    for n in [0, 1, 5, 27, 70, 90] {
        let answer = json!(solved(&rule(kayles, &format!("n={n}")).unwrap()).unwrap());
        assert_eq!(answer["grundy"], plain[n] ^ plain[5], "{n}");
    }
}

#[test]
fn what_a_splitting_rule_cannot_have_is_named() {
    for (text, cause) in [
        ("start = 3\ndef split_moves(n): return [n - 1] if n else []", "list"),
        ("start = 3\ndef split_moves(n): return [[n % 3 + 1]]", "cycle"),
        ("start = 3\nmisere = True\ndef split_moves(n): return []", "misere"),
        ("start = 3\ndef result(n): return None\ndef split_moves(n): return []", "result"),
    ] {
        assert!(fault(text).to_string().contains(cause), "{}", fault(text));
    }
}

#[test]
fn games_with_no_period_agree_with_plain_negamax() {
    for line in ["grundy 13", "grundy 7+9", "octal 0.6 12", "octal 0.007 5+14"] {
        let game = game(line);
        let winning = true_wins(&game, &truth(&game), &game.start);
        for method in [Method::Auto, Method::Table, Method::Memo] {
            let found = game.solve(method).unwrap().winning_moves;
            assert!(
                found.into_iter().eq(winning.iter().map(|via| game.words().published(via))),
                "{line} by {method:?}"
            );
        }
    }
}

#[test]
fn a_move_is_typed_as_what_it_leaves_of_one_heap_or_of_all() {
    for (line, typed, told) in [
        ("kayles 2+1+6", "2+1+5", "take 1 from 6, leaving 5"),
        ("kayles 2+1+6", "1+3 from 6", "take 2 from 6, leaving 1 and 3"),
        ("laskers-nim others=[2,4]", "3+4 from 7", "split 7 into 3 and 4"),
    ] {
        let game = finish(game(line).loaded(&Job::default())).unwrap();
        let via = read_move(typed, &game, game.counting(), &game.start, &turn(&game, &game.start)).unwrap();
        assert_eq!(finish(game.boards().with_all(&Job::default(), || game.words().tell(&via))).unwrap(), told);
    }
}
