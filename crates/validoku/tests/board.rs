//! Making boards, and the first question.

use validoku::batch::{self, Boards};
use validoku::{Board, BoardError, Cell, Shape, Unit};
use validoku_reference::{Grid, Rng, random, rules};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn shapes() -> impl Iterator<Item = Shape> {
    (0..=13).flat_map(|rows| (0..=13).filter_map(move |columns| Shape::new(rows, columns).ok()))
}

fn message<T>(result: Result<T, BoardError>) -> String {
    result.err().expect("an error").to_string()
}

#[test]
fn every_way_in_gives_the_same_board() {
    let board: Board = PUZZLE.parse().unwrap();
    let chars: Vec<Vec<char>> = PUZZLE
        .as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(|&byte| byte.into()).collect())
        .collect();
    let char_array: [[char; 9]; 9] = std::array::from_fn(|r| std::array::from_fn(|c| chars[r][c]));
    let numbers = char_array.map(|row| row.map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8));
    assert_eq!(Board::try_from(&chars).unwrap(), board);
    assert_eq!(Board::try_from(chars).unwrap(), board);
    assert_eq!(Board::try_from(char_array).unwrap(), board);
    assert_eq!(Board::try_from(numbers).unwrap(), board);
    assert_eq!(
        format!(" {}\r\n", PUZZLE.replace('.', "0 "))
            .parse::<Board>()
            .unwrap(),
        board
    );
    assert_eq!(board.to_string(), PUZZLE);
}

#[test]
fn what_is_no_board_is_named_with_its_place() {
    assert_eq!(
        message(PUZZLE[1..].parse::<Board>()),
        "80 cells where 81 were expected"
    );
    assert_eq!(
        message("".parse::<Board>()),
        "0 cells where 16 were expected"
    );
    assert!(message(".".repeat(49).parse::<Board>()).starts_with("there is no 7x7 Sudoku"));
    assert!(message(".".repeat(36 * 36).parse::<Board>()).starts_with("there is no 36x36 Sudoku"));
    assert!(message(PUZZLE.replacen('7', "é", 1).parse::<Board>()).starts_with("'é' at r1c5"));
    assert!(message("...5............".parse::<Board>()).starts_with("'5' at r1c4"));
    assert!(message("0".repeat(256).parse::<Board>()).starts_with("'0' at r1c1"));
    assert!(message(Board::try_from([[10; 9]; 9])).starts_with("10 at r1c1"));
    let mut ragged = vec![vec!['.'; 9]; 9];
    ragged[3].pop();
    assert_eq!(
        message(Board::try_from(ragged)),
        "row 4 has 8 cells where 9 were expected"
    );
}

#[test]
fn arguments_out_of_range_do_not_panic() {
    let mut board = Board::empty(Shape::CLASSIC);
    for cell in [
        Cell::new(9, 0),
        Cell::new(0, 9),
        Cell::new(usize::MAX, usize::MAX),
    ] {
        assert_eq!((board.get(cell), Shape::CLASSIC.box_of(cell)), (None, None));
        assert!(!board.can_place(cell, 1) && board.candidates(cell).is_empty());
        assert!(message(board.set(cell, Some(1))).contains("is not on a 9x9 board"));
    }
    for digit in [0, 10, 33, 255] {
        assert!(!board.can_place(Cell::new(0, 0), digit));
        assert!(board.set(Cell::new(0, 0), Some(digit)).is_err());
    }
    assert_eq!(Shape::CLASSIC.cells_of(Unit::Box(usize::MAX)).count(), 0);
    assert!(Shape::new(usize::MAX, usize::MAX).is_err() && Shape::of_size(usize::MAX).is_err());
    assert_eq!(Boards::new(Shape::CLASSIC).get(usize::MAX), None);
}

