//! Exports from the window: what is chosen first, and what happens while they are written.

use super::drawn::Drawn;
use super::*;
use crate::app::commands::{Command, Export};
use crate::app::parts::overlay::Overlay;
use crate::app::parts::transfers::Saving;

#[test]
fn the_format_is_chosen_first_and_the_game_is_that_which_was_on_screen() {
    let (mut window, folder) = (window("nim 21"), tempfile::tempdir().unwrap());
    run(&mut window, Command::Export(Export::Picture));
    click(&mut window, "SVG");
    run(&mut window, Command::Tab(2));
    let Some(Overlay::Export(order, _)) = window.state_mut().overlay.take() else { panic!("no choices are open") };
    window.state_mut().use_file(Some(order), &folder.path().join("week 3.2"));
    assert!(
        Drawn::read(&std::fs::read_to_string(folder.path().join("week 3.2.svg")).unwrap())
            .says("Nim: the first player wins")
    );
}

#[test]
fn no_second_dialog_opens() {
    let mut window = window("nim 21");
    window.state_mut().transfers.is_dialog_open = true;
    [Command::Export(Export::Picture), Command::Export(Export::Table), Command::OpenLesson]
        .into_iter()
        .for_each(|command| run(&mut window, command));
    assert!(window.state().overlay.is_none());
}

#[test]
fn an_export_shows_until_it_ends_and_quitting_asks_first() {
    let (mut window, job) = (window("nim 21"), std::sync::Arc::new(crate::work::Job::default()));
    window.state_mut().transfers.saving.push(Saving { name: "table.csv".into(), job: job.clone() });
    window.run_steps(3);
    assert_says(&window, "Saving table.csv");
    window.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default().events.push(egui::ViewportEvent::Close);
    window.run_steps(3);
    assert_says(&window, "Quitting now loses it");
    assert!(job.check().is_ok());
    click(&mut window, "Quit now");
    assert!(job.check().is_err());
}

#[test]
fn a_cancelled_export_leaves_nothing_behind() {
    let (folder, job) = (tempfile::tempdir().unwrap(), crate::work::Job::default());
    let mut window = window("nim 21");
    act(&mut window, Action::Show(Picture::Cells));
    job.cancel();
    for what in [Export::Picture, Export::Steps, Export::Table, Export::Worksheet] {
        assert!(window.state().order(&window.ctx, what).save(&folder.path().join("a"), &job).is_err(), "{what:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn text_in_any_script_is_written_as_it_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["x\u{304} and y\u{304}", "שלום עולם", "مرحبا بالعالم", "尼姆游戏 님 게임", "नमस्ते สวัสดี 🎲", "office"]
    {
        let lesson = on_lesson(&format!("version = 2\ntitle = 'T'\n[[step]]\ngame = 'nim 4'\ntext = '{text}'"));
        // The machine may have no font for a script, and the text must still be written.
        let mut window = window_from(Harness::builder().allow_missing_glyphs(), lesson, Store::default());
        export(&mut window, Export::Picture, &folder.path().join("a.svg"));
        assert!(
            std::fs::read_to_string(folder.path().join("a.svg")).unwrap().contains(&format!(">{text}</text>")),
            "{text}"
        );
    }
}

#[test]
fn an_export_that_pauses_is_the_same_as_one_that_does_not() {
    let mut window = window("nim 3");
    act(&mut window, Action::Show(Picture::Cells));
    for (what, name) in
        [(Export::Picture, "a.png"), (Export::Picture, "a.svg"), (Export::Steps, "a.gif"), (Export::Worksheet, "a.pdf")]
    {
        let mut order = window.state().order(&window.ctx, what);
        order.steps = "1..2".into();
        let bytes = async |job: &crate::work::Job| {
            let mut bytes = Vec::new();
            order.write(name.as_ref(), &mut bytes, job).await.map(|()| bytes).unwrap()
        };
        let (paused, pauses) = crate::tests::in_slices(bytes);
        assert!(
            paused == crate::work::finish(bytes(&Default::default())) && pauses > 20,
            "{name} paused {pauses} times"
        );
    }
}

#[test]
fn an_animation_has_the_true_colours_of_even_its_legend() {
    let (mut window, folder) = (window("nim 3"), tempfile::tempdir().unwrap());
    act(&mut window, Action::Show(Picture::Cells));
    export(&mut window, Export::Steps, &folder.path().join("a.gif"));
    let mut decoder = gif::Decoder::new(std::fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    let palette = decoder.read_next_frame().unwrap().unwrap().palette.clone().unwrap();
    for colour in [[0xF5, 0x93, 0x21], [0xD8, 0xE8, 0xFB], [0xFF; 3]] {
        assert!(palette.as_chunks().0.contains(&colour), "{colour:x?}");
    }
}

#[test]
fn a_class_set_is_chosen_beside_its_preview_and_has_a_page_for_each_pupil_and_then_the_keys() {
    let (mut window, folder) = (ready("nim 20"), tempfile::tempdir().unwrap());
    run(&mut window, crate::app::commands::Command::Export(Export::Worksheet));
    click(&mut window, "Fresh questions");
    click(&mut window, "Who wins");
    assert_says(&window, "The first page");
    let Some(Overlay::Export(mut order, _)) = window.state_mut().overlay.take() else { panic!("no choices are open") };
    order.homework.iter_mut().for_each(|wish| wish.pupils = 3);
    let path = folder.path().join("class.pdf");
    window.state_mut().use_file(Some(order), &path);
    let text = std::process::Command::new("pdftotext").arg(&path).arg("-").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    let pages: Vec<&str> = text.trim_end().split('\u{c}').collect();
    assert_eq!(pages.len(), 4);
    assert!(pages[..3].iter().all(|page| page.matches("Answer").count() == 10 && !page.contains("The second player")));
    assert_eq!(pages[3].matches("The second player").count(), 15);
}
