//! Starts `nimscope`, which lies beside it, with no console. This is the one to double-click on Windows.
#![windows_subsystem = "windows"]

use std::process::{Command, ExitCode, Stdio};

fn start() -> std::io::Result<()> {
    let mut command =
        Command::new(std::env::current_exe()?.with_file_name(format!("nimscope{}", std::env::consts::EXE_SUFFIX)));
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    // A file that is dropped on the program comes as its only argument.
    if words.first().is_some_and(|first| first != "open") {
        command.arg("open");
    }
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command.args(words).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().map(drop)
}

fn main() -> ExitCode {
    let Err(error) = start() else { return ExitCode::SUCCESS };
    let message = format!(
        "nimscope could not be started: {error}. \
         It must be in the same folder as this program, so unpack the whole download first."
    );
    eprintln!("{message}");
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Nimscope").set_description(message).show();
    ExitCode::FAILURE
}
