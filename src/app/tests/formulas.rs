//! A rule's formula in the window.

use super::unknown::slow_window;
use super::*;
use crate::app::desk::editor::Editor;
use crate::work::Turns;
use std::time::Duration;

const RULE: &str = "n = 9  # 0..60\nstart = n\ndef moves(n):\n    return [n - k for k in (2, 5, 7) if k <= n]\n";

fn editor(window: &mut Window) -> &mut Editor {
    window.state_mut().desk_mut().editor.as_mut().unwrap()
}

/// Gives the work its turns until the window says this, or nothing is left to do.
fn work_until(window: &mut Window, turns: &Turns, expected: &str) {
    window.run_steps(8);
    while turns.has_work() && !words(window).contains(expected) {
        turns.run_for(Duration::from_millis(100));
        window.run_steps(4);
    }
    assert_says(window, expected);
}

fn finish_the_work(window: &mut Window, turns: &Turns) {
    while turns.has_work() {
        turns.run_for(Duration::from_millis(100));
        window.run_steps(4);
    }
}

fn with_its_formula(turns: &Turns) -> Window {
    let mut window = slow_window("nim 20", turns);
    press_ctrl(&mut window, Key::N);
    editor(&mut window).replace_text(RULE.into());
    work_until(&mut window, turns, "n mod 22 is 0, 1, 4, 10, 13 or 14");
    window
}

#[test]
fn the_formula_becomes_a_guess_and_leads_to_its_picture_and_its_twin() {
    let turns = Turns::default();
    let mut window = with_its_formula(&turns);
    let choose =
        |window: &mut Window, label: &str| ["Formula ▾", label].into_iter().for_each(|label| click(window, label));
    choose(&mut window, "See it in Fold");
    assert_eq!((scene(&window).choices.picture, scene(&window).choices.sheet.fold_width), (Picture::Fold, 22));
    choose(&mut window, "Use as guess");
    work_until(&mut window, &turns, "Your guess holds");
    assert!(editor(&mut window).text().starts_with(RULE));
    editor(&mut window).ask_for_settings("n=31".into());
    work_until(&mut window, &turns, "Formula ▾");
    finish_the_work(&mut window, &turns);
    choose(&mut window, "Open that game");
    assert_eq!(scene(&window).game.to_string(), "nim stones=31 take=2,5,7");
}

#[test]
fn a_start_that_is_too_large_gets_a_prediction_and_no_verdict() {
    let turns = Turns::default();
    let mut window = with_its_formula(&turns);
    assert!(!words(&window).contains("If the formula holds"));
    editor(&mut window).ask_for_settings("n=2200000000000000001".into());
    work_until(&mut window, &turns, "If the formula holds: a loss");
    work_until(&mut window, &turns, "No verdict");
    run(&mut window, crate::app::commands::Command::Hide);
    window.run_steps(2);
    assert!(!words(&window).to_lowercase().contains("formula"));
}

#[test]
fn a_formula_goes_as_soon_as_the_rule_changes() {
    let turns = Turns::default();
    let mut window = with_its_formula(&turns);
    editor(&mut window).replace_text(RULE.replace("2, 5, 7", "1, 2"));
    window.run_steps(8);
    assert!(!words(&window).contains("exactly when n mod 22"));
    work_until(&mut window, &turns, "exactly when n mod 3 is 0");
}

#[test]
fn a_formula_that_the_solved_start_refutes_is_not_shown() {
    let turns = Turns::default();
    let mut window = with_its_formula(&turns);
    // No sample goes so far, and the number is in no form that the search could notice.
    editor(&mut window).replace_text(RULE.replace("k <= n]", "k <= n != 7**7]"));
    work_until(&mut window, &turns, "exactly when n mod 22");
    editor(&mut window).ask_for_settings("n=7^7".into());
    work_until(&mut window, &turns, "The first player loses");
    finish_the_work(&mut window, &turns);
    assert!(!words(&window).contains("exactly when n mod 22"));
}

#[test]
fn a_game_that_grows_from_1_opens_on_a_plot_of_its_goal() {
    let mut window = window("nim 20");
    press_ctrl(&mut window, Key::N);
    editor(&mut window).replace_text(
        "start = 1\ngoal = 20  # 2..99\ndef moves(p):\n    return [2 * p, 3 * p] if p < goal else []".into(),
    );
    window.run_steps(8);
    assert_eq!(scene(&window).choices.picture, Picture::Plot);
    assert_eq!(scene(&window).starts().unwrap().range.overs()[0].key, "goal");
}

#[test]
fn the_line_above_the_starts_has_their_simpler_rule_alone() {
    let turns = Turns::default();
    let mut window = slow_window("fibonacci-nim", &turns);
    work_until(&mut window, &turns, "At the start, the losses are the Fibonacci numbers.");
    assert!(!words(&window).contains("smallest Fibonacci number"));
    click(&mut window, "Formula ▾");
    assert_says(&window, "smallest Fibonacci number");
}
