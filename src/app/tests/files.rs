//! What the window saves and opens.

use super::*;
use crate::app::commands::Export;

#[test]
fn games_theme_and_hiding_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let open = || window_with(Opening::AsItWas, Store::open(Some(folder.path().join("new/state.json"))));
    let mut window = open();
    press_ctrl(&mut window, Key::Num3);
    enter(&mut window, Key::N, "77");
    press(&mut window, &[Key::H, Key::D]);
    let theme = window.ctx.theme();
    drop(window);
    let mut window = open();
    window.run();
    assert_eq!(
        (scene(&window).game.to_string(), scene(&window).conceals(), window.ctx.theme()),
        ("divisor n=77".into(), true, theme)
    );
}

#[test]
fn a_lessons_text_stays_text_in_an_exported_figure() {
    let text = "version = 1\ntitle = '</title><b>'\n[[step]]\ngame = 'nim 4'\ntext = '<script>1 & 2</script> ]]>'";
    let mut window = lesson_window(text);
    let folder = tempfile::tempdir().unwrap();
    export(&mut window, Export::Picture, &folder.path().join("a.svg"));
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some("<script>1 & 2</script> ]]>")));
    assert!(!document.descendants().any(|node| ["script", "b"].contains(&node.tag_name().name())));
    export(&mut window, Export::Table, &folder.path().join("missing/a.csv"));
    window.run_steps(3);
    assert_says(&window, "could not be written");
}

#[test]
fn a_dropped_lesson_opens() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = window("nim 4");
    window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lesson-v1.toml").into(),
    )));
    window.run_steps(3);
    assert_says(&window, "Fold it in rows of 7.");
    press(&mut window, &[Key::F1]);
    assert_says(&window, "Over, out, next memo hit");
}

#[test]
fn a_game_from_the_gallery_has_a_tab_that_is_remembered_until_it_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let open = || window_with(Opening::AsItWas, Store::open(Some(folder.path().join("state.json"))));
    let mut window = open();
    assert!(!words(&window).contains("Count Up"));
    click(&mut window, "More games");
    click(&mut window, "Open Count Up");
    enter(&mut window, Key::N, "31");
    drop(window);
    let mut window = open();
    assert_eq!(scene(&window).game.to_string(), "count-up target=31");
    click(&mut window, "Close Count Up");
    press_ctrl(&mut window, Key::W);
    assert_eq!(scene(&window).game.to_string(), "divisor n=12");
    drop(window);
    let mut window = open();
    assert!(!words(&window).contains("Count Up") && words(&window).contains("Divisor Game"));
    press_ctrl(&mut window, Key::G);
    press(&mut window, &[Key::Enter]);
    assert_eq!(scene(&window).game.to_string(), "count-up target=31");
}
