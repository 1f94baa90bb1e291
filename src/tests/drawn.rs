//! Trees and graphs that are typed, against a plain alpha-beta and a plain labelling.

use super::game;
use crate::catalog;
use crate::explain::exercise::{self, Work};
use crate::explain::listing::{self, Request};
use crate::explain::trace::Rounds;
use crate::game::drawn::{BOARD, Digraph, Tree, graph, tree};
use crate::game::{Outcome, Position, Score, Values};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::pruning::ALPHA_BETA;
use crate::solve::search::Options;
use crate::text::prose::joined;
use crate::work::{Job, finish};
use serde_json::{Value as Json, json};

/// Of any shape, with many equal leaves.
pub fn random_tree(random: &mut fastrand::Rng, depth: u32) -> String {
    let children = (0..random.usize(1..=3)).map(|_| match depth > 1 && random.u8(..5) > 0 {
        true => random_tree(random, depth - 1),
        false => random.i8(-4..=6).to_string(),
    });
    format!("[{}]", children.collect::<Vec<_>>().join(","))
}

pub fn random_graph(random: &mut fastrand::Rng, nodes: usize, may_come_round: bool) -> String {
    let edges = (0..random.usize(1..=2 * nodes)).map(|_| {
        let from = random.usize(..nodes - 1);
        format!("n{from}>n{}", random.usize(if may_come_round { 0 } else { from + 1 }..nodes))
    });
    edges.collect::<Vec<_>>().join(" ")
}

/// As the books have it. With no window it is minimax.
pub fn plain_value(node: &Json, is_max: bool, window: Option<[i64; 2]>, path: &[usize], pruned: &mut Vec<Json>) -> i64 {
    let Some(children) = node.as_array() else { return node.as_i64().unwrap() };
    let (mut best, mut window) = (if is_max { i64::MIN } else { i64::MAX }, window);
    for (place, child) in children.iter().enumerate() {
        let path = [path, &[place]].concat();
        if window.is_some_and(|[alpha, beta]| alpha >= beta) {
            pruned.push(json!(path));
            continue;
        }
        let value = plain_value(child, !is_max, window, &path, pruned);
        best = if is_max { best.max(value) } else { best.min(value) };
        window = window.map(|[alpha, beta]| if is_max { [alpha.max(best), beta] } else { [alpha, beta.min(best)] });
    }
    best
}

/// Each node's outcome and the round that settles it, by sweeps until nothing changes.
pub fn plain_labels(graph: &Digraph, stuck: Outcome) -> Vec<Option<(Outcome, usize)>> {
    let mut labels: Vec<Option<(Outcome, usize)>> = vec![None; graph.names.len()];
    for round in 0..labels.len() {
        let before = labels.clone();
        for (node, label) in labels.iter_mut().enumerate().filter(|(_, label)| label.is_none()) {
            let next = graph.edges.iter().filter(|edge| edge[0] == node);
            let next: Vec<_> = next.map(|edge| before[edge[1]].map(|label| label.0)).collect();
            if next.is_empty() {
                *label = Some((stuck, round));
            } else if next.contains(&Some(Outcome::Loss)) {
                *label = Some((Outcome::Win, round));
            } else if next.iter().all(|&outcome| outcome == Some(Outcome::Win)) {
                *label = Some((Outcome::Loss, round));
            }
        }
    }
    labels
}

fn plain_grundy(graph: &Digraph, node: usize) -> u64 {
    let near: Vec<u64> = graph.next_to(node).map(|to| plain_grundy(graph, to)).collect();
    (0..).find(|value| !near.contains(value)).unwrap()
}

fn solved(line: &str) -> Json {
    serde_json::to_value(game(line).solve(Method::Auto).unwrap()).unwrap()
}

#[test]
fn a_tree_has_the_value_the_best_moves_and_the_cuts_of_a_plain_alpha_beta() {
    let (mut random, mut cuts) = (fastrand::Rng::with_seed(28), 0);
    for case in 0..300 {
        let (leaves, is_max) = (random_tree(&mut random, 1 + case % 5), random.bool());
        let (root, mut pruned): (Json, _) = (serde_json::from_str(&leaves).unwrap(), Vec::new());
        let value = plain_value(&root, is_max, Some([i64::MIN, i64::MAX]), &[], &mut pruned);
        let children = root.as_array().unwrap().iter().zip(0..);
        let best = children.filter(|(child, _)| plain_value(child, !is_max, None, &[], &mut Vec::new()) == value);
        let best: Vec<Json> = best.map(|(_, place)| json!({ "to": [place] })).collect();
        let found = solved(&format!("tree leaves={leaves} first={}", if is_max { "max" } else { "min" }));
        cuts += pruned.len();
        let wanted = json!([value, if is_max { value } else { -value }, best, pruned]);
        assert_eq!(json!([found["value"], found["score"], found["best_moves"], found["pruned"]]), wanted, "{leaves}");
    }
    assert!(cuts > 200);
}

