//! A token on a directed graph. The players move it along an edge in turn.

use super::last_move::{LAST, LastMove};
use crate::error::{Result, bad_input};
use crate::game::board::{Layout, Roads};
use crate::game::drawn::Digraph;
use crate::game::drawn::graph::{EDGES, PLACES, START, read_name, read_places};
use crate::game::{
    Amounts, Asked, Definition, Example, Kind, Listings, Move, MoveName, Moves, Notation, Param, Position, Rules,
    Score, Spec, Templates, Turn, Variable, Weight, WinningMove, Words, owned,
};
use crate::store::Datum;
use crate::text::prose::{joined, list};
use crate::text::quoted;
use crate::work::Job;
use std::sync::Arc;

pub fn kind() -> Kind {
    let edges = Notation {
        read: |text| Ok(Digraph::read(text)?.written()),
        check: |spec| Digraph::of(spec).map(drop),
        weight: Weight::Required,
    };
    let start = Notation { read: read_name, check: |_| Ok(()), weight: Weight::Optional };
    let places = |text: &str| read_places(text).map(|_| joined(text.split_whitespace(), " "));
    let example = |title, edges: &str| Example::new(title, [EDGES.is(edges.into())]);
    Kind {
        name: "graph".into(),
        title: "Game graph".into(),
        summary: "Type or draw a graph, and label it back from its ends: wins, losses and draws.".into(),
        aliases: owned(&["gamegraph", "digraph"]),
        params: vec![
            Param::text(EDGES, "Edges", edges),
            Param::text(START, "Start", start),
            LastMove::param(),
            Param::text(PLACES, "Places", Notation { read: places, weight: Weight::Cosmetic, ..start }),
        ],
        size_key: String::new(),
        rule: None,
        build: Box::new(define),
        examples: vec![
            example("With cycles", "a>b a>c b>d b>e c>e c>f d>g e>g e>h f>i i>f i>h h>g"),
            example("With no cycle", "a>b a>c a>d b>d b>e c>d c>f d>e d>g e>g f>g"),
            example("Four nodes", "a>b a>c b>c c>a c>d"),
        ],
        families: Vec::new(),
        problem: None,
    }
}

struct OnGraph {
    graph: Arc<Digraph>,
    /// Where each node's edges lead.
    next: Arc<[Vec<usize>]>,
    stuck: Score,
}

fn define(spec: &Spec) -> Definition {
    let graph = Arc::new(Digraph::of(spec).expect("a spec has been checked"));
    let mut next = vec![Vec::new(); graph.names.len()];
    graph.edges.iter().for_each(|&[from, to]| next[from].push(to));
    let is_normal = spec.get(LAST) == LastMove::Wins;
    let game = Arc::new(OnGraph { graph: graph.clone(), next: next.into(), stuck: Score::loss_if(is_normal) });
    let drawn = game.clone();
    Definition {
        has_grundy: is_normal,
        may_repeat: true,
        is_listed: true,
        opens_on: Some(if graph.has_room() { "drawing" } else { "graph" }),
        boards: Arc::new(move |position: &Position| drawn.roads(position).map_or(Layout::Name, Layout::Graph)),
        listings: Some(game.listings()),
        graph: Some(graph),
        ..Definition::new(game.clone(), game)
    }
}

fn in_python(name: &str) -> String {
    Datum::Text(name.into()).to_string()
}

impl OnGraph {
    fn roads(&self, token: &Position) -> Option<Roads> {
        let places = self.graph.places()?.iter().map(|place| place.map(|along| along as f32));
        Some(Roads {
            nodes: self.graph.names.iter().cloned().zip(places).collect(),
            edges: self.graph.edges.iter().map(|edge| edge.map(|node| node as u64)).collect(),
            is_directed: true,
            tokens: vec![("●".into(), token.first())],
            goal: None,
            turn: String::new(),
        })
    }

