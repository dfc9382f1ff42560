//! Workbooks and archives, and the files of every binary format that claim more than they hold.

use crate::support::*;
use std::fs::{self, File};
use std::io::{Cursor, Write};
use validoku_formats::internal::Options;
use validoku_formats::{Encoding, ReadOptions, Reader};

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

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in members {
        archive.start_file(*name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// An array of bytes, from digits and dots.
fn npy(shape: &str, cells: &str) -> Vec<u8> {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shape}), }}");
    let digits = Vec::from_iter(cells.bytes().map(|cell| cell.saturating_sub(b'0')));
    [
        b"\x93NUMPY\x01\0\x76\0",
        format!("{header:117}\n").as_bytes(),
        &digits,
    ]
    .concat()
}

/// An xlsx file. A sheet's rows are text with a character for each cell: a space for none, a dot for a formatted
/// blank, `=` for a formula with no result, and a letter for a word.
fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    const KIND: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{KIND}/{kind}" Target="{target}"/>"#)
    };
    let (mut list, mut links, mut members) = (String::new(), String::new(), Vec::new());
    for (id, (name, text)) in (1..).zip(sheets) {
        let mut rows = String::new();
        for (row, line) in (1..).zip(text.lines()) {
            let cells = ('A'..).zip(line.chars()).map(|(column, cell)| match cell {
                ' ' => String::new(),
                '.' => format!(r#"<c r="{column}{row}"/>"#),
                '=' => format!(r#"<c r="{column}{row}"><f>1+4</f></c>"#),
                'a'.. => {
                    format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>Some words</t></is></c>"#)
                }
                _ => format!(r#"<c r="{column}{row}"><v>{cell}</v></c>"#),
            });
            rows += &format!(r#"<row r="{row}">{}</row>"#, String::from_iter(cells));
        }
        list += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        members.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let root = link(1, "officeDocument", "xl/workbook.xml");
    members.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{KIND}"><sheets>{list}</sheets></workbook>"#),
        ),
    ]);
    zipped(&Vec::from_iter(
        members
            .iter()
            .map(|(name, text)| (&**name, text.as_bytes())),
    ))
}

#[test]
fn axes_of_length_one_say_nothing() {
    let mut cases = Cases::default();
    for shape in ["2, 9, 9, 1", "2, 1, 9, 9", "2, 81, 1", "1, 2, 81"] {
        cases.check(npy(shape, &format!("{PUZZLE}{OTHER}")), &[PUZZLE, OTHER]);
    }
    cases.check(npy("9, 9, 1", PUZZLE), &[PUZZLE]);
}

#[test]
fn solutions_are_not_read_in_place_of_an_array_that_fails() {
    let (puzzles, solutions) = (PUZZLE.repeat(2), npy("2, 81", &SOLUTION.repeat(2)));
    let beside_solutions = |name, array: Vec<u8>| zipped(&[(name, &array), ("y.npy", &solutions)]);
    let one_hot = String::from_iter(
        puzzles
            .chars()
            .flat_map(|cell| ('1'..='9').map(move |digit| if cell == digit { '1' } else { '0' })),
    );
    let one_hot = beside_solutions("x.npy", npy("2, 81, 9", &one_hot));
    let mut cases = Cases::with(with_labels());
    cases.check(&one_hot, &["stop try --encoding one-hot"]);
    cases.check(
        beside_solutions("x.npy", npy("2, 80", &puzzles[2..])),
        &["stop shaped [2, 80]"],
    );
    cases.check(
        beside_solutions("quizzes.npy", npy("2, 3", "123456")),
        &["stop shaped [2, 3]"],
    );
    cases.check(
        beside_solutions("rating.npy", npy("2,", "12")),
        &[SOLUTION, SOLUTION],
    );
    cases.check(
        beside_solutions("x.npy", npy("3, 81", &PUZZLE.repeat(3))),
        &[
            PUZZLE,
            PUZZLE,
            PUZZLE,
            r#"stop "y" has 2 boards, but "x" has 3"#,
        ],
    );
    cases.options.encoding = Some(Encoding::OneHot);
    let pair = format!("{PUZZLE} {SOLUTION}");
    cases.check(&one_hot, &[&pair, &pair]);
}

#[test]
fn only_documentation_is_passed_over_in_silence() {
    let prose = b"Some words.\nAnd some more.\n";
    let beside_board = |name, bytes| zipped(&[("a.txt", PUZZLE.as_bytes()), (name, bytes)]);
    let (array, drawn) = (npy("2, 3", "123456"), grid(PUZZLE, ".", ""));
    for strict in [false, true] {
        let mut cases = Cases::with(Options {
            strict,
            ..Options::default()
        });
        cases.check(beside_board("set/LICENSE", prose), &[PUZZLE]);
        cases.check(
            beside_board("b.txt", prose),
            &[PUZZLE, r#"note no board found in "b.txt""#],
        );
        cases.check(
            beside_board("b.npy", &array),
            &[PUZZLE, "stop shaped [2, 3]"],
        );
        cases.check(
            beside_board(
                "b.csv",
                b"name,town,land,job\nAda,London,England,poet\nBo,Oslo,Norway,cook\n",
            ),
            &[PUZZLE, "stop no board found in the columns"],
        );
        cases.check(
            xlsx(&[
                ("A", &drawn),
                ("Notes", "a\na"),
                ("Empty", ""),
                ("B", "a\na"),
            ]),
            &[PUZZLE, r#"note no board found in "B""#],
        );
    }
}

#[test]
fn grids_anywhere_in_a_sheet() {
    let mut cases = Cases::default();
    let mut check = |text: String, expected: &[&str]| cases.check(xlsx(&[("A", &text)]), expected);
    let indented = |board: &str| rows(board, "\n", |_, row| format!("  {row}"));
    check(
        format!("\n\n\n{}", indented(PUZZLE).replace('.', " ")),
        &[PUZZLE],
    );
    let edges = "..5.1...4..5...4.1...52...21........";
    check(format!(" a\n\n{}", indented(edges)), &[edges]);
    check(indented(SMALL), &[SMALL]);
    let abreast = rows(SMALL, "\n", |_, row| format!(" {row} {row}"));
    check(format!("{abreast}\n\n\n{}", indented(SMALL)), &[SMALL; 2]);
    check(
        grid(PUZZLE, " ", "").replacen('3', "=", 1),
        &["error 1:2: this formula has no stored result"],
    );
}
