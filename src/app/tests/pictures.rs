//! Every picture of every game, from the smallest to the largest.

use super::*;

fn visit_every_picture(lines: &[&str], skipped: &[Picture]) {
    for line in lines {
        let mut window = window(line);
        for picture in pictures_of(&window).into_iter().filter(|picture| !skipped.contains(picture)) {
            act(&mut window, Action::Show(picture));
            assert_says(&window, &format!("{}: ", picture.title()));
            press(&mut window, &[Key::ArrowLeft, Key::ArrowDown, Key::Plus, Key::Num0, Key::Minus, Key::X, Key::Y]);
            if picture.stepper().is_some() {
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
    for label in ["Can I Win", "Examples ▾", "1 to 10, reach 11"] {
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
    for (line, is_cut) in [("nim 20+3", false), ("nim 21+3", true)] {
        let mut window = window(line);
        act(&mut window, Action::Show(Picture::Board));
        assert_eq!(words(&window).contains("Only the top 20 stones"), is_cut, "{line}");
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
