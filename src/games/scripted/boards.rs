//! The best honest picture of a rule file's position: its own `draw`, or else what its `row`, its `label` or its start
//! can tell.

use super::rule::{self, Rule};
use super::slips::{Call, slip};
use super::{names, parts, sketch};
use crate::error::{Cause, Result};
use crate::game::board::{Atlas, Board, Grid, Layout, Square};
use crate::game::{Position, Row, pile_text};
use crate::python::Wanted;
use crate::solve::graph::MoveKind;
use crate::store::{Datum, Group};
use crate::text::prose::{joined, shortened};
use crate::work::Job;
use std::sync::Arc;

/// Thousands of boards may be wanted at once, so one gets about a hundredth of a second.
const STEPS_TO_DRAW: u64 = 2_000_000;
/// A longer label is no grid that could be read.
const LARGEST_LABEL: usize = 10_000;
const MOST_PARTS: usize = 60;
const MOST_PILES_NAMED: usize = 6;

pub struct Artist {
    pub atlas: Atlas,
    /// The parameters of the rule's moves, if the position is spread over them.
    pub names: Vec<String>,
    /// The row of piles that all positions share, if there is one.
    pub piles: Option<Arc<[Datum]>>,
    /// If the start is just two numbers that can be set: their keys.
    pub axes: Option<[String; 2]>,
}

impl Rule {
    /// What `draw` gives, if the file has it. Whatever goes wrong with it stops nothing but this.
    pub async fn sketch(&mut self, position: &[u64], job: &Job) -> Result<Option<Board>> {
        let Some(draw) = self.draw else { return Ok(None) };
        let call = Call { function: "draw", position };
        self.machine.allow_steps(STEPS_TO_DRAW);
        let line = self.call(draw, call, Wanted::Json, job).await.map(|(_, line)| line);
        self.machine.allow_steps(rule::budget_of(job).steps);
        let line = line?;
        let complaint = |what: String| slip(format!("draw gave {}", ended(what)), line, Some(call));
        sketch::read(self.machine.take_json()).map(Some).map_err(complaint)
    }
}

fn ended(sentence: String) -> String {
    if sentence.ends_with(['.', '?']) { sentence } else { sentence + "." }
}

impl Artist {
    pub fn plain_name(&self, position: &Position) -> String {
        shortened(&names::named(&Datum::of(&position.0), &self.names), names::LONGEST)
    }

    /// Only a slip in `label` or `row` is returned.
    pub async fn draw(&self, rule: &mut Rule, position: &Position, job: &Job) -> Result<()> {
        let drawn = if rule.kind == MoveKind::Splitting {
            self.of_parts(rule, position, job).await
        } else {
            self.of_one(rule, position, job).await
        };
        match drawn {
            Ok(board) => self.atlas.keep(position, board),
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            Err(fault) => {
                self.atlas.keep(position, Board::default());
                self.atlas.note(fault.clone());
                return Err(fault);
            }
        }
        Ok(())
    }

    async fn of_parts(&self, rule: &mut Rule, position: &Position, job: &Job) -> Result<Board> {
        let parts = parts::parts_of(position);
        if parts.len() > MOST_PARTS {
            return Ok(Board::default());
        }
        let mut boards = Vec::new();
        for part in &parts {
            let board = self.of_one(rule, part, job).await?;
            boards
                .push(Board { name: if board.name.is_empty() { self.plain_name(part) } else { board.name }, ..board });
        }
        if boards.len() == 1 {
            return Ok(boards.remove(0));
        }
        // Where nothing is left, the table is still that of the start.
        let first = parts.into_iter().chain(parts::parts_of(&Position::of(&rule.start))).next();
        let Some(first) = first else { return Ok(Board::default()) };
        let board = Board::side_by_side(&boards.iter().collect::<Vec<_>>(), &self.of_one(rule, &first, job).await?);
        Ok(Board { name: shortened(&joined(boards.iter().map(|part| &part.name), " + "), 60), ..board })
    }

