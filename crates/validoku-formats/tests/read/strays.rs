//! Signs that are no cells: named where they stand for one, and left alone where they are part of a page.

use crate::support::*;

#[test]
fn a_puzzle_with_odd_blanks_is_never_passed_over_for_its_solution() {
    let mut cases = Cases::default();
    for sign in ["#", "@", "+", "~", "=", "§"] {
        let (puzzle, named) = (spell(PUZZLE, sign, ""), format!("error '{sign}' at r1c3"));
        for delimiter in [" ", ",", "\t"] {
            cases.check(format!("{puzzle}{delimiter}{SOLUTION}\n"), &[&named]);
            cases.check(format!("{SOLUTION}{delimiter}{puzzle}\n"), &[&named]);
        }
        let grids = format!(
            "{}Solution\n{}",
            grid(PUZZLE, sign, " "),
            grid(SOLUTION, "", " ")
        );
        cases.check(grids, &[&named, SOLUTION]);
    }
    cases.check(
        format!("{},{SOLUTION}\n", spell(PUZZLE, " ", "")),
        &[PUZZLE],
    );
    cases.check(
        format!("{}#{}\n", &PUZZLE[..27], &PUZZLE[28..]),
        &["error '#' at r4c1"],
    );
}

#[test]
fn the_mark_that_ends_a_sentence_is_no_cell() {
    let mut cases = Cases::default();
    let zeros = spell(PUZZLE, "0", "");
    cases.check(format!("Solve this: {zeros}. Thanks\n"), &[PUZZLE]);
    cases.check(format!("Can you solve {PUZZLE}?\n"), &[PUZZLE]);
    let in_rows = rows(SOLUTION, ",", |_, row| row.to_owned());
    cases.check(format!("Oops, final: {in_rows}.\n"), &[SOLUTION]);
    cases.check(format!("Oops, final: {in_rows}5\n"), &["error 82 cells"]);
    // Among dots, nothing shows which one is too many.
    cases.check(format!("Solve this: {PUZZLE}.\n"), &["error 82 cells"]);
}

#[test]
fn a_rule_of_dashes_is_a_board_only_where_dashes_are_blanks() {
    let (mut cases, rule) = (Cases::default(), "-".repeat(81));
    cases.check(format!("{PUZZLE}\n{rule}\n{OTHER}\n"), &[PUZZLE, OTHER]);
    cases.check(
        format!("{}\n{rule}\n", spell(PUZZLE, "-", "")),
        &[PUZZLE, &".".repeat(81)],
    );
}

#[test]
fn the_figures_of_a_page_are_no_cells() {
    let mut cases = Cases::default();
    let board = grid(PUZZLE, ".", " ");
    cases.check(
        format!("Easy puzzles ................ 3\nHard.......................12\n\n{board}"),
        &[PUZZLE],
    );
    cases.check(format!("{board}\n© 1999-2024\n"), &[PUZZLE]);
    cases.check(
        format!(
            "int g[9][9] = {};\nint dx[4] = {{0, 1, 0, -1}};\nreturn 0;\n",
            nested(PUZZLE, "0")
        ),
        &[PUZZLE],
    );
}
