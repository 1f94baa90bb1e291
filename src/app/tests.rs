//! The real window, driven with no display. The harness also fails on a missing glyph or an unnamed control.

use super::transfers::Export;
use super::{App, Opening, Store};
use crate::engine::task::Runner;
use crate::export::Figure;
use crate::lesson::{Lesson, SHIPPED};
use crate::model::{Action, Picture, Scene, Step, View, play};
use crate::rules::{Move, Position};
use crate::tests::kinds;
use eframe::egui::{self, Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

type Window = Harness<'static, App>;

fn window_with(opening: Opening, store: Store) -> Window {
    let builder = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.25);
    builder.build_eframe(|creation| App::new(&creation.egui_ctx, &kinds(), store, opening, Runner::Inline))
}

fn window(line: &str) -> Window {
    window_with(Opening::Game(crate::notation::read_game(line, &kinds()).unwrap()), Store::default())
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
    View::ALL.into_iter().flat_map(|view| view.pictures(&scene(window).game).collect::<Vec<_>>()).collect()
}

fn figure(window: &Window) -> String {
    Figure::new(scene(window).clone(), Default::default(), egui::Theme::Light).to_svg()
}

fn visit_every_picture(lines: &[&str], skipped: &[Picture]) {
    for line in lines {
        let mut window = window(line);
        for picture in pictures_of(&window).into_iter().filter(|picture| !skipped.contains(picture)) {
            act(&mut window, Action::Show(picture));
            assert_says(&window, &format!("{}: ", picture.title()));
            press(&mut window, &[Key::ArrowLeft, Key::ArrowDown, Key::Plus, Key::Num0, Key::Minus, Key::X, Key::Y]);
            if picture.stepper().is_some() {
                press(&mut window, &[Key::S, Key::ArrowRight, Key::O, Key::K, Key::M, Key::U, Key::End]);
                assert_says(&window, "Step ");
            }
            assert!(figure(&window).matches("<text").count() >= 3, "{line}: {picture:?}");
            act(&mut window, Action::Open(crate::notation::read_game(line, &kinds()).unwrap()));
        }
    }
}

#[test]
fn every_picture_of_every_game_draws_steps_and_exports() {
    let firsts: Vec<&str> = kinds().iter().map(|kind| kind.examples[0].line).collect();
    visit_every_picture(&firsts, &[]);
    visit_every_picture(&["nim 3+4+5 take=any misere", "can-i-win 4 11 reuse=yes"], &[]);
}

#[test]
fn the_smallest_games_draw() {
    visit_every_picture(
        &[
            "nim 0",
            "nim 0+0",
            "nim 1 take=5 misere",
            "can-i-win 1 0",
            "can-i-win 1 2",
            "can-i-win 1 0 reuse=yes",
            "divisor 1",
            "divisor 1 divisors=all",
            "halves 1",
        ],
        &[Picture::Cost],
    );
}

#[test]
fn the_largest_games_draw() {
    let heaps = format!("nim {} take=any", ["18446744073709551615"; 100].join("+"));
    let lines =
        ["nim 2^64-1", "divisor 2^64-1", "can-i-win 2^64-1 2^64-1", "can-i-win 2^64-1 2^64-1 reuse=yes", &heaps];
    visit_every_picture(&lines, &[Picture::Cost, Picture::Graph, Picture::Memo]);
}

#[test]
fn a_refused_game_says_why_in_every_view() {
    for line in ["nim 10^12 take=squares", "can-i-win 60 1000", "nim 10^7+10^7 take=cubes"] {
        let mut window = window(line);
        for picture in pictures_of(&window).into_iter().filter(|&picture| picture != Picture::Cost) {
            act(&mut window, Action::Show(picture));
            assert_says(&window, "limit");
        }
    }
}

#[test]
fn a_bad_field_says_why_and_the_last_good_game_stays() {
    let mut window = window("nim 20");
    enter(&mut window, Key::N, "2³¹ − 1");
    assert_says(&window, "only one move does it: take 3");
    enter(&mut window, Key::N, "1.000");
    assert_says(&window, "ambiguous");
    assert_eq!(scene(&window).game.to_string(), "nim stones=2147483647");
}

