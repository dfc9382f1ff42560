//! Standard output when it is an input, closed, or thrown away.

use crate::harness::*;
use std::fs;
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A folder with a board in `f` and in `other`, and two links to `f`.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["f", "other"] {
        fs::write(path(name), lines(&[UNIQUE])).unwrap();
    }
    fs::hard_link(path("f"), path("hard")).unwrap();
    std::os::unix::fs::symlink("f", path("soft")).unwrap();
    folder
}

/// Runs the binary through a shell, so that `args` may hold redirections.
fn shell(folder: &TempDir, args: &str) -> Run {
    let mut shell = Command::new("sh");
    let script = format!("exec \"$0\" {args}");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_validoku")]);
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    finish(shell.current_dir(folder), "")
}

#[test]
fn no_subcommand_writes_onto_an_input() {
    let folder = folder();
    for (args, named) in [
        ("convert --to csv f", "f"),
        ("convert --to line < f", "<stdin>"),
        ("check other ./f", "./f"),
        ("check --select valid hard", "hard"),
        ("solve soft", "soft"),
        ("count f", "f"),
        ("explain f", "f"),
        ("explain other --givens f", "f"),
        ("explain other --givens - < f", "<stdin>"),
        ("audit f", "f"),
        ("audit other --against f", "f"),
        ("score f other", "f"),
        ("score other f", "f"),
    ] {
        let ran = shell(&folder, &format!("{args} >> f"));
        let message = format!("standard output is the same file as the input {named};");
        assert!(
            ran.status == 2 && ran.err.contains(&message),
            "{args}: {ran:?}"
        );
        let kept = fs::read_to_string(folder.path().join("f")).unwrap();
        assert_eq!(kept, lines(&[UNIQUE]), "{args}");
    }
}

#[test]
fn a_file_that_is_not_read_takes_the_output() {
    let folder = folder();
    assert_eq!(shell(&folder, "solve -o plain other < f >> f").status, 0);
    let written = fs::read_to_string(folder.path().join("f")).unwrap();
    assert_eq!(written, lines(&[UNIQUE, SOLUTION]));
}

#[test]
fn a_device_may_be_both_input_and_output() {
    let ran = shell(&folder(), "check f - < /dev/null > /dev/null");
    assert!(ran.err.starts_with("<stdin>: "), "{ran:?}");
}

#[test]
fn a_closed_output_is_a_failed_write() {
    let folder = folder();
    for args in [
        "check f",
        "check f <&-",
        "check --select valid f",
        "solve -o json f",
        "count -o plain f",
        "explain --svg picture.svg f",
        "convert --to csv f",
        "audit f",
        "score f f",
        "man",
        "--version",
    ] {
        let ran = shell(&folder, &format!("{args} >&-"));
        assert!(
            ran.status == 2 && ran.err.contains("cannot write the output"),
            "{args}: {ran:?}"
        );
    }
    assert_eq!(shell(&folder, "check f >&- 2>&-").status, 2);
}

#[test]
fn output_that_is_not_wanted_is_no_failure() {
    let folder = folder();
    for args in ["-q >&-", "> /dev/null", "1<> /dev/null", "<&- 2>&-"] {
        let ran = shell(&folder, &format!("check f {args}"));
        assert_eq!((ran.status, &*ran.err), (0, ""), "{args}");
    }
}
