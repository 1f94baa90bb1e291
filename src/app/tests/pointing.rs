//! Playing by pointing at the board.

use super::drawn::{Drawn, LOSS, WIN};
use super::phone::tap;
use super::*;
use crate::model::Choice;
use egui::{Pos2, Rect};

fn between_people(line: &str) -> Window {
    let mut window = ready(line);
    play_moves(&mut window, &[]);
    window
}

fn rect_of(window: &Window, told: &str) -> Rect {
    window.get_all_by_label(&format!("On the board: {told}")).next().unwrap().rect()
}

pub fn click_at(window: &mut Window, at: Pos2) {
    window.hover_at(at);
    window.step();
    window.drag_at(at);
    window.drop_at(at);
    window.run_steps(6);
}

pub fn drag(window: &mut Window, from: Pos2, to: Pos2) {
    window.hover_at(from);
    window.drag_at(from);
    window.step();
    window.hover_at(to);
    window.step();
    window.drop_at(to);
    window.run_steps(6);
}

fn now(window: &Window) -> String {
    scene(window).words().label(scene(window).play.position())
}

#[test]
fn a_bite_is_shown_and_then_made_and_the_poison_says_why_not() {
    let mut window = between_people("chomp");
    let square = rect_of(&window, "eat 6 squares, starting at row 2, column 3");
    window.hover_at(square.center());
    window.run_steps(2);
    assert_says(&window, "Eat 6 squares, starting at row 2, column 3");
    assert_eq!(now(&window), "5-5-5");
    click_at(&mut window, square.center());
    assert_eq!(now(&window), "5-2-2");
    click_at(&mut window, square.center() - square.size() * egui::vec2(2.0, 1.0));
    assert_says(&window, "That square is poisoned");
    assert_eq!(now(&window), "5-2-2");
}

#[test]
fn a_pin_that_fits_several_moves_offers_them() {
    let mut window = between_people("kayles 9");
    let pin = rect_of(&window, "take 1 from 9, leaving 2 and 6");
    let at = |place: f32| pin.center() + egui::vec2((place - 2.0) * pin.width(), 0.0);
    click_at(&mut window, at(2.0));
    assert_eq!(now(&window), "9");
    assert_says(&window, "Take 2 from 9, leaving 1 and 6");
    click_at(&mut window, at(2.0));
    assert_eq!(now(&window), "2+6");
    drag(&mut window, at(7.0), at(6.0));
    assert_eq!(now(&window), "2+3+1");
    click_at(&mut window, at(4.0));
    click(&mut window, "Take 1 from 3, leaving 1 and 1");
    assert_eq!(now(&window), "2+1+1+1");
}

#[test]
fn coins_and_a_queen_are_dragged() {
    let mut window = between_people("staircase-nim");
    let [from, to] = ["move two coins down from step 3", "move one coin down from step 2"]
        .map(|told| rect_of(&window, told).center());
    drag(&mut window, from, to);
    assert_eq!(now(&window), "2, 3, 1, 2");

    let mut window = between_people("wythoff");
    let [beside, to] = ["move the queen 1 left", "move the queen 2 diagonally"].map(|told| rect_of(&window, told));
    let queen = beside.center() + egui::vec2(beside.width(), 0.0);
    drag(&mut window, queen, to.center() + egui::vec2(to.width(), 0.0));
    assert_says(&window, "No move goes from there to here");
    drag(&mut window, queen, to.center());
    assert_eq!(now(&window), "3 and 6");
}

#[test]
fn the_keyboard_walks_the_moves_and_words_play_them() {
    let mut window = between_people("tic-tac-toe");
    press(&mut window, &[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::Enter]);
    assert_eq!(now(&window), "···/·X·/···");
    press(&mut window, &[Key::Escape]);
    enter(&mut window, Key::Enter, "top left");
    assert_eq!(now(&window), "O··/·X·/···");
}

