//! With answers hidden, two games that differ only in their answers look the same in every picture.

use super::rule_files::rule;
use super::{game, loaded};
use crate::Method;
use crate::export::Figure;
use crate::game::Game;
use crate::model::{Action, Choice, Picture, Step, Tab};
use crate::work::{Job, Runner, finish};
use eframe::egui::Theme;
use std::collections::BTreeSet;

/// Rules with a hole for what the player gets who has no move, and two ways to fill it.
const RULES: [(&str, [&str; 2]); 6] = [
    ("n = 9\ngoal = 12\nstart = n\ndef moves(n):\n    return [n - t for t in (1, 3) if t <= n]", ["'loss'", "'win'"]),
    (
        "a = 3\nb = 4\nstart = (a, b)\n\
         def moves(a, b):\n    return [(i, b) for i in range(a)] + [(a, j) for j in range(b)]",
        ["'loss'", "'win'"],
    ),
    ("n = 6\nstart = n\ndef moves(n):\n    return [n - t for t in (1, 2) if t <= n]", ["'loss'", "'draw'"]),
    ("n = 4\nstart = n\ndef moves(n):\n    return [n - 1, n % 4 + 1] if n else []", ["'loss'", "'win'"]),
    ("n = 6\nstart = n\ndef scored_moves(n):\n    return [(t, n - t) for t in (1, 2) if t <= n]", ["0", "17"]),
    (
        "start = (0, 3)\ndef row(i, j):\n    return [2, 7, 4], i, j\n\
         def scored_moves(i, j):\n    return [(1, (i + 1, j)), (2, (i, j - 1))] if i < j else []",
        ["0", "17"],
    ),
];

/// A game that splits always ends in a loss. So its twins differ in one move, deep inside, to a part that has as many
/// parts below it and another Grundy value.
const SPLITTING: &str = "n = 30\nstart = n\ndef split_moves(n):\n    \
    near_the_end = {0: [], 1: [], 2: [(0,), (1,)], 3: [(1,)], 4: [(3,)], 15: [(HOLE,)]}\n    \
    return near_the_end.get(n, [(2, 4), (n - 1,)] if n > 15 else [])";

fn twins() -> Vec<[Game; 2]> {
    let lines = ["nim 9", "nim 2+3 take=any", "divisor 9", "count-up 9", "graph a>b a>c b>c b>d c>e d>e"];
    let built_in = lines.map(|line| ["wins", "loses"].map(|last| game(&format!("{line} last={last}"))));
    let written = RULES.map(|(text, endings)| {
        endings.map(|ending| {
            let text = format!("{text}\ndef result(at):\n    return {ending} if at in (0, (0, 0)) else None\n");
            loaded(&rule(&text, "").unwrap())
        })
    });
    let splitting = ["2", "4"].map(|part| loaded(&rule(&SPLITTING.replace("HOLE", part), "").unwrap()));
    built_in.into_iter().chain(written).chain([splitting]).collect()
}

/// The picture as it opens and at some of its steps, each under one heading for all games.
fn drawn(game: &Game, picture: Picture, hidden: bool) -> Vec<String> {
    let mut tab = Tab::new(game, hidden);
    let mut actions = vec![Action::Show(picture)];
    if picture == Picture::Listing {
        actions.push(Action::Choose(Choice::Method(Method::Formula)));
    }
    if picture.stepper(game).is_some() {
        actions.extend([Step::OpenOrClose, Step::To(4), Step::To(9), Step::To(usize::MAX)].map(Action::Step));
    }
    let draw = |action| {
        tab.apply(action);
        (0..3).for_each(|_| tab.refresh(&Runner::Inline));
        let mut figure = Figure::new(tab.scene.clone(), Default::default(), Theme::Light);
        figure.heading = Some(("A game".into(), "Its rules.".into()));
        finish(figure.to_svg(&Job::default())).unwrap()
    };
    actions.into_iter().map(draw).collect()
}

/// The paper, a hidden cell and its outline. A larger number has more of them.
const BLANK: [&str; 4] = ["#ffffff", "#f5f3ee", "#cfcbc1", "#8a8577"];

/// The colour of each shape, in no order and in no place.
fn colours(svg: &str) -> String {
    let shapes = svg.lines().filter(|line| !line.starts_with("<text"));
    let mut colours: Vec<&str> =
        shapes.flat_map(|shape| shape.split('"')).filter(|part| part.starts_with('#')).collect();
    colours.retain(|colour| !BLANK.contains(colour));
    colours.sort_unstable();
    colours.join("\n")
}

#[test]
fn no_picture_depends_on_a_hidden_answer() {
    // No switch turns its answers round, so its numbers differ too.
    let can_i_win = ["can-i-win 4 10", "can-i-win 4 11"].map(game);
    let pairs = twins().into_iter().map(|twins| (twins, true)).chain([(can_i_win, false)]);
    let (mut leaks, mut pictures) = (Vec::new(), BTreeSet::new());
    for (pair, (twins, read_alike)) in pairs.enumerate() {
        let [one, other] = twins.each_ref().map(|game| drawn(game, Picture::Search, false));
        assert_ne!(colours(&one[0]), colours(&other[0]), "pair {pair} has the same answers");
        for picture in Picture::offered(&twins[0]) {
            pictures.insert(picture.word());
            let draws_the_odd_move = picture == Picture::Graph && twins[0].offers.parts_of.is_some();
            let shows_the_rules = draws_the_odd_move || matches!(picture, Picture::Listing | Picture::Compare);
            let compared = |svg: &String| if read_alike && !shows_the_rules { svg.clone() } else { colours(svg) };
            let [one, other] =
                twins.each_ref().map(|game| drawn(game, picture, true).iter().map(compared).collect::<Vec<_>>());
            // Its steps go along that move.
            let alike = if draws_the_odd_move { 1 } else { usize::MAX };
            for (step, (one, other)) in
                one.iter().zip(&other).take(alike).enumerate().filter(|(_, (one, other))| one != other)
            {
                let lines = one.lines().zip(other.lines()).find(|(one, other)| one != other);
                leaks.push(format!("pair {pair}, {picture:?}, {step}: {lines:?}"));
            }
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
    assert_eq!(pictures, Picture::words().collect());
}

#[test]
fn a_hidden_tree_shows_its_leaves_and_neither_a_value_nor_a_cut() {
    let twins = ["tree [[3,9],[2,8],[7,5]]", "tree [[2,9],[8,3],[5,7]]"].map(game);
    for picture in [Picture::Search, Picture::Strategy] {
        let shapes = |game: &Game, hidden: bool| {
            let mut svgs = drawn(game, picture, hidden);
            svgs.iter_mut().for_each(|svg| *svg = svg.lines().filter(|line| !line.starts_with("<text")).collect());
            svgs
        };
        assert_ne!(shapes(&twins[0], false), shapes(&twins[1], false));
        assert_eq!(shapes(&twins[0], true), shapes(&twins[1], true));
    }
    let opening = drawn(&twins[0], Picture::Search, true).remove(0);
    assert_eq!(opening.matches(">5</text>").count(), 1);
}
