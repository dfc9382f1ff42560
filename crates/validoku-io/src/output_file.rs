//! Files that appear whole or not at all, and never in the place of an input or of one another.

use crate::destination::Destination;
use crate::stream::Input;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Why a file is not written.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", Input::File(path.clone()))]
pub struct OutputError {
    /// The file, as it was given.
    pub path: PathBuf,
    /// Of the kind `InvalidInput` where the file was refused.
    pub cause: io::Error,
}

/// A file that is to be written. Nothing shows under its name before [`StagedFile::commit`].
#[derive(Debug)]
pub struct OutputFile {
    path: PathBuf,
    /// The regular file at the end of any links. A pipe or a device has none, and is written in place.
    target: Option<PathBuf>,
}

/// A whole file beside the one that it is to replace. Dropping it removes it.
#[must_use]
pub struct StagedFile {
    path: PathBuf,
    move_due: Option<(NamedTempFile, PathBuf)>,
}

impl OutputFile {
    /// Checks that each path can be written, and is neither an input, nor another of them, nor standard output.
    pub fn at_each<'a>(
        paths: impl IntoIterator<Item = &'a Path>,
        inputs: &[Input],
    ) -> Result<Vec<Self>, OutputError> {
        let mut files: Vec<Self> = Vec::new();
        for path in paths {
            let mut file = Self {
                path: path.to_owned(),
                target: None,
            };
            file.target = target_of(path).map_err(|cause| file.error(cause))?;
            if let Some(clash) = file.clash(inputs, &files) {
                return Err(file.error(refusal(format!("it is the same file as {clash}"))));
            }
            file.scratch()?;
            files.push(file);
        }
        Ok(files)
    }

    fn clash(&self, inputs: &[Input], others: &[Self]) -> Option<String> {
        let (target, destination) = (self.target.as_ref()?, Destination::File(&self.path));
        if let Some(input) = destination.find_among(inputs) {
            return Some(match input.files_within() {
                Some(_) => format!("an input in {input}"),
                None => format!("the input {input}"),
            });
        }
        let as_input = |file: &Self| Input::File(file.path.clone());
        let is_same = |other: &&Self| {
            other.target.as_ref() == Some(target)
                || destination.find_among([&as_input(other)]).is_some()
        };
        match others.iter().find(is_same) {
            Some(other) => Some(format!("the output {}", as_input(other))),
            None => Destination::Stdout
                .find_among([&as_input(self)])
                .map(|_| "standard output".into()),
        }
    }

    /// The path as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The end of its name after the last dot, in lower case.
    pub(crate) fn extension(&self) -> String {
        self.path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
    }

    pub(crate) fn error(&self, cause: io::Error) -> OutputError {
        OutputError {
            path: self.path.clone(),
            cause,
        }
    }

    /// A file on the same disk that has no name, and so leaves nothing behind however the run ends.
    pub(crate) fn scratch(&self) -> Result<File, OutputError> {
        let folder = self.target.as_deref().and_then(Path::parent);
        folder
            .map_or_else(tempfile::tempfile, tempfile::tempfile_in)
            .map_err(|cause| self.error(cause))
    }

    /// Has `write` write the whole content.
    pub fn stage(
        &self,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<StagedFile, OutputError> {
        let stage = || match &self.target {
            Some(target) => {
                let mut staged = beside(target)?;
                write(staged.as_file_mut())?;
                staged.as_file().sync_data()?;
                Ok(Some((staged, target.clone())))
            }
            None => write(&mut File::create(&self.path)?).map(|()| None),
        };
        Ok(StagedFile {
            path: self.path.clone(),
            move_due: stage().map_err(|cause| self.error(cause))?,
        })
    }
}

impl StagedFile {
    /// Gives it its name. Stage all of a run's files first, so that a full disk leaves every old one as it was.
    pub fn commit(self) -> Result<(), OutputError> {
        let moved = self
            .move_due
            .map(|(staged, target)| staged.persist(target))
            .transpose();
        moved.map(drop).map_err(|failure| OutputError {
            path: self.path,
            cause: failure.error,
        })
    }
}

fn refusal(reason: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, reason.into())
}

fn target_of(path: &Path) -> io::Result<Option<PathBuf>> {
    if path.as_os_str() == "-" {
        return Err(refusal("this output needs a file's name"));
    }
    match path.metadata() {
        Ok(found) if found.is_file() || found.is_dir() => {
            // A rename would replace even a file that may not be written.
            File::options().append(true).open(path)?;
            return path.canonicalize().map(Some);
        }
        Ok(_) => return Ok(None),
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        Err(_) => {}
    }
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            break;
        };
        path.set_file_name(next);
    }
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !names_folder => Ok(Some(folder.canonicalize()?.join(name))),
        _ => Err(refusal("this output needs a file's name")),
    }
}

/// A hidden file with the permissions of the one that it replaces, or else those of any new file.
fn beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().unwrap_or(target);
    let staged = tempfile::Builder::new()
        .prefix(".validoku-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = target.metadata() {
        staged.as_file().set_permissions(old.permissions())?;
    }
    Ok(staged)
}
