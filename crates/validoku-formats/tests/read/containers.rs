//! Workbooks and archives, and the files of every binary format that claim more than they hold.

use crate::support::*;
use std::fs::{self, File};
use validoku_formats::internal::Options;
use validoku_formats::{ReadOptions, Reader};

fn places(name: &str, options: &ReadOptions) -> Vec<String> {
    let reader = Reader::new(File::open(data(name)).unwrap(), options);
    reader
        .map(|record| {
            record.map_or_else(
                |error| format!("{} {}", error.place(), error.cause()),
                |record| record.place.to_string(),
            )
        })
        .collect()
}

#[test]
fn tables_and_drawn_grids_in_every_kind_of_workbook() {
    let mut cases = Cases::with(with_labels());
    for name in ["table.xls", "table.xlsx"] {
        let found = read_with(
            fs::read(data("workbooks").join(name)).unwrap(),
            &cases.options,
        );
        assert!(
            !found.is_empty()
                && found
                    .iter()
                    .all(|record| *record == format!("{PUZZLE} {SOLUTION}")),
            "{name}: {found:?}"
        );
    }
    let with_empty_edges = rows(
        &format!("{}{}", &PUZZLE[..72], ".".repeat(9)),
        "",
        |_, row| format!("{}.", &row[..8]),
    );
    for name in ["drawn-grid.xls", "drawn-grid.xlsx", "drawn-grid.ods"] {
        cases.check(
            fs::read(data("workbooks").join(name)).unwrap(),
            &[&with_empty_edges],
        );
    }
}

#[test]
fn a_place_is_the_sheet_and_the_cell_or_the_member_and_the_line() {
    let all = ReadOptions::default();
    assert_eq!(
        places("read/book.xlsx", &all.clone().sheet("hard")),
        ["Hard!C4", "Hard!C5", "Hard!C6"]
    );
    assert_eq!(places("read/grids.ods", &all)[0], "Sheet!B3");
    assert_eq!(places("read/download.zip", &all)[1], "sudoku.csv:3");
    assert_eq!(
        places("read/book.xlsx", &all.clone().sheet("Notes")),
        [" no board found"]
    );
    assert_eq!(
        places("read/book.xlsx", &all.sheet("x")),
        [r#" no sheet named "x"; there are "Notes", "Easy", "Hard""#]
    );
}

#[test]
fn the_arrays_of_an_npz_are_puzzles_and_their_labels() {
    let bytes = fs::read(data("read/arrays.npz")).unwrap();
    let pairs = read_with(&bytes, &with_labels());
    let solutions = read_with(
        &bytes,
        &Options {
            column: Some("solutions".into()),
            ..Options::default()
        },
    );
    assert_eq!(pairs.len(), 4);
    for (pair, (puzzle, solution)) in pairs.iter().zip(read(&bytes).iter().zip(&solutions)) {
        assert_eq!(*pair, format!("{puzzle} {solution}"));
    }
}

#[test]
fn files_that_are_damaged_or_claim_too_much_are_refused() {
    for line in fs::read_to_string(data("hostile/EXPECTED.txt"))
        .unwrap()
        .lines()
    {
        let (name, words) = line.split_once('\t').unwrap();
        let found = drain(
            from_file(&data("hostile").join(name), &with_labels()),
            100,
            false,
        );
        assert!(
            found
                .iter()
                .any(|record| record.starts_with("stop") && record.contains(words)),
            "{name}: {:.300}",
            found.join("\n")
        );
    }
}
