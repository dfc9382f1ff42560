//! An explanation's words and picture as data.

use super::Explained;
use super::typos::Edit;
use crate::answer::EditObject;
use crate::draw::PictureData;
use serde::Serialize;
use validoku::variant::Rules;

/// All that a front needs to show an explanation in its own way.
#[derive(Debug, Serialize)]
pub struct ExplainedData<R> {
    headline: &'static str,
    reason: String,
    steps: Vec<String>,
    picture: PictureData,
    corrections: Vec<Correction<R>>,
    text: String,
    svg: String,
}

#[derive(Debug, Serialize)]
struct Correction<R> {
    text: String,
    edits: Vec<EditObject>,
    /// For an edit of a rule, its place from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    marked: Option<usize>,
    /// For the same, all the rules after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<R>,
}

impl Explained<'_> {
    /// It shows a solution only where the text and the picture do. `written` gives rules the front's own form.
    pub fn to_data<R>(&self, written: impl Fn(&Rules) -> R) -> ExplainedData<R> {
        let found = self.explanation;
        let corrections = self.ranked_edits().into_iter().map(|(edit, text)| {
            let wanted = match edit {
                Edit::Renumber { rule, value, .. } => Some((rule, Some(value))),
                Edit::Delete { rule } => Some((rule, None)),
                _ => None,
            };
            let fix = found
                .rule_fixes
                .iter()
                .find(|fix| Some((fix.index, fix.value)) == wanted);
            Correction {
                text,
                edits: EditObject::list(&edit.changes()),
                marked: fix.map(|fix| fix.index + 1),
                rules: fix.and_then(|fix| Some(written(&fix.applied_to(found.rules()?)?))),
            }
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
