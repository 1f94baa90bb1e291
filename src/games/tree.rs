//! A game tree as the textbooks have it: MAX and MIN take turns by level, and each leaf is MAX's payoff.

use crate::error::{Result, bad_input};
use crate::explain::typed::naming::items_of;
use crate::game::board::{Layout, Roads};
use crate::game::drawn::Tree;
use crate::game::drawn::tree::{LEAVES, read_payoff};
use crate::game::{
    Amounts, Asked, Choice, Choosable, Definition, Example, Key, Kind, Listings, Move, MoveName, Moves, Notation,
    Param, Position, Rules, Score, Spec, Templates, Turn, Valuation, Variable, Weight, WinningMove, Words, owned,
};
use crate::store::{Datum, Group};
use crate::text::prose::{joined, shortened, signed_if_negative};
use crate::text::quoted;
use crate::work::Job;
use std::sync::Arc;

const FIRST: Key<Player> = Key::new("first");
/// A larger tree is played by its buttons.
const MOST_ON_A_BOARD: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    Max,
    Min,
}

impl Choosable for Player {
    fn all() -> Vec<Self> {
        vec![Self::Max, Self::Min]
    }

    fn choice(self) -> Choice {
        if self == Self::Max { Choice::new("max", "MAX") } else { Choice::new("min", "MIN") }
    }
}

pub fn kind() -> Kind {
    let notation =
        Notation { read: |text| Ok(Tree::read(text)?.written(0)), check: |_| Ok(()), weight: Weight::Required };
    let example = |title, leaves: &str| Example::new(title, [LEAVES.is(leaves.into())]);
    Kind {
        name: "tree".into(),
        title: "Game tree".into(),
        summary: "Type or draw a tree, and step through minimax and alpha-beta.".into(),
        aliases: owned(&["gametree", "minimax"]),
        params: vec![Param::text(LEAVES, "Leaves", notation), Param::choice(FIRST, "At the root")],
        size_key: String::new(),
        rule: None,
        build: Box::new(define),
        examples: vec![
            example("Two levels", "[[3,12,8],[2,4,6],[14,5,2]]"),
            example("Three levels", "[[[4,7],[9,1]],[[2,3],[8,6]]]"),
            example("A cut two levels down", "[[[[6,8],[4,9]],[[7,10],[1,3]]],[[[5,11],[2,12]],[[13,0],[14,15]]]]"),
            example("Leaves at any depth", "[5,[7,[2,9]],[[3,-1],8]]"),
        ],
        families: Vec::new(),
        problem: None,
    }
}

struct OfTree(Arc<Tree>);

fn define(spec: &Spec) -> Definition {
    let read = Tree::read(&spec.get(LEAVES)).expect("a spec's text has been read");
    let tree = Arc::new(Tree { min_is_first: spec.get(FIRST) == Player::Min, ..read });
    let (game, roads) = (Arc::new(OfTree(tree.clone())), roads(&tree));
    let with_token = move |position: &Position| {
        let tokens = vec![("●".into(), position.first())];
        roads.clone().map_or(Layout::Name, |roads| Layout::Graph(Roads { tokens, ..roads }))
    };
    Definition {
        valuation: Valuation::Lead,
        is_listed: true,
        opens_on: Some("search"),
        boards: Arc::new(with_token),
        listings: Some(listings(&tree)),
        tree: Some(tree),
        ..Definition::new(game.clone(), game)
    }
}

/// The leaves stand side by side, and each other node over its children.
fn roads(tree: &Tree) -> Option<Roads> {
    if tree.nodes.len() > MOST_ON_A_BOARD {
        return None;
    }
    let (mut nodes, mut next) = (vec![(String::new(), [0.0; 2]); tree.nodes.len()], tree.leaf_count() as f32);
    for (number, node) in tree.nodes.iter().enumerate().rev() {
        let (name, across) = match node.children.first().zip(node.children.last()) {
            Some((&first, &last)) => {
                let sign = if tree.is_mins(&Position::number(number as u64)) { "▼" } else { "▲" };
                (sign.into(), f32::midpoint(nodes[first].1[0], nodes[last].1[0]))
            }
            None => {
                next -= 1.0;
                (signed_if_negative(node.payoff), next)
            }
        };
        nodes[number] = (name, [across, node.depth as f32 * 1.3]);
    }
    let edges = tree.nodes.iter().zip(0..).filter_map(|(node, number)| Some([node.parent? as u64, number])).collect();
    Some(Roads { nodes, edges, is_directed: true, tokens: Vec::new(), goal: None, turn: String::new() })
}

