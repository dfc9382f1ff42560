//! The law of leftovers.
//!
//! Some rows hold the same digits as any equal number of regions. Take away the cells that they share, and what is left
//! of the rows holds the same digits as what is left of the regions.

use crate::variant::constraint::{Index, Relation};
use crate::variant::engine::compile::Compiler;
use crate::variant::engine::narrow::Kind;
use crate::variant::lower::Lowered;
use std::collections::BTreeSet;

pub(super) fn add_to(compiler: &mut Compiler, lowered: &Lowered) {
    let size = compiler.size;
    let units = lowered.units();
    let (lines, regions) = units.split_at(2 * size);
    let extras = compiler.groups[units.len()..].iter();
    let mut extras: Vec<Vec<Index>> = extras
        .filter(|group| group.len() == size)
        .cloned()
        .collect();
    extras.truncate(2 * size);
    let irregular = if lowered.is_irregular { regions } else { &[] };
    let mut found = BTreeSet::new();
    for pieces in [irregular, &extras]
        .into_iter()
        .filter(|pieces| !pieces.is_empty())
    {
        for lines in lines.chunks(size) {
            for run in (1..size).flat_map(|length| lines.windows(length)) {
                found.extend(leftovers(run, pieces));
            }
        }
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_key(|[these, _]| these.len());
    for [these, those] in found.into_iter().take(6 * size) {
        match (&these[..], &those[..]) {
            (_, []) => compiler.add_group(&these),
            (&[a], &[b]) => {
                compiler.relate([[a, b]].into_iter(), &Relation::new(size, |x, y| x == y))
            }
            _ => compiler.push(&[these, those].concat(), Kind::SameDigits),
        }
    }
}

/// What is left of a run of lines and of the pieces that lie most within it, if that is little: two lists with the
/// same digits, or a house and nothing.
fn leftovers(run: &[Vec<Index>], pieces: &[Vec<Index>]) -> Option<[Vec<Index>; 2]> {
    let size = run[0].len();
    let mut counts = vec![0; size * size];
    run.iter()
        .flatten()
        .for_each(|&cell| counts[usize::from(cell)] = 1);
    let overlap = |piece: &Vec<Index>| {
        piece
            .iter()
            .filter(|&&c| counts[usize::from(c)] == 1)
            .count()
    };
    let mut pieces: Vec<(usize, &Vec<Index>)> = pieces
        .iter()
        .map(|piece| (size - overlap(piece), piece))
        .collect();
    pieces.sort_unstable();
    let inside = pieces.iter().take_while(|piece| piece.0 == 0).count();
    let leaves_house = inside > 0 && inside + 1 == run.len();
    let taken = if leaves_house { inside } else { run.len() };
    for &cell in pieces.get(..taken)?.iter().flat_map(|piece| piece.1) {
        counts[usize::from(cell)] -= 1;
    }
    let side = |sign: i32| -> Vec<Index> {
        let copies = |(cell, &count): (Index, &i32)| {
            std::iter::repeat_n(cell, (sign * count).max(0) as usize)
        };
        (0..).zip(&counts).flat_map(copies).collect()
    };
    let (these, those) = (side(1), side(-1));
    let is_useful = (1..=size).contains(&these.len()) && (!leaves_house || those.is_empty());
    is_useful.then(|| {
        if those.is_empty() || these < those {
            [these, those]
        } else {
            [those, these]
        }
    })
}
