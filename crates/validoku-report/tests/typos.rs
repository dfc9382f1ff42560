//! How often the text offers the edit that undoes a slip in copying a symmetric puzzle. `--nocapture` shows the counts.

use validoku::{Board, Cell, Shape, Verdict};
use validoku_reference::{Rng, random};
use validoku_report::explained::Explained;

type Symmetry = fn(Cell) -> Cell;

const HALF_TURN: Symmetry = |cell| Cell::new(8 - cell.row, 8 - cell.column);
const SYMMETRIES: [(&str, Symmetry); 4] = [
    ("half turn", HALF_TURN),
    ("quarter turn", |cell| Cell::new(cell.column, 8 - cell.row)),
    ("mirror", |cell| Cell::new(cell.row, 8 - cell.column)),
    ("diagonal", |cell| Cell::new(cell.column, cell.row)),
];
const CASES: usize = 400;

/// A mistyped copy of the puzzle, and the words of the edit that undoes the slip.
type Slip = fn(&mut Rng, &Board) -> Option<(Board, String)>;

/// A unique puzzle from which no symmetric set of clues can go.
fn symmetric_puzzle(rng: &mut Rng, symmetry: Symmetry) -> Board {
    let solution = random::solution(rng, 3, 3);
    let mut puzzle = Board::from_digits(Shape::CLASSIC, &solution.cells).unwrap();
    for index in random::shuffled(rng, 81) {
        let (mut thinner, mut cell) = (puzzle.clone(), Cell::new(index / 9, index % 9));
        for _ in 0..4 {
            thinner.set(cell, None).unwrap();
            cell = symmetry(cell);
        }
        if thinner.verdict() == Verdict::Unique {
            puzzle = thinner;
        }
    }
    puzzle
}

fn dropped(rng: &mut Rng, puzzle: &Board) -> (Board, Cell, u8) {
    let (cell, digit) = rng.choice(puzzle.clues().collect::<Vec<_>>()).unwrap();
    let mut copy = puzzle.clone();
    copy.set(cell, None).unwrap();
    (copy, cell, digit)
}

/// Of [`CASES`] copies that are not unique, those whose true fix is shown, and those where it is first.
fn shown_and_first(symmetry: Symmetry, slip: Slip) -> (usize, usize) {
    let rng = &mut Rng::with_seed(1);
    let copies = std::iter::repeat_with(|| {
        let puzzle = symmetric_puzzle(rng, symmetry);
        slip(rng, &puzzle).filter(|(copy, _)| copy.verdict() != Verdict::Unique)
    });
    let (mut shown, mut first) = (0, 0);
    for (copy, fix) in copies.flatten().take(CASES) {
        let text = Explained::new(&copy, &copy.explain()).to_text();
        let lines = text
            .lines()
            .skip_while(|line| !line.contains("a unique puzzle"));
        let place = lines.skip(1).position(|line| line.contains(&fix));
        assert!(place.is_none_or(|place| place < 5), "{text}");
        shown += usize::from(place.is_some());
        first += usize::from(place == Some(0));
    }
    (shown, first)
}

#[test]
fn a_dropped_clue_is_shown_nineteen_times_in_twenty() {
    for (name, symmetry) in SYMMETRIES {
        let (shown, first) = shown_and_first(symmetry, |rng, puzzle| {
            let (copy, cell, digit) = dropped(rng, puzzle);
            Some((copy, format!("add {digit} at {cell}")))
        });
        println!("dropped, {name}: shown {shown} and first {first} of {CASES}");
        assert!(shown * 20 >= CASES * 19, "{name}: {shown}");
    }
}

#[test]
fn a_clue_one_cell_off_is_first_nineteen_times_in_twenty() {
    let (shown, first) = shown_and_first(HALF_TURN, |rng, puzzle| {
        let (mut copy, cell, digit) = dropped(rng, puzzle);
        let (down, right) = rng.choice([(-1, 0), (0, -1), (0, 1), (1, 0)])?;
        let beside = Cell::new(
            cell.row.checked_add_signed(down)?,
            cell.column.checked_add_signed(right)?,
        );
        copy.set(beside, Some(digit)).ok()?;
        let fix = format!("move {digit} from {beside} to {cell}");
        puzzle.get(beside).is_none().then_some((copy, fix))
    });
    println!("one cell off: shown {shown} and first {first} of {CASES}");
    assert!(first * 20 >= CASES * 19, "{first}");
}

#[test]
fn a_wrong_digit_is_shown_nine_times_in_ten() {
    let (shown, first) = shown_and_first(HALF_TURN, |rng, puzzle| {
        let (mut copy, cell, digit) = dropped(rng, puzzle);
        copy.set(cell, Some(rng.u8(1..=9))).unwrap();
        Some((copy, format!("change {cell} to {digit}")))
    });
    println!("wrong digit: shown {shown} and first {first} of {CASES}");
    assert!(shown * 10 >= CASES * 9, "{shown}");
}
