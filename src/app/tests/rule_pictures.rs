//! The pictures of rule files.

use super::*;
use crate::game::Over;
use crate::model::{Choice, Seen};

#[test]
fn every_picture_of_every_game_that_ships_is_drawn_and_exported() {
    for kind in crate::catalog::shipped() {
        let mut window = ready(&kind.name);
        for picture in pictures_of(&window) {
            act(&mut window, Action::Show(picture));
            assert!(scene(&window).setback().is_none(), "{} {picture:?}", kind.name);
            assert!(figure(&window).contains("<text"), "{} {picture:?}", kind.name);
        }
    }
}

#[test]
fn wythoffs_rays_are_seen_with_their_slopes() {
    let mut window = ready("wythoff");
    let over = ["a=0..150", "b=0..150"].map(|text| Over::read(text).unwrap());
    act(&mut window, Action::Choose(Choice::Over(over.into())));
    assert_says(&window, "two lines, of slopes about 1.618 and 0.618");
    assert_says(&window, "Seen up to 150 × 150");
    press(&mut window, &[Key::H]);
    assert!(!words(&window).contains("slopes") && !words(&window).contains("Copy losses"));
}

#[test]
fn a_search_that_comes_round_says_that_it_never_returns() {
    let mut window = ready("chase");
    act(&mut window, Action::Show(Picture::Search));
    assert_says(&window, "would never return");
    act(&mut window, Action::Show(Picture::Cost));
    assert_says(&window, "never returns");
    act(&mut window, Action::Show(Picture::Positions));
    press(&mut window, &[Key::S]);
    assert_says(&window, "The game is over at");
    press(&mut window, &[Key::End]);
    assert_says(&window, "what is still open is a draw");
}

#[test]
fn a_clicked_cell_is_played_and_the_computer_punishes_a_slip() {
    let mut window = ready("tic-tac-toe start=XX.OO....");
    act(&mut window, Action::Show(Picture::Board));
    click(&mut window, "On the board: take the bottom left corner with X");
    window.run_steps(12);
    assert_eq!(scene(&window).words().label(scene(&window).play.position()), "XX·/OOO/X··");
    act(&mut window, Action::Show(Picture::Review));
    assert_says(&window, "A win was thrown away");
}

#[test]
fn a_lesson_plays_its_own_rule() {
    let mut window = lesson_window(include_str!("../../../tests/fixtures/lesson-v2-rule.toml"));
    window.run_steps(3);
    assert_eq!(scene(&window).verdict(), Seen::WIN);
    press(&mut window, &[Key::PageDown]);
    window.run_steps(3);
    assert_eq!(scene(&window).verdict(), Seen::LOSS);
    assert_eq!(scene(&window).starts().unwrap().losses_as_list(), "[3, 6, 9]");
    assert_eq!(scene(&window).choices.sheet.colouring, crate::model::starts::Colouring::Grundy);
}

#[test]
fn alt_and_a_digit_leave_the_board_even_within_one_frame() {
    let mut window = ready("tic-tac-toe");
    let key = egui::Event::Key {
        key: Key::Num2,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::ALT,
    };
    window.input_mut().events.extend([key, egui::Event::Text("2".into())]);
    window.run_steps(3);
    assert_eq!(scene(&window).choices.picture, Picture::Positions);
}

#[test]
fn a_rules_plot_is_dragged_and_zoomed_like_any_other() {
    let mut window = ready("fibonacci-nim");
    act(&mut window, Action::Show(Picture::Plot));
    press(&mut window, &[Key::Plus; 3]);
    let zoomed = scene(&window).choices.sheet.plotted.unwrap();
    let middle = window.get_by_role(egui::Role::Image).rect().center();
    window.drag_at(middle);
    window.step();
    window.hover_at(middle + egui::vec2(120.0, 0.0));
    window.step();
    window.drop_at(middle + egui::vec2(120.0, 0.0));
    window.run_steps(3);
    assert!(scene(&window).choices.sheet.plotted.unwrap()[0] < zoomed[0]);
    enter(&mut window, Key::G, "13");
    assert_eq!((scene(&window).game.spec.size(), scene(&window).verdict()), (13, Seen::LOSS));
}

#[test]
fn a_ranges_tally_is_that_of_its_cells() {
    let mut window = ready("fibonacci-nim");
    act(&mut window, Action::Choose(Choice::Over(vec![Over::read("stones=1..200").unwrap()])));
    let (sheet, mut random) = (scene(&window).sheet().unwrap(), fastrand::Rng::with_seed(25));
    for _ in 0..200 {
        let first = random.u64(..200);
        let last = random.u64(first..200);
        let losses = (first..=last).filter(|&place| sheet.cell([place, 0]).seen == Seen::LOSS).count() as u128;
        let tally = sheet.tally(first, last).unwrap();
        assert_eq!((tally.losses, tally.wins, tally.unknown), (losses, u128::from(last - first) + 1 - losses, 0));
    }
}

#[test]
fn a_figure_names_its_start_and_what_is_held_fixed() {
    let mut window = ready("wythoff a=4 b=7");
    act(&mut window, Action::Show(Picture::Fold));
    let drawn = super::drawn::Drawn::of(&window);
    assert!(drawn.says("The start is 4 and 7.") && drawn.says("with b = 7"));
}

#[test]
fn a_wrong_mark_on_a_start_is_crossed_out() {
    let mut window = ready("wythoff a=4 b=7");
    press(&mut window, &[Key::H]);
    press_alt(&mut window, Key::W);
    assert_eq!(scene(&window).sheet().unwrap().misses().collect::<Vec<_>>(), [[4, 7]]);
}
