//! A pass over the parts of an xlsx file before the library sees them.
//!
//! The library keeps every string and style, buffers a text of any length, and stops reading a part before its
//! checksum. So each part that it could open is first read to its end here, and what it will keep is leased.

use super::problems::{
    beyond_record, check_distinct, check_sheet_count, check_xml_size, damaged, from_library,
    too_large,
};
use super::xml::Xml;
use crate::limits::{RECORD_BYTES, WORKBOOK_DIRECTORY_BYTES};
use crate::problem::Problem;
use crate::unwrap::memory::Lease;
use crate::unwrap::zip::Archive;
use quick_xml::events::{BytesStart, Event};
use std::collections::HashSet;

/// The library opens these by name, and keeps up to a few times their size.
const STYLE_PARTS: [&str; 2] = ["styles.xml", "theme1.xml"];
const STRINGS_PART: &str = "sharedstrings.xml";
/// More than the library keeps for a style, a sheet or the like, without its strings.
const ITEM_BYTES: usize = 640;

/// Names are compared as the library compares them.
pub fn normal_name(name: &str) -> String {
    name.to_ascii_lowercase().replace('\\', "/")
}

pub fn check(archive: &mut Archive, lease: &mut Lease) -> Result<(), Problem> {
    if archive.directory_size() > WORKBOOK_DIRECTORY_BYTES as u64 {
        let most = WORKBOOK_DIRECTORY_BYTES >> 20;
        return Err(too_large(&format!(
            "has a list of parts larger than the limit of {most} MiB"
        )));
    }
    let names: Vec<String> = archive
        .names()
        .iter()
        .map(|name| normal_name(name))
        .collect();
    check_distinct(&names)?;
    let mut survey = Survey::new(lease);
    let (relations, others): (Vec<_>, Vec<_>) =
        (0..names.len()).partition(|&index| names[index].ends_with(".rels"));
    survey.parts(archive, &relations)?;
    let mut opened = Vec::new();
    for index in others {
        let file = file_name(&names[index]);
        if STYLE_PARTS.contains(&file) {
            check_xml_size(archive.size(index))?;
            survey.lease.grow(2 * archive.size(index) as usize)?;
        } else if file != STRINGS_PART && !survey.targets.contains(file) {
            continue;
        }
        opened.push(index);
    }
    survey.parts(archive, &opened)?;
    survey.lease_copies()
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The elements that the library holds in memory whole.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    Cell,
    SharedString,
    /// A font or a number format, which is copied into each style that uses it.
    StylePiece,
    Style,
    /// Its path is copied into each sheet that uses it.
    Relation,
    Sheet,
    Other,
}

impl Held {
    fn of(tag: &BytesStart<'_>) -> Option<Self> {
        Some(match tag.local_name().as_ref() {
            "c" => Self::Cell,
            "si" => Self::SharedString,
            "font" | "numFmt" => Self::StylePiece,
            "xf" => Self::Style,
            "Relationship" => Self::Relation,
            "sheet" => Self::Sheet,
            "fill" | "border" | "definedName" => Self::Other,
            _ => return None,
        })
    }
}

/// A held element that is open.
struct Open {
    kind: Held,
    depth: usize,
    start: u64,
    text_bytes: usize,
    /// How many texts it is joined from. Room for several is doubled as it grows.
    pieces: usize,
    is_string_index: bool,
}

struct Survey<'a> {
    lease: &'a mut Lease,
    /// The file names of the workbook and its worksheets, which can be anything.
    targets: HashSet<String>,
    xml_bytes: u64,
    strings: usize,
    styles: usize,
    sheets: usize,
    longest_style_piece: usize,
    longest_relation: usize,
}

impl<'a> Survey<'a> {
    fn new(lease: &'a mut Lease) -> Self {
        Self {
            lease,
            targets: HashSet::new(),
            xml_bytes: 0,
            strings: 0,
            styles: 0,
            sheets: 0,
            longest_style_piece: 0,
            longest_relation: 0,
        }
    }

