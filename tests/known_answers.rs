//! Published values, through the public interface. Sources: LeetCode 292, 464 and 1025; the OEIS
//! entries named below; CSES "Stick Game"; HackerRank "Game of Stones"; Codeforces 1537D.

use nimscope::{Error, Game, Method, Outcome, Pattern, Status, WinningMove};

fn game(line: &str) -> Game {
    line.parse().unwrap()
}

fn pattern(line: &str) -> Pattern {
    game(line).pattern().unwrap()
}

fn positions(line: &str) -> Vec<String> {
    game(line).solve(Method::Auto).unwrap().winning_moves.iter().filter_map(WinningMove::position).collect()
}

fn grundy_digits(rules: &str, count: usize) -> String {
    let rows = game(&format!("nim 99 {rules}")).table(None).unwrap();
    rows.take(count).map(|row| row.unwrap().grundy.unwrap().to_string()).collect()
}

#[test]
fn the_three_puzzles() {
    let wins = "nim 1|nim 2|nim 3|nim 5|divisor 2|divisor 1000|can-i-win 5 5|can-i-win 10 1|can-i-win 10 0|nim 1+1 \
         take=any misere";
    let losses = "nim 0|nim 4|nim 8|nim 1348820612|divisor 1|divisor 3|divisor 15|divisor 999|can-i-win 10 11|\
        can-i-win 10 40|can-i-win 20 152|can-i-win 20 189|can-i-win 20 210|can-i-win 25 211|\
        nim 1+3+5+7 take=any|nim 1+3+5+7 take=any misere|nim 1+1+1 take=any misere|nim 2+2 misere";
    for (lines, outcome) in [
        (wins, Outcome::Win),
        (losses, Outcome::Loss),
        ("can-i-win 1 2|can-i-win 5 50|can-i-win 18 300", Outcome::Draw),
    ] {
        for line in lines.split('|') {
            let solution = game(line).solve(Method::Auto).unwrap();
            assert_eq!((solution.outcome, solution.can_win), (outcome, outcome == Outcome::Win), "{line}");
        }
    }
}

#[test]
fn every_winning_move() {
    let moves = |line: &str| game(line).solve(Method::Auto).unwrap().winning_moves;
    for (line, amounts) in [
        ("nim 2147483647", vec![3]),
        ("divisor 4", vec![1]),
        ("divisor 12", vec![1, 3]),
        ("divisor 10^12", (0..=12).map(|exponent| 5u64.pow(exponent)).collect()),
        ("can-i-win 4 6", vec![1]),
        ("can-i-win 10 0", vec![]),
        ("can-i-win 15 100", vec![1, 2, 4, 5, 10, 11, 12, 13, 14, 15]),
        ("can-i-win 10 100 reuse=yes", vec![1]),
        ("nim 2^64-1 take=any", vec![u64::MAX]),
    ] {
        assert_eq!(moves(line).iter().map(|via| via.amount).collect::<Vec<_>>(), amounts, "{line}");
    }
    let by_heap = |line: &str| moves(line).iter().map(|via| (via.heap.unwrap(), via.amount)).collect::<Vec<_>>();
    assert_eq!(by_heap("nim 3+4+5 take=any"), [(1, 2)]);
    assert_eq!(by_heap("nim 5+7+2+5"), [(1, 1), (2, 1), (4, 1)]);
    // An even number of equal heaps cancels, so the last heap decides.
    let hundred = format!("nim {}+{0}+2", ["18446744073709551612"; 49].join("+"));
    assert_eq!(by_heap(&hundred).len(), 99);
}

#[test]
fn can_i_wins_losing_totals() {
    for (max, losses) in [
        (4, vec![5, 9, 10]),
        (5, vec![6, 11]),
        (6, vec![7, 14, 18, 19, 20, 21]),
        (7, vec![8, 15, 22]),
        (10, vec![11, 22, 27, 33, 37, 40, 42, 44, 48, 49, 50, 51, 52, 53, 54, 55]),
    ] {
        let found = pattern(&format!("can-i-win {max} 1"));
        assert_eq!(
            (found.status, found.period, found.losses, found.checked_to),
            (Status::None, None, losses, max * (max + 1) / 2)
        );
    }
    let reuse = pattern("can-i-win 10 100 reuse=yes");
    assert_eq!((reuse.status, reuse.period, reuse.starts_at, reuse.losses[0]), (Status::Proved, Some(11), Some(1), 11));
}

