//! A record's own columns as text, whatever it was read from.

use crate::csv_row::RowSplitter;
use crate::stream::Batch;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;
use validoku_formats::internal::{
    Label, Record, Target, decode, variant_span, write_line, write_puzzle,
};

/// A name and a value.
pub(super) type Column = (String, String);

/// The columns of a record that is in no table.
pub(super) const PUZZLE: &str = "puzzle";
pub(super) const SOLUTION: &str = "solution";
const REST_OF_LINE: &str = "text";

/// What is kept of f-puzzles JSON beside its link.
const DESCRIPTIONS: [&str; 9] = [
    "title",
    "author",
    "ruleset",
    "id",
    "name",
    "source",
    "url",
    "date",
    "difficulty",
];

const SEPARATORS: [char; 8] = [',', ';', ':', '|', ' ', '\t', '\r', '\n'];

/// Divides records into columns.
#[derive(Default)]
pub(super) struct OwnColumns {
    splitter: RowSplitter,
}

impl OwnColumns {
    pub(super) fn of(&mut self, batch: &Batch, record: Record) -> Vec<Column> {
        let (heading, text) = (
            batch.chunk.heading(),
            decode(record.source.unwrap_or_default()),
        );
        let Some(delimiter) = heading.delimiter else {
            return match (of_object(&text), record.board) {
                (Some(columns), Ok(index))
                    if columns.iter().any(is_grid_of_objects)
                        && batch.chunk.has_own_rules(index) =>
                {
                    let kept = columns
                        .into_iter()
                        .filter(|column| DESCRIPTIONS.contains(&&*column.0));
                    of_line("", batch, record).into_iter().chain(kept).collect()
                }
                (columns, _) => columns.unwrap_or_else(|| of_line(&text, batch, record)),
            };
        };
        let mut values = self.splitter.fields(&text, delimiter, record);
        while values.len() > heading.names.len() && values.pop_if(|last| last.is_empty()).is_some()
        {
        }
        values.resize(values.len().max(heading.names.len()), String::new());
        let name = |index: usize| {
            heading
                .names
                .get(index)
                .cloned()
                .unwrap_or_else(|| (index + 1).to_string())
        };
        (0..).map(name).zip(values).collect()
    }
}

/// The keys of f-puzzles JSON mean nothing as columns, so a link takes their place.
fn is_grid_of_objects((name, value): &Column) -> bool {
    name == "grid" && value.contains('{')
}

/// A string gives its text, a null nothing, and any other value its JSON.
fn of_object(text: &str) -> Option<Vec<Column>> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<Column>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Vec<Column>, A::Error> {
            let mut columns = Vec::new();
            while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
                let string = serde_json::from_str::<Option<String>>(value.get());
                columns.push((
                    name,
                    string.map_or_else(|_| value.get().to_owned(), Option::unwrap_or_default),
                ));
            }
            Ok(columns)
        }
    }
    let object = Some(text).filter(|text| text.trim_start().starts_with('{'))?;
    serde_json::Deserializer::from_str(object)
        .deserialize_map(InOrder)
        .ok()
}

fn of_line(text: &str, batch: &Batch, record: Record) -> Vec<Column> {
    let Ok(index) = record.board else {
        return vec![(PUZZLE.into(), text.trim().into())];
    };
    let spelled = |digits: &[u8]| {
        let mut line = Vec::new();
        write_line(&mut line, digits);
        String::from_utf8_lossy(&line).into_owned()
    };
    let puzzle = batch.chunk.puzzle(index);
    let cells = puzzle.shape().cell_count();
    let mut text = text.to_owned();
    let written = match (batch.chunk.has_own_rules(index), variant_span(&text)) {
        (true, Some(span)) => String::from_iter(text.drain(span).filter(|c| !c.is_whitespace())),
        (true, None) => {
            let mut link = Vec::new();
            write_puzzle(&mut link, Target::Fpuzzles, false, &puzzle, Label::Absent);
            decode(link.trim_ascii()).into_owned()
        }
        _ if puzzle.has_marks() => puzzle.to_string(),
        _ => spelled(puzzle.board().digits()),
    };
    let lengths = [cells, written.len()];
    let mut columns = vec![(PUZZLE.into(), written)];
    match batch.chunk.label(index) {
        Label::Absent => {}
        Label::Digits(digits) => columns.push((SOLUTION.into(), spelled(digits))),
        Label::Damaged(text) => columns.push((SOLUTION.into(), text.into())),
    }
    let is_board =
        |word: &&str| lengths.contains(&word.trim_end_matches(SEPARATORS).chars().count());
    let (mut rest, mut boards_left) = (String::new(), columns.len());
    for word in text.split_inclusive(SEPARATORS) {
        if boards_left > 0 && is_board(&word) {
            boards_left -= 1;
        } else {
            rest += word;
        }
    }
    let rest = rest.trim_matches(SEPARATORS);
    columns.extend((!rest.is_empty()).then(|| (REST_OF_LINE.into(), rest.into())));
    columns
}
