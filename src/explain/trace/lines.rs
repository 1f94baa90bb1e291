//! The lines of the listing that run during a recorded step, and the variables after each.

use super::{Ending, SearchStep, SearchTrace, TableTrace};
use crate::explain::listing::{Listing, Mark};
use crate::explain::trace::Steps;
use crate::game::{Bound, Game, Move, Pool, Position, Score, Variable};
use crate::solve::Window;
use crate::solve::search::Options;
use crate::solve::table::Event;

/// A line that has just run. A variable is absent until the program has given it a value.
#[derive(Clone, Debug, Default)]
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
    /// What the last move is worth, and the best so far.
    pub worth: Option<Score>,
    pub best: Option<Score>,
    pub window: Option<Window>,
}

/// Plays the listing's part for one call or cell.
struct Runner<'a> {
    listing: &'a Listing,
    options: Options,
    pool: Option<Pool>,
    now: RunLine,
    lines: Vec<RunLine>,
}

impl<'a> Runner<'a> {
    fn new(game: &Game, listing: &'a Listing, options: Options, position: &Position) -> Self {
        let pool = game.offers.sets.as_ref().map(|sets| sets.pool(position));
        Self { listing, options, pool, now: RunLine::default(), lines: Vec::new() }
    }

    /// A line that the listing does not have is passed over.
    fn run(&mut self, marks: &[Mark]) {
        for &mark in marks.iter().filter(|&&mark| self.listing.line_of(mark).is_some()) {
            self.lines.push(RunLine { mark, ..self.now.clone() });
        }
    }

    fn start(&mut self, best: Score) {
        self.now.best = Some(best);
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

    /// In a listing that keeps the best so far in alpha.
    fn raise(&mut self) {
        let best = self.now.best.filter(|&best| best != Score::WORST && self.listing.line_of(Mark::Raise).is_some());
        if let Some(window) = &mut self.now.window {
            window.alpha = window.alpha.max(best.map(|best| best.0));
        }
    }

    /// Reads a move's answer. Returns whether the loop goes on.
    fn read(&mut self, via: Move, left: Score, best: Option<Score>) -> bool {
        self.now.x = Some(via.name.number);
        self.now.bit = self.pool.as_ref().map(|_| via.name.number);
        self.now.worth = via.worth(left).ok();
        self.now.via = Some(via);
        self.now.best = best.or(Some(Score::WORST));
        self.raise();
        self.run(&[Mark::Read]);
        self.now.best = self.now.best.max(self.now.worth);
        self.run(&[Mark::Keep]);
        self.raise();
        self.run(&[Mark::Raise, Mark::Test]);
        let wins = self.now.worth == Some(Score::WIN);
        if wins {
            self.run(&[Mark::Found]);
        }
        let is_cut = self.now.window.zip(self.now.best).is_some_and(|(window, best)| window.is_cut_by(best));
        let stops = is_cut || (wins && self.options.early_exit);
        if stops {
            self.run(&[Mark::Stop]);
        }
        !stops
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
                runner.start(Score::WORST);
            }
            has_moves
        }
        (SearchStep::Read(child), _) => {
            let child = trace.visit(child);
            let Some((_, left)) = child.ending else { return Vec::new() };
            let goes_on = runner.read(child.via.clone(), left, child.callers_best);
            if let Some(line) = runner.lines.first_mut() {
                line.is_resumed = true;
            }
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
    match trace.steps.get(step + 1) {
        _ if !goes_on => {}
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
                runner.start(Score::WORST);
            }
            has_moves
        }
        Event::Ended(_) if listing.line_of(Mark::Check).is_some() => {
            runner.run(&[Mark::Ended]);
            false
        }
        // Without a check of its own, a cell with no move runs an empty loop.
        Event::Ended(score) => {
            runner.start(score);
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
    match next {
        _ if !goes_on => {}
        Some(Event::Read { via, .. }) => runner.go_to(Some(via.clone())),
        Some(_) => runner.go_to(None),
        None => {}
    }
    runner.lines
}

impl RunLine {
    /// The name and the value of a variable, as Python prints it; masks in binary. None while it has no value.
    /// In MIN's function, each is the other way round.
    pub fn variable(
        &self,
        variable: Variable,
        game: &Game,
        position: &Position,
        is_mins: bool,
    ) -> Option<(&'static str, String)> {
        let turned = |number: i64| if is_mins { -number } else { number };
        let window = self.window.map(|window| if is_mins { window.turned() } else { window });
        let pool = || Some(game.offers.sets.as_ref()?.pool(position));
        let written = |number: Option<i64>, infinite: &str| number.map_or(infinite.into(), |number| number.to_string());
        Some(match variable {
            Variable::Number => ("x", self.x?.to_string()),
            Variable::After => ("after", (game.offers.listings.as_ref()?.literal)(game, &self.via.as_ref()?.to)),
            Variable::Used => ("used", pool()?.bits()),
            Variable::Bit => ("bit", Pool { used: vec![self.bit?], ..pool()? }.bits()),
            Variable::Result => ("result", if self.best? == Score::WIN { "True" } else { "False" }.into()),
            Variable::Points => ("points", self.via.as_ref()?.gain.to_string()),
            Variable::Worth => ("worth", turned(self.worth?.0).to_string()),
            Variable::Best => (
                "best",
                written(
                    (self.best? != Score::WORST).then_some(self.best?.0).map(turned),
                    if is_mins { "inf" } else { "-inf" },
                ),
            ),
            Variable::Alpha => ("alpha", written(window?.alpha, "-inf")),
            Variable::Beta => ("beta", written(window?.beta, "inf")),
        })
    }
}
