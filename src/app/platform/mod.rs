//! What differs between a desktop and a browser, below the app. The two offer the same names.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(target_arch = "wasm32")]
pub mod page;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Store, address_of, ask_for_paste, fill_screen, web_page};
#[cfg(target_arch = "wasm32")]
pub use page::{Store, address_of, ask_for_paste, fill_screen, web_page};
