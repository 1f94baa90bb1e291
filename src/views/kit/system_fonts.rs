//! The system's fonts, for the letters that the app's own lack. egui finds them, and exports embed those that it found.

use eframe::egui::FontData;
use eframe::egui::epaint::text::{FallbackRequest, FontInsert};
use std::sync::{Mutex, PoisonError};

static FOUND: Mutex<Vec<FontInsert>> = Mutex::new(Vec::new());

/// Those that some text has needed so far.
pub fn in_use() -> Vec<FontData> {
    FOUND.lock().unwrap_or_else(PoisonError::into_inner).iter().map(|font| font.data.clone()).collect()
}

/// The system's fonts are looked through only once such a letter is met.
#[cfg(not(target_arch = "wasm32"))]
pub fn provide(request: &FallbackRequest<'_>) -> Option<FontInsert> {
    use eframe::egui::epaint::text::FontProvider;
    use egui_system_font_provider::SystemFontProvider;
    static SYSTEM: std::sync::LazyLock<SystemFontProvider> = std::sync::LazyLock::new(SystemFontProvider::new);

    let font = SYSTEM.font_for(request)?;
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if found.iter().all(|known| known.name != font.name) {
        found.push(font.clone());
    }
    Some(font)
}

/// A browser does not hand out its fonts.
#[cfg(target_arch = "wasm32")]
pub fn provide(_: &FallbackRequest<'_>) -> Option<FontInsert> {
    None
}
