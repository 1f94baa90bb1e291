//! A game tree: nested lists of MAX's payoffs. Its nodes are numbered as a search meets them.

use crate::error::{Fault, Result, bad_input, past_limit};
use crate::game::{Key, Position, Score};
use crate::text::prose::{grouped, joined};
use crate::text::{normalized, quoted};
use std::ops::Range;
use std::sync::Arc;

pub const LEAVES: Key<Arc<str>> = Key::new("leaves");

pub const MOST_NODES: usize = 200_000;
/// Python reads no list that is nested much deeper.
const MOST_LEVELS: usize = 150;
const LARGEST_LEAF: u64 = 10u64.pow(18);

#[derive(Clone, Default)]
pub struct Node {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    pub depth: u32,
    /// Of a leaf.
    pub payoff: i64,
}

#[derive(Clone)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub min_is_first: bool,
}

#[derive(Clone, Copy)]
pub enum Edit {
    SetLeaf(i64),
    AddChild,
    Remove,
    /// To this place among its siblings.
    MoveTo(usize),
}

/// Brackets, commas, and the words between them, each with its bytes.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let is_sign = |letter: char| "[](){},;".contains(letter);
    let mut tokens: Vec<Range<usize>> = Vec::new();
    let mut is_in_word = false;
    for (at, letter) in text.char_indices() {
        let is_of_word = !is_sign(letter) && !letter.is_whitespace() && !"\u{feff}\u{200b}".contains(letter);
        match tokens.last_mut() {
            Some(word) if is_of_word && is_in_word => word.end = at + letter.len_utf8(),
            _ if is_of_word || is_sign(letter) => tokens.push(at..at + letter.len_utf8()),
            _ => {}
        }
        is_in_word = is_of_word;
    }
    tokens
}

pub fn read_payoff(word: &str) -> Result<i64> {
    let plain = normalized(word);
    let digits = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(bad_input!("{} is not a whole number.", quoted(word)));
    }
    if digits.len() > 1 && digits.starts_with('0') {
        return Err(bad_input!("{} begins with 0. A comma parts two leaves, so write 1000 without one.", quoted(word)));
    }
    let payoff = plain.parse::<i64>().ok().filter(|payoff| payoff.unsigned_abs() <= LARGEST_LEAF);
    payoff.ok_or_else(|| past_limit!("{} is past 10^18, the limit for a leaf.", quoted(word)))
}

impl Tree {
    /// The outermost brackets may be left out.
    pub fn read(text: &str) -> Result<Self> {
        let mut tree = Self { nodes: vec![Node::default()], min_is_first: false };
        // The lists that are open, each with its bracket.
        let mut open: Vec<(usize, Range<usize>)> = Vec::new();
        let mut may_part = false;
        for token in tokens(text) {
            let (word, list) = (&text[token.clone()], open.last().map_or(0, |list| list.0));
            let here = |fault: Fault| fault.over(token.clone());
            match word {
                "[" | "(" | "{" if open.len() >= MOST_LEVELS => {
                    return Err(here(past_limit!("A tree may have {MOST_LEVELS} levels, and this one has more.")));
                }
                "[" | "(" | "{" => open.push((tree.add(list, 0).map_err(here)?, token.clone())),
                "]" | ")" | "}" => {
                    let (_, bracket) = open.pop().ok_or_else(|| here(bad_input!("This “{word}” closes nothing.")))?;
                    if !["[]", "()", "{}"].contains(&format!("{}{word}", &text[bracket.clone()]).as_str()) {
                        return Err(here(bad_input!("This “{word}” does not fit its “{}”.", &text[bracket])));
                    }
                    if tree.nodes[list].children.is_empty() {
                        return Err(bad_input!("A list is empty: it needs a leaf.").over(bracket.start..token.end));
                    }
                }
                "," | ";" if !may_part => return Err(here(bad_input!("A leaf is missing before this “{word}”."))),
                "," | ";" => {}
                _ => drop(read_payoff(word).and_then(|payoff| tree.add(list, payoff)).map_err(here)?),
            }
            may_part = !"[({,;".contains(word);
        }
        if let Some((_, bracket)) = open.pop() {
            return Err(bad_input!("A “{}” is never closed.", &text[bracket.clone()]).over(bracket));
        }
        match tree.nodes[0].children.len() {
            0 => Err(bad_input!("Type the leaves as nested lists, such as [[3,12,8],[2,4,6]].")),
            1 => Ok(tree.without_its_root()),
            _ => Ok(tree),
        }
    }

