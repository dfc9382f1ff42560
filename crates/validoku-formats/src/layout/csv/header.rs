//! Recognising a table by its first lines: the delimiter, the header, and the columns to read.

use super::attempt::Attempt;
use super::splitter::Splitter;
use crate::context::Context;
use crate::free_form::line;
use crate::limits::RECORD_BYTES;
use crate::names::is_usual_name;
use crate::place::Position;
use crate::problem::Problem;
use crate::table::columns::Columns;
use crate::unwrap::buffer::{TextBuffer, decode, is_binary};

/// How many lines of titles and notes may come before a header.
const PREAMBLE: usize = 100;

pub struct Plan {
    pub splitter: Splitter,
    /// The name of each field of a record. Without a header, they are numbered.
    pub names: Vec<String>,
    /// The columns, or why the table has none with boards.
    pub columns: Result<Columns, Problem>,
    /// The header as it came in, or nothing.
    pub header: Vec<u8>,
    /// Where the table starts, and the titles above that.
    pub start: Position,
    pub titles: Vec<Position>,
}

impl Plan {
    /// The plan of a table, with everything before its first record consumed. Other text is left as it is.
    pub fn of(input: &mut TextBuffer, context: Context<'_>) -> Result<Option<Self>, Problem> {
        let (mut offset, mut refusal, mut titles) = (0, None, Vec::new());
        for lines in 0..PREAMBLE {
            let Some(span) = input
                .line_for_plan(offset, true)
                .filter(|span| span.end <= RECORD_BYTES)
            else {
                break;
            };
            let (line, start) = (
                decode(input.text(span)).into_owned(),
                input.line_position().down(lines as u64),
            );
            if line.trim_start().starts_with(['[', '{']) || is_binary(line.as_bytes()) {
                break;
            }
            for delimiter in delimiters(&line, context) {
                let mut attempt = Attempt {
                    input,
                    splitter: Splitter::new(delimiter),
                    context,
                };
                match attempt.at(offset) {
                    Ok(Some((names, columns, header))) => {
                        let splitter = attempt.splitter;
                        let end = header.map_or(offset, |header| header.next);
                        let header_lines = header.map_or(0, |header| header.lines);
                        let header = input.buffered()[offset..end].to_vec();
                        input.consume_lines(end, lines + header_lines);
                        return Ok(Some(Self {
                            splitter,
                            names,
                            columns,
                            header,
                            start,
                            titles,
                        }));
                    }
                    Ok(None) => {}
                    Err(problem) => refusal = refusal.or(Some(problem.at(start))),
                }
            }
            if line::starts_data(&line, context) {
                break;
            }
            let is_title = line.contains(char::is_alphanumeric)
                && !line::is_comment(&line)
                && !is_separator_hint(&line);
            titles.extend(is_title.then_some(start));
            offset = span.next;
        }
        refusal.map_or(Ok(None), Err)
    }
}

/// Whether the line is Excel's `sep=;`.
fn is_separator_hint(line: &str) -> bool {
    line.trim_start_matches('"').starts_with("sep=")
}

/// The delimiters to try on a line, the most frequent first.
fn delimiters(line: &str, context: Context<'_>) -> Vec<u8> {
    let named = context.any_column().is_some();
    if line.trim().is_empty()
        || (line.starts_with('#') && !named && !line.starts_with("#,"))
        || is_separator_hint(line)
    {
        return Vec::new();
    }
    let usual = [b',', b'\t', b';', b'|', b' ']
        .into_iter()
        .take(if named { 5 } else { 3 });
    let mut delimiters: Vec<u8> = usual
        .filter(|&delimiter| line.contains(char::from(delimiter)))
        .collect();
    delimiters.sort_by_key(|&delimiter| {
        (
            delimiter == b' ',
            std::cmp::Reverse(line.matches(char::from(delimiter)).count()),
        )
    });
    // A table of one column has no delimiter, and matters only if it is named or its fields are quoted.
    if delimiters.is_empty()
        && (is_usual_name(line.trim().trim_matches('"'))
            || context.column().is_some_and(|name| line.contains(name)))
    {
        delimiters.push(b',');
    }
    delimiters
}
