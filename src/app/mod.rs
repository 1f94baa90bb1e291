//! The window: tabs, panels, commands, lessons and saved state.
//!
//! From the bottom up: `commands` and `saved`, `platform`, `desk`, `parts`, `state`, `actions`, `window`, and then
//! `desktop` or `page`.

mod actions;
mod commands;
mod desk;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod page;
mod parts;
mod platform;
mod saved;
mod state;
#[cfg(test)]
mod tests;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{open_window, show_if_unread};
#[cfg(target_arch = "wasm32")]
pub use page::open_page;
pub use platform::Store;
pub use state::App;
pub use window::Opening;
