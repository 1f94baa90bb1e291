//! Every picture of every game, from the smallest to the largest.

use super::drawn::{Drawn, LOSS, WIN};
use super::*;

fn visit_every_picture(lines: &[&str], skipped: &[Picture]) {
    for line in lines {
        let mut window = window(line);
        for picture in pictures_of(&window).into_iter().filter(|picture| !skipped.contains(picture)) {
            act(&mut window, Action::Show(picture));
            assert_says(&window, &format!("{}: ", picture.title_in(&scene(&window).game)));
            press(&mut window, &[Key::ArrowLeft, Key::ArrowDown, Key::Plus, Key::Num0, Key::Minus, Key::X, Key::Y]);
            if scene(&window).offered_stepper().is_some() {
                press(&mut window, &[Key::S, Key::ArrowRight, Key::O, Key::K, Key::M, Key::U, Key::End]);
                assert_says(&window, "Step ");
            }
            assert!(figure(&window).matches("<text").count() >= 3, "{line}: {picture:?}");
            act(&mut window, Action::Open(crate::catalog::read_game(line, &kinds()).unwrap()));
        }
    }
}

#[test]
fn every_picture_of_every_game_draws_steps_and_exports() {
    let firsts: Vec<String> = kinds().iter().map(|kind| crate::game::Spec::first_example(kind).to_string()).collect();
    visit_every_picture(&firsts.iter().map(String::as_str).collect::<Vec<_>>(), &[]);
    visit_every_picture(&["nim 3+4+5 take=any misere", "can-i-win 4 11 reuse=yes"], &[]);
}

/// What the picture shows of this game, once these actions are done.
fn drawn(line: &str, picture: Picture, actions: &[Action]) -> Drawn {
    let mut window = window(line);
    for action in [Action::Show(picture)].iter().chain(actions) {
        act(&mut window, action.clone());
    }
    Drawn::of(&window)
}

#[test]
fn the_pictures_of_a_line_colour_each_position_by_its_outcome() {
    for (line, losses, winning_moves) in [
        ("nim 13", vec!["0", "4", "8", "12"], 1),
        ("nim 13 misere", vec!["1", "5", "9", "13"], 0),
        ("divisor 14", vec!["1", "3", "5", "7", "9", "11", "13"], 2),
        ("count-up 13 add=1-3", vec!["1", "5", "9", "13"], 1),
    ] {
        for picture in [Picture::Plot, Picture::Cells] {
            let drawn = drawn(line, picture, &[]);
            assert_eq!(drawn.numbered_losses(), losses, "{line}: {picture:?}");
            // The legend has one of each too.
            assert_eq!(drawn.shapes_of(WIN) + drawn.shapes_of(LOSS), 14 + 2, "{line}: {picture:?}");
            assert_eq!(drawn.winning_moves(), winning_moves + 1, "{line}: {picture:?}");
        }
        assert!(drawn(line, Picture::Fold, &[]).numbered_losses().starts_with(&losses), "{line}");
    }
    assert_eq!(
        drawn("nim 13", Picture::Proof, &[Action::Choose(crate::model::Choice::GeneralProof(true))]).numbered_losses(),
        ["0", "4", "8", "12", "4", "8", "12", "16"]
    );
    assert_eq!(
        drawn("count-up 23", Picture::Proof, &[Action::Choose(crate::model::Choice::GeneralProof(true))])
            .numbered_losses(),
        ["8", "13", "18", "23", "3", "8", "13", "18"]
    );
}

#[test]
fn the_pictures_of_separate_games_show_each_games_outcome() {
    assert_eq!(drawn("can-i-win 4 9", Picture::Plot, &[]).numbered_losses(), ["5", "9", "10"]);
    let map = drawn("can-i-win 4 9", Picture::Map, &[]);
    assert!((1..=20).all(|max| map.says(&format!("max={max}"))));
    let family = ["nim 0 take=1,2", "nim 0 take=1-7"].map(crate::tests::game);
    let compared = drawn("nim 9", Picture::Compare, &[Action::Choose(crate::model::Choice::Pinned(family.into()))]);
    // The multiples of 3, of 8 and of 4 up to 48, and the legend's.
    assert_eq!(compared.shapes_of(LOSS), 17 + 7 + 13 + 1);
}

#[test]
fn the_pictures_of_several_heaps_show_the_diagonal_and_the_xor() {
    for picture in [Picture::Grid, Picture::Cells] {
        let drawn = drawn("nim 4+4 take=any", picture, &[]);
        assert_eq!((drawn.shapes_of(LOSS), drawn.shapes_of(WIN)), (5 + 1, 20 + 1), "{picture:?}");
    }
    let binary = drawn("nim 3+4+5 take=any", Picture::Binary, &[]);
    assert!(["XOR = 2", "XOR = 0", "Take 2 from heap 1: a loss is left"].iter().all(|text| binary.says(text)));
}

#[test]
fn the_tables_of_sets_list_the_outcomes_of_their_sets() {
    // Of the 8 sets of 1 to 3, those that sum to 4 or more have ended, and the empty one loses.
    let all_sets = drawn("can-i-win 3 4", Picture::AllSets, &[]);
    assert_eq!((all_sets.shapes_of(LOSS), all_sets.shapes_of(WIN)), (4 + 1, 4 + 1));
    let memo = drawn("can-i-win 3 4", Picture::Memo, &[]);
    assert_eq!(memo.labels_on(LOSS), ["L", "loss"]);
    assert!(memo.says("000") && memo.says("The memo holds 5 sets"));
    let twins = drawn("can-i-win 4 9", Picture::Twins, &[]);
    assert!(twins.shapes_of(LOSS) > 1 && twins.shapes_of(LOSS) == twins.shapes_of(WIN));
}

