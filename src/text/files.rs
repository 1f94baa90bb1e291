//! Reading and writing users' files.

use crate::error::{Fault, Result, past_limit, system_fault};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

pub fn failure(verb: &str, path: &Path, error: &io::Error) -> Fault {
    system_fault!("{} could not be {verb}: {error}.", path.display())
}

/// The text of a file of at most `limit_kib` KiB, in any encoding that Notepad saves.
pub fn read_text(path: &Path, limit_kib: u64) -> Result<String> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((limit_kib << 10) + 1).read_to_end(&mut bytes))
        .map_err(|error| failure("read", path, &error))?;
    if bytes.len() as u64 > limit_kib << 10 {
        let limit = if limit_kib.is_multiple_of(1024) {
            format!("{} MiB", limit_kib >> 10)
        } else {
            format!("{limit_kib} KiB")
        };
        return Err(past_limit!("{} is larger than {limit}, which is the limit.", path.display()));
    }
    crate::text::decoded(&bytes).map_err(|error| error.at(path.display()))
}

/// Writes beside `path` and then renames, so that a failure leaves an existing file whole.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let attempt = || -> io::Result<()> {
        // A link keeps pointing at the file that it named.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = std::fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file() || file.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or not an ordinary file"));
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // Made as any new file is, so that it gets the usual permissions.
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
        let mut writer = BufWriter::new(draft.as_file_mut());
        fill(&mut writer)?;
        writer.into_inner()?.sync_all()?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        draft.persist(target).map(drop).map_err(|failed| failed.error)
    };
    attempt().map_err(|error| error.downcast::<Fault>().unwrap_or_else(|error| failure("written", path, &error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_says_why_and_leaves_the_old_file_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("table.csv");
        write_whole(&path, |file| file.write_all(b"old")).unwrap();
        let failed =
            write_whole(&path, |file| file.write_all(&[0; 100_000]).and(Err(io::Error::other("the disk is full"))));
        assert!(failed.unwrap_err().to_string().ends_with("table.csv could not be written: the disk is full."));
        assert_eq!((std::fs::read(&path).unwrap(), folder.path().read_dir().unwrap().count()), (b"old".into(), 1));
    }
}
