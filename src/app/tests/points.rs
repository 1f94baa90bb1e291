//! Games for points in the window.

use super::drawn::Drawn;
use super::*;
use crate::model::Choice;

#[test]
fn the_triangle_opens_first_and_the_side_panel_does_the_sum() {
    assert_eq!(scene(&ready("either-end")).choices.picture, Picture::Triangle);
    let mut window = ready("either-end [1, 5, 233, 7]");
    for words in [
        "The first player wins by 222",
        "234 to 12",
        "Take 1: you get 1, then they trail by 221, so you lead by 222.",
        "Take 7: you get 7, then they lead by 229, so you trail by 222.",
    ] {
        assert_says(&window, words);
    }
    let drawn = Drawn::of(&window);
    assert!(["+222", "−221", "+228", "+226", "+229"].iter().all(|lead| drawn.says(lead)));
    press(&mut window, &[Key::ArrowDown]);
    assert_says(&window, "Its lead is max(5 − 226;  7 − 228) = −221");
}

#[test]
fn hidden_leads_stay_hidden_until_they_are_earned() {
    let mut window = ready("either-end [1, 5, 233, 7]");
    press(&mut window, &[Key::H]);
    for picture in pictures_of(&window) {
        act(&mut window, Action::Show(picture));
        assert!(
            ["222", "221", "234"].iter().all(|lead| !words(&window).contains(lead) && !Drawn::of(&window).says(lead)),
            "{picture:?}"
        );
    }
    act(&mut window, Action::Show(Picture::Triangle));
    enter(&mut window, Key::Enter, "-3");
    assert_says(&window, "Not −3.");
    enter(&mut window, Key::Enter, "+222");
    assert_says(&window, "The first player wins by 222");
    assert!(!words(&window).contains("221"));
}

#[test]
fn the_greedy_computer_falls_for_it_and_review_says_what_that_cost() {
    let mut window = ready("either-end [1, 5, 233, 7]");
    act(&mut window, Action::Show(Picture::Board));
    click(&mut window, "Greedy");
    click(&mut window, "First move: Computer");
    window.run_steps(8);
    assert_says(&window, "You 0, Computer 7");
    click(&mut window, "On the board: take 233");
    window.run_steps(8);
    enter(&mut window, Key::Enter, "left");
    assert_says(&window, "You won by 222!");
    act(&mut window, Action::Show(Picture::Review));
    assert_says(&window, "1. Computer: take 7. ✗ It costs 444; take 1 was best");
    assert_says(&window, "You 0, Computer 444");
}

#[test]
fn alpha_beta_marks_its_cuts_and_bounds_and_steps_with_its_window() {
    let mut window = ready("either-end [3, 9, 1, 2]");
    act(&mut window, Action::Show(Picture::Search));
    assert!(!Drawn::of(&window).says("moves cut"));
    act(&mut window, Action::Choose(Choice::AlphaBeta(true)));
    let drawn = Drawn::of(&window);
    assert!(
        drawn.says("moves cut")
            && scene(&window)
                .computed
                .shown::<crate::model::diagram::Diagram>()
                .unwrap()
                .nodes
                .iter()
                .any(|node| node.skipped == 1)
            && drawn.says("≥ +")
    );
    press(&mut window, &[Key::S, Key::ArrowRight, Key::O, Key::O, Key::O]);
    assert_says(&window, "alpha = -inf");
    assert_says(&window, "lead((0, 4), −∞, ∞)");
}

#[test]
fn a_list_is_shuffled_or_pasted() {
    let mut window = ready("either-end [1, 2, 3, 4, 5, 6]");
    let piles = |window: &Window| {
        scene(window).game.offers.piles.as_ref().unwrap().all.iter().map(|pile| pile.int().unwrap()).collect::<Vec<_>>()
    };
    click(&mut window, "Shuffle piles");
    let mut shuffled = piles(&window);
    assert!(!shuffled.is_sorted());
    shuffled.sort_unstable();
    assert_eq!(shuffled, [1, 2, 3, 4, 5, 6]);
    window.event(egui::Event::Paste("Input: nums = [1,5,2]\nOutput: false".into()));
    window.run_steps(4);
    assert_eq!(piles(&window), [1, 5, 2]);
}
