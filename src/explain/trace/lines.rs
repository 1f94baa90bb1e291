//! The lines of the listing that run during a recorded step, and the variables after each.

use super::{Ending, SearchStep, SearchTrace, TableTrace};
use crate::explain::listing::{Listing, Mark};
use crate::game::{Bound, Game, Move, Pool, Position, Score};
use crate::solve::Window;
use crate::solve::search::Options;
use crate::solve::table::Event;

/// A line that has just run. A variable is absent until the program has given it a value.
#[derive(Clone, Debug)]
pub struct RunLine {
    pub mark: Mark,
    /// Whether the line ran before, and its call has now come back.
    pub is_resumed: bool,
    /// Whether the loop has found nothing more to go round for.
    pub is_last_round: bool,
    /// The loop's number, and the move if it is one.
    pub x: Option<u64>,
    pub via: Option<Move>,
    /// The number whose bit is in `bit`.
    pub bit: Option<u64>,
    pub result: Option<bool>,
    /// In a game for points.
    pub worth: Option<Score>,
    pub best: Option<Score>,
    pub window: Option<Window>,
}

impl RunLine {
    /// Before any variable has a value.
    pub fn bare(mark: Mark) -> Self {
        Self {
            mark,
            is_resumed: false,
            is_last_round: false,
            x: None,
            via: None,
            bit: None,
            result: None,
            worth: None,
            best: None,
            window: None,
        }
    }
}

/// Plays the listing's part for one call or cell.
struct Runner<'a> {
    listing: &'a Listing,
    options: Options,
    pool: Option<Pool>,
    is_scored: bool,
    now: RunLine,
    lines: Vec<RunLine>,
}

impl<'a> Runner<'a> {
    fn new(game: &Game, listing: &'a Listing, options: Options, position: &Position) -> Self {
        let pool = game.offers.sets.as_ref().map(|sets| sets.pool(position));
        let now = RunLine::bare(Mark::Begin);
        Self { listing, options, pool, is_scored: game.is_scored(), now, lines: Vec::new() }
    }

    /// A line that the listing does not have is passed over.
    fn run(&mut self, marks: &[Mark]) {
        for &mark in marks.iter().filter(|&&mark| self.listing.line_of(mark).is_some()) {
            self.lines.push(RunLine { mark, ..self.now.clone() });
        }
    }

    fn start(&mut self, result: bool) {
        self.now.result = Some(result).filter(|_| !self.is_scored);
        self.now.best = Some(Score::WORST).filter(|_| self.is_scored);
        self.run(&[Mark::Start]);
    }

    fn take_number(&mut self, x: u64, via: Option<Move>) {
        self.now.x = Some(x);
        self.now.via = via;
        self.run(&[Mark::Loop]);
        self.now.bit = self.pool.as_ref().map(|_| x);
        self.run(&[Mark::Bit, Mark::IsUsed]);
    }

    /// Goes round the loop, past used numbers, to the next move or to the loop's end.
    fn go_to(&mut self, next: Option<Move>) {
        let is_before = |a: u64, b: u64| if self.options.largest_first { a > b } else { a < b };
        let mut passed = self.pool.as_ref().map(|pool| pool.used.clone()).unwrap_or_default();
        passed.retain(|&used| {
            self.now.x.is_none_or(|x| is_before(x, used))
                && next.as_ref().is_none_or(|via| is_before(used, via.name.number))
        });
        if self.options.largest_first {
            passed.reverse();
        }
        for used in passed {
            self.take_number(used, None);
            self.run(&[Mark::Skip]);
        }
        match next {
            Some(via) => self.take_number(via.name.number, Some(via)),
            None => {
                self.now.is_last_round = true;
                self.run(&[Mark::Loop]);
            }
        }
    }

    /// Reads a move's answer. Returns whether the loop goes on.
    fn read(&mut self, via: Move, left: Score, best: Option<Score>) -> bool {
        if self.is_scored {
            return self.read_points(via, left, best);
        }
        self.now.x = Some(via.name.number);
        self.now.bit = self.pool.as_ref().map(|_| via.name.number);
        self.now.via = Some(via);
        self.now.result = Some(best == Some(Score::WIN));
        self.run(&[Mark::Read, Mark::Keep, Mark::Test]);
        if left == Score::LOSS {
            self.now.result = Some(true);
            self.run(&[Mark::Found, Mark::Stop]);
        }
        left != Score::LOSS || !self.options.early_exit
    }

    fn read_points(&mut self, via: Move, left: Score, best: Option<Score>) -> bool {
        self.now.worth = via.worth(left).ok();
        self.now.via = Some(via);
        self.now.best = best.or(Some(Score::WORST));
        self.run(&[Mark::Read]);
        self.now.best = self.now.best.max(self.now.worth);
        self.run(&[Mark::Keep, Mark::Test]);
        let is_cut = self.now.window.zip(self.now.best).is_some_and(|(window, best)| window.is_cut_by(best));
        if is_cut {
            self.run(&[Mark::Stop]);
        }
        !is_cut
    }

    /// Takes over the variables as the step before left them.
    fn resume(&mut self, before: Vec<RunLine>) {
        if let Some(last) = before.into_iter().next_back() {
            self.now = RunLine { is_resumed: false, ..last };
        }
    }
}

