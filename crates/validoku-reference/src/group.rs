//! The group key, word for word as `docs/canonical.md` defines it.

use crate::{Grid, canonical, solve};

/// The group key of a grid.
pub fn key(grid: &Grid) -> u64 {
    let solutions = solve::solutions(grid, 2);
    let subject = match &solutions[..] {
        [only] => only,
        _ => grid,
    };
    let (tall, wide, size) = (grid.box_rows, grid.box_columns, grid.size());
    let mut numbers = vec![tall as u64, wide as u64];
    if size <= 9 {
        let form = canonical::brute_force(subject);
        numbers.extend(form.cells.into_iter().map(u64::from));
    } else {
        numbers.push(lines(size, tall, |row, i| subject.at(row, i)));
        numbers.push(lines(size, wide, |column, i| subject.at(i, column)));
        if tall == wide {
            numbers[2..].sort();
        }
    }
    hash(&numbers)
}

fn hash(numbers: &[u64]) -> u64 {
    let mut z = 0u64;
    for number in numbers {
        z = (z ^ number).wrapping_add(0x9E3779B97F4A7C15);
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58476D1CE4E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D049BB133111EB);
        z ^= z >> 31;
    }
    z
}

fn bag(mut numbers: Vec<u64>) -> u64 {
    numbers.sort();
    hash(&numbers)
}

fn lines(size: usize, in_band: usize, at: impl Fn(usize, usize) -> u8) -> u64 {
    let pair = |a: usize, b: usize| {
        let links = (0..size).map(|i| [at(a, i), at(b, i)]);
        let chains = chain_lengths(links.filter(|link| !link.contains(&0)).collect());
        let clues = (0..size).filter(|&i| at(b, i) != 0).count() as u64;
        hash(&[u64::from(a / in_band == b / in_band), clues, bag(chains)])
    };
    let values: Vec<u64> = (0..size)
        .map(|a| bag((0..size).map(|b| pair(a, b)).collect()))
        .collect();
    bag(values.chunks(in_band).map(Vec::from).map(bag).collect())
}

fn chain_lengths(mut links: Vec<[u8; 2]>) -> Vec<u64> {
    let mut lengths = Vec::new();
    while let Some(first) = links.pop() {
        let mut digits = first.to_vec();
        while let Some(next) =
            (links.iter()).position(|link| link.iter().any(|d| digits.contains(d)))
        {
            digits.extend(links.remove(next));
        }
        lengths.push(digits.len() as u64 / 2);
    }
    lengths
}
