//! OpenSudoku XML: a board in the `data` attribute of each `game` element.

use super::cell::Place;
use super::draft::{Context, Draft, RECORD_LIMIT, TOO_LONG};
use super::input::Input;
use super::reader::Records;
use super::{ReadError, field};
use quick_xml::events::{BytesStart, Event};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

/// Whether the first line that is not empty starts an XML document.
pub fn is_xml(input: &mut Input) -> bool {
    let mut offset = 0;
    while let Ok(Some(span)) = input.line_at(offset) {
        let line = input.text(span).trim_ascii_start();
        if !line.is_empty() || span.next > 4096 {
            return [&b"<?xml"[..], b"<opensudoku", b"<!--", b"<game "]
                .iter()
                .any(|start| line.starts_with(start));
        }
        offset = span.next;
    }
    false
}

pub struct Xml {
    reader: quick_xml::Reader<Limited>,
    event: Vec<u8>,
    /// The elements that are open.
    depth: usize,
}

impl Xml {
    pub fn new(input: Input) -> Self {
        Self {
            reader: quick_xml::Reader::from_reader(Limited { input, left: 0 }),
            event: Vec::new(),
            depth: 0,
        }
    }
}

impl Records for Xml {
    fn step(&mut self, context: Context<'_>, out: &mut VecDeque<Draft>) -> Result<bool, ReadError> {
        self.event.clear();
        self.reader.get_mut().left = RECORD_LIMIT;
        let line = self.reader.get_ref().input.line();
        let refused = |message: &str| ReadError::refused_at(line, message);
        let event = self
            .reader
            .read_event_into(&mut self.event)
            .map_err(|error| match error {
                quick_xml::Error::Io(error) => refused(&error.to_string()),
                error => refused(&format!(
                    "the XML is damaged: {}",
                    error.to_string().chars().take(120).collect::<String>()
                )),
            })?;
        match &event {
            Event::Start(_) if self.depth == 16 => {
                return Err(refused("elements are nested more than 16 levels deep"));
            }
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::Eof if self.depth > 0 => return Err(refused("the XML ends early")),
            Event::Eof => return Ok(false),
            _ => {}
        }
        if let Event::Start(element) | Event::Empty(element) = &event {
            match element.name().0 {
                "svg" => {
                    return Err(refused(
                        "this is an SVG image, which is not read; type the board as text",
                    ));
                }
                "Workbook" => {
                    return Err(refused(
                        "this is an XML workbook, which is not read; save the sheet as CSV",
                    ));
                }
                name if name.eq_ignore_ascii_case("game") => {
                    out.push_back(game(element, Place::new(line, 0), context))
                }
                _ => {}
            }
        }
        Ok(true)
    }
}

fn game(element: &BytesStart<'_>, place: Place, context: Context<'_>) -> Draft {
    match element.try_get_attribute("data") {
        Ok(Some(data)) => Draft::new(place, field::required_board_in(&data.value, place, context)),
        Ok(None) => Draft::flaw(place, "this game has no data attribute"),
        Err(error) => Draft::flaw(place, format!("the XML is damaged: {error}")),
    }
}

/// Stops the parser from gathering more than a record's worth of text for one event.
struct Limited {
    input: Input,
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
            return Err(io::Error::other(TOO_LONG));
        }
        if self.input.buffered().is_empty() {
            self.input.fill().map_err(io::Error::other)?;
        }
        let text = self.input.buffered();
        Ok(&text[..text.len().min(self.left)])
    }

    fn consume(&mut self, bytes: usize) {
        self.left = self.left.saturating_sub(bytes);
        self.input.consume(bytes);
    }
}
