//! The `validoku` binary.

use std::process::ExitCode;

/// Has the loader call this before Rust's runtime starts. The runtime reopens a closed standard output on `/dev/null`,
/// read-write, after which nothing tells it from one that a caller sent there, as Python's `subprocess.DEVNULL` does.
// SAFETY: the section holds pointers to C functions, as this is. The function only opens and closes files, which needs
// nothing that the runtime sets up.
#[cfg(unix)]
#[allow(unsafe_code)]
#[used]
#[cfg_attr(
    target_vendor = "apple",
    unsafe(link_section = "__DATA,__mod_init_func")
)]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static BEFORE_RUNTIME: extern "C" fn() = {
    extern "C" fn plug() {
        validoku_cli::plug_closed_descriptors();
    }
    plug
};

fn main() -> ExitCode {
    validoku_cli::run(std::env::args_os()).into()
}
