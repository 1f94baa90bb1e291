//! A game being played, and the games before it.

use super::{Scene, Seen};
use crate::error::{Result, bad_input};
use crate::explain::pattern::proposal::numbers_in;
use crate::game::{Game, Move, Outcome, Position, Shape};
use crate::text::prose::{capitalized, counted, list};
use crate::text::{normalized, read_number};

/// The computer, if it plays, is this side.
const COMPUTER: usize = 1;
pub const HINT_STEPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Perfect,
    Fallible,
    Person,
}

pub enum Action {
    Move(Move),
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
    /// The start, and the position after each move.
    pub positions: Vec<Position>,
    /// Once it is over: the side that won, if either did.
    pub result: Option<Option<usize>>,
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
    undone: Vec<Move>,
}

impl Record {
    fn new(game: &Game, first_side: usize) -> Self {
        Self { game: game.clone(), first_side, moves: Vec::new(), positions: vec![game.rules.start()], result: None }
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

    pub fn computer_errs(&self) -> bool {
        self.opponent == Opponent::Fallible
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn wins_of(&self, side: usize) -> usize {
        self.finished.iter().filter(|record| record.result == Some(Some(side))).count()
    }

    /// The moves that the computer's side made from this position in earlier games.
    pub fn earlier_choices(&self, game: &Game) -> Vec<Move> {
        let turns = self.finished.iter().filter(|record| record.game == *game).flat_map(|record| {
            let is_here =
                move |&turn: &usize| record.side_at(turn) == COMPUTER && record.positions[turn] == *self.position();
            (0..record.moves.len()).filter(is_here).map(|turn| record.moves[turn])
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

    pub fn apply(&mut self, game: &Game, action: Action) {
        match action {
            Action::Hint => return self.hints_given = HINT_STEPS.min(self.hints_given + 1),
            Action::ShowVerdict => return self.verdict_asked = true,
            Action::Name(side, name) => return self.typed_names[side] = name,
            Action::ClearScore => self.finished.clear(),
            Action::Move(chosen) => {
                if game.rules.moves(self.position()).contains(chosen) {
                    self.undone.clear();
                    self.make(chosen);
                }
            }
            // Against the computer, both take back or replay a whole round.
            Action::Undo => while self.take_back() && self.computer_is_to_move() {},
            Action::Redo => {
                while self.undone.pop().map(|chosen| self.make(chosen)).is_some() && self.computer_is_to_move() {}
            }
            Action::Against(opponent) => self.opponent = opponent,
            Action::Restart => self.restart(game, self.current.first_side),
            Action::Starts(side) => self.restart(game, side),
        }
        self.hints_given = 0;
        self.changes += 1;
    }

    fn restart(&mut self, game: &Game, first_side: usize) {
        (self.current, self.verdict_asked) = (Record::new(game, first_side), false);
        self.undone.clear();
    }

    fn make(&mut self, chosen: Move) {
        let rules = self.current.game.rules.clone();
        let next = rules.play(self.position(), chosen);
        self.current.moves.push(chosen);
        self.current.positions.push(next.clone());
        if rules.moves(&next).is_empty() {
            let stuck = self.side_to_move();
            self.current.result = Some(match rules.ending(&next) {
                Outcome::Win => Some(stuck),
                Outcome::Loss => Some(1 - stuck),
                Outcome::Draw => None,
            });
            self.finished.push(self.current.clone());
        }
    }

    fn take_back(&mut self) -> bool {
        let Some(last) = self.current.moves.pop() else { return false };
        if self.current.result.take().is_some() {
            self.finished.pop();
        }
        self.current.positions.pop();
        self.undone.push(last);
        true
    }
}

/// A legal move as it is typed: "3", "take 3", or with several heaps "2 from heap 1".
pub fn read_move(text: &str, game: &Game, position: &Position) -> Result<Move> {
    let text = normalized(text);
    let chosen = match (
        numbers_in(&text.split(' ').map(|word| word.trim_matches(['-', '+', '.', ','])).collect::<Vec<_>>())?
            .as_slice(),
        game.rules.shape(),
    ) {
        (&[amount, heap @ 1..=u64::MAX], Shape::Heaps) => Move { heap: heap as usize - 1, amount },
        (_, Shape::Heaps) => {
            return Err(bad_input!("Give the amount and then the heap, counted from 1, as in “2 from 1”."));
        }
        (&[amount], _) => Move::of(amount),
        _ => Move::of(read_number(&text)?),
    };
    if !game.rules.moves(position).contains(chosen) {
        return Err(bad_input!("The rules do not let you {} here.", game.rules.describe_move(chosen)));
    }
    Ok(chosen)
}

/// The hints that have been asked for: a nudge, a direction, the move.
pub fn hint(scene: &Scene) -> Option<String> {
    let why = scene.explanation().filter(|_| !scene.secrets.conceal())?;
    let rules = scene.rules();
    Some(match (scene.play.hints_given, why.outcome?, why.reasons.first()?) {
        (0, ..) => return None,
        (_, Outcome::Draw, _) => "Nobody can win this game, whatever is played.".into(),
        (1, Outcome::Win, _) => "You can force a win. Which position would you hate to be handed?".into(),
        (1, ..) => "No move wins against perfect play. Can you see why?".into(),
        (2, Outcome::Win, best) => match scene.pattern().filter(|pattern| pattern.period.is_some()) {
            Some(pattern) => format!("{} Leave one of those.", pattern.detail.headline),
            None if rules.shape() == Shape::Heaps => format!("Look at heap {}.", best.via.heap + 1),
            None => format!(
                "Of the {}, {}{} win. Try each, and ask what the answer would be.",
                counted(why.moves.len(), "move"),
                why.reasons.len(),
                if why.more { " or more" } else { "" }
            ),
        },
        (2, ..) => "Every move has an answer. Keep the game long, and hope for a mistake.".into(),
        (_, Outcome::Win, best) => {
            format!("{}, and leave {}.", capitalized(&rules.describe_move(best.via)), rules.describe(&best.leaves))
        }
        (_, _, smallest) => format!("{}: it gives up the least.", capitalized(&rules.describe_move(smallest.via))),
    })
}

/// The turns at which a side held a win and let it go.
pub fn blunders(scene: &Scene) -> Vec<usize> {
    let positions = &scene.play.reviewed().positions;
    (1..positions.len())
        .filter(|&turn| scene.seen(&positions[turn - 1]) == Seen::WIN && scene.seen(&positions[turn]) == Seen::WIN)
        .map(|turn| turn - 1)
        .collect()
}

pub fn review_sentence(scene: &Scene) -> String {
    let (play, rules, record) = (&scene.play, scene.rules(), scene.play.reviewed());
    let thrown = blunders(scene);
    let told = thrown.iter().take(3).map(|&turn| {
        let better = scene.values().and_then(|values| values.winning_moves(rules, &record.positions[turn], 1).pop());
        let instead = better.map(|via| format!(" (“{}” would have won)", rules.describe_move(via))).unwrap_or_default();
        format!("by {} at move {}{instead}", play.name(record.side_at(turn)), turn + 1)
    });
    match (record.moves.len(), thrown.len()) {
        (0, _) => "Play a game on the board, and its review appears here.".into(),
        (_, 0) if record.result.is_none() => "No win has been thrown away so far.".into(),
        (_, 0) => "Nobody threw a win away: the start decided this game.".into(),
        (_, count) => format!(
            "A win was thrown away {}.",
            list(told.chain((count > 3).then(|| counted(count as u64 - 3, "more time"))), "and")
        ),
    }
}