#[test]
fn the_trees_show_the_calls_the_positions_and_the_strategy() {
    let sorted = |labels: Vec<&str>| {
        let mut numbers: Vec<u64> = labels.iter().flat_map(|label| label.parse()).collect();
        numbers.sort_unstable();
        numbers
    };
    for (picture, losses, wins) in [
        (Picture::Search, vec![0, 0, 0, 4], vec![1, 1, 1, 2, 2, 3, 5]),
        (Picture::Graph, vec![0, 4], vec![1, 2, 3, 5]),
        (Picture::Strategy, vec![0, 0, 0, 4], vec![1, 2, 3, 5]),
    ] {
        let drawn = drawn("nim 5", picture, &[]);
        assert_eq!((sorted(drawn.labels_on(LOSS)), sorted(drawn.labels_on(WIN))), (losses, wins), "{picture:?}");
    }
}

#[test]
fn code_and_play_show_this_game() {
    let listing = drawn("nim 9 take=1,3,4", Picture::Listing, &[]);
    assert!(listing.says("nim stones=9 take=1,3,4") && listing.says("wins(n) = false, otherwise"));
    let board = drawn("divisor 12", Picture::Board, &[]);
    assert!(board.says("12") && board.says("Now: 12."));
    let cost = drawn("can-i-win 4 9", Picture::Cost, &[]);
    assert!(["Plain recursion", "16", "does not settle it"].iter().all(|text| cost.says(text)));
}

#[test]
fn the_smallest_games_draw() {
    visit_every_picture(
        &[
            "nim 0",
            "nim 0+0",
            "nim 1 take=5 misere",
            "can-i-win 1 0",
            "can-i-win 1 2",
            "can-i-win 1 0 reuse=yes",
            "divisor 1",
            "divisor 1 divisors=all",
            "count-up 0",
            "count-up 1 add=5 misere",
            "halves 1",
        ],
        &[Picture::Cost],
    );
}

#[test]
fn the_largest_games_draw() {
    let heaps = format!("nim {} take=any", ["18446744073709551615"; 100].join("+"));
    let lines = [
        "nim 2^64-1",
        "count-up 2^64-1",
        "divisor 2^64-1",
        "can-i-win 2^64-1 2^64-1",
        "can-i-win 2^64-1 2^64-1 reuse=yes",
        &heaps,
    ];
    visit_every_picture(&lines, &[Picture::Cost, Picture::Graph, Picture::Memo]);
}

#[test]
fn a_refused_game_says_why_in_every_view() {
    for line in
        ["nim 10^12 take=squares", "count-up 10^12 add=squares", "can-i-win 60 1000", "nim 10^7+10^7 take=cubes"]
    {
        let mut window = window(line);
        for picture in pictures_of(&window).into_iter().filter(|&picture| picture != Picture::Cost) {
            act(&mut window, Action::Show(picture));
            assert_says(&window, "limit");
        }
    }
}

#[test]
fn the_widely_miscopied_example_loses_with_a_warning_and_its_replies() {
    let mut window = window("nim 20");
    for label in ["Can I Win", "Change the rules", "Examples ▾", "1 to 10, reach 11"] {
        click(&mut window, label);
    }
    for expected in ["The first player loses", "Some write-ups", "pick 3 and they pick 8"] {
        assert_says(&window, expected);
    }
    click(&mut window, "The problem");
    window.run_steps(4);
    assert_says(&window, "max=10 total=11 → false");
    assert!(!words(&window).contains("whole state"));
    click(&mut window, "Hint: the subproblem");
    assert_says(&window, "whole state");
}

#[test]
fn a_picture_that_leaves_something_out_says_so() {
    for (line, is_cut) in [("nim 20+3", false), ("nim 121+3", true)] {
        let mut window = window(line);
        act(&mut window, Action::Show(Picture::Board));
        assert_eq!(words(&window).contains("Only a part of the board"), is_cut, "{line}");
    }
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut window = window("nim 20");
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        press(&mut window, &[key]);
        window.run();
        assert_eq!(window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
    }
}

#[test]
fn painting_and_exporting_never_ask_the_rules() {
    use crate::tests::toy::ASKED;
    let mut window = window("halves 20");
    for picture in pictures_of(&window) {
        act(&mut window, Action::Show(picture));
        let asked = ASKED.get();
        window.hover_at(egui::pos2(700.0, 400.0));
        window.run_steps(3);
        figure(&window);
        assert_eq!(ASKED.get(), asked, "{picture:?}");
    }
}

#[test]
fn every_table_can_be_zoomed() {
    for line in ["nim 500", "nim 40+40", "kayles 200", "wythoff 30 30", "laskers-nim 60"] {
        let mut window = ready(line);
        press(&mut window, &[Key::Num2]);
        let mut texts_after = |key| {
            press(&mut window, &[key]);
            window.run_steps(2);
            let is_text = |shape: &&egui::epaint::ClippedShape| matches!(shape.shape, egui::Shape::Text(_));
            window.output().shapes.iter().filter(is_text).count()
        };
        let (near, far) = (texts_after(Key::Plus), texts_after(Key::Minus));
        assert!(near < far, "{line}: {near} and {far}");
    }
}
