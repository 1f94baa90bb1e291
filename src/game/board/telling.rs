//! A move in words, from what it does to the board; and why no move is made at some spot.

use super::difference::{Cut, Difference};
use super::grid::{Grid, Square};
use super::layout::{Board, Layout, Roads, Span, Spot};
use crate::game::pile_text;
use crate::text::prose::{counted, grouped, list, spelled};

/// A move that changes more heaps or piles than this is not spelled out.
const MOST_TOLD: usize = 4;

impl Cut {
    /// The parts after it may be anywhere, so a heap goes by its size.
    pub fn told(&self, verb: &str) -> String {
        let (whole, pieces) = (grouped(self.whole), list(self.pieces.iter().map(|&piece| grouped(piece)), "and"));
        match (self.taken, self.pieces.len()) {
            (0, _) => format!("split {whole} into {pieces}"),
            (_, 0) if verb == "take" => format!("take the heap of {whole}"),
            (_, 0) => format!("{verb} all of {whole}"),
            (taken, _) => format!("{verb} {} from {whole}, leaving {pieces}", grouped(taken)),
        }
    }
}

impl Difference {
    /// It can follow "they": "take the centre with O", "move two coins down from step 3".
    pub fn told(&self, before: &Board, after: &Board) -> Option<String> {
        let verb = if before.verb.is_empty() { "take" } else { &before.verb };
        if let Some(cut) = &self.cut {
            return Some(cut.told(verb));
        }
        if self.handles.is_empty() || before.is_a_plot() {
            return None;
        }
        match (&before.layout, &after.layout) {
            (Layout::Heaps(old), Layout::Heaps(new)) => self.of_heaps(old, new, "heap", verb),
            (Layout::Stairs(old), Layout::Stairs(new)) => {
                self.of_stairs(old, new).or_else(|| self.of_heaps(old, new, "step", verb))
            }
            (Layout::Grid(old), Layout::Grid(new)) => self.of_grid(old, new, verb),
            (Layout::Graph(old), Layout::Graph(new)) => of_tokens(old, new),
            (Layout::Track { .. }, &Layout::Track { at, .. }) => Some(format!("go to {}", grouped(at))),
            (Layout::Tiles(_), _) => {
                Some(format!("{verb} {}", list(self.handles.iter().map(|tile| grouped(tile[1])), "and")))
            }
            (Layout::Row(row), _) => {
                let gone = &self.gone[0].places;
                let piles = &row.piles[gone.start as usize..gone.end as usize];
                let named = list(piles.iter().map(pile_text), "and");
                let what = if piles.len() < MOST_TOLD { named } else { counted(piles.len() as u64, "pile") };
                Some(format!(
                    "{verb} {what} on the {}",
                    if gone.start == row.left.start as u64 { "left" } else { "right" }
                ))
            }
            _ => None,
        }
    }

    fn of_heaps(&self, old: &[u64], new: &[u64], noun: &str, verb: &str) -> Option<String> {
        if let Some(&[[from, _], [to, _]]) = self.moved.first() {
            let count = grouped(old[from as usize] - new[from as usize]);
            return Some(format!("move {count} from {noun} {} to {noun} {}", from + 1, to + 1));
        }
        let clause = |verb: &str, spans: &[Span], towards: &str| {
            let each = spans.iter().map(|span| match old.len() {
                1 => grouped(span.len()),
                _ => format!("{} {towards} {noun} {}", grouped(span.len()), span.group + 1),
            });
            (!spans.is_empty()).then(|| format!("{verb} {}", list(each, "and")))
        };
        let clauses = [clause(verb, &self.gone, "from"), clause("add", &self.come, "to")];
        (self.handles.len() <= MOST_TOLD).then(|| list(clauses.into_iter().flatten(), "and"))
    }

    fn of_stairs(&self, old: &[u64], new: &[u64]) -> Option<String> {
        let [[step, _]] = self.handles[..] else { return None };
        let count = old[step as usize].checked_sub(new[step as usize])?;
        let way = match self.moved.first() {
            None if step == 0 => "off",
            Some(way) if way[1][0] + 1 == step => "down from",
            Some(way) if way[1][0] == step + 1 => "up from",
            _ => return None,
        };
        Some(format!("move {} coin{} {way} step {}", spelled(count), if count == 1 { "" } else { "s" }, step + 1))
    }

