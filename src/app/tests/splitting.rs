//! Games that split, in the window.

use super::*;

#[test]
fn kayles_is_proved_and_an_open_game_says_how_far_it_got() {
    let mut kayles = window("kayles 20");
    kayles.run_steps(4);
    assert_says(&kayles, "Proved");
    assert_says(&kayles, "repeat every 12");
    let mut open = window("octal 0.007 20");
    open.run_steps(4);
    assert_says(&open, "No period");
    assert!(!words(&open).contains("Proved"));
}

#[test]
fn a_typed_cut_is_played_and_the_computer_answers() {
    let mut window = window("kayles 7");
    act(&mut window, Action::Show(Picture::Board));
    window.run_steps(4);
    enter(&mut window, Key::Enter, "3+3");
    window.run_steps(8);
    assert_eq!(scene(&window).play.current.positions[1].0[..], [3, 3]);
    assert_eq!(scene(&window).play.current.moves.len(), 2);
}

#[test]
fn hidden_values_are_in_no_picture() {
    let mut window = window("kayles 27");
    press(&mut window, &[Key::H]);
    for picture in pictures_of(&window) {
        act(&mut window, Action::Show(picture));
        for secret in ["first player wins", "every 12", "value is"] {
            assert!(!words(&window).contains(secret), "{picture:?}: {secret}");
        }
    }
}

#[test]
fn the_moves_of_a_hidden_heap_stand_in_the_order_of_the_rules() {
    let mut window = window("kayles 5000");
    act(&mut window, Action::Show(Picture::Cells));
    let first_shown = |window: &Window| {
        let moves = crate::model::pictures::sheets::moves_of_part(scene(window), &scene(window).game.start).unwrap();
        moves.iter().take(3).map(|via| via.name).collect::<Vec<_>>()
    };
    let by_rules = crate::tests::turn(&scene(&window).game, &scene(&window).game.start);
    let by_rules: Vec<_> = by_rules.each_move().take(3).map(|via| via.name).collect();
    assert_ne!(first_shown(&window), by_rules);
    press(&mut window, &[Key::H]);
    assert_eq!(first_shown(&window), by_rules);
}

#[test]
fn binary_and_the_sentence_above_it_are_of_one_position() {
    let mut window = window("kayles 12");
    enter(&mut window, Key::G, "20");
    act(&mut window, Action::Show(Picture::Binary));
    assert_says(&window, "The Grundy values XOR to 1:");
    assert_says(&window, "Here the XOR is 1,");
}
