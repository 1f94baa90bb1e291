//! What a user has played and marked in a tab, as plain data. Each game has its own page, so going to another game
//! loses nothing.

use crate::catalog;
use crate::game::{Counting, Game, Position, Score, Spec};
use crate::model::play::{Moves, Played, Players};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    pub players: Players,
    pub finished: Vec<Played>,
    /// The games in play, by their pages.
    pub boards: BTreeMap<String, Moves>,
    pub marks: BTreeMap<String, Marks>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// What each position was said to be worth. Positions are only compared, so a damaged one does no harm.
    pub cells: Vec<(Position, Score)>,
    /// The settings of the game, once its start is marked rightly. That shows it in the pattern of its neighbours.
    pub right_start: Option<String>,
    /// The last rule that was proposed, as it was typed.
    pub rule: Option<String>,
    /// The nodes of a tree whose branches are marked as cut.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub struck: BTreeSet<Position>,
}

/// What the names of pages begin with. A lesson gives its steps pages of their own.
#[derive(Clone, Default, PartialEq)]
pub struct Chapter {
    pub boards: String,
    pub marks: String,
}

/// The game line; and of a rule that does not ship, which can change under its name, a checksum of the text.
fn page_of(spec: &Spec) -> String {
    match &spec.kind.rule {
        Some(text) if !catalog::is_shipped(spec) => format!("{spec} #{:08x}", crc32fast::hash(text.as_bytes())),
        _ => spec.without_cosmetics().to_string(),
    }
}

impl Chapter {
    pub fn board_of(&self, game: &Game) -> String {
        format!("{}{}", self.boards, page_of(&game.spec))
    }

    /// Where a position's value does not depend on the start, all sizes of a game share their marks.
    pub fn marks_of(&self, game: &Game) -> String {
        let is_shared = game.offers.has_one_table && game.counting() == Counting::Down;
        let size = if is_shared { game.spec.with_size(game.spec.smallest_size()).ok() } else { None };
        format!("{}{}", self.marks, page_of(size.as_ref().unwrap_or(&game.spec)))
    }
}

impl Marks {
    pub fn mark(&mut self, position: Position, score: Score) {
        self.cells.retain(|(marked, _)| *marked != position);
        self.cells.push((position, score));
    }

    /// Takes what `other` has and this lacks.
    pub fn add(&mut self, other: &Self) {
        for cell in &other.cells {
            if self.cells.iter().all(|(marked, _)| *marked != cell.0) {
                self.cells.push(cell.clone());
            }
        }
        self.struck.extend(other.struck.iter().cloned());
        self.right_start = self.right_start.take().or_else(|| other.right_start.clone());
        self.rule = self.rule.take().or_else(|| other.rule.clone());
    }
}

impl Notebook {
    pub fn has_work(&self) -> bool {
        !self.finished.is_empty() || !self.marks.is_empty() || self.boards.values().any(Moves::is_under_way)
    }

    /// What it has and `later` lacks. Taking moves back loses nothing, as they can be made again.
    pub fn lost_in(&self, later: &Self) -> Self {
        let goes_on = |page: &str, moves: &Moves| later.boards.get(page).is_some_and(|now| now.goes_on_from(moves));
        let is_taken_back = |played: &Played| {
            let mut boards = self.boards.iter();
            boards.any(|(page, moves)| {
                moves.is_counted_as(played) && later.boards.get(page).is_some_and(|now| !now.is_over())
            })
        };
        let mut lost = self.clone();
        lost.finished.retain(|played| later.finished.iter().all(|kept| kept.id != played.id) && !is_taken_back(played));
        lost.boards.retain(|page, moves| moves.is_under_way() && !goes_on(page, moves));
        lost.marks.retain(|page, _| !later.marks.contains_key(page));
        lost
    }

    /// Takes back what was lost. Its games in play replace those on the same pages.
    pub fn add(&mut self, lost: &Self) {
        self.finished.retain(|played| lost.finished.iter().all(|other| other.id != played.id));
        self.finished.splice(..0, lost.finished.iter().cloned());
        self.boards.extend(lost.boards.clone());
        for (page, marks) in &lost.marks {
            self.marks.entry(page.clone()).or_default().add(marks);
        }
    }
}