#[test]
fn the_widely_miscopied_example_loses_with_a_warning_and_its_replies() {
    let mut window = window("nim 20");
    for label in ["Can I Win", "Examples ▾", "1 to 10, reach 11"] {
        click(&mut window, label);
    }
    for expected in ["The first player loses", "Some write-ups", "pick 3 and they pick 8"] {
        assert_says(&window, expected);
    }
    click(&mut window, "The problem");
    window.run_steps(4);
    assert_says(&window, "max=10 total=11 → false");
    assert!(!words(&window).contains("whole state"));
    click(&mut window, "Hint: the subproblem");
    assert_says(&window, "whole state");
}

#[test]
fn a_whole_small_run_is_stepped_through_by_keys_alone() {
    let mut window = window("nim 5");
    press(&mut window, &[Key::Num3, Key::S]);
    let mut forwards = vec![words(&window)];
    for _ in 1..scene(&window).steps().unwrap().len() {
        press(&mut window, &[Key::ArrowRight]);
        forwards.push(words(&window));
    }
    assert!(forwards.iter().any(|step| step.contains("5 − 1 = 4 is a loss, so 5 is a win: no need to look further")
        && step.contains("Current line: result = True")));
    for expected in forwards.iter().rev() {
        assert_eq!(&words(&window), expected);
        press(&mut window, &[Key::ArrowLeft]);
    }
    press(&mut window, &[Key::M]);
    assert_says(&window, "Memo hit: 1");
    press(&mut window, &[Key::Home, Key::O]);
    assert_says(&window, "5 − 1 = 4 is a loss");
    press(&mut window, &[Key::Home, Key::CloseBracket, Key::CloseBracket, Key::CloseBracket, Key::Space]);
    window.run_steps(20);
    assert_eq!((scene(&window).step(), scene(&window).choices.playing), (Some(forwards.len() - 1), false));
}

/// Whether the figure has anything in a win's or a loss's colour, besides the legend's one of each.
fn shows_an_outcome(svg: &str) -> bool {
    svg.matches("fill=\"#f59321\"").count() > 1 || svg.matches("fill=\"#d8e8fb\"").count() > 1
}

#[test]
fn hidden_answers_stay_hidden_in_every_picture() {
    for line in ["nim 9", "nim 2+3 take=any", "can-i-win 10 11", "can-i-win 4 9 reuse=yes", "divisor 9"] {
        let mut window = window(line);
        assert!(shows_an_outcome(&figure(&window)));
        press(&mut window, &[Key::H, Key::Y]);
        for picture in pictures_of(&window) {
            act(&mut window, Action::Show(picture));
            for step in [Step::OpenOrClose, Step::To(usize::MAX), Step::OpenOrClose] {
                let (svg, words) = (figure(&window), words(&window));
                assert!(!shows_an_outcome(&svg), "{line}: {picture:?}");
                for spoiler in [
                    "first player wins",
                    "first player loses",
                    "is a win.",
                    "is a loss",
                    "Losses:",
                    "Proved",
                    "write-ups",
                    "XOR to",
                    "skipped",
                ] {
                    assert!(!words.contains(spoiler) && !svg.contains(spoiler), "{line}: {picture:?} says “{spoiler}”");
                }
                act(&mut window, Action::Step(step));
            }
        }
    }
}

#[test]
fn students_mark_cells_and_propose_rules() {
    let mut window = window("nim 7");
    press(&mut window, &[Key::H, Key::Num2, Key::L]);
    assert_says(&window, "Not a loss. Take 3, and the other player faces 4 stones");
    press(&mut window, &[Key::W]);
    assert_says(&window, "7 stones: why a win?");
    enter(&mut window, Key::Enter, "every 2nd, starting at 0");
    assert_says(&window, "your rule says that 2 loses");
    enter(&mut window, Key::Enter, "every 4th, starting at 0");
    assert_says(&window, "agrees with every position");
    press(&mut window, &[Key::A]);
    assert_says(&window, "Multiples of 4 lose");
}

