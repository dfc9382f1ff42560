//! The `validoku` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    validoku_cli::run(std::env::args_os()).into()
}
