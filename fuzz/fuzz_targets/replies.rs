//! Any text as a reply or as one board: nothing panics, and a board that is found reads back as itself.

#![no_main]

use validoku::Shape;
use validoku_formats::internal::{Options, read_answer, read_one};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let shape = Shape::of_size([9, 4, 9, 16][bytes.len() % 4]).unwrap();
    let boards = [
        read_answer(&text, shape),
        read_one(&text, &Options::default()).ok(),
    ];
    for board in boards.into_iter().flatten() {
        let line = board.to_string();
        assert_eq!(
            read_one(&line, &Options::default()).as_ref(),
            Ok(&board)
        );
        assert_eq!(
            read_answer(&format!("It is\n{line}\n"), board.shape()),
            Some(board)
        );
    }
});