    fn add(&mut self, parent: usize, payoff: i64) -> Result<usize> {
        let number = self.nodes.len();
        if number > MOST_NODES {
            return Err(past_limit!("A tree may have {} nodes, and this one has more.", grouped(MOST_NODES as u64)));
        }
        self.nodes[parent].children.push(number);
        self.nodes.push(Node {
            parent: Some(parent),
            children: Vec::new(),
            depth: self.nodes[parent].depth + 1,
            payoff,
        });
        Ok(number)
    }

    fn without_its_root(mut self) -> Self {
        self.nodes.remove(0);
        for node in &mut self.nodes {
            node.parent = node.parent.and_then(|parent| parent.checked_sub(1));
            node.children.iter_mut().for_each(|child| *child -= 1);
            node.depth -= 1;
        }
        self
    }

    /// Every node has so many children, down to leaves from 0 to 20.
    pub fn random(depth: u32, branching: usize, random: &mut fastrand::Rng) -> String {
        if depth == 0 {
            return random.u8(..=20).to_string();
        }
        format!("[{}]", joined((0..branching).map(|_| Self::random(depth - 1, branching, random)), ","))
    }

    /// The subtree at a node, as it is typed.
    pub fn written(&self, node: usize) -> String {
        match &self.nodes[node] {
            Node { children, payoff, .. } if children.is_empty() => payoff.to_string(),
            Node { children, .. } => format!("[{}]", joined(children.iter().map(|&child| self.written(child)), ",")),
        }
    }

    pub fn at(&self, position: &Position) -> &Node {
        &self.nodes[position.first() as usize]
    }

    /// A leaf's payoff, which is given and so no secret.
    pub fn leaf(&self, position: &Position) -> Option<i64> {
        let node = self.at(position);
        node.children.is_empty().then_some(node.payoff)
    }

    pub fn leaf_count(&self) -> u64 {
        self.nodes.iter().filter(|node| node.children.is_empty()).count() as u64
    }

    pub fn is_mins(&self, position: &Position) -> bool {
        (self.at(position).depth % 2 == 1) != self.min_is_first
    }

    /// From a value for MAX to the lead of the player to move there, or back.
    pub fn turned(&self, position: &Position, number: i64) -> Score {
        Score(if self.is_mins(position) { number.saturating_neg() } else { number })
    }

    /// Which child it is at each level, counted from 0.
    pub fn path(&self, mut node: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while let Some(parent) = self.nodes[node].parent {
            path.extend(self.nodes[parent].children.binary_search(&node).ok());
            node = parent;
        }
        path.reverse();
        path
    }

    /// As far along the path as the tree goes.
    pub fn along(&self, path: &[usize]) -> Position {
        let step = |node: usize, &place: &usize| self.nodes[node].children.get(place).copied().unwrap_or(node);
        Position::number(path.iter().fold(0, step) as u64)
    }

    /// The new text, and the path of the node to go on with.
    pub fn edited(&self, position: &Position, edit: Edit) -> Result<(String, Vec<usize>)> {
        let number = position.first() as usize;
        let (mut tree, mut path, node) = (self.clone(), self.path(number), self.at(position));
        match (edit, node.parent) {
            (Edit::SetLeaf(payoff), _) => tree.nodes[number].payoff = payoff,
            (Edit::AddChild, _) => drop(tree.add(number, node.payoff)?),
            (Edit::Remove, Some(parent)) => {
                tree.nodes[parent].children.retain(|&child| child != number);
                tree.nodes[parent].payoff = node.payoff;
                path.pop();
            }
            (Edit::MoveTo(place), Some(parent)) => {
                let siblings = &mut tree.nodes[parent].children;
                siblings.retain(|&child| child != number);
                let place = place.min(siblings.len());
                siblings.insert(place, number);
                path.splice(path.len() - 1.., [place]);
            }
            (_, None) => {}
        }
        Ok((Self::read(&tree.written(0))?.written(0), path))
    }

    /// With each node's children in the order of their worth to its player: the best first, or the worst.
    pub fn sorted(&self, is_best_first: bool) -> String {
        let (mut tree, mut leads) = (self.clone(), vec![0; self.nodes.len()]);
        for (number, node) in tree.nodes.iter_mut().enumerate().rev() {
            let of_leaf = self.turned(&Position::number(number as u64), node.payoff).0;
            leads[number] = node.children.iter().map(|&child| -leads[child]).max().unwrap_or(of_leaf);
            node.children.sort_by_key(|&child| if is_best_first { leads[child] } else { -leads[child] });
        }
        tree.written(0)
    }
}
