//! A directed graph with named nodes, which are numbered as they are first named.

use super::{edges, placing};
use crate::error::{Result, bad_input};
use crate::game::{Change, Key, Position, Spec};
use crate::text::prose::joined;
use crate::text::quoted;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, OnceLock};

pub use edges::read_name;

pub const EDGES: Key<Arc<str>> = Key::new("edges");
pub const START: Key<Arc<str>> = Key::new("start");
pub const PLACES: Key<Arc<str>> = Key::new("places");

/// A larger one has no drawing of its own.
pub const MOST_DRAWN: [usize; 2] = [60, 150];

/// On the board: what a node needs for its name.
const NODE_ROOM: i32 = 45;

/// Across and down the [`BOARD`](placing::BOARD).
pub type Place = [i32; 2];

#[derive(Clone, Default)]
pub struct Digraph {
    pub names: Vec<String>,
    pub edges: Vec<[usize; 2]>,
    pub start: usize,
    /// Where the user has put each node.
    pinned: Vec<Option<Place>>,
    places: OnceLock<Option<Vec<Place>>>,
}

#[derive(Clone)]
pub enum Edit {
    Add(Place),
    Move(usize, Place),
    /// Adds the edge, or takes it away if it is there.
    Join([usize; 2]),
    Remove(usize),
    Rename(usize, String),
    StartAt(usize),
    /// Forgets where the user has put the nodes.
    Tidy,
    Clear,
}

/// "a@100,250 b@400,250".
pub fn read_places(text: &str) -> Result<Vec<(&str, Place)>> {
    let read = |word| {
        let (name, numbers) = str::split_once(word, '@')?;
        let (across, down) = numbers.split_once(',')?;
        let place = [across.parse().ok()?, down.parse().ok()?];
        (0..2).all(|side| (0..=placing::BOARD[side]).contains(&place[side])).then_some((name, place))
    };
    let [width, height] = placing::BOARD;
    let refusal = |word| bad_input!("{} is not a place such as a@100,250, up to {width},{height}.", quoted(word));
    text.split_whitespace().map(|word| read(word).ok_or_else(|| refusal(word))).collect()
}

impl Digraph {
    pub fn read(text: &str) -> Result<Self> {
        let (mut graph, mut numbers, mut seen) = (Self::default(), FxHashMap::default(), FxHashSet::default());
        for (from, to) in edges::read(text)? {
            let mut number_of = |name| {
                *numbers.entry(name).or_insert_with(|| {
                    graph.names.push(String::from(name));
                    graph.names.len() - 1
                })
            };
            let edge = [Some(number_of(from)), to.map(number_of)];
            if let [Some(from), Some(to)] = edge
                && seen.insert([from, to])
            {
                graph.edges.push([from, to]);
            }
        }
        if graph.names.is_empty() {
            return Err(bad_input!("Type the edges, such as a>b a>c b>c."));
        }
        graph.pinned = vec![None; graph.names.len()];
        Ok(graph)
    }

    pub fn of(spec: &Spec) -> Result<Self> {
        let (mut graph, start, places) = (Self::read(&spec.get(EDGES))?, spec.get(START), spec.get(PLACES));
        if !start.is_empty() {
            let missing = || bad_input!("The start, {}, is not one of the nodes.", quoted(&start));
            graph.start = graph.names.iter().position(|name| **name == *start).ok_or_else(missing)?;
        }
        let places: FxHashMap<&str, Place> = read_places(&places)?.into_iter().collect();
        graph.pinned = graph.names.iter().map(|name| places.get(name.as_str()).copied()).collect();
        Ok(graph)
    }

    /// The first node stays the first.
    pub fn written(&self) -> String {
        let joined_up: FxHashSet<usize> = self.edges.iter().flatten().copied().collect();
        let alone = |node: usize| format!("{}:", self.names[node]);
        let first = self
            .edges
            .first()
            .is_none_or(|edge| edge[0] != 0)
            .then(|| alone(0) + if self.edges.is_empty() { "" } else { ";" });
        let edges = self.edges.iter().map(|&[from, to]| format!("{}>{}", self.names[from], self.names[to]));
        let others = (1..self.names.len()).filter(|node| !joined_up.contains(node)).map(alone);
        joined(first.into_iter().chain(edges).chain(others), " ")
    }

    pub fn next_to(&self, node: usize) -> impl Iterator<Item = usize> {
        self.edges.iter().filter(move |edge| edge[0] == node).map(|edge| edge[1])
    }

