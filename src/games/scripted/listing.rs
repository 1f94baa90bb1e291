//! A complete program around the user's own rule, and what it costs.

mod without_guess;

use super::rule::{Rule, literals};
use crate::game::{
    Approach, Change, Complexity, Growth, Listings, PerApproach, Piles, Score, Setting, Spec, Templates, Variable,
};
use crate::python::Program;
use crate::solve::graph::MoveKind;
use crate::store::Datum;
use without_guess::without_guess;

const TEMPLATE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/rule.py.j2"));

const SCORED_TEMPLATE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/scored.py.j2"));

const SPLIT_TEMPLATE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/listings/parts.py.j2"));

pub fn listings(program: &Program, spec: &Spec, rule: Option<&Rule>, piles: Option<&Piles>) -> Listings {
    let (moves_unpacks, result_unpacks) = rule.map(Rule::unpackings).unwrap_or_default();
    let facts = serde_json::json!({
        "rule": rule.map(|_| without_guess(&program.outline.text_with(literals(spec)))),
        "moves_star": if moves_unpacks { "*" } else { "" },
        "result_star": result_unpacks.map(|unpacks| if unpacks { "*" } else { "" }),
        "stuck": if rule.is_some_and(|rule| rule.stuck == Score::WIN) { "WIN" } else { "LOSS" },
        "round": if piles.is_some_and(|piles| piles.has_two_ends) { "diagonal" } else { "layer" },
    });
    let kind = super::kind_of_move(program).1;
    let variable = if kind == MoveKind::Splitting { "part" } else { "position" };
    let names = rule.map(Rule::item_names).filter(|names| !names.is_empty());
    let after = names.as_ref().map_or("after".into(), |names| names.join("′, ") + "′");
    let here = names.map_or(variable.into(), |names| names.join(", "));
    let (template, recurrence) = match kind {
        MoveKind::Plain => (
            TEMPLATE,
            [
                format!("wins({here}) = true, if some move leads to a loss at ({after})"),
                "It is a loss if every move leads to a win.".into(),
                "What neither rule ever settles is a draw.".into(),
            ],
        ),
        MoveKind::Splitting => (
            SPLIT_TEMPLATE,
            [
                format!("grundy({here}) = the least value that no move of it is worth"),
                "A move is worth the XOR of the Grundy values of the parts that it leaves.".into(),
                "The parts lose when the XOR of their Grundy values is 0.".into(),
            ],
        ),
        MoveKind::Scored => (
            SCORED_TEMPLATE,
            [
                format!("lead({here}) = the largest of: points − lead({after})"),
                "One number is enough: points already won do not change what is best from here.".into(),
                "It is subtracted because the lead after the move is the other player's.".into(),
            ],
        ),
    };
    let variables: &[Variable] = match kind {
        MoveKind::Plain => &[Variable::After],
        MoveKind::Splitting => &[],
        MoveKind::Scored => {
            &[Variable::After, Variable::Points, Variable::Worth, Variable::Best, Variable::Alpha, Variable::Beta]
        }
    };
    let templates = Templates { python: template, javascript: None, cpp: None };
    Listings {
        function: if kind == MoveKind::Scored { "lead" } else { "value" },
        search_variable: variable,
        table_variable: variable,
        literal: |_, position| super::parts::written(&position.0),
        variables,
        has_formula: false,
        transition: 0,
        ..Listings::new(templates, facts, recurrence.into())
    }
}

pub fn growth(spec: &Spec, is_scored: bool) -> Growth {
    let complexities = PerApproach::new(|approach| match approach {
        Approach::Recursion => Complexity::exponential("every line of play", "a stack as deep as the game"),
        Approach::Memo => Complexity::polynomial("each move at most once", "the answers and the stack"),
        Approach::Table => Complexity::polynomial("each move once", "every position and move"),
        Approach::AlphaBeta => {
            Complexity::exponential("fewer lines of play, with no memo", "a stack as deep as the game")
        }
        Approach::Formula => Complexity::polynomial("none is known", "none"),
    });
    // A game for points grows with its list of numbers, which is repeated to make a longer one.
    let list =
        spec.params().filter(|(param, _)| is_scored && param.is_main()).find_map(|(param, setting)| match setting {
            Setting::Literal(Datum::Group(group, items)) if !group.is_set() && !items.is_empty() => {
                Some((param.key.clone(), *group, items.clone()))
            }
            _ => None,
        });
    let Some((key, group, items)) = list else {
        return Growth { caption: spec.kind.size_key.clone(), size: spec.size(), resize: None, complexities };
    };
    let (caption, size) = (format!("the length of {key}"), items.len() as u64);
    let resize = move |size: u64| {
        let repeated = items.iter().cycle().take(size as usize).cloned().collect();
        vec![Change { key: key.clone(), setting: Setting::Literal(Datum::Group(group, repeated)) }]
    };
    Growth { caption, size, resize: Some(Box::new(resize)), complexities }
}
