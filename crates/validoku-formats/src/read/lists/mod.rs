//! Nested lists and objects: JSON, JSON Lines, and the literals and printed output of programming languages.

mod frame;
mod json;
mod lexer;
mod node;
mod parser;
mod records;
mod start;

pub use node::{Node, Value};
pub use records::{no_board, with_label};
pub use start::{first_start, is_unclosed};

use super::cell::{Mark, Place};
use super::draft::{BEYOND_ROW, Context, Draft};
use super::input::{Input, LineSpan};
use super::{ReadError, columns};
use parser::{DEEPEST, Event, Parser};
use records::Finder;

pub enum Found {
    Nothing,
    /// A list of cells that may be one row of a grid, and its line if that was asked for.
    Row(Vec<Mark>, Place, Vec<u8>),
    /// The records of a list, which may be none.
    Records(Vec<Draft>),
}

#[derive(Default)]
pub struct Lists {
    parser: Parser,
    finder: Finder,
    reading: bool,
    /// Whether the latest container has had a record.
    container_has_records: bool,
    /// How the latest line that was a whole record began.
    line_start: Option<[u8; 2]>,
}

impl Lists {
    /// Starts to parse from here to the end of the line on which the brackets close.
    pub fn begin(&mut self) {
        self.reading = true;
        self.line_start = None;
    }

    pub fn is_reading(&self) -> bool {
        self.reading
    }

    /// Whether the input is JSON Lines, in which every line is a record.
    pub fn comes_one_a_line(&self) -> bool {
        self.line_start == Some(*b"{\"")
    }

    pub fn step(&mut self, input: &mut Input, context: Context<'_>) -> Result<Found, ReadError> {
        Ok(match self.parser.next(input)? {
            Event::Value(node) => self.value(&node, context),
            Event::Opening(first, name) => {
                if name.is_some_and(|name| columns::is_label_name(&name))
                    && self.container_has_records
                {
                    return Err(ReadError::refused_at(input.line(), APART));
                }
                self.container_has_records = false;
                Found::Records(self.more(&first, context))
            }
            Event::More(Node {
                value: Value::Object(fields),
                ..
            }) if self.container_has_records
                && fields
                    .iter()
                    .any(|field| columns::is_label_name(&field.0) && !field.1.is_scalar()) =>
            {
                return Err(ReadError::refused_at(input.line(), APART));
            }
            Event::More(values) => Found::Records(self.more(&values, context)),
            Event::Unclosed(open) => Found::Records(self.unclosed(&open, context)),
            Event::End => {
                self.reading = false;
                Found::Nothing
            }
        })
    }

    /// The records that were complete when reading stopped in the middle of a list.
    pub fn finished_records(&mut self, context: Context<'_>) -> Vec<Draft> {
        let open = self.parser.give_up();
        self.finished(&open, context)
    }

    /// Reads and consumes a line that is one value, or one that was cut short among such lines.
    pub fn read_line(
        &mut self,
        input: &mut Input,
        span: LineSpan,
        context: Context<'_>,
    ) -> Result<Option<Found>, ReadError> {
        let (number, Some(&start)) = (input.line(), input.text(span).first_chunk()) else {
            return Ok(None);
        };
        let source = context.source(&input.buffered()[..span.next]);
        let among_records =
            |input: &mut Input, latest: Option<[u8; 2]>| -> Result<bool, ReadError> {
                let is_whole = |line: &[u8]| {
                    line.starts_with(&start)
                        && line.ends_with(if start[0] == b'{' { b"}" } else { b"]" })
                        && !is_unclosed(line)
                };
                Ok(latest == Some(start)
                    || input
                        .line_at(span.next)?
                        .is_some_and(|next| is_whole(input.text(next))))
            };
        let place = Place::new(number, 0);
        let found = match whole_value(input.text(span), number)
            .map(|node| self.value(&node, context))
        {
            Some(Found::Records(drafts))
                if drafts.is_empty()
                    && start[0] == b'{'
                    && (context.column().is_some() || among_records(input, self.line_start)?) =>
            {
                Found::Records(vec![no_board(place, context)])
            }
            Some(found) => found,
            None if is_unclosed(input.text(span))
                && matches!(&start, b"{\"" | b"[[")
                && among_records(input, self.line_start)? =>
            {
                Found::Records(vec![Draft::flaw(place, UNCLOSED)])
            }
            None => return Ok(None),
        };
        input.skip_line()?;
        Ok(Some(match found {
            Found::Row(marks, place, _) => Found::Row(marks, place, source),
            Found::Records(mut drafts) if drafts.len() == 1 => {
                self.line_start = Some(start);
                drafts[0].source = source;
                Found::Records(drafts)
            }
            found => found,
        }))
    }

