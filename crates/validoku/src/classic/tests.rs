//! Each engine against the plain references, at every level that this CPU runs.

use super::{
    Candidates, Clues, Start, check, check_one, count_each, lanes, single, solve_each, text,
};
use crate::{Board, Budget, Shape, SimdLevel};
use validoku_reference::{Grid, Rng, random, rules, shared, solve};

fn clues(grid: &Grid) -> Clues {
    grid.cells.as_slice().try_into().unwrap()
}

fn packed(grids: &[Grid]) -> Vec<Clues> {
    grids.iter().map(clues).collect()
}

fn random_grids(seed: u64, count: usize) -> Vec<Grid> {
    let mut rng = Rng::with_seed(seed);
    let solutions: Vec<Grid> = (0..8).map(|_| random::solution(&mut rng, 3, 3)).collect();
    (0..count)
        .map(|i| random::any_board(&mut rng, &solutions[i % 8]))
        .collect()
}

fn check_each(level: SimdLevel, boards: &[Clues]) -> Vec<bool> {
    Vec::from_iter(boards.iter().map(|board| check_one::is_valid(level, board)))
}

fn count_alone(level: SimdLevel, clues: &Clues, limit: u64) -> u64 {
    single::Search::new(level, clues)
        .count(limit, &Budget::unlimited().start())
        .unwrap()
}

fn solutions_alone(level: SimdLevel, clues: &Clues) -> impl Iterator<Item = Clues> + use<> {
    let mut search = single::Search::new(level, clues);
    std::iter::from_fn(move || search.next_solution(&Budget::unlimited().start()).unwrap())
}

