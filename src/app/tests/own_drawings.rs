//! Trees and graphs that are typed or drawn.

use super::drawn::Drawn;
use super::pointing::{click_at, drag};
use super::*;
use crate::game::Position;
use crate::model::{Choice, Step};
use crate::views::kit::brush;
use egui::{Pos2, vec2};

const BOOK: &str = "tree leaves=[[3,12,8],[2,4,6],[14,5,2]]";

fn line(window: &Window) -> String {
    scene(window).game.spec.without_cosmetics().to_string()
}

/// It is selected, to learn where it is.
fn spot(window: &mut Window, position: Position) -> Pos2 {
    act(window, Action::Select(position));
    brush::last_selection(&window.ctx).unwrap().1.center()
}

fn in_tree(window: &mut Window, path: &[usize]) -> Pos2 {
    let position = scene(window).tree().unwrap().along(path);
    spot(window, position)
}

fn in_graph(window: &mut Window, name: &str) -> Pos2 {
    let position = scene(window).game.offers.graph.as_ref().unwrap().named(name).unwrap();
    spot(window, position)
}

fn type_and_enter(window: &mut Window, text: &str) {
    window.event(egui::Event::Text(text.into()));
    window.run_steps(1);
    press(window, &[Key::Enter]);
}

#[test]
fn the_books_tree_reads_as_in_the_book_and_turns_into_negamax() {
    let mut window = ready(BOOK);
    assert_says(&window, "The root's value is 3");
    assert_says(
        &window,
        "Alpha-beta sees 7 of 9 leaves. With the best move first it would see 5, and with the worst first 9.",
    );
    assert!(["≤2", "β = 3", "MIN"].iter().all(|text| Drawn::of(&window).says(text)));
    assert!(!Drawn::of(&window).says("−2"));
    [Step::OpenOrClose, Step::To(17)].into_iter().for_each(|step| act(&mut window, Action::Step(step)));
    assert_says(&window, "Node [1] is worth at most 2. Now α ≥ β");
    assert_says(&window, "min_value([2, 4, 6], 3, ∞)");
    click(&mut window, "Negamax");
    assert_eq!(scene(&window).step(), Some(17));
    assert_says(&window, "negamax([2, 4, 6], −∞, −3)");
    assert!(Drawn::of(&window).says("≥−2"));
}

#[test]
fn any_game_for_points_is_searched_as_minimax_too() {
    let mut window = ready("either-end [1, 5, 233, 7]");
    act(&mut window, Action::Show(Picture::Search));
    act(&mut window, Action::Choose(Choice::Minimax(true)));
    assert!(Drawn::of(&window).says("221") && !Drawn::of(&window).says("−221"));
    [Step::OpenOrClose, Step::To(1)].into_iter().for_each(|step| act(&mut window, Action::Step(step)));
    assert_says(&window, "Current line: def min_value(position):");
}

#[test]
fn a_tree_is_changed_by_pointer_and_each_change_is_undone() {
    let mut window = ready("tree [[3,12],[2,4]]");
    let leaf = in_tree(&mut window, &[1, 0]);
    click_at(&mut window, leaf);
    type_and_enter(&mut window, "-7");
    assert_eq!(line(&window), "tree leaves=[[3,12],[-7,4]]");
    let [left, right] = [0, 1].map(|child| in_tree(&mut window, &[child]));
    click_at(&mut window, left);
    click(&mut window, "Add a child");
    drag(&mut window, left, right);
    assert_eq!(line(&window), "tree leaves=[[-7,4],[3,12,0]]");
    (0..3).for_each(|_| press_ctrl(&mut window, Key::Z));
    assert_eq!(line(&window), "tree leaves=[[3,12],[2,4]]");
    click(&mut window, "Redo");
    assert_eq!(line(&window), "tree leaves=[[3,12],[-7,4]]");
}

