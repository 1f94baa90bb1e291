//! Lessons that are made in the window.

use super::*;
use crate::app::commands::Command;

fn write(window: &mut Window, label: &str, text: &str) {
    window.get_by_role_and_label(egui::accesskit::Role::MultilineTextInput, label).focus();
    window.run_steps(2);
    window.event(egui::Event::Text(text.into()));
    window.run_steps(2);
}

fn text(window: &Window) -> String {
    window.state().saved.manuscript.as_ref().unwrap().text.clone()
}

#[test]
fn a_lesson_is_made_from_the_screen_tried_and_shared_without_its_notes() {
    let mut window = ready("nim 9");
    run(&mut window, Command::NewLesson);
    act(&mut window, Action::Show(Picture::Cells));
    act(&mut window, Action::Select(crate::game::Position::number(6)));
    click(&mut window, "Add this as a step");
    write(&mut window, "What the class reads", "Look at \"6\".");
    write(&mut window, "Your notes, which pupils do not get", "Wait for them.");
    click(&mut window, "No question ▾");
    click(&mut window, "A winning move");
    let one_step = text(&window);
    click(&mut window, "Only words");
    click(&mut window, "Undo in the lesson");
    assert_eq!(text(&window), one_step);
    click(&mut window, "Try it");
    assert_says(&window, "Look at \"6\".");
    assert!(scene(&window).conceals() && scene(&window).choices.picture == Picture::Cells);
    enter(&mut window, Key::Enter, "2");
    assert_says(&window, "✓");
    assert!(one_step.contains("Wait") && !window.state().link().lesson.unwrap().0.contains("Wait"));
}

#[test]
fn a_file_that_changes_elsewhere_is_reloaded_unless_that_would_lose_work() {
    let (mut window, folder) = (ready("nim 9"), tempfile::tempdir().unwrap());
    let path = folder.path().join("own.toml");
    let store = |words: &str| {
        std::fs::write(
            &path,
            format!("version = 2\ntitle = 'T'\n# Mine.\n[[step]]\ntext = '{words}'\ngame = 'nim 4'\n"),
        )
        .unwrap()
    };
    store("One");
    window.state_mut().use_file(None, &path);
    window.run_steps(3);
    run(&mut window, Command::EditLesson(0));
    store("Two");
    window.run_steps(8);
    assert_says(&window, "1. Two");
    click(&mut window, "Only words");
    store("Three");
    window.run_steps(8);
    click(&mut window, "Keep this text");
    click(&mut window, "Save");
    let saved = std::fs::read_to_string(&path).unwrap();
    assert!(["# Mine.", "Two", "words_only", "version = 3"].iter().all(|part| saved.contains(part)), "{saved}");
}
