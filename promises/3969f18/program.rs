//! A program that uses the whole of the crate `validoku` as release 3969f18 offered it. Much of the test is that it
//! compiles.

// Both by glob, so that a later name in one must not clash with a name in the other.
use validoku::explain::*;
use validoku::*;

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use validoku::batch::Boards;

const UNIQUE: &str = "..3.4.....1....2";
const SOLUTION: &str = "1234432124133142";
const MULTIPLE: &str = "1...............";
const UNSOLVABLE: &str = "123....4........";
const INVALID: &str = "1..1............";
const CLASSIC: &str =
    "..4..6...67.45.....8..7.....3..4516..4.....8..1569..7.....8..2.....62.57...5..3..";
const CLASSIC_SOLUTION: &str =
    "524836719679451238183279546938745162746123985215698473357984621491362857862517394";
const TYPO: &str =
    "..9...51.8.579..4.2..3......18.....55.2...4.77.....16......9..3.8..357.1.27...6..";

type Within<T> = Result<T, OutOfBudget>;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn cell(row: usize, column: usize) -> Cell {
    Cell { row, column }
}

/// Compiles only if each type has the bounds, and the automatic traits that all of them had.
macro_rules! have {
    ([$($bound:tt)*] $($kind:ty),+) => {{
        fn check<T: $($bound)* + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
        $(check::<$kind>();)+
    }};
}

const _TRAITS: fn() = || {
    have!([Copy + Debug + Display + Hash + Ord] Shape, Cell, Unit);
    have!([Copy + Debug + Display + Hash + Eq] Verdict, Outcome);
    have!([Copy + Debug + Hash + Ord] Part);
    have!([Copy + Debug + Hash + Eq + Default] Digits);
    have!([Copy + Debug + Eq] Step);
    have!([Copy + Debug + Display] SimdLevel);
    have!([Copy + Error + Hash + Eq] OutOfBudget);
    have!([Clone + Error + Eq] BoardError, SimdLevelError);
    have!([Clone + Debug + Display + Hash + Eq + FromStr<Err = BoardError>] Board);
    have!([Clone + Debug + Hash + Eq] Conflict);
    have!([Clone + Debug + Eq] Boards, Explanation, explain::Explanation, Game, Proof, DeadEnd);
    have!([Clone + Debug] Budget);
    have!([Debug + FusedIterator<Item = Board>] Solutions);
};

