//! The console with its own games.

fn main() -> std::process::ExitCode {
    tiledeck::run([])
}
