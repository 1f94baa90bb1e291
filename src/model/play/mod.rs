//! A game being played, and the games before it.

pub mod notebook;

use crate::error::Result;
use crate::explain::leads;
use crate::game::board::{Board, Layout, Tiles};
use crate::game::{Game, Move, MoveName, Position, Score, Turn};
use crate::work::Job;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// The computer, if it plays, is this side.
const COMPUTER: usize = 1;
pub const HINT_STEPS: u8 = 3;
/// How many positions of a finished game are listed.
const PATH: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Perfect,
    Fallible,
    /// In a game for points: it takes the most that it can get now.
    Greedy,
    Person,
}

impl Opponent {
    pub fn can_play(self, game: &Game) -> bool {
        self != Self::Greedy || game.keeps_totals()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mover {
    Person,
    Computer,
    /// The computer, from a position that it could not work out.
    Guesser,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    pub opponent: Opponent,
    /// As typed, for the two people and the computer.
    names: [String; 3],
    pub first_side: usize,
}

/// A game in play, as it is kept: the rules can make the rest again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moves {
    first_side: usize,
    /// Those that were taken back come last.
    moves: Vec<(MoveName, Mover)>,
    taken_back: usize,
    /// Once it is over: its entry in the score.
    counted_as: Option<u64>,
}

/// A finished game, as the score lists it. That needs no rules, which may have changed since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub id: u64,
    pub game: String,
    pub is_against_computer: bool,
    pub first_side: usize,
    pub winner: Option<usize>,
    /// Both totals, in a game for points.
    pub points: Option<String>,
    pub path: Vec<String>,
}

#[derive(Clone)]
pub enum Action {
    Move(MoveName),
    /// The computer's move from a position that it could not work out.
    Guess(MoveName),
    Undo,
    Redo,
    Restart,
    Hint,
    ShowVerdict,
    Against(Opponent),
    Starts(usize),
    Name(usize, String),
    ClearScore,
}

#[derive(Clone)]
pub struct Record {
    pub game: Game,
    pub first_side: usize,
    pub moves: Vec<Move>,
    /// One for each move.
    pub movers: Vec<Mover>,
    is_against_computer: bool,
    /// The start, and the position after each move.
    pub positions: Vec<Position>,
    /// Once it is over: the side that won, if either did.
    pub result: Option<Option<usize>>,
    /// What the side to move got when it was over.
    last_points: i64,
    counted_as: Option<u64>,
}

#[derive(Clone)]
pub struct Match {
    pub current: Record,
    /// The finished games, the current one too once it is over.
    pub finished: Vec<Played>,
    /// Those of them that were finished in this run, in full.
    records: Vec<Record>,
    pub players: Players,
    pub hints_given: u8,
    pub verdict_asked: bool,
    /// Counts every change, so that the computer never answers an earlier turn.
    pub changes: u64,
    /// The moves that were taken back.
    undone: Vec<(Move, Mover)>,
}

impl Moves {
    fn made(&self) -> &[(MoveName, Mover)] {
        &self.moves[..self.moves.len().saturating_sub(self.taken_back)]
    }

    pub fn is_under_way(&self) -> bool {
        !self.made().is_empty() && self.counted_as.is_none()
    }

    pub fn is_counted_as(&self, played: &Played) -> bool {
        self.counted_as == Some(played.id)
    }

    pub fn is_over(&self) -> bool {
        self.counted_as.is_some()
    }

    /// Whether it has all that was played in `earlier`.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        self.first_side == earlier.first_side && self.moves.starts_with(earlier.made())
    }

    /// Asks the rules for each move, as far as they allow it.
    pub async fn replayed(&self, game: &Game, job: &Job) -> Result<Vec<Move>> {
        let mut made: Vec<Move> = Vec::new();
        for &(name, _) in &self.moves {
            job.tick().await?;
            let position = made.last().map_or(&game.start, |via| &via.to);
            let Some(via) = game.turn(position, job).await?.move_named(name) else { break };
            made.push(via);
        }
        Ok(made)
    }
}

impl Record {
    fn new(game: &Game, players: &Players) -> Self {
        Self {
            game: game.clone(),
            first_side: players.first_side % 2,
            moves: Vec::new(),
            movers: Vec::new(),
            is_against_computer: players.opponent != Opponent::Person,
            positions: vec![game.start.clone()],
            result: None,
            last_points: 0,
            counted_as: None,
        }
    }

