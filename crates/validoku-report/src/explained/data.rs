//! An explanation's words and picture as data.

use super::Explained;
use crate::answer::EditObject;
use crate::draw::PictureData;
use serde::Serialize;

/// All that a front needs to show an explanation in its own way.
#[derive(Debug, Serialize)]
pub struct ExplainedData {
    headline: &'static str,
    reason: String,
    steps: Vec<String>,
    picture: PictureData,
    corrections: Vec<Correction>,
    text: String,
    svg: String,
}

#[derive(Debug, Serialize)]
struct Correction {
    text: String,
    edits: Vec<EditObject>,
}

impl Explained<'_> {
    /// It shows a solution only where the text and the picture do.
    pub fn to_data(&self) -> ExplainedData {
        let corrections = self
            .ranked_edits()
            .into_iter()
            .map(|(edit, text)| Correction {
                text,
                edits: EditObject::list(&edit.changes()),
            });
        ExplainedData {
            headline: self.headline(),
            reason: self.reason(),
            steps: self.steps(),
            picture: self.with_marks(self.picture()).to_data(),
            corrections: corrections.collect(),
            text: self.to_text(),
            svg: self.to_svg(None),
        }
    }
}
