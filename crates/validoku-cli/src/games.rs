//! The run that `explain` and `hint` share: each board may be a game, and a single one may be drawn.

use crate::answer_writer::AnswerWriter;
use crate::console::Status;
use crate::flags::{CommonFlags, InputFlags};
use crate::givens;
use crate::picture_file::PictureFile;
use crate::session::Session;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use validoku::explain::Game;
use validoku::{Cell, Verdict};
use validoku_formats::internal::Record;
use validoku_io::stream::Effort;

/// One board to answer.
pub struct Subject<'a> {
    pub record: Record<'a>,
    /// Its index in the chunk.
    pub index: usize,
    pub game: Option<&'a Game>,
    pub svg: PictureFile<'a>,
    any_changed_given: &'a AtomicBool,
}

impl Subject<'_> {
    /// Counts its verdict. A game that changed its givens falls short, whatever that is.
    pub fn count(&self, writer: &mut AnswerWriter, verdict: Verdict, changed: &[Cell]) {
        writer.buffer.tally.add(verdict.into());
        self.any_changed_given
            .fetch_or(!changed.is_empty(), Ordering::Relaxed);
    }
}

/// Has `answer` write the answer of each board. `givens` and `svg` are the values of those flags.
pub fn run(
    input: &InputFlags,
    common: &CommonFlags,
    givens: Option<&Path>,
    svg: Option<&Path>,
    answer: impl Fn(&mut AnswerWriter, &Subject) + Sync,
) -> Result<Status, clap::Error> {
    let (mut options, inputs) = (common.read.options()?, input.inputs());
    let givens = givens::input(givens, &inputs)?;
    let named = common.read.files();
    let svg = PictureFile::new(svg, inputs.iter().chain(&givens).chain(&named))?;
    let mut session = Session::new(&inputs, svg.output(common.output), &common.run)?;
    let Ok(givens) = givens::read(&mut session, givens, &inputs, &mut options) else {
        return Ok(session.finish(false));
    };
    let mut inputs = session.open(inputs, options, Effort::Long);
    svg.admit(&mut inputs)?;
    let any_changed_given = AtomicBool::new(false);
    session.answer(&mut inputs, |writer| {
        writer.each_board(|writer, record, index| {
            match givens::game(&writer.batch.chunk, index, givens.as_ref()) {
                Ok(game) => {
                    let subject = Subject {
                        record,
                        index,
                        game: game.as_ref(),
                        svg,
                        any_changed_given: &any_changed_given,
                    };
                    answer(writer, &subject);
                }
                Err(message) => writer.refuse(record, message),
            }
            Ok(())
        })
    });
    if !svg.replaces_output() {
        session.summarise();
    }
    let fell_short = session.fell_short() || any_changed_given.into_inner();
    Ok(session.finish(fell_short))
}