#[test]
fn hints_colour_each_move_unless_answers_are_hidden() {
    let mut window = between_people("chomp");
    let coloured = |window: &Window| [LOSS, WIN].map(|fill| Drawn::of(window).shapes_of(fill));
    assert_eq!(coloured(&window), [0, 0]);
    act(&mut window, Action::Choose(Choice::ColourMoves(true)));
    // The legend has one of each.
    assert_eq!(coloured(&window), [1 + 1, 13 + 1]);
    press(&mut window, &[Key::H]);
    assert_eq!(coloured(&window), [0, 0]);
}

#[test]
fn on_a_phone_a_target_is_as_large_as_a_finger_or_a_tap_offers_its_neighbours_too() {
    let on_a_phone = |line: &str| {
        let mut window = between_people(line);
        window.set_size(egui::vec2(390.0, 844.0));
        window.run_steps(5);
        window
    };
    for line in [
        "nim 20",
        "kayles 12",
        "chomp",
        "tic-tac-toe",
        "staircase-nim",
        "count-up 23",
        "chase",
        "either-end",
        "wythoff 5 6",
    ] {
        let window = on_a_phone(line);
        let targets = window
            .query_all_by_label_contains("On the board")
            .map(|target| target.accesskit_node().bounding_box().unwrap());
        let least = targets.map(|target| target.width().min(target.height())).reduce(f64::min).unwrap();
        assert!(least >= 43.5, "{line}: {least}");
    }
    let mut window = on_a_phone("wythoff 30 30");
    let square = rect_of(&window, "move the queen 9 left");
    tap(&mut window, square.center());
    window.run_steps(3);
    assert_eq!(now(&window), "30 and 30");
    click(&mut window, "Move the queen 9 left");
    assert_eq!(now(&window), "21 and 30");
}

#[test]
fn a_move_on_the_board_answers_a_lesson() {
    for view in ["view = 'play'", "view = 'table'\nselect = 7"] {
        let question = "question = { ask = 'Your move?', kind = 'move' }";
        let mut window = lesson_window(&format!(
            "version = 2\ntitle = 'T'\n[[step]]\ntext = 'A'\ngame = 'nim 11'\n{view}\n{question}"
        ));
        window.run_steps(4);
        let wrong = rect_of(&window, "take 2").center();
        click_at(&mut window, wrong);
        assert_says(&window, "✗ “take 2”");
        act(&mut window, Action::Play(play::Action::Restart));
        let right = rect_of(&window, "take 3").center();
        click_at(&mut window, right);
        assert_says(&window, "✓ “take 3”");
    }
}

#[test]
fn a_tree_a_table_and_the_losses_are_drawn_as_boards() {
    const CHOCOLATE: &str = "#70422a";
    let mut window = ready("chomp 2 2");
    assert_eq!(scene(&window).choices.picture, Picture::Losses);
    // Its five positions have 0, 1, 1, 2 and 3 squares beside the poison, and the first and the fourth lose.
    for (picture, squares) in [(Picture::Losses, 2), (Picture::Positions, 7), (Picture::Graph, 7)] {
        act(&mut window, Action::Show(picture));
        assert_eq!(Drawn::of(&window).shapes_of(CHOCOLATE), squares, "{picture:?}");
    }
}

#[test]
fn a_move_in_words_is_no_run_of_shortcuts() {
    for (line, typed, leaves) in [("wythoff 7 9", "down 5", "7 and 4"), ("chomp", "row 2, column 3", "5-2-2")] {
        let mut window = between_people(line);
        type_loosely(&mut window, typed);
        press(&mut window, &[Key::Enter]);
        assert_eq!(now(&window), leaves);
    }
}

#[test]
fn a_drag_that_begins_beside_the_pieces_makes_no_move() {
    let mut window = between_people("nim 9");
    let stone = rect_of(&window, "take 1").center();
    drag(&mut window, stone + egui::vec2(0.0, -140.0), stone);
    assert_eq!(now(&window), "9");
}
