//! What a person is shown of an explanation, and what is kept back.

use validoku::explain::Game;
use validoku::{Board, Budget};
use validoku_report::explained::Explained;

const PUZZLE: &str = "..3.4.....1....2";
const SOLUTION: &str = "1234432124133142";
/// A symmetric puzzle whose 9 at r5c9 was typed at r5c8.
const SLIPPED: &str =
    ".5.........1.48...2.93578..1.8..9...6......9....6..1.7..57214.8...48.5.........3.";

struct Shown {
    text: String,
    svg: String,
}

impl Shown {
    fn of(board: &str, givens: Option<&str>, reveal: bool) -> Self {
        let board: Board = board.parse().unwrap();
        let givens: Option<Board> = givens.map(|givens| givens.parse().unwrap());
        let found = match &givens {
            Some(givens) => Game::new(givens.clone(), board.clone()).unwrap().explain(),
            None => board.explain(),
        };
        let budget = Budget::unlimited();
        let explained = Explained {
            givens: givens.as_ref(),
            reveal: reveal.then_some(&budget),
            ..Explained::new(&board, &found)
        };
        Self {
            text: explained.to_text(),
            svg: explained.to_svg(None),
        }
    }

    /// The cells of every grid in the text, end to end.
    fn cells(&self) -> String {
        let rows = self.text.lines().filter_map(|line| line.split_once('│'));
        let is_cell = |symbol: char| symbol == '.' || symbol.is_ascii_digit();
        rows.flat_map(|(_, row)| row.matches(is_cell)).collect()
    }

    /// The filled cells of a 4x4 picture, whose other centred text is eight labels.
    fn drawn(&self) -> usize {
        self.svg.matches("text-anchor").count() - 8
    }
}

#[test]
fn a_solution_shows_only_when_revealed() {
    let hidden = Shown::of(PUZZLE, None, false);
    assert_eq!((&*hidden.cells(), hidden.drawn()), (PUZZLE, 4));
    let revealed = Shown::of(PUZZLE, None, true);
    assert_eq!((&*revealed.cells(), revealed.drawn()), (SOLUTION, 16));
}

#[test]
fn of_two_solutions_only_the_difference_shows() {
    let board = "..3.4..........2";
    let filled = |shown: &Shown| shown.cells().replace('.', "").len();
    let hidden = Shown::of(board, None, false);
    assert_eq!((filled(&hidden), hidden.drawn()), (2 * (3 + 4), 3 + 4));
    let revealed = Shown::of(board, None, true);
    assert_eq!((filled(&revealed), revealed.drawn()), (2 * 16, 16));
}

#[test]
fn a_revealed_game_is_followed_by_its_solution() {
    let played = "2.4.4.....1....2";
    assert_eq!(Shown::of(played, Some(PUZZLE), false).cells(), played);
    let revealed = Shown::of(played, Some(PUZZLE), true);
    assert_eq!(revealed.cells(), [played, SOLUTION].concat());
    assert_eq!(revealed.drawn(), 16);
    let hopeless = "123....4........";
    assert_eq!(Shown::of(hopeless, Some(hopeless), true).cells(), hopeless);
}

#[test]
fn a_finished_game_is_called_solved() {
    for (board, givens, headline) in [
        (SOLUTION, Some(PUZZLE), "The game is solved"),
        (SOLUTION, None, "The board is solved"),
        ("123443212413314.", Some(PUZZLE), "The game has gone wrong"),
        (".234432124133142", Some(PUZZLE), "The game is on course"),
        ("1234341221434321", Some(PUZZLE), "The game has gone wrong"),
    ] {
        let shown = Shown::of(board, givens, false);
        assert!(shown.text.starts_with(headline), "{}", shown.text);
        assert!(shown.svg.contains(headline) && !shown.text.contains("could"));
    }
}

#[test]
fn a_proof_is_a_numbered_step_a_line() {
    let Shown { text, svg } = Shown::of(SLIPPED, None, false);
    let lines = text.lines().skip_while(|&line| line != "Step by step:");
    let steps: Vec<&str> = lines
        .skip(1)
        .map_while(|line| line.strip_prefix("  "))
        .collect();
    assert_eq!(steps.len(), 21);
    for (number, step) in (1..).zip(steps) {
        assert!(step.trim().starts_with(&format!("{number}. ")), "{step}");
        assert!(svg.contains(&format!(">{}</text>", step.trim())), "{step}");
    }
    assert!(
        text.lines().all(|line| line.chars().count() <= 120),
        "{text}"
    );
}

#[test]
fn the_move_that_restores_symmetry_is_offered_first() {
    let Shown { text, svg } = Shown::of(SLIPPED, None, false);
    let (before, edits) = text.split_once("the likeliest first:\n").unwrap();
    assert!(edits.starts_with("  move 9 from r5c8 to r5c9, which makes"));
    assert!(!before.contains("clear"));
    assert!(svg.contains("Try this fix first: move 9 from r5c8 to r5c9"));
}
