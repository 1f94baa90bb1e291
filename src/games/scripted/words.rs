//! A rule file's words. Where its boards have been drawn, they name its positions and tell its moves.

use super::definition::Scripted;
use super::{names, parts, typed};
use crate::error::Result;
use crate::explain::typed::naming::only_one_leaving;
use crate::game::board::{Board, Boards, Difference};
use crate::game::{Move, MoveName, Outcome, Position, Turn, WinningMove, Words};
use crate::store::{Datum, Group};
use crate::text::prose::{joined, list, shortened};
use crate::work::{Job, Work};
use std::sync::Arc;

impl Scripted {
    /// Only if the file can have boards or names of its own.
    fn board(&self, position: &Position) -> Option<Arc<Board>> {
        self.atlas()?.look_up(position)
    }

    fn own_name(&self, position: &Position) -> Option<String> {
        self.board(position).map(|board| board.name.clone()).filter(|name| !name.is_empty())
    }

    fn plain_name(&self, position: &Position, names: &[String]) -> String {
        if !self.splits {
            return names::named(&Datum::of(&position.0), names);
        }
        let each = parts::parts_of(position)
            .into_iter()
            .take(names::MOST_ITEMS)
            .map(|part| names::named(&Datum::of(&part.0), names));
        if position.0.is_empty() { "nothing".into() } else { joined(each, " + ") }
    }

    /// What it takes, or else what it does to the board.
    fn deed(&self, via: &Move) -> Option<String> {
        if let Some(taken) = via.takes() {
            return Some(taken.words.clone());
        }
        let [before, after] = [via.origin()?, &via.to].map(|position| self.board(position));
        let (before, after) = before.zip(after)?;
        Difference::between(&before, &after, via).told(&before, &after)
    }

    fn replacement(&self, via: &Move) -> String {
        let pieces = self.label(&Position(via.pieces().iter().flat_map(|piece| piece.0.clone()).collect()));
        match via.origin().map(parts::parts_of).filter(|parts| parts.len() > 1) {
            Some(parts) => format!("replace {} with {pieces}", self.label(&parts[via.name.part])),
            None => format!("leave {pieces}"),
        }
    }
}

impl Words for Scripted {
    fn sentence(&self) -> String {
        self.sentence.clone()
    }

    fn name_start(&self) -> Option<String> {
        Some(format!("The start is {}.", Words::describe(self, &self.loaded.as_ref()?.start)))
    }

    fn drawing<'a>(&'a self, position: &'a Position, job: &'a Job) -> Work<'a, Option<String>> {
        Box::pin(async move { self.rule().await?.label(&position.0, job).await })
    }

    fn label_key(&self) -> Option<String> {
        None
    }

    fn axis(&self) -> &str {
        "position"
    }

    fn part_noun(&self) -> &str {
        "part"
    }

    fn verb(&self) -> &str {
        "move"
    }

    fn label(&self, position: &Position) -> String {
        shortened(&self.label_in_full(position), names::LONGEST)
    }

    fn token(&self, position: &Position) -> String {
        match self.own_name(position) {
            Some(name) => name.replace(" | ", "|").replace(" = ", "="),
            None => shortened(&self.plain_name(position, &[]), names::LONGEST),
        }
    }

    fn tell(&self, via: &Move) -> String {
        self.name_of(via).unwrap_or_else(|| format!("go to {}", self.label(&via.to)))
    }

    fn name_of(&self, via: &Move) -> Option<String> {
        self.deed(via).or_else(|| self.splits.then(|| self.replacement(via)))
    }

    fn result_of(&self, via: &Move) -> Option<String> {
        // Where it is a board of squares, its name tells less than the move has.
        let is_of_squares = || self.board(&via.to).is_some_and(|board| board.is_of_squares());
        (!self.splits && via.takes().is_none() && self.deed(via).is_some() && !is_of_squares())
            .then(|| self.label(&via.to))
    }

    fn tell_either(&self, moves: &[&Move]) -> Option<String> {
        let targets: Vec<String> = moves.iter().map(|via| self.label(&via.to)).collect();
        let is_clear = moves.iter().all(|via| self.name_of(via).is_none()) && !targets.concat().contains(',');
        is_clear.then(|| format!("go to {}", list(targets, "or")))
    }

    fn move_prompt(&self) -> &str {
        match &self.loaded {
            _ if self.splits => "what is left, as 1+4",
            Some(loaded) if loaded.artist.piles.is_some() => "what you take",
            Some(loaded) if loaded.has_own_boards => "a move in words",
            _ => "the new position",
        }
    }

    fn read_move(&self, text: &str, from: &Position, turn: &Turn) -> Option<Result<Move>> {
        let by_notation = if self.splits {
            only_one_leaving(text, typed::of_parts(text, from, turn), self, turn)
        } else {
            typed::from_the_row(text, turn).unwrap_or_else(|| typed::to_position(text, self, turn))
        };
        Some(by_notation.or_else(|fault| typed::as_told(text, self, from, turn).unwrap_or(Err(fault))))
    }

    fn label_in_full(&self, position: &Position) -> String {
        let names = self.loaded.as_ref().map_or(&[][..], |loaded| &loaded.artist.names);
        self.own_name(position).filter(|name| !name.ends_with('…')).unwrap_or_else(|| self.plain_name(position, names))
    }

    fn spelling(&self, position: &Position) -> String {
        if self.splits { parts::written(&position.0) } else { Datum::of(&position.0).to_string() }
    }

    fn coordinates(&self, position: &Position) -> Option<[u64; 2]> {
        position.pair()
    }

    fn published(&self, via: &Move) -> WinningMove {
        if self.splits {
            let pieces = via.pieces().iter().map(|piece| Datum::of(&piece.0)).collect();
            return WinningMove::leading_to(Datum::Group(Group::List, pieces)).in_part(via.name.part);
        }
        WinningMove { points: self.is_scored.then_some(via.gain), ..WinningMove::leading_to(Datum::of(&via.to.0)) }
    }

    fn draw_headline(&self) -> &str {
        "It is a draw"
    }

    fn explain_draw(&self) -> String {
        "No move forces a win, but some move keeps the other player from one.".into()
    }

    fn sign(&self, _: MoveName) -> String {
        String::new()
    }

    fn sign_key(&self) -> Option<&str> {
        self.loaded.as_ref().filter(|loaded| !loaded.has_own_boards)?.token_key.as_deref()
    }

    fn equation(&self, _: &Position, _: &Move) -> Option<String> {
        None
    }

    fn describe_ending(&self, _: &Position, outcome: Outcome) -> String {
        match outcome {
            Outcome::Win => "The game is over, and the player to move has won.",
            Outcome::Loss => "The game is over, and the player to move has lost.",
            Outcome::Draw => "The game is over, and nobody has won.",
        }
        .into()
    }
}