    fn listings(&self) -> Listings {
        let name = |&node: &usize| in_python(&self.graph.names[node]);
        let lines = self
            .next
            .iter()
            .enumerate()
            .map(|(node, next)| format!("    {}: [{}],\n", name(&node), joined(next.iter().map(name), ", ")));
        let rule = format!(
            "edges = {{\n{}}}\nstart = {}\n\n\ndef moves(node):\n    return edges[node]",
            lines.collect::<String>(),
            name(&self.graph.start)
        );
        let stuck = if self.stuck == Score::WIN { "WIN" } else { "LOSS" };
        let facts = serde_json::json!({ "rule": rule, "moves_star": "", "result_star": null, "stuck": stuck });
        let recurrence = [
            "A node is a win if some edge leads to a loss.",
            "It is a loss if every edge leads to a win.",
            "What neither rule ever settles is a draw.",
        ];
        let templates = Templates { python: super::asset!("rule.py.j2"), javascript: None, cpp: None };
        Listings {
            function: "value",
            search_variable: "position",
            table_variable: "position",
            literal: |game, position| in_python(&game.words().label(position)),
            variables: &[Variable::After],
            has_formula: false,
            transition: 0,
            ..Listings::new(templates, facts, recurrence.map(String::from).into())
        }
    }
}

impl Rules for OnGraph {
    fn start(&self) -> Position {
        Position::number(self.graph.start as u64)
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        let (next, node) = (self.next.clone(), position.first() as usize);
        let along =
            move |name: MoveName| Move::new(name, Position::number(next[node][name.number as usize - 1] as u64));
        Asked::Now(Turn::new(Moves::new([Amounts::UpTo(self.next[node].len() as u64)], along), self.stuck))
    }
}

impl Words for OnGraph {
    fn sentence(&self) -> String {
        let fate = if self.stuck == Score::WIN { "wins" } else { "loses" };
        format!(
            "A token starts on {}. Two players in turn move it along an arrow. Whoever cannot move {fate}, and endless play is a draw.",
            self.label(&self.start())
        )
    }

    fn axis(&self) -> &str {
        "node that the token is on"
    }

    fn verb(&self) -> &str {
        "go to"
    }

    fn label(&self, position: &Position) -> String {
        self.graph.names[position.first() as usize].clone()
    }

    /// A sentence that began with the bare name would change its case.
    fn describe(&self, position: &Position) -> String {
        format!("node {}", self.label(position))
    }

    fn tell(&self, via: &Move) -> String {
        format!("go to {}", self.label(&via.to))
    }

    fn result_of(&self, _: &Move) -> Option<String> {
        None
    }

    fn tell_either(&self, moves: &[&Move]) -> Option<String> {
        Some(format!("go to {}", list(moves.iter().map(|via| self.label(&via.to)), "or")))
    }

    fn move_prompt(&self) -> &str {
        "a node's name"
    }

    /// Its case counts only where two names differ in nothing else.
    fn read_move(&self, text: &str, from: &Position, turn: &Turn) -> Option<Result<Move>> {
        let text = text.trim();
        let name = ["go to ", "Go to ", "move to ", "to ", "node "]
            .iter()
            .fold(text, |rest, words| rest.strip_prefix(words).unwrap_or(rest));
        let alike =
            |via: &Move| self.graph.named(name).is_none() && self.label(&via.to).to_lowercase() == name.to_lowercase();
        let mut fitting = turn.each_move().filter(|via| self.label(&via.to) == name || alike(via));
        let only = fitting.next().filter(|_| fitting.next().is_none());
        Some(only.ok_or_else(|| bad_input!("No arrow leads from {} to {}.", self.label(from), quoted(name))))
    }

    fn sign(&self, _: MoveName) -> String {
        String::new()
    }

    fn equation(&self, _: &Position, _: &Move) -> Option<String> {
        None
    }

    fn published(&self, via: &Move) -> WinningMove {
        WinningMove::leading_to(Datum::Text(self.label(&via.to)))
    }

    fn draw_headline(&self) -> &str {
        "It is a draw"
    }

    fn explain_draw(&self) -> String {
        "No arrow leads to a loss, but one leads to another draw, so play goes round for ever.".into()
    }
}
