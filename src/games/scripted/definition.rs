//! A rule file as a game: its rules, its boards and its solver.

use super::boards::Artist;
use super::rule::Rule;
use super::survey::Games;
use super::{DRAW, guess, listing, parts, slips};
use crate::error::{Cause, Result, system_fault};
use crate::game::board::{Atlas, Board, Boards};
use crate::game::{
    Amounts, Asked, Checked, Definition, Detail, Findings, Loader, Move, MoveName, Moves, Piles, Position, Question,
    Range, Rules, Script, Solver, Spec, Stretch, Surveyor, Turn, Valuation, taken_by,
};
use crate::game::{Opening, Score};
use crate::method::Method;
use crate::python::Program;
use crate::solve::graph::{Expander, Graph, MoveKind};
use crate::store::{Datum, record};
use crate::work::{Deadline, Job, Work};
use async_lock::{Mutex, MutexGuard};
use std::sync::Arc;

/// About how many times dearer than a built-in game's a position is to expand.
const EFFORT: u64 = 16;

pub struct Scripted {
    program: Arc<Program>,
    /// The rules in words, from the docstring.
    pub sentence: String,
    opens_on: Option<&'static str>,
    pub splits: bool,
    pub is_scored: bool,
    pub loaded: Option<Loaded>,
}

pub struct Loaded {
    pub start: Position,
    pub artist: Artist,
    /// Whether the file has a `draw`, a `label` or a `row`.
    pub has_own_boards: bool,
    /// How to read a token, where it leaves the names of its numbers out.
    pub token_key: Option<String>,
    /// It answers one question at a time.
    rule: Mutex<Rule>,
}

pub fn unloaded(program: &Arc<Program>, sentence: String, opens_on: Option<&'static str>, spec: &Spec) -> Definition {
    let kind = super::kind_of_move(program).1;
    let (is_scored, splits) = (kind == MoveKind::Scored, kind == MoveKind::Splitting);
    definition(
        Scripted { program: program.clone(), sentence, opens_on, splits, is_scored, loaded: None },
        spec,
        None,
        None,
    )
}

/// The main parameters that the start is made of, or the numbers of the one parameter that it is.
fn start_keys(spec: &Spec, start: &[u64]) -> Vec<String> {
    let Some(Datum::Group(_, items)) = record::each(start).map(Datum::of).next() else { return Vec::new() };
    let main = || spec.params().filter(|(param, _)| param.is_main());
    let integers = || main().filter_map(|(param, setting)| Some((param, setting.integer()?))).take(items.len());
    if integers().map(|(_, value)| Some(value)).eq(items.iter().map(|item| item.int().map(i128::from))) {
        return integers().map(|(param, _)| param.key.clone()).collect();
    }
    let Some((param, _)) = main().find(|(_, setting)| setting.members() == items) else { return Vec::new() };
    (1..=items.len()).map(|place| format!("{}{place}", param.key)).filter(|key| spec.member(key).is_some()).collect()
}

fn definition(mut scripted: Scripted, spec: &Spec, rule: Option<Rule>, piles: Option<Piles>) -> Definition {
    let Scripted { is_scored, splits, opens_on, .. } = scripted;
    let program = scripted.program.clone();
    let listings = listing::listings(&program, spec, rule.as_ref(), piles.as_ref());
    let start_keys = rule.as_ref().map(|rule| start_keys(spec, &rule.start)).unwrap_or_default();
    let is_a_pair = |rule: &&Rule| Position::of(&rule.start).pair().is_some() && !splits;
    let has_triangle = piles.as_ref().is_some_and(|piles| piles.has_two_ends);
    let axes = rule.as_ref().filter(is_a_pair).and_then(|rule| rule.item_names().try_into().ok());
    scripted.loaded = rule.map(|rule| Loaded {
        start: Position::of(&rule.start),
        artist: Artist {
            atlas: Atlas::default(),
            names: rule.item_names(),
            piles: piles.as_ref().map(|piles| piles.all.clone()),
            axes: if splits { None } else { start_keys.clone().try_into().ok() },
        },
        token_key: Some(rule.item_names())
            .filter(|names| !names.is_empty())
            .map(|names| format!("A position reads: {}.", names.join(", "))),
        has_own_boards: rule.draw.is_some() || rule.has_label() || rule.row.is_some(),
        rule: Mutex::new(rule),
    });
    let scripted = Arc::new(scripted);
    Definition {
        listings: Some(listings),
        growth: Some(listing::growth(spec, is_scored)),
        boards: scripted.clone(),
        opens_on,
        start_keys,
        axes: if has_triangle { None } else { axes },
        piles,
        valuation: match (is_scored, splits) {
            (true, _) => Valuation::Lead,
            (_, true) => Valuation::Grundy,
            _ => Valuation::Outcome,
        },
        effort: EFFORT,
        is_listed: true,
        has_grundy: !is_scored,
        may_repeat: !is_scored && !splits,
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
    pub async fn rule(&self) -> Result<MutexGuard<'_, Rule>> {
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
            remark_on_draw(&self.program, &mut rule, job).await?;
            let again =
                Scripted { program: self.program.clone(), sentence: self.sentence.clone(), loaded: None, ..*self };
            Ok(definition(again, spec, Some(rule), piles))
        })
    }
}

