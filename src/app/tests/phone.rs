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
fn pattern_and_play_keep_every_control_on_a_phones_screen_and_leave_room_for_the_picture() {
    for line in
        ["nim 20", "nim 3+4+15", "can-i-win 10 40", "divisor 12", "count-up 23", "kayles 12", "wythoff", "either-end"]
    {
        let mut window = phone(line);
        for view in [crate::model::View::Pattern, crate::model::View::Play] {
            let picture = scene(&window).first_picture(view).unwrap();
            act(&mut window, Action::Show(picture));
            window.run_steps(2);
            for node in window.root().children_recursive() {
                let (about, role) = (node.accesskit_node(), node.accesskit_node().role());
                let Some(bounds) = about.bounding_box() else { continue };
                let name = about.label().or(about.value());
                assert!(
                    bounds.x0 >= -1.0 && bounds.x1 <= f64::from(PHONE.x) + 1.0,
                    "{line}, {view:?}: {name:?} is at {bounds:?}"
                );
                assert!(
                    role != egui::Role::Image || bounds.height() >= 150.0,
                    "{line}, {view:?}: the picture is {bounds:?}"
                );
            }
        }
    }
}

#[test]
fn the_drawer_has_the_games_fields() {
    let mut window = phone("nim 20");
    assert!(!words(&window).contains("Stones slider"));
    click(&mut window, "The game ▴");
    assert_says(&window, "Stones slider");
}
