//! The folded card with the puzzle as it is usually set.

use crate::game::{Game, Problem, Spec};
use crate::model::Action;
use crate::model::pictures::common::Example;
use crate::views::Canvas;
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

pub fn card_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let kind = &canvas.scene.game.spec.kind;
    let Some(problem) = &kind.problem else { return };
    egui::CollapsingHeader::new("The problem").show_unindented(ui, |ui| {
        ui.label(widgets::strong(&problem.source));
        if !canvas.scene.game.is_as_the_puzzle_sets_it() {
            ui.label("You have changed its rules, so its examples and hints do not fit this game.");
            let usual = ui.button("Back to the problem").clicked().then(|| Game::new(Spec::first_example(kind)));
            return canvas.actions.extend(usual.map(Action::Open));
        }
        ui.label(&problem.statement);
        ui.label(widgets::faint(ui, format!("Usual range: {}.", problem.range)));
        let examples = canvas.scene.computed.shown::<Vec<Example>>().map_or(&[][..], Vec::as_slice);
        examples.iter().for_each(|example| example_ui(ui, canvas, example));
        hints_ui(ui, problem, canvas.scene.conceals());
        let growth = examples.first().and_then(|example| example.game.offers.growth.as_ref());
        for (approach, complexity) in
            growth.iter().flat_map(|growth| growth.complexities.compared(canvas.scene.game.valuation()))
        {
            ui.label(widgets::faint(
                ui,
                format!("{}. Time: {}. Space: {}.", approach.title(), complexity.time, complexity.space),
            ));
        }
    });
}

fn example_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, Example { game, can_win }: &Example) {
    let answer = can_win.map_or("?".into(), |can_win| can_win.to_string());
    let inputs = game.spec.settings_label();
    canvas.actions.extend(ui.button(format!("{inputs} → {answer}")).clicked().then(|| Action::Open(game.clone())));
    if let Some(warning) = game.spec.warning()
        && can_win.is_some()
    {
        widgets::error_ui(ui, warning);
    }
}

fn hints_ui(ui: &mut Ui, problem: &Problem, is_hidden: bool) {
    const NAMES: [&str; 3] = ["subproblem", "base case", "transition"];
    let id = ui.scope_id().with("hints");
    let shown: usize = if is_hidden { 0 } else { ui.data(|data| data.get_temp(id)).unwrap_or_default() };
    for (name, hint) in NAMES.iter().zip([&problem.subproblem, &problem.base_case, &problem.transition]).take(shown) {
        ui.label(widgets::strong(format!("The {name}")));
        ui.label(hint);
    }
    if NAMES
        .get(shown)
        .is_some_and(|name| ui.add_enabled(!is_hidden, egui::Button::new(format!("Hint: the {name}"))).clicked())
    {
        ui.data_mut(|data| data.insert_temp(id, shown + 1));
    }
}