const _SIGNATURES: fn() = || {
    let _: fn(Shape) -> Board = Board::empty;
    let _: fn(Shape, &[u8]) -> Result<Board, BoardError> = Board::from_digits;
    let _: fn(&Board) -> Shape = Board::shape;
    let _: fn(&Board) -> &[u8] = Board::digits;
    let _: fn(&Board, Cell) -> Option<u8> = Board::get;
    let _: fn(&mut Board, Cell, Option<u8>) -> Result<(), BoardError> = Board::set;
    let _: [fn(&Board) -> bool; 2] = [Board::is_valid, Board::is_solvable];
    let _: fn(&Board) -> Vec<Conflict> = Board::conflicts;
    let _: fn(&Board, Cell, u8) -> bool = Board::can_place;
    let _: fn(&Board, Cell) -> Digits = Board::candidates;
    let _: fn(&Board, &Budget) -> Within<bool> = Board::is_solvable_within;
    let _: fn(&Board) -> Verdict = Board::verdict;
    let _: fn(&Board, &Budget) -> Within<Verdict> = Board::verdict_within;
    let _: [fn(&Board) -> Option<Board>; 2] = [Board::solve, Board::canonical];
    let _: fn(&Board, &Budget) -> Within<Option<Board>> = Board::solve_within;
    let _: fn(&Board) -> Solutions = Board::solutions;
    let _: fn(&Board, u64) -> u64 = Board::count_solutions;
    let _: fn(&Board, u64, &Budget) -> Within<u64> = Board::count_solutions_within;
    let _: fn(&Board, &Board) -> Outcome = Board::score;
    let _: fn(&Board, &Board) -> Option<(Board, Board)> = Board::canonical_with;
    let _: fn(&Board) -> Explanation = Board::explain;
    let _: fn(&Board, &Budget) -> Within<Explanation> = Board::explain_within;

    let _: fn(usize, usize) -> Result<Shape, BoardError> = Shape::new;
    let _: fn(usize) -> Result<Shape, BoardError> = Shape::of_size;
    let _: fn(Shape, Cell) -> Option<usize> = Shape::box_of;
    let _: fn(Digits, u8) -> bool = Digits::contains;
    let _: fn(Digits) -> usize = Digits::len;
    let _: fn(Digits) -> bool = Digits::is_empty;
    let _: fn(Budget, Arc<AtomicBool>) -> Budget = Budget::with_interrupt;
    let _: fn() -> Result<SimdLevel, SimdLevelError> = SimdLevel::active;

    let _: fn(Board, Board) -> Result<Game, BoardError> = Game::new;
    let _: fn(&Game) -> Explanation = Game::explain;
    let _: fn(&Game, &Budget) -> Within<Explanation> = Game::explain_within;
    let _: fn(&Explanation) -> String = Explanation::reason;

    let _: fn(Shape) -> Boards = Boards::new;
    let _: fn(&Boards) -> Shape = Boards::shape;
    let _: fn(&Boards) -> usize = Boards::len;
    let _: fn(&Boards) -> bool = Boards::is_empty;
    let _: fn(&Boards) -> &[u8] = Boards::digits;
    let _: fn(&Boards, usize) -> Option<Board> = Boards::get;
    let _: fn(&mut Boards, usize) = Boards::truncate;
    let _: fn(&mut Boards, &Board) -> Result<(), BoardError> = Boards::push;
    let _: fn(&mut Boards, &[u8]) -> Result<(), BoardError> = Boards::extend_from_digits;
    let _: [fn(&Boards) -> Vec<bool>; 2] = [batch::is_valid, batch::is_solvable];
    let _: fn(&Boards, &Budget) -> Vec<Within<bool>> = batch::is_solvable_within;
    let _: fn(&Boards) -> Vec<Verdict> = batch::verdict;
    let _: fn(&Boards, &Budget) -> Vec<Within<Verdict>> = batch::verdict_within;
    let _: fn(&Boards) -> Vec<Option<Board>> = batch::solve;
    let _: fn(&Boards, &Budget) -> Vec<Within<Option<Board>>> = batch::solve_within;
    let _: fn(&Boards, u64) -> Vec<u64> = batch::count_solutions;
    let _: fn(&Boards, u64, &Budget) -> Vec<Within<u64>> = batch::count_solutions_within;
};

const _FIELDS: fn(Explanation, Conflict, Proof, Step) = |found, conflict, proof, step| {
    let _: (Verdict, Option<Verdict>) = (found.verdict, found.givens);
    let _: (Vec<Conflict>, Option<Proof>) = (found.conflicts, found.proof);
    let _: [Vec<Cell>; 3] = [found.core, found.remove, found.redundant];
    let _: [Vec<Cell>; 2] = [found.changed, found.mistakes];
    let _: (Vec<Board>, Vec<Part>) = (found.solutions, found.incomplete);
    let _: (Vec<(Cell, u8)>, Vec<(Cell, Option<u8>)>) = (found.add, found.fixes);
    let _: (Unit, u8, Vec<Cell>) = (conflict.unit, conflict.digit, conflict.cells);
    let _: (Vec<Step>, DeadEnd, Vec<Cell>) = (proof.steps, proof.dead_end, proof.clues);
    let _: (Cell, u8, Option<Unit>) = (step.cell, step.digit, step.unit);
};

const _BUDGETS: [Budget; 2] = [Budget::unlimited(), Budget::timeout(Duration::ZERO)];

