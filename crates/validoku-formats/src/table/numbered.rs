//! Columns that hold a cell each, under numbered names: `r1c1`, `cell_0` or just `0`.

use crate::cells::sizes::size_of;
use std::collections::BTreeMap;

/// Each set of columns that is as many as a board has cells, in the order of those cells.
pub fn sets(names: &[&str]) -> Vec<Vec<usize>> {
    let is_numbered = |&index: &usize| {
        let name = names[index];
        name.contains(|c: char| c.is_ascii_digit())
            && !name.starts_with("Unnamed")
            && !name.starts_with("__")
    };
    let numbered = Vec::from_iter((0..names.len()).filter(is_numbered));
    let mut by_stem: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for &index in &numbered {
        let stem = Vec::from_iter(
            names[index]
                .split(|c: char| c.is_ascii_digit())
                .filter(|part| !part.is_empty()),
        );
        by_stem
            .entry(format!(
                "{} {}",
                stem.join("#"),
                numbers(names[index]).len()
            ))
            .or_default()
            .push(index);
    }
    let mut sets = Vec::from_iter(
        by_stem
            .into_values()
            .flat_map(|set| boards_of(in_order(set, names))),
    );
    // Names such as `A1` to `I9` have no stem in common, so their rows are taken as they come.
    let runs = numbered.chunk_by(|a, b| a + 1 == *b);
    let is_free = |run: &&[usize]| {
        sets.iter()
            .all(|set| !run.contains(&set[0]) || (set.len() == 16 && run.len() > 32))
    };
    let others = Vec::from_iter(
        runs.filter(is_free)
            .flat_map(|run| boards_of(by_rows(run, names))),
    );
    sets.retain(|set| others.iter().all(|other| !other.contains(&set[0])));
    sets.extend(others);
    sets.sort_by_key(|set| set.iter().min().copied());
    sets
}

/// Sorts each run of columns that has one stem, since `A10` comes before `A2` as text.
fn by_rows(columns: &[usize], names: &[&str]) -> Vec<usize> {
    let stem = |index: &usize| names[*index].trim_end_matches(|c: char| c.is_ascii_digit());
    let rows = columns.chunk_by(|a, b| stem(a) == stem(b));
    rows.flat_map(|row| in_order(row.to_vec(), names)).collect()
}

/// Twice as many as a board has cells are a board and its label.
fn boards_of(mut set: Vec<usize>) -> Vec<Vec<usize>> {
    if size_of(set.len()).is_some() {
        vec![set]
    } else if set.len().is_multiple_of(2) && size_of(set.len() / 2).is_some() {
        let second = set.split_off(set.len() / 2);
        vec![set, second]
    } else {
        Vec::new()
    }
}

/// Sorts columns by their numbers, unless a puzzle and its solution each count from the start.
fn in_order(set: Vec<usize>, names: &[&str]) -> Vec<usize> {
    let mut sorted = set.clone();
    sorted.sort_by_cached_key(|&index| numbers(names[index]));
    let repeats = sorted
        .windows(2)
        .any(|pair| numbers(names[pair[0]]) == numbers(names[pair[1]]));
    if repeats { set } else { sorted }
}

/// The numbers in a name, with the row's first.
fn numbers(name: &str) -> Vec<u64> {
    let mut numbers = Vec::from_iter(
        name.split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok()),
    );
    let before_last = name
        .trim_end_matches(|c: char| !c.is_ascii_alphabetic())
        .to_ascii_lowercase();
    let last_word = before_last
        .rsplit(|c: char| !c.is_ascii_alphabetic())
        .next();
    if matches!(last_word, Some("r" | "row" | "y"))
        && before_last.contains(|c: char| c.is_ascii_digit())
    {
        numbers.reverse();
    }
    numbers
}
