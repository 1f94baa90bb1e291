//! The verdict on a game's opening, in words.

use super::{leads, why};
use crate::error::Result;
use crate::game::{Game, Move, Outcome, Score, Valuation, Words};
use crate::solve::solution::{MOVES_LISTED, Solution};
use crate::solve::{Examined, Known, Planner};
use crate::text::prose::{counted, grouped, joined, list};
use crate::work::Job;

const MOVES_TOLD: usize = 5;
const TURNS_TOLD: usize = 6;

/// For the first player's score, which is an outcome or a lead. It has no full stop.
pub fn headline(game: &Game, score: Score) -> String {
    match (game.valuation(), score.outcome()) {
        _ if let Some(own) = game.words().headline(score) => own,
        (Valuation::Lead, _) => leads::headline(score.0),
        (_, Outcome::Win) => "The first player wins".into(),
        (_, Outcome::Loss) => "The first player loses".into(),
        (_, Outcome::Draw) => game.words().draw_headline().into(),
    }
}

/// What is said besides who wins.
struct Advice {
    /// The moves that win, inside a sentence.
    moves: String,
    /// Whole sentences, each after a space.
    remarks: String,
}

/// The whole verdict, with the moves that bring it about. `solution` must be the planner's.
pub async fn in_words(planner: &Planner, solution: &Solution, job: &Job) -> Result<String> {
    let (game, known) = (&planner.game, planner.known());
    let opening = known.look(&game.start, MOVES_LISTED + 1, job).await?;
    let headline = headline(game, solution.score.map_or(Score::of(solution.outcome), Score));
    let Advice { moves, remarks } = match (game.valuation(), game.offers.is_listed) {
        (Valuation::Lead, _) => {
            return Ok(headline + &game.boards().with_all(job, || of_points(game, &known, &opening, solution)).await?);
        }
        (Valuation::Grundy, _) => game.boards().with_all(job, || by_parts(game, &opening.wins, solution)).await?,
        (Valuation::Outcome, true) => by_targets(game.words(), &known, &opening, solution, job).await?,
        (Valuation::Outcome, false) => by_amounts(game, &known, &opening.wins, job).await?,
    };
    Ok(match solution.outcome {
        Outcome::Win if opening.wins.is_empty() => format!("{headline}, without making a move.{remarks}"),
        Outcome::Win => format!("{headline}: {moves}.{remarks}"),
        Outcome::Loss => format!("{headline} against perfect play.{remarks}"),
        Outcome::Draw => format!("A draw: {}.", game.words().describe_draw()),
    })
}

/// "3 more", if not all of so many moves are told.
fn untold(count: usize) -> Option<String> {
    match count {
        ..=MOVES_TOLD => None,
        _ if count > MOVES_LISTED => Some(format!("over {} more", grouped((MOVES_LISTED - MOVES_TOLD) as u64))),
        _ => Some(format!("{} more", grouped((count - MOVES_TOLD) as u64))),
    }
}

fn told(game: &Game, moves: &[Move]) -> Vec<String> {
    moves.iter().take(MOVES_TOLD).map(|via| game.words().tell(via)).chain(untold(moves.len())).collect()
}

fn of_grundy_value(value: u64) -> String {
    format!(" The Grundy value is {value}.")
}

fn of_points(game: &Game, known: &Known, opening: &Examined, solution: &Solution) -> String {
    let totals = if game.keeps_totals() {
        format!(", {}.", leads::totals(solution.totals.unwrap_or_default()))
    } else {
        ".".into()
    };
    let mut best = told(game, &known.best_moves(&opening.turn).unwrap_or_default());
    best.dedup();
    let best = if best.is_empty() { String::new() } else { format!(" Best: {}.", list(best, "or")) };
    let pruned = solution.pruned.as_ref().map(|paths| {
        let written = paths.iter().take(MOVES_TOLD).map(|path| format!("[{}]", joined(path, ",")));
        let more = (paths.len() > MOVES_TOLD).then(|| format!("{} more", grouped((paths.len() - MOVES_TOLD) as u64)));
        format!(
            " Alpha-beta prunes {}.",
            if paths.is_empty() { "nothing".into() } else { list(written.chain(more), "and") }
        )
    });
    totals + &best + &pruned.unwrap_or_default()
}

fn by_parts(game: &Game, wins: &[Move], solution: &Solution) -> Advice {
    Advice { moves: told(game, wins).join("; or "), remarks: of_grundy_value(solution.grundy.unwrap_or_default()) }
}

async fn by_amounts(game: &Game, known: &Known, wins: &[Move], job: &Job) -> Result<Advice> {
    let best_line = why::best_line(known, &game.start, TURNS_TOLD + 1, job).await?;
    let players = ["the first player"].into_iter().chain(["the second", "the first"].into_iter().cycle());
    let mut turns: Vec<String> = players
        .zip(best_line)
        .map(|(player, via)| format!("{player} {}", game.words().tell(&via).replacen(' ', "s ", 1)))
        .collect();
    if let Some(past) = turns.get_mut(TURNS_TOLD) {
        *past = "and so on".into();
    }
    let remarks = if turns.len() > 1 { format!(" Best play: {}.", turns.join(", ")) } else { String::new() };
    Ok(Advice { moves: list(told(game, wins), "or"), remarks })
}

/// The length is that of the quickest wins, so the others are told apart.
async fn by_targets(
    words: &dyn Words,
    known: &Known,
    opening: &Examined,
    solution: &Solution,
    job: &Job,
) -> Result<Advice> {
    let quickest = if solution.can_win { known.best_moves(&opening.turn).unwrap_or_default() } else { Vec::new() };
    let (targets, board) = targets_of(words, &quickest, untold(quickest.len()), job).await?;
    let mut remarks = String::new();
    if let Some(moves @ 1..) = solution.moves_to_end {
        remarks += &format!(" With best play the game takes {}.", counted(moves, "move"));
    }
    let listed = opening.wins.iter().take(MOVES_LISTED);
    let slower: Vec<Move> = listed.filter(|via| !quickest.contains(via)).cloned().collect();
    if !slower.is_empty() && quickest.len() <= MOVES_LISTED {
        let rest = untold(slower.len()).map(|more| if solution.more_moves { format!("over {more}") } else { more });
        let (targets, _) = targets_of(words, &slower, rest, job).await?;
        remarks += &format!(" A move to {targets} wins too, but later.");
    }
    if let Some(value @ 1..) = solution.grundy {
        remarks += &of_grundy_value(value);
    }
    if let Some(board) = board {
        remarks += &format!("\n\n{}", board.trim_end());
    }
    Ok(Advice { moves: format!("move to {targets}"), remarks })
}

/// The positions that these moves lead to, and the first one's board if its label has several lines.
async fn targets_of(
    words: &dyn Words,
    moves: &[Move],
    untold: Option<String>,
    job: &Job,
) -> Result<(String, Option<String>)> {
    let mut targets = Vec::new();
    let mut board = None;
    for position in moves.iter().take(MOVES_TOLD).map(|via| &via.to) {
        match words.drawing(position, job).await? {
            Some(label) if !label.trim_end().contains('\n') => targets.push(format!("“{}”", label.trim_end())),
            label => {
                targets.push(words.spelling(position));
                board = board.or(label);
            }
        }
    }
    Ok((list(targets.into_iter().chain(untold), "or"), board))
}
