//! What a rule file's `draw` returns, read as a board. A complaint follows "draw gave".

use crate::game::Row;
use crate::game::board::{Board, Grid, Layout, Pins, Roads, Square, Tiles};
use crate::store::Datum;
use crate::text::prose::{list, shortened};
use crate::text::{did_you_mean, quoted};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::collections::BTreeMap;

type Read<T> = Result<T, String>;

const KINDS: [&str; 9] = ["heaps", "stairs", "grid", "plane", "row", "pins", "track", "tiles", "graph"];
const COUNTS: &str = "a list of whole numbers, none below 0";
const MOST_NODES: usize = 200;
const LONGEST_TEXT: usize = 80;

/// The keys that have not been read yet.
struct Sketch(Map<String, Value>);

/// With no key for a kind of board, its layout is [`Layout::Name`].
pub fn read(given: Value) -> Read<Board> {
    let mut sketch = match given {
        Value::Object(keys) if !keys.is_empty() => Sketch(keys),
        _ => return Err("something other than a dict such as {\"heaps\": [3, 4]}".into()),
    };
    let kind = KINDS.into_iter().find(|kind| sketch.0.contains_key(*kind));
    let board = Board {
        layout: kind.map_or(Ok(Layout::Name), |kind| sketch.layout(kind))?,
        caption: sketch.text("caption")?,
        name: sketch.text("name")?,
        verb: sketch.text("verb")?,
    };
    match (sketch.0.keys().next(), kind) {
        (None, _) => Ok(board),
        (Some(key), Some(kind)) => Err(format!("the key {}, which has no meaning beside “{kind}”", quoted(key))),
        (Some(key), None) => {
            let kinds = list(KINDS.map(String::from), "or");
            Err(format!("the key {}, and none of {kinds}.{}", quoted(key), did_you_mean(key, KINDS)))
        }
    }
}

/// A string or a number, as it is shown.
fn text_of(value: &Value) -> String {
    let text = value.as_str().map_or_else(|| value.to_string(), String::from);
    shortened(&text.replace('\n', " "), LONGEST_TEXT)
}

impl Sketch {
    fn take<T: DeserializeOwned>(&mut self, key: &str, expected: &str) -> Read<Option<T>> {
        let given = self.0.remove(key).unwrap_or_default();
        serde_json::from_value(given).map_err(|_| format!("a “{key}” that is not {expected}"))
    }

    fn need<T: DeserializeOwned>(&mut self, key: &str, expected: &str) -> Read<T> {
        self.take(key, expected)?.ok_or_else(|| format!("no “{key}”, which must be {expected}"))
    }

    fn text(&mut self, key: &str) -> Read<String> {
        Ok(self.take::<Value>(key, "text")?.as_ref().map(text_of).unwrap_or_default())
    }

    fn layout(&mut self, kind: &str) -> Read<Layout> {
        Ok(match kind {
            "heaps" => Layout::Heaps(self.need(kind, COUNTS)?),
            "stairs" => Layout::Stairs(self.need(kind, COUNTS)?),
            "pins" => {
                let pins = Pins::in_rows(&self.need::<Vec<u64>>(kind, COUNTS)?);
                Layout::Pins(Pins { faces: self.take("faces", "a pair of single characters")?, ..pins })
            }
            "track" => Layout::Track {
                target: self.need(kind, "the last number of the track")?,
                at: self.need("at", "a whole number from 0")?,
            },
            "tiles" => Layout::Tiles(Tiles {
                max: self.need(kind, "the number of tiles")?,
                used: self.take("used", COUNTS)?.unwrap_or_default(),
                progress: None,
            }),
            "row" => Layout::Row(self.row()?),
            "grid" => Layout::Grid(self.grid()?),
            "plane" => Layout::Grid(self.plane()?),
            _ => Layout::Graph(self.roads()?),
        })
    }

    fn row(&mut self) -> Read<Row> {
        let piles: Vec<Value> = self.need("row", "a list of piles")?;
        let [first, past] = self.take("left", "a pair of places")?.unwrap_or([0, piles.len()]);
        if first > past || past > piles.len() {
            return Err("a “left” that is not (i, j) with 0 ≤ i ≤ j ≤ len(row)".into());
        }
        let pile = |pile: &Value| pile.as_i64().map_or_else(|| Datum::Text(text_of(pile)), Datum::Int);
        Ok(Row { piles: piles.iter().map(pile).collect(), left: first..past })
    }