#[test]
fn closed_enums_keep_their_variants_numbers_and_words() {
    const WORDS: [&str; 4] = [
        Verdict::Unique.as_str(),
        Outcome::Correct.as_str(),
        Part::Core.as_str(),
        Unit::Box(0).kind(),
    ];
    assert_eq!(WORDS, ["unique", "correct", "core", "box"]);

    for text in [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID] {
        let verdict = board(text).verdict();
        let expected = match verdict {
            Verdict::Unique => (UNIQUE, 0, "unique"),
            Verdict::Multiple => (MULTIPLE, 1, "multiple"),
            Verdict::Unsolvable => (UNSOLVABLE, 2, "unsolvable"),
            Verdict::Invalid => (INVALID, 3, "invalid"),
        };
        assert_eq!((text, verdict as u8, &*verdict.to_string()), expected);
    }
    for text in [CLASSIC, MULTIPLE, "333.4.....1....2", UNIQUE, SOLUTION] {
        let outcome = board(UNIQUE).score(&board(text));
        let expected = match outcome {
            Outcome::Unreadable => (CLASSIC, 0, "unreadable"),
            Outcome::ChangedClue => (MULTIPLE, 1, "changed_clue"),
            Outcome::BreaksRules => ("333.4.....1....2", 2, "breaks_rules"),
            Outcome::Incomplete => (UNIQUE, 3, "incomplete"),
            Outcome::Correct => (SOLUTION, 4, "correct"),
        };
        assert_eq!((text, outcome as u8, &*outcome.to_string()), expected);
    }
    let units = [Unit::Row(8), Unit::Column(4), Unit::Box(0)];
    assert!(units.is_sorted());
    for unit in units {
        let (kind, index) = match unit {
            Unit::Row(index) => ("row", index),
            Unit::Column(index) => ("column", index),
            Unit::Box(index) => ("box", index),
        };
        assert_eq!((unit.kind(), unit.index()), (kind, index));
        assert_eq!(unit.to_string(), format!("{kind} {}", index + 1));
    }
    use Part::{Add, Core, Fixes, Mistakes, Redundant, Remove};
    let parts = [Core, Remove, Add, Fixes, Redundant, Mistakes];
    let names = parts.map(Part::as_str).join(" ");
    assert!(parts.is_sorted());
    assert_eq!(names, "core remove add fixes redundant mistakes");
}

#[test]
fn shapes_and_cells() {
    const SHAPE: Shape = Shape::CLASSIC;
    const SIDES: [usize; 3] = [SHAPE.size(), SHAPE.box_rows(), SHAPE.box_columns()];
    const LAST: Cell = Cell::new(SHAPE.cell_count() / 9 - 1, Unit::Column(8).index());
    assert!(matches!(Shape::of_size(9), Ok(Shape::CLASSIC)));
    assert!(matches!(LAST, Cell { row: 8, column: 8 }));
    assert_eq!((SIDES, LAST.to_string()), ([9, 3, 3], "r9c9".into()));
    assert!(cell(0, 8) < cell(1, 0));

    let sizes: Vec<usize> = (0..99).filter(|&n| Shape::of_size(n).is_ok()).collect();
    let expected = [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];
    assert_eq!(sizes, expected);
    let (wide, tall) = (Shape::of_size(6).unwrap(), Shape::new(3, 2).unwrap());
    assert!(Shape::new(2, 3) == Ok(wide) && wide < tall);
    assert_eq!(format!("{wide}, {tall}"), "6x6, 6x6 with 3x2 boxes");
    assert_eq!(tall.box_of(cell(3, 2)), Some(4));
    assert_eq!(tall.box_of(cell(6, 0)), None);

    fn list<T>(items: impl Iterator<Item = T> + Clone + Send + Sync) -> Vec<T> {
        items.collect()
    }
    assert_eq!(list::<Cell>(SHAPE.cells())[10], cell(1, 1));
    assert_eq!(list::<Cell>(tall.cells_of(Unit::Box(1)))[2], cell(1, 2));
    assert_eq!(list(tall.cells_of(Unit::Row(6))), []);
    assert_eq!(
        list::<(Cell, u8)>(board(UNIQUE).clues())[1],
        (cell(1, 0), 4)
    );
    assert_eq!(
        list::<u8>(board(UNIQUE).candidates(cell(0, 0)).iter()),
        [1, 2]
    );
}

