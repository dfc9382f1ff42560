//! Values that take several lines, or more than a record's bytes. The latter are read an entry at a time.

use super::extent::{self, Extent, next_token};
use super::{sketch, strict};
use crate::account::{Account, Form};
use crate::cells::sizes::BEYOND_ROW;
use crate::context::{Context, SAMPLE};
use crate::draft::Draft;
use crate::fast_path::FastPath;
use crate::fast_path::alike::{LONGEST_SAMPLE, Stop};
use crate::free_form::lists;
use crate::json_text;
use crate::layout::records::Records;
use crate::limits::{LEVELS, RECORD_BYTES};
use crate::place::Position;
use crate::problem::Problem;
use crate::table::nested::Nested;
use crate::template::known::Terms;
use crate::unwrap::buffer::TextBuffer;
use crate::value::{Field, Node, Parsed, Value};
use serde::de::IgnoredAny;

pub struct Document {
    input: TextBuffer,
    values: Nested,
    /// The brackets that are open, each with its position.
    containers: Vec<(u8, Position)>,
    /// The entries of the innermost that wait to make a piece, and their bytes.
    waiting: (Vec<Field>, usize),
    form: Form,
    keeps_text: bool,
    /// How often a container has opened or closed. A template holds only until the next time.
    turns: usize,
    /// Whether the fast path has stopped at a value that is not all in the buffer.
    is_short: bool,
}

fn waiting_for_more(input: &mut TextBuffer) -> bool {
    input.fill().unwrap_or(false)
}

impl Document {
    /// The first values, if the text is JSON as far as a plan looks, and is not JSON Lines.
    pub fn sample(input: &mut TextBuffer) -> Option<Vec<Node>> {
        let (mut values, mut offset, mut has_long_value) = (Vec::new(), 0, false);
        while values.len() < SAMPLE && offset < RECORD_BYTES {
            let more = if values.is_empty() {
                waiting_for_more
            } else {
                TextBuffer::fill_unless_paused
            };
            let Some(start) = next_token(input, offset, b"", more) else {
                break;
            };
            if !matches!(input.buffered()[start], b'[' | b'{') {
                return None;
            }
            match extent::of_value(input, start, more) {
                Extent::Ends(end) => {
                    let text = &input.buffered()[start..end];
                    let node = strict::parse_strictly(text, Position::new(1, 0), false).ok()?;
                    has_long_value |= text.contains(&b'\n') || text.contains(&b'\r');
                    values.push(node);
                    offset = end;
                }
                Extent::TooLong => {
                    let start = serde_json::from_slice::<IgnoredAny>(
                        &input.buffered()[start..start + RECORD_BYTES],
                    );
                    return start.is_err_and(|error| error.is_eof()).then_some(values);
                }
                Extent::Cut if input.has_ended() || values.is_empty() => return None,
                Extent::Cut => break,
            }
        }
        // Lists that are each a row make a grid, which is no JSON.
        let is_row = |node: &Node| {
            lists::row(node).is_some_and(|cells| (4..BEYOND_ROW).contains(&cells.len()))
        };
        (has_long_value && !(values.len() > 1 && values.iter().any(is_row))).then_some(values)
    }

    pub fn new(
        input: TextBuffer,
        sample: &[Node],
        context: Context<'_>,
        out: &mut Account,
    ) -> Self {
        let mut values = Nested::default();
        values.plan(sample, context, out);
        Self {
            input,
            values,
            containers: Vec::new(),
            waiting: Default::default(),
            form: Form::Json,
            keeps_text: context.options.all_columns,
            turns: 0,
            is_short: false,
        }
    }

    /// Consumes spaces and these bytes, and gives the byte after them.
    fn skip(&mut self, skipped: &[u8]) -> Result<Option<u8>, Problem> {
        loop {
            if self.skip_buffered(skipped) || !self.input.fill()? {
                return Ok(self.input.buffered().first().copied());
            }
        }
    }

