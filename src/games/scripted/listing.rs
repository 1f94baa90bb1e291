//! A complete program around the user's own rule, and what it costs.

use super::rule::{Rule, literals};
use crate::game::{Approach, Complexity, Growth, Listings, Outcome, PerApproach, Spec, Templates};
use crate::python::Program;

const TEMPLATE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/rule.py.j2"));

pub fn listings(program: &Program, spec: &Spec, rule: Option<&Rule>) -> Listings {
    let (moves_unpacks, result_unpacks) = rule.map(Rule::unpackings).unwrap_or_default();
    let facts = serde_json::json!({
        "rule": rule.map(|_| program.outline.text_with(literals(spec)).trim().to_owned()),
        "moves_star": if moves_unpacks { "*" } else { "" },
        "result_star": result_unpacks.map(|unpacks| if unpacks { "*" } else { "" }),
        "stuck": if rule.is_some_and(|rule| rule.stuck == Outcome::Win) { "WIN" } else { "LOSS" },
    });
    let recurrence = [
        "A position is a win if some move leads to a loss.",
        "It is a loss if every move leads to a win.",
        "What neither rule ever settles is a draw.",
    ];
    Listings {
        templates: Templates { python: TEMPLATE, javascript: TEMPLATE, cpp: TEMPLATE },
        includes: Vec::new(),
        facts,
        recurrence: recurrence.map(String::from).into(),
        search_variable: "position".into(),
        table_variable: "position".into(),
        alternatives: None,
    }
}

pub fn growth(spec: &Spec) -> Growth {
    let complexities = PerApproach::new(|approach| match approach {
        Approach::Recursion => Complexity::exponential("every line of play", "a stack as deep as the game"),
        Approach::Memo => Complexity::polynomial("each move at most once", "the answers and the stack"),
        Approach::Table => Complexity::polynomial("each move once", "every position and move"),
        Approach::Formula => Complexity::polynomial("none is known", "none"),
    });
    Growth { caption: spec.kind.size_key.clone(), size: spec.size(), resize: None, complexities }
}