#[test]
fn boards_from_text_and_rows() -> Result<(), BoardError> {
    let puzzle = board("..3. 4000\n..1. ...2");
    let numbers = [[0, 0, 3, 0], [4, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 2]];
    let symbols = numbers.map(|row| row.map(|digit: u8| char::from(b'0' + digit)));
    let rows = symbols.map(Vec::from).to_vec();
    for made in [
        Board::from_str(UNIQUE),
        Board::from_digits(puzzle.shape(), numbers.as_flattened()),
        Board::try_from(numbers),
        Board::try_from(&numbers),
        Board::try_from(symbols),
        Board::try_from(&symbols),
        Board::try_from(&rows),
        Board::try_from(&rows[..]),
        rows.try_into(),
    ] {
        assert_eq!(made?, puzzle);
    }
    // These rest on inference: of the literals' type, and of what is collected.
    assert_eq!(Board::try_from([[0; 9]; 9])?, Board::empty(Shape::CLASSIC));
    let rows = ["..3.", "4...", "..1.", "...2"].map(|row| row.chars().collect());
    assert_eq!(Board::try_from(Vec::from(rows))?, puzzle);
    assert_eq!(format!("{puzzle:>17}"), format!(" {UNIQUE}"));
    assert_eq!(puzzle.digits(), numbers.as_flattened());

    let mut large = board(&format!("ap{}", ".".repeat(623)));
    large.set(cell(0, 2), Some(16))?;
    large.set(cell(0, 0), None)?;
    assert!(large.to_string().starts_with(".PG."));
    assert_eq!(large.get(cell(0, 1)), Some(25));
    assert_eq!(large.get(cell(0, 0)).or(large.get(cell(25, 0))), None);
    Ok(())
}

#[test]
fn errors_keep_their_variants_and_fields() {
    fn fields<T: Debug>(result: Result<T, BoardError>) -> String {
        use BoardError::*;
        match result.unwrap_err() {
            Size { size, .. } => format!("size {size}"),
            BoxShape {
                box_rows,
                box_columns,
                ..
            } => format!("box {box_rows} {box_columns}"),
            CellCount {
                found, expected, ..
            } => format!("count {found} {expected}"),
            RowLength {
                row,
                found,
                expected,
                ..
            } => format!("row {row} {found} {expected}"),
            Symbol {
                cell,
                symbol,
                shape,
                ..
            } => format!("symbol {cell} {symbol} {shape}"),
            Digit {
                cell, digit, shape, ..
            } => format!("digit {cell} {digit} {shape}"),
            OffBoard { cell, shape, .. } => format!("off {cell} {shape}"),
            ShapeMismatch {
                found, expected, ..
            } => format!("shapes {found} {expected}"),
            other => panic!("{other}"),
        }
    }
    let parsed = |text: &str| fields(text.parse::<Board>());
    assert_eq!(fields(Shape::of_size(7)), "size 7");
    assert_eq!(parsed(&".".repeat(49)), "size 7");
    assert_eq!(fields(Board::try_from([[0u8; 5]; 5])), "size 5");
    assert_eq!(fields(Shape::new(1, 7)), "box 1 7");
    assert_eq!(parsed(&CLASSIC[1..]), "count 80 81");
    assert_eq!(parsed(&".".repeat(48)), "count 48 36");
    assert_eq!(fields(Board::try_from(vec![vec!['.'; 8]; 9])), "row 0 8 9");
    assert_eq!(parsed(&CLASSIC.replace('4', "x")), "symbol r1c3 x 9x9");
    assert_eq!(parsed(&"0".repeat(256)), "symbol r1c1 0 16x16");
    assert_eq!(fields(Board::try_from([[10u8; 9]; 9])), "digit r1c1 10 9x9");
    assert_eq!(fields(board(UNIQUE).set(cell(4, 0), None)), "off r5c1 4x4");
    let mismatch = Game::new(board(UNIQUE), board(CLASSIC));
    assert_eq!(fields(mismatch), "shapes 9x9 4x4");
}

