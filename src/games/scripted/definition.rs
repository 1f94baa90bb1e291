//! A rule file as a game: its rules, its words and its solver.

use super::rule::Rule;
use super::survey::Games;
use super::{guess, listing, parts, slips, typed};
use crate::error::{Cause, Result, system_fault};
use crate::explain::typed::naming::only_one_leaving;
use crate::game::{
    Amounts, Asked, Board, Checked, Definition, Detail, Findings, Loader, Move, MoveName, Moves, Outcome, Piles,
    Position, Question, Range, Row, Rules, Script, Solver, Spec, Stretch, Surveyor, Turn, Valuation, WinningMove,
    Words, taken_by,
};
use crate::method::Method;
use crate::python::Program;
use crate::solve::graph::{Expander, Graph, MoveKind};
use crate::store::{Datum, Group};
use crate::text::prose::{list, shortened};
use crate::work::{Deadline, Job, Work};
use async_lock::{Mutex, MutexGuard};
use std::sync::Arc;

/// About how many times dearer than a built-in game's a position is to expand.
const EFFORT: u64 = 16;

struct Scripted {
    program: Arc<Program>,
    /// The rules in words, from the docstring.
    sentence: String,
    splits: bool,
    is_scored: bool,
    loaded: Option<Loaded>,
}

struct Loaded {
    start: Position,
    /// The row at the start; empty if there is none.
    piles: Vec<Datum>,
    /// It answers one question at a time.
    rule: Mutex<Rule>,
}

pub fn unloaded(program: &Arc<Program>, sentence: &str, spec: &Spec) -> Definition {
    definition(program, sentence, spec, None, None)
}

/// Whether the start is just the first two main parameters, so that positions stand on the grid of the starts.
fn is_on_grid(spec: &Spec, start: &Position) -> bool {
    let values = spec.params().filter(|(param, _)| param.is_main()).filter_map(|(_, setting)| setting.integer());
    start.pair().is_some_and(|pair| values.take(2).eq(pair.map(i128::from)))
}

fn definition(
    program: &Arc<Program>,
    sentence: &str,
    spec: &Spec,
    rule: Option<Rule>,
    piles: Option<Piles>,
) -> Definition {
    let kind = super::kind_of_move(program).1;
    let (is_scored, splits) = (kind == MoveKind::Scored, kind == MoveKind::Splitting);
    let listings = listing::listings(program, spec, rule.as_ref(), piles.as_ref());
    let has_piece = rule.as_ref().is_some_and(|rule| !rule.has_label() && is_on_grid(spec, &Position::of(&rule.start)));
    let board = if splits {
        Some(Board::Parts)
    } else if rule.as_ref().is_some_and(|rule| rule.row.is_some()) {
        Some(Board::Row)
    } else {
        has_piece.then_some(Board::Piece)
    };
    let all_piles = piles.as_ref().map(|piles| piles.all.clone()).unwrap_or_default();
    let loaded = rule.map(|rule| Loaded { start: Position::of(&rule.start), piles: all_piles, rule: Mutex::new(rule) });
    let scripted =
        Arc::new(Scripted { program: program.clone(), sentence: sentence.into(), splits, is_scored, loaded });
    Definition {
        listings: Some(listings),
        growth: Some(listing::growth(spec, is_scored)),
        board: board.map(|board| Box::new(move |_: &Position| board.clone()) as _),
        piles,
        valuation: match (is_scored, splits) {
            (true, _) => Valuation::Lead,
            (_, true) => Valuation::Grundy,
            _ => Valuation::Outcome,
        },
        effort: EFFORT,
        has_grundy: !is_scored,
        may_repeat: kind == MoveKind::Plain,
        parts_of: splits.then_some(parts::parts_of),
        script: Some(scripted.clone()),
        has_guess: program.outline.line_of("guess").is_some(),
        may_end_drawn: program.outline.line_of("result").is_some(),
        loader: scripted.loaded.is_none().then(|| scripted.clone() as _),
        solvers: vec![scripted.clone()],
        ..Definition::new(scripted.clone(), scripted)
    }
}

impl Scripted {
    async fn rule(&self) -> Result<MutexGuard<'_, Rule>> {
        let loaded = self
            .loaded
            .as_ref()
            .ok_or_else(|| system_fault!("The rule was not loaded, through a fault in Nimscope."))?;
        Ok(loaded.rule.lock().await)
    }
}

impl Loader for Scripted {
    fn load<'a>(&'a self, spec: &'a Spec, job: &'a Job) -> Work<'a, Definition> {
        Box::pin(async move {
            job.print(&slips::near_misses(&self.program));
            let mut rule = Rule::load(&self.program, spec, job).await?;
            let piles = rule.piles(job).await?;
            Ok(definition(&self.program, &self.sentence, spec, Some(rule), piles))
        })
    }
}

impl Script for Scripted {
    fn stretches<'a>(&'a self, positions: &'a [Position], job: &'a Job) -> Work<'a, Vec<Stretch>> {
        Box::pin(async move { stretches(&mut *self.rule().await?, positions.iter(), job).await })
    }

    fn surveyor(&self, spec: &Spec, keys: &[String]) -> Box<dyn Surveyor> {
        Box::new(Games::new(&self.program, spec, keys, &[]))
    }

    fn check<'a>(&'a self, spec: &'a Spec, range: &'a Range, job: &'a Job) -> Work<'a, Checked> {
        Box::pin(guess::check(&self.program, spec, range, false, job))
    }

    fn check_all<'a>(&'a self, spec: &'a Spec, range: &'a Range, job: &'a Job) -> Work<'a, Checked> {
        Box::pin(guess::check(&self.program, spec, range, true, job))
    }
}

