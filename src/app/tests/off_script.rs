//! A class that does not do what its lesson expects.

use super::*;
use crate::game::Position;
use crate::model::Seen;

const GOT_IT: &str = include_str!("../../../assets/lessons/counting.toml");

/// A key as a keyboard sends it: the key, and its text.
fn type_digit(window: &mut Window, key: Key) {
    window.input_mut().events.extend([
        egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE },
        egui::Event::Text(key.symbol_or_name().into()),
    ]);
    window.run_steps(1);
}

#[test]
fn in_play_a_digit_is_a_move() {
    let mut window = window("count-up 23");
    play_moves(&mut window, &[]);
    type_digit(&mut window, Key::Num3);
    assert_eq!(
        (scene(&window).choices.picture, scene(&window).play.position()),
        (Picture::Board, &Position::number(3))
    );
    play_moves(&mut window, &[4, 3]);
    let sum = scene(&window).play.position().first();
    assert_eq!(sum, 10);
    // 1 may begin 13.
    type_digit(&mut window, Key::Num1);
    type_digit(&mut window, Key::Num3);
    press(&mut window, &[Key::Enter]);
    assert_eq!(scene(&window).play.position(), &Position::number(13));
}

#[test]
fn a_question_about_a_position_keeps_the_keyboard_until_it_is_answered() {
    let mut window = lesson_window(GOT_IT);
    press(&mut window, &[Key::PageDown; 3]);
    assert!(!words(&window).contains("why a key number"));
    for (keys, reply) in [
        ([Key::Num1, Key::Num4], "✗ “14”: The sum 14 is not a key number"),
        ([Key::Num2, Key::Num3], "But we knew that one"),
        ([Key::Num1, Key::Num3], "✓ “13”: The sum 13 is a key number"),
    ] {
        keys.into_iter().for_each(|key| type_digit(&mut window, key));
        press(&mut window, &[Key::Enter]);
        assert_says(&window, reply);
        assert_eq!(scene(&window).choices.picture, Picture::CountUp);
    }
    assert_eq!([13, 8].map(|sum| scene(&window).seen_on_axis(sum)), [Seen::LOSS, Seen::Hidden]);
}

#[test]
fn the_game_can_change_in_a_lesson_and_closing_it_uncovers_nothing() {
    let mut window = lesson_window(GOT_IT);
    press(&mut window, &[Key::PageDown; 3]);
    act(&mut window, Action::Open(crate::catalog::read_game("count-up 25", &kinds()).unwrap()));
    assert_says(&window, "This is another game than the step's.");
    assert_eq!([0, 20].map(|sum| scene(&window).seen_on_axis(sum)), [Seen::Hidden; 2]);
    press_ctrl(&mut window, Key::Num1);
    assert_eq!((scene(&window).game.spec.kind.name.as_str(), scene(&window).verdict()), ("nim", Seen::Hidden));
    press(&mut window, &[Key::PageDown]);
    assert_says(&window, "Find another key number.");
    click(&mut window, "Close the lesson");
    assert_eq!(scene(&window).verdict(), Seen::Hidden);
}

#[test]
fn the_clicker_drives_the_stepper_through_its_stretch() {
    let mut window = lesson_window(include_str!("../../../tests/fixtures/lesson-v2.toml"));
    assert_says(&window, "Step 4 of");
    press(&mut window, &[Key::PageDown, Key::PageDown, Key::PageUp]);
    assert_says(&window, "Step 5 of");
    press(&mut window, &[Key::PageDown, Key::PageDown, Key::PageDown]);
    assert_says(&window, "2 of 3");
    assert_says(&window, "Current line: if used in memo:");
}

#[test]
fn a_refused_move_gives_way_to_the_next_try_and_to_the_arrow_keys() {
    let mut window = lesson_window(GOT_IT);
    for (key, sum) in [(Key::Num7, 7), (Key::Num9, 9)] {
        type_digit(&mut window, key);
        press(&mut window, &[Key::Enter]);
        assert_says(&window, &format!("No move from here makes the sum {sum}."));
    }
    press(&mut window, &[Key::ArrowRight]);
    assert_says(&window, "Work backwards.");
}
