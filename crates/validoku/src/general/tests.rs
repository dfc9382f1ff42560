//! The hand-over to the SAT solver, which ordinary small boards never reach.

use super::Search;
use crate::puzzle::Restrictions;
use crate::{Board, Budget, Shape};
use validoku_reference::{Grid, Rng, random, solve};

fn search(grid: &Grid) -> Search {
    let shape = Shape::new(grid.box_rows, grid.box_columns).unwrap();
    Search::under(
        &Board::from_digits(shape, &grid.cells).unwrap(),
        Restrictions::NONE,
    )
}

fn solutions(search: &mut Search, limit: usize) -> Vec<Vec<u8>> {
    let deadline = Budget::unlimited().start();
    let found = std::iter::from_fn(|| search.next_solution(&deadline).unwrap());
    found
        .take(limit)
        .map(|board| board.digits().to_vec())
        .collect()
}

#[test]
fn an_impatient_search_lists_each_solution_once() {
    const LIMIT: usize = 2000;
    let rng = &mut Rng::with_seed(1);
    let mut handed_over = 0;
    for (tall, wide, clues) in [(2, 3, 8), (4, 2, 20), (3, 3, 28)]
        .into_iter()
        .cycle()
        .take(300)
    {
        let solution = random::solution(rng, tall, wide);
        let puzzle = random::thinned(rng, &solution, clues);
        let grid = random::edited(rng, &puzzle);
        let mut search = search(&grid);
        search.patience = rng.u32(1..4);
        let mut found = solutions(&mut search, LIMIT);
        if found.len() < LIMIT {
            let expected = solve::solutions(&grid, LIMIT).into_iter();
            let mut expected: Vec<Vec<u8>> = expected.map(|grid| grid.cells).collect();
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{grid}");
            handed_over += usize::from(search.sat.is_some());
        }
    }
    assert!(handed_over > 30, "{handed_over}");
}

#[test]
fn small_boards_never_need_the_sat_solver() {
    let rng = &mut Rng::with_seed(2);
    for (tall, wide) in [(2, 2), (2, 3), (3, 2)].into_iter().cycle().take(30_000) {
        let clues = rng.usize(..12);
        let mut search = search(&random::valid_noise(rng, tall, wide, clues));
        solutions(&mut search, 2);
        assert!(search.sat.is_none());
    }
}
