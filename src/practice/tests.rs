use super::{Kind, Sheets, Wish, sheets};
use crate::game::Game;
use crate::method::Method;
use crate::tests::game;
use crate::work::{Job, finish};
use serde_json::{Value, json};
use std::collections::BTreeSet;

const TEN: Wish = Wish { seed: 7, count: 10, kind: None, is_deep: true, pupils: 1 };

fn made(game: &Game, wish: Wish) -> Sheets {
    finish(sheets(game, wish, &Job::default())).unwrap_or_else(|fault| panic!("{game}: {fault}"))
}

fn as_json(sheets: &Sheets, pupil: usize) -> Vec<Value> {
    sheets.each[pupil].iter().map(|exercise| json!(exercise)).collect()
}

#[test]
fn every_game_that_ships_has_questions_whose_answers_are_those_of_its_own_line() {
    for card in crate::catalog::cards(crate::catalog::kinds()) {
        let exercises = as_json(&made(&card.game, Wish { count: 4, ..TEN }), 0);
        let lines: BTreeSet<&str> = exercises.iter().map(|exercise| exercise["game"].as_str().unwrap()).collect();
        assert_eq!(lines.len(), 4, "{}", card.game);
        for exercise in &exercises {
            let solved = json!(game(exercise["game"].as_str().unwrap()).solve(Method::Auto).unwrap());
            let field = match exercise["kind"].as_str().unwrap() {
                "move" if solved["best_moves"].is_array() => "best_moves",
                "move" => "winning_moves",
                other => other,
            };
            assert!(!solved[field].is_null() && solved[field] == exercise["answer"], "{exercise}");
        }
    }
}

#[test]
fn wins_and_losses_are_about_even_also_where_losses_are_rare() {
    for line in ["nim 20 take=1,3,4", "nim 9 take=1-20", "nim 3+4+5 take=any", "wythoff", "kayles 3+4", "can-i-win 6 9"]
    {
        for seed in 0..2 {
            let exercises = as_json(&made(&game(line), Wish { seed, kind: Some(Kind::Outcome), ..TEN }), 0);
            let wins = exercises.iter().filter(|exercise| exercise["answer"] == "win").count();
            assert!(exercises.len() == 10 && (4..=6).contains(&wins), "{line}: {wins}");
        }
    }
}

#[test]
fn the_rules_stay_and_the_easiest_comes_first() {
    let nim = made(&game("nim 20 take=1,3,4"), TEN);
    assert!(nim.each[0].iter().all(|exercise| exercise.game.to_string().ends_with("take=1,3,4")));
    assert!(nim.each[0].is_sorted_by_key(|exercise| exercise.game.spec.size()));
    assert_eq!(as_json(&nim, 0), as_json(&made(&game("nim 20 take=1,3,4"), TEN), 0));
    assert_ne!(as_json(&nim, 0), as_json(&made(&game("nim 20 take=1,3,4"), Wish { seed: 8, ..TEN }), 0));
    for (line, rule) in [("add-or-double goal=50", "goal=50"), ("moore-nim k=3", "k=3")] {
        assert!(made(&game(line), TEN).each[0].iter().all(|exercise| exercise.game.to_string().ends_with(rule)));
    }
}

#[test]
fn thirty_sheets_differ_and_a_game_with_too_few_questions_says_so() {
    let class = made(&game("nim 20"), Wish { pupils: 30, ..TEN });
    assert_eq!((0..30).map(|pupil| json!(as_json(&class, pupil)).to_string()).collect::<BTreeSet<_>>().len(), 30);
    assert_eq!(class.shortfall, None);
    let small = made(&game("graph a>b b>c"), Wish { pupils: 2, kind: Some(Kind::Outcome), ..TEN });
    let told = small.shortfall.unwrap();
    assert!(told.contains("Only 2 different questions") && told.contains("1 repeat"), "{told}");
    let refused = finish(sheets(&game("nim 20"), Wish { kind: Some(Kind::Score), ..TEN }, &Job::default()));
    assert!(refused.err().unwrap().to_string().contains("no question of the kind score"));
}