impl Rules for Scripted {
    fn start(&self) -> Position {
        self.loaded.as_ref().map_or(Position::number(0), |loaded| loaded.start.clone())
    }

    /// A move's name is its place in the rule's order, from 1.
    fn turn<'a>(&'a self, position: &'a Position, job: &'a Job) -> Asked<'a> {
        Asked::Later(Box::pin(async move {
            let mut rule = self.rule().await?;
            if self.splits {
                return rule.turn_in_parts(position, job).await;
            }
            if let Some(ending) = rule.expand(&position.0, Deadline::from_now(job), job).await? {
                return Ok(Turn::Over(ending));
            }
            let numbered = rule.distinct_moves().zip(1..);
            let mut moves: Vec<Move> = numbered
                .map(|((to, gain), number)| Move { gain, ..Move::new(MoveName::of(number), Position::of(to)) })
                .collect();
            if let Some(loaded) = self.loaded.as_ref().filter(|loaded| !loaded.piles.is_empty()) {
                add_what_is_taken(&mut rule, &loaded.piles, position, &mut moves, job).await?;
            }
            let names = Amounts::UpTo(moves.len() as u64);
            Ok(Turn::Moves(Moves::new([names], move |name| moves[name.number as usize - 1].clone())))
        }))
    }
}

async fn stretches(rule: &mut Rule, positions: impl Iterator<Item = &Position>, job: &Job) -> Result<Vec<Stretch>> {
    let mut stretches = Vec::new();
    for position in positions {
        stretches.push(rule.stretch(&position.0, job).await?);
    }
    Ok(stretches)
}

/// A slip in `row` only leaves the moves unnamed: see [`Rule::piles`].
async fn add_what_is_taken(
    rule: &mut Rule,
    piles: &[Datum],
    from: &Position,
    moves: &mut [Move],
    job: &Job,
) -> Result<()> {
    let positions = std::iter::once(from).chain(moves.iter().map(|via| &via.to));
    match stretches(rule, positions, job).await {
        Ok(left) => moves
            .iter_mut()
            .zip(taken_by(piles, &left[0], &left[1..]))
            .for_each(|(via, taken)| via.detail = taken.map(|taken| Arc::new(Detail::Takes(taken)))),
        Err(fault) if fault.cause != Cause::BadInput => return Err(fault),
        Err(_) => {}
    }
    Ok(())
}

impl Solver for Scripted {
    fn method(&self) -> Method {
        Method::Memo
    }

    fn estimate(&self, _: &Question<'_>) -> Result<u64> {
        Ok(u64::MAX)
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(async move {
            let mut graph = Graph::default();
            let rule = &mut *self.rule().await?;
            graph.solve(&question.position.0, rule, job).await?;
            if rule.kind == MoveKind::Scored {
                graph.add_totals(&question.position.0, rule, job).await?;
            }
            Ok(Findings::Table(Arc::new(graph)))
        })
    }
}

impl Words for Scripted {
    fn sentence(&self) -> String {
        self.sentence.clone()
    }

    fn name_start(&self) -> Option<String> {
        Some(format!("The start is {}.", Words::label(self, &self.loaded.as_ref()?.start)))
    }

    fn drawing<'a>(&'a self, position: &'a Position, job: &'a Job) -> Work<'a, Option<String>> {
        Box::pin(async move { self.rule().await?.label(&position.0, job).await })
    }

    fn row<'a>(&'a self, position: &'a Position, job: &'a Job) -> Work<'a, Option<Row>> {
        Box::pin(async move { self.rule().await?.row(&position.0, job).await })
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
        if self.splits {
            return self.describe(position);
        }
        match Datum::of(&position.0) {
            Datum::Text(text) if !text.trim().is_empty() => shortened(&text.replace('\n', "/"), 60),
            _ => slips::brief(&position.0),
        }
    }

    /// A string keeps its quotation marks inside a sentence.
    fn describe(&self, position: &Position) -> String {
        parts::written(&position.0)
    }

    fn tell(&self, via: &Move) -> String {
        if self.splits {
            let pieces: Vec<u64> = via.pieces().iter().flat_map(|piece| piece.0.clone()).collect();
            let written = parts::written(&pieces);
            return if pieces.len() < via.to.0.len() {
                format!("replace part {} with {written}", via.name.part + 1)
            } else {
                format!("leave {written}")
            };
        }
        via.takes().map_or_else(|| format!("go to {}", self.describe(&via.to)), |taken| taken.words.clone())
    }

    fn name_of(&self, via: &Move) -> Option<String> {
        (self.splits || via.takes().is_some()).then(|| self.tell(via))
    }

    fn result_of(&self, _: &Move) -> Option<String> {
        None
    }

    fn tell_either(&self, moves: &[&Move]) -> Option<String> {
        let targets = moves.iter().map(|via| self.describe(&via.to));
        (!self.splits).then(|| format!("go to {}", list(targets, "or")))
    }

    fn move_prompt(&self) -> &str {
        match &self.loaded {
            _ if self.splits => "what is left, as 1+4",
            Some(loaded) if !loaded.piles.is_empty() => "what you take",
            _ => "the new position",
        }
    }

    fn read_move(&self, text: &str, from: &Position, turn: &Turn) -> Option<Result<Move>> {
        if self.splits {
            return Some(only_one_leaving(text, typed::of_parts(text, from, turn), self, turn));
        }
        Some(typed::from_the_row(text, turn).unwrap_or_else(|| typed::to_position(text, self, turn)))
    }

    fn label_in_full(&self, position: &Position) -> String {
        Datum::of(&position.0).to_string()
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
