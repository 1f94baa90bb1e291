//! Fields and keys.

use super::*;
use crate::game::Position;

#[test]
fn a_bad_field_says_why_and_the_last_good_game_stays() {
    let mut window = window("nim 20");
    enter(&mut window, Key::N, "2³¹ − 1");
    assert_says(&window, "only one move does it: take 3");
    enter(&mut window, Key::N, "1.000");
    assert_says(&window, "ambiguous");
    assert_eq!(scene(&window).game.to_string(), "nim stones=2147483647");
}

#[test]
fn a_whole_small_run_is_stepped_through_by_keys_alone() {
    let mut window = window("nim 5");
    press(&mut window, &[Key::Num3, Key::S]);
    let mut forwards = vec![words(&window)];
    for _ in 1..scene(&window).step_count().unwrap() {
        press(&mut window, &[Key::ArrowRight]);
        forwards.push(words(&window));
    }
    assert!(forwards.iter().any(|step| step.contains("5 − 1 = 4 is a loss, so 5 is a win: no need to look further")
        && step.contains("Current line: result = True")));
    for expected in forwards.iter().rev() {
        assert_eq!(&words(&window), expected);
        press(&mut window, &[Key::ArrowLeft]);
    }
    press(&mut window, &[Key::M]);
    assert_says(&window, "Memo hit: 1");
    press(&mut window, &[Key::Home, Key::O]);
    assert_says(&window, "5 − 1 = 4 is a loss");
    press(&mut window, &[Key::Home, Key::CloseBracket, Key::CloseBracket, Key::CloseBracket, Key::Space]);
    window.run_steps(20);
    assert_eq!((scene(&window).step(), scene(&window).choices.stepper.playing), (Some(forwards.len() - 1), false));
}

#[test]
fn any_position_can_be_typed_and_is_exact() {
    let mut window = window("nim 20");
    enter(&mut window, Key::G, "10^18+1");
    assert_says(&window, "1,000,000,000,000,000,001 stones: why a win?");
    press(&mut window, &[Key::Num2, Key::ArrowLeft]);
    assert_says(&window, "1,000,000,000,000,000,000 stones: why a loss?");
    assert!(figure(&window).contains(">…999,999<"));
    window.event(egui::Event::Paste("nim 20 take=squares".into()));
    window.run_steps(2);
    enter(&mut window, Key::G, "70000");
    assert!(matches!(scene(&window).seen(&Position::number(70_000)), crate::model::Seen::Known(_)));
}

#[test]
fn every_table_goes_to_a_typed_position_or_says_why_not() {
    for (line, picture, typed, described, missing, refusal) in [
        ("nim 3+4 take=any", Picture::Cells, "2, 1", "2+1", "4, 1", "runs from 0 to 3"),
        ("kayles 12", Picture::Cells, "7", "7", "-1", "The values are known from 0"),
        ("wythoff 4 6", Picture::Positions, "3 5", "3 and 5", "9, 9", "is not in this table"),
        ("laskers-nim", Picture::Cells, "2", "2", "99", "is not in this table"),
        ("either-end", Picture::Triangle, "(1, 4)", "9 | 1 | 2", "4, 1", "No position has piles[4:1] left"),
    ] {
        let mut window = ready(line);
        act(&mut window, Action::Show(picture));
        for text in [typed, missing] {
            enter(&mut window, Key::G, text);
            assert_eq!(scene(&window).words().label(&scene(&window).choices.selected), described, "{line}: {text}");
        }
        assert_says(&window, refusal);
    }
}

#[test]
fn alt_and_a_digit_leave_the_board_after_a_typed_move() {
    let mut window = window("kayles 12");
    press(&mut window, &[Key::Num5]);
    enter(&mut window, Key::Enter, "5+6");
    press_alt(&mut window, Key::Num2);
    assert_eq!(scene(&window).choices.picture, Picture::Cells);
}

#[test]
fn going_to_a_place_replaces_a_refused_one_and_keeps_the_zoom() {
    let mut window = ready("wythoff");
    press(&mut window, &[Key::Plus, Key::Plus]);
    let size = window.state_mut().camera_mut().size;
    enter(&mut window, Key::G, "100, 162");
    press(&mut window, &[Key::Escape]);
    enter(&mut window, Key::G, "3, 5");
    assert_eq!(scene(&window).game.start.pair(), Some([3, 5]));
    assert_eq!(window.state_mut().camera_mut().size, size);
}

#[test]
fn no_run_of_keys_and_clicks_panics() {
    use crate::app::commands::{Command, bindings};
    let opens_a_dialog = |command: Command| {
        matches!(command, Command::OpenLesson | Command::Export(_) | Command::Lessons | Command::Games | Command::Quit)
    };
    let chords: Vec<_> = bindings().filter(|binding| !opens_a_dialog(binding.2)).map(|binding| binding.1).collect();
    let mut random = fastrand::Rng::with_seed(16);
    let mut seen = Vec::new();
    for game in crate::tests::random_games(16, 2) {
        let mut window = window(&game.to_string());
        for _ in 0..150 {
            let (chord, at) =
                (chords[random.usize(..chords.len())], egui::pos2(random.f32() * 1280.0, 50.0 + random.f32() * 670.0));
            match random.u8(..10) {
                0 => window.event(egui::Event::Text(random.u8(..10).to_string())),
                1 => press(&mut window, &[Key::Escape, Key::V]),
                2 | 3 => {
                    window.hover_at(at);
                    window.drag_at(at);
                    window.drop_at(at + egui::vec2(f32::from(random.u8(..2)) * 90.0, 0.0));
                }
                _ if chord.modifiers.command
                    && matches!(chord.key, Key::Plus | Key::Num1 | Key::Num2 | Key::Num3 | Key::W) => {}
                _ => window.key_press_modifiers(chord.modifiers, chord.key),
            }
            // The cost curves take a second to count, and have a test of their own.
            window.run_steps(1);
            if scene(&window).choices.picture == Picture::Cost {
                act(&mut window, Action::Show(Picture::Board));
            }
            seen.push(scene(&window).choices.picture as usize);
        }
    }
    seen.sort_unstable();
    seen.dedup();
    assert!(seen.len() >= 12, "only {} pictures were reached", seen.len());
}

#[test]
fn a_second_enter_does_not_turn_a_move_into_a_command() {
    let mut window = window("nim 12");
    press(&mut window, &[Key::Num5]);
    enter(&mut window, Key::Enter, "two");
    window.run_steps(6);
    press(&mut window, &[Key::Enter, Key::Num1]);
    assert_eq!(
        (scene(&window).choices.picture, scene(&window).play.position()),
        (Picture::Board, &Position::number(8))
    );
}

#[test]
fn a_word_among_amounts_gets_advice_on_amounts() {
    let fault = crate::text::Take::read("1 to four", "").unwrap_err();
    assert_eq!(fault.to_string(), "“four” is not a whole number. Write amounts like 1-4 or 1,3,4.");
}
