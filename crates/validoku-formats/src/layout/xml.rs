//! OpenSudoku XML: a board in the `data` attribute of each `game` element.

use super::records::Records;
use crate::account::{Account, Form};
use crate::cells::symbol::{Symbol, WrittenCell};
use crate::cells::written::Cells;
use crate::context::Context;
use crate::draft::Draft;
use crate::free_form::{field, marks};
use crate::limits::{LEVELS, RECORD_BYTES};
use crate::names::is_label_name;
use crate::place::Position;
use crate::problem::{Problem, ProblemKind, excerpt};
use crate::unwrap::buffer::{TextBuffer, decode};
use crate::value::Value;
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufRead, Read};

/// How far into a file its first element is sought.
const PROLOGUE_BYTES: usize = 4096;

/// Whether the text is an XML document, and not a page of HTML or a text that starts with a comment.
pub fn is_xml(input: &mut TextBuffer) -> bool {
    let mut offset = 0;
    while offset < PROLOGUE_BYTES
        && let Some(span) = input.line_for_plan(offset, true)
    {
        offset = span.next;
        let text = decode(&input.buffered()[..span.end.min(PROLOGUE_BYTES)]).to_ascii_lowercase();
        let mut rest = text.trim_start();
        let is_declared = rest.starts_with("<?xml");
        while rest.starts_with("<?") || rest.starts_with("<!") {
            let end = if rest.starts_with("<!--") { "-->" } else { ">" };
            rest = rest
                .split_once(end)
                .map_or("", |(_, after)| after.trim_start());
        }
        if !rest.is_empty() {
            let is_known = ["<opensudoku", "<game ", "<ksudoku", "<svg"]
                .iter()
                .any(|root| rest.starts_with(root));
            return is_known || (is_declared && !rest.starts_with("<html"));
        }
    }
    input.buffered().trim_ascii_start().starts_with(b"<?xml")
}

pub struct Xml {
    reader: quick_xml::Reader<Limited>,
    event: Vec<u8>,
    /// The elements that are open.
    open: Vec<String>,
}

impl Xml {
    pub fn new(input: TextBuffer) -> Self {
        Self {
            reader: quick_xml::Reader::from_reader(Limited { input, left: 0 }),
            event: Vec::new(),
            open: Vec::new(),
        }
    }
}

impl Records for Xml {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        self.event.clear();
        self.reader.get_mut().left = RECORD_BYTES;
        let at = self.reader.get_ref().input.line_position();
        let event = self
            .reader
            .read_event_into(&mut self.event)
            .map_err(|error| match error {
                quick_xml::Error::Io(error) => {
                    let inner = error
                        .get_ref()
                        .and_then(|inner| inner.downcast_ref::<Problem>());
                    inner.cloned().unwrap_or_else(|| damaged(error)).at(at)
                }
                error => damaged(error).at(at),
            })?;
        match &event {
            Event::Start(element) | Event::Empty(element) => {
                out.add_all(
                    Form::Xml,
                    record(element, at, context).map_err(|problem| problem.at(at))?,
                );
            }
            Event::Text(text) => {
                out.add_all(Form::Xml, stray_board(text, self.open.last(), at, context))
            }
            Event::CData(text) => {
                out.add_all(Form::Xml, stray_board(text, self.open.last(), at, context))
            }
            Event::End(_) => drop(self.open.pop()),
            Event::Eof if !self.open.is_empty() => {
                return Err(Problem::damaged("the XML ends early").at(at));
            }
            Event::Eof => return Ok(false),
            _ => {}
        }
        if let Event::Start(element) = &event {
            self.open.push(element.name().0.chars().take(64).collect());
        }
        if self.open.len() > LEVELS {
            Err(Problem::too_deep().at(at))
        } else {
            Ok(true)
        }
    }
}

fn damaged(error: impl ToString) -> Problem {
    Problem::damaged(format!(
        "the XML is damaged: {}",
        String::from_iter(error.to_string().chars().take(120))
    ))
}

