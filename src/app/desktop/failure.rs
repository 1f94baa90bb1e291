//! Why the window did not open, and how someone with no terminal is told.

use crate::error::{Fault, system_fault};

const WITHOUT_WINDOW: &str = "The web page, nimscope.html, and the command line need none of this: \
     try “nimscope solve nim 20”, or “nimscope --help”.";

fn is_set(name: &str) -> bool {
    std::env::var_os(name).is_some_and(|value| !value.is_empty())
}

fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

pub fn lack_of_display() -> Option<Fault> {
    let has_none = cfg!(all(unix, not(target_os = "macos"))) && !is_set("DISPLAY") && !is_wayland();
    has_none.then(|| system_fault!("There is no display to open a window on. {WITHOUT_WINDOW}"))
}

/// The libraries that the window loads as it starts and that are not there, each with its Debian package.
#[cfg(target_os = "linux")]
fn missing_libraries() -> Vec<String> {
    const X11: &[(&str, &str)] = &[
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libGL.so.1", "libgl1"),
    ];
    const WAYLAND: &[(&str, &str)] = &[
        ("libwayland-client.so.0", "libwayland-client0"),
        ("libwayland-egl.so.1", "libwayland-egl1"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
        ("libEGL.so.1", "libegl1"),
    ];
    // SAFETY: these are the system's own libraries, which the window has just tried to load in the same way.
    #[allow(unsafe_code)]
    let is_missing =
        |(file, _): &&(&str, &str)| unsafe { libloading::Library::new(file) }.map(std::mem::forget).is_err();
    let needed = if is_wayland() { WAYLAND } else { X11 };
    needed.iter().filter(is_missing).map(|(file, package)| format!("{file} (Debian's {package})")).collect()
}

#[cfg(not(target_os = "linux"))]
fn missing_libraries() -> Vec<String> {
    Vec::new()
}

fn not_opened(seeming_cause: &str) -> Fault {
    let missing = crate::text::prose::list(missing_libraries(), "and");
    let cause = if missing.is_empty() { seeming_cause.into() } else { format!("this system lacks {missing}") };
    system_fault!("The window could not be opened: {cause}. {WITHOUT_WINDOW}")
}

pub fn of_error(error: eframe::Error) -> Fault {
    not_opened(match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => "the display cannot be reached",
        _ => "the graphics driver offers no OpenGL 2.0 or later",
    })
}

pub fn of_panic(payload: Box<dyn std::any::Any + Send>) -> Fault {
    let said = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
    not_opened(&format!("something that it needs has failed ({})", said.unwrap_or("with no message")))
}

/// Started from a menu or by a double click, the program has no terminal, or one that closes with it.
pub fn show_if_unread(message: &str) {
    if !has_terminal() {
        show(message);
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn has_terminal() -> bool {
    // SAFETY: the list has room for the one entry that is asked for.
    unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList([0].as_mut_ptr(), 1) > 1 }
}

#[cfg(not(windows))]
fn has_terminal() -> bool {
    std::io::IsTerminal::is_terminal(&std::io::stderr())
}

#[cfg(any(windows, target_os = "macos"))]
fn show(message: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Nimscope").set_description(message).show();
}

/// With the first such program that the desktop has. Nothing waits for the box, so that a script never hangs on it.
#[cfg(not(any(windows, target_os = "macos")))]
fn show(message: &str) {
    use std::process::{Command, Stdio};
    const BOXES: [&[&str]; 4] = [
        &["zenity", "--error", "--no-markup", "--title=Nimscope", "--text"],
        &["kdialog", "--title", "Nimscope", "--error"],
        &["notify-send", "--urgency=critical", "Nimscope"],
        &[
            "xmessage",
            "-center",
            "-geometry",
            "600x160",
            "-xrm",
            "*international: true",
            "-xrm",
            "*message.wrap: word",
            "-title",
            "Nimscope",
        ],
    ];
    // xmessage has no curly quotation marks.
    let is_started = |words: &[&str]| {
        Command::new(words[0])
            .args(&words[1..])
            .arg(message.replace(['“', '”'], "\""))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .is_ok()
    };
    if lack_of_display().is_none() {
        BOXES.into_iter().any(is_started);
    }
}