    /// The same without reading on. It tells whether there is a byte after them.
    fn skip_buffered(&mut self, skipped: &[u8]) -> bool {
        let found = next_token(&mut self.input, 0, skipped, |_| false);
        self.input
            .consume(found.unwrap_or(self.input.buffered().len()));
        found.is_some()
    }

    /// Consumes the next value, or gives `None` if it is too long or never ends.
    fn value(&mut self) -> Result<Option<Node>, Problem> {
        let Extent::Ends(end) = extent::of_value(&mut self.input, 0, waiting_for_more) else {
            return Ok(None);
        };
        let (node, form) = strict::parse(
            &self.input.buffered()[..end],
            self.input.position(),
            self.keeps_text,
        )?;
        self.form = if form == Form::Literal {
            form
        } else {
            self.form
        };
        self.input.consume(end);
        self.waiting.1 += end;
        Ok(Some(node))
    }

    /// Consumes a field's name and its colon.
    fn name(&mut self) -> Result<Box<str>, Problem> {
        let at = self.input.position();
        let name = self
            .value()?
            .filter(Node::is_scalar)
            .map(|name| name.spelled().into());
        match (name, self.skip(b"")?) {
            (Some(name), Some(b':')) => {
                self.input.consume(1);
                self.skip(b"").map(|_| name)
            }
            (_, Some(_)) if !self.input.has_ended() || self.input.buffered().contains(&b':') => {
                Err(Problem::damaged("the JSON breaks here: a name and a colon are due").at(at))
            }
            _ => Err(Problem::unclosed().at(self.containers[0].1)),
        }
    }

    fn hand_over(&mut self, context: Context<'_>, out: &mut Account) -> Result<(), Problem> {
        let (fields, _) = std::mem::take(&mut self.waiting);
        let (Some(at), Some(&(bracket, _))) = (
            fields.first().map(|field| field.1.at),
            self.containers.last(),
        ) else {
            return Ok(());
        };
        let value = match bracket {
            b'[' => Value::List(fields.into_iter().map(|field| field.1).collect()),
            _ => Value::Object(fields.into()),
        };
        self.values
            .add(
                Parsed::Piece(Node { at, value }),
                Vec::new(),
                self.form,
                context,
                out,
            )
            .map(drop)
    }

    /// Starts on a value that is too long to be a record, or else never ends.
    fn open(
        &mut self,
        name: Option<Box<str>>,
        context: Context<'_>,
        out: &mut Account,
    ) -> Result<(), Problem> {
        let at = self.input.position();
        let is_cut = self.input.buffered().len() <= RECORD_BYTES;
        let bracket = match self.input.buffered().first() {
            _ if is_cut => return self.input.fill().and(Err(Problem::unclosed().at(at))),
            _ if self.containers.len() == LEVELS => return Err(Problem::too_deep().at(at)),
            Some(&bracket @ (b'[' | b'{')) => bracket,
            _ => return Err(Problem::too_long().at(at)),
        };
        // A flat list of numbers may be an index, but under no name it can only be a board.
        let is_flat = !self.input.buffered()[1..RECORD_BYTES]
            .iter()
            .any(|byte| b"[{\"".contains(byte));
        if is_flat && name.is_none() {
            return Err(Problem::too_long().at(at));
        }
        self.hand_over(context, out)?;
        self.input.consume(1);
        self.containers.push((bracket, at));
        self.turns += 1;
        self.values
            .add(
                Parsed::Opening(at, name),
                Vec::new(),
                self.form,
                context,
                out,
            )
            .map(drop)
    }

    /// Whether the next value is read by itself, as one outside any bracket is.
    fn is_steady(&self) -> bool {
        (self.containers.last()).is_none_or(|open| open.0 == b'[' && self.values.is_steady())
    }

