//! The real window, driven with no display. The harness also fails on a missing glyph or an unnamed control.

mod classroom;
mod counting;
mod drawn;
mod editor;
mod exports;
mod files;
mod formulas;
mod frame;
mod hidden;
mod input;
mod kept;
mod lecture;
mod links;
mod off_script;
mod own_drawings;
mod phone;
mod pictures;
mod pointing;
mod points;
mod rounds;
mod rule_pictures;
mod solutions;
mod splitting;
mod trees;
mod unknown;
mod writing;

use super::{App, Opening, Store};
use crate::export::Figure;
use crate::game::MoveName;
use crate::model::{Action, Picture, Scene, play};
use crate::tests::kinds;
use crate::work::Runner;
use eframe::egui::{self, Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder};

type Window = Harness<'static, App>;

fn window_with(opening: Opening, store: Store) -> Window {
    window_from(Harness::builder(), opening, store)
}

fn window_from(builder: HarnessBuilder<App>, opening: Opening, store: Store) -> Window {
    let builder = builder.with_size([1280.0, 720.0]).with_step_dt(0.25);
    builder.build_eframe(|creation| App::new(&creation.egui_ctx, &kinds(), store, opening, Runner::Inline))
}

fn window(line: &str) -> Window {
    window_with(Opening::Game(crate::catalog::read_game(line, &kinds()).unwrap()), Store::default())
}

/// After the frames in which a rule file is loaded and solved.
fn ready(line: &str) -> Window {
    let mut window = window(line);
    window.run_steps(4);
    window
}

fn on_lesson(text: &str) -> Opening {
    Opening::Lesson(crate::work::finish(crate::lesson::Lesson::read(text, &Default::default())).unwrap())
}

fn lesson_window(text: &str) -> Window {
    window_with(on_lesson(text), Store::default())
}

/// Two people make the moves with these numbers.
fn play_moves(window: &mut Window, numbers: &[u64]) {
    act(window, Action::Show(Picture::Board));
    act(window, Action::Play(play::Action::Against(play::Opponent::Person)));
    for &number in numbers {
        act(window, Action::Play(play::Action::Move(MoveName::of(number))));
    }
}

fn scene(window: &Window) -> &Scene {
    &window.state().desk().tab.scene
}

fn act(window: &mut Window, action: Action) {
    window.state_mut().tab_mut().apply(action);
    window.run_steps(2);
}

fn press(window: &mut Window, keys: &[Key]) {
    for &key in keys {
        window.key_press(key);
        window.run_steps(2);
    }
}

fn press_ctrl(window: &mut Window, key: Key) {
    window.key_press_modifiers(Modifiers::COMMAND, key);
    window.run_steps(3);
}

fn press_alt(window: &mut Window, key: Key) {
    window.key_press_modifiers(Modifiers::ALT, key);
    window.run_steps(3);
}

/// As a keyboard sends it: each key, and its text.
fn type_loosely(window: &mut Window, text: &str) {
    for letter in text.chars() {
        let key = Key::from_name(&letter.to_uppercase().to_string());
        let modifiers = if letter.is_uppercase() { Modifiers::SHIFT } else { Modifiers::NONE };
        let pressed =
            key.map(|key| egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
        window.input_mut().events.extend(pressed.into_iter().chain([egui::Event::Text(letter.into())]));
        window.run_steps(1);
    }
    window.run_steps(2);
}

fn paste(window: &mut Window, text: &str) {
    window.input_mut().events.push(egui::Event::Paste(text.into()));
    window.run_steps(4);
}

fn follow(window: &mut Window, fragment: &str) {
    let context = window.ctx.clone();
    window.state_mut().open_link(&context, fragment);
    window.run_steps(4);
}

fn run(window: &mut Window, command: super::commands::Command) {
    let context = window.ctx.clone();
    window.state_mut().run(&context, command);
    window.run_steps(3);
}

/// Opens a field with `key`, types, and presses Enter.
fn enter(window: &mut Window, key: Key, text: &str) {
    press(window, &[key]);
    window.event(egui::Event::Text(text.into()));
    window.run_steps(1);
    press(window, &[Key::Enter]);
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click_accesskit();
    window.run_steps(3);
}

/// All that a screen reader would be told.
fn words(window: &Window) -> String {
    let nodes = window.root().children_recursive().map(|node| node.accesskit_node());
    nodes.flat_map(|node| [node.label(), node.value()]).flatten().collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_says(window: &Window, expected: &str) {
    assert!(words(window).contains(expected), "“{expected}” is not in:\n{}", words(window));
}

fn pictures_of(window: &Window) -> Vec<Picture> {
    Picture::offered(&scene(window).game).collect()
}

fn figure(window: &Window) -> String {
    svg_of(&Figure::new(scene(window).clone(), Default::default(), egui::Theme::Light))
}

fn export(window: &mut Window, what: crate::app::commands::Export, path: &std::path::Path) {
    let order = window.state().order(&window.ctx, what);
    window.state_mut().use_file(Some(order), path);
}

fn svg_of(figure: &Figure) -> String {
    crate::work::finish(figure.to_svg(&Default::default())).unwrap()
}
