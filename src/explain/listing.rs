//! Complete programs that solve a game, made from the templates in `assets/listings`.
//!
//! A template line may end in marks such as `§read`, which say what it does. The stepper lights it then.

use crate::error::{Result, not_applicable, system_fault};
use crate::game::{AxisValues, Counting, Game, Listings, Templates, losses_between};
use crate::method::Method;
use crate::solve::search::Options;
use crate::solve::{Grundy, Losses, Planner};
use crate::work::Job;
use minijinja::Environment;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use serde_json::{Value, json};

/// A rule with more losses than this is written as a short table instead of a list.
const LONGEST_LIST: u128 = 16;
/// Past this many positions, a textbook program does not finish in reasonable time or memory.
const PRACTICAL_CELLS: u64 = 100_000_000;
const PRACTICAL_HEAP: u64 = 15_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Python,
    JavaScript,
    Cpp,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::JavaScript, Self::Cpp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Cpp => "C++",
        }
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::JavaScript => "js",
            Self::Cpp => "cpp",
        }
    }

    fn template(self, templates: Templates) -> Option<&'static str> {
        match self {
            Self::Python => Some(templates.python),
            Self::JavaScript => templates.javascript,
            Self::Cpp => templates.cpp,
        }
    }

    /// Whether the game has its programs in this language.
    pub fn serves(self, game: &Game) -> bool {
        game.offers.listings.as_ref().is_some_and(|listings| self.template(listings.templates).is_some())
    }

    /// This one, or else Python.
    pub fn suited_to(self, game: &Game) -> Self {
        if self.serves(game) { self } else { Self::Python }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub language: Language,
    pub method: Method,
    pub options: Options,
    /// The second of the game's two ways to write it.
    pub alternative: bool,
    /// In a game for points: two functions, in place of negamax.
    pub minimax: bool,
}

/// What a line of a listing does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    /// The loop over the rounds of a table, which is shown above its cells' lines.
    Round,
    /// A call or a cell begins.
    #[default]
    Begin,
    /// Works out the total that is left.
    Left,
    /// Looks in the memo, and returns what is there.
    Recall,
    Hit,
    /// Asks whether the game is over, and answers if so.
    Check,
    Ended,
    /// `result` starts out.
    Start,
    Loop,
    /// Takes one of several parts into their XOR.
    Join,
    /// Makes a number's bit, tests it, and passes over a used number.
    Bit,
    IsUsed,
    Skip,
    /// Asks for the answer after a move, finds that it wins, and leaves the loop.
    Read,
    /// Where there are draws: keeps the better value, and asks whether that is a win.
    Keep,
    /// Narrows the window to the best so far.
    Raise,
    Test,
    Found,
    Stop,
    /// Asks whether a search found the value itself, and not a bound.
    IsExact,
    Set,
    Return,
}

const MARKS: [(&str, Mark); 22] = [
    ("raise", Mark::Raise),
    ("join", Mark::Join),
    ("round", Mark::Round),
    ("exact", Mark::IsExact),
    ("begin", Mark::Begin),
    ("left", Mark::Left),
    ("recall", Mark::Recall),
    ("hit", Mark::Hit),
    ("check", Mark::Check),
    ("ended", Mark::Ended),
    ("start", Mark::Start),
    ("loop", Mark::Loop),
    ("bit", Mark::Bit),
    ("used", Mark::IsUsed),
    ("skip", Mark::Skip),
    ("read", Mark::Read),
    ("keep", Mark::Keep),
    ("test", Mark::Test),
    ("found", Mark::Found),
    ("stop", Mark::Stop),
    ("set", Mark::Set),
    ("return", Mark::Return),
];

#[derive(Clone, Debug)]
pub struct CodeLine {
    pub code: String,
    pub marks: Vec<Mark>,
}

impl CodeLine {
    fn read(line: &str) -> Self {
        let mut code = line;
        let mut marks = Vec::new();
        while let Some((before, word)) = code.rsplit_once(" §")
            && let Some(&(_, mark)) = MARKS.iter().find(|(name, _)| *name == word)
        {
            marks.insert(0, mark);
            code = before;
        }
        Self { code: code.into(), marks }
    }
}

#[derive(Clone, Debug)]
pub struct Listing {
    pub lines: Vec<CodeLine>,
    pub method: Method,
    /// Why running it would be in vain.
    pub impractical: Option<&'static str>,
}

impl Listing {
    pub fn line_of(&self, mark: Mark) -> Option<usize> {
        self.lines.iter().position(|line| line.marks.contains(&mark))
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.code, "\n"]).collect()
    }
}