    fn of_grid(&self, old: &Grid, new: &Grid, verb: &str) -> Option<String> {
        let first = self.handles[0];
        if let [[from, to]] = self.moved[..] {
            let piece = new.at(to).name();
            return Some(match old.axes {
                Some(_) => format!("move {piece} {}", way(from, to)),
                None => format!("move {piece} from {} to {}", old.name_of(from), old.name_of(to)),
            });
        }
        let places = list(self.handles.iter().map(|&spot| old.name_of(spot)), "and");
        match (new.at(first), self.handles.len()) {
            (_, 1) if self.come.is_empty() => Some(format!("{verb} {places}")),
            (_, count) if self.come.is_empty() => {
                Some(format!("{verb} {}, starting at {}", counted(count as u64, "square"), old.name_of(first)))
            }
            (_, 3..) => None,
            _ if old.at(first).is_piece() => Some(format!("change {places}")),
            (Square::Filled, _) => Some(format!("fill {places}")),
            (piece, _) => Some(format!("take {places} with {}", piece.name())),
        }
    }
}

/// On a grid with axes: "3 left", "2 diagonally", "1 right and 2 down".
fn way([row, column]: Spot, [next_row, next_column]: Spot) -> String {
    let (across, up) = (column.abs_diff(next_column), row.abs_diff(next_row));
    if across == up && next_row < row && next_column < column {
        return format!("{} diagonally", grouped(up));
    }
    let legs = [
        (across, if next_column < column { "left" } else { "right" }),
        (up, if next_row < row { "down" } else { "up" }),
    ];
    list(legs.iter().filter(|leg| leg.0 > 0).map(|(length, way)| format!("{} {way}", grouped(*length))), "and")
}

fn of_tokens(old: &Roads, new: &Roads) -> Option<String> {
    let arrived = new.tokens.iter().filter(|token| !old.tokens.contains(token));
    let each: Vec<String> = arrived.map(|(name, node)| format!("{name} to {}", new.nodes[*node as usize].0)).collect();
    (1..=MOST_TOLD).contains(&each.len()).then(|| format!("move {}", list(each, "and")))
}

impl Board {
    /// For a spot that is no move's handle. It has no full stop.
    pub fn objection(&self, spot @ [group, place]: Spot) -> String {
        let not_allowed = |verb: &str, count: u64| format!("The rules do not let you {verb} {} here", grouped(count));
        match &self.layout {
            Layout::Heaps(counts) | Layout::Stairs(counts) => match counts.get(group as usize) {
                Some(&count) if place < count => not_allowed("take", count - place),
                _ => "There is nothing there to take".into(),
            },
            Layout::Pins(pins) if pins.runs.iter().any(|run| run.contains(spot)) => {
                "The rules allow no move there: look at its neighbours".into()
            }
            Layout::Row(row) if row.left.contains(&(place as usize)) => {
                "No move stops at this pile: choose one that is ringed".into()
            }
            Layout::Pins(_) | Layout::Row(_) => "That one has been taken already".into(),
            Layout::Tiles(tiles) if tiles.used.contains(&place) => format!("{} has been used already", grouped(place)),
            Layout::Tiles(_) => not_allowed("pick", place),

            &Layout::Track { at, .. } => format!("No move leads from {} to {}", grouped(at), grouped(place)),
            Layout::Graph(roads) => format!("No move leads to {} in one step", roads.nodes[place as usize].0),
            Layout::Grid(grid) => match grid.at(spot) {
                Square::Poison => "That square is poisoned: nobody may take it".into(),
                Square::Cross | Square::Nought => "That square is taken".into(),
                Square::Gap => "There is no square there".into(),
                Square::Empty if grid.axes.is_some() => "No move leads to that square from here".into(),
                _ => "No move changes that square".into(),
            },
            Layout::Name => String::new(),
        }
    }
}
