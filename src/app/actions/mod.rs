//! What the app does, as its methods.

mod dispatch;
mod exporting;
mod keeping;
mod lessons;
#[cfg(not(target_arch = "wasm32"))]
mod on_desktop;
#[cfg(target_arch = "wasm32")]
mod on_page;
mod own_rules;
mod sharing;
mod transfers;
mod writing;
