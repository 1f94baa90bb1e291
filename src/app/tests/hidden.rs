//! What is hidden stays so, whatever is typed, opened or followed.

use super::*;
use crate::game::Position;
use crate::model::Seen;

const ASKS: &str = "version = 2\ntitle = 'T'\n[[step]]\ngame = 'nim 12'\ntext = 't'\nreveal_to = 4\n\
    question = { ask = '?', kind = 'outcome' }";

#[test]
fn typing_goes_to_the_open_question() {
    for word in ["draw", "Win", "a win", "he wins"] {
        let mut window = lesson_window(ASKS);
        type_loosely(&mut window, word);
        assert_says(&window, word);
        assert_eq!((scene(&window).verdict(), window.state().saved.theme), (Seen::Hidden, Default::default()));
    }
}

#[test]
fn no_letter_reveals_marks_or_exports() {
    for picture in [Picture::Plot, Picture::Cells, Picture::Search, Picture::Board] {
        let mut window = window("nim 12");
        press(&mut window, &[Key::H]);
        for letter in ('a'..='z').chain('A'..='Z') {
            act(&mut window, Action::Show(picture));
            type_loosely(&mut window, &letter.to_string());
            let scene = scene(&window);
            assert_eq!(scene.verdict(), Seen::Hidden, "{letter}");
            assert!(
                scene.secrets.marks.is_empty() && !scene.play.verdict_asked && scene.play.hints_given == 0,
                "{letter}"
            );
            assert!(window.state().overlay.is_none(), "{letter}");
            press(&mut window, &[Key::Escape]);
        }
    }
}

#[test]
fn typing_goes_to_a_new_games_editor_until_that_is_left() {
    let mut window = window("nim 12");
    ["More games", "New game…"].into_iter().for_each(|label| click(&mut window, label));
    let text = |window: &Window| window.state().desk().editor.as_ref().unwrap().text().to_owned();
    type_loosely(&mut window, "# see");
    assert!(text(&window).contains("# see"));
    press(&mut window, &[Key::Escape]);
    let left = text(&window);
    type_loosely(&mut window, "h");
    assert_eq!((text(&window), scene(&window).verdict()), (left, Seen::Hidden));
}

#[test]
fn only_a_link_that_says_so_shows_the_answers() {
    let mut window = window("nim 12");
    press(&mut window, &[Key::H]);
    for (link, is_hidden) in
        [("nim 9", true), ("wythoff&view=table", true), ("lesson=nim", true), ("nim 9&hide=0", false)]
    {
        follow(&mut window, link);
        assert_eq!(scene(&window).conceals(), is_hidden, "{link}");
    }
}

#[test]
fn a_lessons_hints_show_though_an_earlier_lesson_left_the_switch_on() {
    let link = crate::app::parts::link::Link { lesson: Some((ASKS.into(), 0)), ..Default::default() }.to_string();
    for earlier in ["lesson=mistakes", "lesson=mistakes&hide=1"] {
        let mut window = window("nim 3");
        follow(&mut window, earlier);
        click(&mut window, "Close the lesson");
        assert_eq!(scene(&window).verdict(), Seen::Hidden);
        follow(&mut window, &link);
        assert_eq!([4, 5].map(|heap| scene(&window).seen(&Position::number(heap))), [Seen::LOSS, Seen::Hidden]);
    }
}

#[test]
fn going_on_uncovers_no_more_than_the_step_shows_by_itself() {
    let mut window = window("nim 3");
    press(&mut window, &[Key::H]);
    follow(&mut window, "lesson=nim&step=2");
    press(&mut window, &[Key::PageDown]);
    assert_eq!([0, 4].map(|heap| scene(&window).seen(&Position::number(heap))), [Seen::LOSS, Seen::Hidden]);
    press(&mut window, &[Key::PageDown]);
    assert_says(&window, "3 of");
}

#[test]
fn one_try_after_another_is_typed_with_no_click() {
    let mut hidden = window("nim 12");
    press(&mut hidden, &[Key::H]);
    for (mut window, tries) in
        [(hidden, ["numbers that are even", "every 4th"]), (lesson_window(ASKS), ["loss", "no win"])]
    {
        for typed in tries {
            type_loosely(&mut window, typed);
            press(&mut window, &[Key::Enter]);
            assert_says(&window, typed);
        }
        assert!(!words(&window).contains("No verdict yet") && !scene(&window).choices.sheet.grundy);
    }
}

#[test]
fn the_code_beside_a_hidden_table_is_the_one_that_runs() {
    let mut window = ready("wythoff 2 2");
    press(&mut window, &[Key::H, Key::Num2, Key::S, Key::ArrowRight]);
    let listing = scene(&window).computed.unveiled::<crate::explain::listing::Listing>().text();
    assert!(listing.contains("if not open_moves[earlier]:") && !listing.contains("is_lost"));

    let mut window = ready("chase");
    press(&mut window, &[Key::H, Key::Num2, Key::S]);
    assert_says(&window, "would give the answers away");
    click(&mut window, "Reveal the answers");
    assert_says(&window, "Step 1 of 108");
}

#[test]
fn a_loss_that_is_marked_right_names_no_other_that_is_hidden() {
    let mut window = ready("wythoff");
    press(&mut window, &[Key::H, Key::Num2]);
    enter(&mut window, Key::G, "0, 0");
    press_alt(&mut window, Key::L);
    enter(&mut window, Key::G, "3, 5");
    press_alt(&mut window, Key::L);
    assert_says(&window, "move the queen 5 down and they move the queen 3 left");
    assert_says(&window, "and they win");
    assert!(!words(&window).contains("move the queen 3 down and they move"));
}

#[test]
fn a_right_mark_in_the_table_shows_in_the_grid() {
    let mut window = ready("wythoff");
    press(&mut window, &[Key::H, Key::Num2]);
    for (position, mark) in [("4, 7", Key::L), ("3, 5", Key::W)] {
        enter(&mut window, Key::G, position);
        press_alt(&mut window, mark);
    }
    press(&mut window, &[Key::Num1]);
    let sheet = scene(&window).sheet().unwrap();
    assert_eq!([[4, 7], [3, 5]].map(|place| sheet.cell(place).seen), [Seen::LOSS, Seen::Hidden]);
}
