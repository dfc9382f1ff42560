//! What is said of a file, a member or a sheet that has no board, where it is one of several.

use crate::problem::{Problem, ProblemKind};

const DOCUMENT_STARTS: [&str; 4] = ["readme", "licen", "dataset_info", "dataset_dict"];
const DOCUMENT_STEMS: &str = "_common_metadata _metadata _success about authors changelog changes checksums citation \
    contributors copying datapackage dataset-metadata info instructions manifest md5sums meta metadata notes notice \
    sha256sums";
const DOCUMENT_ENDINGS: [&str; 6] = [".md", ".rst", ".cff", ".bib", ".md5", ".sha256"];

/// Whether a name is plainly that of documentation or metadata.
fn is_documentation(path: &str) -> bool {
    let name = path
        .rsplit('/')
        .next()
        .unwrap_or(path)
        .trim()
        .to_lowercase();
    let stem = name.split('.').next().unwrap_or(&name);
    DOCUMENT_STARTS.iter().any(|start| name.starts_with(start))
        || DOCUMENT_STEMS.split(' ').any(|known| known == stem)
        || DOCUMENT_ENDINGS.iter().any(|end| name.ends_with(end))
}

impl Problem {
    /// For a file or a member of this name that has no board: nothing if it is documentation, an error if it is an
    /// array or a table, and otherwise a note.
    #[doc(hidden)]
    pub fn among_others(self, name: &str) -> Result<Option<Self>, Self> {
        if is_documentation(name) {
            Ok(None)
        } else if self.is_explained() {
            Err(self.into_error())
        } else {
            Ok(Some(Self::left_out(format!(
                "no board found in {name:?}, which is passed over"
            ))))
        }
    }

    /// Whether it says why there is no board, as it does of an array's shape or a table's columns.
    pub(crate) fn is_explained(&self) -> bool {
        self.cause() != Self::no_board().cause()
    }

    /// The same, as a kind that is never passed over.
    pub(crate) fn into_error(self) -> Self {
        if self.kind() != ProblemKind::NoBoard {
            return self;
        }
        let error = Self::misfit(self.cause()).with_place(self.place().clone());
        self.setting().into_iter().fold(error, Self::with_setting)
    }
}
