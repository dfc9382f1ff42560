//! Where boards come from, and opening that.

use super::in_memory::InMemory;
use super::pause;
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use validoku_formats::internal::{ChunkReader, Options, ReadSeek, Stream};
use validoku_formats::{Problem, ProblemKind};
use walkdir::WalkDir;

/// The most of a pipe or of an archive's member that is copied to a temporary file.
const MOST_SPOOLED: u64 = 16 << 30;

/// Where boards come from. It prints as messages name it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Input {
    /// Standard input.
    #[default]
    Stdin,
    /// A file, or a folder of them.
    File(PathBuf),
    /// The text itself.
    Text(String),
    /// The boards themselves.
    Memory(Arc<InMemory>),
}

impl Input {
    /// The file at this path, or standard input for `-`.
    pub fn at(path: &Path) -> Self {
        if path.as_os_str() == "-" {
            Self::Stdin
        } else {
            Self::File(path.to_owned())
        }
    }

    /// Starts reading anything but a folder.
    pub(super) fn open(&self, options: &Options) -> Result<ChunkReader, Problem> {
        let stream = match self {
            Self::Stdin => stdin()?,
            Self::File(path) => stream_of(File::open(path)?)?,
            Self::Text(text) => return Ok(ChunkReader::from_text(text, options)),
            Self::Memory(boards) => return Ok(boards.open(options)),
        };
        Ok(ChunkReader::new(
            stream.with_spool(to_temporary_file),
            options,
        ))
    }

    /// If this is a folder, the files in it and below it by name, each with any error in reaching it. What starts
    /// with a dot is left out, as a listing leaves it out.
    pub fn files_within(
        &self,
    ) -> Option<impl Iterator<Item = (PathBuf, Option<io::Error>)> + use<>> {
        let Self::File(folder) = self else {
            return None;
        };
        let is_shown = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().as_encoded_bytes();
            entry.depth() == 0 || !(name.starts_with(b".") || name == b"__MACOSX")
        };
        let entries = WalkDir::new(folder)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        let file = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
            Ok(entry) => entry
                .file_type()
                .is_file()
                .then(|| (entry.into_path(), None)),
            Err(error) => {
                let path = error.path().map(Path::to_owned).unwrap_or_default();
                Some((
                    path,
                    Some(error.into_io_error().unwrap_or_else(|| {
                        io::Error::other("this link leads back to its own folder")
                    })),
                ))
            }
        };
        folder
            .is_dir()
            .then(|| entries.filter_entry(is_shown).filter_map(file))
    }

    /// The number of bytes, if it is known.
    pub fn size(&self) -> Option<u64> {
        let size = |path: &Path| {
            path.metadata()
                .ok()
                .filter(|file| file.is_file())
                .map(|file| file.len())
        };
        match (self, self.files_within()) {
            (_, Some(files)) => files.map(|(path, _)| size(&path)).sum(),
            (Self::File(path), None) => size(path),
            _ => None,
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("<stdin>"),
            // A control character would break a message's line, or drive the terminal.
            Self::File(path) => {
                f.write_str(&path.to_string_lossy().replace(char::is_control, "\u{fffd}"))
            }
            Self::Text(_) => f.write_str("<board>"),
            Self::Memory(_) => f.write_str("<array>"),
        }
    }
}

/// The files that the system makes up as they are read claim to be empty.
fn stream_of(file: File) -> io::Result<Stream> {
    let metadata = file.metadata()?;
    if metadata.is_file() && metadata.len() > 0 {
        return Stream::seekable(file);
    }
    let check = pause::check(file.try_clone()?);
    Ok(Stream::new(file).with_pause_check(Box::new(check)))
}

#[cfg(unix)]
fn stdin() -> io::Result<Stream> {
    use std::os::fd::AsFd;
    stream_of(io::stdin().as_fd().try_clone_to_owned()?.into())
}

#[cfg(not(unix))]
fn stdin() -> io::Result<Stream> {
    Ok(Stream::new(io::stdin()).with_pause_check(Box::new(|| true)))
}

fn to_temporary_file(stream: &mut dyn Read) -> io::Result<Box<dyn ReadSeek>> {
    let mut file = tempfile::tempfile()?;
    if io::copy(&mut stream.take(MOST_SPOOLED + 1), &mut file)? > MOST_SPOOLED {
        return Err(Problem::new(
            ProblemKind::Limit,
            "it unpacks to more than the limit of 16 GiB",
        )
        .into());
    }
    file.rewind()?;
    Ok(Box::new(file))
}