/// The record of a game, or the error of another element that has a board.
fn record(
    element: &BytesStart<'_>,
    at: Position,
    context: Context<'_>,
) -> Result<Option<Draft>, Problem> {
    let name = element.name().0;
    match name {
        "svg" => {
            return Err(Problem::new(
                ProblemKind::NotText,
                "this is an SVG image, which is not read",
            )
            .with_advice("type the board as text"));
        }
        "Workbook" | "office:document" => {
            return Err(
                Problem::unsupported("this is an XML workbook, which is not read")
                    .with_advice("save it as xlsx, ods or CSV"),
            );
        }
        _ => {}
    }
    let mut attributes = Vec::new();
    for attribute in element.attributes() {
        let attribute = match attribute {
            Ok(attribute) => attribute,
            Err(error) => return Ok(Some(Draft::error(at, damaged(error)))),
        };
        let value = quick_xml::escape::unescape(&attribute.value)
            .map_or_else(|_| attribute.value.to_string(), String::from);
        attributes.push((attribute.key.0, value));
    }
    let data = attributes
        .iter()
        .find(|(key, _)| *key == "data")
        .filter(|_| name.eq_ignore_ascii_case("game"));
    let Some((_, data)) = data else {
        let name = name.to_owned();
        return Ok(attributes
            .iter()
            .map(|(_, value)| value)
            .chain([&name])
            .find_map(|text| stray_board(text, Some(&name), at, context))
            .or_else(|| {
                let problem = Problem::misfit(
                    "this game has no data attribute, and only OpenSudoku's XML is read",
                );
                name.eq_ignore_ascii_case("game")
                    .then(|| Draft::error(at, problem))
            }));
    };
    let draft = saved_game(data, at).unwrap_or_else(|| field::required_board_in(data, at, context));
    Ok(Some(
        match attributes.iter().find(|(key, _)| is_label_name(key)) {
            Some((_, label)) => draft.with_solution(context, || {
                field::label_of(&Value::of_text(label).into(), context)
            }),
            None => draft,
        },
    ))
}

/// The app's own form of a game: for each cell its digit, its notes, and whether the player may change it.
fn saved_game(data: &str, at: Position) -> Option<Draft> {
    let body = match data.strip_prefix("version:") {
        Some(versioned) => versioned
            .trim_start()
            .trim_start_matches(|c: char| c.is_ascii_digit()),
        None => data,
    };
    let fields = Vec::from_iter(body.trim().trim_end_matches('|').split('|'));
    if body.len() == data.len() && fields.len() != 3 * 81 {
        return None;
    }
    let version = data[..data.len() - body.len()]
        .trim_start_matches("version:")
        .trim();
    let has_bits = !matches!(version, "" | "1");
    let cell = |fields: &[&str]| match *fields {
        [digit, notes, editable @ ("0" | "1")] if !digit.is_empty() => Some(WrittenCell {
            in_string: true,
            entered: editable == "1",
            notes: marks::notes::of_open_sudoku(notes, has_bits),
            ..WrittenCell::new(Symbol::of_cell(digit), at)
        }),
        _ => None,
    };
    Some(match fields.chunks(3).map(cell).collect() {
        Some(cells) => Draft::new(at, Cells::of_written(cells)),
        None => Draft::error(
            at,
            Problem::not_a_board(
                "this saved game does not have a digit, notes and a flag for each cell",
            ),
        ),
    })
}

fn stray_board(
    text: &str,
    element: Option<&String>,
    at: Position,
    context: Context<'_>,
) -> Option<Draft> {
    let is_solution = element.is_some_and(|name| is_label_name(name));
    let found = (!is_solution && text.trim().len() >= 16)
        .then(|| field::board_in(text, at, context))
        .flatten();
    let is_game = text.starts_with("version:") && text.contains('|');
    (found.is_some() || is_game).then(|| {
        let element = excerpt(element.map_or("", String::as_str));
        let problem = Problem::misfit(format!("a board in the unknown element {element}"));
        Draft::error(
            at,
            problem.with_advice("only the data of a <game> is read, so copy the board out as text"),
        )
    })
}

/// Stops the parser from gathering more than a record's worth of text for one event.
struct Limited {
    input: TextBuffer,
    left: usize,
}

impl Read for Limited {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?
            .read(buffer)
            .inspect(|&count| self.consume(count))
    }
}

impl BufRead for Limited {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.left == 0 {
            return Err(Problem::too_long().into());
        }
        if self.input.buffered().is_empty() {
            self.input.fill()?;
        }
        let text = self.input.buffered();
        Ok(&text[..text.len().min(self.left)])
    }

    fn consume(&mut self, bytes: usize) {
        self.left = self.left.saturating_sub(bytes);
        self.input.consume(bytes);
    }
}
