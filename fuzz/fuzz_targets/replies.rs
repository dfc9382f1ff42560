//! Any text as a reply or as one board: nothing panics, and a board that is found reads back as itself.

#![no_main]

use validoku::Shape;
use validoku_formats::{ReadOptions, read_answer, read_board};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let shape = Shape::of_size([9, 4, 9, 16][bytes.len() % 4]).unwrap();
    let boards = [
        read_answer(&text, shape),
        read_board(&text, &ReadOptions::default()).ok(),
    ];
    for board in boards.into_iter().flatten() {
        let line = board.to_string();
        assert_eq!(
            read_board(&line, &ReadOptions::default()).ok().as_ref(),
            Some(&board)
        );
        assert_eq!(
            read_answer(&format!("It is\n{line}\n"), board.shape()),
            Some(board)
        );
    }
});
