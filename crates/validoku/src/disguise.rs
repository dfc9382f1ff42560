//! Random disguises.

use crate::Board;
use crate::shape::MAX_SIZE;
use crate::splitmix::Random;
use std::array::from_fn;

impl Board {
    /// The board in a random [disguise](Self::canonical), at any size. Each disguise is as likely as any other.
    ///
    /// A seed stands for an endless list of disguises, and `index` picks one: give each board of a set its place,
    /// from 0. The choice depends only on those two and the shape. It is the same on every CPU, but may change between
    /// releases.
    ///
    /// ```
    /// let board: validoku::Board = "..3. 4... ..1. ...2".parse()?;
    /// assert_ne!(board.disguise(7, 0), board.disguise(7, 1));
    /// assert_eq!(board.disguise(7, 0).canonical(), board.canonical());
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    #[must_use]
    pub fn disguise(&self, seed: u64, index: u64) -> Board {
        let shape = self.shape();
        let (tall, wide, size) = (shape.box_rows(), shape.box_columns(), shape.size());
        let random = &mut Random::new(seed, index);
        let rows = line_order(random, wide, tall);
        let columns = line_order(random, tall, wide);
        let mut names: [u8; MAX_SIZE + 1] = from_fn(|digit| digit as u8);
        random.shuffle(&mut names[1..=size]);
        let transposes = tall == wide && random.below(2) == 1;
        let (down, across) = if transposes { (1, size) } else { (size, 1) };

        let (digits, mut disguised) = (self.digits(), Board::empty(shape));
        for (line, row) in disguised.digits_mut().chunks_exact_mut(size).zip(rows) {
            for (cell, column) in line.iter_mut().zip(columns) {
                *cell = names[usize::from(digits[row * down + column * across])];
            }
        }
        disguised
    }

    /// The board and `other` in one random [`disguise`](Self::disguise): a solution stays a solution, and a wrong one
    /// stays wrong. Gives `None` if the shapes differ.
    ///
    /// ```
    /// let puzzle: validoku::Board = "..3. 4... ..1. ...2".parse()?;
    /// let (puzzle, solution) = puzzle.disguise_with(&puzzle.solve().unwrap(), 7, 0).unwrap();
    /// assert_eq!(puzzle.solve(), Some(solution));
    /// # Ok::<(), validoku::BoardError>(())
    /// ```
    pub fn disguise_with(&self, other: &Board, seed: u64, index: u64) -> Option<(Board, Board)> {
        (self.shape() == other.shape())
            .then(|| (self.disguise(seed, index), other.disguise(seed, index)))
    }
}

/// A random order of `groups` times `lines` lines that keeps each band or stack together.
fn line_order(random: &mut Random, groups: usize, lines: usize) -> [usize; MAX_SIZE] {
    let mut group_order: [usize; MAX_SIZE] = from_fn(|group| group);
    random.shuffle(&mut group_order[..groups]);
    let mut order = [0; MAX_SIZE];
    for (places, group) in order.chunks_mut(lines).zip(&group_order[..groups]) {
        for (line, place) in places.iter_mut().enumerate() {
            *place = group * lines + line;
        }
        random.shuffle(places);
    }
    order
}
