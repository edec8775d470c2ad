//! The `kempe` program.

fn main() -> std::process::ExitCode {
    kempe::run_program()
}
