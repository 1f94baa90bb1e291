//! Where the nodes of a graph stand: in layers from the left, but for those that the user has put somewhere.

use dagre::graph::{Graph, GraphOptions};
use dagre::{EdgeLabel, LayoutOptions, NodeLabel, RankDir};

/// The width and the height that places lie in. A picture stretches it to its own.
pub const BOARD: [i32; 2] = [1000, 500];
/// A node that joins others which were put by hand keeps this far from them.
const APART: i32 = 90;

fn in_layers(count: usize, edges: &[[usize; 2]]) -> Vec<[i32; 2]> {
    let mut graph = Graph::with_options(GraphOptions { directed: true, multigraph: true, compound: true });
    for node in 0..count {
        graph.set_node(node.to_string(), Some(NodeLabel { width: 40.0, height: 40.0, ..NodeLabel::default() }));
    }
    for [from, to] in edges.iter().filter(|[from, to]| from != to) {
        graph.set_edge(from.to_string(), to.to_string(), Some(EdgeLabel::default()), None);
    }
    dagre::layout(&mut graph, Some(LayoutOptions { rankdir: RankDir::LR, ..LayoutOptions::default() }));
    let point = |node: usize| graph.node(&node.to_string()).map_or([None; 2], |label| [label.x, label.y]);
    let points: Vec<[f64; 2]> = (0..count).map(|node| point(node).map(Option::unwrap_or_default)).collect();
    let stretch = |side: usize| {
        let along = || points.iter().map(|point| point[side]);
        let (least, greatest) = (along().fold(f64::INFINITY, f64::min), along().fold(f64::NEG_INFINITY, f64::max));
        // A few nodes stay near each other.
        let scale = (f64::from(BOARD[side]) / (greatest - least)).min(4.0);
        move |own: f64| ((own - least.midpoint(greatest)) * scale).round() as i32 + BOARD[side] / 2
    };
    let [across, down] = [0, 1].map(stretch);
    points.iter().map(|&[x, y]| [across(x), down(y)]).collect()
}

pub fn places(edges: &[[usize; 2]], pinned: &[Option<[i32; 2]>]) -> Vec<[i32; 2]> {
    let mut taken: Vec<[i32; 2]> = pinned.iter().flatten().copied().collect();
    if taken.len() == pinned.len() {
        return taken;
    }
    let layered = in_layers(pinned.len(), edges);
    if taken.is_empty() {
        return layered;
    }
    let distance = |one: [i32; 2], other: [i32; 2]| (one[0] - other[0]).abs().max((one[1] - other[1]).abs());
    let place = |(pinned, wanted): (&Option<[i32; 2]>, [i32; 2])| {
        pinned.unwrap_or_else(|| {
            let grid = (0..=BOARD[0]).step_by(50).flat_map(|x| (0..=BOARD[1]).step_by(50).map(move |y| [x, y]));
            let free = [wanted]
                .into_iter()
                .chain(grid)
                .filter(|&spot| taken.iter().all(|&other| distance(spot, other) >= APART));
            let nearest = free.min_by_key(|&spot| distance(spot, wanted)).unwrap_or(wanted);
            taken.push(nearest);
            nearest
        })
    };
    pinned.iter().zip(layered).map(place).collect()
}
