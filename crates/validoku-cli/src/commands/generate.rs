//! `validoku generate`.

use crate::cli::usage_error;
use crate::console::Status;

#[derive(clap::Args)]
#[command(hide = true)]
pub struct Args {}

pub fn run(_: Args) -> Result<Status, clap::Error> {
    Err(usage_error("generate is not available"))
}
