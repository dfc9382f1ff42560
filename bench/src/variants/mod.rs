//! Proving variant puzzles unique, on one thread. Each solver times itself, from the puzzle as read to its count, so
//! that preparing the rules counts and the start of a process does not.

mod sets;

use crate::programs::Program;
use crate::timing::{figure, print_heading, print_row, timed, with_ratio};
use anyhow::{Context, Result, ensure};
use sets::Set;
use std::path::{Path, PathBuf};
use validoku_reference::Rng;

/// For each puzzle, its solutions counted up to 2, and the seconds that took.
type Timings = Vec<(u64, f64)>;

pub fn run(files: &[PathBuf], peers: &[String], rounds: u32, rng: &mut Rng) -> Result<()> {
    let peers = peers.iter().map(|peer| Program::parse(peer));
    let peers = peers.collect::<Result<Vec<_>>>()?;
    let sets: Vec<Set> = match files {
        [] => sets::generate(rng)?,
        files => (files.iter().map(|file| Set::read(file))).collect::<Result<_>>()?,
    };
    print_heading(
        "Variants: milliseconds to prove a puzzle unique (times our time)",
        &["puzzles", "solver", "total", "median", "slowest", "on"],
    );
    for set in sets {
        let mut ours = None;
        let names = ["validoku"].into_iter();
        let names = names.chain(peers.iter().map(|peer| &*peer.name));
        for (name, mut seconds) in names.zip(best_times(&set, &peers, rounds)?) {
            let slowest = (0..seconds.len()).max_by(|&a, &b| seconds[a].total_cmp(&seconds[b]));
            seconds.sort_by(f64::total_cmp);
            let (total, count) = (seconds.iter().sum(), seconds.len());
            let own = [total, seconds[count / 2], seconds[count - 1]];
            let mut row = vec![format!("{} ({count})", set.name), name.to_owned()];
            row.extend(match ours {
                None => own.map(|time| figure(time * 1e3)),
                Some(ours) => compared(own, ours),
            });
            row.extend(slowest.map(|index| set.entries[index].name.clone()));
            print_row(&row);
            ours.get_or_insert(own);
        }
    }
    Ok(())
}

fn compared(own: [f64; 3], ours: [f64; 3]) -> [String; 3] {
    std::array::from_fn(|i| with_ratio(own[i] * 1e3, own[i] / ours[i]))
}

/// The best seconds on each puzzle, for us and then for each peer. Fails unless all counts agree.
fn best_times(set: &Set, peers: &[Program], rounds: u32) -> Result<Vec<Vec<f64>>> {
    let input = tempfile::Builder::new().suffix(".jsonl").tempfile()?;
    std::fs::write(&input, set.to_json_lines())?;
    let mut counts = Vec::from_iter(set.entries.iter().map(|entry| entry.count));
    let mut best = vec![vec![f64::INFINITY; counts.len()]; 1 + peers.len()];
    for _ in 0..rounds {
        for (solver, best) in best.iter_mut().enumerate() {
            let (name, timings) = match peers[..solver].last() {
                None => ("validoku", time_ours(set)?),
                Some(peer) => (&*peer.name, time_peer(peer, input.path())?),
            };
            ensure!(
                timings.len() == counts.len(),
                "{name} did not print a line a puzzle"
            );
            for (index, (count, seconds)) in timings.into_iter().enumerate() {
                let expected = *counts[index].get_or_insert(count);
                ensure!(
                    count.min(2) == expected.min(2),
                    "{name} counts {count}, not {expected}, for {} of {}",
                    set.entries[index].name,
                    set.name
                );
                best[index] = best[index].min(seconds);
            }
        }
    }
    Ok(best)
}

fn time_ours(set: &Set) -> Result<Timings> {
    let time = |entry: &sets::Entry| {
        // Rules keep what a search prepared, so every round reads them afresh.
        let puzzle = validoku_formats::read_puzzle(&entry.text, &Default::default())
            .with_context(|| format!("{} of {}", entry.name, set.name))?;
        let (seconds, count) = timed(|| puzzle.count_solutions(2));
        Ok((count, seconds))
    };
    set.entries.iter().map(time).collect()
}

fn time_peer(peer: &Program, input: &Path) -> Result<Timings> {
    let parse = |line: &str| {
        let mut words = line.split_whitespace();
        Some((words.next()?.parse().ok()?, words.next()?.parse().ok()?))
    };
    let complaint = |line| format!("{} printed {line:?}, not COUNT SECONDS", peer.name);
    let (_, output) = peer.run(input)?;
    (output.lines())
        .map(|line| parse(line).with_context(|| complaint(line)))
        .collect()
}
