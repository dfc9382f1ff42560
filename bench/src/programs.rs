//! The contestants that run as processes, and their files.

use crate::timing::timed;
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use validoku::Board;

const BENCH: &str = env!("CARGO_MANIFEST_DIR");

/// A command line that lacks only its last word, which is mostly the input file.
#[derive(Clone)]
pub struct Program {
    pub name: String,
    words: Vec<String>,
}

impl Program {
    pub fn new(name: &str, words: &[&str]) -> Self {
        Self {
            name: name.to_owned(),
            words: Vec::new(),
        }
        .with(words)
    }

    /// Reads `NAME=COMMAND`.
    pub fn parse(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("a peer is NAME=COMMAND")?;
        let words = shlex::split(command)
            .filter(|words| !words.is_empty())
            .context("a peer needs a command")?;
        Ok(Self {
            name: name.to_owned(),
            words,
        })
    }

    /// The seconds that it takes from start to exit, and what it prints.
    pub fn run(&self, last: impl AsRef<OsStr>) -> Result<(f64, String)> {
        let output = tempfile::NamedTempFile::new()?;
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .arg(last)
            .stdout(output.reopen()?);
        let (seconds, status) = timed(|| command.status());
        let status = status.with_context(|| format!("cannot run {}", self.name))?;
        // Status 1 only says that some board fell short.
        ensure!(
            matches!(status.code(), Some(0 | 1)),
            "{} ended with {status}",
            self.name
        );
        Ok((seconds, std::fs::read_to_string(output.path())?))
    }

    fn with(mut self, words: &[&str]) -> Self {
        self.words.extend(words.iter().map(|&word| word.to_owned()));
        self
    }
}

pub struct Programs {
    validoku: String,
    /// The `sudoku` crate comes first.
    peers: Vec<Program>,
    pub raters: Vec<Program>,
    scratch: TempDir,
}

impl Programs {
    /// Builds the command as a user would, and the `sudoku` crate for this CPU.
    pub fn build(peers: &[String], raters: &[String]) -> Result<Self> {
        let validoku = build(&format!("{BENCH}/.."), "validoku-cli", "validoku", "")?;
        let sudoku = build(
            &format!("{BENCH}/peer"),
            "sudoku-peer",
            "sudoku-peer",
            "-C target-cpu=native",
        )?;
        let mut all = vec![Program::new("sudoku crate", &[&sudoku])];
        for peer in peers {
            all.push(Program::parse(peer)?);
        }
        Ok(Self {
            validoku,
            peers: all,
            raters: raters
                .iter()
                .map(|rater| Program::parse(rater))
                .collect::<Result<_>>()?,
            scratch: TempDir::new()?,
        })
    }

    pub fn validoku(&self, name: &str, words: &[&str]) -> Program {
        Program::new(name, &[&self.validoku]).with(words)
    }

    /// The other solvers, counting up to `limit`.
    pub fn peers(&self, limit: u64) -> impl Iterator<Item = Program> {
        self.peers
            .iter()
            .map(move |peer| peer.clone().with(&[&limit.to_string()]))
    }

    /// The `sudoku` crate as a generator, which lacks only the number of puzzles.
    pub fn peer_generator(&self, symmetry: &str) -> Program {
        self.peers[0].clone().with(&["generate", symmetry])
    }

    /// Our library in a peer's place: see [`count_one_by_one`].
    pub fn one_by_one(&self, limit: u64) -> Result<Program> {
        let own = std::env::current_exe()?;
        Ok(Program::new(
            "a board a call",
            &[&own.to_string_lossy(), "--one-by-one", &limit.to_string()],
        ))
    }

    /// Writes the input file, in place of the one before.
    pub fn input(&self, text: &str) -> Result<PathBuf> {
        let path = self.scratch.path().join("input");
        let mut file = File::create(&path)?;
        file.write_all(text.as_bytes())?;
        // Otherwise the system would write it out while a contestant runs.
        file.sync_all()?;
        Ok(path)
    }

    /// Runs a solver, fails unless it gives these counts, and returns its seconds.
    pub fn run_checked(
        &self,
        program: &Program,
        input: &Path,
        limit: u64,
        counts: &[u64],
    ) -> Result<f64> {
        let (seconds, output) = program.run(input)?;
        ensure!(
            output.lines().count() == counts.len(),
            "{} did not print a line a board",
            program.name
        );
        for (index, (answer, &expected)) in output.lines().zip(counts).enumerate() {
            let count = match answer {
                "invalid" | "unsolvable" => Some(0),
                "unique" => Some(1),
                "multiple" => Some(2),
                number => number.trim_end_matches('+').parse::<u64>().ok(),
            };
            if count.map(|count| count.min(limit)) != Some(expected) {
                let board = std::fs::read_to_string(input)?
                    .lines()
                    .nth(index)
                    .unwrap_or_default()
                    .to_owned();
                bail!(
                    "{} says {answer} where the batch counts {expected}: {board}",
                    program.name
                );
            }
        }
        Ok(seconds)
    }
}

fn build(folder: &str, package: &str, binary: &str, rustflags: &str) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--release",
        "--locked",
        "--target-dir",
        "target",
        "--package",
        package,
    ]);
    ensure!(
        cargo
            .current_dir(folder)
            .env("RUSTFLAGS", rustflags)
            .status()?
            .success(),
        "cannot build {package}"
    );
    Ok(format!("{folder}/target/release/{binary}"))
}

/// Does what a peer does, with a parse and a call of the library for each line.
pub fn count_one_by_one(limit: u64, file: &Path) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in std::fs::read_to_string(file)?.lines() {
        writeln!(out, "{}", line.parse::<Board>()?.count_solutions(limit))?;
    }
    Ok(out.flush()?)
}