#[test]
fn rules_and_solving() -> Result<(), Box<dyn Error + Send + Sync>> {
    let twice = board("11.. .... .... ....");
    let found = twice.conflicts().into_iter();
    let found: Vec<_> = found
        .map(
            |Conflict {
                 unit, digit, cells, ..
             }| (unit, digit, cells),
        )
        .collect();
    let pair = vec![cell(0, 0), cell(0, 1)];
    assert_eq!(
        found,
        [(Unit::Row(0), 1, pair.clone()), (Unit::Box(0), 1, pair)]
    );
    assert!(!twice.is_valid() && !twice.is_solvable() && twice.solve().is_none());

    let open = board(MULTIPLE);
    assert!(open.can_place(cell(0, 0), 1) && open.can_place(cell(1, 2), 1));
    assert!(!open.can_place(cell(1, 1), 1) && !open.can_place(cell(1, 1), 5));
    let digits = open.candidates(cell(0, 1));
    assert!(digits.len() == 3 && digits.contains(2) && !digits.contains(1) && !digits.is_empty());
    assert_eq!(open.candidates(cell(9, 9)), Digits::default());
    assert_eq!(
        [0, 5, 99].map(|limit| open.count_solutions(limit)),
        [0, 5, 72]
    );

    // Both kinds of iterator outlive their board, and go to another thread.
    let plain = board(MULTIPLE).solutions();
    let bounded = board(MULTIPLE).solutions_within(&Budget::unlimited());
    let same = std::thread::spawn(|| plain.map(Ok).eq(bounded));
    assert!(same.join().unwrap());
    assert_eq!(open.solutions().next(), open.solve());

    let (puzzle, budget) = (board(CLASSIC), &Budget::timeout(Duration::from_secs(600)));
    assert!(puzzle.is_solvable_within(budget)?);
    assert_eq!(puzzle.verdict_within(budget)?, Verdict::Unique);
    assert_eq!(puzzle.solve_within(budget)?, Some(board(CLASSIC_SOLUTION)));
    assert_eq!(puzzle.count_solutions_within(9, budget)?, 1);

    let stopped = Budget::unlimited().with_interrupt(Arc::new(AtomicBool::new(true)));
    for budget in [stopped, Budget::timeout(Duration::ZERO)] {
        let endless = Board::empty(Shape::CLASSIC).count_solutions_within(u64::MAX, &budget);
        assert!(matches!(endless, Err(OutOfBudget { .. })));
    }
    let level = SimdLevel::active()?.to_string();
    assert!(["avx512", "avx2", "sse4.2", "neon", "portable"].contains(&&*level));
    Ok(())
}

#[test]
fn batches() -> Result<(), BoardError> {
    let mut boards = Boards::new(Shape::CLASSIC);
    assert!(boards.is_empty());
    boards.push(&CLASSIC.parse()?)?;
    boards.extend_from_digits(&[0; 81])?;
    boards.extend_from_lines::<&str>([TYPO])?;
    // The boards before a bad line stay.
    assert!(
        boards
            .extend_from_lines([vec![b'1'; 81], vec![b'1'; 80]])
            .is_err()
    );
    assert!(boards.extend_from_digits(&[0; 82]).is_err() && boards.push(&board(UNIQUE)).is_err());
    assert_eq!(
        (boards.len(), boards.iter().len(), boards.digits().len()),
        (4, 4, 324)
    );
    assert_eq!((boards.get(2), boards.get(4)), (Some(board(TYPO)), None));

    use Verdict::{Invalid, Multiple, Unique, Unsolvable};
    assert_eq!(batch::is_valid(&boards), [true, true, true, false]);
    assert_eq!(batch::is_solvable(&boards), [true, true, false, false]);
    assert_eq!(
        batch::verdict(&boards),
        [Unique, Multiple, Unsolvable, Invalid]
    );
    assert_eq!(batch::count_solutions(&boards, 7), [1, 7, 0, 0]);
    let each: Vec<_> = boards.iter().map(|board| board.solve()).collect();
    assert_eq!(batch::solve(&boards), each);

    boards.truncate(1);
    let budget = &Budget::unlimited();
    assert_eq!(batch::is_solvable_within(&boards, budget), [Ok(true)]);
    assert_eq!(batch::verdict_within(&boards, budget), [Ok(Unique)]);
    assert_eq!(batch::count_solutions_within(&boards, 7, budget), [Ok(1)]);
    assert_eq!(
        batch::solve_within(&boards, budget),
        [Ok(Some(board(CLASSIC_SOLUTION)))]
    );
    Ok(())
}

