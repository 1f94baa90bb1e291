//! Buttons in three ranks: primary, plain and quiet.

use super::theme::{self, BODY, CONTROL};
use eframe::egui::{self, Button, Response, RichText, Ui, vec2};

/// The one thing that a part of the screen invites.
pub fn primary<'a>(ui: &Ui, label: &str) -> Button<'a> {
    let palette = theme::palette(ui);
    Button::new(RichText::new(label).font(theme::bold(BODY)).color(palette.paper))
        .fill(palette.accent)
        .stroke(egui::Stroke::new(1.0, palette.accent))
}

pub fn plain<'a>(_: &Ui, label: &str) -> Button<'a> {
    Button::new(label)
}

/// What is there for when it is needed. It has no frame until it is pointed at.
pub fn quiet<'a>(label: impl Into<egui::WidgetText>) -> Button<'a> {
    Button::new(label.into()).frame_when_inactive(false)
}

/// A button with an icon before its name. Screen readers are told only the name.
pub fn with_icon_ui<'a>(ui: &mut Ui, rank: impl FnOnce(&Ui, &str) -> Button<'a>, icon: &str, name: &str) -> Response {
    let button = rank(ui, &format!("{icon} {name}"));
    ui.add(button).accessible_name(name)
}

/// A quiet button that is only an icon.
pub fn icon_ui(ui: &mut Ui, icon: &str, name: &str) -> Response {
    let size = if super::widgets::is_by_finger(ui) { vec2(40.0, 36.0) } else { vec2(32.0, CONTROL) };
    ui.add(quiet(RichText::new(icon).size(theme::LARGE)).min_size(size)).accessible_name(name).on_hover_text(name)
}

/// The same with four corners, which no font has.
pub fn corners_ui(ui: &mut Ui, name: &str) -> Response {
    let response = icon_ui(ui, "", name);
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        let tip = response.rect.center() + corner * 6.5;
        let arms = vec![tip - vec2(corner.x * 4.5, 0.0), tip, tip - vec2(0.0, corner.y * 4.5)];
        ui.painter().line(arms, (1.6, theme::palette(ui).ink));
    }
    response
}

/// A menu behind a button of any rank.
pub fn menu_ui(ui: &mut Ui, button: Button<'_>, contents: impl FnOnce(&mut Ui)) -> Response {
    egui::containers::menu::MenuButton::from_button(button).ui(ui, contents).0
}
