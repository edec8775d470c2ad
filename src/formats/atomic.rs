//! Writing files so that a crash or a full disk leaves the earlier ones whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempPath;

const TEMPORARY_PREFIX: &str = ".kempe-unfinished-";

/// A failed file operation, with its path.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", path.display())]
pub(crate) struct FileError {
    action: &'static str,
    path: PathBuf,
    cause: io::Error,
}

impl FileError {
    /// For `map_err`. `action` completes "cannot …".
    pub fn on(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self { action, path: path.to_owned(), cause }
    }
}

/// Files that take their places together, once all are safely on disk.
#[derive(Default)]
pub(crate) struct Staging(Vec<(TempPath, PathBuf)>);

impl Staging {
    pub fn add(&mut self, path: PathBuf, bytes: &[u8]) -> Result<(), FileError> {
        let mut file = StagedFile::create(path)?;
        file.write(bytes)?;
        self.add_written(file)
    }

    pub fn add_written(&mut self, file: StagedFile) -> Result<(), FileError> {
        let StagedFile { mut writer, temporary, path } = file;
        let saved = writer.flush().and_then(|()| writer.get_ref().sync_data());
        saved.map_err(FileError::on("write", &path))?;
        self.0.push((temporary, path));
        Ok(())
    }

    pub fn commit(self) -> Result<(), FileError> {
        self.0.into_iter().try_for_each(|(temporary, path)| {
            temporary.persist(&path).map_err(|failed| FileError::on("write", &path)(failed.error))
        })
    }
}

/// A file being written under a temporary name. Dropping it removes it.
pub(crate) struct StagedFile {
    writer: BufWriter<File>,
    temporary: TempPath,
    path: PathBuf,
}

impl StagedFile {
    pub fn create(path: PathBuf) -> Result<Self, FileError> {
        // The rename at the end would put a file in the place of a device or a pipe.
        if fs::metadata(&path).is_ok_and(|found| !found.is_file()) {
            return Err(FileError::on("write", &path)(io::Error::other("it is not a plain file")));
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        // Opened by us, since tempfile's own files are private to their owner.
        let (file, temporary) = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))
            .map_err(FileError::on("write", &path))?
            .into_parts();
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, file), temporary, path })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        self.writer.write_all(bytes).map_err(FileError::on("write", &self.path))
    }
}

/// Replaces the file at `path`, wholly or not at all.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mut staging = Staging::default();
    staging.add(path.to_owned(), bytes)?;
    staging.commit()
}

pub(crate) fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(FileError::on("create the folder", path))
}

/// Removes outdated files of ours. `paths` come from a manifest, so any that leads out is skipped.
pub(crate) fn remove_within<'a>(folder: &Path, paths: impl IntoIterator<Item = &'a String>) {
    let inside = |path: &&String| {
        Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
    };
    for path in paths.into_iter().filter(inside) {
        // It may be gone already, and one that stays is only untidy.
        let _ = fs::remove_file(folder.join(path));
    }
}

/// Removes what a killed writer left in `folder`. Nobody else may be writing there.
pub(crate) fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX) {
            // A leftover that cannot be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}