    /// What each side has earned by the first `turns` moves.
    pub fn points_after(&self, turns: usize) -> [i128; 2] {
        let mut points = [0; 2];
        for (turn, via) in self.moves[..turns].iter().enumerate() {
            points[self.side_at(turn)] += i128::from(via.gain);
        }
        points
    }

    pub fn points(&self) -> [i128; 2] {
        let mut points = self.points_after(self.moves.len());
        points[self.side_at(self.moves.len())] += i128::from(self.last_points);
        points
    }

    /// The side that makes the move with this index.
    pub fn side_at(&self, turn: usize) -> usize {
        (self.first_side + turn) % 2
    }

    fn as_played(&self, id: u64) -> Played {
        let name_at = |(turn, position): (usize, &Position)| match self.game.boards().look_up(position).as_deref() {
            Some(Board { layout: Layout::Tiles(Tiles { progress: Some(_), .. }), .. }) => {
                self.moves[..turn].iter().map(|via| u128::from(via.name.number)).sum::<u128>().to_string()
            }
            _ => self.game.words().label(position),
        };
        let [first, second] = self.points();
        Played {
            id,
            game: self.game.to_string(),
            is_against_computer: self.is_against_computer,
            first_side: self.first_side,
            winner: self.result.flatten(),
            points: self.game.keeps_totals().then(|| leads::totals([first.max(second), first.min(second)])),
            path: self.positions.iter().enumerate().take(PATH).map(name_at).collect(),
        }
    }
}

