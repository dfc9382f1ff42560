use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use validoku_formats::Problem;
use validoku_formats::internal::{Chunk, ChunkReader, Label, Options, Stream, write_line};

pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
pub const OTHER: &str =
    "4.....7........6...15.3...2..6.9.47..3.2.4.9....3.8...8....9.........82.1.......5";

pub const SMALL: &str = "1..4.4....4.4.21";

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/data")
        .join(name)
}

pub fn with_labels() -> Options {
    Options {
        labels: true,
        ..Options::default()
    }
}

pub fn line_of(digits: &[u8]) -> String {
    let mut line = Vec::new();
    write_line(&mut line, digits);
    String::from_utf8(line).unwrap()
}

/// A problem as the command words it.
fn worded(problem: &Problem) -> String {
    problem.wording(|setting| {
        format!(
            "--{} {}",
            setting.name(),
            setting.value().unwrap_or_default()
        )
    })
}

pub fn from_stream(bytes: impl Read + Send + 'static, options: &Options) -> ChunkReader {
    ChunkReader::new(Stream::new(bytes), options)
}

pub fn from_file(path: &Path, options: &Options) -> ChunkReader {
    ChunkReader::new(
        Stream::seekable(std::fs::File::open(path).unwrap()).unwrap(),
        options,
    )
}

/// All that a reader gives, a string a record: `BOARD`, `BOARD LABEL` or `error LINE:COLUMN: ...`, and at the end
/// perhaps `stop: ...` and `note LINE: ...`. With `detail`, each record has its number, line and source too.
pub fn drain(reader: ChunkReader, max_records: usize, detail: bool) -> Vec<String> {
    drain_watching(reader, max_records, detail, |_| {})
}

/// The same, showing each chunk to `watch`.
pub fn drain_watching(
    mut reader: ChunkReader,
    max_records: usize,
    detail: bool,
    mut watch: impl FnMut(&Chunk),
) -> Vec<String> {
    let (mut chunk, mut records) = (Chunk::default(), Vec::new());
    loop {
        match reader.read_chunk(&mut chunk, max_records) {
            Ok(true) => assert!(chunk.len() <= max_records),
            Ok(false) => return records,
            Err(error) => records.push(format!("stop: {}", worded(&error))),
        }
        watch(&chunk);
        for record in chunk.records() {
            let mut text = match record.board {
                Ok(index) => match (chunk.boards().get(index).unwrap(), chunk.label(index)) {
                    (board, Label::Absent) => board.to_string(),
                    (board, Label::Digits(digits)) => format!("{board} {}", line_of(digits)),
                    (board, Label::Damaged(text)) => format!("{board} damaged {text}"),
                },
                Err(error) => format!(
                    "error {}:{}: {}",
                    error.place().line().unwrap_or(0),
                    error.place().column().unwrap_or(0),
                    worded(error)
                ),
            };
            if detail {
                text += &format!(
                    " #{} {:?} {:?}",
                    record.number,
                    record.line,
                    record.source.map(String::from_utf8_lossy)
                );
            }
            records.push(text);
        }
        let line = |note: &Problem| note.place().line().unwrap_or(0);
        records.extend(
            chunk
                .notes()
                .iter()
                .map(|note| format!("note {}: {}", line(note), worded(note))),
        );
    }
}

pub fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    drain(
        from_stream(Cursor::new(bytes.as_ref().to_vec()), options),
        100,
        false,
    )
}

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with(bytes, &Options::default())
}

/// Gives its bytes a few at a time, as a slow pipe does.
pub struct Trickle(pub Cursor<Vec<u8>>, pub usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// Spells cells with a blank mark and a separator, the way a row or a flat board is written.
pub fn spell(cells: &str, blank: &str, separator: &str) -> String {
    let cell = |c: char| {
        if c == '.' {
            blank.to_owned()
        } else {
            c.to_string()
        }
    };
    cells.chars().map(cell).collect::<Vec<_>>().join(separator)
}

/// Writes each row of a board, given its number from 1, and joins them.
pub fn rows(board: &str, separator: &str, write: impl Fn(usize, &str) -> String) -> String {
    let size = board.len().isqrt();
    (0..size)
        .map(|row| write(row + 1, &board[row * size..][..size]))
        .collect::<Vec<_>>()
        .join(separator)
}

/// A row a line.
pub fn grid(board: &str, blank: &str, separator: &str) -> String {
    rows(board, "\n", |_, row| spell(row, blank, separator)) + "\n"
}

/// A list of lists.
pub fn nested(board: &str, blank: &str) -> String {
    format!(
        "[{}]",
        rows(board, ", ", |_, row| format!(
            "[{}]",
            spell(row, blank, ", ")
        ))
    )
}

/// Checks many inputs, and reports every one that fails. A record that is expected as `error ...`, `stop ...` or `note ...` need
/// only contain the rest of those words.
#[derive(Default)]
pub struct Cases {
    pub options: Options,
    failures: Vec<String>,
}

impl Cases {
    pub fn with(options: Options) -> Self {
        Self {
            options,
            failures: Vec::new(),
        }
    }

    pub fn check(&mut self, text: impl AsRef<[u8]>, expected: &[&str]) {
        let text = text.as_ref();
        let found = read_with(text, &self.options);
        let matches = |(found, expected): (&String, &&str)| match expected.split_once(' ') {
            Some((kind @ ("error" | "stop" | "note"), words)) => {
                found.starts_with(kind) && found.contains(words)
            }
            _ => found == expected,
        };
        let trickled = drain(
            from_stream(Trickle(Cursor::new(text.to_vec()), 1), &self.options),
            1,
            false,
        );
        if found.len() != expected.len()
            || !found.iter().zip(expected).all(matches)
            || trickled != found
        {
            let text: String = String::from_utf8_lossy(text).chars().take(330).collect();
            let trickled = if trickled == found {
                String::new()
            } else {
                format!("byte by byte {trickled:?}")
            };
            self.failures.push(format!(
                "{text}\n  gave {found:?}\n  not  {expected:?} {trickled}\n"
            ));
        }
    }
}

impl Drop for Cases {
    fn drop(&mut self) {
        assert!(
            self.failures.is_empty() || std::thread::panicking(),
            "\n{}",
            self.failures.join("\n")
        );
    }
}