fn count_batch(level: SimdLevel, boards: &[Clues], limit: u64) -> Vec<u64> {
    count_each(level, boards, limit, &Budget::unlimited())
        .into_iter()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn every_pair_of_cells_with_every_digit() {
    let mut grids = Vec::new();
    for (first, second) in (0..81).flat_map(|first| (0..first).map(move |second| (first, second))) {
        for digit in 1..=9 {
            let mut grid = Grid::empty(3, 3);
            (grid.cells[first], grid.cells[second]) = (digit, digit);
            grids.push(grid);
        }
    }
    let valid: Vec<bool> = grids.iter().map(rules::valid_by_rectangles).collect();
    assert_eq!(
        valid.iter().filter(|&&valid| !valid).count(),
        81 * 20 / 2 * 9
    );
    let boards = packed(&grids);
    assert!(
        boards
            .iter()
            .map(|&clues| Board::from_classic(clues).is_valid())
            .eq(valid.iter().copied())
    );
    for level in SimdLevel::available() {
        assert_eq!(check::are_valid(level, &boards), valid, "{level}");
        assert_eq!(check_each(level, &boards), valid, "{level}");
        for (board, _) in boards.iter().zip(&valid).filter(|&(_, &valid)| !valid) {
            assert_eq!(count_alone(level, board, 1), 0, "{level}");
        }
    }
}

#[test]
fn random_boards_of_every_density() {
    let grids = random_grids(1, 1500);
    let valid: Vec<bool> = grids.iter().map(rules::valid_in_one_pass).collect();
    let counts: Vec<u64> = grids
        .iter()
        .map(|grid| solve::solutions(grid, 5).len() as u64)
        .collect();
    assert!((0..=5).all(|count| counts.contains(&count)));
    let boards = packed(&grids);
    for level in SimdLevel::available() {
        assert_eq!(check::are_valid(level, &boards), valid, "{level}");
        assert_eq!(check_each(level, &boards), valid, "{level}");
        for limit in [0, 1, 2, 5] {
            let expected: Vec<u64> = counts.iter().map(|&count| count.min(limit)).collect();
            let alone: Vec<u64> = boards
                .iter()
                .map(|board| count_alone(level, board, limit))
                .collect();
            assert_eq!(alone, expected, "{level}");
            assert_eq!(count_batch(level, &boards, limit), expected, "{level}");
        }
    }
}

#[test]
fn both_engines_start_from_candidates() {
    let mut rng = Rng::with_seed(8);
    let mut boards: Vec<Candidates> = Vec::new();
    for i in 0..120 {
        let full = random::solution(&mut rng, 3, 3);
        // Stray high bits are left in. Every third board loses a right digit, or a whole cell.
        let mut marks = clues(&full).map(|digit| 1 << (digit - 1) | rng.u16(..) & rng.u16(..));
        let cell = rng.usize(..81);
        match i % 6 {
            0 => marks[cell] = !(1 << (full.cells[cell] - 1)),
            1 => marks[cell] = 0,
            _ => {}
        }
        boards.push(marks);
    }
    let expected = Vec::from_iter(boards.iter().map(|marks| {
        let allows = |cell: usize, digit: u8| marks[cell] >> (digit - 1) & 1 == 1;
        packed(&solve::solutions_where(&Grid::empty(3, 3), 3, allows))
    }));
    let counts = Vec::from_iter(expected.iter().map(|found| found.len() as u64));
    assert!((0..=2).all(|count| counts.contains(&count)));
    let budget = Budget::unlimited();
    for level in SimdLevel::available() {
        let in_lanes = lanes::count(level, Candidates::starts(&boards), 3, &mut []);
        assert!(in_lanes.iter().flatten().count() > 100, "{level}");
        let together = count_each(level, &boards, 3, &budget);
        for (i, solution) in solve_each(level, &boards, &budget).enumerate() {
            assert_eq!(together[i], Ok(counts[i]), "{level}");
            assert_eq!(
                boards[i].search(level).count(3, &budget.start()),
                Ok(counts[i]),
                "{level}"
            );
            if counts[i] < 2 {
                assert_eq!(solution, Ok(expected[i].first().copied()), "{level}");
            }
        }
    }
}

/// One naked or hidden single after another.
fn with_singles(mut grid: Grid) -> Grid {
    let units_of = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    loop {
        let moves = (0..81).flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
        let fits = |&(cell, digit): &(usize, u8)| {
            grid.cells[cell] == 0 && rules::can_place(&grid, cell / 9, cell % 9, digit)
        };
        let moves = Vec::from_iter(moves.filter(fits));
        let is_single = |&&(cell, digit): &&(usize, u8)| {
            let in_unit = |kind: usize| {
                let is_rival = |other: &&(usize, u8)| {
                    other.1 == digit && units_of(other.0)[kind] == units_of(cell)[kind]
                };
                moves.iter().filter(is_rival).count()
            };
            moves.iter().filter(|other| other.0 == cell).count() == 1
                || (0..3).any(|kind| in_unit(kind) == 1)
        };
        match moves.iter().find(is_single) {
            Some(&(cell, digit)) => grid.cells[cell] = digit,
            None => return grid,
        }
    }
}

#[test]
fn singles_in_lanes_are_those_of_a_plain_search() {
    let mut rng = Rng::with_seed(9);
    let full = random::solution(&mut rng, 3, 3);
    let grids = Vec::from_iter((0..70).map(|i| random::thinned(&mut rng, &full, 20 + i / 2)));
    let expected = packed(&Vec::from_iter(grids.iter().cloned().map(with_singles)));
    for level in SimdLevel::available() {
        let mut boards = packed(&grids);
        super::fill_singles(level, &mut boards);
        assert_eq!(boards, expected, "{level}");
    }
}

#[test]
fn the_lanes_answer_ordinary_boards_themselves() {
    let boards = packed(&random_grids(2, 1000));
    for level in SimdLevel::available() {
        let answered = lanes::count(level, Clues::starts(&boards), 2, &mut [])
            .into_iter()
            .flatten()
            .count();
        assert!(answered > 980, "{level} answered {answered}");
    }
}

#[test]
fn every_batch_length_around_the_lane_counts() {
    let grids = random_grids(3, 131);
    let valid: Vec<bool> = grids.iter().map(rules::valid_in_one_pass).collect();
    let counts: Vec<u64> = grids
        .iter()
        .map(|grid| solve::solutions(grid, 2).len() as u64)
        .collect();
    let boards = packed(&grids);
    for level in SimdLevel::available() {
        for length in 0..=boards.len() {
            assert_eq!(
                check::are_valid(level, &boards[..length]),
                valid[..length],
                "{level}"
            );
            assert_eq!(
                count_batch(level, &boards[..length], 2),
                counts[..length],
                "{level}"
            );
        }
    }
}

#[test]
fn the_first_solution_is_right_and_the_same_everywhere() {
    let grids = random_grids(4, 500);
    let boards = packed(&grids);
    let first: Vec<_> = boards
        .iter()
        .map(|board| solutions_alone(SimdLevel::in_use(), board).next())
        .collect();
    for (grid, solution) in grids.iter().zip(&first) {
        match solution {
            Some(cells) => assert!(
                solve::is_solution(
                    grid,
                    &Grid {
                        cells: cells.to_vec(),
                        ..*grid
                    }
                ),
                "{grid}"
            ),
            None => assert_eq!(solve::solutions(grid, 1), [], "{grid}"),
        }
    }
    for level in SimdLevel::available() {
        let batch: Vec<_> = solve_each(level, &boards, &Budget::unlimited())
            .map(Result::unwrap)
            .collect();
        assert_eq!(batch, first, "{level}");
    }
}

#[test]
fn solutions_are_those_of_plain_backtracking() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..20 {
        let full = random::solution(&mut rng, 3, 3);
        let grid = random::thinned(&mut rng, &full, 29);
        let mut expected = packed(&solve::backtrack(&grid, usize::MAX));
        expected.sort_unstable();
        for level in SimdLevel::available() {
            let mut found: Vec<Clues> = solutions_alone(level, &clues(&grid)).collect();
            found.sort_unstable();
            assert_eq!(found, expected, "{level} {grid}");
        }
    }
}

