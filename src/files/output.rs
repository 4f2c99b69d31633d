//! The file that a command was asked to write.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::{STANDARD_STREAM, draft_of, folder_of, name_of, put_in_place};

#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("will not write {output}: it is {input}, which this command reads. Name another file")]
    IsInput { output: String, input: String },
    #[error("cannot write {output}: {cause}")]
    Unwritable {
        output: String,
        #[source]
        cause: io::Error,
    },
}

/// A path that is known to be none of the command's inputs.
pub struct Output(PathBuf);

impl Output {
    /// `inputs` are the files that the command reads. `-` is standard input, which may be a file too.
    pub fn new(
        path: &Path,
        inputs: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Self, OutputError> {
        if let Some(target) = identity_of(path) {
            for input in inputs {
                if identity_of_input(input.as_ref()).as_ref() == Some(&target) {
                    let output = path.display().to_string();
                    return Err(OutputError::IsInput {
                        output,
                        input: name_of(input.as_ref()),
                    });
                }
            }
        }
        Ok(Self(path.to_owned()))
    }

    /// Replaces the file. If that fails, it stays as it was.
    pub fn write(&self, bytes: &[u8]) -> Result<(), OutputError> {
        self.write_with(|file| file.write_all(bytes))
    }

    /// The same, for contents that are too large to keep in memory.
    pub fn write_with(
        &self,
        fill: impl FnOnce(&mut Writing) -> io::Result<()>,
    ) -> Result<(), OutputError> {
        let attempt = || {
            let mut writing = self.begin()?;
            fill(&mut writing)?;
            writing.finish()
        };
        attempt().map_err(|cause| self.error(cause))
    }

    /// Starts the new contents. The file stays as it was until they are [finished](Writing::finish).
    pub fn begin(&self) -> io::Result<Writing> {
        if !self.0.exists() {
            // A folder that is not there is a slip of the hand, and must not be made.
            folder_of(&self.0).metadata()?;
            return Writing::drafted(draft_of(&self.0)?, self.0.clone());
        }
        // Opening it changes nothing, and refuses a file that is write-protected.
        let old = File::options().write(true).open(&self.0)?;
        match fs::canonicalize(&self.0) {
            // A link stays a link, and the file that it leads to is replaced.
            Ok(target) if target.is_file() => {
                let draft = draft_of(&target)?;
                // A memory card's file system has no permissions to copy.
                let _ = draft
                    .as_file()
                    .set_permissions(old.metadata()?.permissions());
                Writing::drafted(draft, target)
            }
            _ => Ok(Writing {
                file: BufWriter::new(old),
                draft: None,
            }),
        }
    }

    pub fn error(&self, cause: io::Error) -> OutputError {
        OutputError::Unwritable {
            output: self.0.display().to_string(),
            cause,
        }
    }
}

/// The contents of an [`Output`], while they are being written.
pub struct Writing {
    file: BufWriter<File>,
    /// With the file that it will replace. A pipe or a device has none, and is written directly.
    draft: Option<(NamedTempFile, PathBuf)>,
}

impl Writing {
    fn drafted(draft: NamedTempFile, target: PathBuf) -> io::Result<Self> {
        let file = BufWriter::new(draft.as_file().try_clone()?);
        Ok(Self {
            file,
            draft: Some((draft, target)),
        })
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.file.flush()?;
        drop(self.file);
        match self.draft {
            Some((draft, target)) => put_in_place(draft, &target),
            None => Ok(()),
        }
    }
}

impl Seek for Writing {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}

impl Write for Writing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// What a plain file is known by, whichever link or spelling leads to it.
fn identity_of(path: &Path) -> Option<Handle> {
    // Opening a named pipe would block.
    if path.is_file() {
        Handle::from_path(path).ok()
    } else {
        None
    }
}

fn identity_of_input(path: &Path) -> Option<Handle> {
    if path == Path::new(STANDARD_STREAM) {
        Handle::stdin().ok()
    } else {
        identity_of(path)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    const NO_INPUTS: [&Path; 0] = [];

    #[test]
    fn an_input_is_refused_under_any_of_its_names() {
        let folder = tempfile::TempDir::new().unwrap();
        let at = |name| folder.path().join(name);
        fs::write(at("input"), "mine").unwrap();
        fs::create_dir(at("inner")).unwrap();
        symlink(at("input"), at("soft")).unwrap();
        fs::hard_link(at("input"), at("hard")).unwrap();
        for name in ["input", "inner/../input", "soft", "hard"] {
            assert!(matches!(
                Output::new(&at(name), [at("input")]),
                Err(OutputError::IsInput { .. })
            ));
        }
        assert!(Output::new(&at("other"), [at("input")]).is_ok());
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("export.json");
        fs::write(&path, "old").unwrap();
        let outcome = Output::new(&path, NO_INPUTS).unwrap().write_with(|file| {
            file.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(outcome.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn links_permissions_and_devices_survive() {
        let folder = tempfile::TempDir::new().unwrap();
        let file = folder.path().join("file");
        let link = folder.path().join("link");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&file, &link).unwrap();

        Output::new(&link, NO_INPUTS)
            .unwrap()
            .write(b"new")
            .unwrap();

        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert!(
            Output::new(Path::new("/dev/null"), NO_INPUTS)
                .unwrap()
                .begin()
                .unwrap()
                .draft
                .is_none()
        );
    }
}