#[test]
fn usual_boxes_are_square_or_wide() {
    let usual = (0..40).filter_map(|size| Shape::of_size(size).ok());
    let boxes: Vec<String> = usual
        .map(|shape| format!("{}x{}", shape.box_rows(), shape.box_columns()))
        .collect();
    assert_eq!(
        boxes.join(" "),
        "2x2 2x3 2x4 3x3 2x5 3x4 2x7 3x5 4x4 3x6 4x5 3x7 2x11 4x6 5x5"
    );
}

#[test]
fn the_rules_agree_with_the_references_in_every_shape() {
    let mut rng = Rng::with_seed(1);
    for shape in shapes() {
        let solution = random::solution(&mut rng, shape.box_rows(), shape.box_columns());
        let mut boards = Boards::new(shape);
        let mut valid = Vec::new();
        for _ in 0..30 {
            let grid = random::any_board(&mut rng, &solution);
            let board = Board::from_digits(shape, &grid.cells).unwrap();
            assert_eq!(
                board.is_valid(),
                rules::valid_by_rectangles(&grid),
                "{board:?}"
            );
            assert_eq!(
                board.is_valid(),
                rules::valid_in_one_pass(&grid),
                "{board:?}"
            );
            if let Ok(line) = grid.to_string().as_bytes().try_into() {
                assert_eq!(
                    board.is_valid(),
                    rules::valid_by_bit_masks(line),
                    "{board:?}"
                );
            }
            assert_conflicts_are_complete(&board, &grid);
            let (row, column) = (rng.usize(..shape.size()), rng.usize(..shape.size()));
            let allowed = (1..=shape.size() as u8)
                .filter(|&digit| rules::can_place(&grid, row, column, digit));
            assert!(
                board.candidates(Cell::new(row, column)).iter().eq(allowed),
                "{board:?}"
            );
            boards
                .extend_from_lines([grid.to_string().to_lowercase()])
                .unwrap();
            assert_eq!(boards.get(valid.len()).as_ref(), Some(&board));
            valid.push(board.is_valid());
        }
        assert_eq!(batch::is_valid(&boards), valid);
    }
}

fn assert_conflicts_are_complete(board: &Board, grid: &Grid) {
    let mut places = std::collections::BTreeMap::<(Unit, u8), Vec<Cell>>::new();
    for (index, &digit) in grid
        .cells
        .iter()
        .enumerate()
        .filter(|&(_, &digit)| digit != 0)
    {
        let (r, c) = (index / grid.size(), index % grid.size());
        let b = r / grid.box_rows * (grid.size() / grid.box_columns) + c / grid.box_columns;
        assert_eq!(board.shape().box_of(Cell::new(r, c)), Some(b));
        for unit in [Unit::Row(r), Unit::Column(c), Unit::Box(b)] {
            places
                .entry((unit, digit))
                .or_default()
                .push(Cell::new(r, c));
        }
    }
    places.retain(|_, cells| cells.len() > 1);
    let found = board
        .conflicts()
        .into_iter()
        .map(|conflict| ((conflict.unit, conflict.digit), conflict.cells));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(places));
}

#[test]
fn a_batch_keeps_the_boards_before_a_bad_line() {
    let mut boards = Boards::new(Shape::CLASSIC);
    let bad = PUZZLE.replacen('7', "q", 1);
    assert!(message(boards.extend_from_lines([PUZZLE, &bad, PUZZLE])).starts_with("'q' at r1c5"));
    assert_eq!(
        message(boards.extend_from_lines([PUZZLE, &PUZZLE[1..]])),
        "80 cells where 81 were expected"
    );
    assert!(
        boards.extend_from_digits(&[0; 82]).is_err()
            && boards.extend_from_digits(&[10; 81]).is_err()
    );
    assert!(
        boards
            .push(&Board::empty(Shape::of_size(4).unwrap()))
            .is_err()
    );
    assert_eq!(
        Vec::from_iter(boards.iter().map(|board| board.to_string())),
        [PUZZLE, PUZZLE]
    );
}
