//! Other programs, run within limits of time and output. Neither they, nor what they start, nor their folders outlast us.

use super::Job;
use crate::error::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

/// Of both streams together, for one wait.
pub const MOST_OUTPUT_MIB: usize = 1;

type Child = Mutex<Box<dyn ChildWrapper>>;

struct Alive {
    children: Vec<Weak<Child>>,
    folders: Vec<PathBuf>,
}

static ALIVE: Mutex<Alive> = Mutex::new(Alive { children: Vec::new(), folders: Vec::new() });

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With all that it has started. One that has ended already is no trouble.
fn kill(child: &Child) {
    let mut child = locked(child);
    let _ = child.start_kill();
    let _ = child.wait();
}

/// For when the program is about to end. Nothing is started while the result is held.
pub fn end_all() -> impl Drop {
    let alive = locked(&ALIVE);
    alive.children.iter().filter_map(Weak::upgrade).for_each(|child| kill(&child));
    alive.folders.iter().for_each(|folder| drop(std::fs::remove_dir_all(folder)));
    alive
}

/// A temporary folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> io::Result<Self> {
        let mut alive = locked(&ALIVE);
        let folder = tempfile::Builder::new().prefix("nimscope-").tempdir()?;
        alive.folders.push(folder.path().into());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        locked(&ALIVE).folders.retain(|folder| folder != self.path());
    }
}

pub enum Ending {
    /// It has printed what was waited for, and runs on.
    Answered,
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Process {
    child: Arc<Child>,
    input: Option<ChildStdin>,
    /// Each piece with the place of its stream.
    pieces: Receiver<(usize, Vec<u8>)>,
    /// Standard output and standard error, since they were last taken.
    printed: [Vec<u8>; 2],
}

fn pass_on(mut stream: impl Read + Send + 'static, place: usize, sender: SyncSender<(usize, Vec<u8>)>) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = stream.read(&mut buffer)
            && sender.send((place, buffer[..length].to_vec())).is_ok()
        {}
    });
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command
            .wrap(process_wrap::std::CreationFlags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW))
            .wrap(process_wrap::std::JobObject);
        let mut alive = locked(&ALIVE);
        let mut child = command.spawn()?;
        let (sender, pieces) = sync_channel(4);
        child.stdout().take().into_iter().for_each(|stream| pass_on(stream, 0, sender.clone()));
        child.stderr().take().into_iter().for_each(|stream| pass_on(stream, 1, sender.clone()));
        let (input, child) = (child.stdin().take(), Arc::new(Mutex::new(child)));
        alive.children.retain(|child| child.strong_count() > 0);
        alive.children.push(Arc::downgrade(&child));
        Ok(Self { child, input, pieces, printed: Default::default() })
    }

    /// A line that fits a pipe. A program that has ended does not read it, and the wait tells of that.
    pub fn send(&mut self, line: &str) {
        self.input.iter_mut().for_each(|input| drop(input.write_all(format!("{line}\n").as_bytes())));
    }

    pub fn wait_for_exit(&mut self, allowed: Duration, job: &Job) -> Result<Ending> {
        self.input = None;
        self.wait_for(|_| false, allowed, job)
    }

    /// `is_answer` gets the standard output so far.
    pub fn wait_for(&mut self, is_answer: impl Fn(&[u8]) -> bool, allowed: Duration, job: &Job) -> Result<Ending> {
        let began = Instant::now();
        let mut status = None;
        while began.elapsed() < allowed {
            job.check()?;
            match (self.pieces.recv_timeout(Duration::from_millis(10)), status) {
                (Ok((place, piece)), _) => self.printed[place].extend(piece),
                (Err(RecvTimeoutError::Disconnected), Some(status)) => return Ok(Ending::Exited(status)),
                (Err(_), _) => {
                    status = status.or_else(|| locked(&self.child).try_wait().ok().flatten());
                    // What it has started may still hold its output open.
                    if status.is_some() { kill(&self.child) } else { std::thread::sleep(Duration::from_micros(200)) }
                }
            }
            if self.printed.iter().map(Vec::len).sum::<usize>() > MOST_OUTPUT_MIB << 20 {
                return Ok(Ending::Flooded);
            }
            if is_answer(&self.printed[0]) {
                return Ok(Ending::Answered);
            }
        }
        Ok(status.map_or(Ending::TimedOut, Ending::Exited))
    }

    /// Standard output, and standard error.
    pub fn take_printed(&mut self) -> [String; 2] {
        std::mem::take(&mut self.printed).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(&self.child);
    }
}

/// "It crashed with signal 11 (SIGSEGV).", with the last line of its standard error.
pub fn crash_in_words(status: ExitStatus, errors: &str) -> String {
    // A failed assertion of C++ names a long type first.
    let last = errors.lines().rfind(|line| !line.trim().is_empty()).and_then(|line| line.trim().rsplit("]: ").next());
    let last = last.map(|line| match line {
        _ if line.contains("< this->size()' failed") || line.contains("<= size()' failed") => {
            " An index was past the end of a vector or a string.".to_owned()
        }
        _ if line.contains("'!this->empty()' failed") => " It took an item from an empty container.".to_owned(),
        _ => format!(" It said: {}", crate::text::prose::shortened(line, 300)),
    });
    let how = if status.code().is_some() { "ended" } else { "crashed" };
    format!("It {how} with {}.{}", status.to_string().replace(": ", " "), last.unwrap_or_default())
}
