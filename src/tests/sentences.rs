//! What is said of a game is true of it.

use super::{game, loaded, turn};
use crate::catalog;
use crate::explain::pattern::along;
use crate::explain::starts::{Finding, survey};
use crate::explain::trace::SearchTrace;
use crate::explain::why;
use crate::game::{Checked, Game, Outcome, Over, Range, Values};
use crate::method::Method;
use crate::model::{Picture, View};
use crate::solve::Planner;
use crate::solve::search::Options;
use crate::work::{Job, finish};

fn own(text: &str) -> Game {
    catalog::read_settings(&catalog::rule("own.py", text).unwrap(), "").unwrap()
}

fn range(game: &Game, overs: &[&str]) -> Range {
    let overs: Vec<Over> = overs.iter().map(|text| Over::read(text).unwrap()).collect();
    catalog::range_of(game, &overs).unwrap()
}

fn finding(game: &Game, overs: &[&str]) -> Finding {
    finish(survey(game, &range(game, overs), &Job::default(), &|_| {})).unwrap().finding.unwrap()
}

#[test]
fn tic_tac_toe_alternates_whoever_began() {
    let swapped = |board: &str| board.replace('X', "o").replace('O', "X").replace('o', "O");
    for board in ["XO..X....", "X........", "XX.O.....", "XOXO..X.."] {
        let [x_began, o_began] = [board.to_owned(), swapped(board)].map(|board| {
            let solution = game(&format!("tic-tac-toe start={board}")).solve(Method::Auto).unwrap();
            (solution.outcome, solution.moves_to_end)
        });
        assert_eq!(x_began, o_began, "{board}");
    }
    let solution = game("tic-tac-toe start=OX..O....").solve(Method::Auto).unwrap();
    assert_eq!((solution.outcome, solution.moves_to_end), (Outcome::Loss, Some(4)));
}

#[test]
fn a_shipped_game_refuses_a_start_that_its_rules_do_not_have() {
    for (line, cause) in [
        ("tic-tac-toe start=XX.......", "too many turns"),
        ("tic-tac-toe start=XXXOO.O..", "has a line already"),
        ("tic-tac-toe start=X.o......", "nine of X, O"),
        ("tic-tac-toe start=X.O.......", "nine of X, O"),
        ("chase runner=-1", "0 to 7"),
        ("chase den=8", "0 to 7"),
        ("chomp columns=0", "empty"),
        ("either-end skip=-1", "negative"),
        ("stone-game-2 skip=-1", "negative"),
        ("stone-game-3 skip=-1", "negative"),
        ("stone-game-7 skip=-1", "negative"),
        ("flip-game state=+a+", "Use + and -"),
        ("wythoff a=-1", "negative"),
        ("fibonacci-nim stones=-1", "negative"),
        ("staircase-nim coins=(1,-2)", "negative"),
        ("euclid b=-2", "negative"),
        ("laskers-nim others=[-1]", "negative"),
        ("moore-nim heaps=(2,-1)", "negative"),
    ] {
        let refusal = game(line).solve(Method::Auto).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{line}: {refusal}");
    }
}

#[test]
fn the_win_that_is_named_first_is_the_quickest() {
    let job = Job::default();
    for line in ["tic-tac-toe start=XO..X....", "wythoff a=6 b=6"] {
        let planner = Planner::new(&loaded(&game(line)));
        finish(planner.solve_once(&job)).unwrap();
        let known = planner.known();
        let length = |position| known.answer(&position).unwrap().moves_to_end.unwrap();
        let mut slower_first = 0;
        for position in (0..).map_while(|number| known.nth(number)) {
            let why = finish(why::explain(&planner, &position, &job, &|_| {})).unwrap();
            if why.value.is_known_to_be(Outcome::Win) && !why.turn.is_over() {
                let quickest = length(position.clone()) - 1;
                assert_eq!(length(why.reasons[0].via.to.clone()), quickest, "{line}");
                slower_first += usize::from(length(super::wins(&known, &position, 1).remove(0).to) > quickest);
            }
            for reason in why.reasons {
                if let Some(answer) = reason.answer {
                    assert_eq!(length(answer.to) + 1, length(reason.via.to), "{line}");
                }
            }
        }
        assert!(slower_first > 0, "{line}");
    }
}

#[test]
fn a_pattern_claims_only_the_range_that_it_saw() {
    let fibonacci = game("fibonacci-nim");
    for (over, expected) in [
        ("stones=90..200", "From 90 to 200, only 144 loses."),
        ("stones=35..50", "No value of stones from 35 to 50 loses."),
        ("stones=5..60", "This was seen for stones from 5 to 60"),
    ] {
        let pattern = finish(along::find(&fibonacci, &range(&fibonacci, &[over]), &Job::default())).unwrap();
        assert!(pattern.statement.contains(expected), "{}", pattern.statement);
    }
    assert_eq!(finding(&fibonacci, &["stones=35..50"]).extent, "Seen from 35 to 50");
    assert_eq!(finding(&game("wythoff"), &["a=3..9", "b=0..8"]).extent, "Seen from 3 × 0 to 9 × 8");
}