fn listings(tree: &Tree) -> Listings {
    let python = |python| Templates { python, javascript: None, cpp: None };
    let facts = serde_json::json!({
        "rule": format!("tree = {}", tree.written(0).replace(',', ", ")), "min_is_first": tree.min_is_first,
        "moves_star": "", "result_star": "", "round": "layer",
    });
    let recurrence = [
        "A leaf is worth its number.",
        "A MAX node is worth the largest of its children, and a MIN node the smallest.",
        "Alpha-beta leaves a node once α ≥ β: α is what MAX is sure of on the way there, and β what MIN is.",
    ];
    Listings {
        includes: vec![("scored", python(super::asset!("scored.py.j2")))],
        function: "negamax",
        search_variable: "node",
        table_variable: "position",
        literal: |game, position| {
            let written = game.offers.tree.as_ref().map(|tree| tree.written(position.first() as usize));
            shortened(&written.unwrap_or_default().replace(',', ", "), 36)
        },
        variables: &[Variable::Worth, Variable::Best, Variable::Alpha, Variable::Beta],
        has_formula: false,
        ..Listings::new(python(super::asset!("tree.py.j2")), facts, recurrence.map(String::from).into())
    }
}

impl Rules for OfTree {
    fn start(&self) -> Position {
        Position::number(0)
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        let (tree, number, node) = (self.0.clone(), position.first() as usize, self.0.at(position));
        let to_child = move |name: MoveName| {
            Move::new(name, Position::number(tree.nodes[number].children[name.number as usize - 1] as u64))
        };
        let moves = Moves::new([Amounts::UpTo(node.children.len() as u64)], to_child);
        Asked::Now(Turn::new(moves, self.0.turned(position, node.payoff)))
    }
}

impl Words for OfTree {
    fn sentence(&self) -> String {
        let first = if self.0.min_is_first { "MIN" } else { "MAX" };
        format!("MAX and MIN in turn choose a child, {first} first. MAX wants a large leaf, and MIN a small one.")
    }

    fn axis(&self) -> &str {
        "node's path from the root, counted from 0"
    }

    fn verb(&self) -> &str {
        "go to"
    }

    fn label(&self, position: &Position) -> String {
        if position.first() == 0 { "root".into() } else { self.spelling(position) }
    }

    fn spelling(&self, position: &Position) -> String {
        format!("[{}]", joined(self.0.path(position.first() as usize), ","))
    }

    fn describe(&self, position: &Position) -> String {
        let noun = if self.0.leaf(position).is_some() { "leaf" } else { "node" };
        if position.first() == 0 { "the root".into() } else { format!("{noun} {}", self.label(position)) }
    }

    fn tell(&self, via: &Move) -> String {
        format!("go to {}", self.label(&via.to))
    }

    fn result_of(&self, _: &Move) -> Option<String> {
        None
    }

    fn tell_either(&self, _: &[&Move]) -> Option<String> {
        None
    }

    fn move_prompt(&self) -> &str {
        "a child, from 0"
    }

    /// By its place among the children, by its path, or as "leaf 12".
    fn read_move(&self, text: &str, _: &Position, turn: &Turn) -> Option<Result<Move>> {
        let mut typed = items_of(text);
        let leaf = match &typed[..] {
            [word, number] if word == "leaf" => read_payoff(number).ok(),
            _ => None,
        };
        typed.retain(|word| word != "child" && word != "node");
        let fits = |via: &Move| match leaf {
            Some(_) => self.0.leaf(&via.to) == leaf,
            None => typed == [(via.name.number - 1).to_string()] || typed == items_of(&self.spelling(&via.to)),
        };
        let last = turn.move_count().saturating_sub(1);
        let refusal = || bad_input!("{} is no child. Give its place, from 0 at the left to {last}.", quoted(text));
        Some(turn.each_move().find(fits).ok_or_else(refusal))
    }

    fn sign(&self, _: MoveName) -> String {
        String::new()
    }

    fn equation(&self, _: &Position, _: &Move) -> Option<String> {
        None
    }

    fn published(&self, via: &Move) -> WinningMove {
        let path = self.0.path(via.to.first() as usize).into_iter().map(|place| Datum::Int(place as i64));
        WinningMove::leading_to(Datum::Group(Group::List, path.collect()))
    }

    fn headline(&self, score: Score) -> Option<String> {
        Some(format!("The root's value is {}", signed_if_negative(self.0.turned(&self.start(), score.0).0)))
    }
}