#[test]
fn every_node_of_a_graph_has_the_label_of_a_plain_labelling_and_a_place_of_its_own() {
    let (mut random, mut draws) = (fastrand::Rng::with_seed(29), 0);
    for case in 0..200 {
        let (edges, is_normal) = (random_graph(&mut random, 2 + case % 12, case % 3 > 0), random.bool());
        let game = game(&format!("graph edges=\"{edges}\" last={}", if is_normal { "wins" } else { "loses" }));
        let (graph, planner) = (game.offers.graph.as_ref().unwrap(), Planner::for_drawing(&game));
        finish(planner.solve_once(&Job::default())).unwrap();
        let labels = plain_labels(graph, if is_normal { Outcome::Loss } else { Outcome::Win });
        let rounds = finish(Rounds::of(&planner, false, &Job::default())).unwrap();
        for (label, node) in labels.into_iter().zip(0..) {
            let answer = planner.known().answer(&Position::number(node)).unwrap();
            let wanted = (label.map_or(Outcome::Draw, |label| label.0), label.map(|label| label.1 as u64));
            assert_eq!((answer.outcome, answer.moves_to_end), wanted, "{game}, node {node}");
            let step = label.map_or(rounds.settled.len() - 1, |label| label.1);
            assert_eq!(rounds.step_of(&Position::number(node)), step, "{game}, node {node}");
            if is_normal && !planner.known().has_cycle() {
                assert_eq!(answer.grundy, Some(plain_grundy(graph, node as usize)), "{game}, node {node}");
            }
            draws += usize::from(label.is_none());
        }
        let places = graph.places().unwrap();
        for (rank, place) in places.iter().enumerate() {
            let is_inside = (0..2).all(|side| (0..=BOARD[side]).contains(&place[side]));
            assert!(is_inside && !places[..rank].contains(place), "{edges}");
        }
    }
    assert!(draws > 50);
}

#[test]
fn trees_and_graphs_are_read_as_people_write_them() {
    for text in ["[[3,-12],[2]]", " [ [3, −12],\r\n [2], ]", "((3 -12) (2))", "{{3;-12};{2}}", "[3,-12],[2]"] {
        assert_eq!(Tree::read(text).unwrap().written(0), "[[3,-12],[2]]", "{text}");
    }
    for text in ["A>b A>c b>c", "A->b, A -> c; b→c", "A: b c\nb: c", "A b\r\nA c\r\nb c\r\n", "A: b, c; b>c"] {
        assert_eq!(Digraph::read(text).unwrap().written(), "A>b A>c b>c", "{text}");
    }
    assert_eq!(solved("graph edges=\"1 2\n2 3\" start=2")["winning_moves"], json!([{ "to": "3" }]));
}

#[test]
fn bad_text_is_marked_where_it_is_wrong() {
    let wrong = |text: &'static str, fault: crate::error::Fault| {
        let [start, end] = fault.span.unwrap();
        (start, &text[start as usize..end as usize])
    };
    for (text, wanted) in
        [("[[3,x],[2]]", (4, "x")), ("[[3,1.5]]", (4, "1.5")), ("[[3],[2]", (0, "[")), ("[3,[]]", (3, "[]"))]
    {
        assert_eq!(wrong(text, Tree::read(text).err().unwrap()), wanted, "{text}");
    }
    for (text, wanted) in [("a>b c>", (5, ">")), ("a-b", (1, "-")), ("a>b c", (4, "c")), ("a b c", (0, "a"))] {
        assert_eq!(wrong(text, Digraph::read(text).err().unwrap()), wanted, "{text}");
    }
    assert!(catalog::read("graph edges=\"a>b\" start=B").unwrap_err().to_string().contains("not one of the nodes"));
}

#[test]
fn ten_thousand_leaves_or_edges_and_a_hundred_levels_are_solved() {
    assert_eq!(solved(&format!("tree leaves=[{}]", joined(0..10_000, ",")))["value"], 9_999);
    assert_eq!(solved(&format!("tree leaves={}7{}", "[".repeat(100), "]".repeat(100)))["value"], 7);
    let chain = joined((0..10_000).map(|node| format!("{node}>{}", node + 1)), " ");
    assert_eq!(solved(&format!("graph edges=\"{chain}\""))["can_win"], false);
}

