//! A screen that is held upright.

use super::*;

const PHONE: egui::Vec2 = egui::vec2(360.0, 640.0);

fn phone(line: &str) -> Window {
    let mut window = window(line);
    window.set_size(PHONE);
    window.run_steps(4);
    window
}

#[test]
fn every_picture_keeps_its_controls_on_a_phones_screen_and_has_room() {
    let (mut faults, mut measured) = (Vec::new(), 0);
    for line in ["nim 20", "nim 3+4+15", "can-i-win 10 40", "count-up 23", "kayles 12", "wythoff", "either-end"] {
        let mut window = phone(line);
        for picture in pictures_of(&window) {
            act(&mut window, Action::Show(picture));
            window.run_steps(2);
            let screen = window.ctx.content_rect();
            for node in window.root().children_recursive() {
                let about = node.accesskit_node();
                let Some(bounds) = about.raw_bounds() else { continue };
                measured += 1;
                // A listing scrolls sideways.
                let is_outside = bounds.x1 > f64::from(screen.right()) + 1.0 && picture != Picture::Listing;
                if is_outside || (about.role() == egui::Role::Image && bounds.height() < 200.0) {
                    faults.push(format!("{line}, {picture:?}: {:?} is at {bounds:?}", about.label().or(about.value())));
                }
            }
        }
    }
    assert!(faults.is_empty() && measured > 1000, "of {measured}:\n{}", faults.join("\n"));
}

#[test]
fn the_drawer_has_the_games_fields() {
    let mut window = phone("nim 20");
    assert!(!words(&window).contains("Stones slider"));
    click(&mut window, "The game ▴");
    assert_says(&window, "Stones slider");
}

#[test]
fn a_lesson_that_was_closed_by_mistake_is_in_the_list() {
    let mut window =
        lesson_window("version = 2\ntitle = 'For 7b'\n[[step]]\ngame = 'divisor 9'\ntext = 'Look closely'");
    ["Close the lesson", "Lessons", "For 7b"].into_iter().for_each(|label| click(&mut window, label));
    assert_says(&window, "Look closely");
}

#[test]
fn the_drawer_opens_on_the_question_about_a_tapped_cell_and_has_room_for_the_reply() {
    let mut window = phone("nim 20");
    press(&mut window, &[Key::H]);
    act(&mut window, Action::GoTo(7));
    click(&mut window, "The game ▴");
    window.run_steps(4);
    click(&mut window, "It loses");
    let bottom = f64::from(window.ctx.content_rect().bottom());
    for label in ["It loses", "Not a loss."] {
        let bounds = window.get_by_label_contains(label).accesskit_node().raw_bounds().unwrap();
        assert!(bounds.y1 < bottom - 10.0, "{label} is at {bounds:?}");
    }
}

/// A tap as a desktop's touch screen sends it: the pointer is gone in the frame of its release.
pub(super) fn tap(window: &mut Window, pos: egui::Pos2) {
    for (pressed, phase) in [(true, egui::TouchPhase::Start), (false, egui::TouchPhase::End)] {
        let events = &mut window.input_mut().events;
        let button = egui::PointerButton::Primary;
        events.push(egui::Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        events.extend((!pressed).then_some(egui::Event::PointerGone));
        let (device_id, id) = (egui::TouchDeviceId(0), egui::TouchId(0));
        events.push(egui::Event::Touch { device_id, id, phase, pos, force: None });
        window.step();
    }
}

#[test]
fn a_tap_on_a_stone_that_may_not_be_taken_says_so_until_the_next_tap() {
    let mut window = phone("nim 9 take=1");
    let is_told = |window: &Window| words(window).contains("The rules do not let you take");
    act(&mut window, Action::Show(Picture::Board));
    let screen = window.ctx.content_rect();
    // The stones lie somewhere down the middle.
    let is_found = (8..20).any(|step| {
        tap(&mut window, egui::pos2(screen.width() * 0.4, screen.height() * step as f32 / 28.0));
        window.run_steps(3);
        is_told(&window)
    });
    assert!(is_found);
    click(&mut window, "Take 1");
    assert!(!is_told(&window));
}

#[test]
fn a_tap_selects_though_the_finger_is_gone_at_once() {
    for picture in [Picture::Plot, Picture::Fold, Picture::Cells] {
        let mut window = phone("nim 60");
        act(&mut window, Action::Show(picture));
        let start = scene(&window).choices.selected.clone();
        let image = window.get_by_role(egui::Role::Image).rect();
        let is_selected = (1..6).any(|step| {
            tap(&mut window, image.lerp_inside(egui::vec2(0.5, step as f32 / 8.0)));
            window.run_steps(2);
            scene(&window).choices.selected != start
        });
        assert!(is_selected, "{picture:?}");
    }
}

#[test]
fn a_swipe_up_the_drawer_moves_no_slider_and_one_along_it_does() {
    let mut window = phone("nim 20");
    click(&mut window, "The game ▴");
    for (step, is_moved) in [(egui::vec2(1.0, -12.0), false), (egui::vec2(12.0, 1.0), true)] {
        let from = window.get_by_label("Stones slider").rect().center() + egui::vec2(60.0, 0.0);
        window.hover_at(from);
        window.drag_at(from);
        window.step();
        for count in 1..=4 {
            window.hover_at(from + step * count as f32);
            window.step();
        }
        window.drop_at(from + step * 4.0);
        window.run_steps(3);
        assert_eq!(scene(&window).game.spec.size() != 20, is_moved);
    }
}