#[test]
fn finite_sets_have_their_periods() {
    for (rules, outcomes, residues, grundy, digits) in [
        ("take=1-3", (4, 0), Some(vec![0]), Some((4, 0)), "0123"),
        ("take=1,3,4", (7, 0), Some(vec![0, 2]), Some((7, 0)), "0101232"),
        ("take=2,3,5", (7, 0), Some(vec![0, 1]), Some((7, 0)), "0011223"),
        ("take=2,4,7", (3, 4), Some(vec![0]), Some((3, 8)), "0011220310210"),
        ("take=2,5,7", (22, 0), Some(vec![0, 1, 4, 10, 13, 14]), Some((22, 0)), "0011021322031001"),
        // OEIS A389689 and A389690.
        ("take=1,4,10", (11, 11), Some(vec![2, 5, 7, 10]), Some((11, 16)), "0101201012323013"),
        ("take=1,8,27,64,125", (7, 263), Some(vec![1, 3, 6]), Some((7, 264)), ""),
        ("take=1,12,17,28,29", (4896, 0), None, Some((4896, 64)), ""),
        ("misere", (4, 0), Some(vec![1]), None, ""),
        ("take=2,3,7 misere", (5, 0), Some(vec![2, 3]), None, ""),
    ] {
        let found = pattern(&format!("nim 30 {rules}"));
        assert_eq!((found.status, found.period.zip(found.starts_at)), (Status::Proved, Some(outcomes)), "{rules}");
        assert!(residues.is_none() || residues == found.losing_residues, "{rules}");
        assert_eq!(
            (found.grundy_period.zip(found.grundy_starts_at), grundy_digits(rules, digits.len())),
            (grundy, digits.into()),
            "{rules}"
        );
    }
    assert_eq!(pattern("nim 30 take=7,25,31,49,56 misere").period, Some(1_400_106));
}

#[test]
fn named_sets_have_their_sequences_and_no_false_rule() {
    // OEIS A030193 and A014586; A025043 and A014589; A001581 and A014588.
    for (take, losses, digits) in [
        ("squares", vec![0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39], "010120101201"),
        ("primes", vec![0, 1, 9, 10, 25, 34, 35, 49, 55, 85], "001122334001"),
        ("fibonacci", vec![0, 4, 10, 14, 20, 24, 30, 36], "012301234501"),
        ("cubes", vec![0, 2, 4, 6, 9, 11, 13, 15, 18, 20, 22, 24, 34], "010101012010"),
    ] {
        for stones in [20, 100_000] {
            let found = pattern(&format!("nim {stones} take={take}"));
            assert_eq!((found.status, &found.losses[..losses.len()]), (Status::None, &losses[..]), "{take}");
        }
        assert_eq!(grundy_digits(&format!("take={take}"), digits.len()), digits);
    }
    let powers = pattern("nim 9 take=powers-of-2");
    assert_eq!(
        (powers.status, powers.period, grundy_digits("take=powers-of-2", 6)),
        (Status::Theorem, Some(3), "012012".into())
    );
}

#[test]
fn the_divisor_games_variants() {
    for (rules, status, losses) in [
        ("", Status::Theorem, vec![1, 3, 5, 7]),
        ("misere", Status::Theorem, vec![2, 5, 7, 9]),
        ("divisors=nontrivial", Status::Theorem, vec![1, 2, 3, 5, 7, 8, 9]),
        ("divisors=nontrivial misere", Status::None, vec![4, 9, 10, 14, 22, 25, 26, 27, 32, 35]),
        ("divisors=all misere", Status::Theorem, vec![1, 3, 5, 7]),
    ] {
        let found = pattern(&format!("divisor 12 {rules}"));
        assert_eq!((found.status, &found.losses[..losses.len()]), (status, &losses[..]), "{rules}");
    }
    assert_eq!(pattern("divisor 12 divisors=all").losses, [0u64; 0]);
    let nontrivial = pattern("divisor 10000 divisors=nontrivial");
    assert_eq!(
        (nontrivial.period, nontrivial.starts_at, nontrivial.losing_residues),
        (Some(2), Some(1), Some(vec![1]))
    );
    assert_eq!(nontrivial.exceptions.unwrap(), [2, 8, 32, 128, 512, 2048, 8192]);
    // OEIS A007814.
    let grundy = |line: &str| game(line).solve(Method::Auto).unwrap().grundy;
    assert_eq!(
        (grundy("divisor 96"), grundy("divisor 96 divisors=all"), grundy("divisor 96 misere")),
        (Some(5), Some(6), None)
    );
}