    /// The records of a line that is one value.
    pub fn line_records(
        &mut self,
        line: &[u8],
        number: u64,
        context: Context<'_>,
    ) -> Option<Vec<Draft>> {
        Some(
            self.finder
                .records(&whole_value(line, number)?, false, context),
        )
    }

    fn value(&mut self, node: &Node, context: Context<'_>) -> Found {
        if let Some(marks) = node
            .row()
            .filter(|marks| (4..BEYOND_ROW).contains(&marks.len()))
        {
            return Found::Row(marks, node.place.whole_line(), Vec::new());
        }
        let mut drafts = self.finder.records(node, false, context);
        if drafts.is_empty() && node.cell_count() >= 12 && context.column().is_none() {
            drafts.push(Draft::flaw(
                node.place,
                "these lists have cells, but are not the rows of a board; check their brackets",
            ));
        } else if drafts.is_empty()
            && matches!(node.value, Value::Object(_))
            && self.finder.has_seen_objects()
        {
            drafts.push(no_board(node.place, context));
        }
        Found::Records(drafts)
    }

    fn more(&mut self, values: &Node, context: Context<'_>) -> Vec<Draft> {
        if let Value::List(items) = &values.value {
            return self
                .finder
                .entries(items, &mut self.container_has_records, context);
        }
        let drafts = self.finder.records(values, false, context);
        self.container_has_records |= !drafts.is_empty();
        drafts
    }

    /// Whole entries are records, but the rows and fields of one that was left open are not.
    fn finished(&mut self, open: &[Node], context: Context<'_>) -> Vec<Draft> {
        let lists = open
            .iter()
            .filter(|node| node.row().is_none() && node.board(false, context).is_none());
        lists
            .flat_map(|list| self.finder.entries(list.items(), &mut false, context))
            .collect()
    }

    fn unclosed(&mut self, open: &[Node], context: Context<'_>) -> Vec<Draft> {
        let mut drafts = self.finished(open, context);
        let has_cells = |node: &Node| node.cell_count() >= 4;
        let mut has_records = |node: &Node| !self.finder.records(node, false, context).is_empty();
        if self.container_has_records
            || open.iter().any(|node| has_cells(node) || has_records(node))
        {
            drafts.push(Draft::flaw(open[0].place, UNCLOSED));
        }
        drafts
    }
}

const UNCLOSED: &str = "this bracket is never closed: the record is cut short";
const APART: &str = "over 1 MiB, a list of solutions cannot be matched with a list of puzzles; save the table as JSON Lines, CSV or Parquet";

/// The value that is all of a line. Objects go through the strict parser where they can.
fn whole_value(line: &[u8], number: u64) -> Option<Node> {
    if let Some(node) = line
        .starts_with(b"{")
        .then(|| json::parse(line, Place::new(number, 0), DEEPEST))
        .flatten()
    {
        return Some(node);
    }
    let (mut parser, mut input) = (Parser::default(), Input::of_bytes(line, number));
    match (parser.next(&mut input), parser.next(&mut input)) {
        (Ok(Event::Value(node)), Ok(Event::End)) => Some(node),
        _ => None,
    }
}
