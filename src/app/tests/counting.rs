//! Where the players count up, the whole screen speaks in sums.

use super::drawn::Drawn;
use super::*;
use crate::explain::listing::Listing;
use crate::game::Position;
use crate::model::Seen;

const SAFE: [&str; 5] = ["3", "8", "13", "18", "23"];

#[test]
fn every_picture_and_panel_of_count_up_names_the_running_sum() {
    let mut window = window("got-it 23");
    for expected in [
        "The key numbers are 3, 8, 13, 18 and 23",
        "The sum 0: why no key number?",
        "can add 3 and land on the key number 3",
    ] {
        assert_says(&window, expected);
    }
    for picture in [Picture::Plot, Picture::Fold, Picture::CountUp, Picture::Cells] {
        act(&mut window, Action::Show(picture));
        assert_eq!(Drawn::of(&window).numbered_losses(), SAFE, "{picture:?}");
    }
    press(&mut window, &[Key::Num3, Key::S, Key::ArrowRight]);
    assert_says(&window, "0 + 1 = 1");
    assert_says(&window, "total = 1");
    press(&mut window, &[Key::Num4]);
    click(&mut window, "Formula");
    assert!(scene(&window).computed.shown::<Listing>().unwrap().text().contains("return total % 5 != 3"));
}

#[test]
fn the_rule_box_and_the_worksheet_use_sums_in_both_games() {
    for line in ["count-up 23", "can-i-win 4 23 reuse=yes"] {
        let mut window = window(line);
        act(&mut window, Action::Show(Picture::CountUp));
        assert_says(&window, "The key numbers are 3, 8, 13, 18 and 23");
        assert_says(&window, "The sum 0: why no key number?");
        assert!(!words(&window).contains("to go") && !words(&window).contains("Multiples"), "{line}");
        let (planner, job) = (window.state().desk().tab.planner(), Default::default());
        let worksheet =
            async { crate::export::Worksheet::of(planner, Picture::CountUp, &job).await?.to_svg(&job).await };
        let worksheet = crate::work::finish(worksheet).unwrap();
        assert_eq!(Drawn::read(&worksheet).numbered_losses(), SAFE, "{line}");
        press(&mut window, &[Key::H]);
        enter(&mut window, Key::Enter, "5, 10, 15, 20");
        assert_says(&window, "✗ “5, 10, 15, 20”: Not quite: 5 is not a key number");
        for (typed, mark) in [
            ("18, 13, 8", "✗"),
            ("ends in 3 or 8", "✓"),
            ("go back in fives", "✓"),
            ("8, 13, 18…", "✓"),
            ("the winning numbers are 3, 8, 13, 18", "✓"),
            ("3, 8, 13, 18 are key numbers", "✓"),
        ] {
            enter(&mut window, Key::Enter, typed);
            assert_says(&window, &format!("{mark} “{typed}”"));
        }
        enter(&mut window, Key::Enter, "3, 8, 13, 18");
        assert_says(&window, "✓ “3, 8, 13, 18”");
    }
}

#[test]
fn a_move_is_typed_as_a_sum_or_an_amount_and_reviewed_with_a_plus() {
    let mut window = window("count-up 23 add=1-6");
    play_moves(&mut window, &[1]);
    press(&mut window, &[Key::Enter]);
    for (typed, sum) in [("3", 3), ("3+6", 9), ("twelve!", 12), ("2", 14)] {
        window.event(egui::Event::Text(typed.into()));
        press(&mut window, &[Key::Enter]);
        assert_eq!(scene(&window).play.position(), &Position::number(sum), "{typed}");
    }
    let track = Drawn::of(&window);
    assert_eq!(track.labels_on("#c42b72"), ["1", "9", "14"]);
    assert_eq!(track.labels_on("#0b7a67"), ["3", "12"]);
    act(&mut window, Action::Show(Picture::Review));
    let review = Drawn::of(&window);
    assert!(review.says("+6") && !review.says("−6"));
}

#[test]
fn a_lesson_of_version_1_keeps_its_meaning_and_is_shown_in_sums() {
    let step = "[[step]]\ntext = 't'\nview = 'count-up'\n";
    let mut window = lesson_window(&format!(
        "version = 1\ntitle = 'T'\n{step}game = 'can-i-win 4 23 reuse=yes'\nselect = 13\nreveal_to = 5\n\
         question = {{ ask = '?', kind = 'move', answer = 3 }}\n\
         {step}question = {{ ask = '?', kind = 'rule', answer = 'multiples of 5' }}"
    ));
    assert_says(&window, "The sum 10: a key number?");
    assert_eq!([18, 17].map(|sum| scene(&window).seen_on_axis(sum)), [Seen::LOSS, Seen::Hidden]);
    enter(&mut window, Key::Enter, "13");
    assert_says(&window, "✓ “13”: That lands on the key number 13");
    press(&mut window, &[Key::PageDown, Key::PageDown]);
    assert_says(&window, "The key numbers are 3, 8, 13, 18 and 23");
}

#[test]
fn no_screen_of_got_it_calls_a_key_number_a_loss() {
    let mut window = window("got-it 23");
    for picture in pictures_of(&window).into_iter().filter(|picture| picture.view() != crate::model::View::Code) {
        act(&mut window, Action::Show(picture));
        act(&mut window, Action::Select(Position::number(18)));
        let said = (words(&window) + &figure(&window)).to_lowercase();
        for word in ["loss", " lose", " losing", ">w<", ">l<"] {
            assert!(!said.contains(word), "{picture:?} says “{word}”:\n{}", words(&window));
        }
    }
}

#[test]
fn a_winning_number_is_one_to_land_on_and_a_right_rule_lights_the_board() {
    let mut window = window("got-it 23");
    press(&mut window, &[Key::H]);
    for sum in [18, 17] {
        act(&mut window, Action::Select(Position::number(sum)));
        press_alt(&mut window, Key::W);
    }
    assert_eq!([18, 17].map(|sum| scene(&window).seen_on_axis(sum)), [Seen::LOSS, Seen::Hidden]);
    assert_says(&window, "It is not a key number.");
    enter(&mut window, Key::Enter, "3, 8, 13, 18");
    assert!(scene(&window).secrets.is_cheered && !Drawn::of(&window).says("your guess is wrong"));
    assert_eq!(Drawn::of(&window).numbered_losses(), SAFE);
    // The next class must not find it uncovered.
    (0..2).for_each(|_| press_alt(&mut window, Key::H));
    assert_eq!((scene(&window).seen_on_axis(8), scene(&window).secrets.is_cheered), (Seen::Hidden, false));
}
