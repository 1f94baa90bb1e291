//! What is not known is never shown as a verdict, and the window says why in its own words.

use super::*;
use crate::work::{Runner, Turns};
use std::sync::Arc;
use std::time::Duration;

#[test]
fn a_missing_formula_offers_another_program_and_names_no_flag() {
    for line in ["can-i-win 10 40", "nim 9 take=squares", "divisor 9 divisors=nontrivial misere"] {
        let mut window = window(line);
        press(&mut window, &[Key::Num4]);
        click(&mut window, "Formula");

        assert_says(&window, "Nimscope has no formula");
        assert!(!words(&window).contains("--"), "{line}");
        click(&mut window, "Show the Table program");
        assert_says(&window, "A complete program");
    }
}

#[test]
fn a_hint_counts_all_the_winning_moves() {
    let mut window = window("can-i-win 36 74");
    play_moves(&mut window, &[36]);
    (0..2).for_each(|_| press_alt(&mut window, Key::I));
    assert_says(&window, "Of the 35 moves, 2 win.");
}

#[test]
fn out_of_reach_the_hint_the_computer_and_the_review_say_that_they_do_not_know() {
    let mut window = window("can-i-win 100 2020");
    play_moves(&mut window, &[7]);
    (0..2).for_each(|_| press_alt(&mut window, Key::I));
    assert_says(&window, "Of the 99 moves, at least 1 wins. Nimscope could not work out all the others.");
    play_moves(&mut window, &[18]);
    press_alt(&mut window, Key::I);
    assert_says(&window, "Nimscope does not know who wins from here");
    play_moves(&mut window, &[10]);
    act(&mut window, Action::Play(play::Action::Against(play::Opponent::Perfect)));
    window.run_steps(6);
    assert_says(&window, "Computer could not work the position out, and guessed");
    act(&mut window, Action::Show(Picture::Review));
    assert_says(&window, "Nimscope does not know whether a win was thrown away");
    assert_says(&window, "2. Player B: pick 18 (not judged)");
    assert!(!words(&window).contains("No win has been thrown away"));
}

/// A window with no thread, whose work goes on only when it is given turns.
pub(super) fn slow_window(line: &str, turns: &Turns) -> Window {
    let runner = Runner::Turns(turns.clone(), Arc::new(|| {}));
    let opening = Opening::Game(crate::tests::game(line));
    let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.25);
    builder.build_eframe(|creation| App::new(&creation.egui_ctx, &kinds(), Store::default(), opening, runner))
}

#[test]
fn a_table_that_is_cancelled_after_the_verdict_says_so_and_can_be_resumed() {
    // Pairing settles this opening at once, and the table of all sets follows.
    let turns = Turns::default();
    let mut window = slow_window("can-i-win 30 434", &turns);
    act(&mut window, Action::Show(Picture::AllSets));
    let work_a_little = |window: &mut Window| {
        (0..4).for_each(|_| {
            turns.run_for(Duration::ZERO);
            window.run_steps(1);
        })
    };
    work_a_little(&mut window);
    assert_says(&window, "The first player loses");
    click(&mut window, "Cancel");
    work_a_little(&mut window);
    assert_says(&window, "The work was cancelled. Some positions are not worked out.");
    assert!(figure(&window).contains("The work was cancelled."));
    click(&mut window, "Resume the work");
    while scene(&window).computed.jobs().next().is_some() {
        work_a_little(&mut window);
    }
    assert!(!words(&window).contains("cancelled") && figure(&window).contains(">loss<"));
}

#[test]
fn a_table_that_is_refused_after_the_verdict_says_why() {
    let mut window = window("can-i-win 36 74");
    act(&mut window, Action::Show(Picture::AllSets));
    assert_says(&window, "limited to 34 unused numbers");
}

#[test]
fn a_refusal_for_memory_after_the_verdict_stays_on_screen() {
    crate::work::memory::PRETENDED_FREE.set(Some(100 << 20));
    let mut window = window("can-i-win 34 560");
    assert_says(&window, "The first player loses");
    assert_says(&window, "The table of all sets needs 2,048 MiB of memory");
    assert_says(&window, "Resume the work");
    act(&mut window, Action::Show(Picture::AllSets));
    assert!(figure(&window).contains("2,048 MiB"));
}
