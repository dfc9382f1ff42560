//! Running the binary, and boards to give it.

use serde_json::Value;
use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;
use validoku_reference::{Grid, Rng, random};

pub const UNIQUE: &str = "..3.4.....1....2";
pub const SOLUTION: &str = "1234432124133142";
/// It has 72 solutions.
pub const MULTIPLE: &str = "1...............";
pub const UNSOLVABLE: &str = "123....4........";
pub const INVALID: &str = "1..1............";
pub const DAMAGED: &str = "..3.4..q..1....2";

/// What a run left behind.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// The status and the lines of the output.
    pub fn answer(&self) -> (i32, Vec<&str>) {
        (self.status, self.out.lines().collect())
    }

    pub fn objects(&self) -> Vec<Value> {
        let parse = |line| serde_json::from_str(line).unwrap();
        self.out.lines().map(parse).collect()
    }
}

/// The binary with these arguments, split at spaces, started in the root of the repository.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_validoku"));
    command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command.args(args.split_whitespace());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The binary may rightly end without reading it all.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code().expect("no signal ends it"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs with a line of standard input for each item.
pub fn run(args: &str, input: &[impl Display]) -> Run {
    finish(&mut command(args), &lines(input))
}

/// Runs with nothing on standard input.
pub fn run_alone(args: &str) -> Run {
    finish(&mut command(args), "")
}

/// Runs in a folder that holds these files.
pub fn run_among(args: &str, files: &[(&str, &str)]) -> Run {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    finish(command(args).current_dir(&folder), "")
}

pub fn lines(items: &[impl Display]) -> String {
    items.iter().map(|item| format!("{item}\n")).collect()
}

/// Seeded boards of every density and verdict.
pub fn mixed_boards(count: usize, box_rows: usize, box_columns: usize) -> Vec<Grid> {
    let rng = &mut Rng::with_seed(7);
    let solution = random::solution(rng, box_rows, box_columns);
    (0..count)
        .map(|_| random::any_board(rng, &solution))
        .collect()
}
