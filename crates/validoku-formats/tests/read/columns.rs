//! Records that are not lines, with all their columns.

use crate::support::{data, from_file};
use validoku_formats::internal::{Chunk, ChunkReader, Options};

fn all_columns() -> Options {
    Options {
        source: true,
        all_columns: true,
        ..Options::default()
    }
}

fn texts(mut reader: ChunkReader) -> Vec<String> {
    let (mut chunk, mut texts) = (Chunk::default(), Vec::new());
    while reader.read_chunk(&mut chunk, 100).unwrap() {
        let sources = chunk
            .records()
            .map(|record| record.source.unwrap_or_default());
        texts.extend(sources.map(|text| String::from_utf8_lossy(text).trim_end().to_owned()));
    }
    texts
}

#[test]
#[cfg(feature = "parquet")]
fn a_parquet_row_keeps_its_types_and_nesting() {
    let first = concat!(
        r#"{"id":4611686018427387905,"puzzle":"0030400000100002","code":"07","rating":1.1,"used":true,"price":12.5,"#,
        r#""day":"2024-02-29","at":"2024-02-29T12:30:01.500Z","local":"2024-02-29T12:30:01.500","hash":"ff00","#,
        r#""tags":["a",null],"book":{"page":120,"item":"x"},"#,
        r#""chat":[{"role":"user","content":"Hi"},{"role":"assistant","content":"Yes?"}]}"#
    );
    let second = concat!(
        r#"{"id":7,"puzzle":"1000000000000000","code":null,"rating":null,"used":false,"price":-0.01,"#,
        r#""day":"1969-12-31","at":null,"local":null,"hash":"ok","tags":[],"book":{"page":3,"item":"y"},"chat":null}"#
    );
    assert_eq!(
        texts(from_file(&data("columns/types.parquet"), &all_columns())),
        [first, second]
    );
}

#[test]
#[cfg(feature = "workbooks")]
fn a_sheet_keeps_its_dates() {
    assert_eq!(
        texts(from_file(&data("columns/dates.xlsx"), &all_columns())),
        [
            "1,2024-02-29,0030400000100002",
            "2,2024-02-29T12:30:01,1000000000000000"
        ]
    );
}

#[test]
fn an_object_in_a_list_keeps_its_own_text() {
    let object =
        r#"{"id":1e2,"code":"07","ok":true,"book":{"page":120},"puzzle":"..3.4.....1....2"}"#;
    let (spread, no_board) = (object.replace(',', ",\r\n  "), r#"{"id":3}"#);
    // The longest list is beyond the limit of a record, and is read an entry at a time.
    for (entry, count) in [(object, 2), (&spread, 2), (object, 14_000)] {
        let list = format!("[{},{no_board}]", vec![entry; count].join(","));
        for text in [format!(r#"{{"puzzles":{list}}}"#), list] {
            let expected = [vec![object; count], vec![no_board]].concat();
            assert!(
                texts(ChunkReader::from_text(&text, &all_columns())) == expected,
                "{count} of {entry}"
            );
        }
    }
}

#[test]
fn only_lines_have_text_unless_all_columns_are_asked_for() {
    let options = Options {
        source: true,
        ..Options::default()
    };
    let list = "[\n{\"id\":1,\"puzzle\":\"..3.4.....1....2\"}\n]";
    assert_eq!(texts(ChunkReader::from_text(list, &options)), [""]);
}
