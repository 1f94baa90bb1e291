//! Being told to stop: by Ctrl+C, by the terminal being closed, or by the system.

use crate::text::files::abandon_drafts;

/// From now on, a file that is half written is removed before the program ends, and what it has started is ended.
/// Where that cannot be arranged, the program still works.
#[cfg(unix)]
pub fn leave_nothing_behind() {
    use signal_hook::consts::signal::*;
    let ending = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGXCPU, SIGXFSZ];
    let heeded = ending.into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _no_more = (abandon_drafts(), crate::work::process::end_all());
            signal_hook::low_level::emulate_default_handler(signal).unwrap_or_default();
        }
    });
}

/// As `nohup` arranges, so that an export outlives its terminal.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid action, and with no new one the call only reads the present one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub fn leave_nothing_behind() {
    // When the console is closed, the program ends as soon as this returns. So the work is done here, in the handler.
    extern "system" fn stop(_event: u32) -> windows_sys::core::BOOL {
        let _no_more = (abandon_drafts(), crate::work::process::end_all());
        std::process::exit(130)
    }
    // SAFETY: Windows calls it on a thread of its own, where it may do what any thread may.
    unsafe { windows_sys::Win32::System::Console::SetConsoleCtrlHandler(Some(stop), true.into()) };
}
