//! One cell of an OpenDocument spreadsheet, which may stand for a run of like ones.

use super::problems::{beyond_record, damaged};
use super::text;
use super::xml::{Xml, append_text, attributes};
use crate::limits::RECORD_BYTES;
use crate::problem::Problem;
use quick_xml::events::{BytesStart, Event};

pub struct Run {
    pub text: String,
    pub repeats: usize,
    /// Whether it has a style other than the default, if it names one at all.
    pub is_styled: Option<bool>,
}

pub fn is_styled(style_name: &str) -> bool {
    style_name != "Default"
}

pub fn count(value: &str) -> Result<usize, Problem> {
    let count = value.trim().parse::<u64>().ok().filter(|&count| count > 0);
    let count = count.ok_or_else(|| damaged("a count of repeats is not a number"))?;
    Ok(count.try_into().unwrap_or(usize::MAX))
}

/// Reads the cell that `tag` opens, to its end.
pub fn read(tag: &BytesStart<'_>, xml: &mut Xml, buffer: &mut Vec<u8>) -> Result<Run, Problem> {
    let (mut repeats, mut styled, mut value) = (1, None, None);
    let (mut is_formula, mut is_error, mut is_typed) = (false, false, false);
    attributes(tag, |name, content| {
        match name.rsplit(':').next().unwrap_or(name) {
            "number-columns-repeated" => repeats = count(&content)?,
            "style-name" => styled = Some(is_styled(&content)),
            "formula" => is_formula = true,
            "value-type" => (is_typed, is_error) = (true, is_error || content == "error"),
            "value" => value = Some(number(&content)?),
            "string-value" | "date-value" | "time-value" => value = Some(content.into_owned()),
            "boolean-value" => {
                let flag = content == "1" || content.eq_ignore_ascii_case("true");
                value = Some(text::of_flag(flag).into());
            }
            _ => {}
        }
        Ok(())
    })?;
    let shown = paragraphs(xml, buffer)?;
    let text = match (value, shown) {
        (_, shown) if is_error => text::of_error(&shown.unwrap_or_default()),
        // Excel gives an error the value 0.
        (_, Some(shown))
            if is_formula && shown.starts_with('#') && shown.ends_with(['!', '?', 'A']) =>
        {
            shown
        }
        (Some(text), _) | (None, Some(text)) => text,
        (None, None) if is_formula && !is_typed => text::FORMULA.into(),
        (None, None) => String::new(),
    };
    Ok(Run {
        text,
        repeats,
        is_styled: styled,
    })
}

fn number(value: &str) -> Result<String, Problem> {
    let number = value
        .trim()
        .parse()
        .map_err(|_| damaged("a cell's number is not one"))?;
    Ok(text::of_number(number))
}

/// The text that the open cell shows, if it has a paragraph. Comments and drawings in it are left out.
fn paragraphs(xml: &mut Xml, buffer: &mut Vec<u8>) -> Result<Option<String>, Problem> {
    let cell_depth = xml.depth();
    let (mut text, mut has_paragraph, mut is_in_paragraph) = (String::new(), false, false);
    while xml.depth() >= cell_depth
        && let Some(event) = xml.next(buffer)?
    {
        match &event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "p" | "h" if xml.depth() == cell_depth + 1 => {
                    text.extend(has_paragraph.then_some('\n'));
                    (has_paragraph, is_in_paragraph) = (true, true);
                }
                _ if !is_in_paragraph => {}
                "s" => text.extend(std::iter::repeat_n(' ', spaces(tag)?.min(RECORD_BYTES + 1))),
                "tab" => text.push('\t'),
                "line-break" => text.push('\n'),
                _ => {}
            },
            Event::End(_) => is_in_paragraph &= xml.depth() > cell_depth,
            _ if is_in_paragraph => append_text(&event, &mut text)?,
            _ => {}
        }
        if text.len() > RECORD_BYTES {
            return Err(beyond_record("a cell"));
        }
    }
    Ok(has_paragraph.then_some(text))
}

fn spaces(tag: &BytesStart<'_>) -> Result<usize, Problem> {
    let mut spaces = 1;
    attributes(tag, |name, value| {
        if name.ends_with(":c") {
            spaces = if value == "0" { 0 } else { count(&value)? };
        }
        Ok(())
    })?;
    Ok(spaces)
}
