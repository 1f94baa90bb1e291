use super::saved::Store;
use super::{App, Opening};
use crate::error::{Result, system_fault};
use crate::work::Runner;
use eframe::egui::{IconData, ViewportBuilder};
use std::sync::Arc;

const WITHOUT_WINDOW: &str = "The command line needs none: try “nimscope solve nim 20”, or “nimscope --help”.";

pub fn open_window(opening: Opening) -> Result<()> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(system_fault!("There is no display to open a window on. {WITHOUT_WINDOW}"));
    }
    let store = Store::open(
        directories::ProjectDirs::from("", "", "nimscope").map(|folders| folders.data_dir().join("state.json")),
    );
    let viewport = ViewportBuilder::default()
        .with_title("Nimscope")
        .with_app_id("nimscope")
        .with_min_inner_size([900.0, 560.0])
        .with_icon(icon()?);
    let options = eframe::NativeOptions { viewport: store.saved.window.restore(viewport), ..Default::default() };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let context = creation.egui_ctx.clone();
        let runner = Runner::Threads(Arc::new(move || context.request_repaint()));
        Ok(Box::new(App::new(&creation.egui_ctx, crate::catalog::kinds(), store, opening, runner)))
    });
    eframe::run_native("nimscope", options, create).map_err(|error| {
        let cause = match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => "the display cannot be reached",
            _ => "the display offers no usable OpenGL",
        };
        system_fault!("The window could not be opened: {cause}. {WITHOUT_WINDOW}")
    })
}

fn icon() -> Result<IconData> {
    let pixmap = crate::export::pixels::of_icon(include_str!("../../assets/icon.svg"), 128.0)?;
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    Ok(IconData {
        rgba: straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect(),
        width: pixmap.width(),
        height: pixmap.height(),
    })
}
