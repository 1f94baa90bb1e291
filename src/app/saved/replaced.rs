//! Work that something else has taken the place of.

use super::work::{Draft, KeptLesson};
use crate::model::Notebook;
use crate::text::prose::{counted, list, shortened};
use serde::{Deserialize, Serialize};

const MOST_PIECES: usize = 50;
/// Of those that are only a game line.
const MOST_LINES: usize = 15;
/// A browser stores about 5 MB for a site.
const MOST_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    /// A game line, and whatever was played or marked and then cleared.
    Game {
        line: String,
        notebook: Notebook,
    },
    Solution {
        game: String,
        text: String,
    },
    Rule(Draft),
    Lesson {
        key: String,
        lesson: KeptLesson,
    },
}

/// Something that has gone from a desk.
pub struct Loss {
    pub piece: Piece,
    /// Whether the user is told at once.
    pub is_told: bool,
}

impl Loss {
    pub fn of(piece: Piece) -> Self {
        Self { piece, is_told: true }
    }
}

impl Piece {
    pub fn line(line: String) -> Self {
        Self::Game { line, notebook: Notebook::default() }
    }

    pub fn is_only_a_line(&self) -> bool {
        matches!(self, Self::Game { notebook, .. } if !notebook.has_work())
    }

    /// Whether it is typed again sooner than it is found in a list.
    fn is_trifling(&self) -> bool {
        let is_short = |setting: &str| setting.split_once('=').is_some_and(|(_, value)| value.len() <= 4);
        self.is_only_a_line() && matches!(self, Self::Game { line, .. } if line.split(' ').skip(1).all(is_short))
    }

    /// What it is, inside a sentence.
    pub fn title(&self) -> String {
        let lines = |text: &str| counted(text.lines().count() as u64, "line");
        match self {
            Self::Game { line, .. } if self.is_only_a_line() => shortened(line, 60),
            Self::Game { line, notebook } => {
                let parts = [
                    (!notebook.boards.is_empty(), "the game in play"),
                    (!notebook.marks.is_empty(), "the marks"),
                    (!notebook.finished.is_empty(), "the score"),
                ];
                let lost = parts.into_iter().filter(|(is_lost, _)| *is_lost).map(|(_, name)| name.to_owned());
                format!("{} of {}", list(lost, "and"), shortened(line, 40))
            }
            Self::Solution { game, text } => format!("a solution to {game} ({})", lines(text)),
            Self::Rule(draft) => format!("a text of {} ({})", draft.name, lines(&draft.text)),
            Self::Lesson { lesson, .. } => format!("the work in “{}”", shortened(&lesson.title, 40)),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Game { .. } => None,
            Self::Solution { text, .. } | Self::Rule(Draft { text, .. }) => Some(text),
            Self::Lesson { lesson, .. } => lesson.text.as_deref(),
        }
    }

    fn is_contained_in(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game { line, notebook }, Self::Game { line: same, notebook: later }) => {
                line == same && notebook.marks == later.marks && !notebook.lost_in(later).has_work()
            }
            _ => self == other,
        }
    }

    /// The oldest go when the list is full, and first those that are only a game line.
    pub fn join(self, pieces: &mut Vec<Self>) {
        if self.is_trifling() {
            return;
        }
        pieces.retain(|earlier| !earlier.is_contained_in(&self));
        pieces.push(self);
        if pieces.iter().filter(|piece| piece.is_only_a_line()).count() > MOST_LINES {
            pieces.extract_if(.., |piece| piece.is_only_a_line()).next();
        }
        let bytes = |pieces: &[Self]| pieces.iter().filter_map(Self::text).map(str::len).sum::<usize>();
        while pieces.len() > MOST_PIECES || (pieces.len() > 1 && bytes(pieces) > MOST_BYTES) {
            pieces.remove(0);
        }
    }
}
