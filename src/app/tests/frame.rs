//! The frame round the picture: what it shows at first, that it keeps still, and what it tells a screen reader.

use super::*;
use crate::app::commands::Command;
use crate::game::Position;
use crate::model::Seen;
use egui::accesskit::Role;

fn picture_rect(window: &Window) -> egui::Rect {
    window.get_by_role(Role::Image).rect()
}

fn tap(window: &mut Window, at: egui::Pos2) {
    let at = at / window.ctx.pixels_per_point();
    window.hover_at(at);
    window.run_steps(1);
    for pressed in [true, false] {
        let button = egui::PointerButton::Primary;
        window.input_mut().events.push(egui::Event::PointerButton {
            pos: at,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    window.run_steps(4);
}

#[test]
fn a_move_on_the_first_screens_heap_selects_what_it_leaves() {
    let mut window = ready("nim 20");
    let line = window.get_by_label("Try a move: point at the board").rect();
    // The last stone is at the right end of the upper row.
    tap(&mut window, line.right_top() + egui::vec2(-22.0, -78.0));
    assert_says(&window, "19 stones: why a win?");
    click(&mut window, "Back to the start");
    assert_says(&window, "20 stones: why a loss?");
}

#[test]
fn no_message_moves_the_picture() {
    let mut window = ready("can-i-win 10 12");
    let place = picture_rect(&window);
    act(&mut window, Action::GoTo(11));
    assert_says(&window, "Some write-ups");
    assert_eq!(picture_rect(&window), place);
    run(&mut window, Command::CopyGame);
    assert!(!window.get_by_label_contains("Copied").rect().intersects(place));
    enter(&mut window, Key::N, "many");
    assert_says(&window, "No verdict yet");
    assert_eq!(picture_rect(&window), place);

    let mut window = ready("nim 20");
    press(&mut window, &[Key::H]);
    let place = picture_rect(&window);
    enter(&mut window, Key::Enter, "every 5th, starting at 0");
    assert_says(&window, "Not quite");
    assert_eq!(picture_rect(&window), place);
}

#[test]
fn any_number_of_tabs_leaves_the_front_one_and_the_teachers_buttons_in_reach() {
    let mut window = ready("nim 20");
    for kind in kinds() {
        window.state_mut().open_game(crate::game::Game::new(crate::game::Spec::first_example(&kind)));
        window.run_steps(3);
        let close = window.query_by_label(&format!("Close {}", scene(&window).game.title())).map(|close| close.rect());
        let [hide, menu] = ["Hide answers", "Menu"].map(|label| window.get_by_label(label).rect());
        assert!(close.is_none_or(|close| close.right() < hide.left()) && menu.right() <= 1280.0, "{}", kind.name);
    }
    assert_says(&window, " more ▾");
}

#[test]
fn a_presented_cell_is_marked_where_it_is() {
    let mut window = ready("nim 20");
    press(&mut window, &[Key::H, Key::F5]);
    assert_says(&window, "From a heap of 20");
    let place = picture_rect(&window);
    tap(&mut window, place.center() + egui::vec2(100.0, 0.0));
    let selected = scene(&window).choices.selected.clone();
    let [right, wrong] =
        if selected.first().is_multiple_of(4) { ["It loses", "It wins"] } else { ["It wins", "It loses"] };
    click(&mut window, wrong);
    assert_says(&window, "✗ Not a");
    click(&mut window, right);
    assert!(selected != Position::number(20) && scene(&window).seen(&selected) != Seen::Hidden);
    assert_eq!(picture_rect(&window), place);
}

#[test]
fn a_screen_reader_is_told_the_verdict_the_selection_and_each_move_but_no_secret() {
    let mut window = ready("nim 20");
    press(&mut window, &[Key::ArrowLeft]);
    let [verdict, selection, _] = window.state().spoken();
    assert!(
        verdict.starts_with("Nim. The first player loses") && verdict.ends_with("Multiples of 4 lose."),
        "{verdict}"
    );
    assert_eq!(selection, "19 stones: a win for the player to move.");
    press(&mut window, &[Key::H]);
    assert_eq!(window.state().spoken()[..2], ["Nim. Who wins?", "19 stones: hidden."]);
    play_moves(&mut window, &[3]);
    assert!(window.state().spoken()[1].contains(": take 3. 17 stones."), "{:?}", window.state().spoken());
}

#[test]
fn a_click_on_a_cell_answers_a_lesson_and_typing_stays_with_a_question_that_is_told() {
    let mut window = lesson_window(include_str!("../../../assets/lessons/counting.toml"));
    press(&mut window, &[Key::PageDown]);
    let place = picture_rect(&window);
    tap(&mut window, place.lerp_inside(egui::vec2(0.84, 0.5)));
    assert_says(&window, "✓ “18”");
    assert!(scene(&window).secrets.is_cheered && window.state().spoken()[2].contains("18 is a key number"));
    type_loosely(&mut window, "3");
    assert_eq!(scene(&window).choices.picture, Picture::CountUp);
}
