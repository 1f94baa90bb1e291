//! Writing a rule in the window.

use super::*;
use crate::app::commands::Export;
use crate::model::Seen;

const TAKE_ONE_OR_TWO: &str = "start = 9  # 0..30\ndef moves(n):\n    return [n - k for k in (1, 2) if k <= n]\n";

fn new_rule(store: Store) -> Window {
    let mut window = window_with(Opening::AsItWas, store);
    press_ctrl(&mut window, Key::N);
    window
}

fn replace_text(window: &mut Window, text: &str) {
    window.state_mut().desk_mut().editor.as_mut().unwrap().wants_focus = true;
    window.run_steps(2);
    press_ctrl(window, Key::A);
    window.event(egui::Event::Paste(text.into()));
    window.run_steps(6);
}

fn text(window: &Window) -> &str {
    window.state().desk().editor.as_ref().unwrap().text()
}

#[test]
fn the_picture_follows_the_text_and_outlasts_a_mistake() {
    let mut window = new_rule(Store::default());
    assert_says(&window, "0 or 2 mod 7");
    replace_text(&mut window, TAKE_ONE_OR_TWO);
    assert_eq!(scene(&window).verdict(), Seen::LOSS);
    assert_eq!(scene(&window).starts().unwrap().losses_as_list(), "[0, 3, 6, 9, 12, 15, 18, 21, 24, 27, 30]");
    assert_says(&window, "Seen up to 30");
    for (broken, told) in [("def moves(n)\n", "line 2"), ("def moves(n):\n    yield n - 1 + 0 // (n - 4)\n", "line 3")]
    {
        replace_text(&mut window, &format!("start = 8\n{broken}"));
        assert!(words(&window).to_lowercase().contains(told), "{}", words(&window));
        assert_eq!(scene(&window).words().label(&scene(&window).game.start), "9");
    }
    assert_says(&window, "moves at 4");
}

#[test]
fn typed_lines_are_indented_and_can_be_undone() {
    let mut window = new_rule(Store::default());
    replace_text(&mut window, "start = 1\n");
    window.run_steps(8);
    window.event(egui::Event::Text("def moves(n):".into()));
    window.key_press(Key::Enter);
    window.event(egui::Event::Text("return []".into()));
    window.run_steps(12);
    assert_eq!(text(&window), "start = 1\ndef moves(n):\n    return []");
    press_ctrl(&mut window, Key::Z);
    assert_eq!(text(&window), "start = 1\n");
}

#[test]
fn unsaved_text_is_kept_even_if_it_is_broken_or_its_tab_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::open(Some(folder.path().join("state.json")));
    let mut window = new_rule(store());
    replace_text(&mut window, "start = (");
    click(&mut window, "Close My game");
    drop(window);
    let mut window = window_with(Opening::AsItWas, store());
    press_ctrl(&mut window, Key::G);
    window.get_all_by_label_contains("(my-game.py)").next().unwrap().click_accesskit();
    window.run_steps(3);
    assert_eq!(text(&window), "start = (");
    assert_says(&window, "The picture appears once the rule works.");
}

#[test]
fn a_file_that_changes_is_loaded_unless_the_text_has_changed_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week 3.py");
    let mut window = new_rule(Store::default());
    export(&mut window, Export::Rule, &path);
    window.run_steps(3);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), crate::catalog::NEW_RULE);
    std::fs::write(&path, TAKE_ONE_OR_TWO).unwrap();
    window.run_steps(10);
    assert_eq!((text(&window), scene(&window).verdict()), (TAKE_ONE_OR_TWO, Seen::LOSS));

    replace_text(&mut window, "# mine");
    std::fs::write(&path, "# theirs").unwrap();
    window.run_steps(10);
    assert_eq!(text(&window), "# mine");
    click(&mut window, "Load the file");
    assert_eq!(text(&window), "# theirs");
}

#[test]
fn a_file_that_stops_being_utf8_is_neither_loaded_nor_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week 3.py");
    let mut window = new_rule(Store::default());
    export(&mut window, Export::Rule, &path);
    let theirs = b"start = 9\n# caf\xe9\n";
    std::fs::write(&path, theirs).unwrap();
    window.run_steps(10);
    assert_eq!(text(&window), crate::catalog::NEW_RULE);
    assert_says(&window, "line 2: This is not text in UTF-8.");
    press_ctrl(&mut window, Key::S);
    window.run_steps(3);
    assert_eq!(std::fs::read(&path).unwrap(), theirs);

    std::fs::write(&path, TAKE_ONE_OR_TWO).unwrap();
    window.run_steps(10);
    assert_eq!(text(&window), TAKE_ONE_OR_TWO);
}

#[test]
fn a_saved_state_with_a_rule_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("state.json");
    std::fs::write(&path, include_str!("../../../tests/fixtures/state-v1-drafts.json")).unwrap();
    let mut window = window_with(Opening::AsItWas, Store::open(Some(path)));
    window.run_steps(3);
    assert_eq!((text(&window), scene(&window).game.to_string().as_str()), (TAKE_ONE_OR_TWO, "my-game.py start=10"));
}

#[test]
fn the_gallery_finds_a_puzzle_by_name_or_number() {
    for query in ["Stone Game IV", "1510", "stonegameiv"] {
        let mut window = window("nim 3");
        press_ctrl(&mut window, Key::G);
        window.event(egui::Event::Text(query.into()));
        window.run_steps(2);
        press(&mut window, &[Key::Enter]);
        assert_eq!(scene(&window).game.to_string(), "nim stones=40 take=squares", "{query}");
    }
}

#[test]
fn a_start_that_is_a_tuple_gets_a_grid_and_one_with_no_number_is_told_why_it_has_none() {
    let mut window = new_rule(Store::default());
    replace_text(&mut window, "start = 'abc'\ndef moves(word):\n    return [word[1:]] if word else []");
    assert_says(&window, "A Plot needs a number to run along");
    replace_text(&mut window, "start = (7, 9)\ndef moves(a, b):\n    return [(k, b) for k in range(a)]");
    assert_eq!(scene(&window).choices.picture, Picture::Grid);
    press(&mut window, &[Key::Escape]);
    enter(&mut window, Key::G, "0, 4");
    window.run_steps(3);
    assert_says(&window, "A 0, b 4: why a loss?");
}

#[test]
fn the_fold_snaps_to_the_period_that_is_seen() {
    let mut window = new_rule(Store::default());
    act(&mut window, Action::Show(Picture::Fold));
    click(&mut window, "Snap");
    assert_eq!(scene(&window).choices.sheet.fold_width, 7);
}

#[test]
fn a_copy_keeps_its_settings_and_is_told_from_its_original() {
    let mut window = window("wythoff a=4 b=7");
    window.run_steps(3);
    click(&mut window, "Edit a copy");
    assert_eq!(scene(&window).game.to_string(), "my-wythoff.py a=4 b=7");
    window.get_by_label_contains(" more ▾").click_accesskit();
    window.run_steps(3);
    assert_eq!(window.get_all_by_label("Wythoff's game").count(), 1);
}
