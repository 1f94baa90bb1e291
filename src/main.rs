//! The `nimscope` program.

// A windowed program on Windows gets no console of its own; `run` joins the one that started it.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    nimscope::run()
}
