//! The second stage: choosing the layout of a text from its first lines.

use crate::account::Account;
use crate::context::Context;
use crate::layout::answers::{self, AnswerLines};
use crate::layout::csv::{Csv, header};
use crate::layout::json::Document;
use crate::layout::json::lines::JsonLines;
use crate::layout::records::Records;
use crate::layout::text::Text;
use crate::layout::transcript::Transcript;
use crate::layout::xml::{self, Xml};
use crate::options::Format;
use crate::problem::Problem;
use crate::unwrap::buffer::TextBuffer;

/// The reader of the first layout that the text fits, among those that the options allow. Free form fits all.
pub fn reader_of(
    mut input: TextBuffer,
    context: Context<'_>,
    out: &mut Account,
) -> Result<Box<dyn Records>, Problem> {
    let allows = |format| context.format().is_none_or(|named| named == format);
    let is_reply = context.format().is_none() && Transcript::opens(&mut input);
    if !is_reply
        && context
            .format()
            .map_or_else(|| xml::is_xml(&mut input), |format| format == Format::Xml)
    {
        return Ok(Box::new(Xml::new(input)));
    }
    if !input.is_sheet() {
        if let Some(sample) = Document::sample(&mut input) {
            return Ok(Box::new(Document::new(input, &sample, context, out)));
        }
        if let Some(sample) = JsonLines::sample(&mut input, context) {
            return Ok(Box::new(JsonLines::new(input, &sample, context, out)));
        }
    }
    if allows(Format::Csv)
        && !is_reply
        && let Some(plan) = header::Plan::of(&mut input, context)?
    {
        return Ok(Box::new(Csv::new(input, plan, out)));
    }
    let mut input = match Transcript::of(input, context) {
        Ok(transcript) => return Ok(Box::new(transcript)),
        Err(input) => *input,
    };
    if context.wants_answers() && answers::come_one_a_line(&mut input, context) {
        return Ok(Box::new(AnswerLines::new(input, context)));
    }
    Ok(Box::new(Text::new(input)))
}
