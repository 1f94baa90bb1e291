//! Complete programs that solve a game, made from the templates in `assets/listings`.
//!
//! A template line may end in a mark such as `§read`: the stepper lights that line for that event.

use crate::error::{Result, not_applicable, system_fault};
use crate::game::{AxisValues, Game, Shape};
use crate::games::templates;
use crate::method::Method;
use crate::solve::line::{self, GRUNDY_LIMIT, PERIOD_BUDGET};
use crate::solve::search::Options;
use crate::solve::{Grundy, Losses, planner};
use crate::work::Job;
use minijinja::{Environment, syntax::SyntaxConfig, value::Serde};
use serde_json::{Value, json};

/// A rule with more losses than this is written as a short table instead of a list.
const LONGEST_LIST: u128 = 16;
/// Past this many positions, a textbook program does not finish in reasonable time or memory.
const PRACTICAL_CELLS: u64 = 100_000_000;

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
        ["Python", "JavaScript", "C++"][self as usize]
    }

    pub fn ending(self) -> &'static str {
        ["py", "js", "cpp"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    pub language: Language,
    pub method: Method,
    pub options: Options,
    /// The second of the game's two ways to write it.
    pub alternative: bool,
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// Each line, with its mark or nothing.
    pub lines: Vec<(String, String)>,
    pub method: Method,
    /// Why running it would be in vain.
    pub impractical: Option<&'static str>,
}

impl Listing {
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|(line, _)| [line, "\n"]).collect()
    }
}

pub fn write(game: &Game, request: Request, job: &Job) -> Result<Listing> {
    let listings = game.rules.listings().ok_or_else(|| not_applicable!("This game has no listings."))?;
    let (rules, shape) = (&*game.rules, game.rules.shape());
    let fallback = if shape == Shape::Line { Method::Table } else { Method::Memo };
    let (method, formula) = match request.method {
        Method::Formula => (Method::Formula, formula_facts(game, PERIOD_BUDGET, job)?),
        Method::Auto => match formula_facts(game, rules.axis().start.clamp(line::QUICK_BUDGET, PERIOD_BUDGET), job) {
            Ok(facts) => (Method::Formula, facts),
            Err(fault) if fault.is_refusal() => (fallback, json!({})),
            Err(fault) => return Err(fault),
        },
        method => (method, json!({})),
    };
    let Options { memo, early_exit, largest_first } = request.options;
    let mut facts = json!({
        "line": game.to_string(), "n": rules.axis().start, "first": rules.axis().first, "method": method.word(),
        "memo": memo, "early_exit": early_exit, "largest_first": largest_first, "alternative": request.alternative,
        "wide": rules.axis().start >= 1 << 31,
    });
    for (key, value) in [&listings.facts, &formula].into_iter().filter_map(Value::as_object).flatten() {
        facts[key] = value.clone();
    }
    let text = render(listings.templates[request.language as usize], request.language, &facts)
        .map_err(|error| system_fault!("The listing could not be written: {error}"))?;
    let marked = |line: &str| {
        line.split_once(" §").map_or((line.into(), String::new()), |(code, mark)| (code.into(), mark.into()))
    };
    Ok(Listing {
        lines: text.lines().map(marked).collect(),
        method,
        impractical: impractical(game, method, request.language),
    })
}

fn impractical(game: &Game, method: Method, language: Language) -> Option<&'static str> {
    let cells = game.rules.cell_of(&game.rules.start());
    match (method, game.rules.shape()) {
        (Method::Formula, _) => None,
        (Method::Memo, Shape::Sets) => (cells.is_none() && language == Language::Cpp)
            .then_some("This game has too many numbers for a 64-bit mask."),
        _ => cells
            .is_none_or(|cells| cells > PRACTICAL_CELLS)
            .then_some("This game has too many positions for a textbook program to finish."),
    }
}

fn render(template: &str, language: Language, facts: &Value) -> std::result::Result<String, minijinja::Error> {
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build()?);
    for (name, by_language) in
        [("line", templates!("line")), ("sets", templates!("sets")), ("heaps", templates!("heaps"))]
    {
        environment.add_template(name, by_language[language as usize])?;
    }
    environment.add_template("named-amounts", include_str!("../../assets/listings/named-amounts.j2"))?;
    environment.render_str(template, Serde(facts))
}

/// What the formula's listing needs to know, if there is a formula.
fn formula_facts(game: &Game, budget: u64, job: &Job) -> Result<Value> {
    let rules = &*game.rules;
    match rules.shape() {
        Shape::Sets => planner::values(game, Method::Formula, job).map(|_| json!({})),
        Shape::Heaps => {
            let largest = rules.axis().start;
            let one_heap = game.at(largest)?;
            if largest > GRUNDY_LIMIT {
                planner::values(game, Method::Formula, job)?;
            }
            Ok(match line::grundy(&*one_heap.rules, 0, largest.min(PERIOD_BUDGET), job)? {
                Grundy::Periodic(_, cycle) => {
                    json!({ "start": cycle.start, "period": cycle.period, "table_size": cycle.start + cycle.period })
                }
                _ => json!({ "table_size": largest.saturating_add(1) }),
            })
        }
        Shape::Line => {
            let losses = match line::formula_within(rules, budget, job)? {
                Some(losses) => losses,
                None => {
                    return Err(not_applicable!("Nimscope has no formula for these rules.").instead(Method::Table));
                }
            };
            Ok(rule_facts(&losses, rules.axis().start))
        }
    }
}

fn rule_facts(losses: &Losses, n: u64) -> Value {
    let (start, period) = match losses {
        Losses::Rule(rule) => (rule.start, rule.period),
        Losses::Periodic(_, cycle) => (cycle.start, cycle.period.into()),
        Losses::Table(_) => (losses.known_to(), 1),
    };
    let lap_end = u64::try_from(u128::from(start) + period - 1).unwrap_or(u64::MAX);
    let mut facts = json!({
        "start": start, "period": period.to_string(), "period_overflows": period > u64::MAX.into(), "wide": period.max(n.into()) >= 1 << 31,
    });
    if losses.count(0, lap_end) > LONGEST_LIST {
        facts["long_rule"] = true.into();
        return facts;
    }
    let (early, lap): (Vec<u64>, Vec<u64>) = losses.between(0, lap_end).partition(|&loss| loss < start);
    let mut residues: Vec<u64> = lap.into_iter().map(|loss| (u128::from(loss) % period) as u64).collect();
    residues.sort_unstable();
    (facts["early"], facts["residues"]) = (early.into(), residues.into());
    facts
}
