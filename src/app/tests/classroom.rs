//! Hidden answers, play and lessons.

use super::*;
use crate::game::Position;
use crate::lesson::SHIPPED;
use crate::model::{Step, play};

/// Whether the figure has anything in a win's or a loss's colour, besides the legend's one of each.
fn shows_an_outcome(svg: &str) -> bool {
    svg.matches("fill=\"#f59321\"").count() > 1 || svg.matches("fill=\"#d8e8fb\"").count() > 1
}

#[test]
fn hidden_answers_stay_hidden_in_every_picture() {
    for line in ["nim 9", "nim 2+3 take=any", "can-i-win 10 11", "can-i-win 4 9 reuse=yes", "divisor 9", "count-up 9"] {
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
    press(&mut window, &[Key::H, Key::Num2]);
    press_alt(&mut window, Key::L);
    assert_says(&window, "Not a loss. Take 3, and the other player faces 4 stones");
    press_alt(&mut window, Key::W);
    assert_says(&window, "7 stones: why a win?");
    enter(&mut window, Key::Enter, "every 2nd, starting at 0");
    assert_says(&window, "your rule says that 2 loses");
    enter(&mut window, Key::Enter, "every 4th, starting at 0");
    assert_says(&window, "agrees with every position");
    press_alt(&mut window, Key::A);
    press(&mut window, &[Key::Escape, Key::Num1]);
    assert_says(&window, "Multiples of 4 lose");
}

#[test]
fn a_game_is_played_hinted_undone_scored_and_reviewed() {
    let mut window = window("nim 7");
    press(&mut window, &[Key::Num5]);
    assert!(!words(&window).contains("first player wins"));
    (0..3).for_each(|_| press_alt(&mut window, Key::I));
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
    assert_says(&window, "thrown away by you at move 1 (“take 3” would have won)");
    act(&mut window, Action::Play(play::Action::Undo));
    assert_eq!(scene(&window).play.finished.len(), 0);
}

#[test]
fn the_review_of_a_game_on_sets_draws_its_own_path() {
    let mut window = window("can-i-win 10 11");
    let winning_arrows = |window: &Window| super::drawn::Drawn::of(window).winning_moves();
    play_moves(&mut window, &[3]);
    act(&mut window, Action::Show(Picture::Review));
    let in_the_legend = winning_arrows(&window);
    act(&mut window, Action::Play(play::Action::Move(MoveName::of(8))));
    assert_eq!(winning_arrows(&window), in_the_legend + 1);
}

#[test]
fn in_misere_play_whoever_takes_the_last_stone_loses() {
    let mut window = window("nim 1+1 misere");
    press(&mut window, &[Key::Num5]);
    for action in [
        play::Action::Against(play::Opponent::Person),
        play::Action::Move(MoveName::of(1)),
        play::Action::Move(MoveName::in_part(1, 1)),
    ] {
        act(&mut window, Action::Play(action));
    }
    assert_says(&window, "Player A won!");
}

#[test]
fn every_lesson_is_given_by_keyboard() {
    let mut window = window("nim 33");
    for (index, text) in SHIPPED.into_iter().enumerate() {
        press_ctrl(&mut window, Key::L);
        // Each lesson that has been given has a second button, to go on with it.
        press(&mut window, &vec![Key::Tab; (2 * index).saturating_sub(1)]);
        press(&mut window, &[Key::Enter, Key::F5]);
        let source: toml::Table = text.parse().unwrap();
        for step in source["step"].as_array().unwrap() {
            assert_says(&window, &crate::text::markup::Marked::read(step["text"].as_str().unwrap()).to_string());
            if let Some(question) = step.get("question") {
                assert_eq!(scene(&window).conceals(), step.get("hide") != Some(&false.into()));
                enter(&mut window, Key::Enter, question["answer"].to_string().trim_matches('"'));
                assert_says(&window, "✓");
                assert_ne!(scene(&window).seen(&scene(&window).choices.selected), crate::model::Seen::Hidden);
            }
            let number = |key: &str| step.get(key).and_then(toml::Value::as_integer).unwrap_or(1);
            let clicks = if step.get("to_step").is_some() { number("to_step") - number("from_step") + 1 } else { 1 };
            press(&mut window, &vec![if index % 2 == 0 { Key::PageDown } else { Key::ArrowRight }; clicks as usize]);
        }
        press(&mut window, &[Key::Escape]);
        press_ctrl(&mut window, Key::W);
        assert_eq!(scene(&window).game.to_string(), "nim stones=33");
    }
}

#[test]
fn a_question_gives_nothing_away_before_or_beyond_its_answer() {
    let text = "version = 1\ntitle = 'T'\n[[step]]\ngame = 'nim 12'\ntext = 't'\nselect = 7\nreveal_to = 6\n\
         question = { ask = '?', kind = 'move' }";
    let mut window = lesson_window(text);
    let has_winning_arrow = |window: &Window| super::drawn::Drawn::of(window).winning_moves() > 0;
    assert!(!has_winning_arrow(&window));
    press(&mut window, &[Key::PageDown]);
    assert_says(&window, "7 stones is a win: take 3.");
    assert!(has_winning_arrow(&window));
    assert_eq!(scene(&window).seen(&Position::number(8)), crate::model::Seen::Hidden);
}