#[test]
fn canonical_forms() {
    let form = board(".......1.2..3.4.");
    assert_eq!(board(UNIQUE).canonical().as_ref(), Some(&form));
    let pair = board(UNIQUE).canonical_with(&board(SOLUTION));
    assert_eq!(pair, Some((form.clone(), form.solve().unwrap())));
    assert_eq!(form.canonical_with(&board(CLASSIC)), None);
    assert_eq!(Board::empty(Shape::of_size(16).unwrap()).canonical(), None);
}

#[test]
fn explanations() -> Result<(), Box<dyn Error>> {
    let edited = |text: &str, edits: &[(Cell, Option<u8>)]| {
        let mut board = board(text);
        edits
            .iter()
            .for_each(|&(cell, digit)| board.set(cell, digit).unwrap());
        board
    };
    let found = board(TYPO).explain_within(&Budget::unlimited())?;
    assert_eq!((found.verdict, found.givens), (Verdict::Unsolvable, None));
    assert_eq!(found.fixes, [(cell(7, 4), Some(2))]);
    assert!(matches!(found.remove[..], [only] if edited(TYPO, &[(only, None)]).is_solvable()));
    let spare = Shape::CLASSIC
        .cells()
        .filter(|cell| !found.core.contains(cell));
    assert!(!edited(TYPO, &spare.map(|cell| (cell, None)).collect::<Vec<_>>()).is_solvable());
    assert!(found.incomplete.is_empty() && !found.reason().is_empty());
    assert!(
        found
            .reason_with(|digit: u8| format!("<{digit}>"))
            .contains('<')
    );
    let Proof { steps, clues, .. } = found.proof.unwrap();
    assert!(!steps.is_empty() && clues.iter().all(|&clue| board(TYPO).get(clue).is_some()));
    for Step { cell, digit, .. } in steps {
        assert!(board(TYPO).can_place(cell, digit));
    }

    let dead_end = |text: &str| match board(&format!("{text:.<81}"))
        .explain()
        .proof
        .unwrap()
        .dead_end
    {
        DeadEnd::NoDigit { cell, .. } => format!("{cell}"),
        DeadEnd::NoPlace { unit, digit, .. } => format!("{} {digit}", unit.kind()),
        DeadEnd::TooFewCells {
            unit,
            digits,
            cells,
            ..
        } => format!("{unit} {} {}", digits.len(), cells.len()),
        other => panic!("{other:?}"),
    };
    assert_eq!(dead_end("12345678.........9"), "r1c9");
    assert!(dead_end("123.........4...........4..").ends_with(" 4"));
    assert!(dead_end("1...........234.........234").ends_with(" 3 2"));

    let found = board(MULTIPLE).explain();
    let added: Vec<_> = found
        .add
        .iter()
        .map(|&(cell, digit)| (cell, Some(digit)))
        .collect();
    assert_eq!(edited(MULTIPLE, &added).verdict(), Verdict::Unique);
    assert!(matches!(&found.solutions[..], [first, second] if first != second));
    let found = board(SOLUTION).explain();
    assert_eq!(
        (found.solutions, found.redundant.len()),
        (vec![board(SOLUTION)], 16)
    );
    assert_eq!(
        board(INVALID).explain().conflicts,
        board(INVALID).conflicts()
    );

    let game = Game::new(UNIQUE.parse()?, "2.3. .... ..1. ...2".parse()?)?;
    let Explanation {
        givens,
        changed,
        mistakes,
        solutions,
        ..
    } = game.explain();
    assert_eq!((givens, solutions), (Some(Verdict::Unique), vec![]));
    assert_eq!((changed, mistakes), (vec![cell(1, 0)], vec![cell(0, 0)]));
    assert_eq!(game.explain_within(&Budget::unlimited())?, game.explain());
    Ok(())
}