#[test]
fn edits_change_what_they_name_and_nothing_else() {
    let read = Tree::read("[[3,12],[2]]").unwrap();
    let edited = |path: &[usize], edit| read.edited(&read.along(path), edit).unwrap().0;
    assert_eq!(edited(&[0, 1], tree::Edit::SetLeaf(-5)), "[[3,-5],[2]]");
    assert_eq!(edited(&[0, 1], tree::Edit::AddChild), "[[3,[12]],[2]]");
    assert_eq!(edited(&[1, 0], tree::Edit::Remove), "[[3,12],2]");
    assert_eq!(edited(&[1], tree::Edit::MoveTo(0)), "[[2],[3,12]]");
    assert_eq!([true, false].map(|is_best| read.sorted(is_best)), ["[[3,12],[2]]", "[[2],[12,3]]"]);

    let before = game("graph edges=\"a>b b>c\" start=b");
    let drawn = before.offers.graph.as_ref().unwrap();
    let edited = |edit| before.with(&drawn.edited(edit).unwrap().0).unwrap().offers.graph.clone().unwrap();
    assert_eq!(edited(graph::Edit::Join([2, 0])).written(), "a>b b>c c>a");
    let without = edited(graph::Edit::Remove(0));
    assert_eq!((without.written(), without.start), ("b>c".into(), 0));
    let (moved, places) = (edited(graph::Edit::Move(1, [7, 9])), drawn.places().unwrap());
    assert_eq!(moved.places().unwrap(), [places[0], [7, 9], places[2]]);
}

#[test]
fn the_programs_of_trees_and_graphs_print_their_answers() {
    let (mut random, file) = (fastrand::Rng::with_seed(30), tempfile::NamedTempFile::new().unwrap());
    let printed = |line: &str, request: Request| {
        let listing = finish(listing::write(&Planner::new(&game(line)), request, &Job::default())).unwrap();
        std::fs::write(&file, listing.text()).unwrap();
        let printed = super::listings::output_of(std::process::Command::new("python3").arg(file.path()));
        printed.lines().next().unwrap().rsplit(' ').next().unwrap().to_owned()
    };
    for case in 0..12 {
        let line = format!("tree leaves={} first={}", random_tree(&mut random, 4), ["max", "min"][case % 2]);
        let (method, field) = if case % 3 == 0 { (Method::Table, "score") } else { (Method::Memo, "value") };
        let options = Options { alpha_beta: case < 8, ..ALPHA_BETA };
        let request = Request { method, options, minimax: case % 4 < 2, ..Request::default() };
        assert_eq!(printed(&line, request), solved(&line)[field].to_string(), "{line}");
        let line = format!("graph edges=\"{}\"", random_graph(&mut random, 6, method == Method::Table));
        let request = Request { method, ..Request::default() };
        assert_eq!(printed(&line, request), solved(&line)["can_win"].to_string(), "{line}");
    }
}

#[test]
fn a_tree_that_is_filled_in_by_hand_is_told_its_first_mistake() {
    let game = game("tree leaves=[[3,12,8],[2,1,6],[14,5,2]]");
    let (tree, planner) = (game.offers.tree.clone().unwrap(), Planner::for_drawing(&game));
    let told = |values: &[(&[usize], i64)], struck: &[&[usize]]| {
        let mark = |&(path, value): &(&[usize], i64)| -> (Position, Score) {
            (tree.along(path), tree.turned(&tree.along(path), value))
        };
        let (marks, struck) = (values.iter().map(mark).collect(), struck.iter().map(|path| tree.along(path)).collect());
        let work = Work { marks, struck, alpha_beta: true, minimax: true };
        let checked = finish(exercise::check(&planner, &tree, &work, &Job::default())).unwrap();
        checked.mistake.map_or(format!("complete: {}", checked.is_complete), |mistake| mistake.why)
    };
    let cuts: &[&[usize]] = &[&[1, 1], &[1, 2]];
    for (found, wanted) in [
        (told(&[(&[0], 12), (&[2], 7)], &[]), "Node [0] is not worth 12. That is the worst choice for MIN"),
        (told(&[(&[2], 7)], &[&[0, 2]]), "Leaf [0,2] is not cut. Above it α = −∞ and β = 3 by then"),
        (told(&[(&[], 3)], &cuts[..1]), "A cut is missing below node [1]: there α = 3 and β = 2"),
        (told(&[(&[0], 3), (&[], 3)], cuts), "complete: false"),
        (told(&[(&[0], 3), (&[1], 2), (&[2], 2), (&[], 3)], cuts), "complete: true"),
        (told(&[(&[0], 3), (&[1], 1), (&[2], 2), (&[], 3)], cuts), "complete: true"),
    ] {
        assert!(found.starts_with(wanted), "{found}");
    }
}
