//! A rule file's formula: the button that opens it, and what it predicts.

use crate::app::commands::Command;
use crate::formula::{Finding, of_twin};
use crate::model::pictures::formula;
use crate::model::{Scene, View};
use crate::views::Canvas;
use crate::views::kit::highlight::Syntax;
use crate::views::kit::{buttons, theme, widgets};
use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{self, FontId, PopupCloseBehavior, RichText, Shape, Stroke, Ui};

const WIDEST: f32 = 560.0;

pub fn button_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, commands: &mut Vec<Command>) {
    let scene = canvas.scene;
    let Some(finding) = formula::finding(scene).filter(|_| scene.choices.picture.view() == View::Pattern) else {
        return;
    };
    let has_news = finding.guess.is_some() || formula::twin(scene).is_some();
    let button = if has_news { buttons::plain(ui, "Formula ▾") } else { buttons::quiet("No formula ▾") };
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(button).config(config).ui(ui, |ui| {
        let room = ui.ctx().content_rect().size();
        ui.set_width(WIDEST.min(room.x - 32.0));
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        egui::ScrollArea::vertical()
            .max_height(room.y * 0.64)
            .min_scrolled_height(room.y * 0.64)
            .show(ui, |ui| ui.vertical(|ui| card_ui(ui, canvas, finding, commands)));
    });
}

fn card_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, finding: &Finding, commands: &mut Vec<Command>) {
    let (scene, palette) = (canvas.scene, theme::palette(ui));
    let is_pressed = |ui: &mut Ui, button: egui::Button<'_>| {
        let is_clicked = ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked();
        if is_clicked {
            ui.close();
        }
        is_clicked
    };
    // A menu's buttons have no frames, and here they would pass for text.
    ui.style_mut().visuals = ui.ctx().global_style().visuals.clone();
    ui.style_mut().spacing = ui.ctx().global_style().spacing.clone();
    ui.label(widgets::strong(&finding.headline));
    if let Some(guess) = &finding.guess {
        ui.label(widgets::faint(ui, finding.evidence()));
        ui.horizontal_wrapped(|ui| {
            let text = scene.latest_game().spec.kind.rule.as_deref().unwrap_or_default();
            if finding.added_to(text) != text && is_pressed(ui, buttons::primary(ui, "Use as guess")) {
                commands.push(Command::UseFormula);
            }
            if is_pressed(ui, buttons::plain(ui, "Copy the Python")) {
                commands.push(Command::CopyFormula);
            }
            if let Some((picture, actions)) = formula::best_picture(scene)
                && is_pressed(ui, buttons::plain(ui, &format!("See it in {}", picture.title_in(&scene.game))))
            {
                canvas.actions.extend(actions);
            }
        });
        let code = Syntax::Rule.highlighted(guess.trim_end(), &FontId::monospace(theme::SMALL), palette);
        egui::Frame::new().fill(palette.panel).corner_radius(6).inner_margin(8).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(code)
        });
    }
    if let Some(twin) = formula::twin(scene) {
        ui.label(of_twin(twin));
        commands.extend(is_pressed(ui, buttons::plain(ui, "Open that game")).then_some(Command::OpenTwin));
    }
}

/// Slanted, grey and in a dashed frame, so that nobody takes it for a verdict. Returns whether there is one.
pub fn prediction_ui(ui: &mut Ui, scene: &Scene) -> bool {
    let Some(text) = formula::prediction(scene) else { return false };
    let faint = theme::palette(ui).faint;
    let label = egui::Label::new(RichText::new(text).italics().size(theme::BODY).color(faint)).truncate();
    let framed = egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 4)).show(ui, |ui| ui.add(label));
    let rect = framed.response.rect;
    let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
    ui.painter().extend(Shape::dashed_line(&corners, Stroke::new(1.0, faint), 5.0, 4.0));
    framed.inner.on_hover_text(formula::finding(scene).map_or("", |finding| &finding.statement));
    true
}