#[test]
fn without_subtracting_one_any_number_is_answered_and_small_ones_keep_their_grundy_value() {
    let solve = |n: &str| game(&format!("divisor {n} divisors=nontrivial")).solve(Method::Auto).unwrap();
    for (n, outcome) in
        [("10^18", Outcome::Win), ("10^18+1", Outcome::Loss), ("2^62", Outcome::Win), ("2^63", Outcome::Loss)]
    {
        assert_eq!((solve(n).outcome, solve(n).method, solve(n).grundy), (outcome, Method::Formula, None), "{n}");
    }
    assert_eq!(solve("2^62").winning_moves.iter().map(|via| via.leaves).collect::<Vec<_>>(), [1 << 61]);
    // 4 leads only to 2, and 6 to 4 and 3.
    assert_eq!([solve("2").grundy, solve("4").grundy, solve("6").grundy], [Some(0), Some(1), Some(2)]);
    assert!(solve("10^6").grundy.is_some());
}

#[test]
fn what_is_past_a_limit_is_refused() {
    for (line, method) in [
        ("nim 10^18", Method::Table),
        ("nim 10^18", Method::Memo),
        ("nim 10^6 take=any", Method::Memo),
        ("nim 10^12 take=squares", Method::Auto),
        ("nim 10^12 take=primes", Method::Auto),
        ("nim 10^7+10^7 take=squares", Method::Auto),
        ("divisor 10^12 divisors=nontrivial misere", Method::Auto),
        ("can-i-win 40 400", Method::Table),
        ("can-i-win 60 1000", Method::Auto),
        ("can-i-win 10^18 5", Method::Memo),
        ("can-i-win 10^6 10^7 reuse=yes", Method::Memo),
    ] {
        assert!(
            matches!(game(line).solve(method), Err(Error::Limit(message)) if message.contains("limit")),
            "{line} by {method:?}"
        );
    }
}

#[test]
fn a_large_max_is_solved_where_a_shortcut_or_a_small_search_settles_it() {
    for (line, outcome, method) in [
        ("can-i-win 100 101", Outcome::Loss, Method::Formula),
        ("can-i-win 100 150", Outcome::Win, Method::Memo),
        ("can-i-win 32 40", Outcome::Win, Method::Memo),
    ] {
        let solution = game(line).solve(Method::Auto).unwrap();
        assert_eq!((solution.outcome, solution.method), (outcome, method), "{line}");
    }
    let many = game("can-i-win 10^18 5").solve(Method::Auto).unwrap();
    assert_eq!((many.winning_moves.len(), many.winning_moves[0].amount, many.more_moves), (1000, 5, true));
}

#[test]
fn the_rule_files_that_ship() {
    let solved = |line: &str| line.parse::<Game>().unwrap().solve(Method::Auto).unwrap();
    for line in [
        "wythoff 1 2",
        "wythoff 3 5",
        "wythoff a=4 b=7",
        "Wythoff(6, 10)",
        "euclid 15 24",
        "moore-nim heaps=1,1,1",
        "staircase-nim coins=3,9,3",
    ] {
        assert_eq!(solved(line).outcome, Outcome::Loss, "{line}");
    }
    assert_eq!(
        (positions("wythoff 5 8"), solved("wythoff 5 8").grundy),
        (vec!["[5,3]".to_owned(), "[4,7]".into()], Some(2))
    );
    let lost: Vec<u64> =
        (1..=40).filter(|stones| solved(&format!("fibonacci nim {stones}")).outcome == Outcome::Loss).collect();
    assert_eq!(lost, [1, 2, 3, 5, 8, 13, 21, 34]);
    assert_eq!(positions("fibonacci-nim 17"), ["[16,2]", "[13,8]"]);
    assert_eq!(solved("euclid 34 12").outcome, Outcome::Win);
    let ending_in = |moves: u64| {
        (1..=128)
            .filter(|start| solved(&format!("add-or-double {start}")).moves_to_end == Some(moves))
            .collect::<Vec<_>>()
    };
    assert_eq!((ending_in(2), ending_in(3), ending_in(4)[0]), (vec![64], vec![32, 63], 62));
    assert_eq!((solved("tic-tac-toe").outcome, solved("chase").outcome), (Outcome::Draw, Outcome::Draw));
}

#[test]
fn a_rule_comes_in_as_text_and_never_from_a_path() {
    let text = "start = 1\ndef moves(n):\n    if n: yield n - 1";
    let long = Game::from_rule("count.py", text, "start=1,000,001").unwrap();
    assert_eq!(
        (long.to_string().as_str(), long.solve(Method::Auto).unwrap().moves_to_end),
        ("count.py start=1000001", Some(1_000_001))
    );
    assert!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/games/wythoff.py").parse::<Game>().is_err());
}
