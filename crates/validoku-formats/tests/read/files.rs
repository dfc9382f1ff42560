//! Whole files with a known result.

use crate::support::*;
use std::fs;
use std::io::Write;
use std::path::Path;
use validoku_formats::Encoding;
use validoku_formats::internal::Options;

fn check_folder(folder: &Path) {
    let mut checked = 0;
    for listing in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if listing
            .extension()
            .is_some_and(|extension| extension == "boards")
        {
            let (path, boards) = (
                listing.with_extension(""),
                fs::read_to_string(&listing).unwrap(),
            );
            let expected: Vec<&str> = boards.lines().collect();
            assert_eq!(
                drain(from_file(&path, &Options::default()), 64, false),
                expected,
                "{path:?}"
            );
            assert_eq!(
                read(fs::read(&path).unwrap()),
                expected,
                "{path:?} as a stream"
            );
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn examples_give_their_boards() {
    check_folder(&data("read"));
}

#[test]
fn public_samples_give_their_boards() {
    if let Some(folder) = validoku_reference::shared::path("samples") {
        check_folder(&folder);
    }
}

#[test]
fn damaged_examples_name_the_cause() {
    for (name, boards, words) in [
        (
            "short-line.txt",
            2,
            "error 2:1: 80 cells where 81 were expected",
        ),
        (
            "long-line.txt",
            2,
            "error 2:1: 82 cells where 81 were expected",
        ),
        ("letter-in-line.txt", 2, "error 2:41: 'q'"),
        ("eight-rows.txt", 0, "8 rows where 9 were expected"),
        ("ragged.json", 0, "row 4 has 8 cells"),
        ("out-of-range.json", 0, "10 at r1c3"),
        (
            "spreadsheet-rounded.csv",
            0,
            "a spreadsheet turned the board into a number; save the column as text",
        ),
        ("count-mismatch.txt", 2, "3 boards announced, 2 found"),
        (
            "array-plus-one.npy",
            0,
            "values run from 1 to 10; try --encoding plus-one",
        ),
        ("empty.txt", 0, "no board found"),
        ("prose-only.txt", 0, "no board found"),
        (
            "csv-extra-comma.csv",
            2,
            "error 2:0: this row has 4 fields where the header has 3",
        ),
        (
            "csv-short-row.csv",
            1,
            "error 3:0: this row has 2 fields where the header has 3",
        ),
        (
            "csv81-cut.csv",
            0,
            "error 2:0: this row has 4 fields where the header has 81",
        ),
        (
            "csv-unclosed-quote.csv",
            3,
            "error 2:0: a quote on this line is not closed",
        ),
        (
            "json-missing-quote.json",
            0,
            "error 4:12: the object breaks here",
        ),
        ("two-puzzles-joined.txt", 1, "error 1:83: a second puzzle"),
        ("md-row-lost.md", 0, "8 rows where 9 were expected"),
        ("grid-ten-rows.txt", 0, "10 rows where 9 were expected"),
        ("frame-space-hash.txt", 0, "error 2:3: '#' at r1c1"),
        ("hash-in-row.txt", 0, "error 5:6: '#' at r5c6"),
        ("sheet-error-cell.csv", 0, "\"#N/A\" at r4c5"),
        ("xml-tag.xml", 1, "a board in the unknown element \"gme\""),
        (
            "board-as-number.xlsx",
            0,
            "the cell holds a rounded number, so format it as text",
        ),
        ("dict-count.parquet", 0, "damaged"),
        ("list-30M.parquet", 0, "the limit of 1 MiB for a record"),
    ] {
        let records = read(fs::read(data("refuse").join(name)).unwrap());
        assert_eq!(records.len(), boards + 1, "{name}: {records:?}");
        assert!(
            records.iter().any(|record| record.contains(words)),
            "{name}: {records:?}"
        );
    }
    let plus_one = Options {
        encoding: Some(Encoding::PlusOne),
        ..Options::default()
    };
    let records = read_with(
        fs::read(data("refuse/array-plus-one.npy")).unwrap(),
        &plus_one,
    );
    assert!(
        records.len() == 3
            && records
                .iter()
                .all(|record| record.len() == 81 && record.contains('.'))
    );
}

#[test]
fn rare_or_ambiguous_examples_give_their_boards_or_name_the_cause() {
    for name in ["decimal-scaled.parquet", "haskell-maybe.hs"] {
        let boards = fs::read_to_string(data(&format!("either/{name}.boards"))).unwrap();
        assert_eq!(
            read(fs::read(data("either").join(name)).unwrap()),
            Vec::from_iter(boards.lines())
        );
    }
    for (name, words) in [
        ("asp-facts.lp", "clues by row and column"),
        ("autocorrect-ellipsis.txt", "'…' at r1c6"),
        (
            "empty-16x16-spaced.txt",
            "could be one 16x16 board; settle it with --size",
        ),
        ("gnome-save.json", "clues by row and column"),
        ("ksudoku-save.xml", "only OpenSudoku's XML is read"),
        ("letter-o-blanks.txt", "'O' at r1c3"),
        (
            "libreoffice-at-B2-last-row-empty.csv",
            "spreadsheets drop an empty last one",
        ),
        (
            "libreoffice-last-column-empty.csv",
            "spreadsheets drop an empty last row or column",
        ),
        ("two-arrays.npy", "more data follows the array"),
        ("wrapped-lines.txt", "wrapped, join them"),
    ] {
        let records = read(fs::read(data("either").join(name)).unwrap());
        assert!(
            records.iter().any(|record| record.contains(words)),
            "{name}: {records:?}"
        );
    }
}

#[test]
fn boards_before_the_cut_of_an_archive_are_kept() {
    let records = read(fs::read(data("refuse/cut-off.txt.gz")).unwrap());
    let (last, boards) = records.split_last().unwrap();
    assert!(last.starts_with("stop: the archive ends early"));
    assert!(
        !boards.is_empty() && boards.iter().all(|board| board.len() == 81),
        "{boards:?}"
    );
}

#[test]
fn text_reads_the_same_however_it_is_saved() {
    let mut cases = Cases::default();
    for path in fs::read_dir(data("read"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let Some(text) = fs::read_to_string(&path)
            .ok()
            .filter(|_| path.extension().unwrap() != "boards")
        else {
            continue;
        };
        let boards = read(&text);
        let boards: Vec<&str> = boards.iter().map(String::as_str).collect();
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            cases.check(text.replace('\n', ending), &boards);
        }
        cases.check(text.trim_end_matches('\n'), &boards);
        cases.check(format!("\u{FEFF}\n\n{text}\n\n"), &boards);
        for marked in [format!("\u{FEFF}{text}"), text.clone()]
            .iter()
            .filter(|text| !text.starts_with('┌'))
        {
            cases.check(
                Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)),
                &boards,
            );
            cases.check(
                Vec::from_iter(marked.encode_utf16().flat_map(u16::to_be_bytes)),
                &boards,
            );
        }
        let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        zipped.write_all(text.as_bytes()).unwrap();
        cases.check(zipped.finish().unwrap(), &boards);
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    let mut cases = Cases::default();
    cases.check(b"BZh11AY&SY\0\0\0", &["stop bzip2"]);
    cases.check(
        b"\xFF\xFF\xFF\xFF\xB0\0\0\0\x10\0\0\0",
        &["stop an Arrow stream"],
    );
    cases.check(
        [&[0; 257][..], b"ustar\0"].concat(),
        &["stop a tar archive"],
    );
    cases.check(b"\x89PNG\r\n\x1a\n\0\0", &["stop an image"]);
    cases.check(b"\xFF\xD8\xFF\xE0\0\x10JFIF", &["stop an image"]);
    cases.check("<?xml version=\"1.0\"?>\n<svg></svg>", &["stop SVG image"]);
}
