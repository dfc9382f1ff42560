//! Timing on a noisy machine: contestants run in turn, and each one's best time counts.

use anyhow::Result;
use std::time::Instant;

/// The seconds that `work` takes, and its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// The best seconds of each of `contestants`, where `run` times the one with the given number.
pub fn best_in_turn(
    rounds: u32,
    contestants: usize,
    mut run: impl FnMut(usize) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut best = vec![f64::INFINITY; contestants];
    for _ in 0..rounds {
        for (contestant, best) in best.iter_mut().enumerate() {
            *best = best.min(run(contestant)?);
        }
    }
    Ok(best)
}

/// Starts a Markdown table.
pub fn print_heading(title: &str, columns: &[impl AsRef<str>]) {
    println!("\n## {title}\n");
    print_row(columns);
    println!("| --- |{}", " --: |".repeat(columns.len() - 1));
}

pub fn print_row(cells: &[impl AsRef<str>]) {
    println!(
        "| {} |",
        cells
            .iter()
            .map(AsRef::as_ref)
            .collect::<Vec<_>>()
            .join(" | ")
    );
}

/// A time, and in brackets its ratio to another.
pub fn with_ratio(time: f64, ratio: f64) -> String {
    format!("{} ({})", figure(time), figure(ratio))
}

/// A number with three significant digits, or more where it is whole.
pub fn figure(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{number:.decimals$}")
}
