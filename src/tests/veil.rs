//! With answers hidden, two games that differ only in their answers look the same in every picture.

use super::game;
use super::rule_files::rule;
use crate::export::Figure;
use crate::game::Game;
use crate::model::{Action, Picture, Step, Tab};
use crate::work::{Job, Runner, finish};
use eframe::egui::Theme;

/// Rules with a hole for what the player gets who has no move, and two ways to fill it.
const RULES: [(&str, [&str; 2]); 5] = [
    ("n = 9\nstart = n\ndef moves(n):\n    return [n - t for t in (1, 3) if t <= n]", ["'loss'", "'win'"]),
    (
        "a = 3\nb = 4\nstart = (a, b)\n\
         def moves(a, b):\n    return [(i, b) for i in range(a)] + [(a, j) for j in range(b)]",
        ["'loss'", "'win'"],
    ),
    ("n = 6\nstart = n\ndef moves(n):\n    return [n - t for t in (1, 2) if t <= n]", ["'loss'", "'draw'"]),
    ("n = 4\nstart = n\ndef moves(n):\n    return [n - 1, n % 4 + 1] if n else []", ["'loss'", "'win'"]),
    ("n = 6\nstart = n\ndef scored_moves(n):\n    return [(t, n - t) for t in (1, 2) if t <= n]", ["0", "17"]),
];

fn twins() -> Vec<[Game; 2]> {
    let lines = ["nim 9", "nim 2+3 take=any", "divisor 9", "count-up 9"];
    let built_in = lines.map(|line| ["wins", "loses"].map(|last| game(&format!("{line} last={last}"))));
    let written = RULES.map(|(text, endings)| {
        endings.map(|ending| {
            let text = format!("{text}\ndef result(at):\n    return {ending} if at in (0, (0, 0)) else None\n");
            finish(rule(&text, "").unwrap().loaded(&Job::default())).unwrap()
        })
    });
    built_in.into_iter().chain(written).collect()
}

/// The picture as it opens and at some of its steps, each under one heading for all games.
fn drawn(game: &Game, picture: Picture, hidden: bool) -> Vec<String> {
    let mut tab = Tab::new(game, hidden);
    let mut actions = vec![Action::Show(picture)];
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

#[test]
fn no_picture_depends_on_a_hidden_answer() {
    let mut leaks = Vec::new();
    for (pair, twins) in twins().iter().enumerate() {
        let [one, other] = twins.each_ref().map(|game| drawn(game, Picture::Search, false));
        assert_ne!(one[0], other[0], "pair {pair} has the same answers");
        // These two name the rules, which do differ.
        let names_the_rules = |picture| matches!(picture, Picture::Listing | Picture::Compare);
        for picture in Picture::offered(&twins[0]).filter(|&picture| !names_the_rules(picture)) {
            let [one, other] = twins.each_ref().map(|game| drawn(game, picture, true));
            for (step, (one, other)) in one.iter().zip(&other).enumerate() {
                if let Some(lines) = one.lines().zip(other.lines()).find(|(one, other)| one != other) {
                    leaks.push(format!("pair {pair}, {picture:?}, {step}: {lines:?}"));
                }
            }
        }
    }
    assert!(leaks.is_empty(), "{}", leaks.join("\n"));
}
