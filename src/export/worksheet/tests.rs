//! Every shipped game's worksheet, against plain search and against what is really drawn.

use super::*;
use crate::catalog;
use crate::game::{Score, Spec, Turn, Valuation};
use crate::model::Seen;
use crate::views::kit::brush::letter;
use crate::work::finish;
use eframe::egui::{Rect, Shape};
use std::collections::HashMap;

const VARIANTS: [&str; 30] = [
    "nim 0",
    "nim 299",
    "nim 300",
    "nim 10^18 misere",
    "nim 2+3+1 misere",
    "nim 100+200",
    "nim 1+2+3+4+5+6+7+8+9+10+11+12+13+14+15+16+17+18+19+20+21+22",
    "nim 40 take=1,3,5,8,11,13,17,19,23,29",
    "can-i-win 4 9",
    "can-i-win 3 9",
    "can-i-win 5 0",
    "can-i-win 20 150",
    "can-i-win 4 23 reuse=yes",
    "can-i-win 4 10^18 reuse=yes",
    "divisor 1",
    "divisor 10^9",
    "count-up 1000 misere",
    "kayles 0",
    "kayles 3+4+5",
    "kayles 10^12",
    "wythoff 0 0",
    "wythoff 6 10",
    "wythoff 60 60",
    "add-or-double 1",
    "add-or-double start=1 goal=300000",
    "chomp 2 2",
    "either-end []",
    "either-end [1000000000000000, 1, 3]",
    "stone-game-7 [1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30]",
    "tic-tac-toe start=XO.XO....",
];

fn solved(game: &Game) -> Planner {
    let planner = Planner::for_drawing(&finish(game.loaded(&Job::default())).unwrap());
    planner.tables.heaps.allow_long_search();
    planner
}

fn worksheet(planner: &Planner) -> Worksheet {
    finish(Worksheet::of(planner, Picture::Cells, &Job::default())).unwrap()
}

fn every_game() -> Vec<Game> {
    let kinds = catalog::kinds().iter().chain(catalog::shipped());
    let examples = kinds.flat_map(|kind| kind.examples.iter().map(|example| Spec::new(kind, &example.settings)));
    let variants = VARIANTS.map(|line| catalog::read(line).unwrap_or_else(|fault| panic!("{line}: {fault}")));
    examples.map(|spec| Game::new(spec.unwrap())).chain(variants).collect()
}

/// The answer that a pupil gets from the rules and the other boxes of the key.
fn from_the_other_boxes(game: &Game, position: &Position, key: &HashMap<&Position, Seen>) -> String {
    let turn = finish(game.turn(position, &Job::default())).unwrap();
    let score = |seen: Seen| seen.points().map_or_else(|| Score::of(seen.outcome().unwrap()), Score);
    let after = |to: &Position| match (key.get(to), finish(game.turn(to, &Job::default())).unwrap()) {
        (Some(seen), _) => score(*seen),
        (None, Turn::Over(score)) => score,
        (None, Turn::Moves(_)) => panic!("{game}: {to:?} has no box"),
    };
    let best = || match &turn {
        Turn::Over(score) => *score,
        Turn::Moves(moves) => moves.iter().map(|via| via.worth(after(&via.to)).unwrap()).max().unwrap(),
    };
    match game.valuation() {
        Valuation::Outcome => best().outcome().letter().into(),
        Valuation::Lead => signed(best().0),
        Valuation::Grundy => {
            let value = |part: &Position| letter(key[part]).parse::<u64>().unwrap();
            let xor = |to: &Position| game.parts_of(to).iter().fold(0, |xor, part| xor ^ value(part));
            let worths: Vec<u64> = turn.each_move().map(|via| xor(&via.to)).collect();
            (0..).find(|value| !worths.contains(value)).unwrap().to_string()
        }
    }
}

/// Each text of a side's pages. Fails if one passes the margin or lies on another.
fn texts(sheet: &Worksheet, easel: &Easel, side: &Layout<'_>) -> Vec<String> {
    let size = sheet.paper.size();
    let within = Rect::from_min_size(Default::default(), size).shrink(layout::MARGIN - 2.0);
    let mut texts = Vec::new();
    for page in 0..side.pages().len() {
        let page = finish(easel.page(size, layout::MARGIN, &Job::default(), |ui| side.page_ui(ui, page))).unwrap();
        let mut taken: Vec<Rect> = Vec::new();
        for shape in page.groups().flat_map(|(_, shapes)| shapes).skip(1) {
            let rect = shape.visual_bounding_rect();
            assert!(within.contains_rect(rect), "{}: {rect:?}", sheet.settings);
            if let Shape::Text(text) = shape {
                assert!(!taken.iter().any(|other| other.intersects(rect.shrink(1.0))), "{}", text.galley.text());
                taken.push(rect);
                texts.push(text.galley.text().to_owned());
            }
        }
    }
    texts
}

