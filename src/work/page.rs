//! The web page has one thread and little memory, and stands still while a table is cleared or moved. So some of its
//! limits are lower.

pub const IN_BROWSER: bool = cfg!(target_arch = "wasm32");

/// Ends a message about such a limit.
pub const PAGE_REMARK: &str =
    if IN_BROWSER { " That is the web page's limit: the desktop program goes further." } else { "" };

pub const fn lower_on_page(usual: u64, on_page: u64) -> u64 {
    if IN_BROWSER { on_page } else { usual }
}