/// Says why the start is not drawn by the file's `draw`, if it has that name.
async fn remark_on_draw(program: &Program, rule: &mut Rule, job: &Job) -> Result<()> {
    let (Some(line), Some(first)) =
        (program.outline.line_of(DRAW), record::each(&rule.start).next().map(<[u64]>::to_vec))
    else {
        return Ok(());
    };
    let why = match rule.sketch(&first, job).await {
        Ok(Some(_)) => return Ok(()),
        Ok(None) => format!("Line {line}: “draw” is no function."),
        Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
        Err(fault) => fault.to_string(),
    };
    job.print(&format!("{why} The game is shown as if it had no “draw”.\n"));
    Ok(())
}

impl Boards for Scripted {
    fn look_up(&self, position: &Position) -> Option<Arc<Board>> {
        match &self.loaded {
            Some(loaded) if loaded.has_own_boards => loaded.artist.atlas.look_up(position),
            Some(loaded) => Some(Arc::new(loaded.artist.plot(position).into())),
            None => Some(Arc::default()),
        }
    }

    fn draw<'a>(&'a self, position: &'a Position, job: &'a Job) -> Work<'a, ()> {
        Box::pin(async move {
            let Some(loaded) = self.loaded.as_ref().filter(|loaded| loaded.has_own_boards) else { return Ok(()) };
            loaded.artist.draw(&mut *loaded.rule.lock().await, position, job).await
        })
    }

    fn atlas(&self) -> Option<&Atlas> {
        self.loaded.as_ref().filter(|loaded| loaded.has_own_boards).map(|loaded| &loaded.artist.atlas)
    }
}

impl Script for Scripted {
    fn stretches<'a>(&'a self, positions: &'a [Position], job: &'a Job) -> Work<'a, Vec<Stretch>> {
        Box::pin(async move { stretches(&mut *self.rule().await?, positions.iter(), job).await })
    }

    fn surveyor(&self, spec: &Spec, keys: &[String]) -> Box<dyn Surveyor> {
        Box::new(Games::new(&self.program, spec, keys, &[]))
    }

    fn opening<'a>(&'a self, spec: &'a Spec, job: &'a Job) -> Work<'a, Opening> {
        Box::pin(async move {
            let rule = Rule::load(&self.program, spec, job).await?;
            let (is_spread, result_is_spread) = rule.unpackings();
            Ok(Opening {
                parts: record::each(&rule.start).map(Datum::of).collect(),
                rules: Arc::new(rule.reach_of(&super::survey::RULES)),
                names: rule.parameters_of_moves(),
                is_spread,
                result_is_spread,
                is_misere: rule.stuck == Score::WIN,
                defined: self.program.outline.names().map(String::from).collect(),
            })
        })
    }

    fn guesses_at_start<'a>(&'a self, spec: &'a Spec, job: &'a Job) -> Work<'a, Vec<Datum>> {
        Box::pin(async move {
            let (mut rule, mut guesses) = (Rule::load(&self.program, spec, job).await?, Vec::new());
            for part in record::each(&rule.start.clone()) {
                guesses.extend(rule.guess(part, job).await?.map(|(guess, _)| guess));
            }
            Ok(guesses)
        })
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
            let artist = self.loaded.as_ref().filter(|loaded| loaded.has_own_boards).map(|loaded| &loaded.artist);
            let detail = artist.map(|_| Arc::new(Detail::From(position.clone())));
            let edge = |((to, gain), number)| Move {
                name: MoveName::of(number),
                to: Position::of(to),
                gain,
                detail: detail.clone(),
            };
            let mut moves: Vec<Move> = rule.distinct_moves().zip(1..).map(edge).collect();
            if let Some(piles) = artist.and_then(|artist| artist.piles.as_ref()) {
                add_what_is_taken(&mut rule, piles, position, &mut moves, job).await?;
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