#[test]
fn every_worksheet_is_whole_and_its_key_answers_all_of_it() {
    let easel = Easel::new(Theme::Light);
    for (game, paper) in every_game().into_iter().zip([Paper::A4, Paper::Letter].into_iter().cycle()) {
        let planner = solved(&game);
        let game = &planner.game;
        let sheet = Worksheet { paper, ..worksheet(&planner) };
        let [blank, key] =
            finish(sheet.laid_out(&easel, &Job::default())).unwrap().map(|side| texts(&sheet, &easel, &side));

        assert!(blank.contains(&game.words().rules_in_full()), "{game}");
        assert_eq!(sheet.pictures.is_some(), game.is_drawn(), "{game}");
        for (param, setting) in game.spec.params().filter(|_| !game.is_drawn()) {
            assert!(
                blank.concat().contains(&format!("{} = {}", param.key, setting.plainly())),
                "{game}: {}",
                param.key
            );
        }
        assert!(!sheet.last_answer.is_empty() && key.contains(&sheet.last_answer), "{game}");
        assert!(!blank.contains(&sheet.last_answer), "{game}");

        let answers: HashMap<&Position, Seen> = sheet.questions.iter().map(|one| (&one.position, one.answer)).collect();
        for question in &sheet.questions {
            let answer = from_the_other_boxes(game, &question.position, &answers);
            assert_eq!(letter(question.answer), answer, "{game}: {:?}", question.position);
            if game.counting() != crate::game::Counting::Down {
                let is_starred = key.windows(2).any(|pair| pair[0] == question.label && pair[1] == "★");
                assert_eq!(is_starred, answer == "L", "{game}: {}", question.label);
                continue;
            }
            if question.label.is_empty() {
                assert_eq!(sheet.questions.iter().filter(|other| other.board == question.board).count(), 1, "{game}");
                let alike = sheet.questions.iter().filter(|other| other.answer == question.answer).count();
                assert_eq!(key.iter().filter(|text| **text == answer).count(), alike, "{game}");
                continue;
            }
            let places = 1 + usize::from(game.is_drawn());
            assert_eq!(
                blank.iter().filter(|text| **text == question.label).count(),
                places,
                "{game}: {}",
                question.label
            );
            assert!(
                key.windows(2).any(|pair| pair[0] == question.label && pair[1] == answer),
                "{game}: {}",
                question.label
            );
        }

        // Every move ends the game or stays among the boxes, so with the start they are the whole game.
        let has_the_start = sheet.start.iter().all(|position| answers.contains_key(position));
        assert_eq!(sheet.cut.is_none(), has_the_start || sheet.pictures.is_some(), "{game}");
        if let Some(cut) = &sheet.cut {
            assert!(sheet.questions.len() >= 50 && cut.contains("with no others"), "{game}: {cut}");
            assert!(blank.contains(cut) && key.contains(cut), "{game}");
        }
    }
}

#[test]
fn a_small_game_has_a_box_for_each_position() {
    for (line, count, label) in [
        ("add-or-double", 97, "128"),
        ("wythoff 6 10", 77, "6 and 10"),
        ("nim 3+4+5", 120, "3+4+5"),
        ("nim 20", 21, "20"),
    ] {
        let sheet = worksheet(&solved(&catalog::read(line).unwrap()));
        assert_eq!(sheet.questions.len(), count, "{line}");
        assert!(sheet.questions.iter().any(|question| question.label == label), "{line}");
    }
}

fn of_rule(text: &str) -> Worksheet {
    worksheet(&solved(&Game::new(Spec::first_example(&catalog::rule("mine", text).unwrap()))))
}

#[test]
fn a_rule_with_no_words_is_printed_without_its_guess() {
    let sheet = of_rule(
        "start = 9\nperiod = 3\ndef moves(n):\n    return range(max(n - 2, 0), n)\nguess = lambda n: n % period > 0\n",
    );
    assert_eq!(sheet.code, "start = 9\ndef moves(n):\n    return range(max(n - 2, 0), n)");
    assert_eq!(sheet.settings, "Settings: start = 9");
}

#[test]
fn a_part_that_leans_on_other_positions_says_so() {
    let sheet = of_rule("start = 0\ndef moves(n):\n    return [(n + 1) % 500]\n");
    assert!(
        sheet
            .cut
            .unwrap()
            .ends_with("100 of its 500 positions are here. Some of their moves lead to positions that are not here.")
    );
}

#[test]
fn positions_that_a_rule_draws_alike_are_told_apart() {
    let sheet = of_rule("start = 2\ndef moves(n):\n    return range(n)\ndef label(n):\n    return 'a\\nb'\n");
    assert!(sheet.questions.iter().map(|question| question.label.as_str()).eq(["0", "1", "2"]));
    assert!(sheet.questions.iter().all(|question| question.board.is_some()));
}
