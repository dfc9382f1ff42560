//! The questions about every board of a chunk. Commands ask here, so that none can overlook a puzzle's marks.

use crate::chunk::Chunk;
use validoku::batch::{self, Boards, puzzles};
use validoku::{Board, Budget, Group, OutOfBudget, Puzzle, Verdict};

type Answers<T> = Vec<Result<T, OutOfBudget>>;

impl Chunk {
    /// Whether each board keeps the rules.
    pub fn are_valid(&self) -> Vec<bool> {
        self.ask(batch::is_valid, |list| {
            list.iter().map(|puzzle| puzzle.is_valid()).collect()
        })
    }

    /// Whether each board can be completed.
    pub fn are_solvable(&self, budget: &Budget) -> Answers<bool> {
        let counts = self.count_solutions(1, budget).into_iter();
        counts.map(|count| Ok(count? == 1)).collect()
    }

    /// The verdict of each board.
    pub fn verdicts(&self, budget: &Budget) -> Answers<Verdict> {
        self.ask(
            |boards| batch::verdict_within(boards, budget),
            |list| puzzles::verdict_within(list, budget),
        )
    }

    /// A solution of each board that has one.
    pub fn solve(&self, budget: &Budget) -> Answers<Option<Board>> {
        self.ask(
            |boards| batch::solve_within(boards, budget),
            |list| puzzles::solve_within(list, budget),
        )
    }

    /// The number of solutions of each board, up to `limit`.
    pub fn count_solutions(&self, limit: u64, budget: &Budget) -> Answers<u64> {
        self.ask(
            |boards| batch::count_solutions_within(boards, limit, budget),
            |list| puzzles::count_solutions_within(list, limit, budget),
        )
    }

    /// The group of each board.
    pub fn groups(&self, budget: &Budget) -> Answers<Group> {
        self.ask(
            |boards| batch::group_within(boards, budget),
            |list| list.iter().map(|puzzle| group_of(puzzle, budget)).collect(),
        )
    }

    /// An answer for each board in order, from one way to ask of plain boards and one for the others.
    fn ask<T>(
        &self,
        of_plain: impl FnOnce(&Boards) -> Vec<T>,
        of_puzzles: impl FnOnce(&[&Puzzle]) -> Vec<T>,
    ) -> Vec<T> {
        if self.is_plain() {
            return of_plain(self.boards());
        }
        let all = Vec::from_iter((0..self.boards().len()).map(|index| self.restricted(index)));
        let mut plain = Boards::new(self.boards().shape());
        for (board, _) in self
            .boards()
            .iter()
            .zip(&all)
            .filter(|(_, puzzle)| puzzle.is_none())
        {
            plain.push(&board).expect("a chunk's boards have one shape");
        }
        let mut of_plain = of_plain(&plain).into_iter();
        let mut of_puzzles = of_puzzles(&Vec::from_iter(all.iter().flatten().copied())).into_iter();
        let next = |puzzle: &Option<_>| {
            if puzzle.is_some() {
                of_puzzles.next()
            } else {
                of_plain.next()
            }
        };
        all.iter().filter_map(next).collect()
    }
}

/// The group of a puzzle: that of its only solution, or else that of its clues.
pub fn group_of(puzzle: &Puzzle, budget: &Budget) -> Result<Group, OutOfBudget> {
    let solutions = puzzle.solutions_within(budget).take(2);
    match &solutions.collect::<Result<Vec<_>, _>>()?[..] {
        [only] => only.group_within(budget),
        _ => puzzle.board().group_within(budget),
    }
}
