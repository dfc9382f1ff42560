//! Cells that HTML or BBCode writes as more than text.

use crate::support::*;

/// A table whose clues and blanks are written by these patterns, in which `{}` is the cell's digit in the solution.
fn table(clue: &str, blank: &str) -> String {
    let cells = PUZZLE.chars().zip(SOLUTION.chars());
    let cell =
        |(cell, digit)| if cell == '.' { blank } else { clue }.replace("{}", &String::from(digit));
    let cells = Vec::from_iter(cells.map(cell));
    let rows = cells
        .chunks(9)
        .map(|row| format!("<tr>{}</tr>\n", row.concat()));
    format!("<table>\n{}</table>\n", String::from_iter(rows))
}

#[test]
fn a_digit_may_be_in_an_attribute_and_pencil_marks_are_none() {
    let mut cases = Cases::default();
    for (clue, blank) in [
        (
            "<td><input value = \"{}\"></td>",
            "<td><input value = ''></td>",
        ),
        (
            "<td><INPUT title='a value=1' VALUE={}/></td>",
            "<td><input></td>",
        ),
        ("<td><input defaultValue=\"{}\"></td>", "<td></td>"),
        (
            "<td><img src=\"a/b.gif\" alt=\"{}\"></td>",
            "<td><img alt=0></td>",
        ),
        ("<td data-value=\"{}\"></td>", "<td data-value=\"0\"></td>"),
        ("<td data-value=\"{}\">{}</td>", "<td></td>"),
        ("<td>{}<input type=hidden value={}></td>", "<td></td>"),
        ("<td>&#x0003{};</td>", "<td>&#160;</td>"),
        ("<td>{}</td>", "<td><sup>1</sup></td>"),
        (
            "<td>{}</td>",
            "<td><span style=\"display: none\">{}</span></td>",
        ),
        (
            "<td><select><option>1<option selected>{}<option>2</select></td>",
            "<td></td>",
        ),
    ] {
        cases.check(table(clue, blank), &[PUZZLE]);
    }
}

#[test]
fn a_table_with_cells_that_are_not_read_is_an_error() {
    let (mut cases, error) = (Cases::default(), "error cells that are not read");
    for (clue, blank) in [
        ("<td><img src=\"{}.gif\"></td>", "<td></td>"),
        ("<td class=\"d{}\"></td>", "<td></td>"),
        ("<td>{}</td>", "<td data-value=\"{}\"></td>"),
    ] {
        cases.check(table(clue, blank), &[error]);
    }
    let plain = table("<td>{}</td>", "<td></td>");
    cases.check(plain.replacen('5', "<svg></svg>", 1), &[error]);
    let menu = "<td><img src=\"home.gif\"></td>".repeat(4);
    cases.check(
        format!("<table><tr>{menu}</tr></table>\n{plain}"),
        &[PUZZLE],
    );
}

#[test]
fn a_last_cell_that_is_not_closed_is_an_error() {
    let (mut cases, whole) = (Cases::default(), table("<td>{}</td>", "<td></td>"));
    let last = whole.rfind("9</td>").unwrap();
    cases.check(&whole[..last], &["error 8 cells"]);
    cases.check(&whole[..last + 1], &["error 8 cells"]);
    cases.check(&whole[..last + 6], &[PUZZLE]);
}

#[test]
fn a_table_may_have_a_board_and_its_solution_in_each_row() {
    let row = |cells: &[&str]| format!("<tr>\n  <td>{}</td>\n</tr>\n", cells.join("</td>\n  <td>"));
    let rows = row(&["", "id", "puzzle", "solution", "rating"])
        + &row(&["0", "1", PUZZLE, SOLUTION, "2.5"]).repeat(2);
    let pair = format!("{PUZZLE} {SOLUTION}");
    Cases::with(with_labels()).check(format!("<table>\n{rows}</table>\n"), &[&pair, &pair]);
}

#[test]
fn a_forums_marks_are_taken_off() {
    let mut cases = Cases::default();
    for marked in ["[b]5[/b]", "[COLOR=red][i]5[/i][/COLOR]"] {
        cases.check(grid(PUZZLE, ".", " ").replace('5', marked), &[PUZZLE]);
    }
}
