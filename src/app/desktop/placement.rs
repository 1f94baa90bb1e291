//! Where the window opens: as it was, as far as the screens of today allow.

use crate::app::saved::Window;
use eframe::egui::{self, Pos2, Rect, Vec2, ViewportBuilder, vec2};
use winit::dpi::{PhysicalPosition, PhysicalSize};

/// In the system's points, as are the others.
const SMALLEST: Vec2 = vec2(900.0, 560.0);
/// No system tells where its task bar is, and the title bar is not there yet. So room is left for both.
const BARS: Vec2 = vec2(16.0, 96.0);
const TITLE_BAR: f32 = 32.0;

pub fn restore(saved: Window, viewport: ViewportBuilder) -> ViewportBuilder {
    let size = Vec2::from(saved.size).clamp(SMALLEST, Vec2::splat(8192.0));
    let viewport = viewport.with_inner_size(size).with_min_inner_size(SMALLEST).with_maximized(saved.maximized);
    ViewportBuilder { position: saved.position.map(Pos2::from), ..viewport }
}

pub fn note(saved: &mut Window, context: &egui::Context) {
    let (zoom, viewport) = (context.zoom_factor(), context.input(|input| input.viewport().clone()));
    saved.maximized = viewport.maximized.unwrap_or(false);
    if !saved.maximized && viewport.fullscreen != Some(true) && viewport.minimized != Some(true) {
        saved.size = (context.content_rect().size() * zoom).round().into();
        saved.position = viewport.outer_rect.map(|rect| (rect.min * zoom).round().into());
    }
}

/// Where a window belongs, unless it is well where it is. All is in pixels, of which `scale` make a point. The first
/// screen is the main one.
fn better_place(window: Rect, screens: &[Rect], scale: f32) -> Option<Rect> {
    let overlap = |screen: &&Rect| screen.intersect(window).size().max(Vec2::ZERO).min_elem();
    let screen = *screens.iter().rev().max_by(|a, b| overlap(a).total_cmp(&overlap(b)))?;
    let size = window.size().min(screen.size() - BARS * scale);
    let with_title = Rect::from_min_size(window.min, window.size() + vec2(0.0, TITLE_BAR * scale));
    // Windows counts an unseen border as part of the window.
    let is_inside = screen.expand(BARS.x / 2.0 * scale).contains_rect(with_title);
    let centred = Rect::from_center_size(screen.center() - vec2(0.0, TITLE_BAR * scale), size);
    (!is_inside || size != window.size()).then_some(centred)
}

/// For a window that has not been shown yet.
pub fn bring_on_screen(window: &winit::window::Window) {
    let rect = |at: PhysicalPosition<i32>, size: PhysicalSize<u32>| {
        Rect::from_min_size(egui::pos2(at.x as f32, at.y as f32), vec2(size.width as f32, size.height as f32))
    };
    let monitors = window.primary_monitor().into_iter().chain(window.available_monitors());
    let screens: Vec<Rect> =
        monitors.map(|monitor| rect(monitor.position(), monitor.size())).filter(Rect::is_positive).collect();
    // Wayland places a window itself, and does not say where.
    let now = rect(window.outer_position().unwrap_or_default(), window.inner_size());
    let scale = window.scale_factor() as f32;
    let Some(place) = better_place(now, &screens, scale) else { return };
    let physical = |size: Vec2| PhysicalSize::new(size.x as u32, size.y as u32);
    let is_maximized = window.is_maximized();
    if is_maximized && screens.iter().any(|screen| screen.contains(now.center())) {
        return;
    }
    window.set_maximized(false);
    window.set_min_inner_size(Some(physical(place.size().min(SMALLEST * scale))));
    let _granted = window.request_inner_size(physical(place.size()));
    window.set_outer_position(PhysicalPosition::new(place.left() as i32, place.top() as i32));
    // On a screen that is too small, the system knows best how much room there is.
    window.set_maximized(is_maximized || place.size() != now.size());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(egui::pos2(x, y), vec2(width, height))
    }

    #[test]
    fn a_window_stays_on_the_projector_only_while_that_is_there() {
        let (laptop, projector) = (rect(0.0, 0.0, 1920.0, 1080.0), rect(1920.0, 0.0, 3840.0, 2160.0));
        let window = rect(2100.0, 1200.0, 1280.0, 720.0);
        assert_eq!(better_place(window, &[laptop, projector], 1.0), None);
        assert_eq!(better_place(window, &[laptop], 1.0), Some(rect(320.0, 148.0, 1280.0, 720.0)));
        assert_eq!(better_place(window, &[], 1.0), None);
    }

    #[test]
    fn a_window_ends_up_within_a_screen_with_its_title_bar() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let (screen, scale) = random
                .choice([(rect(0.0, 0.0, 1920.0, 1080.0), 1.5), (rect(-1366.0, 40.0, 1366.0, 768.0), 1.0)])
                .unwrap();
            let [x, y] = [(); 2].map(|()| random.i32(-3000..3000) as f32 * random.f32());
            let window = rect(x, y, 1280.0 * scale, random.choice([560.0, 720.0]).unwrap() * scale);
            let place = better_place(window, &[screen], scale).unwrap_or(window);
            let with_title = place.with_max_y(place.bottom() + TITLE_BAR * scale);
            assert!(screen.expand(8.0 * scale).contains_rect(with_title), "{window:?} went to {place:?}");
        }
    }
}
