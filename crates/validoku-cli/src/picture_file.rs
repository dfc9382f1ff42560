//! `--svg`: where the picture of a single board goes.

use crate::answer_writer::AnswerWriter;
use crate::cli::usage_error;
use crate::flags::Output;
use crate::messages;
use std::path::Path;
use validoku::Puzzle;
use validoku_formats::internal::Record;
use validoku_io::destination::Destination;
use validoku_io::stream::{Input, Inputs};
use validoku_report::draw::Picture;

/// The value of `--svg`, if it was given.
#[derive(Clone, Copy)]
pub struct PictureFile<'a>(Option<&'a Path>);

impl<'a> PictureFile<'a> {
    /// Refuses a path that is one of the inputs.
    pub fn new<'i>(
        path: Option<&'a Path>,
        inputs: impl IntoIterator<Item = &'i Input>,
    ) -> Result<Self, clap::Error> {
        let is_input = |path| Destination::File(path).find_among(inputs).is_some();
        if !Self(path).replaces_output() && path.is_some_and(is_input) {
            return Err(usage_error(
                "--svg names one of the inputs, which the picture would overwrite",
            ));
        }
        Ok(Self(path))
    }

    pub fn is_wanted(self) -> bool {
        self.0.is_some()
    }

    /// Whether the picture takes the place of the other output.
    pub fn replaces_output(self) -> bool {
        self.0 == Some(Path::new("-"))
    }

    /// The form in which to run the session.
    pub fn output(self, asked_for: Output) -> Output {
        // Text has nothing to print for an unreadable record, and so leaves the output to the picture.
        if self.replaces_output() {
            Output::Text
        } else {
            asked_for
        }
    }

    /// Refuses to draw more than one board.
    pub fn admit(self, inputs: &mut Inputs) -> Result<(), clap::Error> {
        if self.is_wanted() && inputs.count_up_to(2) > 1 {
            return Err(usage_error(
                "--svg draws one board, and the input has more; give it alone",
            ));
        }
        Ok(())
    }

    /// Writes the document that `picture` makes. It is told where the record is from, if that is a file.
    pub fn draw(
        self,
        writer: &mut AnswerWriter,
        record: Record,
        picture: impl FnOnce(Option<&str>) -> String,
    ) {
        let Some(path) = self.0 else { return };
        let is_named = matches!(*writer.batch.input, Input::File(_));
        let origin = is_named.then(|| messages::place_of(&writer.batch.input, record));
        let svg = picture(origin.as_deref());
        if self.replaces_output() {
            write!(writer.buffer, "{svg}");
        } else if let Err(error) = std::fs::write(path, svg) {
            writer.buffer.complain(
                path.display(),
                format_args!("cannot write the picture: {error}"),
            );
        }
    }

    /// A board that ran out of time has a picture too, so that an older one is not taken for this board's.
    pub fn draw_unknown(self, writer: &mut AnswerWriter, record: Record, puzzle: &Puzzle) {
        let alphabet = writer.batch.alphabet;
        self.draw(writer, record, |_| {
            let (heading, caption) = ("The verdict is unknown", "The search ran out of time.");
            let picture = Picture::new(puzzle.board()).with_marks(puzzle);
            picture.to_svg(&|digit| alphabet.spell(digit), heading, caption)
        });
    }
}
