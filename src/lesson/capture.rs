//! The step that shows what is on screen.

use crate::catalog;
use crate::game::Game;
use crate::model::{Choices, Picture, Scene};
use crate::text::prose::joined;
use toml_edit::{Array, Table, value};

/// A step with no words yet. A rule that does not ship is left to [`with_its_rule`].
pub(super) fn step_for(game: &Game, picture: Picture) -> Table {
    let mut step = Table::new();
    step["text"] = value("");
    step["game"] = value(match own_rule(game) {
        Some(_) => format!("rule {}", game.spec.settings_label()).trim_end().to_owned(),
        None => game.to_string(),
    });
    step["view"] = value(picture.word());
    step
}

fn own_rule(game: &Game) -> Option<&str> {
    game.spec.kind.rule.as_deref().filter(|_| !catalog::is_shipped(&game.spec))
}

pub(super) fn with_its_rule(mut step: Table, game: &Game) -> Table {
    step.extend(own_rule(game).map(|text| ("rule", text)));
    step
}

pub fn step_on(scene: &Scene) -> Table {
    let (game, own, usual) = (&scene.game, &scene.choices, Choices::new(&scene.game));
    let mut step = step_for(game, own.picture);
    if own.selected != game.start {
        step["select"] = value(match scene.pool(&own.selected) {
            Some(pool) => joined(&pool.used, "+"),
            None if game.offers.is_listed || game.spec.kind.rule.is_some() => game.words().spelling(&own.selected),
            None => joined(own.selected.0.iter(), "+"),
        });
    }
    let switches = |choices: &Choices| {
        let (search, sheet) = (choices.tree.search, &choices.sheet);
        [
            sheet.grundy,
            sheet.stripes,
            search.memo,
            search.early_exit,
            search.alpha_beta,
            !choices.tree.minimax,
            choices.general_proof,
        ]
    };
    let keys = ["grundy", "stripes", "memo", "early_exit", "alpha_beta", "negamax", "general_proof"];
    let changed = keys.into_iter().zip(switches(own)).zip(switches(&usual)).filter(|((_, own), usual)| own != usual);
    step.extend(changed.map(|(switch, _)| switch));
    if !own.sheet.folds_at_period {
        step["fold"] = value(own.sheet.fold_width as i64);
    }
    if let Some(at) = scene.step() {
        step["from_step"] = value(at as i64 + 1);
        // The steps are others while answers are hidden.
        step["hide"] = value(scene.conceals());
    }
    match own.picture {
        Picture::Listing => step["method"] = value(own.code.method.word()),
        Picture::Compare => step["compare"] = value(Array::from_iter(own.rows.pinned.iter().map(ToString::to_string))),
        _ if scene.shows_starts() && !own.sheet.over.is_empty() => {
            let ranges = scene.range().unwrap_or_default();
            let each = ranges.overs().iter().map(|over| format!("{}={}..{}", over.key, over.first, over.last));
            step["over"] = value(Array::from_iter(each));
        }
        _ => {}
    }
    with_its_rule(step, game)
}
