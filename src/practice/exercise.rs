//! A question about a game's opening, with its answer for a script and for a teacher.

use super::pool::Start;
use crate::error::Result;
use crate::game::{Game, Outcome};
use crate::text::prose::{capitalized, grouped, joined, list, sentences, signed, signed_if_negative};
use crate::work::Job;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Outcome,
    Move,
    Grundy,
    Score,
    Value,
    Pruned,
}

impl Kind {
    pub const ALL: [Self; 6] = [Self::Outcome, Self::Move, Self::Grundy, Self::Score, Self::Value, Self::Pruned];

    pub fn word(self) -> &'static str {
        ["outcome", "move", "grundy", "score", "value", "pruned"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Who wins", "Find the move", "Grundy value", "The lead", "The value", "The cuts"][self as usize]
    }

    /// Those that suit the game, which must be loaded. Grundy values are for those who go deep, but in a game of parts.
    pub fn usual_for(game: &Game, is_deep: bool) -> Vec<Self> {
        let has_parts = game.parts_of(&game.start).len() > 1 || game.offers.heaps.is_some();
        match game.offers.tree {
            Some(_) => vec![Self::Value, Self::Move, Self::Pruned],
            None if game.keeps_totals() => vec![Self::Score, Self::Move],
            None if game.offers.has_grundy && (is_deep || has_parts) => vec![Self::Outcome, Self::Move, Self::Grundy],
            None => vec![Self::Outcome, Self::Move],
        }
    }

    pub(super) fn fits(self, start: &Start) -> bool {
        self.answer(start).is_some()
    }

    fn answer(self, Start { solution, .. }: &Start) -> Option<Value> {
        let moves = solution.best_moves.as_ref().unwrap_or(&solution.winning_moves);
        Some(match self {
            Self::Outcome => json!(solution.outcome),
            Self::Move if moves.is_empty() || solution.more_moves || solution.more_best_moves => return None,
            Self::Move => json!(moves),
            Self::Grundy => json!(solution.grundy?),
            Self::Score => json!(solution.score?),
            Self::Value => json!(solution.value?),
            Self::Pruned => json!(solution.pruned.as_ref()?),
        })
    }
}

/// It serialises as `nimscope practice --json` prints it.
#[derive(Serialize)]
pub struct Exercise {
    pub kind: Kind,
    #[serde(serialize_with = "as_its_line")]
    pub game: Game,
    /// The rules, the start and the question.
    pub ask: String,
    answer: Value,
    #[serde(skip)]
    pub rules: String,
    /// Names the start, unless only a picture can.
    #[serde(skip)]
    pub opening: String,
    #[serde(skip)]
    pub question: String,
    /// The answer in words.
    #[serde(skip)]
    pub key: String,
}

fn as_its_line<S: serde::Serializer>(game: &Game, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_str(game)
}

impl Exercise {
    pub(super) async fn of(start: &Start, kind: Kind, job: &Job) -> Result<Self> {
        let game = &start.game;
        let told = || (format!("The start is {}.", game.words().describe(&game.start)), key(start, kind));
        let ((opening, key), question) = (game.boards().with_all(job, told).await?, question(start, kind));
        let rules = game.words().rules_in_full();
        let leaves = game.offers.tree.as_ref().map(|tree| format!("The leaves are {}.", tree.written(0)));
        let ask = sentences([&rules, leaves.as_ref().unwrap_or(&opening), &question].map(String::as_str));
        let opening = if leaves.is_some() { String::new() } else { opening };
        Ok(Self {
            kind,
            game: game.clone(),
            ask,
            answer: kind.answer(start).unwrap_or_default(),
            rules,
            opening,
            question,
            key,
        })
    }
}

fn question(Start { game, solution, .. }: &Start, kind: Kind) -> String {
    let asked: &str = match kind {
        Kind::Outcome if game.offers.may_repeat => "With best play, who wins, if anyone does?",
        Kind::Outcome => "With best play, who wins?",
        Kind::Move if solution.score.is_some() => "Find a best first move.",
        Kind::Move => "Find a first move that wins.",
        Kind::Grundy => "What is its Grundy value: the least that no position one move away has?",
        Kind::Score => "With best play, how many points more than the second player does the first get?",
        Kind::Value => "What is the root's value for MAX?",
        Kind::Pruned => "Which branches does alpha-beta cut, going from left to right?",
    };
    asked.into()
}

fn key(Start { game, solution, good_moves, has_more_moves, .. }: &Start, kind: Kind) -> String {
    let told = |most: usize| list(good_moves.iter().take(most).map(|via| game.words().tell(via)), "or");
    match (kind, solution.outcome) {
        (Kind::Outcome, Outcome::Win) => format!("The first player: {}.", told(1)),
        (Kind::Outcome, Outcome::Loss) => "The second player.".into(),
        (Kind::Outcome, Outcome::Draw) => "Nobody: it is a draw.".into(),
        (Kind::Move, _) => capitalized(&told(usize::MAX)) + if *has_more_moves { ". There are others." } else { "." },
        (Kind::Grundy, _) => format!("Grundy value {}.", grouped(solution.grundy.unwrap_or_default())),
        (Kind::Score, _) => format!("Lead {}: {} first.", signed(solution.score.unwrap_or_default()), told(1)),
        (Kind::Value, _) => format!("Value {}.", signed_if_negative(solution.value.unwrap_or_default())),
        (Kind::Pruned, _) => match solution.pruned.as_deref().unwrap_or_default() {
            [] => "None.".into(),
            paths => format!("Those to {}.", list(paths.iter().map(|path| format!("[{}]", joined(path, ","))), "and")),
        },
    }
}