pub async fn write(planner: &Planner, request: Request, job: &Job) -> Result<Listing> {
    let game = &planner.game;
    let listings = game.offers.listings.as_ref().ok_or_else(|| not_applicable!("This game has no listings."))?;
    let has_cycle = game.offers.may_repeat && {
        planner.solve_once(job).await?;
        planner.known().has_cycle()
    };
    let method = match request.method {
        Method::Auto if has_cycle => Method::Table,
        Method::Auto
            if has_formula_listing(planner, job).await?
                && impractical(planner, Method::Formula, request.language).is_none() =>
        {
            Method::Formula
        }
        Method::Auto if game.offers.has_one_table => Method::Table,
        Method::Auto => Method::Memo,
        method => method,
    };
    let formula = if method == Method::Formula { formula_facts(planner, job).await? } else { json!({}) };
    let Options { memo, early_exit, largest_first, alpha_beta } = request.options;
    let size = game.spec.size();
    let mut facts = json!({
        "line": game.to_string(), "method": method.word(),
        "n": size, "first": game.line().map_or(0, |line| line.lowest),
        "memo": memo, "early_exit": early_exit, "largest_first": largest_first,
        "alpha_beta": alpha_beta, "alternative": request.alternative, "minimax": request.minimax,
        "wide": size >= 1 << 31, "has_cycle": has_cycle,
    });
    for (key, value) in [&listings.facts, &formula].into_iter().filter_map(Value::as_object).flatten() {
        facts[key] = value.clone();
    }
    let text = render(listings, request.language.suited_to(game), &facts)
        .map_err(|error| system_fault!("The listing could not be written: {error}"))?;
    // A user's own text has no marks, whatever it says.
    let own_lines = facts["rule"].as_str().map_or(0, |rule| rule.lines().count());
    let read = |(place, line): (usize, &str)| {
        if place < own_lines { CodeLine { code: line.into(), marks: Vec::new() } } else { CodeLine::read(line) }
    };
    let impractical = if has_cycle && method == Method::Memo {
        Some(
            "A position can come round again, and then this recursion never returns. \
             The Table program works back from the ends.",
        )
    } else {
        impractical(planner, method, request.language)
    };
    Ok(Listing { lines: text.lines().enumerate().map(read).collect(), method, impractical })
}

fn impractical(planner: &Planner, method: Method, language: Language) -> Option<&'static str> {
    let game = &planner.game;
    if let Some(heaps) = planner.known().heaps {
        let tabled = match heaps.cycle {
            Some(cycle) if method == Method::Formula => cycle.start + cycle.period,
            _ => game.spec.size(),
        };
        return (tabled > PRACTICAL_HEAP).then_some("This game has too many splits for a textbook program to finish.");
    }
    let cells = game.offers.cells.as_ref()?.cell_of(&game.start);
    match method {
        Method::Formula => None,
        Method::Memo if game.offers.sets.is_some() => (cells.is_none() && language == Language::Cpp)
            .then_some("This game has too many numbers for a 64-bit mask."),
        _ => cells
            .is_none_or(|cells| cells > PRACTICAL_CELLS)
            .then_some("This game has too many positions for a textbook program to finish."),
    }
}

fn render(listings: &Listings, language: Language, facts: &Value) -> std::result::Result<String, minijinja::Error> {
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build()?);
    for &(name, templates) in &listings.includes {
        environment.add_template(name, language.template(templates).unwrap_or_default())?;
    }
    environment.render_str(language.template(listings.templates).unwrap_or_default(), Serde(facts))
}

/// For independent parts the formula is the XOR, wherever their Grundy values come from.
async fn has_formula_listing(planner: &Planner, job: &Job) -> Result<bool> {
    if planner.game.offers.parts.is_none() {
        return planner.has_formula(job).await;
    }
    match planner.solve_once(job).await {
        Err(fault) if fault.is_refusal() => Ok(false),
        solved => solved.map(|()| true),
    }
}

/// What the formula's listing needs to know, if there is a formula.
async fn formula_facts(planner: &Planner, job: &Job) -> Result<Value> {
    let size = planner.game.spec.size();
    if !has_formula_listing(planner, job).await? {
        planner.solve(Method::Formula, job).await?;
    }
    let known = planner.known();
    if let Some(cycle) = known.heaps.and_then(|heaps| heaps.cycle) {
        return Ok(json!({ "start": cycle.start, "period": cycle.period, "table_size": cycle.start + cycle.period }));
    }
    Ok(match (known.losses, known.grundy) {
        (Some(losses), _) => rule_facts(&losses, size, planner.game.counting()),
        (None, Some(Grundy::Periodic(_, cycle))) => {
            json!({ "start": cycle.start, "period": cycle.period, "table_size": cycle.start + cycle.period })
        }
        _ => json!({ "table_size": size.saturating_add(1) }),
    })
}

/// The rule, with `start` as a rank and its losses as the players count them. Its exceptions are left to the game's own
/// template.
fn rule_facts(losses: &Losses, n: u64, counting: Counting) -> Value {
    let losses = &match losses {
        Losses::Rule(rule) => Losses::Rule(rule.clone().except(Vec::new())),
        other => other.clone(),
    };
    let (start, period) = match losses {
        Losses::Rule(rule) => (rule.start, rule.period),
        Losses::Periodic(_, cycle) => (cycle.start, cycle.period.into()),
        Losses::Table(_) => (losses.known_to(), 1),
    };
    let lap_end = u64::try_from(u128::from(start) + period - 1).unwrap_or(u64::MAX);
    let mut facts = json!({
        "start": start, "period": period.to_string(), "period_overflows": period > u64::MAX.into(),
        "wide": period.max(n.into()) >= 1 << 31,
    });
    if losses.count(0, lap_end) > LONGEST_LIST {
        facts["long_rule"] = true.into();
        return facts;
    }
    let (early, lap): (Vec<u64>, Vec<u64>) = losses_between(losses, 0, lap_end).partition(|&loss| loss < start);
    let mut residues: Vec<u64> = lap.into_iter().map(|loss| counting.residue_of(loss, period)).collect();
    residues.sort_unstable();
    facts["early"] = early.into_iter().filter_map(|rank| counting.number_of(rank)).collect();
    facts["residues"] = residues.into();
    facts
}