    pub fn is_small(&self) -> bool {
        self.names.len() <= MOST_DRAWN[0] && self.edges.len() <= MOST_DRAWN[1]
    }

    /// None if it is too large to be drawn.
    pub fn places(&self) -> Option<&[Place]> {
        self.places.get_or_init(|| self.is_small().then(|| placing::places(&self.edges, &self.pinned))).as_deref()
    }

    pub fn has_pins(&self) -> bool {
        self.pinned.iter().any(Option::is_some)
    }

    /// Whether its drawing can be read. Nodes that the user has placed stand as they were meant to.
    pub fn has_room(&self) -> bool {
        let Some(places) = self.places() else { return false };
        // Across and down, the board's units are about as long.
        let is_apart = |one: &Place, other: &Place| (0..2).any(|side| (one[side] - other[side]).abs() >= NODE_ROOM);
        self.has_pins()
            || places.iter().enumerate().all(|(rank, one)| places[..rank].iter().all(|other| is_apart(one, other)))
    }

    pub fn named(&self, name: &str) -> Option<Position> {
        self.names.iter().position(|own| own == name).map(|node| Position::number(node as u64))
    }

    /// The next letter or number, as the others are.
    fn free_name(&self) -> String {
        let has_numbers = self.names[0].starts_with(|letter: char| letter.is_ascii_digit());
        let letters = if self.names[0].starts_with(char::is_uppercase) { 'A'..='Z' } else { 'a'..='z' };
        let letters = letters.take(if has_numbers { 0 } else { 26 }).map(String::from);
        letters
            .chain((1..).map(|number: u32| number.to_string()))
            .find(|name| !self.names.contains(name))
            .unwrap_or_default()
    }

    /// The new settings, and the name of the node to go on with. All the others stay where they are.
    pub fn edited(&self, edit: Edit) -> Result<([Change; 3], String)> {
        let mut graph = self.clone();
        if let Some(places) = self.places() {
            graph.pinned = places.iter().copied().map(Some).collect();
        }
        let node = graph.apply(edit)?;
        if !graph.is_small() {
            return Err(bad_input!(
                "A drawing holds {} nodes and {} edges. Type a larger graph.",
                MOST_DRAWN[0],
                MOST_DRAWN[1]
            ));
        }
        let places = graph.names.iter().zip(&graph.pinned);
        let places = places.filter_map(|(name, place)| place.map(|[across, down]| format!("{name}@{across},{down}")));
        let start = if graph.start == 0 { "" } else { &graph.names[graph.start] };
        let changes = [EDGES.is(graph.written().into()), START.is(start.into()), PLACES.is(joined(places, " ").into())];
        Ok((changes, graph.names[node].clone()))
    }

    fn apply(&mut self, edit: Edit) -> Result<usize> {
        match edit {
            Edit::Add(place) => {
                self.names.push(self.free_name());
                self.pinned.push(Some(place));
                return Ok(self.names.len() - 1);
            }
            Edit::Move(node, place) => {
                self.pinned[node] = Some(place);
                return Ok(node);
            }
            Edit::Join(edge) => {
                match self.edges.iter().position(|&own| own == edge) {
                    Some(place) => drop(self.edges.remove(place)),
                    None => self.edges.push(edge),
                }
                return Ok(edge[0]);
            }
            Edit::Rename(node, name) => {
                let name = read_name(&name)?;
                if self.named(&name).is_some_and(|own| own.first() as usize != node) {
                    return Err(bad_input!("Another node is called {}.", quoted(&name)));
                }
                self.names[node] = name;
                return Ok(node);
            }
            Edit::Remove(_) if self.names.len() == 1 => return Err(bad_input!("A graph needs a node to start from.")),
            Edit::Remove(node) => {
                let renumbered = |other: usize| other - usize::from(other > node);
                self.names.remove(node);
                self.pinned.remove(node);
                self.edges =
                    self.edges.iter().filter(|edge| !edge.contains(&node)).map(|edge| edge.map(renumbered)).collect();
                self.start = if self.start == node { 0 } else { renumbered(self.start) };
            }
            Edit::StartAt(node) => self.start = node,
            Edit::Tidy => self.pinned.fill(None),
            Edit::Clear => {
                *self =
                    Self { names: vec!["a".into()], pinned: vec![Some([0, placing::BOARD[1] / 2])], ..Self::default() }
            }
        }
        Ok(self.start)
    }
}