#[test]
fn a_student_fills_in_a_tree_and_the_strikes_are_kept() {
    let mut window = ready("tree [[3,12],[2,4]]");
    press(&mut window, &[Key::H]);
    let [root, left, node, leaf] = [&[][..], &[0], &[1], &[1, 1]].map(|path| in_tree(&mut window, path));
    for (at, value) in [(left, "3"), (node, "2"), (root, "3")] {
        click_at(&mut window, at);
        type_and_enter(&mut window, value);
    }
    assert_says(&window, "A cut is missing below node [1]");
    click_at(&mut window, node.lerp(leaf, 0.6));
    assert_says(&window, "All of it is right.");
    let kept = serde_json::to_string(&window.state().desk().tab.notebook()).unwrap();
    let mut later = ready("tree [[3,12],[2,4]]");
    press(&mut later, &[Key::H]);
    later.state_mut().tab_mut().take_up(serde_json::from_str(&kept).unwrap());
    later.run_steps(3);
    assert_says(&later, "All of it is right.");
}

#[test]
fn a_graph_is_drawn_and_keeps_what_was_moved() {
    let mut window = ready("graph a>b");
    let [a, b] = ["a", "b"].map(|name| in_graph(&mut window, name));
    let free = a.lerp(b, 0.5) + vec2(0.0, 130.0);
    click_at(&mut window, free);
    drag(&mut window, b, free);
    assert_eq!(line(&window), "graph edges=\"a>b b>c\"");
    assert_says(&window, "The first player loses");
    drag(&mut window, a, a - vec2(0.0, 100.0));
    let mut later = ready(&scene(&window).game.to_string());
    assert!(in_graph(&mut later, "a").distance(a - vec2(0.0, 100.0)) < 3.0);
    assert!(in_graph(&mut later, "b").distance(b) < 3.0);
    (0..3).for_each(|_| press_ctrl(&mut window, Key::Z));
    assert_eq!(scene(&window).game.to_string(), "graph edges=\"a>b\"");
}

#[test]
fn a_graph_is_labelled_round_by_round_and_its_draws_come_last() {
    let mut window = ready("graph a>b b>a b>c c>d");
    act(&mut window, Action::Step(Step::OpenOrClose));
    for sentence in
        ["The ends lose, as no move is left: d.", "Round 1. An arrow to a loss wins: c.", "No round settles a and b"]
    {
        assert_says(&window, sentence);
        press(&mut window, &[Key::ArrowRight]);
    }
    assert!(Drawn::of(&ready("graph a>b a>c b>c")).says("mex {0, 1}"));
}

#[test]
fn bad_text_leaves_the_last_good_picture() {
    let mut window = ready(BOOK);
    enter(&mut window, Key::N, "[[3,x]]");
    assert_says(&window, "“x” is not a whole number.");
    assert_eq!(line(&window), BOOK);
}

#[test]
fn a_drawing_that_is_typed_over_leaves_no_places_behind_and_can_be_brought_back() {
    let mut window = ready("graph a>b b>c start=c places=a@0,0");
    let drawn = scene(&window).game.to_string();
    enter(&mut window, Key::N, "s>a");
    assert_eq!(scene(&window).game.to_string(), "graph edges=\"s>a\"");
    click(&mut window, "Bring it back");
    assert_eq!(scene(&window).game.to_string(), drawn);
}

#[test]
fn a_lecturer_types_the_slides_tree_straight_from_the_gallery() {
    let mut window = ready("nim 20");
    press_ctrl(&mut window, Key::G);
    type_and_enter(&mut window, "alpha-beta");
    window.run_steps(3);
    type_and_enter(&mut window, "[[1,-2],[5,4]]");
    click(&mut window, "Step through");
    assert_eq!((line(&window).as_str(), scene(&window).step()), ("tree leaves=[[1,-2],[5,4]]", Some(0)));
}

#[test]
fn a_link_holds_the_switches_of_a_tree() {
    let mut window = ready(BOOK);
    ["Negamax", "Alpha-beta"].into_iter().for_each(|switch| click(&mut window, switch));
    let mut other = ready("nim 20");
    follow(&mut other, &window.state().link().to_string());
    let tree = &scene(&other).choices.tree;
    assert_eq!((line(&other).as_str(), tree.minimax, tree.search.alpha_beta), (BOOK, false, false));
}
