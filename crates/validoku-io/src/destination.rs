//! Keeping output off the inputs.

use crate::stream::Input;
use same_file::Handle;
use std::path::Path;

/// Where output goes.
#[derive(Clone, Copy, Debug)]
pub enum Destination<'a> {
    /// Standard output.
    Stdout,
    /// A file, which need not exist yet.
    File(&'a Path),
}

impl Destination<'_> {
    /// The first input that is this same regular file, by any name or link, or that is a folder with it inside.
    ///
    /// A terminal, a pipe or a device may be both read and written, so none of them is ever found.
    pub fn find_among<'a>(self, inputs: impl IntoIterator<Item = &'a Input>) -> Option<&'a Input> {
        let written = match self {
            Self::Stdout => Handle::stdout().ok().filter(is_regular)?,
            Self::File(path) => open_regular(path)?,
        };
        inputs.into_iter().find(|input| is_read_by(&written, input))
    }
}

fn is_read_by(file: &Handle, input: &Input) -> bool {
    if let Some(mut files) = input.files_within() {
        return files.any(|(path, _)| open_regular(&path).as_ref() == Some(file));
    }
    let read = match input {
        Input::Stdin => Handle::stdin().ok(),
        Input::File(path) => open_regular(path),
        Input::Text(_) | Input::Memory(_) => None,
    };
    read.as_ref() == Some(file)
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|file| file.is_file())
}

/// Opening a named pipe would block, or take it from its reader.
fn open_regular(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
