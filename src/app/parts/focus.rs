//! Where the keyboard goes when a box opens.

use eframe::egui::Response;

/// Gives the keyboard to an overlay's first control.
pub fn first(response: Response) -> Response {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}
