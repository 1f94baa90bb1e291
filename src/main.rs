//! The `nimscope` program, and the web page.

fn main() -> impl std::process::Termination {
    nimscope::run()
}
