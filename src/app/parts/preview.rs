//! The first page of a worksheet, beside the choices that make it.

use super::order::Order;
use crate::export::{Paper, pixels};
use crate::practice::Wish;
use crate::views::kit::{theme, widgets};
use crate::work::Runner;
use crate::work::task::Task;
use eframe::egui::{self, ColorImage, TextureHandle, Ui};
use std::sync::Arc;

/// Pixels for each point of the page.
const SCALE: f32 = 0.9;

struct Drawn {
    image: Arc<ColorImage>,
    shortfall: Option<String>,
}

#[derive(Default)]
pub struct Preview {
    drawing: Task<(Option<Wish>, Paper), Drawn>,
    /// It stays until the next is drawn.
    shown: Option<(Arc<ColorImage>, TextureHandle)>,
}

impl Preview {
    pub fn preview_ui(&mut self, ui: &mut Ui, order: &Order, runner: &Runner) {
        // The dialog must not jump when the page arrives.
        ui.set_min_height(ui.available_width() * std::f32::consts::SQRT_2);
        let (own, key) = (order.clone(), (order.homework, order.figure.paper));
        let drawn = self.drawing.request(runner, Some(key), async move |_, job, _| {
            let (page, shortfall) = match own.homework(job).await? {
                Some(homework) => (homework.first_page(job).await?, homework.shortfall().map(String::from)),
                None => (own.worksheet(job).await?.first_page(job).await?, None),
            };
            let pixmap = pixels::of_page(&page, SCALE, job).await?;
            let size = [pixmap.width(), pixmap.height()].map(|length| length as usize);
            Ok(Drawn { image: Arc::new(ColorImage::from_rgba_premultiplied(size, pixmap.data())), shortfall })
        });
        if let Some(fault) = &drawn.error {
            return widgets::error_ui(ui, fault);
        }
        if let Some(Drawn { image, shortfall }) = drawn.get() {
            shortfall.iter().for_each(|shortfall| widgets::error_ui(ui, shortfall));
            if self.shown.as_ref().is_none_or(|(shown, _)| !Arc::ptr_eq(shown, image)) {
                self.shown = Some((image.clone(), ui.ctx().load_texture("preview", image.clone(), Default::default())));
            }
        }
        let Some((_, texture)) = &self.shown else { return drop(ui.label("Drawing the first page…")) };
        let tint = egui::Color32::WHITE.gamma_multiply(if drawn.get().is_some() { 1.0 } else { 0.4 });
        let image = egui::Image::new(texture).max_width(ui.available_width()).tint(tint).alt_text("The first page");
        let rect = ui.add(image).rect;
        ui.painter().rect_stroke(rect, 0.0, (1.0, theme::palette(ui).edge), egui::StrokeKind::Inside);
    }
}
