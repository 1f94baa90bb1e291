//! A link for the class's phones.

use crate::views::kit::widgets;
use eframe::egui::{self, Color32, Mesh, Rect, Sense, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

/// In modules: the white border that a reader needs.
const QUIET: i32 = 4;

pub fn code_of(address: &str) -> Option<QrCode> {
    QrCode::encode_text(address, QrCodeEcc::Low).ok()
}

/// Black on white in either theme, and in whole pixels.
pub fn qr_code_ui(ui: &mut Ui, code: Option<&QrCode>, room: f32) {
    let Some(code) = code else {
        return widgets::error_ui(ui, "This link is too long for a QR code. Copy the link, or save a page for pupils.");
    };
    let (across, pixels) = ((code.size() + 2 * QUIET) as f32, ui.pixels_per_point());
    let module = (room.min(ui.available_width()) * pixels / across).floor().max(1.0) / pixels;
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * across), Sense::hover());
    widgets::name(&response, egui::Role::Image, "A QR code of the link");
    let (mut mesh, corner) = (Mesh::default(), (rect.min * pixels).round() / pixels);
    mesh.add_colored_rect(rect, Color32::WHITE);
    for (x, y) in
        (0..code.size()).flat_map(|x| (0..code.size()).map(move |y| (x, y))).filter(|&(x, y)| code.get_module(x, y))
    {
        let at = corner + vec2((x + QUIET) as f32, (y + QUIET) as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().add(mesh);
}