pub fn in_search(game: &Game, listing: &Listing, trace: &SearchTrace, step: usize) -> Vec<RunLine> {
    let call = trace.visit(trace.current_at(step));
    let mut runner = Runner::new(game, listing, trace.options, &call.via.to);
    runner.now.window = trace.options.alpha_beta.then_some(call.window);
    let has_moves = !matches!(call.ending, Some((Ending::Hit | Ending::NoMove, _)));
    let goes_on = match (trace.steps[step], call.ending) {
        (SearchStep::Begin(_), ending) => {
            runner.run(&[Mark::Begin, Mark::Recall]);
            if !matches!(ending, Some((Ending::Hit, _))) {
                runner.run(&[Mark::Check]);
            }
            if has_moves {
                runner.start(false);
            }
            has_moves
        }
        (SearchStep::Read(child), _) => {
            let child = trace.visit(child);
            let Some((_, left)) = child.ending else { return Vec::new() };
            let goes_on = runner.read(child.via.clone(), left, child.callers_best);
            runner.lines.first_mut().into_iter().for_each(|line| line.is_resumed = true);
            goes_on
        }
        (SearchStep::End(_), ending) => {
            runner.resume(in_search(game, listing, trace, step - 1));
            runner.run(match ending {
                Some((Ending::Hit, _)) => &[Mark::Hit],
                Some((Ending::NoMove, _)) => &[Mark::Ended],
                _ if call.bound != Bound::Exact => &[Mark::IsExact, Mark::Return],
                _ => &[Mark::IsExact, Mark::Set, Mark::Return],
            });
            false
        }
    };
    match trace.steps.get(step + 1).filter(|_| goes_on) {
        Some(&SearchStep::Begin(callee)) => {
            runner.go_to(Some(trace.visit(callee).via.clone()));
            runner.run(&[Mark::Read]);
        }
        Some(_) => runner.go_to(None),
        None => {}
    }
    runner.lines
}

pub fn in_table(game: &Game, listing: &Listing, trace: &TableTrace, step: usize) -> Vec<RunLine> {
    let options = Options { early_exit: listing.line_of(Mark::Stop).is_some(), ..Options::default() };
    let mut runner = Runner::new(game, listing, options, &trace.position_at(step));
    let next = trace.steps.get(step + 1).map(|(_, event)| event);
    let goes_on = match trace.steps[step].1 {
        Event::Begin => {
            runner.run(&[Mark::Begin, Mark::Left, Mark::Check]);
            let has_moves = matches!(next, Some(Event::Read { .. }));
            if has_moves {
                runner.start(false);
            }
            has_moves
        }
        Event::Ended(_) if listing.line_of(Mark::Check).is_some() => {
            runner.run(&[Mark::Ended]);
            false
        }
        // Without a check of its own, a cell with no move runs an empty loop.
        Event::Ended(score) => {
            runner.start(score == Score::WIN);
            runner.go_to(None);
            runner.run(&[Mark::Set]);
            false
        }
        Event::Read { ref via, left } => runner.read(via.clone(), left, trace.best_before(step)),
        Event::Set(_) => {
            runner.resume(in_table(game, listing, trace, step - 1));
            runner.run(&[Mark::Set]);
            false
        }
    };
    match next.filter(|_| goes_on) {
        Some(Event::Read { via, .. }) => runner.go_to(Some(via.clone())),
        Some(_) => runner.go_to(None),
        None => {}
    }
    runner.lines
}

/// The names and the values of a line's variables, as Python prints them; masks in binary.
pub fn variables(game: &Game, position_name: &str, position: &Position, line: &RunLine) -> Vec<(String, String)> {
    let tuple =
        |position: &Position| format!("({})", position.0.iter().map(u64::to_string).collect::<Vec<_>>().join(", "));
    let mut variables: Vec<(&str, String)> = Vec::new();
    if let Some(sets) = &game.offers.sets {
        let pool = sets.pool(position);
        variables.push(("used", pool.bits()));
        let left = i128::from(pool.total) - pool.used.iter().map(|&number| i128::from(number)).sum::<i128>();
        variables.push((position_name, left.to_string()));
        variables.extend(line.x.map(|x| ("x", x.to_string())));
        variables.extend(line.bit.map(|number| ("bit", Pool { used: vec![number], ..pool }.bits())));
    } else if game.script().is_some() {
        let literal = |position: &Position| game.words().describe(position);
        let after = line.via.as_ref().map(|via| ("after".into(), literal(&via.to)));
        return [(position_name.into(), literal(position))]
            .into_iter()
            .chain(after)
            .chain(points_variables(game, line))
            .collect();
    } else if game.offers.parts.is_some() {
        variables.push((position_name, tuple(position)));
        variables.extend(line.via.as_ref().map(|via| ("after", tuple(&via.to))));
    } else {
        variables.push((position_name, position.first().to_string()));
        variables.extend(line.x.map(|x| ("x", x.to_string())));
    }
    variables.extend(line.result.map(|result| ("result", if result { "True" } else { "False" }.into())));
    variables.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

fn points_variables(game: &Game, line: &RunLine) -> impl Iterator<Item = (String, String)> {
    let written = |number: Option<i64>, infinite: &str| number.map_or(infinite.into(), |number| number.to_string());
    let variables = [
        ("points", line.via.as_ref().filter(|_| game.is_scored()).map(|via| via.gain.to_string())),
        ("worth", line.worth.map(|worth| worth.0.to_string())),
        ("best", line.best.map(|best| written((best != Score::WORST).then_some(best.0), "-inf"))),
        ("alpha", line.window.map(|window| written(window.alpha, "-inf"))),
        ("beta", line.window.map(|window| written(window.beta, "inf"))),
    ];
    variables.into_iter().filter_map(|(name, value)| Some((name.into(), value?)))
}
