//! How much of a tree shows, how a graph is stepped, and a table's own variables.

use super::drawn::{Drawn, LOSS, WIN};
use super::*;
use crate::model::diagram::{Diagram, Role};
use crate::model::{Seen, Step};

fn diagram(window: &Window) -> &Diagram {
    scene(window).computed.shown().unwrap()
}

#[test]
fn a_tree_opens_on_all_that_can_be_read_and_no_two_nodes_overlap() {
    for (line, least) in
        [("nim 20", 46), ("nim 60", 136), ("can-i-win 10 11", 100), ("divisor 30", 20), ("nim 10^6", 30), ("chomp", 20)]
    {
        let mut window = ready(line);
        press(&mut window, &[Key::Num3]);
        assert!(diagram(&window).shown >= least, "{line}: {}", diagram(&window).shown);
        let drawn = Drawn::of(&window);
        assert!(!drawn.says("Only a part"), "{line}");
        let nodes: Vec<_> = [LOSS, WIN].iter().flat_map(|fill| drawn.rects_of(fill)).collect();
        let has_twin = |place: usize| nodes[..place].iter().any(|other| other.shrink(0.5).intersects(nodes[place]));
        assert!(!(0..nodes.len()).any(has_twin), "{line}");
    }
}

#[test]
fn a_wrapped_tree_keeps_every_call_under_its_caller() {
    let mut window = ready("nim 60");
    press(&mut window, &[Key::Num3]);
    let nodes = &diagram(&window).nodes;
    assert!(nodes.iter().any(|node| matches!(node.role, Role::Echo(_))));
    for (node, (parent, name)) in nodes.iter().filter_map(|node| Some((node, node.from?))) {
        let parent = &nodes[parent as usize];
        assert_eq!((parent.level + 1, parent.position.first()), (node.level, node.position.first() + name.number));
    }
    press(&mut window, &[Key::ArrowRight; 40]);
    assert_eq!(scene(&window).choices.selected.first(), 20);
}

#[test]
fn a_graph_is_labelled_back_from_its_ends_and_a_draw_only_at_the_last() {
    for line in ["nim 12", "chase"] {
        let mut window = ready(line);
        act(&mut window, Action::Show(Picture::Graph));
        act(&mut window, Action::Step(Step::OpenOrClose));
        let seen = |window: &Window| {
            Vec::from_iter(diagram(window).nodes.iter().map(|node| scene(window).seen_so_far(&node.position)))
        };
        assert_eq!(seen(&window).iter().filter(|&&seen| seen != Seen::Unknown).count(), 1, "{line}");
        let last = scene(&window).step_count().unwrap() - 1;
        act(&mut window, Action::Step(Step::To(last - 1)));
        assert!(seen(&window).iter().all(|seen| matches!(*seen, Seen::WIN | Seen::LOSS | Seen::Unknown)), "{line}");
        act(&mut window, Action::Step(Step::To(last)));
        assert_eq!(
            seen(&window),
            Vec::from_iter(diagram(&window).nodes.iter().map(|node| scene(&window).seen(&node.position)))
        );
    }
}

#[test]
fn a_table_has_the_games_own_variables() {
    let drawn = Drawn::of(&ready("stone-game-2"));
    for expected in ["M →", "lead(i, M) = the largest of", "lead(0, 1) = max(2 − lead(1, 1), 9 − lead(2, 2))"] {
        assert!(drawn.says(expected), "{expected}");
    }
}