impl Match {
    pub fn new(game: &Game) -> Self {
        Self {
            current: Record::new(game, &Players::default()),
            finished: Vec::new(),
            records: Vec::new(),
            players: Players::default(),
            hints_given: 0,
            verdict_asked: false,
            changes: 0,
            undone: Vec::new(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.current.positions[self.current.moves.len()]
    }

    pub fn side_to_move(&self) -> usize {
        self.current.side_at(self.current.moves.len())
    }

    pub fn is_against_computer(&self) -> bool {
        self.players.opponent != Opponent::Person
    }

    fn seat(side: usize, is_against_computer: bool) -> usize {
        if side == COMPUTER && is_against_computer { 2 } else { side % 2 }
    }

    pub fn typed_name(&self, side: usize) -> &str {
        &self.players.names[Self::seat(side, self.is_against_computer())]
    }

    pub fn name_of(&self, side: usize, is_against_computer: bool) -> &str {
        let seat = Self::seat(side, is_against_computer);
        match self.players.names[seat].trim() {
            "" if seat == 0 && is_against_computer => "You",
            "" => ["Player A", "Player B", "Computer"][seat],
            typed => typed,
        }
    }

    /// Of whoever plays this side now.
    pub fn name(&self, side: usize) -> &str {
        self.name_of(side, self.is_against_computer())
    }

    /// Of whoever played this side last in that game.
    pub fn name_in(&self, record: &Record, side: usize) -> &str {
        self.name_of(side, record.is_against_computer)
    }

    /// Of whoever made that move, or is to make it.
    pub fn name_at(&self, record: &Record, turn: usize) -> &str {
        let side = record.side_at(turn);
        match record.movers.get(turn) {
            Some(&mover) if side == COMPUTER => self.name_of(side, mover != Mover::Person),
            _ => self.name_in(record, side),
        }
    }

    pub fn computer_is_to_move(&self) -> bool {
        self.is_against_computer() && self.side_to_move() == COMPUTER && self.current.result.is_none()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Games against the computer and games between people have a score each.
    pub fn wins_of(&self, side: usize) -> usize {
        let counts = |played: &&Played| played.is_against_computer == self.is_against_computer();
        self.finished.iter().filter(counts).filter(|played| played.winner == Some(side)).count()
    }

    /// The moves that the computer's side made from this position in earlier games.
    pub fn earlier_choices(&self) -> Vec<MoveName> {
        let turns = self.records.iter().filter(|record| record.game == self.current.game).flat_map(|record| {
            let is_here =
                move |&turn: &usize| record.side_at(turn) == COMPUTER && record.positions[turn] == *self.position();
            (0..record.moves.len()).filter(is_here).map(|turn| record.moves[turn].name)
        });
        turns.collect()
    }

    /// The game that Review looks at: this one, or the last finished one if this has not begun.
    pub fn reviewed(&self) -> &Record {
        self.records
            .last()
            .filter(|last| self.current.moves.is_empty() && last.game == self.current.game)
            .unwrap_or(&self.current)
    }

    /// `turn` is the rules' answer for the current position; with none, no move can be made.
    pub fn apply(&mut self, game: &Game, turn: Option<&Turn>, action: Action) {
        match action {
            Action::Hint => return self.hints_given = HINT_STEPS.min(self.hints_given + 1),
            Action::ShowVerdict => return self.verdict_asked = true,
            Action::Name(side, name) => return self.players.names[Self::seat(side, self.is_against_computer())] = name,
            Action::ClearScore => self.finished.clear(),
            Action::Move(name) | Action::Guess(name) => {
                if let Some(chosen) = turn.and_then(|turn| turn.move_named(name)) {
                    self.undone.clear();
                    let mover = match action {
                        Action::Guess(_) => Mover::Guesser,
                        _ if self.computer_is_to_move() => Mover::Computer,
                        _ => Mover::Person,
                    };
                    self.make(chosen, mover);
                }
            }
            // Against the computer, both take back or replay a whole round.
            Action::Undo => while self.take_back() && self.computer_is_to_move() {},
            Action::Redo => while self.replay() && self.computer_is_to_move() {},
            Action::Against(opponent) => {
                self.players.opponent = opponent;
                if self.current.result.is_none() {
                    self.current.is_against_computer = self.is_against_computer();
                }
            }
            Action::Restart => self.restart(game),
            Action::Starts(side) => {
                self.players.first_side = side;
                self.restart(game);
            }
        }
        self.hints_given = 0;
        self.changes += 1;
    }

    /// The rules have said that the game is over, and that the side to move gets this.
    pub fn conclude(&mut self, score: Score) {
        if self.current.result.is_some() || self.current.moves.is_empty() {
            return;
        }
        let stuck = self.side_to_move();
        self.current.last_points = score.0;
        let points = self.current.points();
        self.current.result = Some(match points[stuck].cmp(&points[1 - stuck]) {
            Ordering::Greater => Some(stuck),
            Ordering::Less => Some(1 - stuck),
            Ordering::Equal => None,
        });
        // A game that was kept when it was over is in the score already.
        if self.current.counted_as.is_none() {
            let id = fastrand::u64(..);
            self.current.counted_as = Some(id);
            self.finished.push(self.current.as_played(id));
        }
        self.records.push(self.current.clone());
    }

    /// The game in play, unless nothing has happened in it.
    pub fn moves(&self) -> Option<Moves> {
        let record = &self.current;
        let made = record.moves.iter().zip(&record.movers).map(|(via, &mover)| (via.name, mover));
        let moves: Vec<_> = made.chain(self.undone.iter().rev().map(|(via, mover)| (via.name, *mover))).collect();
        if moves.is_empty() {
            return None;
        }
        Some(Moves {
            first_side: record.first_side,
            moves,
            taken_back: self.undone.len(),
            counted_as: record.counted_as,
        })
    }

    /// Goes on with a game that was kept. `replayed` is what the rules made of its moves.
    pub fn resume(&mut self, game: &Game, kept: &Moves, replayed: &[Move]) {
        self.apply(game, None, Action::Starts(kept.first_side));
        for (via, &(_, mover)) in replayed.iter().zip(&kept.moves) {
            self.make(via.clone(), mover);
        }
        for _ in kept.made().len()..replayed.len() {
            self.take_back();
        }
        if let Some(played) = self.finished.iter().find(|played| Some(played.id) == kept.counted_as) {
            self.current.is_against_computer = played.is_against_computer;
        }
        if replayed.len() == kept.moves.len() {
            self.current.counted_as = kept.counted_as;
        }
    }

    fn restart(&mut self, game: &Game) {
        self.current = Record::new(game, &self.players);
        self.verdict_asked = false;
        self.undone.clear();
        if !self.players.opponent.can_play(game) {
            self.players.opponent = Opponent::Perfect;
        }
    }

    fn make(&mut self, chosen: Move, mover: Mover) {
        let record = &mut self.current;
        record.movers.push(mover);
        record.positions.push(chosen.to.clone());
        record.moves.push(chosen);
    }

    fn replay(&mut self) -> bool {
        self.undone.pop().map(|(chosen, mover)| self.make(chosen, mover)).is_some()
    }

    fn take_back(&mut self) -> bool {
        let Some(last) = self.current.moves.pop().zip(self.current.movers.pop()) else { return false };
        self.undone.push(last);
        self.current.is_against_computer = self.is_against_computer();
        let record = &mut self.current;
        record.positions.pop();
        record.last_points = 0;
        if record.result.take().is_some() {
            self.records.pop();
        }
        if let Some(id) = record.counted_as.take() {
            self.finished.retain(|played| played.id != id);
        }
        true
    }
}
