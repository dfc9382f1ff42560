//! The XML in a workbook, as events of a bounded size and depth. It must be well formed to its end.

use super::problems::{beyond_record, damaged, from_library, too_large};
use crate::limits::{RECORD_BYTES, WORKBOOK_XML_LEVELS};
use crate::problem::Problem;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Error, Reader, XmlVersion};
use std::borrow::Cow;
use std::io::{BufReader, Read, Take};
use std::sync::Arc;

const INPUT_BYTES: usize = 64 << 10;
/// The parser keeps the names of all the open elements.
const NAME_BYTES: usize = 1 << 10;

pub struct Xml {
    reader: Reader<Take<BufReader<Box<dyn Read + Send>>>>,
    depth: usize,
    has_root: bool,
}

impl Xml {
    pub fn new(stream: Box<dyn Read + Send>) -> Self {
        let mut reader = Reader::from_reader(BufReader::with_capacity(INPUT_BYTES, stream).take(0));
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            depth: 0,
            has_root: false,
        }
    }

    /// How many elements are open.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many bytes have been parsed.
    pub fn position(&self) -> u64 {
        self.reader.buffer_position()
    }

    /// The next event, or `None` at the end. An empty element is a start and an end.
    pub fn next<'a>(&mut self, buffer: &'a mut Vec<u8>) -> Result<Option<Event<'a>>, Problem> {
        buffer.clear();
        self.reader.get_mut().set_limit(RECORD_BYTES as u64 + 1);
        let event = self.reader.read_event_into(buffer);
        if self.reader.get_ref().limit() == 0 {
            return Err(beyond_record("a text or a tag"));
        }
        let event = event.map_err(problem)?;
        match &event {
            Event::Start(_) if self.depth == WORKBOOK_XML_LEVELS => {
                return Err(too_large(&format!(
                    "nests its XML deeper than the limit of {WORKBOOK_XML_LEVELS} levels"
                )));
            }
            Event::Start(tag) if tag.name().as_ref().len() > NAME_BYTES => {
                return Err(damaged("an element's name is too long"));
            }
            Event::Start(_) => (self.depth, self.has_root) = (self.depth + 1, true),
            Event::End(_) => self.depth -= 1,
            Event::Eof if self.depth == 0 && self.has_root => return Ok(None),
            Event::Eof => return Err(damaged("one of its parts ends early")),
            _ => {}
        }
        Ok(Some(event))
    }
}

fn problem(error: Error) -> Problem {
    match error {
        Error::Io(error) => Arc::try_unwrap(error).map_or_else(from_library, Problem::from),
        error => from_library(error),
    }
}

/// Visits a tag's attributes, each with its whole name and its value.
pub fn attributes<'a>(
    tag: &'a BytesStart<'_>,
    mut visit: impl FnMut(&str, Cow<'a, str>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    // The check for a repeated name can take quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(from_library)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        visit(attribute.key.as_ref(), value.map_err(from_library)?)?;
    }
    Ok(())
}

/// Adds an event's text, if it has any, to `text`.
pub fn append_text(event: &Event<'_>, text: &mut String) -> Result<(), Problem> {
    match event {
        Event::Text(part) => text.push_str(&part.xml10_content()),
        Event::CData(part) => text.push_str(&part.xml10_content()),
        Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(from_library)? {
            Some(symbol) => text.push(symbol),
            None => text.push_str(
                quick_xml::escape::resolve_xml_entity(entity)
                    .ok_or_else(|| damaged("its XML has an unknown entity"))?,
            ),
        },
        _ => {}
    }
    Ok(())
}