#[test]
fn a_game_is_played_hinted_undone_scored_and_reviewed() {
    let mut window = window("nim 7");
    press(&mut window, &[Key::Num5]);
    assert!(!words(&window).contains("first player wins"));
    press(&mut window, &[Key::I, Key::I, Key::I]);
    assert_says(&window, "Hint 3 of 3: Take 3");
    enter(&mut window, Key::Enter, "5");
    assert_says(&window, "do not let you take 5");
    press(&mut window, &[Key::Backspace, Key::Escape]);
    enter(&mut window, Key::Enter, "1");
    window.run_steps(6);
    assert_eq!(scene(&window).play.position(), &Position::number(4));
    press_ctrl(&mut window, Key::Z);
    assert_eq!(scene(&window).play.position(), &Position::number(7));
    press_ctrl(&mut window, Key::Y);
    click(&mut window, "Take 2");
    window.run_steps(6);
    assert_says(&window, "You 0 : 1 Computer");
    click(&mut window, "Review this game");
    assert_says(&window, "thrown away by You at move 1 (“take 3” would have won)");
    act(&mut window, Action::Play(play::Action::Undo));
    assert_eq!(scene(&window).play.finished.len(), 0);
}

#[test]
fn in_misere_play_whoever_takes_the_last_stone_loses() {
    let mut window = window("nim 1+1 misere");
    for action in [
        play::Action::Against(play::Opponent::Person),
        play::Action::Move(Move::of(1)),
        play::Action::Move(Move { heap: 1, amount: 1 }),
    ] {
        act(&mut window, Action::Play(action));
    }
    press(&mut window, &[Key::Num5]);
    assert_says(&window, "Player A won!");
}

#[test]
fn every_lesson_is_given_by_keyboard() {
    let mut window = window("nim 33");
    for (index, text) in SHIPPED.into_iter().enumerate() {
        press_ctrl(&mut window, Key::L);
        press(&mut window, &vec![Key::Tab; index]);
        press(&mut window, &[Key::Enter, Key::F5]);
        let source: toml::Table = text.parse().unwrap();
        for step in source["step"].as_array().unwrap() {
            assert_says(&window, step["text"].as_str().unwrap());
            if let Some(question) = step.get("question") {
                assert!(scene(&window).secrets.conceal());
                enter(&mut window, Key::Enter, question["answer"].to_string().trim_matches('"'));
                assert_says(&window, "✓");
                assert_ne!(scene(&window).seen(&scene(&window).choices.selected), crate::model::Seen::Hidden);
            }
            press(&mut window, &[if index % 2 == 0 { Key::PageDown } else { Key::ArrowRight }]);
        }
        press(&mut window, &[Key::Escape]);
        press_ctrl(&mut window, Key::W);
        assert_eq!(scene(&window).game.to_string(), "nim stones=33");
    }
}

#[test]
fn any_position_can_be_typed_and_is_exact() {
    let mut window = window("nim 20");
    enter(&mut window, Key::G, "10^18+1");
    assert_says(&window, "1,000,000,000,000,000,001 stones: why a win?");
    press(&mut window, &[Key::Num2, Key::ArrowLeft]);
    assert_says(&window, "1,000,000,000,000,000,000 stones: why a loss?");
    assert!(figure(&window).contains(">999,999,999,999,999,999<"));
    window.event(egui::Event::Paste("nim 20 take=squares".into()));
    window.run_steps(2);
    enter(&mut window, Key::G, "70000");
    assert!(matches!(scene(&window).seen(&Position::number(70_000)), crate::model::Seen::Known(_)));
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut window = window("nim 20");
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
        press(&mut window, &[key]);
        window.run();
        assert_eq!(window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay, std::time::Duration::MAX);
    }
}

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
        (scene(&window).game.to_string(), scene(&window).secrets.conceal(), window.ctx.theme()),
        ("divisor n=77".into(), true, theme)
    );
}