    fn grid(&mut self) -> Read<Grid> {
        const ROWS: &str = "a list of rows, each a string or a list";
        let key: BTreeMap<String, String> = self.take("key", "a dict from characters to words")?.unwrap_or_default();
        let square = |written: String| match key.get(&written) {
            Some(kind) => square_of(kind, &written),
            None => Ok(Square::as_written(&written)),
        };
        let squares = |row: Value| match row {
            Value::String(letters) => letters.chars().map(String::from).map(square).collect(),
            Value::Array(items) => {
                items.iter().map(|item| if item.is_null() { ".".into() } else { text_of(item) }).map(square).collect()
            }
            _ => Err(format!("a “grid” that is not {ROWS}")),
        };
        let grid = Grid::of_rows(self.need::<Vec<Value>>("grid", ROWS)?.into_iter().map(squares).collect::<Read<_>>()?);
        let line: Option<[[u64; 2]; 2]> = self.take("line", "two squares, each a row and a column")?;
        let goal = self.take("goal", "a row and a column")?;
        inside(Grid { line, goal, ..grid })
    }

    /// Its pairs are across and up, and a spot is the other way round.
    fn plane(&mut self) -> Read<Grid> {
        let turned = |[across, up]: [u64; 2]| [up, across];
        let tokens: BTreeMap<String, [u64; 2]> = self.need("tokens", "a dict from names to pairs of numbers")?;
        let piece = |name: String| Square::of_kind(&name, "").unwrap_or(Square::Piece(name));
        inside(Grid {
            size: turned(self.need("plane", "a pair of numbers: how many squares across, and how many up")?),
            squares: tokens.into_iter().map(|(name, at)| (turned(at), piece(name))).collect(),
            axes: Some(self.take("axes", "a pair of names")?.unwrap_or_default()),
            goal: self.take("goal", "a pair of numbers")?.map(turned),
            line: None,
        })
    }

    fn roads(&mut self) -> Read<Roads> {
        let edges: Vec<[Value; 2]> = self.need("graph", "a list of pairs of nodes")?;
        let tokens: BTreeMap<String, Value> = self.take("tokens", "a dict from names to nodes")?.unwrap_or_default();
        let places: BTreeMap<String, [f32; 2]> =
            self.take("places", "a dict from nodes to (x, y)")?.unwrap_or_default();
        let goal: Option<Value> = self.take("goal", "a node")?;
        let mut names: Vec<String> = Vec::new();
        for name in
            edges.iter().flatten().chain(tokens.values()).chain(&goal).map(text_of).chain(places.keys().cloned())
        {
            if !names.contains(&name) {
                names.push(name);
            }
            if names.len() > MOST_NODES {
                return Err(format!("a graph of more than {MOST_NODES} nodes"));
            }
        }
        // Numbers come in their own order, and a node keeps its place when an edge goes.
        names.sort_by_key(|name| (name.len(), name.clone()));
        let place = |(index, name): (usize, &String)| match places.get(name) {
            Some(&at) => Ok((name.clone(), at)),
            None if places.is_empty() => Ok((name.clone(), on_a_circle(index, names.len()))),
            None => Err(format!("“places” without the node {}", quoted(name))),
        };
        let index_of = |node: &Value| names.iter().position(|name| *name == text_of(node)).unwrap_or_default() as u64;
        Ok(Roads {
            is_directed: false,
            nodes: names.iter().enumerate().map(place).collect::<Read<_>>()?,
            edges: edges.iter().map(|ends| ends.each_ref().map(index_of)).collect(),
            tokens: tokens.iter().map(|(name, node)| (name.clone(), index_of(node))).collect(),
            goal: goal.as_ref().map(index_of),
            turn: self.text("turn")?,
        })
    }
}

fn square_of(kind: &str, written: &str) -> Read<Square> {
    let unknown =
        || format!("{} in its key, which is none of {}", quoted(kind), list(Square::KINDS.map(String::from), "or"));
    Square::of_kind(kind, written).ok_or_else(unknown)
}

fn inside(grid: Grid) -> Read<Grid> {
    let is_inside = |spot: &[u64; 2]| spot[0] < grid.size[0] && spot[1] < grid.size[1];
    if grid.squares.keys().chain(&grid.goal).chain(grid.line.iter().flatten()).all(is_inside) {
        Ok(grid)
    } else {
        Err("a square that lies outside its board".into())
    }
}

fn on_a_circle(index: usize, count: usize) -> [f32; 2] {
    let (sine, cosine) = (std::f32::consts::TAU * index as f32 / count as f32).sin_cos();
    [sine * 1.3, -cosine]
}