    /// Learns the template of the next value, with what parts it from the one after.
    fn learn(&mut self, fast: &mut FastPath<'_>) -> Option<()> {
        let Extent::Ends(end @ ..LONGEST_SAMPLE) = extent::of_value(&mut self.input, 0, |_| false)
        else {
            return None;
        };
        let next = next_token(&mut self.input, end, b",", |_| false)?;
        let (text, at) = (&self.input.buffered()[..next], self.input.position());
        let node = strict::parse_strictly(&text[..end], at, false).ok()?;
        let is_entry = !self.containers.is_empty();
        let (draft, keys) = self.values.plain_record(&node, is_entry, fast.context())?;
        let terms = Terms {
            state: self.turns,
            source: match keys.filter(|_| self.keeps_text) {
                Some(_) => |text| {
                    let end = memchr::memrchr(b'}', text).map_or(0, |last| last + 1);
                    json_text::on_one_line(&text[..end]).into()
                },
                None => |_| Default::default(),
            },
            ..Terms::of_line(self.form)
        };
        fast.learn(
            &sketch::of_value(text, keys, fast.shape.size())?,
            &draft,
            at,
            terms,
        )
    }
}

impl Records for Document {
    fn step(&mut self, context: Context<'_>, out: &mut Account) -> Result<bool, Problem> {
        // A read that fails here fails again in its turn.
        if std::mem::take(&mut self.is_short) && waiting_for_more(&mut self.input) {
            return Ok(true);
        }
        let (next, bracket) = (self.skip(b",")?, self.containers.last().map(|open| open.0));
        let at = self.input.position();
        match (bracket, next) {
            (None, None) => return Ok(false),
            (Some(_), None) => return Err(Problem::unclosed().at(self.containers[0].1)),
            (Some(b'['), Some(b']')) | (Some(b'{'), Some(b'}')) => {
                self.hand_over(context, out)?;
                self.containers.pop();
                self.turns += 1;
                self.input.consume(1);
                return Ok(true);
            }
            (None, Some(b'[' | b'{')) | (Some(_), Some(_)) => {}
            (None, Some(_)) => {
                return Err(Problem::damaged(
                    "the JSON is followed by other text, which is not read",
                )
                .at(at));
            }
        }
        let name = (bracket == Some(b'{')).then(|| self.name()).transpose()?;
        match (self.value()?, bracket) {
            (None, _) => self.open(name, context, out)?,
            (Some(node), Some(_)) => self.waiting.0.push((name.unwrap_or_default(), node)),
            (Some(node), None) => {
                let has_records =
                    self.values
                        .add(Parsed::Whole(node), Vec::new(), self.form, context, out)?;
                if !has_records && out.records > 0 {
                    out.add(
                        self.form,
                        Draft::error(at, Problem::misfit("no board in this record")),
                    );
                }
            }
        }
        // A first piece is large enough that a list of boards is never taken for the rows of one.
        if self.is_steady() || self.waiting.0.len() >= 8 * SAMPLE || self.waiting.1 > RECORD_BYTES {
            self.hand_over(context, out)?;
        }
        Ok(true)
    }

    fn flush(&mut self, context: Context<'_>, out: &mut Account) {
        // An error has ended the reading already, and it is the one to report.
        if self.containers.last().is_some_and(|open| open.0 == b'[') {
            let _ = self.hand_over(context, out);
        }
    }

    fn take_fast(&mut self, fast: &mut FastPath<'_>) {
        if !self.is_steady() || !self.waiting.0.is_empty() {
            return;
        }
        self.skip_buffered(b",");
        if fast.take_alike(&mut self.input, self.turns) == Stop::Unknown {
            self.learn(fast);
        }
        self.is_short = self.input.buffered().len() < LONGEST_SAMPLE
            && extent::of_value(&mut self.input, 0, |_| false) == Extent::Cut;
    }

    fn may_stall(&self) -> bool {
        self.containers.is_empty()
            && self.input.can_stall()
            && self.input.buffered().trim_ascii().is_empty()
    }
}
