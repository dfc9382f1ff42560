//! Any text as a variant puzzle: nothing panics, and a puzzle that is found is written so that it reads back.

#![no_main]

use validoku_formats::internal::{Label, Target, read_regions, write_puzzle};
use validoku_formats::{ReadOptions, read_puzzle};

fn read_and_write(text: &str) {
    let Ok(puzzle) = read_puzzle(text, &ReadOptions::default()) else {
        return;
    };
    let again = |target| {
        let mut out = Vec::new();
        write_puzzle(&mut out, target, false, &puzzle, Label::Absent);
        read_puzzle(&String::from_utf8(out).unwrap(), &ReadOptions::default()).unwrap()
    };
    if puzzle.rules().is_some() {
        assert_eq!(again(Target::Json).rules(), puzzle.rules());
    }
    let linked = again(Target::Fpuzzles);
    assert_eq!(
        (linked.board().digits(), linked.is_valid()),
        (puzzle.board().digits(), puzzle.is_valid())
    );
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    read_and_write(&text);
    // Changing a byte of a link spoils the rest, so JSON reaches the reader of links only by being packed here.
    if text.starts_with('{') {
        read_and_write(&format!("fpuzzles{}", lz_str::compress_to_base64(&*text)));
    }
    if let Ok(map) = read_regions(&text) {
        assert_eq!(read_regions(&map.to_string()), Ok(map));
    }
});
