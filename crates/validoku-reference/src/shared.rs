//! Other people's data, which tests use where a `shared` folder stands beside the checkout.

use std::io::Write;
use std::path::{Path, PathBuf};

/// The path of a file or folder in `shared`. Where it is absent, says that the test is skipped.
pub fn path(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared")
        .join(name);
    if !path.exists() {
        // The test runner would hide what `eprintln!` writes.
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/{name} is absent");
        return None;
    }
    Some(path)
}

/// The lines of a file in `shared` that are not empty, or `None` as for [`path`].
pub fn lines(name: &str) -> Option<Vec<String>> {
    let text = std::fs::read_to_string(path(name)?).expect("a readable text file");
    Some(
        text.lines()
            .filter(|line| !line.is_empty())
            .map(str::to_owned)
            .collect(),
    )
}
