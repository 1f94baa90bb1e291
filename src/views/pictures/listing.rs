//! The recurrence, and a complete program for the current rules.

use crate::explain::listing::{CodeLine, Language, Listing, Mark};
use crate::game::Approach;
use crate::method::Method;
use crate::model::pictures::code;
use crate::model::{Choice, Scene};
use crate::text::markup::Marked;
use crate::text::prose::shortened;
use crate::views::PLAIN;
use crate::views::kit::brush::code_em;
use crate::views::kit::highlight::Syntax;
use crate::views::kit::{theme, widgets};
use crate::views::{Canvas, Drawing, Medium};
use eframe::egui::{self, FontId, Rect, RichText, Sense, Ui, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: listing_ui, controls: controls_ui, caption, ..PLAIN };

const METHODS: [(Method, &str); 3] = [(Method::Formula, "Formula"), (Method::Table, "Table"), (Method::Memo, "Memo")];

pub fn language_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let languages: Vec<_> = Language::ALL.into_iter().filter(|language| language.serves(&scene.game)).collect();
    if languages.len() > 1 {
        let named = languages.into_iter().map(|language| (language, language.name()));
        widgets::choice_ui(ui, canvas, scene.choices.code.language, named, Choice::Language);
    }
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let has_formula = scene.game.offers.listings.as_ref().is_some_and(|listings| listings.has_formula);
    let methods = METHODS.into_iter().filter(|&(method, _)| has_formula || method != Method::Formula);
    widgets::choice_ui(ui, canvas, scene.choices.code.method, methods, Choice::Method);
    ui.separator();
    language_ui(ui, canvas);
    if scene.choices.code.method == Method::Memo {
        super::tree::minimax_ui(ui, canvas);
    }
    if let Some(listing) = scene.computed.shown::<Listing>()
        && ui.button("Copy").on_hover_text("Copy the program").clicked()
    {
        ui.ctx().copy_text(listing.text());
    }
}

fn caption(scene: &Scene) -> String {
    let Some(listing) = scene.computed.shown::<Listing>() else { return String::new() };
    listing.impractical.map_or_else(
        || {
            format!(
                "A complete program in {}. It solves this game, and prints the answer.",
                scene.choices.code.language.name()
            )
        },
        String::from,
    )
}

fn approach(scene: &Scene) -> Approach {
    match scene.computed.shown::<Listing>().map_or(scene.choices.code.method, |listing| listing.method) {
        Method::Formula => Approach::Formula,
        Method::Table => Approach::Table,
        _ if scene.choices.tree.search.memo => Approach::Memo,
        _ if scene.search_options().alpha_beta => Approach::AlphaBeta,
        _ => Approach::Recursion,
    }
}

fn recurrence_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(listings) = scene.game.offers.listings.as_ref() else { return };
    ui.heading("The recurrence");
    listings.recurrence.iter().for_each(|line| drop(ui.label(RichText::new(line).size(theme::LARGE))));
    if let Some(growth) = &scene.game.offers.growth {
        let complexity = &growth.complexities[approach(scene)];
        ui.add_space(8.0);
        let costs = Marked::read(&format!("Time: {}.\nSpace: {}.", complexity.time, complexity.space));
        ui.label(widgets::marked(ui, &costs, theme::SMALL, false));
    }
    if let Some(names) = &listings.alternatives
        && scene.choices.code.method != Method::Formula
        && canvas.medium == Medium::Window
    {
        let ways = [false, true].into_iter().zip(names);
        ui.horizontal_wrapped(|ui| {
            widgets::choice_ui(ui, canvas, scene.choices.code.alternative, ways, Choice::Alternative)
        });
    }
}