#[test]
fn a_pattern_runs_through_the_usual_range() {
    let game = own("start = 6  # 0..60\ndef moves(n): return [n - k for k in (1, 4, 6) if k <= n]");
    let pattern = game.pattern().unwrap();
    assert_eq!((pattern.checked_to, pattern.period), (60, Some(5)));
}

#[test]
fn a_grid_is_called_a_line_or_a_band_only_if_it_is_one() {
    for (loses, expected) in [
        ("abs(x - y) <= 1", "the band where x and y differ by at most 1."),
        ("2 <= x - y <= 4", "the band where x − y is from 2 to 4."),
        ("abs(x - y) <= 1 and x != 7", "Of these"),
        ("abs(x - y) == 3", "two lines, both of slope about 1."),
        ("y == 2 * x", "a line of slope 2."),
        ("y == 2 * x // 3", "a line of slope about 0.6"),
        ("y == 4 and x % 3 == 0", "Every loss has y = 4."),
        ("x >= y", "Of these"),
    ] {
        let rules = "x = 1\ny = 1\nstart = (x, y)\ndef moves(x, y): return []\n";
        let game = own(&format!("{rules}def result(x, y): return 'loss' if {loses} else 'win'"));
        let sentence = finding(&game, &["x=0..24", "y=0..24"]).sentence;
        assert!(sentence.contains(expected), "{loses}: {sentence}");
    }
}

#[test]
fn a_parameter_with_one_value_makes_no_grid() {
    let copy = own(include_str!("../../assets/starters/count-up.py"));
    assert_eq!(View::Pattern.pictures(&copy).next(), Some(Picture::Plot));
    let found = finding(&copy, &["target=0..100", "start=0..0"]);
    assert_eq!((&*found.sentence, &*found.extent), ("Multiples of 5 lose.", "Seen for target up to 100"));
}

fn guesses(text: &str, overs: &[&str]) -> Checked {
    let game = own(text);
    finish(game.script().unwrap().check_all(&game.spec, &range(&game, overs), &Job::default())).unwrap()
}

#[test]
fn a_guess_that_fits_every_start_is_still_tried_on_the_way() {
    let rules = "a = 1\nstart = (a, 2)\ndef moves(a, b):\n    \
        return [(k, b) for k in range(a)] + [(a, k) for k in range(b)]\n";
    let wrong = guesses(&format!("{rules}def guess(a, b): return a ^ 2"), &["a=0..5"]);
    assert!(wrong.misses.is_empty());
    assert_eq!(wrong.counterexample.unwrap().told(), "at (0, 0), with a = 0: it gives 2, and the Grundy value is 0");
    let late = guesses(&format!("{rules}def guess(a, b): return a ^ b if (a, b) != (4, 1) else 0"), &["a=0..5"]);
    assert_eq!(late.counterexample.unwrap().place, 4);
    assert!(guesses(&format!("{rules}def guess(a, b): return a ^ b"), &["a=0..5"]).counterexample.is_none());
}

#[test]
fn a_wrong_guess_is_told_with_every_varied_parameter_and_a_tie_by_name() {
    let takes = "n = 4\nk = 2\nstart = n\ndef moves(n): return [n - t for t in range(1, k + 1) if t <= n]\n\
        def guess(n): return n % 4 > 0";
    let miss = guesses(takes, &["n=0..6", "k=2..3"]).counterexample.unwrap();
    assert_eq!(miss.told(), "at 3, with n = 3 and k = 2: it gives True, and the truth is False");
    let tied = "start = 2\ndef scored_moves(n): return [(1, n - 1)] * (n > 0)\ndef guess(n): return True";
    let miss = guesses(tied, &["start=1..2"]).counterexample.unwrap();
    assert_eq!(miss.told(), "at 2: it gives True, which says a win, but it is a tie");
}

#[test]
fn a_search_with_no_hit_owns_up_to_the_positions_that_it_meets_twice() {
    let options = Options { memo: true, early_exit: false, ..Options::default() };
    for (line, expected) in [("nim 1", "no position comes up twice"), ("nim 2", "only finished games come up twice")] {
        let trace = finish(SearchTrace::record(&game(line), options, 1_000, &Job::default())).unwrap();
        assert!(trace.hits() == 0 && trace.why_no_hit().contains(expected), "{line}");
    }
}

#[test]
fn all_sets_are_listed_from_the_largest_mask_down_and_moves_lead_to_earlier_rows() {
    let game = game("can-i-win 5 12");
    for row in 0..32 {
        let position = game.position_in(row);
        assert_eq!(position.0[1], game.position_in(0).0[1] - row);
        assert!(turn(&game, &position).each_move().all(|via| game.cell_of(&via.to).unwrap() < row));
    }
}
