//! The errors for cells that a workbook or a page has no text for, and that earlier stages write a stand-in for.

use crate::cells::symbol::{Symbol, WrittenCell};
use crate::cells::written::Cells;
use crate::draft::Draft;
use crate::problem::Problem;

/// Each with its cause and its remedy.
const STAND_INS: &[(&str, &str, &str)] = &[
    (
        "\u{FFFC}",
        "this table has cells that are not read, such as pictures, or has no digit in any",
        "write the digits as text",
    ),
    #[cfg(feature = "workbooks")]
    (
        crate::unwrap::workbook::FORMULA,
        "this formula has no stored result",
        "open the workbook in a spreadsheet and save it",
    ),
];

/// A row that is split into words has lost any `#`.
fn stands_in(text: &str, cell: &WrittenCell) -> bool {
    cell.symbol == Symbol::stray(text)
        || (cell.at.is_in_sheet() && cell.symbol == Symbol::stray(text.trim_start_matches('#')))
}

pub fn explain(draft: &mut Draft) {
    let cells = draft.cells.written().iter();
    let problem = cells
        .filter(|cell| cell.symbol.is_stray())
        .find_map(|cell| {
            let &(_, cause, advice) = STAND_INS.iter().find(|known| stands_in(known.0, cell))?;
            let at = if cell.at.is_in_sheet() {
                cell.at
            } else {
                draft.at
            };
            Some(Problem::not_a_board(cause).with_advice(advice).at(at))
        });
    if let Some(problem) = problem {
        draft.cells = Cells::Flaw(problem);
    }
}
