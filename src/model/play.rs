//! A game being played, and the games before it.

use crate::game::{Game, Move, MoveName, Position, Score, Turn};
use std::cmp::Ordering;

/// The computer, if it plays, is this side.
const COMPUTER: usize = 1;
pub const HINT_STEPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Perfect,
    Fallible,
    /// In a game for points: it takes the most that it can get now.
    Greedy,
    Person,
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
    /// The turns at which the computer guessed.
    pub guesses: Vec<usize>,
    /// The start, and the position after each move.
    pub positions: Vec<Position>,
    /// Once it is over: the side that won, if either did.
    pub result: Option<Option<usize>>,
    /// What the side to move got when it was over.
    last_points: i64,
}

#[derive(Clone)]
pub struct Match {
    pub current: Record,
    /// The finished games, the current one too once it is over.
    pub finished: Vec<Record>,
    pub opponent: Opponent,
    /// As typed; see [`Match::name`].
    pub typed_names: [String; 2],
    pub hints_given: u8,
    pub verdict_asked: bool,
    /// Counts every change, so that the computer never answers an earlier turn.
    pub changes: u64,
    /// The moves that were taken back, and whether each was a guess.
    undone: Vec<(Move, bool)>,
}

impl Record {
    fn new(game: &Game, first_side: usize) -> Self {
        Self {
            game: game.clone(),
            first_side,
            moves: Vec::new(),
            guesses: Vec::new(),
            positions: vec![game.start.clone()],
            result: None,
            last_points: 0,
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
}

impl Match {
    pub fn new(game: &Game) -> Self {
        Self {
            current: Record::new(game, 0),
            finished: Vec::new(),
            opponent: Opponent::Perfect,
            typed_names: Default::default(),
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

    pub fn name(&self, side: usize) -> &str {
        match (self.typed_names[side].trim(), self.opponent) {
            ("", Opponent::Person) => ["Player A", "Player B"][side],
            ("", _) => ["You", "Computer"][side],
            (typed, _) => typed,
        }
    }

    pub fn computer_is_to_move(&self) -> bool {
        self.opponent != Opponent::Person && self.side_to_move() == COMPUTER && self.current.result.is_none()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn wins_of(&self, side: usize) -> usize {
        self.finished.iter().filter(|record| record.result == Some(Some(side))).count()
    }

    /// The moves that the computer's side made from this position in earlier games.
    pub fn earlier_choices(&self) -> Vec<MoveName> {
        let turns = self.finished.iter().filter(|record| record.game == self.current.game).flat_map(|record| {
            let is_here =
                move |&turn: &usize| record.side_at(turn) == COMPUTER && record.positions[turn] == *self.position();
            (0..record.moves.len()).filter(is_here).map(|turn| record.moves[turn].name)
        });
        turns.collect()
    }

    /// The game that Review looks at: this one, or the last finished one if this has not begun.
    pub fn reviewed(&self) -> &Record {
        self.finished
            .last()
            .filter(|last| self.current.moves.is_empty() && last.game == self.current.game)
            .unwrap_or(&self.current)
    }

    /// `turn` is the rules' answer for the current position; with none, no move can be made.
    pub fn apply(&mut self, game: &Game, turn: Option<&Turn>, action: Action) {
        match action {
            Action::Hint => return self.hints_given = HINT_STEPS.min(self.hints_given + 1),
            Action::ShowVerdict => return self.verdict_asked = true,
            Action::Name(side, name) => return self.typed_names[side] = name,
            Action::ClearScore => self.finished.clear(),
            Action::Move(name) | Action::Guess(name) => {
                if let Some(chosen) = turn.and_then(|turn| turn.move_named(name)) {
                    self.undone.clear();
                    self.make(chosen, matches!(action, Action::Guess(_)));
                }
            }
            // Against the computer, both take back or replay a whole round.
            Action::Undo => while self.take_back() && self.computer_is_to_move() {},
            Action::Redo => while self.replay() && self.computer_is_to_move() {},
            Action::Against(opponent) => self.opponent = opponent,
            Action::Restart => self.restart(game, self.current.first_side),
            Action::Starts(side) => self.restart(game, side),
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
        self.finished.push(self.current.clone());
    }

    fn restart(&mut self, game: &Game, first_side: usize) {
        self.current = Record::new(game, first_side);
        self.verdict_asked = false;
        self.undone.clear();
        if self.opponent == Opponent::Greedy && !game.is_scored() {
            self.opponent = Opponent::Perfect;
        }
    }

    fn make(&mut self, chosen: Move, is_guess: bool) {
        let record = &mut self.current;
        record.guesses.extend(is_guess.then_some(record.moves.len()));
        record.positions.push(chosen.to.clone());
        record.moves.push(chosen);
    }

    fn replay(&mut self) -> bool {
        self.undone.pop().map(|(chosen, is_guess)| self.make(chosen, is_guess)).is_some()
    }

    fn take_back(&mut self) -> bool {
        let record = &mut self.current;
        let Some(via) = record.moves.pop() else { return false };
        record.positions.pop();
        record.last_points = 0;
        if record.result.take().is_some() {
            self.finished.pop();
        }
        let was_guess = record.guesses.pop_if(|turn| *turn == record.moves.len()).is_some();
        self.undone.push((via, was_guess));
        true
    }
}
