//! The `dicehall` program.

fn main() -> std::process::ExitCode {
    dicehall::run()
}