    async fn of_one(&self, rule: &mut Rule, position: &Position, job: &Job) -> Result<Board> {
        let mut board = match rule.sketch(&position.0, job).await {
            Ok(sketched) => sketched.unwrap_or_default(),
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            Err(fault) => {
                self.atlas.note(fault);
                Board::default()
            }
        };
        let label = rule.label_of_one(&position.0, job).await?.map(|label| label.trim_end().to_owned());
        let (lines, line) = match label {
            Some(lines) if lines.contains('\n') => (Some(lines), None),
            line => (None, line),
        };
        if board.layout == Layout::Name {
            board.layout = match (self.row(rule, position, job).await?, lines) {
                (Some(row), _) => {
                    if board.caption.is_empty() && !is_all_of(&row, position) {
                        board.caption = self.plain_name(position);
                    }
                    Layout::Row(row)
                }
                (_, Some(lines)) if lines.len() <= LARGEST_LABEL => Layout::Grid(Grid::of_text(&lines)),
                _ => match &line {
                    Some(line) if is_of_marks(line) && rule.kind != MoveKind::Splitting => {
                        Layout::Grid(Grid::of_text(line))
                    }
                    Some(_) => Layout::Name,
                    None => self.plot(position),
                },
            };
        }
        if board.name.is_empty() {
            board.name =
                line.map(|line| shortened(&line, 60)).or_else(|| name_of(&board, position)).unwrap_or_default();
        }
        Ok(board)
    }

    async fn row(&self, rule: &mut Rule, position: &Position, job: &Job) -> Result<Option<Row>> {
        if let Some(piles) = &self.piles {
            let left = rule.stretch(&position.0, job).await?;
            // A short row is cheap to ask for, and may be one that changes in play.
            if piles.len() > 100 && left.end <= piles.len() {
                return Ok(Some(Row { piles: piles.clone(), left }));
            }
        }
        rule.row(&position.0, job).await
    }

    /// A pair of numbers as a piece on a grid, which says nothing of what they count.
    pub fn plot(&self, position: &Position) -> Layout {
        let Some((axes, [across, up])) = self.axes.as_ref().zip(pair_in(position)) else { return Layout::Name };
        let names = <[String; 2]>::try_from(self.names.clone());
        let squares = [([up, across], Square::Piece(String::new()))].into();
        Layout::Grid(Grid {
            size: [up + 1, across + 1],
            squares,
            axes: Some(names.unwrap_or_else(|_| axes.clone())),
            ..Grid::default()
        })
    }
}

/// Two numbers of at least 0, in a tuple or a list.
pub fn pair_in(position: &Position) -> Option<[u64; 2]> {
    let Datum::Group(Group::Tuple | Group::List, items) = Datum::of(&position.0) else { return None };
    let [first, second] = &items[..] else { return None };
    Some([first.int()?.try_into().ok()?, second.int()?.try_into().ok()?])
}

/// Whether the position holds nothing that the row does not show.
fn is_all_of(row: &Row, position: &Position) -> bool {
    match Datum::of(&position.0) {
        Datum::Group(_, items) => {
            let is_an_end = |item: &Datum| {
                let ends = [row.left.start as i64, row.left.end as i64, row.left.end as i64 - 1];
                item.int().is_some_and(|place| ends.contains(&place))
            };
            let is_stretch = items.len() == 2 && items[0] == Datum::Int(row.left.start as i64) && is_an_end(&items[1]);
            is_stretch || items[..] == row.piles[row.left.clone()]
        }
        _ => true,
    }
}

/// Whether a label of one line is a strip of squares, and not words or a number.
fn is_of_marks(label: &str) -> bool {
    let is_mark = |letter: char| "XOxo".contains(letter) || !(letter.is_alphanumeric() || ",()[]=:".contains(letter));
    (2..=160).contains(&label.len()) && label.chars().all(is_mark)
}

/// The piles that are left; or a string that is a grid, row by row.
fn name_of(board: &Board, position: &Position) -> Option<String> {
    match (&board.layout, Datum::of(&position.0)) {
        (Layout::Row(row), _) => {
            let piles = match &row.piles[row.left.clone()] {
                [] => "nothing".into(),
                few if few.len() <= MOST_PILES_NAMED => joined(few.iter().map(pile_text), " | "),
                _ => format!("piles {}–{}", row.left.start + 1, row.left.end),
            };
            Some(if board.caption.is_empty() { piles } else { format!("{piles} ({})", board.caption) })
        }
        (Layout::Grid(grid), Datum::Text(_)) if grid.pieces().next().is_none() => Some("the empty board".into()),
        (Layout::Grid(grid), Datum::Text(text)) if text.chars().count() as u64 == grid.size[0] * grid.size[1] => {
            let letters: Vec<char> = text.replace('.', "·").chars().collect();
            let rows = letters.chunks(grid.size[1].max(1) as usize).map(String::from_iter);
            Some(shortened(&joined(rows, "/"), 60))
        }
        _ => None,
    }
}
