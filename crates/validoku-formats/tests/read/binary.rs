//! Arrays and Parquet tables, as NumPy and pyarrow write them. `tests/data/binary/make.py` makes the files.

use crate::support::*;
use std::fs;
use validoku_formats::Encoding;
use validoku_formats::internal::Options;

fn check(name: &str, options: &Options, expected: &[&str]) {
    let path = data("binary").join(name);
    assert_eq!(
        drain(from_file(&path, options), 100, false),
        expected,
        "{name}"
    );
    assert_eq!(
        drain(from_file(&path, options).without_fast_path(), 1, false),
        expected,
        "{name}"
    );
    Cases::with(options.clone()).check(fs::read(path).unwrap(), expected);
}

#[test]
fn arrays_of_every_type_and_order() {
    let plain = Options::default();
    for name in [
        "big-endian",
        "float16",
        "minus-one",
        "column-major",
        "one-hot-column-major",
        "strings",
        "characters",
    ] {
        check(&format!("{name}.npy"), &plain, &[PUZZLE, OTHER]);
    }
    check("single.npy", &plain, &[PUZZLE]);
    check("single-flat.npy", &plain, &[PUZZLE]);
    let doubt = "note 0: this is read as sixteen 4x4 boards, and could be one 16x16 board; settle it with --size ";
    check(
        "sixteen-small.npy",
        &plain,
        &[&["1234............"; 16][..], &[doubt]].concat(),
    );
    check(
        "sixteen-large.npy",
        &plain,
        &[&"123G............".repeat(16)],
    );
    check(
        "zero-based.npy",
        &Options {
            encoding: Some(Encoding::ZeroBased),
            ..plain
        },
        &[PUZZLE, OTHER],
    );
}

#[test]
fn damaged_arrays_name_the_cause() {
    let file = |name: &str| fs::read(data("binary").join(name)).unwrap();
    let mut cases = Cases::default();
    cases.check(
        file("zero-based.npy"),
        &["stop values run from -1 to 8; try --encoding zero-based"],
    );
    cases.check(file("fraction.npy"), &["error 5.5 at r1c1", OTHER]);
    cases.check(file("objects.npy"), &["stop astype"]);
    cases.check(
        &file("big-endian.npy")[..400],
        &[PUZZLE, "stop ends early, after 1 of its 2 boards"],
    );
    cases.check(&file("column-major.npy")[..200], &["stop ends early"]);
    for length in 6..128 {
        cases.check(&file("big-endian.npy")[..length], &["stop "]);
    }
    cases.check(&file("snappy.parquet")[..600], &["stop cut off"]);
}

#[test]
fn parquet_in_every_compression_and_layout() {
    let pair = format!("{PUZZLE} {SOLUTION}");
    for name in [
        "snappy",
        "gzip",
        "brotli",
        "lz4",
        "zstd",
        "lists",
        "nested-lists",
        "struct",
    ] {
        check(
            &format!("{name}.parquet"),
            &with_labels(),
            &[&pair, OTHER, &pair],
        );
    }
    check("across.parquet", &with_labels(), &["1234............"; 2]);
    Cases::default().check(
        fs::read(data("binary/null.parquet")).unwrap(),
        &[PUZZLE, "error missing", OTHER],
    );
}