fn listing_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let area = ui.max_rect();
    let code = if widgets::is_slim(ui) {
        let (code, below) = area.split_top_bottom_at_fraction(0.7);
        let ui = &mut ui
            .new_child(egui::UiBuilder::new().id_salt("recurrence").max_rect(below.with_min_y(below.top() + 6.0)));
        egui::ScrollArea::vertical().show(ui, |ui| recurrence_ui(ui, canvas));
        code
    } else {
        let (code, side) = area.split_left_right_at_x(
            area.right() - (area.width() * if canvas.is_presented { 0.27 } else { 0.33 }).min(380.0),
        );
        ui.scope_builder(egui::UiBuilder::new().max_rect(side.with_min_x(side.left() + 14.0)), |ui| {
            recurrence_ui(ui, canvas)
        });
        code
    };
    ui.scope_builder(egui::UiBuilder::new().max_rect(code), |ui| {
        if code::is_withheld(scene) {
            return crate::views::veiled_ui(ui, canvas, "The formula is the answer.");
        }
        let Some(listing) = scene.computed.shown::<Listing>() else {
            return missing_ui(ui, canvas);
        };
        ui.painter().rect_filled(code, 8.0, theme::palette(ui).panel);
        let rows: f32 = listing.lines.iter().map(|line| row_height(&line.code, 1.0)).sum();
        let widest = listing.lines.iter().map(|line| line.code.chars().count().min(72)).max().unwrap_or(1) as f32;
        let smallest = match canvas.medium {
            Medium::Window if canvas.is_presented => 19.0,
            Medium::Window => 13.0,
            _ => 8.0,
        };
        let size = ((code.height() - 20.0) / rows)
            .min((code.width() - 36.0) / (widest * code_em(ui)))
            .clamp(smallest, 22.0)
            .floor();
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            ui.scroll_with_delta(vec2(0.0, -60.0 * canvas.camera.requests.nudge[1] as f32));
            ui.add_space(8.0);
            // Where not all of it fits, it opens on the function that matters.
            let first = listing.lines.iter().position(|line| !line.marks.is_empty()).unwrap_or_default();
            code_ui(ui, &listing.lines[..first], size, None);
            ui.add_space(-ui.spacing().item_spacing.y);
            if canvas.is_presented && canvas.camera.follows(&crate::game::Position::number(listing.text().len() as u64))
            {
                ui.scroll_to_cursor_animation(Some(egui::Align::TOP), egui::style::ScrollAnimation::none());
            }
            code_ui(ui, &listing.lines[first..], size, None);
        });
    });
}

/// Why there is no program, with a button for one that there is.
fn missing_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    widgets::waiting_ui(ui, canvas.scene);
    let instead = canvas.scene.computed.fault::<Listing>().and_then(|fault| fault.instead);
    let offered = METHODS.into_iter().find(|(method, _)| Some(*method) == instead);
    if let Some((method, name)) = offered
        && canvas.medium == Medium::Window
        && ui.vertical_centered(|ui| ui.button(format!("Show the {name} program"))).inner.clicked()
    {
        canvas.choose(Choice::Method(method));
    }
}

fn row_height(line: &str, size: f32) -> f32 {
    size * if line.is_empty() { 0.45 } else { 1.3 }
}

/// Lines of code, with the one that has the mark `lit` highlighted.
pub fn code_ui(ui: &mut Ui, lines: &[CodeLine], size: f32, lit: Option<Mark>) {
    let palette = theme::palette(ui);
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    let shown: Vec<String> = lines.iter().map(|line| shortened(&line.code, 400)).collect();
    let jobs = Syntax::Listing.highlighted_lines(&shown.join("\n"), &FontId::monospace(size), palette);
    for (CodeLine { code: line, marks }, job) in lines.iter().zip(jobs) {
        let galley = ui.painter().layout_job(job);
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width().max(galley.size().x + 16.0), row_height(line, size)),
            Sense::hover(),
        );
        if lit.is_some_and(|lit| marks.contains(&lit)) {
            ui.painter().rect_filled(rect, 3.0, palette.accent_wash);
            ui.painter().rect_filled(Rect::from_min_size(rect.min, vec2(4.0, rect.height())), 0.0, palette.accent);
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Label, true, format!("Current line: {}", line.trim()))
            });
        }
        ui.painter().galley(rect.left_center() + vec2(10.0, -galley.size().y / 2.0), galley, palette.ink);
    }
    ui.spacing_mut().item_spacing.y = gap;
}
