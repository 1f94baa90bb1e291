//! Rounds of practice.

use super::*;
use crate::app::commands::Command;
use crate::model::Seen;

fn ladder() -> String {
    let step = |stones: u64| {
        format!(
            "[[step]]\ntext = 'From {stones}'\ngame = 'nim {stones}'\nview = 'play'\nquestion = {{ ask = '?', kind = 'outcome' }}\n"
        )
    };
    format!(
        "version = 3\ntitle = 'Practice: Nim'\nround = {{ questions = 3 }}\n{}",
        (1..=9).map(step).collect::<String>()
    )
}

#[test]
fn a_round_climbs_with_right_answers_shows_why_one_is_wrong_and_keeps_its_score() {
    let mut window = lesson_window(&ladder());
    window.run_steps(3);
    for (stones, answer) in [(1, "Win"), (4, "Win"), (3, "Win")] {
        assert_eq!(scene(&window).game.spec.size(), stones);
        click(&mut window, answer);
        let is_refuted = scene(&window).choices.picture == Picture::Cells;
        assert_eq!((is_refuted, scene(&window).seen(&scene(&window).game.start) != Seen::Hidden), (stones == 4, true));
        click(&mut window, "Next question");
    }
    assert_says(&window, "2 of 3 right");
    assert_says(&window, "2. From 4");
    click(&mut window, "Close");
    click(&mut window, "Practice");
    assert_says(&window, "the latest first: 2 of 3");
}

#[test]
fn a_link_gives_another_device_the_same_questions_from_the_first() {
    let mut window = ready("nim 20 take=1,3,4");
    run(&mut window, Command::StartRound(Default::default()));
    let first = scene(&window).game.to_string();
    press(&mut window, &[Key::PageDown, Key::PageDown]);
    assert_says(&window, "2 of 10");
    let (link, mut other) = (window.state().link().to_string(), ready("divisor 5"));
    follow(&mut other, &link);
    assert_eq!(scene(&other).game.to_string(), first);
    assert!(crate::app::parts::qr_code::code_of(&format!("https://example.org/#{link}")).unwrap().size() < 120);
}

#[test]
fn beating_the_computer_answers_and_a_game_between_people_does_not() {
    let text =
        "version = 3\ntitle = 'T'\n[[step]]\ntext = 't'\ngame = 'nim 3'\nquestion = { ask = '?', kind = 'play' }";
    let mut window = lesson_window(text);
    window.run_steps(3);
    act(&mut window, Action::Play(play::Action::Move(MoveName::of(3))));
    window.run_steps(3);
    assert_says(&window, "✓");
    let mut window = lesson_window(text);
    window.run_steps(3);
    play_moves(&mut window, &[1, 1, 1]);
    window.run_steps(3);
    assert_says(&window, "✗");
}

#[test]
fn looking_at_the_answers_counts_as_no_answer() {
    let mut window = lesson_window(&ladder());
    window.run_steps(3);
    click(&mut window, "Hide answers");
    assert_eq!(window.state().teaching.as_ref().unwrap().progress.asked, [(0, false)]);
}
