//! Reading and writing users' files.

use crate::error::{Cause, Fault, Result, past_limit, system_fault};
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub fn failure(verb: &str, path: &Path, error: &io::Error) -> Fault {
    system_fault!("{} could not be {verb}: {error}.", path.display())
}

/// The text of a file of at most `limit_kib` KiB.
pub fn read_text(path: &Path, limit_kib: u64) -> Result<String> {
    text_of(path, &read_start(path, limit_kib)?, limit_kib)
}

/// A byte more than the limit, so that a file that is too large can be told.
pub fn read_start(path: &Path, limit_kib: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((limit_kib << 10) + 1).read_to_end(&mut bytes))
        .map_err(|error| failure("read", path, &error))?;
    Ok(bytes)
}

pub fn text_of(name: &Path, bytes: &[u8], limit_kib: u64) -> Result<String> {
    if bytes.len() as u64 > limit_kib << 10 {
        let limit = if limit_kib.is_multiple_of(1024) {
            format!("{} MiB", limit_kib >> 10)
        } else {
            format!("{limit_kib} KiB")
        };
        return Err(past_limit!("{} is larger than {limit}, which is the limit.", name.display()));
    }
    crate::text::decoded(bytes).map_err(|error| error.at(name.display()))
}

/// Refuses to replace a file that cannot be read as text, since what it holds has been seen by nobody.
pub fn check_replaceable(path: &Path, limit_kib: u64) -> Result<()> {
    match read_text(path, limit_kib) {
        Err(fault) if fault.cause == Cause::BadInput => Err(fault.and("The file was left as it is.")),
        _ => Ok(()),
    }
}

/// The files that are being written.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes them, for a program that is about to end. While the result is held, no other is begun.
pub fn abandon_drafts() -> impl Drop {
    let drafts = drafts();
    drafts.iter().for_each(|draft| std::fs::remove_file(draft).unwrap_or_default());
    drafts
}

/// The file that a path names, at the end of any links, whether or not it exists.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let chain =
        std::iter::successors(Some(path.to_owned()), |link| Some(link.with_file_name("").join(link.read_link().ok()?)));
    chain.take(40).find(|path| !path.is_symlink()).ok_or_else(|| io::Error::other("its links go round in a circle"))
}

/// Some file systems, such as a school's share, cannot sync. That is no failure, but data that did not arrive is.
fn has_lost_data(error: &io::Error) -> bool {
    const EIO: i32 = 5;
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
        || (cfg!(unix) && error.raw_os_error() == Some(EIO))
}

/// Writes beside `path` and then renames, so that a failure leaves an existing file whole.
///
/// The slow work goes into a file with no name, which the system removes however the program ends. Only the quick copy
/// of that is a draft.
pub fn write_whole(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let attempt = || -> io::Result<()> {
        let target = behind_links(path)?;
        let existing = std::fs::metadata(&target).ok();
        if existing.as_ref().is_some_and(|file| !file.is_file() || file.permissions().readonly()) {
            return Err(io::Error::other("it is read-only, or not an ordinary file"));
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut writer = BufWriter::new(tempfile::tempfile_in(folder)?);
        fill(&mut writer)?;
        let mut nameless = writer.into_inner()?;
        nameless.rewind()?;
        let mut draft = {
            let mut drafts = drafts();
            drafts.retain(|earlier| earlier.exists());
            // Made as any new file is, so that it gets the usual permissions.
            let draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
            drafts.push(draft.path().into());
            draft
        };
        io::copy(&mut nameless, draft.as_file_mut())?;
        draft.as_file().sync_all().or_else(|error| if has_lost_data(&error) { Err(error) } else { Ok(()) })?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions()).unwrap_or_default();
        }
        draft.persist(target).map(drop).map_err(|failed| failed.error)
    };
    attempt().map_err(|error| error.downcast::<Fault>().unwrap_or_else(|error| failure("written", path, &error)))
}

/// A path as it is typed or pasted: perhaps in quotation marks, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    path.strip_prefix("~").ok().zip(std::env::home_dir()).map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_dangling_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link.csv");
        std::os::unix::fs::symlink("table.csv", &link).unwrap();
        write_whole(&link, |file| file.write_all(b"new")).unwrap();
        assert!(link.is_symlink() && std::fs::read(folder.path().join("table.csv")).unwrap() == b"new");
    }

    #[test]
    fn a_path_may_start_from_home_and_a_share_need_not_sync() {
        assert_eq!(typed_path(" \"~/pic.png\" "), std::env::home_dir().unwrap().join("pic.png"));
        assert!(
            !has_lost_data(&io::ErrorKind::Unsupported.into()) && has_lost_data(&io::ErrorKind::StorageFull.into())
        );
    }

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