    fn parts(&mut self, archive: &mut Archive, indices: &[usize]) -> Result<(), Problem> {
        let sizes = indices.iter().map(|&index| archive.size(index));
        self.xml_bytes = sizes.fold(self.xml_bytes, u64::saturating_add);
        check_xml_size(self.xml_bytes)?;
        indices
            .iter()
            .try_for_each(|&index| self.part(Xml::new(archive.member(index)?)))
    }

    fn part(&mut self, mut xml: Xml) -> Result<(), Problem> {
        let (mut buffer, mut open, mut start) = (Vec::new(), Vec::<Open>::new(), 0);
        let mut is_in_value = false;
        while let Some(event) = xml.next(&mut buffer)? {
            let end = xml.position();
            if open
                .first()
                .is_some_and(|outer| end - outer.start > RECORD_BYTES as u64)
            {
                return Err(beyond_record("a cell or an element"));
            }
            match &event {
                Event::Start(tag) => {
                    is_in_value = tag.local_name().as_ref() == "v";
                    if let Some(kind) = Held::of(tag) {
                        if kind == Held::Relation {
                            self.note_target(tag)?;
                        }
                        open.push(Open {
                            kind,
                            depth: xml.depth(),
                            start,
                            text_bytes: 0,
                            pieces: 0,
                            is_string_index: kind == Held::Cell
                                && tag.attributes_raw().contains(" t=\"s\""),
                        });
                    }
                }
                Event::End(_) => {
                    is_in_value = false;
                    if let Some(element) = open.pop_if(|element| element.depth > xml.depth()) {
                        self.close(&element, (end - element.start) as usize)?;
                    }
                }
                // The library would take any other index for 0.
                Event::Text(text)
                    if is_in_value
                        && open.last().is_some_and(|cell| cell.is_string_index)
                        && text.trim_ascii().parse::<u32>().is_err() =>
                {
                    return Err(damaged("a cell names a string that is not there"));
                }
                _ => {
                    for element in &mut open {
                        element.text_bytes += (end - start) as usize;
                        element.pieces += 1;
                    }
                }
            }
            start = end;
        }
        Ok(())
    }

    fn note_target(&mut self, tag: &BytesStart<'_>) -> Result<(), Problem> {
        let (mut is_opened, mut files) = (false, Vec::new());
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(from_library)?;
            match (attribute.key.local_name().as_ref(), &*attribute.value) {
                ("Type", kind) => {
                    is_opened |= kind.ends_with("worksheet") || kind.ends_with("officeDocument")
                }
                ("Target", path) => files.push(file_name(&normal_name(path)).to_owned()),
                _ => {}
            }
        }
        // Any other name could mean one part here and another to the library.
        let is_plain = |file: &String| !file.is_empty() && file.is_ascii() && !file.contains('&');
        if is_opened {
            if files.is_empty() || !files.iter().all(is_plain) {
                return Err(damaged("one of its parts has a name that it cannot have"));
            }
            self.lease.grow(files.len() * ITEM_BYTES)?;
            self.targets.extend(files);
        }
        Ok(())
    }

    fn close(&mut self, element: &Open, bytes: usize) -> Result<(), Problem> {
        match element.kind {
            Held::Cell => return Ok(()),
            Held::SharedString => return self.lease_string(element),
            Held::StylePiece => self.longest_style_piece = self.longest_style_piece.max(bytes),
            Held::Relation => self.longest_relation = self.longest_relation.max(bytes),
            Held::Style => self.styles += 1,
            Held::Sheet => self.sheets += 1,
            Held::Other => {}
        }
        check_sheet_count(self.sheets)?;
        self.lease.grow(ITEM_BYTES + 4 * bytes)
    }

    fn lease_string(&mut self, string: &Open) -> Result<(), Problem> {
        // The list of strings doubles when it is full.
        if self.strings.is_power_of_two() {
            self.lease.grow(self.strings * size_of::<String>())?;
        }
        self.strings += 1;
        let room = string.text_bytes * string.pieces.min(2);
        // An allocator adds 8 bytes, and rounds up.
        self.lease.grow((room + 8).next_multiple_of(16).max(32))
    }

    fn lease_copies(self) -> Result<(), Problem> {
        self.lease
            .grow(self.styles.saturating_mul(2 * self.longest_style_piece))?;
        self.lease
            .grow(self.sheets.saturating_mul(4 * self.longest_relation))
    }
}