#[test]
fn a_lessons_text_stays_text_in_an_exported_figure() {
    let text = "version = 1\ntitle = '</title><b>'\n[[step]]\ngame = 'nim 4'\ntext = '<script>1 & 2</script> ]]>'";
    let mut window = window_with(Opening::Lesson(Lesson::read(text, &Default::default()).unwrap()), Store::default());
    let (folder, context) = (tempfile::tempdir().unwrap(), window.ctx.clone());
    window.state_mut().use_file(&context, Some(Export::Picture), &folder.path().join("a.svg"));
    let svg = std::fs::read_to_string(folder.path().join("a.svg")).unwrap();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    assert!(document.descendants().any(|node| node.text() == Some("<script>1 & 2</script> ]]>")));
    assert!(!document.descendants().any(|node| ["script", "b"].contains(&node.tag_name().name())));
    window.state_mut().use_file(&context, Some(Export::Table), &folder.path().join("missing/a.csv"));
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
fn no_run_of_keys_and_clicks_panics() {
    use super::commands::{Command, bindings};
    let opens_a_dialog = |command: Command| {
        matches!(command, Command::OpenLesson | Command::Export(_) | Command::Lessons | Command::Quit)
    };
    let chords: Vec<_> = bindings().filter(|binding| !opens_a_dialog(binding.2)).map(|binding| binding.1).collect();
    let mut random = fastrand::Rng::with_seed(16);
    let mut seen = Vec::new();
    for game in crate::tests::random_games(16, 2) {
        let mut window = window(&game.to_string());
        for _ in 0..150 {
            let (chord, at) =
                (chords[random.usize(..chords.len())], egui::pos2(random.f32() * 1280.0, 50.0 + random.f32() * 670.0));
            match random.u8(..10) {
                0 => window.event(egui::Event::Text(random.u8(..10).to_string())),
                1 => press(&mut window, &[Key::Escape, Key::V]),
                2 | 3 => {
                    window.hover_at(at);
                    window.drag_at(at);
                    window.drop_at(at + egui::vec2(f32::from(random.u8(..2)) * 90.0, 0.0));
                }
                _ if chord.modifiers.command && matches!(chord.key, Key::Plus | Key::Num1 | Key::Num2 | Key::Num3) => {}
                _ => window.key_press_modifiers(chord.modifiers, chord.key),
            }
            // The cost curves take a second to count, and have a test of their own.
            window.run_steps(1);
            if scene(&window).choices.picture == Picture::Cost {
                act(&mut window, Action::Show(Picture::Board));
            }
            seen.push(scene(&window).choices.picture as usize);
        }
    }
    seen.sort_unstable();
    seen.dedup();
    assert!(seen.len() >= 12, "only {} pictures were reached", seen.len());
}

#[test]
fn a_second_enter_does_not_turn_a_move_into_a_command() {
    let mut window = window("nim 12");
    press(&mut window, &[Key::Num5]);
    enter(&mut window, Key::Enter, "two");
    window.run_steps(6);
    press(&mut window, &[Key::Enter, Key::Num1]);
    assert_eq!(
        (scene(&window).choices.picture, scene(&window).play.position()),
        (Picture::Board, &Position::number(8))
    );
}

#[test]
fn a_question_gives_nothing_away_before_or_beyond_its_answer() {
    let text = "version = 1\ntitle = 'T'\n[[step]]\ngame = 'nim 12'\ntext = 't'\nselect = 7\nreveal_to = 6\nquestion = { ask = '?', kind = 'move' }";
    let mut window = window_with(Opening::Lesson(Lesson::read(text, &Default::default()).unwrap()), Store::default());
    let has_winning_arrow = |window: &Window| figure(window).contains("stroke=\"#b04e00\"");
    assert!(!has_winning_arrow(&window));
    press(&mut window, &[Key::PageDown]);
    assert_says(&window, "7 stones is a win: take 3.");
    assert!(has_winning_arrow(&window));
    assert_eq!(scene(&window).seen(&Position::number(8)), crate::model::Seen::Hidden);
}