#[test]
fn boards_that_the_lanes_give_up_on_are_counted_afresh() {
    let mut grids = random_grids(6, 100);
    grids.retain(rules::valid_in_one_pass);
    let boards = packed(&grids);
    for level in SimdLevel::available() {
        let given_up = lanes::count(level, Clues::starts(&boards), 700, &mut [])
            .iter()
            .filter(|count| count.is_none())
            .count();
        assert!(given_up > 10, "{level} gave up on {given_up}");
        let alone: Vec<u64> = boards
            .iter()
            .map(|board| count_alone(level, board, 700))
            .collect();
        assert_eq!(count_batch(level, &boards, 700), alone, "{level}");
    }
}

#[test]
fn every_byte_in_every_cell_of_a_line() {
    for level in SimdLevel::available() {
        for (cell, byte) in (0..81).flat_map(|cell| (0..=255).map(move |byte| (cell, byte))) {
            let (mut line, mut expected) = ([b'7'; 81], [7; 81]);
            line[cell] = byte;
            let digit = if byte == b'.' {
                Some(0)
            } else {
                char::from(byte).to_digit(10)
            };
            expected[cell] = digit.unwrap_or(0) as u8;

            let mut digits = Vec::new();
            let refused = text::read_lines(level, [[b'.'; 81], line].into_iter(), &mut digits);
            assert_eq!(refused, digit.is_none().then_some(line), "{level}");
            assert_eq!(
                digits,
                [[0; 81], expected][..1 + usize::from(digit.is_some())].concat(),
                "{level}"
            );
        }
    }
}

#[test]
fn every_character_in_every_cell_of_one_board() {
    // Cut to 8 or 16 bits, the large ones would be digits.
    let characters = ('\0'..='\u{FF}').chain(['\u{131}', '\u{8031}', '\u{10031}', char::MAX]);
    for (cell, character) in (0..81).flat_map(|cell| characters.clone().map(move |c| (cell, c))) {
        let mut digits: Clues = std::array::from_fn(|cell| (cell % 10) as u8);
        let mut symbols = digits.map(|digit| char::from(b'0' + digit));
        symbols[cell] = character;
        let digit = character.to_digit(10).or((character == '.').then_some(0));
        digits[cell] = digit.unwrap_or(0) as u8;
        let expected = digit.map(|_| Board::from_classic(digits));

        let rows: [[char; 9]; 9] = symbols.as_chunks().0.try_into().unwrap();
        assert_eq!(String::from_iter(symbols).parse().ok(), expected);
        assert_eq!(Board::try_from(rows).ok(), expected);
        assert_eq!(Board::try_from(rows.map(Vec::from).to_vec()).ok(), expected);
        digits[cell] = character as u8;
        let expected = (digits[cell] <= 9).then(|| Board::from_classic(digits));
        assert_eq!(Board::from_digits(Shape::CLASSIC, &digits).ok(), expected);
    }
}

#[test]
fn the_corpora_have_their_known_counts_at_every_level() {
    let known = [
        ("typical", 1),
        ("17-clue", 1),
        ("top1465", 1),
        ("hardest-375", 1),
        ("ambiguous", 2),
    ];
    for (name, count) in known {
        let Some(lines) = shared::lines(&format!("corpora/{name}.txt")) else {
            return;
        };
        let boards: Vec<Clues> = lines
            .iter()
            .take(300)
            .map(|line| clues(&Grid::from_line(line)))
            .collect();
        for level in SimdLevel::available() {
            assert_eq!(
                count_batch(level, &boards, 2),
                [count; 300],
                "{level} {name}"
            );
            assert!(
                boards
                    .iter()
                    .all(|board| count_alone(level, board, 2) == count),
                "{level} {name}"
            );
        }
    }
}

/// The test script also runs this unoptimised, as a user's own tests would.
#[test]
fn the_engines_fit_a_small_stack() {
    let mut rng = Rng::with_seed(7);
    let full = random::solution(&mut rng, 3, 3);
    let grid = random::thinned(&mut rng, &full, 30);
    let (boards, count) = ([clues(&grid); 8], solve::solutions(&grid, 2).len() as u64);
    let on_every_level = move || {
        for level in SimdLevel::available() {
            assert_eq!(grid.to_string().parse(), Ok(Board::from_classic(boards[0])));
            assert!(check_one::is_valid(level, &boards[0]));
            assert_eq!(count_batch(level, &[[0; 81]], 10_000), [10_000]);
            assert_eq!(check::are_valid(level, &boards), [true; 8]);
            assert_eq!(count_batch(level, &boards, 2), [count; 8]);
            assert_eq!(count_alone(level, &boards[0], 2), count);
        }
    };
    let thread = std::thread::Builder::new()
        .stack_size(1 << 20)
        .spawn(on_every_level);
    thread.unwrap().join().unwrap();
}
