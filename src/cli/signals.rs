//! Being told to stop, by Ctrl+C or by the system.

use crate::text::files::abandon_drafts;

/// From now on, a file that is half written is removed before the program ends. Where that cannot be arranged, the
/// program still works.
#[cfg(unix)]
pub fn leave_no_draft() {
    use signal_hook::consts::{SIGINT, SIGTERM};
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM]) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more = abandon_drafts();
            signal_hook::low_level::emulate_default_handler(signal).unwrap_or_default();
        }
    });
}

#[cfg(windows)]
pub fn leave_no_draft() {
    let stop = || {
        let _no_more = abandon_drafts();
        std::process::exit(130);
    };
    ctrlc::set_handler(stop).unwrap_or_default();
}
